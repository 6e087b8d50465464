"""Builds a crate for Cargo, which runs `xad-cc rustc ...` when RUSTC_WRAPPER is xad-cc."""

import tempfile
from collections.abc import Sequence
from pathlib import Path

from xad.driver.elf import Elf
from xad.driver.options import parse_options
from xad.frontend import compilers
from xad.frontend.cargo import Crate, Link

_MANGLED = ("_ZN", "_R")
_FOR_STD = "___rustc"
"""A part of the names by which the standard library calls a program, as for its allocator."""


def build_crate(command: Sequence[str]) -> int:
    """Does what the rustc `command` would, with derivatives, and returns the exit status."""
    crate = Crate(command)
    with tempfile.TemporaryDirectory(prefix="xad-") as folder:
        status, link = crate.compile(Path(folder))
        if link:
            # This object defines all that the dependencies do, so the linker pulls none of theirs.
            link.own_object.write_bytes(_differentiated_object(crate, link))
            compilers.run(link.command, crate.name)
    return status


def _differentiated_object(crate: Crate, link: Link) -> bytes:
    # These import LLVM, which the build of a library does not need.
    from llvmlite.binding import Linkage

    from xad.driver import linkage, program
    from xad.driver.resolve_requests import resolve_requests
    from xad.llvm import native

    cpu = crate.value("-Ctarget-cpu")
    options = parse_options([f"-O{crate.level}", *([f"-march={cpu}"] if cpu else [])])
    first = native.parse(link.ir[0].read_bytes(), crate.name)
    others = (native.parse(path.read_bytes(), path.name, beside=first) for path in link.ir[1:])
    module = program.link_modules([first, *others])
    target = program.target_of(module, options)

    # Most of what the dependencies export is unused, and need not be optimised.
    named_outside = set[str]()
    for path in (Path(word) for word in link.command if word.endswith(".o")):
        if path != link.own_object:
            named_outside |= Elf(path.name, path.read_bytes()).symbols.needed
    names = linkage.defined_names(module) - named_outside
    private = (name for name in names if name.startswith(_MANGLED) and _FOR_STD not in name)
    linkage.set_linkages(module, dict.fromkeys(private, Linkage.internal))
    linkage.remove_dead_symbols(module, target)

    module = resolve_requests(module, options.level, target, options.choices, named_outside)
    return native.emit_object(module, target, options.level)
