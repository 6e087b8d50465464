"""Jacobians and Hessians: a derivative mapped over a basis, which native code runs at a width."""

from collections.abc import Sequence
from itertools import accumulate
from typing import Any

import numpy as np

from xad.api.derivatives.gradients import grad
from xad.api.derivatives.linearise import (
    Argnums,
    FlatCall,
    Fun,
    Transformed,
    reversed_once,
    title,
    without_aux,
)
from xad.api.derivatives.transforms import along, jvp, replayed
from xad.api.modules.pure_calls import finished, presented
from xad.api.signatures.signature import is_differentiable
from xad.api.traced import operations
from xad.api.traced.traces import BatchTrace
from xad.api.traced.tracing import Value, Values, as_value
from xad.api.values import pytrees
from xad.errors import XadError


class _Basis:
    """The unit vectors over all the floats in `likes`, as a batch."""

    def __init__(self, likes: Values) -> None:
        self.likes = [as_value(like) for like in likes]
        sizes = [x.size if is_differentiable(x.dtype) else 0 for x in self.likes]
        self._starts = [0, *accumulate(sizes)]

    def vectors(self, trace: BatchTrace) -> list[Value]:
        total = self._starts[-1]
        return [
            trace.wrap(np.eye(total, x.size, -start, x.dtype).reshape(total, *x.shape), True)
            if is_differentiable(x.dtype)
            else None
            for x, start in zip(self.likes, self._starts, strict=False)
        ]

    def block(self, trace: BatchTrace, derivative: Value, like: Any, number: int, axis: int) -> Any:
        """What leaf `number` gave to a mapped `derivative`, with its shape first or last."""
        own, like = self.likes[number], as_value(like)
        if not (is_differentiable(own.dtype) and is_differentiable(like.dtype)):
            return None
        shape = own.shape + like.shape if axis == 0 else like.shape + own.shape
        rows, is_mapped = trace.unwrap(derivative)
        if not is_mapped:  # A linear function of the basis that does not depend on it.
            return finished(np.zeros(shape, like.dtype))
        if own.size != rows.shape[0]:
            rows = operations.take(rows, slice(*self._starts[number : number + 2]))
        return finished(operations.reshape(operations.move_axis(rows, 0, axis), shape))


class Jacobian(Transformed):
    """For each output, the structure of the arguments; a block has both shapes, in that order."""

    def __init__(self, fun: Fun, argnums: Argnums, has_aux: bool, is_reverse: bool) -> None:
        super().__init__(fun, "Jacobian")
        self._argnums, self._has_aux, self._is_reverse = argnums, has_aux, is_reverse

    def _traced(self, /, *given: Any, **named: Any) -> Any:
        point = FlatCall(self._fun, given, named, self._argnums)
        tree, values, rows = (self._reverse if self._is_reverse else self._forward)(point)
        main, aux = without_aux(self._fun, tree, self._has_aux)
        count = len(pytrees.leaves(main))
        if all(block is None for row in rows[:count] for block in row):
            raise XadError(
                f"{title(self._fun)} has no Jacobian, since it gives no floats\n"
                "  help: return them, or write them through a pointer that is not const"
            )
        shaped = (None if all(b is None for b in row) else point.shaped(row) for row in rows)
        jacobian = pytrees.with_leaves(main, shaped, keeps_others=False)
        return (jacobian, presented(aux, values[count:])) if self._has_aux else jacobian

    def _forward(self, point: FlatCall) -> tuple[Any, Values, list[list[Any]]]:
        basis, inputs = _Basis(point.leaves), range(len(point.leaves))
        with BatchTrace() as trace:
            tree, values, tangents = point.push(basis.vectors(trace))
        pairs = zip(tangents, values, strict=True)
        return tree, values, [[basis.block(trace, *pair, n, -1) for n in inputs] for pair in pairs]

    def _reverse(self, point: FlatCall) -> tuple[Any, Values, list[list[Any]]]:
        pulled = reversed_once(point, is_taped=False, has_lanes=True)
        count = len(pytrees.leaves(without_aux(self._fun, pulled.tree, self._has_aux)[0]))
        basis = _Basis(pulled.likes[:count])
        with BatchTrace() as trace:
            seeds = basis.vectors(trace) + [None] * (len(pulled.likes) - count)
            values, adjoints = pulled.pull(seeds, keeps=self._has_aux)
        pairs = list(zip(adjoints, point.leaves, strict=True))
        rows = [[basis.block(trace, *pair, n, 0) for pair in pairs] for n in range(count)]
        return pulled.tree, values, rows


def jacfwd(fun: Fun, argnums: Argnums = 0, has_aux: bool = False) -> Jacobian:
    """The Jacobian by forward mode, which takes a lane for each input."""
    return Jacobian(fun, argnums, has_aux, is_reverse=False)


def jacrev(fun: Fun, argnums: Argnums = 0, has_aux: bool = False) -> Jacobian:
    """The Jacobian by reverse mode, which takes a lane for each output."""
    return Jacobian(fun, argnums, has_aux, is_reverse=True)


jacobian = jacrev


def hessian(fun: Fun, argnums: Argnums = 0, has_aux: bool = False) -> Jacobian:
    """The second derivatives, by forward mode over reverse mode."""
    return jacfwd(jacrev(fun, argnums, has_aux), argnums, has_aux)


def hvp(fun: Fun, primals: Sequence[Any], tangents: Sequence[Any]) -> tuple[Any, ...]:
    """The Hessian of a function that returns one float, times `tangents`, without forming it.

    It is with respect to the arguments that have a tangent, and the others get None.
    """
    return replayed(_hvp, fun, primals, tangents)


def _hvp(fun: Fun, primals: Sequence[Any], tangents: Sequence[Any]) -> tuple[Any, ...]:
    point, leaves = along(fun, primals, tangents)
    rest = iter(leaves)
    counts = [sum(next(rest) is not None for _ in pytrees.leaves(tree)) for tree in point.tree]
    if not (argnums := tuple(position for position, count in enumerate(counts) if count)):
        return (None,) * len(counts)
    products = dict(zip(argnums, jvp(grad(fun, argnums), point.given, tangents)[1], strict=True))
    return tuple(map(products.get, range(len(counts))))
