"""Writes a sum of vectors with several elements of its output in each iteration (unroll and jam).

At a width, a product with a vector is such a sum. Alone, each addition waits for the one before,
and LLVM does not reorder code that already has vectors:

    for i: for k: y[i] += a[i, k] * x[k]                                  // x and y hold vectors.
    for i by 2: for k: y[i] += a[i, k] * x[k]; y[i + 1] += a[i + 1, k] * x[k]

Each element still meets its terms in the same order. If x is a derivative, k runs only from its
first to its last element that is not zero. For the unit vectors of a Jacobian that is a short
range.
"""

from collections.abc import Sequence
from typing import NamedTuple

from xdsl.ir import SSAValue

from xad.analysis.reductions import additions
from xad.dialects.affine_maps import plain_axes
from xad.dialects.build import Builder, Values
from xad.dialects.layout import size_of
from xad.dialects.names import DERIVATIVE_TERM
from xad.dialects.types import INDEX, is_array, is_vector
from xad.ir.arrays import Size, as_index, evaluate, load, store
from xad.ir.generics import Generic, Operand
from xad.ir.linalg_to_loops import Span, write_nest
from xad.rules.add_adjoints import any_lane

_MOST_COPIES = 8
"""So many independent sums keep two units busy, if an addition takes four cycles."""
_LONGEST_BODY = 6
_FEWEST_TRIPS = 32
"""In a longer body or a shorter sum, the processor finds other work by itself."""

_Indices = dict[int, SSAValue]
"""The counter of each loop that is open."""


class Jam(NamedTuple):
    """The unrolling of one `loop` of a generic op, by so many `copies`."""

    loop: int
    copies: int

    def write(self, b: Builder, generic: Generic, span: Span | None) -> None:
        """Builds the op's loops. A `span` picks some iterations of the loop that is unrolled."""
        (out,) = generic.outs
        trips = [as_index(b, size) for size in generic.trips(b)]
        zero = b.constant(0, INDEX)
        _, start, length = span or Span(self.loop, zero, trips[self.loop])
        blocks = b.arith("divui", length, self.copies)
        kept = [loop for loop in range(generic.rank) if loop not in generic.reduced]
        order = [*kept, *generic.reduced]
        starts: dict[int, SSAValue] = {}
        if nonzero := _nonzero_span(b, generic, trips):
            starts[nonzero.loop], trips[nonzero.loop] = nonzero.start, nonzero.length

        def place(b: Builder, operand: Operand, at: _Indices, copy: int) -> Values:
            dims = [at.get(loop, zero) for loop in range(generic.rank)]
            dims[self.loop] = b.exact("addi", dims[self.loop], copy)
            return [evaluate(b, expression, dims) for expression in operand.map.results]

        def add_term(b: Builder, at: _Indices, copy: int, total: SSAValue) -> SSAValue:
            given: dict[SSAValue, SSAValue] = {generic.olds[0]: total}
            for argument, operand in generic.read():
                if not is_array(operand.value.type):
                    given[argument] = operand.value
                elif argument not in given:
                    given[argument] = load(b, operand.value, place(b, operand, at, copy))
            return generic.inline(b, given, at.__getitem__)[0]

        def open_loop(b: Builder, at: _Indices, totals: Values) -> Values:
            if len(at) == generic.rank:
                return [add_term(b, at, copy, total) for copy, total in enumerate(totals)]
            loop = order[len(at)]

            def visit(b: Builder, index: SSAValue, *totals: SSAValue) -> Values:
                if loop == self.loop:
                    index = b.exact("addi", start, b.exact("muli", index, self.copies))
                elif loop in starts:
                    index = b.exact("addi", starts[loop], index)
                return nest(b, at | {loop: index}, totals)

            return b.loop(blocks if loop == self.loop else trips[loop], visit, totals)

        def nest(b: Builder, at: _Indices, totals: Values) -> Values:
            if len(at) != len(kept):
                return open_loop(b, at, totals)
            places = [place(b, out, at, copy) for copy in range(self.copies)]
            totals = open_loop(b, at, [load(b, out.value, each) for each in places])
            for total, each in zip(totals, places, strict=True):
                store(b, total, out.value, each)
            return []

        nest(b, {}, [])
        done = b.exact("muli", blocks, self.copies)
        rest = Span(self.loop, b.exact("addi", start, done), b.exact("subi", length, done))
        write_nest(generic, b, order, rest)


def _derivative_factor(generic: Generic) -> Operand | None:
    """Returns the array of vectors that is a factor of every term, if it is a derivative."""
    added = {x for op in additions(generic) for x in op.operands}
    products = [op for op in generic.inner if DERIVATIVE_TERM in op.attributes]
    # Fusion may have brought other terms into the body, or the arithmetic that makes the factor.
    if len(products) != 1 or added != {generic.olds[0], *products[0].results}:
        return None
    factors = (y for x, y in generic.read() if x in products[0].operands and is_vector(x.type))
    return next((y for y in factors if is_array(y.value.type)), None)


def _nonzero_span(b: Builder, generic: Generic, trips: Values) -> Span | None:
    """Builds a search for the iterations of a sum outside which its derivative factor is zero."""
    factor, loop = _derivative_factor(generic), generic.reduced[-1]
    if factor is None or None in (axes := plain_axes(factor.map)) or loop not in axes:
        return None
    used = list(dict.fromkeys(axis for axis in axes if axis is not None))

    def widen(b: Builder, at: _Indices, first: SSAValue, end: SSAValue) -> Values:
        if len(at) < len(used):
            inner = used[len(at)]
            return b.loop(
                trips[inner], lambda b, i, *ends: widen(b, at | {inner: i}, *ends), [first, end]
            )
        vector = load(b, factor.value, [at[axis] for axis in axes if axis is not None])
        counts = any_lane(b, b.compare("une", vector, 0.0))
        earlier = b.arith("minsi", first, at[loop])
        later = b.arith("maxsi", end, b.exact("addi", at[loop], 1))
        return b.select(counts, earlier, first), b.select(counts, later, end)

    first, end = widen(b, {}, trips[loop], b.constant(0, INDEX))
    return Span(loop, first, b.exact("subi", b.arith("maxsi", first, end), first))


def jam_for(generic: Generic, trips: Sequence[Size], is_wide: bool) -> Jam | None:
    """Returns how to unroll an op that is a long sum of vectors, or None for any other op."""
    is_plain = generic.is_pure and not generic.has_recurrence
    if not (generic.has_vectors and generic.reduced and is_plain and additions(generic)):
        return None
    if len(generic.inner) > _LONGEST_BODY or any(op.name == "linalg.index" for op in generic.inner):
        return None
    (out,) = generic.outs
    axes = plain_axes(out.map)
    length = trips[generic.reduced[-1]]
    if None in axes or not isinstance(length, int) or length < _FEWEST_TRIPS:
        return None
    # The sums may take half of the registers.
    copies = min((1024 if is_wide else 256) // size_of(out.scalar), _MOST_COPIES)
    # The copies should share the vectors that they load.
    vectors = [x for x in generic.ins if is_vector(x.scalar)]
    for loop in reversed(axes):
        if loop is not None and copies > 1 and not any(loop in x.map.used_dims() for x in vectors):
            return Jam(loop, copies)
    return None
