"""Turns an operator into steps that XLA can run natively, by way of runtime/bodies/xla.c.

The operator must come down to one call of a jitted function, or of one of its derivatives. The
steps do for that call what `Workspace` does in Python. A loaded function's operator is jitted
first, since that also lays out its structs.
"""

import ctypes
from collections.abc import Sequence
from enum import IntEnum
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from xad.api.compiling.program import own_program
from xad.api.compiling.thunks import WORD, copied_shape, result_words
from xad.api.execution.calls import CACHE_LINE, descriptor_words
from xad.api.execution.native_calls import NativeCall
from xad.api.execution.pure_functions import Output
from xad.api.interop.operators import Operator
from xad.api.signatures.signature import Array, Memref, Scalar
from xad.api.staging.jitted import Jitted
from xad.api.traced.arrays import Tracer
from xad.api.traced.operations import Reshape, blank
from xad.api.traced.tracing import Primitive, Trace, Value, Values, as_value
from xad.errors import XadError

_kept: list[object] = []
"""The steps and their constants, since nothing tells when XLA has finished with them."""


class _Action(IntEnum):
    """What a step does. xla.c has the same values, and describes them."""

    END = 0
    COPY = 1
    CLEAR = 2
    POINT = 3
    CALL = 4
    TAKE = 5


class _Place(NamedTuple):
    """An offset from a base. The bases are null, the scratch room, the inputs and the outputs."""

    base: int
    offset: int = 0

    def plus(self, distance: int) -> "_Place":
        return _Place(self.base, self.offset + distance)


_NULL = _Place(0)
_ROOM = 1
_FIRST_INPUT = 2


class _Call(NamedTuple):
    """A native call, with a blank array and the place of each input."""

    primitive: NativeCall
    inputs: Values
    places: list[_Place]


class _Output(NamedTuple):
    call: _Call
    number: int


def _constant(value: Any) -> _Place:
    _kept.append(array := np.array(value, order="C"))
    return _NULL.plus(array.ctypes.data)


def _blank_result(kind: Any) -> Array:
    """Returns an array like a result of a jitted function, whose sizes are all known."""
    return blank(() if isinstance(kind, Scalar) else kind.shape, kind.dtype)


class _Watcher(Trace):
    """A trace that runs nothing. Its note is the `_Place` of an input, or an `_Output`."""

    differentiates = False

    def process(self, primitive: Primitive, inputs: Values, notes: Sequence[Any]) -> Values:
        if isinstance(primitive, Reshape):
            return [Tracer(self, primitive.apply(*inputs), notes[0])]
        is_chained = any(isinstance(note, _Output) for note in notes)
        if is_chained or not isinstance(primitive, NativeCall) or primitive.rank:
            raise XadError("the operator is more than one native call")
        pure = primitive.pure
        places = [note or _constant(x) for x, note in zip(inputs, notes, strict=True)]
        call = _Call(primitive, inputs, places)
        outputs: list[Value] = []
        for number, (position, is_result) in enumerate(pure.outputs):
            if is_result:
                like = _blank_result(pure.native.results[position].kind)
            else:
                like = inputs[pure.buffers[position].source]
            outputs.append(Tracer(self, like, _Output(call, number)))
        return outputs


class _Steps:
    """The steps that make `call`, and put each of its `wanted` outputs in a place of XLA's."""

    def __init__(self, call: _Call, wanted: dict[int, _Place]) -> None:
        self.words: list[int] = []
        self.room = 0
        self._call = call
        self._pure = pure = call.primitive.pure
        self._targets = {pure.outputs[number]: place for number, place in wanted.items()}
        kinds = [flat.kind for flat in pure.native.results]
        record = self._allocate(WORD * sum(map(result_words, kinds)))
        self._launch(record)
        for position, kind in enumerate(kinds):
            target = self._targets.get(Output(position, is_result=True))
            size = _blank_result(kind).nbytes if target else 0
            if isinstance(kind, Memref) and copied_shape(kind) is None:
                self.add(_Action.TAKE, target or record, record, size)
            elif target:
                self.add(_Action.COPY, target, record, size)
            record = record.plus(WORD * result_words(kind))

    def add(self, action: _Action, target: _Place, source: _Place = _NULL, size: int = 0) -> None:
        self.words += action, *target, *source, size

    def _allocate(self, size: int) -> _Place:
        place = _Place(_ROOM, self.room)
        self.room += (size // CACHE_LINE + 1) * CACHE_LINE
        return place

    def _buffer(self, number: int) -> _Place:
        """Adds the step that fills a buffer, if it needs one, and returns the buffer's place."""
        pure = self._pure
        buffer = pure.buffers[number]
        source = self._call.places[buffer.source]
        size = self._call.inputs[buffer.source].nbytes
        target = self._targets.get(Output(number))
        # XLA may give one array for a primal and its shadow, which would mean a constant.
        is_number = isinstance(pure.native.parameters[number].kind, Scalar)
        is_shadow = number >= len(pure.root.buffers) and not is_number
        if not (target or buffer.is_written or buffer.is_zeroed or is_shadow):
            return source
        place = target or self._allocate(size)
        if not buffer.is_zeroed:
            self.add(_Action.COPY, place, source, size)
        elif pure.primal:  # The function itself writes the whole of each output.
            self.add(_Action.CLEAR, place, size=size)
        return place

    def _launch(self, record: _Place) -> None:
        """Adds the steps that write the thunk's block, and the call. See compiling/thunks.py."""
        pure = self._pure
        block = [0, 1, 0]
        sources = {2: record}
        for number, flat in enumerate(pure.native.parameters):
            sources[len(block)] = self._buffer(number)
            like = self._call.inputs[pure.buffers[number].source]
            block += 0, 0, *descriptor_words(like[None], flat.kind)
        start = self._allocate(WORD * (len(block) + len(sources)))
        self.add(_Action.COPY, start, _constant(block), WORD * len(block))
        for spare, (word, place) in enumerate(sources.items(), len(block)):
            self.add(_Action.POINT, start.plus(WORD * spare), place)
            self.add(_Action.POINT, start.plus(WORD * word), start.plus(WORD * spare))
        thunk = ctypes.cast(pure.callee.thunk, ctypes.c_void_p).value or 0
        self.add(_Action.CALL, _NULL.plus(thunk), start)


@cache
def handler() -> ctypes.c_void_p:
    """Returns the address of the one handler, which takes a target's address as its attribute."""
    return ctypes.c_void_p.from_address(own_program("xla").address("xad_xla_handler"))


def _target(operator: Operator) -> Array | None:
    function = operator.function if operator.is_jitted else Jitted(operator.function, (), ())
    with _Watcher() as trace:
        specs = enumerate(operator.inputs, _FIRST_INPUT)
        outputs = function(*(Tracer(trace, blank(*spec), _Place(base)) for base, spec in specs))
    pairs = [trace.unwrap(as_value(output)) for output in outputs]
    if [(value.shape, value.dtype) for value, _ in pairs] != list(operator.outputs):
        return None
    places = [_Place(_FIRST_INPUT + len(operator.inputs) + n) for n in range(len(outputs))]
    made = [(x, at) for (_, x), at in zip(pairs, places, strict=True) if isinstance(x, _Output)]
    if len({id(output.call) for output, _ in made}) != 1:
        return None
    call = made[0][0].call
    if call.primitive.pure.callee.lock:
        return None
    wanted = {output.number: place for output, place in made}
    steps = _Steps(call, wanted)
    # An output may also be a constant, an input, or the same as another.
    for (value, note), place in zip(pairs, places, strict=True):
        source = wanted[note.number] if isinstance(note, _Output) else note or _constant(value)
        if source != place:
            steps.add(_Action.COPY, place, source, value.nbytes)
    steps.add(_Action.END, _NULL)
    _kept.append(target := np.array([steps.room, *steps.words], np.int64))
    return target


def target_of(operator: Operator) -> Array | None:
    """Returns the `Target` of xla.c for an operator, or None if it has to run in Python."""
    # A batch would lose its width under `jit`, and a higher order takes long to compile again.
    is_simple = operator.transformations in ((), ("jvp",), ("vjp",))
    if operator.purity or not (is_simple or operator.is_jitted):
        return None
    try:
        return _target(operator)
    except XadError:  # If that is not only about `jit`, it will be raised again from Python.
        return None
