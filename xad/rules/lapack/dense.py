"""Models of LAPACK's routines for dense matrices, in terms of the factorisations and BLAS."""

from xad.rules.blas.code import Code, Scalar
from xad.rules.blas.matrices import (
    Matrix,
    add_product,
    assign,
    copy_of,
    dense_symmetric,
    dense_triangle,
    fill,
    first_zero,
    identity,
    product,
    solve,
    swap_rows,
    zeros,
)
from xad.rules.blas.models import Arguments
from xad.rules.lapack import factorisations
from xad.rules.lapack.factorisations import apply_block_reflector
from xad.rules.lapack.interface import models


def is_transposed(a: Arguments) -> Scalar:
    return a.letter("trans", "N") ^ True


def _square(a: Arguments, name: str = "A") -> Matrix:
    return a.matrix(name, a.n, a.n)


def right_hand_sides(a: Arguments) -> Matrix:
    return a.matrix("B", a.n, a.nrhs)


# Copies


def _part(c: Code, a: Arguments, matrix: Matrix) -> Matrix:
    """Returns the triangle that `uplo` names, or for any other letter the whole matrix."""
    is_upper = a.letter("uplo", "U")
    return matrix.band(
        below=c.select(is_upper, 0, a.m), above=c.select(a.letter("uplo", "L"), 0, a.n)
    )


@models("lacpy")
def _lacpy(c: Code, a: Arguments) -> None:
    assign(_part(c, a, a.matrix("B", a.m, a.n)), a.matrix("A", a.m, a.n))


@models("laset")
def _laset(c: Code, a: Arguments) -> None:
    matrix = a.matrix("A", a.m, a.n)
    fill(_part(c, a, matrix), a.alpha)
    fill(matrix.diagonal(), a.beta)


# Triangular matrices


def singularity(c: Code, triangle: Matrix) -> Scalar:
    """Returns the `info` of a solve with a triangle."""
    return c.select(triangle.is_strict, 0, first_zero(triangle.diagonal()))


def _triangle(a: Arguments) -> Matrix:
    return _square(a).triangle(a.letter("uplo", "U"), a.letter("diag", "U"))


@models("trtrs")
def _trtrs(c: Code, a: Arguments) -> Scalar:
    info = singularity(c, _triangle(a))
    with c.when(c.equal(info, 0)):
        solve(right_hand_sides(a), _triangle(a).transposed(is_transposed(a)))
    return info


def _invert(c: Code, out: Matrix, triangles: list[Matrix], pivots: Matrix | None = None) -> Scalar:
    """Sets `out` to the identity, pivoted and then divided by each triangle. Returns `info`."""
    info = singularity(c, triangles[-1])
    with c.when(c.equal(info, 0)):
        inverse = identity(c, out.rows, out.rows)
        if pivots:
            swap_rows(inverse, pivots)
        for triangle in triangles:
            solve(inverse, triangle)
        assign(out, inverse)
    return info


@models("trtri")
def _trtri(c: Code, a: Arguments) -> Scalar:
    return _invert(c, _triangle(a), [_triangle(a)])


# LU


@models("getrf")
def _getrf(c: Code, a: Arguments) -> Scalar:
    matrix, pivots = a.matrix("A", a.m, a.n), a.pivots(c.min(a.m, a.n))
    return factorisations.getrf(c, m=a.m, n=a.n, A=matrix, IPIV=pivots)


@models("gesv")
def _gesv(c: Code, a: Arguments) -> Scalar:
    arrays = {"A": _square(a), "IPIV": a.pivots(a.n), "B": right_hand_sides(a)}
    return factorisations.gesv(c, n=a.n, nrhs=a.nrhs, **arrays)


@models("getrs")
def _getrs(c: Code, a: Arguments) -> None:
    x, is_turned = right_hand_sides(a), is_transposed(a)
    factors = _square(a).transposed(is_turned)
    with c.when(is_turned ^ True):
        swap_rows(x, a.pivots(a.n))
    solve(x, factors.lower(is_strict=is_turned ^ True))
    solve(x, factors.upper(is_strict=is_turned))
    with c.when(is_turned):
        swap_rows(x, a.pivots(a.n), backwards=True)


@models("getri")
def _getri(c: Code, a: Arguments) -> Scalar:
    factors = _square(a)
    return _invert(c, factors, [factors.lower(True), factors.upper()], a.pivots(a.n))


# Cholesky


def _lower(a: Arguments, name: str = "A") -> Matrix:
    """Returns the triangle that `uplo` names, transposed if need be to make it the lower one."""
    return _square(a, name).transposed(a.letter("uplo", "U")).lower()


@models("potrf")
def _potrf(c: Code, a: Arguments, name: str = "A") -> Scalar:
    triangle = _square(a, name).triangle(a.letter("uplo", "U"))
    return factorisations.potrf(c, uplo=a.uplo, n=a.n, A=triangle)


@models("posv")
def _posv(c: Code, a: Arguments) -> Scalar:
    arrays = {"A": _square(a).triangle(a.letter("uplo", "U")), "B": right_hand_sides(a)}
    return factorisations.posv(c, uplo=a.uplo, n=a.n, nrhs=a.nrhs, **arrays)


@models("potrs")
def _potrs(_: Code, a: Arguments) -> None:
    solve(right_hand_sides(a), _lower(a))
    solve(right_hand_sides(a), _lower(a).T)


@models("potri")
def _potri(c: Code, a: Arguments) -> Scalar:
    return _invert(c, _lower(a), [_lower(a), _lower(a).T])


# QR. The LQ factorisation of a matrix is the QR factorisation of its transpose.


def _reflect(x: Matrix, factors: Matrix, tau: Matrix, is_inverse: Scalar) -> None:
    """Multiplies `x` by the Q, or its transpose, whose Householder vectors are in `factors`."""
    y = dense_triangle(factors[:, : tau.rows].lower(True))
    w = product(y.T, x)
    apply_block_reflector(w, y, tau, is_inverse)
    add_product(x, -1, y, w)


def _factorise(c: Code, matrix: Matrix, tau: Matrix) -> Scalar:
    return factorisations.geqrf(c, m=matrix.rows, n=matrix.columns, A=matrix, TAU=tau)


@models("geqrf", is_lq=False)
@models("gelqf", is_lq=True)
def _geqrf(c: Code, a: Arguments, is_lq: bool) -> Scalar:
    tau = a.vector("TAU", c.min(a.m, a.n))
    return _factorise(c, a.matrix("A", a.m, a.n).transposed(is_lq), tau)


@models("orgqr", is_lq=False)
@models("orglq", is_lq=True)
def _orgqr(c: Code, a: Arguments, is_lq: bool) -> None:
    factors = a.matrix("A", a.m, a.n).transposed(is_lq)
    q = identity(c, factors.rows, factors.columns)
    _reflect(q, factors, a.vector("TAU", a.k), False)
    assign(factors, q)


@models("ormqr", is_lq=False)
@models("ormlq", is_lq=True)
def _ormqr(c: Code, a: Arguments, is_lq: bool) -> None:
    is_right = a.letter("side", "R")
    x = a.matrix("C", a.m, a.n).transposed(is_right)
    factors = a.matrix("A", *c.swapped(is_lq, x.rows, a.k)).transposed(is_lq)
    _reflect(x, factors, a.vector("TAU", a.k), is_transposed(a) ^ is_right ^ is_lq)


@models("gels")
def _gels(c: Code, a: Arguments) -> Scalar:
    is_wide = a.m < a.n
    tall = a.matrix("A", a.m, a.n).transposed(is_wide)
    k = tall.columns
    x, tau, r = a.matrix("B", tall.rows, a.nrhs), zeros(c, k), tall[:k, :].upper()
    _factorise(c, tall, tau)
    info = singularity(c, r)
    is_underdetermined = is_wide ^ is_transposed(a)
    with c.when(c.equal(info, 0)):
        with c.when(is_underdetermined):
            solve(x[:k, :], r.T)
            fill(x[k:, :], 0)
        _reflect(x, tall, tau, is_underdetermined ^ True)
        with c.when(is_underdetermined ^ True):
            solve(x[:k, :], r)
    return info


# Eigenvalues and singular values. Their derivatives need the vectors, whether the caller does or
# not. If it does not, their signs are free, and the faster algorithm finds them.


def _eigenpairs(
    c: Code, a: Arguments, matrix: Matrix, values: Matrix, uplo: Scalar, is_fast: bool = False
) -> Scalar:
    """Overwrites a symmetric `matrix` with its eigenvectors, and returns `info`."""
    is_wanted = a.letter("jobz", "V")
    options = {"is_fast": c.select(is_wanted, int(is_fast), 1), "uplo": uplo}
    divisions = c.select(is_wanted, 1, 0)
    return factorisations.syev(c, **options, divisions=divisions, n=a.n, A=matrix, W=values)


@models("syev", is_fast=False)
@models("syevd", is_fast=True)
def _syev(c: Code, a: Arguments, is_fast: bool) -> Scalar:
    vectors = copy_of(_square(a).triangle(a.letter("uplo", "U")))
    info = _eigenpairs(c, a, vectors, a.vector("W", a.n), a.uplo, is_fast)
    with c.when(a.letter("jobz", "V")):
        assign(_square(a), vectors)
    return info


@models("stev")
def _stev(c: Code, a: Arguments) -> Scalar:
    vectors, values = zeros(c, a.n, a.n), a.vector("D", a.n)
    assign(vectors.diagonal(), values)
    assign(vectors[1:, :].diagonal(), a.vector("E", a.n - 1))
    info = _eigenpairs(c, a, vectors, values, ord("L"))
    with c.when(a.letter("jobz", "V")):
        assign(_square(a, "Z"), vectors)
    return info


@models("sygv")
def _sygv(c: Code, a: Arguments) -> Scalar:
    """Reduces A x = w B x, A B x = w x or B A x = w x to the standard problem, by B = L L'."""
    failure = _potrf(c, a, "B")
    info, lower = c.variable(a.n + failure), _lower(a, "B")
    with c.when(c.equal(failure, 0)):
        vectors, factor = dense_symmetric(_lower(a)), dense_triangle(lower)
        with c.when(a.itype < 2):
            solve(vectors, lower)
            solve(vectors.T, lower)
        with c.when(a.itype >= 2):
            add_product(vectors, 1, factor.T, product(vectors, factor), beta=0)
        info.set(_eigenpairs(c, a, vectors, a.vector("W", a.n), a.uplo))
        with c.when(a.letter("jobz", "V")):
            with c.when(a.itype < 3):
                solve(vectors, lower.T)
            with c.when(a.itype >= 3):
                add_product(vectors, 1, factor, copy_of(vectors), beta=0)
            assign(_square(a), vectors)
    return info.get()


def _svd(c: Code, a: Arguments, jobs: tuple[Scalar, Scalar], is_fast: bool) -> Scalar:
    """Models an SVD. `jobs` has a letter in lower case for U, and one for V'."""
    matrix, k = a.matrix("A", a.m, a.n), c.min(a.m, a.n)

    def is_either(letter: str) -> tuple[Scalar, Scalar]:
        return c.equal(jobs[0], ord(letter)), c.equal(jobs[1], ord(letter))

    (all_left, all_right), (no_left, no_right) = is_either("a"), is_either("n")
    is_full = (all_left & (a.m > k)) | (all_right & (a.n > k))
    is_unwanted = no_left & no_right
    u, vt = zeros(c, a.m, c.select(is_full, a.m, k)), zeros(c, c.select(is_full, a.n, k), a.n)
    options = {
        "is_fast": c.select(is_unwanted, 1, int(is_fast)),
        "divisions": c.select(is_unwanted, 0, 1),
        "jobz": c.select(is_full, ord("A"), ord("S")),
    }
    arrays = {"A": copy_of(matrix), "S": a.vector("S", k), "U": u, "VT": vt}
    info = factorisations.gesvd(c, m=a.m, n=a.n, **options, **arrays)
    # With V' transposed, both sides have their vectors in columns.
    sides = (u, a.matrix("U", a.m, a.m), matrix), (vt.T, a.matrix("VT", a.n, a.n).T, matrix.T)
    for (found, out, old), job in zip(sides, jobs, strict=True):
        is_all = c.equal(job, ord("a"))
        with c.when(is_all | c.equal(job, ord("s"))):
            assign(out[:, : c.select(is_all, out.rows, k)], found)
        with c.when(c.equal(job, ord("o"))):
            assign(old[:, :k], found)
    return info


@models("gesvd")
def _gesvd(c: Code, a: Arguments) -> Scalar:
    return _svd(c, a, (a.jobu | 32, a.jobvt | 32), is_fast=False)


@models("gesdd")
def _gesdd(c: Code, a: Arguments) -> Scalar:
    # With "O", the longer vectors overwrite A, and the others go to their own array.
    job = a.jobz | 32
    other = c.select(a.letter("jobz", "O"), ord("s"), job)
    return _svd(c, a, c.swapped(a.m < a.n, job, other), is_fast=True)
