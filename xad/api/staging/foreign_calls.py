"""Writes the adaptors through which a jitted function, in MLIR, calls native code, in LLVM IR.

Every operand of an adaptor is a memref. The adaptor does what `Workspace` and a thunk do for a call
from Python: it loads numbers, lays out structs, and makes one call for each item of a batch. LLVM
inlines it, and nothing of that is left.
"""

from collections.abc import Sequence
from math import prod

import numpy as np

from xad.api.execution.native_calls import NativeCall
from xad.api.signatures.llvm_text import FunctionBody, llvm_parameter, llvm_type, result_types
from xad.api.signatures.signature import DType, Memref, Scalar, Shape
from xad.api.traced.refusals import refuse
from xad.api.values.layouts import Layout, has_address, row_major_strides
from xad.api.values.records import Address


def long_sizes(shape: Shape) -> Shape:
    """Returns the shape that an array has in the IR, which leaves out the axes of size 1."""
    return tuple(size for size in shape if size != 1) if prod(shape) else ()


def descriptor(name: str, shape: Shape) -> list[str]:
    """Returns the LLVM operands in which MLIR passes a contiguous memref at the pointer `name`."""
    strides = row_major_strides(shape, 1)
    return [f"ptr {name}", f"ptr {name}", *(f"i64 {n}" for n in (0, *shape, *strides))]


class ForeignCall:
    """A native call for `items` items, each of which has buffers of these `shapes`."""

    def __init__(self, primitive: NativeCall, items: int, shapes: Sequence[Shape]) -> None:
        self.pure = pure = primitive.pure
        self.state = primitive.state
        self.results = pure.native.results
        self._layouts = primitive.placement.layouts
        self._items = items
        self._shapes = shapes
        self._check(primitive)

    def _check(self, primitive: NativeCall) -> None:
        function = self.pure.entry.function
        kinds = (*(parameter.kind for parameter in function.parameters), *function.results)
        remedy = "make that call outside the jitted function"
        if any(isinstance(kind, Memref) for kind in kinds):
            refuse(f"a call of {function}, which takes or gives MLIR's arrays, under jit", remedy)
        if function.communicates:
            refuse(f"a call of {function}, which uses MPI, under jit", remedy)
        if any(map(has_address, self._layouts)):
            refuse(
                f"a call of {function} with a bare address under jit", f"pass arrays, or {remedy}"
            )
        if primitive.placement.homes:
            refuse(f"a call of {function} on an array that it may have kept, under jit", remedy)
        if primitive.first_run:
            refuse(
                f"a derivative of {function}, which has state, under jit",
                "apply the transformation to the jitted function, as in xad.grad(xad.jit(f))",
            )

    def is_written(self, position: int) -> bool:
        return position >= len(self.pure.buffers) or self.pure.buffers[position].is_written

    def needs_copy(self, position: int) -> bool:
        """Returns whether an operand needs memory of its own.

        A shadow does even if it is only read, since one that is its own primal means a constant.
        """
        return self.is_written(position) or position >= len(self.pure.root.buffers)

    def adaptor(self, symbol: str, operands: Sequence[tuple[Shape, DType]]) -> str:
        """Returns the function `symbol`, which calls the last function of the call's entry."""
        b = FunctionBody()
        declared: list[str] = []
        rows: list[str] = []
        b.do("br label %test", "test:", "%item = phi i64 [0, %start], [%next, %body]")
        has_more = b.value(f"icmp slt i64 %item, {self._items}")
        b.do(f"br i1 {has_more}, label %body, label %end", "body:")
        for position, (shape, dtype) in enumerate(operands):
            declared += "ptr", f"ptr %memory{position}", *["i64"] * (1 + 2 * len(long_sizes(shape)))
            each = prod(self._shapes[position]) if position < len(self._shapes) else 1
            stride = each * dtype.itemsize if prod(shape) > each else 0
            rows.append(b.offset(f"%memory{position}", b.value(f"mul i64 %item, {stride}")))

        writer = _Arguments(b, rows, self._shapes, [dtype for _, dtype in operands])
        native = self.pure.native
        arguments: list[str] = []
        for (argument, numbers), flat in zip(self.pure.parameters, native.parameters, strict=True):
            address = writer.place(0 if argument is None else self._layouts[argument], numbers)
            if isinstance(flat.kind, Scalar):
                number = b.value(f"load {llvm_type(flat.kind)}, ptr {address}")
                arguments.append(f"{llvm_parameter(flat.kind)} {number}")
            else:
                arguments.append(f"ptr {address}")
        types = result_types(native)
        values = b.call(types, f"@{native.symbol}({', '.join(arguments)})")
        for type, value, row in zip(types, values, rows[len(self._shapes) :], strict=True):
            b.do(f"store {type} {value}, ptr {row}")
        for number, type, element, member in writer.members:
            if self.is_written(number):
                _move(b, type, member, element)
        b.do("%next = add i64 %item, 1", "br label %test", "end:", "ret void")
        b.lines[:0] = writer.variables
        return b.define(f"void @{symbol}({', '.join(declared)})")


def _move(b: FunctionBody, type: str, source: str, target: str) -> None:
    value = b.value(f"load {type}, ptr {source}, align 1")
    b.do(f"store {type} {value}, ptr {target}, align 1")


class _Arguments:
    """Lays out arguments, given the address of each buffer's `rows` for the present item."""

    def __init__(
        self, b: FunctionBody, rows: Sequence[str], shapes: Sequence[Shape], dtypes: Sequence[DType]
    ) -> None:
        self._b, self._rows, self._shapes, self._dtypes = b, rows, shapes, dtypes
        self.variables: list[str] = []
        """The allocas of the structs, which belong before the loop over the items."""
        self.members: list[tuple[int, str, str, str]] = []
        """For each number in a struct: its buffer, its type, and its addresses there and here."""

    def place(self, layout: Layout, numbers: range) -> str:
        """Returns the address of what a parameter with the buffers `numbers` points at."""
        if isinstance(layout, int):
            return self._rows[numbers[layout]]
        if isinstance(layout, Address):
            return "null"
        b = self._b
        struct = f"%struct{len(self.variables)}"
        self.variables.append(f"{struct} = alloca [{layout.size} x i8], align 64")
        for offset, strides, leaf in layout.numbers:
            number = numbers[leaf]
            dtype = self._dtypes[number]
            type = "i8" if dtype.kind == "b" else llvm_type(Scalar(dtype))
            for count, index in enumerate(np.ndindex(self._shapes[number])):
                element = b.offset(self._rows[number], count * dtype.itemsize)
                member = b.offset(struct, offset + int(np.dot(index, strides)))
                _move(b, type, element, member)
                self.members.append((number, type, element, member))
        for offset, strides, target in layout.pointers:
            if strides:
                refuse("an array of records with pointers under jit", "pass a list of dicts")
            b.do(f"store ptr {self.place(target, numbers)}, ptr {b.offset(struct, offset)}")
        return struct
