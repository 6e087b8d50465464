"""Turns the snapshots that the planner chose to keep into memory on the tape.

`engine/snapshots.py` offers them, as `ad.snapshot` and `ad.snapshot_load` ops. The value of a
snapshot is its *origin*: the pointer that gives an element's copy when its address is added.
"""

from collections.abc import Sequence
from typing import cast

from xdsl.dialects.builtin import UnitAttr, i64
from xdsl.ir import Operation, OpResult, SSAValue

from xad.dialects.ad.internal import SnapshotLoadOp, SnapshotOp
from xad.dialects.build import Builder, replace
from xad.dialects.functions import entry
from xad.dialects.marks import Mark
from xad.ir.tape import lend, region
from xad.ir.walk import operations


def read(reread: Operation, b: Builder, origin: SSAValue, address: SSAValue) -> Operation:
    """Writes the load that stands for an `ad.snapshot_load` in the reverse sweep."""
    place = b.displace(origin, b.resize(address, i64))
    load = cast(OpResult, b.load(place, reread.results[0].type)).op
    if tag := region(load, "snapshot"):
        load.attributes["xad_alias_scope"] = tag
    return load


def dissolve(functions: Sequence[Operation]) -> None:
    """Gives the forward sweep its plain loads back, once the plan is made."""
    for op in [
        op for f in functions for op in operations(entry(f)) if isinstance(op, SnapshotLoadOp)
    ]:
        replace(op, op.operands[:1])


def lower(functions: Sequence[Operation]) -> None:
    """Replaces each snapshot that is still used with a copy on the tape."""
    for op in [op for f in functions for op in operations(entry(f)) if isinstance(op, SnapshotOp)]:
        b, (tape, start, size) = Builder.at(op), op.operands
        copy = lend(b, tape, [size], "a snapshot of a buffer, in place of each load from it")
        cast(OpResult, copy).op.attributes[Mark.HOLDS_PRIMALS] = UnitAttr()
        b.move(copy, start, size)
        replace(op, [b.displace(copy, b.arith("subi", b.constant(0), b.resize(start, i64)))])
