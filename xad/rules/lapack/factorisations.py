"""The factorisations that the library computes, and their tangents as matrix algebra.

Each tangent is written in terms of the results, so reverse mode keeps nothing but those. In the
formulas, dX is the tangent of X, and X' its transpose.
"""

from collections.abc import Callable
from math import nan

from xdsl.dialects.builtin import f32

from xad.ir.runtime_calls import call_runtime
from xad.rules.blas.code import Code, Scalar
from xad.rules.blas.matrices import (
    Matrix,
    add_product,
    assign,
    copy_of,
    dense_triangle,
    identity,
    product,
    scale,
    solve,
)
from xad.rules.blas.models import Arguments
from xad.rules.lapack.interface import call_with_workspace
from xad.rules.lapack.rule import Arrays, Factorisation
from xad.rules.lapack.tangent_maps import TangentMap
from xad.rules.opaque import InactiveRule
from xad.rules.registry import RULES

_BLOCK = 32
"""The order of the diagonal blocks. Work on those is partly wasted, and the rest is in `gemm`."""


class _Direct(Factorisation):
    """A factorisation that is the Fortran routine of its name."""

    def run(self, c: Code, arguments: dict[str, Scalar]) -> Scalar:
        return call_with_workspace(c, self.name, arguments)


def _eliminate(t: TangentMap, factors: Matrix, da: Matrix) -> None:
    """Takes dA to dL and dU in place, where A = L U, a block at a time.

    On the diagonal, with F = L^-1 dA U^-1, dL is L times the strictly lower part of F, and dU is
    the rest of F times U. The other blocks follow the elimination by the product rule.
    """
    c = t.code
    for start, end in t.blocks(c.min(factors.rows, factors.columns), _BLOCK):
        here, rest = slice(start, end), slice(end, None)
        lower, upper = factors[here, here].lower(True), copy_of(factors[here, here]).upper()
        # Nothing is divided by the pivot of the last row, so it may be zero, and any other will do.
        with c.when(c.equal(end, factors.rows)):
            upper[upper.rows - 1, upper.rows - 1] = 1
        corner, right, below = da[here, here], da[here, rest], da[rest, here]
        t.solve(corner, lower)
        t.solve(corner.T, upper.T)
        dl, du = t.copy_of(corner.lower(True)), t.copy_of(corner.upper())
        t.multiply(dl, lower)
        t.multiply(du.T, upper.T)
        t.assign(corner, dl)
        t.add(corner, du)
        t.add_product(right, -1, dl, factors[here, rest])
        t.solve(right, lower)
        t.add_product(below, -1, factors[rest, here], du)
        t.solve(below.T, upper.T)
        t.add_product(da[rest, rest], -1, below, factors[here, rest])
        t.add_product(da[rest, rest], -1, factors[rest, here], right)


def _lu(t: TangentMap, info: Scalar, values: Arrays, da: Matrix) -> None:
    has_failed = (info > 0) & (info < da.rows)
    with t.unless_zero(da):
        with t.when(has_failed ^ True):
            t.swap_rows(da, values["IPIV"])
            _eliminate(t, values["A"], da)
        with t.when(has_failed):
            t.spoil(da)


def _cholesky(t: TangentMap, a: Arguments, factor: Matrix, da: Matrix) -> None:
    """Takes dA to dL in place, where A = L L', a block of columns at a time.

    On the diagonal, dL is L times the lower part of L^-1 dA L'^-1, with its diagonal halved.
    """
    c, is_upper = t.code, a.letter("uplo", "U")
    factor, dl = factor.transposed(is_upper), da.transposed(is_upper)
    with t.unless_zero(da.triangle(is_upper)):
        with t.when(c.equal(a.info, 0)):
            for start, end in t.blocks(a.n, _BLOCK):
                done, here, rest = slice(0, start), slice(start, end), slice(end, None)
                lower = factor[here, here].lower()
                corner = t.symmetric(dl[here, here].lower())
                half = t.product(dl[here, done], factor[here, done].T)
                t.add(corner, half, -1)
                t.add(corner, half.T, -1)
                t.solve(corner, lower)
                t.solve(corner.T, lower)
                new = t.copy_of(corner.lower(), lambda i, j: c.select(c.equal(i, j), 0.5, 1.0))
                t.multiply(new, lower)
                t.assign(dl[here, here].lower(), new)
                below = dl[rest, here]
                t.add_product(below, -1, dl[rest, done], factor[here, done].T)
                t.add_product(below, -1, factor[rest, done], dl[here, done].T)
                t.add_product(below, -1, factor[rest, here], new.T)
                t.solve(below.T, lower)
        with t.when(a.info > 0):
            t.spoil(dl.lower())


class _Getrf(_Direct):
    name = "getrf"
    parameters = "m n A lda IPIV"

    def arrays(self, a: Arguments) -> Arrays:
        return {"A": a.matrix("A", a.m, a.n), "IPIV": a.pivots(a.code.min(a.m, a.n))}

    def tangent_map(self, t: TangentMap, a: Arguments, values: Arrays, shadows: Arrays) -> None:
        _lu(t, a.info, values, shadows["A"])


class _Gesv(Factorisation):
    """A solve by LU: dX = A^-1 (dB - dA X). The factors cost nothing more unless they are used."""

    name = "gesv"
    parameters = "n nrhs A lda IPIV B ldb"

    def arrays(self, a: Arguments) -> Arrays:
        matrices = {"A": a.matrix("A", a.n, a.n), "B": a.matrix("B", a.n, a.nrhs)}
        return matrices | {"IPIV": a.pivots(a.n)}

    def run(self, c: Code, arguments: dict[str, Scalar]) -> Scalar:
        # With no right-hand side, OpenBLAS's gesv leaves out the factors that LAPACK promises.
        square = arguments | {"m": arguments["n"]}
        return _run_either(c, arguments["nrhs"] > 0, ("gesv", "getrf"), square)

    def tangent_map(self, t: TangentMap, a: Arguments, values: Arrays, shadows: Arrays) -> None:
        db = shadows["B"]
        with t.when(t.code.equal(a.info, 0)):
            t.add_product(db, -1, shadows["A"], values["B"])
            t.swap_rows(db, values["IPIV"])
            t.solve(db, values["A"].lower(True))
            t.solve(db, values["A"].upper())
        _lu(t, a.info, values, shadows["A"])


class _Potrf(_Direct):
    name = "potrf"
    parameters = "uplo n A lda"

    def arrays(self, a: Arguments) -> Arrays:
        return {"A": a.matrix("A", a.n, a.n).triangle(a.letter("uplo", "U"))}

    def tangent_map(self, t: TangentMap, a: Arguments, values: Arrays, shadows: Arrays) -> None:
        _cholesky(t, a, values["A"], shadows["A"])


class _Posv(_Direct):
    """A solve by Cholesky's factorisation, with the same tangent as one by LU."""

    name = "posv"
    parameters = "uplo n nrhs A lda B ldb"

    def arrays(self, a: Arguments) -> Arrays:
        return potrf.arrays(a) | {"B": a.matrix("B", a.n, a.nrhs)}

    def tangent_map(self, t: TangentMap, a: Arguments, values: Arrays, shadows: Arrays) -> None:
        db, lower = shadows["B"], values["A"].transposed(a.letter("uplo", "U"))
        with t.when(t.code.equal(a.info, 0)):
            t.add_product(db, -1, t.symmetric(shadows["A"]), values["B"])
            t.solve(db, lower)
            t.solve(db, lower.T)
        _cholesky(t, a, values["A"], shadows["A"])


def apply_block_reflector(w: Matrix, y: Matrix, tau: Matrix, is_transposed: Scalar) -> None:
    """Multiplies `w` by T or T', where I - Y T Y' is the product of Householder reflections.

    T^-1 is the strictly upper part of Y' Y with 1 / tau on the diagonal. Its rows are multiplied
    by tau here, which may be zero.
    """
    inverse = product(y.T, y)
    for matrix in (inverse, w):
        for i, j in matrix.entries():
            matrix[i, j] *= tau[i]
    solve(w, inverse.triangle(is_transposed ^ True, is_strict=True))


class _Geqrf(_Direct):
    """A = Q R, with Q as Householder vectors Y and their factors tau.

    With C = dA R^-1, Q' dQ is the skew matrix that has the strictly lower part of Q' C. Then
    Q - I = Y (-T Y') is an LU factorisation with -tau for its pivots, which gives dY and dtau.
    """

    name = "geqrf"
    parameters = "m n A lda TAU"

    def arrays(self, a: Arguments) -> Arrays:
        return {"A": a.matrix("A", a.m, a.n), "TAU": a.vector("TAU", a.code.min(a.m, a.n))}

    def move_off_singularity(self, c: Code, a: Arguments) -> None:
        """Reflects the columns that LAPACK left alone because they end in zeros."""
        factors, tau = self.arrays(a).values()
        for j in c.range(0, c.min(a.m - 1, a.n)):
            with c.when(c.is_zero(tau[j])):
                tau[j] = 2
                scale(factors[j : j + 1, j:], -1)

    def tangent_map(self, t: TangentMap, a: Arguments, values: Arrays, shadows: Arrays) -> None:
        c, da, k = t.code, shadows["A"], values["TAU"].rows
        y, r = dense_triangle(values["A"][:, :k].lower(True)), copy_of(values["A"][:k, :].upper())
        u = copy_of(y[:k, :].T)
        apply_block_reflector(u, y, values["TAU"], False)
        scale(u, -1)
        q, factors = identity(c, a.m, k), copy_of(y)
        add_product(q, 1, y, u)
        assign(factors.upper(), u)

        dq = t.copy_of(da[:, :k])
        t.solve(dq.T, r[:, :k].upper().T)
        along = t.product(q.T, dq)
        turn = t.copy_of(along.lower(True))
        t.add(turn.upper(True), along.T, -1)
        dr = t.product(q.T, da)
        t.add_product(dr, -1, turn, r)
        t.add(along, turn, -1)
        t.add_product(dq, -1, q, along)
        _eliminate(t, factors, dq)
        t.assign(da[:, :k].lower(True), dq)
        t.assign(da[:k, :].upper(), dr)
        t.add(shadows["TAU"], dq.diagonal(), -1)


def _set_apart(c: Code, a: Arguments, values: Matrix, are_singular: bool) -> None:
    """Moves repeated values apart, if a derivative is going to divide by their differences."""
    name = f"xad_set_apart_{'float' if values.type == f32 else 'double'}"
    numbers = map(c.value, (values.rows, are_singular, a.divisions))
    call_runtime(c.b, c.library.symbols, name, [values.data, *numbers])


# The shift is a constant, so the shadows stay as they are.
RULES.add(InactiveRule(), "@xad_set_apart_float @xad_set_apart_double")


def _reciprocal(c: Code, values: Matrix) -> Callable[[Scalar], Scalar]:
    """Returns a function that inverts a difference of sorted `values`.

    It gives NaN for a difference that is only rounding error, since the vectors that go with it
    are then arbitrary.
    """
    epsilon = 2.0**-23 if values.type == f32 else 2.0**-52
    noise = 4 * epsilon * c.max(abs(values[0]), abs(values[values.rows - 1]))

    def invert(gap: Scalar) -> Scalar:
        is_resolved = abs(gap) > noise
        return c.select(is_resolved, 1 / c.select(is_resolved, gap, 1.0), nan)

    return invert


class _Syev(Factorisation):
    """A = V W V'. With M = V' dA V, dW is the diagonal of M, and V' dV has M / (w_j - w_i).

    `divisions` is how often the results are divided by differences of eigenvalues: 1 if the caller
    uses the vectors, and 1 more for each derivative that has been taken. With `is_fast`, the
    library's divide-and-conquer routine runs, whose vectors may have other signs.
    """

    name = "syev"
    parameters = "is_fast divisions uplo n A lda W"

    def arrays(self, a: Arguments) -> Arrays:
        return {"A": a.matrix("A", a.n, a.n), "W": a.vector("W", a.n)}

    def run(self, c: Code, arguments: dict[str, Scalar]) -> Scalar:
        is_fast = arguments["is_fast"] > 0
        return _run_either(c, is_fast, ("syevd", "syev"), arguments | {"jobz": ord("V")})

    def move_off_singularity(self, c: Code, a: Arguments) -> None:
        _set_apart(c, a, self.arrays(a)["W"], are_singular=False)

    def tangent_map(self, t: TangentMap, a: Arguments, values: Arrays, shadows: Arrays) -> None:
        c, v, w, dv = t.code, values["A"], values["W"], shadows["A"]
        # dA is H + H' for a triangle H, whose product with V takes about half the work of dA's.
        lower = dv.transposed(a.letter("uplo", "U")).lower()
        half = t.copy_of(lower, lambda i, j: c.select(c.equal(i, j), 0.5, 1.0))
        image = t.zeros(a.n, a.n)
        for start, end in t.blocks(a.n, 2 * _BLOCK):
            t.add_product(image[start:, :], 1, half[start:, start:end], v[start:end, :])
        t.add(shadows["W"].repeated(a.n), image, lambda i, j: 2 * v[i, j])
        t.clear(dv)
        with t.when((a.divisions > 0) & (a.n > 0)):
            invert = _reciprocal(c, w)
            one_side = t.product(v.T, image)
            both_sides = t.copy_of(one_side)
            t.add(both_sides, one_side.T)
            turn = t.copy_of(
                both_sides, lambda i, j: c.select(c.equal(i, j), 0.0, invert(w[j] - w[i]))
            )
            t.add_product(dv, 1, v, turn)


def _run_either(
    c: Code, is_first: Scalar, routines: tuple[str, str], arguments: dict[str, Scalar]
) -> Scalar:
    """Calls one of two routines, and returns its `info`."""
    info = c.variable(0)
    for routine, condition in zip(routines, (is_first, is_first ^ True), strict=True):
        with c.when(condition):
            info.set(call_with_workspace(c, routine, arguments))
    return info.get()


class _Gesvd(Factorisation):
    """A = U S V'. `jobz` is "A" for all the vectors or "S" for the thin ones. A is destroyed.

    With P = U' dA V, dS is the diagonal of P, and U' dU has (P S + S P') / (s_j^2 - s_i^2). Outside
    the span of the thin U, dU is dA V S^-1. V is the U of A'. `is_fast` and `divisions` are as for
    the eigenvalues.
    """

    name = "gesvd"
    parameters = "is_fast divisions jobz m n A lda S U ldu VT ldvt"

    def arrays(self, a: Arguments) -> Arrays:
        c, is_full = a.code, a.letter("jobz", "A")
        k = c.min(a.m, a.n)
        return {
            "A": a.matrix("A", a.m, a.n),
            "S": a.vector("S", k),
            "U": a.matrix("U", a.m, c.select(is_full, a.m, k)),
            "VT": a.matrix("VT", c.select(is_full, a.n, k), a.n),
        }

    def run(self, c: Code, arguments: dict[str, Scalar]) -> Scalar:
        jobs = dict.fromkeys(("jobu", "jobvt"), arguments["jobz"])
        return _run_either(c, arguments["is_fast"] > 0, ("gesdd", "gesvd"), arguments | jobs)

    def move_off_singularity(self, c: Code, a: Arguments) -> None:
        _set_apart(c, a, self.arrays(a)["S"], are_singular=True)

    def tangent_map(self, t: TangentMap, a: Arguments, values: Arrays, shadows: Arrays) -> None:
        s, u, v, da = values["S"], values["U"], values["VT"].T, shadows["A"]
        k = s.rows
        image = t.product(da, v[:, :k])
        t.add(shadows["S"].repeated(a.m), image, lambda i, j: u[i, j])
        with t.when((a.divisions > 0) & (k > 0)):
            self._vectors(t, s, u, image, shadows["U"])
            self._vectors(t, s, v, t.product(da.T, u[:, :k]), shadows["VT"].T)

    def _vectors(self, t: TangentMap, s: Matrix, u: Matrix, image: Matrix, du: Matrix) -> None:
        """Adds dU, given `image` = dA V, which is overwritten."""
        c, k, invert = t.code, s.rows, _reciprocal(t.code, s)

        def share(value: Scalar, i: Scalar, j: Scalar) -> Scalar:
            is_diagonal = c.equal(i, j)
            total = c.select(is_diagonal, 1.0, s[j] + s[i])
            return c.select(is_diagonal, 0.0, value * invert(total) * invert(s[j] - s[i]))

        thin, p = u[:, :k], t.product(u[:, :k].T, image)
        turn = t.copy_of(p, lambda i, j: share(s[j], i, j))
        t.add(turn, p.T, lambda i, j: share(s[i], i, j))
        t.add_product(du[:, :k], 1, thin, turn)
        with t.when(u.rows > k):
            t.add_product(image, -1, thin, p)
            outside = t.copy_of(image, lambda i, j: invert(s[j]))
            t.add(du[:, :k], outside)
            # The other vectors move as little as keeps them orthogonal to the thin ones.
            t.add_product(du[:, k:], -1, thin, t.product(outside.T, u[:, k:]))


getrf = _Getrf()
gesv = _Gesv()
potrf = _Potrf()
posv = _Posv()
geqrf = _Geqrf()
syev = _Syev()
gesvd = _Gesvd()
