"""Hiding from LLVM what it would use to keep a value but lose its derivative."""

import re
from collections.abc import Iterable
from dataclasses import replace

from xad.ir.std_names import KEPT_AS_CALLS, RUST_TO_STRING
from xad.llvm.text.calls import Call, rewrite_calls
from xad.llvm.text.module import Symbol, TextModule
from xad.llvm.text.syntax import LOCAL, result_type, split, split_type

Pins = dict[str, tuple[str, str, str]]
"""For the temporary name of each pinned body, its function's name, linkage and scope."""

_EQUALITY = re.compile(rf"^  ({LOCAL}) = (fcmp (?:\w+ )*?[ou](?:eq|ne)) (.*)", re.M)
_REAL_CALL = re.compile(r"\b(call|invoke) (?!.*@(llvm\.|xad_compare))")
_LONGEST_PREDICATE = 200
"""In lines of IR that has not been optimised."""
_PURE = ("nounwind", "willreturn", "nosync", "nofree", "nocallback", "speculatable", "memory(none)")
_HAS_RULE = re.compile(
    r"@(xad_surrogate|xad_is_active|gsl_sf_(gamma|lngamma|beta|lnbeta|erfc?|exprel|sinc)(_e)?)"
)
"""Functions whose rule holds even if they have a body. GSL's take short cuts at exact values."""


def mark_functions_with_rules(listing: TextModule) -> list[str]:
    """Has rules apply to the functions whose bodies must not be differentiated, and names them."""
    patterns = _HAS_RULE, KEPT_AS_CALLS, RUST_TO_STRING
    functions = [f for f in listing.functions() if any(p.fullmatch(f.name) for p in patterns)]
    for function in functions:
        listing.add_attribute(function, '"xad_library"')
    return [function.name for function in functions]


def pin(listing: TextModule, names: Iterable[str]) -> Pins:
    """Make functions opaque: callers see a declaration, and the body is one that may be replaced.

    So nothing is inlined, inferred from the body, or propagated into it.
    """
    pins: Pins = {}
    temporaries = listing.unused_names("xad_pinned")
    for name in sorted(names):
        function = listing.symbols[name]
        listing.edit_attributes(function, lambda old: [a for a in old if a != "alwaysinline"])
        declared = function.declaration()
        declared.type = re.sub(r" returned\b", "", declared.type)
        listing.add_attribute(declared, "nobuiltin")
        listing.add(declared)
        if function.body:
            function.set_comdat(function.comdat)
            body = replace(function, name=next(temporaries), linkage="weak")
            listing.add(body)
            pins[body.name] = name, function.linkage, function.scope
            for alias in listing.aliases_of(name):
                alias.body = f"ptr {body.name}"
    return pins


def unpin(listing: TextModule, pins: Pins) -> None:
    for temporary, (name, linkage, scope) in pins.items():
        for alias in listing.aliases_of(temporary):
            alias.body = f"ptr {name}"
        listing.add(
            replace(listing.symbols.pop(temporary), name=name, linkage=linkage, scope=scope)
        )


def hide_equalities(listing: TextModule) -> dict[str, str]:
    """Turn each float == and != into a pure call, and return the comparison for each callee.

    Where `s == 1` holds, LLVM would put 1 for `s`, and the derivative by `s` would be zero.
    """
    callees: dict[tuple[str, str], str] = {}

    def hide(found: re.Match[str]) -> str:
        kind, rest = split_type(found[3])
        left, right, *metadata = split(rest)
        result = re.sub(r"\w+(?=>$)|^\w+$", "i1", kind)
        if (key := (found[2], kind)) not in callees:
            callees[key] = name = listing.fresh("xad_compare")
            symbol = Symbol(name, "function", prefix=f"{result} ", type=f"{kind}, {kind}")
            listing.add(replace(symbol, suffix=listing.group(_PURE)))
        call = f"  {found[1]} = call {result} {callees[key]}({kind} {left}, {kind} {right})"
        return ", ".join([call, *metadata])

    for function in listing.functions():
        if "fcmp " in function.body:
            function.body = _EQUALITY.sub(hide, function.body)
    return {name: comparison for (comparison, _), name in callees.items()}


def functions_with_equalities(listing: TextModule) -> list[Symbol]:
    """Those in which `hide_equalities` has hidden any."""
    return [function for function in listing.functions() if "@xad_compare" in function.body]


def inline_predicates(listing: TextModule) -> None:
    """Has functions such as `is_zero` and `find_knot` inlined, even if they are `noinline`.

    A short cut is found only if its equality is in the function that has the two paths.
    """

    def edit(old: list[str]) -> list[str]:
        if any(attribute.startswith(('"xad_', '"enzyme')) for attribute in old):
            return old
        return [*(a for a in old if a not in ("noinline", "alwaysinline")), "alwaysinline"]

    for function in functions_with_equalities(listing):
        gives_integer = re.fullmatch(r"i\d+", result_type(function.prefix)[1])
        is_short = function.body.count("\n") <= _LONGEST_PREDICATE
        if gives_integer and is_short and not _REAL_CALL.search(function.body):
            listing.edit_attributes(function, edit)


def restore_equalities(listing: TextModule, comparisons: dict[str, str]) -> None:
    def restore(call: Call) -> str:
        left, right = call.arguments
        line = (
            f"  {call.result} = {comparisons[call.callee]} {left.type} {left.value}, {right.value}"
        )
        return f"{line}, !dbg {call.location}" if call.location else line

    for function in functions_with_equalities(listing):
        function.body = rewrite_calls(function.body, comparisons.__contains__, restore)
    for name in comparisons:
        listing.symbols.pop(name, None)
