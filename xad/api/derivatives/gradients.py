"""`grad` and `value_and_grad`."""

from typing import Any

import numpy as np

from xad.api.derivatives.linearise import (
    Argnums,
    FlatCall,
    Fun,
    NativeVjp,
    Transformed,
    not_differentiable,
    positions_of,
    reversed_once,
    without_aux,
)
from xad.api.modules.fast_path import Shortcut, missed
from xad.api.modules.functions import Function
from xad.api.modules.kept_arguments import avoiding_homes
from xad.api.modules.pure_calls import declared_outputs, presented
from xad.api.signatures.signature import Scalar, is_differentiable
from xad.api.traced.tracing import as_value, open_traces
from xad.api.values import pytrees
from xad.errors import XadError


def _no_gradient(fun: Fun) -> XadError:
    return XadError(
        f"{fun!r} has no gradient, since it does not return one float\n"
        "  help: use xad.jacobian or xad.vjp, or has_aux=True if the first output is the float"
    )


class Gradient(Transformed):
    """The gradient of a function that returns one float. It takes the function's arguments."""

    def __init__(
        self, fun: Fun, argnums: Argnums, has_aux: bool, allow_int: bool, with_value: bool
    ) -> None:
        super().__init__(fun, "gradient")
        self._argnums, self._has_aux, self._allow_int = argnums, has_aux, allow_int
        self._with_value, self._is_tuple = with_value, isinstance(argnums, tuple | list)
        self._shortcut, self.may_be_float = missed, not (with_value or has_aux or self._is_tuple)
        self._check()

    def _check(self) -> None:
        """Whatever can be told without arguments."""
        if self._native is not None and len(self._native._forms) == 1:
            (form,), parameters = self._native._forms, self._native._signature.parameters
            for position in positions_of(self._argnums, len(form), self._fun):
                kind = parameters[form[position]].kind
                self.may_be_float &= isinstance(kind, Scalar) or getattr(kind, "shape", None) == ()
                if not (kind.dtype is None or is_differentiable(kind.dtype) or self._allow_int):
                    raise not_differentiable(self._fun, parameters[form[position]].name)
        if isinstance(self._fun, Gradient) and not (self._fun.may_be_float or self._has_aux):
            raise _no_gradient(self._fun)
        if isinstance(self._fun, Function):
            signature = self._fun._signature
            count = len(signature.results) + len(declared_outputs(signature))
            may_write = any(p.is_written or p.kind.dtype is None for p in signature.parameters)
            is_float = all(is_differentiable(kind.dtype) for kind in signature.results[:1])
            if not (is_float and (count or may_write) and (count <= 1 or self._has_aux)):
                raise _no_gradient(self._fun)

    def __call__(self, *given: Any, **named: Any) -> Any:
        if named or open_traces.get() or (found := self._shortcut(given)) is None:
            return self._in_general(given, named)
        if self._with_value:
            return found[0], tuple(found[1:]) if self._is_tuple else found[1]
        return tuple(found) if self._is_tuple else found[0]

    def _in_general(self, given: tuple[Any, ...], named: dict[str, Any]) -> Any:
        point = FlatCall(self._fun, given, named, self._argnums, self._allow_int)
        pulled, keeps = reversed_once(point, is_taped=True), self._with_value or self._has_aux
        main, aux = without_aux(self._fun, pulled.tree, self._has_aux)
        like = as_value(pulled.likes[0] if pytrees.is_array(main) else 0)
        # An output parameter of one element is how a subroutine returns a number.
        is_number = like.size == 1 if isinstance(self._fun, Function) else not like.ndim
        if not (is_number and is_differentiable(like.dtype)):
            raise _no_gradient(self._fun)
        seeds = [np.ones(like.shape, like.dtype)] + [None] * (len(pulled.likes) - 1)
        values, adjoints = pulled.pull(seeds, keeps)
        if isinstance(pulled, NativeVjp) and not (named or self._has_aux):
            self._learn(pulled, point, given)
        gradient = point.gradient(adjoints)
        if not keeps:
            return gradient
        value = presented(0, [as_value(values[0]).reshape(())])
        if self._with_value:
            return ((value, presented(aux, values[1:])) if self._has_aux else value), gradient
        return gradient, presented(aux, values[1:])

    def _learn(self, fused: NativeVjp, point: FlatCall, given: tuple[Any, ...]) -> None:
        is_plain = all(isinstance(x, np.ndarray) for x in fused.application.inputs)
        if is_plain and not fused.application.call.placement.homes:
            kernel = fused.application.call.kernel.reverse(fused.active, (True,), self._with_value)
            shortcut = Shortcut.of_gradient(fused.application, kernel, point.positions, given)
            if shortcut:
                self._shortcut = avoiding_homes(shortcut, fused.application.signature)


def _gradient(fun: Fun, *options: Any) -> Gradient:
    """A loaded function keeps its gradients, so that `grad(f)(x)` is warm the second time."""
    if not isinstance(fun, Function):
        return Gradient(fun, *options)
    if (key := repr(options)) not in fun._gradients:
        fun._gradients[key] = Gradient(fun, *options)
    return fun._gradients[key]


def grad(
    fun: Fun, argnums: Argnums = 0, has_aux: bool = False, *, allow_int: bool = False
) -> Gradient:
    """A function that gives the gradient of `fun` with respect to the arguments `argnums`.

    An int gives one gradient, in the structure of its argument, and a tuple gives a tuple. With
    `has_aux`, `fun` returns a pair, whose second part follows the gradient. With `allow_int`, an
    integer's gradient is None. The caller's arrays are never changed, even those that `fun` writes.
    """
    return _gradient(fun, argnums, has_aux, allow_int, False)


def value_and_grad(
    fun: Fun, argnums: Argnums = 0, has_aux: bool = False, *, allow_int: bool = False
) -> Gradient:
    """As `grad`, but the function gives a pair: what `fun` returns, and the gradient."""
    return _gradient(fun, argnums, has_aux, allow_int, True)
