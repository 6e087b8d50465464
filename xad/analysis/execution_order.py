"""Says which op can run after which, across loops and calls.

Ops are numbered in the order of one walk through the whole program, and the numbers serve as times.
Code that repeats blurs that order: each op of a loop, or of a function with several callers, may
run at any time from the first number in it to the last.

    a();                     // Runs at time 0.
    for (...) { b(); c(); }  // Each may run from time 2 to 4, so either may follow the other.
    d();                     // Follows them all.

Code that many threads run counts as repeating, and a thread that outlasts its fork call may run at
any later time.
"""

from dataclasses import dataclass
from functools import cache
from math import inf

from xdsl.ir import Block, Operation

from xad.analysis.call_graph import CallGraph, CallGraphNode
from xad.dialects.ops import IfOp, LoopOp
from xad.ir.fork_calls import ForkCall, fork_call_of


@dataclass(eq=False)
class Cycle:
    """A block that may run several times, and the span of time in which it does."""

    body: Block
    outer: "Cycle | None"
    first: float = inf
    last: float = -inf


class ExecutionOrder:
    """The times at which each op of a call graph may run."""

    def __init__(self, program: CallGraph) -> None:
        self._program = program
        self._time: dict[Operation, int] = {}
        self._inside: dict[Operation, Cycle | None] = {}
        self._shared: dict[CallGraphNode, Cycle] = {}
        self._enter(program.root, None, ForkCall("") if program.is_concurrent else None)
        while self._widen_shared():
            pass
        self._whole_span = cache(self.span)

    def _widen_shared(self) -> bool:
        """Stretches each function's span over its calls, and returns whether that changed any."""
        has_changed = False
        for function, cycle in self._shared.items():
            for site in function.sites:
                if site not in self._time:  # The request itself is not in the program.
                    continue
                first, last = self.span(site)
                if (fork := fork_call_of(site)) and fork.outlasts:
                    last = inf
                has_changed |= first < cycle.first or last > cycle.last
                cycle.first = min(first, cycle.first)
                cycle.last = max(last, cycle.last)
        return has_changed

    def _enter(self, function: CallGraphNode, cycle: Cycle | None, fork: ForkCall | None) -> None:
        """Numbers the ops of a callee, unless another call has done so."""
        if len(function.sites) == 1 and fork:
            threads = Cycle(function.body, cycle)
            self._repeat(threads)
            if fork.outlasts:
                threads.last = inf
        elif len(function.sites) == 1:
            self._walk(function.body, cycle)
        elif function not in self._shared:
            self._repeat(self._shared.setdefault(function, Cycle(function.body, None)))

    def _repeat(self, cycle: Cycle) -> None:
        cycle.first = len(self._time)
        self._walk(cycle.body, cycle)
        cycle.last = len(self._time)

    def _walk(self, block: Block, cycle: Cycle | None) -> None:
        for op in block.ops:
            self._time[op] = len(self._time)
            self._inside[op] = cycle
            if isinstance(op, LoopOp):
                self._repeat(Cycle(op.body.block, cycle))
                for back in op.regions[1:]:
                    self._walk(back.block, cycle)
            elif isinstance(op, IfOp):
                for region in op.regions:
                    self._walk(region.block, cycle)
            for callee in self._program.callees.get(op, {}).values():
                self._enter(callee, cycle, fork_call_of(op))

    def cycles(self, op: Operation) -> list[Cycle]:
        """Returns the cycles around `op`, innermost first."""
        found: list[Cycle] = []
        cycle = self._inside[op]
        while cycle:
            found.append(cycle)
            cycle = cycle.outer
        return found

    def span(self, op: Operation, within: Operation | None = None) -> tuple[float, float]:
        """Returns the first and last time at which `op` can run, during one run of `within`."""
        fixed = self.cycles(within) if within else []
        first = last = self._time[op]
        for cycle in self.cycles(op):
            if cycle in fixed:
                break
            first = cycle.first
            last = max(last, cycle.last)
        return first, last

    def may_follow(self, later: Operation, earlier: Operation) -> bool:
        """Returns whether some run of `later` may come after some run of `earlier`."""
        return self._whole_span(later)[1] > self._whole_span(earlier)[0]
