"""Reads a user's LLVM IR, text or bitcode, from any version that xad supports."""

import re
from contextlib import suppress
from functools import cache, partial

from llvmlite.binding import ModuleRef

from xad.errors import XadError
from xad.llvm import native
from xad.llvm.crash_recovery import Crash, blaming, in_child
from xad.llvm.text.syntax import STRING, string_bytes
from xad.llvm.text.upgrade import upgraded

_QUOTED_NAME = re.compile(f"(?m)^(?:de(?:fine|clare) [^@\n]*)?@({STRING})")
_TORN_LINE = re.compile('(?m)^(?:define|declare|attributes) (?:[^"\n]++|"[^"\n]*+")*+"')
"""LLVM prints the name of an attribute with no escapes."""
_RESERVED = re.compile(r"(?m)^declare [^@\n]*@(llvm\.(?:global[._]|(?:compiler\.)?used\b)[\w.]*)")
_PROCESSOR = re.compile(f'"target-cpu"=({STRING})')


@cache
def _can_compile_for(triple: str, cpu: str) -> bool:
    """LLVM ends the process if a function names an x86 that it does not know."""
    probe = native.parse(f'define void @f() "target-cpu"={cpu} {{ ret void }}', "probe")
    work = partial(native.emit_object, probe, native.Target(triple), 0)
    with in_child(work, is_quiet=True) as wait, suppress(Crash):
        return bool(wait())
    return False


def _read_any_version(data: bytes, name: str) -> ModuleRef:
    try:
        return native.read(data, name)
    except XadError as error:
        if "error: expected" not in str(error) and "no longer supported" not in str(error):
            raise
        text = data.decode(errors="surrogateescape")
        if (newer := upgraded(text)) == text:
            raise
    return native.read(newer.encode(errors="surrogateescape"), name)


def read_ir(data: bytes, name: str) -> ModuleRef:
    """The verified module, if the rest of xad can work with it."""
    try:
        module = _read_any_version(data, name)
        with blaming(f"{name}: error: LLVM cannot print this IR\n  help: check that it is valid"):
            text = str(module)
        for symbol in _QUOTED_NAME.findall(text):
            string_bytes(symbol).decode()
    except UnicodeDecodeError as error:  # llvmlite would raise this wherever it met the name.
        near = error.object[max(0, error.start - 20) : error.end + 20]
        raise XadError(
            f"{name}: error: a name is not UTF-8, in {near!r}\n  help: rename it"
        ) from None
    if _TORN_LINE.search(text):
        raise XadError(
            f"{name}: error: an attribute's name has a quote or a line break\n  help: remove it"
        )
    if found := _RESERVED.search(text):
        raise XadError(
            f"{name}: error: @{found[1]} is the name of one of LLVM's tables, not of a function\n"
            "  help: rename it"
        )
    for cpu in set(_PROCESSOR.findall(text)) if module.triple.startswith("x86_64") else ():
        if cpu != '"x86-64"' and not _can_compile_for(module.triple, cpu):
            raise XadError(
                f"{name}: error: xad's LLVM knows no 64-bit processor called {cpu}\n"
                "  help: make the IR with an older -march, or with none"
            )
    return module
