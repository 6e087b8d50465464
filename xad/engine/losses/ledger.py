"""Adds probes to a forward sweep, and the ledger in which they note what has happened.

The ledger is a set of facts, kept by runtime/bodies/ledger.c. It is open during the forward sweep
only, so the probes do nothing when a loop is run again.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import cast

from xdsl.dialects.builtin import i1, i64
from xdsl.ir import Operation, SSAValue

from xad.analysis.analysis_manager import Facts
from xad.dialects.build import Builder
from xad.dialects.types import is_integer
from xad.rules.opaque import mark_inactive
from xad.rules.sweeps import Bracket, Sweep

Action = Callable[[Sweep], object]
_SIZE = 40
"""The size of `Ledger` in ledger.h."""


class Ledger:
    """The probes of one request, and the calls by which they use its run-time ledger."""

    def __init__(self, facts: Facts) -> None:
        self.facts = facts
        self.probes: dict[Operation, list[Bracket]] = {}
        self._is_opened = False
        self._entry: Sweep | None = None
        """The sweep on whose stack the ledger is."""

    def around(self, op: Operation, probe: Bracket) -> None:
        """Adds a probe that wraps an op in the forward sweep."""
        self.facts.differentiate([self.facts.program.owner[op]])
        self.probes.setdefault(op, []).append(probe)

    def before(self, op: Operation, action: Action) -> None:
        """Adds a probe that runs just before an op."""

        @contextmanager
        def probe(s: Sweep) -> Iterator[None]:
            action(s)
            yield

        self.around(op, probe)

    def after(self, op: Operation, action: Action) -> None:
        """Adds a probe that runs just after an op."""

        @contextmanager
        def probe(s: Sweep) -> Iterator[None]:
            yield
            action(s)

        self.around(op, probe)

    def open(self) -> None:
        """Makes the request keep a ledger. Call this before adding a probe that uses it."""
        if self._is_opened:
            return
        self._is_opened = True
        *ops, _ = self.facts.program.root.body.ops

        @contextmanager
        def opening(s: Sweep) -> Iterator[None]:
            if self._entry is None:  # The root is written again if it calls itself.
                self._entry = s
                s.context.request_values.define(self, s.b.alloca(s.b.constant(_SIZE)))
                self.note(s.b, "open", int(bool(self.facts.sharing.forks)))
            yield

        @contextmanager
        def closing(s: Sweep) -> Iterator[None]:
            yield
            if s is self._entry:
                self.note(s.b, "close")

        self.probes.setdefault(ops[0], []).insert(0, opening)
        self.probes.setdefault(ops[-1], []).insert(0, closing)

    def _call(
        self, b: Builder, name: str, arguments: tuple[SSAValue | int, ...], answers: bool
    ) -> Operation:
        def widened(argument: SSAValue | int) -> SSAValue:
            if isinstance(argument, int):
                return b.constant(int(argument))
            if is_integer(argument.type):
                return b.resize(argument, i64, signed=argument.type != i1)
            return argument

        ledger = cast(Sweep, self._entry).context.request_values.use(b, self)
        operands = [ledger, *map(widened, arguments)]
        function = self.facts.program.symbols.declare(
            f"xad_ledger_{name}", [x.type for x in operands], i64 if answers else None, ["nounwind"]
        )
        return mark_inactive(b.call(function, operands))

    def note(self, b: Builder, name: str, *arguments: SSAValue | int) -> None:
        """Calls `xad_ledger_<name>`, with each integer as a `long`."""
        self._call(b, name, arguments, answers=False)

    def measure(self, b: Builder, name: str, *arguments: SSAValue | int) -> SSAValue:
        """Calls a function of the ledger that returns a `long`."""
        return self._call(b, name, arguments, answers=True).results[0]

    def ask(self, b: Builder, name: str, *arguments: SSAValue | int) -> SSAValue:
        """Calls a function of the ledger that answers yes or no."""
        return b.compare("ne", self.measure(b, name, *arguments), 0)
