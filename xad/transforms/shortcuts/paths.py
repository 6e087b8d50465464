"""The function that rehearses one extent, along the short cut or along the general path."""

from collections.abc import Iterator
from functools import partial
from typing import cast

from xdsl.dialects.builtin import i64
from xdsl.ir import Block, Operation, OpResult, SSAValue

from xad.dialects.build import Builder, Values
from xad.dialects.op_info import canonical_name, is_plain_load, is_plain_store, producer
from xad.dialects.types import POINTER, is_memref
from xad.graphs import reachable
from xad.ir.descriptors import pointer_to
from xad.ir.loops import induction_variable, terminator, trip_count
from xad.transforms.shortcuts.equalities import formulas_of, is_constant, is_logic, tests_equality
from xad.transforms.shortcuts.extent import Extent
from xad.transforms.shortcuts.iterations import is_iteration
from xad.transforms.shortcuts.limits import Limit, ZeroLength, variables_of
from xad.transforms.shortcuts.recursion import Owner, OwnRehearsal
from xad.transforms.shortcuts.rehearsal import Count, Flag, Stage, blank, get_flag, set_flag
from xad.transforms.shortcuts.roots import dividing_roots, mirrored


def _comes_before(op: Operation, later: Operation) -> bool:
    """Whether `op` has run whenever `later` does."""
    ancestor = cast(Block, op.parent).find_ancestor_op_in_block(later)
    return ancestor is not None and op.is_before_in_block(ancestor)


class Paths(OwnRehearsal):
    """Its parameters are the state, which says which path to take, and then the `inputs`."""

    def __init__(self, stage: Stage, owner: Owner, extent: Extent, limit: Limit | None) -> None:
        """`owner` is the function that has the extent."""
        b = Builder(Block(arg_types=[POINTER]), None, extent.first.location)
        state = b.block.args[0]
        self._is_general = get_flag(b, state, Flag.GENERAL)
        super().__init__(stage, b, state, b.constant(0), owner)
        self._prologue = Builder.at(cast(OpResult, b.constant(0)).op)
        self._extent, self._guard = extent, extent.guard
        self._is_first_trip = True
        """Whether the ops being written are of the innermost stretch, where the equality holds."""
        self.roots = [] if isinstance(limit, ZeroLength) else dividing_roots(extent)
        """The square roots whose sign is open to choice."""
        self.iteration = extent.loop if is_iteration(extent.loop, extent.guard) else None
        """The loop that the short cut leaves, if it may have started at its solution."""
        self._outer: dict[SSAValue, SSAValue] = {}
        self._marked: set[Block] = set()
        self.inputs: list[SSAValue] = []
        """The values from before the extent that it uses."""
        self._recomputed = dict(self._guard.formulas)
        """LLVM may have moved these out of the general path. They are checked as part of it."""
        self._recomputed |= formulas_of(variables_of(limit))
        for variable in variables_of(limit):
            self._recomputed.pop(variable, None)
        if self.iteration:  # The trial asks how far it has come.
            self._input(induction_variable(self.iteration))
        if self._guard.is_of_norm:
            set_flag(b, state, Flag.USED, 1)
        self._write_stretches(b)
        self.results = extent.results()
        b.op("func.return", [self.values[result] for result in self.results])
        self._is_watching = self.uses_memory and self._watch()

    @property
    def comparison(self) -> Operation:
        return self._guard.comparisons[0]

    @property
    def may_be_stuck(self) -> bool:
        """Whether the loop may end because a value has hit a constant that it cannot leave.

        A product that has become zero does so in any trip, without its derivatives converging.
        """
        operands = (x for comparison in self._guard.comparisons for x in comparison.operands)
        return not self._guard.is_approximate and any(map(is_constant, operands))

    @property
    def may_use_tested_value(self) -> bool:
        return bool(self._marked) or self._is_watching or self._guard.is_of_norm

    def _write_stretches(self, b: Builder) -> None:
        for stretch in self._extent.stretches:
            for op in stretch.ops:
                self.write(b, op)
            if stretch is self._extent.stretches[-1]:
                return
            owner, results = stretch.owner, self.operands(b, terminator(stretch.block))
            self._is_first_trip = False
            if owner.name == "scf.while":
                again, *nexts = results
                rest = partial(self.open_loop, loop=owner, initial=nexts)
                results = b.branch(again, rest, lambda _, nexts=nexts: nexts)
                if self.iteration:
                    b.store(b.resize(results[0], i64), b.offset(self.state, int(Count.TRIPS)))
            elif owner.name == "scf.for":
                start = b.arith("addi", self._value(induction_variable(owner)), 1)
                count = b.arith("subi", self._value(trip_count(owner)), start)
                results = self.counted_loop(b, owner, count, results, start)
            self.values |= zip(owner.results, results, strict=True)

    def operands(self, b: Builder, op: Operation) -> list[SSAValue]:
        if b.block not in self._marked and self._uses_tested_value(op):
            self._marked.add(b.block)
            set_flag(b, self.state, Flag.USED, 1)
        is_again = self.iteration is not None and op in self._extent.overridden
        is_decided = not is_logic(op) and any(map(self._guard.decides, op.operands))
        if not (is_decided and (self._is_first_trip or is_again)):
            return list(map(self._value, op.operands))
        is_general = self._is_general
        if self.iteration and not self._is_first_trip:
            least = b.load(b.offset(self.state, int(Count.LEAST_TRIPS)), i64)
            is_early = b.compare(
                "slt", b.resize(self._value(induction_variable(self.iteration)), i64), least
            )
            is_general = b.arith("andi", is_general, is_early)
        return [self._guard.overridden(b, x, is_general, self._value) for x in op.operands]

    def _uses_tested_value(self, op: Operation) -> bool:
        """A use counts even if another short cut goes round it, since that has a trial too."""
        is_branch = op.name == "scf.if" and not self._guard.decides(op.operands[0])
        users = op.walk() if is_branch and tests_equality(op.operands[0]) else [op]
        return any(
            canonical_name(user) != "arith.cmpf" and any(map(self._is_dependent, user.operands))
            for user in users
        )

    def compute(self, b: Builder, op: Operation, operands: list[SSAValue]) -> Values:
        results = super().compute(b, op, operands)
        if any(result in self.roots for result in op.results):
            return [mirrored(b, results[0], get_flag(b, self.state, Flag.MIRRORED))]
        return results

    def _is_dependent(self, value: SSAValue) -> bool:
        return value not in self.values and value in self._guard.dependent

    def _value(self, value: SSAValue) -> SSAValue:
        return self.values.get(value) or self._input(value)

    def _input(self, value: SSAValue) -> SSAValue:
        """What stands for a value from before the extent."""
        if value in self._outer:
            return self._outer[value]
        if producer(value, "ub.poison"):
            self._outer[value] = blank(self._prologue, value.type)
        elif value in self._recomputed or is_constant(value) or self._is_scratch(value):
            op = cast(OpResult, value).op
            results = self.compute(self._prologue, op, list(map(self._input, op.operands)))
            self._outer |= zip(op.results, results, strict=True)
        else:
            self.inputs.append(value)
            self._outer[value] = self.entry.insert_arg(value.type, len(self.entry.args))
        return self._outer[value]

    def _is_scratch(self, pointer: SSAValue) -> bool:
        """Whether it points into a local variable that only the extent uses.

        The paths need not agree on what they leave there, so the trial has one of its own.
        """
        if step := producer(pointer, "llvm.getelementptr"):
            return self._is_scratch(step.operands[0])

        def offsets(value: SSAValue) -> Iterator[SSAValue]:
            users = (use.operation for use in value.uses)
            return (op.results[0] for op in users if op.name == "llvm.getelementptr")

        return producer(pointer, "llvm.alloca") is not None and all(
            use.operation in self._extent.members or use.operation.name == "llvm.getelementptr"
            for address in reachable([pointer], offsets)
            for use in address.uses
        )

    def _places_of_tested_values(self) -> Iterator[Values]:
        for value in self._guard.tested:
            if isinstance(value, OpResult) and is_plain_load(value.op):
                yield value.op.operands
        for value in self._guard.dependent:
            for store in (use.operation for use in value.uses):
                if is_plain_store(store) and _comes_before(store, self._extent.first):
                    yield store.operands[1:]

    def _watch(self) -> bool:
        """Has a load of a tested value count as a use of it. Says whether there can be any."""
        places = self._places_of_tested_values()
        places = [at for at in places if at[0].type == POINTER or is_memref(at[0].type)]
        for place in places:
            address = pointer_to(self._prologue, list(map(self._input, place)))
            self.runtime(self._prologue, "watch", address)
        return bool(places)
