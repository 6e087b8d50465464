"""Finds out whether derivatives need the primal value of something.

A value that is only used linearly is not needed: the adjoint of `2 * s + t` is the same whatever
`s` is. So a loop whose sum is used like that need not run in the forward sweep at all.
"""

from collections.abc import Callable, Iterator

from xdsl.ir import SSAValue, Use

from xad.analysis.analysis_manager import Facts
from xad.analysis.reductions import MULTIPLY_ADDS
from xad.dialects.op_info import canonical_name, is_plain_store
from xad.dialects.ops import ReturnOp
from xad.graphs import reachable
from xad.ir.data_flow import forwarded_to

_LINEAR = ("arith.addf", "arith.subf", "arith.negf", "arith.extf", "arith.truncf")


def _is_linear(use: Use, facts: Facts) -> bool:
    """Returns whether no partial derivative of the op, by an active operand, involves this one."""
    op, name = use.operation, canonical_name(use.operation)
    if name == "arith.mulf" or name in MULTIPLY_ADDS:
        is_addend = use.index == 2
        return is_addend or op.operands[1 - use.index] not in facts.active
    if name == "arith.divf":
        return use.index == 0 and op.operands[1] not in facts.active
    return name in _LINEAR


def is_needed(value: SSAValue, facts: Facts, is_free: Callable[[Use], bool | None]) -> bool:
    """Returns whether a derivative or an effect depends on the value.

    `is_free` is asked first about each use. It returns True if the use needs nothing, False if it
    needs the value, and None to leave that to the analysis.
    """
    needing: list[Use] = []

    def later(value: SSAValue) -> Iterator[SSAValue]:
        for use in value.uses:
            op = use.operation
            if (verdict := is_free(use)) is not None:
                if not verdict:
                    needing.append(use)
            elif isinstance(op, ReturnOp):
                sites = facts.program.owner[op].sites
                yield from (site.results[use.index] for site in sites if site is not facts.request)
            elif _is_linear(use, facts):
                yield op.results[0]
            elif onward := forwarded_to(use):
                yield from onward
            else:
                needing.append(use)

    reachable([value], later)
    return bool(needing)


def is_factor(value: SSAValue, facts: Facts) -> bool:
    """Returns whether the reverse sweep is likely to need the value, leaving aside its stores."""
    return is_needed(value, facts, lambda use: True if is_plain_store(use.operation) else None)
