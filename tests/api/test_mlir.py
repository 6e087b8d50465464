"""Calling and differentiating MLIR functions."""

import numpy as np
import pytest

import xad

MODEL = """
memref.global "private" @gain : memref<f64> = dense<1.0>

func.func @set_gain(%value: f64) {
  %gain = memref.get_global @gain : memref<f64>
  memref.store %value, %gain[] : memref<f64>
  return
}

func.func private @gained_square(%x: f64) -> f64 {
  %cell = memref.get_global @gain : memref<f64>
  %gain = memref.load %cell[] : memref<f64>
  %square = arith.mulf %x, %x : f64
  %result = arith.mulf %gain, %square : f64
  return %result : f64
}

func.func @corners(%m: memref<?x2xf64, strided<[?, ?], offset: ?>>) -> f64 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %a = memref.load %m[%c0, %c1] : memref<?x2xf64, strided<[?, ?], offset: ?>>
  %b = memref.load %m[%c1, %c0] : memref<?x2xf64, strided<[?, ?], offset: ?>>
  %product = arith.mulf %a, %b : f64
  return %product : f64
}

func.func @square_last(%v: memref<2xf32, strided<[3], offset: 1>>) -> f32 {
  %c1 = arith.constant 1 : index
  %last = memref.load %v[%c1] : memref<2xf32, strided<[3], offset: 1>>
  %square = arith.mulf %last, %last : f32
  memref.store %square, %v[%c1] : memref<2xf32, strided<[3], offset: 1>>
  return %square : f32
}

func.func @squares(%x: memref<?xf64, strided<[?], offset: ?>>, %y: memref<?xf64, strided<[2]>>) {
  linalg.square ins(%x : memref<?xf64, strided<[?], offset: ?>>)
      outs(%y : memref<?xf64, strided<[2]>>)
  return
}

func.func @layer(%a: tensor<?x?xf64>, %x: tensor<?xf64>) -> tensor<?xf64> {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0.0 : f64
  %rows = tensor.dim %a, %c0 : tensor<?x?xf64>
  %empty = tensor.empty(%rows) : tensor<?xf64>
  %zeros = linalg.fill ins(%zero : f64) outs(%empty : tensor<?xf64>) -> tensor<?xf64>
  %sums = linalg.matvec ins(%a, %x : tensor<?x?xf64>, tensor<?xf64>)
      outs(%zeros : tensor<?xf64>) -> tensor<?xf64>
  %y = math.tanh %sums : tensor<?xf64>
  return %y : tensor<?xf64>
}

func.func @several(%v: memref<?xi32>, %flag: i1) -> (i1, memref<?xi32>, index) {
  %c0 = arith.constant 0 : index
  %length = memref.dim %v, %c0 : memref<?xi32>
  return %flag, %v, %length : i1, memref<?xi32>, index
}
"""


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    path = tmp_path_factory.mktemp("mlir") / "model.mlir"
    path.write_text(MODEL)
    return xad.load(path)


def test_strided_memrefs(model):
    matrix = np.array([[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]).T[::-1]
    matrix.flags.writeable = False
    assert model.corners(matrix) == 6 * 2
    assert xad.grad(model.corners)(matrix).tolist() == [[0, 2], [6, 0], [0, 0]]


def test_a_static_layout_is_made_to_order(model):
    v = np.array([2, 3], np.float32)
    value, gradient = xad.value_and_grad(model.square_last)(v)
    assert (value, gradient.tolist(), v.tolist()) == (9, [0, 6], [2, 3])
    assert (model.square_last(v), v.tolist()) == (9, [2, 9])


def test_several_results(model):
    flag, v, length = model.several([4, 5, 6], True)
    assert (flag, v.tolist(), length) == (True, [4, 5, 6], 3)


def test_gradients_compose_and_share_variables(model):
    curvature = xad.grad(xad.grad(model.gained_square))
    for gain in (1, 5):
        model.set_gain(gain)
        assert (model.gained_square(3), curvature(3)) == (9 * gain, 2 * gain)


def test_shapes_are_checked(model):
    with pytest.raises(xad.XadError, match=r"'m' must have shape \(any, 2\), not \(2, 3\)"):
        model.corners(np.zeros((2, 3)))


def test_outputs_in_strided_memrefs(model):
    x, y = np.arange(6.0)[::-2], np.zeros(3)
    assert xad.jacrev(model.squares)(x, y).tolist() == np.diag(2 * x).tolist()
    assert xad.vjp(model.squares, x, y)[1]([1, 1, 2])[0].tolist() == [10, 6, 4]
    rows = np.arange(27.0).reshape(3, 9)
    assert xad.vmap(model.squares, (1, None), 1)(rows, y).tolist() == (rows**2).tolist()


def test_tensors(model):
    a, xs = np.linspace(-1, 1, 6).reshape(3, 2).T, np.linspace(0, 1, 27).reshape(9, 3)
    slopes = 1 - np.tanh(xs @ a.T) ** 2
    assert model.layer(a, xs[1]) == pytest.approx(np.tanh(a @ xs[1]))
    assert xad.jacfwd(model.layer, 1)(a, xs[1]) == pytest.approx(slopes[1][:, None] * a)
    assert xad.vjp(model.layer, a, xs[1])[1]([1, 1])[1] == pytest.approx(slopes[1] @ a)
    gradient = xad.grad(lambda a: xad.vmap(model.layer, (None, 0))(a, xs).sum())
    assert gradient(a) == pytest.approx(slopes.T @ xs)
