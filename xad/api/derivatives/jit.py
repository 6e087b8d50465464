"""`jit`, which compiles a Python function together with the native functions that it calls."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from xad.api.derivatives.linearise import Fun, Transformed, check_callable, native_of, title
from xad.api.derivatives.vmap import Mapped
from xad.api.staging.jitted import Jitted
from xad.errors import XadError


def _has_derivative(fun: Fun) -> bool:
    return _has_derivative(fun._fun) if isinstance(fun, Mapped) else isinstance(fun, Transformed)


def jit(
    fun: Fun | None = None,
    *,
    static_argnums: int | Iterable[int] = (),
    static_argnames: str | Iterable[str] = (),
) -> Any:
    """Returns `fun` compiled. It is traced once for each set of shapes and dtypes that it is given.

    The code is also specialised to the values of static arguments, and to anything that is not a
    number or an array. Without `fun`, this returns a decorator.
    """
    numbers = (static_argnums,) if isinstance(static_argnums, int) else tuple(static_argnums)
    names = (static_argnames,) if isinstance(static_argnames, str) else tuple(static_argnames)
    again = partial(jit, static_argnums=numbers, static_argnames=names)
    if fun is None:
        return again
    if not all(isinstance(number, int) for number in numbers):
        raise XadError(f"{title(fun)}: static_argnums must be ints, not {static_argnums!r}")
    fun = check_callable(fun)
    if native_of(fun):
        return fun
    if isinstance(fun, Jitted):
        return again(fun._fun) if numbers or names else fun
    # `jit(grad(f))` is `grad(jit(f))`, so that the engine sees all of `f` and differentiates that.
    if isinstance(fun, Transformed) and _has_derivative(fun):
        return fun._remake(again(fun._fun))
    return Jitted(fun, numbers, names)
