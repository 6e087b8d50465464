"""A ranked memref as the fields of its descriptor, and address arithmetic on those.

Each field is the text of an LLVM operand. Arithmetic on numbers is folded, so that static shapes
print no instructions.
"""

from collections.abc import Iterable, Sequence
from functools import reduce
from typing import NamedTuple, cast

from xdsl.dialects.builtin import DYNAMIC_INDEX, MemRefType
from xdsl.ir import Attribute, SSAValue

from xad.llvm.export.syntax import Unsupported
from xad.llvm.export.writer import Writer


def is_number(text: str) -> bool:
    return text.removeprefix("-").isdigit()


def add(w: Writer, left: str, right: str) -> str:
    if is_number(left) and is_number(right):
        return str(int(left) + int(right))
    if "0" in (left, right):
        return right if left == "0" else left
    return w.compute(f"add nsw i64 {left}, {right}")


def multiply(w: Writer, left: str, right: str) -> str:
    if is_number(left) and is_number(right):
        return str(int(left) * int(right))
    if "1" in (left, right):
        return right if left == "1" else left
    return "0" if "0" in (left, right) else w.compute(f"mul nsw i64 {left}, {right}")


def product(w: Writer, factors: Iterable[str]) -> str:
    return reduce(lambda left, right: multiply(w, left, right), factors, "1")


def row_major(w: Writer, sizes: Sequence[str], innermost: str = "1") -> list[str]:
    """Returns the strides of a dense array of `sizes`."""
    strides = [innermost] if sizes else []
    for size in reversed(sizes[1:]):
        strides.append(multiply(w, strides[-1], size))
    return strides[::-1]


def mixed(w: Writer, static: Iterable[int], dynamic: Iterable[SSAValue]) -> list[str]:
    """Returns the numbers `static`, with each dynamic one replaced by the next of `dynamic`."""
    rest = iter(dynamic)
    return [w.value(next(rest)) if n == DYNAMIC_INDEX else str(n) for n in static]


def ranked(type: Attribute) -> MemRefType:
    """Returns `type`, which must be a ranked memref."""
    if not isinstance(type, MemRefType):
        raise Unsupported(f"this op needs a ranked memref, not {type}", "add a memref.cast")
    return cast(MemRefType, type)


class Descriptor(NamedTuple):
    """The fields of a memref. `allocation` is what is freed, and `data` is aligned."""

    allocation: str
    data: str
    offset: str
    sizes: Sequence[str]
    strides: Sequence[str]

    @staticmethod
    def of(w: Writer, value: SSAValue) -> "Descriptor":
        rank = ranked(value.type).get_num_dims()
        allocation, data, offset, *rest = w.parts([value])
        return Descriptor(allocation, data, offset, rest[:rank], rest[rank:])

    @staticmethod
    def dense(w: Writer, allocation: str, data: str, sizes: Sequence[str]) -> "Descriptor":
        return Descriptor(allocation, data, "0", sizes, row_major(w, sizes))

    def bind(self, w: Writer, value: SSAValue) -> None:
        """Makes this descriptor stand for `value`."""
        if len(self.sizes) != ranked(value.type).get_num_dims():
            raise Unsupported(f"the result cannot have the type {value.type}", "correct its rank")
        w.bind_parts([value], [*self[:3], *self.sizes, *self.strides])

    def position(self, w: Writer, indices: Sequence[str]) -> str:
        """Returns the distance, in elements, from the first element to the one at `indices`."""
        total = "0"
        for index, stride in zip(indices, self.strides, strict=True):
            total = add(w, total, multiply(w, index, stride))
        return total

    def address(self, w: Writer, element: str, indices: Sequence[str]) -> str:
        """Returns a pointer to the element at `indices`, whose LLVM type is `element`."""
        pointer = self.data
        for distance in (self.offset, self.position(w, indices)):
            if distance != "0":
                pointer = w.compute(
                    f"getelementptr inbounds {element}, ptr {pointer}, i64 {distance}"
                )
        return pointer
