"""The rules for complex arithmetic and <complex.h>, at every precision.

The library call stays and gives the value, with its care for infinities and rounding. An
`ad.complex_part` then gives each part of that value the complex derivative, on the same side of
each branch cut. Derivatives are written with the same functions, so they can be differentiated in
turn.
"""

from collections.abc import Callable, Sequence
from functools import partial
from inspect import signature
from typing import cast

from xdsl.dialects.builtin import StringAttr
from xdsl.ir import Attribute, Operation, SSAValue

from xad.dialects.build import Builder, Values, integer
from xad.dialects.layout import fields
from xad.dialects.op_info import integer_property
from xad.dialects.types import holds_float, is_aggregate, is_pointer, is_vector, leaves, shape
from xad.ir.symbols import Symbols
from xad.rules import complex_formulas as formulas
from xad.rules.complex_formulas import Complex
from xad.rules.elementary import ElementaryRule
from xad.rules.libm import ln, spellings
from xad.rules.registry import EXPANSIONS, RULES
from xad.rules.surrogates import is_marked_inactive, plain_value, surrogate
from xad.rules.terms import Term, Writer, libm

Formula = Callable[..., Complex | Term]
Function = Callable[..., Complex]

atan2, hypot = libm("atan2"), libm("hypot")


def _known_as(name: str, value: Complex, arguments: Sequence[Complex]) -> Complex:
    """Returns `value`, with the derivatives of the function `name` at these arguments."""
    writer, type = value.re.writer, value.re.type

    def write(part: int) -> SSAValue:
        operands = [x.value for z in (value, *arguments) for x in (z.re, z.im)]
        properties = {"function": StringAttr(name), "part": integer(part)}
        return writer.b.value("ad.complex_part", operands, type, **properties)

    return Complex(*(Term(writer, type, partial(write, part)) for part in range(2)))


def _function(name: str, formula: Function) -> Function:
    """Returns a function whose value comes from `formula`, and derivative from `_DERIVATIVES`."""
    return lambda *arguments: _known_as(name, formula(*arguments), arguments)


cexp, cexpm1 = _function("cexp", formulas.exp), _function("cexpm1", formulas.expm1)
clog, clog1p = _function("clog", formulas.log), _function("clog1p", formulas.log1p)
csqrt, cpow = _function("csqrt", formulas.sqrt), _function("cpow", formulas.power)
csinh, ccosh = _function("csinh", formulas.sinh), _function("ccosh", formulas.cosh)
ctanh = _function("ctanh", formulas.tanh)
reciprocal = _function("reciprocal", formulas.reciprocal)
quotient = _function("quotient", formulas.quotient)


def _tanh_slope(z: Complex, w: Complex) -> Complex:
    """Returns the derivative of w = tanh(z). Far from the imaginary axis, 1 - w^2 would cancel."""
    is_left = z.re < 0
    right, above = (-z).where(is_left, z), (-w).where(is_left, w) + 1
    return (-(w * w) + 1).where(right.re < 1, cexp(right * -2) * (above * above))


def _power_slope(z: Complex, p: Complex, w: Complex) -> Complex:
    """Returns the derivative of w = z^p by z. For a small p, z^(p - 1) alone may overflow."""
    is_small = (p.size() < 0.25) & (z.size() > 0)
    return quotient(p * w, z).where(is_small, p.scale(cpow(z, p + -1)))


def _asin_slope(z: Complex) -> Complex:
    """Returns 1 / sqrt(1 - z^2), with the roots apart so that the branch cuts are those of asin."""
    return reciprocal(csqrt(-z + 1)) * reciprocal(csqrt(z + 1))


def _atanh_slope(z: Complex) -> Complex:
    return reciprocal(-z + 1) * reciprocal(z + 1)


_DERIVATIVES: dict[str, Callable[..., Sequence[Complex]]] = {
    "reciprocal": lambda z, w: [-(w * w)],
    "quotient": lambda a, b, w: [reciprocal(b), -quotient(w, b)],
    "cexp": lambda z, w: [w],
    "cexpm1": lambda z, w: [cexp(z)],
    "clog": lambda z, w: [reciprocal(z)],
    "clog1p": lambda z, w: [reciprocal(z + 1)],
    "clog10": lambda z, w: [reciprocal(z) * (1 / ln(10, z.re))],
    "csqrt": lambda z, w: [reciprocal(w) * 0.5],
    "cpow": lambda z, p, w: [_power_slope(z, p, w), w.scale(clog(z))],
    "csinh": lambda z, w: [ccosh(z)],
    "ccosh": lambda z, w: [csinh(z)],
    "ctanh": lambda z, w: [_tanh_slope(z, w)],
    "csin": lambda z, w: [ccosh(z.times_i())],
    "ccos": lambda z, w: [csinh(z.times_i()).times_i()],
    "ctan": lambda z, w: [_tanh_slope(z.times_i(), w.times_i())],
    "casin": lambda z, w: [_asin_slope(z)],
    "cacos": lambda z, w: [-_asin_slope(z)],
    "catan": lambda z, w: [_atanh_slope(z.times_i())],
    "casinh": lambda z, w: [_asin_slope(z.times_i())],
    "cacosh": lambda z, w: [reciprocal(csqrt(z + -1)) * reciprocal(csqrt(z + 1))],
    "catanh": lambda z, w: [_atanh_slope(z)],
}
"""The derivative by each argument of an analytic function, from the arguments and the value."""

MODELS: dict[str, Formula] = {
    "cabs": lambda z: hypot(z.re, z.im),
    "carg": lambda z: atan2(z.im, z.re),
    "creal": lambda z: z.re,
    "cimag": lambda z: z.im,
    "conj": lambda z: z.conjugate(),
    "cproj": lambda z: z,
    "product": Complex.__mul__,
}
"""The other functions, which take their derivatives from real arithmetic."""


def _pairs(reals: Sequence[Term]) -> list[Complex]:
    return list(map(Complex, reals[::2], reals[1::2]))


class ComplexPartRule(ElementaryRule):
    """The rule for `ad.complex_part`, whose operands are a value's two parts and its arguments'.

    By the Cauchy-Riemann equations, one complex derivative gives all the real partials.
    """

    def inputs(self, op: Operation) -> Sequence[SSAValue]:
        return op.operands[2:]

    def slopes(self, op: Operation, terms: Sequence[Term]) -> Sequence[Term]:
        name = cast(StringAttr, op.properties["function"]).data
        value, *arguments = _pairs(terms[:-1])
        derivatives = _DERIVATIVES[name](*arguments, _known_as(name, value, arguments))
        slopes = [slope for each in derivatives for slope in (each, each.times_i())]
        return [slope.im if integer_property(op, "part") else slope.re for slope in slopes]


RULES.add(ComplexPartRule((), poles=range(2, 6)), "ad.complex_part")


def _parts(b: Builder, value: SSAValue, real: Attribute) -> list[SSAValue]:
    """Returns the reals in one operand or result, in whichever form the ABI passes it."""
    if is_pointer(value.type):
        return [b.load(b.offset(value, n, real), real) for n in range(2)]
    if is_vector(value.type):
        return [b.lane(value, n) for n in range(shape(value.type)[0])]
    if is_aggregate(value.type):
        return [b.extract(value, n) for n in range(len(fields(value.type)))]
    return [value]


def _arity(name: str) -> int:
    """Returns how many complex arguments a function takes."""
    if name in MODELS:
        return len(signature(MODELS[name]).parameters)
    return len(signature(_DERIVATIVES[name]).parameters) - 1  # The last is its value.


def _expand(name: str, op: Operation, b: Builder, symbols: Symbols) -> Values | None:
    """Keeps a call to the complex function `name` for its value, and gives that a derivative."""
    if is_marked_inactive(op) or len(op.results) != 1 or not holds_float(op.results[0].type):
        return None
    type = op.results[0].type
    real = fields(type)[0][1] if is_vector(type) else next(leaves(type))
    term = Writer(b, symbols).term
    reals = [term(part) for operand in op.operands for part in _parts(b, operand, real)]
    gives_real = name in ("cabs", "carg", "creal", "cimag")
    if [x.type for x in reals] != [real] * 2 * _arity(name) or (type == real) != gives_real:
        return None  # Some other function has the name.
    values = _parts(b, plain_value(op, b), real)
    if name in MODELS:
        model = MODELS[name](*_pairs(reals))
        models = (model.re, model.im) if isinstance(model, Complex) else (model,)
        parts = [surrogate(b, value, x.value) for value, x in zip(values, models, strict=True)]
    else:
        result = _known_as(name, Complex(*map(term, values)), _pairs(reals))
        parts = [result.re.value, result.im.value]
    if gives_real:
        return parts
    return [b.vector(type, parts) if is_vector(type) else b.pack(type, parts)]


for _name in (*MODELS, *_DERIVATIVES):
    if _name.startswith("c"):
        EXPANSIONS.add(partial(_expand, _name), spellings(_name), signature="[pf]+->f")
# Compilers call `__muldc3`, `__divdc3` and their like for `*` and `/`.
for _name, _stem in {"product": "mul", "quotient": "div"}.items():
    EXPANSIONS.add(partial(_expand, _name), *(f"@__{_stem}{size}c3" for size in "sdxt"))
