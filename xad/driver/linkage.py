"""Changes linkage for the time of a link, so that modules can share their private symbols."""

from collections.abc import Collection, Iterator, Sequence

import llvmlite.binding as llvm
from llvmlite.binding import Linkage, ModuleRef, ValueRef

from xad.dialects.names import ON_MEMREFS
from xad.errors import XadError
from xad.llvm import native

# For each linkage that lets a symbol be dropped or hidden, the nearest that does not.
_EXPOSED = {
    Linkage.private: Linkage.external,
    Linkage.internal: Linkage.external,
    Linkage.linkonce_odr: Linkage.weak_odr,
}


def _definitions(module: ModuleRef) -> Iterator[ValueRef]:
    for symbol in (*module.global_variables, *module.functions):
        if not symbol.is_declaration:
            yield symbol


def defined_names(module: ModuleRef) -> set[str]:
    return {symbol.name for symbol in _definitions(module) if symbol.linkage != Linkage.appending}


def expose(module: ModuleRef, names: Collection[str]) -> dict[str, Linkage]:
    """Lets other modules refer to `names`, and returns the linkages to put back."""
    before: dict[str, Linkage] = {}
    for symbol in _definitions(module):
        if symbol.linkage in _EXPOSED and symbol.name in names:
            before[symbol.name] = symbol.linkage
            symbol.linkage = _EXPOSED[symbol.linkage]
    return before


def set_linkages(module: ModuleRef, linkages: dict[str, Linkage]) -> None:
    """Gives each definition that `linkages` names its linkage."""
    for symbol in _definitions(module):
        if symbol.name in linkages:
            symbol.linkage = linkages[symbol.name]


def link_privately(module: ModuleRef, other: ModuleRef) -> None:
    """Adds `other`, for the same machine, whose definitions no third module is to see."""
    visible = Linkage.external, Linkage.linkonce_odr
    own = [symbol.name for symbol in _definitions(other) if symbol.linkage in visible]
    other.triple, other.data_layout = module.triple, module.data_layout
    native.link(module, other)
    set_linkages(module, dict.fromkeys(own, Linkage.internal))


def bind_tensor_functions(modules: Sequence[ModuleRef]) -> None:
    """Lets a module call a function of static tensors by its plain name, if it passes memrefs.

    Only here are the caller's types known. The system's linker needs the symbol with its suffix.
    """
    defined = {each.name: each for x in modules for each in x.functions if not each.is_declaration}
    plain = {name.removesuffix(ON_MEMREFS) for name in defined} - defined.keys()
    for module in modules if plain else ():
        for declared in [each for each in module.functions if each.name in plain]:
            definition = defined[declared.name + ON_MEMREFS]
            if str(declared.global_value_type) != str(definition.global_value_type):
                raise XadError(
                    f"{module.name}: error: '{declared.name}' is declared as"
                    f" {declared.global_value_type}, but takes and gives its tensors as memrefs\n"
                    "  help: pass MLIR's memref descriptors, or rebuild this file if it is MLIR"
                )
            declared.name = definition.name


def remove_dead_symbols(module: ModuleRef, target: native.Target) -> None:
    passes = llvm.create_new_module_pass_manager()
    passes.add_global_dead_code_eliminate_pass()
    passes.run(module, native.pass_builder(0, target))
