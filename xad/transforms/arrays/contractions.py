"""Contractions, as calls to a matrix product that runs three of their loops."""

from collections.abc import Sequence
from functools import partial, reduce
from math import prod
from typing import NamedTuple

from xdsl.dialects.builtin import f32, f64, i64
from xdsl.ir import SSAValue

from xad.dialects.affine_maps import is_linear
from xad.dialects.build import Builder, Values
from xad.dialects.types import INDEX
from xad.ir.arrays import Size, as_index, evaluate, for_each_index
from xad.ir.descriptors import data_of, position_in
from xad.ir.generics import Generic, Operand
from xad.ir.runtime_calls import call_runtime
from xad.ir.symbols import Symbols

LARGE = 4096
"""The fewest multiplications that repay a call."""
_THIN, _GUESS = 4, 64


class Product(NamedTuple):
    """C[m, n] += A[m, k] B[k, n], for each index of the other loops."""

    g: Generic
    m: int
    n: int
    k: int

    def is_large(self, b: Builder, trips: Sequence[Size]) -> SSAValue | None:
        """A test at run time, unless it is known to be."""
        sizes = [trips[loop] for loop in self[1:]]
        if all(isinstance(size, int) for size in sizes):
            return None
        volume = reduce(partial(b.arith, "muli"), (as_index(b, size) for size in sizes))
        return b.compare("sge", volume, LARGE)

    def write(self, b: Builder, symbols: Symbols, trips: Sequence[Size], is_wide: bool) -> None:
        g, m, n, k = self
        others = [loop for loop in range(g.rank) if loop not in (m, n, k)]
        (_, left), (_, right) = g.factors

        def position(b: Builder, operand: Operand, at: dict[int, SSAValue]) -> SSAValue:
            dims = [at.get(loop) or b.constant(0, INDEX) for loop in range(g.rank)]
            return position_in(
                b, operand.value, [evaluate(b, x, dims) for x in operand.map.results]
            )

        def call(b: Builder, counters: Values) -> None:
            arguments = [b.resize(as_index(b, trips[loop]), i64) for loop in (m, n, k)]
            for operand, loops in ((left, (m, k)), (right, (k, n)), (g.outs[0], (m, n))):
                start = position(b, operand, dict(zip(others, counters, strict=True)))
                arguments.append(b.offset(data_of(b, operand.value), start, operand.scalar))
                steps = (position(b, operand, {loop: b.constant(1, INDEX)}) for loop in loops)
                arguments += (b.arith("subi", step, position(b, operand, {})) for step in steps)
            call_runtime(b, symbols, f"xad_product_{left.scalar}" + "_wide" * is_wide, arguments)

        for_each_index(b, [trips[loop] for loop in others], call)


def product_in(g: Generic, trips: Sequence[Size]) -> Product | None:
    """A convolution has one too: its window is among the other loops."""
    if not g.factors or g.outs[0].scalar not in (f32, f64) or g.has_recurrence:
        return None
    operands = [*(operand for _, operand in g.factors), *g.outs]
    if not all(is_linear(x) for operand in operands for x in operand.map.results):
        return None
    left, right, out = (operand.map.used_dims() for operand in operands)
    sizes = [size if isinstance(size, int) else _GUESS for size in trips]
    roles = (left & out) - right, (right & out) - left, (left & right) - out
    if not all(roles):
        return None
    plain = {
        loop for operand in operands for x in operand.map.results[-1:] for loop in x.used_dims()
    }
    m, n, k = (
        max(each, key=lambda x: (min(sizes[x], _GUESS) * (1 + (x in plain)), x)) for each in roles
    )
    is_known = all(isinstance(trips[loop], int) for loop in (m, n, k))
    is_small = is_known and prod(sizes[loop] for loop in (m, n, k)) < LARGE
    return None if is_small or min(sizes[m], sizes[n], sizes[k]) < _THIN else Product(g, m, n, k)
