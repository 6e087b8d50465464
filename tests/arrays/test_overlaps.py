"""A linalg op whose operands overlap, out of its own sight, has the derivative of its loops."""

import numpy as np
import pytest

from tests.arrays.running import by_xad, differentiated, entry
from xad.dialects.printer import print_module

PROGRAM = """
!all = memref<5xf64>
!part = memref<4xf64, strided<[1], offset: ?>>
!t = tensor<5xf64>
memref.global "private" @state : !all = dense<0.0>
func.func private @square(%x: !part, %y: !part) {
  linalg.square ins(%x : !part) outs(%y : !part)
  return
}
func.func private @jump(%x: !part, %y: !part) {
  cf.br ^next(%x : !part)
^next(%z: !part):
  linalg.square ins(%z : !part) outs(%y : !part)
  return
}
func.func private @same(%x: !part) -> !part {
  return %x : !part
}
func.func @f(%a: !t) -> !t {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %yes = arith.cmpi ult, %c0, %c1 : index
  %all = MEMORY : !all
  %apart = memref.alloca() : !all
  bufferization.materialize_in_destination %a in writable %all : (!t, !all) -> ()
  %zero = arith.constant 0.0 : f64
  linalg.fill ins(%zero : f64) outs(%apart : !all)
  %low = memref.subview %all[%c0] [4] [1] : !all to !part
  %high = memref.subview %all[%c1] [4] [1] : !all to !part
  %other = memref.subview %apart[%c0] [4] [1] : !all to !part
  BODY
  %r = bufferization.to_tensor %all : !all to !t
  return %r : !t
}
"""
SQUARE = "\nlinalg.square ins(%x : !part) outs(%high : !part)\n"
WAYS = {
    "call": "func.call @square(%low, %high) : (!part, !part) -> ()",
    "result": "%x = func.call @same(%low) : (!part) -> !part" + SQUARE,
    "select": "%x = arith.select %yes, %low, %other : !part" + SQUARE,
    "branch": "%x = scf.if %yes -> !part { scf.yield %low : !part }"
    " else { scf.yield %other : !part }" + SQUARE,
    "loop": "scf.for %i = %c0 to %c1 step %c1 iter_args(%x = %low) -> !part {"
    + SQUARE
    + "scf.yield %other : !part }",
    "while": "%x, %n = scf.while (%y = %other, %i = %c0) : (!part, index) -> (!part, index) {\n"
    "%go = arith.cmpi eq, %i, %c0 : index\nscf.condition(%go) %y, %i : !part, index\n"
    "} do { ^bb0(%y: !part, %i: index): scf.yield %low, %c1 : !part, index }" + SQUARE,
    "blocks": "func.call @jump(%low, %high) : (!part, !part) -> ()",
    "batch": "ad.batch @square(%other, %low, %other, %high) args [vector, vector] results []"
    " width 2 : (!part, !part, !part, !part) -> ()",
    "global": "%again = memref.get_global @state : !all\n"
    "%x = memref.subview %again[%c0] [4] [1] : !all to !part" + SQUARE,
}
TRADING = """
!m = memref<8x8xf64>
func.func private @step(%x: !m, %y: !m) {
  linalg.matmul ins(%x, %x : !m, !m) outs(%y : !m)
  return
}
func.func @f(%a: !m, %b: !m, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %n step %c1 iter_args(%x = %a, %y = %b) -> (!m, !m) {
    %new = memref.alloc() : !m
    func.call @step(%x, %y) : (!m, !m) -> ()
    func.call @step(%y, %new) : (!m, !m) -> ()
    scf.yield %new, %x : !m, !m
  }
  return
}
func.func @slope(%a: !m, %da: !m, %b: !m, %db: !m, %n: index) {
  ad.fwddiff @f(%a, %da, %b, %db, %n) args [dup, dup, const] results []
      : (!m, !m, !m, !m, index) -> ()
  return
}
"""


@pytest.mark.parametrize("way", WAYS)
def test_each_element_is_the_square_of_the_one_before(way):
    memory = "memref.get_global @state" if way == "global" else "memref.alloca()"
    text = PROGRAM.replace("MEMORY", memory).replace("BODY", WAYS[way])
    text += entry("jvp", ["!t"] * 2, ["!t"], "ad.fwddiff @f({}) args [dup] results [dupnoneed]")
    reverse = "ad.autodiff @f({}) args [active] results [activenoneed]"
    call = by_xad(differentiated(text + entry("vjp", ["!t"] * 2, ["!t"], reverse)))
    given, powers = [[2, 3, 4, 5, 6], np.ones(5)], 2 ** np.arange(5)
    slopes = powers * 2.0 ** (powers - 1)
    assert call("jvp", given, [1])[0].tolist() == slopes.tolist()
    assert call("vjp", given, [1])[0].tolist() == [slopes.sum(), 0, 0, 0, 0]


def test_buffers_that_trade_places_keep_their_products():
    lowered = print_module(differentiated(TRADING))
    assert lowered.count("linalg.matmul") >= 3
    assert "xad_in_order" not in lowered
