"""Adds to the requests in clang's IR what only its syntax tree says of their arguments."""

from collections.abc import Callable

from xad.frontend.empty_classes import restore_empty_arguments
from xad.frontend.prepare import enzyme_abi
from xad.frontend.prepare.empty_parameters import EMPTY_MARKER, empty_objects
from xad.frontend.prepare.markers import MarkedValues, marker_variable, markers_of
from xad.frontend.signs import mark_signs, may_widen
from xad.frontend.syntax_trees import SourceRequests
from xad.llvm import native
from xad.llvm.text.instructions import Call, calls_in, rewrite_calls
from xad.llvm.text.module import Symbol, TextModule


def with_source_facts(code: bytes, name: str, dump: Callable[[str], str]) -> bytes:
    """Returns clang's IR `code` with the signs of integers and the empty classes in its requests.

    `dump` gives the declarations of a name as JSON. That runs clang again, so it is put off.
    """
    module = TextModule(str(native.parse(code, name)))
    entry_points = enzyme_abi.entry_points(module)
    markers = markers_of(module)
    holders: list[Symbol] = []
    with_empty_objects = set[str]()
    for function in (f for f in module.functions() if "__enzyme_" in f.body):
        values = MarkedValues(function, markers)
        requests = list(calls_in(function.body, entry_points.__contains__))
        if requests and empty_objects(module, function):
            with_empty_objects.add(function.name)
            holders.append(function)
        elif any(may_widen(module, each, values) for each in requests):
            holders.append(function)
    if not holders:
        return code
    if with_empty_objects:
        marker_variable(module, EMPTY_MARKER)  # It shows that the requests are not foreign.
    source_requests = SourceRequests(module, holders, dump)

    def annotate(request: Call) -> str:
        sources = source_requests.arguments(holder, request)
        mark_signs(request, sources)
        if holder.name in with_empty_objects:
            restore_empty_arguments(module, holder, request, sources)
        return str(request)

    for holder in holders:
        holder.body = rewrite_calls(holder.body, entry_points.__contains__, annotate)
    return str(module).encode()
