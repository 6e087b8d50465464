"""Vectors and matrices in memory, and algebra on them that is written as calls to BLAS.

A `View` is an operand together with its shape and its transposition. `BlasBuilder.accumulate(out,
alpha, [a, b])` then picks `gemm`, `gemv` or `ger` to suit the three, so that a rule can be written
once for all of them.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import NamedTuple

from xdsl.dialects.builtin import i32, i64
from xdsl.ir import SSAValue

from xad.dialects.build import Builder, Values
from xad.dialects.layout import size_of
from xad.dialects.op_info import constant_of
from xad.dialects.types import POINTER
from xad.rules.add_adjoints import add
from xad.rules.blas.routines import OPTIONS, Library

Flag = bool | SSAValue
"""A condition that is known now, or else at run time."""


class Triangle(NamedTuple):
    """One half of a square matrix. A strict one leaves out the diagonal."""

    is_upper: Flag
    is_strict: Flag


@dataclass(frozen=True)
class View:
    """A matrix or a column vector as it is stored, and whether it stands for its transpose."""

    data: SSAValue
    step: SSAValue
    """A vector's increment, or a matrix's leading dimension."""
    rows: SSAValue
    columns: SSAValue | None = None
    """None for a vector."""
    is_transposed: Flag = False
    triangle: Triangle | None = None
    """The part of a matrix that is used. The rest counts as zero, and is never touched."""


@dataclass(frozen=True)
class BlasBuilder:
    """Writes algebra on views. Those that are combined element by element must be stored alike."""

    b: Builder
    library: Library
    is_row_major: Flag

    def into(self, b: Builder) -> "BlasBuilder":
        return replace(self, b=b)

    # Flags and numbers

    def choose(self, flag: Flag, yes: SSAValue, no: SSAValue) -> SSAValue:
        if isinstance(flag, bool):
            return yes if flag else no
        return self.b.select(flag, yes, no)

    def differ(self, one: Flag, other: Flag) -> Flag:
        """Returns the exclusive or of two flags."""
        if not isinstance(one, bool):
            return self.b.arith("xori", one, int(other) if isinstance(other, bool) else other)
        return one != other if isinstance(other, bool) else self.differ(other, one)

    def swapped(self, flag: Flag, one: SSAValue, other: SSAValue) -> tuple[SSAValue, SSAValue]:
        """Returns the two values, in the other order if the flag is set."""
        return self.choose(flag, other, one), self.choose(flag, one, other)

    def whole(self, number: int) -> SSAValue:
        return self.b.constant(number, self.library.integer)

    def real(self, number: float) -> SSAValue:
        return self.b.constant(number, self.library.real)

    def call(self, routine: str, **arguments: Flag | View) -> Values:
        """Calls a routine. A view gives an array and its step, and a flag gives an option."""
        values: dict[str, SSAValue] = {}
        for name, given in (arguments | {"layout": self.is_row_major}).items():
            if isinstance(given, View):
                values[name] = given.data
                values[f"{'inc' if name in 'XY' else 'ld'}{name.lower()}"] = given.step
            elif name in OPTIONS:
                off, on = (self.b.constant(number, i32) for number in OPTIONS[name][:2])
                values[name] = self.choose(given, on, off)
            elif isinstance(given, SSAValue):
                values[name] = given
        return self.library.call(self.b, routine, values)

    # Shapes and storage

    def transpose(self, view: View, when: Flag = True) -> View:
        return replace(view, is_transposed=self.differ(view.is_transposed, when))

    def _lines(self, view: View) -> tuple[SSAValue, SSAValue]:
        """Returns the number and the length of the columns, or rows, that a view is stored in."""
        if view.columns is None:
            return self.whole(1), view.rows
        return self.swapped(self.is_row_major, view.columns, view.rows)

    def element(self, vector: View, index: SSAValue) -> SSAValue:
        """Returns an element's address. With a negative increment, the first has the highest."""
        b = self.b
        step, last = b.resize(vector.step, i64), b.exact("subi", b.resize(vector.rows, i64), 1)
        position = b.select(b.compare("slt", step, 0), b.exact("subi", index, last), index)
        return b.offset(vector.data, b.exact("muli", position, step), self.library.real)

    def may_overlap(self, one: View, other: View) -> SSAValue:
        """Writes a test that the ranges of memory that two vectors span have a byte in common."""
        b = self.b

        def highest(vector: View) -> SSAValue:
            last = b.arith("maxsi", b.exact("subi", b.resize(vector.rows, i64), 1), 0)
            stride = b.resize(self._stride(vector), i64)
            return b.offset(vector.data, b.exact("muli", last, stride), self.library.real)

        return b.arith(
            "andi",
            b.compare("ule", one.data, highest(other)),
            b.compare("ule", other.data, highest(one)),
        )

    def _stride(self, vector: View) -> SSAValue:
        """Returns the absolute value of the increment."""
        return self.b.arith("maxsi", vector.step, self.b.arith("subi", self.whole(0), vector.step))

    def span(self, view: View) -> SSAValue:
        """Returns the bytes from a view's lowest address to its highest, or 0 if it is empty."""
        b = self.b
        if view.columns is None:
            sizes = view.rows, self._stride(view), self.whole(1)
        else:
            count, length = self._lines(view)
            sizes = count, view.step, length
        count, step, length = (b.resize(size, i64) for size in sizes)
        elements = b.arith("addi", b.arith("muli", b.arith("subi", count, 1), step), length)
        is_empty = b.compare("sle", b.arith("minsi", count, length), 0)
        return b.arith(
            "muli", b.select(is_empty, b.constant(0), elements), size_of(self.library.real)
        )

    def like(self, view: View, allocate: Callable[[SSAValue], SSAValue]) -> View:
        """Returns a compact view of the same shape. `allocate` is given its size in bytes."""
        b = self.b
        count, length = (b.arith("maxsi", n, 1) for n in self._lines(view))
        elements = b.exact("muli", b.resize(count, i64), b.resize(length, i64))
        data = allocate(b.exact("muli", elements, size_of(self.library.real)))
        return replace(view, data=data, step=length if view.columns else self.whole(1))

    @contextmanager
    def zeros_like(self, view: View) -> Iterator[View]:
        """Yields a zeroed temporary of the same shape, which is freed after the `with` block."""
        b, declare = self.b, self.library.symbols.declare
        calloc = declare("calloc", [i64, i64], POINTER, ["nounwind"])
        zeros = self.like(view, lambda size: b.call(calloc, [size, b.constant(1)]).results[0])
        b.abort_if(b.compare("eq", zeros.data, b.zero(POINTER)), "error: out of memory")
        yield zeros
        b.call(declare("free", [POINTER], None, ["nounwind"]), [zeros.data])

    @contextmanager
    def _dense(self, view: View) -> Iterator[View]:
        """Yields a view with no triangle: this one, or a copy with zeros in the other half."""
        if view.triangle is None:
            yield view
        else:
            with self.zeros_like(view) as filled:
                self.copy(filled, view)
                yield replace(filled, triangle=None)

    def _by_lines(
        self, views: Sequence[View], visit: Callable[..., Values | None], initial: Values = ()
    ) -> Values:
        """Writes a loop over the columns or rows of some views, within the first's triangle.

        `visit` takes a builder, a vector from each view, and what it returned the last time.
        """
        first = views[0]
        if first.columns is None:
            return visit(self, *views, *initial) or ()
        count, length = self._lines(first)

        def line(b: Builder, index: SSAValue, *carried: SSAValue) -> Values | None:
            inner, start, end = self.into(b), b.zero(index.type), length
            if first.triangle:
                is_upper, is_strict = first.triangle
                is_head = inner.differ(is_upper, self.is_row_major)
                after = b.exact("addi", index, 1)
                start = inner.choose(is_head, start, inner.choose(is_strict, after, index))
                end = inner.choose(is_head, inner.choose(is_strict, index, after), end)

            def vector(view: View) -> View:
                before = b.exact("muli", b.resize(index, i64), b.resize(view.step, i64))
                at = b.exact("addi", before, b.resize(start, i64))
                data = b.offset(view.data, at, self.library.real)
                return View(data, inner.whole(1), b.exact("subi", end, start))

            return visit(inner, *map(vector, views), *carried)

        return self.b.loop(count, line, initial)

    # Algebra

    def copy(self, out: View, view: View) -> None:
        self._by_lines((out, view), lambda blas, y, x: blas.call("copy", n=y.rows, X=x, Y=y))

    def inner(self, one: View, other: View) -> SSAValue:
        """Returns the sum of the products of two views' elements."""

        def line(blas: BlasBuilder, x: View, y: View, total: SSAValue) -> Values:
            return [add(blas.b, total, *blas.call("dot", n=x.rows, X=x, Y=y))]

        return self._by_lines((one, other), line, [self.real(0)])[0]

    def scale(self, out: View, factor: SSAValue) -> None:
        """Multiplies a view. Zero clears whatever is there, which `scal` may not do to a NaN."""
        known, real = constant_of(factor), self.library.real

        def line(blas: BlasBuilder, x: View) -> None:
            step = blas._stride(x)

            def clear(b: Builder, index: SSAValue) -> None:
                at = b.offset(x.data, b.exact("muli", index, b.resize(step, i64)), real)
                if known == 0:
                    b.store(factor, at)
                else:  # A higher derivative by the factor needs this to be a product.
                    b.store(b.value("ad.strong_zero_mul", (factor, b.load(at, real))), at)

            def by_loop(b: Builder) -> None:
                b.loop(b.resize(x.rows, i64), clear)

            def by_call(b: Builder) -> None:
                blas.into(b).call("scal", n=x.rows, alpha=factor, X=replace(x, step=step))

            if known is None:
                blas.b.branch(blas.b.compare("oeq", factor, 0.0), by_loop, by_call)
            elif known == 0:
                by_loop(blas.b)
            else:
                by_call(blas.b)

        if known != 1:
            self._by_lines([out], line)

    def accumulate(self, out: View, alpha: SSAValue, factors: Sequence[View]) -> None:
        """Adds to `out` one view, or the product of two, times `alpha`."""
        if len(factors) == 1:
            self._by_lines(
                (out, *factors),
                lambda blas, y, x: blas.call("axpy", n=y.rows, alpha=alpha, X=x, Y=y),
            )
        elif out.triangle:
            with self.zeros_like(out) as product:
                self.accumulate(replace(product, triangle=None), alpha, factors)
                self.accumulate(out, self.real(1), [product])
        else:
            with self._dense(factors[0]) as left, self._dense(factors[1]) as right:
                self._multiply(out, alpha, left, right)

    def _multiply(self, out: View, alpha: SSAValue, left: View, right: View) -> None:
        """Adds a product to `out`, with whichever routine suits the shapes."""

        def as_stored(b: Builder, is_transposed: bool) -> None:
            blas = self.into(b)
            # BLAS cannot transpose its output, but (left right)' is right' left'.
            x, y = map(blas.transpose, (right, left)) if is_transposed else (left, right)
            if out.columns and x.columns:
                inner = blas.choose(x.is_transposed, x.rows, x.columns)
                shape = {"m": out.rows, "n": out.columns, "k": inner}
                options = {"transa": x.is_transposed, "transb": y.is_transposed}
                blas.call(
                    "gemm", **shape, **options, alpha=alpha, A=x, B=y, beta=blas.real(1), C=out
                )
            elif out.columns:
                blas.call("ger", m=out.rows, n=out.columns, alpha=alpha, X=x, Y=y, A=out)
            elif x.columns:
                shape = {"m": x.rows, "n": x.columns, "transa": x.is_transposed}
                blas.call("gemv", **shape, alpha=alpha, A=x, X=y, beta=blas.real(1), Y=out)

        if isinstance(out.is_transposed, bool):
            as_stored(self.b, out.is_transposed)
        else:
            self.b.branch(
                out.is_transposed, lambda b: as_stored(b, True), lambda b: as_stored(b, False)
            )

    def solve(self, out: View, matrix: View) -> None:
        """Multiplies `out` by the inverse of a triangle. A strict one has a unit diagonal."""
        assert matrix.triangle
        options = {"uplo": matrix.triangle.is_upper, "diag": matrix.triangle.is_strict}
        options["transa"] = self.differ(matrix.is_transposed, out.is_transposed)
        if out.columns is None:
            self.call("trsv", **options, n=out.rows, A=matrix, X=out)
        else:
            shape = {"m": out.rows, "n": out.columns, "side": out.is_transposed}
            self.call("trsm", **options, **shape, alpha=self.real(1), A=matrix, B=out)
