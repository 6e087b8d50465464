"""Handles short cuts that stand for the general path with the other sign of a square root.

A Givens rotation has `c = a / r` and `s = b / r` for `r = hypot(a, b)`, and a short cut that gives
`c = 1` at `b == 0`. For a negative `a` that is the rotation with `-r`, which serves as well. It is
the one that has to be differentiated, since the rest of the program goes on with its values.
"""

import re
from typing import cast

from xdsl.ir import Operation, OpResult, SSAValue

from xad.dialects.build import Builder
from xad.dialects.op_info import canonical_name, producer
from xad.dialects.ops import CallOp, SelectOp
from xad.dialects.types import is_vector
from xad.transforms.shortcuts.equalities import ROOTS
from xad.transforms.shortcuts.extent import Extent


def _is_root(op: Operation) -> bool:
    """Returns whether an op gives a scalar square root, of either sign."""
    if isinstance(op, SelectOp):  # An earlier short cut may have chosen its sign with `mirrored`.
        root = op.false_value
        negation = producer(op.true_value, "arith.negf")
        is_signed = negation is not None and negation.operands[0] is root
        return is_signed and isinstance(root, OpResult) and _is_root(root.op)
    if isinstance(op, CallOp):
        return re.fullmatch("hypot[fl]?", op.callee_name or "") is not None
    return canonical_name(op) in ROOTS and not is_vector(op.results[0].type)


def dividing_roots(extent: Extent) -> list[SSAValue]:
    """Returns the square roots that come from the tested values, and that the extent divides by."""
    guard = extent.guard
    inputs = {x: None for op in extent.overridden for x in op.operands if x in guard.formulas}
    ops = [*extent.overridden, *(step for x in inputs for step in guard.steps_to(x))]
    divisors = {op.operands[1]: None for op in ops if canonical_name(op) == "arith.divf"}
    results = extent.results()  # These must be the same on both paths, so their sign is fixed.
    candidates = (x for x in divisors if x in guard.formulas and x not in results)
    return [x for x in candidates if _is_root(cast(OpResult, x).op)]


def mirrored(b: Builder, root: SSAValue, is_mirrored: SSAValue) -> SSAValue:
    """Emits a root, negated if `is_mirrored` holds."""
    return b.select(is_mirrored, b.value("arith.negf", [root]), root)
