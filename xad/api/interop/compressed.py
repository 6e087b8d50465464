"""Computes sparse matrices of derivatives, with one lane for each colour of their pattern."""

import math
from collections.abc import Callable
from contextlib import nullcontext
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from scipy.sparse import csr_array, issparse

from xad.api.derivatives.linearise import BoundCall
from xad.api.execution.reruns import State
from xad.api.interop.closures import Closure, without_tensors
from xad.api.interop.colouring import UNUSED, Indices, colour_hessian, colour_jacobian, count
from xad.api.interop.detection import candidates, stray_entry
from xad.api.interop.operators import AbstractArray, Operator, floats
from xad.api.signatures.signature import Array
from xad.errors import XadError

_LEAST_NOISE = 64
"""In units of the last place. A row's product is expected to have no greater rounding error."""
_NOISE_MARGIN = 8


def _pattern(given: Any) -> Any:
    """Returns a CSR mask of a sparse matrix's stored entries, or a dense one's non-zeros."""
    try:
        matrix: Any = csr_array(given, copy=True) if issparse(given) else np.asarray(given)
        if matrix.ndim != 2 or matrix.dtype.kind not in "biuf":
            raise ValueError
    except (TypeError, ValueError):
        raise XadError(
            "the pattern must be a SciPy sparse matrix, or a two-dimensional array of numbers"
        ) from None
    matrix = csr_array(matrix if issparse(given) else matrix != 0)
    matrix.sum_duplicates()
    # Every call copies and reads the indices, so they are as narrow as SciPy allows.
    index_type = np.int32 if max(matrix.nnz, *matrix.shape) < 2**31 else np.int64
    indices, starts = matrix.indices.astype(index_type), matrix.indptr.astype(index_type)
    return csr_array((np.ones(matrix.nnz, bool), indices, starts), matrix.shape)


def _seeds(colours: Indices) -> Array:
    """Returns a vector for each colour, with ones where that colour is."""
    return colours == np.arange(count(colours))[:, None]


class _Point:
    """A function of one array at one point, where its Jacobian can multiply vectors.

    Only the first product changes the function's state. The others run from the same start.
    """

    def __init__(self, operator: Operator, x: Array, state: State, may_rerun: bool) -> None:
        self.dtype = x.dtype
        self.shape = math.prod(operator.outputs[0].shape), x.size
        self._operator = operator
        self._x = x
        self._start = state.snapshot() if state and may_rerun else None
        self._has_run = False
        self.may_rerun = may_rerun

    def forward(self, vectors: Array) -> Array:
        return self._products(self._operator.forward((0,)), vectors)

    def reverse(self, vectors: Array) -> Array:
        return self._products(self._operator.reverse((0,)), vectors)

    def _products(self, linear: Operator, vectors: Array) -> Array:
        """Returns the product of a `linear` operator with each row of `vectors`."""
        (shape, dtype), (result,) = linear.inputs[1], linear.outputs
        if not len(vectors):
            return np.empty((0, math.prod(result.shape)), result.dtype)
        stacked = vectors.astype(dtype, copy=False).reshape(len(vectors), *shape)
        with self._start.rerunning() if self._start and self._has_run else nullcontext():
            (products,) = linear.mapped([False, True], len(vectors))(self._x, stacked)
        self._has_run = True
        return products.reshape(len(vectors), -1)


class _Compression(NamedTuple):
    """A pattern, the lanes that compute it, and where in their products each entry is."""

    pattern: Any
    forward: Array
    reverse: Array
    """For each lane of the two modes, a mask of the columns or the rows that it has."""
    places: Indices
    """Positions in the products of the forward lanes, followed by those of the reverse lanes."""

    def entries(self, forward: Array, reverse: Array) -> Array:
        if not reverse.size:
            return forward.ravel().take(self.places)
        both = np.concatenate([forward.ravel(), reverse.ravel()], dtype=forward.dtype)
        return both.take(self.places)

    def incomplete_row(self, point: _Point) -> int | None:
        """Returns a row that has an entry which the pattern lacks, by an exact test."""
        uncoloured = self.forward.sum(axis=0) == 0
        if found := stray_entry(self.pattern, [*self.forward, uncoloured], point.forward):
            return found[0]
        # The rows that take reverse mode may have columns in every one of those lanes.
        found = stray_entry(self.pattern.T, self.reverse, point.reverse)
        return found[1] if found else None

    def matrix(self, entries: Array) -> Any:
        pattern = self.pattern
        return csr_array((entries, pattern.indices.copy(), pattern.indptr.copy()), pattern.shape)


def _largest_error(matrix: Any, probe: Array, product: Array, noise: float) -> float:
    """Returns the largest error in a row's product with `probe`, as a fraction of the row's size.

    An error that is within `noise` may be given as zero.
    """
    found = matrix @ probe
    with np.errstate(invalid="ignore", divide="ignore"):
        errors = found - product
        np.abs(errors, out=errors)
        # No row's terms are smaller than their sum, so this spares most rows the exact test.
        bounds = np.multiply(np.abs(found, out=found), noise, out=found)
        rows = np.flatnonzero(~(errors <= bounds))
        if not len(rows):
            return 0
        return float(np.nan_to_num(errors[rows] / (abs(matrix[rows]) @ probe), nan=np.inf).max())


def _first_wrong_row(matrix: Any, probe: Array, product: Array) -> int | None:
    """Returns a row in which a matrix disagrees with the true `product` with `probe`, if any.

    An entry that the pattern lacks would otherwise be added to another of its colour, in silence.
    """
    epsilon = np.finfo(matrix.dtype).eps
    with np.errstate(invalid="ignore"):
        errors = abs(matrix @ probe - product)
        sizes = abs(matrix) @ probe
        noise = 100 * epsilon * sizes.max(initial=0, where=np.isfinite(sizes))
        wrong = errors > epsilon**0.5 * sizes + noise
    wrong |= np.isfinite(sizes) & np.isnan(product)
    return int(wrong.argmax()) if wrong.any() else None


class _Sparse:
    """A function that gives a matrix. `colours` is the number of lanes that its entries take."""

    def __init__(self, fun: Callable[..., Any], pattern: Any, argnums: int, check: bool) -> None:
        if not callable(fun) or not isinstance(argnums, int | np.integer):
            raise XadError("a sparse derivative takes a function, a pattern, and an int as argnums")
        if pattern is None and not check:
            raise XadError(
                "a pattern that xad finds must be checked, since a branch may go the other way\n"
                "  help: to skip the check, pass a matrix from an earlier call as the pattern"
            )
        self._fun = fun
        self._argnum = int(argnums)
        self._name = getattr(fun, "__name__", "the function")
        self._probe_count = 1 if check else 0
        self._finds_pattern = pattern is None
        self._compression: _Compression | None = None
        self._is_verified = self._finds_pattern
        """Whether the pattern has had an exact test, which a search is too."""
        self._noise = 0.0
        """The errors in a row's product that such a test has shown to be rounding, and a margin."""
        self.colours = 0
        if pattern is not None:
            self._adopt(_pattern(pattern))

    def _compress(self, pattern: Any) -> _Compression:
        raise NotImplementedError

    def _differentiated(self, operator: Operator) -> Operator:
        """Returns the operator whose Jacobian the matrix is."""
        return operator

    def _narrowed(self, mask: Any) -> Any:
        """Returns a mask of candidate entries, without those that cannot be any."""
        return mask

    def _adopt(self, pattern: Any) -> None:
        compression = self._compression = self._compress(pattern)
        self.colours = len(compression.forward) + len(compression.reverse)
        probes = np.random.default_rng(0).uniform(1, 2, (self._probe_count, pattern.shape[1]))
        self._tangents = cache(
            lambda dtype: np.concatenate([compression.forward, probes], dtype=dtype)
        )

    def _operator(self, arguments: list[Any], named: Any) -> tuple[Operator, Array, State]:
        """Returns `fun` with all arguments but one fixed, that argument, and the state of `fun`."""
        if not -len(arguments) <= self._argnum < len(arguments):
            raise XadError(
                f"argnums is {self._argnum}, and {self._name} was given {len(arguments)} arguments"
            )
        called = BoundCall(self._fun, arguments, named)  # Gives lists their dtypes.
        arguments, named, position = called.given, called.named, self._argnum % len(arguments)
        given = arguments[position]
        x = arguments[position] = np.array(given, float if isinstance(given, list) else None)
        if not floats([AbstractArray.of(x)]):
            raise XadError(f"{self._name} has no derivative with respect to an array of {x.dtype}")
        tree, _ = without_tensors(arguments, named, lambda leaf: x if leaf is x else None)
        call = Closure(self._fun, tree)
        operator, _ = call.operator([AbstractArray.of(x)])
        if len(operator.outputs) != 1 or not floats(operator.outputs):
            raise XadError(
                f"{self._name} must give one array of floats, or one float\n"
                "  help: choose one, as in lambda x: f(x)[0]"
            )
        return operator, x, call.state

    def __call__(self, *arguments: Any, **named: Any) -> Any:
        operator, x, state = self._operator(list(arguments), named)
        known = self._compression
        may_rerun = self._finds_pattern or bool(known and len(known.reverse))
        may_rerun |= self._probe_count > 0 and not (state.draws_from or state.is_changing)
        point = _Point(self._differentiated(operator), x, state, may_rerun)
        if known and known.pattern.shape != point.shape:
            if not self._finds_pattern:
                raise XadError(
                    f"the pattern has shape {known.pattern.shape}, and the derivative of "
                    f"{self._name} has shape {point.shape}"
                )
            self._compression = None
        matrix, wrong_row = self._evaluate(point)
        # A custom rule or an iteration may not pass NaN on, so numbers are the second choice.
        for marker in (math.nan, None) if self._finds_pattern else ():
            if wrong_row is not None and self._extend_pattern(point, marker):
                matrix, wrong_row = self._evaluate(point)
        if wrong_row is not None:
            raise XadError(
                f"the derivative of {self._name} has an entry that the pattern lacks, which "
                f"shows in row {wrong_row}\n  help: add it, or pass check=False if "
                "such entries are known to be negligible"
            )
        return matrix

    def _evaluate(self, point: _Point) -> tuple[Any, int | None]:
        """Returns the matrix for the present pattern, and a row in which it is wrong, if any."""
        if (compression := self._compression) is None:
            return None, 0
        tangents, lanes = self._tangents(point.dtype), len(compression.forward)
        products = point.forward(tangents)
        entries = compression.entries(products[:lanes], point.reverse(compression.reverse))
        matrix = compression.matrix(entries)
        if not self._probe_count:
            return matrix, None
        epsilon = float(np.finfo(matrix.dtype).eps)
        noise = max(self._noise, _LEAST_NOISE * epsilon)
        bound = min(noise, epsilon**0.5)
        error = _largest_error(matrix, tangents[-1], products[-1], bound)
        if error <= bound and self._is_verified:
            return matrix, None
        wrong_row = _first_wrong_row(matrix, tangents[-1], products[-1])
        if wrong_row is None and point.may_rerun and (error > noise or not self._is_verified):
            wrong_row = compression.incomplete_row(point)
        if wrong_row is None:
            self._is_verified = True
            self._noise = max(self._noise, _NOISE_MARGIN * error)
        return matrix, wrong_row

    def _extend_pattern(self, point: _Point, marker: float | None) -> bool:
        """Adds the entries at a point to the pattern, and returns whether it could find them.

        `marker` is the derivative that marks an input. With None, each gets a random number.
        """
        random = np.random.default_rng(0)

        def seeds(mask: Array) -> Array:
            return np.where(mask, marker or random.uniform(1, 2, mask.shape[1]), 0)

        try:
            with np.errstate(invalid="ignore"):
                mask = candidates(point.shape, lambda lanes: point.forward(seeds(lanes)) != 0)
                # With a colouring, each candidate is tested by itself.
                trial = self._compress(_pattern(self._narrowed(mask)))
                products = point.forward(seeds(trial.forward)), point.reverse(seeds(trial.reverse))
        except XadError:
            if marker is None:
                raise
            return False
        found = trial.matrix(trial.entries(*products) != 0)
        found.eliminate_zeros()
        self._adopt(_pattern(found + self._compression.pattern if self._compression else found))
        return True


class SparseJacobian(_Sparse):
    """A function for a sparse Jacobian, by forward mode, reverse mode or both."""

    def _compress(self, pattern: Any) -> _Compression:
        split, (height, width) = colour_jacobian(pattern), pattern.shape
        rows, columns = pattern.nonzero()
        in_forward = split.columns[columns] * height + rows
        in_reverse = count(split.columns) * height + split.rows[rows] * width + columns
        places = np.where(split.rows[rows] == UNUSED, in_forward, in_reverse)
        return _Compression(pattern, _seeds(split.columns), _seeds(split.rows), places)


class SparseHessian(_Sparse):
    """A function for a sparse Hessian, by forward mode over reverse mode."""

    def _compress(self, pattern: Any) -> _Compression:
        size = pattern.shape[0]
        if pattern.shape != (size, size):
            raise XadError(f"the pattern of a Hessian must be square, not of shape {pattern.shape}")
        pattern = _pattern(pattern + pattern.T)
        colours, alone = colour_hessian(pattern)
        # An entry and its mirror image are read from one place, so they are equal.
        low, high = np.sort(pattern.nonzero(), axis=0)
        row, column = np.where(alone[low], (high, low), (low, high))
        no_lanes = np.empty((0, size), bool)
        return _Compression(pattern, _seeds(colours), no_lanes, colours[column] * size + row)

    def _differentiated(self, operator: Operator) -> Operator:
        if (result := operator.outputs[0]).shape:
            raise XadError(f"{self._name} has no Hessian, since it does not return one float")
        reverse = operator.reverse((0,))
        one = np.ones((), result.dtype)
        inputs = operator.inputs
        return Operator(reverse.name, lambda at: reverse.function(at, one), inputs, inputs)

    def _narrowed(self, mask: Any) -> Any:
        return mask.multiply(mask.T)
