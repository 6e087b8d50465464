"""Matches the arguments of a call to a function's parameters, and checks them.

A call goes through `match_form`, `convert` and `bind`, in that order. A *length* is an integer
parameter that a prototype uses in an array's shape, as `n` is in `double x[n]`.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import numpy as np

from xad.api.signatures import lengths
from xad.api.signatures.signature import (
    HIDDEN,
    Parameter,
    Pointer,
    Role,
    Scalar,
    Shape,
    Signature,
    declared_shape,
)
from xad.api.traced.tracing import Traced
from xad.api.values import pytrees
from xad.api.values.conversion import ArgumentError, Converter, blank
from xad.api.values.layouts import Argument, StructLayout
from xad.api.values.records import Address
from xad.errors import XadError

CallForm = tuple[int, ...]
"""One way to call a function: the positions of the parameters that the call passes."""


@contextmanager
def reporting_errors(signature: Signature) -> Iterator[None]:
    """Turns an `ArgumentError` into the error that users see, which names the function."""
    try:
        yield
    except ArgumentError as mismatch:
        raise XadError("{}: '{}' {}".format(signature, *mismatch.args)) from None
    except RecursionError:
        raise XadError(f"{signature}: an argument contains itself") from None


def _can_be_made(parameter: Parameter) -> bool:
    """Returns whether a call may leave out this parameter, for xad to pass an array of zeros."""
    shape = declared_shape(parameter.kind)
    is_sized = parameter.kind.dtype is not None and bool(shape) and None not in shape
    return parameter.role in (Role.OUT, Role.SCRATCH) and is_sized


def call_forms(signature: Signature) -> list[CallForm]:
    """Returns the ways to call a function, starting with the one that passes everything.

    With a prototype, a call may leave out the `out` and `scratch` arrays whose shapes are declared,
    the lengths that the shapes of its arrays give, or both.
    """
    given = {n: p for n, p in enumerate(signature.parameters) if p.role not in HIDDEN}

    def without_lengths(form: CallForm) -> CallForm:
        known = {extent for n in form for extent in declared_shape(given[n].kind)}
        return tuple(n for n in form if given[n].name not in known)

    whole, inputs = tuple(given), tuple(n for n in given if not _can_be_made(given[n]))
    return list(dict.fromkeys([whole, inputs, without_lengths(whole), without_lengths(inputs)]))


def match_form(
    signature: Signature, forms: Sequence[CallForm], given: Sequence[Any], named: Mapping[str, Any]
) -> tuple[CallForm, Sequence[Any]]:
    """Returns the first form that a call fits, and its arguments in that form's order."""
    problems: list[str] = []
    for form in forms:
        rest = [signature.parameters[n].name for n in form[len(given) :]]
        if len(given) > len(form):
            problems.append(f"takes {len(form)} arguments, not {len(given)}")
        elif unknown := [name for name in named if name not in rest]:
            problems.append(f"has no parameter '{unknown[0]}' left to give by name")
        elif missing := [f"'{name}'" for name in rest if name not in named]:
            problems.append(f"is missing {', '.join(missing)}")
        else:
            return form, [*given, *(named[name] for name in rest)]
    others = (", ".join(signature.parameters[n].name for n in form) for form in forms[1:])
    remedy = f"\n  help: it also takes ({'), or ('.join(others)})" if len(forms) > 1 else ""
    raise XadError(f"{signature} {problems[0]}{remedy}")


def convert(
    signature: Signature, form: CallForm, values: Sequence[Any], in_place: bool
) -> list[Any]:
    """Returns the arguments of a call in `form`, converted to their parameters' types."""
    converter = Converter(signature, in_place)
    parameters = (signature.parameters[n] for n in form)
    with reporting_errors(signature):
        return [
            converter.parameter(
                value, parameter.kind, parameter.name, parameter.abi_parts is not None
            )
            for parameter, value in zip(parameters, values, strict=True)
        ]


def _shape(argument: Argument) -> Shape | None:
    """Returns the shape of an argument, or None for a bare address, whose size is unknown."""
    if isinstance(argument.layout, Address):
        return None
    return (
        (argument.layout.count,)
        if isinstance(argument.layout, StructLayout)
        else argument.value.shape
    )


def _lengths(signature: Signature, given: Mapping[int, Argument]) -> dict[str, int]:
    """Returns the values of the named lengths: from integer arguments, or else from shapes."""
    extents = [
        e for p in signature.parameters for e in declared_shape(p.kind) if isinstance(e, str)
    ]
    wanted = {name for extent in extents for name in lengths.names_in(extent) or ()}
    found: dict[str, int] = {}
    for position, argument in given.items():
        if (name := signature.parameters[position].name) in wanted:
            value = argument.value
            if isinstance(value, Traced) or not pytrees.is_array(value) or value.size != 1:
                raise ArgumentError(name, "is a length, so it must be one integer for all items")
            found[name] = int(value.item())
    for position, argument in given.items():
        lengths.learn(
            declared_shape(signature.parameters[position].kind), _shape(argument) or (), found
        )
    return found


def _check_shape(argument: Argument, parameter: Parameter, known: Mapping[str, int]) -> None:
    """Checks an argument against its declared shape, given the `known` lengths."""
    kind = parameter.kind
    shape = _shape(argument)
    if shape is None and getattr(kind, "has_descriptor", False):
        raise ArgumentError(parameter.name, "has an assumed shape, so it must be an array")
    if isinstance(kind, Scalar):
        if shape:
            wanted = f"a {kind.dtype} number" if kind.dtype.kind == "f" else "an integer"
            raise ArgumentError(
                parameter.name, f"must be {wanted}, not {pytrees.describe(argument.value)}"
            )
    elif kind.shape is None or shape is None:
        return
    elif problem := lengths.mismatch(lengths.sizes(kind.shape, known), shape):
        raise ArgumentError(parameter.name, problem)


def _is_column_major(value: Any) -> bool:
    """Returns whether an array, or the one inside a traced value, is in Fortran's order."""
    rank = value.ndim
    while isinstance(value, Traced):
        value = value.value
    steps = [
        abs(s) for s, n in zip(value.strides[-rank:], value.shape[-rank:], strict=True) if n > 1
    ]
    return len(steps) > 1 and 0 < steps[0] < steps[-1]


def _check_dimensions(found: Mapping[int, Argument], signature: Signature) -> None:
    """Checks arrays against the dimensions in the source, where the integers in those are known.

    This is looser than `_check_shape`, which checks a prototype: an array may be flat, or longer.
    """
    named = [(signature.parameters[n], argument.value) for n, argument in found.items()]
    arrays = [(p, x) for p, x in named if getattr(p.kind, "dimensions", ()) and pytrees.is_array(x)]
    numbers = ((p.name, x) for p, x in named if arrays and isinstance(x, np.ndarray | np.generic))
    known = {name: x.item() for name, x in numbers if x.size == 1 and x.dtype.kind == "i"}
    for parameter, array in arrays:
        kind = parameter.kind
        assert isinstance(kind, Pointer)
        wanted = lengths.sizes(kind.dimensions, known)
        is_matrix = kind.is_reversed and len(wanted) > 1
        problem = lengths.loose_mismatch(wanted, array.shape)
        is_either = array.ndim > 1 and not lengths.loose_mismatch(wanted, array.shape[::-1])
        if not problem and is_matrix and is_either and _is_column_major(array):
            problem = "is in Fortran's order, and it is not clear whether it has been transposed"
        if problem:
            remedy = (
                "\n  help: Fortran's a(i, j) is a[j - 1, i - 1] here, so pass "
                f"numpy.ascontiguousarray({parameter.name}.T) for a matrix"
            )
            raise ArgumentError(parameter.name, problem + remedy if is_matrix else problem)


def _made(parameter: Parameter, signature: Signature, known: Mapping[str, int]) -> Any:
    """Returns the value of a parameter that the call leaves out."""
    if struct := signature.struct(parameter.kind):
        return blank(struct, signature)
    if parameter.name in known:
        return Converter(signature, False).parameter(
            known[parameter.name], parameter.kind, parameter.name
        )
    shape = lengths.sizes(declared_shape(parameter.kind), known)
    if any(size is None or size < 0 for size in shape):
        raise ArgumentError(parameter.name, f"cannot be made with the lengths {shape}; pass it")
    return np.zeros(tuple(size or 0 for size in shape), parameter.kind.dtype)


def bind(signature: Signature, form: CallForm, values: Sequence[Any]) -> list[Argument]:
    """Returns an `Argument` for every parameter, given the converted values of those in `form`."""
    parameters = signature.parameters
    with reporting_errors(signature):
        found = {
            n: Argument(x, parameters[n], signature) for n, x in zip(form, values, strict=True)
        }
        known = _lengths(signature, found)
        for position, argument in found.items():
            _check_shape(argument, parameters[position], known)
        _check_dimensions(found, signature)
        return [
            found.get(n) or Argument(_made(parameter, signature, known), parameter, signature)
            for n, parameter in enumerate(parameters)
        ]
