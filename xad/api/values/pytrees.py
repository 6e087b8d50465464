"""Treats arguments and results as trees, as JAX's pytrees are.

The containers are tuples, lists, dicts, dataclasses and records. Anything else is a leaf.
"""

import dataclasses
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

import numpy as np

from xad.api.traced import operations
from xad.api.traced.tracing import Listed, Traced, as_value, detached, is_concrete
from xad.api.values import records
from xad.api.values.records import RecordMembers
from xad.errors import XadError

_NUMPYS = (np.ndarray, np.generic)
_ARRAYS = (*_NUMPYS, int, float, Traced)


def members(value: Any) -> Mapping[Any, Any] | None:
    """Returns the parts of a container by their keys, or None for a leaf."""
    if isinstance(value, _ARRAYS) and not (isinstance(value, _NUMPYS) and value.dtype.names):
        return None
    if type(value) is tuple or type(value) is list:
        return dict(enumerate(value))
    if isinstance(value, Mapping):
        return value
    if isinstance(value, tuple | list):
        return dict(zip(getattr(value, "_fields", range(len(value))), value, strict=True))
    if dataclasses.is_dataclass(value) and not isinstance(value, type | records.Address):
        return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    return records.members(value)


def rebuild(like: Any, parts: Mapping[Any, Any]) -> Any:
    """Returns a container of the type of `like` that holds `parts`."""
    if type(like) is tuple:
        return tuple(parts.values())
    if isinstance(like, RecordMembers):
        return records.rebuild(like.like, parts)
    if isinstance(like, Mapping):
        return dict(parts)
    if isinstance(like, tuple | list):
        return getattr(like, "_make", type(like))(parts.values())
    if dataclasses.is_dataclass(like):
        made = object.__new__(type(like))  # Its constructor might object to a gradient.
        for name, part in parts.items():
            object.__setattr__(made, name, part)
        return made
    return records.rebuild(like, parts)


def is_array(leaf: Any) -> bool:
    """Returns whether a leaf is a number or an array. Transformations only pass the others on."""
    return isinstance(leaf, _ARRAYS)


def _stacked(leaf: Any) -> Any:
    return as_value(leaf) if isinstance(leaf, np.ndarray) and leaf.dtype.hasobject else leaf


def stacked(tree: Any) -> Any:
    """Returns `tree` with one traced value for each array of them, such as `np.array([a, b])`.

    A view gets its present contents, which it could not work out once its trace has closed.
    """
    return mapped(lambda leaf: detached(_stacked(leaf)), tree)


def with_arrays(tree: Any) -> Any:
    """Returns `tree` with NumPy arrays for its lists of numbers and other libraries' arrays."""
    first = tree
    while isinstance(first, list) and first:
        first = first[0]
    if isinstance(tree, list) and isinstance(first, int | float | np.number):
        return np.array(tree).view(Listed) if is_concrete(leaves(tree)) else operations.stack(tree)
    if (parts := members(tree)) is not None:
        return rebuild(tree, {key: with_arrays(part) for key, part in parts.items()})
    return _stacked(tree) if is_array(tree) or not hasattr(tree, "__array__") else np.asarray(tree)


def leaves(tree: Any) -> list[Any]:
    """Returns the numbers and arrays in `tree`."""
    if (parts := members(tree)) is None:
        return [_stacked(tree)] if is_array(tree) else []
    return [leaf for part in parts.values() for leaf in leaves(part)]


def mapped(function: Callable[[Any], Any], tree: Any) -> Any:
    """Returns `tree` with `function` applied to every leaf, of whatever type."""
    if (parts := members(tree)) is None:
        return function(tree)
    return rebuild(tree, {key: mapped(function, part) for key, part in parts.items()})


def with_leaves(tree: Any, values: Iterable[Any], keeps_others: bool = True) -> Any:
    """Returns `tree` with `values` for its numbers and arrays. Other leaves stay or become None."""
    rest = iter(values)

    def replaced(leaf: Any) -> Any:
        if is_array(leaf):
            return next(rest)
        return leaf if keeps_others else None

    return mapped(replaced, tree)


def matched(
    tree: Any, other: Any, what: str, is_for_all: Callable[[Any], bool] = lambda x: x is None
) -> Iterator[tuple[Any, Any, str]]:
    """Yields each leaf of `tree`, with the part of `other` in its place and a name for that.

    A part that `is_for_all` stands for all below it, and a key that `other` lacks is None.
    """
    if (parts := members(tree)) is None:
        yield tree, other, what
        return
    others = dict.fromkeys(parts, other) if is_for_all(other) else members(records.pointee(other))
    if others is not None and isinstance(other, tuple | list) and isinstance(tree, tuple | list):
        others = dict(zip(parts, other, strict=True)) if len(other) == len(tree) else None
    if others is None or others.keys() - parts.keys():
        shape = (
            f"{len(parts)} items" if isinstance(tree, tuple | list) else f"the keys {list(parts)}"
        )
        raise XadError(f"{what} must have {shape}, and is {describe(other)}")
    for key, part in parts.items():
        yield from matched(part, others.get(key), f"{what}[{key!r}]", is_for_all)


def describe(value: object) -> str:
    """Returns a phrase for `value` in an error message."""
    if isinstance(value, np.ndarray | Traced):
        return f"a {value.dtype} array of shape {value.shape}"
    if isinstance(value, tuple | list):
        return f"a {type(value).__name__} of {len(value)}"
    if isinstance(value, Mapping):
        return f"a dict with the keys {list(value)}"
    return repr(value) if value is None or is_array(value) else f"a {type(value).__name__}"
