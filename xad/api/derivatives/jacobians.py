"""Jacobians and Hessians. Each is a derivative mapped over a basis, which runs at a width."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import accumulate
from typing import Any

import numpy as np

from xad.api.derivatives.gradients import grad
from xad.api.derivatives.linearise import (
    Argnums,
    FlatCall,
    Fun,
    NativeVjp,
    TracedVjp,
    Transformed,
    prepare_reverse,
    split_aux,
    title,
    transformed,
)
from xad.api.derivatives.transforms import bind_tangents, call_with_tangents, tangent_tree
from xad.api.modules import leak_check
from xad.api.modules.pure_calls import to_user_tree, to_user_value
from xad.api.signatures.signature import is_differentiable
from xad.api.traced import operations
from xad.api.traced.traces import BatchTrace
from xad.api.traced.tracing import Value, Values, as_value
from xad.api.values import pytrees
from xad.api.values.layouts import is_dense
from xad.errors import XadError

_Blocks = tuple[Any, Values, list[list[Any]]]
"""The output tree, its leaves' values, and a block for each output leaf and each input leaf."""


class _Basis:
    """The unit vectors over all the floats in `likes`, as a batch."""

    def __init__(self, likes: Values) -> None:
        self.likes = [as_value(like) for like in likes]
        sizes = [x.size if is_differentiable(x.dtype) else 0 for x in self.likes]
        self._starts = [0, *accumulate(sizes)]
        self.size = self._starts[-1]

    def vectors(self, trace: BatchTrace) -> list[Value]:
        """Returns each leaf's part of the unit vectors, mapped by `trace`."""
        total = self.size
        return [
            trace.wrap(np.eye(total, x.size, -start, x.dtype).reshape(total, *x.shape), True)
            if is_differentiable(x.dtype)
            else None
            for x, start in zip(self.likes, self._starts, strict=False)
        ]

    def block(self, trace: BatchTrace, derivative: Value, like: Any, number: int, axis: int) -> Any:
        """Returns the rows of a mapped `derivative` that came from the vectors of leaf `number`.

        The block has the shape of `like`, with that of the leaf before it if `axis` is 0, or else
        after.
        """
        own = self.likes[number]
        like = as_value(like)
        if not (is_differentiable(own.dtype) and is_differentiable(like.dtype)):
            return None
        shape = own.shape + like.shape if axis == 0 else like.shape + own.shape
        rows, is_mapped = trace.unwrap(derivative)
        if not is_mapped:  # A linear function of the basis that does not depend on it.
            return to_user_value(np.zeros(shape, like.dtype))
        if own.size != rows.shape[0]:
            rows = operations.take_rows(rows, slice(*self._starts[number : number + 2]))
        block = operations.reshape(operations.move_axis(rows, 0, axis), shape)
        # To copy the transpose that forward mode gives can take longer than to compute it.
        is_own = isinstance(block, np.ndarray) and block.ndim and block.flags.writeable
        return block if is_own and is_dense(block) else to_user_value(block)


class Jacobian(Transformed):
    """A function that gives the Jacobian of `fun`, by the `mode` "forward", "reverse" or "either".

    For each output, the result has the structure of the arguments. A block has the output's shape
    followed by the argument's.
    """

    _is_derivative = True

    def __init__(self, fun: Fun, argnums: Argnums, has_aux: bool, mode: str) -> None:
        super().__init__(fun, "Jacobian")
        self._argnums = argnums
        self._has_aux = has_aux
        self._blocks = {
            "forward": self._forward,
            "reverse": self._reverse,
            "either": self._cheaper,
        }[mode]

    def _call(self, /, *given: Any, **named: Any) -> Any:
        point = FlatCall(self._fun, given, named, self._argnums)
        tree, values, rows = self._blocks(point)
        main, aux = split_aux(self._fun, tree, self._has_aux)
        count = len(pytrees.leaves(main))
        if all(block is None for row in rows[:count] for block in row):
            raise XadError(
                f"{title(self._fun)} has no Jacobian, since it gives no floats\n"
                "  help: return them, or write them through a pointer that is not const"
            )
        shaped = (None if all(b is None for b in row) else point.shaped(row) for row in rows)
        jacobian = pytrees.with_leaves(main, shaped, keeps_others=False)
        return (jacobian, to_user_tree(aux, values[count:])) if self._has_aux else jacobian

    def _forward(self, point: FlatCall) -> _Blocks:
        basis = _Basis(point.leaves)
        with BatchTrace() as trace:
            tree, values, tangents = point.push_forward(basis.vectors(trace), self._has_aux)
        rows = [
            [basis.block(trace, tangent, value, n, -1) for n in range(len(point.leaves))]
            for tangent, value in zip(tangents, values, strict=True)
        ]
        return tree, values, rows

    def _output_basis(self, reverse: TracedVjp | NativeVjp) -> _Basis:
        main, _ = split_aux(self._fun, reverse.tree, self._has_aux)
        return _Basis(reverse.likes[: len(pytrees.leaves(main))])

    def _reverse(self, point: FlatCall, reverse: TracedVjp | NativeVjp | None = None) -> _Blocks:
        reverse = reverse or prepare_reverse(point, is_taped=False, has_lanes=True)
        basis = self._output_basis(reverse)
        count = len(basis.likes)
        with BatchTrace() as trace:
            seeds = basis.vectors(trace) + [None] * (len(reverse.likes) - count)
            values, adjoints = reverse.pull(seeds, returns_primal=self._has_aux)
        pairs = list(zip(adjoints, point.leaves, strict=True))
        rows = [[basis.block(trace, *pair, n, 0) for pair in pairs] for n in range(count)]
        return reverse.tree, values, rows

    def _cheaper(self, point: FlatCall) -> _Blocks:
        """Uses forward mode if that takes fewer lanes, and gives what reverse mode would."""
        # This tells the outputs' sizes. Any function but a loaded one has to run for that.
        with leak_check.gathering() as calls:
            reverse = prepare_reverse(point, is_taped=False, has_lanes=True)
        has_had_effects = isinstance(reverse, TracedVjp) and any(state for _, state in calls)
        # Other processes may have other shapes, and must use the same mode.
        needs_reverse = any(called.has_mode_rules or called.communicates for called, _ in calls)
        surplus = self._output_basis(reverse).size - _Basis(point.leaves).size
        # For a square Jacobian forward mode saves the tape, which is not worth a second run.
        is_tall = surplus > 0 or (surplus == 0 and isinstance(reverse, NativeVjp))
        if is_tall and not (has_had_effects or needs_reverse):
            with suppress(XadError):  # Some part of it may have a rule for reverse mode only.
                return self._forward(point)
        return self._reverse(point, reverse)


def jacfwd(fun: Fun, argnums: Argnums = 0, has_aux: bool = False) -> Jacobian:
    """Returns a function for the Jacobian by forward mode, which takes a lane for each input."""
    return transformed(Jacobian, fun, argnums, has_aux, "forward")


def jacrev(fun: Fun, argnums: Argnums = 0, has_aux: bool = False) -> Jacobian:
    """Returns a function for the Jacobian by reverse mode, which takes a lane for each output."""
    return transformed(Jacobian, fun, argnums, has_aux, "reverse")


def jacobian(fun: Fun, argnums: Argnums = 0, has_aux: bool = False) -> Jacobian:
    """Returns `jacfwd` for calls that have fewer inputs than outputs, and `jacrev` for more."""
    return transformed(Jacobian, fun, argnums, has_aux, "either")


def hessian(fun: Fun, argnums: Argnums = 0, has_aux: bool = False) -> Jacobian:
    """Returns a function for the second derivatives, by forward mode over reverse mode."""
    return jacfwd(jacrev(fun, argnums, has_aux), argnums, has_aux)


def hvp(fun: Fun, primals: Sequence[Any], tangents: Sequence[Any]) -> tuple[Any, ...]:
    """Returns the Hessian of a function of one float result, times `tangents`, without forming it.

    It is with respect to the arguments that have a tangent, and the others get None.
    """
    return call_with_tangents(_hvp, fun, primals, tangents, False)


def _hvp(fun: Fun, primals: Sequence[Any], tangents: Sequence[Any], _: bool) -> tuple[Any, ...]:
    point, leaves = bind_tangents(fun, primals, tangents)
    owners = [position for position, tree in enumerate(point.tree) for _ in pytrees.leaves(tree)]
    argnums = tuple(sorted({n for n, leaf in zip(owners, leaves, strict=True) if leaf is not None}))
    if not argnums:
        return (None,) * len(point.tree)
    slope = FlatCall(grad(fun, argnums), point.given, {}, None)
    tree, likes, products = slope.push_forward(leaves, needs_values=False)
    by_position = dict(zip(argnums, tangent_tree(tree, products, likes), strict=True))
    return tuple(map(by_position.get, range(len(point.tree))))
