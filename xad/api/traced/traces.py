"""The three traces, forward, reverse and batch, and the traced arrays that Python functions see."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count
from typing import Any, NoReturn

import numpy as np
from numpy.lib.mixins import NDArrayOperatorsMixin

from xad.api.descriptions.signature import is_differentiable
from xad.api.traced import operations
from xad.api.traced.tracing import Primitive, Pullback, Trace, Traced, Value, Values, is_concrete
from xad.errors import XadError


def _full_like(number: int, x: Value, dtype: Any = None) -> Value:
    return np.full(x.shape, number, dtype or x.dtype)


_FUNCTIONS: dict[Callable[..., Any], Callable[..., Any]] = {
    np.sum: operations.sum_over,
    np.mean: operations.mean,
    np.reshape: operations.reshape,
    np.transpose: operations.transpose,
    np.dot: operations.matmul,
    np.stack: operations.stack,
    np.concatenate: operations.concatenate,
    np.where: operations.where,
    np.linalg.norm: operations.norm,
    np.ravel: lambda x: x.ravel(),
    np.copy: lambda x: x,
    np.zeros_like: partial(_full_like, 0),
    np.empty_like: partial(_full_like, 0),
    np.ones_like: partial(_full_like, 1),
    np.size: lambda x: x.size,
    np.shape: lambda x: x.shape,
    np.ndim: lambda x: x.ndim,
}


class _NoSuchMethod(XadError, AttributeError):
    """An `AttributeError` too, for `hasattr`."""


def _refuse(what: str, error: type[XadError] = XadError) -> NoReturn:
    names = (f.__name__ for f in (*operations.PARTIALS, np.matmul, *_FUNCTIONS))
    raise error(
        f"xad cannot follow {what} in a Python function that it transforms\n"
        f"  help: do that in native code, or keep to indexing and NumPy's {', '.join(names)}"
    )


class Tracer(Traced, NDArrayOperatorsMixin):
    """Whatever would turn it into plain numbers, and so lose its derivative, is refused."""

    sum, mean, dot = operations.sum_over, operations.mean, operations.matmul
    __getitem__ = operations.take
    T = property(operations.transpose)

    def reshape(self, *shape: Any) -> Value:
        return operations.reshape(self, shape[0] if len(shape) == 1 else shape)

    def ravel(self) -> Value:
        return self.reshape(-1)

    flatten = ravel

    def copy(self) -> Value:
        return self

    def astype(self, dtype: Any) -> Value:
        if np.dtype(dtype).kind not in "biu" and not is_differentiable(np.dtype(dtype)):
            _refuse(f"a conversion to {np.dtype(dtype)}")
        return operations.cast(self, dtype)

    def __getattr__(self, name: str) -> NoReturn:
        if name.startswith("_") or not hasattr(np.ndarray, name):
            raise AttributeError(name)
        _refuse(f"an array's '{name}'", _NoSuchMethod)

    def __len__(self) -> int:
        return len(np.broadcast_to(0, self.shape))

    def __iter__(self) -> Iterator[Value]:
        return (self[index] for index in range(len(self)))

    def __array_ufunc__(self, ufunc: np.ufunc, method: str, *inputs: Any, **options: Any) -> Value:
        if method != "__call__" or options.pop("out", [self])[0] is not self or options:
            _refuse(f"this form of numpy.{ufunc.__name__}, which is in place or has options,")
        if ufunc is np.matmul:
            return operations.matmul(*inputs)
        if ufunc not in operations.PARTIALS:
            _refuse(f"numpy.{ufunc.__name__}")
        return operations.elementwise(ufunc, *inputs)

    def __array_function__(self, function: Any, _: Any, given: Any, named: Any) -> Value:
        if function not in _FUNCTIONS:
            _refuse(f"numpy.{function.__name__}")
        return _FUNCTIONS[function](*given, **named)

    def __array__(self, *_: Any, **__: Any) -> NoReturn:
        _refuse("the conversion of a traced value to an array or a number")

    __float__ = __int__ = __index__ = __bool__ = __array__

    def __setitem__(self, *_: Any) -> NoReturn:
        _refuse("an assignment to an element")


class ForwardTrace(Trace):
    """Notes the tangent of each value."""

    def wrap(self, value: Value, tangent: Value) -> Value:
        return value if tangent is None else Tracer(self, value, tangent)

    def admit(self, constant: Value) -> Value:
        return self.wrap(constant, np.zeros_like(constant))

    def process(self, primitive: Primitive, inputs: Values, notes: Sequence[Any]) -> Values:
        return list(map(self.wrap, *primitive.forward(inputs, notes)))


class BatchTrace(Trace):
    """Hides the leading dimension of each value that it follows."""

    differentiates = False

    def wrap(self, value: Value, is_mapped: bool) -> Value:
        return Tracer(self, value, True, hidden=1) if is_mapped else value

    def process(self, primitive: Primitive, inputs: Values, notes: Sequence[Any]) -> Values:
        return list(map(self.wrap, *primitive.batch(inputs, list(map(bool, notes)))))


class ReverseTrace(Trace):
    """Numbers each value, and keeps the pullbacks. With `is_taped`, native calls keep tapes."""

    def __init__(self, is_taped: bool) -> None:
        self._is_taped, self._numbers = is_taped, count()
        self._steps: list[tuple[Sequence[int | None], Sequence[int | None], Pullback, bool]] = []

    def wrap(self, value: Value) -> Value:
        return Tracer(self, value, next(self._numbers)) if is_differentiable(value.dtype) else value

    def admit(self, constant: Value) -> Value:
        return self.wrap(constant)

    def process(self, primitive: Primitive, inputs: Values, notes: Sequence[Any]) -> Values:
        # The caller may change a constant before the pullback reads it.
        pairs = zip(inputs, notes, strict=True)
        inputs = [np.array(x) if note is None and is_concrete([x]) else x for x, note in pairs]
        active = [note is not None for note in notes]
        values, pullback = primitive.reverse(inputs, active, self._is_taped)
        outputs = list(map(self.wrap, values))
        made = [self.unwrap(y)[1] for y in outputs]
        self._steps.append((notes, made, pullback, primitive.communicates))
        return outputs

    def pull(
        self, outputs: Sequence[int | None], cotangents: Values, inputs: Sequence[int]
    ) -> Values:
        """The adjoints of the values with the numbers `inputs`, given those of `outputs`."""
        adjoints: dict[int | None, Value] = {}

        def add(numbers: Sequence[int | None], terms: Values) -> None:
            for number, term in zip(numbers, terms, strict=True):
                if number is not None:
                    adjoints[number] = operations.total([adjoints.get(number), term])

        add(outputs, cotangents)
        for given, made, pullback, communicates in reversed(self._steps):
            seeds = [adjoints.pop(number, None) for number in made]
            if communicates or any(seed is not None for seed in seeds):
                add(given, pullback(seeds))
        return [adjoints.get(number) for number in inputs]
