"""Has each op's rule check that no derivative is lost in it.

A loss is an error at once, unless it rests on a guess. The error then waits until the op runs:

- A call through a pointer from outside may go to any function of its type, and a large program has
  many that this request never calls.
- After coarsening, any pointer may seem to lead to active memory, or to come from outside.
"""

from collections.abc import Collection, Iterator
from functools import partial

from xdsl.dialects.builtin import i1

from xad.analysis.analysis_manager import Facts
from xad.analysis.call_graph import CallGraphNode
from xad.engine.calls import CALL
from xad.engine.losses.ledger import Ledger
from xad.engine.recompute import Rules
from xad.errors import XadError
from xad.graphs import reachable
from xad.rules.opaque import OPAQUE
from xad.rules.sweeps import Sweep


def check_ops(facts: Facts, rules: Rules, ledger: Ledger) -> None:
    """Refuses a request with an op that has no derivative, or adds a probe that stops there."""
    certain = () if facts.program.coarsening.has_begun else _called_without_guessing(facts)
    for function in facts.program.functions:
        for op in function.ops:
            try:
                rules(op).check(op, facts)
            except XadError as error:
                # Only these two rules can still write an op that they have refused.
                if function in certain or rules(op) not in (OPAQUE, CALL):
                    raise
                ledger.before(op, partial(_stop, str(error)))


def _stop(message: str, s: Sweep) -> None:
    s.b.abort_if(s.b.constant(1, i1), message)


def _called_without_guessing(facts: Facts) -> Collection[CallGraphNode]:
    """Returns the functions that are reached by name, or through pointers of known origin."""
    program = facts.program
    may_leave = set(facts.memory.clobbers)

    def callees(function: CallGraphNode) -> Iterator[CallGraphNode]:
        for op in function.ops:
            found = program.callees.get(op, {})
            if len(found) == 1 or op not in may_leave:
                yield from found.values()

    return reachable([program.root], callees)
