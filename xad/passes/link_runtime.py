"""Adds the run-time code, written in C, that generated code calls.

That code is checked in as LLVM IR. The body of this pass stays in this file, because no lower
layer may use both the importer and the engine.
"""

import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from xdsl.context import Context
from xdsl.dialects.builtin import ModuleOp, StringAttr
from xdsl.ir import Operation

from xad.dialects.build import erase
from xad.dialects.functions import is_defined, is_function, llvm_attributes
from xad.dialects.llvm import LinkageAttr
from xad.dialects.ops import LLVMFuncOp
from xad.engine.tape.c_api import define_for_c
from xad.frontend.prepare.library_bodies import KERNELS, homes
from xad.ir.symbols import Symbols, inherit_tuning
from xad.ir.tape import derivatives
from xad.llvm.importer import import_module
from xad.llvm.text.syntax import GLOBAL, plain, rename_globals, spell
from xad.passes.base import XadPass

_LOCAL_LINKAGE = "(?:internal|private)"
_STATIC = re.compile(
    rf"\n(?:define {_LOCAL_LINKAGE} [^@]*({GLOBAL})|({GLOBAL}) = {_LOCAL_LINKAGE} )"
)


def link_runtime(module: ModuleOp, with_products: bool = True) -> None:
    """Gives a body to each function of the runtime that the module only declares.

    A build leaves out the kernels of tensor ops, which LLVM links much faster than xDSL can.
    """
    symbols = Symbols(module)
    wanted = defaultdict[Path, list[str]](list)
    for name, op in symbols.items():
        if name.startswith("xad_") and _is_declaration(op) and (path := homes().get(spell(name))):
            wanted[path].append(name)
    for path in () if with_products else KERNELS:
        wanted.pop(path, None)
    if not wanted:
        return
    # LLVM inlines a function only into one that is compiled for the same processor.
    tuned = (op for op in derivatives(module) if "target-cpu" in llvm_attributes(op))
    caller = next(tuned, None)
    for path, roots in wanted.items():
        _link_file(path, roots, symbols, caller)
    define_for_c(symbols)


def _is_declaration(op: Operation) -> bool:
    return isinstance(op, LLVMFuncOp) and not is_defined(op)


def _with_reserved_names(path: Path) -> str:
    """Returns the text of a file, with names for its static symbols that nothing else can have.

    A symbol of the same name in the module, from the program or another file, would replace one.
    """
    text = path.read_text()
    statics = {function or variable for function, variable in _STATIC.findall(text)}
    names = {
        name: spell(f"xad_{path.stem}.{plain(name)}")
        for name in statics
        if not name.startswith("@xad_")
    }
    return rename_globals(text, lambda name: names.get(name, name))


def _link_file(path: Path, roots: list[str], symbols: Symbols, caller: Operation | None) -> None:
    """Adds `roots` from a file, and all that they need which the module does not define."""
    for op in list(import_module(_with_reserved_names(path), roots).ops):
        name = op.properties.get("sym_name")
        if not isinstance(name, StringAttr):
            continue
        if old := symbols.get(name.data):
            if not (_is_declaration(old) and is_defined(op)):
                continue
            erase(old)
        op.detach()
        if is_function(op) and is_defined(op):
            op.properties["linkage"] = LinkageAttr("internal")
            inherit_tuning(caller or op, op)
        symbols.add(op)


@dataclass(frozen=True)
class LinkRuntimePass(XadPass):
    """Add the run-time code for threads, so that the module needs no library of xad's."""

    name = "link-runtime"

    def transform(self, ctx: Context, op: ModuleOp) -> None:
        link_runtime(op, with_products=False)
