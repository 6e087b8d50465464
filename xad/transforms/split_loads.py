"""Turns a load from a chosen address into a choice between two loads.

    donor = flux[i] < 0 ? i + 1 : i;        // if (flux[i] < 0) x = u[i + 1];
    x = u[donor];                           // else             x = u[i];

Upwind schemes and limiters are written the first way. Each of the two loads steps through memory in
order, so it is a masked vector load and not a gather, and the reverse sweep needs no saved index.

LLVM makes `c ? mesh->zones : first[i]` into one load through a chosen pointer. That is split too,
since the analyses would otherwise take the struct and the array for one piece of memory.
"""

from xdsl.dialects.builtin import i1
from xdsl.ir import Operation, OpResult, SSAValue

from xad.analysis.effects import Effect, has_only
from xad.analysis.program_view import ProgramView
from xad.analysis.scalar_evolution import ScalarEvolution
from xad.dialects.build import Builder, Values, replace
from xad.dialects.functions import entry
from xad.dialects.ops import CmpFOp, ForOp, IfOp, LLVMLoadOp, SelectOp, defining_op
from xad.dialects.types import is_float, is_integer
from xad.ir import loops
from xad.ir.accesses import access_size
from xad.ir.slices import SliceCloner, Slicer, is_speculatable
from xad.ir.walk import operations


def split_loads(function: Operation) -> None:
    for load in [op for op in operations(entry(function)) if isinstance(op, LLVMLoadOp)]:
        choice = defining_op(load.ptr, SelectOp)
        if choice and load.is_plain and is_integer(load.result.type):
            _split_choice(load, choice)
    for loop in [op for op in operations(entry(function)) if isinstance(op, ForOp)]:
        ops = list(operations(loops.body(loop)))
        is_simple = has_only(ops, Effect.ACCESS | Effect.BRANCH | Effect.TERMINATOR)
        if is_simple and loops.may_be_long(loop) and any(isinstance(op, CmpFOp) for op in ops):
            for load in (op for op in ops if isinstance(op, LLVMLoadOp)):
                if is_float(load.result.type) and (condition := _deciding_test(load, loop)):
                    _split(load, condition, loop)


def _split_choice(load: LLVMLoadOp, choice: SelectOp) -> None:
    results = Builder.at(load).branch(
        choice.condition,
        lambda b: b.like(load, [choice.true_value]).results,
        lambda b: b.like(load, [choice.false_value]).results,
    )
    replace(load, results)


def _deciding_test(load: LLVMLoadOp, loop: ForOp) -> SSAValue | None:
    """Returns the one comparison of floats on which, besides the iteration, an address depends."""
    index = loops.induction_variable(loop)

    def is_given(value: SSAValue) -> bool:
        is_test = defining_op(value, CmpFOp) is not None
        return is_test or value is index or not loops.is_inside(value, loop)

    slicer = Slicer(is_given, lambda op: isinstance(op, IfOp) or is_speculatable(op))
    inside = (x for x in slicer.slice([load.ptr]) if loops.is_inside(x, loop))
    tests = [value for value in inside if defining_op(value, CmpFOp)]
    if len(tests) != 1 or not slicer.can_compute(load.ptr):
        return None
    # A test in the arm of a branch is not there afterwards.
    return tests[0] if loops.block_of(tests[0]).is_ancestor(load) else None


def _split(load: LLVMLoadOp, condition: SSAValue, loop: ForOp) -> None:
    views = {outcome: ProgramView().assuming({condition: outcome}) for outcome in (True, False)}
    for view in views.values():
        place = ScalarEvolution(view).affine(load.ptr, loop)
        if place is None or abs(place.stride) not in (0, access_size(load)):
            return

    def arm(b: Builder, outcome: bool) -> Values:
        def provide(b: Builder, value: SSAValue) -> SSAValue | None:
            if value is condition:
                return b.constant(int(outcome), i1)
            if (chosen := views[outcome].chosen_value(value)) is not value:
                return clone(chosen)
            if (bit := _widened_test(value, views[outcome])) is not None:
                return b.constant(bit, value.type)
            return None if isinstance(value, OpResult) and loops.is_inside(value, loop) else value

        clone = SliceCloner(b, provide, speculates=False)
        return b.like(load, [clone(load.ptr)]).results

    results = Builder.at(load).branch(condition, lambda b: arm(b, True), lambda b: arm(b, False))
    replace(load, results)


def _widened_test(value: SSAValue, view: ProgramView) -> int | None:
    """Returns the number that `(int)condition` is, which later analyses must see as a constant."""
    inputs = value.op.operands if isinstance(value, OpResult) else ()
    if len(inputs) != 1 or view.outcome(inputs[0]) is None or value.type == i1:
        return None
    return ScalarEvolution(view)[value].constant
