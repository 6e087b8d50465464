"""Exported arith and math ops give the values that Python does."""

import itertools
import math
import operator

import numpy as np
import pytest

from tests.llvm.exporting import function


def applying(op, type, count):
    """`op` as a function of `count` arguments of `type`."""
    names = [f"%x{index}" for index in range(count)]
    return function(f"""func.func @f({", ".join(f"{name}: {type}" for name in names)}) -> {type} {{
      %y = {op} {", ".join(names)} : {type}
      return %y : {type}
    }}""")


def unsigned(n):
    return n % 256


INTEGER_OPS = {
    "addi": operator.add,
    "subi": operator.sub,
    "muli": operator.mul,
    "andi": operator.and_,
    "ori": operator.or_,
    "xori": operator.xor,
    "minsi": min,
    "maxsi": max,
    "minui": lambda a, b: min(a, b, key=unsigned),
    "maxui": lambda a, b: max(a, b, key=unsigned),
    "divsi": lambda a, b: int(a / b),
    "remsi": lambda a, b: int(math.fmod(a, b)),
    "divui": lambda a, b: unsigned(a) // unsigned(b),
    "remui": lambda a, b: unsigned(a) % unsigned(b),
    "floordivsi": operator.floordiv,
    "ceildivsi": lambda a, b: -(-a // b),
    "ceildivui": lambda a, b: -(-unsigned(a) // unsigned(b)),
}


@pytest.mark.parametrize("name", INTEGER_OPS)
def test_integer_op(name):
    f = applying(f"arith.{name}", "i8", 2)
    for a, b in itertools.product([-128, -7, -6, 0, 1, 6, 7, 127], [-128, -3, 1, 2, 127]):
        assert unsigned(f(a, b)) == unsigned(INTEGER_OPS[name](a, b)), (a, b)


@pytest.mark.parametrize(("sign", "expected"), [("si", -3 * 100 >> 8), ("ui", 253 * 100 >> 8)])
def test_high_half_of_a_product(sign, expected):
    f = function(f"""func.func @f(%a: i8, %b: i8) -> i8 {{
      %low, %high = arith.mul{sign}_extended %a, %b : i8
      return %high : i8
    }}""")
    assert f(-3, 100) == expected


def test_carry_and_index_casts():
    f = function("""func.func @f(%a: i8, %b: i8) -> index {
      %sum, %carry = arith.addui_extended %a, %b : i8, i1
      %signed = arith.index_cast %sum : i8 to index
      %unsigned = arith.index_castui %sum : i8 to index
      %y = arith.select %carry, %signed, %unsigned : index
      return %y : index
    }""")
    assert (f(-1, -1), f(-2, 1)) == (-2, 255)


UNARY = {
    name: getattr(math, name)
    for name in (
        *("acos", "asin", "atan", "cos", "cosh", "sin", "sinh", "tan", "tanh", "asinh", "atanh"),
        *("exp", "exp2", "expm1", "log", "log10", "log1p", "log2", "sqrt", "cbrt", "erf", "erfc"),
        *("ceil", "floor", "trunc"),
    )
} | {"absf": abs, "round": round, "roundeven": round, "rsqrt": lambda x: x**-0.5}


@pytest.mark.parametrize("name", UNARY)
def test_math_op(name):
    assert applying(f"math.{name}", "f64", 1)(0.625) == pytest.approx(UNARY[name](0.625), rel=1e-15)


@pytest.mark.parametrize(
    ("type", "tolerance"),
    [("f16", 2e-3), ("f32", 1e-6), ("f80", 1e-15), ("f128", 1e-15)],
)
@pytest.mark.parametrize("lanes", [0, 2])
def test_other_widths_and_vectors(type, tolerance, lanes):
    there, back = ("truncf", "extf") if type in ("f16", "f32") else ("extf", "truncf")
    double, other = (f"vector<2x{t}>" if lanes else t for t in ("f64", type))
    f = function(f"""func.func @f(%p: !llvm.ptr) {{
      %x = llvm.load %p {{alignment = 8}} : !llvm.ptr -> {double}
      %a = arith.{there} %x : {double} to {other}
      %b = math.erf %a : {other}
      %c = math.exp %b : {other}
      %d = math.rsqrt %c : {other}
      %y = arith.{back} %d : {other} to {double}
      llvm.store %y, %p {{alignment = 8}} : {double}, !llvm.ptr
      return
    }}""")
    x = np.array([0.5, -0.25][: lanes or 1])
    expected = [math.exp(math.erf(v)) ** -0.5 for v in x]
    f(x.ctypes.data)
    assert x == pytest.approx(expected, rel=tolerance)


@pytest.mark.parametrize("exponent", ["i8", "i32", "i64"])
def test_float_to_an_integer_power(exponent):
    f = function(f"""func.func @f(%x: f64, %n: {exponent}) -> f64 {{
      %y = math.fpowi %x, %n : f64, {exponent}
      return %y : f64
    }}""")
    assert [f(-2.0, n) for n in (-128, -3, 0, 5)] == [2.0**-128, -0.125, 1, -32]


def test_integer_power():
    f = applying("math.ipowi", "i64", 2)
    assert [f(3, 4), f(5, 0), f(2, -1), f(-1, -3), f(-1, -2)] == [81, 1, 0, -1, 1]


def test_only_minimumf_keeps_a_nan():
    assert math.isnan(applying("arith.minimumf", "f64", 2)(math.nan, 1))
    assert applying("arith.minnumf", "f64", 2)(math.nan, 1) == 1


@pytest.mark.parametrize(
    ("type", "bits"),
    [
        ("f16", 0x8001),
        ("bf16", 0x7F80),
        ("f32", 0x00000001),
        ("f32", 0x7FA00001),
        ("f64", 0xFFF0000000000123),
        ("f80", 0x4000C90FDAA22168C235),
        ("f128", 0x4000921FB54442D18469898CC51701B8),
    ],
)
def test_constants_are_exact(type, bits):
    f = function(f"""func.func @f(%p: !llvm.ptr) {{
      %c = arith.constant 0x{bits:X} : {type}
      llvm.store %c, %p {{alignment = 1}} : {type}, !llvm.ptr
      return
    }}""")
    memory = np.zeros(16, np.uint8)
    f(memory.ctypes.data)
    assert int.from_bytes(memory.tobytes(), "little") == bits


def test_a_private_function_may_have_a_name_from_libm():
    f = function("""
    func.func private @erf(%x: f64) -> f64 {
      %y = math.erf %x : f64
      %z = arith.addf %y, %x : f64
      return %z : f64
    }
    func.func @f(%x: f64) -> f64 {
      %y = call @erf(%x) : (f64) -> f64
      return %y : f64
    }""")
    assert f(0.5) == math.erf(0.5) + 0.5
