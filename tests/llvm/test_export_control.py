"""Exported loops, branches, calls and llvm symbols behave as they should, or are refused."""

import ctypes

import pytest

from tests.llvm.exporting import export, function, load
from xad.driver.large_stack import on_deep_stack
from xad.errors import XadError
from xad.llvm import native


def test_while_and_if():
    f = function("""func.func @f(%start: i64) -> i64 {
      %0 = arith.constant 0 : i64
      %1 = arith.constant 1 : i64
      %3 = arith.constant 3 : i64
      %end:2 = scf.while (%n = %start, %k = %0) : (i64, i64) -> (i64, i64) {
        %more = arith.cmpi ne, %n, %1 : i64
        scf.condition(%more) %k, %n : i64, i64
      } do {
      ^bb0(%k: i64, %n: i64):
        %odd = arith.trunci %n : i64 to i1
        %next = scf.if %odd -> i64 {
          %t = arith.muli %n, %3 : i64
          %u = arith.addi %t, %1 : i64
          scf.yield %u : i64
        } else {
          %h = arith.shrui %n, %1 : i64
          scf.yield %h : i64
        }
        %steps = arith.addi %k, %1 : i64
        scf.yield %next, %steps : i64, i64
      }
      return %end#0 : i64
    }""")
    assert [f(1), f(6), f(27)] == [0, 8, 111]


def test_for_carries_values_that_swap():
    f = function("""func.func @f(%from: i32, %to: i32, %by: i32) -> i32 {
      %0 = arith.constant 0 : i32
      %1 = arith.constant 1 : i32
      %r:2 = scf.for %i = %from to %to step %by iter_args(%a = %0, %b = %1) -> (i32, i32) : i32 {
        %c = arith.addi %a, %b : i32
        scf.yield %b, %c : i32, i32
      }
      return %r#0 : i32
    }""")
    assert [f(0, 10, 1), f(-5, 5, 3), f(3, -3, 1)] == [55, 3, 0]


def test_parallel_reduces():
    f = function("""func.func @f(%n: index) -> index {
      %1 = arith.constant 1 : index
      %r = scf.parallel (%i, %j) = (%1, %1) to (%n, %n) step (%1, %1) init (%1) -> index {
        %p = arith.muli %i, %j : index
        scf.reduce(%p : index) {
        ^bb0(%a: index, %b: index):
          %s = arith.addi %a, %b : index
          scf.reduce.return %s : index
        }
      }
      return %r : index
    }""")
    assert f(5) == 101


def test_switches_and_two_edges_to_one_block():
    f = function("""func.func @f(%n: index) -> i32 {
      %1 = arith.constant 1 : i32
      %2 = arith.constant 2 : i32
      %m = arith.index_cast %n : index to i32
      %r = scf.index_switch %n -> i32
      case -4 { scf.yield %1 : i32 }
      default {
        %e = scf.execute_region -> i32 {
          cf.switch %m : i32, [default: ^join(%m : i32), 7: ^join(%2 : i32), 8: ^early]
        ^last:
          scf.yield %twice : i32
        ^early:
          scf.yield %1 : i32
        ^join(%v: i32):
          %twice = arith.muli %v, %2 : i32
          cf.br ^last
        }
        scf.yield %e : i32
      }
      return %r : i32
    }""")
    assert [f(-4), f(7), f(8), f(9)] == [1, 4, 1, 18]


def test_several_results_and_odd_names():
    f = function(r"""
    func.func private @"d\C3\A9j\C3\A0 \22vu\22"(%x: f64) -> (f64, f64) {
      %y = arith.mulf %x, %x : f64
      return %x, %y : f64, f64
    }
    func.func @f(%x: f64) -> f64 {
      %r:2 = call @"d\C3\A9j\C3\A0 \22vu\22"(%x) : (f64) -> (f64, f64)
      %d = arith.subf %r#1, %r#0 : f64
      return %d : f64
    }""")
    assert f(4) == 12


def test_globals_constructors_and_variadic_calls():
    f = function(r"""
    llvm.mlir.global private constant @format("%d %.1f\00")
    llvm.mlir.global internal thread_local @count(3 : i32) : i32
    llvm.mlir.global internal @table(dense<[[1.0, 2.0], [3.0, 4.5]]> : tensor<2x2xf64>)
        : !llvm.array<2 x array<2 x f64>>
    llvm.mlir.global internal @link() : !llvm.struct<packed (i8, array<1 x ptr>)> {
      %t = llvm.mlir.addressof @table : !llvm.ptr
      %p = llvm.getelementptr %t[3] : (!llvm.ptr) -> !llvm.ptr, f64
      %z = llvm.mlir.zero : !llvm.struct<packed (i8, array<1 x ptr>)>
      %s = llvm.insertvalue %p, %z[1, 0] : !llvm.struct<packed (i8, array<1 x ptr>)>
      llvm.return %s : !llvm.struct<packed (i8, array<1 x ptr>)>
    }
    llvm.mlir.global_ctors ctors = [@start], priorities = [0 : i32], data = [#llvm.zero]
    llvm.func internal @start() {
      %c = llvm.mlir.addressof @count : !llvm.ptr
      %4 = llvm.mlir.constant(4 : i32) : i32
      %old = llvm.atomicrmw add %c, %4 monotonic : !llvm.ptr, i32
      llvm.return
    }
    llvm.func @sprintf(!llvm.ptr, !llvm.ptr, ...) -> i32
    llvm.func @f(%out: !llvm.ptr) {
      %format = llvm.mlir.addressof @format : !llvm.ptr
      %c = llvm.mlir.addressof @count : !llvm.ptr
      %n = llvm.load %c : !llvm.ptr -> i32
      %l = llvm.mlir.addressof @link : !llvm.ptr
      %slot = llvm.getelementptr %l[1] : (!llvm.ptr) -> !llvm.ptr, i8
      %p = llvm.load %slot {alignment = 1} : !llvm.ptr -> !llvm.ptr
      %x = llvm.load %p : !llvm.ptr -> f64
      %y = llvm.intr.fma(%x, %x, %x) : (f64, f64, f64) -> f64
      %k = llvm.call @sprintf(%out, %format, %n, %y) vararg(!llvm.func<i32 (ptr, ptr, ...)>)
          : (!llvm.ptr, !llvm.ptr, i32, f64) -> i32
      llvm.return
    }""")
    f(text := ctypes.create_string_buffer(20))
    assert text.value == b"7 24.8"


def test_unwinding_through_a_structured_region():
    f = function("""
    llvm.func @__gxx_personality_v0(...) -> i32
    llvm.func @_ZSt17__throw_bad_allocv()
    llvm.func @__cxa_begin_catch(!llvm.ptr) -> !llvm.ptr
    llvm.func @__cxa_end_catch()
    llvm.func @risky(%n: i32) -> i32 {
      %odd = arith.trunci %n : i32 to i1
      scf.if %odd {
        llvm.call @_ZSt17__throw_bad_allocv() : () -> ()
      }
      llvm.return %n : i32
    }
    func.func @f(%n: i32) -> i32 attributes {personality = @__gxx_personality_v0} {
      %null = llvm.mlir.zero : !llvm.ptr
      %r = scf.execute_region -> i32 {
        %v = llvm.invoke @risky(%n) to ^fine unwind ^caught : (i32) -> i32
      ^fine:
        scf.yield %v : i32
      ^caught:
        %pad = llvm.landingpad (catch %null : !llvm.ptr) : !llvm.struct<(ptr, i32)>
        %error = llvm.extractvalue %pad[0] : !llvm.struct<(ptr, i32)>
        %object = llvm.call @__cxa_begin_catch(%error) : (!llvm.ptr) -> !llvm.ptr
        llvm.call @__cxa_end_catch() : () -> ()
        %minus = arith.constant -1 : i32
        scf.yield %minus : i32
      }
      return %r : i32
    }""")
    assert [f(2), f(3), f(4)] == [2, -1, 4]


def test_declared_only_symbols_lose_their_definitions():
    text = """
    llvm.mlir.global internal @g(1 : i32) : i32
    llvm.func internal fastcc @h() { llvm.return }
    func.func private @k() { return }"""
    module = native.parse(export(text, declare_only={"g", "h"}), "exported.ll")
    values = (*module.global_variables, *module.functions)
    assert {v.name: v.is_declaration for v in values} == {"g": True, "h": True, "k": False}
    assert "declare fastcc void @h()" in str(module)


def test_nesting_a_thousand_deep():
    opening = "".join(f"%r{depth} = scf.if %c -> i32 {{\n" for depth in range(1000))
    closing = "".join(
        f"scf.yield %r{depth} : i32 }} else {{ scf.yield %x : i32 }}\n"
        for depth in range(1000, 0, -1)
    )
    text = f"""func.func @f(%x: i32) -> i32 {{
      %c = arith.trunci %x : i32 to i1
      {opening} %r1000 = arith.addi %x, %x : i32 {closing}
      return %r0 : i32
    }}"""
    f = on_deep_stack(lambda: function(text))
    assert [f(3), f(4)] == [6, 4]


def test_private_functions_are_hidden():
    library = load("func.func private @hidden() { return }\nfunc.func @shown() { return }")
    assert library.find("shown") and library.find("hidden") is None


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("%t = ub.poison : tensor<?xf64>", r"type tensor<\?xf64>"),
        ("%v = arith.constant dense<1.0> : vector<2x2xf64>", "type vector<2x2xf64>"),
        ("%y = builtin.unrealized_conversion_cast %x : f64 to i64", r"from \(f64\) to \(i64\)"),
        ("%m = memref.alloc() : memref<2xf64, 3>", "memory space"),
        ("%m = memref.alloc() : memref<2xf64, strided<[2]>>", "allocate the layout"),
    ],
)
def test_refusals_name_the_line(body, message):
    with pytest.raises(XadError, match=rf"input\.mlir:2:\d+: error: .*{message}"):
        export(f"func.func @f(%x: f64) {{\n  {body}\n  return\n}}")
