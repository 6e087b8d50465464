"""Complex arrays inside a traced function, such as a Fourier transform gives.

One is a pair of real arrays, so the traces see only real arithmetic.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from inspect import signature
from operator import methodcaller
from typing import Any, NoReturn

import numpy as np
from numpy.lib.mixins import NDArrayOperatorsMixin

from xad.api.traced.refusals import NoSuchMethod, call_as, refuse
from xad.api.traced.tracing import Traced, Value, as_value, is_concrete

_REMEDY = "take its real and imaginary parts, or its absolute value, and work on those"
_LINEAR = """sum mean cumsum reshape ravel transpose swapaxes moveaxis squeeze expand_dims roll
flip copy zeros_like trace diag diagonal tile repeat take""".split()
"""The functions that work on each part of their first argument alone."""

COMPLEX_FUNCTIONS: dict[Callable[..., Any], Callable[..., Any]] = {}
"""What stands for other NumPy functions, where an argument is a `ComplexArray`."""


def is_complex(x: Any) -> bool:
    return isinstance(x, complex) or getattr(getattr(x, "dtype", None), "kind", "") == "c"


def parts(z: Any) -> tuple[Value, Value]:
    """Returns the real and imaginary parts of `z`. The second is None if `z` is real."""
    return (z.real, z.imag) if is_complex(z) else (z, None)


class ComplexArray(Traced, NDArrayOperatorsMixin):
    """A complex array whose parts are traced. It cannot be an argument or a result itself."""

    def __init__(self, real: Value, imag: Value) -> None:
        self._parts = real, imag
        self.shape, self.ndim, self.size = real.shape, real.ndim, real.size
        self.dtype = np.result_type(real.dtype, np.complex64)

    @staticmethod
    def of(real: Value, imag: Value) -> Value:
        """Returns a new array of these parts, which broadcast. It is plain if both of them are."""
        if is_concrete([real, imag]):
            return real + 1j * imag
        # Choosing between them gives both one shape and dtype, and makes both traced.
        return ComplexArray(np.where(True, real, imag), np.where(False, real, imag))

    real = property(lambda z: z._parts[0], lambda z, new: z.real.__setitem__(..., new))
    imag = property(lambda z: z._parts[1], lambda z, new: z.imag.__setitem__(..., new))

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        refuse("this use of a complex value", _REMEDY)

    trace = value = note = property(_refuse)  # pyright: ignore[reportAssignmentType]
    __array__ = __complex__ = __float__ = __bool__ = _refuse

    def detached(self) -> "ComplexArray":
        return ComplexArray(self.real.detached(), self.imag.detached())

    def __len__(self) -> int:
        return len(self.real)

    def __iter__(self) -> Iterator[Value]:
        return (self[index] for index in range(len(self)))

    def __getitem__(self, key: Any) -> Value:
        return _each_part(lambda part: part[key], self)

    def __setitem__(self, key: Any, value: Any) -> None:
        real, imag = parts(value.detached() if isinstance(value, Traced) else value)
        self.real[key] = real
        self.imag[key] = 0 if imag is None else imag

    def _receive(self, result: Value) -> Value:
        if not self.ndim:
            return result
        self[...] = result
        return self

    T = property(np.transpose)

    def astype(self, dtype: Any, copy: bool = True) -> Value:
        if np.dtype(dtype).kind != "c":
            refuse(f"the conversion of a complex value to {np.dtype(dtype)}", _REMEDY)
        if not copy and self.dtype == dtype:
            return self
        return _each_part(lambda part: part.astype(np.finfo(dtype).dtype), self)

    def fill(self, value: Any) -> None:
        self[...] = value

    def __getattr__(self, name: str) -> Any:
        """Returns a method, which is NumPy's function of that name if their parameters agree."""
        if name.startswith("_") or not hasattr(np.ndarray, name):
            raise AttributeError(name)
        if name in ("reshape", "transpose", "flatten", "copy"):
            return lambda *given, **named: _each_part(methodcaller(name, *given, **named), self)
        if name not in (*_LINEAR, "conj", "conjugate", "dot", "var", "std"):
            refuse(f"a complex array's '{name}'", _REMEDY, NoSuchMethod)
        return partial(getattr(np, name), self)

    def __array_ufunc__(self, ufunc: np.ufunc, method: str, *inputs: Any, **options: Any) -> Value:
        return self.real.__array_ufunc__(ufunc, method, *inputs, **options)

    def __array_function__(self, function: Any, _: Any, given: Any, named: Any) -> Value:
        name = f"{function.__module__}.{function.__name__}"
        if function in COMPLEX_FUNCTIONS:
            return call_as(COMPLEX_FUNCTIONS[function], name, given, named)
        if function.__name__ not in _LINEAR or not given or given[0] is not self:
            refuse(f"{name} on a complex value", _REMEDY)
        # A dtype is that of the whole result, so it cannot be passed on for each part.
        if signature(function).bind(*given, **named).arguments.get("dtype") is not None:
            refuse(f"{name} with a dtype on a complex value", "use astype, or the real part")
        return _each_part(lambda part: function(part, *given[1:], **named), self)


def _each_part(function: Callable[[Value], Value], z: ComplexArray) -> Value:
    real, imag = function(z.real), function(z.imag)
    # The parts of a view must stay views.
    return ComplexArray(real, imag) if isinstance(real, Traced) else real + 1j * imag


def _both_parts(z: Any) -> tuple[Value, Value]:
    real, imag = parts(z)
    return real, np.zeros(np.shape(real), as_value(real).dtype) if imag is None else imag


def linear(function: Callable[..., Value], *operands: Any) -> Value:
    """Applies a function that is linear in all its operands together."""
    reals, imags = zip(*map(_both_parts, operands), strict=True)
    return ComplexArray.of(function(*reals), function(*imags))


def bilinear(product: Callable[[Value, Value], Value], z: Any, w: Any) -> Value:
    """Applies a product that is linear in each operand, of which at least one is complex."""
    (a, b), (c, d) = parts(z), parts(w)
    if b is None:
        return ComplexArray.of(product(a, c), product(a, d))
    if d is None:
        return ComplexArray.of(product(a, c), product(b, c))
    return ComplexArray.of(product(a, c) - product(b, d), product(a, d) + product(b, c))


def _sum(function: np.ufunc, z: Any, w: Any) -> Value:
    (a, b), (c, d) = parts(z), parts(w)
    imag = function(0 if b is None else b, 0 if d is None else d)
    return ComplexArray.of(function(a, c), imag)


def _quotient(z: Any, w: Any) -> Value:
    if is_complex(w):
        scale = np.maximum(abs(w.real), abs(w.imag))  # Without it, the squares could overflow.
        scale = scale.item() if type(w) is complex else scale
        unit = w / scale
        square = unit.real * unit.real + unit.imag * unit.imag
        return _quotient(z * unit.conjugate(), scale * square)
    return ComplexArray.of(z.real / w, z.imag / w)


def _polar(modulus: Value, angle: Value) -> Value:
    return ComplexArray.of(modulus * np.cos(angle), modulus * np.sin(angle))


def _angle(z: Value, deg: bool = False) -> Value:
    radians = np.arctan2(z.imag, z.real)
    return np.rad2deg(radians) if deg else radians


def _sine(value: Value, slope: Value, imag: Value) -> Value:
    """Returns a sine or a cosine, given its value and its slope at the real part."""
    return ComplexArray.of(value * np.cosh(imag), slope * np.sinh(imag))


def _power(z: Any, exponent: Any) -> Value:
    if not (isinstance(exponent, int) and exponent > 0):
        return np.exp(exponent * np.log(z + 0j))
    if exponent == 1:
        return z.detached()
    half = _power(z, exponent // 2)
    return half * half * z if exponent % 2 else half * half


_UFUNCS: dict[str, Callable[..., Value]] = {
    "add": partial(_sum, np.add),
    "subtract": partial(_sum, np.subtract),
    "negative": partial(linear, np.negative),
    "multiply": partial(bilinear, np.multiply),
    "matmul": partial(bilinear, np.matmul),
    "divide": _quotient,
    "square": lambda z: z * z,
    "power": _power,
    "conjugate": lambda z: ComplexArray.of(z.real, -z.imag),
    "absolute": lambda z: np.hypot(z.real, z.imag),
    "sin": lambda z: _sine(np.sin(z.real), np.cos(z.real), z.imag),
    "cos": lambda z: _sine(np.cos(z.real), -np.sin(z.real), z.imag),
    "exp": lambda z: _polar(np.exp(z.real), z.imag),
    "log": lambda z: ComplexArray.of(np.log(abs(z)), np.angle(z)),
    "sqrt": lambda z: _polar(np.sqrt(abs(z)), np.angle(z) / 2),
}
COMPLEX_FUNCTIONS |= {
    np.real: lambda z: z.real,
    np.imag: lambda z: z.imag,
    np.angle: _angle,
    np.shape: lambda z: z.shape,
    np.ndim: lambda z: z.ndim,
    np.iscomplexobj: lambda z: True,
    np.dot: partial(bilinear, np.dot),
    np.outer: partial(bilinear, np.outer),
    np.vdot: lambda z, w: bilinear(np.vdot, np.conj(z), w),
    np.where: lambda mask, z, w: linear(partial(np.where, mask), z, w),
    np.concatenate: lambda arrays, axis=0: linear(lambda *x: np.concatenate(x, axis), *arrays),
    np.stack: lambda arrays, axis=0: linear(lambda *x: np.stack(x, axis), *arrays),
}


def complex_ufunc(name: str, inputs: Sequence[Any], options: Mapping[str, Any]) -> Value:
    """Applies a ufunc to operands of which some are complex, and some are traced."""
    if name not in _UFUNCS or options:
        refuse(f"numpy.{name} on a complex value", _REMEDY)
    return _UFUNCS[name](*inputs)
