"""Writes a `linalg.generic` as a nest of `scf.for` loops."""

from collections.abc import Sequence

from xdsl.ir import SSAValue

from xad.dialects.build import Builder, Values
from xad.dialects.types import is_array
from xad.ir.arrays import as_index, evaluate, load, store
from xad.ir.generics import Generic, Operand


def write_nest(generic: Generic, b: Builder, order: Sequence[int]) -> Values:
    """Builds the loops of `generic`, which `order` lists from the outside in, and its results.

    The innermost loops that stay on one element of each output carry that element as an iter arg,
    so a reduction loads and stores it only once.
    """
    trips = [as_index(b, size) for size in generic.trips(b)]
    moving = {loop for out in generic.outs for loop in out.map.used_dims()}
    can_carry = (
        generic.is_pure
        and not generic.has_recurrence
        and all(old.first_use for old in generic.olds)
    )
    depth = len(order)  # The loops from this depth inwards carry the outputs' elements.
    while can_carry and depth and order[depth - 1] not in moving:
        depth -= 1

    def place(b: Builder, operand: Operand, indices: Values) -> Values:
        known = dict(zip(order, indices, strict=False))
        # The operand does not depend on a loop that is not open yet, so any value serves for it.
        dims = [known.get(loop, trips[loop]) for loop in range(generic.rank)]
        return [evaluate(b, expression, dims) for expression in operand.map.results]

    def fetch(b: Builder, operand: Operand, indices: Values) -> SSAValue:
        if not is_array(operand.value.type):
            return operand.value
        return load(b, operand.value, place(b, operand, indices))

    def carrying_nest(b: Builder, indices: Values, olds: dict[SSAValue, SSAValue]) -> Values:
        if len(indices) == len(order):
            given = {x: olds.get(x) or fetch(b, operand, indices) for x, operand in generic.read()}
            return generic.inline(b, dict(given.items()), lambda loop: indices[order.index(loop)])

        def step(b: Builder, index: SSAValue, *carried: SSAValue) -> Values:
            return carrying_nest(b, [*indices, index], dict(zip(olds, carried, strict=True)))

        return b.loop(trips[order[len(indices)]], step, list(olds.values()))

    def nest(b: Builder, indices: Values, tensors: Values) -> Values:
        """Builds the loops that move along an output. They carry the outputs, if `tensors`."""
        if len(indices) < depth:
            count = trips[order[len(indices)]]
            return b.loop(count, lambda b, index, *rest: nest(b, [*indices, index], rest), tensors)
        outs = list(map(Operand.at, generic.outs, tensors)) or generic.outs
        pairs = zip(generic.olds, outs, strict=True) if tensors or depth < len(order) else ()
        olds: dict[SSAValue, SSAValue] = {
            old: fetch(b, out, indices) for old, out in pairs if old.first_use
        }
        results: list[SSAValue] = []
        for value, out in zip(carrying_nest(b, indices, olds), outs, strict=True):
            results += store(b, value, out.value, place(b, out, indices))
        return results

    return nest(b, [], [out.value for out in generic.outs if generic.op.results])
