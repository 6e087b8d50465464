"""Applies a native function to arguments as the transformations see it: without writing to them."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate
from typing import Any

import numpy as np

from xad.api.compiling.program import Program
from xad.api.execution.homes import Placement
from xad.api.execution.native_calls import NativeCall
from xad.api.execution.pure_functions import Buffer, NativeParameter, Output, PureFunction
from xad.api.modules import kept_arguments
from xad.api.signatures.requests import Entry
from xad.api.signatures.signature import Kind, Role, Signature, declared_shape, is_differentiable
from xad.api.traced.arrays import Tracer, standing_for
from xad.api.traced.tracing import Value, Values, as_value, detached, with_one_followed
from xad.api.values import arguments, pytrees
from xad.api.values.conversion import ArgumentError
from xad.api.values.layouts import Argument
from xad.api.values.records import Address


def as_return_value(items: Sequence[Any]) -> Any:
    """Returns `items` as a Python function would: None, the only one, or a tuple."""
    if len(items) > 1:
        return tuple(items)
    return items[0] if items else None


def to_user_value(value: Value) -> Any:
    """Returns a value as users get it: a Python number, or a contiguous and writable array."""
    if isinstance(value, np.ndarray | np.generic):
        return np.require(value, requirements=["C", "W"]) if value.ndim else value.item()
    return detached(value)


def to_user_tree(tree: Any, values: Values, stands_for_tree: bool = False) -> Any:
    """Returns `tree` with `values` for its numbers and arrays, as users get it.

    With `stands_for_tree`, each value lies in memory as the array that it replaces does.
    """
    rest = iter(values)

    def leaf(old: Any) -> Any:
        if isinstance(old, Address):
            return old.value if np.any(old.value) else None
        if not pytrees.is_array(old):
            return old
        new = to_user_value(next(rest))
        return standing_for(new, old) if stands_for_tree else new

    return pytrees.mapped(leaf, tree)


def declared_outputs(signature: Signature) -> list[int]:
    """Returns the parameters whose contents a call returns, after the native results."""
    roles = [parameter.role for parameter in signature.parameters]
    rooms = [n for n, role in enumerate(roles) if role is Role.RESULT]
    return rooms + [n for n, role in enumerate(roles) if role in (Role.OUT, Role.INOUT)]


def _output_parameters(
    signature: Signature, bound: Sequence[Argument], infers_outputs: bool
) -> list[int]:
    """Returns the parameters that are outputs of a transformed call.

    With `infers_outputs`, a function that gives no floats otherwise gives those that it may write.
    """
    declared = declared_outputs(signature)
    if (
        declared
        or not infers_outputs
        or any(is_differentiable(kind.dtype) for kind in signature.results)
    ):
        return declared
    written = [
        n
        for n, argument in enumerate(bound)
        if signature.parameters[n].role is not Role.SCRATCH and argument.has_written_floats
    ]
    # A struct that only leads to written arrays counts if no argument is itself written.
    return [n for n in written if signature.parameters[n].is_written] or written


def convert(
    program: Program, signature: Signature, form: arguments.CallForm, values: Sequence[Any]
) -> list[Any]:
    """Returns the arguments of a transformed call, converted to their parameters' types."""
    kept_arguments.check_structs(program, signature, form, values)
    return arguments.convert(signature, form, values, in_place=False)


def _shape(kind: Kind) -> tuple[int | None, ...]:
    return tuple(n if isinstance(n, int) else None for n in declared_shape(kind))


class PureCall:
    """A checked call of a native function, as a `primitive` and its flat list of `inputs`.

    `tree` has the structure of the outputs. With `infers_outputs`, they may include arrays that
    were not declared as outputs. `cache` holds the function's `PureFunction` for each kind of call.
    """

    has_rules = False
    """Whether it has custom rules in Python, as a jitted function may."""

    def __init__(
        self,
        program: Program,
        entry: Entry,
        cache: dict[Any, PureFunction],
        form: arguments.CallForm,
        values: Sequence[Any],
        infers_outputs: bool,
    ) -> None:
        self.signature = signature = entry.function
        self.form = form
        values = convert(program, signature, form, values)
        self.bound = bound = arguments.bind(signature, form, values)
        self.inputs = [as_value(leaf) for argument in bound for leaf in argument.leaves]
        ends = list(accumulate(len(argument.leaves) for argument in bound))
        self.spans = tuple(map(range, [0, *ends], ends))
        """The inputs that each parameter has."""
        self._check_members()
        written = (is_written for argument in bound for is_written in argument.written)
        buffers = tuple(
            Buffer(n, is_differentiable(x.dtype), is_written)
            for n, (x, is_written) in enumerate(zip(self.inputs, written, strict=True))
        )
        returned = _output_parameters(signature, bound, infers_outputs)
        # A plain call in a traced function writes to traced arrays, as it would to plain ones.
        self._targets = {
            n: x
            for n, x in zip(form, values, strict=True)
            if isinstance(x, Tracer) and x.ndim and any(bound[n].written) and not infers_outputs
        }
        self._positions = positions = list(dict.fromkeys([*returned, *self._targets]))
        homes = kept_arguments.homes(program, signature, bound)
        key = buffers, self.spans, not homes, *positions
        if key not in cache:
            outputs = [Output(n, is_result=True) for n in range(len(signature.results))]
            outputs += (Output(number) for n in positions for number in self.spans[n])
            parameters = [NativeParameter(n, span) for n, span in enumerate(self.spans)]
            # Every written array is a copy, so none overlaps another unless it is in its home.
            entry = replace(entry, is_noalias=not homes)
            cache.setdefault(
                key, PureFunction(program, entry, len(buffers), list(buffers), parameters, outputs)
            )
        self.primitive = NativeCall(
            cache[key], Placement([argument.layout for argument in bound], homes)
        )
        self.tree = as_return_value(
            [0] * len(signature.results) + [bound[n].value for n in returned]
        )

    def _check_members(self) -> None:
        with arguments.reporting_errors(self.signature):
            for name in (name for argument in self.bound for name in argument.unsized_members):
                raise ArgumentError(
                    name,
                    "is an address with no length, and the function may write through it\n"
                    "  help: give the struct as a dict with an array there, or set the member to "
                    "numpy.ctypeslib.as_ctypes(array)",
                )

    def inputs_of(self, position: int) -> range:
        """Returns the inputs that the argument at this position in the call has."""
        return self.spans[self.form[position]]

    def _check_apart(self, position: int) -> None:
        others = (self.inputs[n] for n in range(len(self.inputs)) if n not in self.spans[position])
        if any(isinstance(x, Tracer) and self._targets[position].overlaps(x) for x in others):
            raise ArgumentError(
                self.signature.parameters[position].name,
                "may be written, and overlaps another argument, which xad cannot follow in a "
                "Python function that it transforms\n  help: pass a copy for the other",
            )

    def check_writes(self) -> None:
        """Rejects a plain call in a traced function that would write to an array that is plain.

        The function would go on to read the array, which has not been written.
        """
        with arguments.reporting_errors(self.signature):
            for position in self.form:
                parameter, argument = self.signature.parameters[position], self.bound[position]
                is_number = getattr(argument.value, "shape", None) == ()
                if position in self._targets:
                    self._check_apart(position)
                elif any(argument.written) and not (is_number or parameter.role is Role.SCRATCH):
                    raise ArgumentError(
                        parameter.name,
                        "may be written, and in a Python function that xad transforms only a "
                        "traced array can be\n  help: make it with numpy.zeros_like of one; or "
                        f"call xad.pure({self.signature.name}), which returns its outputs; or "
                        "declare it as out and leave it out of the call",
                    )

    def shapes(self) -> list[tuple[tuple[int | None, ...], np.dtype[Any]]]:
        """Returns each output's shape and dtype. A size is None if only a run can tell it."""
        results = self.signature.results
        return [
            (_shape(results[n]), results[n].dtype)
            if is_result
            else (self.inputs[n].shape, self.inputs[n].dtype)
            for n, is_result in self.primitive.pure.outputs
        ]

    def run(self) -> Any:
        inputs = self.inputs
        if self.primitive.communicates:
            inputs = with_one_followed(inputs, self.signature.name)
        outputs = self.primitive(*inputs)
        start = len(self.signature.results)
        for position in self._positions:
            if position in self._targets:
                self._targets[position][...] = outputs[start]
            start += len(self.spans[position])
        return to_user_tree(self.tree, outputs)
