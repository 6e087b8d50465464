"""Finds the instruction that defines each local value of a function."""

import re

from xad.llvm.text.instructions import GetElementPtr, Instruction, parse
from xad.llvm.text.module import Symbol
from xad.llvm.text.syntax import LOCAL, split, split_type

_DEFINITION = re.compile(rf"^(  ({LOCAL}) = .*)", re.M)
_NO_INSTRUCTION = Instruction("")


class Definitions:
    """The definitions in a function, as it was when this was made. Each is parsed on demand."""

    def __init__(self, function: Symbol) -> None:
        self._lines: dict[str, str] = {
            name: line for line, name in _DEFINITION.findall(function.body)
        }
        self._parsed: dict[str, Instruction] = {}
        self.names = self._lines.keys()

    def __getitem__(self, value: str) -> Instruction:
        """Returns the definition of `value`. That of a parameter or a constant has no opcode."""
        if value not in self._lines:
            return _NO_INSTRUCTION
        if value not in self._parsed:
            self._parsed[value] = parse(self._lines[value])
        return self._parsed[value]

    def base(self, pointer: str) -> str:
        """Returns the value that `pointer` is an offset from, by instructions or constants."""
        seen: set[str] = set()  # Unreachable code may define a value by itself.
        while pointer not in seen:
            seen.add(pointer)
            if isinstance(definition := self[pointer], GetElementPtr):
                pointer = definition.base
            elif pointer.startswith("getelementptr "):
                in_brackets = split(pointer, " ")[-1][1:-1]
                pointer = split_type(split(in_brackets)[1])[1]
        return pointer
