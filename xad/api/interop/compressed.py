"""Computes sparse matrices of derivatives, with one lane for each colour of their pattern."""

import math
from collections.abc import Callable
from contextlib import nullcontext
from typing import Any

import numpy as np
from scipy.sparse import csr_array, issparse

from xad.api.derivatives.linearise import BoundCall
from xad.api.execution.reruns import State
from xad.api.interop.closures import Closure
from xad.api.interop.colouring import UNUSED, Indices, colour_hessian, colour_jacobian, count
from xad.api.interop.operators import AbstractArray, Operator, floats
from xad.api.signatures.signature import Array
from xad.errors import XadError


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
    return csr_array((np.ones(matrix.nnz, bool), matrix.indices, matrix.indptr), matrix.shape)


def _seeds(colours: Indices) -> Array:
    """Returns a vector for each colour, with ones where that colour is."""
    return colours == np.arange(count(colours))[:, None]


def _products(linear: Operator, x: Array, vectors: Array) -> Array:
    """Returns the product of a `linear` operator at `x` with each row of `vectors`."""
    (shape, dtype), (result,) = linear.inputs[1], linear.outputs
    if not len(vectors):
        return np.empty((0, math.prod(result.shape)), result.dtype)
    stacked = vectors.astype(dtype).reshape(len(vectors), *shape)
    return linear.mapped([False, True], len(vectors))(x, stacked)[0].reshape(len(vectors), -1)


class _Sparse:
    """A function that gives a matrix. `colours` is the number of lanes that its entries take."""

    colours: int

    def __init__(self, fun: Callable[..., Any], pattern: Any, argnums: int, check: bool) -> None:
        if not callable(fun) or not isinstance(argnums, int | np.integer):
            raise XadError("a sparse derivative takes a function, a pattern, and an int as argnums")
        self._fun = fun
        self._pattern = pattern
        self._argnum = int(argnums)
        self._name = getattr(fun, "__name__", "the function")
        self._rows, self._columns = pattern.nonzero()
        self._probes = np.random.default_rng(0).uniform(1, 2, (1 if check else 0, pattern.shape[1]))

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
        call = Closure(self._fun, tuple(arguments), named, lambda leaf: x if leaf is x else None)
        operator, _ = call.operator([AbstractArray.of(x)])
        if len(operator.outputs) != 1 or not floats(operator.outputs):
            raise XadError(
                f"{self._name} must give one array of floats, or one float\n"
                "  help: choose one, as in lambda x: f(x)[0]"
            )
        return operator, x, call.state

    def _check_shape(self, rows: int, columns: int) -> None:
        if self._pattern.shape != (rows, columns):
            raise XadError(
                f"the pattern has shape {self._pattern.shape}, and the derivative of {self._name} "
                f"has shape {(rows, columns)}"
            )

    def _forward(self, operator: Operator, x: Array, colours: Indices) -> tuple[Array, Array]:
        """Returns the Jacobian's products with the colours, and those with the random probes."""
        vectors = np.concatenate([_seeds(colours), self._probes], dtype=x.dtype)
        products = _products(operator.forward((0,)), x, vectors)
        return products[: count(colours)], products[count(colours) :]

    def _matrix(self, entries: Array, probed: Array) -> Any:
        """Returns the matrix of `entries`, after checking it against the products with the probes.

        An entry that the pattern lacks would otherwise be added to another of its colour, in
        silence.
        """
        pattern = self._pattern
        matrix = csr_array((entries, pattern.indices.copy(), pattern.indptr.copy()), pattern.shape)
        for probe, product in zip(self._probes, probed, strict=True):
            epsilon = np.finfo(entries.dtype).eps
            sizes = abs(matrix) @ probe
            noise = 100 * epsilon * sizes.max(initial=0, where=np.isfinite(sizes))
            with np.errstate(invalid="ignore"):
                wrong = abs(matrix @ probe - product) > epsilon**0.5 * sizes + noise
            if wrong.any():
                raise XadError(
                    f"the derivative of {self._name} has an entry that the pattern lacks, which "
                    f"shows in row {wrong.argmax()}\n  help: add it, or pass check=False if "
                    "such entries are known to be negligible"
                )
        return matrix


class SparseJacobian(_Sparse):
    """A function for a sparse Jacobian, by forward mode, reverse mode or both."""

    def __init__(self, fun: Callable[..., Any], pattern: Any, argnums: int, check: bool) -> None:
        super().__init__(fun, _pattern(pattern), argnums, check)
        self._split = colour_jacobian(self._pattern)
        self.colours = sum(map(count, self._split))

    def __call__(self, *arguments: Any, **named: Any) -> Any:
        operator, x, state = self._operator(list(arguments), named)
        self._check_shape(math.prod(operator.outputs[0].shape), x.size)
        start = state.snapshot() if state and count(self._split.rows) else None
        forward, probed = self._forward(operator, x, self._split.columns)
        with start.rerunning() if start and len(forward) + len(probed) else nullcontext():
            reverse = _products(operator.reverse((0,)), x, _seeds(self._split.rows))
        rows, columns = self._rows, self._columns
        back = self._split.rows[rows] != UNUSED
        entries = np.empty(len(rows), operator.outputs[0].dtype)
        entries[back] = reverse[self._split.rows[rows[back]], columns[back]]
        entries[~back] = forward[self._split.columns[columns[~back]], rows[~back]]
        return self._matrix(entries, probed)


class SparseHessian(_Sparse):
    """A function for a sparse Hessian, by forward mode over reverse mode."""

    def __init__(self, fun: Callable[..., Any], pattern: Any, argnums: int, check: bool) -> None:
        pattern = _pattern(pattern)
        if pattern.shape[0] != pattern.shape[1]:
            raise XadError(f"the pattern of a Hessian must be square, not of shape {pattern.shape}")
        super().__init__(fun, _pattern(pattern + pattern.T), argnums, check)
        self._colours, alone = colour_hessian(self._pattern)
        self.colours = count(self._colours)
        # An entry and its mirror image are read from one place, so they are equal.
        low, high = np.sort([self._rows, self._columns], axis=0)
        row, column = np.where(alone[low], (high, low), (low, high))
        self._places = self._colours[column], row

    def __call__(self, *arguments: Any, **named: Any) -> Any:
        operator, x, _ = self._operator(list(arguments), named)
        if (result := operator.outputs[0]).shape:
            raise XadError(f"{self._name} has no Hessian, since it does not return one float")
        self._check_shape(x.size, x.size)
        reverse = operator.reverse((0,))
        one = np.ones((), result.dtype)
        inputs = operator.inputs
        gradient = Operator(reverse.name, lambda at: reverse.function(at, one), inputs, inputs)
        products, probed = self._forward(gradient, x, self._colours)
        return self._matrix(products[self._places], probed)
