"""The tables in which rules and expansions are registered and looked up.

A key is an op's canonical name ("arith.mulf", "llvm.memcpy") or a library function ("@malloc"). It
may also be a compiled pattern or a `Prefixed`, for mangled names. A function's key applies only
while the function has no body, so a program that defines its own `malloc` has that differentiated.
"""

import re
from collections.abc import Callable
from re import Pattern
from typing import Generic, TypeVar

from xdsl.ir import Attribute, Operation

from xad.dialects.build import Builder, Values
from xad.dialects.functions import is_library
from xad.dialects.op_info import canonical_name
from xad.dialects.ops import CallOp
from xad.dialects.types import is_integer, is_pointer
from xad.ir.name_patterns import Prefixed
from xad.ir.symbols import Symbols
from xad.rules.sweeps import Rule

T = TypeVar("T")
Key = str | Pattern[str] | Prefixed

Expansion = Callable[[Operation, Builder, Symbols], Values | None]
"""Writes simpler ops that do what an op does, and returns their results, or None to keep the op.

Expansions run before any analysis, and what they write is expanded in turn.
"""


def library_function(op: Operation, symbols: Symbols) -> str | None:
    """Returns the name of the library function that `op` calls, if it calls one."""
    name = op.callee_name if isinstance(op, CallOp) else None
    function = symbols.get(name or "")
    return name if function and is_library(function) and _fits(op, f"@{name}") else None


def _type_letter(type: Attribute) -> str:
    if is_pointer(type):
        return "p"
    return "i" if is_integer(type) else "f"


def _fits(call: Operation, key: str) -> bool:
    """Returns whether a call has the library's arguments, or else is to some namesake."""
    wanted = PARAMETERS.get(key)
    if wanted is None:
        return True
    return re.fullmatch(wanted, "".join(map(_type_letter, call.operand_types))) is not None


class Table(Generic[T]):
    """A map from keys to entries. An exact key wins, and after that the earliest pattern."""

    def __init__(self) -> None:
        self.exact: dict[str, T] = {}
        self._patterns: list[tuple[Pattern[str] | Prefixed, T]] = []
        self._matches: dict[str, T | None] = {}
        """What the patterns gave for each key so far."""

    def add(self, entry: T, *keys: Key) -> None:
        """Registers `entry` under each key. A string may hold several, separated by spaces."""
        for key in keys:
            if isinstance(key, str):
                self.exact |= dict.fromkeys(key.split(), entry)
            else:
                self._patterns.append((key, entry))
                self._matches.clear()

    def find(self, op: Operation, symbols: Symbols) -> T | None:
        """Returns the entry for the library function that `op` calls, or else for its kind."""
        function = library_function(op, symbols)
        return self.get(f"@{function}" if function else canonical_name(op))

    def get(self, key: str) -> T | None:
        if key in self.exact:
            return self.exact[key]
        if key not in self._matches:
            found = (entry for pattern, entry in self._patterns if pattern.fullmatch(key))
            self._matches[key] = next(found, None)
        return self._matches[key]


RULES = Table[Rule]()
EXPANSIONS = Table[Expansion]()
PARAMETERS = Table[str]()
"""What a function takes, as a pattern over p for a pointer, i for an integer and f for the rest."""


def expands(*keys: Key, takes: str | None = None) -> Callable[[Expansion], Expansion]:
    """Returns a decorator that registers an expansion. `takes` is an entry for `PARAMETERS`."""
    if takes:
        PARAMETERS.add(takes, *keys)

    def register(expansion: Expansion) -> Expansion:
        EXPANSIONS.add(expansion, *keys)
        return expansion

    return register
