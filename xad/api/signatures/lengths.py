"""Evaluates declared lengths, such as `2 * n + 1`, and checks arrays against them."""

import ast
import operator
from collections.abc import Mapping, Sequence
from functools import cache
from math import prod

from xad.api.signatures.signature import Extent, Shape

_OPERATORS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: lambda a, b: int(a / b) if b else 0,  # C's division rounds towards zero.
}


@cache
def _parsed(text: str) -> ast.expr:
    return ast.parse(text, mode="eval").body


def _value(node: ast.expr, lengths: Mapping[str, int]) -> int:
    match node:
        case ast.Constant(value=int(number)):
            return number
        case ast.Name(id=name):
            return lengths[name]
        case ast.BinOp(left=left, op=op, right=right) if type(op) in _OPERATORS:
            return _OPERATORS[type(op)](_value(left, lengths), _value(right, lengths))
        case _:
            raise SyntaxError


def names_in(text: str) -> list[str] | None:
    """Returns the names that a length uses, or None if `text` is not a length."""
    try:
        names = [node.id for node in ast.walk(_parsed(text)) if isinstance(node, ast.Name)]
        _value(_parsed(text), dict.fromkeys(names, 1))
    except SyntaxError:
        return None
    return names


def learn(extents: Sequence[Extent], shape: Shape, lengths: dict[str, int]) -> None:
    """Adds to `lengths` each unknown name that is a whole extent, with its size in `shape`."""
    for extent, size in zip(extents, shape, strict=False):
        if isinstance(extent, str) and extent.isidentifier():
            lengths.setdefault(extent, size)


def sizes(extents: Sequence[Extent], lengths: Mapping[str, int]) -> list[int | None]:
    """Evaluates `extents`. None stands for any size, and for one that needs an unknown length."""

    def size(extent: Extent) -> int | None:
        try:
            return _value(_parsed(extent), lengths) if isinstance(extent, str) else extent
        except KeyError:
            return None

    return [size(extent) for extent in extents]


def mismatch(wanted: Sequence[int | None], shape: Shape) -> str | None:
    """Returns what is wrong with an array of this shape, or None if it is as `wanted`."""
    if len(wanted) == len(shape) and all(
        w in (None, n) for w, n in zip(wanted, shape, strict=True)
    ):
        return None
    if len(wanted) != len(shape) and len(wanted) > 1:
        return f"must have {len(wanted)} dimensions, and has shape {shape}"
    return _complaint(wanted, shape)


def loose_mismatch(wanted: Sequence[int | None], shape: Shape) -> str | None:
    """Is like `mismatch`, but the array may be longer, or have its dimensions joined or split."""
    if any(size is not None and size <= 0 for size in wanted):
        return None
    is_short = None not in wanted and prod(shape) < prod(filter(None, wanted))
    if len(shape) == len(wanted):
        has_rows = not mismatch(wanted[1:], shape[1:])
    else:
        rows = (prod(shape[axis:]) for axis in range(len(shape)))
        has_rows = not wanted[1:] or len(shape) < len(wanted) or wanted[-1] in (None, *rows)
    return _complaint(wanted, shape) if is_short or not has_rows else None


def _complaint(wanted: Sequence[int | None], shape: Shape) -> str:
    extents = ", ".join("any" if size is None else str(size) for size in wanted)
    comma = "," if len(wanted) == 1 else ""
    return f"must have shape ({extents}{comma}), not {shape}"
