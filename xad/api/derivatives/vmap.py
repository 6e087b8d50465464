"""`vmap`."""

from typing import Any

import numpy as np

from xad.api.derivatives.linearise import BoundCall, Fun, Transformed, pure, title, with_arrays
from xad.api.modules.pure_calls import presented
from xad.api.traced import operations
from xad.api.traced.arrays import standing_for_items
from xad.api.traced.traces import BatchTrace
from xad.api.traced.tracing import Value, as_value
from xad.api.values import pytrees
from xad.errors import XadError


def _is_axis(axes: Any) -> bool:
    return axes is None or isinstance(axes, int | np.integer)


class Mapped(Transformed):
    def __init__(self, fun: Fun, in_axes: Any, out_axes: Any, axis_size: int | None) -> None:
        super().__init__(fun, "batch")
        if not (_is_axis(in_axes) or isinstance(in_axes, tuple | list)):
            raise self._error(f"in_axes must be an int, None or a tuple, not {in_axes!r}")
        self._in_axes, self._out_axes, self._size = in_axes, out_axes, axis_size

    def _error(self, problem: str) -> XadError:
        return XadError(f"{title(self._fun)}: {problem}")

    def _axes(self, tree: Any, axes: Any, what: str) -> list[int | None]:
        """One for each leaf of `tree`."""
        found = pytrees.matched(tree, axes, f"{title(self._fun)}: {what}", _is_axis)
        listed = [axis for leaf, axis, _ in found if pytrees.is_array(leaf)]
        if not all(map(_is_axis, listed)):
            raise self._error(f"{what} must be an int or None for each array, not {axes!r}")
        return listed

    def _leading(self, leaf: Any, axis: int, name: str, sizes: dict[int, str]) -> Value:
        leaf = as_value(leaf)
        if not -leaf.ndim <= axis < leaf.ndim:
            raise self._error(
                f"'{name}' has shape {leaf.shape}, and so no axis {axis} to map over\n"
                "  help: give None in in_axes for an argument that all items share"
            )
        sizes.setdefault(leaf.shape[axis], f"'{name}'")
        if len(sizes) > 1:
            found = " and ".join(f"{size} for {whose}" for size, whose in sizes.items())
            raise self._error(f"the mapped axes must have one size, and it is {found}")
        return operations.move_axis(leaf, axis, 0)

    def _output(self, value: Any, is_mapped: bool, axis: int | None, size: int) -> Value:
        if axis is None and is_mapped:
            raise self._error("out_axes is None for an output that differs from item to item")
        if axis is None:
            return value
        value = as_value(value)
        value = value if is_mapped else operations.broadcast(value, (size, *value.shape))
        if not -value.ndim <= axis < value.ndim:
            raise self._error(f"out_axes is {axis} for an output with {value.ndim} dimensions")
        return operations.move_axis(value, 0, axis)

    def _traced(self, /, *given: Any, **named: Any) -> Any:
        called, sizes = (
            BoundCall(self._fun, given, named),
            {} if self._size is None else {self._size: "axis_size"},
        )
        axes = [self._in_axes] * len(given) if _is_axis(self._in_axes) else list(self._in_axes)
        if len(axes) not in (len(given), len(called.given)):
            raise self._error(f"in_axes has {len(axes)} entries for {len(given)} arguments")
        values, names = [*called.given, *called.named.values()], [*called.names, *called.named]
        # As in JAX, what is given by name is mapped along axis 0; but a number is shared.
        for value in values[len(axes) :]:
            axes.append(
                0 if any(as_value(x).ndim for x in pytrees.leaves(with_arrays(value))) else None
            )
        with BatchTrace() as trace:
            for position, (axis, name) in enumerate(zip(axes, names, strict=True)):
                if axis is None:
                    continue
                tree = values[position] if self._native else with_arrays(values[position])
                pairs = zip(pytrees.leaves(tree), self._axes(tree, axis, "in_axes"), strict=True)
                leaves = [
                    x
                    if at is None
                    else standing_for_items(
                        trace.wrap(self._leading(x, at, name, sizes), True), x, at
                    )
                    for x, at in pairs
                ]
                values[position] = pytrees.with_leaves(tree, leaves)
            if not sizes:
                raise self._error("vmap needs an array to map over, or an axis_size")
            count = len(called.given)
            tree = pure(self._fun)(
                *values[:count], **dict(zip(called.named, values[count:], strict=True))
            )
        pairs = zip(pytrees.leaves(tree), self._axes(tree, self._out_axes, "out_axes"), strict=True)
        return presented(tree, [self._output(*trace.unwrap(x), axis, *sizes) for x, axis in pairs])


def vmap(fun: Fun, in_axes: Any = 0, out_axes: Any = 0, *, axis_size: int | None = None) -> Mapped:
    """A function that maps `fun` over an axis of its arguments, and stacks the outputs.

    `in_axes` is an axis, or None for what all items share, or a tuple with one for each argument;
    for a struct that may be a dict. `out_axes` likewise says where each output has the new axis.
    """
    return Mapped(fun, in_axes, out_axes, axis_size)
