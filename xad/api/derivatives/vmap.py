"""`vmap`, which maps a function over an axis of its arguments."""

from typing import Any

import numpy as np

from xad.api.derivatives.linearise import (
    BoundCall,
    Fun,
    Transformed,
    call_purely,
    title,
    transformed,
)
from xad.api.modules.pure_calls import to_user_tree
from xad.api.traced import operations
from xad.api.traced.arrays import standing_for_items
from xad.api.traced.traces import BatchTrace
from xad.api.traced.tracing import Value, as_value
from xad.api.values import pytrees
from xad.api.values.pytrees import with_arrays
from xad.errors import XadError


def _is_axis(axes: Any) -> bool:
    return axes is None or isinstance(axes, int | np.integer)


class Mapped(Transformed):
    """A function that runs `fun` once, on values whose mapped axis a `BatchTrace` hides."""

    def __init__(self, fun: Fun, in_axes: Any, out_axes: Any, axis_size: int | None) -> None:
        super().__init__(fun, "batch")
        if not (_is_axis(in_axes) or isinstance(in_axes, tuple | list)):
            raise self._error(f"in_axes must be an int, None or a tuple, not {in_axes!r}")
        self._in_axes = in_axes
        self._out_axes = out_axes
        self._size = axis_size

    def _error(self, problem: str) -> XadError:
        return XadError(f"{title(self._fun)}: {problem}")

    def _axes(self, tree: Any, axes: Any, what: str) -> list[int | None]:
        """Returns the axis of each leaf of `tree`."""
        found = pytrees.matched(tree, axes, f"{title(self._fun)}: {what}", _is_axis)
        listed = [axis for leaf, axis, _ in found if pytrees.is_array(leaf)]
        if not all(map(_is_axis, listed)):
            raise self._error(f"{what} must be an int or None for each array, not {axes!r}")
        return listed

    def _leading(self, leaf: Any, axis: int, name: str, sizes: dict[int, str]) -> Value:
        """Moves `axis` of `leaf` to the front. `sizes` gathers its size, and whose that is."""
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
        """Returns one output with the mapped axis where `out_axes` wants it."""
        if axis is None and is_mapped:
            raise self._error("out_axes is None for an output that differs from item to item")
        if axis is None:
            return value
        value = as_value(value)
        value = value if is_mapped else operations.broadcast(value, (size, *value.shape))
        if not -value.ndim <= axis < value.ndim:
            raise self._error(f"out_axes is {axis} for an output with {value.ndim} dimensions")
        return operations.move_axis(value, 0, axis)

    def _wrap(
        self, trace: BatchTrace, tree: Any, axes: Any, name: str, sizes: dict[int, str]
    ) -> Any:
        """Returns one argument, in which each leaf that has an axis stands for its items."""
        if axes is None:
            return tree
        if not self._native:
            tree = with_arrays(tree)
        leaves = pytrees.leaves(tree)
        for index, axis in enumerate(self._axes(tree, axes, "in_axes")):
            if axis is not None:
                items = trace.wrap(self._leading(leaves[index], axis, name, sizes), True)
                leaves[index] = standing_for_items(items, leaves[index], axis)
        return pytrees.with_leaves(tree, leaves)

    def _call(self, /, *given: Any, **named: Any) -> Any:
        call = BoundCall(self._fun, given, named)
        count = len(call.given)
        axes = [self._in_axes] * len(given) if _is_axis(self._in_axes) else list(self._in_axes)
        if len(axes) not in (len(given), count):
            raise self._error(f"in_axes has {len(axes)} entries for {len(given)} arguments")
        values = [*call.given, *call.named.values()]
        # As in JAX, what is given by name is mapped along axis 0; but a number is shared.
        for value in values[len(axes) :]:
            has_axis = any(as_value(x).ndim for x in pytrees.leaves(with_arrays(value)))
            axes.append(0 if has_axis else None)
        sizes = {} if self._size is None else {self._size: "axis_size"}
        with BatchTrace() as trace:
            arguments = zip(values, axes, [*call.names, *call.named], strict=True)
            values = [self._wrap(trace, *argument, sizes) for argument in arguments]
            if not sizes:
                raise self._error("vmap needs an array to map over, or an axis_size")
            by_name = dict(zip(call.named, values[count:], strict=True))
            tree = call_purely(self._fun, values[:count], by_name)
        (size,) = sizes
        pairs = zip(pytrees.leaves(tree), self._axes(tree, self._out_axes, "out_axes"), strict=True)
        return to_user_tree(tree, [self._output(*trace.unwrap(y), axis, size) for y, axis in pairs])


def vmap(fun: Fun, in_axes: Any = 0, out_axes: Any = 0, *, axis_size: int | None = None) -> Mapped:
    """Returns a function that maps `fun` over an axis of its arguments, and stacks the outputs.

    `in_axes` is an axis, or None for what all items share, or a tuple with one for each argument;
    for a struct that may be a dict. `out_axes` likewise says where each output has the new axis.
    """
    return transformed(Mapped, fun, in_axes, out_axes, axis_size)
