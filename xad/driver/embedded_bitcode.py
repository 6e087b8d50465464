"""The IR that is embedded in an object, so that it can be differentiated at link time.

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
_MAGIC = b"XAD-IR"
_VERSION = 1
_HEADER = struct.Struct("<6sHIQ")
"""The magic, the version, the length of the facts and the length of the bitcode."""


@dataclass(frozen=True)
class EmbeddedModule:
    """One source file's unoptimised bitcode, and what a link needs to know without parsing it."""

    language: str
    level: int
    has_requests: bool
    bitcode: bytes

    def _record(self) -> bytes:
        facts = {"language": self.language, "level": self.level, "requests": self.has_requests}
        text = json.dumps(facts | {"crc32": zlib.crc32(self.bitcode)}).encode()
        return _HEADER.pack(_MAGIC, _VERSION, len(text), len(self.bitcode)) + text + self.bitcode

    def as_llvm(self) -> str:
        """Returns LLVM text that puts the record in a section that linkers leave out."""
        record = self._record()
        escaped = "\\" + record.hex("\\")
        return (
            f'@xad_ir = private constant [{len(record)} x i8] c"{escaped}", '
            f'section "{SECTION}", align 1, !exclude !{{}}\n'
            "@llvm.compiler.used = appending global [1 x ptr] [ptr @xad_ir], "
            'section "llvm.metadata"\n'
        )


def _first_record(data: bytes, name: str) -> tuple[EmbeddedModule, bytes]:
    """Returns the module in the first record of a section, and the rest of the section."""
    magic, version, facts_size, bitcode_size = _HEADER.unpack_from(data)
    if magic == _MAGIC and version > _VERSION:
        raise XadError(
            f"{name}: error: it is from a newer xad (object format {version})\n"
            "  help: upgrade xad, or compile it again with this one"
        )
    start = _HEADER.size + facts_size
    end = start + bitcode_size
    if magic != _MAGIC or end > len(data):
        raise ValueError
    facts = json.loads(data[_HEADER.size : start])
    level = int(facts["level"])
    bitcode = data[start:end]
    if level not in range(4) or facts.get("crc32") not in (None, zlib.crc32(bitcode)):
        raise ValueError
    return EmbeddedModule(str(facts["language"]), level, bool(facts["requests"]), bitcode), data[
        end:
    ]


def embedded_modules(elf: Elf) -> list[EmbeddedModule]:
    """Returns the modules in an object: none if it is not xad's, several after a partial link."""
    found: list[EmbeddedModule] = []
    data = elf.section(SECTION)
    while data:
        try:
            module, data = _first_record(data, elf.name)
        except (struct.error, ValueError, LookupError, TypeError):
            raise XadError(
                f"{elf.name}: error: its section {SECTION} is damaged\n  help: compile it again"
            ) from None
        found.append(module)
    return found
