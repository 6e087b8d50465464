"""Reads a user's LLVM IR, text or bitcode, from any version that xad supports."""

from llvmlite.binding import ModuleRef

from xad.backend import native
from xad.errors import XadError
from xad.frontend.text.upgrade import upgraded


def read_ir(data: bytes, name: str) -> ModuleRef:
    try:
        return native.read(data, name)
    except XadError as error:
        if "error: expected" not in str(error) and "no longer supported" not in str(error):
            raise
        text = data.decode(errors="surrogateescape")
        if (newer := upgraded(text)) == text:
            raise
    return native.read(newer.encode(errors="surrogateescape"), name)
