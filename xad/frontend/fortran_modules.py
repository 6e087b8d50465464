"""Finds which Fortran sources must be compiled one after another, because of their modules.

Compiling `module m` writes m.mod, which `use m` reads. The sources are only scanned, so the answer
errs on the side of waiting: any mention of a module's name counts as a use of it.
"""

import os
import re
from collections.abc import Sequence
from typing import NamedTuple

from xad.frontend.languages import Source

_DEFINITION = re.compile(r"(?:^|;)\s*(?:module|submodule\s*\([^)]*\))[\s&]*(\w+)", re.M)
_USE = re.compile(r"(?:^|;)\s*use", re.M)
_HIDDEN_TEXT = re.compile(r"""^\s*(?:#|include\s*["'])""", re.M)


class _Scan(NamedTuple):
    """What one source may do with modules."""

    defined: frozenset[str] = frozenset()
    mentioned: frozenset[str] = frozenset()
    is_unknown: bool = False
    """Whether an include or a macro may hide the definition or the use of any module."""

    def conflicts_with(self, other: "_Scan") -> bool:
        return (
            self.is_unknown
            or other.is_unknown
            or not self.defined.isdisjoint(other.mentioned)
            or not other.defined.isdisjoint(self.mentioned)
        )


def _scan(source: Source, macros: set[str]) -> _Scan | None:
    """Returns what `source` may do with modules, or None if it has nothing to do with any."""
    if source.language != "fortran":
        return None
    if not (os.path.isfile(source.path) and os.access(source.path, os.R_OK)):
        return _Scan(is_unknown=True)  # A pipe can be read only once.
    with open(source.path, encoding="utf-8-sig", errors="replace") as file:
        text = file.read().lower()
    if _HIDDEN_TEXT.search(text):
        return _Scan(is_unknown=True)
    defined = frozenset(_DEFINITION.findall(text))
    if not (defined or _USE.search(text)):
        return None
    mentioned = frozenset(re.findall(r"\w+", text))
    return _Scan(defined, mentioned, is_unknown=not macros.isdisjoint(mentioned))


def earlier_sources_needed(sources: Sequence[Source], flags: Sequence[str]) -> list[set[int]]:
    """Returns, for each source, the indices of the earlier ones that must have been compiled."""
    macros = {name.lower() for name in re.findall(r"(?:^| )-D ?(\w+)", " ".join(flags))}
    scans: dict[int, _Scan] = {}
    needed: list[set[int]] = []
    for index, source in enumerate(sources):
        scan = _scan(source, macros)
        if scan is None:
            needed.append(set())
        else:
            needed.append({other for other, its in scans.items() if scan.conflicts_with(its)})
            scans[index] = scan
    return needed
