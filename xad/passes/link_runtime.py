"""Adds the run-time code, written in C, that generated code calls."""

import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from xdsl.context import Context
from xdsl.dialects.builtin import ModuleOp, StringAttr
from xdsl.ir import Operation

from xad.dialects.build import erase
from xad.dialects.functions import is_defined, is_function, llvm_attributes, symbol_name
from xad.dialects.llvm import LinkageAttr
from xad.engine.tape.c_api import define_for_c
from xad.frontend.prepare.library_bodies import homes
from xad.ir.symbols import Symbols, inherit_tuning
from xad.llvm.importer import import_module
from xad.llvm.text.syntax import spell
from xad.passes.base import XadPass


def _is_missing(op: Operation) -> bool:
    return op.name == "llvm.func" and not is_defined(op)


def _take(path: Path, roots: list[str], symbols: Symbols, like: Operation | None) -> None:
    text = re.sub(r"@\.str\b", f"@xad_{path.stem}.text", path.read_text())
    for op in list(import_module(text, roots).ops):
        name = op.properties.get("sym_name")
        old = symbols.get(name.data) if isinstance(name, StringAttr) else op
        if old is None or (_is_missing(old) and is_defined(op)):
            if old:
                erase(old)
            op.detach()
            if is_function(op) and is_defined(op):
                op.properties["linkage"] = LinkageAttr("internal")
                inherit_tuning(like or op, op)
            symbols.add(op)


def link_runtime(module: ModuleOp) -> None:
    symbols, wanted = Symbols(module), defaultdict[Path, list[str]](list)
    for name, op in symbols.items():
        if name.startswith("xad_") and _is_missing(op) and (path := homes().get(spell(name))):
            wanted[path].append(symbol_name(op))
    if wanted:
        tuned = (op for op in module.ops if "xad_derivative_id" in op.attributes)
        like = next((op for op in tuned if "target-cpu" in llvm_attributes(op)), None)
        for path, roots in wanted.items():
            _take(path, roots, symbols, like)
        define_for_c(symbols)


@dataclass(frozen=True)
class LinkRuntimePass(XadPass):
    """Add the run-time code for threads, so that the module needs no library of xad's."""

    name = "link-runtime"

    def transform(self, ctx: Context, op: ModuleOp) -> None:
        link_runtime(op)
