"""Errors that point at the source of a piece of LLVM's text."""

import re

from xad.errors import XadError
from xad.llvm.text.module import Symbol, TextModule
from xad.llvm.text.syntax import unquote


def place(listing: TextModule, scope: str, line: str) -> str:
    """The file of a scope of debug information, with `line`. Failing that, the module's name."""
    node = listing.metadata.node
    file = unquote(node(node(scope).get("file", "")).get("filename", ""))
    return f"{file}:{line}" if file else listing.setting("source_filename")


def refusal_at(
    listing: TextModule, symbol: Symbol, instruction: str, problem: str, remedy: str
) -> XadError:
    """The error for an instruction of `symbol`, or with none for the symbol itself."""
    found = re.search(r", !dbg (!\d+)", instruction)
    reference = found[1] if found else listing.subprogram(symbol)
    node = listing.metadata.node(reference)
    where = place(listing, node["scope"] if found else reference, node.get("line", "0"))
    return XadError(f"{where}: error: {problem}\n  help: {remedy}")
