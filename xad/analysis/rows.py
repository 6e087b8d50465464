"""Whether a loop around another can take its rows in any order."""

from xdsl.dialects.builtin import i1, i64
from xdsl.ir import Operation, SSAValue

from xad.analysis.iterations import written_classes
from xad.analysis.reductions import is_reorderable
from xad.analysis.scalar_evolution import ScalarEvolution
from xad.dialects.build import Builder
from xad.dialects.types import POINTER
from xad.ir import loops
from xad.ir.accesses import access_size, address
from xad.ir.slices import SliceCloner, is_speculatable_in
from xad.ir.walk import operations


def _sweeps_a_row(access: Operation, outer: Operation, inner: Operation) -> bool:
    """Whether it takes one element after another, from a start that moves evenly."""
    of, pointer = ScalarEvolution(), access.operands[-1]
    if pointer.type != POINTER or access.parent_op() is not inner:
        return False
    guard = inner.parent_op()
    while guard is not outer:
        if not (guard and is_speculatable_in(outer, guard.operands[0])):
            return False
        guard = guard.parent_op()
    if not is_speculatable_in(
        outer, pointer, {loops.induction_variable(outer), loops.induction_variable(inner)}
    ):
        return False
    row, column = of.induction_atom(outer), of.induction_atom(inner)
    down, along = of[pointer].slope(row), of[pointer].slope(column)
    fixed = (down, of[pointer].at(row, 0).at(column, 0))
    return (
        along is not None
        and along.constant in (access_size(access), -access_size(access))
        and not any(
            x is None or any(loops.is_inside(y, outer) for y in of.sources(x)) for x in fixed
        )
    )


def rows_are_apart(outer: Operation) -> SSAValue | None:
    """A test, written ahead of the loop, that its iterations commute. None if they may never."""
    inners = [op for op in operations(loops.body(outer)) if op.name == "scf.for"]
    classes = written_classes(outer, may_nest=True) if len(inners) == 1 else None
    if not classes or not all(map(is_reorderable, loops.iter_args(outer))):
        return None
    (inner,), ordered = inners, [each.accesses for each in classes if each.others]
    if not is_speculatable_in(outer, loops.trip_count(inner)) or not all(
        len(set(map(address, accesses))) == 1
        and all(_sweeps_a_row(access, outer, inner) for access in accesses)
        for accesses in ordered
    ):
        return None
    b = Builder.at(outer)

    def start(pointer: SSAValue, row: int) -> SSAValue:
        indices = {loops.induction_variable(outer): row, loops.induction_variable(inner): 0}
        counters = {counter: b.constant(n, counter.type) for counter, n in indices.items()}
        return b.resize(SliceCloner.out_of(outer, b, counters)(pointer), i64)

    test = b.constant(1, i1)
    for access, *_ in ordered:
        gap = b.arith("subi", *(start(access.operands[-1], row) for row in (0, 1)))
        length = b.resize(SliceCloner.out_of(outer, b)(loops.trip_count(inner)), i64)
        reach = b.arith("muli", length, access_size(access))
        test = b.arith("andi", test, b.compare("sge", b.value("math.absi", (gap,)), reach))
    # It is poison only if there are no two rows to touch, and then the order is of no account.
    return b.value("llvm.freeze", (test,))
