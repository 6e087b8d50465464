"""Records on the primal's ops which of their results must be exact, for passes that run later."""

from xdsl.dialects.builtin import UnitAttr
from xdsl.ir import Operation

from xad.analysis.analysis_manager import Facts
from xad.analysis.call_graph import CallGraph
from xad.analysis.decisions import STEERS
from xad.analysis.observed_values import find_observed
from xad.dialects.marks import Mark
from xad.dialects.op_info import is_transcendental
from xad.dialects.ops import GenericOp
from xad.dialects.types import is_float
from xad.ir.generics import Generic


def mark_unobserved(facts: Facts) -> None:
    """Marks each op that gives an unobserved float, and each maths call that does not."""
    observed = find_observed(facts)
    for op in facts.program.owner:
        gives_float = len(op.results) == 1 and is_float(op.results[0].type)
        if gives_float and op.results[0] not in observed.all:
            op.attributes[Mark.UNOBSERVED] = UnitAttr()
        elif is_transcendental(op):
            op.attributes[Mark.OBSERVED] = UnitAttr()
            if op.results and op.results[0] in observed.steering:
                op.attributes[STEERS] = UnitAttr()
        if isinstance(op, GenericOp) and op in observed.steering and Generic(op).factors:
            _keep_in_order(op, facts.program)


def _keep_in_order(contraction: Operation, program: CallGraph) -> None:
    # A contraction is free to be reordered even in the plain call, so its original is marked too.
    contraction.attributes[STEERS] = UnitAttr()
    for op in program.symbols[program.owner[contraction].name].walk():
        if isinstance(op, GenericOp) and op.location == contraction.location:
            op.attributes[STEERS] = UnitAttr()
