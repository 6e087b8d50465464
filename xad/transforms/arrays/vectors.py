"""Lowers the vector dialect's rearrangements and reductions to shuffles and arithmetic."""

from collections.abc import Sequence
from functools import partial, reduce
from math import inf, nan
from typing import Any, cast

import numpy as np
from xdsl.dialects.builtin import DenseIntOrFPElementsAttr, f64, i32, i64
from xdsl.ir import Attribute, Operation, SSAValue

from xad.dialects.affine_maps import maps_in, plain_axes
from xad.dialects.build import Builder, Values, move_ops
from xad.dialects.linalg.named import convert
from xad.dialects.table.signature import integers, nested_integers
from xad.dialects.types import POINTER, bits, element, is_float, is_vector, shape, with_element
from xad.ir.arrays import Size, add, as_index, mixed, multiply
from xad.ir.symbols import Symbols, text_global
from xad.transforms.arrays.flatten_vectors import Numbers, assemble, lane, numbers, pick, with_lane
from xad.transforms.arrays.rewriting import Lowering

_PUNCTUATION = {"newline": "\n", "comma": ", ", "open": "( ", "close": " )", "no_punctuation": ""}


def mask_around(op: Operation) -> SSAValue | None:
    """Returns the mask of the `vector.mask` that contains `op`, if one does."""
    around = cast(Operation, op.parent_op())
    return around.operands[0] if around.name == "vector.mask" else None


def _mask(op: Operation, b: Builder) -> Values:
    """Inlines a `vector.mask`, whose op has already been lowered with the mask in mind."""
    results = move_ops(op.regions[0].block, b)
    return [b.select(op.operands[0], results[0], op.operands[1])] if op.operands[1:] else results


def _listed(op: Operation, name: str) -> list[int]:
    return integers(op.properties[name]) or nested_integers(op.properties[name])


def _rearranged(op: Operation, b: Builder) -> Values:
    """Lowers an op that only moves lanes, by applying the same move to their numbers."""
    source, *others = op.operands
    type = op.results[0].type
    own = numbers(source)
    match op.name.removeprefix("vector."):
        case "broadcast":
            chosen = [np.broadcast_to(own, shape(type))]
        case "shape_cast":
            chosen = [own.reshape(shape(type))]
        case "transpose":
            chosen = [own.transpose(integers(op.properties["permutation"]))]
        case "shuffle":
            both = np.concatenate([np.atleast_1d(x) for x in (own, numbers(others[0]) + own.size)])
            chosen = [both[[max(n, 0) for n in integers(op.properties["mask"])]]]
        case "interleave":
            chosen = [np.stack([own, own + own.size], -1).reshape(shape(type))]
        case "deinterleave":
            chosen = [own[..., 0::2], own[..., 1::2]]
        case _:  # extract_strided_slice
            window = zip(_listed(op, "offsets"), _listed(op, "sizes"), strict=True)
            chosen = [own[tuple(slice(start, start + size) for start, size in window)]]
    return [pick(b, source, each, type, *others) for each in chosen]


def _overlay(b: Builder, whole: SSAValue, place: tuple[int | slice, ...], part: SSAValue) -> Values:
    """Builds `whole` with the lanes at `place` replaced by `part`."""
    chosen = numbers(whole)
    if chosen[place].size != numbers(part).size:
        raise ValueError("what is inserted does not fit")
    if not is_vector(part.type):
        return [with_lane(b, whole, chosen[place].item(), part)]
    chosen[place] = numbers(part) + chosen.size
    return [pick(b, whole, chosen, whole.type, part)]


def _insert_slice(op: Operation, b: Builder) -> Values:
    part, whole = op.operands
    starts = _listed(op, "offsets")
    sizes = [1] * (len(starts) - len(shape(part.type))) + list(shape(part.type))
    place = tuple(slice(start, start + n) for start, n in zip(starts, sizes, strict=True))
    return _overlay(b, whole, place, part)


def _lanes_at(b: Builder, whole: SSAValue, position: Sequence[Size]) -> list[Size]:
    """Returns the numbers of the lanes at a `position` that may be dynamic."""
    start: Size = 0
    own = numbers(whole)
    for index, stride in zip(position, own.strides, strict=False):
        step = stride // own.itemsize
        start = add(b, start, multiply(b, index, step))
    return [add(b, start, n) for n in range(own[(0,) * len(position)].size)]


def _extract(op: Operation, b: Builder) -> Values:
    whole, *given = op.operands
    type = op.results[0].type
    position = mixed(integers(op.properties["static_position"]), given)
    if not given:
        return [pick(b, whole, numbers(whole)[tuple(cast(list[int], position))], type)]
    scalars = [lane(b, whole, number) for number in _lanes_at(b, whole, position)]
    return [assemble(b, type, scalars)] if is_vector(type) else scalars


def _insert(op: Operation, b: Builder) -> Values:
    part, whole, *given = op.operands
    position = mixed(integers(op.properties["static_position"]), given)
    if not given:
        return _overlay(b, whole, tuple(cast(list[int], position)), part)
    for number, scalar in zip(_lanes_at(b, whole, position), _scalars(b, part), strict=True):
        whole = with_lane(b, whole, number, scalar)
    return [whole]


def _scalars(b: Builder, value: SSAValue) -> Values:
    if not is_vector(value.type):
        return [value]
    return [lane(b, value, number) for number in range(numbers(value).size)]


def _combine(b: Builder, op: Operation, x: SSAValue, y: SSAValue, kind: str = "") -> SSAValue:
    """Builds one step of a reduction, of the op's own kind unless `kind` is given."""
    kind = kind or cast(Any, op.properties["kind"]).data
    if kind in ("add", "mul", "and", "or", "xor"):
        kind += "f" if is_float(x.type) else "i"
    flags = {"fastmath": op.properties["fastmath"]} if "fastmath" in op.properties else {}
    return b.arith(kind, x, y, **flags if is_float(x.type) else {})


def _identity(b: Builder, op: Operation) -> SSAValue:
    """Builds the value that a reduction gives when its mask leaves it no lane."""
    type = op.results[0].type
    kind = cast(Any, op.properties["kind"]).data
    half = 1 << (bits(type) - 1)
    neutrals = {
        "mul": 1, "and": -1, "minui": -1, "minsi": half - 1, "maxsi": -half,
        "minimumf": inf, "maximumf": -inf, "minnumf": nan, "maxnumf": nan,
    }  # fmt: skip
    return b.constant(neutrals.get(kind, 0), type)


def _fold(
    op: Operation,
    b: Builder,
    factors: Sequence[tuple[SSAValue, Sequence[int]]],
    kept: Sequence[int],
    total: SSAValue | None,
) -> Values:
    """Builds a reduction, onto `total` if there is one, of the products of `factors`.

    Each factor comes with the loops that index it. The loops `kept` index the result, and the
    others are unrolled, with one step on a whole result vector for each of their iterations.
    """
    type = op.results[0].type
    mask = mask_around(op)
    trips = {
        loop: n for x, loops in factors for loop, n in zip(loops, numbers(x).shape, strict=True)
    }
    order = [*(loop for loop in sorted(trips) if loop not in kept), *kept]
    grid = np.indices([trips[loop] for loop in order])
    factors = [(convert(b, x, with_element(x.type, element(type))), loops) for x, loops in factors]

    def part(at: tuple[int, ...], value: SSAValue, loops: Sequence[int]) -> SSAValue:
        chosen = numbers(value)[tuple(grid[order.index(loop)][at] for loop in loops)]
        spread = np.broadcast_to(chosen, [trips[loop] for loop in kept])
        return pick(b, value, spread, with_element(type, element(value.type)))

    started = None
    for at in np.ndindex(*grid.shape[1 : 1 + len(order) - len(kept)]):
        term = reduce(partial(_combine, b, op, kind="mul"), (part(at, *x) for x in factors))
        is_on = mask and part(at, mask, sorted(trips))
        if total is None:
            total = b.select(is_on, term, _identity(b, op)) if is_on else term
            started = is_on
            continue
        new = _combine(b, op, total, term)
        if started and is_on:  # Until a lane is on, there is nothing to combine with.
            new = b.select(started, new, term)
            started = b.arith("ori", started, is_on)
        total = b.select(is_on, new, total) if is_on else new
    return [cast(SSAValue, total)]


def _reduction(op: Operation, b: Builder) -> Values:
    source, *start = op.operands
    loops = range(len(shape(source.type)))
    summed = loops if op.name == "vector.reduction" else integers(op.properties["reduction_dims"])
    kept = [loop for loop in loops if loop not in summed]
    return _fold(op, b, [(source, loops)], kept, next(iter(start), None))


def _contract(op: Operation, b: Builder) -> Values:
    maps = cast(list[list[int]], list(map(plain_axes, maps_in(op.properties["indexing_maps"]))))
    return _fold(op, b, list(zip(op.operands[:2], maps, strict=False)), maps[2], op.operands[2])


def _outer_product(op: Operation, b: Builder) -> Values:
    left, right, *start = op.operands
    columns = [1] if is_vector(right.type) else []
    return _fold(op, b, [(left, [0]), (right, columns)], [0, *columns], next(iter(start), None))


def _scan(op: Operation, b: Builder) -> Values:
    source, total = op.operands
    type = total.type
    axis, is_inclusive = (nested_integers(op.properties[n]) for n in ("reduction_dim", "inclusive"))
    rows = np.moveaxis(numbers(source), axis, 0)
    result = source
    for n in range(len(rows)):
        if n or is_inclusive:
            term = pick(b, source, rows[n if is_inclusive else n - 1], type)
            total = _combine(b, op, total, term) if n else term
        (result,) = _overlay(b, result, (*[slice(None)] * axis, n), total)
    return [result, total]


def _constants(b: Builder, type: Attribute, values: Numbers) -> SSAValue:
    dense = DenseIntOrFPElementsAttr.from_list(cast(Any, type), np.ravel(values).tolist())
    return b.value("arith.constant", (), type, value=dense)


def _create_mask(op: Operation, b: Builder) -> Values:
    """Builds a mask of the first so many lanes in each dimension."""
    limits = op.operands or integers(op.properties["mask_dim_sizes"])
    type = with_element(op.results[0].type, i64)
    tests = []
    for limit, places in zip(limits, np.indices(shape(type) or (1,)), strict=True):
        bound = pick(b, b.resize(as_index(b, limit), i64), np.zeros(shape(type), int), type)
        tests.append(b.compare("slt", _constants(b, type, places), bound))
    return [reduce(partial(b.arith, "andi"), tests)]


def print_values(symbols: Symbols, op: Operation, b: Builder) -> Values:
    """Lowers `vector.print` to a `printf`, in the format of MLIR's run-time library."""

    def text(chosen: Any, field: str) -> str:  # noqa: ANN401
        return f"( {', '.join(text(row, field) for row in chosen)} )" if np.ndim(chosen) else field

    given = [x for operand in op.operands for x in _scalars(b, operand)]
    given = [convert(b, x, f64 if is_float(x.type) else i64, bits(x.type) > 1) for x in given]
    words = _PUNCTUATION[cast(Any, op.properties["punctuation"]).data]
    if literal := op.properties.get("stringLiteral"):
        words = cast(Any, literal).data.replace("%", "%%")
    for operand in op.operands:
        words = text(numbers(operand), "%g" if is_float(operand.type) else "%ld") + words
    name = symbols.unused("xad_format")
    symbols.add(text_global(name, words))
    b.call(symbols.declare("printf", [POINTER], i32, variadic=True), [b.address(name), *given])
    return []


LOWERINGS: dict[str, Lowering] = {
    f"vector.{name}": lowering
    for names, lowering in {
        "broadcast shape_cast transpose shuffle interleave deinterleave": _rearranged,
        "extract_strided_slice": _rearranged,
        "insert_strided_slice": _insert_slice,
        "extract": _extract,
        "insert": _insert,
        "from_elements": lambda op, b: [assemble(b, op.results[0].type, op.operands)],
        "to_elements": lambda op, b: _scalars(b, op.operands[0]),
        "step": lambda op, b: [_constants(b, op.results[0].type, numbers(op.results[0]))],
        "bitcast": lambda op, b: [b.bitcast(op.operands[0], op.results[0].type)],
        "fma": lambda op, b: [b.value("math.fma", op.operands)],
        "reduction multi_reduction": _reduction,
        "contract": _contract,
        "outerproduct": _outer_product,
        "scan": _scan,
        "create_mask constant_mask": _create_mask,
        "mask": _mask,
    }.items()
    for name in names.split()
}
