"""Tensors that pass between files, some of which an earlier xad or a C compiler has built."""

import platform
from pathlib import Path

import pytest

import xad
from tests.support import refused, run

STORED = Path(__file__).parents[1] / "data" / "flat-tensors"
CALLER = """
!three = tensor<3xf64>
func.func private @slopes(f64, !three) -> !three
func.func private @weigh_double(tensor<2x3xf64>) -> (tensor<f32>, tensor<2xindex>)
func.func private @twice((!three) -> !three, !three) -> !three

func.func @weigh(%a: tensor<2x3xf64>, %mask: tensor<3xi1>, %n: i32)
    -> (tensor<f32>, tensor<2xindex>) {
  %weights = arith.uitofp %mask : tensor<3xi1> to !three
  %start = arith.constant dense<0.0> : tensor<2xf64>
  %rows = linalg.matvec ins(%a, %weights : tensor<2x3xf64>, !three) outs(%start : tensor<2xf64>)
      -> tensor<2xf64>
  %zero = arith.constant dense<0.0> : tensor<f32>
  %sum = linalg.dot ins(%rows, %rows : tensor<2xf64>, tensor<2xf64>) outs(%zero : tensor<f32>)
      -> tensor<f32>
  %c1 = arith.constant 1 : index
  %index = arith.index_cast %n : i32 to index
  %pair = tensor.from_elements %c1, %index : tensor<2xindex>
  return %sum, %pair : tensor<f32>, tensor<2xindex>
}

func.func private @square(%x: !three) -> !three {
  %y = arith.mulf %x, %x : !three
  return %y : !three
}

func.func @main() -> i32 {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %x = arith.constant 2.0 : f64
  %dx = arith.constant dense<[1.0, 2.0, 3.0]> : !three
  %dy = func.call @slopes(%x, %dx) : (f64, !three) -> !three
  %slope = tensor.extract %dy[%c2] : !three
  vector.print %slope : f64
  %a = arith.constant dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]> : tensor<2x3xf64>
  %sum, %pair = func.call @weigh_double(%a) : (tensor<2x3xf64>) -> (tensor<f32>, tensor<2xindex>)
  %total = tensor.extract %sum[] : tensor<f32>
  vector.print %total : f32
  %seven = tensor.extract %pair[%c1] : tensor<2xindex>
  vector.print %seven : index
  %f = func.constant @square : (!three) -> !three
  %powers = func.call @twice(%f, %dx) : ((!three) -> !three, !three) -> !three
  %power = tensor.extract %powers[%c2] : !three
  vector.print %power : f64
  %status = arith.constant 0 : i32
  return %status : i32
}
"""
PRINTED = "36\n464\n7\n81\n"
SQUARE = """
func.func @square(%x: tensor<SIZExf64>) -> tensor<SIZExf64> attributes {llvm.emit_c_interface} {
  %y = arith.mulf %x, %x : tensor<SIZExf64>
  return %y : tensor<SIZExf64>
}
"""
FROM_C = """
typedef double Pair __attribute__((vector_size(16)));
Pair square(Pair), _mlir_ciface_square(Pair);
int main(void) {
  Pair y = _mlir_ciface_square(square((Pair){2, 3}));
  return !(y[0] == 16 && y[1] == 81);
}
"""


@pytest.mark.skipif(platform.machine() != "x86_64", reason="the object is for x86-64")
def test_a_stored_object_calls_and_is_called(write):
    run("xad-cc", "-O2", write("caller.mlir", CALLER), STORED / "library.o", "-o", "program")
    assert run("./program") == PRINTED


def test_two_new_files_agree_after_xad_opt(write):
    write("library.mlir", run("xad-opt", "--lower-autodiff", STORED / "library.mlir"))
    assert run("xad-run", write("caller.mlir", CALLER), "library.mlir") == PRINTED


def test_c_passes_vectors_while_python_passes_arrays(write):
    model = xad.load([write("square.mlir", SQUARE.replace("SIZE", "2")), write("main.c", FROM_C)])
    assert model.main() == 0
    assert model.square([2.0, 3.0]).tolist() == [4, 9]


def test_long_tensors_do_not_link_to_vectors(write):
    files = write("square.mlir", SQUARE.replace("SIZE", "5000")), write("main.c", FROM_C)
    assert "_mlir_ciface_square" in refused("xad-cc", *files, "-o", "program")
