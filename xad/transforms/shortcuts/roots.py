"""Short cuts that stand for the general path with the other sign of a square root.

A Givens rotation has `c = a / r` and `s = b / r` for `r = hypot(a, b)`, and a short cut that gives
`c = 1` at `b == 0`. For a negative `a` that is the rotation with `-r`, which serves as well. It is
the one that has to be differentiated, since the rest of the program goes on with its values.
"""

import re
from typing import cast

from xdsl.ir import Operation, OpResult, SSAValue

from xad.dialects.build import Builder
from xad.dialects.functions import CALLS, callee_name
from xad.dialects.op_info import canonical_name, producer
from xad.dialects.types import is_vector
from xad.transforms.shortcuts.equalities import ROOTS
from xad.transforms.shortcuts.extent import Extent


def _is_root(op: Operation) -> bool:
    if canonical_name(op) == "arith.select":  # An earlier short cut may have chosen its sign.
        negation, root = producer(op.operands[1], "arith.negf"), op.operands[2]
        is_signed = negation is not None and negation.operands[0] is root
        return is_signed and isinstance(root, OpResult) and _is_root(root.op)
    is_hypot = op.name in CALLS and re.fullmatch("hypot[fl]?", callee_name(op) or "")
    return bool(is_hypot) or (canonical_name(op) in ROOTS and not is_vector(op.results[0].type))


def dividing_roots(extent: Extent) -> list[SSAValue]:
    """The square roots that come from the tested values, and by which the extent divides."""
    guard = extent.guard
    inputs = {x: None for op in extent.overridden for x in op.operands if x in guard.formulas}
    ops = [*extent.overridden, *(step for x in inputs for step in guard.steps_to(x))]
    divisors = {op.operands[1]: None for op in ops if canonical_name(op) == "arith.divf"}
    results = extent.results()  # Those must be the same on both paths.
    moving = (x for x in divisors if x in guard.formulas and x not in results)
    return [x for x in moving if _is_root(cast(OpResult, x).op)]


def mirrored(b: Builder, root: SSAValue, has_shadow_address: SSAValue) -> SSAValue:
    return b.select(has_shadow_address, b.value("arith.negf", [root]), root)
