"""JAX's functions, exported as StableHLO, have JAX's values and gradients."""

import importlib.util
import re
from pathlib import Path

import numpy as np
import pytest

import xad
from tests.support import refused
from xad.frontend.mlir import parse_mlir
from xad.transforms.arrays.lowering import import_dialects

jax = pytest.importorskip("jax")
jnp, lax = jax.numpy, jax.lax


def _models():
    path = Path(__file__).parents[2] / "benchmarks/arrays/models.py"
    spec = importlib.util.spec_from_file_location("models", path)
    spec.loader.exec_module(module := importlib.util.module_from_spec(spec))
    return module.MODELS


def _agree(write, text, function, arguments):
    floats = tuple(n for n, x in enumerate(arguments) if x.dtype.kind == "f")
    model = xad.load(write("model.mlir", text), ["-O1"])
    value, gradients = xad.value_and_grad(model.main, floats)(*arguments)
    wanted, its_gradients = jax.jit(jax.value_and_grad(function, floats))(*arguments)
    for got, each in zip((value, *gradients), (wanted, *its_gradients), strict=True):
        np.testing.assert_allclose(got, each, rtol=1e-3, atol=1e-5 * np.abs(each).max())


@pytest.mark.parametrize("name", ["attention", "convolution", "recurrent_scan", "graph_scatter"])
def test_model(write, name):
    model = _models()[name]
    arguments = model.arguments(8, "float32")
    _agree(write, jax.jit(model.loss).lower(*arguments).as_text(), model.loss, arguments)


def odds_and_ends(x, at):
    total = jnp.cumsum(x, 0) + jnp.sort(x, 1) * x[::-1] + jnp.clip(x, 0, 1) + jnp.sign(x)
    total += lax.pad(x[1:, ::2], x[0, 0], ((2, -1, 0), (0, 1, 1))) + jax.scipy.special.erf(x)
    total += jnp.argmax(x, 1)[:, None] * x + lax.top_k(x, 2)[0].prod() + jnp.sinh(x).min()
    total += lax.cumsum(x.ravel(), reverse=True).reshape(4, 4) * lax.cummax(x, 1)
    total = lax.cond(total[0, 0] > 0, jnp.sin, jnp.negative, total)
    total = (
        total.at[at].set(x[1]).at[at, 1].max(x[0, 0]) + jax.vmap(lambda r, k: r[k])(x[:2], at).sum()
    )
    image, kernel = total.reshape(1, 2, 8), x[:3].reshape(4, 1, 3)
    grouped = lax.conv_general_dilated(
        image, kernel, [2], [(1, 2)], [2], [2], feature_group_count=2
    )
    return (grouped**2).sum() + (total * (at.astype("uint32") >> 1).sum()).sum()


def test_odds_and_ends_through_jax_export(write):
    arguments = np.random.default_rng(0).normal(size=(4, 4)).astype("f"), np.int32([3, 1])
    text = jax.export.export(jax.jit(odds_and_ends))(*arguments).mlir_module()
    _agree(write, text, odds_and_ends, arguments)


def sorts_and_lookups(x, at):
    total = jnp.sort(x, 0) * x[::-1] + jnp.argsort(x.round(), 0) * x + jnp.sort(x, 1) * x.var(0)
    image, kernel = x[:8].reshape(4, 1, 6), x[8:12].reshape(6, 1, 2)
    grouped = lax.conv_general_dilated(image, kernel, [1], "VALID", batch_group_count=2)
    last, _ = lax.scan(lambda state, n: (jnp.sin(state) + x[n], None), x[0], at)
    return total.sum() + (grouped**2).sum() + last.sum()


def test_long_sorts_groups_of_batches_and_a_scan_over_integers(write):
    arguments = np.random.default_rng(0).normal(size=(77, 3)).astype("f"), np.int32([3, 1, 3])
    text = jax.jit(sorts_and_lookups).lower(*arguments).as_text()
    _agree(write, text, sorts_and_lookups, arguments)


def test_short_cuts_have_the_derivative_of_the_general_path(write):
    def f(x, y):
        is_zero = x == 0
        safe = jnp.where(is_zero, 1, x)
        limit = jnp.where(is_zero, 1, jnp.expm1(safe) / safe)
        return (limit + jnp.where(x != 0, jnp.sin(x) * y, 0) + jnp.where(is_zero, 5, 1 / x)).sum()

    with jax.enable_x64():
        x, y = np.array([0.0, 1.0]), np.array([3.0, 0.0])
        model = xad.load(write("model.mlir", jax.jit(f).lower(x, y).as_text()), ["-O1"])
    np.testing.assert_allclose(xad.grad(model.main)(x, y), [3.5, 0], atol=1e-6)


def test_a_mask_as_a_factor_is_a_short_cut_too(write):
    def f(x):
        mask = (x != 0).astype(x.dtype)
        blend = mask * jnp.exp(x) + (1 - mask) * 1
        return jnp.stack([mask * jnp.sin(x), blend, mask * jnp.exp(2 * x)])

    with jax.enable_x64():
        x = np.zeros(2)
        model = xad.load(write("model.mlir", jax.jit(f).lower(x).as_text()), ["-O1"])
    slopes = xad.jvp(model.main, (x,), (np.ones(2),))[1]
    np.testing.assert_allclose(slopes[:, 0], [1, 1, 0], atol=1e-6)


@pytest.mark.parametrize(
    ("op", "problem"),
    [
        ("dot_general %x, %x, contracting_dims = [0] x [0] : (!v, !v)", "should have 0 dimensions"),
        ("transpose %x, dims = [3] : (!v)", "[3] is not a permutation"),
        ("broadcast_in_dim %y, dims = [0] : (!w)", "must have the size 1"),
        ("reshape %y : (!w)", "numbers of elements"),
    ],
)
def test_an_ill_typed_op_is_refused(op, problem):
    text = f"""!v = tensor<4xf32> !w = tensor<2xf32>
    func.func @f(%x: !v, %y: !w) -> !v {{
      %z = stablehlo.{op} -> !v
      return %z : !v
    }}"""
    with pytest.raises(xad.XadError, match=rf"f.mlir:3:.*{re.escape(problem)}"):
        import_dialects(parse_mlir(text, "f.mlir"))


def test_a_loop_that_does_not_count_in_the_generic_form(write):
    def f(x):
        return lax.while_loop(lambda v: v.sum() < 50, lambda v: v * v + jnp.sin(v) + 1, x).sum()

    x = np.float32([0.3, -0.2, 0.9])
    text = jax.jit(f).lower(x).compiler_ir().operation.get_asm(print_generic_op_form=True)
    model = xad.load(write("model.mlir", text), ["-O1"])
    np.testing.assert_allclose(xad.grad(model.main)(x), jax.jacfwd(f)(x), rtol=1e-4)


def test_a_custom_call_is_refused(write):
    text = jax.jit(jnp.linalg.cholesky).lower(np.eye(2, dtype="f")).as_text()
    message = refused("xad-opt", "--lower-arrays", write("model.mlir", text))
    assert "model.mlir:" in message
    assert "is a custom call" in message
