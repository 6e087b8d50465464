"""Finds which maths of a batch must be libm's, because a decision depends on its last bits.

Vector maths may round differently, and a lane must take the branches that a plain call would.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator

from xdsl.ir import Operation, OpResult, SSAValue

from xad.analysis.decisions import STEERS, deciding_operands
from xad.dialects.functions import entry
from xad.dialects.marks import Mark
from xad.dialects.op_info import is_plain_load, is_plain_store, is_transcendental
from xad.dialects.types import holds_float
from xad.engine.batch.shape_analysis import VectorisationUnit, transfers
from xad.graphs import reachable
from xad.ir.accesses import accessed_value
from xad.ir.walk import operations

_MEMORY = "memory"
"""One node for all that the lanes store, any of which a load of a float may see."""


def relaxable_maths(unit: VectorisationUnit) -> set[Operation]:
    """Returns the ops that vector maths may stand for."""
    sources: dict[Hashable, list[Hashable]] = defaultdict(list)
    for op in unit.ops:
        for source, target in transfers(op, unit) or ():
            sources[target].append(source)
        if is_plain_store(op):
            sources[_MEMORY].append(accessed_value(op))
        elif is_plain_load(op) and holds_float(op.results[0].type):
            sources[op.results[0]].append(_MEMORY)

    def inputs(node: Hashable) -> Iterator[Hashable]:
        yield from sources.get(node, ())
        if isinstance(node, OpResult):
            yield from (x for x in node.op.operands if holds_float(x.type))

    steering = reachable(list[Hashable](_decided(unit)), inputs)
    return {
        op
        for op in unit.ops
        if is_transcendental(op) and STEERS not in op.attributes and op.results[0] not in steering
    }


def _decided(unit: VectorisationUnit) -> Iterator[SSAValue]:
    """Yields the floats that decisions are made by.

    Derivatives are left out, since the analysis of their own request marked what steers them.
    """
    for function in unit.functions.values():
        if Mark.DERIVATIVE_ID not in function.attributes:
            for op in operations(entry(function)):
                yield from deciding_operands(op)
