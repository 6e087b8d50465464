"""Works out where the arrays of an argument lie in native memory.

An argument is flattened to *leaves*, its numbers and arrays, and a `Layout` says how those make up
what the parameter points at. Memory always has a leading dimension of rows: one for each call of a
batch, or one for them all.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from math import prod
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import as_strided

from xad.api.signatures import lengths
from xad.api.signatures.signature import (
    ADDRESS,
    Array,
    DType,
    Kind,
    Memref,
    Parameter,
    Pointer,
    Role,
    Scalar,
    Shape,
    Signature,
    Struct,
    is_differentiable,
)
from xad.api.traced.tracing import Value
from xad.api.values import pytrees
from xad.api.values.conversion import ArgumentError, match_members
from xad.api.values.records import Address, RecordMembers

ANY_ARRAY = Pointer(None, True)
"""The kind that asks only for contiguous memory."""


@dataclass
class StructLayout:
    """The layout of `count` structs or pointers, which take `size` bytes in all."""

    size: int = 0
    count: int = 0
    is_written: bool = False
    numbers: list[tuple[int, Shape, int]] = field(default_factory=list)
    """The offset, the strides and the leaf's position, for each member that holds numbers."""
    pointers: list[tuple[int, Shape, "Layout"]] = field(default_factory=list)
    """The offset, the strides and the target's layout, for each member that is a pointer."""


Layout = int | Address | StructLayout
"""What a pointer leads to. An int is the position of an array among the argument's leaves."""


def has_address(layout: Layout) -> bool:
    """Returns whether an argument includes an address that Python knows nothing more about."""
    if isinstance(layout, StructLayout):
        return any(has_address(target) for *_, target in layout.pointers)
    return isinstance(layout, Address) and bool(np.any(layout.value))


def row_major_strides(shape: Shape, size: int) -> Shape:
    return tuple(size * prod(shape[axis + 1 :]) for axis in range(len(shape)))


class Argument:
    """A converted value, flattened in the order of `pytrees.leaves`.

    `written` says for each leaf whether the function may write it.
    """

    def __init__(self, value: Any, parameter: Parameter, signature: Signature) -> None:
        self.value, self._signature = value, signature
        self._is_result = parameter.role is Role.RESULT
        self.leaves: list[Value] = []
        self.written: list[bool] = []
        self.pointees: list[int] = []
        """The positions of the leaves that do not lie inside a struct."""
        self.unsized_members: list[str] = []
        """The members with no length that lead to floats which the function may write."""
        self.layout = self._pointee(value, parameter.kind, parameter.is_written, parameter.name)
        count = self.layout.count if isinstance(self.layout, StructLayout) else 1
        if parameter.abi_parts is not None and count != 1:
            raise ArgumentError(parameter.name, f"passes a struct by value, and is given {count}")

    @property
    def has_written_floats(self) -> bool:
        pairs = zip(self.leaves, self.written, strict=True)
        return any(is_written and is_differentiable(leaf.dtype) for leaf, is_written in pairs)

    def _leaf(self, value: Value, is_written: bool) -> int:
        self.leaves.append(value)
        self.written.append(is_written)
        return len(self.leaves) - 1

    def _pointee(self, value: Any, kind: Kind, is_written: bool, name: str) -> Layout:
        """Adds the leaves of what a pointer leads to, and returns its layout."""
        if isinstance(value, Address):
            return value
        if isinstance(kind, Pointer) and kind.target and isinstance(value, list):
            record = StructLayout(ADDRESS.itemsize * len(value), len(value), is_written)
            for index, part in enumerate(value):
                target = self._target(part, kind.target, (), f"{name}[{index}]")
                record.pointers.append((ADDRESS.itemsize * index, (), target))
            return record
        if (struct := self._signature.struct(kind)) is None or pytrees.is_array(value):
            self.pointees.append(self._leaf(value, is_written))
            return self.pointees[-1]
        record = StructLayout(is_written=is_written)
        record.count = self._structs(record, 0, (), (), value, struct, is_written, name)
        record.size = record.count * struct.size
        return record

    def _structs(
        self,
        record: StructLayout,
        start: int,
        outer: Shape,
        strides: Shape,
        value: Any,
        struct: Struct,
        is_written: bool,
        name: str,
    ) -> int:
        """Adds one struct or several to `record`, and returns how many there were.

        They begin at the offset `start`, inside enclosing records of the shape `outer` and these
        `strides`.
        """
        parts = pytrees.members(value) or {}
        count = 0
        if isinstance(value, list):
            for index, part in parts.items():
                offset = start + count * struct.size
                its_name = f"{name}[{index}]"
                count += self._structs(
                    record, offset, outer, strides, part, struct, is_written, its_name
                )
            return count
        pairs = match_members(value, parts, struct, name)
        own = self._shape(value, struct)[len(outer) :] if isinstance(value, RecordMembers) else ()
        outer = outer + own
        strides = strides + row_major_strides(own, struct.size)
        for key, (member, offset, kind, shape) in pairs.items():
            part = parts[key]
            offset = start + offset
            its_name = f"{name}.{member}"
            if isinstance(kind, int):
                inner = self._signature.structs[kind]
                found = self._structs(
                    record, offset, outer, strides, part, inner, is_written, its_name
                )
                if found != prod(shape):
                    raise ArgumentError(
                        its_name, f"must be {prod(shape)} of {inner.name}, not {found}"
                    )
            elif isinstance(kind, Scalar) or self._is_result:
                if problem := lengths.mismatch(outer + shape, part.shape):
                    raise ArgumentError(its_name, problem)
                steps = strides + row_major_strides(shape, part.dtype.itemsize)
                record.numbers.append((offset, steps, self._leaf(part, is_written)))
            else:
                record.pointers.append((offset, strides, self._target(part, kind, outer, its_name)))
        return prod(own)

    def _target(self, value: Any, kind: Pointer, outer: Shape, name: str) -> Layout:
        """Does what `_pointee` does, for a pointer that is itself in memory."""
        is_written = kind.writable and self._signature.writes_beyond
        addresses = value.value if isinstance(value, Address) else 0
        if is_written and is_differentiable(kind.dtype) and np.any(addresses):
            self.unsized_members.append(name)
        if problem := lengths.mismatch(outer, np.shape(addresses)):
            raise ArgumentError(name, problem)
        return self._pointee(value, kind, is_written, name)

    def _shape(self, value: Any, struct: Struct) -> Shape:
        """Returns the shape of an array of records, which their first member shows."""
        key, (_, _, kind, shape) = next(iter(match_members(value, value, struct, "").items()))
        if isinstance(kind, int):
            found = self._shape(value[key], self._signature.structs[kind])
        elif isinstance(kind, Pointer):
            found = np.shape(value[key].value) if isinstance(value[key], Address) else ()
        else:
            found = value[key].shape
        return found[: len(found) - len(shape)]


def fits(rows: Array, kind: Kind) -> bool:
    """Returns whether each row can be passed as it is for a parameter of this kind."""
    if not rows.flags.aligned:
        return False
    if not isinstance(kind, Memref) or kind.strides is None:
        return rows[:1].flags.c_contiguous
    return all(
        step % rows.itemsize == 0 and wanted in (None, step // rows.itemsize)
        for wanted, step in zip(kind.strides, rows.strides[1:], strict=True)
    )


def zeros(rows: int, shape: Shape, dtype: DType, kind: Kind) -> Array:
    """Returns new memory, with each row in the layout that `kind` asks for."""
    if not isinstance(kind, Memref) or kind.strides is None:
        return np.zeros((rows, *shape), dtype)
    # The static strides are given, and each dynamic one steps over all that is inside it.
    strides = [stride or 0 for stride in kind.strides]
    sizes = [max(n, 1) for n in shape]
    extent = 1 + sum((size - 1) * abs(stride) for size, stride in zip(sizes, strides, strict=True))
    start = sum((size - 1) * max(-stride, 0) for size, stride in zip(sizes, strides, strict=True))
    for axis in reversed(range(len(shape))):
        if kind.strides[axis] is None:
            strides[axis], extent = extent, extent * sizes[axis]
    steps = [stride * dtype.itemsize for stride in (extent, *strides)]
    return as_strided(np.zeros(max(rows, 1) * extent, dtype)[start:], (rows, *shape), steps)


def copied(array: Array, rows: int, kind: Kind) -> Array:
    copy = zeros(rows, array.shape[1:], array.dtype, kind)
    copy[...] = array
    return copy


def is_dense(array: Array) -> bool:
    """Returns whether an array would be contiguous with its axes in some order."""
    return array.transpose(np.argsort(array.strides)).flags.f_contiguous


def row_stride(rows: Array) -> int:
    """Returns the bytes from one row to the next. It is zero if all calls share one row."""
    return rows.strides[0] if len(rows) > 1 else 0


def names(value: Any, name: str) -> Iterator[str]:
    """Yields a name such as `layer.weights` for each leaf of a converted argument."""
    parts = pytrees.members(value)
    if parts is None and pytrees.is_array(value):
        yield name
    for key, part in (parts or {}).items():
        yield from names(part, f"{name}.{key}" if isinstance(key, str) else f"{name}[{key}]")
