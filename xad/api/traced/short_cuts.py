"""Gives traced NumPy code the right derivative where it takes a short cut at an exact value.

`np.where(z == 0, 0.0, 3 * z)` and `np.sign(z) * abs(z)` are smooth at zero, but the step in each
hides the slope there. So where `==`, `!=` or `sign` meets its special value, the result also
carries what it would be *nearby*, just above that value. Elementwise operations compute both. As
soon as the two agree again, the result gets the derivative of the nearby one. Where that is zero
over zero, limits.py finds its limit.

Nothing is computed twice unless some element is at a special value. Under `jit` that is not known,
so the code has both computations wherever one of these tests can reach the result.
"""

from collections.abc import Callable, Sequence
from functools import reduce
from typing import Any, NamedTuple

import numpy as np

from xad.api.signatures.signature import is_differentiable
from xad.api.traced import limits
from xad.api.traced.elementwise import elementwise, surrogate, where
from xad.api.traced.refusals import refuse
from xad.api.traced.tracing import Traced, Value, as_value, detached, origins_of, staging

Apply = Callable[..., Value]

_SIZES = (np.absolute, np.fabs, np.square, np.sqrt, np.hypot)


class Nearby(NamedTuple):
    """What an array would be if the values that were tested were a little larger."""

    value: Value
    """It is NaN where there is no finite derivative, so that it agrees with nothing."""
    is_special: Value
    """The elements that depend on a test at its special value."""
    tested: frozenset[object]
    """The arguments that those tests depend on."""


class Step(np.ndarray):
    """A plain array, such as the result of `z == 0`, that would be different nearby."""

    nearby: Nearby | None = None

    def __array_ufunc__(self, ufunc: np.ufunc, method: str, *inputs: Any, **options: Any) -> Any:
        if any(isinstance(x, Traced) for x in (*inputs, *options.get("out", ()))):
            return NotImplemented
        if method == "__call__" and ufunc.nout == 1 and not (options or ufunc.signature):
            return follow(ufunc, ufunc, inputs)
        for target in options.get("out", ()):
            if isinstance(target, Step):
                target.nearby = None
        if "out" in options:
            options["out"] = tuple(map(_plain, options["out"]))
        if "where" in options:
            options["where"] = _plain(options["where"])
        return getattr(ufunc, method)(*map(_plain, inputs), **options)

    def __getitem__(self, key: Any) -> Any:
        if self.nearby is None:
            return _plain(self)[key]
        value, is_special, tested = self.nearby
        is_special = np.broadcast_to(is_special, self.shape)
        return _carrying(_plain(self)[key], Nearby(value[key], is_special[key], tested))

    def __setitem__(self, key: Any, value: Any) -> None:
        self.nearby = None
        _plain(self)[key] = value

    def astype(self, dtype: Any, *given: Any, **named: Any) -> Any:  # pyright: ignore[reportIncompatibleMethodOverride]
        return follow(None, lambda x: x.astype(dtype, *given, **named), [self])


def _plain(x: Any) -> Any:
    if isinstance(x, Traced) and x.nearby:
        x = x.detached()
        x.nearby = None
    return x.view(np.ndarray) if isinstance(x, Step) else x


def _nearby(x: Any) -> Nearby | None:
    return x.nearby if isinstance(x, Step | Traced) else None


def _is_test(x: Any) -> bool:
    """Returns whether `x` is a mask that would be different nearby."""
    return _nearby(x) is not None and x.dtype == bool


def _carrying(result: Value, nearby: Nearby) -> Value:
    carrier = result.detached() if isinstance(result, Traced) else np.asarray(result).view(Step)
    carrier.nearby = nearby
    return carrier


def _holds_anywhere(condition: Value) -> bool:
    while isinstance(condition, Traced):  # Under `vmap` it holds the whole batch.
        if condition.trace is staging.get():
            return True
        condition = condition.value
    return bool(np.any(condition))


def _has_no_slope(function: Any, operands: Sequence[Any]) -> Value:
    """Returns the elements at which a function has a finite value and an infinite slope."""
    if function not in (np.sqrt, np.power) or not origins_of(operands[:1]):
        return False
    exponent = 0.5 if function is np.sqrt else operands[1]
    if isinstance(exponent, int | float | np.number) and exponent >= 1:
        return False
    return where(elementwise(np.equal, operands[0], 0), elementwise(np.less, exponent, 1), False)


def _meets_special_value(function: Any, operands: Sequence[Any]) -> Value:
    """Returns the elements at which a step function is at its step."""
    if function not in (np.equal, np.not_equal, np.sign) or not origins_of(operands):
        return False
    if function is np.sign:
        return elementwise(np.equal, operands[0], 0)
    # `x != x` tests for a NaN.
    return operands[0] is not operands[1] and elementwise(np.equal, *operands)


def _agree(first: Value, second: Value) -> Value:
    """Returns the elements that differ only by rounding, by the measure that trials use."""
    relative = 1e-12 if first.dtype == np.float64 else 1e-5
    gap = elementwise(np.absolute, elementwise(np.subtract, first, second))
    size = elementwise(np.add, elementwise(np.absolute, first), 0.01)
    return elementwise(np.less, gap, elementwise(np.multiply, size, relative))


def _with_limit(nearby: Nearby, result: Value, recipe: limits.Recipe) -> Value:
    """Returns the nearby value, with its limit for each zero over zero that tends to `result`."""
    is_undefined = where(nearby.is_special, elementwise(np.isnan, nearby.value), False)
    if not _holds_anywhere(is_undefined):
        return nearby.value
    moved = (x for x in recipe.ingredients() if origins_of([x]) & nearby.tested)
    if any(_holds_anywhere(where(is_undefined, elementwise(np.isnan, x), False)) for x in moved):
        refuse(
            "the slope at this exact value, where the general side is NaN,",
            "let only a few elementwise operations, none of them in place, lead from the tested "
            "array to numpy.where; or test `abs(x) < 1e-6`, and give a series such as 1 + x / 2",
        )
    if not recipe.divides:
        return nearby.value
    has_limit, limit = limits.limit(recipe, is_undefined, result, nearby.tested)
    return where(has_limit, surrogate(result, limit), nearby.value)


def _is_size(x: Any) -> bool:
    return isinstance(x, Traced) and x.is_size


def _as_equality(function: Any, inputs: Sequence[Any]) -> Any:
    """Returns the equality that an ordering such as `abs(x) > 0` amounts to, or else `function`."""
    if function not in (np.greater, np.less_equal):
        return function
    size, bound = inputs
    if not (_is_size(size) and isinstance(bound, int | float) and bound == 0):
        return function
    return np.not_equal if function is np.greater else np.equal


def follow(function: Any, apply: Apply, inputs: Sequence[Any]) -> Value:
    """Returns `apply(*inputs)`, which is the elementwise `function`, and tracks it nearby."""
    function = _as_equality(function, inputs)
    recipe = None if staging.get() else limits.recipe_of(function, apply, map(_ingredient, inputs))
    result = detached(_with_nearby(function, apply, inputs, recipe))
    if isinstance(result, Traced):
        result.recipe = recipe
        result.is_size = function in _SIZES or (function is np.add and all(map(_is_size, inputs)))
    return result


def _ingredient(x: Any) -> Any:
    """Returns how to compute an operand on the general side of any test."""
    if isinstance(x, Traced) and x.recipe:
        return x.recipe
    return nearby.value if (nearby := _nearby(x)) else detached(_plain(x))


def _with_nearby(
    function: Any, apply: Apply, inputs: Sequence[Any], recipe: limits.Recipe | None
) -> Value:
    result = apply(*map(_plain, inputs))
    known = [nearby for nearby in map(_nearby, inputs) if nearby]
    operands = [nearby.value if (nearby := _nearby(x)) else _plain(x) for x in inputs]
    is_at_step = _meets_special_value(function, operands)
    if known and recipe and function in (np.equal, np.not_equal) and is_at_step is not False:
        # A length of zero is NaN nearby, but the general side may still have a limit there.
        is_lost = elementwise(np.isnan, elementwise(np.maximum, *operands))
        is_at_step = where(is_lost, elementwise(np.equal, *map(_plain, inputs)), is_at_step)
    is_singular = _has_no_slope(function, operands)
    has_step = is_at_step is not False and _holds_anywhere(is_at_step)
    has_singularity = is_singular is not False and _holds_anywhere(is_singular)
    if not (known or has_step or has_singularity):
        return result

    result = as_value(result)
    tested = frozenset[object]().union(*(nearby.tested for nearby in known))
    with np.errstate(all="ignore"):
        value = as_value(apply(*operands)) if known else result
        if has_step:
            beside = np.array(function is not np.equal, result.dtype)
            value = where(is_at_step, beside, value)
            tested |= origins_of(operands)
        if has_singularity:
            value = where(is_singular, np.nan, value)
        marks = [is_at_step, *(nearby.is_special for nearby in known)]
        is_special = reduce(lambda first, second: where(first, True, second), marks)
        # The engine would take a choice by that mask for a short cut, and undo it. The mask only
        # saves work, since the two computations are the same elsewhere.
        if staging.get():
            is_special = np.True_

        # A side that ignores the tested value is another mode, and may agree by chance.
        if not has_step and is_differentiable(result.dtype) and tested & origins_of([value]):
            if recipe and any(map(_is_test, inputs)):
                value = _with_limit(Nearby(value, is_special, tested), result, recipe)
            is_mended = where(is_special, _agree(result, value), False)
            if _holds_anywhere(is_mended):
                result = surrogate(result, where(is_mended, value, result))
                is_special = where(is_mended, False, is_special)
                if not _holds_anywhere(elementwise(np.not_equal, result, value)):
                    return result
    return _carrying(result, Nearby(detached(value), is_special, tested))


def is_special_mask(key: Any, shape: Sequence[int]) -> bool:
    """Returns whether an index is a mask of this shape, which would be different nearby."""
    return isinstance(key, Step) and _is_test(key) and key.shape == shape


def check_selection(x: Value, parts: Sequence[Any]) -> None:
    """Raises if an index leaves out elements of `x` only because they are exactly zero.

    The result would be longer nearby, and so has no place for the derivatives of those elements.
    """
    arrays = [part for part in parts if isinstance(part, np.ndarray)]
    if len(arrays) != 1 or not _is_test(mask := arrays[0]):
        return
    nearby = _nearby(mask)
    assert nearby is not None
    left_out = tuple(nearby.value & ~_plain(mask) if part is mask else part for part in parts)
    if nearby.tested & origins_of([x]) and _holds_anywhere(elementwise(np.equal, x[left_out], 0)):
        refuse(
            "a mask that leaves out zeros, whose derivatives would be lost,",
            "use numpy.where(mask, ..., 0), or make the mask from an array that is constant",
        )
