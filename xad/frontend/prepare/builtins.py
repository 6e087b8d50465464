"""Supplies the functions of xad.h that a program calls and no library defines."""

from llvmlite.binding import ModuleRef

from xad.dialects.names import TRIM, is_checkpoint_marker
from xad.llvm import native
from xad.llvm.text.module import TextModule
from xad.llvm.text.syntax import plain, spell

# LLVM must neither drop the marker, nor copy it out of its loop, nor take it for a write.
_MARKER = ("noduplicate", "nounwind", "willreturn", "memory(inaccessiblemem: readwrite)")


def describe_markers(module: TextModule) -> None:
    """Gives the declarations of `xad_checkpoint` the attributes that keep its calls in place."""
    for name, symbol in module.symbols.items():
        if symbol.is_function and not symbol.body and is_checkpoint_marker(plain(name)):
            module.edit_attributes(symbol, lambda _: list(_MARKER))


def wants_trim(module: TextModule) -> bool:
    """Returns whether the program calls `xad_trim`, and leaves its definition to xad."""
    symbol = module.symbols.get(spell(TRIM))
    return symbol is not None and not symbol.body


def define_missing(module: ModuleRef) -> None:
    """Defines as empty what is still undefined: a marker outside a derivative, or `xad_trim`."""
    names = (f.name for f in module.functions if f.is_declaration)
    missing = [name for name in names if name == TRIM or is_checkpoint_marker(name)]
    if missing:
        text = "".join(f"define weak void {spell(name)}() {{\n  ret void\n}}\n" for name in missing)
        header = f'target triple = "{module.triple}"\ntarget datalayout = "{module.data_layout}"\n'
        native.link(module, native.parse(header + text, module.name, beside=module))
