"""The slope of an integer that holds a float's bits, and the two ends of a chain of such.

`of_float` and `of_number` give the slope where a float becomes an integer. `as_float` and
`as_number` turn a slope back into a float, the "model", which has the derivative that the chain's
result should have.
"""

from dataclasses import dataclass, replace

from xdsl.dialects.builtin import IntegerType, f32, i1, i32
from xdsl.ir import Attribute, SSAValue

from xad.dialects.build import Builder
from xad.dialects.floats import format_of
from xad.dialects.linalg.named import convert
from xad.dialects.op_info import canonical_name, constant_of, producer
from xad.dialects.ops import BitcastOp, defining_op
from xad.dialects.types import bits, element, with_element
from xad.rules.bits import chains
from xad.rules.opaque import mark_inactive


@dataclass(frozen=True)
class Slope:
    """The derivative of an integer is that of `model` times 2 to the power `scale`.

    The two are apart because their product would overflow: the ulp of zero is 2^-1074.
    """

    model: SSAValue
    scale: SSAValue
    lead: SSAValue | int
    """A mask of the bit to which the first bit of the float's fraction has moved.

    The derivative travels with that bit. A field without it, such as the exponent or the low word,
    is constant. So is the whole integer, if this mask is zero at run time.
    """
    is_high: SSAValue
    """Whether the float was in the upper half of its binade, from where rounding may leave it."""
    lanes: Attribute
    """The integer's type, with one lane for each float."""

    def lead_value(self, b: Builder) -> SSAValue:
        return b.constant(self.lead, self.lanes) if isinstance(self.lead, int) else self.lead

    def is_live(self, b: Builder) -> SSAValue:
        """Writes a test that the derivative is still in the integer."""
        return b.compare("ne", self.lead_value(b), 0)

    def times(self, b: Builder, factor: SSAValue) -> "Slope":
        return replace(self, model=b.arith("mulf", self.model, factor))

    def negated_if(self, b: Builder, condition: SSAValue) -> "Slope":
        one, minus_one = (b.constant(n, self.model.type) for n in (1, -1))
        return self.times(b, b.select(condition, minus_one, one))

    def at_scale(self, b: Builder, scale: SSAValue, type: Attribute) -> SSAValue:
        """Returns the model, as a float of this type, that goes with another scale."""
        factor = power_of_two(b, b.arith("subi", self.scale, scale), type)
        if not isinstance(self.lead, int):
            factor = b.select(self.is_live(b), factor, b.zero(type))
        return b.value("ad.strong_zero_mul", (convert(b, self.model, type), factor))


def constant(b: Builder, value: SSAValue, type: Attribute | None = None) -> SSAValue:
    """Returns a value, or its bits as another type, with no derivative."""
    frozen = mark_inactive(b.op("llvm.freeze", (value,), [value.type])).results[0]
    return b.bitcast(frozen, type or value.type)


def word_type(type: Attribute) -> Attribute:
    """Returns the integer type, or vector of them, as wide as this float type."""
    return with_element(type, IntegerType(bits(type)))


def _working_type(type: Attribute) -> Attribute:
    return with_element(type, f32) if bits(type) < 32 else type


def power_of_two(b: Builder, exponent: SSAValue, type: Attribute) -> SSAValue:
    """Writes 2^exponent as a product of two normal numbers, so that it underflows as it should."""
    format = format_of(type)

    def normal(part: SSAValue) -> SSAValue:
        part = b.arith("maxsi", b.arith("minsi", part, format.bias), 1 - format.bias)
        field = b.resize(b.arith("addi", part, format.bias), word_type(type))
        return b.bitcast(b.arith("shli", field, format.fraction), type)

    half = b.arith("shrsi", exponent, 1)
    return b.arith("mulf", normal(half), normal(b.arith("subi", exponent, half)))


def _exponent_field(b: Builder, word: SSAValue, type: Attribute) -> SSAValue:
    format = format_of(type)
    field = b.arith("andi", b.arith("shrui", word, format.fraction), format.special)
    return b.resize(field, with_element(type, i32), signed=False)


def _scale_of(b: Builder, field: SSAValue, type: Attribute) -> SSAValue:
    """Writes the binary logarithm of one over the ulp of a float with this exponent field."""
    format = format_of(type)
    offset = b.constant(format.bias + format.fraction, field.type)
    return b.arith("subi", offset, b.arith("maxsi", field, 1))


def _aligned_addend(b: Builder, x: SSAValue, word: SSAValue) -> SSAValue | None:
    """Returns the number, if any, that a sum with a power of two has moved to `word`'s low bits.

    Conversions to half precision round in this way, and then keep only those bits. The power is
    made from the number's own exponent, or is 0.5 for a subnormal half.
    """
    total = producer(x, "arith.addf", "llvm.fmuladd")
    later = chains.downstream([word])
    if total is None or bits(x.type) != 32 or all(bits(each.type) != 16 for each in later):
        return None
    takes_top = any(
        canonical_name(op) in ("arith.shrui", "arith.shrsi") for op in chains.steps(later)
    )
    is_sum = canonical_name(total) == "arith.addf"
    orders = [total.operands, total.operands[::-1]] if is_sum else [total.operands]
    fraction = (1 << format_of(f32).fraction) - 1
    for *small, large in orders:
        cast = defining_op(large, BitcastOp)
        is_power = cast and not chains.possible_bits(cast.input) & fraction
        if is_power or (constant_of(large) == 0.5 and not takes_top):
            return small[0] if is_sum else b.arith("mulf", *small)
    return None


def of_float(b: Builder, x: SSAValue, word: SSAValue) -> Slope:
    """Returns the slope of `word`, which holds the bits of `x`."""
    lanes, fraction = word_type(x.type), format_of(x.type).fraction
    own = constant(b, x, lanes)
    field = _exponent_field(b, own, x.type)
    lead = 1 << (fraction - 1)
    high = b.constant(lead, lanes)
    if addend := _aligned_addend(b, x, word):
        gap = b.arith("subi", field, _exponent_field(b, constant(b, addend, lanes), x.type))
        gap = b.arith("minui", gap, fraction - 1)
        lead = b.arith("shrui", high, b.resize(gap, lanes))
        high = b.arith("shli", lead, 2)  # The sum has rounded already, and this is its carry.
    is_high = b.compare("ne", b.arith("andi", own, high), 0)
    model = convert(b, x, _working_type(x.type))
    slope = Slope(model, _scale_of(b, field, x.type), lead, is_high, lanes)
    return slope.negated_if(b, b.compare("slt", own, 0))


def of_number(b: Builder, x: SSAValue, lanes: Attribute) -> Slope:
    """Returns the slope of the integer part of a float so large that it has hardly any other."""
    scale, is_high = (b.zero(with_element(lanes, type)) for type in (i32, i1))
    return Slope(convert(b, x, _working_type(x.type)), scale, 1 << 15, is_high, lanes)


def _finished(b: Builder, slope: Slope, scale: SSAValue, type: Attribute) -> SSAValue:
    """Returns the model at `scale` as a float of this type, by way of a wide enough one."""
    wide = max(slope.model.type, _working_type(type), key=bits)
    return convert(b, convert(b, slope.at_scale(b, scale, wide), _working_type(type)), type)


def as_float(b: Builder, slope: Slope, word: SSAValue, type: Attribute) -> SSAValue:
    """Returns a model for the float of this type whose bits are `word`."""
    own, fraction = constant(b, word, slope.lanes), (1 << format_of(type).fraction) - 1
    # A number that was rounded up to a power of two keeps the ulp of the binade below.
    is_power = b.compare("eq", b.arith("andi", own, fraction), 0)
    field = _exponent_field(b, own, type)
    carry = b.resize(b.arith("andi", is_power, slope.is_high), field.type, signed=False)
    scale = _scale_of(b, b.arith("subi", field, carry), type)
    return _finished(b, slope.negated_if(b, b.compare("slt", own, 0)), scale, type)


def as_number(b: Builder, slope: Slope, type: Attribute) -> SSAValue:
    """Returns a model for the integer's value, as a float of this type."""
    return _finished(b, slope, b.zero(slope.scale.type), type)


def unless_small(b: Builder, slope: Slope, word: SSAValue, scalar: Attribute) -> Slope:
    """Returns the slope, made zero at run time if the bits spell no normal float.

    In a union, such bits are an integer in their own right.
    """
    type = with_element(slope.lanes, element(scalar))
    field = _exponent_field(b, constant(b, word, slope.lanes), type)
    is_normal = b.compare("ult", b.arith("subi", field, 1), format_of(type).special - 1)
    return replace(slope, lead=b.select(is_normal, slope.lead_value(b), b.zero(slope.lanes)))
