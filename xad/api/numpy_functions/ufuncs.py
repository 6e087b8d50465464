"""The elementwise functions that are not primitives, or are so only for some operands."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from xad.api.numpy_functions import kernels
from xad.api.traced import indexing, operations, short_cuts
from xad.api.traced.arrays import FUNCTIONS, UFUNCS, Tracer, implements
from xad.api.traced.complex_arrays import COMPLEX_FUNCTIONS, is_complex, linear
from xad.api.traced.elementwise import elementwise, operand_dtype, where
from xad.api.traced.operations import as_array, cast
from xad.api.traced.refusals import refuse, user_position
from xad.api.traced.tracing import Value, as_value, is_concrete, is_weak

_MOST_MULTIPLIED = 16
"""The largest constant exponent for which a power of floats is a product, and not `pow`."""


def _floats(x: Any) -> Value:
    return cast(x, operand_dtype(np.sqrt, x))


def _repeated_product(x: Value, count: int) -> Value:
    if count == 1:
        return x
    half = _repeated_product(x, count // 2)
    return half * half * x if count % 2 else half * half


def _power(x: Any, exponent: Any) -> Value:
    if is_concrete([exponent]) and not np.ndim(exponent):
        base = cast(x, operand_dtype(np.power, x, exponent))
        is_float = base.dtype.kind == "f"
        if exponent == 0.5:
            return np.sqrt(base)
        if exponent in range(1, _MOST_MULTIPLIED + 1):
            return _repeated_product(base, int(exponent))
        if is_float and exponent in range(-_MOST_MULTIPLIED, 0):
            return _repeated_product(1 / base, int(-exponent))
    dtype = operand_dtype(np.power, x, exponent)
    if dtype.kind == "f":
        return elementwise(np.power, x, exponent)
    if is_weak(x) and is_weak(exponent):  # The result may be a float, or of any size.
        refuse("this power of Python integers", "make one of them a float, or both static")
    return _integer_power(cast(x, dtype), cast(exponent, np.int64))


def _integer_power(base: Value, exponent: Value) -> Value:
    """Multiplies a square for each of six bits. Only powers of 0, 1 and -1 fit beyond that."""
    message = f"{user_position()}: error: integers to negative integer powers are not allowed"
    faults = operations.sum_over(cast(exponent < 0, np.int64))
    (exponent,) = indexing.CheckedIndices(message)(exponent, faults)
    exponent = where(exponent < 64, exponent, 62 + (exponent & 1))
    result = np.ones((), base.dtype)
    with np.errstate(over="ignore"):  # A square that overflows is seldom one that is used.
        for bit in range(6):
            result = where(exponent & (1 << bit), result * base, result)
            base = base * base
    return result


def _fmod(a: Any, b: Any) -> Value:
    dtype = operand_dtype(np.fmod, a, b)
    if dtype.kind != "f":
        # These divisors may trap in native code, and NumPy gives 0 for them as it does for 1.
        b = cast(as_array(b), dtype)
        b = where((b == 0) | (b + 1 == 0) if dtype.kind == "i" else b == 0, 1, b)
    return elementwise(np.fmod, a, b)


def _remainder(a: Any, b: Any) -> Value:
    """Returns the remainder that has the sign of `b`."""
    rest = _fmod(a, b)
    return where(((rest < 0) & (b > 0)) | ((rest > 0) & (b < 0)), rest + b, rest)


def _floor_divide(a: Any, b: Any) -> Value:
    dtype = operand_dtype(np.floor_divide, a, b)
    if dtype.kind == "f":
        return np.rint((a - _remainder(a, b)) / b)
    b = cast(as_array(b), dtype)
    return where(b == 0, 0, elementwise(np.floor_divide, a, where(b == 0, 1, b)))


def _sign(x: Value) -> Value:
    unit = cast(x > 0, x.dtype) - cast(x < 0, x.dtype)
    return where(np.isnan(x), np.nan, unit) if x.dtype.kind == "f" else unit


def _logaddexp(a: Any, b: Any) -> Value:
    # One test picks both sides, so that the derivatives are smooth where `a` equals `b`.
    is_first = np.greater(a, b)
    larger, smaller = where(is_first, a, b), where(is_first, b, a)
    return larger + np.log1p(np.exp(where(np.isinf(larger), -np.inf, smaller - larger)))


def _expit(x: Value) -> Value:
    small = np.exp(where(x < 0, x, -x))
    return where(x < 0, small, 1) / (1 + small)


def _from_libm(name: str, x: Value) -> Value:
    x = _floats(x)
    results = kernels.call(name, operations.reshape(cast(x, np.float64), -1))
    return cast(operations.reshape(results, x.shape), x.dtype)


def _ndtr(x: Value) -> Value:
    from scipy.special import erfc  # The caller has SciPy, though xad does not need it.

    return erfc(-x * 0.5**0.5) / 2


def _on_floats(ufunc: np.ufunc, otherwise: Callable[[Value], Value], x: Value) -> Value:
    return elementwise(ufunc, x) if x.dtype.kind == "f" else otherwise(x)


def _on_truths(ufunc: np.ufunc, *operands: Any) -> Value:
    return ufunc(*(cast(as_array(x), bool) for x in operands))


def _outer(ufunc: np.ufunc, a: Any, b: Any) -> Value:
    a, b = as_array(a), as_array(b)
    return ufunc(operations.reshape(a, a.shape + (1,) * b.ndim), b)


def _add_at(target: Any, key: Any, terms: Any) -> None:
    if not isinstance(target, Tracer):
        refuse("numpy.add.at on a plain array", "make it with numpy.zeros(shape, like=x)")
    parts = indexing.parts_of(key)
    if is_concrete(parts):
        positions = np.asarray(indexing.positions_in(target.shape)[tuple(parts)])
    else:
        positions = indexing.traced_positions(target.shape, parts)
    terms = indexing.fitted(terms, positions.shape, target)
    target += operations.ScatterAdd(target.size)(terms, positions)[0].reshape(target.shape)


UFUNCS |= {
    "positive": lambda x: x,
    "conjugate": lambda x: x,
    "negative": partial(_on_floats, np.negative, lambda x: 0 - x),
    "absolute": lambda x: x if x.dtype.kind in "ub" else elementwise(np.absolute, x),
    "fabs": lambda x: np.absolute(_floats(x)),
    "square": lambda x: x * x,
    "reciprocal": lambda x: cast(1 / x, x.dtype),
    "power": _power,
    "float_power": lambda x, exponent: _power(cast(x, np.float64), exponent),
    "fmod": _fmod,
    "remainder": _remainder,
    "floor_divide": _floor_divide,
    "floor": partial(_on_floats, np.floor, lambda x: x),
    "ceil": partial(_on_floats, np.ceil, lambda x: x),
    "trunc": partial(_on_floats, np.trunc, lambda x: x),
    "sign": _sign,
    "heaviside": lambda x, middle: where(x > 0, 1.0, where(x >= 0, middle, 0 * _sign(x))),
    "logaddexp": _logaddexp,
    "deg2rad": lambda x: x * (np.pi / 180),
    "radians": lambda x: x * (np.pi / 180),
    "rad2deg": lambda x: x * (180 / np.pi),
    "degrees": lambda x: x * (180 / np.pi),
    "isnan": partial(_on_floats, np.isnan, lambda x: np.zeros(x.shape, bool)),
    "isinf": lambda x: np.absolute(x) >= np.inf,
    "isfinite": lambda x: np.absolute(x) < np.inf,
    "invert": lambda x: x ^ np.invert(np.zeros((), x.dtype)),
    "logical_not": partial(_on_truths, np.invert),
    "logical_and": partial(_on_truths, np.bitwise_and),
    "logical_or": partial(_on_truths, np.bitwise_or),
    "logical_xor": partial(_on_truths, np.bitwise_xor),
    "add.outer": partial(_outer, np.add),
    "subtract.outer": partial(_outer, np.subtract),
    "multiply.outer": partial(_outer, np.multiply),
    "add.at": _add_at,
    # These are in scipy.special.
    "expit": lambda x: _expit(_floats(x)),
    "log_expit": lambda x: -_logaddexp(0.0, -x),
    "logit": lambda p: np.log(p / (1 - p)),
    "ndtr": _ndtr,
    "gammaln": partial(_from_libm, "lgamma"),
    "gamma": partial(_from_libm, "tgamma"),
    "j0": partial(_from_libm, "j0"),
    "j1": partial(_from_libm, "j1"),
    "xlogy": lambda x, y: x * np.log(where((x == 0) & (y == 0), 1, y)),
}
FUNCTIONS[np.imag] = lambda x: x.imag


@implements(np.where)
def _where(condition: Any, x: Any, y: Any) -> Value:
    if is_complex(x) or is_complex(y):
        return linear(partial(where, condition), x, y)
    return short_cuts.follow(np.where, where, [condition, x, y])


@implements(np.select)
def _select(condlist: Any, choicelist: Any, default: Any = 0) -> Value:
    for condition, choice in zip(condlist[::-1], choicelist[::-1], strict=True):
        default = _where(condition, choice, default)
    return default


@implements(np.clip)
def _clip(a: Any, a_min: Any = None, a_max: Any = None, *, min: Any = None, max: Any = None) -> Any:
    for limit, bound in ((np.maximum, a_min), (np.maximum, min), (np.minimum, a_max)):
        a = a if bound is None else limit(a, bound)
    return a if max is None else np.minimum(a, max)


@implements(np.round, np.around)
def _round(a: Value, decimals: int = 0) -> Value:
    return cast(np.rint(a * 10.0**decimals) / 10.0**decimals, a.dtype)


@implements(np.sinc)
def _sinc(x: Value) -> Value:
    # Near zero the quotient's derivatives would cancel, and at zero it has none.
    angle = np.pi * x
    is_small = np.absolute(angle) < 0.1
    safe = where(is_small, 1, angle)
    series = np.polyval([1 / 362880, -1 / 5040, 1 / 120, -1 / 6, 1], angle * angle)
    return where(is_small, cast(series, angle.dtype), np.sin(safe) / safe)


@implements(np.polyval)
def _polyval(p: Any, x: Any) -> Value:
    x = as_array(x)
    value = np.zeros(x.shape, x.dtype)
    for coefficient in as_array(p):
        value = value * x + coefficient
    return value


@implements(np.linspace)
def _linspace(start: Any, stop: Any, num: int = 50, endpoint: bool = True) -> Value:
    rank = max(as_value(start).ndim, as_value(stop).ndim)
    fractions = np.linspace(0, 1, num, endpoint).reshape(-1, *[1] * rank)
    return start * (1 - fractions) + stop * fractions


@implements(np.logspace)
def _logspace(start: Any, stop: Any, num: int = 50, endpoint: bool = True, base: Any = 10.0) -> Any:
    return base ** np.linspace(start, stop, num, endpoint)


@implements(np.vander)
def _vander(x: Value, N: int | None = None, increasing: bool = False) -> Value:
    powers = [np.ones(x.shape, x.dtype)]
    for _ in range((len(x) if N is None else N) - 1):
        powers.append(powers[-1] * x)
    return operations.stack(powers if increasing else powers[::-1], 1)


@implements(np.polyder)
def _polyder(p: Value, m: int = 1) -> Value:
    for _ in range(m):
        p = p[:-1] * np.arange(len(p) - 1, 0, -1)
    return p


@implements(np.piecewise)
def _piecewise(x: Value, condlist: Any, funclist: Any, *given: Any, **named: Any) -> Value:
    conditions = condlist if isinstance(condlist, list | tuple) else [condlist]
    with np.errstate(all="ignore"):  # Each piece is computed everywhere.
        pieces = [piece(x, *given, **named) if callable(piece) else piece for piece in funclist]
    default = pieces.pop() if len(pieces) > len(conditions) else 0
    chosen = _select(conditions[::-1], pieces[::-1], default)
    return operations.broadcast(cast(chosen, x.dtype), x.shape)


@implements(np.isclose)
def _isclose(a: Any, b: Any, rtol: Any = 1e-5, atol: Any = 1e-8) -> Value:
    a, b = as_array(a), as_array(b)
    with np.errstate(invalid="ignore"):
        is_near = (abs(a - b) <= atol + rtol * abs(b)) & np.isfinite(b)
    return is_near | ((a <= b) & (a >= b))


@implements(np.allclose)
def _allclose(a: Any, b: Any, rtol: Any = 1e-5, atol: Any = 1e-8) -> Value:
    return np.all(_isclose(a, b, rtol, atol))


@implements(np.nan_to_num)
def _nan_to_num(x: Value, *, nan: Any = 0.0, posinf: Any = None, neginf: Any = None) -> Value:
    if x.dtype.kind != "f":
        return x
    limits = np.finfo(x.dtype)
    finite = where(x > limits.max, limits.max if posinf is None else posinf, x)
    finite = where(x < limits.min, limits.min if neginf is None else neginf, finite)
    return where(np.isnan(x), nan, finite)


COMPLEX_FUNCTIONS[np.polyval] = _polyval
