"""Whether each `int` that a request passes through `...` is signed.

A request converts an argument to its parameter's type, as a call would. LLVM's integers have no
sign, so where one may have to be widened, clang's syntax tree is asked. The answer is written on
the argument as `signext` or `zeroext`.
"""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import Any

from xad.backend import native
from xad.dialects.names import demangle
from xad.frontend.prepare import conventions
from xad.frontend.text.calls import Call, calls_in, rewrite_calls
from xad.frontend.text.listing import Listing, Symbol
from xad.frontend.text.syntax import Operand, globals_in, plain

Node = dict[str, Any]
Site = tuple[str, int, int, int]
"""The function, the line and the column of a request, and how many 32-bit integers it passes."""

_EXTENSIONS = {"int": "signext", "unsigned int": "zeroext"}
_WIDE = ("i64", "i128")


def _is_int(argument: Operand) -> bool:
    """A piece of a struct may be an `i32` too, but it lacks `noundef`."""
    return argument.type == "i32" and "noundef" in argument.attributes


def _may_widen(listing: Listing, request: Call, values: conventions.Definitions) -> bool:
    """Whether it passes an `int` that may have its top bit set, and for a wider parameter."""
    given = [x for x in request.arguments if not values.marker(x.value)]
    if all(x.value.isdigit() for x in given if _is_int(x)):
        return False
    named = globals_in(given[conventions.function_position(given)].value)
    if not (named and listing.symbols[named[0]].is_function):
        return True
    wanted = [x for x in listing.symbols[named[0]].parameters if x.type in _WIDE]
    is_plain = all("noundef" in x.attributes for x in given if x.type in _WIDE)
    markers = {values.marker(x.value) for x in request.arguments}
    is_plain &= markers <= {"", "enzyme_const", "enzyme_dup", "enzyme_out", "enzyme_dupnoneed"}
    return len(wanted) > is_plain * sum(x.type in _WIDE for x in given)


def _outermost_name(listing: Listing, function: Symbol) -> str:
    """A part of the name of the declaration that holds it. That of a lambda is another function."""
    name = listing.source_name(function)
    if function.name.startswith(("@_ZZ", '@"_ZZ')):
        outer = re.match(r"(?:[\w:]+ )*?([\w:]+?)(?:[(<]|::[{$])", demangle(plain(function.name)))
        name = outer[1].rpartition("::")[2] if outer else ""
    return re.split(r"[<.]", name)[0]


def _declarations(dump: str) -> Iterator[Node]:
    """The trees in clang's dump, with the line put back in the places that leave it out."""
    line = 0

    def restore_line(node: Node) -> Node:
        nonlocal line
        if "col" in node:
            line = node["line"] = node.get("presumedLine", node.get("line", line))
        return node

    decoder, position = json.JSONDecoder(object_hook=restore_line), dump.find("{")
    while position >= 0:
        tree, end = decoder.raw_decode(dump, position)
        yield tree
        position = dump.find("{", end)


def _is_request(call: Node) -> bool:
    callee = call["inner"][0]
    while "referencedDecl" not in callee and len(callee.get("inner", ())) == 1:
        callee = callee["inner"][0]
    return "__enzyme_" in callee.get("referencedDecl", {}).get("name", "")


def _requests(tree: Node) -> Iterator[tuple[Site, tuple[str, ...]]]:
    """Each request in a declaration, with the extension of each 32-bit integer that it passes."""
    pending = [(tree, "")]
    while pending:
        node, function = pending.pop()
        if node.get("kind") != "VarDecl" and node.get("kind") != "ParmVarDecl":
            function = node.get("mangledName", function)
        pending += ((inner, function) for inner in node.get("inner", ()))
        if node.get("kind") == "CallExpr" and _is_request(node):
            types = (argument.get("type", {}) for argument in node["inner"][1:])
            names = (type.get("desugaredQualType", type.get("qualType")) for type in types)
            extensions = tuple(_EXTENSIONS[name] for name in names if name in _EXTENSIONS)
            start = node["range"]["begin"]
            start = start.get("expansionLoc", start)
            yield (function, start.get("line"), start.get("col"), len(extensions)), extensions


def with_signs(code: bytes, name: str, dump: Callable[[str], str]) -> bytes:
    """clang's IR with signs where they matter. `dump` gives the declarations of a name, as JSON."""
    listing = Listing(str(native.parse(code, name)))
    entry_points, markers = conventions.entry_points(listing), conventions.markers(listing)
    holders: list[Symbol] = []
    for function in (f for f in listing.functions() if "__enzyme_" in f.body):
        values = conventions.Definitions(function, markers)
        requests = calls_in(function.body, entry_points.__contains__)
        holders += [function] * any(_may_widen(listing, each, values) for each in requests)
    if not holders:
        return code
    # One macro may make several requests at one place, and then only what they agree on counts.
    answers = defaultdict[Site, set[tuple[str, ...]]](set)
    for declaration in sorted({_outermost_name(listing, holder) for holder in holders} - {""}):
        for tree in _declarations(dump(declaration)):
            for site, extensions in _requests(tree):
                answers[site].add(extensions)
                answers["", *site[1:]].add(extensions)

    def mark(request: Call) -> str:
        place = listing.metadata.node(request.location)
        positions = [n for n, argument in enumerate(request.arguments) if _is_int(argument)]
        where = int(place.get("line", 0)), int(place.get("column", 0)), len(positions)
        found = answers.get((plain(holder.name), *where)) or answers.get(("", *where), ())
        for index, extensions in zip(positions, zip(*found, strict=True), strict=False):
            argument = request.arguments[index]
            if len(set(extensions)) == 1 and argument.attributes == ("noundef",):
                request.arguments[index] = argument._replace(attributes=("noundef", extensions[0]))
        return str(request)

    for holder in holders:
        holder.body = rewrite_calls(holder.body, entry_points.__contains__, mark)
    return str(listing).encode()
