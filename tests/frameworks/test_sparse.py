"""Sparse Jacobians and Hessians, against dense ones."""

import numpy as np
import pytest
from scipy import optimize, sparse

import xad
from xad.api.interop.colouring import colour_columns, colour_jacobian, count
from xad.api.interop.detection import candidates

N = 40
X = np.random.default_rng(0).uniform(0.2, 1, N)


def band(n, *offsets):
    return sum(np.eye(n, k=offset) for offset in offsets)


def bordered_pattern():
    pattern = band(N, -1, 0, 1)
    pattern[-1] = pattern[:, 0] = 1
    return pattern


@pytest.mark.parametrize(
    "form", [np.asarray, np.ndarray.tolist, sparse.coo_matrix, sparse.csc_array]
)
def test_a_jacobian_with_a_full_row_and_column(model, form):
    jacobian = xad.sparse_jacobian(model.bordered, form(bordered_pattern()))
    found = jacobian(X)
    assert isinstance(found, sparse.csr_array) and jacobian.colours == 5
    assert found.toarray() == pytest.approx(xad.jacobian(model.bordered)(X), abs=1e-13)


def test_argnums_and_an_undeclared_output(model):
    found = xad.sparse_jacobian(model.plain_wave, sparse.eye_array(N), 1)(X, X.tolist(), X, N)
    assert found.diagonal() == pytest.approx(np.sin(X) * np.roll(X, -1))


def test_one_row_takes_reverse_mode(model):
    jacobian = xad.sparse_jacobian(model.arrow, np.ones((1, N)))
    assert jacobian.colours == 1
    assert jacobian(X, N).toarray()[0] == pytest.approx(xad.grad(model.arrow)(X, N))


@pytest.mark.parametrize("half", [np.triu, np.tril, np.asarray])
def test_a_hessian_with_a_full_row(model, half):
    pattern = band(N, -1, 0, 1)
    pattern[0] = pattern[:, 0] = 1
    hessian = xad.sparse_hessian(model.arrow, half(pattern))
    found = hessian(X, N).toarray()
    assert hessian.colours == 4 and (found == found.T).all()
    assert found == pytest.approx(xad.hessian(model.arrow)(X, N), abs=1e-12)


def test_scipy_takes_a_large_one(model):
    n = 20_000
    pattern = sparse.diags_array([1.0] * 3, offsets=[0, 1, 1 - n], shape=(n, n))
    weights, truth = np.ones(n), np.linspace(0.8, 1.2, n)
    wanted = model.wave(truth, weights)
    jacobian = xad.sparse_jacobian(model.wave, pattern)
    fit = optimize.least_squares(
        lambda x, w: model.wave(x, w) - wanted, np.ones(n), jacobian, args=(weights,)
    )
    assert jacobian.colours == 2 and abs(fit.x - truth).max() < 1e-6


def test_an_incomplete_pattern_is_noticed(model):
    for lost in ((7, 8), (7, 0), (N - 1, 3)):
        pattern = bordered_pattern()
        pattern[lost] = 0
        with pytest.raises(xad.XadError, match=f"pattern lacks, which shows in row {lost[0]}"):
            xad.sparse_jacobian(model.bordered, pattern)(X)
    assert xad.sparse_jacobian(model.bordered, np.zeros((N, N)), check=False)(X).nnz == 0
    with pytest.raises(xad.XadError, match="pattern lacks"):
        xad.sparse_hessian(model.arrow, band(N, 0, 1))(X, N)


@pytest.mark.parametrize("column", [0, 3, 20, N - 1])
def test_an_entry_of_any_size_is_noticed(column):
    def function(x):
        return x * np.roll(x, 1) + 1e-30 * x[column] * (np.arange(N) == 9)

    with pytest.raises(xad.XadError, match="pattern lacks, which shows in row 9"):
        xad.sparse_jacobian(function, band(N, 0, -1, N - 1))(X)


def test_a_small_entry_that_appears_later():
    def function(x):
        return x * x + np.where(x > 0, 0.0, 1e-12 * x[::-1])

    given, found = xad.sparse_jacobian(function, np.eye(N)), xad.sparse_jacobian(function)
    assert given(X).nnz == found(X).nnz == N and found(-X).nnz == 2 * N
    with pytest.raises(xad.XadError, match="pattern lacks"):
        given(-X)


def test_rounding_where_terms_cancel_is_no_entry():
    jacobian = xad.sparse_jacobian(lambda x: np.log(x * x[::-1]) - np.log(x[::-1]), np.eye(N))
    for x in (X, X + 1):
        assert jacobian(x).diagonal() == pytest.approx(1 / x)


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda m: xad.sparse_jacobian(m.bordered, np.eye(3))(X), rf"has shape \({N}, {N}\)"),
        (lambda m: xad.sparse_jacobian(m.bordered, X), "two-dimensional"),
        (lambda m: xad.sparse_jacobian(m.arrow, [[1]], 1)(X, N), "an array of int32"),
        (lambda m: xad.sparse_jacobian(m.arrow, [[1]], 2)(X, N), "given 2 arguments"),
        (lambda m: xad.sparse_jacobian(m.gather, [[1]])(X, [0]), "must give one array"),
        (lambda m: xad.sparse_hessian(m.arrow, np.ones((2, 3))), "must be square"),
        (lambda m: xad.sparse_hessian(m.bordered, np.eye(N))(X), "does not return one float"),
    ],
)
def test_refusals(model, attempt, message):
    with pytest.raises(xad.XadError, match=message):
        attempt(model)


@pytest.mark.parametrize("seed", range(5))
def test_no_row_has_a_colour_twice(seed):
    pattern = np.random.default_rng(seed).random((30, 50)) < 0.03 * (seed + 1)
    colours = colour_columns(sparse.csr_array(pattern))
    assert all(len(set(colours[row])) == row.sum() for row in pattern)
    assert colour_jacobian(sparse.csr_array(pattern)).cost <= count(colours) < 50


def test_a_pattern_is_found_at_a_point_where_entries_are_zero(model):
    jacobian = xad.sparse_jacobian(model.bordered)
    first = jacobian(np.zeros(N))
    found = jacobian(X)
    assert first.nnz == found.nnz <= bordered_pattern().sum() and jacobian.colours <= 5
    assert found.toarray() == pytest.approx(xad.jacobian(model.bordered)(X), abs=1e-13)


def test_the_pattern_of_a_hessian_is_found(model):
    hessian = xad.sparse_hessian(model.arrow)
    found = hessian(X, N)
    assert hessian.colours == 4
    assert found.toarray() == pytest.approx(xad.hessian(model.arrow)(X, N), abs=1e-12)


def test_a_found_pattern_follows_a_branch_and_a_new_size():
    def function(x):
        return np.where(x > 0, x * x, 3 * x[::-1])

    jacobian = xad.sparse_jacobian(function)
    for x, entries in (X, N), (-X, 2 * N), (X, 2 * N), (X[:5], 5):
        found = jacobian(x)
        assert found.nnz == entries and (found.toarray() == xad.jacobian(function)(x)).all()
    with pytest.raises(xad.XadError, match="must be checked"):
        xad.sparse_jacobian(function, check=False)


def test_the_search_takes_few_lanes_for_scattered_entries():
    n, lanes = 5000, []
    pattern = sparse.random_array((n, n), density=3 / n, format="csr", rng=np.random.default_rng(0))

    def reaches(masks):
        lanes.append(len(masks))
        return (pattern @ masks.T).T != 0

    found = candidates((n, n), reaches)
    assert found.multiply(pattern).nnz == pattern.nnz and found.nnz < 1.1 * pattern.nnz
    assert sum(lanes) < 400
