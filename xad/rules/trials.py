"""The rule for the calls that transforms/shortcuts adds. No derivative passes through them."""

import re
from typing import cast

from xdsl.dialects.builtin import UnitAttr, i32
from xdsl.ir import Operation, OpResult, SSAValue

from xad.dialects.build import Builder
from xad.dialects.functions import CALLS, callee_name
from xad.dialects.marks import Mark
from xad.ir.runtime_calls import call_runtime
from xad.ir.symbols import Symbols
from xad.rules.registry import RULES
from xad.rules.sweeps import Forward, Rule

_NAME = re.compile(r"@xad_trial_\w+")
_IS_VARIED = "xad_trial_is_varied"


class TrialCallRule(Rule):
    """The rule for a call to the runtime of trials, which has no effect on the analysis.

    A trial only reads, and what is restored after it changes no more than rounding does.
    """

    is_thread_safe = True


class _IsVariedRule(TrialCallRule):
    """The rule for the call that `is_varied` writes."""

    def tangent(self, op: Operation, s: Forward) -> None:
        s.primals[op.results[0]] = s.b.constant(1 if op.operands[0] in s.facts.varied else 0, i32)


def is_varied(b: Builder, symbols: Symbols, value: SSAValue) -> SSAValue:
    """Emits a test that a double is varied. It holds wherever no sweep has said otherwise."""
    (answer,) = call_runtime(b, symbols, _IS_VARIED, [value], i32)
    cast(OpResult, answer).op.attributes[Mark.PURE] = UnitAttr()
    return b.compare("ne", answer, 0)


def is_trial(op: Operation) -> bool:
    return op.name in CALLS and _NAME.fullmatch(f"@{callee_name(op)}") is not None


RULES.add(TrialCallRule(), _NAME)
RULES.add(_IsVariedRule(), f"@{_IS_VARIED}")
