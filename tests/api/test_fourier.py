"""Fourier transforms under `jit`, which has a native kernel for them and a rule of its own."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

import xad

RANDOM = np.random.default_rng(0)
X, V = RANDOM.standard_normal((2, 12))


def both_parts(z):
    return np.concatenate([z.real, z.imag])


def spectra(x):
    """Transforms the first axis of `x` in all four ways."""
    z = x * (1 - 2j) + 1j
    halves = np.fft.rfft(x, axis=0), np.fft.irfft(z, len(x), 0, "ortho")
    return [both_parts(y) for y in (*halves, np.fft.fft(z, axis=0), np.fft.ifft(z, axis=0))]


def test_lengths_and_layouts():
    """The lengths take each radix, and a convolution. Vectors fit the other axis in each way."""
    shapes = [(1, 1), (2, 3), (14, 1), (45, 1), (128, 1), (44, 11), (262, 1), (131, 2)]
    arrays = [RANDOM.standard_normal(shape) for shape in shapes]
    found = xad.jit(lambda arrays: list(map(spectra, arrays)))(arrays)
    for x, results in zip(arrays, found, strict=True):
        for result, wanted in zip(results, spectra(x), strict=True):
            assert_allclose(result, wanted, atol=1e-12, err_msg=str(x.shape))


def mixed(x):
    plane = np.fft.ifft2(x.reshape(3, 4) + 1j)
    return np.fft.irfft(np.fft.rfft(x) ** 2) / 10 + (plane.real * plane.imag).ravel()


def test_second_derivatives_at_a_width():
    def total(x):
        return np.sum(np.sin(mixed(x)))

    assert_allclose(xad.hessian(xad.jit(total))(X), xad.hessian(total)(X), atol=1e-12)


def test_beside_a_loop():
    """A running sum takes the whole derivative from tensors to memory."""

    def function(x):
        return np.fft.irfft(np.fft.rfft(np.cumsum(x)) ** 2)

    assert_allclose(xad.jacrev(xad.jit(function))(X), xad.jacfwd(function)(X), atol=1e-11)


def test_beside_native_code(model):
    """A native call takes the whole derivative to LLVM IR."""

    def total(x):
        return model.dot(np.fft.irfft(np.fft.rfft(x) ** 2), x, 12)

    found, wanted = (xad.hvp(f, (X,), (V,))[0] for f in (xad.jit(total), total))
    assert_allclose(found, wanted, atol=1e-11)


def test_single_precision_and_integers():
    for x, dtype in ((X.astype(np.float32), np.float32), (np.arange(12), np.float64)):
        found = xad.vmap(lambda x: np.fft.rfft(x).imag)(x[None])
        assert found.dtype == dtype
        assert_allclose(found[0], np.fft.rfft(x).imag, atol=1e-5)


def test_no_axes_give_the_argument_itself():
    def doubled(x):
        y = x * x
        np.fft.fftn(y, axes=())[:] *= 2
        return y.sum()

    assert_allclose(xad.value_and_grad(doubled)(X)[0], doubled(X))
    assert_allclose(xad.grad(doubled)(X), 4 * X)


@pytest.mark.parametrize("options", [{"n": 0}, {"norm": "unitary"}, {"axis": 1}])
def test_invalid_options_raise_as_in_numpy(options):
    with pytest.raises((ValueError, IndexError)):
        xad.grad(lambda x: np.fft.fft(x, **options).real.sum())(X)
