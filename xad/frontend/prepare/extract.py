"""Extracts the working copy: the part of a program that its requests reach, as a module.

Variables, and functions whose address is taken, are shared with the program, so that both see one
state and equal pointers. Every other function is a private copy.
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace

from xad.frontend.prepare import builtins, enzyme_abi
from xad.frontend.prepare.library_bodies import link_library_bodies
from xad.frontend.prepare.threads import allow_inlining_once, expose_threads
from xad.frontend.prepare.trampolines import write_trampolines
from xad.frontend.prepare.variadics import fix_parameters
from xad.llvm.text.definitions import Definitions
from xad.llvm.text.indirectbr import number_labels
from xad.llvm.text.instructions import GetElementPtr, Return, Store, calls_in, find, parse_all
from xad.llvm.text.module import POINTS_INTO, Symbol, TextModule
from xad.llvm.text.pointers import root_of
from xad.llvm.text.syntax import LOCAL, addresses_in, globals_in, plain, rename_globals

_INDIRECT = re.compile(rf" {LOCAL}\(")
_ADDRESS_TAKEN = '"xad_address_taken"'
_LOCAL = '"xad_local"'
_LOOSE = '"xad_loose"'


def _address_holders(module: TextModule) -> dict[str, set[str]]:
    """Returns the symbols that take the address of each function that may be called indirectly."""
    holders = defaultdict[str, set[str]](set)
    ignored = {symbol.name for symbol in enzyme_abi.registrations(module)}
    for holder, symbol in module.symbols.items():
        if holder in ignored or holder.startswith("@llvm.") or symbol.kind == "alias":
            continue
        named = [module.aliasee(name) for name in addresses_in(symbol.body)]
        functions = [name for name in named if module.symbols[name].is_function]
        if enzyme_abi.is_stub(holder):  # The function that a request differentiates goes nowhere.
            functions = functions[1:]
        for name in functions:
            holders[name].add(holder)
    return holders


def mark_sharing(module: TextModule) -> None:
    """Records as attributes what optimisation and a change of linkage would hide."""
    for name in _address_holders(module):
        module.add_attribute(module.symbols[name], _ADDRESS_TAKEN)
    for symbol in module.symbols.values():
        if symbol.is_variable and symbol.is_local:
            module.add_attribute(symbol, _LOCAL)
            if symbol.kind == "global" and "@" in symbol.body and is_only_read(symbol, module):
                symbol.kind = "constant"
    for name in _loose_variables(module):
        module.add_attribute(module.symbols[name], _LOOSE)
    for holder, names in _variable_pointees(module).items():
        module.add_attribute(module.symbols[holder], f'{POINTS_INTO}"{" ".join(sorted(names))}"')


def _pointer_stores(function: Symbol) -> list[Store]:
    """Returns the stores of pointers other than null and the like."""
    stores = find(function.body, Store, "store ptr ")
    return [each for each in stores if each.type == "ptr" and root_of(each.value)]


def _loose_variables(module: TextModule) -> set[str]:
    """Returns the variables whose address escapes, or that are given a pointer of unknown origin.

    Any of them may point into any other.
    """
    variables = {name for name, symbol in module.symbols.items() if symbol.kind == "global"}
    found: set[str] = set()
    for function in module.functions():
        if enzyme_abi.is_stub(function.name) or variables.isdisjoint(globals_in(function.body)):
            continue
        values = Definitions(function)
        pointers = [each.value for each in find(function.body, Return, "ret ptr ")]
        for call in calls_in(function.body, lambda name: not name.startswith("@llvm.")):
            if not enzyme_abi.is_stub(call.callee):
                pointers += (argument.value for argument in call.arguments)
        for store in _pointer_stores(function):
            pointers.append(store.value)
            if not (values[store.value].is_allocation or values.base(store.value) in variables):
                pointers.append(store.address)
        found.update(map(values.base, pointers))
    return found & variables


def _variable_pointees(module: TextModule) -> dict[str, set[str]]:
    """Returns, for each variable, those whose address it starts with or is plainly assigned."""
    variables = {name for name, s in module.symbols.items() if s.kind == "global" and s.body}
    # The attribute is a list of plain words, which a quoted name would break.
    variables = {name for name in variables if '"' not in name and not name.startswith("@llvm.")}
    pairs = [(name, other) for name in variables for other in module.symbols[name].references()]
    for function in module.functions():
        if variables.intersection(globals_in(function.body)):
            values = Definitions(function)
            for store in _pointer_stores(function):
                pairs.append((values.base(store.address), values.base(store.value)))
    found = defaultdict[str, set[str]](set)
    for holder, pointee in pairs:
        if holder in variables and pointee in variables:
            found[holder].add(pointee[1:])
    return found


def is_only_read(table: Symbol, module: TextModule) -> bool:
    """Returns whether the address of a private variable is used only to load from it.

    A table of functions then keeps its first pointers, so a call through it has few targets.
    """
    for user in (symbol for symbol in module.symbols.values() if table.name in symbol.body):
        if not user.is_function:
            return False
        uses = [(each, set(each.names_used)) for each in parse_all(user.body) if each.opcode]
        steps = [(each.result, used) for each, used in uses if isinstance(each, GetElementPtr)]
        addresses = {table.name}
        while more := {name for name, used in steps if name not in addresses and used & addresses}:
            addresses |= more
        if any(
            used & addresses for each, used in uses if each.opcode not in ("getelementptr", "load")
        ):
            return False
    return True


def _is_address_taken(module: TextModule, symbol: Symbol) -> bool:
    return symbol.is_function and _ADDRESS_TAKEN in module.attributes(symbol.suffix)


def shareable(module: TextModule) -> set[str]:
    """Returns the symbols that a working copy would share. `mark_sharing` must have run."""
    return {
        name
        for name, symbol in module.symbols.items()
        if _is_address_taken(module, symbol) or not symbol.is_function
        if not name.startswith("@llvm.") and symbol.linkage != "linkonce"
    }


def with_indirect_callees(module: TextModule, roots: Iterable[str]) -> set[str]:
    """Returns `roots`, the functions that their indirect calls may reach, and the tables of those.

    An indirect call may reach any function of its signature whose address is taken.
    """
    candidates = defaultdict[tuple[str, ...], list[str]](list)
    for name, symbol in module.symbols.items():
        if _is_address_taken(module, symbol):
            candidates[symbol.signature].append(name)
    holders = _address_holders(module)
    found = set(roots)
    pending = set(found)
    reached: set[str] = set()
    while pending:
        new = module.reach(pending, reached)
        reached |= new
        pending = set[str]()
        for symbol in (module.symbols[name] for name in new):
            if not symbol.is_function or not _INDIRECT.search(symbol.body):
                continue
            for call in calls_in(symbol.body, lambda callee: callee.startswith("%")):
                for name in candidates.pop(call.signature, ()):
                    tables = (h for h in holders[name] if module.symbols[h].kind == "constant")
                    pending.update((name, *tables))
        found |= pending
    return found


def _copy(program: TextModule, symbol: Symbol, is_shared: bool, is_root: bool) -> Symbol:
    """Returns what stands for `symbol` in the working copy."""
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
    """Keeps declarations that a pointer may lead to, which LLVM would remove as unused."""
    declared = (s for s in copy.symbols.values() if not s.body and _is_address_taken(copy, s))
    names = [s.name for s in declared] + [
        n for s in copy.symbols.values() for n in copy.pointees(s)
    ]
    if items := [f"ptr {name}" for name in dict.fromkeys(names)]:
        copy.add(used := Symbol("@llvm.compiler.used", "global", "appending"))
        used.set_pointers(items)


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
    has_dense_pointers: bool = False
    """Whether a request may be given a pointer from `__enzyme_todense`, which is not memory."""


def extract_working_copy(
    program: TextModule, entries: list[str], unshared: Iterable[str] = ()
) -> WorkingCopy:
    """Returns a copy of what `entries` and the registrations reach in `program`.

    The copy has definitions of its own for the symbols `unshared`, even if they are variables.
    """
    roots = {*entries, *(symbol.name for symbol in enzyme_abi.registrations(program))}

    def reach(module: TextModule) -> set[str]:
        return module.reach(with_indirect_callees(module, roots))

    whole = program.copy()
    write_trampolines(whole)
    expose_threads(whole, reach(whole))
    link_library_bodies(whole, reach)
    allow_inlining_once(whole)
    # A table of labels is only good for the copy, and the program will drop its registrations.
    private = {*number_labels(whole), *(s.name for s in enzyme_abi.registrations(whole))}
    private = {name for name in private if not whole.symbols[name].is_function}
    shared = shareable(program) - private - roots - set(unshared)
    for name, symbol in whole.symbols.items():
        if symbol.kind != "alias" or whole.aliasee(name) == name:
            whole.add(_copy(whole, symbol, name in shared, name in roots))

    kept = reach(whole)
    whole.keep(kept)
    _keep_declared_pointees(whole)
    registered = (name for each in enzyme_abi.registrations(whole) for name in each.references())
    requested = (name for stub in entries for name in whole.symbols[stub].references())
    fix_parameters(whole, {*registered, *requested})
    whole.preamble = [line for line in whole.preamble if not line.startswith(("$", "module asm"))]
    is_strict_fp = enzyme_abi.STRICT_FP in program.symbols
    shared = set(map(plain, shared & kept))
    return WorkingCopy(whole, entries, shared, is_strict_fp, builtins.wants_trim(program))
