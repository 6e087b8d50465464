"""Finds the calls to registered functions that a compiler has made into something else."""

import re
import sys
from collections.abc import Iterable

from xad.errors import XadError
from xad.frontend.prepare import enzyme_abi
from xad.frontend.prepare.extract import with_indirect_callees
from xad.llvm.text.module import Symbol, TextModule
from xad.llvm.text.places import place
from xad.llvm.text.syntax import globals_in, rename_globals

_PRECISIONS = {"": "f64", "f": "f32", "l": "f80"}
_INTRINSICS = {"fmax": "maxnum", "fmin": "minnum"}
_HINT = re.compile("__enzyme_(nofree|sparse_accumulate)")
_REMEDY = "mark it __attribute__((noinline)), or give xad-cc the source or unoptimised IR"


def restore_library_calls(module: TextModule) -> None:
    """Turns intrinsics back into calls of the functions, such as `round`, that have user rules."""
    names: dict[str, str] = {}
    for name in enzyme_abi.registered_functions(module):
        for suffix, type in _PRECISIONS.items():
            stem = name[1:].removesuffix(suffix)
            intrinsic = module.symbols.get(f"@llvm.{_INTRINSICS.get(stem, stem)}.{type}")
            function = module.symbols[name]
            if intrinsic and intrinsic.signature == function.signature:
                names[intrinsic.name] = name
    if not names:
        return
    for function in module.functions():
        function.body = rename_globals(function.body, lambda name: names.get(name, name))


def _subjects(module: TextModule) -> dict[str, set[str]]:
    """Returns each function whose body a registration overrules, with all that it names."""
    found: dict[str, set[str]] = {}
    for registration in enzyme_abi.registrations(module):
        named = [module.aliasee(name) for name in globals_in(registration.body)]
        if _HINT.search(registration.name):
            continue
        # A registration of rules lists its one subject first.
        for name in named[:1] if "__enzyme_register_" in registration.name else named:
            function = module.symbols[name]
            if function.is_function and function.body and not name.startswith("@xad_"):
                found.setdefault(name, set()).update(named)
    return found


def _inlined_copy(module: TextModule, function: Symbol, callers: Iterable[Symbol]) -> str:
    """Returns the place of a call that debug information shows to have been inlined, or ""."""
    metadata = module.metadata
    wanted = metadata.node(module.subprogram(function))

    def is_wanted(scope: str) -> bool:
        subprogram = metadata.subprogram(scope)
        return all(
            subprogram.get(key) == wanted.get(key) for key in ("name", "linkageName", "file")
        )

    if not wanted:
        return ""
    for caller in callers:
        for location in dict.fromkeys(re.findall(r"!dbg (!\d+)", caller.body)):
            for node in metadata.inlined_chain(location):
                if "inlinedAt" in node and is_wanted(node["scope"]):
                    call = metadata.node(node["inlinedAt"])
                    return place(module, call["scope"], call.get("line", "0"))
    return ""


def report_inlining(module: TextModule, stubs: list[str]) -> None:
    """Raises an error if a rule has been lost to inlining, or warns where it cannot be sure."""
    if not (stubs and (subjects := _subjects(module))):
        return
    reached = module.reach(with_indirect_callees(module, stubs))
    is_optimised = any(
        enzyme_abi.OPTIMISED in (symbol.suffix if symbol.is_function else symbol.prefix)
        for symbol in module.symbols.values()
        if symbol.is_function or "__enzyme_" in symbol.name
    )
    for name, own in subjects.items():
        function = module.symbols[name]
        if "noinline" in module.attributes(function.suffix):
            continue
        users = [s for s in map(module.symbols.__getitem__, sorted(reached - own)) if s.body]
        callers = [symbol for symbol in users if symbol.is_function]
        subject = f"'{module.source_name(function)}', which has a registered rule,"
        if where := _inlined_copy(module, function, callers):
            problem = f"{subject} was inlined here before xad saw it, so the rule would be lost"
            raise XadError(f"{where}: error: {problem}\n  help: {_REMEDY}")
        if module.subprogram(function) or not is_optimised:
            continue
        where = module.setting("source_filename")
        if not any(name in map(module.aliasee, symbol.references()) for symbol in users):
            problem = f"no call is left to {subject} in this optimised IR: it was inlined away"
            raise XadError(f"{where}: error: {problem}, or is unused\n  help: {_REMEDY}")
        problem = f"{subject} may have been inlined somewhere in this optimised IR"
        print(f"{where}: warning: {problem}\n  help: {_REMEDY}", file=sys.stderr)
