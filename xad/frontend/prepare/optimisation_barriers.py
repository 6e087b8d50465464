"""Hides from LLVM's optimiser what it would use to keep a value but lose its derivative."""

import re
from collections.abc import Iterable
from dataclasses import replace

from xad.ir.kokkos_names import GIVES_SCRATCH
from xad.ir.std_names import KEPT_AS_CALLS, RUST_TO_STRING
from xad.llvm.text.instructions import (
    Alloca,
    AnyCall,
    Call,
    FloatCompare,
    Store,
    find,
    located,
    rewrite,
    rewrite_calls,
)
from xad.llvm.text.module import Symbol, TextModule
from xad.llvm.text.syntax import result_type

Pins = dict[str, Symbol]
"""For the temporary name of each pinned body, the function as it was."""

_EQUALITIES = ("oeq", "one", "ueq", "une")
_INTEGER = re.compile(r"\bi\d+\b")
_LONGEST_PREDICATE = 200
"""In lines of IR that has not been optimised."""
_PURE = ("nounwind", "willreturn", "nosync", "nofree", "nocallback", "speculatable", "memory(none)")
_HAS_RULE = re.compile(
    r"@(xad_surrogate|xad_is_active|xad_iterations_i\d+"
    r"|gsl_sf_(gamma|lngamma|beta|lnbeta|erfc?|exprel|sinc)(_e)?)"
)
"""Functions whose rule holds even if they have a body. GSL's take short cuts at exact values."""


def mark_functions_with_rules(module: TextModule) -> list[str]:
    """Marks and returns the library functions whose rules overrule their bodies."""
    patterns = _HAS_RULE, KEPT_AS_CALLS, RUST_TO_STRING, GIVES_SCRATCH
    functions = [f for f in module.functions() if any(p.fullmatch(f.name) for p in patterns)]
    for function in functions:
        module.add_attribute(function, '"xad_library"')
    return [function.name for function in functions]


def pin(module: TextModule, names: Iterable[str]) -> Pins:
    """Makes functions opaque: callers see a declaration, and the body moves to a weak function.

    So nothing is inlined, inferred from the body, or propagated into it.
    """
    pins: Pins = {}
    temporaries = module.unused_names("xad_pinned")
    for name in sorted(names):
        function = module.symbols[name]
        module.edit_attributes(function, lambda old: [a for a in old if a != "alwaysinline"])
        declared = function.declaration()
        declared.type = re.sub(r" returned\b", "", declared.type)
        module.add_attribute(declared, "nobuiltin")
        module.add(declared)
        if function.body:
            function.set_comdat(function.comdat)
            body = replace(function, name=next(temporaries), linkage="weak")
            module.add(body)
            pins[body.name] = function
            for alias in module.aliases_of(name):
                alias.body = f"ptr {body.name}"
    return pins


def unpin(module: TextModule, pins: Pins) -> None:
    """Gives the pinned functions their bodies back."""
    for temporary, original in pins.items():
        for alias in module.aliases_of(temporary):
            alias.body = f"ptr {original.name}"
        body = module.symbols.pop(temporary)
        module.add(
            replace(body, name=original.name, linkage=original.linkage, scope=original.scope)
        )


def hide_equalities(module: TextModule) -> dict[str, str]:
    """Turns each float == and != into a pure call, and returns the comparison for each callee.

    Where `s == 1` holds, LLVM would put 1 for `s`, and the derivative by `s` would be zero.
    """
    callees: dict[tuple[str, str], str] = {}

    def hide(compare: FloatCompare) -> str:
        if compare.predicate not in _EQUALITIES:
            return compare.line
        lhs, rhs = compare.operands
        result = re.sub(r"\w+(?=>$)|^\w+$", "i1", lhs.type)  # A vector of floats gives one of i1.
        key = " ".join(["fcmp", *compare.flags, compare.predicate]), lhs.type
        if key not in callees:
            callees[key] = name = module.fresh("xad_compare")
            module.declare(name, result, f"{lhs.type}, {lhs.type}")
            module.symbols[name].suffix = module.group(_PURE)
        return (
            f"  {compare.result} = call {result} {callees[key]}({lhs}, {rhs}){compare.attachments}"
        )

    for function in module.functions():
        if "fcmp " in function.body:
            function.body = rewrite(function.body, FloatCompare, hide)
    return {name: comparison for (comparison, _), name in callees.items()}


def functions_with_equalities(module: TextModule) -> list[Symbol]:
    """Returns the functions in which `hide_equalities` has hidden a comparison."""
    return [function for function in module.functions() if "@xad_compare" in function.body]


def _stores_integer(function: Symbol) -> bool:
    """Returns whether a function stores an integer anywhere but in a variable of its own."""
    variables = {alloca.result for alloca in find(function.body, Alloca)}
    stores = find(function.body, Store)
    return any(_INTEGER.fullmatch(each.type) and each.address not in variables for each in stores)


def inline_predicates(module: TextModule) -> None:
    """Has functions such as `is_zero` and `find_knot` inlined, even if they are `noinline`.

    A short cut is found only if its equality is in the function that has the two paths. So any
    other function that may hand back the outcome, as a status or in a mask, loses its `noinline`.
    """
    for function in functions_with_equalities(module):
        attributes = module.attributes(function.suffix)
        if any(attribute.startswith(('"xad_', '"enzyme')) for attribute in attributes):
            continue
        result = result_type(function.prefix)[1]
        if _INTEGER.search(result) or ("noinline" in attributes and _stores_integer(function)):
            module.edit_attributes(function, lambda old: [a for a in old if a != "noinline"])
        is_short = function.body.count("\n") <= _LONGEST_PREDICATE
        is_leaf = all(each.calls("@llvm.", "@xad_compare") for each in find(function.body, AnyCall))
        if _INTEGER.fullmatch(result) and is_short and is_leaf and "alwaysinline" not in attributes:
            module.add_attribute(function, "alwaysinline")


def restore_equalities(module: TextModule, comparisons: dict[str, str]) -> None:
    """Undoes `hide_equalities`, which returned `comparisons`."""

    def restore(call: Call) -> str:
        left, right = call.arguments
        line = (
            f"  {call.result} = {comparisons[call.callee]} {left.type} {left.value}, {right.value}"
        )
        return line + located(call.location)

    for function in functions_with_equalities(module):
        function.body = rewrite_calls(function.body, comparisons.__contains__, restore)
    for name in comparisons:
        module.symbols.pop(name, None)
