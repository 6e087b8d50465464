"""Puts the threads of a working copy into a form that can be followed."""

import re
from collections.abc import Collection
from dataclasses import replace
from itertools import pairwise

from xad.llvm.text.instructions import Call, calls_in, parse_all, rewrite_calls
from xad.llvm.text.module import Symbol, TextModule

_BOXED = {
    "@pthread_create": "@xad_boxed_pthread_create",
    "@pthread_join": "@xad_boxed_pthread_join",
}
_ONCE_PROXY, _CALL_ONCE = "@__once_proxy", "@xad_call_once"
_TAKES_ID = re.compile(
    r"@pthread_(self|equal|detach|cancel|kill|\w+_np|[gs]etsched\w+)|.*6thread.*"
)
"""Matches the functions that take a thread's id, and would not know a boxed one."""


def expose_threads(module: TextModule, reached: Collection[str]) -> None:
    """Rewrites the thread calls among `reached`, the symbols that the requests reach."""
    lines = module.metadata.lines
    if any(name.startswith("@__kmpc_") for name in reached):  # LLVM would rewrite these calls.
        lines[:] = [line.replace('!"openmp", i32', '!"xad_openmp", i32') for line in lines]
    functions = [symbol for name in reached if (symbol := module.symbols[name]).is_function]
    if _ONCE_PROXY in reached:
        _expose_closures(module, functions)
    if "@pthread_create" not in reached:
        return
    if "@pthread_exit" in reached:
        _return_instead_of_exiting(module, functions)
    joins = (call for f in functions for call in calls_in(f.body, "@pthread_join".__eq__))
    wants_value = any(call.arguments[1].value != "null" for call in joins)
    if wants_value and not any(map(_TAKES_ID.fullmatch, reached)):
        _box_values(module, functions)


def _expose_closures(module: TextModule, functions: list[Symbol]) -> None:
    """Sends libstdc++'s `std::call_once` to a body that lets LLVM inline what it is to call."""

    def redirect(call: Call) -> str:
        is_proxied = [argument.value for argument in call.arguments[1:]] == [_ONCE_PROXY]
        return str(replace(call, callee=_CALL_ONCE) if is_proxied else call)

    module.declare(_CALL_ONCE, "i32", "ptr, ptr")
    for function in (function for function in functions if _ONCE_PROXY in function.body):
        function.body = rewrite_calls(function.body, lambda name: "thread_once" in name, redirect)


def allow_inlining_once(module: TextModule) -> None:
    """Gives that body C++'s personality, since LLVM inlines nothing that has another."""
    if (once := module.symbols.get(_CALL_ONCE)) and "@__gxx_personality_v0" in module.symbols:
        once.suffix = once.suffix.replace("@__gcc_personality_v0", "@__gxx_personality_v0")


def _return_instead_of_exiting(module: TextModule, functions: list[Symbol]) -> None:
    """Turns `pthread_exit` into a return in each function where only a thread can start."""
    called = {call.callee for f in functions for call in calls_in(f.body, lambda _: True)}
    for function in functions:
        if function.signature == ("ptr", "ptr") and function.name not in called:
            function.body = _with_exits_as_returns(function.body)


def _with_exits_as_returns(body: str) -> str:
    instructions = parse_all(body)
    lines = [each.line for each in instructions]
    for index, (each, following) in enumerate(pairwise(instructions)):
        if following.opcode == "unreachable" and each.call and each.call.callee == "@pthread_exit":
            lines[index : index + 2] = f"  ret ptr {each.call.arguments[0].value}", ""
    return "\n".join(lines)


def _box_values(module: TextModule, functions: list[Symbol]) -> None:
    """Has threads pass their results through memory, where the analyses can follow them."""

    def box(call: Call) -> str:
        return str(replace(call, callee=_BOXED[call.callee]))

    for old, new in _BOXED.items():
        module.add(replace(module.symbols[old].declaration(), name=new))
    for function in functions:
        function.body = rewrite_calls(function.body, _BOXED.__contains__, box)
