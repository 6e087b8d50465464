"""Models of LAPACK's routines for banded and tridiagonal matrices.

These are the eliminations themselves, as loops. They choose the library's pivots and leave their
factors in its format, and the tape grows only as the band does.
"""

from dataclasses import replace

from xad.rules.blas.code import Code, Scalar
from xad.rules.blas.matrices import (
    Matrix,
    add_outer_product,
    assign,
    exchange,
    fill,
    first_zero,
    substitute,
    zeros,
)
from xad.rules.blas.models import Arguments
from xad.rules.lapack.dense import is_transposed, right_hand_sides, singularity
from xad.rules.lapack.interface import Model, models


def _band(a: Arguments, rows: Scalar, below: Scalar, above: Scalar) -> Matrix:
    """Returns the matrix whose diagonals are the rows of `AB`, from the highest down."""
    stored = a.matrix("AB", rows, a.n)
    skewed = replace(stored, data=stored.address(above), across=stored.across - stored.down)
    return skewed.band(below, above)


def _divide(x: Matrix, pivot: Scalar) -> None:
    for i in x.code.range(0, x.rows):
        x[i] /= pivot


# General band matrices. The factor U takes `kl` more diagonals than the matrix.


@models("gbtrf")
def _gbtrf(c: Code, a: Arguments) -> Scalar:
    m = a.m if "m" in a.values else a.n
    band, pivots = _band(a, m, a.kl, a.kl + a.ku), a.pivots(c.min(m, a.n))
    fill(_band(a, a.n, -a.ku - 1, band.above), 0)
    for j in c.range(0, pivots.rows):
        bottom, right = band.span(j)[1], band.T.span(j)[1]
        best = c.variable(j)
        for i in c.range(j + 1, bottom):
            best.set(c.select(abs(band[i, j]) > abs(band[best.get(), j]), i, best.get()))
        pivot_row = best.get()
        pivots[j] = pivot_row + 1
        with c.when(pivot_row > j):
            exchange(band.T[j:right, j], band.T[j:right, pivot_row])
        with c.when(c.is_zero(band[j, j]) ^ True):
            column, row = band[j + 1 : bottom, j], band.T[j + 1 : right, j]
            _divide(column, band[j, j])
            add_outer_product(band[j + 1 : bottom, j + 1 : right], -1, column, row)
    return first_zero(band.diagonal())


@models("gbtrs")
def _gbtrs(c: Code, a: Arguments) -> None:
    band, pivots, x = _band(a, a.n, a.kl, a.kl + a.ku), a.pivots(a.n), right_hand_sides(a)
    is_turned = is_transposed(a) if "trans" in a.values else False

    def swap(j: Scalar, k: Scalar) -> None:
        other = pivots[j] - 1
        x[j, k], x[other, k] = x[other, k], x[j, k]

    with c.when(is_turned ^ True):
        for k in c.range(0, a.nrhs):
            for j in c.range(0, a.n - 1):
                swap(j, k)
                known = x[j, k]
                for i in c.range(j + 1, band.span(j)[1]):
                    x[i, k] -= band[i, j] * known
    substitute(x, band.triangle(True, False, band.above).transposed(is_turned))
    with c.when(is_turned):
        for k in c.range(0, a.nrhs):
            for j in c.range(0, a.n - 1, backwards=True):
                for i in c.range(j + 1, band.span(j)[1]):
                    x[j, k] -= band[i, j] * x[i, k]
                swap(j, k)


# Triangular and positive definite band matrices


def _triangle(c: Code, a: Arguments) -> Matrix:
    return _band(a, a.n, *c.swapped(a.letter("uplo", "U"), a.kd, 0))


def _lower(c: Code, a: Arguments) -> Matrix:
    return _triangle(c, a).transposed(a.letter("uplo", "U")).triangle(False, False, a.kd)


@models("tbtrs")
def _tbtrs(c: Code, a: Arguments) -> Scalar:
    triangle = _triangle(c, a).triangle(a.letter("uplo", "U"), a.letter("diag", "U"), a.kd)
    info = singularity(c, triangle)
    with c.when(c.equal(info, 0)):
        substitute(right_hand_sides(a), triangle.transposed(is_transposed(a)))
    return info


@models("pbtrf")
def _pbtrf(c: Code, a: Arguments) -> Scalar:
    lower, info = _lower(c, a), c.variable(0)
    for j in c.range(0, a.n):
        with c.when(c.equal(info.get(), 0) & (lower[j, j] <= 0)):
            info.set(j + 1)
        with c.when(c.equal(info.get(), 0)):
            rest = slice(j + 1, lower.span(j)[1])
            lower[j, j] = pivot = c.apply("math.sqrt", lower[j, j])
            _divide(lower[rest, j], pivot)
            add_outer_product(lower[rest, rest].lower(), -1, lower[rest, j], lower[rest, j])
    return info.get()


@models("pbtrs")
def _pbtrs(c: Code, a: Arguments) -> None:
    substitute(right_hand_sides(a), _lower(c, a))
    substitute(right_hand_sides(a), _lower(c, a).T)


# Tridiagonal matrices, with a vector for each diagonal


class _Tridiagonal:
    """A tridiagonal matrix, or its LU factors. U has a second diagonal above the main one."""

    def __init__(self, c: Code, a: Arguments) -> None:
        self.code = c
        self.n = a.n
        self.lower, self.main, self.upper = (a.vector(name, a.n) for name in ("DL", "D", "DU"))
        is_kept = "DU2" in a.values
        self.second = a.vector("DU2", a.n - 2) if is_kept else zeros(c, a.n - 2)
        self.pivots = a.pivots(a.n) if is_kept else zeros(c, a.n, 1, c.library.integer)

    def factorise(self) -> Scalar:
        """Overwrites the matrix with its factors, and returns `info`."""
        c, lower, main, upper = self.code, self.lower, self.main, self.upper
        fill(self.second, 0)
        for i in c.range(0, self.n):
            self.pivots[i] = i + 1
        for i in c.range(0, self.n - 1):
            swaps = abs(main[i]) < abs(lower[i])
            pivot, eliminated = c.swapped(swaps, main[i], lower[i])
            beside, next_pivot = c.swapped(swaps, upper[i], main[i + 1])
            factor = eliminated / c.select(c.is_zero(pivot), 1.0, pivot)
            main[i], lower[i], upper[i] = pivot, factor, beside
            main[i + 1] = next_pivot - factor * beside
            with c.when(swaps):
                self.pivots[i] = i + 2
                with c.when(i < self.n - 2):
                    self.second[i] = upper[i + 1]
                    upper[i + 1] *= -factor
        return first_zero(main)

    def solve(self, x: Matrix, is_turned: Scalar) -> None:
        """Multiplies the vector `x` by the inverse of the matrix, or of its transpose."""
        c, n = self.code, self.n
        with c.when(is_turned ^ True):
            for i in c.range(0, n - 1):
                known, other = c.swapped(self.pivots[i] > i + 1, x[i], x[i + 1])
                x[i], x[i + 1] = known, other - self.lower[i] * known
        for i in c.range(0, n, backwards=is_turned ^ True):
            for distance, diagonal in (1, self.upper), (2, self.second):
                j = c.select(is_turned, i - distance, i + distance)
                with c.when((j >= 0) & (j < n)):
                    x[i] -= diagonal[c.select(is_turned, j, i)] * x[j]
            x[i] /= self.main[i]
        with c.when(is_turned):
            for i in c.range(0, n - 1, backwards=True):
                found = x[i] - self.lower[i] * x[i + 1]
                x[i], x[i + 1] = c.swapped(self.pivots[i] > i + 1, found, x[i + 1])


@models("gttrf")
def _gttrf(c: Code, a: Arguments) -> Scalar:
    return _Tridiagonal(c, a).factorise()


@models("gttrs")
def _gttrs(c: Code, a: Arguments) -> None:
    factors = _Tridiagonal(c, a)
    for k in c.range(0, a.nrhs):
        factors.solve(right_hand_sides(a)[:, k], is_transposed(a))


@models("gtsv")
def _gtsv(c: Code, a: Arguments) -> Scalar:
    matrix = _Tridiagonal(c, a)
    # The routine keeps no multipliers. It leaves the second diagonal of U in their place.
    matrix.lower = zeros(c, a.n - 1)
    assign(matrix.lower, a.vector("DL", a.n - 1))
    info = matrix.factorise()
    with c.when(c.equal(info, 0)):
        for k in c.range(0, a.nrhs):
            matrix.solve(right_hand_sides(a)[:, k], False)
        assign(a.vector("DL", a.n - 2), matrix.second)
    return info


@models("pttrf")
def _pttrf(c: Code, a: Arguments) -> Scalar:
    main, lower, info = a.vector("D", a.n), a.vector("E", a.n - 1), c.variable(0)
    for i in c.range(0, a.n):
        with c.when(c.equal(info.get(), 0) & (main[i] <= 0)):
            info.set(i + 1)
        with c.when(c.equal(info.get(), 0) & (i < a.n - 1)):
            entry = lower[i]
            lower[i] = factor = entry / main[i]
            main[i + 1] -= factor * entry
    return info.get()


@models("pttrs")
def _pttrs(c: Code, a: Arguments) -> None:
    main, lower = a.vector("D", a.n), a.vector("E", a.n - 1)
    for k in c.range(0, a.nrhs):
        x = right_hand_sides(a)[:, k]
        for i in c.range(1, a.n):
            x[i] -= lower[i - 1] * x[i - 1]
        for i in c.range(0, a.n):
            x[i] /= main[i]
        for i in c.range(0, a.n - 1, backwards=True):
            x[i] -= lower[i] * x[i + 1]


# Each of these drivers factorises, and then solves.


@models("gbsv", factorise=_gbtrf, solve=_gbtrs)
@models("pbsv", factorise=_pbtrf, solve=_pbtrs)
@models("ptsv", factorise=_pttrf, solve=_pttrs)
def _driver(c: Code, a: Arguments, factorise: Model, solve: Model) -> Scalar:
    info = factorise(c, a)
    with c.when(c.equal(info, 0)):
        solve(c, a)
    return info
