"""Formulas that write their own IR, so that a rule reads like its mathematics.

A `Term` overloads Python's operators: `1 - y * y` builds a small tree, and asking for its `value`
emits the ops. Nothing is emitted sooner, so an operand that no formula uses is never put on the
tape.
"""

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple, cast

from xdsl.dialects.arith import FastMathFlagsAttr
from xdsl.dialects.builtin import AnyFloat, UnitAttr, f32, i1, i32
from xdsl.dialects.utils import FastMathFlag
from xdsl.ir import Attribute, OpResult, SSAValue

from xad.dialects.build import Builder
from xad.dialects.flags import allow
from xad.dialects.floats import float_from_bits, format_of
from xad.dialects.linalg.named import convert
from xad.dialects.marks import Mark
from xad.dialects.op_info import constant_of, is_transcendental
from xad.dialects.types import bits, element, is_float, is_vector, shape, with_element
from xad.ir.symbols import Symbols
from xad.rules.add_adjoints import REORDERABLE

MATH_OPS = {
    name: f"math.{name}"
    for name in """acos acosh asin asinh atan atan2 atanh cbrt ceil copysign cos cosh erf exp exp2
    expm1 floor fma log log10 log1p log2 round roundeven sin sinh sqrt tan tanh trunc""".split()
} | {"fabs": "math.absf", "pow": "math.powf", "fmax": "arith.maxnumf", "fmin": "arith.minnumf"}
"""The functions of libm that MLIR has an op for."""
_IN_ORDER = FastMathFlagsAttr((FastMathFlag.ALLOW_CONTRACT,))
"""A formula's order is what keeps it from overflowing or cancelling, so LLVM may not change it."""


class Writer(NamedTuple):
    """The place where terms write their ops, and the module in which they declare functions."""

    b: Builder
    symbols: Symbols

    def term(self, value: SSAValue) -> "Term":
        """Wraps an existing value as a term."""
        return Term(self, value.type, lambda: value, constant_of(value))

    def libm(self, name: str, arguments: list[SSAValue]) -> SSAValue:
        """Calls a pure function of libm, at the precision of its first float argument."""
        b, type = self.b, next(value.type for value in arguments if is_float(value.type))
        if name in MATH_OPS:
            return b.value(MATH_OPS[name], arguments)
        if is_vector(type):
            lanes = (
                [b.lane(a, n) if is_vector(a.type) else a for a in arguments]
                for n in range(shape(type)[0])
            )
            return b.vector(type, (self.libm(name, lane) for lane in lanes))
        if bits(type) < 32:  # libm has no functions of these types.
            wide = [convert(b, a, f32) if is_float(a.type) else a for a in arguments]
            return convert(b, self.libm(name, wide), type)
        name += {32: "f", 64: "", 80: "l", 128: "f128"}[bits(type)]
        function = self.symbols.declare(name, [a.type for a in arguments], type, ["nounwind"])
        call = b.call(function, arguments)
        call.attributes[Mark.PURE] = UnitAttr()
        return call.results[0]


class Term:
    """A value that is written, or fetched from the tape, only if a formula uses it."""

    def __init__(
        self,
        writer: Writer,
        type: Attribute,
        make: Callable[[], SSAValue],
        known: float | None = None,
    ) -> None:
        self.writer = writer
        self.type = type
        self.known = known
        """Its value, if it is a constant."""
        self._make = make

    @cached_property
    def value(self) -> SSAValue:
        """The SSA value, whose ops are written the first time that it is asked for."""
        return self._make()

    def like(self, other: "Term | float") -> "Term":
        """Returns `other`, as a constant of this term's type if it is a number."""
        if isinstance(other, Term):
            return other
        number = float(other) if is_float(self.type) else int(other)
        return Term(
            self.writer, self.type, lambda: self.writer.b.constant(number, self.type), number
        )

    def integer(self, number: int) -> "Term":
        """Returns a constant of C's type `int`."""
        return Term(self.writer, i32, lambda: self.writer.b.constant(number, i32), number)

    def power_of_two(self, exponent: int) -> "Term":
        """Returns a normal number of this term's type, which may be beyond a double's range."""
        if bits(self.type) <= 64:
            return self.like(2.0**exponent)

        def make() -> SSAValue:
            b, scalar, format = self.writer.b, element(self.type), format_of(self.type)
            pattern = format.join(False, format.bias + exponent, 0)
            attribute = float_from_bits(pattern, cast(AnyFloat, scalar))
            number = b.value("llvm.mlir.constant", (), scalar, value=attribute)
            return b.splat(number, self.type) if is_vector(self.type) else number

        return Term(self.writer, self.type, make)

    def converted(self, scalar: Attribute) -> "Term":
        """Returns this float at another precision."""
        type = with_element(self.type, scalar)
        return Term(self.writer, type, lambda: convert(self.writer.b, self.value, type), self.known)

    def _apply(
        self, make: Callable[..., SSAValue], *others: "Term | float", type: Attribute | None = None
    ) -> "Term":
        """Returns the term that `make` writes from the values of this one and the others."""
        terms = [self, *map(self.like, others)]
        return Term(self.writer, type or self.type, lambda: make(*(term.value for term in terms)))

    def _arith(self, name: str, other: "Term | float") -> "Term":
        b = self.writer.b
        if not is_float(self.type):
            return self._apply(lambda x, y: b.arith(f"{name}i", x, y), other)
        return self._apply(lambda x, y: b.arith(f"{name}f", x, y, fastmath=_IN_ORDER), other)

    def _compare(self, predicate: str, other: "Term | float") -> "Term":
        b = self.writer.b
        return self._apply(
            lambda x, y: b.compare(predicate, x, y), other, type=with_element(self.type, i1)
        )

    def __add__(self, other: "Term | float") -> "Term":
        return self._arith("add", other)

    def __sub__(self, other: "Term | float") -> "Term":
        return self._arith("sub", other)

    def __mul__(self, other: "Term | float") -> "Term":
        return self._arith("mul", other)

    def __truediv__(self, other: "Term | float") -> "Term":
        return self._arith("div", other)

    def __radd__(self, other: float) -> "Term":
        return self + other

    def __rsub__(self, other: float) -> "Term":
        return self.like(other) - self

    def __rmul__(self, other: float) -> "Term":
        return self * other

    def __rtruediv__(self, other: float) -> "Term":
        return self.like(other) / self

    def __neg__(self) -> "Term":
        return self._apply(lambda x: self.writer.b.value("arith.negf", (x,)))

    def __lt__(self, other: "Term | float") -> "Term":
        return self._compare("olt", other)

    def __gt__(self, other: "Term | float") -> "Term":
        return self._compare("ogt", other)

    def __ge__(self, other: "Term | float") -> "Term":
        return self._compare("oge", other)

    def __or__(self, other: "Term") -> "Term":
        return self._arith("or", other)

    def __and__(self, other: "Term") -> "Term":
        return self._arith("and", other)

    def differs(self, other: "Term") -> "Term":
        return self._compare("une", other)

    def is_nan(self) -> "Term":
        return self._compare("uno", self)

    def equals(self, other: "Term | float") -> "Term":
        return self._compare("oeq", other)

    def scale(self, other: "Term") -> "Term":
        """Returns a product in which zero wins over infinity and NaN."""
        return self._apply(lambda x, y: self.writer.b.value("ad.strong_zero_mul", (x, y)), other)

    def times(self, number: "Term") -> "Term":
        """Returns the product with a constant near 1, which LLVM may merge with other factors."""
        b = self.writer.b
        return self._apply(lambda x, y: b.arith("mulf", x, y, fastmath=REORDERABLE), number)

    def where(self, condition: "Term", otherwise: "Term | float") -> "Term":
        """Returns this where `condition` holds, and `otherwise` elsewhere. Both are computed."""
        return self._apply(lambda x, c, y: self.writer.b.select(c, x, y), condition, otherwise)

    def to(self, model: "Term") -> "Term":
        """Returns this integer as a float of the type of `model`."""
        b = self.writer.b

        def convert(whole: SSAValue) -> SSAValue:
            number = b.value(
                "arith.sitofp", (whole,), with_element(whole.type, element(model.type))
            )
            return number if number.type == model.type else b.splat(number, model.type)

        return self._apply(convert, type=model.type)


def libm(name: str) -> Callable[..., Term]:
    """Returns the function of libm with this name, as a function on terms."""

    def apply(first: Term, *others: Term | float) -> Term:
        terms = [first, *map(first.like, others)]
        type = next(term.type for term in terms if is_float(term.type))

        def write() -> SSAValue:
            result = cast(OpResult, first.writer.libm(name, [term.value for term in terms]))
            if is_transcendental(result.op):
                # A derivative may use a vector form of the function, which rounds differently.
                allow(result.op, "afn")
            return result

        return Term(first.writer, type, write)

    return apply
