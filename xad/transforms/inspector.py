"""Writes the inspectors that `analysis/inspector` plans."""

from collections.abc import Sequence
from typing import cast

from xdsl.dialects.builtin import i64
from xdsl.ir import Operation, SSAValue

from xad.analysis.inspector import Route
from xad.dialects.build import Builder, Values
from xad.dialects.ops import IfOp
from xad.ir import loops
from xad.ir.slices import SliceCloner
from xad.transforms.strip_mining import Strip


def write_inspector(
    b: Builder, loop: Operation, strip: Strip, route: Route, groups: Sequence[Values]
) -> tuple[SSAValue, list[Values]]:
    """Writes code that follows a route through one strip of a loop.

    Returns how often the route's end is reached, and each group's least and greatest address.
    """

    # The state is the number of visits, and then the low and the high address of each group.
    def record(clone: SliceCloner, state: Values) -> Values:
        b = clone.b
        found = [b.arith("addi", state[0], 1)]
        for pointers, low, high in zip(groups, state[1::2], state[2::2], strict=True):
            for pointer in pointers:
                address = b.resize(clone(pointer), i64)
                low = b.arith("minui", low, address)
                high = b.arith("maxui", high, address)
            found += low, high
        return found

    def visit(route: Route, clone: SliceCloner, state: Values) -> Values:
        if not route:
            return record(clone, state)
        b = clone.b
        block, ends_suffice = route[0]
        op = cast(Operation, block.parent_op())
        if isinstance(op, IfOp):
            arms = [lambda b: visit(route[1:], clone.nested(b), state), lambda _: state]
            if block.parent is op.false_region:
                arms.reverse()
            return b.branch(clone(op.condition), *arms)
        trips = strip.length if op is loop else clone(loops.trip_count(op))

        def iterate(b: Builder, index: SSAValue, *state: SSAValue) -> Values:
            if op is loop:
                index = b.arith("addi", index, strip.start)
            return visit(route[1:], clone.nested(b, {loops.induction_variable(op): index}), state)

        def visit_ends(b: Builder) -> Values:
            visits_each, *ends = iterate(b, b.zero(trips.type), b.constant(0), *state[1:])
            _, *ends = iterate(b, b.arith("subi", trips, 1), visits_each, *ends)
            visits = b.arith("muli", visits_each, b.resize(trips, i64))
            return b.arith("addi", state[0], visits), *ends

        if ends_suffice:
            return b.branch(b.compare("sgt", trips, 0), visit_ends, lambda _: state)
        return b.loop(trips, iterate, state)

    no_visits = b.constant(0)
    empty_range = [b.constant(-1), b.constant(0)]
    state = [no_visits, *empty_range * len(groups)]
    visits, *ends = visit(route, SliceCloner.out_of(loop, b), state)
    return visits, list(zip(ends[::2], ends[1::2], strict=True))
