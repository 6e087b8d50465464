"""Lets go of the temporaries that the reverse sweep turns out not to read.

The forward sweep is written to keep all memory that could be loaded from again. The mark
`TEMPORARIES` ties those loads to the ops that do the keeping. The planner weighs each temporary
against saving what is loaded from it, and those that lose are freed as the primal frees them.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any, cast

from xdsl.dialects.builtin import UnitAttr
from xdsl.ir import Operation

from xad.dialects.ad.internal import TapeAllocOp, TapeDeferOp, TapeKeepOp
from xad.dialects.build import Builder, erase
from xad.dialects.functions import entry
from xad.dialects.marks import Mark
from xad.ir.walk import operations


def named_by(op: Operation) -> Sequence[int]:
    """Returns the numbers of the temporaries that an op reads or keeps."""
    numbers = op.attributes.get(Mark.TEMPORARIES)
    return cast(Any, numbers).get_values() if numbers else ()


def keepers(functions: Iterable[Operation]) -> Iterator[Operation]:
    """Yields the ops that keep a temporary for the reverse sweep."""
    for function in functions:
        for op in operations(entry(function)):
            if isinstance(op, (TapeAllocOp, TapeDeferOp, TapeKeepOp)) and named_by(op):
                yield op


def let_go(keepers: Iterable[Operation], needed: Collection[int]) -> None:
    """Undoes the keeping of all temporaries but the `needed` ones."""
    for op in keepers:
        is_needed = any(number in needed for number in named_by(op))
        del op.attributes[Mark.TEMPORARIES]
        if is_needed:
            continue
        if isinstance(op, TapeAllocOp):
            op.attributes[Mark.ON_STACK] = UnitAttr()
            continue
        if isinstance(op, TapeDeferOp):
            Builder.at(op).op("func.call", op.arguments, callee=op.release)
        erase(op)
