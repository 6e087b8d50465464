"""Calls the routines of runtime/bodies/numpy.c, which have loops that depend on their data.

They are loaded functions like any other, so the engine derives their derivatives, and `jit`
compiles them together with their callers.
"""

import ctypes
from collections.abc import Callable
from functools import cache
from math import prod
from typing import Any

import numpy as np

from xad.api.compiling.program import own_program
from xad.api.modules.functions import Function
from xad.api.signatures.prototypes import parse_prototype
from xad.api.signatures.signature import Array, declared_shape
from xad.api.traced.operations import broadcast, reshape
from xad.api.traced.traces import BatchTrace
from xad.api.traced.tracing import Value
from xad.api.values import pytrees

_SOLVED = "const double a[m][n], const int64_t solver[2], out double values[count]"
_PARAMETERS = {
    "order": "const double x[n], out int64_t order[n], scratch int64_t spare[n], int64_t n",
    "order_integers": "const int64_t x[n], out int64_t order[n], "
    "scratch int64_t spare[n], int64_t n",
    "solve": "const double a[n][n], const double b[n][m], out double x[n][m], int64_t n, int64_t m",
    "pivots": "const double a[n][n], out double pivots[n], scratch double lu[n][n], int64_t n",
    "cholesky": "const double a[n][n], out double l[n][n], int64_t n",
    "qr": "const double a[m][n], out double q[m][kept], out double r[m][n], "
    "scratch double v[n][m + 2], scratch double sums[kept + n], int64_t m, int64_t n, int64_t kept",
    "eigh": "const double a[n][n], const int64_t solver[2], out double values[n], "
    "out double vectors[n][n], scratch double copy[n][n], int64_t n, int64_t wants_vectors",
    "svd": f"{_SOLVED}, out double left[in_left][m], out double right[in_right][n], "
    "scratch double copy[m][n], int64_t m, int64_t n, int64_t count, int64_t in_left, "
    "int64_t in_right, int64_t wants_vectors",
    "constant_svd": f"{_SOLVED}, out double left[count][m], out double right[count][n], "
    "int64_t m, int64_t n, int64_t count",
    **dict.fromkeys(("lgamma", "tgamma", "j0", "j1"), "const double x[n], out double y[n], long n"),
}
_DOUBLES = ctypes.POINTER(ctypes.c_double)
_SOLVER = ctypes.CFUNCTYPE(None, *[_DOUBLES] * 4, *[ctypes.c_int64] * 4)


@cache
def _function(name: str) -> Function:
    return Function(own_program(), parse_prototype(f"void xad_numpy_{name}({_PARAMETERS[name]})"))


def call(name: str, *operands: Value, **shared: Any) -> Any:
    """Returns the outputs of a routine, for each index of the operands' leading dimensions."""
    function = _function(name)
    rank = len(declared_shape(function._signature.parameters[0].kind))
    leading = np.broadcast_shapes(*(x.shape[:-rank] for x in operands))
    if not leading:
        return function(*operands, **shared)
    stacks = (broadcast(x, leading + x.shape[-rank:]) for x in operands)
    rows = [reshape(x, (prod(leading), *x.shape[-rank:])) for x in stacks]
    with BatchTrace() as trace:
        outputs = function(*(trace.wrap(x, True) for x in rows), **shared)
    return pytrees.mapped(lambda y: reshape(trace.unwrap(y)[0], leading + y.shape), outputs)


def _eigh(a: Array, in_left: int, in_right: int) -> tuple[Array, ...]:
    values, vectors = np.linalg.eigh(a)
    return values, vectors.T


def _svd(a: Array, in_left: int, in_right: int) -> tuple[Array, ...]:
    left, values, right = np.linalg.svd(a, max(in_left, in_right) > min(a.shape))
    return values, left.T, right


@cache
def _callback(solve: Callable[..., tuple[Array, ...]]) -> Any:
    """Returns `solve` as a `Solver` of numpy.c. The values are NaN if it fails."""

    def run(a: Any, values: Any, left: Any, right: Any, *sizes: int) -> None:
        m, n, in_left, in_right = sizes
        try:
            results = solve(np.ctypeslib.as_array(a, (m, n)), in_left, in_right)
        except np.linalg.LinAlgError:
            results = [np.full(min(m, n), np.nan)]
        for result, target in zip(results, (values, left, right), strict=False):
            np.ctypeslib.as_array(target, result.shape)[...] = result

    return _SOLVER(run)


def solver(name: str) -> Array:
    """Returns the argument by which a routine calls NumPy's "eigh" or "svd".

    It has two elements, since `jit` would put a single number into code that is cached.
    """
    callback = _callback({"eigh": _eigh, "svd": _svd}[name])
    return np.array([ctypes.cast(callback, ctypes.c_void_p).value, 0], np.int64)
