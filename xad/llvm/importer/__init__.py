"""LLVM IR into the llvm dialect, from the text that llvmlite prints."""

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
    """The module that llvmlite printed as `text`, or only what the symbols `roots` reach.

    With roots, a variable whose initialiser is large and holds no pointer is only declared.
    """
    listing = TextModule(text)
    number_labels(listing)
    if roots is not None:
        listing.keep(listing.reach(map(spell, roots)))
        listing.preamble = [line for line in listing.preamble if not line.startswith("module asm")]
        for symbol in list(listing.symbols.values()):
            is_large = not symbol.is_function and len(symbol.body) > _LARGE_INITIALISER
            if is_large and not globals_in(symbol.body):
                listing.add(symbol.declaration())
    return module_op(ImportState(listing))
