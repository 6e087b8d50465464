"""Idioms in which bits pass between floats and integers, and which mean something simpler."""

from xdsl.dialects.builtin import f32, f64
from xdsl.ir import Operation

from xad.dialects.build import Builder, Values, integer
from xad.dialects.meaning import integer_of, is_plain_load, kind, piece_bits, producer
from xad.dialects.symbols import Symbols
from xad.dialects.types import POINTER, bits, is_float, is_integer
from xad.rules.models import is_inert, plain_value, surrogate
from xad.rules.opaque import inert
from xad.rules.registry import expands
from xad.rules.sums import as_lanes

_FRACTION_BITS = {f32: 23, f64: 52}
_SHIFTS = ("arith.shrui", "arith.shrsi")


@expands("arith.ori")
def _replace_exponent(op: Operation, b: Builder, _: Symbols) -> Values | None:
    """`x & fraction | exponent` scales by a power of two. Vector code takes logarithms so."""
    masked = producer(op.operands[0], "arith.andi")
    kept, added = (integer_of(x.operands[1]) if x else None for x in (masked, op))
    if masked is None or kept is None or not added or is_inert(op):
        return None
    for type, size in _FRACTION_BITS.items():
        starts = range(0, bits(op.results[0].type), bits(type))
        magnitude, fraction = (1 << bits(type) - 1) - 1, (1 << size) - 1
        if bits(op.results[0].type) % bits(type) == 0 and all(
            kept >> n & magnitude == fraction and not added >> n & fraction for n in starts
        ):
            x, value = (as_lanes(b, v, type) for v in (masked.operands[0], plain_value(op, b)))
            ratio = b.arith("divf", value, x)
            factor = inert(b.op("arith.select", (b.compare("oeq", x, 0), x, ratio), [x.type]))
            model = b.arith("mulf", x, factor.results[0])
            return [b.bitcast(surrogate(b, value, model), op.results[0].type)]
    return None


def _piece_width(op: Operation) -> int | None:
    """The bits that `op` takes out of an integer or a vector of them, if that is all it does."""
    if kind(op) in ("arith.trunci", "llvm.extractelement"):
        width = bits(op.results[0].type) if is_integer(op.results[0].type) else 0
        return width if width in (8, 16, 32) else None
    if kind(op) not in _SHIFTS or (integer_of(op.operands[1]) or 1) % 8:
        return None
    widths = [_piece_width(use.operation) or 0 for use in op.results[0].uses]
    return min(widths, default=0) or None


@expands(*_SHIFTS, "llvm.extractelement")
def _take_apart(op: Operation, _b: Builder, _: Symbols) -> None:
    """Takes all the pieces of an integer from one copy of it, which has no other use.

    They may be parts of one float. Their adjoints must then be put side by side, and not added.
    """
    whole = op.operands[0]
    if not _piece_width(op) or piece_bits(whole):
        return
    users = (use.operation for use in whole.uses if use.index == 0)
    widths = {user: width for user in users if (width := _piece_width(user))}
    if len(widths) > 1:
        owner = whole.owner
        b = Builder.after(owner) if isinstance(owner, Operation) else Builder.at_start(owner)
        b.location = op.location
        copy = b.op("llvm.freeze", (whole,), [whole.type])
        copy.attributes["xad_pieces"] = integer(min(widths.values()))
        for user in widths:
            user.operands[0] = copy.results[0]


@expands("llvm.inttoptr")
def _load_pointer(op: Operation, _b: Builder, _: Symbols) -> Values | None:
    """LLVM may load a pointer as the double that shares its place, or as a lane beside one."""
    lane = producer(op.operands[0], "llvm.extractelement")
    cast = producer((lane or op).operands[0], "arith.bitcast")
    load = producer(cast.operands[0], "llvm.load") if cast else None
    if not (load and is_plain_load(load) and is_float(load.results[0].type)):
        return None
    index, b = integer_of(lane.operands[1]) if lane else 0, Builder.at(load)
    return None if index is None else [b.load(b.offset(load.operands[0], index, POINTER), POINTER)]
