"""`jvp`, `vjp`, Jacobians and `vmap`, alone and composed, against closed forms."""

import gc
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np
import pytest
from numpy.testing import assert_allclose

import xad
from xad.api.execution import running

N = 11
RANDOM = np.random.default_rng(0)
X, V = RANDOM.uniform(0.5, 1.5, (2, N))
XS = RANDOM.uniform(0.5, 1.5, (19, N))


def ring_jacobian(x):
    return np.diag(np.roll(x, -1)) + np.roll(np.diag(x), 1, axis=1)


def chain_gradient(x):
    return np.append(2 * x[:-1] * x[1:], 0) + np.append(0, x[:-1] ** 2)


def chain_hessian(x):
    return np.diag(np.append(2 * x[1:], 0)) + np.diag(2 * x[:-1], 1) + np.diag(2 * x[:-1], -1)


def test_jvp_of_an_output_that_the_caller_passes(shapes):
    y = np.zeros(N)
    value, tangent = xad.jvp(shapes.ring, (X, y, N), (V.tolist(), None, 0))
    assert_allclose(value, X * np.roll(X, -1))
    assert_allclose(tangent, ring_jacobian(X) @ V)
    assert not y.any()
    assert_allclose(xad.jvp(shapes.ring, (X, y, N), (X, None, None))[1], 2 * value)


def test_an_array_that_is_only_read_is_no_output(shapes):
    (status, _), (nothing, tangent) = xad.jvp(shapes.ring_status, (X, V, N), (V, None, None))
    assert (status, nothing) == (7, None)
    assert_allclose(tangent, ring_jacobian(X) @ V)


def test_declared_outputs_and_lengths_may_be_left_out(shapes):
    wanted, y = np.append(X**2, X**3), np.zeros(2 * N)
    for _ in range(2):
        assert_allclose(shapes.powers(X), wanted)
    assert_allclose(shapes.powers(N, X), wanted)
    for _ in range(2):
        assert shapes.powers(N, X, np.zeros(N), y) is y
    assert_allclose(y, wanted)
    assert_allclose(xad.jacfwd(shapes.powers)(X), np.vstack([np.diag(2 * X), np.diag(3 * X**2)]))
    assert xad.eval_shape(shapes.powers, xad.eval_shape(shapes.powers, X)).shape == (4 * N,)


def test_aux(shapes):
    residuals = 1 + 2 * X - X**2
    (value, aux), gradient = xad.value_and_grad(shapes.fit, has_aux=True)([1, 2], X)
    assert_allclose(value, residuals @ residuals)
    assert_allclose(aux, residuals)
    assert_allclose(gradient, [2 * residuals.sum(), 2 * residuals @ X])
    hessian, aux = xad.hessian(shapes.fit, has_aux=True)([1, 2], X)
    assert_allclose(hessian, 2 * np.array([[N, X.sum()], [X.sum(), X @ X]]))
    assert_allclose(aux, residuals)


def has_run(function, mode, width):
    """Whether such code was compiled, and not refused."""
    entries = (e for e, code in function._program._known.items() if hasattr(code, "find"))
    own = (e for e in entries if e.transforms and e.function == function._signature)
    return any((e.transforms[-1].mode, e.transforms[-1].width) == (mode, width) for e in own)


@pytest.mark.parametrize(("jacobian", "mode"), [(xad.jacfwd, "fwddiff"), (xad.jacrev, "autodiff")])
def test_jacobians_run_at_a_width(shapes, jacobian, mode):
    assert_allclose(jacobian(shapes.ring)(X, np.zeros(N), N), ring_jacobian(X))
    assert has_run(shapes.ring, mode, 8)


def test_tapes_are_owned(shapes):
    points = XS[:12].copy()
    pullbacks = [xad.vjp(shapes.ring, x, np.zeros(N), N)[1] for x in points]
    points[...] = np.nan
    order = [*RANDOM.permutation(12), *range(12)] * 4
    with ThreadPoolExecutor(3) as pool:
        found = list(pool.map(lambda k: pullbacks[k](V), order))
    for k, (dx, dy, dn) in zip(order, found, strict=True):
        assert_allclose(dx, V @ ring_jacobian(XS[k]))
        assert not dy.any() and dn is None


def test_tapes_are_freed(shapes):
    def resident():
        gc.collect()
        with open("/proc/self/statm") as status:
            return int(status.read().split()[1]) * 4096

    x, sizes = np.ones(200_000), []
    for _ in range(2):
        for _ in range(40):
            xad.vjp(shapes.ring, x, x, len(x))
        sizes.append(resident())
    assert sizes[1] - sizes[0] < 10 * x.nbytes


def test_a_pullback_does_not_run_the_function_again(shapes):
    value, pullback = xad.vjp(shapes.counted, 3.0)
    calls = shapes.count_calls()
    assert (value, pullback(1.0)) == (9 * calls, (6 * calls,))
    assert xad.vmap(pullback)(np.array([1.0, 2.0]))[0].tolist() == [6 * calls, 12 * calls]
    assert xad.jvp(pullback, (1.0,), (2.0,))[1] == (12 * calls,)
    assert shapes.count_calls() == calls


def test_a_pullback_is_transposed(shapes):
    pullback = xad.vjp(shapes.chain, X, N)[1]
    assert_allclose(xad.grad(lambda seed: pullback(seed)[0] @ V)(1.0), chain_gradient(X) @ V)


def test_threads_share_the_shadow_of_a_global_safely(shapes):
    pullbacks = [xad.vjp(shapes.through_global, x, N)[1] for x in XS]
    with ThreadPoolExecutor(4) as pool:
        assert_allclose(list(pool.map(lambda back: back(1.0)[0], pullbacks)), 4 * XS**3)


def test_a_tape_outlives_the_thread_whose_variable_it_used(write):
    text = """
        static _Thread_local double kept[2];
        double f(double x, int i) { kept[i] = x * x; return kept[1] * x; }
    """
    with ThreadPoolExecutor(1) as pool:
        _, pullback = pool.submit(xad.vjp, xad.load(write("own.c", text)).f, 2, 1).result()
    assert pullback(1) == pullback(1) == (12, None)


def test_second_derivatives(shapes):
    wanted = chain_hessian(X)
    assert_allclose(xad.hessian(shapes.chain)(X, N), wanted)
    assert_allclose(xad.jacrev(xad.jacfwd(shapes.chain))(X, n=N), wanted)
    assert_allclose(xad.jacfwd(xad.jacfwd(shapes.chain))(X, N), wanted)
    assert_allclose(xad.jvp(xad.grad(shapes.chain), (X, N), (V, None))[1], wanted @ V)
    assert_allclose(xad.hvp(shapes.chain, (X, N), (V, None))[0], wanted @ V)
    assert_allclose(xad.vjp(xad.grad(shapes.chain), X, N)[1](V)[0], wanted @ V)


def test_blocks_of_several_arguments(shapes):
    (aa, at), (ta, tt) = xad.hessian(shapes.wave, (0, 1))(2, 0.5)
    assert_allclose([aa, at, ta, tt], [2 * np.sin(0.5), *[4 * np.cos(0.5)] * 2, -4 * np.sin(0.5)])


def test_vmap(shapes):
    a, t = XS[:3, 0], XS[:, 1]
    table = xad.vmap(xad.vmap(shapes.wave, (None, 0)), (0, None), out_axes=1)(a, t)
    assert_allclose(table, np.outer(np.sin(t), a**2))
    assert_allclose(xad.vmap(shapes.wave)([1, 2], t=0.5), np.array([1, 4]) * np.sin(0.5))
    assert xad.vmap(shapes.wave)([], []).shape == (0,)
    assert_allclose(xad.vmap(shapes.powers, 1)(XS.T), np.hstack([XS**2, XS**3]))
    assert has_run(shapes.wave, "batch", 8)


@pytest.mark.parametrize("block", [1 << 25, 200])
def test_vmap_of_derivatives(shapes, block, monkeypatch):
    monkeypatch.setattr(running, "_BLOCK_BYTES", block)
    gradients = xad.vmap(xad.grad(shapes.chain), (0, None))(XS, N)
    assert_allclose(gradients, list(map(chain_gradient, XS)))
    hessians = xad.vmap(xad.hessian(shapes.chain), (0, None))(XS, N)
    assert_allclose(hessians, list(map(chain_hessian, XS)))


@pytest.mark.parametrize("block", [1 << 25, 200])
def test_gradient_of_a_mapped_loss(shapes, block, monkeypatch):
    def loss(line):
        return xad.vmap(shapes.fit, (None, 0))(line, XS)[0].mean()

    monkeypatch.setattr(running, "_BLOCK_BYTES", block)
    residuals = 1 + 2 * XS - XS**2
    assert_allclose(
        xad.grad(loss)([1, 2]), 2 * np.array([residuals.sum(), np.vdot(residuals, XS)]) / 19
    )


def test_python_functions_join_native_ones(shapes):
    def both(p):
        y = xad.pure(shapes.ring)(np.exp(p["x"] / 4), np.zeros(N), N)
        return partial(shapes.chain, n=N)(y) * np.stack([p["a"], 1 - p["a"] ** 2])[::-1]

    xad.check_grads(both, ({"x": X, "a": 0.3},))


def test_numpy_operations_to_second_order():
    def glue(a, b):
        joined = np.concatenate([a.T @ b, np.sqrt(abs(a[[0, 0], 1:]).ravel())])
        mixed = np.maximum(np.log(joined), 0.1) / np.tanh(joined) - np.cos(joined) ** b[0]
        return np.sum(np.sin(a) * b[:, None], axis=0), -np.square(np.minimum(joined, 9)), mixed[-1]

    point = XS[:2, :3] / 2, X[:2] / 2
    xad.check_grads(glue, point, order=2)
    mapped = xad.vmap(glue, (0, None))(np.stack([point[0]] * 2), point[1])
    assert all(np.allclose(rows[1], one) for rows, one in zip(mapped, glue(*point), strict=True))


def test_a_python_function_cannot_keep_a_traced_value(shapes):
    kept = []
    xad.grad(lambda x: kept.append(x) or x)(1.0)
    with pytest.raises(xad.XadError, match="after its transformation has returned"):
        kept[0] + 1


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda m: m.powers(3, X), r"'x' must have shape \(3,\), not \(11,\)"),
        (lambda m: m.powers(N, X, X, X), r"'y' must have shape \(22,\)"),
        (lambda m: m.powers(), r"is missing 'n'.*\n.*also takes \(n, x\)"),
        (lambda m: xad.jvp(m.chain, (X, N), (V,)), "2 primals and 1 tangents"),
        (lambda m: xad.jvp(m.chain, (X, N), (V[1:], 0)), r"tangent of 'x' must have shape \(11,\)"),
        (
            lambda m: xad.jvp(m.chain, (X, N), (V.astype("f"), 0)),
            "tangent of 'x' must be an array of float64",
        ),
        (lambda m: xad.vjp(m.ring, X, X, N)[1](1.0), r"cotangent must have shape \(11,\)"),
        (lambda m: xad.vmap(m.chain)(XS, N), "'n' has shape .*no axis 0"),
        (lambda m: xad.vmap(m.wave)(X, XS[:, 0]), "11 for 'a' and 19 for 't'"),
        (lambda m: xad.vmap(m.wave, (0,))(X, X), "1 entries for 2 arguments"),
        (lambda m: xad.vmap(m.wave)(XS, XS), "'a' must be a float64 number"),
        (lambda m: xad.vmap(m.powers)([N] * 19, XS), "'n' is a length"),
        (lambda m: xad.grad(m.fit), "does not return one float"),
        (lambda m: xad.grad(m.ring)(X, X, N), "does not return one float"),
        (lambda m: xad.grad(m.chain, has_aux=True)(X, N), "must return a pair"),
        (lambda m: xad.grad(lambda x: m.ring(x, V, N))(X), "'y' may be written.*\n.*xad.pure"),
        (lambda m: xad.grad(lambda x: float(x))(1.0), "cannot follow the conversion"),
        (lambda m: xad.grad(lambda x: np.unique(x))(X), "cannot follow numpy.unique"),
    ],
)
def test_refusals(shapes, attempt, message):
    with pytest.raises(xad.XadError, match=message):
        attempt(shapes)


def test_the_warm_path_checks_its_arguments(shapes):
    gradient = xad.grad(shapes.chain)
    for x in (X, X, XS[3, :5], XS[:, 2], X.tolist(), X):
        assert_allclose(gradient(x, len(x)), chain_gradient(np.array(x)))
    for wrong, message in (((X.astype("f"), N), "'x' must be"), ((X, 2**40), "'n' must fit")):
        with pytest.raises(xad.XadError, match=message):
            gradient(*wrong)
    x = X.copy()
    for _ in range(2):
        shapes.scale(x, N, 2.0)
    assert_allclose(x, 8 * X**4)
    x.flags.writeable = False
    with pytest.raises(xad.XadError, match="'x' is read-only"):
        shapes.scale(x, N, 2.0)


def test_numpy_between_native_calls(model):
    x, v = np.array([0.3, -0.7, 1.1]), np.array([1.0, -2.0, 0.5])

    def f(x):
        kept = np.where(x > 0, x * x, np.zeros_like(x)).copy().flatten()
        steps = x.astype(np.float32).astype(int)
        return model.dot(kept, v, np.size(x)) + np.linalg.norm(x) + np.log1p(x[0]) + steps.sum()

    wanted = 2 * x * v * (x > 0) + x / np.linalg.norm(x) + [1 / 1.3, 0, 0]
    for found in (xad.grad(f)(x), xad.jacfwd(f)(x), xad.vmap(xad.grad(f))(np.stack([v, x]))[1]):
        np.testing.assert_allclose(found, wanted)
    assert xad.grad(lambda power: 0.0**power)(2.0) == 0
    with pytest.raises(xad.XadError, match="cannot follow an array's 'tobytes'"):
        xad.grad(lambda x: x.tobytes()[0])(x)


def test_a_direction_for_integers_is_not_dropped(model):
    with pytest.raises(xad.XadError, match="its primal is of int64"):
        xad.jvp(lambda x: model.dot(2.0 * x, [1, 1], 2), (np.arange(2),), (np.ones(2),))


def test_jacobian_chooses_its_mode_by_shape(shapes):
    def modes(function):
        known = function._program._known
        own = (e for e in known if getattr(e, "function", None) == function._signature)
        return {entry.transforms[-1].mode for entry in own if entry.transforms}

    assert_allclose(xad.jacobian(shapes.powers)(X), np.vstack([np.diag(2 * X), np.diag(3 * X**2)]))
    assert "autodiff" not in modes(shapes.powers)
    assert_allclose(xad.jacobian(shapes.chain)(X, N), chain_gradient(X))
    assert "autodiff" in modes(shapes.chain)


def test_jacobian_of_a_tall_function_with_a_reverse_rule(write):
    text = """
        #include <xad.h>
        double step(double x) { return x > 0; }
        double step_forward(double x) { return step(x); }
        double step_reverse(double x, double seed) { return seed; }
        XAD_REGISTER_GRADIENT(step, step_forward, step_reverse);
        void steps(double x, double *y) { y[0] = step(x), y[1] = 2 * step(x); }
    """
    steps = xad.load(write("steps.c", text)).steps
    assert xad.jacobian(steps)(1.0, np.zeros(2)).tolist() == [1, 2]
    spread = xad.custom_vjp(lambda x: x * V)
    spread.defvjp(lambda x: (x * V, None), lambda _, seed: (2 * seed @ V,))
    assert_allclose(xad.jacobian(spread)(1.0), 2 * V)
    assert_allclose(xad.jacobian(lambda x: x * V)(1.0), V)
