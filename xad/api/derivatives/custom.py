"""`custom_jvp` and `custom_vjp`: functions whose derivatives are written in Python, as in JAX."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from xad.api.derivatives.linearise import (
    Fun,
    check_callable,
    directions,
    or_zeros,
    pure,
    title,
)
from xad.api.modules.pure_calls import to_user_tree, to_user_value
from xad.api.traced import operations
from xad.api.traced.traces import BatchTrace, ReverseTrace
from xad.api.traced.tracing import (
    Primitive,
    Pullback,
    Value,
    Values,
    WithRule,
    as_value,
    is_concrete,
    traces_in,
)
from xad.api.values import pytrees
from xad.api.values.pytrees import with_arrays
from xad.errors import XadError

Flat = Callable[[Values], Values]
"""A function from a flat list of values to another."""


def _mapped(function: Flat, mapped: Sequence[bool], size: int) -> Flat:
    """Returns `function` mapped over `size` items.

    Inputs beyond those that `mapped` describes are mapped, and so are all the outputs.
    """

    def rows(value: Value, is_mapped: bool) -> Value:
        if is_mapped or value is None:
            return value
        return operations.broadcast(as_value(value), (size, *np.shape(value)))

    def run(inputs: Values) -> Values:
        flags = [*mapped, *[True] * len(inputs)]
        with BatchTrace() as trace:
            pairs = zip(inputs, flags, strict=False)
            outputs = function([trace.wrap(x, x is not None and flag) for x, flag in pairs])
        return [rows(*trace.unwrap(output)) for output in outputs]

    return run


@dataclass
class _WithJvp(WithRule):
    """A primitive whose `rule` maps inputs and their tangents to outputs and their tangents."""

    function: Flat
    rule: Flat

    def forward(self, inputs: Values, tangents: Values) -> tuple[Values, Values]:
        both = self.rule([*inputs, *map(or_zeros, tangents, inputs)])
        return both[: len(both) // 2], both[len(both) // 2 :]

    def reverse(
        self, inputs: Values, active: Sequence[bool], is_taped: bool
    ) -> tuple[Values, Pullback]:
        """The rule is linear in the tangents, so its gradient at zero is its transpose.

        It gives the outputs too, so that the function runs once.
        """
        with ReverseTrace(is_taped=False) as trace:
            pairs = zip(inputs, active, strict=True)
            zeros = [trace.wrap(or_zeros(None, x)) if a else None for x, a in pairs]
            values, tangents = self.forward(inputs, zeros)
        outputs = [trace.unwrap(tangent)[1] for tangent in tangents]
        given = [trace.unwrap(zero)[1] for zero in zeros]
        values = [trace.unwrap(value)[0] for value in values]
        return values, lambda cotangents: trace.pull(outputs, cotangents, given)

    def batch(self, inputs: Values, mapped: Sequence[bool]) -> tuple[Values, Sequence[bool]]:
        size = inputs[mapped.index(True)].shape[0]
        function = _mapped(self.function, mapped, size)
        rule = _mapped(self.rule, [*mapped, *mapped], size)
        outputs = _WithJvp(function, rule)(*inputs)
        return outputs, [True] * len(outputs)


@dataclass
class _WithVjp(WithRule):
    """A primitive with a rule for reverse mode.

    `fwd` gives the outputs and then the residuals, and `bwd` takes the cotangents and the
    residuals.
    """

    function: Flat
    fwd: Flat
    bwd: Flat
    call: "_Call"

    def forward(self, inputs: Values, tangents: Values) -> tuple[Values, Values]:
        raise XadError(
            f"{title(self.call.fun)} has a rule for reverse mode only\n"
            "  help: use xad.custom_jvp, whose rule serves both modes"
        )

    def reverse(
        self, inputs: Values, active: Sequence[bool], is_taped: bool
    ) -> tuple[Values, Pullback]:
        both = self.fwd(inputs)
        count = len(pytrees.leaves(self.call.outputs))
        outputs, residuals = both[:count], both[count:]
        return outputs, lambda seeds: self.bwd([*map(or_zeros, seeds, outputs), *residuals])

    def batch(self, inputs: Values, mapped: Sequence[bool]) -> tuple[Values, Sequence[bool]]:
        size = inputs[mapped.index(True)].shape[0]

        def bwd(given: Values) -> Values:
            pairs = zip(_mapped(self.bwd, (), size)(given), mapped, strict=True)
            return [
                x if x is None or is_mapped else operations.sum_over(x, 0) for x, is_mapped in pairs
            ]

        function, fwd = (_mapped(each, mapped, size) for each in (self.function, self.fwd))
        outputs = _WithVjp(function, fwd, bwd, self.call)(*inputs)
        return outputs, [True] * len(outputs)


class _Call:
    """One call of a custom function. It adapts the user's functions on trees to flat lists."""

    def __init__(self, fun: Fun, given: Sequence[Any], nondiff_argnums: Sequence[int]) -> None:
        self.fun, self._given = fun, given
        self._fixed = [given[position] for position in nondiff_argnums]
        self._positions = [n for n in range(len(given)) if n not in nondiff_argnums]
        self._tree = tuple(with_arrays(given[position]) for position in self._positions)
        self.inputs = pytrees.leaves(self._tree)
        self.outputs: Any = None
        self._residuals: Any = None
        self._likes: Values = []

    def _arguments(self, inputs: Values) -> list[Any]:
        changed = dict(
            zip(
                self._positions, to_user_tree(self._tree, inputs, stands_for_tree=True), strict=True
            )
        )
        return [changed.get(position, value) for position, value in enumerate(self._given)]

    def _checked(self, values: Values, inputs: Values) -> Values:
        """Returns `values` as arrays. It rejects a traced value that came from a closure."""
        if not set(traces_in(values)) <= set(traces_in(inputs)):
            raise XadError(
                f"{title(self.fun)} has a rule, and uses a traced value that it was not given\n"
                "  help: pass that value as an argument, outside nondiff_argnums"
            )
        return [None if value is None else as_value(value) for value in values]

    def _split_pair(self, returned: Any, what: str) -> tuple[Any, Any]:
        """Returns the output leaves and the second part of what a rule has returned."""
        if not (isinstance(returned, tuple | list) and len(returned) == 2):
            raise XadError(f"{title(self.fun)}: its rule must return the outputs and {what}")
        self.outputs = returned[0]
        return pytrees.leaves(returned[0]), returned[1]

    def function(self, inputs: Values) -> Values:
        self.outputs = pure(self.fun)(*self._arguments(inputs))
        return self._checked(pytrees.leaves(self.outputs), inputs)

    def jvp(self, rule: Fun, both: Values) -> Values:
        inputs = both[: len(self.inputs)]
        slopes = map(to_user_value, both[len(self.inputs) :])
        tangents = pytrees.with_leaves(self._tree, slopes, keeps_others=False)
        returned = rule(
            *self._fixed, to_user_tree(self._tree, inputs, stands_for_tree=True), tangents
        )
        outputs, found = self._split_pair(returned, "their tangents")
        found = directions(self.fun, self.outputs, outputs, found, "the tangent from its rule")
        return self._checked([*outputs, *found], both)

    def fwd(self, rule: Fun, inputs: Values) -> Values:
        outputs, self._residuals = self._split_pair(rule(*self._arguments(inputs)), "the residuals")
        self._likes = [operations.blank(x.shape, x.dtype) for x in map(as_value, inputs)]
        return self._checked([*outputs, *pytrees.leaves(self._residuals)], inputs)

    def bwd(self, rule: Fun, both: Values) -> Values:
        count = len(pytrees.leaves(self.outputs))
        cotangent = pytrees.with_leaves(self.outputs, map(to_user_value, both), keeps_others=False)
        returned = rule(*self._fixed, to_user_tree(self._residuals, both[count:]), cotangent)
        found = directions(self.fun, self._tree, self._likes, returned, "what its rule returns")
        return self._checked(list(found), both)


class _Custom:
    """A function that is a primitive of its own when any of its arguments is traced."""

    def __init__(self, fun: Fun, nondiff_argnums: Sequence[int] = ()) -> None:
        self._fun = check_callable(fun)
        self._nondiff_argnums = nondiff_argnums
        self._primitive: Callable[[_Call], Primitive] | None = None
        self.__name__ = getattr(fun, "__name__", type(self).__name__)

    def __call__(self, *given: Any) -> Any:
        if is_concrete(pytrees.leaves(given)):
            return pure(self._fun)(*given)
        if self._primitive is None:
            raise XadError(f"{title(self._fun)} has no rule yet\n  help: call its defjvp or defvjp")
        call = _Call(self._fun, given, self._nondiff_argnums)
        values = self._primitive(call)(*call.inputs)
        return to_user_tree(call.outputs, values)


class custom_jvp(_Custom):
    """Wraps `fun` so that it can have a rule for its tangents. Reverse mode transposes that."""

    def defjvp(self, rule: Fun) -> Fun:
        """`rule(primals, tangents)` gives the outputs and their tangents."""
        self._primitive = lambda call: _WithJvp(call.function, lambda both: call.jvp(rule, both))
        return rule


class custom_vjp(_Custom):
    """Wraps `fun` so that it can have a rule for reverse mode."""

    def defvjp(self, fwd: Fun, bwd: Fun) -> None:
        """`fwd(*arguments)` gives outputs and residuals, `bwd(residuals, cotangent)` a tuple."""
        self._primitive = lambda call: _WithVjp(
            call.function, lambda x: call.fwd(fwd, x), lambda x: call.bwd(bwd, x), call
        )
