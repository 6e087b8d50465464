"""Puts a program into this process, with the libraries and objects that it would be linked with."""

import tempfile
from collections.abc import Sequence
from pathlib import Path

from llvmlite.binding import ModuleRef

from xad.driver.libraries import find_library, library_folders
from xad.driver.link import Loader, Plan, plan_link, run_linker, symbols_of
from xad.driver.options import Binary, LinkItem, Options
from xad.driver.program import load_sources
from xad.errors import XadError
from xad.frontend.languages import runtime_library
from xad.llvm import jit

_ALREADY_HERE = ("-lm", "-lc", "-ldl", "-lrt", "-lpthread", "-pthread", "-lstdc++", "-v")
_EVERY_LIBRARY = "-Wl,--no-as-needed"


def plan_here(options: Options, load: Loader = load_sources) -> Plan:
    """Returns the link that `options` describe, with all the IR there is. No file is left."""
    plan = plan_link(options, wants_all_ir=True, load=load)
    if not plan.modules:
        raise XadError(
            "error: there is no code to compile among the inputs\n  help: give a source file, "
            "LLVM IR (.ll, .bc), MLIR (.mlir), or an object from `xad-cc -c`"
        )
    return plan


def _shared_library(item: object, folders: list[str]) -> str | None:
    """Returns the name for `dlopen` if `item` is just a shared library, and otherwise None."""
    if isinstance(item, Binary):
        return str(Path(item.path).absolute()) if ".so" in Path(item.path).suffixes else None
    if isinstance(item, str) and item.startswith("-l"):
        path = find_library(item, folders)
        return f"lib{item[2:]}.so" if path is None else _shared_library(Binary(path), folders)
    return None


def shared_libraries(plan: Plan, options: Options) -> list[str | None]:
    """Returns `_shared_library` of each thing that `plan` links with and this process lacks."""
    runtimes = filter(None, map(runtime_library, sorted(plan.languages)))
    folders = library_folders(options.link_line)
    return [
        _shared_library(item, folders)
        for item in (*plan.rest, *(Binary(str(path)) for path in runtimes))
        if not (isinstance(item, str) and (item in _ALREADY_HERE or item.startswith("-L")))
    ]


def load_here(
    module: ModuleRef, plan: Plan, options: Options, imports: Sequence[jit.Library] = ()
) -> jit.Library:
    """Loads `module`, which was made from `plan`, beside the modules `imports`.

    Shared libraries are opened. Anything else, such as a static library, takes the system's linker
    to become one.
    """
    shared = shared_libraries(plan, options)
    if all(shared):
        return jit.load(module, libraries=filter(None, shared), imports=imports)
    # The module is not on the linker's line, so -u must name what to pull from archives.
    wanted: list[LinkItem] = []
    for name in sorted(symbols_of(module).needed):
        wanted += "-u", name
    with tempfile.TemporaryDirectory(prefix="xad-") as folder:
        library = Path(folder, "libraries.so")
        run_linker(["-shared", _EVERY_LIBRARY, *wanted, *plan.rest], plan, options, library)
        return jit.load(module, libraries=[str(library)], imports=imports)
