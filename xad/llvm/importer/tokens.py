"""A cursor over the tokens of one line of LLVM IR, which can also read types."""

import re
from collections.abc import Callable, Container
from typing import TypeVar

from xdsl.dialects import builtin
from xdsl.dialects.builtin import IntAttr, IntegerType, NoneAttr, VectorType
from xdsl.ir import Attribute

from xad.dialects.llvm import (
    LLVMArrayType,
    LLVMFunctionType,
    LLVMPointerType,
    LLVMStructType,
    LLVMVoidType,
)

_T = TypeVar("_T")
_TOKEN = re.compile(r'[@%!c]?"[^"]*"|[@%!#]?[-+\w$.]+|\S')
_DEPTH = dict.fromkeys("([{<", 1) | dict.fromkeys(")]}>", -1)

POINTER = LLVMPointerType()
VOID = LLVMVoidType()
_KEYWORDS: dict[str, Attribute] = {
    "void": VOID,
    "ptr": POINTER,
    "half": builtin.Float16Type(),
    "bfloat": builtin.BFloat16Type(),
    "float": builtin.f32,
    "double": builtin.f64,
    "x86_fp80": builtin.Float80Type(),
    "fp128": builtin.Float128Type(),
    "i1": builtin.i1,
    "i32": builtin.i32,
    "i64": builtin.i64,
    "opaque": LLVMStructType.of(()),
}


class Unreadable(Exception):
    """An error for valid LLVM IR that the llvm dialect has no form for. Its text names that."""


class Types:
    """The types of a module. Each is made once, and a named struct becomes a literal one."""

    def __init__(self, definitions: dict[str, str]) -> None:
        self.definitions = definitions
        self.made: dict[str, Attribute] = dict(_KEYWORDS)

    def parse(self, text: str) -> Attribute:
        return Tokens(self, text).type()


class Tokens:
    """A cursor over the tokens of one line. The last token is always ""."""

    def __init__(self, types: Types, text: str = "") -> None:
        self.types = types
        self.start(text)

    def start(self, text: str) -> None:
        """Moves the cursor to the start of a new line, `text`."""
        self.tokens: list[str] = _TOKEN.findall(text)
        self.tokens.append("")
        self.position = 0

    def peek(self) -> str:
        return self.tokens[self.position]

    def take(self) -> str:
        self.position += 1
        return self.tokens[self.position - 1]

    def accept(self, token: str) -> bool:
        """Takes the next token if it is `token`, and returns whether it was."""
        if self.tokens[self.position] != token:
            return False
        self.position += 1
        return True

    def expect(self, *tokens: str) -> None:
        for token in tokens:
            if not self.accept(token):
                raise Unreadable(f"'{self.peek()}' in this place")

    def words(self, allowed: Container[str]) -> list[str]:
        """Takes tokens for as long as they are in `allowed`, and returns them."""
        start = self.position
        while self.tokens[self.position] in allowed:
            self.position += 1
        return self.tokens[start : self.position]

    def skip_brackets(self) -> None:
        """Moves past the opening bracket that is next, and all up to its match."""
        depth = _DEPTH[self.take()]
        while depth:
            depth += _DEPTH.get(self.take(), 0)

    def until(self, end: str, read: Callable[[], _T]) -> list[_T]:
        """Reads items with commas between them, and then the token `end`."""
        items: list[_T] = []
        while not self.accept(end):
            items.append(read())
            self.accept(",")
        return items

    def address_space(self) -> int:
        """Reads `addrspace(n)` if it is next. The default is 0."""
        if not self.accept("addrspace"):
            return 0
        self.position += 3
        return int(self.tokens[self.position - 2])

    def type(self) -> Attribute:
        """Reads a type. Equal texts give the same object, so types can be keyed by identity."""
        start = self.position
        made = self.types.made
        key = self.tokens[start]
        if key in _DEPTH:
            self.skip_brackets()
        else:
            self.position += 1
            if key in made and self.tokens[start + 1] != "addrspace":
                return made[key]
            self.address_space()
        key = " ".join(self.tokens[start : self.position])
        if key not in made:
            self.position = start
            made[key] = self._new_type()
        return made[key]

    def _new_type(self) -> Attribute:
        first = self.take()
        if first == "ptr":
            space = self.address_space()
            return LLVMPointerType(IntAttr(space) if space else NoneAttr())
        if first in self.types.definitions:
            return self.types.parse(self.types.definitions[first])
        if re.fullmatch(r"i\d+", first):
            return IntegerType(int(first[1:]))
        if first == "{" or (first == "<" and self.accept("{")):
            members = self.until("}", self.type)
            if first == "<":
                self.expect(">")
            return LLVMStructType.of(members, packed=first == "<")
        if first in ("[", "<") and self.peek().isdigit():
            count = int(self.take())
            self.expect("x")
            element = self.type()
            self.take()
            if first == "<":
                return VectorType(element, [count])
            return LLVMArrayType(IntAttr(count), element)
        raise Unreadable("a scalable vector" if first == "<" else f"the type '{first}'")

    def function_type(self, result: Attribute) -> LLVMFunctionType:
        """Reads parameter types in parentheses, and returns the type of such a function."""
        self.expect("(")
        listed = self.until(")", lambda: None if self.accept("...") else self.type())
        return LLVMFunctionType([t for t in listed if t is not None], result, None in listed)
