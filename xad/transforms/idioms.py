"""Rewrites the idioms whose meaning depends on which values are active.

They are rounding by a large addend, and arithmetic on the bits of floats. Most requests have
neither, and are analysed only once.
"""

from collections.abc import Callable

from xad.analysis.analysis_manager import Facts
from xad.analysis.call_graph import CallGraph
from xad.rules.bits.losses import watch_for_losses
from xad.rules.bits.rewriting import BitArithmetic
from xad.rules.rounding import flatten, roundings


def with_idioms_rewritten(facts: Facts, analyse: Callable[[CallGraph], Facts]) -> Facts:
    """Rewrites the idioms in the working copies, and returns the facts for the result."""

    def analyse_again() -> Facts:
        facts.program.reopen()
        return analyse(facts.program)

    if sums := list(roundings(facts)):
        for rounding in sums:
            flatten(rounding, facts)
        facts = analyse_again()
    # What one function is found to return or to store gives a type to the integers of the next.
    while (arithmetic := BitArithmetic(facts)).ends:
        has_advanced = arithmetic.rewrite()
        facts = analyse_again()
        if not has_advanced:
            break
    return analyse_again() if watch_for_losses(facts) else facts
