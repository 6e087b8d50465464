"""Checks that the lanes of an `ad.batch` can run side by side, with the result of running in order.

They can if each writes only memory that it allocated, apart from adding to shadows that nothing
reads. That is a question of who owns memory, across whole functions, so no index is looked at.
"""

from collections.abc import Iterator
from typing import Any, cast

from xdsl.ir import Operation, SSAValue

from xad.analysis.dependences import references
from xad.analysis.effects import Effect, effect_of
from xad.dialects.ad.internal import (
    PopOp,
    PushOp,
    TapeDeferOp,
    TapeFreeOp,
    TapeNewOp,
    TapeRewindOp,
    TapeZeroOp,
)
from xad.dialects.marks import Mark
from xad.dialects.ops import defining_op
from xad.engine.batch.interleaving import Interleaving
from xad.engine.batch.memory import summand, update_from
from xad.engine.batch.shape_analysis import Unvectorisable, VectorisationUnit, transfers
from xad.ir.accesses import alias_scope
from xad.ir.tape import slot_of
from xad.rules.allocation import ReleaseRule

_HARMLESS = Effect.ABORT | Effect.EXCEPTION_SCOPE | Effect.HOUSEKEEPING


def _touched(op: Operation, unit: VectorisationUnit) -> Iterator[tuple[SSAValue, bool]]:
    """Yields each pointer through which an op reaches memory, and whether it changes that.

    Raises `Unvectorisable` if the op may do anything else.
    """
    rule = unit.rule(op)
    if (found := references(op)) is not None:
        yield from ((reference.pointer, reference.writes) for reference in found)
    elif isinstance(op, TapeZeroOp):
        yield op.memory, True
    elif isinstance(op, (TapeNewOp, TapeFreeOp)):
        is_freed = any(isinstance(use.operation, TapeFreeOp) for use in op.tape.uses)
        if not (is_freed and defining_op(op.tape, TapeNewOp)):
            raise Unvectorisable(op, "hands a tape on")
    elif isinstance(rule, ReleaseRule) and (isinstance(op, TapeDeferOp) or unit.is_standard(op)):
        yield op.operands[rule.pointer], True
    else:
        allocates = unit.own_allocation(op) and unit.is_standard(op)
        if not (allocates or effect_of(op) in _HARMLESS or isinstance(op, TapeRewindOp)):
            raise Unvectorisable(op, "may have an effect")


def _scope(op: Operation) -> tuple[str, ...]:
    """Returns the id of the derivative that an access is from and its name there, or nothing."""
    return tuple(name.data for name in cast(Any, alias_scope(op) or ()))


def require_independence(layout: Interleaving) -> None:
    """Raises `Unvectorisable` unless the lanes are independent."""
    unit = layout.unit
    pushed = {slot_of(op) for op in unit.ops if isinstance(op, PushOp)}
    updates = (update_from(op) for op in unit.ops)
    sums = {op for update in updates if summand(update) for op in update}
    added: dict[tuple[str, ...], Operation] = {}
    read: set[tuple[str, ...]] = set()
    for op in unit.ops:
        if Mark.FORK_CALL in op.attributes:
            raise Unvectorisable(op, "starts threads")
        if isinstance(op, PopOp) and slot_of(op) not in pushed:
            raise Unvectorisable(op, "reads a tape from elsewhere")
        if transfers(op, unit) is not None:
            continue
        for pointer, writes in _touched(op, unit):
            if layout.is_private(pointer):
                continue
            if op in sums:
                added[_scope(op)] = op
            elif writes:
                raise Unvectorisable(op, "writes memory that another lane may use")
            else:
                read.add(_scope(op))
    # Scopes tell accesses apart only within one derivative.
    for scope, op in added.items():
        if not scope or any(other == scope or other[:1] != scope[:1] for other in read):
            raise Unvectorisable(op, "adds to memory that another lane may read")
