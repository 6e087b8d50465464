"""Matrices for the language of `code.py`: their storage, their parts, and algebra on them.

A `Matrix` is a window on memory. Slicing and transposing one write no loop:

    add_product(a[k:, k:], -1, a[k:, :k], a[:k, k:])     # gemm
    solve(b, a.lower().T)                                # trsm
    for i, j in a.upper().entries(): ...                 # two loops, in the order of storage
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, Self

from xdsl.dialects.builtin import i1
from xdsl.ir import Attribute, SSAValue

from xad.dialects.layout import size_of
from xad.rules.blas.code import Code, Number, Scalar
from xad.rules.blas.routines import OPTIONS
from xad.rules.blas.views import BlasBuilder

Index = Any
"""A row, or a row and a column. Each is an integer or a slice."""
_ALL = 1 << 40
"""A bandwidth that leaves out no diagonal."""


@dataclass(frozen=True)
class Matrix:
    """A matrix whose entry (i, j) is at `data + i * down + j * across`. A vector is one column."""

    code: Code
    data: SSAValue
    type: Attribute
    rows: Scalar
    columns: Scalar
    down: Scalar
    across: Scalar
    is_by_rows: Scalar = False
    """Whether neighbours in a row are next to each other in memory, rather than in a column."""
    below: Scalar = _ALL
    above: Scalar = _ALL
    """How many diagonals on each side of the main one count. With -1, that one does not either."""
    is_shadow: bool = False
    """Whether it holds derivatives. Only a `TangentMap` looks at this."""

    # Entries

    def position(self, i: Scalar, j: Scalar) -> Scalar:
        return i * self.down if isinstance(j, int) and j == 0 else i * self.down + j * self.across

    def address(self, i: Scalar, j: Scalar = 0) -> SSAValue:
        return self.code.b.offset(self.data, self.code.value(self.position(i, j)), self.type)

    def __getitem__(self, index: Index) -> Scalar:
        """Loads an entry, or returns the block that two slices select."""
        i, j = index if isinstance(index, tuple) else (index, 0)
        if not isinstance(i, slice):
            return self.code.scalar(self.code.b.load(self.address(i, j), self.type))
        top, bottom = _bounds(i, self.rows)
        left, right = _bounds(j if isinstance(j, slice) else slice(j, j + 1), self.columns)
        columns = right - left if isinstance(j, slice) else 1
        corner = self.address(top, left)
        return replace(
            self, data=corner, rows=bottom - top, columns=columns, below=_ALL, above=_ALL
        )

    def __setitem__(self, index: Index, number: Scalar) -> None:
        address = self.address(*index) if isinstance(index, tuple) else self.address(index)
        self.code.b.store(self.code.value(number, self.type), address)

    def span(self, j: Scalar) -> tuple[Scalar, Scalar]:
        """Returns the first row that counts in column `j`, and the one after the last."""
        start = 0 if self.above is _ALL else self.code.max(j - self.above, 0)
        end = self.rows if self.below is _ALL else self.code.min(j + self.below + 1, self.rows)
        return start, end

    def entries(self) -> Iterator[tuple[Scalar, Scalar]]:
        """Writes loops over the entries that count, and yields their row and column."""
        stored = self.transposed(self.is_by_rows)
        for j in self.code.range(0, stored.columns):
            for i in self.code.range(*stored.span(j)):
                yield self.code.swapped(self.is_by_rows, i, j)

    # Other windows on the same memory

    def transposed(self, when: Scalar) -> Self:
        swapped = self.code.swapped
        rows, columns = swapped(when, self.rows, self.columns)
        down, across = swapped(when, self.down, self.across)
        below, above = swapped(when, self.below, self.above)
        turned = replace(self, rows=rows, columns=columns, down=down, across=across)
        return replace(turned, below=below, above=above, is_by_rows=self.is_by_rows ^ when)

    @property
    def T(self) -> Self:
        return self.transposed(True)

    def band(self, below: Scalar, above: Scalar) -> Self:
        return replace(self, below=below, above=above)

    def triangle(self, is_upper: Scalar, is_strict: Scalar = False, width: Scalar = _ALL) -> Self:
        """Returns one triangle, or its first `width` diagonals beside the main one."""
        return self.band(*self.code.swapped(is_upper, width, self.code.select(is_strict, -1, 0)))

    def lower(self, is_strict: Scalar = False) -> Self:
        return self.triangle(False, is_strict)

    def upper(self, is_strict: Scalar = False) -> Self:
        return self.triangle(True, is_strict)

    @property
    def is_upper(self) -> Scalar:
        return self.above > self.below

    @property
    def is_strict(self) -> Scalar:
        """Whether a triangle lacks its diagonal. As a factor, it then has ones there."""
        return self.code.min(self.below, self.above) < 0

    def diagonal(self) -> "Matrix":
        length = self.code.min(self.rows, self.columns)
        return vector(self.code, self.data, length, self.down + self.across, self.type)

    def repeated(self, rows: Scalar) -> Self:
        """Returns the matrix that has this vector for each of its rows."""
        return replace(self, rows=rows, columns=self.rows, down=0, across=self.down)

    @property
    def leading_dimension(self) -> Scalar:
        return self.code.select(self.is_by_rows, self.down, self.across)


class Packed(Matrix):
    """A triangle whose columns, or rows, follow one another with no gaps."""

    def position(self, i: Scalar, j: Scalar) -> Scalar:
        c = self.code
        along, line = c.swapped(self.is_by_rows, i, j)
        is_growing = self.is_upper ^ self.is_by_rows
        return along + line * c.select(is_growing, line + 1, 2 * self.rows - line - 1) // 2


def _bounds(part: slice, length: Scalar) -> tuple[Scalar, Scalar]:
    return (0 if part.start is None else part.start), (length if part.stop is None else part.stop)


def vector(c: Code, data: SSAValue, length: Scalar, step: Scalar, type: Attribute) -> Matrix:
    return Matrix(c, data, type, length, 1, step, 0)


# Temporaries. They are stored by columns, and last until the end of the scope.


def zeros(c: Code, rows: Scalar, columns: Scalar = 1, type: Attribute | None = None) -> Matrix:
    type = type or c.library.real
    height = c.max(rows, 1)
    data = c.allocate(height * columns, size_of(type))
    return Matrix(c, data, type, rows, columns, 1, height)


def identity(c: Code, rows: Scalar, columns: Scalar) -> Matrix:
    result = zeros(c, rows, columns)
    fill(result.diagonal(), 1)
    return result


def copy_of(a: Matrix) -> Matrix:
    """Returns a copy of the entries that count, with zeros for the rest."""
    result = zeros(a.code, a.rows, a.columns, a.type)
    for i, j in a.entries():
        result[i, j] = a[i, j]
    return result


def dense_triangle(a: Matrix) -> Matrix:
    """Returns a copy of a triangular factor, with its unit diagonal if it is strict."""
    result = copy_of(a)
    with a.code.when(a.is_strict):
        fill(result.diagonal(), 1)
    return result


def dense_symmetric(a: Matrix) -> Matrix:
    """Returns the symmetric matrix that has this triangle."""
    result = zeros(a.code, a.rows, a.columns)
    for i, j in a.entries():
        result[i, j] = result[j, i] = a[i, j]
    return result


# Loops


def fill(out: Matrix, number: Scalar) -> None:
    for i, j in out.entries():
        out[i, j] = number


def assign(out: Matrix, source: Matrix) -> None:
    for i, j in out.entries():
        out[i, j] = source[i, j]


def scale(out: Matrix, factor: Scalar) -> None:
    """Multiplies a matrix. A factor of zero clears whatever is there, NaN included."""
    for i, j in out.entries():
        out[i, j] = out.code.apply("ad.strong_zero_mul", factor, out[i, j])


def exchange(one: Matrix, other: Matrix) -> None:
    for i, j in one.entries():
        one[i, j], other[i, j] = other[i, j], one[i, j]


def swap_rows(out: Matrix, pivots: Matrix, backwards: Scalar = False) -> None:
    """Applies LAPACK's row interchanges, which count from 1, or undoes them."""
    c = out.code
    for j in c.range(0, out.columns):
        for i in c.range(0, pivots.rows, backwards):
            other = pivots[i] - 1
            c.b.abort_if(c.value(other < 0, i1), _BAD_PIVOT)
            out[i, j], out[other, j] = out[other, j], out[i, j]


_BAD_PIVOT = (
    "error: a pivot for LAPACK is less than 1\n"
    "  help: if the library has 64-bit integers, call it by the names that end in 64_"
)


def add_outer_product(out: Matrix, alpha: Scalar, x: Matrix, y: Matrix) -> None:
    """Adds alpha x y' to the entries of `out` that count."""
    # Nothing overwrites the copies, so reverse mode need not tape a factor for each entry.
    x, y = copy_of(x), copy_of(y)
    for i, j in out.entries():
        out[i, j] += alpha * x[i] * y[j]


def substitute(x: Matrix, triangle: Matrix) -> None:
    """Multiplies `x` by the inverse of a triangle, which may be banded or packed."""
    c = x.code
    off_diagonal = triangle.triangle(
        triangle.is_upper, True, c.max(c.max(triangle.below, triangle.above), 0)
    )
    for k in c.range(0, x.columns):
        for j in c.range(0, x.rows, backwards=triangle.is_upper):
            with c.when(triangle.is_strict ^ True):
                x[j, k] /= triangle[j, j]
            known = x[j, k]
            for i in c.range(*off_diagonal.span(j)):
                x[i, k] -= triangle[i, j] * known


def first_zero(x: Matrix) -> Scalar:
    """Returns the position of a vector's first zero, counting from 1, or 0 if it has none."""
    found = x.code.variable(0)
    for i in x.code.range(0, x.rows, backwards=True):
        with x.code.when(x.code.is_zero(x[i])):
            found.set(i + 1)
    return found.get()


# Calls to BLAS


def _call(c: Code, routine: str, **arguments: Scalar) -> None:
    """Calls a routine with matrices stored by columns. A condition gives an option."""
    values: dict[str, Any] = {}
    for name, given in arguments.items():
        if name in OPTIONS:
            values[name] = given.value if isinstance(given, Number) else given
        else:
            values[name] = given if name.isupper() else c.value(given, c.library.type_of(name))
    BlasBuilder(c.b, c.library, is_row_major=False).call(routine, **values)


def add_product(out: Matrix, alpha: Scalar, left: Matrix, right: Matrix, beta: Scalar = 1) -> None:
    """Sets `out` to alpha left right + beta out."""
    c, is_turned = out.code, out.is_by_rows
    # BLAS cannot transpose its output, but (left right)' is right' left'.
    m, n = c.swapped(is_turned, out.rows, out.columns)
    a, b = c.swapped(is_turned, left.data, right.data)
    lda, ldb = c.swapped(is_turned, left.leading_dimension, right.leading_dimension)
    transa, transb = c.swapped(is_turned, left.is_by_rows, right.is_by_rows)
    options = {"transa": transa ^ is_turned, "transb": transb ^ is_turned}
    arrays = {"A": a, "lda": lda, "B": b, "ldb": ldb, "C": out.data, "ldc": out.leading_dimension}
    _call(c, "gemm", m=m, n=n, k=left.columns, alpha=alpha, beta=beta, **options, **arrays)


def product(left: Matrix, right: Matrix) -> Matrix:
    result = zeros(left.code, left.rows, right.columns)
    add_product(result, 1, left, right)
    return result


def apply_triangle(routine: str, x: Matrix, triangle: Matrix) -> None:
    """Multiplies `x` from the left by a triangle, with "trmm", or by its inverse, with "trsm"."""
    c = x.code
    m, n = c.swapped(x.is_by_rows, x.rows, x.columns)
    options = {"side": x.is_by_rows, "transa": triangle.is_by_rows ^ x.is_by_rows}
    options |= {"uplo": triangle.is_upper ^ triangle.is_by_rows, "diag": triangle.is_strict}
    factor = {"A": triangle.data, "lda": triangle.leading_dimension}
    _call(c, routine, m=m, n=n, alpha=1, B=x.data, ldb=x.leading_dimension, **options, **factor)


def solve(x: Matrix, triangle: Matrix) -> None:
    apply_triangle("trsm", x, triangle)
