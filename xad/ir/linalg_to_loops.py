"""Writes a `linalg.generic` as a nest of `scf.for` loops."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from xdsl.ir import Attribute, SSAValue

from xad.dialects.build import Builder, Values
from xad.dialects.types import is_array
from xad.ir.arrays import as_index, evaluate, load, store
from xad.ir.generics import Generic, Operand

Hints = Mapping[int, Mapping[str, Attribute]]
"""The attributes for some of an op's loops."""
_State = dict[int, SSAValue]
"""For the position of an output, its current element if that is carried, or else its tensor."""


class Span(NamedTuple):
    """Some consecutive iterations of one loop of a generic op."""

    loop: int
    start: SSAValue
    length: SSAValue


def write_nest(
    generic: Generic,
    b: Builder,
    order: Sequence[int],
    span: Span | None = None,
    hints: Hints | None = None,
) -> Values:
    """Builds the loops of `generic`, which `order` lists from the outside in, and its results.

    The innermost loops that stay on one element of an output carry that element as an iter arg,
    so a reduction loads and stores it only once. With a `span`, only those iterations run.
    """
    trips = [as_index(b, size) for size in generic.trips(b)]
    if span:
        trips[span.loop] = span.length
    depths = _carrying_depths(generic, order)

    def place(b: Builder, operand: Operand, indices: Values) -> Values:
        known = dict(zip(order, indices, strict=False))
        # The operand does not depend on a loop that is not open yet, so any value serves for it.
        dims = [known.get(loop, trips[loop]) for loop in range(generic.rank)]
        return [evaluate(b, expression, dims) for expression in operand.map.results]

    def fetch(b: Builder, operand: Operand, indices: Values) -> SSAValue:
        if not is_array(operand.value.type):
            return operand.value
        return load(b, operand.value, place(b, operand, indices))

    def compute(b: Builder, indices: Values, state: _State) -> _State:
        given: dict[SSAValue, SSAValue] = {generic.olds[n]: old for n, old in state.items()}
        given |= {x: fetch(b, operand, indices) for x, operand in generic.read() if x not in given}
        return dict(enumerate(generic.inline(b, given, lambda loop: indices[order.index(loop)])))

    def open_loop(b: Builder, indices: Values, state: _State) -> _State:
        loop = order[len(indices)]
        inner = b.nested(x.type for x in (trips[loop], *state.values()))
        index, *carried = inner.block.args
        if span and span.loop == loop:
            index = inner.exact("addi", index, span.start)
        nexts = nest(inner, [*indices, index], dict(zip(state, carried, strict=True)))
        made = b.repeat(trips[loop], [*state.values()], inner.finish([nexts[n] for n in state]))
        made.attributes |= (hints or {}).get(loop, {})
        return dict(zip(state, made.results, strict=True))

    def nest(b: Builder, indices: Values, state: _State) -> _State:
        """Loads and stores the elements that are carried from here in, around the other loops."""
        starting = (n for n, depth in enumerate(depths) if depth == len(indices))
        outs = {n: generic.outs[n].at(state.pop(n, generic.outs[n].value)) for n in starting}
        state |= {n: fetch(b, out, indices) for n, out in outs.items() if generic.olds[n].first_use}
        state = (compute if len(indices) == len(order) else open_loop)(b, indices, state)
        for n, out in outs.items():
            for tensor in store(b, state.pop(n), out.value, place(b, out, indices)):
                state[n] = tensor
        return state

    tensors = {n: out.value for n, out in enumerate(generic.outs) if generic.op.results}
    return [tensor for _, tensor in sorted(nest(b, [], tensors).items())]


def _carrying_depths(generic: Generic, order: Sequence[int]) -> list[int]:
    """Returns, for each output, how many loops lie outside those that carry its element."""
    can_carry = generic.is_pure and not generic.has_recurrence
    depths = list[int]()
    for out, old in zip(generic.outs, generic.olds, strict=True):
        depth = len(order)
        while can_carry and old.first_use and depth and order[depth - 1] not in out.map.used_dims():
            depth -= 1
        depths.append(depth)
    return depths
