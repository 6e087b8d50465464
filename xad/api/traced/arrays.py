"""The traced arrays that Python functions see.

They can be written to, and have views, as NumPy's arrays do. No memory changes: a write computes a
new value for the whole array, and the object then stands for that. Whether `ravel` or `reshape`
gives a view depends on the order in memory, which each array's `template` records.
"""

import numbers
import sys
import weakref
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, NoReturn, TypeVar

import numpy as np
from numpy.lib.mixins import NDArrayOperatorsMixin

from xad.api.signatures.signature import Array
from xad.api.traced import elementwise, indexing, kept, operations, orders, short_cuts
from xad.api.traced.complex_arrays import ComplexArray, complex_ufunc, is_complex
from xad.api.traced.refusals import (
    SUPPORTED,
    NoSuchMethod,
    call_as,
    is_inside_scipy,
    refuse,
    user_position,
)
from xad.api.traced.tracing import (
    Listed,
    Trace,
    Traced,
    Value,
    as_value,
    detached,
    is_concrete,
    is_weak,
    open_traces,
)
from xad.errors import XadError

F = TypeVar("F", bound=Callable[..., Any])

FUNCTIONS: dict[Callable[..., Any], Callable[..., Any]] = {}
"""What stands for each NumPy function on traced arrays. xad.api.numpy_functions fills these."""
VIEWS: dict[Callable[..., Any], Callable[..., Any]] = {}
"""The same, for the functions that may give a view of their argument, or write to it."""
UFUNCS: dict[str, Callable[..., Any]] = {}
"""The same, for ufuncs and their methods, by names such as "square" and "add.reduce"."""

_OPERATORS = "add subtract multiply divide floor_divide remainder power negative positive absolute"
"""The ufuncs behind Python's operators, which make a Python number of Python numbers."""
_HOLDING = "make an array that is to hold traced values with numpy.zeros(shape, like=x)"


def implements(*functions: Callable[..., Any]) -> Callable[[F], F]:
    """Returns a decorator that makes a function stand for these of NumPy's."""

    def register(implementation: F) -> F:
        FUNCTIONS.update(dict.fromkeys(functions, implementation))
        return implementation

    return register


class Tracer(Traced, NDArrayOperatorsMixin):
    """A traced array. Turning it into plain numbers would lose its derivative, and raises."""

    _writes = 0
    """How many times it has been written to, by which its views know that they are stale."""
    template: Array | None = None
    """An array with the strides that NumPy would give this one, or None if those are C's.

    For an argument it is the caller's own array, and for a view of that a view too.
    """

    _is_frozen = False
    """Whether it is a copy where NumPy gives a view, so that a write to it would be lost."""

    _source: "weakref.ref[Array] | None" = None
    """The plain array that NumPy would have returned in place of this one, if there is one."""

    def __init__(self, trace: Trace, value: Value, note: Any, hidden: int = 0) -> None:
        super().__init__(trace, value, note, hidden)
        if not self.ndim:
            self.__class__ = _Number  # pyright: ignore[reportAttributeAccessIssue]

    def detached(self) -> "Tracer":
        copy = Tracer(self.trace, self.value, self.note, self.value.ndim - self.ndim)
        copy.is_weak = self.is_weak
        copy.origins = self.origins
        copy.nearby = self.nearby
        copy.square = self.square
        copy.recipe = self.recipe
        copy.is_size = self.is_size
        return copy

    copy = detached

    def conjugate(self) -> "Tracer":
        return self

    conj = conjugate

    def __copy__(self) -> "Tracer":
        return np.copy(self)  # pyright: ignore[reportCallIssue, reportArgumentType, reportReturnType]

    def __deepcopy__(self, _: object) -> "Tracer":
        return self.__copy__()

    def __reduce_ex__(self, _: object) -> NoReturn:
        refuse("the pickling of a traced value", "return it from the function first")

    def astype(self, dtype: Any, copy: bool = True) -> Value:
        if not copy and self.dtype == dtype:
            return self
        if np.dtype(dtype).kind == "c":
            return self.astype(np.finfo(dtype).dtype) + 0j
        result = _in_numpys_order(detached(operations.cast(self, dtype)), np.copy, [self], {})
        return _with_weakness(result, False)

    def flatten(self, order: str = "C") -> Value:
        return detached(operations.reshape(self.ravel(order), -1))

    def item(self, *index: Any) -> Value:
        chosen = self.ravel()[index] if len(index) == 1 else self[index]
        return _with_weakness(detached(operations.reshape(chosen, ())), True)

    def tolist(self) -> Any:
        return [row.tolist() for row in self] if self.ndim else self.item()

    def __format__(self, style: str) -> str:
        """Formats the value, if that is known, so that a function can print its progress."""
        value: Any = self
        while isinstance(value, Traced) and value.trace.differentiates:
            value = value.value
        return repr(self) if isinstance(value, Traced) else format(value, style)

    def standing_for_plain(self, source: Array) -> "Tracer":
        """Returns this array, with a note that NumPy would have given `source` itself."""
        self._source = weakref.ref(source)
        return self

    def followed(self, constant: Array) -> Value:
        """Returns `constant` as an array that is traced as this one is, and so can be written."""
        if not self.size:
            return constant
        first = operations.cast(indexing.gather(self, 0), constant.dtype)
        return elementwise.where(False, first, constant)

    # Views

    def _storage(self) -> tuple["Tracer", Array]:
        """Returns the array that owns the elements, and the position of each in that array."""
        return self, orders.positions(self.shape, self.template)

    def rearranged(self, rearrange: Callable[[Array], Any], value: Value = None) -> Value:
        """Returns what `rearrange` makes of this array, as a view if NumPy gives one.

        It must only pick elements. A caller that has a faster way gives the result as `value`.
        """
        if value is None:  # The orders "A" and "K" depend on the layout.
            value = indexing.gather(self, rearrange(orders.positions(self.shape, self.template)))
        if not (self.ndim and value.ndim and value.size):
            return detached(value)
        owner, positions = self._storage()
        chosen = rearrange(positions)
        if not np.may_share_memory(chosen, positions):
            return _in_order_of(chosen, detached(value))
        view = _View(owner, chosen, detached(value))
        view.template = chosen if self.template is None else rearrange(self.template)
        return view

    def __getitem__(self, key: Any) -> Value:
        parts = indexing.parts_of(key)
        if is_concrete(parts):
            short_cuts.check_selection(self, parts)
            return self.rearranged(lambda array: array[tuple(parts)])
        result = detached(indexing.gather(self, indexing.traced_positions(self.shape, parts)))
        result._is_frozen = not any(getattr(part, "ndim", 0) for part in parts)
        return result

    def reshape(self, *shape: Any, order: Any = "C") -> Value:
        if order != "C":
            return self.rearranged(lambda array: array.reshape(*shape, order=order))
        value = operations.reshape(self, shape[0] if len(shape) == 1 else shape)
        return self.rearranged(lambda array: array.reshape(value.shape), value)

    def ravel(self, order: Any = "C") -> Value:
        if order != "C":
            return self.rearranged(partial(np.ravel, order=order))
        return self.rearranged(np.ravel, operations.reshape(self, -1))

    def transpose(self, *axes: Any) -> Value:
        order = axes[0] if len(axes) == 1 and not isinstance(axes[0], int) else axes or None
        value = operations.transpose(self, order)
        return self.rearranged(lambda array: array.transpose(order), value)

    T = property(transpose)
    mT = property(lambda self: np.swapaxes(self, -1, -2))
    real = property(lambda self: self)
    imag = property(lambda self: np.zeros(self.shape, self.dtype))

    # Writes

    def overlaps(self, other: "Tracer") -> bool:
        """Returns whether NumPy would keep an element of both arrays in the same memory."""
        (owner, positions), (its_owner, its_positions) = self._storage(), other._storage()
        return owner is its_owner and bool(np.isin(positions, its_positions).any())

    def _check_writable(self) -> None:
        owner, positions = self._storage()
        if not self.ndim:
            refuse("an assignment to a number", "give the name a new value instead")
        if not positions.flags.writeable:
            raise ValueError("assignment destination is read-only")
        if owner._is_frozen:
            refuse("a write to a row whose index is traced", "write `a[i] = a[i] + ...`")
        if owner._source and owner._source() is not None:
            refuse(
                "a write to what numpy.asarray made of a plain array, which would not see it,",
                "copy that array with numpy.array(..., like=x)",
            )
        if owner.depth < len(open_traces.get()):
            refuse("a write to an array from outside the innermost transformation", "copy it")
        if owner.template is not None and (keepers := kept.keepers_of(owner.template)):
            raise XadError(
                f"'{min(keeper.name for keeper in keepers)}' may have kept a pointer to this "
                "array, and would not see a write to it in a function that xad transforms\n"
                "  help: write to a copy, or do that in native code"
            )

    def __setitem__(self, key: Any, value: Any) -> None:
        """Gives the array that owns the elements a new value, which all its views then see."""
        self._check_writable()
        parts = indexing.parts_of(key)
        traced = [part for part in parts if isinstance(part, Traced)]
        is_traced_mask = isinstance(key, Tracer) and key.dtype == bool
        if (is_traced_mask or short_cuts.is_special_mask(key, self.shape)) and not np.ndim(value):
            padding = (..., *[None] * (self.ndim - key.ndim))
            mask = key if key.ndim == self.ndim else key[padding]
            value = np.where(mask, operations.cast(value, self.dtype), self)  # pyright: ignore
            parts = [...]
        elif traced:
            if any(getattr(part, "ndim", 0) for part in parts):
                refuse(
                    "an assignment at an array of traced indices, or through a traced mask",
                    "use numpy.where, or numpy.add.at",
                )
            value = indexing.put(self, indexing.traced_positions(self.shape, parts), value)
            parts = [...]
        owner, positions = self._storage()
        new = indexing.put(owner, np.asarray(positions[tuple(parts)]), value)
        owner.trace = new.trace
        owner.value = new.value
        owner.note = new.note
        owner.origins = new.origins
        owner.nearby = owner.square = owner.recipe = None
        owner.is_size = False
        owner._writes += 1

    def fill(self, value: Any) -> None:
        self[...] = value

    def sort(self, axis: int = -1) -> None:
        self[...] = np.sort(self, axis)  # pyright: ignore[reportCallIssue, reportArgumentType]

    def _receive(self, result: Value) -> Value:
        """Does what `out=` does, or `+=`. A number is rebound instead, as Python's numbers are."""
        if not self.ndim:
            return result
        if not np.can_cast(result.dtype, self.dtype, "same_kind"):
            raise TypeError(f"cannot write {result.dtype} values to an array of {self.dtype}")
        self[...] = result
        return self

    # NumPy's protocols

    def __getattr__(self, name: str) -> Any:
        """Returns a method that NumPy also has as a function, such as `sum`."""
        if name == "_numba_type_":
            refuse("a direct call of a Numba function", "call xad.jit(function) in its place")
        function = None if name.startswith("_") else getattr(np, name, None)
        # On an array of objects, a ufunc calls each element's method of its name.
        if isinstance(function, np.ufunc) and not self.ndim:
            return partial(function, self)
        if name.startswith("_") or not hasattr(np.ndarray, name):
            raise AttributeError(name)
        if function is None or not (function in FUNCTIONS or function in VIEWS):
            refuse(f"an array's '{name}'", SUPPORTED, NoSuchMethod)
        return partial(function, self)

    def __add__(self, other: Any) -> Value:
        _check_not_lists(self, other)
        return super().__add__(other)

    def __radd__(self, other: Any) -> Value:
        _check_not_lists(self, other)
        return super().__radd__(other)

    def __iadd__(self, other: Any) -> Value:
        _check_not_lists(self, other)
        return super().__iadd__(other)

    def __len__(self) -> int:
        return len(np.broadcast_to(0, self.shape))

    def __iter__(self) -> Iterator[Value]:
        return (self[index] for index in range(len(self)))

    def __array_ufunc__(self, ufunc: np.ufunc, method: str, *inputs: Any, **options: Any) -> Value:
        name = ufunc.__name__ if method == "__call__" else f"{ufunc.__name__}.{method}"
        title = _module_of(ufunc) + name
        out = options.pop("out", [None])[0]
        if ufunc is np.matmul and out is inputs[0]:  # For `@=`, NumPy names the default axes.
            options.pop("axes", None)
        if not (out is None or isinstance(out, Tracer | ComplexArray)):
            refuse(
                f"{title} in place on an array that is not traced",
                "make that array with numpy.zeros_like(x) or numpy.zeros(shape, like=x), for a "
                "traced x; or write `y = y + x`",
            )
        if out is not None and not out.ndim and out is not inputs[0]:
            refuse(f"{title} in place on a number", "use its result instead")
        if out is not None and method == "__call__" and "where" in options:
            mask = options.pop("where")
            with np.errstate(all="ignore"):
                return out._receive(np.where(mask, ufunc(*inputs, **options), out))
        if any(map(is_complex, inputs)):
            result = complex_ufunc(name, inputs, options)
        elif name in UFUNCS and (method != "__call__" or ufunc.signature):
            result = detached(call_as(UFUNCS[name], title, inputs, options))
        elif (name in UFUNCS or name in elementwise.SPELLINGS) and not options:
            result = _elementwise(ufunc, inputs)
        else:
            refuse(f"{title}{' with options' if options else ''}", SUPPORTED)
        is_pythons = name in _OPERATORS.split() and all(map(is_weak, inputs))
        if is_pythons and result.dtype.kind == "i":
            result = _checked_for_overflow(ufunc, inputs, result)
        result = _with_weakness(result, is_pythons)
        if out is not None:
            return out._receive(as_value(result))
        return _in_numpys_order(result, getattr(ufunc, method), inputs, options)

    def __array_function__(self, function: Any, types: Any, given: Any, named: Any) -> Value:
        if ComplexArray in types:
            return NotImplemented
        name = f"{function.__module__}.{function.__name__}"
        if function in VIEWS:
            return call_as(VIEWS[function], name, given, named)
        if function not in FUNCTIONS:
            refuse(name, SUPPORTED)
        if function in _MAKERS:  # NumPy has taken this array, the `like=`, out of the arguments.
            return call_as(FUNCTIONS[function], name, (self, *given), named)
        result = detached(call_as(FUNCTIONS[function], name, given, named))
        return _in_numpys_order(_with_weakness(result, False), function, given, named)

    def __float__(self) -> NoReturn:
        _refuse_conversion("a number", f"use NumPy's functions and not those of math; {_HOLDING}")

    def __index__(self) -> NoReturn:
        _refuse_conversion("an integer", "use astype(int), or under jit a static argument")

    __int__ = __index__

    def __bool__(self) -> NoReturn:
        _refuse_conversion("a truth value", "use numpy.where, or under jit a static argument")

    def __array__(self, dtype: Any = None, copy: object = None) -> Array:
        """Lets `np.array([a, b])` hold traced numbers as objects, which `as_value` stacks."""
        if self.ndim or not (dtype is None or np.dtype(dtype).hasobject):
            _refuse_conversion(
                "a plain array",
                "give numpy.asarray `like=x`; join arrays with numpy.stack or numpy.hstack, and "
                f"not in a list or with numpy.r_; write `M @ x` for `M.dot(x)`; {_HOLDING}",
            )
        holder = np.empty(1, object)
        holder[0] = self
        return holder.reshape(())


@numbers.Number.register
class _Number(Tracer):
    """A traced array of no dimensions. It is a `Number`, so that `np.isscalar` is true of it."""


def is_list(x: Any) -> bool:
    """Returns whether `x` is a list, or would be one if the function were not transformed."""
    return isinstance(x.template if isinstance(x, Tracer) else x, list | Listed)


def _check_not_lists(first: Any, second: Any) -> None:
    if is_list(first) and is_list(second):
        refuse(
            "`+` of two lists, one of which is an argument that has become an array,",
            "pass an array to add them, or use numpy.concatenate to join them",
        )


def _refuse_conversion(target: str, remedy: str) -> NoReturn:
    if is_inside_scipy():
        refuse("this function of SciPy's", "write it with NumPy's functions, or in native code")
    refuse(f"the conversion of a traced value to {target}", remedy)


def _module_of(ufunc: np.ufunc) -> str:
    """Returns the prefix of a ufunc's name. It refuses any other library's, whatever its name."""
    for module in ("numpy", "scipy.special"):
        if any(x is ufunc for x in getattr(sys.modules.get(module), "__dict__", {}).values()):
            return f"{module}."
    refuse(f"the ufunc '{ufunc.__name__}'", "write it with NumPy's functions, or in native code")


def _elementwise(ufunc: np.ufunc, inputs: Sequence[Any]) -> Value:
    """Applies a ufunc. `norm(r) ** 2` takes no root, so that it has a Hessian where `r` is zero."""
    first, last = inputs[0], inputs[-1]
    if square := isinstance(first, Traced) and first.square:
        if ufunc is np.square or (ufunc is np.multiply and last is first):
            return detached(square())
        if ufunc is np.power and isinstance(last, int | float) and last > 0 and not last % 2:
            return square() ** (last // 2)
    apply = UFUNCS.get(ufunc.__name__) or partial(elementwise.elementwise, ufunc)
    result = detached(short_cuts.follow(ufunc, apply, inputs))
    if isinstance(result, Tracer):
        result.square = None
        if ufunc in _SQUARES and result.dtype.kind == "f":
            operands = (detached(operations.cast(x, result.dtype)) for x in inputs)
            result.square = partial(_SQUARES[ufunc], *operands)
    return result


def _checked_for_overflow(ufunc: np.ufunc, inputs: Sequence[Any], result: Value) -> Value:
    """Returns the `result` of arithmetic on Python's integers, which raises if it has wrapped."""
    if ufunc not in (np.add, np.subtract, np.multiply, np.power):
        return result
    estimate = ufunc(*(operations.cast(x, np.float64) for x in inputs))
    message = (
        f"{user_position()}: error: this integer does not fit in 64 bits\n"
        "  help: convert it to a float first, or make it a static argument"
    )
    faults = operations.cast(np.absolute(estimate) >= 2.0**63, np.int64)
    return indexing.CheckedIndices(message)(result, faults)[0]


_SQUARES: dict[np.ufunc, Callable[..., Value]] = {
    np.sqrt: lambda x: elementwise.where(x < 0, np.nan, x),
    np.absolute: np.square,
    np.hypot: lambda x, y: x * x + y * y,
}
_MAKERS = (np.zeros, np.ones, np.empty, np.full, np.eye, np.identity, np.array, np.asarray)
_FAIL_ON_ZEROS = (np.linalg.solve, np.linalg.inv, np.linalg.cholesky, np.linalg.matrix_power)
_FAIL_ON_ZEROS += (np.average, np.gradient, np.polyfit, np.apply_along_axis, np.piecewise)
"""Functions that cannot be run on zeros to see the order of their result, which is taken as C's."""


def _with_weakness(result: Value, is_weak: bool) -> Value:
    if isinstance(result, Tracer) and result.is_weak != is_weak:
        result = result.detached()
        result.is_weak = is_weak
    return result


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
            self._contents = detached(indexing.gather(self._owner, self._positions))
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
        return (list if isinstance(operand, list) else tuple)(map(_blank, operand))
    if not isinstance(operand, Tracer):
        return operand
    return orders.blank(operand.shape, operand.dtype, operand.template)


def _in_numpys_order(
    result: Value, function: Callable[..., Any], given: Sequence[Any], named: Mapping[str, Any]
) -> Value:
    """Returns the `result` of `function` in the order in memory that NumPy would give it."""
    if getattr(result, "ndim", 0) < 2 or _is_row_major([*given, *named.values()]):
        return result
    if any(map(is_complex, (result, *given))) or function in _FAIL_ON_ZEROS:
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
    if is_weak(original):
        return _with_weakness(value, True)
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
