"""The snapshots that planning chose to keep, as memory on the tape."""

from collections.abc import Sequence
from typing import cast

from xdsl.dialects.builtin import UnitAttr, i64
from xdsl.ir import Operation, OpResult, SSAValue

from xad.dialects.build import Builder, replace
from xad.dialects.functions import entry
from xad.dialects.marks import Mark
from xad.ir.tape import lend, region
from xad.ir.walk import operations


def read(reread: Operation, b: Builder, origin: SSAValue, address: SSAValue) -> Operation:
    place = b.displace(origin, b.resize(address, i64))
    load = cast(OpResult, b.load(place, reread.results[0].type)).op
    if tag := region(load, "snapshot"):
        load.attributes["xad_alias_scope"] = tag
    return load


def dissolve(functions: Sequence[Operation]) -> None:
    """Once the plan is made, the first sweep has no use for the snapshots."""
    for op in [
        op for f in functions for op in operations(entry(f)) if op.name == "ad.snapshot_load"
    ]:
        replace(op, op.operands[:1])


def lower(functions: Sequence[Operation]) -> None:
    for op in [op for f in functions for op in operations(entry(f)) if op.name == "ad.snapshot"]:
        b, (tape, start, size) = Builder.at(op), op.operands
        copy = lend(b, tape, [size], "a snapshot of a buffer, in place of each load from it")
        cast(OpResult, copy).op.attributes[Mark.HOLDS_PRIMALS] = UnitAttr()
        b.move(copy, start, size)
        replace(op, [b.displace(copy, b.arith("subi", b.constant(0), b.resize(start, i64)))])
