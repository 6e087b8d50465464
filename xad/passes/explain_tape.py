"""Prints what `--explain` asks for. See `engine/remarks.py`."""

import sys
from dataclasses import dataclass

from xad.engine.derivative import Derivative
from xad.engine.remarks import explain, forget_reasons
from xad.passes.base import DerivativePass


@dataclass(frozen=True)
class ExplainTapePass(DerivativePass):
    """Print what each tape holds and why, if the derivative has the option `explain`."""

    name = "explain-tape"

    def run(self, derivative: Derivative) -> None:
        if derivative.options.explain:
            reversal = derivative.loop_reversal
            loops = [*reversal.loops, *reversal.budgeted]
            lines = explain(derivative.settled_facts, derivative.generated, loops)
            print(*lines, sep="\n", file=sys.stderr)
            forget_reasons(derivative.generated)
