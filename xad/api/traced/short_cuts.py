"""Gives traced NumPy code the right derivative where it takes a short cut at an exact value.

`np.where(z == 0, 0.0, 3 * z)` and `np.sign(z) * abs(z)` are smooth at zero, but the step in each
hides the slope there. So where `==`, `!=` or `sign` meets its special value, the result also
carries what it would be *nearby*, just above that value. Elementwise operations compute both. As
soon as the two agree again, the result gets the derivative of the nearby one.

Nothing is computed twice unless some element is at a special value. Under `jit` that is not known,
so the code has both computations wherever one of these tests can reach the result.
"""

from collections.abc import Callable, Sequence
from functools import reduce
from typing import Any, NamedTuple

import numpy as np

from xad.api.signatures.signature import is_differentiable
from xad.api.traced.elementwise import elementwise, surrogate, where
from xad.api.traced.tracing import Traced, Value, as_value, detached, origins_of, staging

Apply = Callable[..., Value]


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


def follow(function: Any, apply: Apply, inputs: Sequence[Any]) -> Value:
    """Returns `apply(*inputs)`, which is the elementwise `function`, and tracks it nearby."""
    result = apply(*map(_plain, inputs))
    known = [nearby for nearby in map(_nearby, inputs) if nearby]
    operands = [nearby.value if (nearby := _nearby(x)) else _plain(x) for x in inputs]
    is_at_step = _meets_special_value(function, operands)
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

        # A side that ignores the tested value is another mode, and may agree by chance.
        if not has_step and is_differentiable(result.dtype) and tested & origins_of([value]):
            is_mended = where(is_special, _agree(result, value), False)
            if _holds_anywhere(is_mended):
                result = surrogate(result, where(is_mended, value, result))
                is_special = where(is_mended, False, is_special)
                if not _holds_anywhere(elementwise(np.not_equal, result, value)):
                    return result
    return _carrying(result, Nearby(detached(value), is_special, tested))


def is_special_mask(key: Any, shape: Sequence[int]) -> bool:
    """Returns whether an index is a mask of this shape, which would be different nearby."""
    is_mask = isinstance(key, Step) and key.dtype == bool and key.shape == shape
    return is_mask and key.nearby is not None
