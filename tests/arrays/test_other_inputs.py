"""Input that is not plain MLIR text in a file: tosa, bytecode, a ModuleOp, and xdsl-opt's."""

import sys

import pytest

import xad
from tests.support import need, run
from xad.frontend.mlir import parse_mlir

SQUARE = """
!t = tensor<2xf32>
func.func @f(%x: !t) -> !t {
  %y = arith.mulf %x, %x : !t
  func.return %y : !t
}
"""
REQUEST = """
func.func @pullback(%x: !t, %seed: !t) -> !t {
  %dx = ad.autodiff @f(%x, %seed) args [active] results [activenoneed]
      : (!t, !t) -> !t
  func.return %dx : !t
}
"""
ARGUMENTS = "--entry", "pullback", "[0,0]", "[4,8]"


def test_tosa_beside_a_request(write):
    need("mlir-opt-22")
    text = SQUARE.replace("arith.mulf %x, %x : !t", "tosa.sigmoid %x : (!t) -> !t") + REQUEST
    assert run("xad-run", write("layer.mlir", text), *ARGUMENTS) == "[1.0, 2.0]\n"


def test_an_error_in_tosa_names_its_line():
    need("mlir-opt-22")
    with pytest.raises(xad.XadError, match=r"layer\.mlir:4:\d+: error"):
        parse_mlir(
            SQUARE.replace("arith.mulf %x, %x : !t", "tosa.add %x : (!t) -> !t"), "layer.mlir"
        )


def test_bytecode(write):
    need("mlir-opt-22")
    run("mlir-opt-22", "--emit-bytecode", write("f.mlir", SQUARE), "-o", "f.mlirbc")
    assert run("xad-run", "f.mlirbc", "--entry", "f", "[2,3]") == "[4.0, 9.0]\n"


def test_a_module_in_memory():
    module = parse_mlir(SQUARE, "square.mlir")
    before = str(module)
    assert xad.load(module).f([2, 3]).tolist() == [4, 9]
    assert str(module) == before


def test_the_pass_runs_in_xdsl_opt(write):
    # This stands in for the entry point, unless xad was installed since that was added.
    script = """
import sys
from xdsl.universe import XDSL_UNIVERSE, Universe
from xdsl.xdsl_opt_main import xDSLOptMain
from xad.universe import UNIVERSE
if "ad" not in Universe.get_multiverse().all_dialects:
    XDSL_UNIVERSE.all_dialects |= UNIVERSE.all_dialects
    XDSL_UNIVERSE.all_passes |= UNIVERSE.all_passes
xDSLOptMain(args=sys.argv[1:]).run()
"""
    source = write("f.mlir", SQUARE + REQUEST)
    pipeline = "cse,lower-autodiff,canonicalize"
    write("out.mlir", run(sys.executable, "-c", script, source, "-p", pipeline))
    assert run("xad-run", "out.mlir", "--entry", "pullback", "[1,2]", "[3,4]") == "[6.0, 16.0]\n"
