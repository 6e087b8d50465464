"""Removes from structured functions whatever nothing needs.

Liveness runs through branches, loops, tape slots and, for the functions marked `xad_internal`,
through parameters and results. So a value that only a dead pop wanted leaves the tape, and primal
work whose result nobody asked for goes too.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any, cast

from xdsl.dialects.builtin import ArrayAttr, FunctionType
from xdsl.ir import Attribute, Block, BlockArgument, Operation, OpResult, SSAValue

from xad.dialects.build import Builder, erase
from xad.dialects.functions import callee_name, entry, symbol_name
from xad.dialects.op_info import canonical_name, integer_property, is_plain_load, is_pure, producer
from xad.ir import loops
from xad.ir.fork_calls import PINNED
from xad.ir.loops import LOOPS, terminator
from xad.ir.tape import Slot, slot_of
from xad.ir.walk import STRUCTURED, operations

_TERMINATORS = frozenset({"scf.yield", "scf.condition", "func.return"})
_ALLOCATIONS = frozenset(
    {"llvm.alloca", "memref.alloca", "ad.tape_alloc", "ad.tape_new", "ad.snapshot"}
)
WRITES_SCRATCH, READS_SCRATCH = "xad_writes_scratch", "xad_reads_scratch"
"""Attributes for one pruning. Such a write is needed only for a read with the same number."""


def _follows_tape(op: Operation) -> bool:
    """Whether the op is needed only if something else needs its tape."""
    if op.name == "ad.tape_free":
        return producer(op.operands[0], "ad.tape_new") is not None
    return op.name == "ad.tape_rewind"


class Liveness:
    """The values and ops that some effect depends on. If given, `saved` replaces the pushes."""

    def __init__(
        self, functions: Sequence[Operation], saved: Iterable[SSAValue] | None = None
    ) -> None:
        self.internal = {symbol_name(f): f for f in functions if "xad_internal" in f.attributes}
        self.live: set[SSAValue | Operation] = set()
        self.calls: dict[Operation, list[Operation]] = defaultdict(list)
        self.pushes: dict[Slot, Operation] = {}
        self.popped: set[Slot] = set()
        self.scratch: dict[Attribute | None, list[Operation]] = defaultdict(list)
        self.pending: list[SSAValue | Operation] = [*(saved or ())]
        for function in functions:
            for op in operations(entry(function)):
                self.classify(op, saved is None)
            if "xad_internal" not in function.attributes:
                self.pending += terminator(entry(function)).operands
            elif pinned := integer_property(function, PINNED):
                self.pending += function, *entry(function).args[:pinned]
        self.pending += (push for slot, push in self.pushes.items() if slot not in self.popped)
        while self.pending:
            item = self.pending.pop()
            if item not in self.live:
                self.live.add(item)
                needed = self.run(item) if isinstance(item, Operation) else self.compute(item)
                self.pending += needed

    def callee(self, op: Operation) -> Operation | None:
        return self.internal.get(callee_name(op) or "") if op.name == "func.call" else None

    def classify(self, op: Operation, taping: bool) -> None:
        if callee := self.callee(op):
            self.calls[callee].append(op)
        elif op.name == "ad.push":
            if taping:
                self.pushes[slot_of(op)] = op
        elif op.name == "ad.pop":
            self.popped.add(slot_of(op))
        elif WRITES_SCRATCH in op.attributes:
            self.scratch[op.attributes[WRITES_SCRATCH]].append(op)
        elif op.name in STRUCTURED or op.name in _TERMINATORS or _follows_tape(op):
            pass
        elif not (is_pure(op) or is_plain_load(op) or canonical_name(op) in _ALLOCATIONS):
            self.pending.append(op)

    def run(self, op: Operation) -> Iterable[SSAValue | Operation]:
        """What it takes to run an op, apart from what it takes to give its results."""
        if op.name == "func.func":
            yield from self.calls[op]
            return
        yield cast(Operation, op.parent_op())
        yield from self.scratch.pop(op.attributes.get(READS_SCRATCH), ())
        if op.name in STRUCTURED:
            yield from loops.control(op)
            if op.name == "scf.while":
                yield loops.induction_variable(op)
        elif op.name == "ad.pop":
            yield op.operands[0]
            if slot_of(op) in self.pushes:
                yield self.pushes[slot_of(op)]
        elif not self.callee(op):
            for inner in op.walk():
                if not _follows_tape(inner):
                    yield from (
                        v for v in inner.operands if inner is op or not loops.is_inside(v, op)
                    )

    def compute(self, value: SSAValue) -> Iterable[SSAValue | Operation]:
        index = cast(OpResult, value).index
        if isinstance(value, BlockArgument):
            op = cast(Operation, value.block.parent_op())
            if op.name == "func.func":
                return [call.operands[index] for call in self.calls[op]]
            index -= op.name == "scf.for"
            return [op.results[index]] if index >= 0 else [op]
        op = cast(OpResult, value).op
        if op.name == "scf.if":
            return [op, *(terminator(region.block).operands[index] for region in op.regions)]
        if op.name in LOOPS:
            extra = op.name == "scf.while"
            following = terminator(loops.body(op)).operands[index + extra]
            return [op, following, op.operands[index + (0 if extra else 3)]]
        if callee := self.callee(op):
            return [op, terminator(entry(callee)).operands[index], *self.twins(callee, index)]
        return [op]

    def twins(self, callee: Operation, index: int) -> list[SSAValue | Operation]:
        """The same result of every call, since they share a signature."""
        return [call.results[index] for call in self.calls[callee]]


def prune(functions: Sequence[Operation]) -> None:
    _Pruner(functions).prune(functions)


class _Pruner(Liveness):
    def prune(self, functions: Sequence[Operation]) -> None:
        self.renamed: dict[SSAValue, SSAValue] = {}
        self.signatures: dict[Operation, tuple[list[bool], list[bool]]] = {}
        for function in self.internal.values():
            results = next((call.results for call in self.calls[function]), None)
            count = len(terminator(entry(function)).operands)
            wanted = self.mask(results) if results is not None else [False] * count
            self.signatures[function] = self.mask(entry(function).args), wanted
        for function in functions:
            self.sweep(entry(function))
        for function, (parameters, results) in self.signatures.items():
            self.narrow(entry(function), parameters, results)
            types = entry(function).arg_types, terminator(entry(function)).operand_types
            function.properties["function_type"] = FunctionType.from_lists(*types)
            if lists := cast(Any, function.properties.get("arg_attrs")):
                function.properties["arg_attrs"] = ArrayAttr(_kept(lists.data, parameters))

    def mask(self, values: Iterable[SSAValue]) -> list[bool]:
        return [value in self.live for value in values]

    def sweep(self, block: Block) -> None:
        for op in list(block.ops)[-2::-1]:
            if op.attributes:
                op.attributes.pop(WRITES_SCRATCH, None)
                op.attributes.pop(READS_SCRATCH, None)
            if _follows_tape(op) and op.operands[0] in self.live:
                continue
            if op not in self.live:
                erase(op)
            elif op.name in STRUCTURED:
                self.sweep_regions(op)
            elif op.name == "ad.try":
                for inner in [inner for inner in op.walk() if _follows_tape(inner)]:
                    if inner.operands[0] not in self.live:
                        erase(inner)
            elif callee := self.callee(op):
                parameters, results = self.signatures[callee]
                self.rebuild(op, _kept(op.operands, parameters), results)

    def sweep_regions(self, op: Operation) -> None:
        kept = self.mask(op.results)
        for region in op.regions:
            self.sweep(region.block)
        if all(kept):
            return
        if op.name == "scf.if":
            operands = op.operands
            for region in op.regions:
                self.narrow(region.block, [], kept)
        elif op.name == "scf.for":
            operands = _kept(op.operands, [True] * 3 + kept)
            self.narrow(loops.body(op), [True, *kept], kept)
        else:
            operands = _kept(op.operands, kept)
            self.narrow(loops.body(op), kept, [True, *kept])
            self.narrow(op.regions[1].block, kept, kept)
        self.rebuild(op, operands, kept)

    @staticmethod
    def narrow(block: Block, arguments: list[bool], yielded: list[bool]) -> None:
        last = terminator(block)
        last.operands = _kept(last.operands, yielded)
        for arg, keep in reversed(list(zip(block.args, arguments, strict=True))):
            if not keep:
                block.erase_arg(arg, safe_erase=False)

    def rebuild(self, op: Operation, operands: Sequence[SSAValue], kept: list[bool]) -> None:
        if all(kept):
            op.operands = operands
            return
        results = _kept(op.results, kept)
        regions = [op.detach_region(region) for region in op.regions]
        types = [result.type for result in results]
        new = Builder.at(op).op(op.name, operands, types, regions, (), **op.properties)
        new.attributes = op.attributes
        for old, result in zip(results, new.results, strict=True):
            old.replace_all_uses_with(result)
            self.live.add(result)
        erase(op)


def _kept(items: Iterable[Any], mask: Iterable[bool]) -> list[Any]:
    return [item for item, keep in zip(items, mask, strict=True) if keep]
