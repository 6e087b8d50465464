"""Links the kernels that tensor ops call. LLVM does that much faster than xDSL could."""

from llvmlite.binding import ModuleRef

from xad.driver import linkage
from xad.frontend.prepare.library_bodies import KERNELS, homes
from xad.llvm import native


def link_kernels(module: ModuleRef) -> None:
    """Gives a module a private copy of each kernel that it declares."""
    declared = (function.name for function in module.functions if function.is_declaration)
    needed = {homes().get(f"@{name}") for name in declared if name.startswith("xad_")}
    for path in KERNELS:
        if path in needed:
            linkage.link_privately(module, native.parse(path.read_text(), path.name, module))
