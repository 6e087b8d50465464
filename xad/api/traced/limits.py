"""Finds the limit of traced NumPy code whose general side divides zero by zero.

In `np.where(x == 0, 1, np.expm1(x) / x)` neither side has the slope at zero. So each traced array
keeps a *recipe*, the elementwise operations that made it. The recipe is run again at six points
beside zero, and a polynomial through those gives the limit. The points are traced, so the limit has
derivatives of every order, by every argument.

Under `jit` there are no recipes, since the engine finds the limit.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from xad.api.signatures.signature import Array
from xad.api.traced.operations import all_mapped, broadcast, cast
from xad.api.traced.tracing import Primitive, Traced, Value, Values, as_value, origins_of

_MOST_OPERATIONS = 100
"""A recipe keeps its ingredients alive, so a longer one is dropped."""
_WEIGHTS = (6, -15, 20, -15, 6, -1)
"""They give a polynomial's value at 0 from those at 1 to 6."""
_STEPS = 0.7 * 2.0 ** np.arange(12, -50, -1)
"""The distances between the points that are tried, since the scale of the problem is not known."""


class Recipe(NamedTuple):
    """An elementwise operation. Each operand is a recipe, or else a value: an *ingredient*."""

    apply: Callable[..., Value]
    operands: tuple[Any, ...]
    length: int
    divides: bool

    def ingredients(self) -> Iterator[Any]:
        for x in self.operands:
            yield from x.ingredients() if isinstance(x, Recipe) else [x]

    def run(self, ingredients: Iterator[Any]) -> Value:
        """Returns the result for other ingredients."""
        operands = (
            x.run(ingredients) if isinstance(x, Recipe) else next(ingredients)
            for x in self.operands
        )
        return self.apply(*operands)


def recipe_of(function: Any, apply: Callable[..., Value], operands: Iterable[Any]) -> Recipe | None:
    """Returns the recipe that ends with `apply`, which computes the ufunc `function`."""
    operands = tuple(operands)
    earlier = [x for x in operands if isinstance(x, Recipe)]
    length = 1 + sum(x.length for x in earlier)
    divides = function in (np.divide, np.reciprocal, np.power) or any(x.divides for x in earlier)
    return Recipe(apply, operands, length, divides) if length <= _MOST_OPERATIONS else None


def _identity(x: Value) -> tuple[Any, ...]:
    """Returns what is the same for two reads of the same elements, such as `x[0]` and `x[0]`."""
    while isinstance(x, Traced):
        x = x.value
    return x.ctypes.data, x.shape, x.strides


def _points(recipe: Recipe, ingredients: Values, speeds: Any, step: Any, skew: Any) -> Values:
    """Returns the recipe's values at the six points. An ingredient without a speed stays put.

    With a `skew` of 0 the others all move alike. With 1 each has its own speed, so that `a - b`
    leaves zero too.
    """
    moves = [speed and step * (1 + skew * (speed - 1)) for speed in speeds]
    return [
        recipe.run(
            x + count * move if speed else x
            for x, speed, move in zip(ingredients, speeds, moves, strict=True)
        )
        for count in range(1, len(_WEIGHTS) + 1)
    ]


def _extrapolated(points: Iterable[Value]) -> Value:
    return sum(weight * point for weight, point in zip(_WEIGHTS, points, strict=True))


@dataclass(frozen=True)
class _BestStep(Primitive):
    """The step and skew from which a recipe extrapolates best to a target, or a step of 0 if none.

    Its operands have one shape. They are a mask of the elements to try, the target, and the
    ingredients.
    """

    recipe: Recipe
    speeds: list[int]

    def run(self, inputs: Values) -> Values:
        is_wanted = inputs[0]
        target, *ingredients = (x[is_wanted] for x in inputs[1:])
        rounding = np.finfo(target.dtype).eps
        least_error = np.full(target.shape, np.cbrt(rounding), np.float64)
        best: Array = np.zeros((2, *target.shape))
        skews = (0, 1) if max(self.speeds) > 1 else (0,)
        for step, skew in product(_STEPS, skews):
            points = np.array(_points(self.recipe, ingredients, self.speeds, step, skew))
            # This is about the relative error of the slope. It is large across a jump.
            miss = abs(_extrapolated(points) - target) + 4 * rounding * abs(points).max(axis=0)
            error = miss / np.ptp(points, axis=0)
            is_better = error < least_error
            least_error[is_better] = error[is_better]
            best[:, is_better] = [[step], [skew]]
        found = np.zeros((2, *is_wanted.shape))
        found[:, is_wanted] = best.reshape(found[:, is_wanted].shape)
        return [found[0, ...], found[1, ...]]

    def batch(self, inputs: Values, mapped: Any) -> tuple[Values, Any]:
        return self(*all_mapped(inputs, mapped)), [True, True]


def limit(
    recipe: Recipe, is_wanted: Value, target: Value, tested: frozenset[object]
) -> tuple[Value, Value]:
    """Returns the wanted elements at which a recipe tends smoothly to `target`, and its limit.

    The ingredients that come from the `tested` arguments are moved.
    """
    ingredients: list[Value] = []
    speeds: list[int] = []
    distinct: dict[tuple[Any, ...], int] = {}
    for x in recipe.ingredients():
        is_moved = bool(origins_of([x]) & tested)
        speeds.append(distinct.setdefault(_identity(x), len(distinct) + 1) if is_moved else 0)
        ingredients.append(cast(x, np.float64) if is_moved else x)
    operands = (broadcast(as_value(x), target.shape) for x in (is_wanted, target, *ingredients))
    step, skew = _BestStep(recipe, speeds)(*operands)
    points = _points(recipe, ingredients, speeds, step, skew)
    return step > 0, cast(_extrapolated(points), target.dtype)
