"""Where rules are registered and found.

A key is an op's kind ("arith.mulf", "llvm.memcpy") or a library function ("@malloc"). A function's
key applies only while the function has no body. It may be a compiled pattern, for mangled names.
"""

import re
from collections.abc import Callable
from re import Pattern
from typing import Generic, TypeVar

from xdsl.ir import Operation

from xad.dialects.build import Builder, Values
from xad.dialects.functions import CALLS, callee_name, is_library
from xad.dialects.op_info import canonical_name
from xad.dialects.types import is_integer, is_pointer
from xad.ir.symbols import Symbols
from xad.rules.sweeps import Rule

T = TypeVar("T")
Key = str | Pattern[str]

Expansion = Callable[[Operation, Builder, Symbols], Values | None]
"""Writes simpler ops that do what an op does, and gives its results; or None to keep the op."""


def library_function(op: Operation, symbols: Symbols) -> str | None:
    """The name of the library function that `op` calls, if it calls one."""
    name = callee_name(op) if op.name in CALLS else None
    function = symbols.get(name or "")
    return name if function and is_library(function) and _fits(op, f"@{name}") else None


def _fits(call: Operation, key: str) -> bool:
    """A call with other arguments than the library's is to some other function of that name."""
    wanted = PARAMETERS.get(key)
    given = ("p" if is_pointer(t) else "i" if is_integer(t) else "f" for t in call.operand_types)
    return wanted is None or re.fullmatch(wanted, "".join(given)) is not None


class Table(Generic[T]):
    def __init__(self) -> None:
        self.exact: dict[str, T] = {}
        self._patterns: list[tuple[Pattern[str], T]] = []

    def add(self, entry: T, *keys: Key) -> None:
        """A string may hold several keys, with spaces between them."""
        for key in keys:
            if isinstance(key, str):
                self.exact |= dict.fromkeys(key.split(), entry)
            else:
                self._patterns.append((key, entry))

    def find(self, op: Operation, symbols: Symbols) -> T | None:
        function = library_function(op, symbols)
        return self.get(f"@{function}" if function else canonical_name(op))

    def get(self, key: str) -> T | None:
        if key in self.exact:
            return self.exact[key]
        return next((entry for pattern, entry in self._patterns if pattern.fullmatch(key)), None)


RULES = Table[Rule]()
EXPANSIONS = Table[Expansion]()
PARAMETERS = Table[str]()
"""What a function takes, as a pattern over p for a pointer, i for an integer and f for the rest."""


def expands(*keys: Key, takes: str | None = None) -> Callable[[Expansion], Expansion]:
    if takes:
        PARAMETERS.add(takes, *keys)

    def register(expansion: Expansion) -> Expansion:
        EXPANSIONS.add(expansion, *keys)
        return expansion

    return register
