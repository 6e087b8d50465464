"""The lexical pieces of LLVM's text: names, strings, and lists that nest."""

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

STRING = r'"[^"\n]*"'
NAME = rf"(?:{STRING}|[-\w$.]+)"
GLOBAL = f"@{NAME}"
LOCAL = f"%{NAME}"
ATTACHMENT = r"![-\w$.\\]+ !\d+"
"""Metadata on an instruction or a symbol, such as `!dbg !7`."""

_BRACKETS = re.compile(STRING + r"|[(\[{<]|[)\]}>]")
_NESTING = re.compile(r'["(\[{<]')
_DEPTH_CHANGES = dict.fromkeys("([{<", 1) | dict.fromkeys(")]}>", -1)
_TYPE_WORD = re.compile(rf"{LOCAL}|[\w.]+(?: addrspace\(\d+\))?")
_SEPARATED = {mark: re.compile(f"{_BRACKETS.pattern}|{mark}") for mark in (", ", " ")}
# These have no groups. If each alternative starts with a plain character, Python skips to those
# several times faster.
_GLOBALS = re.compile(f"{GLOBAL}|{STRING}")
_LOCALS = re.compile(f"{LOCAL}|{STRING}")
_ADDRESSES = re.compile(rf"{GLOBAL}\(?|{STRING}|\((?<=blockaddress\(){GLOBAL}")
_VALUE = re.compile(
    r'[-%@!{\[<\d]|c"|(?:null|undef|poison|true|false|none|zeroinitializer|splat|getelementptr'
    r"|inttoptr|ptrtoint|ptrtoaddr|bitcast|addrspacecast|trunc|add|sub|xor|no_cfi"
    r"|dso_local_equivalent|extractelement|insertelement|shufflevector)$|blockaddress\("
)
"""The start of a value, which ends the attributes of an operand."""


def string_bytes(quoted: str) -> bytes:
    """Returns the bytes that a string in quotes stands for."""
    return re.sub(
        rb"\\(\\|[0-9A-Fa-f]{2})",
        lambda escape: b"\\" if escape[1] == b"\\" else bytes([int(escape[1], 16)]),
        quoted[1:-1].encode(),
    )


def unquote(text: str) -> str:
    """Returns a string, or a name without its sigil, as the user wrote it."""
    if not text.startswith('"'):
        return text
    return string_bytes(text).decode(errors="surrogateescape") if "\\" in text else text[1:-1]


def quote(text: str) -> str:
    """Returns `text` as a string of LLVM's, in quotes and with escapes."""
    data = text.encode(errors="surrogateescape")
    doubled = data.replace(b"\\", b"\\\\")
    escaped = (chr(b) if 32 <= b < 127 and b != ord('"') else f"\\{b:02X}" for b in doubled)
    return f'"{"".join(escaped)}"'


def spell(name: str) -> str:
    """Returns the global that is called `name` as LLVM prints it, with its `@`."""
    return f"@{name}" if re.fullmatch(r"[-a-zA-Z._][-\w.]*", name, re.A) else f"@{quote(name)}"


def plain(spelled: str) -> str:
    """Returns the name of a global that LLVM prints as `spelled`."""
    return unquote(spelled[1:])


def outside_strings(pattern: str, text: str) -> re.Match[str] | None:
    """Returns the first match of `pattern` that does not start in a string or a quoted name."""
    matches = re.finditer(f"{pattern}|{STRING}", text)
    return next((found for found in matches if not found[0].startswith('"')), None)


def closing(text: str, start: int) -> int:
    """Returns the index after the bracket that matches the one at `start`."""
    depth = 0
    for token in _BRACKETS.finditer(text, start):
        depth += _DEPTH_CHANGES.get(token[0], 0)
        if depth == 0:
            return token.end()
    return len(text)


def split(text: str, mark: str = ", ") -> list[str]:
    """Returns `text` cut at each `mark`, a comma or a space, outside brackets and strings."""
    if not _NESTING.search(text):
        return [part for part in text.split(mark) if part]
    parts: list[str] = []
    depth = start = 0
    for token in _SEPARATED[mark].finditer(text):
        if token[0] != mark:
            depth += _DEPTH_CHANGES.get(token[0], 0)
        elif depth == 0:
            parts.append(text[start : token.start()])
            start = token.end()
    return [part for part in (*parts, text[start:]) if part]


def split_type(text: str) -> tuple[str, str]:
    """Returns the type that `text` starts with, and what follows it."""
    word = _TYPE_WORD.match(text)
    end = word.end() if word else closing(text, 0)
    return text[:end], text[end:].lstrip()


def globals_in(text: str) -> list[str]:
    return [name for name in _GLOBALS.findall(text) if name[0] == "@"]


def addresses_in(text: str) -> list[str]:
    """Returns the symbols that `text` uses as values, rather than calls or takes a label from."""
    return [name for name in _ADDRESSES.findall(text) if name[0] == "@" and name[-1] != "("]


def locals_in(text: str) -> list[str]:
    """Returns the local values, labels and named types in `text`."""
    return [name for name in _LOCALS.findall(text) if name[0] == "%"]


def rename_globals(text: str, rename: Callable[[str], str]) -> str:
    return _GLOBALS.sub(lambda token: rename(token[0]) if token[0][0] == "@" else token[0], text)


def rename_locals(text: str, names: Mapping[str, str]) -> str:
    return _LOCALS.sub(lambda token: names.get(token[0], token[0]), text)


class Operand(NamedTuple):
    """An argument of a call, or a parameter. A parameter's value is its name, or ""."""

    type: str
    attributes: tuple[str, ...]
    value: str

    @staticmethod
    def parse(text: str) -> "Operand":
        kind, rest = split_type(text)
        attributes: list[str] = []
        words = split(rest, " ")
        while words and not _VALUE.match(words[0]):
            count = 2 if words[0] == "align" else 1
            attributes.append(" ".join(words[:count]))
            del words[:count]
        return Operand(kind, tuple(attributes), " ".join(words))

    def with_attribute(self, attribute: str) -> "Operand":
        return self._replace(attributes=(*self.attributes, attribute))

    def __str__(self) -> str:
        return " ".join(filter(None, (self.type, *self.attributes, self.value)))


def operands(text: str) -> list[Operand]:
    return [Operand.parse(item) for item in split(text)]


def result_type(prefix: str) -> tuple[list[str], str]:
    """Splits what stands before a function's name into its leading words and the result's type."""
    words = split(prefix, " ")
    if words[-1].startswith("("):
        words.pop()
    count = 2 if words[-1].startswith("addrspace(") else 1
    return words[:-count], " ".join(words[-count:])
