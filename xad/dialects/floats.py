"""Floating-point constants that are exact to the bit.

xDSL's `FloatAttr` holds a Python float, which cannot represent every f80, f128 or NaN. Such a
constant is an `ExactFloatAttr`, which keeps its bits, and has a `type` and a `value` as a
`FloatAttr` does.
"""

import math
import struct
from fractions import Fraction
from typing import NamedTuple

from xdsl.dialects.builtin import AnyFloat, FloatAttr, FloatData, IntAttr
from xdsl.ir import Attribute, BuiltinAttribute, ParametrizedAttribute
from xdsl.irdl import irdl_attr_definition
from xdsl.printer import Printer

from xad.dialects.types import element


class Format(NamedTuple):
    """A binary floating-point format, given by the widths of its fields in bits.

    `leading` is 1 for x87's format, which stores the leading one of the significand.
    """

    exponent: int
    fraction: int
    leading: int = 0

    @property
    def bias(self) -> int:
        return (1 << self.exponent - 1) - 1

    @property
    def special(self) -> int:
        """The exponent field of infinities and NaNs."""
        return (1 << self.exponent) - 1

    def join(self, negative: bool, exponent: int, fraction: int) -> int:
        """Returns the bit pattern that has these fields."""
        sign = 1 if negative else 0
        high = ((sign << self.exponent) | exponent) << self.leading
        leading_one = self.leading if exponent else 0
        return ((high | leading_one) << self.fraction) | fraction

    def split(self, bits: int) -> tuple[bool, int, int]:
        """Returns the sign, the exponent field and the fraction of a bit pattern."""
        high = bits >> (self.fraction + self.leading)
        return bool(high >> self.exponent), high & self.special, bits & ((1 << self.fraction) - 1)

    def nearest(self, negative: bool, size: Fraction) -> int:
        """Returns the bits of the number with the magnitude nearest to `size`, ties to even."""
        if not size:
            return self.join(negative, 0, 0)
        power = size.numerator.bit_length() - size.denominator.bit_length()
        if size < Fraction(2) ** power:
            power -= 1
        power = max(power, 1 - self.bias)  # Subnormal numbers share the least exponent.
        digits = round(size / Fraction(2) ** (power - self.fraction))
        # The leading one adds to the exponent field, and so does a carry out of the rounding.
        total = ((power + self.bias - 1) << self.fraction) + digits
        total = min(total, self.special << self.fraction)  # Overflow gives infinity.
        return self.join(negative, *divmod(total, 1 << self.fraction))

    def convert(self, bits: int, to: "Format") -> int:
        """Converts a bit pattern of this format to the format `to`. A NaN becomes quiet."""
        negative, exponent, fraction = self.split(bits)
        if exponent == self.special:
            quiet = 1 << to.fraction - 1 if fraction else 0
            return to.join(negative, to.special, fraction << to.fraction >> self.fraction | quiet)
        digits = fraction | (1 << self.fraction) if exponent else fraction
        scale = Fraction(2) ** (max(exponent, 1) - self.bias - self.fraction)
        return to.nearest(negative, digits * scale)


_DOUBLE = Format(11, 52)
FORMATS = {
    "f16": Format(5, 10),
    "bf16": Format(8, 7),
    "f32": Format(8, 23),
    "f64": _DOUBLE,
    "f80": Format(15, 63, 1),
    "f128": Format(15, 112),
}


def format_of(type: Attribute) -> Format:
    """Returns the format of a float type, or of the elements of a vector type."""
    return FORMATS[element(type).name]


@irdl_attr_definition
class ExactFloatAttr(ParametrizedAttribute, BuiltinAttribute):
    """A float constant that no Python float represents."""

    name = "exact_float"

    value: FloatData
    """The nearest double."""
    type: AnyFloat
    bits: IntAttr

    def print_builtin(self, printer: Printer) -> None:
        printer.print_string(f"0x{self.bits.data:X} : {self.type}")


FloatConstant = FloatAttr | ExactFloatAttr


def float_bits(constant: FloatConstant) -> int:
    """Returns the bit pattern of `constant` in its own type."""
    if isinstance(constant, ExactFloatAttr):
        return constant.bits.data
    bits = int.from_bytes(struct.pack("<d", constant.value.data), "little")
    target = FORMATS[constant.type.name]
    return bits if target is _DOUBLE else _DOUBLE.convert(bits, target)


def float_from_bits(bits: int, type: AnyFloat) -> FloatConstant:
    """Returns the constant with this bit pattern, as a `FloatAttr` wherever that is exact."""
    source = FORMATS[type.name]
    double = bits if source is _DOUBLE else source.convert(bits, _DOUBLE)
    (value,) = struct.unpack("<d", double.to_bytes(8, "little"))
    plain = FloatAttr(value, type)
    # xDSL cannot print a plain infinity or NaN of a type wider than a double.
    if float_bits(plain) == bits and (type.bitwidth <= 64 or math.isfinite(value)):
        return plain
    return ExactFloatAttr(FloatData(value), type, IntAttr(bits))


def float_from_decimal(text: str, type: AnyFloat) -> FloatConstant:
    """Returns the constant that is nearest to a decimal numeral."""
    digits, _, exponent = text.lower().partition("e")
    # Past this, every format has overflowed or underflowed, and the power would take for ever.
    limit = 5000 + len(digits)
    size = abs(Fraction(digits)) * Fraction(10) ** max(-limit, min(int(exponent or 0), limit))
    bits = FORMATS[type.name].nearest(text.startswith("-"), size)
    return float_from_bits(bits, type)
