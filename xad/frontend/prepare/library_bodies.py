"""Gives library functions bodies, from the .ll files in runtime/bodies.

The bodies are for differentiation only: the program itself goes on calling the library.
"""

import re
from collections import defaultdict
from collections.abc import Callable
from functools import cache
from pathlib import Path

from xad.frontend.prepare import derived_types, enzyme_abi
from xad.frontend.prepare.libraries import apply_library_rules
from xad.frontend.prepare.libraries.kokkos import model_kokkos
from xad.llvm.text.linking import link_library
from xad.llvm.text.module import TextModule
from xad.llvm.text.syntax import GLOBAL

_FOLDER = Path(__file__).resolve().parents[2] / "runtime" / "bodies"
_DEFINITION = re.compile(rf"\ndefine linkonce_odr [^@]*({GLOBAL})")
KERNELS = (_FOLDER / "products.ll", _FOLDER / "fourier.ll")
"""The files that tensor ops call, which are run but never differentiated."""


@cache
def homes() -> dict[str, Path]:
    """Returns the file that defines each function."""
    paths = sorted(_FOLDER.glob("*.ll"))
    return {name: path for path in paths for name in _DEFINITION.findall(path.read_text())}


@cache
def _library(path: Path) -> TextModule:
    return TextModule(path.read_text())


def link_library_bodies(program: TextModule, reach: Callable[[TextModule], set[str]]) -> None:
    """Defines each library function in `reach(program)` for which xad has a body."""
    handled = enzyme_abi.registered_functions(program)  # The user's rule comes first.
    reached = reach(program)
    if model_kokkos(program, reached):
        reached = reach(program)
    if apply_library_rules(program, reached):
        reached = reach(program)
    while True:  # A body may call other library functions.
        missing = {name for name in reached - handled if not program.symbols[name].body}
        handled |= missing
        steps = [step for step in derived_types.STEPS if step in missing]
        with_bodies = {name for name in missing & homes().keys() if homes()[name] not in KERNELS}
        if not (steps or with_bodies):
            return
        for step in steps:
            derived_types.define_step(program, step)
        # A file gives all that the program declares, so that one link of it is usually enough.
        declared = defaultdict[Path, list[str]](list)
        for name, symbol in program.symbols.items():
            if name in homes() and not symbol.body:
                declared[homes()[name]].append(name)
        for path in sorted({homes()[name] for name in with_bodies}):
            link_library(program, _library(path), declared[path])
        reached = reach(program)
