"""The rules for printing numbers to text and parsing them from it, where a derivative ends.

What a library function reads in is made a constant here. `engine/losses/round_trips.py` checks that
it is not an active value which went out earlier.
"""

import re
from functools import partial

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
from xad.dialects.marks import Mark
from xad.dialects.op_info import canonical_name
from xad.dialects.ops import AddressOfOp, GEPOp, LLVMLoadOp, LLVMStoreOp
from xad.dialects.types import POINTER
from xad.ir.addresses import symbol_at
from xad.ir.symbols import Symbols
from xad.rules.opaque import mark_inactive
from xad.rules.registry import CONSUMERS, expands
from xad.rules.surrogates import is_marked_inactive

_CONVERSION = re.compile(r"%(\*?)\d*(m?)([hljztLq]*)(\[\^?.[^\]]*\]|.)", re.S)
"""One item of a `scanf` format: whether it is skipped, allocates, its size and its letter."""
_SCANNED_FLOATS = {"": f32, "l": f64, "L": f80}


def as_constant(b: Builder, value: SSAValue) -> SSAValue:
    """Returns `value` with no derivative. A pointer is then taken to point at text."""
    op = mark_inactive(b.op("llvm.freeze", (value,), [value.type]))
    op.attributes[Mark.TEXT] = UnitAttr()
    return op.results[0]


def forget_derivative(b: Builder, place: SSAValue, type: Attribute) -> None:
    """Makes a constant of the number that a library has just put at `place`."""
    b.store(as_constant(b, b.load(place, type)), place)


def forget_bytes(b: Builder, buffer: SSAValue, count: SSAValue) -> None:
    """Makes constants of the bytes that a library has just put in a buffer.

    It copies the buffer onto itself from a pointer with no shadow, which clears just the shadow.
    """
    b.move(buffer, as_constant(b, buffer), count)


def is_made_constant(op: Operation) -> bool:
    """Returns whether `as_constant` wrote this op."""
    return Mark.TEXT in op.attributes


def point_into(b: Builder, text: SSAValue, pointer: SSAValue) -> SSAValue:
    """Returns a pointer that a library gave, as an offset from the `text` that it points into."""
    first, last = (b.resize(each, i64) for each in (text, pointer))
    return b.offset(text, b.arith("subi", last, first))


def moves_characters(op: Operation) -> bool:
    """Returns whether `op` is an access in `std::char_traits`.

    A short string is kept inside its owner, and so a copy of it, whose length is not known, would
    otherwise seem to carry the owner's floats and pointers.
    """
    if isinstance(op, LLVMLoadOp):
        is_candidate = op.result.type == i8
    elif isinstance(op, LLVMStoreOp):
        is_candidate = op.value.type == i8
    else:
        is_candidate = canonical_name(op) in ("llvm.memcpy", "llvm.memmove", "llvm.memset")
    return is_candidate and any("/char_traits.h:" in at.position for at in frames(op))


def literal(pointer: SSAValue, symbols: Symbols) -> str | None:
    """Returns the C string that `pointer` points at, if that is a constant."""
    symbol = symbols.get(symbol_at(pointer))
    text = symbol.properties.get("value") if symbol and "constant" in symbol.properties else None
    return text.data.partition("\0")[0] if isinstance(text, StringAttr) else None


@expands(re.compile(r"@(__isoc\d\d_)?[sf]?scanf"), signature="p.*->i")
def _scan(op: Operation, b: Builder, symbols: Symbols) -> Values | None:
    """Expands `scanf` with a literal format: each float that it assigns becomes a constant."""
    fixed = len(signature(symbols[callee_name(op) or ""]).inputs)
    format = literal(op.operands[fixed - 1], symbols) if fixed else None
    if is_marked_inactive(op) or format is None or "$" in format:
        return None
    items = [
        (allocates, size, letter)
        for is_skipped, allocates, size, letter in _CONVERSION.findall(format)
        if not is_skipped and letter != "%"
    ]
    if any(allocates or letter == "p" for allocates, _, letter in items):
        return None
    (count,) = mark_inactive(b.like(op, op.operands)).results
    assigned = 0
    for (_, size, letter), place in zip(items, op.operands[fixed:], strict=False):
        if letter != "n":  # The result does not count a "%n".
            assigned += 1
        if letter in "aefgAEFG":
            forget = partial(forget_derivative, place=place, type=_SCANNED_FLOATS.get(size, f80))
            b.when(b.compare("sge", count, assigned), forget)
    return [count]


CONSUMERS.add(True, re.compile(r"@(__isoc\d\d_)?f?scanf"))


@expands(re.compile(r"@(__isoc23_)?strto(f|d|ld|u?ll?|[iu]max)"), signature="ppi?->[fi]")
def _parse(op: Operation, b: Builder, _: Symbols) -> Values | None:
    """Expands `strtod` and its like, to show that the end pointer they store is into the text."""
    if is_marked_inactive(op):
        return None
    call, (text, end) = mark_inactive(b.like(op, op.operands)), op.operands[:2]

    def point_into_text(b: Builder) -> None:
        b.store(point_into(b, text, b.load(end, POINTER)), end)

    b.when(b.compare("ne", end, b.zero(POINTER)), point_into_text)
    return call.results


def _is_only_printed(arguments: SSAValue, symbols: Symbols, seen: set[SSAValue]) -> bool:
    """Returns whether a `va_list` goes nowhere but to functions such as `vprintf`."""

    def only_prints(op: Operation) -> bool:
        callee = symbols.get(callee_name(op) or "")
        if callee and is_defined(callee) and not is_variadic(callee):
            pairs = zip(call_arguments(op), entry(callee).args, strict=True)
            parameters = (parameter for given, parameter in pairs if given is arguments)
            return all(_is_only_printed(parameter, symbols, seen) for parameter in parameters)
        if canonical_name(op) == "llvm.va_copy":
            return _is_only_printed(op.operands[0], symbols, seen)
        if callee:
            return not is_defined(callee) and "printf" in (callee_name(op) or "")
        return canonical_name(op).startswith(("llvm.va_start", "llvm.va_end", "llvm.lifetime"))

    if arguments in seen:
        return True
    seen.add(arguments)
    if isinstance(arguments.owner, (GEPOp, AddressOfOp)):  # Other pointers may lead to it.
        return False
    return all(only_prints(use.operation) for use in arguments.uses)


@expands("llvm.call")
def _log(op: Operation, b: Builder, symbols: Symbols) -> Values | None:
    """Makes constants of the extra arguments to a program's own function like `printf`."""
    callee = symbols.get(callee_name(op) or "")
    if not (callee and is_variadic(callee)):
        return None
    starts = (inner for inner in callee.walk() if canonical_name(inner) == "llvm.va_start")
    if not all(_is_only_printed(start.operands[0], symbols, set()) for start in starts):
        return None
    fixed = len(signature(callee).inputs)
    extra = (as_constant(b, x) for x in op.operands[fixed:])
    return b.like(op, [*op.operands[:fixed], *extra]).results
