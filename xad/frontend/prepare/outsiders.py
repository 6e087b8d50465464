"""Marks the globals that code out of a derivative's sight may use.

That is a precompiled library, or a function of the program's that is reached through a pointer: a
callback, or the start of a thread.
"""

import re
from collections.abc import Collection
from copy import copy

from xad.frontend.prepare.extract import is_only_read
from xad.ir.outside_use import CALLED_BACK, NAMED_OUTSIDE, WRITTEN_BY_THREAD
from xad.llvm.text.module import Symbol, TextModule
from xad.llvm.text.syntax import plain, quote

_STARTS_THREAD = re.compile(r"pthread_create|thrd_create|_M_start_thread|6[tT]hread3new|kmpc_fork")
_COPIED = ("linkonce_odr", "available_externally")
"""A library that names such a function has a copy of its own."""
_LOADS_LIBRARIES = ("@dlopen", "@dlmopen")


def mark_outside_use(program: TextModule, named: Collection[str]) -> None:
    """Marks the variables that outside code may name, that callbacks use, or that threads write.

    `named` are the symbols of the binaries that the program is linked with. `mark_sharing` must
    have run.
    """
    symbols = program.symbols
    may_name_any = any(name in symbols for name in _LOADS_LIBRARIES)
    exported = [
        name
        for name, symbol in symbols.items()
        if not symbol.is_local and not name.startswith("@llvm.")
        if plain(name) in named or (symbol.kind == "global" and (may_name_any or not symbol.body))
        if not (symbol.is_function and symbol.linkage in _COPIED)
    ]
    taken = [
        function.name
        for function in program.functions()
        if '"xad_address_taken"' in program.attributes(function.suffix)
    ]
    for variable in _variables(program, program.reach(exported)):
        program.add_attribute(variable, quote(NAMED_OUTSIDE))
    called_back = program.reach(taken)
    for variable in _variables(program, called_back):
        program.add_attribute(variable, quote(CALLED_BACK))
    if any(_STARTS_THREAD.search(name) for name in symbols):
        callbacks = copy(program)
        callbacks.symbols = {name: symbols[name] for name in called_back}
        for variable in _variables(program, called_back):
            if not is_only_read(variable, callbacks):
                program.add_attribute(variable, quote(WRITTEN_BY_THREAD))


def _variables(program: TextModule, names: Collection[str]) -> list[Symbol]:
    return [s for name, s in program.symbols.items() if s.kind == "global" and name in names]
