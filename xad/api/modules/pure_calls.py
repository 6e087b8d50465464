"""A native function applied to arguments, as the transformations see it: with no writes to them."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate
from typing import Any

import numpy as np

from xad.api.compiling.program import Program
from xad.api.execution.homes import Placement
from xad.api.execution.kernels import Buffer, NativeParameter, Output, PureFunction
from xad.api.execution.native_calls import Call
from xad.api.modules import kept_arguments
from xad.api.signatures.requests import Entry
from xad.api.signatures.signature import Kind, Role, Signature, is_differentiable
from xad.api.traced.arrays import standing_for
from xad.api.traced.tracing import Value, Values, as_value, detached, with_one_followed
from xad.api.values import arguments, pytrees
from xad.api.values.conversion import Mismatch
from xad.api.values.layouts import Argument
from xad.api.values.records import Address


def packed(items: Sequence[Any]) -> Any:
    """As a Python function would return them."""
    return tuple(items) if len(items) > 1 else items[0] if items else None


def finished(value: Value) -> Any:
    """What users get: a Python number, or a contiguous array that they may write to."""
    if isinstance(value, np.ndarray | np.generic):
        return np.require(value, requirements=["C", "W"]) if value.ndim else value.item()
    return detached(value)


def presented(tree: Any, values: Values, stands_for_tree: bool = False) -> Any:
    """`tree` with these values for its numbers and arrays, as users get it.

    With `stands_for_tree`, each lies in memory as the array that it replaces does.
    """
    rest = iter(values)

    def leaf(old: Any) -> Any:
        if isinstance(old, Address):
            return old.value if np.any(old.value) else None
        if not pytrees.is_array(old):
            return old
        new = finished(next(rest))
        return standing_for(new, old) if stands_for_tree else new

    return pytrees.mapped(leaf, tree)


def declared_outputs(signature: Signature) -> list[int]:
    """The parameters whose contents a call returns, after the native results."""
    roles = [parameter.role for parameter in signature.parameters]
    rooms = [n for n, role in enumerate(roles) if role is Role.RESULT]
    return rooms + [n for n, role in enumerate(roles) if role in (Role.OUT, Role.INOUT)]


def _outputs(signature: Signature, bound: Sequence[Argument], infers: bool) -> list[int]:
    """A function that gives no floats otherwise gives those that it may write."""
    declared = declared_outputs(signature)
    if declared or not infers or any(is_differentiable(kind.dtype) for kind in signature.results):
        return declared
    written = [
        n
        for n, argument in enumerate(bound)
        if signature.parameters[n].role is not Role.SCRATCH
        and any(
            w and is_differentiable(x.dtype)
            for x, w in zip(argument.leaves, argument.written, strict=True)
        )
    ]
    return [n for n in written if signature.parameters[n].is_written] or written


def converted(
    program: Program, signature: Signature, form: arguments.Form, values: Sequence[Any]
) -> list[Any]:
    """The arguments of a transformed call, with their parameters' types."""
    kept_arguments.refuse_structs(program, signature, form, values)
    return arguments.converted(signature, form, values, in_place=False)


def _shape(kind: Kind) -> tuple[int | None, ...]:
    return tuple(n if isinstance(n, int) else None for n in getattr(kind, "shape", ()))


class Application:
    """`tree` is like the outputs. With `infers`, they may include arrays that were not declared."""

    def __init__(
        self,
        program: Program,
        entry: Entry,
        kernels: dict[Any, PureFunction],
        form: arguments.Form,
        values: Sequence[Any],
        infers: bool,
    ) -> None:
        self.signature = signature = entry.function
        self.form = form
        values = converted(program, signature, form, values)
        self.bound = bound = arguments.bound(signature, form, values)
        self.inputs = [as_value(leaf) for argument in bound for leaf in argument.leaves]
        ends = list(accumulate(len(argument.leaves) for argument in bound))
        self.spans = tuple(map(range, [0, *ends], ends))
        """The inputs that each parameter has."""
        self._refuse_raw_pointers()
        written = (is_written for argument in bound for is_written in argument.written)
        cells = tuple(
            Buffer(n, is_differentiable(x.dtype), is_written)
            for n, (x, is_written) in enumerate(zip(self.inputs, written, strict=True))
        )
        positions = _outputs(signature, bound, infers)
        homes = kept_arguments.homes(program, signature, bound)
        if (key := (cells, self.spans, not homes, *positions)) not in kernels:
            outputs = [Output(n, is_result=True) for n in range(len(signature.results))]
            outputs += (Output(cell) for n in positions for cell in self.spans[n])
            ports = [NativeParameter(n, span) for n, span in enumerate(self.spans)]
            entry = replace(entry, is_apart=not homes)
            kernels.setdefault(
                key, PureFunction(program, entry, len(cells), list(cells), ports, outputs)
            )
        self.call = Call(kernels[key], Placement([argument.layout for argument in bound], homes))
        self.tree = packed([0] * len(signature.results) + [bound[n].value for n in positions])

    def _refuse_raw_pointers(self) -> None:
        with arguments.naming(self.signature):
            for name in (name for argument in self.bound for name in argument.unprotected):
                raise Mismatch(
                    name,
                    "is an address with no length, and the function may write through it\n"
                    "  help: give the struct as a dict with an array there, or set the member to "
                    "numpy.ctypeslib.as_ctypes(array)",
                )

    def refuse_writes(self) -> None:
        """For a plain call in a Python function, which would go on to read what was not written."""
        with arguments.naming(self.signature):
            for position in self.form:
                parameter, argument = self.signature.parameters[position], self.bound[position]
                is_number = getattr(argument.value, "shape", None) == ()
                if any(argument.written) and not (is_number or parameter.role is Role.SCRATCH):
                    raise Mismatch(
                        parameter.name,
                        "may be written, and a Python function that xad transforms cannot change "
                        f"arrays\n  help: call xad.pure({self.signature.name}), which returns its "
                        "outputs, or declare it as out and leave it out of the call",
                    )

    def shapes(self) -> list[tuple[tuple[int | None, ...], np.dtype[Any]]]:
        """Of each output. The size of a result is None if only running it can tell."""
        results = self.signature.results
        return [
            (_shape(results[n]), results[n].dtype)
            if is_result
            else (self.inputs[n].shape, self.inputs[n].dtype)
            for n, is_result in self.call.kernel.outputs
        ]

    def run(self) -> Any:
        inputs, name = self.inputs, self.signature.name
        inputs = with_one_followed(inputs, name) if self.call.communicates else inputs
        return presented(self.tree, self.call(*inputs))
