"""Finding the calls to registered functions that a compiler has made into something else."""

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
_OPTIMISED = "local_unnamed_addr"
"""LLVM's optimiser leaves this mark on functions and variables, and clang alone does not."""
_REMEDY = "mark it __attribute__((noinline)), or give xad-cc the source or unoptimised IR"


def restore_library_calls(listing: TextModule) -> None:
    """clang writes `round` and its like as intrinsics, which would pass by a rule for them."""
    names: dict[str, str] = {}
    for name in enzyme_abi.registered_functions(listing):
        for suffix, type in _PRECISIONS.items():
            stem = name[1:].removesuffix(suffix)
            intrinsic = listing.symbols.get(f"@llvm.{_INTRINSICS.get(stem, stem)}.{type}")
            function = listing.symbols[name]
            if intrinsic and intrinsic.signature == function.signature:
                names[intrinsic.name] = name
    for function in listing.functions() if names else ():
        function.body = rename_globals(function.body, lambda name: names.get(name, name))


def _subjects(listing: TextModule) -> dict[str, set[str]]:
    """Each function whose body a registration overrules, and the rules that it is given."""
    found: dict[str, set[str]] = {}
    for registration in enzyme_abi.registrations(listing):
        named = [listing.aliasee(name) for name in globals_in(registration.body)]
        has_rules = "__enzyme_register_" in registration.name
        for name in () if _HINT.search(registration.name) else named[: has_rules or None]:
            function = listing.symbols[name]
            if function.is_function and function.body and not name.startswith("@xad_"):
                found.setdefault(name, set()).update(named)
    return found


def _inlined_copy(listing: TextModule, function: Symbol, callers: Iterable[Symbol]) -> str:
    """The place of a call that debug information shows to have been inlined, or nothing."""
    metadata = listing.metadata
    wanted = metadata.node(listing.subprogram(function))

    def is_wanted(scope: str) -> bool:
        subprogram = metadata.subprogram(scope)
        return all(
            subprogram.get(key) == wanted.get(key) for key in ("name", "linkageName", "file")
        )

    for caller in callers if wanted else ():
        for location in dict.fromkeys(re.findall(r"!dbg (!\d+)", caller.body)):
            for node in metadata.inlined_chain(location):
                if "inlinedAt" in node and is_wanted(node["scope"]):
                    call = metadata.node(node["inlinedAt"])
                    return place(listing, call["scope"], call.get("line", "0"))
    return ""


def report_inlining(listing: TextModule, stubs: list[str]) -> None:
    """Refuses if a rule is lost to inlining, or warns where it cannot be sure."""
    if not (stubs and (subjects := _subjects(listing))):
        return
    reached = listing.reach(with_indirect_callees(listing, stubs))
    is_optimised = any(
        _OPTIMISED in (symbol.suffix if symbol.is_function else symbol.prefix)
        for symbol in listing.symbols.values()
        if symbol.is_function or "__enzyme_" in symbol.name
    )
    for name, own in subjects.items():
        function = listing.symbols[name]
        if "noinline" in listing.attributes(function.suffix):
            continue
        users = [s for s in map(listing.symbols.__getitem__, sorted(reached - own)) if s.body]
        callers = [symbol for symbol in users if symbol.is_function]
        subject = f"'{listing.source_name(function)}', which has a registered rule,"
        if where := _inlined_copy(listing, function, callers):
            problem = f"{subject} was inlined here before xad saw it, so the rule would be lost"
            raise XadError(f"{where}: error: {problem}\n  help: {_REMEDY}")
        if listing.subprogram(function) or not is_optimised:
            continue
        where = listing.setting("source_filename")
        if not any(name in map(listing.aliasee, symbol.references()) for symbol in users):
            problem = f"no call is left to {subject} in this optimised IR: it was inlined away"
            raise XadError(f"{where}: error: {problem}, or is unused\n  help: {_REMEDY}")
        problem = f"{subject} may have been inlined somewhere in this optimised IR"
        print(f"{where}: warning: {problem}\n  help: {_REMEDY}", file=sys.stderr)
