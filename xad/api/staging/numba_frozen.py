"""Checks that the code which Numba runs is still what its Python source would compile to.

Numba freezes the globals, closures and arrays that a function reads when it first compiles it, and
keeps no record of their values. xad compiles copies (numba_copies.py), which read them anew. So it
compiles the original once more, with Numba's own options, and compares the two pieces of LLVM IR.
"""

# pyright: reportMissingImports=false, reportAttributeAccessIssue=false

import re
from collections.abc import Iterator
from typing import Any

from numba.core.ccallback import CFunc
from numba.core.compiler_lock import global_compiler_lock
from numba.np.ufunc.dufunc import DUFunc

from xad.api.staging.numba_copies import python_of
from xad.api.staging.numba_ir import RECURSIVE_CALLEE
from xad.errors import XadError
from xad.llvm.text.module import TextModule
from xad.llvm.text.syntax import plain

Compiled = tuple[Any, str]
"""A library of Numba's, and the symbol of a function in it."""

_NAME = re.compile(r'[%@!#](?:"[^"]*"|[-\w.$]+)|^\S+:.*')
_FLOAT = re.compile(r"\b0x[0-9A-F]+\b|-?\d\.\d+e[-+]\d+")


def _compiled(result: Any) -> Compiled:
    return result.library, result.fndesc.mangled_name


def _old_and_new(original: Any) -> Iterator[tuple[Compiled, Compiled]]:
    """Yields each version that Numba has of a function, with one that is compiled now."""
    if isinstance(original, CFunc):
        old = original._library, original.native_name.removeprefix("cfunc.")
        yield old, _compiled(original._compile_uncached())
    elif isinstance(original, DUFunc):
        first = original._dispatcher
        second = type(first)(first.py_func, first.locals, first.targetoptions)
        for result in first.overloads.values():
            yield _compiled(result), _compiled(second.compile(result.signature))
    else:
        for result in list(original.overloads.values()):
            types = result.signature.args, result.signature.return_type
            with original._compiling_counter:  # A recursive call must not go to the old code.
                new = original._compiler.compile(*types)
            yield _compiled(result), _compiled(new)


def _lines(library: Any, symbol: str) -> tuple[list[str], bool]:
    """Returns the code and data that a function uses, and whether all its callees are among them.

    The lines have none of the names that differ from one compilation to the next.
    """
    # This module, unlike the final one, is also there for a function from Numba's disk cache.
    module = TextModule(str(library._get_module_for_linking()))
    symbols = {plain(name): each for name, each in module.symbols.items()}
    used = module.reach([symbols[symbol].name])

    def without_name(found: re.Match[str]) -> str:
        named = module.symbols.get(found[0])
        return found[0] if named and named.is_function and not named.body else ""

    bodies = (each.body for each in symbols.values() if each.name in used)
    lines = (line for body in bodies if "NumbaEnv" not in body[:80] for line in body.splitlines())
    callees = (plain(name).removeprefix(RECURSIVE_CALLEE) for name in used)
    return [_NAME.sub(without_name, line) for line in lines], all(x in symbols for x in callees)


def _are_same(old: Compiled, new: Compiled) -> bool:
    (before, is_whole), (after, _) = _lines(*old), _lines(*new)
    floats_before, floats_after = (_FLOAT.findall("\n".join(lines)) for lines in (before, after))
    # Of two functions that call each other, the inner one was first compiled without the outer.
    if not is_whole:
        return set(floats_before) <= set(floats_after)
    # The order of phis follows that of a set in Python.
    return floats_before == floats_after and sorted(before) == sorted(after)


@global_compiler_lock
def check_unchanged(original: Any) -> None:
    """Raises if something that a function reads has changed since Numba compiled it."""
    if all(_are_same(*pair) for pair in _old_and_new(original)):
        return
    code = python_of(original).__code__
    remedy = "call its recompile()" if hasattr(original, "recompile") else "define it again"
    raise XadError(
        f"{code.co_filename}:{code.co_firstlineno}: error: something that '{code.co_name}' reads "
        "has changed since Numba compiled it, so xad would differentiate another function than "
        f"Numba runs\n  help: {remedy}, and likewise for its callers; or pass the value as an "
        "argument"
    )
