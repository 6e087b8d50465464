"""Calls and invokes, taken apart and put together as text."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from xad.llvm.text.syntax import (
    GLOBAL,
    LOCAL,
    STRING,
    Operand,
    closing,
    operands,
    result_type,
    split,
)

_START = rf"  (?:({LOCAL}) = )?((?:\w*tail )?call|invoke) "
_CALL = re.compile(rf"^{_START}((?:{STRING}|[^\"\n])*? )({GLOBAL}|{LOCAL})(\(.*)", re.M)


@dataclass
class Call:
    """`result = opcode prefix callee(arguments)suffix`. The result is empty when it is void."""

    result: str
    opcode: str
    prefix: str
    callee: str
    arguments: list[Operand]
    suffix: str

    @staticmethod
    def parse(line: str) -> "Call | None":
        """None unless `line` calls a symbol or a local value."""
        found = _CALL.match(line)
        return _call(found) if found else None

    @property
    def signature(self) -> tuple[str, ...]:
        """The types of the result and the parameters, where '...' counts as a type."""
        last = split(self.prefix, " ")[-1]
        listed = split(last[1:-1]) if last.startswith("(") else [a.type for a in self.arguments]
        return result_type(self.prefix)[1], *listed

    @property
    def location(self) -> str:
        """The metadata node that gives the call's place in the source, or nothing."""
        found = re.search(r", !dbg (!\d+)", self.suffix)
        return found[1] if found else ""

    def __str__(self) -> str:
        assignment = f"{self.result} = " if self.result else ""
        arguments = ", ".join(map(str, self.arguments))
        return f"  {assignment}{self.opcode} {self.prefix}{self.callee}({arguments}){self.suffix}"


def _call(found: re.Match[str]) -> Call:
    result, opcode, prefix, callee, rest = found.groups("")
    end = closing(rest, 0)
    return Call(result, opcode, prefix, callee, operands(rest[1 : end - 1]), rest[end:])


def calls_in(body: str, wanted: Callable[[str], bool]) -> Iterator[Call]:
    """The calls in `body` whose callee is wanted."""
    return (_call(found) for found in _CALL.finditer(body) if wanted(found[4]))


def rewrite_calls(body: str, wanted: Callable[[str], bool], rewrite: Callable[[Call], str]) -> str:
    """`body` with new text for each call whose callee is wanted."""
    return _CALL.sub(lambda found: rewrite(_call(found)) if wanted(found[4]) else found[0], body)
