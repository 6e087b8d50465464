"""Errors that point at the source of a piece of LLVM's text."""

from xad.errors import XadError
from xad.llvm.text.instructions import parse
from xad.llvm.text.module import Symbol, TextModule
from xad.llvm.text.syntax import unquote


def place(module: TextModule, scope: str, line: str) -> str:
    """Returns the file of a scope of debug information with `line`, or else the module's name."""
    node = module.metadata.node
    file = unquote(node(node(scope).get("file", "")).get("filename", ""))
    return f"{file}:{line}" if file else module.setting("source_filename")


def error_at(module: TextModule, symbol: Symbol, line: str, problem: str, remedy: str) -> XadError:
    """Returns the error for the instruction `line` of `symbol`, or with "" for the symbol."""
    location = parse(line).location
    reference = location or module.subprogram(symbol)
    node = module.metadata.node(reference)
    where = place(module, node["scope"] if location else reference, node.get("line", "0"))
    return XadError(f"{where}: error: {problem}\n  help: {remedy}")
