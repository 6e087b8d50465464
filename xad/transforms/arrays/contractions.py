"""Lowers a contraction to calls of a matrix product, which runs three of its loops."""

from collections.abc import Sequence
from functools import partial, reduce
from math import prod
from typing import Any, NamedTuple, cast

from xdsl.dialects.builtin import f32, f64, i64
from xdsl.ir import SSAValue

from xad.dialects.affine_maps import is_linear, plain_axes
from xad.dialects.build import Builder, Values
from xad.dialects.types import INDEX
from xad.ir.arrays import Size, as_index, evaluate, for_each_index, multiply
from xad.ir.descriptors import data_of, position_in
from xad.ir.generics import Generic, Operand
from xad.ir.linalg_to_loops import Span
from xad.ir.runtime_calls import call_runtime
from xad.ir.symbols import Symbols

LARGE = 4096
"""The fewest multiplications that repay a call."""
_THIN = 4
"""A product with a dimension shorter than this is left to the vectoriser."""
_GUESS = 64
"""The length that a dynamic dimension is taken to have."""


class Product(NamedTuple):
    """A contraction seen as C[m, n] += A[m, k] B[k, n], for each index of its other loops.

    Each of m, n and k is one loop, or several that step through memory as one does, inner first.
    """

    generic: Generic
    m: list[int]
    n: list[int]
    k: list[int]

    def _sizes(self, b: Builder, trips: Sequence[Size]) -> list[Size]:
        groups = self.m, self.n, self.k
        return [reduce(partial(multiply, b), (trips[loop] for loop in each)) for each in groups]

    def is_large(self, b: Builder, trips: Sequence[Size]) -> SSAValue | None:
        """Builds a test that the product repays a call. Returns None if that is known."""
        volume = reduce(partial(multiply, b), self._sizes(b, trips))
        return None if isinstance(volume, int) else b.compare("sge", volume, LARGE)

    @property
    def others(self) -> list[int]:
        """The loops around the calls."""
        inside = *self.m, *self.n, *self.k
        return [loop for loop in range(self.generic.rank) if loop not in inside]

    @property
    def writes_once(self) -> bool:
        """Whether each element of the output is in exactly one call."""
        axes = plain_axes(self.generic.outs[0].map)
        return len(set(axes)) == len(axes) and set(axes) == {*self.m, *self.n, *self.others}

    def write(
        self, b: Builder, symbols: Symbols, is_wide: bool, adds: bool, span: Span | None = None
    ) -> None:
        """Builds the calls, which overwrite the output unless they `add` to it.

        Each matrix is passed as a pointer and two strides. A `span` picks some of the calls.
        """
        generic, others = self.generic, self.others
        trips = generic.trips(b)
        if span:
            trips[span.loop] = span.length
        m, n, k = self.m[0], self.n[0], self.k[0]
        (_, left), (_, right) = generic.factors

        def position(b: Builder, operand: Operand, at: dict[int, SSAValue]) -> SSAValue:
            dims = [at.get(loop) or b.constant(0, INDEX) for loop in range(generic.rank)]
            return position_in(
                b, operand.value, [evaluate(b, x, dims) for x in operand.map.results]
            )

        def call(b: Builder, indices: Values) -> None:
            at = dict(zip(others, indices, strict=True))
            if span:
                at[span.loop] = b.exact("addi", at[span.loop], span.start)
            arguments = [b.resize(as_index(b, size), i64) for size in self._sizes(b, trips)]
            for operand, loops in ((left, (m, k)), (right, (k, n)), (generic.outs[0], (m, n))):
                start = position(b, operand, at)
                arguments.append(b.offset(data_of(b, operand.value), start, operand.scalar))
                steps = (position(b, operand, {loop: b.constant(1, INDEX)}) for loop in loops)
                arguments += (b.arith("subi", step, position(b, operand, {})) for step in steps)
            arguments.append(b.constant(1 if adds else 0))
            suffix = "_wide" if is_wide else ""
            call_runtime(b, symbols, f"xad_product_{left.scalar}{suffix}", arguments)

        for_each_index(b, [trips[loop] for loop in others], call)


def _stride(operand: Operand, loop: int) -> int | None:
    """Returns the elements by which a loop's step moves through an operand, if that is fixed."""
    origin = [0] * operand.map.num_dims
    unit = [int(n == loop) for n in range(len(origin))]
    total = 0
    for index, stride in zip(
        operand.map.results, cast(Any, operand.value.type).get_strides(), strict=True
    ):
        if step := index.eval(unit, ()) - index.eval(origin, ()):
            if stride is None:
                return None
            total += step * stride
    return total


def _run_from(
    inner: int, candidates: set[int], operands: Sequence[Operand], trips: Sequence[Size]
) -> list[int]:
    """Returns `inner`, and then each further loop that goes on in memory where the last ends."""
    length = trips[inner]
    strides = [_stride(operand, inner) for operand in operands]
    if isinstance(length, int) and None not in strides:
        onward = [cast(int, stride) * length for stride in strides]
        for outer in sorted(candidates - {inner}):
            if [_stride(operand, outer) for operand in operands] == onward:
                return [inner, *_run_from(outer, candidates - {inner}, operands, trips)]
    return [inner]


def product_in(generic: Generic, trips: Sequence[Size]) -> Product | None:
    """Returns the matrix product in a contraction, if it has one that may repay a call.

    A convolution has one too, with its window among the other loops.
    """
    if not generic.factors or generic.outs[0].scalar not in (f32, f64) or generic.has_recurrence:
        return None
    operands = [*(operand for _, operand in generic.factors), *generic.outs]
    if not all(is_linear(x) for operand in operands for x in operand.map.results):
        return None
    left, right, out = (operand.map.used_dims() for operand in operands)
    sizes = [size if isinstance(size, int) else _GUESS for size in trips]
    # The candidates for m, n and k: each indexes two of the operands, and not the third.
    roles = (left & out) - right, (right & out) - left, (left & right) - out
    if not all(roles):
        return None
    last_indices = [operand.map.results[-1] for operand in operands]
    contiguous = {loop for index in last_indices for loop in index.used_dims()}

    def length(run: list[int]) -> int:
        return prod(sizes[loop] for loop in run)

    def merit(run: list[int]) -> tuple[int, int, int]:
        """Prefers long loops, and those that step along the last axis of some operand."""
        return min(length(run), _GUESS) * (2 if run[0] in contiguous else 1), len(run), run[0]

    m, n, k = (
        max((_run_from(loop, candidates, operands, trips) for loop in candidates), key=merit)
        for candidates in roles
    )
    is_known = all(isinstance(trips[loop], int) for loop in (*m, *n, *k))
    is_small = is_known and length([*m, *n, *k]) < LARGE
    return None if is_small or min(map(length, (m, n, k))) < _THIN else Product(generic, m, n, k)
