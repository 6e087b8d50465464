"""Notes the arguments that a plain call may keep, and finds them again in a transformed call.

traced/kept.py holds the notes, and explains the *homes* that come of them.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np

from xad.api.compiling.program import Program
from xad.api.execution.reruns import State
from xad.api.signatures.signature import Array, Pointer, Signature
from xad.api.traced import kept
from xad.api.traced.arrays import Tracer
from xad.api.traced.tracing import Traced, Value
from xad.api.values import records
from xad.api.values.arguments import CallForm
from xad.api.values.layouts import Argument, StructLayout
from xad.api.values.records import Address
from xad.errors import XadError


def note(program: Program, signature: Signature, bound: Sequence[Argument]) -> None:
    """Notes the arguments of a plain call whose addresses the function may keep."""
    for parameter, argument in zip(signature.parameters, bound, strict=True):
        if not parameter.may_be_kept:
            continue
        if isinstance(argument.value, Address) and np.any(argument.value.value):
            kept.note_address(int(argument.value.value))
        is_struct = isinstance(argument.layout, StructLayout)
        keeper = None if is_struct else kept.Keeper(program, signature.name)
        for leaf in argument.leaves:
            if isinstance(leaf, np.ndarray):
                kept.note_array(leaf, keeper)


def _check_not_kept(
    program: Program, signature: Signature, name: str, memory: object, what: str
) -> None:
    """Raises if another function may have kept a pointer to `memory`.

    A function that keeps only its own argument, as for a callback, sets that pointer on each call.
    """
    keepers = (keeper.name for keeper in kept.keepers_of(memory) if keeper.program is program)
    if others := sorted(set(keepers) - {signature.name}):
        raise XadError(
            f"{signature}: '{others[0]}' may have kept a pointer to '{name}', and xad cannot "
            f"follow that pointer into {what}\n"
            f"  help: pass a copy of '{name}', or set the pointer in the function that uses it"
        )


def check_structs(
    program: Program, signature: Signature, form: CallForm, values: Sequence[Any]
) -> None:
    """Rejects kept structs. A transformation lays structs out anew, so they have no homes."""
    if signature.effects.is_opaque:
        for position, value in zip(form, values, strict=True):
            parameter = signature.parameters[position]
            if signature.struct(parameter.kind) and parameter.abi_parts is None:
                memory = records.pointee(value)
                _check_not_kept(program, signature, parameter.name, memory, "a struct")


def _is_mapped(leaf: Value) -> bool:
    """Returns whether a `vmap` hides a dimension of `leaf`."""
    inner = leaf
    while isinstance(inner, Traced):
        inner = inner.value
    return inner.ndim != leaf.ndim


def homes(program: Program, signature: Signature, bound: Sequence[Argument]) -> dict[int, Array]:
    """Returns the home of each input of a transformed call that has one, by the input's number."""
    layouts = [argument.layout for argument in bound]
    is_opaque = State.of(program, signature, layouts).is_opaque
    if not (is_opaque or signature.has_state):
        return {}
    found = dict[int, Array]()
    start = 0
    for parameter, argument in zip(signature.parameters, bound, strict=True):
        for number in argument.pointees if isinstance(parameter.kind, Pointer) else ():
            leaf = argument.leaves[number]
            home = kept.home_of(leaf.template if isinstance(leaf, Tracer) else leaf)
            # A plain call copies what is not contiguous too.
            if home is None or not (home.flags.c_contiguous and home.flags.aligned):
                continue
            if _is_mapped(leaf):
                if is_opaque:
                    _check_not_kept(program, signature, parameter.name, home, "the items of a vmap")
            elif home.flags.writeable or not argument.written[number]:
                found[start + number] = home
        start += len(argument.leaves)
    return found
