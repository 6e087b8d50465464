"""Finds the rule that differentiates an op."""

from xdsl.ir import Operation

from xad.dialects.marks import Mark
from xad.dialects.ops import CallOp, GenericOp
from xad.engine.calls import CALL
from xad.engine.custom import custom_rule
from xad.engine.fork_join import FORK_CALL
from xad.engine.implicit import IMPLICIT
from xad.ir.registrations import has_own_derivative
from xad.ir.symbols import Symbols
from xad.rules.atomics import INTEGER_ATOMICS
from xad.rules.linalg import GENERIC_ON_TENSORS
from xad.rules.opaque import OPAQUE, WRITES_INTEGERS, InactiveRule
from xad.rules.registry import RULES
from xad.rules.sweeps import Rule


def find_rule(op: Operation, symbols: Symbols, is_reverse: bool) -> Rule:
    """Returns the rule for an op of a working copy.

    A mark on the op comes first, then the callee's body, then what the user registered, and last
    xad's own table. The rule for a registered function has state, so keep one for each op.
    """
    if Mark.ONLY_READS in op.attributes:
        return InactiveRule()
    if Mark.INTEGERS_ONLY in op.attributes:
        return INTEGER_ATOMICS.get(op.name, WRITES_INTEGERS)
    if Mark.IMPLICIT in op.attributes:
        return IMPLICIT
    if Mark.FORK_CALL in op.attributes:
        return FORK_CALL
    if isinstance(op, GenericOp) and op.results:
        return GENERIC_ON_TENSORS
    if isinstance(op, CallOp):
        callee = symbols.get(op.callee_name or "")
        if not (callee and has_own_derivative(callee, is_reverse)):
            return CALL
    if rule := custom_rule(op, symbols, is_reverse):
        return rule
    if Mark.OPAQUE in op.attributes:
        return OPAQUE
    return RULES.find(op, symbols) or OPAQUE
