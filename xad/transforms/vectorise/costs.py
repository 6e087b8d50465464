"""Estimates, in cycles, how long a nest of loops takes with one of them vectorised or with none.

The figures are rough throughputs of a recent x86 core. They only have to rank the choices.
"""

from functools import cache

from xdsl.ir import Block, Operation

from xad.analysis.loop_memory import will_vectorise
from xad.analysis.reductions import is_reorderable
from xad.dialects.flags import allows
from xad.dialects.op_info import canonical_name, integer_of, is_division_or_root, is_transcendental
from xad.dialects.ops import AccessOp, CmpFOp, ForOp, IfOp, LoadOp, StoreOp, WhileOp, defining_op
from xad.dialects.types import is_float
from xad.ir import loops
from xad.ir.lanes import is_elementwise
from xad.ir.slices import DIVISIONS
from xad.transforms.vectorise.shapes import Layout, LoopShapes, VectorTarget

_UNKNOWN_TRIPS = 48
_LEAST_GAIN = 1.25
_LEAST_OUTER_GAIN = 0.9
"""An outer loop wins a tie, since it needs no sums across lanes however short its inner loops."""
_LEAST_GATHERED_GAIN = 1.4
_LLVM_GAIN = 2.0

# Of one scalar op, and of one op on a register of lanes.
_INTEGER = 0.1, 0.2
_FLOAT = 0.4, 0.6
_DIVISION = 5.0, 8.0
_MATHS = 20.0, 30.0
LOAD = 0.4, 1.0
STORE = 0.7, 1.5

LATENCY = 3.5
"""An iteration that needs a float from the one before takes at least this long."""
MISPREDICTION = 4.0
"""A branch on floats, on average."""
_LANE_ACCESS = 0.9
"""An access that is made for one lane, with moving the value in or out of its register."""
_LANE_SUM = 2.6
"""The load and the store of one lane's addition to a scattered place, which others may wait for."""
_HORIZONTAL_SUM = 4.0
_LOOP_ENTRY = 8.0
STAGE = 0.7
"""What one more stage of a distributed loop adds to each iteration."""


def _arithmetic(op: Operation) -> tuple[float, float]:
    if isinstance(op, AccessOp):
        return LOAD if isinstance(op, LoadOp) else STORE
    if not op.operands or not op.results:
        return 0.0, 0.0
    if is_transcendental(op):
        return _MATHS
    if is_division_or_root(op):
        return _DIVISION
    if canonical_name(op).endswith(DIVISIONS) and integer_of(op.operands[1]) is None:
        return _DIVISION
    return _FLOAT if any(map(is_float, op.operand_types)) else _INTEGER


def _trips(loop: ForOp) -> int:
    return min(integer_of(loop.ub) or _UNKNOWN_TRIPS, _UNKNOWN_TRIPS)


class Costs:
    """Chooses the loops to vectorise in one function."""

    def __init__(self, target: VectorTarget, tests_dependences: bool = True) -> None:
        """Unless it `tests_dependences`, which is slow, it takes every choice to be legal."""
        self.target = target
        self._tests_dependences = tests_dependences
        self.worthwhile_shapes = cache(self._worthwhile_shapes)
        self._will_vectorise = cache(will_vectorise)
        self._scalar_iteration = cache(self._find_scalar_iteration)

    def _worthwhile_shapes(self, loop: ForOp) -> LoopShapes | None:
        """Returns the shapes of a loop, if vectorising it is legal and beats the other choices."""
        shapes = LoopShapes(loop, self.target)
        if not (loops.may_be_long(loop) and shapes.has_vector_form):
            return None
        if self._llvm_does_better(shapes) and self._will_vectorise(loop):
            return None
        gain = self._scalar_iteration(loop) / max(self.vector_iteration(shapes), 0.01)
        # The dependence test is the dearest, so it comes last.
        least = _LEAST_GAIN if shapes.memory.is_innermost else _LEAST_OUTER_GAIN
        if shapes.has_gathers:
            least = _LEAST_GATHERED_GAIN
        is_chosen = gain >= least and (not self._tests_dependences or shapes.is_legal)
        return shapes if is_chosen else None

    @staticmethod
    def _llvm_does_better(shapes: LoopShapes) -> bool:
        """LLVM loads an array of structs with wide loads and shuffles, and unrolls round maths."""
        memory = shapes.memory
        if shapes.has_gathers:
            return all(shapes.layout(op) is not Layout.SCATTERED for op in memory.accesses)
        is_plain = not (shapes.stencils or any(isinstance(op, IfOp) for op in memory.ops))
        return is_plain and any(is_transcendental(op) and allows(op, "afn") for op in memory.ops)

    def _find_scalar_iteration(self, loop: ForOp) -> float:
        """Returns the time of one iteration, with the best choices made for the loops inside."""
        floats = (arg for arg in loops.iter_args(loop) if is_float(arg.current.type))
        is_serial = not all(map(is_reorderable, floats))
        return max(self._scalar_block(loops.body(loop)), LATENCY if is_serial else 0.0)

    def _scalar_block(self, block: Block) -> float:
        return sum(map(self.scalar_op, block.ops))

    def scalar_op(self, op: Operation) -> float:
        """Returns the time of an op, with the best choices made for the loops in it."""
        if isinstance(op, ForOp):
            shapes = self.worthwhile_shapes(op)
            each = self.vector_iteration(shapes) if shapes else self._scalar_iteration(op)
            if not shapes and self._will_vectorise(op):
                each /= _LLVM_GAIN
            return _LOOP_ENTRY + _trips(op) * each
        if isinstance(op, IfOp):
            arms = [self._scalar_block(region.block) for region in op.regions]
            on_floats = defining_op(op.condition, CmpFOp) or defining_op(op.condition, LoadOp)
            return sum(arms) / 2 + MISPREDICTION if on_floats else max(arms)
        if isinstance(op, WhileOp):
            return _LOOP_ENTRY + loops.MANY * self._scalar_block(loops.body(op))
        return _arithmetic(op)[0]

    def vector_iteration(self, shapes: LoopShapes) -> float:
        """Returns the time of one iteration, as its share of a group's."""
        return self._vector_block(loops.body(shapes.loop), shapes) / shapes.lanes

    def _vector_block(self, block: Block, shapes: LoopShapes) -> float:
        return sum(self.vector_op(op, shapes) for op in block.ops)

    def vector_op(self, op: Operation, shapes: LoopShapes) -> float:
        """Returns the time of an op for a whole group of iterations."""
        if isinstance(op, ForOp):
            return _LOOP_ENTRY + _trips(op) * self._vector_block(loops.body(op), shapes)
        if isinstance(op, IfOp):
            arms = [self._vector_block(region.block, shapes) for region in op.regions]
            return sum(arms) if shapes.diverges(op) else max(arms)
        scalar, vector = _arithmetic(op)
        if isinstance(op, AccessOp):
            if op.ptr not in shapes.varying:
                return scalar + _HORIZONTAL_SUM if isinstance(op, StoreOp) else scalar
            if shapes.is_contiguous(op):
                return vector
            is_scattered_sum = op in shapes.memory.sums and shapes.layout(op) is Layout.SCATTERED
            return shapes.lanes * (_LANE_SUM / 2 if is_scattered_sum else _LANE_ACCESS)
        if not shapes.varies(op):
            return scalar
        if is_transcendental(op) and not (allows(op, "afn") and is_elementwise(op)):
            return shapes.lanes * (scalar + _LANE_ACCESS)
        return vector
