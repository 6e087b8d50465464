"""`grad` and `value_and_grad`: reverse mode, with a seed of one."""

from typing import Any

import numpy as np

from xad.api.derivatives.linearise import (
    Argnums,
    FlatCall,
    Fun,
    Transformed,
    not_differentiable,
    positions_of,
    prepare_reverse,
    split_aux,
    transformed,
)
from xad.api.modules.functions import Function
from xad.api.modules.pure_calls import declared_outputs, to_user_tree, to_user_value
from xad.api.signatures.signature import Scalar, is_differentiable
from xad.api.traced.tracing import as_value
from xad.api.values import pytrees
from xad.errors import XadError


def _no_gradient(fun: Fun) -> XadError:
    return XadError(
        f"{fun!r} has no gradient, since it does not return one float\n"
        "  help: use xad.jacobian or xad.vjp, or has_aux=True if the first output is the float"
    )


class Gradient(Transformed):
    """The gradient of a function that returns one float. It takes the function's arguments."""

    _is_derivative = True

    def __init__(
        self, fun: Fun, argnums: Argnums, has_aux: bool, allow_int: bool, with_value: bool
    ) -> None:
        super().__init__(fun, "gradient", is_one_call=isinstance(fun, Function))
        self._argnums = argnums
        self._has_aux = has_aux
        self._allow_int = allow_int
        self._with_value = with_value
        self.may_be_float = not (with_value or has_aux or isinstance(argnums, tuple | list))
        """Whether this function may return one float, and so have a gradient itself."""
        self._check()

    def _check(self) -> None:
        """Raises the errors that can be told without the arguments."""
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

    def _call(self, /, *given: Any, **named: Any) -> Any:
        point = FlatCall(self._fun, given, named, self._argnums, self._allow_int)
        reverse = prepare_reverse(point, is_taped=True)
        main, aux = split_aux(self._fun, reverse.tree, self._has_aux)
        like = as_value(reverse.likes[0] if pytrees.is_array(main) else 0)
        # An output parameter of one element is how a subroutine returns a number.
        is_number = like.size == 1 if isinstance(self._fun, Function) else not like.ndim
        if not (is_number and is_differentiable(like.dtype)):
            raise _no_gradient(self._fun)
        seeds = [np.ones(like.shape, like.dtype)] + [None] * (len(reverse.likes) - 1)
        values, adjoints = reverse.pull(seeds, returns_primal=self._with_value or self._has_aux)
        gradient = point.gradient(adjoints)
        if not self._with_value:
            return (gradient, to_user_tree(aux, values[1:])) if self._has_aux else gradient
        value = to_user_value(as_value(values[0]).reshape(()))
        return ((value, to_user_tree(aux, values[1:])) if self._has_aux else value), gradient


def grad(
    fun: Fun, argnums: Argnums = 0, has_aux: bool = False, *, allow_int: bool = False
) -> Gradient:
    """Returns a function for the gradient of `fun` with respect to the arguments `argnums`.

    An int gives one gradient, in the structure of its argument, and a tuple gives a tuple. With
    `has_aux`, `fun` returns a pair, whose second part follows the gradient. With `allow_int`, an
    integer's gradient is None. The caller's arrays are never changed, even those that `fun` writes.
    """
    return transformed(Gradient, fun, argnums, has_aux, allow_int, False)


def value_and_grad(
    fun: Fun, argnums: Argnums = 0, has_aux: bool = False, *, allow_int: bool = False
) -> Gradient:
    """Is like `grad`, but its function gives a pair: what `fun` returns, and the gradient."""
    return transformed(Gradient, fun, argnums, has_aux, allow_int, True)
