"""Surrogates: values that come from a library or the processor, and derivatives from a formula.

`ad.surrogate(value, model)` equals `value`, and has the derivatives of `model`. So an expansion can
keep the original call, for the sake of its exact result, and write beside it simpler ops that mean
the same. LLVM removes whatever of those the derivative does not need.
"""

import re
from collections.abc import Callable

from xdsl.dialects.builtin import UnitAttr
from xdsl.ir import Operation, SSAValue

from xad.dialects.build import Builder, Values, rewrite_uses
from xad.dialects.marks import Mark
from xad.dialects.types import is_pointer
from xad.ir.symbols import Symbols
from xad.rules.elementary import ElementaryRule
from xad.rules.opaque import mark_inactive
from xad.rules.registry import RULES, expands
from xad.rules.sweeps import Forward


def is_marked_inactive(op: Operation) -> bool:
    """Returns whether `mark_inactive` was applied to an op.

    An expansion that keeps the original call marks it, and must test for the mark, or it would
    expand the call again.
    """
    return Mark.INTEGERS_ONLY in op.attributes


def plain_value(op: Operation, b: Builder) -> SSAValue:
    """Writes a copy of a pure op, and returns its result, which has no derivative."""
    copy = mark_inactive(b.like(op, op.operands))
    if not any(map(is_pointer, op.operand_types)):
        copy.attributes[Mark.PURE] = UnitAttr()
    return copy.results[0]


def surrogate(b: Builder, value: SSAValue, model: SSAValue) -> SSAValue:
    """Returns `value` with the derivatives of `model`. The two may differ by a constant."""
    return b.value("ad.surrogate", (value, model))


def give_model(value: SSAValue, write_model: Callable[[Builder], SSAValue]) -> None:
    """Has the users of a value see it with the derivatives of what `write_model` computes."""
    rewrite_uses(value, lambda b: surrogate(b, value, write_model(b)))


@expands("@xad_surrogate", signature="ff->f")
def _surrogate_in_body(op: Operation, b: Builder, _: Symbols) -> Values:
    return [surrogate(b, *op.operands)]


@expands(re.compile(r"@xad_iterations_i\d+"))
def _more_iterations(op: Operation, b: Builder, _: Symbols) -> Values:
    """Expands `__enzyme_iter(count, extra)`. The call stays, to add `extra` at the next order."""
    count, extra = op.operands
    call = mark_inactive(b.like(op, [b.arith("addi", count, extra), extra]))
    call.attributes[Mark.PURE] = UnitAttr()
    return call.results


class _IsActiveRule(ElementaryRule):
    """The rule for `xad_is_active(x)`, with which a body in runtime/bodies asks if x is varied.

    The call stays if the answer is no, since a derivative around this one may say yes.
    """

    def tangent(self, op: Operation, s: Forward) -> None:
        if op.operands[0] in s.facts.varied:
            s.primals[op.results[0]] = s.b.constant(1, op.results[0].type)
        else:
            s.copy(op)


RULES.add(_IsActiveRule(()), "@xad_is_active")
