"""`grad` and `value_and_grad`."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from xad.api.arguments import Arguments, Value, zeros
from xad.api.calls import Callee
from xad.api.functions import Function
from xad.api.requests import Activity, Request, signature_of
from xad.api.signature import Parameter, Scalar, Signature, is_differentiable
from xad.errors import XadError


def _positions(argnums: object, signature: Signature) -> list[int]:
    listed = argnums if isinstance(argnums, tuple | list) else [argnums]
    count = len(signature.parameters)
    if not listed or not all(isinstance(number, int | np.integer) for number in listed):
        raise XadError(f"{signature}: argnums must be an int or a tuple of ints, not {argnums!r}")
    numbers = np.array(listed).tolist()
    if not all(-count <= number < count for number in numbers):
        raise XadError(f"{signature}: argnums is {argnums}, and there are {count} parameters")
    positions = [number % count for number in numbers]
    if len(set(positions)) < len(positions):
        raise XadError(f"{signature}: argnums names a parameter twice: {argnums}")
    return positions


def _not_differentiable(signature: Signature, parameter: Parameter) -> XadError:
    return XadError(
        f"{signature}: there is no gradient with respect to '{parameter.name}', which is not "
        "float32 or float64\n  help: choose other parameters with argnums"
    )


class Gradient:
    """The gradient of a function that returns one float. It takes the function's arguments."""

    def __init__(self, of: object, argnums: int | Sequence[int], with_value: bool) -> None:
        if not isinstance(of, Function | Gradient):
            raise XadError(
                f"xad cannot differentiate {of!r}, which is not native code\n"
                "  help: pass a function of a module from xad.load, and choose with argnums"
            )
        self._of: Function | Gradient = of
        self._program, self._signature = of._program, of._signature
        self._positions = _positions(argnums, self._signature)
        self._as_tuple, self._with_value = isinstance(argnums, tuple | list), with_value
        self._callees: dict[tuple[bool, ...], tuple[Request, Callee]] = {}
        self.__name__ = of.__name__
        if not _returns_one_float(of):
            raise XadError(f"{of!r} has no gradient, since it does not return one float")
        for parameter in (self._signature.parameters[i] for i in self._positions):
            if not (parameter.kind.dtype is None or is_differentiable(parameter.kind.dtype)):
                raise _not_differentiable(self._signature, parameter)

    def __repr__(self) -> str:
        return f"<xad gradient of {self._of!r}>"

    def _request(self, floats: list[bool]) -> Request:
        """`floats` tells which arguments are arrays of floats, and is extended for the shadows.

        A writable array has a shadow even if nobody asked, since derivatives may pass through it.
        """
        of = self._of._request(floats) if isinstance(self._of, Gradient) else self._signature
        activities: list[Activity] = []
        for index, parameter in enumerate(signature_of(of).parameters):
            chosen = index in self._positions
            if isinstance(parameter.kind, Scalar):
                activities.append(Activity.ACTIVE if chosen else Activity.CONST)
            elif chosen and not floats[index]:
                raise _not_differentiable(self._signature, parameter)
            else:
                shadowed = chosen or (parameter.kind.writable and floats[index])
                activities.append(Activity.DUP if shadowed else Activity.CONST)
        floats += [True] * activities.count(Activity.DUP)
        return Request(of, tuple(activities), self._with_value)

    def __call__(self, *arguments: Any, **named: Any) -> Any:
        values = Arguments(self._signature, arguments, named, private=True).values
        floats = tuple(isinstance(v, np.ndarray) and is_differentiable(v.dtype) for v in values)
        if floats not in self._callees:
            request = self._request(list(floats))
            self._callees[floats] = request, self._program.callee(request)
        request, callee = self._callees[floats]
        found = _add_shadows(request, values)
        results = callee(values)
        found.update(
            zip(request.positions(Activity.ACTIVE), results[self._with_value :], strict=True)
        )
        gradients = tuple(found[position] for position in self._positions)
        gradient = gradients if self._as_tuple else gradients[0]
        return (results[0], gradient) if self._with_value else gradient


def _add_shadows(request: Request, values: list[Value]) -> dict[int, Any]:
    """Extend `values` with zeroed shadows. Those of the outermost request are returned."""
    if isinstance(request.of, Request):
        _add_shadows(request.of, values)
    shadows: dict[int, Any] = {}
    for index in request.positions(Activity.DUP):
        primal, kind = values[index], request.function.parameters[index].kind
        assert isinstance(primal, np.ndarray) and not isinstance(kind, Scalar)
        shadows[index] = zeros(primal, kind)
    values += shadows.values()
    return shadows


def _returns_one_float(function: Function | Gradient) -> bool:
    if isinstance(function, Function):
        kinds = function._signature.results
    elif function._with_value or function._as_tuple:
        return False
    else:
        kinds = (function._signature.parameters[function._positions[0]].kind,)
    return len(kinds) == 1 and isinstance(kinds[0], Scalar) and is_differentiable(kinds[0].dtype)


def grad(fun: Function | Gradient, argnums: int | Sequence[int] = 0) -> Gradient:
    """A function that gives the gradient of `fun` with respect to the arguments `argnums`.

    An int gives one gradient, a float or an array like the argument, and a tuple gives a tuple.
    The caller's arrays are never changed, even those that `fun` writes to.
    """
    return Gradient(fun, argnums, with_value=False)


def value_and_grad(fun: Function | Gradient, argnums: int | Sequence[int] = 0) -> Gradient:
    """As `grad`, but the function gives a pair: the value of `fun`, and the gradient."""
    return Gradient(fun, argnums, with_value=True)
