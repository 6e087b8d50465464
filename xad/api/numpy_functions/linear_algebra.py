"""The functions of `numpy.linalg`. The factorisations are in kernels.py."""

from typing import Any, NamedTuple

import numpy as np

from xad.api.numpy_functions import kernels
from xad.api.traced import operations
from xad.api.traced.arrays import implements
from xad.api.traced.complex_arrays import COMPLEX_FUNCTIONS, ComplexArray, is_complex
from xad.api.traced.elementwise import operand_dtype
from xad.api.traced.operations import Axes, as_array, cast
from xad.api.traced.refusals import refuse
from xad.api.traced.tracing import Value
from xad.api.values import pytrees


def factorised(name: str, *operands: Any, **shared: Any) -> Any:
    """Calls a kernel on stacks of matrices, in double precision."""
    arrays = list(map(as_array, operands))
    if arrays[0].ndim < 2:
        raise np.linalg.LinAlgError("Array must be at least two-dimensional")
    if any(map(is_complex, arrays)):
        refuse("linear algebra on a complex value", "write it as a real system of twice the size")
    dtype = np.float32 if all(x.dtype == np.float32 for x in arrays) else np.float64
    results = kernels.call(name, *(cast(x, np.float64) for x in arrays), **shared)
    return pytrees.mapped(lambda result: cast(result, dtype), results)


def check_square(a: Any) -> None:
    if len(set(np.shape(a)[-2:])) > 1:
        raise np.linalg.LinAlgError("Last 2 dimensions of the array must be square")


def _factorised(name: str, a: Any, *others: Any) -> Value:
    check_square(as_array(a))
    return factorised(name, a, *others)


@implements(np.linalg.solve)
def _solve(a: Any, b: Any) -> Value:
    b = as_array(b)
    if b.ndim == 1:
        return _solve(a, b[:, None])[..., 0]
    if not (is_complex(a) or is_complex(b)):
        return _factorised("solve", a, b)
    system = np.block([[a.real, -a.imag], [a.imag, a.real]])
    both = np.linalg.solve(system, np.concatenate([b.real, b.imag], -2))
    return ComplexArray.of(*np.split(both, 2, -2))


@implements(np.linalg.inv)
def _inv(a: Value) -> Value:
    return _solve(a, np.eye(a.shape[-1], dtype=a.dtype))


@implements(np.linalg.cholesky)
def _cholesky(a: Value, *, upper: bool = False) -> Value:
    return _factorised("cholesky", a.mT).mT if upper else _factorised("cholesky", a)


@implements(np.linalg.det)
def _det(a: Value) -> Value:
    return np.prod(_factorised("pivots", a), -1)


class _SignAndLogarithm(NamedTuple):
    sign: Value
    logabsdet: Value


@implements(np.linalg.slogdet)
def _slogdet(a: Value) -> _SignAndLogarithm:
    pivots = _factorised("pivots", a)
    return _SignAndLogarithm(np.prod(np.sign(pivots), -1), np.log(np.abs(pivots)).sum(-1))


@implements(np.linalg.matrix_power)
def _matrix_power(a: Value, n: int) -> Value:
    if n < 0:
        return _matrix_power(_inv(a), -n)
    if n < 2:
        return a if n else np.broadcast_to(np.eye(a.shape[-1], dtype=a.dtype), a.shape).copy()
    half = _matrix_power(a, n // 2)
    return half @ half @ a if n % 2 else half @ half


@implements(np.linalg.norm)
def _norm(x: Value, ord: Any = None, axis: Axes = None, keepdims: bool = False) -> Value:
    x = cast(x, operand_dtype(np.sqrt, x))
    axes = tuple(operations.axes_of(x, axis))
    if ord in (None, "fro") or (ord == 2 and len(axes) == 1):
        return np.sqrt(np.sum(x * x, axes, keepdims=keepdims))
    sizes = np.abs(x)
    if len(axes) != 1:
        if len(axes) != 2 or ord not in (1, -1, 2, -2, "nuc", np.inf, -np.inf):
            raise ValueError("Invalid norm order for matrices.")
        if ord in (2, -2, "nuc"):
            values = np.linalg.svdvals(np.moveaxis(x, axes, (-2, -1)))
            found = {2: values[..., 0], -2: values[..., -1], "nuc": values.sum(-1)}[ord]
            return np.expand_dims(found, axes) if keepdims else found
        sums = sizes.sum(axes[0] if abs(ord) == 1 else axes[1], keepdims=True)
        return sums.max(axes, keepdims=keepdims) if ord > 0 else sums.min(axes, keepdims=keepdims)
    if np.isinf(ord):
        return sizes.max(axes, keepdims=keepdims) if ord > 0 else sizes.min(axes, keepdims=keepdims)
    if ord == 0:
        return cast(np.count_nonzero(x, axes, keepdims=keepdims), x.dtype)
    return np.sum(sizes**ord, axes, keepdims=keepdims) ** (1 / ord)


def _complex_norm(z: Value, ord: Any = None, axis: Axes = None, keepdims: bool = False) -> Value:
    if ord in (2, -2, "nuc") and len(operations.axes_of(z, axis)) > 1:
        refuse(f"the norm with ord={ord!r} of a complex matrix", "use 'fro', 1 or numpy.inf")
    return _norm(abs(z), ord, axis, keepdims)


COMPLEX_FUNCTIONS |= {np.linalg.norm: _complex_norm, np.linalg.solve: _solve, np.linalg.inv: _inv}
