"""Structs as dicts, dataclasses, structured arrays and ctypes structures."""

import ctypes
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import pytest
from numpy.testing import assert_allclose

import xad

X, W = np.array([1.0, 2.0, 3.0]), np.array([0.5, -1.0, 2.0])
LAYER = {"n": 3, "w": W, "bias": 1.5, "gain": {"a": 2, "b": 3}, "taps": [4, 5]}
SUM = W @ X + 1.5 + 20


@dataclass(frozen=True)
class Pair:
    a: float
    b: float


class Named(NamedTuple):
    b: float
    a: float


class CPair(ctypes.Structure):
    _fields_ = (("a", ctypes.c_double), ("b", ctypes.c_double))


class CLayer(ctypes.Structure):
    _fields_ = (
        ("n", ctypes.c_int),
        ("w", ctypes.POINTER(ctypes.c_double)),
        ("bias", ctypes.c_double),
        ("gain", CPair),
        ("taps", ctypes.c_double * 2),
    )


class CState(ctypes.Structure):
    _fields_ = (
        ("u", ctypes.POINTER(ctypes.c_double)),
        ("time", ctypes.c_double),
        ("n", ctypes.c_int),
    )


def raw(array):
    return array.ctypes.data_as(ctypes.POINTER(ctypes.c_double))


def test_a_gradient_is_like_its_struct(shapes):
    gradient = xad.grad(shapes.area)
    assert gradient({"b": 3, "a": 2}) == {"a": 3, "b": 2}
    assert gradient(Pair(2, 3)) == Pair(3, 2)
    assert gradient(Named(a=2, b=3)) == Named(a=3, b=2)
    found = gradient(CPair(2, 3))
    assert (type(found), found.a, found.b, shapes.area(found)) == (CPair, 3, 2, 6)


def test_arrays_of_structs(shapes):
    records = np.array([(1, 2), (0, 0), (3, 4)], [("b", "f8"), ("a", "f8")])[::2]
    gradient = xad.grad(shapes.areas)
    found = gradient(records, 2)
    assert (found.dtype, found.tolist(), shapes.areas(records, 2)) == (
        records.dtype,
        [(2, 1), (4, 3)],
        14,
    )
    assert [(p.a, p.b) for p in gradient((CPair * 2)((1, 2), (3, 4)), 2)] == [(2, 1), (4, 3)]
    assert gradient([Pair(1, 2), Pair(3, 4)], 2) == [Pair(2, 1), Pair(4, 3)]
    assert gradient(np.array([[1.0, 2.0]]), 1).tolist() == [[2, 1]]
    assert xad.vmap(shapes.area)(records).tolist() == [2, 12]
    assert xad.vmap(xad.grad(shapes.area))(records).tolist() == [(2, 1), (4, 3)]


def test_blocks_that_do_not_fit_a_record_are_a_dict(shapes):
    hessian = xad.hessian(shapes.areas)(np.ones(2, [("a", "f8"), ("b", "f8")]), 2)
    assert hessian["a"]["b"].tolist() == np.eye(2).tolist()
    assert xad.hessian(shapes.areas)(CPair(2, 3), 1)["a"].b == 1


@pytest.mark.parametrize("name", ["respond", "respond_copy"])
def test_pointer_members(shapes, name):
    value, found = xad.value_and_grad(shapes[name])(LAYER, X)
    assert value == shapes[name](LAYER, X) == 6 * SUM
    assert (found["n"], found["bias"], found["gain"]) == (None, 6, {"a": 3 * SUM, "b": 2 * SUM})
    assert (found["w"].tolist(), found["taps"].tolist()) == ((6 * X).tolist(), [30, 24])


def test_ctypes_pointer_members(shapes):
    layer = CLayer(3, np.ctypeslib.as_ctypes(W), 1.5, CPair(2, 3), (4, 5))
    found = xad.grad(shapes.respond)(ctypes.byref(layer), X)
    assert (found.w[:3], found.gain.a, found.taps[:]) == ((6 * X).tolist(), 3 * SUM, [30, 24])
    layer.w = raw(W)
    assert shapes.respond(layer, X) == 6 * SUM


def test_tangents_of_structs(shapes):
    assert xad.jvp(shapes.respond, (LAYER, X), ({"w": W, "bias": 1}, None))[1] == 6 * (W @ X + 1)
    batch = {**LAYER, "w": np.outer(np.arange(9.0), W)}
    values = xad.vmap(shapes.respond, ({"w": 0}, None))(batch, X)
    assert_allclose(values, 6 * (np.arange(9) * (W @ X) + 21.5))
    assert_allclose(xad.hessian(shapes.respond)(LAYER, X)["w"]["gain"]["a"], 3 * X)


def test_structs_as_results(shapes):
    c, s = np.cos(0.5), np.sin(0.5)
    assert shapes.turn(Pair(2, 3), 0.5) == pytest.approx({"a": 2 * c, "b": 3 * s})
    assert xad.jacrev(shapes.turn, 1)(Pair(2, 3), 0.5) == pytest.approx({"a": -2 * s, "b": 3 * c})
    value, pullback = xad.vjp(shapes.blend, {"x": 2, "n": 5, "y": 3})
    assert value == {"x": 6, "n": 6, "y": 15}
    assert pullback({"x": 1, "y": 10}) == ({"x": 3, "n": None, "y": 52},)


def test_a_struct_that_is_written(shapes):
    state = {"u": X.copy(), "time": 1, "n": 3}
    after, slope = xad.jvp(shapes.advance, (state, 0.1), (None, 1))
    assert (state["u"].tolist(), state["time"], slope["time"]) == ([1, 2, 3], 1, 1)
    assert_allclose(slope["u"], -(X**2))
    shapes.advance(state, 0.1)
    assert (state["u"].tolist(), state["time"]) == (after["u"].tolist(), 1.1)
    native = CState(raw(u := X.copy()), 1, 3)
    shapes.advance(native, 0.1)
    assert (u.tolist(), native.time) == (after["u"].tolist(), 1.1)


def test_linked_structs(shapes):
    found = xad.grad(shapes.product)({"value": 2, "next": {"value": 5, "next": None}})
    assert found == {"value": 5, "next": {"value": 2, "next": None}}


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda m: m.area({"a": 1}), "'p' lacks 'b', and the members of"),
        (lambda m: m.area({"a": 1, "b": 2, "c": 3}), "'p' has 'c'"),
        (lambda m: m.area([Pair(1, 2)] * 2), "'p' passes a struct by value, and is given 2"),
        (lambda m: m.areas(np.zeros(2, "f4,f4"), 2), "'p.a' must be an array of float64"),
        (lambda m: m.areas(np.zeros(4, "f4"), 2), "'p' must be an array of float64"),
        (lambda m: m.respond({**LAYER, "taps": X}, X), r"'l.taps' must have shape \(2,\)"),
        (
            lambda m: m.respond({**LAYER, "w": W.astype("f")}, X),
            "'l.w' must be an array of float64",
        ),
        (
            lambda m: m.advance({"u": np.broadcast_to(1.0, 1), "time": 0, "n": 1}, 1),
            "'s.u' is read-only",
        ),
        (
            lambda m: m.forget({"u": X, "time": 0, "n": 3}),
            "'s' has a pointer that the function changed",
        ),
        (
            lambda m: xad.pure(m.advance)(CState(raw(X), 0, 3), 1),
            "'s.u' is an address with no length",
        ),
        (
            lambda m: xad.jvp(m.respond, (CLayer(3, raw(W)), X), (CLayer(3, raw(X)), None)),
            r"tangent of 'l'\['w'\] cannot be used",
        ),
    ],
)
def test_refusals(shapes, attempt, message):
    with pytest.raises(xad.XadError, match=message):
        attempt(shapes)
