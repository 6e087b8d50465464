"""The IR that an object carries, so that it can be differentiated at link time.

This is a stored format, which docs/commands.md describes: objects and libraries outlive the xad
that wrote them. A change that an older reader would misread needs a new version.
"""

import json
import struct
import zlib
from dataclasses import dataclass

from xad.driver.elf import Elf
from xad.errors import XadError

SECTION = ".xad.ir"
_MAGIC, _VERSION = b"XAD-IR", 1
_HEADER = struct.Struct("<6sHIQ")


@dataclass(frozen=True)
class Carried:
    """One source file's unoptimised bitcode, and what a link needs to know without reading it."""

    language: str
    level: int
    requests: bool
    bitcode: bytes

    def record(self) -> bytes:
        facts = {"language": self.language, "level": self.level, "requests": self.requests}
        text = json.dumps(facts | {"crc32": zlib.crc32(self.bitcode)}).encode()
        return _HEADER.pack(_MAGIC, _VERSION, len(text), len(self.bitcode)) + text + self.bitcode

    def as_module(self) -> str:
        """LLVM text that puts the record in a section, which linkers leave out of programs."""
        record = self.record()
        escaped = "\\" + record.hex("\\")
        return (
            f'@xad_ir = private constant [{len(record)} x i8] c"{escaped}", '
            f'section "{SECTION}", align 1, !exclude !{{}}\n'
            "@llvm.compiler.used = appending global [1 x ptr] [ptr @xad_ir], "
            'section "llvm.metadata"\n'
        )


def carried_by(elf: Elf) -> list[Carried]:
    """The records in an object: none if it is not xad's, several after a partial link."""
    data, found = elf.section(SECTION), list[Carried]()
    while data:
        try:
            magic, version, text_size, bitcode_size = _HEADER.unpack_from(data)
            if magic == _MAGIC and version > _VERSION:
                raise XadError(
                    f"{elf.name}: error: it is from a newer xad (object format {version})\n"
                    "  help: upgrade xad, or compile it again with this one"
                )
            start = _HEADER.size + text_size
            end = start + bitcode_size
            if magic != _MAGIC or end > len(data):
                raise ValueError
            facts = json.loads(data[_HEADER.size : start])
            language, level = str(facts["language"]), int(facts["level"])
            bitcode = data[start:end]
            if level not in range(4) or facts.get("crc32") not in (None, zlib.crc32(bitcode)):
                raise ValueError
            found.append(Carried(language, level, bool(facts["requests"]), bitcode))
        except (struct.error, ValueError, LookupError, TypeError):
            raise XadError(
                f"{elf.name}: error: its section {SECTION} is damaged\n  help: compile it again"
            ) from None
        data = data[end:]
    return found
