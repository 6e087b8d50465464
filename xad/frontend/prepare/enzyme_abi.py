"""How the entry points and the registrations of Enzyme's interface show in LLVM IR.

An entry point is a function such as `__enzyme_autodiff`, and a call of one is a request. A
registration is a variable such as `__enzyme_register_derivative_f = {f, rule}`.
"""

import re

from xad.dialects.names import CLANG_ATTRIBUTE
from xad.frontend.prepare.markers import markers_of
from xad.llvm.text.module import USED_LISTS, Symbol, TextModule
from xad.llvm.text.syntax import Operand, globals_in, split
from xad.llvm.text.variables import address_space, pointer_type

_ENTRY_POINT = re.compile(
    "__enzyme_(autodiff|fwddiff|augmentfwd|reverse|augmentsize|fwdsplit|batch|virtualreverse"
    "|call_inactive|error_estimate)"
)
_ERROR_LOG = re.compile(r"@(enzymeLogError|_ZL?14enzymeLogError\w+)")

OPTIMISED = "local_unnamed_addr"
"""LLVM's optimiser leaves this mark on functions and variables, and clang alone does not."""
STUB_PREFIX = "@xad_request_"
STRICT_FP = "@xad_strict_fp"
"""A symbol that --strict-fp leaves in a module, so that it still holds at link time."""


def is_stub(name: str) -> bool:
    return name.startswith(STUB_PREFIX)


def entry_points(module: TextModule) -> set[str]:
    """Returns the functions whose calls are requests. A body given to one is only a placeholder."""
    return {
        name
        for name, symbol in module.symbols.items()
        if symbol.is_function and "__enzyme_" in name
        if not symbol.body or _ENTRY_POINT.search(name)
    }


def compiler_of(module: TextModule, function: Symbol) -> str:
    """Returns which of "clang", "flang" and "rustc" made a function, or "" if that is not known."""
    if module.attribute(function, CLANG_ATTRIBUTE) is not None:
        return "clang"
    node = module.metadata.node
    language = node(node(module.subprogram(function)).get("unit", "")).get("language", "")
    if "Rust" in language:
        return "rustc"
    return "flang" if "Fortran" in language or function.name.startswith("@_Q") else ""


def function_position(arguments: list[Operand]) -> int:
    """Returns which argument of a request is the function. Room for the result may come first."""
    attributes = arguments[0].attributes if arguments else ()
    return 1 if any(word.startswith("sret(") for word in attributes) else 0


def registrations(module: TextModule) -> list[Symbol]:
    """Returns the variables that attach a rule or a property to the symbols that they name."""
    return [
        symbol
        for name, symbol in module.symbols.items()
        if "__enzyme_" in name and symbol.is_variable and symbol.body
        if symbol.type.strip("[{<0123456789 x").startswith(("ptr", "%", "i64"))
        if not _ENTRY_POINT.search(name)
    ]


def registered_functions(module: TextModule) -> set[str]:
    """Returns the functions that a registration names, as its subject or as a rule."""
    named = (name for symbol in registrations(module) for name in globals_in(symbol.body))
    return {name for name in map(module.aliasee, named) if module.symbols[name].is_function}


def inactive_variables(module: TextModule) -> set[str]:
    """Returns the variables that are registered as inactive."""
    lists = (each.body for each in registrations(module) if "__enzyme_inactive" in each.name)
    named = (module.symbols[name] for items in lists for name in globals_in(items))
    return {symbol.name for symbol in named if symbol.kind == "global"}


def unregistered_variables(module: TextModule) -> list[Symbol]:
    """Returns the program's own mutable variables that no registration names."""
    exempt = set(markers_of(module))
    for registration in registrations(module):
        exempt.update((registration.name, *globals_in(registration.body)))
    return [
        symbol
        for name, symbol in module.symbols.items()
        if symbol.kind == "global" and name not in exempt and not name.startswith("@llvm.")
    ]


def register_error_log(module: TextModule) -> None:
    """Registers `enzymeLogError`, if the program has it, so that error estimates can call it."""
    if any("__enzyme_error_estimate" in name for name in module.symbols):
        for function in (each for each in module.functions() if _ERROR_LOG.fullmatch(each.name)):
            register(module, "error_log", function)


def register(module: TextModule, kind: str, subject: Symbol, *items: str) -> None:
    """Adds a registration of this kind, which is kept until `release_registrations`."""
    address = f"ptr {subject.name}"
    if not subject.is_function and (space := address_space(subject)):
        address = f"ptr addrspacecast ({pointer_type(space)} {subject.name} to ptr)"
    registration = Symbol(module.fresh(f"__enzyme_{kind}"), "global", "internal")
    registration.set_pointers([address, *items])
    module.add(registration)
    kept = Symbol("@llvm.compiler.used", "global", "appending", suffix=', section "llvm.metadata"')
    kept = module.symbols.setdefault(kept.name, kept)
    listed = split(kept.body[1:-1]) if kept.body.startswith("[") else []
    kept.set_pointers([*listed, f"ptr {registration.name}"])


def release_registrations(module: TextModule) -> None:
    """Lets the registrations, and whatever only they name, be removed as dead."""
    names = set[str]()
    for symbol in registrations(module):
        symbol.make_internal()
        names.add(symbol.name)
    for kept in filter(None, map(module.symbols.get, USED_LISTS)):
        items = [f"ptr {name}" for name in globals_in(kept.body) if name not in names]
        kept.set_pointers(items)
        if not items:
            del module.symbols[kept.name]
