"""Saves the passes over memory that insertions of slices would take.

The adjoint of a stencil adds to several windows of one tensor, each of which is nearly all of it:

    %a = insert_slice %p into %zeros[0] [99]
    %b = insert_slice (%a[1:100] + %q) into %a[1] [99]

Such a chain becomes one generic op for the elements that are in every window. The borders get small
ops of their own, which test where they are if need be:

    b[1:99] = p[1:99] + q[0:98];    b[0] = p[0];    b[99] = 0 + q[98]

A smaller part, such as one of a concatenation, is instead computed where it is to lie.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, partial, reduce
from math import prod
from typing import NamedTuple, cast

from xdsl.dialects.builtin import TensorType
from xdsl.ir import Operation, SSAValue

from xad.dialects.affine_maps import is_permutation, plain_axes, projection
from xad.dialects.build import Builder, erase
from xad.dialects.op_info import producer
from xad.dialects.ops import GenericOp, defining_op
from xad.dialects.types import contents, is_float, is_tensor, rank_of, shape
from xad.ir.arrays import allocate_like, load, slicing, window_of
from xad.ir.generics import Generic, GenericBuilder, Operand, whole
from xad.ir.slices import is_speculatable

_INSERT, _EXTRACT = "tensor.insert_slice", "tensor.extract_slice"
_LEAST_SHARE = 0.75
"""The share of the whole that a part of a chain must have, so that the borders are thin."""
_FEWEST_ELEMENTS = 64
_MOST_OPS = 16
"""The most ops that become one. Each input takes a register for its address."""


class _Index(NamedTuple):
    """An index along one axis: the counter of a `loop`, plus an `offset`."""

    loop: int
    offset: int


Place = tuple[_Index, ...]
Box = tuple[range, ...]
"""Some elements of a chain's result: a range of indices along each axis."""


def _offsets(op: Operation) -> Sequence[int] | None:
    """Returns where the window of a slice starts, if it is static, dense and keeps the rank."""
    offsets, sizes, strides = window_of(op)
    types = [x.type for x in (*op.operands, *op.results)]
    is_static = all(is_tensor(type) and min(shape(type), default=0) > 0 for type in types)
    is_plain = is_static and set(strides) == {1} and set(map(rank_of, types)) == {len(sizes)}
    return cast(list[int], offsets) if is_plain else None


def _shifted(at: Place, offsets: Sequence[int], sign: int) -> Place:
    return tuple(_Index(x.loop, x.offset + sign * n) for x, n in zip(at, offsets, strict=True))


def _is_large_insertion(op: Operation) -> bool:
    if op.name != _INSERT or _offsets(op) is None or not _has_floats(op.results[0]):
        return False
    part, size = (prod(shape(x.type)) for x in op.operands)
    return size >= _FEWEST_ELEMENTS and part >= _LEAST_SHARE * size


def _has_floats(tensor: SSAValue) -> bool:
    return is_float(contents(tensor.type))


def _is_elementwise(op: Operation) -> bool:
    """Returns whether an op computes each element of its one result by itself."""
    if not isinstance(op, GenericOp) or len(op.results) != 1 or op.attributes:
        return False
    generic = Generic(op)
    return generic.is_pure and is_permutation(generic.outs[0].map)


def _can_run_anywhere(generic: Generic) -> bool:
    """Returns whether an elementwise op is harmless at places outside its result."""
    reads = (operand for _, operand in generic.read())
    is_plain = all(None not in plain_axes(map) and min((1, *_sizes(x))) > 0 for x, map in reads)
    inner = (each for op in generic.inner for each in op.walk())
    return is_plain and all(is_speculatable(op) and op.dialect_name() != "tensor" for op in inner)


def _sources(op: Operation, at: Place) -> Iterator[tuple[SSAValue, Place]]:
    """Yields the elements of its operands from which an op makes the element `at` of its result."""
    if isinstance(op, GenericOp):
        generic = Generic(op)
        loops = dict(zip(plain_axes(generic.outs[0].map), at, strict=True))
        for _, (value, map) in generic.read():
            yield value, tuple(loops[loop] for loop in plain_axes(map))
        return
    offsets = cast(list[int], _offsets(op))
    yield op.operands[0], _shifted(at, offsets, -1 if op.name == _INSERT else 1)
    if op.name == _INSERT:
        yield op.operands[1], at


def _is_free(op: Operation) -> bool:
    """Returns whether an op is a view or a fill, which costs nothing to compute again."""
    if op.name == _EXTRACT:
        return _offsets(op) is not None
    return _is_elementwise(op) and Generic(op).fill_value is not None


class _Chain:
    """The `ops` that are computed together with the insertion `last`, which is one of them.

    Unless it is free, each is needed at only one place, and by no op outside the chain.
    """

    def __init__(self, last: Operation) -> None:
        (self.result,) = last.results
        self.whole: Box = tuple(map(range, shape(self.result.type)))
        self.interior = self.whole
        """The elements for which every window applies, and every read is within bounds."""
        self.ops = set[Operation]()
        self.costly = list[Operation]()
        self._places = defaultdict[SSAValue, set[Place]](set)
        self._need(self.result, tuple(_Index(loop, 0) for loop in range(len(self.whole))))
        op: Operation | None = last
        while op and self._places:
            places = self._places.pop(op.results[0], ()) if len(op.results) == 1 else ()
            if places and (op is last or _is_free(op) or (len(places) == 1 and self._can_join(op))):
                self.ops.add(op)
                self.costly += [] if _is_free(op) else [op]
                for source in (source for at in places for source in _sources(op, at)):
                    self._need(*source)
            op = op.prev_op

    def _need(self, value: SSAValue, at: Place) -> None:
        self._places[value].add(at)
        self.interior = _within(self.interior, value, at)

    def _is_used_only_here(self, value: SSAValue) -> bool:
        return all(
            op in self.ops and (op.name != _EXTRACT or self._is_used_only_here(*op.results))
            for op in (use.operation for use in value.uses)
        )

    def _can_join(self, op: Operation) -> bool:
        fits = _is_large_insertion(op) or (_is_elementwise(op) and _can_run_anywhere(Generic(op)))
        return fits and len(self.costly) < _MOST_OPS and self._is_used_only_here(*op.results)

    def pays(self) -> bool:
        """Returns whether one op would make fewer passes over memory than the chain does."""
        generics = [Generic(op) for op in self.costly if isinstance(op, GenericOp)]
        is_one_update = len(self.costly) == 2 and any(x.olds[0].first_use for x in generics)
        is_mostly_interior = 2 * prod(map(len, self.interior)) > prod(map(len, self.whole))
        return bool(generics) and is_mostly_interior and not is_one_update

    def boxes(self) -> Iterator[Box]:
        """Yields the interior, and the borders before and after it along each axis."""
        yield self.interior
        for axis, (inner, outer) in enumerate(zip(self.interior, self.whole, strict=True)):
            for border in filter(None, (range(inner.start), range(inner.stop, outer.stop))):
                yield *self.interior[:axis], border, *self.whole[axis + 1 :]


def _within(box: Box, value: SSAValue, at: Place) -> Box:
    """Returns the part of a box for which `value` has an element at this place."""
    ranges = list(box)
    for (loop, offset), size in zip(at, _sizes(value), strict=True):
        ranges[loop] = range(
            max(ranges[loop].start, -offset), min(ranges[loop].stop, size - offset)
        )
    return tuple(ranges)


def _sizes(value: SSAValue) -> tuple[int, ...]:
    return shape(value.type) if is_tensor(value.type) else ()


def _slice(b: Builder, tensor: SSAValue, ranges: Sequence[range]) -> SSAValue:
    sizes = tuple(map(len, ranges))
    if sizes == _sizes(tensor):
        return tensor
    window = [[each.start for each in ranges], sizes]
    return slicing(b, _EXTRACT, [tensor], window, TensorType(contents(tensor.type), sizes))


class _BoxWriter:
    """The writer of the generic op that computes one box of a chain's result."""

    def __init__(self, chain: _Chain, box: Box, b: Builder, target: SSAValue) -> None:
        self._chain = chain
        self._box = box
        self._outer = b
        self._target = target
        self._nest = GenericBuilder(b, whole(_slice(b, target, box)))
        self._element = cache(self._compute)

    def run(self) -> SSAValue:
        """Builds the op, and returns the target with its result inserted."""
        origin = tuple(_Index(loop, 0) for loop in range(len(self._box)))
        (part,) = self._nest.finish([self._element(self._chain.result, origin)]).results
        window = [[each.start for each in self._box], list(map(len, self._box))]
        return slicing(self._outer, _INSERT, [part, self._target], window, self._target.type)

    def _index(self, at: _Index) -> SSAValue:
        start = self._box[at.loop].start + at.offset
        return self._nest.b.arith("addi", self._nest.counter(at.loop), start)

    def _is_in(self, inside: Box) -> SSAValue:
        """Builds a test that the current element lies in a smaller box."""
        b = self._nest.b
        tests = (  # As unsigned, an index that is before the start is too large.
            b.compare("ult", self._index(_Index(loop, -inner.start)), len(inner))
            for loop, inner in enumerate(inside)
            if inner != self._box[loop]
        )
        return reduce(partial(b.arith, "andi"), tests)

    def _stored(self, value: SSAValue, at: Place, inside: Box) -> SSAValue:
        """Builds the read of a value that is not of the chain. Outside its bounds, that is zero."""
        if inside == self._box:
            ranges = [range(inside[n].start + shift, inside[n].stop + shift) for n, shift in at]
            map = projection(len(inside), [index.loop for index in at])
            return self._nest.read(Operand(_slice(self._outer, value, ranges), map))
        indices = [self._index(index) for index in at]
        return self._nest.b.branch(
            self._is_in(inside),
            lambda b: [load(b, value, indices)],
            lambda b: [b.zero(contents(value.type))],
        )[0]

    def _compute(self, value: SSAValue, at: Place) -> SSAValue:
        op = value.owner
        if not isinstance(op, Operation) or op not in self._chain.ops:
            return self._stored(value, at, _within(self._box, value, at))
        sources = list(_sources(op, at))
        if isinstance(op, GenericOp):
            generic = Generic(op)
            pairs = zip(generic.read(), sources, strict=True)
            given: dict[SSAValue, SSAValue] = {x: self._element(*y) for (x, _), y in pairs}
            loops = dict(zip(plain_axes(generic.outs[0].map), at, strict=True))
            return generic.inline(self._nest.b, given, lambda n: self._index(loops[n]))[0]
        inside = _within(self._box, *sources[0])
        if op.name == _EXTRACT or inside == self._box:
            return self._element(*sources[0])
        if not all(inside):
            return self._element(*sources[1])
        return self._nest.b.select(self._is_in(inside), *(self._element(*x) for x in sources))


def _merge_chain(last: Operation) -> None:
    """Replaces the insertion `last`, and the chain that leads to it, by an op for each box."""
    chain = _Chain(last)
    if not chain.pays():
        return
    b = Builder.at(last)
    result = allocate_like(b, chain.result)
    for box in chain.boxes():
        result = _BoxWriter(chain, box, b, result).run()
    chain.result.replace_all_uses_with(result)
    while dead := [op for op in chain.ops if op.parent and not op.results[0].first_use]:
        for op in dead:
            erase(op)


def _compute_in_place(insertion: Operation) -> None:
    """Has the op that makes an inserted part write it into the whole, for `views.write_back`."""
    part, destination = insertion.operands[:2]
    op = defining_op(part, GenericOp)
    if not (op and _is_elementwise(op) and part.has_one_use() and op.parent is insertion.parent):
        return
    is_blank = producer(destination, "tensor.empty") is not None
    if Generic(op).olds[0].first_use or not (is_blank or destination.has_one_use()):
        return
    b = Builder.at(insertion)
    if is_blank:  # Other ops may share it, and then it would be copied.
        insertion.operands[1] = destination = allocate_like(b, destination)
    op.operands[-1] = slicing(b, _EXTRACT, [destination], window_of(insertion), part.type)
    op.detach()
    b.insert(op)


def fuse_slices(root: Operation) -> None:
    """Rewrites the insertions of slices in `root`, which must not be differentiated any more."""
    for op in [op for op in root.walk(reverse=True) if op.name == _INSERT]:
        if op.parent and _is_large_insertion(op):
            _merge_chain(op)
        if op.parent:
            _compute_in_place(op)
