"""The working copy: the part of a program that its requests reach, as a module of its own.

Variables, and functions whose address is taken, are shared with the program, so that both see one
state and equal pointers. Every other function is a private copy.
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace

from xad.frontend.prepare import builtins, enzyme_abi
from xad.frontend.prepare.library_bodies import link_library_bodies
from xad.frontend.prepare.threads import expose_threads
from xad.frontend.prepare.trampolines import write_trampolines
from xad.llvm.text.calls import calls_in
from xad.llvm.text.indirectbr import number_labels
from xad.llvm.text.module import POINTS_INTO, Symbol, TextModule
from xad.llvm.text.syntax import GLOBAL, LOCAL, STRING, globals_in, plain, rename_globals

_ADDRESS = re.compile(rf"blockaddress\({GLOBAL}|{GLOBAL}\(|({GLOBAL})|{STRING}")
_INDIRECT = re.compile(rf" {LOCAL}\(")
_NAMES = re.compile(f"{GLOBAL}|{LOCAL}")
_ELEMENT = re.compile(rf" +({LOCAL}) = getelementptr ")
_READS = re.compile(rf" +({LOCAL} = (getelementptr|load) |#dbg_)")
_POINTER = rf"{LOCAL}|{GLOBAL}|getelementptr [^@\n]*{GLOBAL}[^()\n]*\)"
_STORE = re.compile(rf"^  store ptr ({_POINTER}), ptr ({_POINTER})", re.M)
_ADDRESS_TAKEN = '"xad_address_taken"'
_LOCAL = '"xad_local"'
_LOOSE = '"xad_loose"'
_ALLOCATED = re.compile(r"(?:tail )?(?:call|invoke) [^@]*\bnoalias\b")


def _address_holders(listing: TextModule) -> dict[str, set[str]]:
    """For each function that can be called through a pointer, the symbols that take its address."""
    holders = defaultdict[str, set[str]](set)
    ignored = {symbol.name for symbol in enzyme_abi.registrations(listing)}
    for holder, symbol in listing.symbols.items():
        if holder in ignored or holder.startswith("@llvm.") or symbol.kind == "alias":
            continue
        named = [listing.aliasee(name) for name in _ADDRESS.findall(symbol.body) if name]
        functions = [name for name in named if listing.symbols[name].is_function]
        # The function that a request differentiates goes nowhere.
        for name in functions[enzyme_abi.is_stub(holder) :]:
            holders[name].add(holder)
    return holders


def mark_sharing(listing: TextModule) -> None:
    """Record what optimisation and a change of linkage would hide."""
    for name in _address_holders(listing):
        listing.add_attribute(listing.symbols[name], _ADDRESS_TAKEN)
    for symbol in listing.symbols.values():
        if symbol.kind in ("global", "constant") and symbol.is_local:
            listing.add_attribute(symbol, _LOCAL)
            if symbol.kind == "global" and "@" in symbol.body and is_only_read(symbol, listing):
                symbol.kind = "constant"
    for name in _loose_variables(listing):
        listing.add_attribute(listing.symbols[name], _LOOSE)
    for holder, names in _variable_pointees(listing).items():
        listing.add_attribute(listing.symbols[holder], f'{POINTS_INTO}"{" ".join(sorted(names))}"')


def _loose_variables(listing: TextModule) -> set[str]:
    """Those whose address is handed on, or that are given an address from who knows where.

    Any of them may point into any other.
    """
    variables, found = {n for n, s in listing.symbols.items() if s.kind == "global"}, set[str]()
    for function in listing.functions():
        if enzyme_abi.is_stub(function.name) or variables.isdisjoint(globals_in(function.body)):
            continue
        values = enzyme_abi.Definitions(function, {})
        calls = calls_in(function.body, lambda name: not name.startswith("@llvm."))
        handed = [x.value for c in calls if not enzyme_abi.is_stub(c.callee) for x in c.arguments]
        for value, place in _STORE.findall(function.body):
            is_new = _ALLOCATED.match(values.instructions.get(value, ""))
            handed += [value] if is_new or values.base(value) in variables else [value, place]
        found.update(
            map(values.base, (*handed, *re.findall(rf"ret ptr ({_POINTER})", function.body)))
        )
    return found & variables


def _variable_pointees(listing: TextModule) -> dict[str, set[str]]:
    """For each variable, those whose address it starts with, or is plainly given somewhere."""
    variables = {name for name, s in listing.symbols.items() if s.kind == "global" and s.body}
    variables = {name for name in variables if '"' not in name and not name.startswith("@llvm.")}
    pairs = [(name, other) for name in variables for other in listing.symbols[name].references()]
    for function in listing.functions():
        if variables.intersection(globals_in(function.body)):
            values = enzyme_abi.Definitions(function, {})
            stores = _STORE.findall(function.body)
            pairs += ((values.base(place), values.base(value)) for value, place in stores)
    found = defaultdict[str, set[str]](set)
    for holder, pointee in pairs:
        if holder in variables and pointee in variables:
            found[holder].add(pointee[1:])
    return found


def is_only_read(table: Symbol, listing: TextModule) -> bool:
    """Whether a private table keeps its first pointers, so a call through it has few targets."""
    for user in (symbol for symbol in listing.symbols.values() if table.name in symbol.body):
        if not user.is_function:
            return False
        lines = [
            (line, {*_NAMES.findall(line.partition(" = ")[2] or line)})
            for line in user.body.splitlines()
        ]
        steps = [(found[1], used) for line, used in lines if (found := _ELEMENT.match(line))]
        addresses = {table.name}
        while more := {name for name, used in steps if name not in addresses and used & addresses}:
            addresses |= more
        if any(used & addresses and not _READS.match(line) for line, used in lines):
            return False
    return True


def _is_address_taken(listing: TextModule, symbol: Symbol) -> bool:
    return symbol.is_function and _ADDRESS_TAKEN in listing.attributes(symbol.suffix)


def shareable(listing: TextModule) -> set[str]:
    """The symbols, once marked, that a working copy would share with `listing`."""
    return {
        name
        for name, symbol in listing.symbols.items()
        if _is_address_taken(listing, symbol) or not symbol.is_function
        if not name.startswith("@llvm.") and symbol.linkage != "linkonce"
    }


def with_indirect_callees(listing: TextModule, roots: Iterable[str]) -> set[str]:
    """`roots`, the functions that their indirect calls may reach, and the tables of those."""
    candidates = defaultdict[tuple[str, ...], list[str]](list)
    for name, symbol in listing.symbols.items():
        if _is_address_taken(listing, symbol):
            candidates[symbol.signature].append(name)
    holders = _address_holders(listing)
    found, reached, pending = set(roots), set[str](), set(roots)
    while pending:
        new = listing.reach(pending, reached)
        reached |= new
        pending = set[str]()
        for symbol in (listing.symbols[name] for name in new):
            if not symbol.is_function or not _INDIRECT.search(symbol.body):
                continue
            for call in calls_in(symbol.body, lambda callee: callee.startswith("%")):
                for name in candidates.pop(call.signature, ()):
                    tables = (h for h in holders[name] if listing.symbols[h].kind == "constant")
                    pending.update((name, *tables))
        found |= pending
    return found


def _copy(program: TextModule, symbol: Symbol, is_shared: bool, is_root: bool) -> Symbol:
    """What stands for `symbol` in the working copy."""
    is_fixed = symbol.is_function or (symbol.kind == "constant" and not symbol.is_interposable)
    if not symbol.body or (is_shared and not is_fixed):
        return symbol.declaration()
    linkage = "external" if is_shared or is_root else "internal"
    copy = replace(
        symbol, linkage="linkonce" if symbol.linkage == "linkonce" else linkage, scope=""
    )
    copy.set_comdat("")
    copy.body = rename_globals(copy.body, program.aliasee)
    return copy


def _keep_declared_pointees(copy: TextModule) -> None:
    """Optimisation removes a declaration that nothing names, though a pointer may lead to it."""
    declared = (s for s in copy.symbols.values() if not s.body and _is_address_taken(copy, s))
    names = [s.name for s in declared] + [
        n for s in copy.symbols.values() for n in copy.pointees(s)
    ]
    if items := [f"ptr {name}" for name in dict.fromkeys(names)]:
        type, table = f"[{len(items)} x ptr]", f"[{', '.join(items)}]"
        copy.add(Symbol("@llvm.compiler.used", "global", "appending", type=type, body=table))


@dataclass
class WorkingCopy:
    """The part of a program that is differentiated, and how it relates to the program."""

    module: TextModule
    entries: list[str]
    """The functions that the program calls, which are usually its stubs."""
    shared: set[str]
    """The plain names of the symbols that must be the same ones as the program's."""
    is_strict_fp: bool
    """Whether any file of the program was compiled with --strict-fp."""
    defines_trim: bool
    """Whether the derivative side is to define `xad_trim`, which the program calls."""


def extract_working_copy(program: TextModule, entries: list[str]) -> WorkingCopy:
    """What `entries` and the registrations reach in `program`, and the symbols that it shares."""
    roots = {*entries, *(symbol.name for symbol in enzyme_abi.registrations(program))}

    def reach(listing: TextModule) -> set[str]:
        return listing.reach(with_indirect_callees(listing, roots))

    whole = program.copy()
    write_trampolines(whole)
    expose_threads(whole, reach(whole))
    whole = link_library_bodies(whole, reach)
    private = {*number_labels(whole), *(s.name for s in enzyme_abi.registrations(whole))}
    private = {name for name in private if not whole.symbols[name].is_function}
    shared = shareable(program) - private - roots
    for name, symbol in whole.symbols.items():
        if symbol.kind != "alias" or whole.aliasee(name) == name:
            whole.add(_copy(whole, symbol, name in shared, name in roots))

    kept = reach(whole)
    whole.keep(kept)
    _keep_declared_pointees(whole)
    whole.preamble = [line for line in whole.preamble if not line.startswith(("$", "module asm"))]
    is_strict_fp = enzyme_abi.STRICT_FP in program.symbols
    shared = set(map(plain, shared & kept))
    return WorkingCopy(whole, entries, shared, is_strict_fp, builtins.wants_trim(program))
