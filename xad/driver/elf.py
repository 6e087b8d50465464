"""Reads what linking needs from 64-bit little-endian ELF files and from `ar` archives."""

import os
import struct
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from xad.driver.files import read_input
from xad.errors import XadError

_ELF = b"\x7fELF\x02\x01"
_ARCHIVE, _THIN_ARCHIVE = b"!<arch>\n", b"!<thin>\n"
_MEMBER_HEADER = struct.Struct("16s32x10s2x")
_SECTION = struct.Struct("<II16xQQI20x")
_SYMBOL = struct.Struct("<IBxH16x")
_SHARED_OBJECT = 3
_SYMBOL_TABLE, _DYNAMIC_SYMBOL_TABLE = 2, 11
_LOCAL, _WEAK = 0, 2
_IN_FIRST_SECTION = 0xFFFF
"""SHN_XINDEX. A number that is too large for the file's header is in the first section's."""


class Symbols(NamedTuple):
    """The global names that a file defines, and those that make a linker search libraries."""

    defined: set[str]
    needed: set[str]

    @property
    def has_requests(self) -> bool:
        return any("__enzyme_" in name for name in self.needed | self.defined)


class _Section(NamedTuple):
    name: int
    kind: int
    offset: int
    size: int
    link: int


def _string(table: bytes, start: int) -> bytes:
    return table[start : table.find(b"\0", start)]


def _damaged(name: str) -> XadError:
    return XadError(f"{name}: error: the file is cut short or damaged\n  help: build it again")


class Elf:
    """An object or a shared library."""

    def __init__(self, name: str, data: bytes) -> None:
        self.name = name
        self.data = data
        try:
            kind, table, count, names = struct.unpack_from("<16xH22xQ12xHH", data)
            first = _Section(*_SECTION.unpack_from(data, table))
            self._sections = [
                _Section(*_SECTION.unpack_from(data, table + index * _SECTION.size))
                for index in range(count or first.size)
            ]
            self._names = self._contents(first.link if names == _IN_FIRST_SECTION else names)
        except (struct.error, OverflowError):
            raise _damaged(name) from None
        self.is_shared = kind == _SHARED_OBJECT

    def _contents(self, index: int) -> bytes:
        if index >= len(self._sections):
            raise _damaged(self.name)
        section = self._sections[index]
        return self.data[section.offset : section.offset + section.size]

    def section(self, name: str) -> bytes:
        """Returns all that is in the sections called `name`."""
        found = enumerate(_string(self._names, section.name) for section in self._sections)
        return b"".join(self._contents(index) for index, its in found if its == name.encode())

    @cached_property
    def symbols(self) -> Symbols:
        found = Symbols(set(), set())
        wanted = _DYNAMIC_SYMBOL_TABLE if self.is_shared else _SYMBOL_TABLE
        for index, table in enumerate(self._sections):
            if table.kind != wanted:
                continue
            names = self._contents(table.link)
            entries = self._contents(index)
            if len(entries) % _SYMBOL.size:
                raise _damaged(self.name)
            for start, info, section in _SYMBOL.iter_unpack(entries):
                binding = info >> 4
                # A symbol with no section is undefined. A weak one of those pulls in nothing.
                if binding != _LOCAL and (section or binding != _WEAK):
                    name = _string(names, start).decode(errors="replace")
                    (found.defined if section else found.needed).add(name)
        return found


def is_elf(data: bytes) -> bool:
    return data.startswith(_ELF)


def is_archive(data: bytes) -> bool:
    return data.startswith((_ARCHIVE, _THIN_ARCHIVE))


def is_thin_archive(path: str) -> bool:
    with open(path, "rb") as file:
        return file.read(len(_THIN_ARCHIVE)) == _THIN_ARCHIVE


def archive_members(path: str, data: bytes) -> Iterator[Elf]:
    """Yields the objects in an archive, in order. A thin archive holds only their paths."""
    position = len(_ARCHIVE)
    long_names = b""
    while position < len(data):
        try:
            name, digits = _MEMBER_HEADER.unpack_from(data, position)
            name = name.rstrip()
            size = abs(int(digits))
            if name[:1] == b"/" and name[1:].isdigit():  # An offset into the member called "//".
                start = int(name[1:])
                name = long_names[start : long_names.index(b"\n", start)]
        except (struct.error, ValueError):
            raise _damaged(path) from None
        position += _MEMBER_HEADER.size
        member = os.fsdecode(name.removesuffix(b"/"))
        if data.startswith(_THIN_ARCHIVE) and name not in (b"/", b"//", b"/SYM64/"):
            contents = read_input(os.path.join(os.path.dirname(path), member))
        else:
            contents = data[position : position + size]
            position += size + size % 2  # Members start at even offsets.
        if name == b"//":
            long_names = contents
        elif is_elf(contents):
            yield Elf(f"{path}({member})", contents)
