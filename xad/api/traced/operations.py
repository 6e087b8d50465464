"""The primitives that move, add up and multiply out the elements of arrays.

Each is linear in every float operand, so its tangent is itself, and all that it must know is its
transpose. Those that have one operand work on its last dimensions and keep any others, so they are
their own batches too. A primitive is plain data, from which `jit` writes the same operation as IR.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import reduce
from math import prod
from string import ascii_letters
from typing import Any

import numpy as np
from numpy.lib.array_utils import normalize_axis_index, normalize_axis_tuple
from numpy.typing import DTypeLike

from xad.api.signatures.signature import Array, DType, Shape, is_differentiable
from xad.api.traced.refusals import refuse
from xad.api.traced.tracing import Primitive, Pullback, Value, Values, as_value, is_concrete

Axes = int | Sequence[int] | None

_LARGE_OPERAND = 1024
"""From this many elements, it pays for `np.einsum` to look for a way to use BLAS."""


def total(terms: Values) -> Value:
    """Returns the sum of `terms`, in which None is zero."""
    present = [term for term in terms if term is not None]
    return reduce(np.add, present) if present else None


def blank(shape: Shape, dtype: DType) -> Array:
    """Returns read-only zeros, which take no memory."""
    return np.broadcast_to(np.zeros((), dtype), shape)


def with_leading(inputs: Values, mapped: Sequence[bool]) -> list[Value]:
    """Returns the inputs of a batch, with a dimension of size 1 before each unmapped one."""
    pairs = zip(map(as_value, inputs), mapped, strict=True)
    return [x if is_mapped else reshape(x, (1, *x.shape)) for x, is_mapped in pairs]


def all_mapped(inputs: Values, mapped: Sequence[bool]) -> list[Value]:
    """Returns the inputs of a batch, with each unmapped one repeated for every item."""
    size = inputs[mapped.index(True)].shape[0]
    return [broadcast(x, (size, *x.shape[1:])) for x in with_leading(inputs, mapped)]


class Linear(Primitive):
    """A primitive with one output, which is a linear function of its float inputs together."""

    def apply(self, *inputs: Any) -> Array:
        raise NotImplementedError

    def transposed(self, cotangent: Value, *inputs: Any) -> Values:
        """Returns the adjoint of each input, of which it uses only the shapes and the integers."""
        raise NotImplementedError

    @property
    def can_inline(self) -> bool:
        return True

    def run(self, inputs: Values) -> Values:
        return [np.asarray(self.apply(*inputs))]

    def forward(self, inputs: Values, tangents: Values) -> tuple[Values, Values]:
        (output,) = self(*inputs)
        if not is_differentiable(output.dtype):
            return [output], [None]

        def direction(x: Value, tangent: Value) -> Value:
            if tangent is not None:
                return tangent
            return blank(x.shape, x.dtype) if is_differentiable(x.dtype) else x

        return [output], self(*map(direction, map(as_value, inputs), tangents))

    def reverse(
        self, inputs: Values, active: Sequence[bool], is_taped: bool
    ) -> tuple[Values, Pullback]:
        return self(*inputs), lambda cotangents: self.transposed(cotangents[0], *inputs)

    def batch(self, inputs: Values, mapped: Sequence[bool]) -> tuple[Values, Sequence[bool]]:
        return self(*all_mapped(inputs, mapped)), [True]


@dataclass(frozen=True)
class Cast(Linear):
    """A conversion to `dtype`. One to integers is a step function, and has no derivative."""

    dtype: DType

    def apply(self, *inputs: Array) -> Array:
        return inputs[0].astype(self.dtype)

    def transposed(self, cotangent: Value, *inputs: Value) -> Values:
        return [cast(cotangent, inputs[0].dtype)]


def cast(x: Any, dtype: DTypeLike) -> Value:
    x, dtype = as_value(x), np.dtype(dtype)
    if x.dtype == dtype:
        return x
    loses_derivative = is_differentiable(x.dtype) and not is_concrete([x])
    if loses_derivative and not (is_differentiable(dtype) or dtype.kind in "biu"):
        refuse(f"a conversion to {dtype}", "keep to float32 and float64")
    return Cast(dtype)(x)[0]


@dataclass(frozen=True)
class _Resizing(Linear):
    """A linear map that takes the last dimensions of its operand from `old` to `new`."""

    old: Shape
    new: Shape

    def _shape(self, x: Value) -> Shape:
        return x.shape[: x.ndim - len(self.old)] + self.new


class Reshape(_Resizing):
    def apply(self, *inputs: Array) -> Array:
        return inputs[0].reshape(self._shape(inputs[0]))

    def transposed(self, cotangent: Value, *inputs: Value) -> Values:
        return Reshape(self.new, self.old)(cotangent)


class Broadcast(_Resizing):
    """A repetition along the dimensions that have size 1 in `old`. It keeps the rank."""

    def apply(self, *inputs: Array) -> Array:
        return np.broadcast_to(inputs[0], self._shape(inputs[0]))

    def transposed(self, cotangent: Value, *inputs: Value) -> Values:
        return Sum(self.new, self.old)(cotangent)


class Sum(_Resizing):
    """A sum over the dimensions that have size 1 in `new`. It keeps the rank and the dtype."""

    def apply(self, *inputs: Array) -> Array:
        axes = tuple(n for n in range(-len(self.old), 0) if self.old[n] != self.new[n])
        return inputs[0].sum(axes, inputs[0].dtype, keepdims=True)

    def transposed(self, cotangent: Value, *inputs: Value) -> Values:
        return Broadcast(self.new, self.old)(cotangent)


def reshape(x: Value, shape: int | Sequence[int]) -> Value:
    new = tuple(map(int, shape)) if isinstance(shape, Sequence | np.ndarray) else (int(shape),)
    if min(new, default=0) < 0 or prod(new) != prod(x.shape):
        new = np.broadcast_to(0, x.shape).reshape(new).shape
    return x if new == x.shape else Reshape(x.shape, new)(x)[0]


def broadcast(x: Value, shape: Shape) -> Value:
    x = reshape(x, (1,) * (len(shape) - x.ndim) + x.shape)
    return x if x.shape == shape else Broadcast(x.shape, shape)(x)[0]


def sum_to(x: Value, shape: Shape) -> Value:
    """Sums over the dimensions in which `shape` has 1."""
    return x if x.shape == shape else Sum(x.shape, shape)(x)[0]


def axes_of(x: Value, axis: Axes) -> Sequence[int]:
    """Returns the axes that a reduction's `axis` argument names."""
    return range(x.ndim) if axis is None else normalize_axis_tuple(axis, x.ndim)


def sum_over(x: Value, axis: Axes = None, keepdims: bool = False) -> Value:
    axes = axes_of(x, axis)
    summed = sum_to(x, tuple(1 if n in axes else size for n, size in enumerate(x.shape)))
    kept = [size for n, size in enumerate(x.shape) if n not in axes]
    return summed if keepdims else reshape(summed, kept)


@dataclass(frozen=True)
class Transpose(Linear):
    """A permutation of the last dimensions, which `order` counts from the end."""

    order: tuple[int, ...]

    def axes(self, rank: int) -> list[int]:
        """Returns the operand's axis for each axis of the result."""
        return [*range(rank - len(self.order)), *(rank + axis for axis in self.order)]

    def apply(self, *inputs: Array) -> Array:
        return inputs[0].transpose(self.axes(inputs[0].ndim))

    def transposed(self, cotangent: Value, *inputs: Value) -> Values:
        last = range(-len(self.order), 0)
        return Transpose(tuple(last[self.order.index(axis)] for axis in last))(cotangent)


def transpose(x: Value, axes: Sequence[int] | None = None) -> Value:
    last = range(-x.ndim, 0)
    order = tuple(reversed(last)) if axes is None else tuple(last[axis] for axis in axes)
    if sorted(order) != list(last):
        raise ValueError("axes don't match array")
    return x if order == tuple(last) else Transpose(order)(x)[0]


def move_axis(x: Value, source: int, destination: int) -> Value:
    order = list(range(x.ndim))
    order.insert(destination % x.ndim, order.pop(normalize_axis_index(source, x.ndim)))
    return transpose(x, order)


@dataclass(frozen=True)
class Window(Linear):
    """A linear map on the elements whose last indices are in these `ranges`."""

    ranges: tuple[range, ...]

    def ranges_in(self, shape: Shape) -> list[range]:
        """Returns a range for every dimension of an array of this shape."""
        return [*map(range, shape[: len(shape) - len(self.ranges)]), *self.ranges]

    @property
    def _key(self) -> tuple[Any, ...]:
        # A range that runs down to 0 stops at -1, which to a slice would be the last element.
        return ..., *(slice(r.start, r.stop if r.stop >= 0 else None, r.step) for r in self.ranges)


class Slice(Window):
    def apply(self, *inputs: Array) -> Array:
        return inputs[0][self._key]

    def transposed(self, cotangent: Value, *inputs: Value) -> Values:
        return Update(self.ranges)(blank(inputs[0].shape, cotangent.dtype), cotangent)


class Update(Window):
    """A copy of the first operand, with the second in place of the window."""

    def apply(self, *inputs: Array) -> Array:
        whole = inputs[0].copy()
        whole[self._key] = inputs[1]
        return whole

    def transposed(self, cotangent: Value, *inputs: Value) -> Values:
        cleared = self(cotangent, blank(inputs[1].shape, cotangent.dtype))
        return [*cleared, *Slice(self.ranges)(cotangent)]


def along(x: Value, axis: int, key: slice) -> Value:
    """Returns a slice of one axis of `x`."""
    ranges = list(map(range, x.shape))
    ranges[axis] = ranges[axis][key] or range(0)
    return x if ranges[axis] == range(x.shape[axis]) else Slice(tuple(ranges))(x)[0]


def take_rows(x: Value, key: int | slice) -> Value:
    """Returns `x[key]`."""
    if isinstance(key, slice):
        return along(x, 0, key)
    return reshape(along(x, 0, slice(key, key + 1)), x.shape[1:])


@dataclass(frozen=True)
class Concatenate(Linear):
    """Its operands joined along an `axis` that is counted from the end."""

    axis: int

    def apply(self, *inputs: Array) -> Array:
        return np.concatenate(inputs, self.axis)

    def transposed(self, cotangent: Value, *inputs: Value) -> Values:
        ends = np.cumsum([part.shape[self.axis] for part in inputs]).tolist()
        return [along(cotangent, self.axis, key) for key in map(slice, [0, *ends], ends)]


def as_array(x: Any) -> Value:
    """Returns `x` as one value, even if it is a list of traced ones."""
    is_list = isinstance(x, list | tuple) and not set(map(type, x)) <= {int, float, bool}
    return stack(x) if is_list else as_value(x)


def concatenate(arrays: Sequence[Any], axis: int = 0) -> Value:
    parts = list(map(as_array, arrays))
    dtype = np.result_type(*{part.dtype for part in parts})
    from_end = normalize_axis_index(axis, parts[0].ndim) - parts[0].ndim
    return Concatenate(from_end)(*(cast(part, dtype) for part in parts))[0]


def stack(arrays: Sequence[Any], axis: int = 0) -> Value:
    parts = list(map(as_array, arrays))
    if len({part.shape for part in parts}) > 1:
        raise ValueError("all input arrays must have the same shape")
    shape = list(parts[0].shape)
    shape.insert(normalize_axis_index(axis, len(shape) + 1), 1)
    return concatenate([reshape(part, shape) for part in parts], axis)


def _flat_indices(indices: Value, size: int) -> Value:
    """Returns a batch of indices into rows of `size` elements, as indices into all the rows."""
    starts = size * np.arange(indices.shape[0])
    return indices + starts.reshape(-1, *[1] * (indices.ndim - 1))


@dataclass(frozen=True)
class Take(Linear):
    """The elements of a vector at indices, which must be within its bounds."""

    def apply(self, *inputs: Array) -> Array:
        return np.take(inputs[0], inputs[1])

    def transposed(self, cotangent: Value, *inputs: Value) -> Values:
        return [*ScatterAdd(inputs[0].size)(cotangent, inputs[1]), None]

    def batch(self, inputs: Values, mapped: Sequence[bool]) -> tuple[Values, Sequence[bool]]:
        if not mapped[0]:
            return self(*inputs), [True]
        x, indices = all_mapped(inputs, mapped)
        return self(reshape(x, -1), _flat_indices(indices, x.shape[1])), [True]


@dataclass(frozen=True)
class ScatterAdd(Linear):
    """A vector of `size` sums. Each element of the first operand adds to that at its index."""

    size: int

    def apply(self, *inputs: Array) -> Array:
        sums = np.zeros(self.size, inputs[0].dtype)
        np.add.at(sums, inputs[1], inputs[0])
        return sums

    def transposed(self, cotangent: Value, *inputs: Value) -> Values:
        return [*Take()(cotangent, inputs[1]), None]

    def batch(self, inputs: Values, mapped: Sequence[bool]) -> tuple[Values, Sequence[bool]]:
        terms, indices = all_mapped(inputs, mapped)
        rows = terms.shape[0]
        (sums,) = ScatterAdd(rows * self.size)(terms, _flat_indices(indices, self.size))
        return [reshape(sums, (rows, self.size))], [True]


@dataclass(frozen=True)
class Cumsum(Linear):
    """The running sums along the last axis."""

    def apply(self, *inputs: Array) -> Array:
        return inputs[0].cumsum(-1, inputs[0].dtype)

    def transposed(self, cotangent: Value, *inputs: Value) -> Values:
        backwards = slice(None, None, -1)
        return [along(self(along(cotangent, -1, backwards))[0], -1, backwards)]


@dataclass(frozen=True)
class Fourier(Linear):
    """The unscaled Fourier transform of a signal of `n` points, or else its transpose.

    The last axes are the parts (real and imaginary), the points, and independent signals.
    A real signal has one part, and its spectrum has only the first `n // 2 + 1` points.
    """

    n: int
    is_real: bool
    is_transposed: bool

    def apply(self, *inputs: Array) -> Array:
        (x,) = inputs
        if self.is_real and not self.is_transposed:
            z = np.fft.rfft(x, axis=-2)
        else:
            z = x[..., :1, :, :].astype(complex)
            z.imag = x[..., 1:, :, :]
            if self.is_real:
                z[..., 1 : (self.n + 1) // 2, :] /= 2  # `irfft` counts each of these twice.
                return np.fft.irfft(z, self.n, -2, "forward")
            z = (
                np.fft.ifft(z, None, -2, "forward")
                if self.is_transposed
                else np.fft.fft(z, None, -2)
            )
        return np.concatenate([z.real, z.imag], -3)

    def transposed(self, cotangent: Value, *inputs: Value) -> Values:
        return replace(self, is_transposed=not self.is_transposed)(cotangent)


@dataclass(frozen=True)
class Contract(Primitive):
    """An `einsum` of two operands of one dtype. Each letter is in at least two of the strings."""

    left: str
    right: str
    out: str

    def sizes(self, a: Shape, b: Shape) -> dict[str, int]:
        """Returns the size that each letter stands for, given the operands' shapes."""
        return dict(zip(self.left + self.right, a + b, strict=True))

    def run(self, inputs: Values) -> Values:
        is_large = max(x.size for x in inputs) >= _LARGE_OPERAND
        spelled = f"{self.left},{self.right}->{self.out}"
        return [np.asarray(np.einsum(spelled, *inputs, optimize=is_large))]

    def blank_outputs(self, inputs: Values) -> Values:
        sizes = self.sizes(inputs[0].shape, inputs[1].shape)
        return [blank(tuple(sizes[letter] for letter in self.out), inputs[0].dtype)]

    def forward(self, inputs: Values, tangents: Values) -> tuple[Values, Values]:
        (a, b), (da, db) = inputs, tangents
        terms = [self(x, y)[0] for x, y in ((da, b), (a, db)) if x is not None and y is not None]
        return self(a, b), [total(terms)]

    def reverse(
        self, inputs: Values, active: Sequence[bool], is_taped: bool
    ) -> tuple[Values, Pullback]:
        a, b = inputs

        def pullback(cotangents: Values) -> Values:
            by_left = Contract(self.out, self.right, self.left)
            by_right = Contract(self.left, self.out, self.right)
            return [
                by_left(cotangents[0], b)[0] if active[0] else None,
                by_right(a, cotangents[0])[0] if active[1] else None,
            ]

        return self(a, b), pullback

    def batch(self, inputs: Values, mapped: Sequence[bool]) -> tuple[Values, Sequence[bool]]:
        new = next(letter for letter in ascii_letters if letter not in self.left + self.right)
        left = new + self.left if mapped[0] else self.left
        right = new + self.right if mapped[1] else self.right
        return replace(self, left=left, right=right, out=new + self.out)(*inputs), [True]
