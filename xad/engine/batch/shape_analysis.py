"""Finds which values differ from lane to lane, and which blocks only some lanes may run.

    f(uniform n, strided p):
      q = p + n;      // Strided, as it moves as far in every lane.
      x = *q;         // Varying.
      if (x > 0) ...  // The branch diverges, so its arms need a mask, and its results vary.

Each value starts as uniform, and is raised to a fixed point.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from xdsl.ir import Operation, SSAValue

from xad.analysis.memory_model import ObjectKind
from xad.dialects.ad.internal import PopOp, PushOp
from xad.dialects.functions import entry
from xad.dialects.marks import Mark
from xad.dialects.op_info import VIEWS, canonical_name
from xad.dialects.ops import (
    AddressOfOp,
    CallOp,
    ConditionOp,
    ForOp,
    FuncOp,
    GetGlobalOp,
    IfOp,
    LoopOp,
    MemRefDimOp,
    ReturnOp,
    SelectOp,
    StructuredOp,
    WhileOp,
    YieldOp,
)
from xad.dialects.types import is_memref
from xad.ir import loops
from xad.ir.data_flow import inputs_of
from xad.ir.lanes import VectorShape, is_address
from xad.ir.loops import terminator
from xad.ir.symbols import Symbols
from xad.ir.tape import slot_of
from xad.ir.walk import operations
from xad.rules.allocation import AllocationRule
from xad.rules.registry import library_function
from xad.rules.sweeps import Rule


class Unvectorisable(Exception):
    """An error whose arguments are the op that stands in the way, and what it does."""


@dataclass
class VectorisationUnit:
    """Structured functions to be vectorised together, and what is known of them beforehand."""

    symbols: Symbols
    width: int
    functions: Mapping[str, Operation]
    """The functions, by the names that their calls use."""
    rule: Callable[[Operation], Rule]
    shared: set[SSAValue] | None = None
    """A derivative's primal values, which lanes share. None if each lane has its own primal."""
    own_globals: Collection[str] = ()
    """The globals of which each lane has a copy."""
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
    is_final_adjoint: bool = False
    """The same for adjoints."""
    rows: Mapping[SSAValue, int] = field(default_factory=dict[SSAValue, int])
    """The parameters that may be copied to interleaved memory, with the sizes of their elements."""
    zero_rows: Collection[SSAValue] = ()
    """The parameters whose rows are all zero on entry."""
    relaxed: Collection[Operation] = ()
    """The ops for which vector maths may stand."""

    @property
    def is_batch(self) -> bool:
        return self.shared is None

    def is_shared(self, value: SSAValue) -> bool:
        return value in (self.shared or ())

    def is_standard(self, op: Operation) -> bool:
        """Returns whether the C library's allocator can stand for an allocation or a release."""
        name = library_function(op, self.symbols)
        return (
            "xad_rules" not in self.symbols[name].attributes if name else not isinstance(op, CallOp)
        )

    @cached_property
    def ops(self) -> list[Operation]:
        return [op for function in self.functions.values() for op in operations(entry(function))]

    def callee(self, op: Operation) -> Operation | None:
        return self.functions.get(op.callee_name or "") if isinstance(op, CallOp) else None

    def own_allocation(self, op: Operation) -> AllocationRule | None:
        """Returns the rule for an op, if that allocates memory for each lane."""
        if len(op.results) != 1 or not is_address(op.results[0].type):
            return None
        if self.is_shared(op.results[0]) or (Mark.HOLDS_PRIMALS in op.attributes and self.shared):
            return None
        rule = self.rule(op)
        return rule if isinstance(rule, AllocationRule) else None

    def own_global(self, op: Operation) -> str | None:
        """Returns the name of the global that an op names, if each lane has its own."""
        if not isinstance(op, (AddressOfOp, GetGlobalOp)):
            return None
        name = op.symbol_name
        is_array = name in self.lane_arrays and not self.is_shared(op.result)
        return name if is_array or name in self.own_globals else None


_MOVES = (VIEWS - {"memref.extract_strided_metadata", "memref.view", "ad.row"}) | {
    "llvm.getelementptr",
    "llvm.threadlocal.address",
}


def moves_address(op: Operation) -> bool:
    """Returns whether an op moves its first operand equally in all lanes, if the rest agree."""
    return canonical_name(op) in _MOVES and is_address(op.results[0].type)


def carried_args(loop: Operation) -> list[loops.IterArg]:
    """Returns what a loop carries, other than the count of a `while`, which all lanes share."""
    args = loops.iter_args(loop)
    return args[1:] if isinstance(loop, WhileOp) else args


def transfers(op: Operation, unit: VectorisationUnit) -> list[tuple[Hashable, Hashable]] | None:
    """Returns each source and target of an op that only passes values on, or else None."""
    if isinstance(op, IfOp):
        arms = (terminator(region.block).operands for region in op.regions)
        return [pair for arm in arms for pair in zip(arm, op.results, strict=True)]
    if isinstance(op, LoopOp):
        pairs: list[tuple[Hashable, Hashable]] = []
        for arg in carried_args(op):
            pairs += (arg.initial, arg.current), (arg.next, arg.current), (arg.current, arg.final)
        return pairs
    if callee := unit.callee(op):
        body = entry(callee)
        sources = *op.operands, *terminator(body).operands
        return list(zip(sources, (*body.args, *op.results), strict=True))
    if isinstance(op, PushOp):
        return [(op.value, slot_of(op))]
    if isinstance(op, PopOp):
        return [(slot_of(op), op.value)]
    if isinstance(op, SelectOp):
        return [(op.true_value, op.result), (op.false_value, op.result)]
    if moves_address(op):
        return [(op.operands[0], op.results[0])]
    return [] if isinstance(op, (YieldOp, ConditionOp, ReturnOp)) else None


def deciders(op: Operation) -> Iterable[SSAValue]:
    """Returns the operands that say which value an op passes on, or how far it moves it."""
    if isinstance(op, StructuredOp):
        return loops.control(op)
    if isinstance(op, SelectOp):
        return [op.condition]
    return op.operands[1:] if moves_address(op) else ()


class Shapes:
    """The least shape of each value, tape slot and block. A block that is not uniform has a
    mask."""

    def __init__(self, unit: VectorisationUnit, given: Mapping[SSAValue, VectorShape]) -> None:
        self.unit = unit
        self._shapes: dict[Hashable, VectorShape] = {}
        self._passes: dict[Hashable, list[Hashable]] = defaultdict(list)
        """For each node, those that take on its shape."""
        self._spreads: dict[Hashable, list[Hashable]] = defaultdict(list)
        """For each node, those that vary unless it is uniform."""
        self._measures: dict[Hashable, list[Hashable]] = defaultdict(list)
        """For each memref, its sizes, which vary only if it does."""
        self._pending: list[tuple[Hashable, VectorShape]] = list(given.items())
        for op in unit.ops:
            self._describe(op)
        while self._pending:
            node, shape = self._pending.pop()
            if shape > self[node]:
                self._shapes[node] = shape
                self._pending += ((target, shape) for target in self._passes[node])
                self._pending += ((target, VectorShape.VARYING) for target in self._spreads[node])
                if shape is VectorShape.VARYING:
                    self._pending += ((target, shape) for target in self._measures[node])

    def __getitem__(self, node: Hashable) -> VectorShape:
        return self._shapes.get(node, VectorShape.UNIFORM)

    def inherit(self, new: SSAValue, old: SSAValue) -> None:
        """Gives a new value the shape of the one that it replaces."""
        self._shapes[new] = self[old]

    def diverges(self, op: Operation) -> bool:
        """Returns whether lanes may go different ways at an op."""
        return any(self[x] for x in deciders(op))

    @cached_property
    def _tape_users(self) -> dict[str, set[Operation]]:
        """For `ad.push` and for `ad.pop`, the ops and functions that run one, at any depth."""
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
                    pending += callers[op] if isinstance(op, FuncOp) or not parent else [parent]
        return users

    def runs_backwards(self, op: Operation) -> bool:
        """Returns whether an op reads a tape, and so must mirror the order in which that was
        written."""
        return op in self._tape_users["ad.pop"]

    def runs_both_ways(self, op: Operation) -> bool:
        """Returns whether an op both writes and reads tapes."""
        return all(op in users for users in self._tape_users.values())

    def _describe(self, op: Operation) -> None:
        """Adds the edges for one op."""
        unit = self.unit
        if (pairs := transfers(op, unit)) is not None:
            for source, target in pairs:
                self._passes[source].append(target)
            callee = unit.callee(op)
            blocks = [entry(callee)] if callee else [region.block for region in op.regions]
            self._spreads[op.parent] += blocks
            affected: list[Hashable] = [*blocks, *op.results]
            if isinstance(op, LoopOp):
                # Lanes share the induction variable if they start together. In a loop that runs
                # backwards they end together instead.
                index, *carried = loops.body(op).args
                ends_together = isinstance(op, ForOp) and self.runs_backwards(op)
                affected += [index, *carried] if ends_together else carried
            for decider in deciders(op):
                self._spreads[decider] += affected
            return
        results = [result for result in op.results if not unit.is_shared(result)]
        if isinstance(op, MemRefDimOp):
            self._spreads[op.index] += results
            if unit.is_batch:  # A derivative's shadows all have the sizes of their primal.
                self._measures[op.source] += results
            return
        for operand in inputs_of(op):
            self._spreads[operand] += results
        if isinstance(op, CallOp) and op.callee_name in unit.repeated:
            self._pending += ((result, VectorShape.VARYING) for result in results)
        allocation = unit.own_allocation(op)
        if allocation or unit.own_global(op):
            is_kept = unit.keeps_memrefs and is_memref(op.results[0].type)
            is_apart = is_kept or (allocation and allocation.origin is ObjectKind.HEAP)
            shape = VectorShape.VARYING if is_apart else VectorShape.STRIDED
            self._pending.append((op.results[0], shape))
