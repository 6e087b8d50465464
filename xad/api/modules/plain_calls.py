"""Plain calls, in which a native function is not transformed and works in the caller's memory."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from xad.api.compiling.program import Program
from xad.api.compiling.thunks import copied_shape
from xad.api.execution.calls import callees, returned_array
from xad.api.execution.scripts import NoPlan
from xad.api.execution.structs import ArgumentMemory
from xad.api.modules import in_place
from xad.api.modules.fast_path import FastPath, OutputForm, source_of
from xad.api.modules.guards import GivenCall, NativeParameters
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
from xad.api.values.layouts import Argument, StructLayout
from xad.api.values.records import Address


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
    call: GivenCall, signature: Signature, form: CallForm, bound: Sequence[Argument]
) -> list[list[Array]]:
    """Returns an array of the call's script for each leaf of each parameter, if none is a copy."""
    script = call.script
    inputs: list[list[Array]] = []
    for position, (parameter, argument) in enumerate(zip(signature.parameters, bound, strict=True)):
        is_struct = isinstance(argument.layout, StructLayout)
        if isinstance(argument.layout, Address) or is_strided(parameter.kind):
            raise NoPlan
        if position in form:
            own = [x for x in call.leaves if form[x.position] == position and x.value is not None]
            if len(own) != len(argument.leaves):
                raise NoPlan
            # What is written to a number behind a pointer would have to go back into its container.
            if is_struct and not all(own[number].is_array for number in argument.pointees):
                raise NoPlan
            inputs.append([leaf.declare(script) for leaf in own])
        elif is_struct:
            raise NoPlan
        elif isinstance(parameter.kind, Scalar):
            inputs.append([script.constant(argument.value)])
        elif argument.value.any():  # It is a length that is passed by reference.
            inputs.append([script.copy(script.constant(argument.value)[None], 1)[0, ...]])
        else:
            inputs.append([script.zeros(argument.value[None], 1)[0, ...]])
        if [x.dtype for x in inputs[-1]] != [x.dtype for x in argument.leaves]:
            raise NoPlan
    return inputs


def _returned_memref(kind: Memref, descriptor: Array) -> Any:
    return to_user_value(returned_array(descriptor, kind))


class PlainFastPath(FastPath):
    """The fast path of plain calls."""

    is_dry = True
    is_in_place = True

    def __init__(
        self, program: Program, parameters: NativeParameters, general: Callable[..., Any]
    ) -> None:
        super().__init__(parameters, general, any_shape=True)
        self._program = program
        self._signature = parameters.signature
        self._forms = parameters.forms
        self.is_watched = self._signature.has_state or self._signature.communicates

    def write(self, call: GivenCall, forms: Sequence[OutputForm]) -> None:
        """Writes one native call on the caller's own arrays."""
        script, signature, form = call.script, self._signature, self._forms[call.count]
        converted = arguments.convert(signature, form, call.arguments, in_place=True)
        bound = arguments.bind(signature, form, converted)
        inputs = native_inputs(call, signature, form, bound)
        arrays = {form[leaf.position]: leaf.name for leaf in call.leaves if leaf.is_array}
        note = partial(kept.note_array, keeper=kept.Keeper(self._program, signature.name))
        for position, name in arrays.items():
            if signature.parameters[position].may_be_kept:
                script.emit(f"{script.name_of(note)}({name})")

        (callee,) = callees(self._program, Entry(signature))
        outputs: list[str] = []
        with script.watching():
            memories = [
                ArgumentMemory(argument.layout, [x[None] for x in leaves])
                for argument, leaves in zip(bound, inputs, strict=True)
            ]
            if any(memory.has_written_structs for memory in memories):
                raise NoPlan
            records = callee.new_records(1)
            script.launch(callee, [memory.passed for memory in memories], range(1), records)
        for index, kind in enumerate(signature.results):
            if (shape := copied_shape(kind)) is not None:
                outputs.append(script.output(callee.result(records, index)[0, ...], bool(shape)))
            elif isinstance(kind, Memref):
                descriptor = callee.result_words(records, index)[0]
                outputs.append(script.call(partial(_returned_memref, kind), descriptor))
            else:
                outputs.append(script.output(callee.result(records, index), is_array=False))
        for position in declared_outputs(signature):
            (contents,) = inputs[position]
            outputs.append(arrays.get(position) or script.output(contents, contents.ndim > 0))
        script.emit(f"return {source_of(script, as_return_value([0] * len(outputs)), outputs)}")
