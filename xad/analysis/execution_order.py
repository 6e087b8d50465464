"""Which op can run after which, across loops and calls.

Ops are numbered in the order of one walk through the whole program. Something that repeats (a
loop, or a function with several callers) blurs the order of what is in it: each of its ops may run
from its first number to its last. What many threads run repeats too, and what outlasts its launch
may run at any later time.
"""

from dataclasses import dataclass
from math import inf

from xdsl.ir import Block, Operation

from xad.analysis.call_graph import CallGraph, CallGraphNode
from xad.ir.fork_calls import Launch, launch_of
from xad.ir.loops import LOOPS


@dataclass(eq=False)
class Cycle:
    body: Block
    outer: "Cycle | None"
    first: float = inf
    last: float = -inf


class ExecutionOrder:
    def __init__(self, program: CallGraph) -> None:
        self._program = program
        self._time: dict[Operation, int] = {}
        self._inside: dict[Operation, Cycle | None] = {}
        self._shared: dict[CallGraphNode, Cycle] = {}
        self._enter(program.root, None, Launch("") if program.is_concurrent else None)
        widened = True
        while widened:
            widened = False
            for function, repeater in self._shared.items():
                for site in filter(self._time.__contains__, function.sites):
                    first, last = self.span(site)
                    last = inf if (launch := launch_of(site)) and launch.outlasts else last
                    widened |= first < repeater.first or last > repeater.last
                    repeater.first, repeater.last = (
                        min(first, repeater.first),
                        max(last, repeater.last),
                    )

    def _enter(
        self, function: CallGraphNode, repeater: Cycle | None, launch: Launch | None
    ) -> None:
        if len(function.sites) == 1 and launch:
            self._repeat(threads := Cycle(function.body, repeater))
            threads.last = inf if launch.outlasts else threads.last
        elif len(function.sites) == 1:
            self._walk(function.body, repeater)
        elif function not in self._shared:
            self._repeat(self._shared.setdefault(function, Cycle(function.body, None)))

    def _repeat(self, repeater: Cycle) -> None:
        repeater.first = len(self._time)
        self._walk(repeater.body, repeater)
        repeater.last = len(self._time)

    def _walk(self, block: Block, repeater: Cycle | None) -> None:
        for op in block.ops:
            self._time[op], self._inside[op] = len(self._time), repeater
            if op.name in LOOPS:
                self._repeat(Cycle(op.regions[0].block, repeater))
                for back in op.regions[1:]:
                    self._walk(back.block, repeater)
            elif op.name == "scf.if":
                for region in op.regions:
                    self._walk(region.block, repeater)
            for callee in self._program.callees.get(op, {}).values():
                self._enter(callee, repeater, launch_of(op))

    def repeaters(self, op: Operation) -> list[Cycle]:
        """Those around `op`, innermost first."""
        found, repeater = list[Cycle](), self._inside[op]
        while repeater:
            found.append(repeater)
            repeater = repeater.outer
        return found

    def span(self, op: Operation, within: Operation | None = None) -> tuple[float, float]:
        """The first and the last time at which `op` can run, counting from one run of `within`."""
        fixed = self.repeaters(within) if within else []
        first = last = self._time[op]
        for repeater in self.repeaters(op):
            if repeater in fixed:
                break
            first, last = repeater.first, max(last, repeater.last)
        return first, last

    def may_follow(self, later: Operation, earlier: Operation) -> bool:
        return self.span(later)[1] > self.span(earlier)[0]
