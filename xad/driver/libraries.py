"""Finds the objects that a link is made of, pulling members from archives as a linker does."""

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path

from xad.driver import elf
from xad.driver.elf import Elf, Symbols
from xad.driver.embedded_bitcode import SECTION
from xad.driver.files import read_input
from xad.driver.options import Binary, LinkItem
from xad.frontend.languages import Source

# The system's other folders hold what its packages install, which carries no IR.
_INSTALL_FOLDERS = ("/usr/local/lib", "/usr/lib")
_STATIC = {"-static": True, "-static-pie": True, "-Wl,-Bstatic": True, "-Wl,-Bdynamic": False}
_WHOLE = {"-Wl,--whole-archive": True, "-Wl,--no-whole-archive": False}
_REGISTRATION = re.compile(rb"__enzyme_(register_|inactive|function_like|allocation_like)")
_GROUP = {"-Wl,--start-group": True, "-Wl,-(": True, "-Wl,--end-group": False, "-Wl,-)": False}


@dataclass
class ResolvedInput:
    """The objects that one item of the link line adds. `waiting` are members not yet needed."""

    objects: list[Elf] = field(default_factory=list[Elf])
    waiting: list[Elf] = field(default_factory=list[Elf])
    on_demand: bool = False
    shared: Elf | None = None
    """The shared library that it names."""


def library_folders(line: Sequence[LinkItem]) -> list[str]:
    given = [item[2:] for item in line if isinstance(item, str) and item.startswith("-L")]
    inherited = filter(None, os.environ.get("LIBRARY_PATH", "").split(os.pathsep))
    return [*given, *inherited, *_INSTALL_FOLDERS]


def find_library(flag: str, folders: Sequence[str], static: bool = False) -> str | None:
    """The file that a -l flag stands for."""
    suffixes = (".a",) if static else (".so", ".a")
    names = [flag[3:]] if flag.startswith("-l:") else [f"lib{flag[2:]}{s}" for s in suffixes]
    candidates = (Path(folder, name) for folder in folders for name in names)
    return next((str(path) for path in candidates if path.is_file()), None)


def _registers(member: Elf) -> bool:
    """Whether it holds a registration. Nothing names one, but leaving it out would lose a rule."""
    return _REGISTRATION.search(member.section(SECTION)) is not None


class _Resolver:
    """The names that are defined so far, and those that are still wanted."""

    def __init__(self) -> None:
        self.defined, self.wanted = set[str](), set[str]()

    def add(self, symbols: Symbols) -> None:
        self.defined |= symbols.defined
        self.wanted -= symbols.defined
        self.wanted |= symbols.needed - self.defined

    def pull(self, archives: Sequence[ResolvedInput]) -> None:
        """Take members until none of the rest defines a wanted name."""
        pulled = True
        while pulled:
            pulled = False
            for archive in archives:
                for member in list(archive.waiting):
                    if not self.wanted.isdisjoint(member.symbols.defined) or _registers(member):
                        archive.waiting.remove(member)
                        archive.objects.append(member)
                        self.add(member.symbols)
                        pulled = True


def _paths(line: Sequence[LinkItem]) -> Iterator[str | None]:
    """For each item, the binary file that it names."""
    folders, static = library_folders(line), "-static" in line
    for item in line:
        if isinstance(item, str):
            static = _STATIC.get(item, static)
            yield find_library(item, folders, static) if item.startswith("-l") else None
        else:
            yield item.path if isinstance(item, Binary) else None


def contributions(line: Sequence[LinkItem], compiled: dict[Source, Symbols]) -> list[ResolvedInput]:
    """What each item of `line` adds to the link. `compiled` has the symbols of its sources."""
    resolver, found = _Resolver(), list[ResolvedInput]()
    resolver.wanted = {str(name) for flag, name in pairwise(line) if flag == "-u"}
    resolver.wanted |= set() if "-shared" in line or "-r" in line else {"main"}
    whole, grouped, group = False, False, list[ResolvedInput]()
    for item, path in zip(line, _paths(line), strict=True):
        found.append(here := ResolvedInput())
        data = read_input(path) if path else b""
        if isinstance(item, Source):
            resolver.add(compiled[item])
        elif isinstance(item, str):
            whole, grouped = _WHOLE.get(item, whole), _GROUP.get(item, grouped)
        if path and elf.is_elf(data):
            file = Elf(path, data)
            resolver.add(file.symbols)
            here.objects, here.shared = ([], file) if file.is_shared else ([file], None)
        elif path and elf.is_archive(data) and whole:
            here.objects = list(elf.archive_members(path, data))
            for member in here.objects:
                resolver.add(member.symbols)
        elif path and elf.is_archive(data):
            here.waiting, here.on_demand = list(elf.archive_members(path, data)), True
            resolver.pull([here])
            group.append(here)
        if not grouped:
            resolver.pull(group)
            group.clear()
    return found
