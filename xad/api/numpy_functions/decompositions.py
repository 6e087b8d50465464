"""The orthogonal decompositions of `numpy.linalg`, and least squares."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from xad.api.numpy_functions import kernels
from xad.api.numpy_functions.linear_algebra import check_square, factorised
from xad.api.traced.arrays import implements
from xad.api.traced.elementwise import where
from xad.api.traced.operations import as_array, cast, reshape
from xad.api.traced.refusals import refuse
from xad.api.traced.tracing import Value, is_concrete, staging


class _Eigenpairs(NamedTuple):
    eigenvalues: Value
    eigenvectors: Value


class _Triplets(NamedTuple):
    U: Value
    S: Value
    Vh: Value


class _Factors(NamedTuple):
    Q: Value
    R: Value


def _eigenpairs(a: Value, triangle: str, wants_vectors: bool) -> _Eigenpairs:
    check_square(a)
    lower = a if triangle.upper() == "L" else a.mT
    solver = kernels.solver("eigh")
    values, rows = factorised("eigh", lower, solver=solver, wants_vectors=int(wants_vectors))
    return _Eigenpairs(values, rows.mT)


@implements(np.linalg.eigh)
def _eigh(a: Value, UPLO: str = "L") -> _Eigenpairs:
    return _eigenpairs(a, UPLO, wants_vectors=True)


@implements(np.linalg.eigvalsh)
def _eigvalsh(a: Value, UPLO: str = "L") -> Value:
    return _eigenpairs(a, UPLO, wants_vectors=False).eigenvalues


@implements(np.linalg.svd)
def _svd(a: Value, full_matrices: bool = True, compute_uv: bool = True) -> Any:
    m, n = a.shape[-2:]
    count = min(m, n)
    is_full = full_matrices and compute_uv
    values, left, right = factorised(
        "svd",
        a,
        solver=kernels.solver("svd"),
        in_left=m if is_full else count,
        in_right=n if is_full else count,
        count=count,
        wants_vectors=int(compute_uv),
    )
    return _Triplets(left.mT, values, right) if compute_uv else values


@implements(np.linalg.svdvals)
def _svdvals(x: Value) -> Value:
    return _svd(x, compute_uv=False)


@implements(np.linalg.qr)
def _qr(a: Value, mode: str = "reduced") -> Any:
    if mode not in ("reduced", "complete", "r"):
        refuse(f"numpy.linalg.qr with mode={mode!r}", "use 'reduced', 'complete' or 'r'")
    kept = a.shape[-2] if mode == "complete" else min(a.shape[-2:])
    q, r = factorised("qr", a, kept=kept)
    return r[..., :kept, :] if mode == "r" else _Factors(q, r[..., :kept, :])


def _pseudoinverse(a: Value, cutoff: Any) -> tuple[Sequence[Value], Value]:
    """Returns three factors whose product is the pseudoinverse, and the rank.

    Singular vectors have no derivative where values repeat, so they serve only as constants. For
    every matrix nearby that has the same rank, `A V` and `A' U` span its columns and its rows.
    """
    if is_concrete([a]):
        left, values, right = np.linalg.svd(a, full_matrices=False)
        left = left.mT
    else:
        solver = kernels.solver("svd")
        values, left, right = factorised("constant_svd", a, solver=solver, count=min(a.shape[-2:]))
    is_kept = values > cutoff * values[..., :1]
    scales = where(is_kept, 1 / where(is_kept, values, 1), 0)[..., None]
    columns, rows = scales * (right @ a.mT), scales * (left @ a)
    dropped = np.eye(values.shape[-1], dtype=values.dtype) * ~is_kept[..., None]
    return (rows.mT, np.linalg.inv(columns @ a @ rows.mT + dropped), columns), is_kept.sum(-1)


@implements(np.linalg.pinv)
def _pinv(a: Value, rcond: Any = 1e-15) -> Value:
    (first, second, third), _ = _pseudoinverse(a, rcond)
    return first @ second @ third


@implements(np.linalg.lstsq)
def _lstsq(a: Any, b: Any, rcond: Any = None) -> tuple[Value, ...]:
    a, b = as_array(a) * 1.0, as_array(b) * 1.0
    m, n = a.shape
    epsilon = np.finfo(np.float64).eps
    cutoff = epsilon * max(m, n) if rcond is None else rcond
    (first, second, third), rank = _pseudoinverse(a, epsilon / 2 if cutoff < 0 else cutoff)
    solution = first @ (second @ (third @ b))
    squares = reshape(np.sum((a @ solution - b) ** 2, 0), -1)
    has_residuals = m > n and (staging.get() or not is_concrete([rank]) or rank == n)
    residuals = squares if has_residuals else np.zeros(0, solution.dtype)
    return solution, residuals, rank, np.linalg.svdvals(a)


@implements(np.polyfit)
def _polyfit(x: Any, y: Any, deg: int, rcond: Any = None, *, w: Any = None) -> Value:
    powers, y = np.vander(cast(as_array(x), np.float64), deg + 1), as_array(y)
    if w is not None:
        powers = powers * as_array(w)[:, None]
        y = (y.T * as_array(w)).T
    scales = np.sqrt(np.sum(powers * powers, 0))
    cutoff = len(powers) * np.finfo(np.float64).eps if rcond is None else rcond
    (first, second, third), _ = _pseudoinverse(powers / scales, cutoff)
    return ((first @ (second @ (third @ y))).T / scales).T
