"""Exported memref ops address the elements that NumPy's views do."""

import ctypes

import numpy as np
import pytest

from tests.llvm.exporting import export, function, load
from xad.llvm import native

ANY_MATRIX = "memref<?x?xf64, strided<[?, ?], offset: ?>>"
ANY_VECTOR = "memref<?xf64, strided<[?], offset: ?>>"
NUMBERS = "\n".join(f"%c{n} = arith.constant {n} : index" for n in range(7))


def descriptor(array):
    words = [array.ctypes.data] * 2 + [0, *array.shape, *(s // 8 for s in array.strides)]
    return (ctypes.c_int64 * len(words))(*words)


def contents(words):
    """The array that a descriptor describes."""
    rank = (len(words) - 3) // 2
    first = np.ctypeslib.as_array((ctypes.c_double * 1).from_address(words[1] + 8 * words[2]))
    strides = [8 * stride for stride in words[3 + rank :]]
    return np.lib.stride_tricks.as_strided(first, words[3 : 3 + rank], strides)


def applied(body, result, argument, rank):
    """What `body` makes of the memref `%m`, called through MLIR's C interface."""
    library = load(f"""
    func.func @f(%m: memref<?x?xf64>) -> {result} attributes {{llvm.emit_c_interface}} {{
      {NUMBERS}
      {body}
      return %r : {result}
    }}""")
    returned = (ctypes.c_int64 * (3 + 2 * rank))()
    ctypes.CFUNCTYPE(None)(library.address("_mlir_ciface_f"))(returned, descriptor(argument))
    return contents(returned)


VIEWS = {
    "subview": (
        f"%r = memref.subview %m[%c1, 1] [%c2, %c3] [%c2, %c2] : memref<?x?xf64> to {ANY_MATRIX}",
        ANY_MATRIX,
        lambda m: m[1::2, 1::2],
    ),
    "column": (
        f"%r = memref.subview %m[1, 2] [%c3, 1] [1, 1] : memref<?x?xf64> to {ANY_VECTOR}",
        ANY_VECTOR,
        lambda m: m[1:, 2],
    ),
    "transpose": (
        "%r = memref.transpose %m (i, j) -> (j, i)"
        " : memref<?x?xf64> to memref<?x?xf64, strided<[1, ?]>>",
        "memref<?x?xf64, strided<[1, ?]>>",
        lambda m: m.T,
    ),
    "collapse": (
        "%r = memref.collapse_shape %m [[0, 1]] : memref<?x?xf64> into memref<?xf64>",
        "memref<?xf64>",
        lambda m: m.ravel(),
    ),
    "expand": (
        "%r = memref.expand_shape %m [[0, 1], [2, 3]] output_shape [2, %c2, %c2, 3]"
        " : memref<?x?xf64> into memref<2x?x?x3xf64>",
        "memref<2x?x?x3xf64>",
        lambda m: m.reshape(2, 2, 2, 3),
    ),
    "reinterpret": (
        f"""%base, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %m
            : memref<?x?xf64> -> memref<f64>, index, index, index, index, index
        %step = arith.addi %strides#0, %c1 : index
        %r = memref.reinterpret_cast %base to offset: [%c1], sizes: [%sizes#0], strides: [%step]
            : memref<f64> to {ANY_VECTOR}""",
        ANY_VECTOR,
        lambda m: m.diagonal(1),
    ),
    "unranked": (
        """%u = memref.cast %m : memref<?x?xf64> to memref<*xf64>
        %rank = memref.rank %u : memref<*xf64>
        %rows = memref.dim %u, %c0 : memref<*xf64>
        %back = memref.cast %u : memref<*xf64> to memref<?x?xf64>
        %r = memref.subview %back[0, 0] [%rank, %rows] [1, 1]
            : memref<?x?xf64> to memref<?x?xf64, strided<[?, 1]>>""",
        "memref<?x?xf64, strided<[?, 1]>>",
        lambda m: m[:2, :4],
    ),
    "copy and realloc": (
        f"""%column = memref.subview %m[0, 5] [%c4, 1] [1, 1] : memref<?x?xf64> to {ANY_VECTOR}
        %new = memref.alloc(%c4) {{alignment = 256}} : memref<?xf64>
        memref.copy %column, %new : {ANY_VECTOR} to memref<?xf64>
        %r = memref.realloc %new : memref<?xf64> to memref<3xf64>""",
        "memref<3xf64>",
        lambda m: m[:3, 5],
    ),
    "view": (
        """%bytes = memref.alloc() : memref<256xi8>
        %c16 = arith.constant 16 : index
        %all = memref.view %bytes[%c0][%c4, %c6] : memref<256xi8> to memref<?x?xf64>
        memref.copy %m, %all : memref<?x?xf64> to memref<?x?xf64>
        %r = memref.view %bytes[%c16][%c3] : memref<256xi8> to memref<?x2xf64>""",
        "memref<?x2xf64>",
        lambda m: m.ravel()[2:8].reshape(3, 2),
    ),
    "reshape": (
        """%shape = memref.alloca() : memref<2xindex>
        memref.store %c6, %shape[%c0] : memref<2xindex>
        memref.store %c4, %shape[%c1] : memref<2xindex>
        %r = memref.reshape %m(%shape) : (memref<?x?xf64>, memref<2xindex>) -> memref<?x?xf64>""",
        "memref<?x?xf64>",
        lambda m: m.reshape(6, 4),
    ),
    "descriptor": (
        """%s = builtin.unrealized_conversion_cast %m
            : memref<?x?xf64> to !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
        %1 = arith.constant 1 : i64
        %t = llvm.insertvalue %1, %s[3, 0]
            : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
        %r = builtin.unrealized_conversion_cast %t
            : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> to memref<?x?xf64>""",
        "memref<?x?xf64>",
        lambda m: m[:1],
    ),
}


@pytest.mark.parametrize("name", VIEWS)
def test_view(name):
    body, result, expected = VIEWS[name]
    m = np.arange(24.0).reshape(4, 6)
    assert applied(body, result, m, expected(m).ndim).tolist() == expected(m).tolist()


def test_globals_atomics_and_swapped_buffers():
    f = function(f"""
    memref.global "private" constant @table : memref<2x2xf64> = dense<[[1.0, 2.0], [3.0, 4.0]]>
    memref.global "private" @total : memref<f64> = dense<1.0>
    func.func @f(%n: index) -> f64 {{
      {NUMBERS}
      %table = memref.get_global @table : memref<2x2xf64>
      %x = memref.load %table[%c1, %c0] : memref<2x2xf64>
      %a = memref.get_global @total : memref<f64>
      %b = memref.alloca() : memref<f64>
      memref.store %x, %b[] : memref<f64>
      %r:2 = scf.for %i = %c0 to %n step %c1 iter_args(%p = %a, %q = %b)
          -> (memref<f64>, memref<f64>) {{
        %old = memref.atomic_rmw mulf %x, %p[] : (f64, memref<f64>) -> f64
        %other = memref.atomic_rmw addf %old, %q[] : (f64, memref<f64>) -> f64
        scf.yield %q, %p : memref<f64>, memref<f64>
      }}
      memref.prefetch %b[], read, locality<3>, data : memref<f64>
      %y = memref.generic_atomic_rmw %r#0[] : memref<f64> {{
      ^bb0(%old: f64):
        %new = arith.negf %old : f64
        memref.atomic_yield %new : f64
      }}
      return %y : f64
    }}""")
    assert [f(2), f(0)] == [7, -7]


def test_alloca_scope_gives_its_stack_back():
    f = function(f"""func.func @f(%n: index) -> index {{
      {NUMBERS}
      %r = scf.for %i = %c0 to %n step %c1 iter_args(%sum = %c0) -> index {{
        %size = memref.alloca_scope -> index {{
          %m = memref.alloca(%n) : memref<?xf64>
          %d = memref.dim %m, %c0 : memref<?xf64>
          memref.alloca_scope.return %d : index
        }}
        %next = arith.addi %sum, %size : index
        scf.yield %next : index
      }}
      return %r : index
    }}""")
    assert f(20_000) == 20_000**2


def test_a_declaration_calls_its_c_interface():
    @ctypes.CFUNCTYPE(ctypes.c_double, ctypes.POINTER(ctypes.c_int64 * 5))
    def total(words):
        return contents(words.contents).sum()

    f = function(
        """
    memref.global "private" @g : memref<3xf64> = dense<[1.0, 2.0, 4.0]>
    func.func private @total(memref<3xf64>) -> f64 attributes {llvm.emit_c_interface}
    func.func @f() -> f64 {
      %g = memref.get_global @g : memref<3xf64>
      %y = call @total(%g) : (memref<3xf64>) -> f64
      return %y : f64
    }""",
        symbols={"_mlir_ciface_total": ctypes.cast(total, ctypes.c_void_p).value},
    )
    assert f() == 7


def test_llvm_vectorises_a_loop_over_memrefs():
    text = f"""func.func @f(%x: memref<?x?xf64>, %y: memref<?xf64>, %row: index) {{
      {NUMBERS}
      %n = memref.dim %y, %c0 : memref<?xf64>
      scf.for %i = %c0 to %n step %c1 {{
        %a = memref.load %x[%row, %i] {{xad_alias_scope = ["heap", "x"]}} : memref<?x?xf64>
        %b = arith.mulf %a, %a : f64
        memref.store %b, %y[%i] {{xad_alias_scope = ["heap", "y"]}} : memref<?xf64>
      }}
      return
    }}"""
    module = native.parse(export(text), "exported.ll")
    native.optimise(module, 2, native.Target.generic())
    assert "fmul <2 x double>" in str(module) and "memcheck" not in str(module)
