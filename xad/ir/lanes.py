"""How a value is held for N lanes at once, and the loop that visits the lanes one by one.

A wide value has a shape, and is made of parts. With four lanes:

    uniform double     f64                       varying double     vector<4xf64>
    strided pointer    ptr, i64                  varying {f64, i32} vector<4xf64>, vector<4xi32>

A vector over the lanes is called a column.
"""

from collections.abc import Callable, Iterator, Sequence
from enum import IntEnum
from itertools import islice
from typing import NamedTuple

from xdsl.dialects.builtin import IntegerType, StringAttr, VectorType, i1, i64
from xdsl.ir import Attribute, Block, Operation, SSAValue

from xad.dialects.build import Builder, Values
from xad.dialects.layout import fields, size_of
from xad.dialects.op_info import canonical_name, integer_of
from xad.dialects.types import (
    POINTER,
    bits,
    element,
    is_aggregate,
    is_memref,
    is_pointer,
    is_vector,
)
from xad.ir.descriptors import from_storable, shifted, storable, to_storable
from xad.ir.slices import DIVISIONS

_IN_REGISTERS = 16
"""Up to this width LLVM unrolls a loop over the lanes, which then needs no memory."""
_ELEMENTWISE = frozenset({"ad.strong_zero_mul", "ad.surrogate", "ad.complex_part"}) | {
    f"llvm.{name}"
    for name in """freeze ptrtoint inttoptr smax smin umax umin ctpop bswap bitreverse fshl fshr
    fmuladd fma fabs sqrt copysign minnum maxnum minimum maximum floor ceil trunc round roundeven
    rint nearbyint exp exp2 log log2 log10 pow sin cos tan tanh""".split()
}


class VectorShape(IntEnum):
    """How the lanes of a value relate. Each of the first three can stand for those before it."""

    UNIFORM = 0
    """One value, which all lanes share."""
    STRIDED = 1
    """Lane 0's pointer or memref, and the bytes from one lane to the next."""
    VARYING = 2
    """A column, which is a vector over the lanes, for each scalar in the type. A pointer also has
    an offset that all lanes share."""
    INTERLEAVED = 3
    """Lane 0's pointer or memref, into memory where each scalar is followed by the other lanes'."""
    CACHED = 4
    """A strided pointer, and then a cache of the columns that have been read through it."""


_STRIDED_PARTS = {VectorShape.STRIDED: [i64], VectorShape.CACHED: [i64, POINTER, i64]}
"""The parts that follow lane 0's pointer: the stride, and then any cache and its last index."""


class WideValue(NamedTuple):
    """A value in all lanes."""

    type: Attribute
    """The type of one lane."""
    shape: VectorShape
    parts: Values


def uniform(value: SSAValue) -> WideValue:
    return WideValue(value.type, VectorShape.UNIFORM, [value])


def is_elementwise(op: Operation) -> bool:
    """Returns whether the same op on vectors does to each lane what this one does."""
    name = canonical_name(op)
    return name in _ELEMENTWISE or name.startswith(("arith.", "math."))


def is_address(type: Attribute) -> bool:
    """Returns whether a type is one pointer, or a memref."""
    return is_pointer(type) and not is_vector(type)


def _has_offset(type: Attribute) -> bool:
    return is_address(type) and not is_memref(type)


def is_dense(scalar: Attribute) -> bool:
    """Returns whether a vector of these is laid out as an array is."""
    return not (is_aggregate(scalar) or is_memref(scalar)) and bits(scalar) == 8 * size_of(scalar)


def scalar_types(type: Attribute) -> list[Attribute]:
    """Returns the types of the scalars that make up a value, in order."""
    type = storable(type)
    if is_aggregate(type) or is_vector(type):
        return [scalar for _, member in fields(type) for scalar in scalar_types(member)]
    return [type]


def _scalars(b: Builder, value: SSAValue) -> list[SSAValue]:
    """Takes a value apart into its scalars."""
    value = to_storable(b, value)
    if not (is_aggregate(value.type) or is_vector(value.type)):
        return [value]
    member = b.lane if is_vector(value.type) else b.extract
    return [x for n in range(len(fields(value.type))) for x in _scalars(b, member(value, n))]


def _assemble(b: Builder, type: Attribute, scalars: Iterator[SSAValue]) -> SSAValue:
    """Puts a value together from the next few scalars."""
    plain = storable(type)
    if not (is_aggregate(plain) or is_vector(plain)):
        return from_storable(b, next(scalars), type)
    members = [_assemble(b, member, scalars) for _, member in fields(plain)]
    join = b.vector if is_vector(plain) else b.pack
    return from_storable(b, join(plain, members), type)


class Lanes:
    """A writer of the code that changes one shape into another, within one function."""

    def __init__(self, width: int, entry: Block, keeps_memrefs: bool = False) -> None:
        """With `keeps_memrefs`, a varying memref is N memrefs, which unlike columns can be
        differentiated."""
        self.width = width
        self.keeps_memrefs = keeps_memrefs
        self._entry = entry
        self._buffers: dict[tuple[Attribute, int], SSAValue] = {}
        self._splats: dict[tuple[SSAValue, Block], Values] = {}

    def column_type(self, scalar: Attribute) -> Attribute:
        return VectorType(storable(scalar), [self.width])

    def _is_kept(self, type: Attribute) -> bool:
        return self.keeps_memrefs and is_memref(type)

    def _column_types(self, type: Attribute) -> list[Attribute]:
        if self._is_kept(type):
            return [type] * self.width
        return [self.column_type(scalar) for scalar in scalar_types(type)]

    def part_types(self, type: Attribute, shape: VectorShape) -> list[Attribute]:
        if shape is VectorShape.VARYING:
            return self._column_types(type) + ([i64] if _has_offset(type) else [])
        return [type, *_STRIDED_PARTS.get(shape, ())]

    def take(self, parts: Iterator[SSAValue], type: Attribute, shape: VectorShape) -> WideValue:
        """Makes a wide value of the next few parts."""
        return WideValue(type, shape, list(islice(parts, len(self.part_types(type, shape)))))

    def splat(self, b: Builder, scalar: SSAValue) -> SSAValue:
        return b.splat(scalar, self.column_type(scalar.type))

    def elementwise(
        self, b: Builder, op: Operation, columns: Values, mask: SSAValue | None
    ) -> Operation:
        """Writes an op that `is_elementwise`, on one column for each of its operands."""
        name, operands = canonical_name(op), list(columns)
        if mask and name.endswith(DIVISIONS):  # A lane that is off must not divide by zero.
            operands[1] = b.select(mask, operands[1], b.constant(1, operands[1].type))
        types = [self.column_type(scalar_types(type)[0]) for type in op.result_types]
        properties = {n: value for n, value in op.properties.items() if not n.endswith("_attrs")}
        if "intrin" in properties:  # Its suffix named the scalar type.
            properties["intrin"] = StringAttr(name)
        new = b.op(op.name, operands, types, (), (), **properties)
        new.attributes |= op.attributes
        return new

    def columns(self, b: Builder, wide: WideValue) -> Values:
        """Returns a column for each scalar of a value. An interleaved pointer is lane 0's
        throughout."""
        type, shape, parts = wide
        if shape is VectorShape.VARYING:
            if not _has_offset(type):
                return parts
            return parts[:1] if integer_of(parts[1]) == 0 else [b.offset(parts[0], parts[1])]
        if self._is_kept(type):
            return [parts[0]] * self.width
        if shape in _STRIDED_PARTS:
            # LLVM 22 crashes on comparing vector offsets from one pointer.
            return self.columns(b, self.each(b, None, [wide], [type], lambda _, __, same: same)[0])
        key = parts[0], b.block
        if key not in self._splats:
            self._splats[key] = [self.splat(b, x) for x in _scalars(b, parts[0])]
        return self._splats[key]

    def varying(self, b: Builder, type: Attribute, columns: Values) -> WideValue:
        """Returns the value that has these columns."""
        parts = [*columns, b.constant(0)] if _has_offset(type) else columns
        return WideValue(type, VectorShape.VARYING, parts)

    def parts(self, b: Builder, wide: WideValue, shape: VectorShape) -> Values:
        """Returns the parts of the same value in another shape."""
        if wide.shape is shape:
            return wide.parts
        if shape is VectorShape.VARYING:
            return self.varying(b, wide.type, self.columns(b, wide)).parts
        if shape is VectorShape.STRIDED:
            return [wide.parts[0], b.constant(0)]
        return [self.lane(b, wide, b.constant(0))]

    def gather(self, b: Builder, values: Values) -> WideValue:
        """Returns the wide value whose lanes are `values`."""
        type = values[0].type
        if self._is_kept(type):
            return WideValue(type, VectorShape.VARYING, values)
        rows = zip(*(_scalars(b, value) for value in values), strict=True)
        return self.varying(b, type, [b.vector(self.column_type(x[0].type), x) for x in rows])

    def lane(
        self,
        b: Builder,
        wide: WideValue,
        index: SSAValue,
        read: Callable[[SSAValue], SSAValue] | None = None,
    ) -> SSAValue:
        """Returns one lane of a value. `read` may replace the extraction of it from a column."""
        type, shape, parts = wide
        if shape in _STRIDED_PARTS:
            return shifted(b, parts[0], b.exact("muli", index, parts[1]))
        if shape is not VectorShape.VARYING:
            return parts[0]
        if self._is_kept(type):
            chosen = parts[0]
            for number, part in enumerate(parts[1:], 1):
                chosen = b.select(b.compare("eq", index, number), part, chosen)
            return chosen
        read = read or (lambda column: b.lane(column, index))
        if _has_offset(type):
            return (
                read(parts[0]) if integer_of(parts[1]) == 0 else b.offset(read(parts[0]), parts[1])
            )
        return _assemble(b, type, map(read, parts))

    def zero(self, b: Builder, type: Attribute, shape: VectorShape) -> list[SSAValue]:
        """Returns parts for a value whose lanes are never looked at."""
        types = self.part_types(type, shape)
        return [b.poison(t) if is_memref(t) else b.zero(t) for t in types]

    # Masks, which say what lanes are running. None stands for all.

    def narrow(self, b: Builder, mask: SSAValue | None, condition: SSAValue) -> SSAValue:
        """Returns the mask of the running lanes in which `condition` holds."""
        # It takes a selection, because the condition may be poison in the other lanes.
        return condition if mask is None else b.select(mask, condition, b.zero(condition.type))

    def any(self, b: Builder, mask: SSAValue) -> SSAValue:
        """Returns whether any lane of a mask is set."""
        return b.compare("ne", b.bitcast(mask, IntegerType(self.width)), 0)

    def first_active(self, b: Builder, mask: SSAValue) -> SSAValue:
        """Returns the number of the first lane that runs, as an i64."""
        word = b.value("arith.extui", [b.bitcast(mask, IntegerType(self.width))], IntegerType(128))
        return b.resize(b.value("math.cttz", [word]), i64)

    def everyone(self, b: Builder, mask: SSAValue | None) -> SSAValue:
        """Returns a mask as a value, even if it is None."""
        return mask or b.constant(1, self.column_type(i1))

    def blend(self, b: Builder, mask: SSAValue, yes: WideValue, no: WideValue) -> WideValue:
        """Returns `yes` in the lanes of the mask, and `no` in the others."""
        pairs = enumerate(zip(self.columns(b, yes), self.columns(b, no), strict=True))
        is_kept = self._is_kept(yes.type)
        chosen = [b.select(b.lane(mask, n) if is_kept else mask, *pair) for n, pair in pairs]
        return self.varying(b, yes.type, chosen)

    # One lane at a time

    def _buffer(self, column: Attribute, number: int) -> SSAValue | None:
        """Returns memory for a column that is too long to be indexed in registers, or else None.

        Columns that are in use together must have different numbers.
        """
        if self.width <= _IN_REGISTERS or not (is_vector(column) and is_dense(element(column))):
            return None
        if (column, number) not in self._buffers:
            start = Builder.at_start(self._entry)
            self._buffers[column, number] = start.alloca(start.constant(size_of(column)), 64)
        return self._buffers[column, number]

    def each(
        self,
        b: Builder,
        mask: SSAValue | None,
        inputs: Sequence[WideValue],
        types: Sequence[Attribute],
        body: Callable[[Builder, SSAValue, Values], Values],
    ) -> list[WideValue]:
        """Writes a loop that runs `body` on the number and the inputs of each running lane, in
        order.

        Returns the results of `body`, which have these `types`, as wide values.
        """
        varying = (wide for wide in inputs if wide.shape is VectorShape.VARYING)
        given = dict.fromkeys(part for wide in varying for part in wide.parts)
        stored = {column: self._buffer(column.type, n) for n, column in enumerate(given)}
        for column, buffer in stored.items():
            if buffer:
                b.store(column, buffer)
        # A column of results is filled in a buffer if it has one, and is otherwise carried.
        made = [column for type in types for column in self._column_types(type)]
        buffers = [self._buffer(column, -n) for n, column in enumerate(made, 1)]
        carried_types = [column for column, buffer in zip(made, buffers, strict=True) if not buffer]

        def run(b: Builder, index: SSAValue, so_far: Values) -> Values:
            def read(column: SSAValue) -> SSAValue:
                if buffer := stored[column]:
                    scalar = element(column.type)
                    return b.load(b.offset(buffer, index, scalar), scalar)
                return b.lane(column, index)

            results = body(b, index, [self.lane(b, x, index, read) for x in inputs])
            nexts: list[SSAValue] = []
            old = iter(so_far)
            places = iter(buffers)
            for result in results:
                is_kept = self._is_kept(result.type)
                for n, x in enumerate([result] * self.width if is_kept else _scalars(b, result)):
                    if buffer := next(places):
                        b.store(x, b.offset(buffer, index, x.type))
                    elif is_kept:
                        nexts.append(b.select(b.compare("eq", index, n), x, next(old)))
                    else:
                        nexts.append(b.value("llvm.insertelement", (next(old), x, index)))
            return nexts

        def visit(b: Builder, index: SSAValue, *so_far: SSAValue) -> Values:
            if mask is None:
                return run(b, index, so_far)
            return b.branch(b.lane(mask, index), lambda b: run(b, index, so_far), lambda _: so_far)

        start = [b.poison(t) if is_memref(t) else b.zero(t) for t in carried_types]
        carried = iter(b.loop(b.constant(self.width), visit, start))
        columns = iter(
            [b.load(at, t) if at else next(carried) for t, at in zip(made, buffers, strict=True)]
        )
        return [
            self.varying(b, type, list(islice(columns, len(self._column_types(type)))))
            for type in types
        ]
