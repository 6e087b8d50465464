"""Layouts, exact floats, intrinsics, and what the MLIR reader records and refuses."""

import struct

import pytest
from xdsl.dialects.builtin import FloatAttr, IntegerAttr, f16, f32, f64, f80, f128

from xad.dialects.floats import ExactFloatAttr, float_bits, float_from_bits, float_from_decimal
from xad.dialects.layout import align_of, fields, size_of
from xad.dialects.llvm import as_intrinsic
from xad.dialects.locations import describe, frames
from xad.dialects.parser import MLIRParser
from xad.dialects.registry import make_context
from xad.errors import XadError
from xad.frontend.mlir import parse_mlir


@pytest.mark.parametrize(
    ("text", "size", "alignment", "offsets"),
    [
        ("i1", 1, 1, []),
        ("i24", 4, 4, []),
        ("i128", 16, 16, []),
        ("f80", 16, 16, []),
        ("index", 8, 8, []),
        ("vector<3xf32>", 16, 16, [0, 4, 8]),
        ("!llvm.array<2 x struct<(f64, i8)>>", 32, 8, [0, 16]),
        ("!llvm.struct<(i8, ptr, i16)>", 24, 8, [0, 8, 16]),
        ("!llvm.struct<packed (i8, f64, i16)>", 11, 1, [0, 1, 9]),
        ("!llvm.struct<()>", 0, 1, []),
        ("memref<?x4xf64>", 56, 8, []),
    ],
)
def test_layout(text, size, alignment, offsets):
    type = MLIRParser(make_context(), text, "type").parse_type()
    assert (size_of(type), align_of(type)) == (size, alignment)
    assert [offset for offset, _ in fields(type)] == offsets


@pytest.mark.parametrize(
    ("text", "type", "bits"),
    [
        ("0.1", f80, 0x3FFBCCCCCCCCCCCCCCCD),
        ("0.1", f128, 0x3FFB999999999999999999999999999A),
        ("-0.0", f80, 1 << 79),
        ("1e5000", f80, 0x7FFF8000000000000000),
        ("1e99999999999", f80, 0x7FFF8000000000000000),
        ("3.7e-4951", f80, 1),
        ("65520", f16, 0x7C00),
        ("1e-45", f32, 1),
        ("0.1", f64, int.from_bytes(struct.pack(">d", 0.1))),
    ],
)
def test_decimals_round_to_the_nearest_float(text, type, bits):
    assert float_bits(float_from_decimal(text, type)) == bits


def test_a_float_is_plain_wherever_a_double_is_exact():
    assert float_from_bits(0x3FFF8000000000000000, f80) == FloatAttr(1.0, f80)
    tenth = float_from_bits(0x3FFBCCCCCCCCCCCCCCCD, f80)
    assert isinstance(tenth, ExactFloatAttr) and tenth.value.data == 0.1


def test_intrinsics_have_llvms_names_and_arguments():
    module = parse_mlir(
        """llvm.func @f(%p: !llvm.ptr, %q: !llvm.ptr, %x: vector<2xf64>) {
          "llvm.intr.memcpy.inline"(%p, %q) <{len = 8, isVolatile = false}>
            : (!llvm.ptr, !llvm.ptr) -> ()
          %t = llvm.intr.invariant.start 16, %p : !llvm.ptr
          llvm.intr.invariant.end %t, 16, %p : !llvm.ptr
          llvm.intr.vacopy %p to %q : !llvm.ptr, !llvm.ptr
          %y = llvm.call_intrinsic "llvm.exp2.v2f64"(%x) : (vector<2xf64>) -> vector<2xf64>
          llvm.return
        }""",
        "f.mlir",
    )
    calls = [call for op in module.walk() if (call := as_intrinsic(op))]
    assert [
        (name, *(a.value.data if isinstance(a, IntegerAttr) else a.name_hint for a in arguments))
        for name, arguments in calls
    ] == [
        ("llvm.memcpy.inline", "p", "q", 8, 0),
        ("llvm.invariant.start", 16, "p"),
        ("llvm.invariant.end", "t", 16, "p"),
        ("llvm.va_copy", "q", "p"),
        ("llvm.exp2", "x"),
    ]


def test_every_op_is_located_despite_bom_and_crlf():
    lines = [
        "\ufefffunc.func @f(%c: i1) {",
        "  scf.if %c {}",
        "  return loc(#later)",
        "}",
        '#later = loc("f.c":7:3 to :9)',
    ]
    module = parse_mlir("\r\n".join(lines), "f.mlir")
    positions = [frames(op)[0].position for op in module.walk()]
    assert positions == ["f.mlir:1:1", "f.mlir:1:1", "f.mlir:2:3", "f.mlir:2:3", "f.c:7:3"]


def test_an_error_leaves_out_the_wrappers_of_derivatives():
    places = ['"f"("a.c":2:9)', '"f"("a.c":1:0)', '"g"("a.c":5:3)', '"g"("a.c":5:3)']
    text = "".join(f"arith.constant 0 : i1 loc({place})\n" for place in places)
    _, op, *callers = parse_mlir(text, "a.mlir").walk()
    lines = describe(op, "problem", "remedy", callers).splitlines()
    assert lines[1:-1] == ["  in 'f'", "  called from 'g' at a.c:5:3"]


def nested(depth):
    return "func.func @f(%c: i1) {" + "scf.if %c {" * depth + "}" * depth + " return }"


def test_deep_nesting_is_read():
    op, depth = parse_mlir(nested(1000), "f.mlir"), 0
    while op.regions:
        op, depth = op.regions[0].block.first_op, depth + 1
    assert depth == 1002


def test_endless_nesting_is_refused():
    with pytest.raises(XadError, match=r"f\.mlir:1: error: brackets are nested more than"):
        parse_mlir(nested(50_000), "f.mlir")


@pytest.mark.parametrize("region_first", [False, True])
def test_our_walk_has_the_order_of_xdsls(region_first):
    """That walks backwards as xDSL wrote it, and one order reversed is the other."""
    module = parse_mlir(
        """func.func @f(%c: i1) {
          scf.if %c { scf.if %c { %a = arith.constant 1 : i8 } } else { %b = arith.constant 2 : i8 }
          return
        }
        func.func private @g()""",
        "a.mlir",
    )
    backwards = list(module.walk(reverse=True, region_first=not region_first))
    assert list(module.walk(region_first=region_first)) == backwards[::-1]
