"""Applies the options of Enzyme's plugin that change results, such as `-enzyme-emptyfn-inactive`.

An option that speaks of the whole program becomes an empty registration of the same name, which
travels in the object to the link.
"""

from collections.abc import Mapping

from llvmlite.binding import ModuleRef

from xad.frontend.prepare import enzyme_abi
from xad.frontend.prepare.truncation import truncate_all
from xad.llvm import native
from xad.llvm.text.module import Symbol, TextModule

_GLOBALS_ARE_INACTIVE = "@__enzyme_globals_default_inactive"


def with_enzyme_options(module: ModuleRef, options: Mapping[str, str]) -> ModuleRef:
    """Returns `module` with the options that `without_enzyme_flags` found."""
    text = TextModule(str(module))
    for name, value in options.items():
        if name == "truncate-all":
            truncate_all(text, value)
        else:
            name = f"@__enzyme_{name.replace('-', '_')}"
            text.add(Symbol(name, "global", "weak", "hidden ", type="ptr", body="null"))
    return native.parse(str(text), module.name, beside=module)


def register_default_inactive_globals(module: TextModule) -> None:
    """Makes inactive each variable with no declared shadow, if the program asks for that."""
    if module.symbols.pop(_GLOBALS_ARE_INACTIVE, None) is None:
        return
    for variable in enzyme_abi.unregistered_variables(module):
        enzyme_abi.register(module, "inactive_global", variable)
