"""Chooses how each loop is reversed: from a tape, by running it again, or from checkpoints."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import cast

from xdsl.dialects.builtin import SymbolRefAttr
from xdsl.ir import Block, Operation, SSAValue

from xad.analysis.recompute_legality import LoopBodyInfo, Obstacle
from xad.dialects.build import Builder
from xad.dialects.locations import own_position
from xad.dialects.types import POINTER
from xad.engine import recompute, teams
from xad.engine.checkpoint_state import LoopState, noting_rules
from xad.engine.checkpoints import Checkpointed
from xad.engine.recompute import Rules, overriding
from xad.engine.recomputed_loops import Rerun, consider
from xad.engine.snapshots import offer_snapshots
from xad.engine.split_forward import is_replayed
from xad.engine.tape.write_log import Journal
from xad.engine.undo_log import undo_writes
from xad.ir import loops
from xad.ir.symbols import private_function
from xad.rules.sweeps import Augment, DiffContext, Rule


class Strategy:
    def __init__(self, context: DiffContext, is_nested: bool) -> None:
        """A derivative that `is_nested` in another keeps to a plain tape, which has rules."""
        self._plain, self._facts, self.context = context.rule, context.facts, context
        self.loops: list[Rerun | Checkpointed] = []
        """Those that are not simply taped."""
        self._warned: set[tuple[str, str]] = set()
        request = self._facts.request
        self._is_free = request.name == "ad.autodiff" and not is_nested
        is_plain = is_nested or is_replayed(self._facts)
        self._has_snapshots = not is_plain and all(map(context.options.uses, ("snapshot", "plan")))
        may_checkpoint = request.REVERSE and not self._facts.tracks_owners
        states = list(self._checkpointed()) if may_checkpoint else []
        self._has_journal = bool(states)
        if states:
            rules = self._checkpoint(states)
        elif self._is_free and context.options.uses("prune"):
            rules = self._rerun(context, self._plain, None)
        else:
            rules = self._plain
        if request.REVERSE:
            self.context = self._save_buffers(replace(context, rule=rules), None)
        for rule in self.loops:
            rule.inner = self._save_buffers(cast(DiffContext, rule.inner), rule.iteration.loop)

    def _save_buffers(self, context: DiffContext, limit: Operation | None) -> DiffContext:
        """For the sweeps of the loop `limit`, or else for the outermost ones."""
        facts, rules, special = context.facts, context.rule, dict[Operation, Rule]()
        if self._has_snapshots:
            special = offer_snapshots(facts, rules, limit)
        if (
            self._is_free
            and not self._has_journal
            and all(map(context.options.uses, ("undo", "plan")))
        ):
            inside = (
                r.iteration for r in self.loops if limit is None or r.iteration.loop in facts.ops()
            )
            avoided = {*special, *(op for iteration in inside for op in iteration.ops)}
            special |= undo_writes(facts, rules, avoided)
        return replace(context, rule=overriding(rules, special))

    def _rerun(self, context: DiffContext, plain: Rules, around: Rerun | None) -> Rules:
        special: dict[Operation, Rule] = {}
        taken: set[Operation] = set()
        for loop in [op for op in context.facts.ops() if op.name == "scf.for"]:
            if loop not in taken and (rule := consider(loop, context, plain, around)):
                special[loop] = rule
                self.loops.append(rule)
                rule.iteration.hold()
                if not rule.is_fused:
                    rule.iteration.settle_rounding()
                taken.update(rule.iteration.exclusive_ops)
                quiet = recompute.without_effects(rule.iteration, plain)
                inner = recompute.narrowed(rule.iteration, context, quiet)
                rule.inner = replace(inner, rule=self._rerun(inner, quiet, rule))
        return overriding(plain, special)

    def _checkpoint(self, states: list[tuple[Operation, LoopState]]) -> Rules:
        noting = noting_rules([state for _, state in states], self._plain)
        journalled, special = overriding(self._plain, noting), dict[Operation, Rule]()
        self._facts.differentiate(self._facts.program.owner[op] for op in noting)
        for marker, state in states:
            iteration = state.iteration
            iteration.hold(object for write in state.writes for object in iteration.objects(write))
            iteration.settle_rounding()
            quiet = recompute.without_effects(iteration, journalled)
            inner = replace(self.context, rule=quiet)
            writes = [write.op for write in state.writes]
            rule = Checkpointed(iteration, marker, journalled, writes, inner)
            special[iteration.loop] = teams.keeping_settings(rule, iteration, self._plain)
            self.loops.append(rule)
        return overriding(journalled, special)

    def _checkpointed(self) -> Iterator[tuple[Operation, LoopState]]:
        """The markers that can be obeyed. The others get a warning, and their loops a tape."""
        facts, taken = self._facts, set[Operation]()
        marked = {_loop_around(op) or op: op for op in facts.ops() if op.name == "ad.checkpoint"}
        for loop, marker in marked.items():
            if loop is marker:
                self._say(marker, "this marker has no effect: its function has no loop around it")
                continue
            state = LoopState(LoopBodyInfo(loop, facts), self._plain)
            if obstacle := next(self._obstacles(marker, state, taken), None):
                self._warn(marker, obstacle)
            else:
                taken.update([loop, *state.iteration.ops])
                yield marker, state

    def _obstacles(
        self, marker: Operation, state: LoopState, taken: set[Operation]
    ) -> Iterator[Obstacle]:
        loop, facts = state.iteration.loop, self._facts
        if not self._is_free:
            yield marker, "is in split mode, or in a derivative that is differentiated again"
        if loop in facts.sharing.ops:
            yield marker, "runs beside other threads"
        if loop in taken or any(
            op in taken for op in state.iteration.ops if op.name == "ad.checkpoint"
        ):
            yield marker, "is inside or around another that is checkpointed"
        if any(loops.is_inside(number, loop) for number in marker.operands):
            yield marker, "works out its number of snapshots as it goes"
        yield from state.obstacles()
        yield from teams.obstacles(state.iteration)
        if facts.request.is_wide and (
            any(facts.has_shadow_address(c.final) for c in loops.iter_args(loop))
            or any(map(state.notes_shadow, state.writes))
        ):
            yield marker, "changes pointers to active memory, at a width above 1"

    def _warn(self, marker: Operation, obstacle: Obstacle) -> None:
        op, what = obstacle
        place = "" if op is marker else f" (at {own_position(op)})"
        self._say(marker, f"the loop is taped, not checkpointed: it {what}{place}")

    def _say(self, marker: Operation, problem: str) -> None:
        remedy = "the derivative is still right; docs/checkpointing.md says what a loop may do"
        if (own_position(marker), problem) not in self._warned:
            self._warned.add((own_position(marker), problem))
            print(self._facts.program.describe(marker, problem, remedy, "warning"), file=sys.stderr)

    def start(self, s: Augment) -> None:
        """Before the first sweep."""
        if self._has_journal:
            journal, symbols = Journal(s.context.symbols, s.b), s.context.symbols
            journal.open(s.tape)
            if (name := "xad_journal_free") not in symbols:
                b = Builder(Block(arg_types=[POINTER]))
                journal.within(b).free(b.block.args[0])
                b.op("func.return")
                symbols.add(private_function(name, b.block, ()))
            s.b.op("ad.tape_defer", (s.tape, journal.of(s.tape)), release=SymbolRefAttr(name))

    @contextmanager
    def reversing(self, b: Builder, tape: SSAValue) -> Iterator[None]:
        """Around the reverse sweep, which leaves memory as the first sweep did."""
        journal = Journal(self.context.symbols, b)
        sealed = journal.seal(tape) if self._has_journal else None
        yield
        if sealed:
            journal.rewind(sealed)
            journal.free(sealed)


def _loop_around(op: Operation) -> Operation | None:
    parent = op.parent_op()
    return parent if parent is None or parent.name in loops.LOOPS else _loop_around(parent)
