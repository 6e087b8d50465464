"""Every rule for an op or a function of libm, against finite differences, in both modes."""

import ctypes
import re

import pytest

from xad.dialects.registry import make_context
from xad.frontend.mlir import parse_mlir
from xad.llvm import jit, native
from xad.llvm.export import export_module
from xad.passes import LowerAutodiffPass
from xad.rules.elementary import ElementaryRule
from xad.rules.registry import RULES, Table

X, Y = 0.37, 1.21

# Each case computes %r from %x and %y. `T` is the float type, and `I` the integer of its size.
CASES = {}
for name in "addf subf mulf divf maximumf maxnumf minimumf minnumf".split():
    CASES[name] = f"%r = arith.{name} %x, %y : T"
for name in """absf acos asin asinh atan atanh cbrt ceil cos cosh erf erfc exp exp2 expm1 floor log
        log10 log1p log2 round roundeven rsqrt sin sinh sqrt tan tanh trunc""".split():
    CASES[name] = f"%t = math.{name} %x : T\n%r = arith.mulf %t, %y : T"
for name in "atan2 copysign powf".split():
    CASES[name] = f"%t = arith.negf %y : T\n%r = math.{name} %x, %t : T"


def call(name, *operands, setup=""):
    types = ", ".join({"%n": "i32", "%long": "i64"}.get(operand, "T") for operand in operands)
    return f"{setup}%r = llvm.call @{name}SUFFIX({', '.join(operands)}) : ({types}) -> T"


def intrinsic(name, *operands):
    types = ", ".join("i32" if operand == "%n" else "T" for operand in operands)
    return f'%r = llvm.call_intrinsic "llvm.{name}"({", ".join(operands)}) : ({types}) -> T'


for name in "exp10 j0 j1 y0 y1 lgamma tgamma significand nextup".split():
    CASES[name] = call(name, "%x")
for name in "hypot fdim fmax fmin fmod remainder fmaxmag fminmag nextafter".split():
    CASES[name] = call(name, "%y", "%x")

BITS = "%i = arith.bitcast %x : T to I\n%j = arith.bitcast %y : T to I\n"
PAIR = """%u = llvm.mlir.poison : vector<2xT>
    %v0 = llvm.insertelement %x, %u[%zero : i32] : vector<2xT>
    %v = llvm.insertelement %y, %v0[%one : i32] : vector<2xT>
"""
STACK = """%p = llvm.alloca %n x T : (i32) -> !llvm.ptr
    %q = llvm.getelementptr %p[1] : (!llvm.ptr) -> !llvm.ptr, T
    llvm.store %x, %p : T, !llvm.ptr
    llvm.store %y, %q : T, !llvm.ptr
    %size = arith.constant SIZE : i64
"""
PRODUCT = """
    %a = llvm.load %p : !llvm.ptr -> T
    %b = llvm.load %q : !llvm.ptr -> T
    %r = math.fma %a, %b, %y : T"""
CASES |= {
    "negf": "%r = arith.negf %x : T",
    "remf": "%r = arith.remf %y, %x : T",
    "reciprocal": "%c = arith.constant 3.0 : T\n%r = arith.divf %c, %x : T",
    "acosh": "%r = math.acosh %y : T",
    "fma": "%r = math.fma %x, %y, %x : T",
    "fpowi": "%r = math.fpowi %y, %n : T, i32",
    "clampf": "%c = arith.constant 0.0 : T\n%r = math.clampf %x to [%c, %y] : T",
    "negative_lgamma": call("lgamma", "%t", setup="%t = arith.negf %y : T\n"),
    "jn": call("jn", "%n", "%y"),
    "yn": call("yn", "%n", "%y"),
    "ldexp": call("ldexp", "%x", "%n"),
    "scalbln": call("scalbln", "%x", "%long"),
    "scalb": call("scalb", "%x", "%c", setup="%c = arith.constant 2.0 : T\n"),
    "fmuladd": intrinsic("fmuladd", "%x", "%y", "%y"),
    "powi": intrinsic("powi", "%y", "%n"),
    "canonicalize": intrinsic("canonicalize", "%x"),
    "sincos": "%s, %c = math.sincos %x : T\n%r = arith.divf %s, %c : T",
    "frexp": STACK + "%r = llvm.call @frexpSUFFIX(%y, %p) : (T, !llvm.ptr) -> T",
    "modf": STACK + "%r = llvm.call @modfSUFFIX(%y, %p) : (T, !llvm.ptr) -> T",
    "remquo": STACK + "%r = llvm.call @remquoSUFFIX(%y, %x, %p) : (T, T, !llvm.ptr) -> T",
    "ilogb": "%k = llvm.call @ilogbSUFFIX(%x) : (T) -> i32\n"
    + call("ldexp", "%y", "%n").replace("%n", "%k"),
    "signbit": "%k = llvm.call @__signbitSUFFIX(%x) : (T) -> i32\n"
    + call("ldexp", "%y", "%n").replace("%n", "%k"),
    "scale": "%r = ad.strong_zero_mul %x, %y : (T, T) -> T",
    "surrogate": "%t = math.exp %x : T\n%r = ad.surrogate %t, %t : (T, T) -> T",
    "precision": "%t = arith.extf %x : T to f80\n%r = arith.truncf %t : f80 to T",
    "select": "%c = arith.cmpf olt, %x, %y : T\n%r = arith.select %c, %y, %x : T",
    "rounding": """%k = arith.fptosi %y : T to i32
    %t = arith.sitofp %k : i32 to T
    %r = arith.mulf %t, %x : T""",
    "sign_bit": BITS
    + "%m = arith.constant SIGN : I\n%k = arith.xori %i, %m : I\n%r = arith.bitcast %k : I to T",
    "packed": BITS
    + """%wide = arith.extui %i : I to i128
    %distance = arith.constant 64 : i128
    %high = arith.shli %wide, %distance : i128
    %low = arith.shrui %high, %distance : i128
    %k = arith.trunci %low : i128 to I
    %r = arith.bitcast %k : I to T""",
    "struct": """%u = llvm.mlir.poison : !llvm.struct<(T, T)>
    %s0 = llvm.insertvalue %x, %u[0] : !llvm.struct<(T, T)>
    %s = llvm.insertvalue %y, %s0[1] : !llvm.struct<(T, T)>
    %a = llvm.extractvalue %s[0] : !llvm.struct<(T, T)>
    %b = llvm.extractvalue %s[1] : !llvm.struct<(T, T)>
    %r = arith.divf %a, %b : T""",
    "shuffle": PAIR
    + """%w = llvm.shufflevector %v, %v [1, 1, 2, 1] : vector<2xT>
    %e = math.exp %w : vector<4xT>
    %r = "llvm.intr.vector.reduce.fadd"(%x, %e) : (T, vector<4xT>) -> T""",
    "memcpy": STACK
    + '"llvm.intr.memcpy"(%q, %p, %size) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()'
    + PRODUCT,
    "memset": STACK
    + """%byte = arith.constant 0 : i8
    "llvm.intr.memset"(%q, %byte, %size) <{isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()"""
    + PRODUCT,
    "address": STACK
    + """%number = llvm.ptrtoint %p : !llvm.ptr to i64
    %next = arith.addi %number, %size : i64
    %again = llvm.inttoptr %next : i64 to !llvm.ptr
    %square = arith.mulf %x, %x : T
    llvm.store %square, %again : T, !llvm.ptr"""
    + PRODUCT,
    "memref": """%m = memref.alloc() : memref<T>
    %g = memref.get_global @gSUFFIX : memref<T>
    memref.store %x, %m[] : memref<T>
    memref.copy %m, %g : memref<T> to memref<T>
    memref.dealloc %m : memref<T>
    %a = memref.load %g[] : memref<T>
    %r = arith.mulf %a, %y : T""",
    "atomic": """%m = memref.alloca() : memref<T>
    memref.store %x, %m[] : memref<T>
    %a = memref.atomic_rmw addf %y, %m[] : (T, memref<T>) -> T
    %b = memref.load %m[] : memref<T>
    %r = arith.mulf %a, %b : T""",
    "llvm_atomic": STACK + "%old = llvm.atomicrmw fadd %p, %y monotonic : !llvm.ptr, T" + PRODUCT,
    "parallel": """%c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %r = scf.parallel (%i, %j) = (%c0, %c1) to (%c3, %c3) step (%c1, %c1) init (%x) -> T {
      scf.reduce(%y : T) { ^both(%a: T, %b: T):
        %product = arith.mulf %a, %b : T
        scf.reduce.return %product : T
      }
    }""",
    "regions": """%r = scf.for %k = %zero to %n step %one iter_args(%a = %x) -> T : i32 {
      %c = arith.cmpi eq, %k, %one : i32
      %b = scf.if %c -> T { %s = math.sin %a : T  scf.yield %s : T } else { scf.yield %y : T }
      %next = arith.mulf %a, %b : T
      scf.yield %next : T
    }""",
}

TEMPLATE = """
func.func @NAME(%x: T, %y: T) -> T {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %n = arith.constant 3 : i32
  %long = arith.constant 3 : i64
  BODY
  return %r : T
}
func.func @NAME_reverse(%x: T, %y: T, %dx: T, %dy: T) -> T {
  %seed = arith.constant 1.0 : T
  %g:2 = ad.autodiff @NAME(%x, %y, %seed) args [active, active] results [activenoneed]
      : (T, T, T) -> (T, T)
  %part = arith.mulf %g#0, %dx : T
  %r = math.fma %g#1, %dy, %part : T
  return %r : T
}
func.func @NAME_forward(%x: T, %y: T, %dx: T, %dy: T) -> T {
  %r = ad.fwddiff @NAME(%x, %dx, %y, %dy) args [dup, dup] results [dupnoneed] : (T, T, T, T) -> T
  return %r : T
}
"""

# For each float type: its C type, the step, the tolerance, and the words of the template.
TYPES = {
    "f64": (
        ctypes.c_double,
        1e-6,
        1e-7,
        {"I": "i64", "SUFFIX": "", "SIZE": "8", "SIGN": str(-(2**63))},
    ),
    "f32": (
        ctypes.c_float,
        2**-8,
        2e-3,
        {"I": "i32", "SUFFIX": "f", "SIZE": "4", "SIGN": str(-(2**31))},
    ),
}


def source(type):
    text = "".join(
        TEMPLATE.replace("BODY", body).replace("NAME", f"case_{name}")
        for name, body in CASES.items()
    )
    calls = dict(re.findall(r"llvm\.call (@\w+)\(.*\) : (.*)", text))
    text += "".join(f"llvm.func {name}{signature}\n" for name, signature in calls.items())
    text += 'memref.global "private" @gSUFFIX : memref<T> = dense<0.0>\n'
    words = TYPES[type][3] | {"T": type}
    return re.sub(r"SUFFIX|(?<![A-Z])(SIZE|SIGN|T|I)\b", lambda word: words[word[0]], text)


@pytest.fixture(scope="module")
def compiled():
    """The library for each type, and every rule that compiling them used."""
    used, libraries, find = [], {}, Table.find

    def recording(table, *arguments):
        used.append(find(table, *arguments))
        return used[-1]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Table, "find", recording)
        for type in TYPES:
            module = parse_mlir(source(type), f"rules_{type}.mlir")
            LowerAutodiffPass(native=True).apply(make_context(), module)
            libraries[type] = jit.load(native.parse(export_module(module), type))
    return libraries, used


def test_every_rule_agrees_with_finite_differences_in_both_modes(compiled):
    wrong = []
    for type, (c_type, step, tolerance, _) in TYPES.items():

        def function(name, arity, library=compiled[0][type], c_type=c_type):
            return ctypes.CFUNCTYPE(c_type, *[c_type] * arity)(library.address(f"case_{name}"))

        for name in CASES:
            f = function(name, 2)
            for dx, dy in ((1, 0), (0, 1)):
                rise = f(X + step * dx, Y + step * dy) - f(X - step * dx, Y - step * dy)
                want = pytest.approx(rise / (2 * step), rel=tolerance, abs=tolerance)
                for mode in ("forward", "reverse"):
                    if (got := function(f"{name}_{mode}", 4)(X, Y, dx, dy)) != want:
                        wrong.append(f"{name} {type} {mode} along {dx, dy}: {got}, not {want}")
    assert not wrong


def test_the_table_reaches_every_line_of_partials(compiled):
    """Rules that only x86 or a runtime can run are checked by tests/programs."""
    reached = {p for rule in compiled[1] if isinstance(rule, ElementaryRule) for p in rule.partials}
    missed = [
        key
        for key, rule in RULES.exact.items()
        if isinstance(rule, ElementaryRule)
        for partial in filter(None, rule.partials)
        if partial not in reached and partial.__module__.endswith(("arith", "libm"))
    ]
    assert not missed
