"""Finds the dimensions that a function's source gives to its array parameters.

For Fortran's `real(8) :: a(m, n + 1)` they are `("(n+1)", "m")`, which each call is checked
against.
"""

import re
from collections.abc import Iterator
from dataclasses import replace

from xad.api.compiling.debug_info import DebugInfo
from xad.api.signatures.lengths import names_in
from xad.api.signatures.signature import Extent, Parameter, Pointer, Signature

_OPERATORS = {"add": "+", "sub": "-", "mul": "*"}
_OPERAND = r"(%?-?\d+)"


class _Lengths:
    """Reads a length from the instructions with which flang computes it."""

    def __init__(self, info: DebugInfo, body: str) -> None:
        self._info = info
        self._instructions = dict(re.findall(r"^  (%\d+) = (.*)", body, re.M))
        self._values = {v: x for x, v in re.findall(rf"#dbg_value\(i64 {_OPERAND}, (!\d+)", body)}
        self._variables = dict(re.findall(r"#dbg_declare\(ptr (%\d+), (!\d+)", body))

    def _expression(self, operand: str) -> str:
        """Returns `operand` as an expression in the arguments, with a `?` for what is not known."""
        if not operand.startswith("%"):
            return operand
        text = self._instructions.get(operand, "")
        if found := re.match(r"load i\d+, ptr (%\d+)", text):
            variable = self._info.node(self._variables.get(found[1]))
            return variable["name"] if "arg" in variable else "?"
        if found := re.match(rf"(add|sub|mul)(?: n[su]w)* i\d+ {_OPERAND}, {_OPERAND}", text):
            return (
                f"({self._expression(found[2])}{_OPERATORS[found[1]]}{self._expression(found[3])})"
            )
        if found := re.match(r"select i1 (%\d+), i\d+ (%\d+), i\d+ 0\b", text):
            # Fortran takes a negative extent for zero.
            is_clamp = re.match(rf"icmp sgt i\d+ {found[2]}, 0\b", self._instructions[found[1]])
            return self._expression(found[2]) if is_clamp else "?"
        found = re.match(r"sext i\d+ (%\d+)", text)
        return self._expression(found[1]) if found else "?"

    def of(self, count: str) -> Extent:
        text = count if count.isdecimal() else self._expression(self._values.get(count, "?"))
        if text.isdecimal():
            return int(text)
        return None if names_in(text) is None else text


def with_dimensions(
    signature: Signature, info: DebugInfo, subprogram: str, body: str, is_fortran: bool
) -> Signature:
    """Adds dimensions to `signature`, given the function's debug information and its text."""
    lengths = _Lengths(info, body if is_fortran else "")

    def parameters() -> Iterator[Parameter]:
        for position, parameter in enumerate(signature.parameters):
            kind = parameter.kind
            counts = info.counts(subprogram, position, is_fortran)
            if counts and isinstance(kind, Pointer) and kind.dtype is not None and not kind.shape:
                dimensions = tuple(map(lengths.of, counts))
                kind = replace(kind, dimensions=dimensions, is_reversed=is_fortran)
            yield replace(parameter, kind=kind)

    return replace(signature, parameters=tuple(parameters()))
