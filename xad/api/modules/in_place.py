"""Lets native code work in the caller's own memory.

An argument that is not laid out as native code needs, such as a list, a dict or a strided view, is
copied in before the call and copied back after it.
"""

import dataclasses
from collections import defaultdict
from collections.abc import Hashable, Iterator, MutableMapping, Sequence
from typing import Any

import numpy as np

from xad.api.execution.structs import ArgumentMemory
from xad.api.signatures.signature import Array, Parameter, Scalar, Signature, is_strided
from xad.api.values import arguments, layouts, pytrees, records
from xad.api.values.conversion import ArgumentError
from xad.api.values.layouts import ANY_ARRAY, Argument


@dataclasses.dataclass
class CopyInOut:
    """One argument of a call in place: the caller's `original`, converted to `value`.

    `memory` is what native code gets, in the layout of `argument`. With `has_rows`, the leaves of
    `value` have a leading dimension that those of `argument` lack.
    """

    original: Any
    value: Any
    argument: Argument
    parameter: Parameter
    name: str
    has_rows: bool = False
    is_added_to: bool = False
    """Whether it is a shadow in reverse mode, whose floats are written whatever their type says."""
    is_dense: bool = False
    """Whether a strided memref must have the one layout that its shadow has too."""

    def __post_init__(self) -> None:
        is_whole = isinstance(self.argument.layout, int)
        leaves = pytrees.leaves(self.value)
        kind = self.parameter.kind if is_whole else ANY_ARRAY
        self._written = [
            is_written or (self.is_added_to and leaf.dtype.kind in "fV")
            for leaf, is_written in zip(leaves, self.argument.written, strict=True)
        ]
        is_writable = is_whole and not isinstance(kind, Scalar) and kind.writable
        is_copied = self.is_dense and is_strided(kind)
        rows: list[Array] = []
        for number, (leaf, is_written) in enumerate(zip(leaves, self._written, strict=True)):
            if (
                (is_written or is_writable)
                and isinstance(leaf, np.ndarray)
                and not leaf.flags.writeable
            ):
                raise ArgumentError(
                    list(layouts.names(self.value, self.name))[number],
                    "is read-only, and the function may write to it\n"
                    "  help: pass a copy, or make the parameter const",
                )
            given = leaf if self.has_rows else np.asarray(leaf)[None]
            is_usable = layouts.fits(given, kind) and not is_copied
            rows.append(given if is_usable else layouts.copied(given, len(given), kind))
        self.memory = ArgumentMemory(self.argument.layout, rows)

    @property
    def contents(self) -> list[Array]:
        return [rows if self.has_rows else rows[0, ...] for rows in self.memory.leaves]

    @property
    def is_written(self) -> bool:
        return any(self._written)

    def written_arrays(self) -> Iterator[tuple[Array, bool]]:
        """Yields each array that may be written, and whether native code gets a copy of it."""
        leaves = zip(pytrees.leaves(self.value), self.memory.leaves, self._written, strict=True)
        for leaf, rows, is_written in leaves:
            if is_written and isinstance(leaf, np.ndarray):
                yield leaf, not np.may_share_memory(leaf, rows)

    def write_back(self, signature: Signature) -> None:
        """Gives the caller's object what native code has written."""
        self.memory.check_pointers(f"{signature}: '{self.name}'")
        if self.is_written:
            self._store(self.original, self.value, zip(self.contents, self._written, strict=True))

    def _store(self, original: Any, value: Any, contents: Iterator[tuple[Array, bool]]) -> Any:
        """Updates `original` from the next `contents`.

        A number or a tuple cannot be changed, so its new value is returned for its container to
        take.
        """
        if (parts := pytrees.members(value)) is not None:
            original = records.pointee(original)
            own = pytrees.members(original) or {}
            for key, part in parts.items():
                if (new := self._store(own[key], part, contents)) is not None:
                    self._assign(original, key, new)
            return None
        new, is_written = next(contents) if pytrees.is_array(value) else (value, False)
        if not is_written:
            return None
        if isinstance(original, list | tuple | int | float | np.generic):
            if np.array_equal(original, new, equal_nan=True):
                return None
            if not isinstance(original, list):
                return new.tolist()
            original[:] = new.tolist()
        elif not np.may_share_memory(value, new):
            (original if self._was_cast(original, value) else value)[...] = new
        return None

    @staticmethod
    def _was_cast(original: Any, value: Any) -> bool:
        """Returns whether `value` is a converted copy of an array, and not a view of it."""
        return isinstance(original, np.ndarray) and not np.may_share_memory(original, value)

    def _assign(self, container: Any, key: Any, new: Any) -> None:
        try:
            if isinstance(container, MutableMapping):
                container[key] = new
            else:
                setattr(container, key, new)
        except AttributeError:
            raise ArgumentError(
                self.name,
                f"cannot be changed, and the function wrote to its '{key}'\n"
                "  help: pass a dict, or a dataclass that is not frozen",
            ) from None


def _identity(place: CopyInOut) -> Hashable:
    """Returns what two arguments have in common if they are the same memory, in the same layout."""
    given, kind = place.original, place.parameter.kind
    layout = kind.dtype, *(getattr(kind, key, None) for key in ("struct", "target", "strides"))
    if isinstance(given, np.ndarray):
        return given.ctypes.data, given.shape, given.strides, place.has_rows, layout
    is_value = isinstance(given, int | float | np.generic | tuple)
    return id(place if is_value else given), place.has_rows, layout


def _join(places: Sequence[CopyInOut]) -> None:
    """Gives an argument that is passed twice a single copy, and rejects other copied overlaps.

    With two copies, a write through one name would not be seen through the other.
    """
    first = dict[Hashable, CopyInOut]()
    for place in places:
        if not (isinstance(place.parameter.kind, Scalar) or place.parameter.abi_parts is not None):
            place.memory = first.setdefault(_identity(place), place).memory
    by_owner = defaultdict[int, list[tuple[Array, bool, str]]](list)
    for place in first.values():
        for leaf, is_copied in place.written_arrays():
            others = by_owner[id(leaf if leaf.base is None else leaf.base)]
            for other, was_copied, name in others:
                if (is_copied or was_copied) and np.shares_memory(leaf, other):
                    raise ArgumentError(
                        place.name,
                        f"overlaps '{name}', both may be written, and one has to be copied\n"
                        "  help: pass contiguous arrays, or ones that are apart",
                    )
            others.append((leaf, is_copied, place.name))


def keep_overlaps(signature: Signature, places: Sequence[CopyInOut]) -> None:
    """Makes sure that the arguments of a call, or their shadows, overlap as the caller's do."""
    with arguments.reporting_errors(signature):
        if any(place.is_written for place in places):
            _join(places)


def place_arguments(
    signature: Signature,
    form: arguments.CallForm,
    originals: Sequence[Any],
    bound: Sequence[Argument],
    is_dense: bool = False,
) -> list[CopyInOut]:
    """Returns a `CopyInOut` for every parameter."""
    given = dict(zip(form, originals, strict=True))
    with arguments.reporting_errors(signature):
        places = [
            CopyInOut(
                given.get(n, a.value), a.value, a, parameter, parameter.name, is_dense=is_dense
            )
            for n, (a, parameter) in enumerate(zip(bound, signature.parameters, strict=True))
        ]
    keep_overlaps(signature, places)
    return places


def write_back(signature: Signature, places: Sequence[CopyInOut]) -> None:
    with arguments.reporting_errors(signature):
        for place in places:
            place.write_back(signature)
