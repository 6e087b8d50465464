"""Numbers that are printed to text or parsed from it, where a derivative ends.

What a library function reads in is made a constant here. `engine/losses/round_trips.py` checks
that it is not an active value which went out earlier.
"""

import re
from collections.abc import Iterator

from xdsl.dialects.builtin import StringAttr, UnitAttr, f32, f64, f80, i8, i64
from xdsl.ir import Attribute, Operation, SSAValue

from xad.dialects.build import Builder, Values
from xad.dialects.functions import (
    call_arguments,
    callee_name,
    entry,
    is_defined,
    is_variadic,
    signature,
)
from xad.dialects.locations import frames
from xad.dialects.op_info import canonical_name, producer
from xad.dialects.types import POINTER
from xad.ir.addresses import symbol_at
from xad.ir.symbols import Symbols
from xad.rules.opaque import mark_inactive
from xad.rules.registry import expands
from xad.rules.surrogates import is_marked_inactive

_CONVERSION = re.compile(r"%(\*?)\d*(m?)([hljztLq]*)(\[\^?.[^\]]*\]|.)", re.S)
_SCANNED_FLOATS = {"": f32, "l": f64, "L": f80}


def as_constant(b: Builder, value: SSAValue) -> SSAValue:
    """`value` with no derivative. A pointer is then taken to point at text."""
    op = mark_inactive(b.op("llvm.freeze", (value,), [value.type]))
    op.attributes["xad_text"] = UnitAttr()
    return op.results[0]


def forget_derivative(b: Builder, place: SSAValue, type: Attribute) -> None:
    """After the library has put a number at `place`, whatever was there before."""
    b.store(as_constant(b, b.load(place, type)), place)


def forget_bytes(b: Builder, buffer: SSAValue, count: SSAValue) -> None:
    """After the library has filled a buffer. A copy of it onto itself clears just its shadow."""
    b.move(buffer, as_constant(b, buffer), count)


def is_made_constant(op: Operation) -> bool:
    """Whether `as_constant` wrote this op."""
    return "xad_text" in op.attributes


def point_into(b: Builder, text: SSAValue, pointer: SSAValue) -> SSAValue:
    """`pointer`, which a library gave, in a form that shows it to point into `text`."""
    first, last = (b.resize(each, i64) for each in (text, pointer))
    return b.offset(text, b.arith("subi", last, first))


def moves_characters(op: Operation) -> bool:
    """Whether `op` is an access in `std::char_traits`.

    A short string is kept inside its owner, and so a copy of it, whose length is not known, would
    otherwise seem to carry the owner's floats and pointers.
    """
    if op.name in ("llvm.load", "llvm.store"):
        is_candidate = (*op.result_types, *op.operand_types)[0] == i8
    else:
        is_candidate = canonical_name(op) in ("llvm.memcpy", "llvm.memmove", "llvm.memset")
    return is_candidate and any("/char_traits.h:" in at.position for at in frames(op))


def literal(pointer: SSAValue, symbols: Symbols) -> str | None:
    """The C string that `pointer` points at, if that is a constant."""
    symbol = symbols.get(symbol_at(pointer))
    text = symbol.properties.get("value") if symbol and "constant" in symbol.properties else None
    return text.data.partition("\0")[0] if isinstance(text, StringAttr) else None


@expands(re.compile(r"@(__isoc\d\d_)?[sf]?scanf"))
def _scan(op: Operation, b: Builder, symbols: Symbols) -> Values | None:
    fixed = len(signature(symbols[callee_name(op) or ""]).inputs)
    format = literal(op.operands[fixed - 1], symbols) if fixed else None
    if is_marked_inactive(op) or format is None or "$" in format:
        return None
    items = [item for item in _CONVERSION.findall(format) if not item[0] and item[3] != "%"]
    if any(allocates or letter == "p" for _, allocates, _, letter in items):
        return None
    (count,), assigned = mark_inactive(b.like(op, op.operands)).results, 0
    for (_, _, size, letter), place in zip(items, op.operands[fixed:], strict=False):
        assigned += letter != "n"
        if letter in "aefgAEFG":
            type = _SCANNED_FLOATS.get(size, f80)
            b.when(
                b.compare("sge", count, assigned),
                lambda b, place=place, type=type: forget_derivative(b, place, type),
            )
    return [count]


@expands(re.compile(r"@(__isoc23_)?strto(f|d|ld|u?ll?|[iu]max)"), takes="ppi?")
def _parse(op: Operation, b: Builder, _: Symbols) -> Values | None:
    """The pointer to the end that these give is one into the text."""
    if is_marked_inactive(op):
        return None
    call, (text, end) = mark_inactive(b.like(op, op.operands)), op.operands[:2]

    def point_into_text(b: Builder) -> None:
        b.store(point_into(b, text, b.load(end, POINTER)), end)

    b.when(b.compare("ne", end, b.zero(POINTER)), point_into_text)
    return call.results


def _is_only_printed(arguments: SSAValue, symbols: Symbols, seen: set[SSAValue]) -> bool:
    """Whether a `va_list` goes nowhere but to functions such as `vprintf`."""

    def uses() -> Iterator[bool]:
        for op in (use.operation for use in arguments.uses):
            callee = symbols.get(callee_name(op) or "")
            if callee and is_defined(callee) and not is_variadic(callee):
                pairs = zip(call_arguments(op), entry(callee).args, strict=True)
                yield all(_is_only_printed(p, symbols, seen) for x, p in pairs if x is arguments)
            elif canonical_name(op) == "llvm.va_copy":
                yield _is_only_printed(op.operands[0], symbols, seen)
            elif callee:
                yield not is_defined(callee) and "printf" in (callee_name(op) or "")
            else:
                yield canonical_name(op).startswith(
                    ("llvm.va_start", "llvm.va_end", "llvm.lifetime")
                )

    if arguments in seen:
        return True
    seen.add(arguments)
    return not producer(arguments, "llvm.getelementptr", "llvm.mlir.addressof") and all(uses())


@expands("llvm.call")
def _log(op: Operation, b: Builder, symbols: Symbols) -> Values | None:
    """A program's own function like `printf` may be given active values."""
    callee = symbols.get(callee_name(op) or "")
    if not (callee and is_variadic(callee)):
        return None
    starts = (inner for inner in callee.walk() if canonical_name(inner) == "llvm.va_start")
    if not all(_is_only_printed(start.operands[0], symbols, set()) for start in starts):
        return None
    fixed = len(signature(callee).inputs)
    extra = (as_constant(b, x) for x in op.operands[fixed:])
    return b.like(op, [*op.operands[:fixed], *extra]).results
