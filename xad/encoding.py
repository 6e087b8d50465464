"""Copes with text that is not UTF-8: in files, and in words that the locale has misread."""

import re
from codecs import BOM_UTF16_BE, BOM_UTF16_LE

from xad.errors import XadError

MLIR_BYTECODE_MAGIC = b"ML\xefR"
BITCODE_MAGIC = (b"BC\xc0\xde", b"\xde\xc0\x17\x0b")
_CONTROL = re.compile(rb"[\0-\x08\x0e-\x19]")
_MOST_CONTROLS = 4


def legible(word: str) -> str:
    """Returns a path or another word of the command line, read as UTF-8 whatever the locale."""
    return word.encode(errors="surrogateescape").decode(errors="replace")


def escape_stray_bytes(text: str) -> str:
    """Returns `text` with the bytes that `surrogateescape` kept spelled as LLVM and MLIR would."""
    if text.isascii():
        return text
    return re.sub("[\udc80-\udcff]", lambda byte: f"\\{ord(byte[0]) & 0xFF:02X}", text)


def check_text(start: bytes, name: str) -> None:
    """Rejects a file whose `start` is not text. A compiler would report each of its bytes."""
    if start.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):
        raise XadError(f"{name}: error: the file is in UTF-16\n  help: save it as UTF-8")
    if b"\0" in start and len(_CONTROL.findall(start)) > _MOST_CONTROLS:
        raise XadError(
            f"{name}: error: the file is binary, and not source text\n"
            "  help: check that it is the right file, and that its extension or -x fits it"
        )
