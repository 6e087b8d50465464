"""The source positions of ops, and diagnostics that point at them.

A position is a `FileLineColLoc`, inside a `NameLoc` when the source function is known. Code that
was inlined has a `CallSiteLoc`, whose callee is the inner position.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from xdsl.dialects.builtin import CallSiteLoc, FileLineColLoc, FusedLoc, NameLoc, StringAttr
from xdsl.ir import Attribute, Operation

from xad.errors import XadError

_GENERATED = re.compile(r"xad_(function|pullback|(autodiff|fwddiff|augment|batch)_\d+)")
"""The functions that hold the requests of a call from Python. Users have never seen them."""


class Frame(NamedTuple):
    """One level of a chain of calls. Either part may be unknown, and is then empty."""

    position: str
    function: str


def _frames(location: Attribute, function: str) -> Iterator[Frame]:
    match location:
        case CallSiteLoc():
            yield from _frames(location.callee, "")
            yield from _frames(location.caller, function)
        case NameLoc():
            yield from _frames(location.location, location.desc.data)
        case FusedLoc():
            yield from _frames(next(iter(location.locations), StringAttr("")), function)  # pyright: ignore
        case FileLineColLoc():
            numbers = [str(n.data) for n in (location.line, location.column) if n.data]
            yield Frame(":".join([location.filename.data, *numbers]), function)
        case _:
            yield Frame("", function)


def frames(op: Operation) -> list[Frame]:
    """Returns where `op` is in the source, innermost frame first.

    An op with no position takes that of the nearest enclosing op that has one.
    """
    function = ""
    found: list[Frame] = []
    ancestors = [op]
    while parent := ancestors[-1].parent_op():
        ancestors.append(parent)
    for ancestor in ancestors:
        name = ancestor.get_attr_or_prop("xad_source") or ancestor.get_attr_or_prop("sym_name")
        if isinstance(name, StringAttr):
            function = name.data
            break
    for ancestor in ancestors:
        found = list(_frames(ancestor.location, function))
        if found[0].position:
            break
    return found


def is_in_user_code(position: str) -> bool:
    """Returns whether `position` is known, and outside the system's and Rust's libraries."""
    return bool(position) and not position.startswith(("/usr/", "/rustc/"))


def own_position(op: Operation) -> str:
    """Returns the position of `op`, in the user's own code if it was inlined from a library."""
    positions = [frame.position for frame in frames(op) if frame.position]
    own = filter(is_in_user_code, positions)
    return next(own, positions[0] if positions else "an unknown line")


def _repeats(frame: Frame, inner: Frame) -> bool:
    """Returns whether a frame is only a derivative's wrapper around the function of `inner`.

    Such a call has the same position, or else that of the function, which has no column.
    """
    has_column = re.search(r":\d+:\d+$", frame.position) is not None
    is_same_function = bool(frame.function) and frame.function == inner.function
    return is_same_function and (frame.position == inner.position or not has_column)


def describe(
    op: Operation,
    problem: str,
    remedy: str,
    callers: Iterable[Operation] = (),
    severity: str = "error",
    in_own_code: bool = False,
) -> str:
    """Returns a diagnostic for `op`, which was reached through `callers`, innermost first.

    With `in_own_code`, it starts where the user's code called into system headers.
    """
    chain = [frame for site in (op, *callers) for frame in frames(site)]
    own = (n for n, frame in enumerate(chain) if in_own_code and is_in_user_code(frame.position))
    here, *outer = chain[next(own, 0) :]
    lines = [": ".join(filter(None, (here.position, severity, problem)))]
    outer = [frame for inner, frame in pairwise([here, *outer]) if not _repeats(frame, inner)]
    outer = [frame for frame in outer if not _GENERATED.fullmatch(frame.function)]
    if here.function and not _GENERATED.fullmatch(here.function):
        lines.append(f"  in '{here.function}'")
    for frame in outer:
        name = f" '{frame.function}'" if frame.function else ""
        place = f" at {frame.position}" if frame.position else ""
        if name or place:
            lines.append(f"  called from{name}{place}")
    lines.append(f"  help: {remedy}")
    return "\n".join(lines)


def error_at(
    op: Operation, problem: str, remedy: str, callers: Iterable[Operation] = ()
) -> XadError:
    """Returns the error to raise for a `problem` at `op`. `remedy` says what the user can do."""
    return XadError(describe(op, problem, remedy, callers))
