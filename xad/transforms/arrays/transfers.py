"""Lowers the vector dialect's loads and stores lane by lane, so masked lanes touch no memory."""

from collections.abc import Iterator, Sequence
from functools import partial, reduce
from typing import Any, cast

import numpy as np
from xdsl.dialects.builtin import VectorType
from xdsl.ir import Operation, SSAValue

from xad.dialects.affine_maps import plain_axes
from xad.dialects.build import Builder, Values
from xad.dialects.table.ops import TableOp
from xad.dialects.table.signature import nested_integers
from xad.dialects.types import INDEX, contents, element, is_tensor, shape
from xad.dialects.upstream.vector import mask_axes
from xad.ir.arrays import Size, add, as_index, load, size_of_axis, store
from xad.transforms.arrays.flatten_vectors import assemble, lane, numbers, pick
from xad.transforms.arrays.rewriting import Lowering
from xad.transforms.arrays.vectors import mask_around

Place = tuple[Sequence[Size], Values]
"""The indices of one lane's element, and the conditions on which it is touched."""


def _groups(op: Operation) -> list[Values]:
    return cast(TableOp, op).signature.groups(op)


def _read(b: Builder, base: SSAValue, place: Place, otherwise: SSAValue | None) -> SSAValue:
    """Builds a load of one lane, which gives `otherwise` if the lane is off."""
    at, tests = place
    if not tests:
        return load(b, base, at)
    is_on = reduce(partial(b.arith, "andi"), tests)
    return b.branch(is_on, lambda b: [load(b, base, at)], lambda _: [cast(SSAValue, otherwise)])[0]


def _write(b: Builder, vector: SSAValue, base: SSAValue, places: Iterator[Place]) -> Values:
    """Builds a store of each lane. Returns the new tensor, or nothing for a memref."""
    if contents(base.type) != element(vector.type):
        raise ValueError("the vector and the memory must have the same element type")
    results = [base] if is_tensor(base.type) else []
    for number, (at, tests) in enumerate(places):
        target = results[0] if results else base
        put = partial(store, value=lane(b, vector, number), whole=target, at=at)
        is_on = reduce(partial(b.arith, "andi"), tests) if tests else None
        results = b.branch(is_on, put, lambda _, old=results: old) if is_on else put(b)
    return results


def _places(
    op: Operation, b: Builder, vector: SSAValue, start: Values, masks: Values, offsets: Values = ()
) -> Iterator[Place]:
    """Yields the place of each lane of a load or a store that begins at `start`.

    Lanes run along the last dimensions. A gather or a scatter has `offsets` in the last one, and an
    expanding load or a compressing store packs the lanes that are on.
    """
    is_packed = op.name.endswith(("expandload", "compressstore"))
    count: Size = 0
    for number, steps in enumerate(np.ndindex(*shape(vector.type))):
        tests = [lane(b, mask, number) for mask in masks]
        moves = [b.resize(lane(b, x, number), INDEX) for x in offsets] or list(steps)
        if is_packed:
            moves = [count]
            count = add(b, count, b.value("arith.index_castui", tests, INDEX))
        moves = [0] * (len(start) - len(moves)) + moves
        yield [add(b, *pair) for pair in zip(start, moves, strict=True)], tests


def _load(op: Operation, b: Builder) -> Values:
    (base,), start, *rest = _groups(op)
    *offsets, mask, otherwise = [x for (x,) in rest] or (None, None)
    (result,) = op.results
    masks = [each for each in (mask, mask_around(op)) if each]
    if contents(base.type) == result.type:
        return [load(b, base, start)]
    places = enumerate(_places(op, b, result, start, masks, cast(Values, offsets)))
    lanes = (_read(b, base, place, otherwise and lane(b, otherwise, n)) for n, place in places)
    return [assemble(b, result.type, lanes)]


def _store(op: Operation, b: Builder) -> Values:
    (vector,), (base,), start = _groups(op)
    if contents(base.type) == vector.type:
        return store(b, vector, base, start)
    return _write(b, vector, base, _places(op, b, vector, start, []))


def _masked_store(op: Operation, b: Builder) -> Values:
    (base,), start, *rest = _groups(op)
    *offsets, mask, vector = [x for (x,) in rest]
    return _write(b, vector, base, _places(op, b, vector, start, [mask], offsets))


def _transferred(
    op: Operation, b: Builder, base: SSAValue, start: Values, sizes: Sequence[int], masks: Values
) -> Iterator[Place]:
    """Yields the place of each lane of a `transfer_read` or a `transfer_write`."""
    permutation = cast(Any, op.properties["permutation_map"]).data
    axes = plain_axes(permutation)
    in_bounds = nested_integers(op.properties["in_bounds"])
    if len(start) != len(shape(base.type)) or permutation.num_dims != len(start):
        raise ValueError(f"expected {len(shape(base.type))} indices")
    # Each index along an axis, with its bounds test, is built once and shared by all its lanes.
    steps: dict[tuple[int, int], tuple[Size, Values]] = {}
    for axis, size, is_inside in zip(axes, sizes, in_bounds, strict=True):
        if axis is None:
            continue
        limit = None if is_inside else as_index(b, size_of_axis(b, base, axis))
        for n in range(size):
            index = as_index(b, add(b, start[axis], n))
            steps[axis, n] = index, [b.compare("slt", index, limit)] if limit else []
    if outer_mask := mask_around(op):
        masks = [*masks, outer_mask]
    order = mask_axes(permutation)
    for place in np.ndindex(*sizes):
        at: list[Size] = list(start)
        tests: list[SSAValue] = []
        for axis, n in zip(axes, place, strict=True):
            if axis is not None:
                at[axis], more = steps[axis, n]
                tests += more
        chosen = tuple(place[axis] for axis in order)
        yield at, [*tests, *(lane(b, mask, numbers(mask)[chosen].item()) for mask in masks)]


def _transfer_read(op: Operation, b: Builder) -> Values:
    """Lowers a `transfer_read`. A dimension that is broadcast is read only once."""
    (base,), start, (padding,), masks = _groups(op)
    type = op.results[0].type
    axes = plain_axes(cast(Any, op.properties["permutation_map"]).data)
    sizes = [1 if axis is None else n for axis, n in zip(axes, shape(type), strict=True)]
    lanes = (
        _read(b, base, place, padding) for place in _transferred(op, b, base, start, sizes, masks)
    )
    read = assemble(b, VectorType(element(type), sizes), lanes)
    if read.type == type:
        return [read]
    return [pick(b, read, np.broadcast_to(numbers(read), shape(type)), type)]


def _transfer_write(op: Operation, b: Builder) -> Values:
    (vector,), (base,), start, masks = _groups(op)
    return _write(b, vector, base, _transferred(op, b, base, start, shape(vector.type), masks))


LOWERINGS: dict[str, Lowering] = {
    **{f"vector.{name}": _load for name in ("load", "maskedload", "expandload", "gather")},
    **{f"vector.{name}": _masked_store for name in ("maskedstore", "compressstore", "scatter")},
    "vector.store": _store,
    "vector.transfer_read": _transfer_read,
    "vector.transfer_write": _transfer_write,
}
