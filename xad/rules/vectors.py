"""Expands what LLVM's vectorisers write: masked accesses, rearrangements and calls to libmvec.

Each becomes ordinary loads, stores and shuffles, which have rules. A masked load, for example,
becomes `if (mask[n]) lane[n] = p[n]` for each lane.
"""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, cast

from xdsl.dialects.builtin import i64
from xdsl.ir import Operation, SSAValue

from xad.dialects.build import Builder, Values
from xad.dialects.functions import callee_name
from xad.dialects.llvm import as_intrinsic
from xad.dialects.op_info import integer_of
from xad.dialects.ops import GEPOp, PoisonOp, defining_op
from xad.dialects.types import POINTER, bits, element, is_vector, shape
from xad.ir.symbols import Symbols
from xad.rules.registry import EXPANSIONS, RULES, expands
from xad.rules.surrogates import is_marked_inactive, plain_value, surrogate
from xad.rules.terms import Writer

Addresses = Callable[[int], SSAValue]
"""Gives the address for each lane. It is asked once for each, in order."""


def width(vector: SSAValue) -> int:
    return shape(vector.type)[0]


def lanes(b: Builder, vector: SSAValue) -> list[SSAValue]:
    return [b.lane(vector, n) for n in range(width(vector))]


def pick(b: Builder, vector: SSAValue, indices: Sequence[int]) -> SSAValue:
    """Returns a vector of the lanes at these indices."""
    return b.shuffle(vector, vector, indices)


# Masked accesses go lane by lane, since a lane that is off must not be touched, in any sweep.


def _when(
    b: Builder, mask: SSAValue, n: int, yes: Callable[[Builder], Values], no: Values
) -> Values:
    """Returns what `yes` writes if lane `n` of the mask is on, and otherwise `no`."""
    return yes(b) if integer_of(mask) == -1 else b.branch(b.lane(mask, n), yes, lambda _: no)


def _typed(access: Operation, original: Operation) -> Operation:
    """Gives one lane's access the type information of the whole, and returns it."""
    if chain := original.attributes.get("xad_tbaa"):
        access.attributes["xad_tbaa"] = chain
    return access


def load_lanes(
    op: Operation, b: Builder, at: Addresses, mask: SSAValue, rest: SSAValue
) -> SSAValue:
    """Returns `rest`, with the lanes that are on in `mask` loaded."""

    def load(address: SSAValue, b: Builder) -> Values:
        return _typed(cast(Operation, b.load(address, element(rest.type)).owner), op).results

    for n in range(width(mask)):
        (lane,) = _when(b, mask, n, partial(load, at(n)), [b.lane(rest, n)])
        rest = b.value("llvm.insertelement", (rest, lane, b.constant(n)))
    return rest


def store_lanes(
    op: Operation, b: Builder, at: Addresses, mask: SSAValue, value: SSAValue
) -> Values:
    """Stores the lanes of `value` that are on in `mask`."""

    def store(lane: SSAValue, address: SSAValue, b: Builder) -> Values:
        return _typed(b.store(lane, address), op).results

    for n in range(width(mask)):
        _when(b, mask, n, partial(store, b.lane(value, n), at(n)), [])
    return []


def consecutive(b: Builder, pointer: SSAValue, _mask: SSAValue, data: SSAValue) -> Addresses:
    """Returns the addresses of lanes that follow each other in memory."""
    return lambda n: b.offset(pointer, n, element(data.type))


def _packed(b: Builder, pointer: SSAValue, mask: SSAValue, data: SSAValue) -> Addresses:
    """Returns addresses that are consecutive among just the lanes that are on."""

    def address(n: int) -> SSAValue:
        nonlocal pointer
        here, step = pointer, b.resize(b.lane(mask, n), i64, signed=False)
        pointer = b.offset(pointer, step, element(data.type))
        return here

    return address


def _scattered(b: Builder, pointers: SSAValue, *_: SSAValue) -> Addresses:
    """Returns the addresses in a vector of pointers.

    Each is computed as a scalar where it can be, which keeps its base in the analysis's sight.
    """

    def lane(n: int, value: SSAValue) -> SSAValue:
        if not is_vector(value.type):
            return value
        if gep := defining_op(value, GEPOp):
            return b.value(gep.name, [lane(n, x) for x in gep.operands], POINTER, **gep.properties)
        return b.lane(value, n)

    return lambda n: lane(n, pointers)


def _masked_load(layout: Callable[..., Addresses], op: Operation, b: Builder, _: Symbols) -> Values:
    pointer, mask, *given = op.operands
    is_given = given and not defining_op(given[0], PoisonOp)
    rest = given[0] if is_given else b.zero(op.results[0].type)
    return [load_lanes(op, b, layout(b, pointer, mask, rest), mask, rest)]


def _masked_store(
    layout: Callable[..., Addresses], op: Operation, b: Builder, _: Symbols
) -> Values:
    value, pointer, mask = op.operands
    return store_lanes(op, b, layout(b, pointer, mask, value), mask, value)


for _load, _store, _layout in (
    ("load", "store", consecutive),
    ("gather", "scatter", _scattered),
    ("expandload", "compressstore", _packed),
):
    EXPANSIONS.add(partial(_masked_load, _layout), f"llvm.masked.{_load}")
    EXPANSIONS.add(partial(_masked_store, _layout), f"llvm.masked.{_store}")


# Rearrangements


def _position(op: Operation) -> int:
    """Returns the last argument, a constant that is a property in one spelling of the intrinsic."""
    last = cast(Any, as_intrinsic(op)).arguments[-1]
    return cast(int, integer_of(last)) if isinstance(last, SSAValue) else last.value.data


@expands("llvm.vector.reverse")
def _reverse(op: Operation, b: Builder, _: Symbols) -> Values:
    return [pick(b, op.operands[0], range(width(op.operands[0]))[::-1])]


@expands("llvm.vector.extract")
def _extract(op: Operation, b: Builder, _: Symbols) -> Values:
    start = _position(op)
    return [pick(b, op.operands[0], range(start, start + width(op.results[0])))]


@expands("llvm.vector.insert")
def _insert(op: Operation, b: Builder, _: Symbols) -> Values:
    whole, start = lanes(b, op.operands[0]), _position(op)
    whole[start : start + width(op.operands[1])] = lanes(b, op.operands[1])
    return [b.vector(op.results[0].type, whole)]


@expands("llvm.vector.splice")
def _splice(op: Operation, b: Builder, _: Symbols) -> Values:
    count = width(op.results[0])
    start = _position(op) % count
    return [b.shuffle(op.operands[0], op.operands[1], range(start, start + count))]


@expands(*(f"llvm.vector.interleave{count}" for count in range(2, 9)))
def _interleave(op: Operation, b: Builder, _: Symbols) -> Values:
    rows = zip(*(lanes(b, x) for x in op.operands), strict=True)
    return [b.vector(op.results[0].type, (lane for row in rows for lane in row))]


def _deinterleave(count: int, op: Operation, b: Builder, _: Symbols) -> Values:
    (whole,) = op.operands
    parts = (pick(b, whole, range(n, width(whole), count)) for n in range(count))
    return [b.pack(op.results[0].type, parts)]


for _count in range(2, 9):
    EXPANSIONS.add(partial(_deinterleave, _count), f"llvm.vector.deinterleave{_count}")


@expands(re.compile(r"@_ZGV[bcden]N\d+v+_\w+"))
def _vector_libm(op: Operation, b: Builder, symbols: Symbols) -> Values | None:
    """Gives a vector form of a function of libm, as in glibc's libmvec, its usual derivative."""
    name = (callee_name(op) or "").split("_", 2)[2]
    if is_marked_inactive(op) or not op.results or set(op.operand_types) != set(op.result_types):
        return None
    name = name.removesuffix("f") if bits(op.results[0].type) == 32 else name
    if f"llvm.{name}" not in RULES.exact:
        return None
    return [surrogate(b, plain_value(op, b), Writer(b, symbols).libm(name, list(op.operands)))]
