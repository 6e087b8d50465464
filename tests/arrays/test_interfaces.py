"""Tensors that pass between files, some of which an earlier xad or a C compiler has built."""

import platform
from pathlib import Path

import pytest

import xad
from tests.support import refused, run

STORED = Path(__file__).parents[1] / "data" / "flat-tensors"
PRINTED = "36\n464\n7\n81\n"
SQUARE = """
func.func @square(%x: tensor<SIZExf64>) -> tensor<SIZExf64> attributes {llvm.emit_c_interface} {
  %y = arith.mulf %x, %x : tensor<SIZExf64>
  return %y : tensor<SIZExf64>
}
"""
WITH_VECTORS = """
typedef double Pair __attribute__((vector_size(16)));
Pair square(Pair);
int main(void) { return square((Pair){2, 3})[0] != 4; }
"""
WITH_MEMREFS = """
#include <stdlib.h>
typedef struct { double *block, *data; long offset, size, stride; } Memref;
void _mlir_ciface_square(Memref *result, Memref *x);
int main(void) {
  static double x[SIZE] = {2, 3};
  Memref y;
  _mlir_ciface_square(&y, &(Memref){x, x, 0, SIZE, 1});
  int is_right = y.size == SIZE && y.data[0] == 4 && y.data[1] == 9;
  free(y.block);
  return !is_right;
}
"""
STORED_FOR_X86 = pytest.mark.skipif(platform.machine() != "x86_64", reason="they are for x86-64")


@STORED_FOR_X86
def test_stored_objects_link_with_each_other(write):
    run("xad-cc", STORED / "caller.o", STORED / "library.o", "-o", "program")
    assert run("./program") == PRINTED


@STORED_FOR_X86
def test_a_stored_object_does_not_link_with_new_code():
    assert "slopes" in refused("xad-cc", STORED / "caller.o", STORED / "library.mlir", "-o", "a")


def test_two_new_files_agree_after_xad_opt(write):
    write("library.mlir", run("xad-opt", "--lower-autodiff", STORED / "library.mlir"))
    assert run("xad-run", STORED / "caller.mlir", "library.mlir") == PRINTED


@pytest.mark.parametrize("size", ["2", "5000"])
def test_c_passes_memrefs_of_any_size(write, size):
    texts = {"square.mlir": SQUARE, "main.c": WITH_MEMREFS}
    model = xad.load([write(name, text.replace("SIZE", size)) for name, text in texts.items()])
    assert model.main() == 0
    assert model.square([3.0] * int(size))[0] == 9


def test_a_caller_that_passes_vectors_is_refused(write):
    files = write("square.mlir", SQUARE.replace("SIZE", "2")), write("main.c", WITH_VECTORS)
    assert "gives its tensors as memrefs" in refused("xad-cc", *files, "-o", "program")
