"""Idioms in which bits pass between floats and integers, and which mean something simpler."""

from xdsl.dialects.builtin import f32, f64
from xdsl.ir import Operation

from xad.dialects.build import Builder, Values
from xad.dialects.meaning import integer_of, is_plain_load, producer
from xad.dialects.symbols import Symbols
from xad.dialects.types import POINTER, bits, is_float
from xad.rules.models import is_inert, plain_value, surrogate
from xad.rules.opaque import inert
from xad.rules.registry import expands
from xad.rules.sums import as_lanes

_FRACTION_BITS = {f32: 23, f64: 52}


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


@expands("llvm.inttoptr")
def _load_pointer(op: Operation, _b: Builder, _: Symbols) -> Values | None:
    """LLVM widens the load of a double to a vector, and then takes a pointer from the next lane."""
    lane = producer(op.operands[0], "llvm.extractelement")
    cast = producer(lane.operands[0], "arith.bitcast") if lane else None
    load = producer(cast.operands[0], "llvm.load") if cast else None
    if not (lane and load and is_plain_load(load) and is_float(load.results[0].type)):
        return None
    index, b = integer_of(lane.operands[1]), Builder.at(load)
    return None if index is None else [b.load(b.offset(load.operands[0], index, POINTER), POINTER)]
