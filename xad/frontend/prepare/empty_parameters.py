"""Finds where a C++ function may have parameters of empty classes, from its IR alone.

The ABI passes nothing for an empty class. So these two requests are the same in IR, though `x`
is constant in only one of them:

    double f(Tag, double x);
    __enzyme_autodiff(f, enzyme_const, Tag{}, x);
    __enzyme_autodiff(f, Tag{}, enzyme_const, x);

When xad compiles the source, `frontend/empty_classes.py` tells them apart by the syntax tree. A
request in other IR is *foreign*. It gets the marker `enzyme_xad_foreign`, and its function gets
the attribute "xad_empty_before", which has the index of the next parameter for each possible empty
one. The matcher of arguments then rejects a marker that could be read in two ways.

The source's parameters are read from the mangled name, or else from debug information, and are
aligned with those in the IR. Failing both, unoptimised IR shows how many are empty.
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple

from xad.dialects.names import demangle
from xad.frontend.prepare import enzyme_abi
from xad.frontend.prepare.struct_abi import Frame, is_piece
from xad.llvm.text.instructions import Alloca, Call, find, rewrite_calls
from xad.llvm.text.metadata import Metadata
from xad.llvm.text.module import Symbol, TextModule
from xad.llvm.text.syntax import LOCAL, Operand, locals_in, plain, split

EMPTY_MARKER = "enzyme_xad_empty"
FOREIGN_MARKER = "enzyme_xad_foreign"
FOREIGN_ATTRIBUTE = '"xad_foreign"'
"""Marks a foreign request until it is moved into its stub."""

_PADDING = re.compile(rf"{LOCAL}|\d+ x |\bi8\b|[][{{}}<>, ]")
_POINTER = re.compile(r".*(?<!::)[*&](?: ?(?:const|volatile|restrict))*|[^<]*\([*&]\) ?[(\[].*")
_INTEGER = re.compile(r"(?:(?:unsigned|signed|bool|w?char(?:\d*_t)?|short|int|long) ?)+")
_FLOATS = {"float": "float", "double": "double", "long double": "x86_fp80"}
_CLASS_TAGS = [f"DW_TAG_{kind}_type" for kind in ("structure", "class", "union")]


class _SourceParameter(NamedTuple):
    """A parameter as the source declares it."""

    name: str
    """What identifies its type. All parameters of one type are passed alike."""
    ir_type: str = ""
    """How its type starts in IR, if it is a pointer or a number and so is one parameter there."""
    may_be_empty: bool = False


def empty_objects(module: TextModule, function: Symbol) -> list[Alloca]:
    """Returns the variables of `function` that may be of an empty class: nothing but bytes."""
    types = module.named_types()

    def may_be_empty(name: str) -> bool:
        members = types.get(name, "opaque")
        return not _PADDING.sub("", members) and all(map(may_be_empty, locals_in(members)))

    return [each for each in find(function.body, Alloca, "alloca %") if may_be_empty(each.type)]


def mark_foreign_requests(module: TextModule) -> bool:
    """Marks the requests from clang that may pass an empty class. Returns whether any does."""
    if f"@{EMPTY_MARKER}" in module.symbols:  # xad's own front end has seen the source.
        return False
    entry_points = enzyme_abi.entry_points(module)
    is_optimised = any(enzyme_abi.OPTIMISED in module.symbols[name].suffix for name in entry_points)

    def mark(request: Call) -> str:
        attributes = [*module.attributes(request.suffix), FOREIGN_ATTRIBUTE]
        request.suffix = module.with_attributes(request.suffix, attributes)
        return str(request)

    has_marked = False
    for holder in module.functions():
        if "__enzyme_" in holder.body and enzyme_abi.compiler_of(module, holder) == "clang":
            # Until it is optimised, a function has a variable for each object that it passes.
            shows_objects = not is_optimised and any(find(holder.body, Alloca))
            if not shows_objects or empty_objects(module, holder):
                holder.body = rewrite_calls(holder.body, entry_points.__contains__, mark)
                has_marked = True
    return has_marked


def record_empty_parameters(module: TextModule, function: Symbol) -> bool:
    """Gives `function` its attribute, if it may have an empty parameter. Returns whether so."""
    if not function.is_function or enzyme_abi.compiler_of(module, function) != "clang":
        return False
    gaps = _gaps(module, function)
    if gaps:
        indices = " ".join(map(str, sorted(gaps.elements())))
        module.add_attribute(function, f'"xad_empty_before"="{indices}"')
    return bool(gaps)


def _gaps(module: TextModule, function: Symbol) -> Counter[int]:
    """Returns, for each index of a parameter, the most empty ones that may stand before it."""
    parameters = function.parameters
    first = enzyme_abi.function_position(parameters)  # Room for the result is not in the source.
    continued = module.attribute(function, "xad_continued")
    halves = None if continued is None else set(map(int, re.findall(r"\d+", continued)))
    for source in _declarations(module, function):
        if alignments := list(_alignments(source, parameters, first, halves, {})):
            most = Counter[int]()
            for alignment in alignments:
                most |= Counter(alignment)
            return most
    count = _count_in_frame(module, function)
    return Counter([*range(first, len(parameters) + 1)] * count)


def _declarations(module: TextModule, function: Symbol) -> Iterator[list[_SourceParameter]]:
    """Yields what the source's list of parameters may be, likeliest first."""
    if brackets := list(_top_level_brackets(demangle(plain(function.name)))):
        listed = [_from_name(name) for name in split(brackets[-1][1:-1]) if name != "..."]
        yield listed
        # A mangled name does not say whether a function is a member, and so takes `this`.
        yield [_SourceParameter("this", "ptr"), *listed]
    metadata = module.metadata
    type = metadata.node(metadata.node(module.subprogram(function)).get("type", ""))
    if types := metadata.items(type.get("types", "")):
        yield [_from_debug_type(metadata, each) for each in types[1:] if each != "null"]


def _top_level_brackets(text: str) -> Iterator[str]:
    """Yields each part of `text` that is in round brackets, and not inside others."""
    depth = start = 0
    for bracket in re.finditer("[()]", text):
        if bracket[0] == "(":
            start = bracket.start() if depth == 0 else start
            depth += 1
        else:
            depth -= 1
            if depth == 0:
                yield text[start : bracket.end()]


def _from_name(name: str) -> _SourceParameter:
    if _POINTER.fullmatch(name):
        return _SourceParameter(name, "ptr")
    if _INTEGER.fullmatch(name):
        return _SourceParameter(name, "i")
    if name in _FLOATS:
        return _SourceParameter(name, _FLOATS[name])
    return _SourceParameter(name, may_be_empty=True)


def _from_debug_type(metadata: Metadata, reference: str) -> _SourceParameter:
    # Typedefs and qualifiers have no size, and lead to the type that has one.
    chain = list(metadata.chain(reference, "baseType"))
    type = next((node for node in chain if "size" in node), chain[-1])
    is_class = type.get("tag") in _CLASS_TAGS
    return _SourceParameter(reference, may_be_empty=is_class and type.get("size", "8") == "8")


def _widths(
    source: _SourceParameter, parameters: Sequence[Operand], index: int, halves: set[int] | None
) -> Iterator[int]:
    """Yields how many of the IR's `parameters`, from `index`, may stand for `source`.

    `halves` are the indices of the second halves of structs, if those are known.
    """
    if source.may_be_empty:
        yield 0
    if index == len(parameters):
        return
    attributes = " ".join(parameters[index].attributes)
    if source.ir_type:
        if parameters[index].type.startswith(source.ir_type) and "byval" not in attributes:
            yield 1
        return
    if halves is not None:
        is_pair = index + 1 in halves
    else:
        pair = parameters[index : index + 2]
        is_pair = len(pair) == 2 and (all(map(is_piece, pair)) or "_Complex" in source.name)
    if is_pair:
        yield 2
    # Only `this` and references are `dereferenceable`.
    is_reference = source.may_be_empty and "dereferenceable" in attributes
    if not is_reference and not (is_pair and halves is not None):
        yield 1


def _alignments(
    source: Sequence[_SourceParameter],
    parameters: Sequence[Operand],
    index: int,
    halves: set[int] | None,
    chosen: Mapping[str, int],
) -> Iterator[list[int]]:
    """Yields the gaps of each way to align `source` with the `parameters` from `index`.

    `chosen` has the width that each type has been given so far.
    """
    if not source:
        if index == len(parameters):
            yield []
        return
    first, *rest = source
    for width in _widths(first, parameters, index, halves):
        # A struct of two pieces goes in memory instead, once the registers have run out.
        if (chosen.get(first.name, width) == 0) == (width == 0):
            now_chosen = {**chosen, first.name: width}
            for gaps in _alignments(rest, parameters, index + width, halves, now_chosen):
                yield [index, *gaps] if width == 0 else gaps


def _count_in_frame(module: TextModule, function: Symbol) -> int:
    """Returns how many empty parameters an unoptimised function has variables for.

    clang makes those before the variables in which it keeps numbers and pointers.
    """
    frame = Frame(function, module.named_types())
    homes = {frame.home(each) for each in function.parameters if not is_piece(each)}
    if not frame.is_unoptimised():
        return 0
    prologue = takewhile(lambda each: each.result not in homes, find(function.body, Alloca))
    empty = {each.result for each in empty_objects(module, function)}
    used = {frame.values.base(frame.home(each)) for each in function.parameters}
    return sum(1 for each in prologue if each.result in empty - used)
