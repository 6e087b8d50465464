"""Reads a user's LLVM IR, text or bitcode, from any version that xad supports."""

import re
from contextlib import suppress
from functools import cache, partial

from llvmlite.binding import ModuleRef

from xad.errors import XadError
from xad.frontend import julia
from xad.frontend.prepare.directives import has_directives, register_directives
from xad.frontend.prepare.empty_parameters import mark_foreign_requests
from xad.llvm import native
from xad.llvm.crash_recovery import Child, Crash, blaming
from xad.llvm.text.module import TextModule
from xad.llvm.text.syntax import STRING, string_bytes
from xad.llvm.text.upgrade import upgraded

_QUOTED_NAME = re.compile(f"(?m)^(?:de(?:fine|clare) [^@\n]*)?@({STRING})")
_UNCLOSED_QUOTE = re.compile(
    '(?m)^(?:define|declare|attributes) (?:[^"\n]*"[^"\n]*")*[^"\n]*"[^"\n]*$'
)
"""LLVM prints the name of an attribute with no escapes, so a quote in one leaves such a line."""
_RESERVED = re.compile(r"(?m)^declare [^@\n]*@(llvm\.(?:global[._]|(?:compiler\.)?used\b)[\w.]*)")
_PROCESSOR = re.compile(f'"target-cpu"=({STRING})')


@cache
def _can_compile_for(triple: str, cpu: str) -> bool:
    """Returns whether LLVM knows an x86 processor. It ends the process if not, so a child asks."""
    probe = native.parse(f'define void @f() "target-cpu"={cpu} {{ ret void }}', "probe")
    work = partial(native.emit_object, probe, native.Target(triple), 0)
    with Child(work, is_quiet=True) as child, suppress(Crash):
        return bool(child.wait())
    return False


def _read_any_version(data: bytes, name: str) -> ModuleRef:
    """Returns the module in `data`, whose text is upgraded if it has an older LLVM's syntax."""
    try:
        return native.read(data, name)
    except XadError as error:
        if "error: expected" not in str(error) and "no longer supported" not in str(error):
            raise
        text = data.decode(errors="surrogateescape")
        if (newer := upgraded(text)) == text:
            raise
    return native.read(newer.encode(errors="surrogateescape"), name)


def _read_and_print(data: bytes, name: str) -> tuple[ModuleRef, str]:
    """Returns the verified module and its text, if the rest of xad can work with it."""
    try:
        module = _read_any_version(data, name)
        # Damaged bitcode may pass the verifier, and crash the printer.
        problem = "the LLVM IR is damaged, and LLVM cannot print it"
        with blaming(f"{name}: error: {problem}\n  help: check that it is valid"):
            text = str(module)
        for symbol in _QUOTED_NAME.findall(text):
            string_bytes(symbol).decode()
    except UnicodeDecodeError as error:  # llvmlite would raise this wherever it met the name.
        near = error.object[max(0, error.start - 20) : error.end + 20]
        raise XadError(
            f"{name}: error: a name is not UTF-8, in {near!r}\n  help: rename it"
        ) from None
    _check_supported(text, module.triple, name)
    return module, text


def _check_supported(text: str, triple: str, name: str) -> None:
    """Raises an error for valid IR that would later be misread, or would crash LLVM."""
    if _UNCLOSED_QUOTE.search(text):
        raise XadError(
            f"{name}: error: an attribute's name has a quote or a line break\n  help: remove it"
        )
    if found := _RESERVED.search(text):
        raise XadError(
            f"{name}: error: @{found[1]} is the name of one of LLVM's tables, not of a function\n"
            "  help: rename it"
        )
    if not triple.startswith("x86_64"):
        return
    for cpu in set(_PROCESSOR.findall(text)) - {'"x86-64"'}:
        if not _can_compile_for(triple, cpu):
            raise XadError(
                f"{name}: error: xad's LLVM knows no 64-bit processor called {cpu}\n"
                "  help: make the IR with an older -march, or with none"
            )


def read_ir(data: bytes, name: str) -> ModuleRef:
    """Returns the verified module in a file, as the file has it."""
    return _read_and_print(data, name)[0]


def load_ir(data: bytes, name: str) -> ModuleRef:
    """Returns the module in a file, ready to be linked with those that xad compiled itself."""
    module, text = _read_and_print(data, name)
    if julia.is_from_julia(data):
        return native.parse(julia.standalone(text, name), name)
    is_edited = has_directives(text)
    if not is_edited and "__enzyme_" not in text:
        return module
    edited = TextModule(text)
    edited.name_source(name)
    if is_edited:
        register_directives(edited)
    is_edited |= mark_foreign_requests(edited)
    return native.parse(str(edited), name) if is_edited else module
