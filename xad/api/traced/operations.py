"""The NumPy operations that a Python function may apply to traced values between native calls."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial, reduce
from math import prod
from typing import Any

import numpy as np
from numpy.typing import DTypeLike

from xad.api.signatures.signature import Array, Shape, is_differentiable
from xad.api.traced.tracing import Primitive, Pullback, Value, Values, as_value, is_concrete
from xad.errors import XadError


def _strong_zero_mul(factor: Array, slope: Array) -> Array:
    """Multiplies so that zero wins over infinity and NaN, as it does in native derivatives."""
    with np.errstate(invalid="ignore"):
        product = factor * slope
    return (
        np.where((factor == 0) | (slope == 0), 0, product) if np.isnan(product).any() else product
    )


def _times_slope(factor: Value, slope: Value) -> Value:
    if type(slope) is int:
        return factor * slope
    is_plain = is_concrete([factor, slope])
    return (
        _strong_zero_mul(factor, slope)
        if is_plain
        else elementwise(_strong_zero_mul, factor, slope)
    )


def _tanh_slope(x: Value, _: Value) -> Value:
    """Returns the slope of tanh. `1 - y * y` would cancel to nothing for large `x`."""
    small = np.exp(-2 * np.absolute(x))
    return 4 * small / np.square(1 + small)


PARTIALS: dict[np.ufunc, tuple[Callable[..., Any], ...]] = {
    np.add: (lambda *_: 1, lambda *_: 1),
    np.subtract: (lambda *_: 1, lambda *_: -1),
    np.negative: (lambda *_: -1,),
    np.multiply: (lambda a, b, y: b, lambda a, b, y: a),
    np.divide: (lambda a, b, y: 1 / b, lambda a, b, y: -y / b),
    np.power: (lambda a, b, y: b * a ** (b - (b != 0)), lambda a, b, y: y * np.log(a + (a == 0))),
    np.square: (lambda x, y: 2 * x,),
    np.sqrt: (lambda x, y: 0.5 / y,),
    np.exp: (lambda x, y: y,),
    np.log: (lambda x, y: 1 / x,),
    np.sin: (lambda x, y: np.cos(x),),
    np.cos: (lambda x, y: -np.sin(x),),
    np.tanh: (_tanh_slope,),
    np.log1p: (lambda x, y: 1 / (1 + x),),
    np.expm1: (lambda x, y: np.exp(x),),
    np.positive: (lambda *_: 1,),
    np.absolute: (lambda x, y: np.sign(x) + (x == 0),),
    np.maximum: (lambda a, b, y: a >= b, lambda a, b, y: a < b),
    np.minimum: (lambda a, b, y: a < b, lambda a, b, y: a >= b),
    **dict.fromkeys(
        (np.sign, np.less, np.less_equal, np.greater, np.greater_equal, np.equal, np.not_equal), ()
    ),
}
"""The partials of each ufunc, as lambdas of the operands and the result. A step has none."""


def _first(value: Array, _: Array) -> Array:
    return value


def surrogate(value: Value, model: Value) -> Value:
    """Returns `value` with the derivatives of `model`."""
    return elementwise(_first, value, model)


_OWN_PARTIALS = {_strong_zero_mul: PARTIALS[np.multiply], _first: (None, lambda *_: 1)}
"""The partials of the elementwise functions that only xad applies."""


def total(terms: Values) -> Value:
    """Returns the sum of `terms`, in which None is zero."""
    present = [term for term in terms if term is not None]
    return reduce(np.add, present) if present else None


@dataclass
class _Elementwise(Primitive):
    """An elementwise function of operands that have one shape and one dtype."""

    function: Any

    def run(self, inputs: Values) -> Values:
        return [np.asarray(self.function(*inputs))]

    def _terms(self, inputs: Values, output: Value, factors: Values) -> Values:
        """Returns each of `factors` times the partial with respect to its operand."""
        partials = PARTIALS.get(self.function) or _OWN_PARTIALS.get(self.function)
        partials = partials or [None] * len(inputs)
        return [
            None
            if slope is None or factor is None
            else _times_slope(factor, slope(*inputs, output))
            for slope, factor in zip(partials, factors, strict=True)
        ]

    def forward(self, inputs: Values, tangents: Values) -> tuple[Values, Values]:
        (output,) = self(*inputs)
        return [output], [total(self._terms(inputs, output, tangents))]

    def reverse(
        self, inputs: Values, active: Sequence[bool], is_taped: bool
    ) -> tuple[Values, Pullback]:
        (output,) = self(*inputs)

        def pullback(cotangents: Values) -> Values:
            return self._terms(inputs, output, [cotangents[0] if a else None for a in active])

        return [output], pullback

    def batch(self, inputs: Values, mapped: Sequence[bool]) -> tuple[Values, Sequence[bool]]:
        return [elementwise(self.function, *inputs)], [True]


def elementwise(function: Callable[..., Any], *operands: Any) -> Value:
    """Applies `function` after NumPy's promotion and broadcasting."""
    given = [x if type(x) in (int, float) else as_value(x) for x in operands]
    dtype = np.result_type(*(getattr(x, "dtype", x) for x in given))
    shape = np.broadcast_shapes(*(getattr(x, "shape", ()) for x in given))
    return _Elementwise(function)(*(broadcast(cast(x, dtype), shape) for x in given))[0]


@dataclass
class _Linear(Primitive):
    """A linear map and its transpose. Both work on the last dimensions, and keep any others."""

    apply: Callable[[Array], Array]
    transposed: Callable[[Array], Array]

    @property
    def can_inline(self) -> bool:
        return True

    def run(self, inputs: Values) -> Values:
        return [np.asarray(self.apply(inputs[0]))]

    def forward(self, inputs: Values, tangents: Values) -> tuple[Values, Values]:
        return self(*inputs), self(*tangents)

    def reverse(
        self, inputs: Values, active: Sequence[bool], is_taped: bool
    ) -> tuple[Values, Pullback]:
        return self(*inputs), lambda cotangents: _Linear(self.transposed, self.apply)(*cotangents)

    def batch(self, inputs: Values, mapped: Sequence[bool]) -> tuple[Values, Sequence[bool]]:
        return self(*inputs), [True]


def _leading(x: Array, rank: int) -> Shape:
    return x.shape[: x.ndim - rank]


def cast(x: Any, dtype: DTypeLike) -> Value:
    old = (x := as_value(x)).dtype
    if old.kind == "f" and np.dtype(dtype).kind in "biu" and not is_concrete([x]):
        # The integers are a step function of the floats, and so have no derivative.
        return _Elementwise(partial(np.ndarray.astype, dtype=dtype))(x)[0]
    if is_differentiable(old) and not (is_differentiable(np.dtype(dtype)) or is_concrete([x])):
        raise XadError(
            f"xad cannot follow a conversion to {np.dtype(dtype)} in a Python function that it "
            "transforms\n  help: keep to float32 and float64, or do that in native code"
        )
    return x if old == dtype else _Linear(lambda a: a.astype(dtype), lambda a: a.astype(old))(x)[0]


def reshape(x: Value, shape: int | Sequence[int]) -> Value:
    old = x.shape
    new = tuple(shape) if isinstance(shape, Sequence) else (shape,)
    if min(new, default=0) < 0 or prod(new) != prod(old):
        new = np.broadcast_to(0, old).reshape(new).shape
    if new == old:
        return x
    return _Linear(
        lambda a: a.reshape(_leading(a, len(old)) + new),
        lambda a: a.reshape(_leading(a, len(new)) + old),
    )(x)[0]


def with_leading(inputs: Values, mapped: Sequence[bool]) -> list[Value]:
    """Returns the inputs of a batch, with a dimension of size 1 before each unmapped one."""
    pairs = zip(map(as_value, inputs), mapped, strict=True)
    return [x if is_mapped else reshape(x, (1, *x.shape)) for x, is_mapped in pairs]


def _permuted(order: Sequence[int], a: Array) -> Array:
    return a.transpose(*range(a.ndim - len(order)), *order) if order else a


def transpose(x: Value, axes: Sequence[int] | None = None) -> Value:
    last = range(-x.ndim, 0)
    order = list(reversed(last)) if axes is None else [last[axis] for axis in axes]
    back = [last[order.index(axis)] for axis in last]
    return _Linear(partial(_permuted, order), partial(_permuted, back))(x)[0]


def move_axis(x: Value, source: int, destination: int) -> Value:
    order = list(range(x.ndim))
    order.insert(destination % x.ndim, order.pop(source))
    return x if order == sorted(order) else transpose(x, order)


def _stretch(small: Shape, large: Shape) -> _Linear:
    """Returns the broadcast from `small` to `large`, whose transpose is a sum."""
    axes = tuple(n - len(large) for n, size in enumerate(small) if size != large[n])
    return _Linear(
        lambda a: np.broadcast_to(a, _leading(a, len(small)) + large),
        lambda a: a.sum(axes, keepdims=True),
    )


def broadcast(x: Value, shape: Shape) -> Value:
    x = reshape(x, (1,) * (len(shape) - x.ndim) + x.shape)
    return x if x.shape == shape else _stretch(x.shape, shape)(x)[0]


def sum_to(x: Value, shape: Shape) -> Value:
    """Sums over the dimensions in which `shape` has 1."""
    stretch = _stretch(shape, x.shape)
    return x if x.shape == shape else _Linear(stretch.transposed, stretch.apply)(x)[0]


def sum_over(x: Value, axis: int | Sequence[int] | None = None, *, keepdims: bool = False) -> Value:
    every = range(x.ndim)
    axes = every if axis is None else [every[n] for n in np.atleast_1d(axis)]
    summed = sum_to(x, tuple(1 if n in axes else size for n, size in enumerate(x.shape)))
    return summed if keepdims else reshape(summed, [x.shape[n] for n in every if n not in axes])


def mean(x: Value, axis: int | Sequence[int] | None = None, *, keepdims: bool = False) -> Value:
    summed = sum_over(x, axis, keepdims=keepdims)
    return summed / (x.size // max(summed.size, 1))


def _gather(shape: Shape, key: Any) -> _Linear:
    """Returns indexing by `key` as a linear map, whose transpose adds where an index repeats."""
    size = prod(shape)
    positions = np.asarray(np.arange(size).reshape(shape)[key])

    def scatter(a: Array) -> Array:
        whole = np.zeros((*_leading(a, positions.ndim), size), a.dtype)
        np.add.at(whole, (..., positions), a)  # pyright: ignore[reportArgumentType]
        return whole.reshape(whole.shape[:-1] + shape)

    return _Linear(lambda a: a.reshape((*_leading(a, len(shape)), size))[..., positions], scatter)


def take(x: Value, key: Any) -> Value:
    """Returns `x[key]`."""
    return as_value(x[key]) if is_concrete([x]) else _gather(x.shape, key)(x)[0]


def take_rows(x: Value, key: int | slice) -> Value:
    """Returns `x[key]` as a view, which unlike `take` costs nothing for a large array."""
    shape = x.shape
    index = (..., key, *[slice(None)] * (x.ndim - 1))
    rank = x.ndim - 1 if isinstance(key, int) else x.ndim

    def pad(a: Array) -> Array:
        whole = np.zeros(_leading(a, rank) + shape, a.dtype)
        whole[index] = a
        return whole

    return _Linear(lambda a: a[index], pad)(x)[0]


def put(x: Value, positions: Array, elements: Any) -> Value:
    """Returns `x` with `elements` at the flat `positions`. Where one repeats, its last element
    counts.
    """
    elements = stack(elements) if isinstance(elements, list | tuple) else as_value(elements)
    elements = cast(elements, x.dtype)
    chosen = np.empty(positions.shape, np.intp)
    chosen[...] = np.arange(elements.size).reshape(elements.shape)  # NumPy checks the shapes.
    sources = np.full(x.size, -1)
    sources[positions] = chosen
    sources = sources.reshape(x.shape)
    return where(sources >= 0, take(reshape(elements, -1), sources), x) if chosen.size else x


def concatenate(arrays: Sequence[Any], axis: int = 0) -> Value:
    """Joins arrays by scattering each into zeros of the whole shape, and adding those up."""
    parts = [move_axis(as_value(x), axis, 0) for x in arrays]
    ends = np.cumsum([part.shape[0] for part in parts]).tolist()
    placed: list[Value] = []
    for part, end in zip(parts, ends, strict=True):
        if part.shape[1:] != parts[0].shape[1:]:
            raise ValueError(f"cannot join arrays of shapes {parts[0].shape} and {part.shape}")
        gather = _gather((ends[-1], *part.shape[1:]), slice(end - part.shape[0], end))
        placed += _Linear(gather.transposed, gather.apply)(part)
    return move_axis(total(placed), 0, axis)


def stack(arrays: Sequence[Any], axis: int = 0) -> Value:
    parts = (stack(x) if isinstance(x, list | tuple) else as_value(x) for x in arrays)
    return move_axis(concatenate([reshape(x, (1, *x.shape)) for x in parts]), 0, axis)


@dataclass
class _Where(Primitive):
    """`np.where`, on operands of one shape, of which the two choices have one dtype."""

    def run(self, inputs: Values) -> Values:
        return [np.where(*inputs)]

    def forward(self, inputs: Values, tangents: Values) -> tuple[Values, Values]:
        slopes = [0 if tangent is None else tangent for tangent in tangents[1:]]
        return self(*inputs), [where(inputs[0], *slopes)]

    def reverse(
        self, inputs: Values, active: Sequence[bool], is_taped: bool
    ) -> tuple[Values, Pullback]:
        def pullback(seeds: Values) -> Values:
            return None, where(inputs[0], seeds[0], 0), where(inputs[0], 0, seeds[0])

        return self(*inputs), pullback

    def batch(self, inputs: Values, mapped: Sequence[bool]) -> tuple[Values, Sequence[bool]]:
        return [where(*inputs)], [True]


def where(condition: Any, *choices: Any) -> Value:
    given = [x if type(x) in (int, float) else as_value(x) for x in choices]
    dtype = np.result_type(*(getattr(x, "dtype", x) for x in given))
    operands = [cast(condition, bool), *(cast(x, dtype) for x in given)]
    shape = np.broadcast_shapes(*(x.shape for x in operands))
    return _Where()(*(broadcast(x, shape) for x in operands))[0]


def norm(x: Value, ord: None = None, axis: int | None = None, keepdims: bool = False) -> Value:
    if ord is not None:
        raise XadError("xad cannot follow numpy.linalg.norm with an 'ord'\n  help: spell it out")
    return np.sqrt(sum_over(x * x, axis, keepdims=keepdims))


def dot(a: Any, b: Any) -> Value:
    """Returns `np.dot(a, b)`, which unlike `@` also takes numbers."""
    return matmul(a, b) if as_value(a).ndim and as_value(b).ndim else elementwise(np.multiply, a, b)


def matmul(a: Any, b: Any) -> Value:
    a, b = as_value(a), as_value(b)
    if not (1 <= a.ndim <= 2 and 1 <= b.ndim <= 2 and a.shape[-1] == b.shape[0]):
        raise ValueError(f"cannot multiply traced arrays of shapes {a.shape} and {b.shape}")
    return sum_over(reshape(a, a.shape + (1,) * (b.ndim - 1)) * b, a.ndim - 1)
