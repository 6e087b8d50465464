"""Saves what stores overwrite, where a buffer is read far more often than it is written.

The reverse sweep puts each old value back as it passes the store. A load then finds the buffer as
it was, and need not be saved. A factorisation in place tapes n^2 values so, rather than n^3.
"""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from functools import cache
from typing import cast

from xdsl.dialects.builtin import i64
from xdsl.ir import Operation, SSAValue

from xad.analysis.analysis_manager import Facts
from xad.analysis.differential_use import is_factor
from xad.analysis.memory_model import Access, MemoryObject, ObjectKind
from xad.analysis.overwrites import ReadSet
from xad.analysis.recompute_legality import is_visible
from xad.analysis.shared_memory_liveness import is_tile, may_wait
from xad.dialects.op_info import is_plain_load, is_plain_store, is_pure
from xad.dialects.types import is_float
from xad.engine.recompute import Rules
from xad.ir import loops
from xad.ir.accesses import address
from xad.ir.tape import lend
from xad.rules.copies import MemTransferRule
from xad.rules.sweeps import Augment, Reverse, Rule

_LEAST_GAIN, _LONGEST_BLOCK = 3, 500


@dataclass
class _Undone(Rule):
    rule: Rule

    def augment(self, op: Operation, s: Augment) -> None:
        if is_plain_store(op):
            name, type = f"{op.dialect_name()}.load", op.operands[0].type
            old = s.b.op(name, s.values(address(op)), [type], (), (), **op.properties)
            s.tag(old, op.operands[1], is_shadow=False)
            s.notes[op, "old"] = old.results[0]
        else:
            size = s.b.resize(s.value(op.operands[2]), i64, signed=False)
            copy = lend(s.b, s.tape, [size], "what this overwrites, to be put back")
            s.b.move(copy, s.value(op.operands[0]), size)
            s.notes[op, "old"] = copy
            s.primals[copy] = copy  # It holds primal values, so the lanes of a width share it.
        s.apply(self.rule, op)

    def adjoint(self, op: Operation, s: Reverse) -> None:
        old = s.lookup(cast(SSAValue, s.first.notes[op, "old"]))
        if is_plain_store(op):
            s.tag(s.b.like(op, [old, *s.values(address(op))]), op.operands[1], is_shadow=False)
        else:
            size = s.b.resize(s.value(op.operands[2]), i64, signed=False)
            s.b.move(s.value(op.operands[0]), old, size)
        self.rule.adjoint(op, s)


class _Chooser:
    def __init__(self, facts: Facts, rules: Rules, avoided: Collection[Operation]) -> None:
        self.facts, self.rules, self.avoided = facts, rules, avoided
        self.ops, self.frequency = set(facts.ops()), cache(self._frequency)
        self.tiles = {object for object in facts.memory.objects if is_tile(object, facts.memory)}

    def _is_own(self, object: MemoryObject) -> bool:
        is_allocated = object.origin in (ObjectKind.HEAP, ObjectKind.STACK)
        is_private = not (is_visible(object) or object in self.facts.memory.wiped)
        return object in self.tiles or (is_allocated and is_private)

    def _frequency(self, op: Operation) -> int:
        around = cast(Operation, op.parent_op())
        if around.name == "func.func":
            sites = self.facts.program.owner[op].sites
            is_called = len(sites) == 1 and sites[0] is not self.facts.request
            return self.frequency(sites[0]) if is_called else loops.MANY ** min(len(sites) - 1, 1)
        return self.frequency(around) * (
            loops.guess_trips(around) if around.name in loops.LOOPS else 1
        )

    def _may_write(self, op: Operation, reader: ReadSet) -> bool:
        inner = list(op.walk())
        inner += (op for function in self.facts.program.reach(inner) for op in function.ops)
        accesses = (a for op in inner for a in self.facts.memory.accesses.get(op, ()))
        return any(access.writes and reader.may_see(access) for access in accesses)

    def _is_done_with_before_a_write(self, load: Operation) -> bool:
        """The planner repeats a load where its value is wanted, which is later than the load."""
        reader, made = ReadSet(self.facts.memory.accesses[load]), {load.results[0]}
        op, is_overwritten = load.next_op, False
        is_shared = self.facts.sharing.is_shared(load, load.operands[0])
        for _ in range(_LONGEST_BLOCK):
            if op is None or op.next_op is None:
                return True
            is_used = any(x in made for inner in op.walk() for x in inner.operands)
            if is_pure(op) or is_plain_load(op):
                made.update(op.results if is_used else ())
            elif is_plain_store(op):
                is_used = not made.isdisjoint(address(op))
            is_overwritten = is_overwritten or self._may_write(op, reader)
            is_overwritten = is_overwritten or (is_shared and any(map(may_wait, op.walk())))
            if is_used and is_overwritten:
                return False
            op = op.next_op
        return False

    def candidates(self) -> dict[frozenset[MemoryObject], list[Operation]]:
        facts, found = self.facts, defaultdict[frozenset[MemoryObject], list[Operation]](list)
        for op in facts.ops():
            if not (is_plain_load(op) and is_float(op.results[0].type)) or op in self.avoided:
                continue
            objects = frozenset(facts.memory.targets(op.operands[0]))
            if (
                objects
                and all(map(self._is_own, objects))
                and not (facts.sharing.is_shared(op, op.operands[0]) and objects - self.tiles)
                and self.frequency(op) >= loops.MANY
                and not facts.overwrites.is_reloadable(facts.memory.accesses[op][0])
                and is_factor(op.results[0], facts)
                and self._is_done_with_before_a_write(op)
            ):
                found[objects].append(op)
        return found

    def writes(self, loads: list[Operation]) -> list[Access] | None:
        """Those to undo, if they can be, and are few enough."""
        facts, start = self.facts, self.facts.reversal_scope and self.facts.reversal_scope.start
        cells = {
            c for op in loads for cell in facts.memory.accesses[op][0].cells for c in cell.opposite
        }
        first = min(facts.order.span(load, start)[0] for load in loads)
        writes = [
            write
            for write in {write: None for cell in cells for write in cell.accesses}
            if (not start or write.op in self.ops) and facts.order.span(write.op, start)[1] > first
        ]
        cost = 0
        for write in writes:
            op, objects = write.op, facts.memory.targets(write.pointer)
            if op in self.avoided or op not in self.ops or not all(map(self._is_own, objects)):
                return None
            if not (is_plain_store(op) or isinstance(self.rules(op), MemTransferRule)):
                return None
            cost += self.frequency(op) * (1 if is_plain_store(op) else loops.MANY)
        return writes if _LEAST_GAIN * cost <= sum(map(self.frequency, loads)) else None


def undo_writes(
    facts: Facts, rules: Rules, avoided: Collection[Operation]
) -> dict[Operation, Rule]:
    """Makes more loads stable. `avoided` are the ops that some other scheme takes care of."""
    chooser, special = _Chooser(facts, rules, avoided), dict[Operation, Rule]()
    for objects, loads in chooser.candidates().items():
        if (writes := chooser.writes(loads)) is not None:
            held = objects.union(*(facts.memory.targets(write.pointer) for write in writes))
            if all(facts.program.owner[op] in facts.differentiated for o in held for op in o.frees):
                facts.reloadable_loads.update(loads)
                facts.memory.retained |= held
                special |= {write.op: _Undone(rules(write.op)) for write in writes}
    return special
