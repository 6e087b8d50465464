"""The effects of ops, and the summaries of functions."""

import pytest

from tests.analysis.snippets import Snippet
from xad.analysis.effects import (
    Effect,
    ModRef,
    effect_of,
    has_only,
    has_side_effects,
    is_only_written,
    parameter_writes,
)

OTHERS = """
llvm.func @unknown(ptr)
llvm.func @reader(ptr {llvm.readonly})
llvm.mlir.global internal @counter(0 : i64) : i64
"""


def function(body):
    return Snippet("(%p: ptr, %q: ptr, %x: f64)", f"{body}\nreturn", OTHERS)


@pytest.mark.parametrize(
    ("text", "effect"),
    [
        ("%y = math.sin %x : f64", Effect.NONE),
        ("%y = load %p : f64", Effect.LOAD),
        ("store %x, %p : f64", Effect.STORE),
        ("%y = llvm.load volatile %p : ptr -> f64", Effect.ORDERED_ACCESS),
        ("memcpy %p, %q, %c8", Effect.BLOCK_WRITE),
        ("for %i < %c8 {\n}", Effect.COUNTED_LOOP),
        ("llvm.call @unknown(%p) : (ptr) -> ()", Effect.UNKNOWN),
    ],
)
def test_the_effect_of_an_op(text, effect):
    op = function(text).ops("func.return")[0].prev_op
    assert effect_of(op) is effect
    assert has_only([op], effect | Effect.TAPE)
    assert has_only([op], Effect.TAPE) == (effect is Effect.NONE)


@pytest.mark.parametrize(
    ("body", "writes"),
    [
        ("%y = load %p : f64\nstore %y, %q : f64", ModRef.NOTHING),
        ("%inner = load %p : ptr\nstore %x, %inner : f64", ModRef.FLOATS),
        ("llvm.call @reader(%p) : (ptr) -> ()", ModRef.NOTHING),
        ("llvm.call @unknown(%p) : (ptr) -> ()", ModRef.UNKNOWN),
        ("store %p, %q : ptr", ModRef.UNKNOWN),
        ("%copy = alloca %c1\nmemcpy %copy, %p, %c8\nstore %x, %copy : f64", ModRef.NOTHING),
        (
            """%copy = alloca %c1
            memcpy %copy, %p, %c8
            %inner = load %copy : ptr
            store %x, %inner : f64""",
            ModRef.FLOATS,
        ),
    ],
)
def test_writes_through_a_parameter(body, writes):
    code = function(body)
    assert parameter_writes(code.function, 0, code.symbols) == writes


def test_a_parameter_that_is_only_written():
    code = function("%y = load %q : f64\n%second = field %p[8]\nstore %y, %second : f64")
    assert is_only_written(code.function, 0)
    assert not is_only_written(code.function, 1)


@pytest.mark.parametrize(
    ("body", "has_any"),
    [
        ("store %x, %p : f64", False),
        ("%g = llvm.mlir.addressof @counter : ptr\n%count = load %g : i64", False),
        ("%g = llvm.mlir.addressof @counter : ptr\nstore %c1, %g : i64", True),
        ("llvm.call @unknown(%p) : (ptr) -> ()", True),
    ],
)
def test_side_effects(body, has_any):
    code = function(body)
    assert has_side_effects(code.function, code.symbols, lambda _: False) == has_any
