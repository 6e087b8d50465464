"""Bodies for library functions, from the .ll files in runtime/bodies.

They are for differentiation only: the program itself goes on calling the library.
"""

import re
from collections.abc import Callable
from functools import cache
from pathlib import Path

from xad.frontend.prepare import derived_types, enzyme_abi
from xad.frontend.prepare.libraries import apply_library_rules
from xad.frontend.prepare.optimisation import parse
from xad.llvm import native
from xad.llvm.text.module import TextModule
from xad.llvm.text.syntax import GLOBAL

_FOLDER = Path(__file__).resolve().parents[2] / "runtime" / "bodies"
_DEFINITION = re.compile(rf"\ndefine linkonce_odr [^@]*({GLOBAL})")


@cache
def homes() -> dict[str, Path]:
    """The file that defines each function."""
    paths = sorted(_FOLDER.glob("*.ll"))
    return {name: path for path in paths for name in _DEFINITION.findall(path.read_text())}


def link_library_bodies(program: TextModule, reach: Callable[[TextModule], set[str]]) -> TextModule:
    """`program` with a body for each library function in `reach(program)` that xad has one for."""
    settled = enzyme_abi.registered_functions(program)
    reached = reach(program)
    if apply_library_rules(program, reached):
        reached = reach(program)
    while True:
        missing = {name for name in reached - settled if not program.symbols[name].body}
        settled |= missing
        paths = sorted({homes()[name] for name in missing & homes().keys()})
        steps = [step for step in derived_types.STEPS if step in missing]
        for step in steps:
            derived_types.define_step(program, step)
        if not paths and not steps:
            return program
        module = parse(program)
        for path in paths:
            bodies = native.parse(path.read_text(), path.name, beside=module)
            bodies.triple, bodies.data_layout = module.triple, module.data_layout
            native.link(module, bodies)
        program = TextModule(str(module))
        reached = reach(program)
