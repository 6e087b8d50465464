"""Whether the lanes of an `ad.batch` can run side by side, with the result of running in order.

They can if each writes only memory of its own, apart from adding to shadows that nothing reads.
"""

from collections.abc import Iterator
from typing import Any, cast

from xdsl.ir import Operation, SSAValue

from xad.analysis.effects import Effect, effect_of
from xad.dialects.op_info import canonical_name, producer
from xad.engine.batch.interleaving import Interleaving, accessed
from xad.engine.batch.memory import summand, update_from
from xad.engine.batch.shape_analysis import Unvectorisable, VectorisationUnit, transfers
from xad.ir.accesses import COPIES
from xad.ir.fork_calls import LAUNCH
from xad.ir.tape import slot_of
from xad.rules.allocation import ReleaseRule

_HARMLESS = Effect.ABORT | Effect.EXCEPTION_SCOPE | Effect.HOUSEKEEPING


def _touched(op: Operation, unit: VectorisationUnit) -> Iterator[tuple[SSAValue, bool]]:
    """Each pointer through which it reaches memory, and whether it changes that."""
    name, rule = canonical_name(op), unit.rule(op)
    if access := accessed(op):
        yield access[0], not op.results
    elif name in (*COPIES, "llvm.memset"):
        yield from zip(op.operands, (True, False)[: 1 + (name in COPIES)], strict=False)
    elif name == "ad.tape_zero":
        yield op.operands[1], True
    elif name in ("ad.tape_new", "ad.tape_free"):
        tape = (*op.results, *op.operands)[0]
        is_freed = any(use.operation.name == "ad.tape_free" for use in tape.uses)
        if not (is_freed and producer(tape, "ad.tape_new")):
            raise Unvectorisable(op, "hands a tape on")
    elif isinstance(rule, ReleaseRule) and (name == "ad.tape_defer" or unit.is_standard(op)):
        yield op.operands[rule.pointer], True
    elif not (
        effect_of(op) in _HARMLESS
        or name == "ad.tape_rewind"
        or (unit.own_allocation(op) and unit.is_standard(op))
    ):
        raise Unvectorisable(op, "may have an effect")


def _region(op: Operation) -> list[str]:
    return [name.data for name in cast(Any, op.attributes.get("xad_alias_scope", ()))]


def require_independence(layout: Interleaving) -> None:
    unit = layout.unit
    pushed = {slot_of(op) for op in unit.ops if op.name == "ad.push"}
    sums = {op for load in unit.ops if summand(ops := update_from(load)) for op in ops}
    added, read = dict[tuple[str, ...], Operation](), set[tuple[str, ...]]()
    for op in unit.ops:
        if LAUNCH in op.attributes:
            raise Unvectorisable(op, "starts threads")
        if op.name == "ad.pop" and slot_of(op) not in pushed:
            raise Unvectorisable(op, "reads a tape from elsewhere")
        for pointer, writes in _touched(op, unit) if transfers(op, unit) is None else ():
            if layout.is_private(pointer):
                continue
            if op in sums:
                added[tuple(_region(op))] = op
            elif writes:
                raise Unvectorisable(op, "writes memory that another lane may use")
            else:
                read.add(tuple(_region(op)))
    for region, op in added.items():
        if not region or any(other == region or other[:1] != region[:1] for other in read):
            raise Unvectorisable(op, "adds to memory that another lane may read")
