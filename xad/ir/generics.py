"""A view of `linalg.generic`, and a way to write one."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import cached_property
from math import inf
from typing import NamedTuple

from xdsl.dialects.builtin import ArrayAttr, i32
from xdsl.dialects.linalg.attrs import IteratorTypeAttr
from xdsl.ir import Attribute, BlockArgument, Operation, Region, SSAValue
from xdsl.ir.affine import AffineMap

from xad.dialects.affine_maps import maps_attribute, plain_axes, projection
from xad.dialects.build import Builder, Values, array, erase, integer
from xad.dialects.linalg.named import indexing_maps
from xad.dialects.linalg.ops import input_count
from xad.dialects.op_info import VIEWS, integer_property, is_pure, producer
from xad.dialects.types import INDEX, contents, is_array, is_tensor, rank_of, shape
from xad.ir.arrays import Size, size_of_axis, static, window_of
from xad.ir.loops import terminator

IN_ORDER = "xad_in_order"
"""Marks an op whose operands may overlap, though they are not views of one value."""


class Operand(NamedTuple):
    """An array or a scalar, and which element each iteration takes."""

    value: SSAValue
    map: AffineMap

    @property
    def scalar(self) -> Attribute:
        return contents(self.value.type) if is_array(self.value.type) else self.value.type

    def at(self, value: SSAValue) -> "Operand":
        """The same elements of another array."""
        return Operand(value, self.map)


def whole(value: SSAValue, rank: int | None = None) -> Operand:
    """Each element in turn, in a nest of `rank` loops. A scalar is the same in all of them."""
    own = rank_of(value.type)
    return Operand(value, projection(own if rank is None else rank, range(own)))


def root_of(memref: SSAValue) -> SSAValue:
    view = producer(memref, *VIEWS)
    return root_of(view.operands[0]) if view else memref


def _slice_behind(memref: SSAValue) -> Operation | None:
    view = producer(memref, "memref.cast", "memref.expand_shape", "memref.collapse_shape")
    return _slice_behind(view.operands[0]) if view else producer(memref, "memref.subview")


def are_seen_to_overlap(one: SSAValue, other: SSAValue) -> bool:
    """Two views of the same memory may, unless they are slices that lie apart along some axis."""
    first, second = _slice_behind(one), _slice_behind(other)
    if not (first and second and first.operands[0] is second.operands[0]):
        return root_of(one) is root_of(other)

    def spans(op: Operation) -> Iterator[tuple[float, float]]:
        for start, size, step in zip(*map(static, window_of(op)), strict=True):
            is_known = min(start, size, step) >= 0
            yield (start, start + (size - 1) * step) if is_known else (-inf, inf)

    return all(
        a <= d and c <= b for (a, b), (c, d) in zip(spans(first), spans(second), strict=True)
    )


class Generic:
    """It serves named ops too."""

    def __init__(self, op: Operation) -> None:
        self.op, self.body, count = op, op.regions[0].block, input_count(op)
        self.operands = list(map(Operand, op.operands, indexing_maps(op)))
        self.ins, self.outs = self.operands[:count], self.operands[count:]
        self.olds = self.body.args[count:]
        """What the outputs held before an iteration."""
        self.rank = self.outs[0].map.num_dims

    @property
    def yielded(self) -> Values:
        return terminator(self.body).operands

    @property
    def inner(self) -> list[Operation]:
        return list(self.body.ops)[:-1]

    def read(self) -> list[tuple[BlockArgument, Operand]]:
        """The operands that the body uses, each with its argument."""
        return [
            pair for pair in zip(self.body.args, self.operands, strict=True) if pair[0].first_use
        ]

    @cached_property
    def reduced(self) -> list[int]:
        """The loops in which one element of an output may be written more than once."""
        return _reduced(self.rank, self.outs)

    @property
    def is_pure(self) -> bool:
        return all(is_pure(op) or op.name == "linalg.index" for op in self.inner)

    @property
    def has_recurrence(self) -> bool:
        """Whether an iteration is seen to read memory that another may write as an output."""
        return IN_ORDER in self.op.attributes or any(
            one != other and are_seen_to_overlap(one.value, other.value)
            for one in self.outs
            for other in self.operands
            if not is_tensor(one.value.type)
        )

    @cached_property
    def factors(self) -> list[tuple[BlockArgument, Operand]]:
        """If the body only adds the product of two arrays to its output, those two."""
        if [op.name for op in self.inner] != ["arith.mulf", "arith.addf"]:
            return []
        product, total = self.inner
        old = self.olds[0]
        if list(self.yielded) != [*total.results] or old.get_user_of_unique_use() is not total:
            return []
        pairs = [pair for pair in self.read() if pair[0] in product.operands]
        is_plain = len(pairs) == 2 and all(is_array(operand.value.type) for _, operand in pairs)
        return pairs if is_plain and product.results[0] in total.operands else []

    def trips(self, b: Builder) -> list[Size]:
        found: dict[int | None, tuple[SSAValue, int]] = {}
        for value, map in self.operands:
            for axis, loop in enumerate(plain_axes(map)):
                if loop not in found or shape(value.type)[axis] >= 0:
                    found[loop] = value, axis
        return [size_of_axis(b, *found[loop]) for loop in range(self.rank)]

    def inline(
        self, b: Builder, arguments: dict[SSAValue, SSAValue], counter: Callable[[int], SSAValue]
    ) -> Values:
        """Writes a copy of the body, and gives what it yields."""
        for op in self.inner:
            copy = b.insert(op.clone(arguments))
            for index in [inner for inner in copy.walk() if inner.name == "linalg.index"]:
                value = counter(integer_property(index, "dim"))
                index.results[0].replace_all_uses_with(value)
                arguments |= {op.results[0]: value} if index is copy else {}
                erase(index)
        return [arguments.get(x, x) for x in self.yielded]


def _reduced(rank: int, outs: Sequence[Operand]) -> list[int]:
    return [n for n in range(rank) if any(n not in plain_axes(out.map) for out in outs)]


def new_generic(
    b: Builder, ins: Sequence[Operand], outs: Sequence[Operand], body: Region
) -> Operation:
    rank, operands = outs[0].map.num_dims, [*ins, *outs]
    reduced = _reduced(rank, outs)
    kinds = (
        IteratorTypeAttr.reduction() if loop in reduced else IteratorTypeAttr.parallel()
        for loop in range(rank)
    )
    return b.op(
        "linalg.generic",
        [operand.value for operand in operands],
        [out.value.type for out in outs if is_tensor(out.value.type)],
        [body],
        indexing_maps=maps_attribute(operand.map for operand in operands),
        iterator_types=ArrayAttr(kinds),
        operandSegmentSizes=array(i32, len(ins), len(outs)),
    )


class GenericBuilder:
    """A generic op being written. Only the inputs that its body comes to need are fetched."""

    def __init__(self, outer: Builder, *outs: Operand) -> None:
        self.outer, self.outs = outer, outs
        self.b = outer.nested(out.scalar for out in outs)
        self.olds = self.b.block.args
        self._reads: dict[Hashable, tuple[BlockArgument, Callable[[], Operand]]] = {}

    def read(self, operand: Operand) -> SSAValue:
        return self.read_later(operand, operand.scalar, lambda: operand)

    def read_later(self, key: Hashable, type: Attribute, fetch: Callable[[], Operand]) -> SSAValue:
        if key not in self._reads:
            self._reads[key] = self.b.block.insert_arg(type, len(self._reads)), fetch
        return self._reads[key][0]

    def counter(self, loop: int) -> SSAValue:
        return self.b.value("linalg.index", (), INDEX, dim=integer(loop))

    def finish(
        self, values: Values, spare: Callable[[], Iterable[Operand]] = lambda: ()
    ) -> Operation:
        """`spare` gives operands from which the loops can take their sizes, if need be."""
        block = self.b.block
        self.b.op("linalg.yield", values)
        for op in list(block.ops)[-2::-1]:
            is_idle = is_pure(op) or op.name == "linalg.index"
            if is_idle and not any(result.first_use for result in op.results):
                erase(op)
        ins = list[Operand]()
        for argument, fetch in self._reads.values():
            if argument.first_use:
                ins.append(fetch())
            else:
                block.erase_arg(argument)
        sized = {axis for operand in (*ins, *self.outs) for axis in plain_axes(operand.map)}
        for operand in spare() if len(sized - {None}) < self.outs[0].map.num_dims else ():
            if set(plain_axes(operand.map)) - sized - {None}:
                sized.update(plain_axes(operand.map))
                block.insert_arg(operand.scalar, len(ins))
                ins.append(operand)
        return new_generic(self.outer, ins, self.outs, Region(block))


def write(
    b: Builder, ins: Sequence[Operand], out: Operand, body: Callable[..., SSAValue]
) -> Operation:
    """`body` takes a builder, an element of each input, and then the output's old element."""
    sketch = GenericBuilder(b, out)
    return sketch.finish([body(sketch.b, *map(sketch.read, ins), *sketch.olds)], lambda: ins)


def assign(b: Builder, source: SSAValue, target: SSAValue) -> Operation:
    """Copies an array, or fills one with a scalar."""
    return write(b, [whole(source, rank_of(target.type))], whole(target), lambda _, x, __: x)
