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

# The system's other folders hold what its packages install, which has no IR embedded.
_INSTALL_FOLDERS = ("/usr/local/lib", "/usr/lib")
_REGISTRATION = re.compile(
    rb"__enzyme_(register_|inactive|function_like|allocation_like|shadow_global)"
)

# The flags that turn a mode of the linker on or off for the items after them.
_STATIC = {"-static": True, "-static-pie": True, "-Wl,-Bstatic": True, "-Wl,-Bdynamic": False}
_WHOLE_ARCHIVE = {"-Wl,--whole-archive": True, "-Wl,--no-whole-archive": False}
_GROUP = {"-Wl,--start-group": True, "-Wl,-(": True, "-Wl,--end-group": False, "-Wl,-)": False}


@dataclass
class ResolvedInput:
    """What one item of the link line adds to the link."""

    objects: list[Elf] = field(default_factory=list[Elf])
    is_searched: bool = False
    """Whether the item is an archive from which only the members that are needed are pulled."""
    unpulled: list[Elf] = field(default_factory=list[Elf])
    """The members of such an archive that nothing has needed yet."""
    shared: Elf | None = None
    """The shared library that the item names."""


def library_folders(line: Sequence[LinkItem]) -> list[str]:
    """Returns the folders in which -l flags are sought, in order."""
    given = [item[2:] for item in line if isinstance(item, str) and item.startswith("-L")]
    inherited = filter(None, os.environ.get("LIBRARY_PATH", "").split(os.pathsep))
    return [*given, *inherited, *_INSTALL_FOLDERS]


def library_file_names(flag: str, is_static: bool = False) -> list[str]:
    """Returns the names of the files that a -l flag may stand for, best first."""
    if flag.startswith("-l:"):
        return [flag.removeprefix("-l:")]
    suffixes = (".a",) if is_static else (".so", ".a")
    return [f"lib{flag.removeprefix('-l')}{suffix}" for suffix in suffixes]


def find_library(flag: str, folders: Sequence[str], is_static: bool = False) -> str | None:
    """Returns the file that a -l flag stands for, if it is in one of `folders`."""
    names = library_file_names(flag, is_static)
    candidates = (Path(folder, name) for folder in folders for name in names)
    return next((str(path) for path in candidates if path.is_file()), None)


def _has_registration(member: Elf) -> bool:
    return _REGISTRATION.search(member.section(SECTION)) is not None


class _Resolver:
    """The names that the link has defined so far, and those that it still wants."""

    def __init__(self, wanted: set[str]) -> None:
        self._defined: set[str] = set()
        self._wanted = wanted

    def add(self, symbols: Symbols) -> None:
        self._defined |= symbols.defined
        self._wanted -= symbols.defined
        self._wanted |= symbols.needed - self._defined

    def add_file(self, path: str, is_whole_archive: bool) -> ResolvedInput:
        """Adds an object, a shared library or an archive. Any other file adds nothing."""
        data = read_input(path)
        if elf.is_elf(data):
            file = Elf(path, data)
            self.add(file.symbols)
            return ResolvedInput(shared=file) if file.is_shared else ResolvedInput([file])
        if not elf.is_archive(data):
            return ResolvedInput()
        members = list(elf.archive_members(path, data))
        if is_whole_archive:
            for member in members:
                self.add(member.symbols)
            return ResolvedInput(members)
        archive = ResolvedInput(is_searched=True, unpulled=members)
        self.pull([archive])
        return archive

    def pull(self, archives: Sequence[ResolvedInput]) -> None:
        """Takes members of `archives` until none of the rest defines a name that is wanted."""
        has_pulled = True
        while has_pulled:
            has_pulled = False
            for archive in archives:
                for member in list(archive.unpulled):
                    is_wanted = not self._wanted.isdisjoint(member.symbols.defined)
                    # Nothing names a registration, but leaving one out would lose a rule.
                    if is_wanted or _has_registration(member):
                        archive.unpulled.remove(member)
                        archive.objects.append(member)
                        self.add(member.symbols)
                        has_pulled = True


def _binary_paths(line: Sequence[LinkItem]) -> Iterator[str | None]:
    """Yields, for each item of `line`, the binary file that it names or None."""
    folders = library_folders(line)
    is_static = "-static" in line
    for item in line:
        if isinstance(item, str):
            is_static = _STATIC.get(item, is_static)
            yield find_library(item, folders, is_static) if item.startswith("-l") else None
        else:
            yield item.path if isinstance(item, Binary) else None


def resolve_inputs(
    line: Sequence[LinkItem], compiled: dict[Source, Symbols]
) -> list[ResolvedInput]:
    """Returns what each item of `line` adds to the link. `compiled` has its sources' symbols."""
    wanted = {str(name) for flag, name in pairwise(line) if flag == "-u"}
    if "-shared" not in line and "-r" not in line:
        wanted.add("main")
    resolver = _Resolver(wanted)
    found: list[ResolvedInput] = []
    group: list[ResolvedInput] = []
    is_whole_archive = is_in_group = False
    for item, path in zip(line, _binary_paths(line), strict=True):
        if isinstance(item, Source):
            resolver.add(compiled[item])
        elif isinstance(item, str):
            is_whole_archive = _WHOLE_ARCHIVE.get(item, is_whole_archive)
            is_in_group = _GROUP.get(item, is_in_group)
        found.append(resolver.add_file(path, is_whole_archive) if path else ResolvedInput())
        group.append(found[-1])
        if not is_in_group:  # The archives of a group are searched again at its end.
            resolver.pull(group)
            group.clear()
    return found
