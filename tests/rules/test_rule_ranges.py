"""Every elementary rule against mpmath, from the smallest number of each type to the largest.

One function for each type applies all the elementary functions, each to inputs of its own. So a
call of its derivative checks every rule at one point, and the whole test takes one build.
"""

import ctypes
import random
from collections.abc import Callable
from fractions import Fraction
from functools import cache
from itertools import product
from typing import NamedTuple

import mpmath
import pytest
from mpmath import mp, mpc, mpf

from tests.support import run
from xad.dialects.floats import FORMATS

ULPS = 32


class Case(NamedTuple):
    value: Callable
    slopes: Callable
    """Gives the derivative by each argument, in a list if there are several."""
    is_sensitive: bool = False
    """Whether it may also err by as much as the rounding of an argument would change it."""
    largest: float = mpmath.inf
    """Beyond this, mpmath is slow, and the function is flat or overflows."""

    @property
    def arity(self):
        return self.slopes.__code__.co_argcount


def gaussian(x):
    return 2 / mp.sqrt(mp.pi) * mp.exp(-x * x)


@cache
def _bessel(function, order, x, _precision):
    """Those of the second kind are slow, and have no real value left of zero."""
    return mpc(0, 1) if function is mpmath.bessely and x < 0 else function(order, x)


def bessel(function, order):
    def at(n, x):
        return _bessel(function, n, x, mp.prec)

    return Case(
        lambda x: at(order, x), lambda x: at(order - 1, x) - order / x * at(order, x), True, 1e3
    )


def remainder(whole):
    return Case(lambda a, b: a - whole(a / b) * b, lambda a, b: [1, -whole(a / b)], True)


def scaled_erfc(x):
    return mp.exp(x * x) * mp.erfc(x)


def scaled_erfc_slope(x):
    with mp.extraprec(220):
        return 2 * x * scaled_erfc(x) - 2 / mp.sqrt(mp.pi)


def inverse_root(z):
    return 1 / (mp.sqrt(1 - z) * mp.sqrt(1 + z))


ANALYTIC = {
    "exp": Case(mp.exp, lambda x: mp.exp(x), largest=2e4),
    "log": Case(mp.log, lambda x: 1 / x),
    "log10": Case(mp.log10, lambda x: 1 / (x * mp.log(10))),
    "sqrt": Case(mp.sqrt, lambda x: 0.5 / mp.sqrt(x)),
    "pow": Case(mp.power, lambda x, p: [p * x**p / x, x**p * mp.log(x)], True),
    "sin": Case(mp.sin, lambda x: mp.cos(x), largest=1e30),
    "cos": Case(mp.cos, lambda x: -mp.sin(x), largest=1e30),
    "tan": Case(mp.tan, lambda x: mp.sec(x) ** 2, largest=1e30),
    "sinh": Case(mp.sinh, lambda x: mp.cosh(x), largest=2e4),
    "cosh": Case(mp.cosh, lambda x: mp.sinh(x), largest=2e4),
    "tanh": Case(mp.tanh, lambda x: mp.sech(x) ** 2, largest=1e30),
    "asin": Case(mp.asin, lambda x: inverse_root(x)),
    "acos": Case(mp.acos, lambda x: -inverse_root(x)),
    "atan": Case(mp.atan, lambda x: 1 / (1 + x * x)),
    "asinh": Case(mp.asinh, lambda x: 1 / mp.sqrt(1 + x * x)),
    "acosh": Case(mp.acosh, lambda x: 1 / (mp.sqrt(x - 1) * mp.sqrt(x + 1))),
    "atanh": Case(mp.atanh, lambda x: 1 / ((1 - x) * (1 + x))),
    "product": Case(lambda a, b: a * b, lambda a, b: [b, a]),
    "quotient": Case(lambda a, b: a / b, lambda a, b: [1 / b, -a / b / b]),
    "expm1": Case(mp.expm1, lambda x: mp.exp(x), largest=2e4),
    "log1p": Case(mp.log1p, lambda x: 1 / (1 + x)),
    "rsqrt": Case(lambda x: 1 / mp.sqrt(x), lambda x: -0.5 / x / mp.sqrt(x)),
}
REAL = ANALYTIC | {
    "exp2": Case(lambda x: 2**x, lambda x: 2**x * mp.ln2, largest=2e4),
    "exp10": Case(lambda x: 10**x, lambda x: 10**x * mp.ln10, largest=2e4),
    "log2": Case(mp.log, lambda x: 1 / (x * mp.ln2)),
    "cbrt": Case(lambda x: mp.cbrt(abs(x)), lambda x: 1 / (3 * mp.cbrt(x * x))),
    "hypot": Case(mp.hypot, lambda a, b: [a / mp.hypot(a, b), b / mp.hypot(a, b)]),
    "atan2": Case(mp.atan2, lambda a, b: [b / (a * a + b * b), -a / (a * a + b * b)]),
    "erf": Case(mp.erf, lambda x: gaussian(x), True, 1e3),
    "erfc": Case(mp.erfc, lambda x: -gaussian(x), True, 1e3),
    "erfc_scaled": Case(scaled_erfc, scaled_erfc_slope, largest=1e15),
    "lgamma": Case(lambda x: mp.loggamma(x).real, lambda x: mp.digamma(x), True),
    "tgamma": Case(mp.gamma, lambda x: mp.gamma(x) * mp.digamma(x), True, 2e3),
    "j0": bessel(mpmath.besselj, 0),
    "j1": bessel(mpmath.besselj, 1),
    "j3": bessel(mpmath.besselj, 3),
    "y0": bessel(mpmath.bessely, 0),
    "y1": bessel(mpmath.bessely, 1),
    "y3": bessel(mpmath.bessely, 3),
    "fmod": remainder(lambda q: mp.sign(q) * mp.floor(abs(q))),
    "remainder": remainder(mp.nint),
    "fabs": Case(abs, lambda x: mp.sign(x)),
    "copysign": Case(lambda a, b: a, lambda a, b: [mp.sign(a * b), 0]),
    "fmax": Case(max, lambda a, b: [a >= b, a < b]),
    "fmin": Case(min, lambda a, b: [a < b, a >= b]),
    "large_over": Case(lambda x: 2**100 / x, lambda x: -(2**100) / x / x),
    "small_over": Case(lambda x: 2**-100 / x, lambda x: -(2**-100) / x / x),
    "fifth_power": Case(lambda x: x**5, lambda x: 5 * x**4),
}

# How C writes those that are not a function of libm. `#` is the suffix of the type.
C_EXPRESSIONS = {
    "product": "a * b",
    "quotient": "a / b",
    "large_over": "0x1p100f / a",
    "small_over": "0x1p-100f / a",
    "fifth_power": "pow#(a, 5)",
    "j3": "jn#(3, a)",
    "y3": "yn#(3, a)",
    "erfc_scaled": "scaled_erfc#(a)",
}
C_TYPES = {
    "f32": ("float", "f"),
    "f64": ("double", ""),
    "f80": ("long double", "l"),
    "f128": ("__float128", "f128"),
}
MLIR_OPS = {"product": "arith.mulf", "quotient": "arith.divf", "pow": "math.powf"}
COMPLEX_OPS = {"product": "complex.mul", "quotient": "complex.div"}


class Suite(NamedTuple):
    """The functions of one language, on real or complex numbers of one type."""

    language: str
    type: str
    parts: int
    names: list[str]

    def __str__(self):
        return f"{self.language}_{self.type}_{'complex' if self.parts == 2 else 'real'}"


def without(table, names):
    return [name for name in table if name not in names.split()]


IN_MLIR = [*ANALYTIC, *"exp2 log2 cbrt atan2 erf erfc".split()]
COMPLEX_IN_MLIR = without(ANALYTIC, "log10 sinh cosh asin acos atan asinh acosh atanh")
SUITES = [
    *(Suite("c", type, 1, without(REAL, "rsqrt")) for type in C_TYPES),
    *(Suite("c", type, 2, without(ANALYTIC, "expm1 log1p rsqrt")) for type in list(C_TYPES)[:3]),
    Suite("mlir", "f16", 1, IN_MLIR),
    Suite("mlir", "bf16", 1, ["product"]),
    *(Suite("mlir", type, 2, COMPLEX_IN_MLIR) for type in ("f32", "f64")),
]

# flang's function for each type stands in for its runtime, which only Fortran programs link.
KINDS = {"f32": 4, "f64": 8, "f80": 10, "f128": 16}
SCALED_ERFC = """
#include <math.h>
__float128 expf128(__float128), erfcf128(__float128), acosf128(__float128), sqrtf128(__float128);
static __float128 scaled_erfc(__float128 x) {
  if (x < 100) return expf128(x * x) * erfcf128(x);
  __float128 sum = 0, term = 1;
  for (int k = 1; k < 40; k += 2) sum += term, term *= -k / (2 * x * x);
  return sum / (x * sqrtf128(acosf128(-1)));
}
""" + "".join(
    f"{C_TYPES[t][0]} _FortranAErfcScaled{kind}({C_TYPES[t][0]} x) {{ return scaled_erfc(x); }}\n"
    for t, kind in KINDS.items()
)


def c_source(suite):
    real, suffix = C_TYPES[suite.type]
    type, prefix = (f"_Complex {real}", "c") if suite.parts == 2 else (real, "")
    declarations = [
        f"{real} jn{suffix}(int, {real}), yn{suffix}(int, {real});",
        f'{real} scaled_erfc{suffix}({real}) __asm__("_FortranAErfcScaled{KINDS[suite.type]}");',
    ]
    lines = []
    for k, name in enumerate(suite.names):
        arguments = ["a", "b"][: REAL[name].arity]
        expression = C_EXPRESSIONS.get(name, f"{prefix}{name}#({', '.join(arguments)})")
        if name not in C_EXPRESSIONS:
            declarations += [
                f"{type} {prefix}{name}{suffix}({', '.join([type] * len(arguments))});"
            ]
        lines += [
            f"a = x[{2 * k}], b = x[{2 * k + 1}], y[{k}] = {expression.replace('#', suffix)};"
        ]
    parameters = f"{type} *x, {type} *dx, {type} *y, {type} *dy"
    return f"""
        {" ".join(declarations)}
        static void {suite}({type} *x, {type} *y) {{ {type} a, b; {" ".join(lines)} }}
        void {suite}_forward({parameters}) {{ __enzyme_fwddiff({suite}, x, dx, y, dy); }}
        void {suite}_reverse({parameters}) {{ __enzyme_autodiff({suite}, x, dx, y, dy); }}"""


def mlir_source(suite):
    real, lines = suite.type, []
    type = f"complex<{real}>" if suite.parts == 2 else real

    def address(base, index):
        name = f"%at{len(lines)}"
        lines.append(
            f"{name} = llvm.getelementptr {base}[{index}] : (!llvm.ptr) -> !llvm.ptr, {real}"
        )
        return name

    def load(index):
        parts = [f"%x{index}_{part}" for part in range(suite.parts)]
        for part, name in enumerate(parts):
            place = address("%x", index * suite.parts + part)
            lines.append(f"{name} = llvm.load {place} : !llvm.ptr -> {real}")
        if suite.parts == 2:
            lines.append(f"%x{index} = complex.create {', '.join(parts)} : {type}")
        return f"%x{index}" if suite.parts == 2 else parts[0]

    for k, name in enumerate(suite.names):
        arguments = [load(2 * k + n) for n in range(REAL[name].arity)]
        op = MLIR_OPS.get(name, f"math.{name}")
        op = COMPLEX_OPS.get(name, f"complex.{name}") if suite.parts == 2 else op
        lines.append(f"%y{k} = {op} {', '.join(arguments)} : {type}")
        for part, piece in enumerate(("re", "im") if suite.parts == 2 else ("",)):
            lines += [f"%y{k}{piece} = complex.{piece} %y{k} : {type}"] * bool(piece)
            place = address("%y", k * suite.parts + part)
            lines.append(f"llvm.store %y{k}{piece}, {place} : {real}, !llvm.ptr")
    body, pointers = "\n".join(lines), ", ".join(["!llvm.ptr"] * 4)
    return f"func.func @{suite}(%x: !llvm.ptr, %y: !llvm.ptr) {{\n{body}\nreturn\n}}" + "".join(
        f"""
        func.func @{suite}_{mode}(%x: !llvm.ptr, %dx: !llvm.ptr, %y: !llvm.ptr, %dy: !llvm.ptr) {{
          ad.{op} @{suite}(%x, %dx, %y, %dy) args [dup, dup] results [] : ({pointers}) -> ()
          return
        }}\n"""
        for mode, op in (("forward", "fwddiff"), ("reverse", "autodiff"))
    )


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    folder = tmp_path_factory.mktemp("ranges")
    requests = "void __enzyme_fwddiff(void *, ...), __enzyme_autodiff(void *, ...);"
    sources = {
        "rules.c": requests + "\n".join(c_source(s) for s in SUITES if s.language == "c"),
        "rules.mlir": "\n".join(mlir_source(s) for s in SUITES if s.language == "mlir"),
        "runtime.c": SCALED_ERFC,
    }
    for name, text in sources.items():
        (folder / name).write_text(text)
    shared = "-O1", "-shared", "-fPIC", "-lm"
    run("cc", "runtime.c", "-o", folder / "runtime.so", *shared, cwd=folder)
    run(
        "xad-cc",
        "rules.c",
        "rules.mlir",
        folder / "runtime.so",
        "-o",
        "rules.so",
        *shared,
        cwd=folder,
    )
    return ctypes.CDLL(str(folder / "rules.so"))


class Numbers:
    """The numbers of one float type."""

    def __init__(self, type):
        self.format = format = FORMATS[type]
        self.size = {"f80": 16, "bf16": 2}.get(type) or int(type[1:]) // 8
        self.encode, self.decode = cache(self._encode), cache(self._decode)
        self.epsilon = mp.ldexp(1, -format.fraction)
        self.least_normal = mp.ldexp(1, 1 - format.bias)
        self.largest = mp.ldexp(2 - self.epsilon, format.bias)

    def _encode(self, number):
        is_negative, digits, exponent, _ = mpf(number)._mpf_
        size = int(digits) * Fraction(2) ** exponent
        return self.format.nearest(bool(is_negative), size).to_bytes(self.size, "little")

    def _decode(self, data):
        format = self.format
        stored = data[:10] if format.leading else data  # A long double has padding.
        is_negative, exponent, fraction = format.split(int.from_bytes(stored, "little"))
        if exponent == format.special:
            return mp.nan if fraction else mp.inf
        digits = fraction | bool(exponent) << format.fraction
        size = mp.ldexp(digits, max(exponent, 1) - format.bias - format.fraction)
        return -size if is_negative else size

    def landmarks(self):
        """Sizes at which some square, reciprocal, exponential or difference leaves its range."""
        bias, fraction = self.format.bias, self.format.fraction
        exponents = [bias, bias - 3, 2 * bias // 3, bias // 2 + 1, bias // 2 - 2, bias // 3]
        exponents += [fraction + 2, fraction // 2]
        sizes = [mp.ldexp(1.3, sign * e) for e in exponents for sign in (1, -1)]
        sizes += [self.least_normal / 9, self.least_normal * self.epsilon * 3, self.largest * 0.9]
        sizes += [mp.log(self.largest) * k for k in (0.26, 0.49, 0.99, 1.0003)]
        sizes += [
            1 - 3 * self.epsilon,
            1 + 2 * self.epsilon,
            0.03,
            0.4,
            0.9,
            1.7,
            2.9,
            5.3,
            8.6,
            21.2,
        ]
        return [self.decode(self.encode(sign * size)) for size in sizes for sign in (1, -1)]


def points_for(case, numbers, parts):
    """Each landmark, and for more inputs a fixed choice of like and unlike sizes."""
    marks, choice = numbers.landmarks(), random.Random(0)
    count = case.arity * parts
    points = [[x] for x in marks] if count == 1 else []
    for x, is_alike in product(marks if count > 1 else (), (True, False)):
        rest = [
            x * choice.uniform(-1, 1) if is_alike else choice.choice(marks) for _ in range(count)
        ]
        points.append([x, *(numbers.decode(numbers.encode(y)) for y in rest[1:])])
    return [point for point in points if all(0 < abs(x) < case.largest for x in point)]


def as_arguments(point, parts):
    return point if parts == 1 else list(map(mpc, point[::2], point[1::2]))


def slopes_at(case, arguments):
    slopes = case.slopes(*arguments)
    return slopes if case.arity > 1 else [slopes]


def reference(name, point, numbers, parts):
    """The derivative by each argument, or None where the function has no value in the type."""
    case, arguments = REAL[name], as_arguments(point, parts)
    if name == "pow" and abs(arguments[1] * mp.log(arguments[0])) > min(
        2e4, 0.01 / numbers.epsilon
    ):
        return None
    if name in ("quotient", "fmod", "remainder"):
        dividend, divisor = map(abs, arguments)
        if min(1, 1 / dividend) * numbers.largest * divisor < 1:
            return None  # The reciprocal of the divisor or the quotient overflows.
        if parts == 2 and dividend > numbers.largest / 2:
            return None  # So may the steps of libgcc's division.
    try:
        value = case.value(*arguments)
        if (parts == 1 and value.imag) or max(abs(value.real), abs(value.imag)) > numbers.largest:
            return None
        return slopes_at(case, arguments)
    except (ValueError, ZeroDivisionError):  # A pole.
        return None


def is_close(got, want, name, point, index, numbers, parts):
    if (parts == 1 and mpc(want).imag) or abs(want) > numbers.largest / 4:
        return True  # It has no derivative by this argument, or none in the type.
    ulps = ULPS if numbers.size > 2 else 3
    allowed = ulps * numbers.epsilon * abs(want) + numbers.least_normal
    if name == "erfc_scaled":
        allowed *= 8  # Below its continued fraction, two digits cancel.
    if not abs(got - want) <= allowed and REAL[name].is_sensitive:
        for n, x in enumerate(point):
            moved = [*point[:n], x * (1 + ulps * numbers.epsilon), *point[n + 1 :]]
            allowed += abs(slopes_at(REAL[name], as_arguments(moved, parts))[index] - want)
    return abs(got - want) <= allowed


def derivatives(function, numbers, rows, seeds, is_forward):
    """The tangents of the results, or the adjoints of the inputs."""
    x = ctypes.create_string_buffer(b"".join(numbers.encode(x) for row in rows for x in row))
    seed = ctypes.create_string_buffer(b"".join(map(numbers.encode, seeds)) * len(rows))
    y, out = (ctypes.create_string_buffer(len(x)) for _ in range(2))
    function(*((x, seed, y, out) if is_forward else (x, out, y, seed)))
    data, size = out.raw, numbers.size
    return [numbers.decode(data[at : at + size]) for at in range(0, len(data) - 1, size)]


def measured_slopes(library, suite, numbers, rows):
    """For each way to find it: the derivative of each function by each of two arguments."""
    parts = suite.parts
    forward, reverse = (getattr(library, f"{suite}_{mode}") for mode in ("forward", "reverse"))
    for part, unit in enumerate([1, mpc(0, 1)][:parts]):
        seeds = [n == part for n in range(parts)]
        adjoints = as_arguments(derivatives(reverse, numbers, rows, seeds, False), parts)
        slopes = [mp.conj(adjoint) * unit for adjoint in adjoints]
        yield f"reverse {part}", list(zip(slopes[::2], slopes[1::2], strict=True))
        directions = ([n == start + part for n in range(2 * parts)] for start in (0, parts))
        tangents = (derivatives(forward, numbers, rows, each, True) for each in directions)
        columns = ([t / unit for t in as_arguments(each, parts)] for each in tangents)
        yield f"forward {part}", list(zip(*columns, strict=True))


def faults_of(library, suite):
    numbers, parts = Numbers(suite.type), suite.parts
    points = [points_for(REAL[name], numbers, parts) for name in suite.names]
    faults, checked = {}, set()
    for turn in range(max(map(len, points))):
        current = [each[turn] if turn < len(each) else [] for each in points]
        pairs = list(zip(suite.names, current, strict=True))
        wanted = [point and reference(name, point, numbers, parts) for name, point in pairs]
        rows = [[*point, *[0.5] * (2 * parts - len(point))] for point in current]
        for mode, found in measured_slopes(library, suite, numbers, rows):
            for (name, point), wants, slopes in zip(pairs, wanted, found, strict=False):
                for index, (want, got) in enumerate(zip(wants or (), slopes, strict=False)):
                    checked.add(name)
                    if not is_close(got, want, name, point, index, numbers, parts):
                        shown = ", ".join(mp.nstr(x, 9) for x in point)
                        problem = f"{mode}: {mp.nstr(got, 9)}, not {mp.nstr(want, 9)}"
                        faults.setdefault(f"{name}({shown}) by {index}", problem)
    assert checked == set(suite.names)
    return [f"{where}, {problem}" for where, problem in faults.items()]


def test_every_rule_is_accurate_over_its_whole_range(library):
    faults = []
    for suite in SUITES:
        with mp.workprec(FORMATS[suite.type].fraction + 30):
            faults += (f"{suite} {fault}" for fault in faults_of(library, suite))
    assert not faults, "\n".join(faults)
