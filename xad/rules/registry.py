"""Where rules are registered and found.

A key is an op's kind ("arith.mulf", "llvm.memcpy") or a library function ("@malloc"). A function's
key applies only while the function has no body. It may be a compiled pattern, for mangled names.
"""

from collections.abc import Callable
from re import Pattern
from typing import Generic, TypeVar

from xdsl.ir import Operation

from xad.dialects.build import Builder, Values
from xad.dialects.functions import CALLS, callee_name, is_library
from xad.dialects.meaning import kind
from xad.dialects.symbols import Symbols
from xad.rules.sweeps import Rule

T = TypeVar("T")
Key = str | Pattern[str]

Expansion = Callable[[Operation, Builder, Symbols], Values | None]
"""Writes simpler ops that do what an op does, and gives its results; or None to keep the op."""


def library_function(op: Operation, symbols: Symbols) -> str | None:
    """The name of the library function that `op` calls, if it calls one."""
    name = callee_name(op) if op.name in CALLS else None
    function = symbols.get(name or "")
    return name if function and is_library(function) else None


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
        key = f"@{function}" if function else kind(op)
        if key in self.exact:
            return self.exact[key]
        return next((entry for pattern, entry in self._patterns if pattern.fullmatch(key)), None)


RULES = Table[Rule]()
EXPANSIONS = Table[Expansion]()


def expands(*keys: Key) -> Callable[[Expansion], Expansion]:
    def register(expansion: Expansion) -> Expansion:
        EXPANSIONS.add(expansion, *keys)
        return expansion

    return register
