"""The rule for the calls that transforms/shortcuts adds. No derivative passes through them."""

import re

from xdsl.ir import Operation

from xad.dialects.functions import CALLS, callee_name
from xad.rules.registry import RULES
from xad.rules.sweeps import Rule

_NAME = re.compile(r"@xad_trial_\w+")


class TrialCallRule(Rule):
    """The rule for a call to the runtime of trials, which has no effect on the analysis.

    A trial only reads, and what is restored after it changes no more than rounding does.
    """

    is_thread_safe = True


def is_trial(op: Operation) -> bool:
    return op.name in CALLS and _NAME.fullmatch(f"@{callee_name(op)}") is not None


RULES.add(TrialCallRule(), _NAME)
