"""Spells a `linalg.generic` on memrefs as a nest of loops."""

from collections.abc import Sequence

from xdsl.ir import SSAValue

from xad.dialects.build import Builder, Values
from xad.dialects.types import is_array
from xad.ir.arrays import as_index, evaluate, load, store
from xad.ir.generics import Generic, Operand


def write_nest(g: Generic, b: Builder, order: Sequence[int]) -> None:
    """`order` lists the loops from the outside in.

    The innermost loops that stay on one element of each output carry it as a value.
    """
    trips = [as_index(b, size) for size in g.trips(b)]
    moving = {loop for out in g.outs for loop in out.map.used_dims()}
    can_carry = g.is_pure and not g.has_recurrence and all(old.first_use for old in g.olds)
    depth = len(order)
    while can_carry and depth and order[depth - 1] not in moving:
        depth -= 1

    def place(b: Builder, operand: Operand, counters: Values) -> Values:
        known = dict(zip(order, counters, strict=False))
        dims = [known.get(loop, trips[loop]) for loop in range(g.rank)]
        return [evaluate(b, expression, dims) for expression in operand.map.results]

    def fetch(b: Builder, operand: Operand, counters: Values) -> SSAValue:
        if not is_array(operand.value.type):
            return operand.value
        return load(b, operand.value, place(b, operand, counters))

    def reduce(b: Builder, counters: Values, olds: dict[SSAValue, SSAValue]) -> Values:
        if len(counters) == len(order):
            given = {x: olds.get(x) or fetch(b, operand, counters) for x, operand in g.read()}
            return g.inline(b, dict(given.items()), lambda loop: counters[order.index(loop)])

        def step(b: Builder, index: SSAValue, *carried: SSAValue) -> Values:
            return reduce(b, [*counters, index], dict(zip(olds, carried, strict=True)))

        return b.loop(trips[order[len(counters)]], step, list(olds.values()))

    def nest(b: Builder, counters: Values) -> None:
        if len(counters) < depth:
            b.loop(trips[order[len(counters)]], lambda b, index: nest(b, [*counters, index]))
            return
        pairs = zip(g.olds, g.outs, strict=True) if depth < len(order) else ()
        results = reduce(b, counters, {old: fetch(b, out, counters) for old, out in pairs})
        for value, out in zip(results, g.outs, strict=True):
            store(b, value, out.value, place(b, out, counters))

    nest(b, [])
