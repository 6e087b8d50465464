"""The functions of `numpy.fft`, as products with small constant matrices.

A transform of length `p * q` is `q` transforms of length `p`, a twiddle, and `p` transforms of
length `q` (Cooley and Tukey). A long one of prime length is a convolution (Bluestein).
"""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np

from xad.api.signatures.signature import Array
from xad.api.traced.arrays import FUNCTIONS
from xad.api.traced.complex_arrays import COMPLEX_FUNCTIONS, is_complex
from xad.api.traced.tracing import Value

_LARGEST_RADIX = 32
_LARGEST_MATRIX = 256
"""A length with no small factor is one product up to here. Beyond, that would cost too much."""


def _roots(exponents: Array, n: int, like: Value) -> Array:
    """Returns powers of the first root of unity of order `n`, at the precision of `like`."""
    roots = np.exp(-2j * np.pi * (exponents % n) / n)
    return roots.astype(np.result_type(like.dtype, np.complex64))


def _resized(rows: Value, n: int) -> Value:
    """Returns each row cut short, or filled up with zeros, to have `n` elements."""
    if rows.shape[-1] >= n:
        return rows[..., :n]
    return np.concatenate([rows, np.zeros((*rows.shape[:-1], n - rows.shape[-1]), rows.dtype)], -1)


def _transform(rows: Value) -> Value:
    """Returns the unscaled forward transform of each row."""
    *leading, n = rows.shape
    counts = np.arange(n)
    factors = (size for size in range(2, min(n, _LARGEST_MATRIX + 1)) if not n % size)
    p = max(factors, key=partial(_merit, n), default=n)
    if n <= _LARGEST_RADIX or p == n <= _LARGEST_MATRIX:
        return rows @ _roots(np.outer(counts, counts), n, rows)
    if p == n:
        chirp = _roots(counts * counts, 2 * n, rows)
        size = 1 << (2 * n - 1).bit_length()
        taps = np.concatenate([chirp, np.zeros(size - 2 * n + 1, chirp.dtype), chirp[:0:-1]])
        spectrum = _transform(_resized(rows * chirp, size)) * np.fft.fft(taps.conj() / size)
        return _transform(spectrum.conj()).conj()[..., :n] * chirp
    q = n // p
    columns = _roots(np.outer(counts[:p], counts[:p]), p, rows) @ rows.reshape(*leading, p, q)
    twiddled = columns * _roots(np.outer(counts[:p], counts[:q]), n, rows)
    return np.swapaxes(_transform(twiddled), -1, -2).reshape(*leading, n)


def _merit(n: int, radix: int) -> tuple[bool, float]:
    """Prefers a small factor that leaves `n` with even steps, and failing that the least.

    A last step of 2 or 4 would be too thin a product for vectors.
    """
    steps = math.ceil(math.log2(n) / math.log2(_LARGEST_RADIX))
    return radix <= _LARGEST_RADIX, -abs(math.log2(radix) - math.log2(n) / steps)


def _rows(a: Value, axis: int) -> Value:
    return np.moveaxis(a if a.dtype.kind in "fc" else a * 1.0, axis, -1)


def _fft(a: Value, n: int | None = None, axis: int = -1, norm: str | None = None) -> Value:
    n = int(n or a.shape[axis])
    spectrum = _transform(_resized(_rows(a, axis), n))
    if power := {None: 0, "backward": 0, "ortho": 0.5, "forward": 1}[norm]:
        spectrum = spectrum / n**power
    return np.moveaxis(spectrum, -1, axis)


def _ifft(a: Value, n: int | None = None, axis: int = -1, norm: str | None = None) -> Value:
    opposite = {None: "forward", "backward": "forward", "ortho": "ortho", "forward": None}[norm]
    return _fft(a.conj(), n, axis, opposite).conj()


def _rfft(a: Value, n: int | None = None, axis: int = -1, norm: str | None = None) -> Value:
    if is_complex(a):
        raise TypeError("rfft takes a real array")
    spectrum = _rows(_fft(a, n, axis, norm), axis)
    return np.moveaxis(spectrum[..., : spectrum.shape[-1] // 2 + 1], -1, axis)


def _irfft(a: Value, n: int | None = None, axis: int = -1, norm: str | None = None) -> Value:
    n = int(n or 2 * (a.shape[axis] - 1))
    half = _resized(_rows(a, axis), n // 2 + 1)
    # Each frequency also stands for its negative, unless that is the same one.
    weights = np.where(2 * np.arange(n // 2 + 1) % n, 2, 1).astype(half.real.dtype)
    return np.moveaxis(_ifft(half * weights, n, -1, norm).real, -1, axis)


def _over_axes(
    last: Callable[..., Value],
    others: Callable[..., Value],
    default_axes: Sequence[int] | None,
    a: Value,
    s: Sequence[int] | None = None,
    axes: Sequence[int] | None = None,
    norm: str | None = None,
) -> Value:
    """Transforms several axes in turn: the last of them by `last`, and the rest by `others`."""
    axes = axes or default_axes or range(-len(s) if s else -a.ndim, 0)
    sizes = s or [None] * len(axes)
    steps = list(zip([*[others] * (len(axes) - 1), last], sizes, axes, strict=True))
    # A real array can only be the input of the first step, or the output of the last.
    for transform, size, axis in steps if last is _irfft else reversed(steps):
        a = transform(a, size, axis, norm)
    return a


def _shifted(direction: int, x: Value, axes: Any = None) -> Value:
    axes = tuple(range(x.ndim) if axes is None else np.atleast_1d(axes).tolist())
    return np.roll(x, [direction * (x.shape[axis] // 2) for axis in axes], axes)


_TRANSFORMS: dict[Callable[..., Any], Callable[..., Any]] = {
    np.fft.fftshift: partial(_shifted, 1),
    np.fft.ifftshift: partial(_shifted, -1),
}
for _name, _last, _others in (
    ("fft", _fft, _fft),
    ("ifft", _ifft, _ifft),
    ("rfft", _rfft, _fft),
    ("irfft", _irfft, _ifft),
):
    _TRANSFORMS[getattr(np.fft, _name)] = _last
    _TRANSFORMS[getattr(np.fft, f"{_name}2")] = partial(_over_axes, _last, _others, (-2, -1))
    _TRANSFORMS[getattr(np.fft, f"{_name}n")] = partial(_over_axes, _last, _others, None)
FUNCTIONS |= _TRANSFORMS
COMPLEX_FUNCTIONS |= _TRANSFORMS
