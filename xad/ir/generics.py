"""A view of `linalg.generic`, and a builder for one.

A generic op is a perfect nest of loops. Each operand has an indexing map, which says what element
an iteration takes, and the body computes the new elements of the outputs.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import cached_property
from math import inf
from typing import NamedTuple

from xdsl.dialects.builtin import ArrayAttr, i32
from xdsl.ir import Attribute, Block, BlockArgument, Operation, Region, SSAValue
from xdsl.ir.affine import AffineMap

from xad.dialects.affine_maps import is_permutation, maps_attribute, plain_axes, projection
from xad.dialects.build import Builder, Values, array, erase, integer
from xad.dialects.linalg.named import indexing_maps, input_count
from xad.dialects.op_info import VIEWS, integer_property, is_pure, producer
from xad.dialects.ops import GenericOp, defining_op
from xad.dialects.types import INDEX, contents, is_array, is_tensor, is_vector, rank_of, shape
from xad.ir.arrays import Size, allocate, size_of_axis, sizes_of, static, window_of
from xad.ir.loops import terminator

IN_ORDER = "xad_in_order"
"""Marks an op whose operands may overlap, though they are not views of one value."""


class Operand(NamedTuple):
    """An operand of a generic op, with the map from the loops to its element."""

    value: SSAValue
    map: AffineMap

    @property
    def scalar(self) -> Attribute:
        """The type of the operand's argument in the body."""
        return contents(self.value.type) if is_array(self.value.type) else self.value.type

    def at(self, value: SSAValue) -> "Operand":
        """Returns an operand that takes the same elements of another array."""
        return Operand(value, self.map)


def whole(value: SSAValue, rank: int | None = None) -> Operand:
    """Returns an operand that takes each element in turn, in a nest of `rank` loops.

    A scalar is the same in every iteration.
    """
    own = rank_of(value.type)
    return Operand(value, projection(own if rank is None else rank, range(own)))


def root_of(memref: SSAValue) -> SSAValue:
    """Returns the memref of which `memref` is a view, or `memref` itself."""
    view = producer(memref, *VIEWS)
    return root_of(view.operands[0]) if view else memref


def _slice_behind(memref: SSAValue) -> Operation | None:
    """Returns the subview that `memref` is, looking through casts and reshapes."""
    view = producer(memref, "memref.cast", "memref.expand_shape", "memref.collapse_shape")
    return _slice_behind(view.operands[0]) if view else producer(memref, "memref.subview")


def are_seen_to_overlap(one: SSAValue, other: SSAValue) -> bool:
    """Returns whether two memrefs are views of one value, and not slices that lie apart."""
    first, second = _slice_behind(one), _slice_behind(other)
    if not (first and second and first.operands[0] is second.operands[0]):
        return root_of(one) is root_of(other)

    def spans(op: Operation) -> Iterator[tuple[float, float]]:
        for start, size, step in zip(*map(static, window_of(op)), strict=True):
            is_known = min(start, size, step) >= 0
            yield (start, start + (size - 1) * step) if is_known else (-inf, inf)

    axes = zip(spans(first), spans(second), strict=True)
    return all(
        low <= other_high and other_low <= high for (low, high), (other_low, other_high) in axes
    )


class Generic:
    """A view of a `linalg.generic`, or of a named op that has a body."""

    def __init__(self, op: Operation) -> None:
        self.op = op
        self.body = op.regions[0].block
        count = input_count(op)
        self.operands = list(map(Operand, op.operands, indexing_maps(op)))
        self.ins, self.outs = self.operands[:count], self.operands[count:]
        self.olds = self.body.args[count:]
        """The arguments that hold the outputs' elements as they were before an iteration."""
        self.rank = self.outs[0].map.num_dims

    @property
    def yielded(self) -> Values:
        return terminator(self.body).operands

    @property
    def inner(self) -> list[Operation]:
        """The ops of the body, without its terminator."""
        return list(self.body.ops)[:-1]

    def read(self) -> list[tuple[BlockArgument, Operand]]:
        """Returns the operands that the body uses, each after its argument."""
        return [
            pair for pair in zip(self.body.args, self.operands, strict=True) if pair[0].first_use
        ]

    @cached_property
    def reduced(self) -> list[int]:
        """The loops in which one element of an output may be written more than once."""
        return _reduced(self.rank, self.outs)

    @property
    def is_pure(self) -> bool:
        return all(map(is_pure, self.inner))

    @property
    def has_vectors(self) -> bool:
        """Whether it writes elements that are vectors, so that its loops need no vectorising."""
        return is_vector(self.outs[0].scalar)

    @property
    def fill_value(self) -> SSAValue | None:
        """The scalar to which the op sets every element, if that is all it does."""
        if len(self.operands) != 2 or self.inner or self.yielded[0] is not self.body.args[0]:
            return None
        source, target = self.operands
        return (
            source.value if is_permutation(target.map) and not is_array(source.value.type) else None
        )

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
        """The two arrays whose product the body adds to its output, if that is all it does."""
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
        """Returns the trip count of each loop, from a static size where there is one."""
        found: dict[int | None, tuple[SSAValue, int]] = {}
        for value, map in self.operands:
            for axis, loop in enumerate(plain_axes(map)):
                if loop not in found or shape(value.type)[axis] >= 0:
                    found[loop] = value, axis
        return [size_of_axis(b, *found[loop]) for loop in range(self.rank)]

    def inline(
        self, b: Builder, arguments: dict[SSAValue, SSAValue], counter: Callable[[int], SSAValue]
    ) -> Values:
        """Builds a copy of the body, and returns what it yields.

        `arguments` maps the body's arguments to values, and `counter` gives a loop's index.
        """
        for op in self.inner:
            copy = b.insert(op.clone(arguments))
            for index in [inner for inner in copy.walk() if inner.name == "linalg.index"]:
                value = counter(integer_property(index, "dim"))
                index.results[0].replace_all_uses_with(value)
                if index is copy:
                    arguments[op.results[0]] = value
                erase(index)
        return [arguments.get(x, x) for x in self.yielded]


def _reduced(rank: int, outs: Sequence[Operand]) -> list[int]:
    return [n for n in range(rank) if any(n not in plain_axes(out.map) for out in outs)]


def new_generic(
    b: Builder, ins: Sequence[Operand], outs: Sequence[Operand], body: Region
) -> Operation:
    """Builds a `linalg.generic`, whose iterator types follow from the outputs' maps."""
    # Not at the top, so that a program with no arrays does not pay for loading xDSL's linalg.
    from xdsl.dialects.linalg.attrs import IteratorTypeAttr

    rank = outs[0].map.num_dims
    operands = [*ins, *outs]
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


def erase_unused(body: Block) -> None:
    """Erases the pure ops of a body whose results are not used."""
    for op in reversed(list(body.ops)[:-1]):
        if is_pure(op) and not any(result.first_use for result in op.results):
            erase(op)


class GenericBuilder:
    """A builder for a generic op, which takes only the inputs that its body comes to use."""

    def __init__(self, outer: Builder, *outs: Operand) -> None:
        self.outer, self.outs = outer, outs
        self.b = outer.nested(out.scalar for out in outs)
        self.olds = self.b.block.args
        self._reads: dict[Hashable, tuple[BlockArgument, Callable[[], Operand]]] = {}

    def read(self, operand: Operand) -> SSAValue:
        """Adds an input, and returns its element in the body."""
        return self.read_later(operand, operand.scalar, lambda: operand)

    def read_later(self, key: Hashable, type: Attribute, fetch: Callable[[], Operand]) -> SSAValue:
        """Adds an input that `fetch` makes only if the body uses it, and returns its element."""
        if key not in self._reads:
            self._reads[key] = self.b.block.insert_arg(type, len(self._reads)), fetch
        return self._reads[key][0]

    def counter(self, loop: int) -> SSAValue:
        """Builds the index of the loop `loop` in the body."""
        return self.b.value("linalg.index", (), INDEX, dim=integer(loop))

    def finish(
        self, values: Values, spare: Callable[[], Iterable[Operand]] = lambda: ()
    ) -> Operation:
        """Builds the op, whose body yields `values`.

        A loop takes its trip count from an operand. `spare` gives further operands for the loops
        that would otherwise have none.
        """
        block = self.b.block
        self.b.op("linalg.yield", values)
        # Dead ops go first, so that the inputs which only they read are not fetched.
        erase_unused(block)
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
    """Builds a generic op with one output.

    `body` takes a builder, an element of each input, and then the output's old element.
    """
    generic = GenericBuilder(b, out)
    return generic.finish([body(generic.b, *map(generic.read, ins), *generic.olds)], lambda: ins)


def assign(b: Builder, source: SSAValue, target: SSAValue) -> Operation:
    """Builds a copy of an array, or a fill of one with a scalar."""
    return write(b, [whole(source, rank_of(target.type))], whole(target), lambda _, x, __: x)


def filled(b: Builder, scalar: SSAValue, type: Attribute, sizes: Sequence[Size]) -> SSAValue:
    """Builds a tensor whose every element is `scalar`."""
    return assign(b, scalar, allocate(b, type, sizes)).results[0]


def zeros_like(b: Builder, value: SSAValue) -> SSAValue:
    """Builds a zero of the type of `value`, and of its sizes if it is a tensor."""
    if not is_tensor(value.type):
        return b.zero(value.type)
    return filled(b, b.zero(contents(value.type)), value.type, sizes_of(b, value))


def fill_value_of(tensor: SSAValue) -> SSAValue | None:
    """Returns the scalar that a tensor was filled with, if it is the result of a fill."""
    op = defining_op(tensor, GenericOp)
    return Generic(op).fill_value if op else None
