"""Patterns for the names of library functions, which cost nothing until a name comes close.

Python takes a tenth of a second to compile the patterns for C++, Rust, Fortran, BLAS and the GPUs,
and most programs call none of those functions.
"""

import re
from collections.abc import Sequence
from functools import cached_property


class Prefixed:
    """A pattern for the names that are the text `prefix` and then a match of the regex `rest`."""

    def __init__(self, prefix: str, rest: str) -> None:
        self._prefix = prefix
        self._rest = rest

    @cached_property
    def _compiled(self) -> re.Pattern[str]:
        return re.compile(f"{re.escape(self._prefix)}(?:{self._rest})")

    def fullmatch(self, name: str) -> re.Match[str] | None:
        return self._compiled.fullmatch(name) if name.startswith(self._prefix) else None


class Containing:
    """A pattern for the names that match `regex`, each of which holds one of the `words`."""

    def __init__(self, words: Sequence[str], regex: str) -> None:
        self._words = words
        self._regex = regex

    @cached_property
    def _compiled(self) -> re.Pattern[str]:
        return re.compile(self._regex)

    def fullmatch(self, name: str) -> re.Match[str] | None:
        is_close = any(word in name for word in self._words)
        return self._compiled.fullmatch(name) if is_close else None
