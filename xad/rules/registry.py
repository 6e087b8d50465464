"""The tables in which rules and expansions are registered and looked up.

A key is an op's canonical name ("arith.mulf", "llvm.memcpy") or a library function ("@malloc"). It
may also be a compiled pattern, or a lazy one of `ir/name_patterns.py`. A function's key applies
only while the function has no body, so a program's own `malloc` is differentiated.

Another library may use the same name for something else, such as `double div(double, double)`. So a
function's key also applies only to calls that fit its *signature*. Only a reserved name, which a
program cannot give to a function of its own, may go without one.
"""

import re
from collections.abc import Callable, Iterable
from re import Pattern
from typing import Generic, TypeVar

from xdsl.ir import Attribute, Operation

from xad.dialects.build import Builder, Values
from xad.dialects.functions import is_library
from xad.dialects.op_info import canonical_name
from xad.dialects.ops import CallOp
from xad.dialects.types import holds_float, holds_pointer
from xad.ir.name_patterns import Containing, Prefixed
from xad.ir.symbols import Symbols
from xad.rules.sweeps import Rule

T = TypeVar("T")
Key = str | Pattern[str] | Prefixed | Containing

Signature = str | Callable[[Operation, Symbols], bool]
"""A test of a call, or a regular expression for its types, such as "pi->f".

There `p` is a pointer, `f` is a float, and `i` is anything else. The results follow the arrow.
"""

_RESERVED = re.compile(r'@"?(\x01?_|xad_|pthread_|omp_|P?MPIX?_|p?mpi_)')
"""The prefixes that C, xad, POSIX, OpenMP and MPI reserve. Mangled names start with the first."""

Expansion = Callable[[Operation, Builder, Symbols], Values | None]
"""Writes simpler ops that do what an op does, and returns their results, or None to keep the op.

Expansions run before any analysis, and what they write is expanded in turn.
"""


def library_function(op: Operation, symbols: Symbols) -> str | None:
    """Returns the name of the library function that `op` calls, if it calls one."""
    name = op.callee_name if isinstance(op, CallOp) else None
    function = symbols.get(name or "")
    return name if function and is_library(function) else None


def _type_letter(type: Attribute) -> str:
    if holds_pointer(type):
        return "p"
    return "f" if holds_float(type) else "i"


def _fits(call: Operation, key: str, symbols: Symbols) -> bool:
    """Returns whether a call is to the function that a key means, and not to some namesake."""
    signature = _SIGNATURES.get(key)
    if signature is None:
        return _RESERVED.match(key) is not None
    if callable(signature):
        return signature(call, symbols)
    inputs = "".join(map(_type_letter, call.operand_types))
    outputs = "".join(map(_type_letter, call.result_types))
    return re.fullmatch(signature, f"{inputs}->{outputs}") is not None


class Table(Generic[T]):
    """A map from keys to entries. An exact key wins, and after that the earliest pattern."""

    def __init__(self) -> None:
        self.exact: dict[str, T] = {}
        self._patterns: list[tuple[Pattern[str] | Prefixed | Containing, T]] = []
        self._matches: dict[str, T | None] = {}
        """What the patterns gave for each key so far."""

    def add(self, entry: T, *keys: Key, signature: Signature | None = None) -> None:
        """Registers `entry` under each key. A string may hold several, separated by spaces.

        A function has one signature for all the tables, so that need only be given once.
        """
        if signature:
            _SIGNATURES._insert(signature, keys)
        for name in (name for key in keys if isinstance(key, str) for name in key.split()):
            if name.startswith("@") and not (name in _SIGNATURES.exact or _RESERVED.match(name)):
                raise ValueError(f"'{name}' needs a signature, to tell it from its namesakes")
        self._insert(entry, keys)

    def _insert(self, entry: T, keys: Iterable[Key]) -> None:
        for key in keys:
            if isinstance(key, str):
                self.exact |= dict.fromkeys(key.split(), entry)
            else:
                self._patterns.append((key, entry))
                self._matches.clear()

    def find(self, op: Operation, symbols: Symbols) -> T | None:
        """Returns the entry for the library function that `op` calls, or else for its kind."""
        function = library_function(op, symbols)
        if function is None:
            return self.get(canonical_name(op))
        entry = self.get(f"@{function}")
        return entry if entry is not None and _fits(op, f"@{function}", symbols) else None

    def get(self, key: str) -> T | None:
        if key in self.exact:
            return self.exact[key]
        if key not in self._matches:
            found = (entry for pattern, entry in self._patterns if pattern.fullmatch(key))
            self._matches[key] = next(found, None)
        return self._matches[key]


RULES = Table[Rule]()
EXPANSIONS = Table[Expansion]()
CONSUMERS = Table[bool]()
"""The functions with expansions that use up input or random numbers, and so must not run twice."""
_SIGNATURES = Table[Signature]()


def expands(*keys: Key, signature: Signature | None = None) -> Callable[[Expansion], Expansion]:
    """Returns a decorator that registers an expansion."""

    def register(expansion: Expansion) -> Expansion:
        EXPANSIONS.add(expansion, *keys, signature=signature)
        return expansion

    return register
