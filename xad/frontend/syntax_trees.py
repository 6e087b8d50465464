"""Finds the requests in clang's syntax tree, which has facts about arguments that LLVM IR lacks."""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from xad.dialects.names import demangle
from xad.llvm.text.instructions import Call
from xad.llvm.text.module import Symbol, TextModule
from xad.llvm.text.syntax import plain

Node = dict[str, Any]
Site = tuple[str, int, int]
"""The function, the line and the column of a request."""


def _outermost_name(module: TextModule, function: Symbol) -> str:
    """Returns a name by which to ask clang for the declaration that holds `function`.

    For a lambda, that is the function around it.
    """
    name = module.source_name(function)
    if function.name.startswith(("@_ZZ", '@"_ZZ')):
        outer = re.match(r"(?:[\w:]+ )*?([\w:]+?)(?:[(<]|::[{$])", demangle(plain(function.name)))
        name = outer[1].rpartition("::")[2] if outer else ""
    return re.split(r"[<.]", name)[0]


def _declarations(dump: str) -> Iterator[Node]:
    """Yields the trees in clang's dump, with the line put back where the dump leaves it out."""
    line = 0

    def restore_line(node: Node) -> Node:
        nonlocal line
        if "col" in node:
            line = node["line"] = node.get("presumedLine", node.get("line", line))
        return node

    decoder = json.JSONDecoder(object_hook=restore_line)
    position = dump.find("{")
    while position >= 0:
        tree, end = decoder.raw_decode(dump, position)
        yield tree
        position = dump.find("{", end)


def _is_request(call: Node) -> bool:
    callee = call["inner"][0]
    while "referencedDecl" not in callee and len(callee.get("inner", ())) == 1:
        callee = callee["inner"][0]
    return "__enzyme_" in callee.get("referencedDecl", {}).get("name", "")


def _requests(tree: Node) -> Iterator[tuple[Site, list[Node]]]:
    """Yields the site and the arguments of each request in a declaration."""
    pending = [(tree, "")]
    while pending:
        node, function = pending.pop()
        if node.get("kind") != "VarDecl" and node.get("kind") != "ParmVarDecl":
            function = node.get("mangledName", function)
        pending += ((inner, function) for inner in node.get("inner", ()))
        if node.get("kind") == "CallExpr" and _is_request(node):
            start = node["range"]["begin"]
            start = start.get("expansionLoc", start)
            yield (function, start.get("line"), start.get("col")), node["inner"][1:]


def type_name(expression: Node) -> str:
    """Returns the type of an expression, with typedefs resolved."""
    type = expression.get("type", {})
    return type.get("desugaredQualType", type.get("qualType", ""))


class SourceRequests:
    """The requests of some functions. `dump` gives the declarations of a name, as JSON."""

    def __init__(
        self, module: TextModule, holders: Sequence[Symbol], dump: Callable[[str], str]
    ) -> None:
        self._module = module
        self._found = defaultdict[Site, list[list[Node]]](list)
        for declaration in sorted({_outermost_name(module, each) for each in holders} - {""}):
            for tree in _declarations(dump(declaration)):
                for site, arguments in _requests(tree):
                    self._found[site].append(arguments)
                    self._found["", *site[1:]].append(arguments)

    def arguments(self, holder: Symbol, request: Call) -> list[list[Node]]:
        """Returns the arguments of each request at this one's place. A macro may make several."""
        place = self._module.metadata.node(request.location)
        where = int(place.get("line", 0)), int(place.get("column", 0))
        return self._found.get((plain(holder.name), *where)) or self._found.get(("", *where), [])
