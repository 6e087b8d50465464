"""Which values differ from lane to lane, and which blocks only some lanes may run."""

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from xdsl.ir import Operation, SSAValue

from xad.analysis.memory_model import ObjectKind
from xad.dialects.functions import CALLS, callee_name, entry, referenced
from xad.dialects.op_info import VIEWS, canonical_name
from xad.dialects.types import is_memref
from xad.ir import loops
from xad.ir.data_flow import inputs_of
from xad.ir.lanes import VectorShape, is_address
from xad.ir.loops import LOOPS, terminator
from xad.ir.symbols import Symbols
from xad.ir.tape import slot_of
from xad.ir.walk import operations
from xad.rules.allocation import AllocationRule
from xad.rules.registry import library_function
from xad.rules.sweeps import Rule


class Unvectorisable(Exception):
    """The op that stands in the way, and what it does."""


@dataclass
class VectorisationUnit:
    """Structured functions to be vectorised together, and what is known of them beforehand."""

    symbols: Symbols
    width: int
    functions: Mapping[str, Operation]
    """By the names that their calls use."""
    rule: Callable[[Operation], Rule]
    shared: set[SSAValue] | None = None
    """A derivative's primal values, which lanes share. None if each lane has its own primal."""
    own_globals: Collection[str] = ()
    """Those of which each lane has a copy."""
    lane_arrays: Mapping[str, int] = field(default_factory=dict[str, int])
    """The program's globals that hold a shadow for each lane, and the bytes that each one takes."""
    repeated: Collection[str] = ()
    """Functions that each lane must call for itself, even with the same arguments."""
    adds_up: bool = True
    """Whether lanes that add to the same memory must all count."""
    keeps_memrefs: bool = False
    """Whether the result may be differentiated, so that memrefs cannot be taken apart."""
    strips: set[Operation] = field(default_factory=set)
    """The loops that only cut another into strips."""
    is_final_tangent: bool = False
    """Whether the caller's shadows are tangents, and the result is not differentiated again."""
    relaxed: Collection[Operation] = ()
    """The ops for which vector maths may stand."""

    @property
    def is_batch(self) -> bool:
        return self.shared is None

    def is_shared(self, value: SSAValue) -> bool:
        return value in (self.shared or ())

    def is_standard(self, op: Operation) -> bool:
        """Whether it allocates or frees in a way that the C library's allocator can stand for."""
        name = library_function(op, self.symbols)
        return "xad_rules" not in self.symbols[name].attributes if name else op.name not in CALLS

    @cached_property
    def ops(self) -> list[Operation]:
        return [op for function in self.functions.values() for op in operations(entry(function))]

    def callee(self, op: Operation) -> Operation | None:
        return self.functions.get(callee_name(op) or "") if op.name in CALLS else None

    def own_allocation(self, op: Operation) -> AllocationRule | None:
        """The rule for an op that allocates memory for each lane."""
        if len(op.results) != 1 or not is_address(op.results[0].type):
            return None
        rule = self.rule(op)
        return (
            rule if isinstance(rule, AllocationRule) and not self.is_shared(op.results[0]) else None
        )

    def own_global(self, op: Operation) -> str | None:
        if op.name not in ("llvm.mlir.addressof", "memref.get_global"):
            return None
        name = referenced(op, "global_name") or referenced(op, "name")
        is_array = name in self.lane_arrays and not self.is_shared(op.results[0])
        return name if is_array or name in self.own_globals else None


_MOVES = (VIEWS - {"memref.extract_strided_metadata", "memref.view", "ad.row"}) | {
    "llvm.getelementptr",
    "llvm.threadlocal.address",
}


def moves_address(op: Operation) -> bool:
    """Whether it takes its first operand as far in one lane as in another, if the rest agree."""
    return canonical_name(op) in _MOVES and is_address(op.results[0].type)


def transfers(op: Operation, unit: VectorisationUnit) -> Iterator[tuple[Hashable, Hashable]] | None:
    """For an op that only passes values on, each source and target. None for any other op."""
    pairs: Iterable[tuple[Hashable, Hashable]]
    if op.name == "scf.if":
        arms = (terminator(region.block).operands for region in op.regions)
        pairs = (pair for arm in arms for pair in zip(arm, op.results, strict=True))
    elif op.name in LOOPS:
        pairs = (
            pair
            for start, now, then, end in loops.iter_args(op)[op.name == "scf.while" :]
            for pair in ((start, now), (then, now), (now, end))
        )
    elif callee := unit.callee(op):
        body = entry(callee)
        sources, targets = (*op.operands, *terminator(body).operands), (*body.args, *op.results)
        pairs = zip(sources, targets, strict=True)
    elif op.name == "ad.push":
        pairs = [(op.operands[1], slot_of(op))]
    elif op.name == "ad.pop":
        pairs = [(slot_of(op), op.results[0])]
    elif canonical_name(op) == "arith.select":
        pairs = [(x, op.results[0]) for x in op.operands[1:]]
    elif moves_address(op):
        pairs = [(op.operands[0], op.results[0])]
    elif op.name in ("scf.yield", "scf.condition", "func.return"):
        pairs = []
    else:
        return None
    return iter(pairs)


def deciders(op: Operation) -> Iterable[SSAValue]:
    """For an op that passes values on, the operands that say which, or how far."""
    if op.name == "scf.if" or op.name in LOOPS:
        return loops.control(op)
    if canonical_name(op) == "arith.select":
        return op.operands[:1]
    return op.operands[1:] if moves_address(op) else ()


class Forms:
    """The least form of each value and tape slot. A block that is not uniform has a mask."""

    def __init__(self, unit: VectorisationUnit, given: Mapping[SSAValue, VectorShape]) -> None:
        self.unit, self._forms = unit, dict[Hashable, VectorShape]()
        self._passes: dict[Hashable, list[Hashable]] = defaultdict(list)
        self._spreads: dict[Hashable, list[Hashable]] = defaultdict(list)
        self._measures: dict[Hashable, list[Hashable]] = defaultdict(list)
        self._pending: list[tuple[Hashable, VectorShape]] = list(given.items())
        for op in unit.ops:
            self._describe(op)
        while self._pending:
            node, form = self._pending.pop()
            if form > self[node]:
                self._forms[node] = form
                self._pending += ((target, form) for target in self._passes[node])
                self._pending += ((target, VectorShape.VARYING) for target in self._spreads[node])
                if form is VectorShape.VARYING:
                    self._pending += ((target, form) for target in self._measures[node])

    def __getitem__(self, node: Hashable) -> VectorShape:
        return self._forms.get(node, VectorShape.UNIFORM)

    def inherit(self, new: SSAValue, old: SSAValue) -> None:
        self._forms[new] = self[old]

    def diverges(self, op: Operation) -> bool:
        return any(self[x] for x in deciders(op))

    @cached_property
    def _tape_users(self) -> dict[str, set[Operation]]:
        callers: dict[Operation | None, list[Operation]] = defaultdict(list)
        for op in self.unit.ops:
            callers[self.unit.callee(op)].append(op)
        users: dict[str, set[Operation]] = {"ad.push": set(), "ad.pop": set()}
        for name, found in users.items():
            pending = [op for op in self.unit.ops if op.name == name]
            while pending:
                if (op := pending.pop()) not in found:
                    found.add(op)
                    parent = op.parent_op()
                    pending += callers[op] if op.name == "func.func" or not parent else [parent]
        return users

    def runs_backwards(self, op: Operation) -> bool:
        """Whether it reads a tape, and so must mirror the order in which that was written."""
        return op in self._tape_users["ad.pop"]

    def runs_both_ways(self, op: Operation) -> bool:
        return all(op in users for users in self._tape_users.values())

    def _describe(self, op: Operation) -> None:
        unit = self.unit
        if (pairs := transfers(op, unit)) is not None:
            for source, target in pairs:
                self._passes[source].append(target)
            callee = unit.callee(op)
            blocks = [entry(callee)] if callee else [region.block for region in op.regions]
            self._spreads[op.parent] += blocks
            affected: list[Hashable] = [*blocks, *op.results]
            if op.name in LOOPS:
                skipped = op.name == "scf.while" or not self.runs_backwards(op)
                affected += loops.body(op).args[skipped:]
            for decider in deciders(op):
                self._spreads[decider] += affected
            return
        results = [result for result in op.results if not unit.is_shared(result)]
        if op.name == "memref.dim":
            self._spreads[op.operands[1]] += results
            # A derivative's shadows all have the sizes of their primal.
            self._measures[op.operands[0]] += results if unit.is_batch else []
            return
        for operand in inputs_of(op):
            self._spreads[operand] += results
        if op.name in CALLS and callee_name(op) in unit.repeated:
            self._pending += ((result, VectorShape.VARYING) for result in results)
        allocation = unit.own_allocation(op)
        if allocation or unit.own_global(op):
            is_kept = unit.keeps_memrefs and is_memref(op.results[0].type)
            is_apart = is_kept or (allocation and allocation.origin is ObjectKind.HEAP)
            self._pending.append(
                (op.results[0], VectorShape.VARYING if is_apart else VectorShape.STRIDED)
            )
