"""Transformations of functions that keep pointers: to the caller's arrays, and to the heap."""

import ctypes
from pathlib import Path

import numpy as np
import pytest

import xad
from tests.support import need

X = np.array([1.0, 2.0, 3.0])


@pytest.fixture(scope="module")
def model():
    return xad.load(Path(__file__).with_name("kept.c"), ["-fopenmp"])


def test_a_bound_array_is_the_argument(model):
    model.bind(w := np.array([3.0, 1.0]))
    _, pullback = xad.vjp(model.loss, w)
    assert xad.grad(model.loss)(w)[0] == 6
    assert xad.grad(lambda w: model.loss(w[:1]))(w)[0] == 6
    assert xad.grad(lambda w: model.loss(w.copy()))(w)[0] == 3
    w[0] = 5
    assert pullback(1.0)[0][0] == 6 and w[0] == 5


def test_bound_scratch_space_after_warm_calls(model):
    other, w = np.ones(2), np.ones(2)
    model.bind(other)
    for _ in range(3):
        assert xad.value_and_grad(model.fill)(2.0, w) == (1, 0)
        assert xad.jvp(model.fill, (2.0, w), (1.0, None)) == (1, 0)
    model.bind(w)
    assert xad.value_and_grad(model.fill)(2.0, w) == (4, 4)
    assert xad.jvp(model.fill, (2.0, w), (1.0, None)) == (4, 4)
    many = np.arange(9.0)
    assert np.array_equal(xad.vmap(xad.grad(model.fill), (0, None))(many, w), 2 * many)
    total = xad.grad(lambda x: xad.vmap(model.fill, (0, None))(x, w).sum())
    assert np.array_equal(total(many), 2 * many)
    assert np.array_equal(w, [1, 1])


def test_a_rule_is_given_the_bound_array(model):
    model.bind(w := np.ones(2))
    fill = xad.custom_vjp(model.fill)
    fill.defvjp(lambda x, w: (xad.pure(model.fill)(x, w), x), lambda x, seed: (2 * x * seed, None))
    assert xad.value_and_grad(fill)(2.0, w) == (4, 4)


def test_other_ways_to_the_same_memory(model):
    model.bind_view({"w": (w := np.array([3.0]))})
    assert xad.vjp(model.loss, w)[1](1.0)[0] == 6
    handle = model.borrow(w := np.array([4.0]))
    assert xad.value_and_grad(model.through_handle)(3.0, w, handle) == (9, 6)
    own = np.ctypeslib.as_array((ctypes.c_double * 2).from_address(model.own_array()))
    assert xad.vjp(model.against_own, own)[1](1.0)[0][0] == 6


def test_refusals_have_remedies_in_python(model):
    model.bind(w := np.ones((3, 1)))
    with pytest.raises(xad.XadError, match=r"(?s)kept\.c:5: error: loss\(w\).*help: pass a copy"):
        xad.hessian(model.loss)(w[0])
    with pytest.raises(xad.XadError, match="'bind' may have kept a pointer to 'w'"):
        xad.vmap(xad.grad(model.loss))(w)
    assert np.array_equal(xad.vmap(xad.grad(model.loss))(w.copy()), w)
    with pytest.raises(xad.XadError, match="would not see a write"):
        xad.grad(lambda w: w.__imul__(2).sum())(w)
    model.choose(setting := np.ones(1, [("scale", float)]))
    with pytest.raises(xad.XadError, match="'choose' may have kept a pointer to 'setting'"):
        xad.grad(model.scaled)(setting)


def summed(function, *shared):
    return lambda x: xad.vmap(lambda item: function(item, *shared))(x).sum()


def test_items_may_share_scratch_space_on_the_heap(model):
    model.reset()
    assert np.allclose(xad.grad(summed(model.cube))(X), 3 * X**2)
    assert model.total() == X.sum()
    rows = np.outer(X, [1, 2])
    assert model.parallel_sum(rows[0]) == 5
    assert not model.parallel_sum._signature.parameters[0].may_be_kept
    assert np.allclose(xad.grad(summed(model.parallel_sum))(rows), 2 * rows)


@pytest.mark.parametrize("transform", [xad.grad, xad.jacfwd])
def test_items_may_not_hand_floats_on(model, transform):
    handle = model.reset()
    for total in (
        summed(model.running_sum),
        summed(xad.grad(model.running_sum)),
        summed(model.delayed, handle),
    ):
        with pytest.raises(xad.XadError, match="from one item of a vmap to the next"):
            transform(total)(X)


def test_a_fortran_pointer(write):
    need("flang-22")
    text = """
        module weights
          real(8), pointer :: bound(:)
        contains
          subroutine attach(w)
            real(8), target :: w(2)
            bound => w
          end subroutine
          real(8) function loss(w)
            real(8), target :: w(2)
            loss = w(1) * bound(1)
          end function
        end module
    """
    model = xad.load(write("weights.f90", text))
    model.attach(w := np.array([3.0, 1.0]))
    assert xad.vjp(model.loss, w)[1](1.0)[0][0] == 6
