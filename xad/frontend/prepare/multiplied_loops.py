"""Finds the functions whose loops generous inlining has copied too many times.

An application may pack each of its fields for each neighbour by one small routine. Inlined at all
those calls, that routine can be most of the working copy. Each loop is costly to differentiate, and
gains little from being inlined, so a large copy is better optimised again without that.

Only the optimised code shows which loops are left, since those of small arrays are unrolled.
"""

from collections import Counter

from xad.llvm.text.loops import innermost_loops
from xad.llvm.text.module import TextModule
from xad.llvm.text.syntax import spell, unquote

_FEWEST_LINES = 10_000
"""A smaller module builds quickly enough as it is."""
_FEWEST_COPIES = 6
_FEWEST_SPARED_LOOPS = 40
"""Fewer would not repay a second optimisation."""


def multiplied_functions(optimised: TextModule, lines: int) -> set[str]:
    """Returns the functions that had better not be inlined, in a module of so many lines."""
    if lines < _FEWEST_LINES:
        return set()
    metadata = optimised.metadata
    copies = Counter[tuple[str, str]]()
    for function in optimised.functions():
        for loop in innermost_loops(function):
            location = metadata.node(loop.blocks[loop.latch][-1].location)
            if "inlinedAt" in location:
                source = metadata.subprogram(location["scope"])
                name = source.get("linkageName") or source.get("name", '""')
                copies[spell(unquote(name)), location.get("line", "")] += 1
    many = {loop: count for loop, count in copies.items() if count >= _FEWEST_COPIES}
    if sum(count - 1 for count in many.values()) < _FEWEST_SPARED_LOOPS:
        return set()
    return {name for name, _ in many}
