"""Finds what vectorising one loop involves: the values that vary, and the layout of accesses."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from xdsl.dialects.builtin import f32, f64, i1, i8, i16, i32, i64
from xdsl.ir import Operation, SSAValue

from xad.analysis.effects import Effect, effect_of
from xad.analysis.loop_memory import LoopMemory
from xad.analysis.reductions import Accumulation, sum_of
from xad.dialects.flags import allows
from xad.dialects.functions import llvm_attributes
from xad.dialects.ops import AccessOp, ForOp, IfOp, StoreOp, YieldOp
from xad.dialects.types import POINTER, is_float
from xad.graphs import reachable
from xad.ir import loops
from xad.ir.accesses import access_size, accessed_value
from xad.ir.data_flow import forwarded_to
from xad.transforms.loop_versioning import can_test

_LANE_TYPES = (f64, f32, i64, i32, i16, i8, i1, POINTER)
LONGEST_BODY = 6000
_MOST_GATHERED_LANES = 8


class VectorTarget(NamedTuple):
    """The vector registers of the processor that a function is compiled for."""

    bits: int
    has_masks: bool
    """Whether a masked access costs no more than a plain one."""

    @staticmethod
    def of(function: Operation) -> "VectorTarget":
        attributes = llvm_attributes(function)
        features = attributes.get("target-features", "").split(",")
        if "+avx512f" in features:
            return VectorTarget(512, has_masks=True)
        # A function that names no processor is compiled for the host.
        has_avx = "+avx" in features or "target-cpu" not in attributes
        return VectorTarget(256 if has_avx else 128, has_masks=False)


class Layout(Enum):
    """Where the lanes of one access are in memory."""

    UNIFORM = auto()
    ASCENDING = auto()
    DESCENDING = auto()
    STRIDED = auto()
    """A small constant apart, as the members of an array of structs are."""
    SCATTERED = auto()


Stencil = dict[int, list[Accumulation]]
"""Accumulations to neighbouring elements, by their distance in elements from the first."""


class LoopShapes:
    """The facts about a loop whose consecutive iterations are to be the lanes of vectors."""

    def __init__(self, loop: ForOp, target: VectorTarget) -> None:
        self.loop, self.target = loop, target
        self.memory = LoopMemory(loop)
        self.evolution = self.memory.evolution

    @cached_property
    def varying(self) -> dict[SSAValue, None]:
        """The values that may differ from lane to lane."""

        def affected(value: SSAValue) -> Iterator[SSAValue]:
            for use in value.uses:
                op = use.operation
                if not isinstance(op, (ForOp, YieldOp)):
                    yield from op.results
                elif op.parent_op() is not self.loop or isinstance(op, ForOp):
                    yield from forwarded_to(use)

        return reachable(loops.body(self.loop).args, affected)

    @cached_property
    def has_vector_form(self) -> bool:
        """Whether every op can be written for several lanes. It says nothing of dependences."""
        memory = self.memory
        if self.loop.ub.type != i64 or len(memory.ops) > LONGEST_BODY or not memory.is_simple:
            return False
        carried = loops.iter_args(self.loop)
        return all(map(is_free_sum, carried)) and all(map(self.can_widen, memory.ops))

    def can_widen(self, op: Operation) -> bool:
        """Returns whether one op can be written for several lanes, leaving aside those in it."""
        if effect_of(op) not in Effect.ACCESS | Effect.COUNTED_CONTROL:
            return False
        if isinstance(op, AccessOp) and op.ptr.type != POINTER:
            return False
        if isinstance(op, ForOp) and op.ub in self.varying:
            return False
        if isinstance(op, StoreOp):
            has_own_places = op.ptr in self.varying or op in self.memory.sums
            return has_own_places and op.value.type in _LANE_TYPES
        types = (*op.operand_types, *op.result_types) if self.varies(op) else ()
        return all(type in _LANE_TYPES for type in types)

    @cached_property
    def is_legal(self) -> bool:
        """Whether the lanes may run in lock step, at least if a test at run time passes."""
        return can_test(self.loop, self.memory.backward_dependence, self.evolution)

    def varies(self, op: Operation) -> bool:
        return any(result in self.varying for result in op.results)

    def diverges(self, op: Operation) -> bool:
        """Returns whether it is a branch that the lanes may take different ways."""
        return isinstance(op, IfOp) and op.condition in self.varying

    @cached_property
    def _strides(self) -> dict[Operation, int | None]:
        """For each access, the bytes that one iteration moves it by, if that is a constant."""
        own = self.evolution.induction_atom(self.loop)

        def stride(access: AccessOp) -> int | None:
            pointer = self.evolution[access.ptr]
            others = (self.evolution.definitions[atom] for atom in pointer.atoms - {own})
            slope = None if any(x in self.varying for x in others) else pointer.slope(own)
            return slope.constant if slope else None

        return {op: stride(op) for op in self.memory.accesses}

    @cached_property
    def is_mirrored(self) -> bool:
        """Whether the vector code takes the iterations from last to first, to ascend in memory."""
        if self.memory.is_innermost and self.memory.is_indirect:  # See `ascend_if_free`.
            return False
        steps = [self._strides[op] or 0 for op in self.memory.accesses]
        mostly_descends = sum(step < 0 for step in steps) > sum(step > 0 for step in steps)
        return mostly_descends and can_test(self.loop, self.memory.dependence, self.evolution)

    def layout(self, access: AccessOp) -> Layout:
        if access.ptr not in self.varying:
            return Layout.UNIFORM
        stride, size = self._strides[access], access_size(access)
        if not stride or abs(stride) > 8 * size:
            return Layout.SCATTERED
        if abs(stride) != size:
            return Layout.STRIDED
        return Layout.ASCENDING if (stride > 0) != self.is_mirrored else Layout.DESCENDING

    def is_contiguous(self, access: AccessOp) -> bool:
        return abs(self._strides[access] or 0) == access_size(access)

    @cached_property
    def has_gathers(self) -> bool:
        """Whether some access must be made lane by lane."""
        moving = (op for op in self.memory.accesses if op.ptr in self.varying)
        return not all(map(self.is_contiguous, moving))

    @cached_property
    def lanes(self) -> int:
        """The number of the loop's widest floats that one register holds."""
        is_single = all(value.type != f64 for value in self.varying)
        lanes = self.target.bits // (32 if is_single else 64)
        return min(lanes, _MOST_GATHERED_LANES) if self.has_gathers else lanes

    @cached_property
    def stencils(self) -> list[Stencil]:
        """The groups of accumulations that can be made as one, to the first of their elements."""
        rows = defaultdict[Hashable, list[tuple[int, Accumulation]]](list)
        for each in self.memory.free_sums() if self.memory.is_innermost else ():
            store = each.store
            assert isinstance(store, StoreOp)
            place = self.evolution.affine(store.ptr, self.loop)
            if place and self.layout(store) is Layout.ASCENDING and not self.has_gathers:
                element, phase = divmod(place.offset, access_size(store))
                rows[place.base, phase, accessed_value(store).type].append((element, each))
        found = list[Stencil]()
        for row in rows.values():
            while row:
                first = min(element for element, _ in row)
                found.append({})
                for element, each in row:
                    if element - first < self.lanes:
                        found[-1].setdefault(element - first, []).append(each)
                row = [(element, each) for element, each in row if element - first >= self.lanes]
        return [stencil for stencil in found if sum(map(len, stencil.values())) > 1]


def is_free_sum(arg: loops.IterArg) -> bool:
    """Returns whether a loop's value is a total that each lane may keep a part of."""
    found = sum_of(arg)
    if found is None or arg.current.type == POINTER or arg.current.type not in _LANE_TYPES:
        return False
    return not is_float(arg.current.type) or all(allows(op, "reassoc") for op in found.ops)
