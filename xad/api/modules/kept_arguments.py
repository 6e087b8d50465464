"""Notes the arguments that a plain call may keep, and finds them again in a transformed call."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from xad.api.compiling.program import Program
from xad.api.execution.reruns import State
from xad.api.signatures.signature import Array, Pointer, Signature
from xad.api.traced import kept
from xad.api.traced.arrays import Tracer
from xad.api.traced.tracing import Traced, Value
from xad.api.values import records
from xad.api.values.arguments import Form
from xad.api.values.layouts import Argument, Record
from xad.api.values.records import Address
from xad.errors import XadError

Warm = Callable[[Sequence[Any]], list[Any] | None]
"""A `Shortcut`."""


def note(program: Program, signature: Signature, bound: Sequence[Argument]) -> None:
    """For a plain call."""
    for parameter, argument in zip(signature.parameters, bound, strict=True):
        if not parameter.may_be_kept:
            continue
        if isinstance(argument.value, Address) and np.any(argument.value.value):
            kept.note_address(int(argument.value.value))
        is_struct = isinstance(argument.layout, Record)
        keeper = None if is_struct else kept.Keeper(program, signature.name)
        for leaf in argument.leaves:
            if isinstance(leaf, np.ndarray):
                kept.note_array(leaf, keeper)


def noting(shortcut: Warm, program: Program, signature: Signature, form: Form) -> Warm:
    """The `shortcut` of a plain call, made to do what `note` does."""
    positions = [at for at, n in enumerate(form) if signature.parameters[n].may_be_kept]
    keeper = kept.Keeper(program, signature.name)

    def call(given: Sequence[Any]) -> list[Any] | None:
        if (found := shortcut(given)) is not None:
            for position in positions:
                if isinstance(given[position], np.ndarray):
                    kept.note_array(given[position], keeper)
        return found

    return call if positions else shortcut


def has_homes(signature: Signature, given: Sequence[Any]) -> bool:
    """Whether a call with only numbers and arrays needs `homes`, and so cannot be a warm one."""
    return signature.has_state and any(kept.home_of(value) is not None for value in given)


def avoiding_homes(shortcut: Warm, signature: Signature) -> Warm:
    """The `shortcut` of a derivative, made to miss a call that `has_homes`."""
    if not signature.has_state:
        return shortcut
    return lambda given: None if has_homes(signature, given) else shortcut(given)


def _refuse_if_kept(
    program: Program, signature: Signature, name: str, memory: object, what: str
) -> None:
    """A function that keeps only its own argument, as for a callback, sets that pointer anew."""
    keepers = (keeper.name for keeper in kept.keepers_of(memory) if keeper.program is program)
    if others := sorted(set(keepers) - {signature.name}):
        raise XadError(
            f"{signature}: '{others[0]}' may have kept a pointer to '{name}', and xad cannot "
            f"follow that pointer into {what}\n"
            f"  help: pass a copy of '{name}', or set the pointer in the function that uses it"
        )


def refuse_structs(
    program: Program, signature: Signature, form: Form, values: Sequence[Any]
) -> None:
    """A transformation lays out structs anew, so they have no homes."""
    if signature.effects.is_opaque:
        for position, value in zip(form, values, strict=True):
            parameter = signature.parameters[position]
            if signature.struct(parameter.kind) and parameter.pieces is None:
                memory = records.pointee(value)
                _refuse_if_kept(program, signature, parameter.name, memory, "a struct")


def _is_mapped(leaf: Value) -> bool:
    inner = leaf
    while isinstance(inner, Traced):
        inner = inner.value
    return inner.ndim != leaf.ndim


def homes(program: Program, signature: Signature, bound: Sequence[Argument]) -> dict[int, Array]:
    """Those of `Placement`, for a transformed call."""
    layouts = [argument.layout for argument in bound]
    is_opaque = State.of(program, signature, layouts).is_opaque
    if not (is_opaque or signature.has_state):
        return {}
    found, start = dict[int, Array](), 0
    for parameter, argument in zip(signature.parameters, bound, strict=True):
        for number in argument.pointees if isinstance(parameter.kind, Pointer) else ():
            leaf = argument.leaves[number]
            home = kept.home_of(leaf.twin if isinstance(leaf, Tracer) else leaf)
            # A plain call copies what is not contiguous too.
            if home is None or not (home.flags.c_contiguous and home.flags.aligned):
                continue
            if _is_mapped(leaf):
                if is_opaque:
                    _refuse_if_kept(program, signature, parameter.name, home, "the items of a vmap")
            elif home.flags.writeable or not argument.written[number]:
                found[start + number] = home
        start += len(argument.leaves)
    return found
