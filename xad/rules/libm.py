"""The real functions of libm, and the `math` ops and LLVM intrinsics that stand for them."""

from collections.abc import Container
from functools import partial

from xdsl.dialects.builtin import UnitAttr, i32
from xdsl.ir import Operation, SSAValue

from xad.dialects.build import Builder, Values
from xad.dialects.symbols import Symbols
from xad.dialects.types import is_float, is_pointer
from xad.rules.arith import FUSED, MAXIMUM, MINIMUM, REMAINDER, choice
from xad.rules.elementary import Either, Elementary, Partial, rule
from xad.rules.opaque import inert
from xad.rules.registry import EXPANSIONS, PARAMETERS, RULES, expands
from xad.rules.terms import MATH_OPS, Term, Writer, libm

acos, copysign, cos, cosh, exp, hypot = map(
    libm, ("acos", "copysign", "cos", "cosh", "exp", "hypot")
)
fabs, j0, j1, jn, y0, y1, yn = map(libm, ("fabs", "j0", "j1", "jn", "y0", "y1", "yn"))
log, pow_, sin, sinh, sqrt, tan = map(libm, ("log", "pow", "sin", "sinh", "sqrt", "tan"))


def spellings(name: str) -> str:
    """The keys of a function of libm at each precision."""
    stem, tail = (name[:-2], "_r") if name.endswith("_r") else (name, "")
    names = [f"{stem}{suffix}{tail}" for suffix in ("", "f", "l", "f128")]
    return " ".join(f"@{name} @__{name}_finite" for name in names)


def function(names: str, *partials: Partial | None, poles: Container[int] = ()) -> None:
    """Registers pure functions of libm, in every spelling."""
    for name in names.split():
        keys = f"{spellings(name)} llvm.{name}"
        RULES.add(Elementary(partials, poles), keys, MATH_OPS.get(name, ""))
        EXPANSIONS.add(partial(_raise, name, len(partials)), keys)


def _raise(name: str, arity: int, op: Operation, b: Builder, _: Symbols) -> Values | None:
    """Frees a call of `errno`, so that it can be moved, repeated or dropped."""
    types = (*op.operand_types, *op.result_types)
    if len(types) != arity + 1 or any(map(is_pointer, types)) or not any(map(is_float, types)):
        op.attributes["xad_opaque"] = UnitAttr()  # Some other function has the name.
    elif name in MATH_OPS and not op.name.startswith(("llvm.intr", "llvm.call_intr")):
        return [b.value(MATH_OPS[name], op.operands)]
    else:
        op.attributes["xad_pure"] = UnitAttr()
    return None


def pi(like: Term) -> Term:
    """Not a literal, which would be too coarse for a long double. LLVM folds the others."""
    return acos(like.like(-1))


def ln(number: float, like: Term) -> Term:
    return log(like.like(number))


def gaussian(x: Term) -> Term:
    return 2 / sqrt(pi(x)) * exp(-x * x)


def digamma(x: Term) -> Term:
    """By reflection to above 1/2, recurrence to above 10, and then Stirling's series."""
    is_low = x < 0.5
    z = (1 - x).where(is_low, x)
    far = z + 10
    square, series = 1 / (far * far), far.like(1) / 12
    for numerator, denominator in ((691, 32760), (1, 132), (1, 240), (1, 252), (1, 120), (1, 12)):
        series = far.like(numerator) / denominator - square * series
    total = log(far) - 0.5 / far - square * series
    for k in range(10):
        total = total - 1 / (z + k)
    return total - (pi(x) / tan(pi(x) * x.where(is_low, 0.25))).where(is_low, 0)


def _by_leg(leg: Term, length: Term) -> Term:
    return leg.scale(1 / length)


function("exp", lambda x, y: y)
function("exp2", lambda x, y: y * ln(2, x))
function("exp10 pow10", lambda x, y: y * ln(10, x))
function("expm1", lambda x, y: exp(x))
function("log", lambda x, y: 1 / x, poles=[0])
function("log2", lambda x, y: 1 / (x * ln(2, x)), poles=[0])
function("log10", lambda x, y: 1 / (x * ln(10, x)), poles=[0])
function("log1p", lambda x, y: 1 / (1 + x), poles=[0])
function("sqrt", lambda x, y: 0.5 / y, poles=[0])
function("cbrt", lambda x, y: 1 / (3 * y * y), poles=[0])
function("pow", lambda x, p, y: p.scale(pow_(x, p - 1)), lambda x, p, y: y.scale(log(x)), poles=[0])
function("hypot", lambda a, b, y: _by_leg(a, y), lambda a, b, y: _by_leg(b, y), poles=[0, 1])

function("sin", lambda x, y: cos(x))
function("cos", lambda x, y: -sin(x))
function("tan", lambda x, y: 1 + y * y)
function("asin", lambda x, y: 1 / sqrt((1 - x) * (1 + x)), poles=[0])
function("acos", lambda x, y: -1 / sqrt((1 - x) * (1 + x)), poles=[0])
function("atan", lambda x, y: 1 / (1 + x * x))
function(
    "atan2",
    lambda a, b, y: _by_leg(b, a * a + b * b),
    lambda a, b, y: -_by_leg(a, a * a + b * b),
    poles=[0, 1],
)
function("sinh", lambda x, y: cosh(x))
function("cosh", lambda x, y: sinh(x))
function("tanh", lambda x, y: 1 - y * y)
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
function("jn", None, lambda n, x, y: (jn(n - 1, x) - jn(n + 1, x)) / 2)
function("yn", None, lambda n, x, y: (yn(n - 1, x) - yn(n + 1, x)) / 2, poles=[1])

function("fabs", lambda x, y: Either(x < 0, -1, 1))
function("copysign", lambda x, sign, y: copysign(x.like(1), x) * copysign(x.like(1), sign), None)
function("fmax fmaximum fmaximum_num", *MAXIMUM)
function(
    "fmaxmag fmaximum_mag fmaximum_mag_num", *choice(lambda a, b: (fabs(a) >= fabs(b)) | b.is_nan())
)
function("fmin fminimum fminimum_num", *MINIMUM)
function(
    "fminmag fminimum_mag fminimum_mag_num", *choice(lambda a, b: (fabs(a) < fabs(b)) | b.is_nan())
)
function("fdim", lambda a, b, y: Either(a < b, 0, 1), lambda a, b, y: Either(a < b, 0, -1))
function("fma", *FUSED)
function("fmod remainder drem", *REMAINDER, poles=[1])
function("ldexp scalbn", lambda x, n, y: libm("ldexp")(x.like(1), n), None)
function("scalbln", lambda x, n, y: libm("scalbln")(x.like(1), n), None)
function("scalb", lambda x, n, y: libm("exp2")(n), None)
function("significand", lambda x, y: libm("exp2")(-libm("logb")(x)), poles=[0])
function("nextafter nexttoward", lambda x, toward, y: 1, None)
function("nextup nextdown", lambda x, y: 1)
function("floor ceil trunc round roundeven rint nearbyint logb", None)
function("ilogb lrint llrint lround llround isnan isinf finite __isnan __isinf __finite", None)
function("__fpclassify __signbit", None)


def _by_base(x: Term, n: Term, _: Term) -> Term:
    return n.to(x).scale(pow_(x, n.to(x) - 1))


function("powi", _by_base, None, poles=[0])
rule("math.fpowi", _by_base, None, poles=[0])
rule("math.rsqrt", lambda x, y: -0.5 * y * y * y, poles=[0])
RULES.add(RULES.exact["@erfc"], "math.erfc")


# Functions with two results keep their call for the second, and get an op for the first.


def _give(op: Operation, b: Builder, first: SSAValue, second: SSAValue) -> Values:
    """The results of a function that gives two values, in a struct or through its last pointer."""
    if is_pointer(op.operands[-1].type):
        b.store(second, op.operands[-1])
        return [first]
    return (
        [first, second] if len(op.results) == 2 else [b.pack(op.results[0].type, (first, second))]
    )


@expands(spellings("sincos"), "llvm.sincos math.sincos", takes="fpp")
def _sincos(op: Operation, b: Builder, _: Symbols) -> Values:
    x, *pointers = op.operands
    results = _give(op, b, b.value("math.sin", (x,)), b.value("math.cos", (x,)))
    if not pointers:
        return results
    b.store(results[0], pointers[0])
    return []


@expands(spellings("modf"), "llvm.modf", takes="fp")
def _modf(op: Operation, b: Builder, symbols: Symbols) -> Values:
    x = Writer(b, symbols).term(op.operands[0])
    whole = libm("trunc")(x)
    fraction = b.select(
        x.equals(whole).value, b.zero(x.type), b.arith("subf", x.value, whole.value)
    )
    return _give(op, b, b.value("math.copysign", (fraction, x.value)), whole.value)


@expands(spellings("frexp"), "llvm.frexp", takes="fp")
def _frexp(op: Operation, b: Builder, symbols: Symbols) -> Values:
    call = inert(b.like(op, op.operands))
    is_call = len(op.operands) == 2
    exponent = b.load(op.operands[1], i32) if is_call else b.extract(call.results[0], 1)
    negated = b.arith("subi", b.zero(exponent.type), exponent)
    return _give(op, b, Writer(b, symbols).libm("ldexp", [op.operands[0], negated]), exponent)


def _without_pointer(name: str, op: Operation, b: Builder, symbols: Symbols) -> Values:
    inert(b.like(op, op.operands))
    return [Writer(b, symbols).libm(name, list(op.operands[:-1]))]


EXPANSIONS.add(partial(_without_pointer, "remainder"), spellings("remquo"))
PARAMETERS.add("ffp", spellings("remquo"))
EXPANSIONS.add(partial(_without_pointer, "lgamma"), spellings("lgamma_r"))
PARAMETERS.add("fp", spellings("lgamma_r"))


@expands("math.clampf")
def _clamp(op: Operation, b: Builder, _: Symbols) -> Values:
    x, low, high = op.operands
    return [b.arith("maximumf", b.arith("minimumf", x, high), low)]
