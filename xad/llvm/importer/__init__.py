"""Imports LLVM IR into the llvm dialect, from the text that llvmlite prints.

That text is regular and has been verified, so the readers check little. `tokens` is a cursor over
one line, and `scope` extends it to read operands. `expressions`, `memory`, `calls` and `bodies`
have a reader for each instruction, and `symbols` assembles the module.
"""

from collections.abc import Collection

from xdsl.dialects.builtin import ModuleOp

from xad.llvm.importer.state import ImportState
from xad.llvm.importer.symbols import module_op
from xad.llvm.text.indirectbr import number_labels
from xad.llvm.text.module import TextModule
from xad.llvm.text.syntax import globals_in, spell

__all__ = ["import_module"]

_LARGE_INITIALISER = 4096


def import_module(text: str, roots: Collection[str] | None = None) -> ModuleOp:
    """Returns the module that llvmlite printed as `text`, or the part that `roots` reach.

    With roots, a variable whose initialiser is large and holds no pointer is only declared.
    """
    source = TextModule(text)
    number_labels(source)
    if roots is not None:
        source.keep(source.reach(map(spell, roots)))
        source.preamble = [line for line in source.preamble if not line.startswith("module asm")]
        for symbol in list(source.symbols.values()):
            is_large = not symbol.is_function and len(symbol.body) > _LARGE_INITIALISER
            if is_large and not globals_in(symbol.body):
                source.add(symbol.declaration())
    return module_op(ImportState(source))
