"""The functions of `numpy.fft`, in terms of the primitive `Fourier` and its transpose."""

from collections.abc import Callable, Sequence
from functools import partial
from math import prod
from typing import Any

import numpy as np
from numpy.lib.array_utils import normalize_axis_index

from xad.api.traced.arrays import FUNCTIONS, VIEWS
from xad.api.traced.complex_arrays import COMPLEX_FUNCTIONS, ComplexArray, is_complex
from xad.api.traced.operations import Fourier, along, cast, concatenate, reshape
from xad.api.traced.tracing import Value

_POWERS = {None: 0, "backward": 0, "ortho": 0.5, "forward": 1}
"""For each `norm`, the power of the length by which a forward transform is divided."""


def _resized(x: Value, n: int, axis: int) -> Value:
    """Returns `x` cut short, or filled up with zeros, to have `n` elements along an axis."""
    if x.shape[axis] >= n:
        return along(x, axis, slice(n))
    missing = (*x.shape[:axis], n - x.shape[axis], *x.shape[axis + 1 :])
    return concatenate([x, np.zeros(missing, x.dtype)], axis)


def _transform(
    is_real: bool,
    is_inverse: bool,
    a: Value,
    n: int | None = None,
    axis: int = -1,
    norm: str | None = None,
) -> Value:
    """Transforms one axis, in double precision. An inverse is a transpose with weights."""
    axis = normalize_axis_index(axis, a.ndim)
    takes_half, takes_real = is_real and is_inverse, is_real and not is_inverse
    default: int = 2 * (a.shape[axis] - 1) if takes_half else a.shape[axis]
    n = default if n is None else int(n)
    if n < 1:
        raise ValueError(f"Invalid number of FFT data points ({n}) specified.")
    if norm not in _POWERS:
        raise ValueError(f'Invalid norm value {norm}; should be "backward", "ortho" or "forward".')
    if takes_real and is_complex(a):
        raise TypeError("rfft takes a real array")

    count = n // 2 + 1 if takes_half else n
    scale = n ** -(1 - _POWERS[norm] if is_inverse else _POWERS[norm])
    # In half a spectrum each frequency also stands for its negative, unless that is the same one.
    weights = scale * np.where(2 * np.arange(count)[:, None] % n, 2, 1) if takes_half else scale
    before, after = a.shape[:axis], a.shape[axis + 1 :]

    def plane(part: Value) -> Value:
        points = _resized(cast(part, np.float64), count, axis)
        points = reshape(points, (*before, 1, count, prod(after)))
        return points * weights if takes_half or scale != 1 else points

    parts = [a] if takes_real else [a.real, a.imag]
    (planes,) = Fourier(n, is_real, is_inverse)(concatenate(list(map(plane, parts)), -3))
    dtype = np.float32 if a.real.dtype == np.float32 else np.float64
    shape = (*before, planes.shape[-2], *after)
    results = [
        cast(reshape(along(planes, -3, slice(part, part + 1)), shape), dtype)
        for part in range(planes.shape[-3])
    ]
    return results[0] if takes_half else ComplexArray.of(*results)


_fft = partial(_transform, False, False)
_ifft = partial(_transform, False, True)
_rfft = partial(_transform, True, False)
_irfft = partial(_transform, True, True)


def _over_axes(
    last: Callable[..., Value],
    others: Callable[..., Value],
    a: Value,
    s: Sequence[int] | None = None,
    axes: Sequence[int] | None = None,
    norm: str | None = None,
) -> Value:
    """Transforms several axes in turn: the last of them by `last`, and the rest by `others`."""
    if axes is None:
        axes = range(-a.ndim if s is None else -len(s), 0)
    if s is not None and len(s) != len(axes):
        raise ValueError("Shape and axes have different lengths.")
    if not len(axes):
        if last is not others:
            raise IndexError("a real FFT needs at least one axis")
        return a
    # The lengths are those of the input, even for an axis that is transformed twice.
    sizes = [a.shape[normalize_axis_index(axis, a.ndim)] for axis in axes]
    if s is not None:
        sizes = [whole if size == -1 else size for size, whole in zip(s, sizes, strict=True)]
    elif last is _irfft:
        sizes[-1] = 2 * (sizes[-1] - 1)
    steps = list(zip([*[others] * (len(axes) - 1), last], sizes, axes, strict=True))
    # A real array can only be the input of the first step, or the output of the last.
    for transform, size, axis in steps if last is _irfft else reversed(steps):
        a = transform(a, size, axis, norm)
    return a


def _over_plane(
    transform: Callable[..., Value],
    a: Value,
    s: Sequence[int] | None = None,
    axes: Sequence[int] | None = (-2, -1),
    norm: str | None = None,
) -> Value:
    """Applies a transform of several axes, by default to the last two."""
    return transform(a, s, axes, norm)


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
    _several = partial(_over_axes, _last, _others)
    _TRANSFORMS[getattr(np.fft, f"{_name}2")] = partial(_over_plane, _several)
    _TRANSFORMS[getattr(np.fft, f"{_name}n")] = _several
FUNCTIONS |= _TRANSFORMS
# With no axes these return their argument itself, and not a copy.
VIEWS |= {f: FUNCTIONS.pop(f) for f in (np.fft.fft2, np.fft.ifft2, np.fft.fftn, np.fft.ifftn)}
COMPLEX_FUNCTIONS |= _TRANSFORMS
