"""How one value for each of N lanes is held, and the loop that visits the lanes one by one."""

from collections.abc import Callable, Iterator, Sequence
from enum import IntEnum
from itertools import islice
from typing import NamedTuple

from xdsl.dialects.builtin import IntegerType, VectorType, i1, i64
from xdsl.ir import Attribute, Block, SSAValue

from xad.dialects.build import Builder, Values
from xad.dialects.layout import fields, size_of
from xad.dialects.op_info import integer_of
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

_IN_REGISTERS = 16
"""Up to this width LLVM unrolls a loop over the lanes, which then needs no memory."""


class VectorShape(IntEnum):
    """Each of the first three can stand for those before it."""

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


class WideValue(NamedTuple):
    type: Attribute
    """That of one lane."""
    form: VectorShape
    parts: Values


def uniform(value: SSAValue) -> WideValue:
    return WideValue(value.type, VectorShape.UNIFORM, [value])


def is_address(type: Attribute) -> bool:
    """One pointer, or a memref."""
    return is_pointer(type) and not is_vector(type)


def _has_offset(type: Attribute) -> bool:
    return is_address(type) and not is_memref(type)


def is_dense(scalar: Attribute) -> bool:
    """Whether a vector of these is laid out as an array is."""
    return not (is_aggregate(scalar) or is_memref(scalar)) and bits(scalar) == 8 * size_of(scalar)


def scalar_types(type: Attribute) -> list[Attribute]:
    type = storable(type)
    if is_aggregate(type) or is_vector(type):
        return [scalar for _, member in fields(type) for scalar in scalar_types(member)]
    return [type]


def _scalars(b: Builder, value: SSAValue) -> list[SSAValue]:
    value = to_storable(b, value)
    if not (is_aggregate(value.type) or is_vector(value.type)):
        return [value]
    member = b.lane if is_vector(value.type) else b.extract
    return [x for n in range(len(fields(value.type))) for x in _scalars(b, member(value, n))]


def _assemble(b: Builder, type: Attribute, scalars: Iterator[SSAValue]) -> SSAValue:
    plain = storable(type)
    if not (is_aggregate(plain) or is_vector(plain)):
        return from_storable(b, next(scalars), type)
    members = [_assemble(b, member, scalars) for _, member in fields(plain)]
    return from_storable(b, (b.vector if is_vector(plain) else b.pack)(plain, members), type)


class Lanes:
    """Writes the code that changes one form into another, in one function."""

    def __init__(self, width: int, entry: Block, keeps_memrefs: bool = False) -> None:
        """With `keeps_memrefs` a spread memref is N memrefs, which unlike columns have rules."""
        self.width, self.keeps_memrefs, self._entry = width, keeps_memrefs, entry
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

    def part_types(self, type: Attribute, form: VectorShape) -> list[Attribute]:
        if form is VectorShape.VARYING:
            return self._column_types(type) + [i64] * _has_offset(type)
        return [type, *_STRIDED_PARTS.get(form, ())]

    def take(self, parts: Iterator[SSAValue], type: Attribute, form: VectorShape) -> WideValue:
        return WideValue(type, form, list(islice(parts, len(self.part_types(type, form)))))

    def splat(self, b: Builder, scalar: SSAValue) -> SSAValue:
        return b.splat(scalar, self.column_type(scalar.type))

    def columns(self, b: Builder, wide: WideValue) -> Values:
        """An interleaved pointer is lane 0's in every lane."""
        type, form, parts = wide
        if form is VectorShape.VARYING:
            if not _has_offset(type):
                return parts
            return parts[:1] if integer_of(parts[1]) == 0 else [b.offset(parts[0], parts[1])]
        if self._is_kept(type):
            return [parts[0]] * self.width
        if form in _STRIDED_PARTS:
            # LLVM 22 crashes on comparing vector offsets from one pointer.
            return self.columns(b, self.each(b, None, [wide], [type], lambda _, __, same: same)[0])
        key = parts[0], b.block
        if key not in self._splats:
            self._splats[key] = [self.splat(b, x) for x in _scalars(b, parts[0])]
        return self._splats[key]

    def spread(self, b: Builder, type: Attribute, columns: Values) -> WideValue:
        return WideValue(
            type, VectorShape.VARYING, [*columns, b.constant(0)] if _has_offset(type) else columns
        )

    def parts(self, b: Builder, wide: WideValue, form: VectorShape) -> Values:
        """The parts of the same value in another form."""
        if wide.form is form:
            return wide.parts
        if form is VectorShape.VARYING:
            return self.spread(b, wide.type, self.columns(b, wide)).parts
        if form is VectorShape.STRIDED:
            return [wide.parts[0], b.constant(0)]
        return [self.lane(b, wide, b.constant(0))]

    def gather(self, b: Builder, values: Values) -> WideValue:
        type = values[0].type
        if self._is_kept(type):
            return WideValue(type, VectorShape.VARYING, values)
        rows = zip(*(_scalars(b, value) for value in values), strict=True)
        return self.spread(b, type, [b.vector(self.column_type(x[0].type), x) for x in rows])

    def lane(
        self,
        b: Builder,
        wide: WideValue,
        index: SSAValue,
        read: Callable[[SSAValue], SSAValue] | None = None,
    ) -> SSAValue:
        type, form, parts = wide
        if form in _STRIDED_PARTS:
            return shifted(b, parts[0], b.exact("muli", index, parts[1]))
        if form is not VectorShape.VARYING:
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

    def zero(self, b: Builder, type: Attribute, form: VectorShape) -> list[SSAValue]:
        """Parts for lanes that are never looked at."""
        types = self.part_types(type, form)
        return [b.poison(t) if is_memref(t) else b.zero(t) for t in types]

    # Masks, which say what lanes are running. None stands for all.

    def narrow(self, b: Builder, mask: SSAValue | None, condition: SSAValue) -> SSAValue:
        """By a selection, because the condition may be poison in the other lanes."""
        return condition if mask is None else b.select(mask, condition, b.zero(condition.type))

    def any(self, b: Builder, mask: SSAValue) -> SSAValue:
        return b.compare("ne", b.bitcast(mask, IntegerType(self.width)), 0)

    def everyone(self, b: Builder, mask: SSAValue | None) -> SSAValue:
        return mask or b.constant(1, self.column_type(i1))

    def blend(self, b: Builder, mask: SSAValue, yes: WideValue, no: WideValue) -> WideValue:
        pairs = enumerate(zip(self.columns(b, yes), self.columns(b, no), strict=True))
        is_kept = self._is_kept(yes.type)
        chosen = [b.select(b.lane(mask, n) if is_kept else mask, *pair) for n, pair in pairs]
        return self.spread(b, yes.type, chosen)

    # One lane at a time

    def _buffer(self, column: Attribute, number: int) -> SSAValue | None:
        """Memory for a column that is too long to be indexed in registers."""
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
        """Runs `body` on the number and the inputs of each running lane, in order."""
        given = dict.fromkeys(c for x in inputs if x.form is VectorShape.VARYING for c in x.parts)
        stored = {c: self._buffer(c.type, n) for n, c in enumerate(given)}
        for column, buffer in stored.items():
            if buffer:
                b.store(column, buffer)
        made = [column for type in types for column in self._column_types(type)]
        buffers = [self._buffer(column, -n) for n, column in enumerate(made, 1)]
        held = [column for column, buffer in zip(made, buffers, strict=True) if not buffer]

        def run(b: Builder, index: SSAValue, so_far: Values) -> Values:
            def read(column: SSAValue) -> SSAValue:
                if buffer := stored[column]:
                    scalar = element(column.type)
                    return b.load(b.offset(buffer, index, scalar), scalar)
                return b.lane(column, index)

            results = body(b, index, [self.lane(b, x, index, read) for x in inputs])
            nexts, old, places = list[SSAValue](), iter(so_far), iter(buffers)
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

        start = [b.poison(t) if is_memref(t) else b.zero(t) for t in held]
        carried = iter(b.loop(b.constant(self.width), visit, start))
        columns = iter(
            [b.load(at, t) if at else next(carried) for t, at in zip(made, buffers, strict=True)]
        )
        return [
            self.spread(b, type, list(islice(columns, len(self._column_types(type)))))
            for type in types
        ]
