"""The rules for the real functions of libm, and for the ops and intrinsics that stand for them.

Each is one call of `function`, with a lambda for each operand's partial derivative. A lambda takes
the operands and then the result. Formulas are written so as not to overflow or cancel anywhere that
the derivative itself can be represented, which tests/rules/test_rule_ranges.py checks.
"""

from collections.abc import Container, Iterator
from functools import partial
from typing import cast

from xdsl.dialects.builtin import UnitAttr, i32
from xdsl.ir import Operation, OpResult, SSAValue

from xad.dialects.build import Builder, Values
from xad.dialects.floats import format_of
from xad.dialects.marks import Mark
from xad.dialects.names import EXP_TAIL, ONLY_IN_TAIL
from xad.dialects.op_info import canonical_name, constant_of, producer
from xad.dialects.ops import BitcastOp
from xad.dialects.types import bits, is_pointer
from xad.graphs import reachable
from xad.ir.symbols import Symbols
from xad.rules.arith import FUSED, MAXIMUM, MINIMUM, REMAINDER, choice
from xad.rules.elementary import Factors, Partial, SelectPartial, rule
from xad.rules.opaque import mark_inactive
from xad.rules.ranges import Scaled
from xad.rules.registry import EXPANSIONS, RULES, expands
from xad.rules.series import digamma, pi
from xad.rules.surrogates import is_marked_inactive
from xad.rules.terms import MATH_OPS, Term, Writer, libm

copysign, cos, cosh, exp, hypot = map(libm, ("copysign", "cos", "cosh", "exp", "hypot"))
fabs, j0, j1, jn, y0, y1, yn = map(libm, ("fabs", "j0", "j1", "jn", "y0", "y1", "yn"))
log, pow_, sin, sinh, sqrt = map(libm, ("log", "pow", "sin", "sinh", "sqrt"))


def spellings(name: str) -> str:
    """Returns the keys of a function of libm at each precision."""
    stem, tail = (name[:-2], "_r") if name.endswith("_r") else (name, "")
    names = [f"{stem}{suffix}{tail}" for suffix in ("", "f", "l", "f128")]
    return " ".join(f"@{name} @__{name}_finite" for name in names)


def function(
    names: str,
    *partials: Partial | None,
    poles: Container[int] = (),
    overflows: bool = False,
    signature: str | None = None,
) -> None:
    """Registers pure functions of libm that have the same partials, in every spelling.

    `poles` lists the operands at some value of which the result or a partial is not finite.
    `overflows` says that operands of ordinary size can make the result infinite. The `signature`
    may be left out if there are only floats in it.
    """
    for name in names.split():
        keys = f"{spellings(name)} llvm.{name}"
        all_keys = f"{keys} {MATH_OPS.get(name, '')}"
        rule(all_keys, *partials, poles=poles, overflows=overflows, signature=signature)
        EXPANSIONS.add(partial(_make_pure, name), keys)


def _make_pure(name: str, op: Operation, b: Builder, _: Symbols) -> Values | None:
    """Makes a call pure, ignoring `errno`, so that it can be moved, repeated or dropped."""
    if name in MATH_OPS and not op.name.startswith(("llvm.intr", "llvm.call_intr")):
        return [b.value(MATH_OPS[name], op.operands)]
    op.attributes[Mark.PURE] = UnitAttr()
    return None


def ln(number: float, like: Term) -> Term:
    """Returns the logarithm of a constant, at the precision of `like`. LLVM folds it."""
    return log(like.like(number))


def gaussian(x: Term) -> Term:
    """Returns the derivative of erf."""
    return 2 / sqrt(pi(x)) * exp(-x * x)


def _by_leg(a: Term, b: Term, _: Term) -> Term:
    """Returns the partial of hypot(a, b) by a, without the result, which may be subnormal."""
    legs = Scaled(a, b)
    return legs.x.scale(1 / sqrt(legs.squares))


def _by_ordinate(a: Term, b: Term, _: Term) -> Term:
    """Returns the partial of atan2(a, b) by a."""
    legs = Scaled(a, b)
    return legs.y.scale(1 / legs.squares) * legs.factor


def _by_abscissa(a: Term, b: Term, _: Term) -> Term:
    """Returns the partial of atan2(a, b) by b."""
    legs = Scaled(a, b)
    return -legs.x.scale(1 / legs.squares) * legs.factor


def _over(numerator: Term | float, x: Term) -> Factors | Term:
    """Returns `numerator / x` for an x that may be subnormal, as p is in `p * log(p)`."""
    if bits(x.type) < 32:
        return numerator / x
    format = format_of(x.type)
    smallest_normal = 2.0 ** max(1 - format.bias, -1022)
    scale = x.like(2.0**format.fraction).where(x < smallest_normal, 1)
    return Factors(scale, numerator / (x * scale))


def _exp_in_tail(x: Term) -> Term:
    """Returns exp(x), for a formula that uses it only where x is below `EXP_TAIL`."""

    def write() -> SSAValue:
        result = cast(OpResult, exp(x).value)
        result.op.attributes[ONLY_IN_TAIL] = UnitAttr()
        return result

    return Term(x.writer, x.type, write)


def _tanh_slope(x: Term, y: Term) -> Term:
    """Returns the derivative of y = tanh(x).

    1 - y^2 cancels as |y| nears 1, but 1 - |y| is also exp(-2 |x|) (1 + |y|).
    """
    above, exponent = 1 + fabs(y), -2 * fabs(x)
    return (_exp_in_tail(exponent) * (above * above)).where(exponent < EXP_TAIL, 1 - y * y)


def pow_by_base(x: Term, p: Term, y: Term) -> Term:
    """Returns the partial of y = x^p by x.

    For a small exponent, x^(p - 1) is about 1 / x, and may overflow where p times it does not.
    """
    usual = p.scale(pow_(x, p - 1))
    if p.known is not None:
        return usual
    is_small = (fabs(p) < 0.25) & (x > 0)
    return (p * y / x.where(is_small, 1)).where(is_small, usual)


function("exp", lambda x, y: y, overflows=True)
function("exp2", lambda x, y: y * ln(2, x), overflows=True)
function("exp10 pow10", lambda x, y: y * ln(10, x), overflows=True)
function("expm1", lambda x, y: exp(x), overflows=True)
function("log", lambda x, y: _over(1, x), poles=[0])
function("log2", lambda x, y: _over(1 / ln(2, x), x), poles=[0])
function("log10", lambda x, y: _over(1 / ln(10, x), x), poles=[0])
function("log1p", lambda x, y: 1 / (1 + x), poles=[0])
function("sqrt", lambda x, y: 0.5 / y, poles=[0])
function("cbrt", lambda x, y: 1 / (3 * y * y), poles=[0])
function("pow", pow_by_base, lambda x, p, y: y.scale(log(x)), poles=[0], overflows=True)
function("hypot", _by_leg, lambda a, b, y: _by_leg(b, a, y), poles=[0, 1])

function("sin", lambda x, y: cos(x))
function("cos", lambda x, y: -sin(x))
function("tan", lambda x, y: 1 + y * y)
function("asin", lambda x, y: 1 / sqrt((1 - x) * (1 + x)), poles=[0])
function("acos", lambda x, y: -1 / sqrt((1 - x) * (1 + x)), poles=[0])
function("atan", lambda x, y: 1 / (1 + x * x))
function("atan2", _by_ordinate, _by_abscissa, poles=[0, 1])
function("sinh", lambda x, y: cosh(x), overflows=True)
function("cosh", lambda x, y: sinh(x), overflows=True)
function("tanh", _tanh_slope)
function("asinh", lambda x, y: 1 / hypot(x, 1))
function("acosh", lambda x, y: 1 / (sqrt(x - 1) * sqrt(x + 1)), poles=[0])
function("atanh", lambda x, y: 1 / ((1 - x) * (1 + x)), poles=[0])

function("erf", lambda x, y: gaussian(x))
function("erfc", lambda x, y: -gaussian(x))
function("lgamma gamma", lambda x, y: digamma(x), poles=[0])
function("tgamma", lambda x, y: y * digamma(x), poles=[0])
function("j0", lambda x, y: -j1(x))
function("y0", lambda x, y: -y1(x), poles=[0])
function("j1", lambda x, y: (j0(x) - jn(x.integer(2), x)) / 2)
function("y1", lambda x, y: y0(x) - y / x, poles=[0])
function("jn", None, lambda n, x, y: (jn(n - 1, x) - jn(n + 1, x)) / 2, signature="if->f")
function(
    "yn", None, lambda n, x, y: (yn(n - 1, x) - yn(n + 1, x)) / 2, poles=[1], signature="if->f"
)

function("fabs", lambda x, y: SelectPartial(x < 0, -1, 1))
function("copysign", lambda x, sign, y: copysign(x.like(1), x) * copysign(x.like(1), sign), None)
function("fmax fmaximum fmaximum_num", *MAXIMUM)
function(
    "fmaxmag fmaximum_mag fmaximum_mag_num", *choice(lambda a, b: (fabs(a) >= fabs(b)) | b.is_nan())
)
function("fmin fminimum fminimum_num", *MINIMUM)
function(
    "fminmag fminimum_mag fminimum_mag_num", *choice(lambda a, b: (fabs(a) < fabs(b)) | b.is_nan())
)
function(
    "fdim", lambda a, b, y: SelectPartial(a < b, 0, 1), lambda a, b, y: SelectPartial(a < b, 0, -1)
)
function("fma", *FUSED)
function("fmod remainder drem", *REMAINDER, poles=[1])
_scaling = partial(function, overflows=True, signature="fi->f")
_scaling("ldexp scalbn", lambda x, n, y: libm("ldexp")(x.like(1), n), None)
_scaling("scalbln", lambda x, n, y: libm("scalbln")(x.like(1), n), None)
function("scalb", lambda x, n, y: libm("exp2")(n), None, overflows=True)
function("significand", lambda x, y: libm("exp2")(-libm("logb")(x)), poles=[0])
function("nextafter nexttoward", lambda x, toward, y: 1, None)
function("nextup nextdown", lambda x, y: 1)
# These are piecewise constant.
function("floor ceil trunc round roundeven rint nearbyint logb", None)
function("ilogb lrint llrint lround llround isnan isinf finite", None, signature="f->i")
function("__isnan __isinf __finite __fpclassify __signbit", None, signature="f->i")


def _by_base(x: Term, n: Term, _: Term) -> Term:
    """Returns the partial of x^n by x, for an integer n."""
    return n.to(x).scale(pow_(x, n.to(x) - 1))


function("powi", _by_base, None, poles=[0], signature="fi->f")
rule("math.fpowi", _by_base, None, poles=[0])
rule("math.rsqrt", lambda x, y: -0.5 * y * y * y, poles=[0])
RULES.add(RULES.exact["@erfc"], "math.erfc")


_KEEP_ZERO = ("arith.mulf", "arith.divf", "arith.negf", "arith.extf", "arith.truncf")
"""Ops that make a signed zero of a signed zero."""


def _sign_bit_is_read(value: SSAValue) -> bool:
    """Returns whether the code reads the sign bit of this value, or of a multiple of it."""

    def factors(x: SSAValue) -> Values:
        op = producer(x, *_KEEP_ZERO)
        return [factor for factor in op.operands if constant_of(factor) is None] if op else ()

    def multiples(x: SSAValue) -> Iterator[SSAValue]:
        return (
            use.operation.results[0]
            for use in x.uses
            if canonical_name(use.operation) in _KEEP_ZERO
        )

    return any(
        isinstance(use.operation, BitcastOp)
        or (canonical_name(use.operation).endswith(".copysign") and use.index == 1)
        for x in reachable(reachable([value], factors), multiples)
        for use in x.uses
    )


@expands("math.absf llvm.fabs")
def _absolute(op: Operation, b: Builder, symbols: Symbols) -> Values | None:
    """Rewrites `fabs` as `copysign` where the code also reads the sign bit.

    An odd function is smooth at -0 only if `fabs` and the test for the sign agree on its side. To a
    comparison, -0 is on the right, as it is to the rule for `fabs`. To `copysign` and `signbit` it
    is on the left.
    """
    (x,) = op.operands
    if is_marked_inactive(op) or not _sign_bit_is_read(x):
        return None if op.name == "math.absf" else _make_pure("fabs", op, b, symbols)
    return [b.value("math.copysign", (x, b.constant(1, x.type)))]


@expands(spellings("lgamma"), spellings("gamma"))
def _log_gamma(op: Operation, b: Builder, symbols: Symbols) -> Values | None:
    """Makes `lgamma` pure, unless the program looks at `signgam`, which the call sets."""
    _make_pure("lgamma", op, b, symbols)
    if "signgam" in symbols and op.attributes.pop(Mark.PURE, None):
        after = Builder.after(op)
        sign = after.address("signgam")
        mark_inactive(after.move(sign, sign, after.constant(0)))  # Tells the analyses of the write.
    return None


# Functions with two results keep their call for the second, and get an op for the first.


def _two_results(op: Operation, b: Builder, first: SSAValue, second: SSAValue) -> Values:
    """Returns two values as `op` does: as results, in a struct, or one through its last pointer."""
    if is_pointer(op.operands[-1].type):
        b.store(second, op.operands[-1])
        return [first]
    if len(op.results) == 2:
        return [first, second]
    return [b.pack(op.results[0].type, (first, second))]


@expands(spellings("sincos"), "llvm.sincos math.sincos", signature="fpp->")
def _sincos(op: Operation, b: Builder, _: Symbols) -> Values:
    x, *pointers = op.operands
    results = _two_results(op, b, b.value("math.sin", (x,)), b.value("math.cos", (x,)))
    if not pointers:
        return results
    b.store(results[0], pointers[0])
    return []


@expands(spellings("modf"), "llvm.modf", signature="fp->f")
def _modf(op: Operation, b: Builder, symbols: Symbols) -> Values:
    x = Writer(b, symbols).term(op.operands[0])
    whole = libm("trunc")(x)
    # The fraction of an infinity is zero, where the difference would be NaN.
    fraction = b.select(
        x.equals(whole).value, b.zero(x.type), b.arith("subf", x.value, whole.value)
    )
    return _two_results(op, b, b.value("math.copysign", (fraction, x.value)), whole.value)


@expands(spellings("frexp"), "llvm.frexp", signature="fp->f")
def _frexp(op: Operation, b: Builder, symbols: Symbols) -> Values:
    call = mark_inactive(b.like(op, op.operands))
    is_call = len(op.operands) == 2
    exponent = b.load(op.operands[1], i32) if is_call else b.extract(call.results[0], 1)
    negated = b.arith("subi", b.zero(exponent.type), exponent)
    return _two_results(
        op, b, Writer(b, symbols).libm("ldexp", [op.operands[0], negated]), exponent
    )


def _without_pointer(name: str, op: Operation, b: Builder, symbols: Symbols) -> Values:
    """Keeps a call for what it stores through its last operand, and gets its value from `name`."""
    mark_inactive(b.like(op, op.operands))
    return [Writer(b, symbols).libm(name, list(op.operands[:-1]))]


EXPANSIONS.add(partial(_without_pointer, "remainder"), spellings("remquo"), signature="ffp->f")
EXPANSIONS.add(partial(_without_pointer, "lgamma"), spellings("lgamma_r"), signature="fp->f")


@expands("math.clampf")
def _clamp(op: Operation, b: Builder, _: Symbols) -> Values:
    x, low, high = op.operands
    return [b.arith("maximumf", b.arith("minimumf", x, high), low)]
