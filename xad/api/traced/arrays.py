"""The traced arrays that Python functions see.

They can be written to, and have views, as NumPy's arrays do. No memory changes: a write computes a
new value for the whole array, and the object then stands for that. Whether `ravel` or `reshape`
gives a view depends on the order in memory, which each array's `template` records.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, NoReturn

import numpy as np
from numpy.lib.mixins import NDArrayOperatorsMixin

from xad.api.signatures.signature import Array
from xad.api.traced import kept, operations, orders, short_cuts
from xad.api.traced.tracing import Traced, Value, as_value, detached, open_traces
from xad.errors import XadError


def _full_like(number: int, x: Value, dtype: Any = None) -> Value:
    return np.full(x.shape, number, dtype or x.dtype)


_FUNCTIONS: dict[Callable[..., Any], Callable[..., Any]] = {
    np.sum: operations.sum_over,
    np.mean: operations.mean,
    np.dot: operations.dot,
    np.stack: operations.stack,
    np.concatenate: operations.concatenate,
    np.where: lambda *operands: short_cuts.follow(np.where, operations.where, operands),
    np.linalg.norm: operations.norm,
    np.copy: lambda x: x,
    np.zeros_like: partial(_full_like, 0),
    np.empty_like: partial(_full_like, 0),
    np.ones_like: partial(_full_like, 1),
    np.size: lambda x: x.size,
    np.shape: lambda x: x.shape,
    np.ndim: lambda x: x.ndim,
}
_REARRANGEMENTS: dict[Callable[..., Any], Callable[..., Any]] = {
    np.reshape: lambda x, shape: x.reshape(shape),
    np.transpose: lambda x, axes=None: x.transpose(axes),
    np.ravel: lambda x: x.ravel(),
}
"""The functions that may give a view of their argument."""


class _NoSuchMethod(XadError, AttributeError):
    """The error for an array method that is not traced. It is an `AttributeError` for `hasattr`."""


def _reject(what: str, error: type[XadError] = XadError) -> NoReturn:
    names = (f.__name__ for f in (*operations.PARTIALS, np.matmul, *_FUNCTIONS, *_REARRANGEMENTS))
    raise error(
        f"xad cannot follow {what} in a Python function that it transforms\n"
        f"  help: do that in native code, or keep to indexing and NumPy's {', '.join(names)}"
    )


class Tracer(Traced, NDArrayOperatorsMixin):
    """A traced array. Turning it into plain numbers would lose its derivative, and raises."""

    _writes = 0
    """How many times it has been written to, by which its views know that they are stale."""
    template: Array | None = None
    """An array with the strides that NumPy would give this one, or None if those are C's.

    For an argument it is the caller's own array, and for a view of that a view too.
    """

    def detached(self) -> "Tracer":
        copy = Tracer(self.trace, self.value, self.note, self.value.ndim - self.ndim)
        copy.origins = self.origins
        copy.nearby = self.nearby
        return copy

    copy = detached

    def __copy__(self) -> "Tracer":
        return np.copy(self)  # pyright: ignore[reportCallIssue, reportArgumentType, reportReturnType]

    def __deepcopy__(self, _: object) -> "Tracer":
        return self.__copy__()

    def __reduce_ex__(self, _: object) -> NoReturn:
        _reject("the pickling of a traced value")

    def sum(self, *given: Any, **named: Any) -> Value:
        return np.sum(self, *given, **named)  # pyright: ignore[reportCallIssue, reportArgumentType]

    def mean(self, *given: Any, **named: Any) -> Value:
        return np.mean(self, *given, **named)  # pyright: ignore[reportCallIssue, reportArgumentType]

    def dot(self, other: Any) -> Value:
        return np.dot(self, other)  # pyright: ignore[reportCallIssue, reportArgumentType]

    def astype(self, dtype: Any) -> Value:
        return _in_numpys_order(detached(operations.cast(self, dtype)), np.copy, [self], {})

    def flatten(self) -> Value:
        return detached(operations.reshape(self, -1))

    # Views

    def _storage(self) -> tuple["Tracer", Array]:
        """Returns the array that owns the elements, and the position of each in that array."""
        return self, orders.positions(self.shape, self.template)

    def _rearranged(self, value: Value, rearrange: Callable[[Array], Any]) -> Value:
        """Returns `value`, which `rearrange` makes of this array, as a view if NumPy gives one."""
        if not (self.ndim and value.ndim):
            return detached(value)
        owner, positions = self._storage()
        chosen = rearrange(positions)
        if not np.may_share_memory(chosen, positions):
            return _in_order_of(chosen, detached(value))
        view = _View(owner, chosen, detached(value))
        view.template = chosen if self.template is None else rearrange(self.template)
        return view

    def __getitem__(self, key: Any) -> Value:
        return self._rearranged(operations.take(self, key), lambda array: array[key])

    def reshape(self, *shape: Any) -> Value:
        value = operations.reshape(self, shape[0] if len(shape) == 1 else shape)
        return self._rearranged(value, lambda array: array.reshape(value.shape))

    def ravel(self) -> Value:
        return self._rearranged(operations.reshape(self, -1), np.ravel)

    def transpose(self, *axes: Any) -> Value:
        order = axes[0] if len(axes) == 1 and not isinstance(axes[0], int) else axes or None
        value = operations.transpose(self, order)
        return self._rearranged(value, lambda array: array.transpose(order))

    T = property(transpose)

    # Writes

    def __setitem__(self, key: Any, value: Any) -> None:
        """Gives the array that owns the elements a new value, which all its views then see."""
        owner, positions = self._storage()
        if not self.ndim:
            _reject("an assignment to a number")
        if owner.depth < len(open_traces.get()):
            _reject("a write to an array from outside the innermost transformation")
        if owner.template is not None and (keepers := kept.keepers_of(owner.template)):
            raise XadError(
                f"'{min(keeper.name for keeper in keepers)}' may have kept a pointer to this "
                "array, and would not see a write to it in a function that xad transforms\n"
                "  help: write to a copy, or do that in native code"
            )
        if short_cuts.is_special_mask(key, self.shape) and not np.ndim(value):
            value = np.where(key, value, self)  # pyright: ignore[reportCallIssue, reportArgumentType]
            key = ...
        new = operations.put(owner, np.asarray(positions[key]), value)
        owner.trace = new.trace
        owner.value = new.value
        owner.note = new.note
        owner.origins = new.origins
        owner.nearby = None
        owner._writes += 1

    def _receive(self, result: Value) -> Value:
        """Does what `out=` does, or `+=`. A number is rebound instead, as Python's numbers are."""
        if not self.ndim:
            return result
        if not np.can_cast(result.dtype, self.dtype, "same_kind"):
            raise TypeError(f"cannot write {result.dtype} values to an array of {self.dtype}")
        self[...] = result
        return self

    def __getattr__(self, name: str) -> NoReturn:
        if name.startswith("_") or not hasattr(np.ndarray, name):
            raise AttributeError(name)
        _reject(f"an array's '{name}'", _NoSuchMethod)

    def __len__(self) -> int:
        return len(np.broadcast_to(0, self.shape))

    def __iter__(self) -> Iterator[Value]:
        return (self[index] for index in range(len(self)))

    def __array_ufunc__(self, ufunc: np.ufunc, method: str, *inputs: Any, **options: Any) -> Value:
        out = options.pop("out", [None])[0]
        if ufunc is np.matmul:  # For `@=`, NumPy names the axes that are the default.
            options = {k: v for k, v in options.items() if k != "axes" or out is not inputs[0]}
        if method != "__call__" or options:
            _reject(f"numpy.{ufunc.__name__} with options, or a method of it,")
        if not (out is None or (isinstance(out, Tracer) and (out.ndim or out is inputs[0]))):
            _reject(f"numpy.{ufunc.__name__} in place on an array that is not traced")
        if ufunc is np.matmul:
            result = operations.matmul(*inputs)
        elif ufunc in operations.PARTIALS:
            result = short_cuts.follow(ufunc, partial(operations.elementwise, ufunc), inputs)
        else:
            _reject(f"numpy.{ufunc.__name__}")
        if out is None:
            return _in_numpys_order(result, ufunc, inputs, {})
        return out._receive(as_value(result))

    def __array_function__(self, function: Any, _: Any, given: Any, named: Any) -> Value:
        if function in _REARRANGEMENTS:
            return _REARRANGEMENTS[function](*given, **named)
        if function not in _FUNCTIONS:
            _reject(f"numpy.{function.__name__}")
        return _in_numpys_order(
            detached(_FUNCTIONS[function](*given, **named)), function, given, named
        )

    def __array__(self, *_: Any, **__: Any) -> NoReturn:
        _reject("the conversion of a traced value to an array or a number")

    __float__ = __int__ = __index__ = __bool__ = __array__


class _View(Tracer):
    """The elements of `owner` at `positions`. They are `contents` until `owner` is written to."""

    def __init__(self, owner: Tracer, positions: Array, contents: Tracer) -> None:
        self._owner, self._positions = owner, positions
        self._contents, self._writes_seen = contents, owner._writes
        self.shape, self.dtype = contents.shape, contents.dtype
        self.ndim, self.size = contents.ndim, contents.size

    def _storage(self) -> tuple[Tracer, Array]:
        return self._owner, self._positions

    def _current(self) -> Tracer:
        if self._writes_seen != self._owner._writes:
            self._contents = operations.take(self._owner.flatten(), self._positions)
            self._writes_seen = self._owner._writes
        return self._contents

    trace = property(lambda self: self._current().trace)  # pyright: ignore[reportAssignmentType]
    value = property(lambda self: self._current().value)
    note = property(lambda self: self._current().note)
    origins = property(lambda self: self._current().origins)  # pyright: ignore[reportAssignmentType]


def _in_order_of(template: Array, result: Value) -> Value:
    """Returns the new array `result` with the order in memory that `template` has."""
    if template.flags.c_contiguous:
        return result
    if not isinstance(result, Tracer):
        copy = np.empty_like(template, result.dtype)
        copy[...] = result
        return copy
    result = result.detached()
    result.template = template
    return result


def _is_row_major(operand: Any) -> bool:
    if isinstance(operand, list | tuple):
        return all(map(_is_row_major, operand))
    array = operand.template if isinstance(operand, Tracer) else operand
    return not isinstance(array, np.ndarray) or orders.is_row_major(array)


def _blank(operand: Any) -> Any:
    """Returns `operand` with a plain array of the same order in memory for each traced one."""
    if isinstance(operand, list | tuple):
        return type(operand)(map(_blank, operand))
    if not isinstance(operand, Tracer):
        return operand
    return orders.blank(operand.shape, operand.dtype, operand.template)


def _in_numpys_order(
    result: Value, function: Callable[..., Any], given: Sequence[Any], named: Mapping[str, Any]
) -> Value:
    """Returns the `result` of `function` in the order in memory that NumPy would give it."""
    if getattr(result, "ndim", 0) < 2 or _is_row_major([*given, *named.values()]):
        return result
    with np.errstate(all="ignore"):
        template = function(*map(_blank, given), **{name: _blank(x) for name, x in named.items()})
    return _in_order_of(template, result)


def _template_of(original: Any) -> Array | None:
    if isinstance(original, Tracer):
        return original.template
    if not isinstance(original, np.ndarray):
        return None
    home = kept.home_of(original)
    return original if home is None else home


def standing_for(value: Value, original: Any) -> Value:
    """Returns `value` as a function gets it for the caller's `original`: laid out as that is."""
    template = _template_of(original)
    if value is original or template is None or template.shape != np.shape(value):
        return value
    if isinstance(value, Tracer):
        value = value.detached()
        value.template = template
        return value
    return value if kept.home_of(template) is None else kept.stand_in(value, template)


def standing_for_items(value: Value, original: Any, axis: int) -> Value:
    """Does what `standing_for` does, where `value` is each slice along an axis of `original`."""
    template = _template_of(original)
    if template is None:
        template = np.empty(np.shape(original), np.int8)
    return standing_for(value, np.moveaxis(template, axis, 0)[0, ...]) if template.size else value
