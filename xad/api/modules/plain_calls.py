"""Plain calls, in which a native function is not transformed and works in the caller's memory."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np

from xad.api.compiling.program import Program
from xad.api.compiling.thunks import copied_shape
from xad.api.execution.calls import callees, returned_array
from xad.api.execution.scripts import Script, UnknownArray
from xad.api.modules import in_place
from xad.api.modules.fast_path import FastPath, OutputForm, source_of
from xad.api.modules.guards import Given
from xad.api.modules.pure_calls import (
    as_return_value,
    declared_outputs,
    to_user_tree,
    to_user_value,
)
from xad.api.signatures.requests import Entry
from xad.api.signatures.signature import Array, Memref, Scalar, Signature, is_strided
from xad.api.traced import kept
from xad.api.values import arguments
from xad.api.values.arguments import CallForm
from xad.api.values.layouts import Argument


class PlainCall:
    """A plain call whose arguments have been checked. `converted` came from the `originals`."""

    def __init__(
        self,
        program: Program,
        signature: Signature,
        form: CallForm,
        originals: Sequence[Any],
        converted: Sequence[Any],
    ) -> None:
        self._signature = signature
        self._form = form
        self.bound = arguments.bind(signature, form, converted)
        self._places = in_place.place_arguments(signature, form, originals, self.bound)
        (self._callee,) = callees(program, Entry(signature))

    def _output(self, position: int) -> Any:
        """Returns a declared output. One that the caller passed as an array is that very array."""
        place = self._places[position]
        if position in self._form and not isinstance(place.original, list | tuple | int | float):
            return place.original
        return to_user_tree(place.value, place.contents)

    def run(self) -> Any:
        results = self._callee([place.memory.passed for place in self._places])
        in_place.write_back(self._signature, self._places)
        outputs = map(self._output, declared_outputs(self._signature))
        return as_return_value([*(to_user_value(rows[0, ...]) for rows in results), *outputs])


def native_inputs(
    script: Script,
    signature: Signature,
    form: CallForm,
    given: Sequence[Given],
    bound: Sequence[Argument],
) -> list[Array]:
    """Returns an array of `script` for every parameter, if each is one array that needs no copy."""
    by_position = dict(zip(form, given, strict=True))
    inputs: list[Array] = []
    for position, (parameter, argument) in enumerate(zip(signature.parameters, bound, strict=True)):
        if not isinstance(argument.layout, int) or is_strided(parameter.kind):
            raise UnknownArray
        value = np.asarray(argument.value)
        if position in by_position:
            inputs.append(by_position[position].declare(script))
        elif isinstance(parameter.kind, Scalar):
            inputs.append(script.constant(value))
        elif value.any():  # It is a length that is passed by reference.
            inputs.append(script.copy(script.constant(value)[None], 1)[0, ...])
        else:
            inputs.append(script.zeros(value[None], 1)[0, ...])
        if inputs[-1].dtype != value.dtype:
            raise UnknownArray
    return inputs


def _returned_memref(kind: Memref, descriptor: Array) -> Any:
    return to_user_value(returned_array(descriptor, kind))


class PlainFastPath(FastPath):
    """The fast path of plain calls."""

    is_in_place = True

    def __init__(self, program: Program, signature: Signature) -> None:
        super().__init__(signature, any_shape=True)
        self._program = program

    def is_watched(self) -> bool:
        return self.signature.has_state or self.signature.communicates

    def write(
        self, script: Script, form: CallForm, given: Sequence[Given], forms: Sequence[OutputForm]
    ) -> None:
        """Writes one native call on the caller's own arrays."""
        signature = self.signature
        converted = arguments.convert(signature, form, [x.value for x in given], in_place=True)
        bound = arguments.bind(signature, form, converted)
        inputs = native_inputs(script, signature, form, given, bound)
        arrays = {n: each.name for n, each in zip(form, given, strict=True) if each.is_array}
        note = partial(kept.note_array, keeper=kept.Keeper(self._program, signature.name))
        for position, name in arrays.items():
            if signature.parameters[position].may_be_kept:
                script.emit(f"{script.name_of(note)}({name})")

        (callee,) = callees(self._program, Entry(signature))
        outputs: list[str] = []
        with script.watching():
            records = callee.new_records(1)
            script.launch(callee, [x[None] for x in inputs], range(1), records)
        for index, kind in enumerate(signature.results):
            if (shape := copied_shape(kind)) is not None:
                outputs.append(script.output(callee.result(records, index)[0, ...], bool(shape)))
            elif isinstance(kind, Memref):
                descriptor = callee.result_words(records, index)[0]
                outputs.append(script.call(partial(_returned_memref, kind), descriptor))
            else:
                outputs.append(script.output(callee.result(records, index), is_array=False))
        for position in declared_outputs(signature):
            contents = inputs[position]
            outputs.append(arrays.get(position) or script.output(contents, contents.ndim > 0))
        script.emit(f"return {source_of(as_return_value(outputs), str)}")
