"""The machinery by which transformations compose, which is like that of JAX.

A transformation wraps its inputs as traced values and calls the function. A primitive that meets
traced values is handed to the innermost of their traces, which applies one of the primitive's rules
to the values inside. The main primitive is a call of native code, whose rules make more native
code.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from itertools import count
from math import prod
from typing import Any, Self

import numpy as np

from xad.api.signatures.signature import DType, Shape, is_differentiable
from xad.api.traced.refusals import refuse, refuse_objects
from xad.errors import XadError

Value = Any
"""An array, or a traced value."""
Values = Sequence[Value]
Pullback = Callable[[Values], Values]
"""A map from the outputs' cotangents to the inputs'. Zero is None, here and in tangents."""

_levels = count()
differentiating = ContextVar["Trace | None"]("differentiating", default=None)
"""The innermost open trace that takes a derivative."""
staging = ContextVar["Trace | None"]("staging", default=None)
"""The open trace of `jit`, which records primitives and does not run them."""
open_traces = ContextVar[tuple["Trace", ...]]("open_traces", default=())
_state_uses = ContextVar[tuple[list[bool], ...]]("state_uses", default=())


def note_state() -> None:
    for uses in _state_uses.get():
        uses.append(True)


@contextmanager
def noting_state() -> Iterator[list[bool]]:
    """Yields a list, which gets an entry when a rule's choices depend on a program's state."""
    uses: list[bool] = []
    outer = _state_uses.set((*_state_uses.get(), uses))
    try:
        yield uses
    finally:
        _state_uses.reset(outer)


class Primitive:
    """An operation on arrays, with a rule for each transformation.

    By default its outputs have no derivatives, and it works on the last dimensions of one input.
    """

    @property
    def communicates(self) -> bool:
        """Whether other processes count on its derivative, even where that is zero here."""
        return False

    @property
    def can_inline(self) -> bool:
        """Whether `run` only rearranges arrays and uses the executor, whatever their contents."""
        return False

    def run(self, inputs: Values) -> Values:
        raise NotImplementedError

    def blank_outputs(self, inputs: Values) -> Values:
        """Returns arrays with the shapes and dtypes of the outputs, given zeros for the inputs."""
        with np.errstate(all="ignore"):
            return self.run(inputs)

    def forward(self, inputs: Values, tangents: Values) -> tuple[Values, Values]:
        """Returns the outputs, and their tangents."""
        outputs = self(*inputs)
        return outputs, [None] * len(outputs)

    def tangents(self, inputs: Values, tangents: Values) -> tuple[Values, Values]:
        """Is like `forward`, but the outputs need have only the right shapes and dtypes."""
        return self.forward(inputs, tangents)

    def reverse(
        self, inputs: Values, active: Sequence[bool], is_taped: bool
    ) -> tuple[Values, Pullback]:
        """Returns the outputs, and a pullback to the `active` inputs, which may own a tape."""
        return self(*inputs), lambda _: [None] * len(inputs)

    def batch(self, inputs: Values, mapped: Sequence[bool]) -> tuple[Values, Sequence[bool]]:
        """Returns the outputs, and which have a leading dimension as the `mapped` inputs do."""
        outputs = self(*inputs)
        return outputs, [True] * len(outputs)

    def __call__(self, *inputs: Value) -> Values:
        inputs = tuple(map(as_value, inputs))
        traces = [x.trace for x in inputs if isinstance(x, Traced)]
        if not traces:
            return self.run(inputs)
        trace = max(traces, key=lambda trace: trace.level)
        if not trace.is_open:
            raise XadError(
                "a traced value is used after its transformation has returned\n"
                "  help: return it from the function, with has_aux=True if need be"
            )
        pairs = [trace.unwrap(x) for x in inputs]
        outputs = trace.process(self, [value for value, _ in pairs], [note for _, note in pairs])
        origins = origins_of(inputs)
        for output in outputs:
            if isinstance(output, Traced):
                output.origins = origins
        return outputs


class WithRule(Primitive):
    """A primitive that computes the traceable `function`, and has the user's own derivative."""

    function: Callable[[Values], Values]

    def run(self, inputs: Values) -> Values:
        return self.function(inputs)


class Trace:
    """One transformation in progress, for the time of a `with` block."""

    differentiates = True

    def __enter__(self) -> Self:
        self.level = next(_levels)
        self.is_open = True
        self._outer = differentiating.set(self if self.differentiates else differentiating.get())
        self._around = open_traces.set((*open_traces.get(), self))
        self.left_behind: dict[Hashable, str] = {}
        """Where native calls may have put values that it follows, and who did."""
        return self

    def __exit__(self, _: object, error: BaseException | None, __: object) -> None:
        self.is_open = False
        differentiating.reset(self._outer)
        open_traces.reset(self._around)
        # NumPy hides the refusal to store a traced number in a plain array behind its own error.
        if isinstance(error, ValueError) and isinstance(error.__cause__, XadError):
            raise error.__cause__ from None
        if isinstance(error, TypeError):
            refuse_objects(error)

    def admit(self, constant: Value) -> Value:
        """Returns `constant` as a value that this trace follows."""
        raise NotImplementedError

    def unwrap(self, x: Value) -> tuple[Value, Any]:
        """Returns the value inside `x` and this trace's note, which is None if it does not follow
        `x`.
        """
        is_own = isinstance(x, Traced) and x.trace is self
        return (x.value, x.note) if is_own else (detached(x), None)

    def process(self, primitive: Primitive, inputs: Values, notes: Sequence[Any]) -> Values:
        """Applies `primitive` to unwrapped `inputs`, and returns its outputs wrapped again."""
        raise NotImplementedError


class Traced:
    """A stand-in for an array, with a `note` in which its trace keeps a tangent or the like.

    The first `hidden` dimensions of `value` belong to the trace, and are not part of `shape`.
    """

    nearby: Any = None
    """What it would be beside an exact value that was tested. See short_cuts.py."""
    recipe: Any = None
    """The elementwise operations that made it, if those are known. See limits.py."""
    is_size = False
    """Whether it is a magnitude, a square, a root or a sum of such, and so is never negative."""
    square: Callable[[], Value] | None = None
    """For a root or an absolute value, gives its square in a form that is smooth at zero."""
    is_weak = False
    """Whether it stands for a Python number, which takes the dtype of the arrays that it meets."""

    def __init__(self, trace: Trace, value: Value, note: Any, hidden: int = 0) -> None:
        self.trace = trace
        self.value = detached(as_value(value))
        self.note = detached(note)
        self.origins = frozenset([object()]) if trace.differentiates else origins_of([self.value])
        """A token for each differentiated argument that it was computed from."""
        self.depth = len(open_traces.get())
        """How many transformations were in progress when it was made."""
        self.shape: Shape = self.value.shape[hidden:]
        self.dtype: DType = self.value.dtype
        self.ndim = len(self.shape)
        self.size = prod(self.shape)

    def detached(self) -> "Traced":
        """Returns the present value, which later writes to this array do not change."""
        raise NotImplementedError

    def __repr__(self) -> str:
        return f"<traced {self.dtype} array of shape {self.shape}>"


class Listed(np.ndarray):
    """An array that was made of an argument that is a list of numbers."""


def as_value(x: Any) -> Value:
    """Returns `x` as an array, or as one traced value if it is an array of traced numbers."""
    if isinstance(x, Traced):
        return x
    if isinstance(x, np.ndarray) and type(x).__mul__ is not np.ndarray.__mul__:
        refuse(
            f"a {type(x).__name__}, whose arithmetic is not that of a plain array,",
            "convert it with numpy.asarray; for a mask, use its `filled` method and numpy.where",
        )
    array = np.asarray(x)
    if not array.dtype.isnative:
        return array.astype(array.dtype.newbyteorder("="))
    if array.dtype.hasobject and not is_concrete(list(array.flat)):
        return np.stack(list(array.flat)).reshape(array.shape)
    return array


def is_weak(x: Any) -> bool:
    return type(x) in (int, float) or (isinstance(x, Traced) and x.is_weak)


def detached(x: Any) -> Any:
    """Returns `x`, safe from writes if it is traced. Whatever xad keeps or hands out must be so."""
    return x.detached() if isinstance(x, Traced) else x


def origins_of(values: Values) -> frozenset[object]:
    """Returns the tokens of the differentiated arguments that the floats in `values` come from."""
    floats = (x for x in values if isinstance(x, Traced) and x.dtype.kind == "f")
    return frozenset[object]().union(*(x.origins for x in floats))


def is_concrete(values: Values) -> bool:
    return not any(isinstance(x, Traced) for x in values)


def traces_in(values: Values) -> Iterator[Trace]:
    """Yields every trace that follows any of `values`, or their tangents."""
    for value in values:
        if isinstance(value, Traced):
            yield value.trace
            yield from traces_in([value.value, value.note])


def with_one_followed(inputs: Values, name: str) -> Values:
    """Returns the inputs of a call that communicates, with one that the derivative follows.

    The call must be differentiated even if its inputs are constants, since messages may not be.
    """
    trace = differentiating.get()
    if trace is None or trace in traces_in(inputs):
        return inputs
    for n, x in enumerate(inputs):
        if is_concrete([x]) and is_differentiable(x.dtype):
            return [*inputs[:n], trace.admit(np.array(x)), *inputs[n + 1 :]]
    raise XadError(
        f"'{name}' sends or receives messages, and has no float argument for xad to follow\n"
        "  help: give it one, or call it outside the transformation, or use xad.autodiff"
    )
