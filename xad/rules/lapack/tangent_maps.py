"""Linear maps on shadows that are written once, for forward mode, and transposed for reverse mode.

A rule states its tangent as a sequence of steps, each linear in the shadows. In reverse mode the
same Python writes the transpose of each step, and puts it before the steps so far:

    t.add_product(db, -1, da, x)     # db -= da x       In reverse, second:  da -= db x'
    t.solve(db, lower)               # db = L^-1 db     In reverse, first:   db = L'^-1 db

Code that is no step, such as arithmetic on indices or a copy of a factor, comes before all the
steps of its scope in reverse mode. So it must not change what an earlier step reads.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from math import nan

from xdsl.dialects.builtin import f64, i32
from xdsl.ir import SSAValue

from xad.dialects.build import Builder, Values
from xad.ir.runtime_calls import call_runtime
from xad.rules.add_adjoints import add
from xad.rules.blas import matrices
from xad.rules.blas.code import Code, Number, Scalar
from xad.rules.blas.matrices import Matrix

Weight = float | Callable[[Scalar, Scalar], Scalar]
"""A factor for each entry. If it is a function of the position, a zero wins over its NaN."""


@dataclass
class TangentMap:
    """Writes the steps of a linear map, or those of its transpose."""

    code: Code
    is_transposed: bool

    @contextmanager
    def _step(self) -> Iterator[None]:
        b = self.code.b
        previous = b.before.prev_op if b.before else b.block.last_op
        yield
        if self.is_transposed:
            first = previous.next_op if previous else b.block.first_op
            self.code.b = Builder(b.block, first, b.location)

    # Control flow

    @contextmanager
    def when(self, condition: Scalar) -> Iterator[None]:
        with self._step(), self.code.when(condition):
            yield

    @contextmanager
    def unless_zero(self, x: Matrix) -> Iterator[None]:
        """Skips steps that touch no shadow but `x`, if that is all zeros."""
        with self._step(), self.code.when(self._may_be_nonzero(x)):
            yield

    def _may_be_nonzero(self, x: Matrix) -> Scalar:
        c = self.code

        def add_column(b: Builder, j: SSAValue, total: SSAValue) -> Values:
            with c.scope(b):
                start, end = x.span(Number(c, j))
                count = c.value(end - start)

            def add_entry(b: Builder, i: SSAValue, total: SSAValue) -> Values:
                with c.scope(b):
                    return [add(b, total, abs(x[Number(c, i) + start, Number(c, j)]).value)]

            return b.loop(count, add_entry, [total])

        (total,) = c.b.loop(c.value(x.columns), add_column, [c.value(0, x.type)])
        total = total if x.type == f64 else c.b.value("arith.extf", [total], f64)
        # Zeros may have a derivative that is not zero, if another request is around this one.
        (is_active,) = call_runtime(c.b, c.library.symbols, "xad_is_active", [total], i32)
        return Number(c, c.b.compare("ugt", total, 0.0)) | (c.scalar(is_active) > 0)

    def blocks(self, length: Scalar, size: int) -> Iterator[tuple[Scalar, Scalar]]:
        """Writes a loop over the blocks of a range, and yields the start and the end of each."""
        c = self.code
        with self._step():
            for index in c.range(0, (length + (size - 1)) // size, self.is_transposed):
                yield index * size, c.min(index * size + size, length)

    # Steps

    def zeros(self, rows: Scalar, columns: Scalar) -> Matrix:
        return replace(matrices.zeros(self.code, rows, columns), is_shadow=True)

    def clear(self, x: Matrix) -> None:
        with self._step():
            matrices.fill(x, 0)

    def add(self, out: Matrix, x: Matrix, weight: Weight = 1) -> None:
        """Adds a multiple of each entry of `x` to those of `out` that count."""
        c = self.code
        target, source = (x, out) if self.is_transposed else (out, x)
        with self._step():
            for i, j in out.entries():
                if callable(weight):
                    term = c.apply("ad.strong_zero_mul", weight(i, j), source[i, j])
                else:
                    term = source[i, j] * weight
                target[i, j] = Number(c, add(c.b, target[i, j].value, term.value))

    def assign(self, out: Matrix, x: Matrix, weight: Weight = 1) -> None:
        self.clear(out)
        self.add(out, x, weight)

    def copy_of(self, x: Matrix, weight: Weight = 1) -> Matrix:
        """Returns a copy of the entries of `x` that count, with zeros for the rest."""
        result = self.zeros(x.rows, x.columns)
        self.add(result.band(x.below, x.above), x, weight)
        return result

    def symmetric(self, x: Matrix) -> Matrix:
        """Returns the symmetric matrix that has the triangle `x`."""
        result = self.copy_of(x)
        self.add(result.triangle(x.is_upper ^ True, is_strict=True), x.T)
        return result

    def add_product(self, out: Matrix, alpha: float, left: Matrix, right: Matrix) -> None:
        """Adds a product to `out`. Exactly one of the factors is a shadow."""
        with self._step():
            if not self.is_transposed:
                matrices.add_product(out, alpha, left, right)
            elif left.is_shadow:
                matrices.add_product(left, alpha, out, right.T)
            else:
                matrices.add_product(right, alpha, left.T, out)

    def product(self, left: Matrix, right: Matrix) -> Matrix:
        result = self.zeros(left.rows, right.columns)
        self.add_product(result, 1, left, right)
        return result

    def solve(self, x: Matrix, triangle: Matrix) -> None:
        with self._step():
            matrices.apply_triangle("trsm", x, triangle.transposed(self.is_transposed))

    def multiply(self, x: Matrix, triangle: Matrix) -> None:
        with self._step():
            matrices.apply_triangle("trmm", x, triangle.transposed(self.is_transposed))

    def swap_rows(self, x: Matrix, pivots: Matrix) -> None:
        with self._step():
            matrices.swap_rows(x, pivots, backwards=self.is_transposed)

    def spoil(self, x: Matrix) -> None:
        """Says that `x` has no derivative: it becomes NaN, unless it is all zeros."""
        total = replace(self.zeros(1, 1), rows=x.rows, columns=x.columns, down=0, across=0)
        self.add(total.band(x.below, x.above), x, lambda i, j: nan)
        self.add(x, total)
