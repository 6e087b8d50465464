"""Restores the arguments of empty classes, such as tags and lambdas with no captures.

The ABI does not pass them, so the marker of one would seem to be that of the next argument. The
request's arguments in the source are aligned with those in the IR, and the marker
`enzyme_xad_empty` is put where one is missing.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from xad.frontend.prepare import enzyme_abi
from xad.frontend.prepare.empty_parameters import EMPTY_MARKER
from xad.frontend.prepare.markers import MarkedValues, marker_variable, markers_of
from xad.frontend.prepare.struct_abi import Frame, is_piece
from xad.frontend.signs import is_int
from xad.frontend.syntax_trees import Node, type_name
from xad.llvm.text.instructions import Call
from xad.llvm.text.module import Symbol, TextModule
from xad.llvm.text.syntax import Operand

_SCALAR = re.compile(
    r"(?:(?:const|volatile|unsigned|signed|bool|char|short|int|long|float|double) ?)+"
    r"|.*\*(?: ?(?:const|volatile|__restrict))*|[^<]*\(\*\)\(.*"
)


class _Passed(NamedTuple):
    """An argument of the source that is in the IR, where it starts at `position`."""

    position: int
    is_struct: bool
    is_marker: bool


def _passed(module: TextModule, holder: Symbol, request: Call) -> list[_Passed]:
    """Returns the arguments of `request` in the IR, with each struct counted once."""
    frame = Frame(holder, module.named_types())
    values = MarkedValues(holder, markers_of(module))
    first = enzyme_abi.function_position(request.arguments)
    return [
        _Passed(
            position,
            is_piece(argument) or any(word.startswith("byval") for word in argument.attributes),
            is_int(argument) and bool(values.marker(argument.value)),
        )
        for position, argument in enumerate(request.arguments)
        if position >= first and not frame.passes_second_half(argument)
    ]


def _gaps(source: Sequence[Node], passed: Sequence[_Passed]) -> Iterator[frozenset[int]]:
    """Yields, for each way to align the two, the items of `passed` that an empty class follows."""
    names = [type_name(x) if x.get("valueCategory") == "prvalue" else "void *" for x in source]
    classes = sorted({name for name in names if not _SCALAR.fullmatch(name)})
    missing = len(names) - len(passed)
    for count in range(min(missing, len(classes)) + 1):
        for empty in combinations(classes, count):
            kept = [n for n, name in enumerate(names) if name not in empty]
            dropped = {n for n, name in enumerate(names) if name in empty}
            if len(kept) == len(passed) and not any(
                item.is_marker if names[n] in classes else item.is_struct
                for n, item in zip(kept, passed, strict=True)
            ):
                yield frozenset(i for i, n in enumerate(kept) if n + 1 in dropped)


def restore_empty_arguments(
    module: TextModule, holder: Symbol, request: Call, sources: Sequence[Sequence[Node]]
) -> None:
    """Puts a marker in `request` for each argument of an empty class.

    `sources` are the arguments of the requests in the source that `request` may be.
    """
    passed = _passed(module, holder, request)
    arguments = request.arguments
    if all(len(source) <= len(passed) for source in sources):
        return

    def may_be_marker(item: _Passed) -> bool:
        return not item.is_struct and arguments[item.position].type in ("i32", "ptr")

    answers = {
        frozenset(passed[n].position for n in gaps if may_be_marker(passed[n]))
        for source in sources
        for gaps in _gaps(source, passed)
    }
    # The matcher rejects an unclear one, but only if it does follow a marker.
    certain = frozenset[int].intersection(*answers) if answers else frozenset[int]()
    possible = set[int]().union(*answers) if answers else {len(arguments) - 1}
    for position in sorted(possible, reverse=True):
        if not answers:
            marker = "enzyme_xad_unaligned"
        else:
            marker = EMPTY_MARKER if position in certain else "enzyme_xad_unclear"
        arguments.insert(position + 1, Operand("ptr", (), marker_variable(module, marker)))
    declared = module.symbols[request.callee]
    if possible and "..." not in declared.signature:
        request.callee = module.fresh(re.sub(r"\W", "_", declared.name[1:]))
        parameters = ", ".join(str(argument._replace(value="")) for argument in arguments)
        module.declare(request.callee, declared.signature[0], parameters)
