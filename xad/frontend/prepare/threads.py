"""Puts the threads of a working copy into a form that can be followed."""

import re
from collections.abc import Collection
from dataclasses import replace

from xad.llvm.text.calls import Call, calls_in, rewrite_calls
from xad.llvm.text.module import Symbol, TextModule

_BOXED = {
    "@pthread_create": "@xad_boxed_pthread_create",
    "@pthread_join": "@xad_boxed_pthread_join",
}
_TAKES_ID = re.compile(
    r"@pthread_(self|equal|detach|cancel|kill|\w+_np|[gs]etsched\w+)|.*6thread.*"
)
_EXIT = re.compile(r"^  call void @pthread_exit\(ptr (?:noundef )?(.*)\).*\n  unreachable.*", re.M)


def expose_threads(listing: TextModule, reached: Collection[str]) -> None:
    """`reached` are the symbols that the requests reach."""
    lines = listing.metadata.lines
    if any(name.startswith("@__kmpc_") for name in reached):  # LLVM would rewrite these calls.
        lines[:] = [line.replace('!"openmp", i32', '!"xad_openmp", i32') for line in lines]
    if "@pthread_create" not in reached:
        return
    functions = [symbol for name in reached if (symbol := listing.symbols[name]).is_function]
    if "@pthread_exit" in reached:
        _return_instead_of_exiting(listing, functions)
    joins = (call for f in functions for call in calls_in(f.body, "@pthread_join".__eq__))
    wants_value = any(call.arguments[1].value != "null" for call in joins)
    if wants_value and not any(map(_TAKES_ID.fullmatch, reached)):
        _box_values(listing, functions)


def _return_instead_of_exiting(listing: TextModule, functions: list[Symbol]) -> None:
    """In a function that nothing calls by name, and so can only be where a thread starts."""
    called = {call.callee for f in functions for call in calls_in(f.body, lambda _: True)}
    for function in functions:
        if function.signature == ("ptr", "ptr") and function.name not in called:
            function.body = _EXIT.sub(r"  ret ptr \1", function.body)


def _box_values(listing: TextModule, functions: list[Symbol]) -> None:
    def box(call: Call) -> str:
        return str(replace(call, callee=_BOXED[call.callee]))

    for old, new in _BOXED.items():
        listing.add(replace(listing.symbols[old].declaration(), name=new))
    for function in functions:
        function.body = rewrite_calls(function.body, _BOXED.__contains__, box)
