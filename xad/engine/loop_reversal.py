"""Chooses how each loop is reversed: from a tape, by running it again, or from checkpoints.

A loop that is not simply taped gets a rule of its own, which stands in for the usual one. The
choice is also recorded on the loop, as an `#ad.reversal` attribute.
"""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple, cast

from xdsl.ir import Operation, SSAValue

from xad.analysis.memory_model import MemoryObject
from xad.analysis.recompute_legality import LoopBodyInfo, Obstacle
from xad.dialects.ad.attributes import Reversal, ReversalAttr
from xad.dialects.ad.internal import CheckpointOp
from xad.dialects.ad.requests import AutodiffOp
from xad.dialects.build import Builder
from xad.dialects.locations import own_position
from xad.dialects.ops import ForOp, LLVMFuncOp, LoopOp
from xad.engine import recompute, teams
from xad.engine.budget import BudgetedLoopRule, FirstRunRule, is_time_loop, may_outgrow
from xad.engine.checkpoint_state import BudgetedLoopState, LoopState
from xad.engine.checkpoints import CheckpointedLoopRule
from xad.engine.late_values import LateStoreRule
from xad.engine.logging_rules import WatchedAllocationRule, logging_rules
from xad.engine.message_replay import replay_rules
from xad.engine.pool import pool_rules
from xad.engine.recompute import Rules, overriding, settle_rounding
from xad.engine.recomputed_loops import RecomputedLoopRule, deferral_rule, recomputation_rule
from xad.engine.snapshots import offer_snapshots
from xad.engine.split_forward import is_replayed
from xad.engine.tape.write_log import Journal
from xad.engine.undo_log import undo_writes
from xad.ir import loops
from xad.ir.fork_calls import fork_call_of
from xad.rules.sweeps import DiffContext, Rule


class _Marked(NamedTuple):
    """A loop that is checkpointed because it has a marker."""

    marker: CheckpointOp
    state: LoopState

    def holds(self, other: "_Marked") -> bool:
        """Returns whether the other loop runs within this one."""
        return other.state.iteration.loop in self.state.iteration.ops


class LoopReversal:
    """The rules by which one derivative reverses its loops and saves its buffers."""

    def __init__(self, context: DiffContext, is_nested: bool, follows_attributes: bool) -> None:
        """A derivative that `is_nested` in another keeps to a plain tape, whose ops have rules.

        If it `follows_attributes`, it does no more for a loop than its attribute says. It still
        proves that legal, so an attribute that was written by hand cannot spoil a derivative.
        """
        self.context = context
        """The context for the outermost sweeps."""
        self.loops: list[RecomputedLoopRule | CheckpointedLoopRule] = []
        """The rules of the loops that are not simply taped."""
        self.budgeted: list[BudgetedLoopRule] = []
        """The rules of the loops that are taped as long as that fits."""
        self._plain = context.rule
        self._facts = facts = context.facts
        self._follows_attributes = follows_attributes
        self._warned: set[tuple[str, str]] = set()

        options = context.options
        needs_plain_tape = is_nested or is_replayed(facts)
        # Running a loop again needs each op to be reversed only once in a sweep.
        self._may_rerun = not (needs_plain_tape or facts.memory.implicit_solves)
        # Without a journal, it also needs both sweeps in one call, with nothing changed in between.
        self._may_recompute = self._may_rerun and isinstance(facts.request, AutodiffOp)
        self._has_snapshots = (
            not needs_plain_tape and options.uses("snapshot") and options.uses("plan")
        )
        may_checkpoint = facts.request.REVERSE and not facts.tracks_owners
        # Recycling and the budget need the runtime in C, and one tape that no lanes share.
        has_runtime = not (needs_plain_tape or facts.is_on_device or facts.is_batched)
        facts.manages_temporaries = may_checkpoint and has_runtime and options.uses("temporaries")
        checkpointed = list(self._checkpointed_loops()) if may_checkpoint else []
        self._marked_loops = [each.state.iteration.loop for each in checkpointed]

        if checkpointed:
            rules = self._checkpoint(checkpointed, self._plain)
        elif self._may_rerun and facts.request.REVERSE and options.uses("prune"):
            has_budget = may_checkpoint and has_runtime and options.uses("budget")
            # This comes first, since what a time loop pools can no longer be loaded again.
            budgeted = self._set_budget(self._time_loops()) if has_budget else {}
            rules = self._plain
            if self._may_recompute:
                rules = self._recompute(context, rules, None)
            rules = overriding(rules, budgeted)
        else:
            rules = self._plain
        if facts.request.REVERSE:
            self.context = self._save_buffers(replace(context, rule=rules), None)
        for rule in self.loops:
            rule.inner = self._save_buffers(cast(DiffContext, rule.inner), rule.iteration.loop)

    def set_attributes(self) -> None:
        """Records on each loop how it is reversed."""
        if not self._facts.request.REVERSE:
            return
        chosen = {op: Reversal.TAPED for op in self._facts.ops() if isinstance(op, LoopOp)}
        for rule in self.loops:
            loop = cast(LoopOp, rule.iteration.loop)
            if isinstance(rule, CheckpointedLoopRule):
                chosen[loop] = Reversal.CHECKPOINTED
            elif rule.is_fused:
                chosen[loop] = Reversal.FUSED
            elif chosen[loop] is Reversal.TAPED:  # In a shared callee it may be fused elsewhere.
                chosen[loop] = Reversal.RECOMPUTED
        for budgeted in self.budgeted:
            chosen[cast(LoopOp, budgeted.iteration.loop)] = Reversal.BUDGETED
        for loop, reversal in chosen.items():
            loop.attributes[ReversalAttr.name] = ReversalAttr(reversal)

    def _allows(self, loop: Operation, reversal: Reversal) -> bool:
        if not self._follows_attributes:
            return True
        return loop.attributes.get(ReversalAttr.name) == ReversalAttr(reversal)

    def _save_buffers(self, context: DiffContext, limit: Operation | None) -> DiffContext:
        """Adds rules that save buffers, for the sweeps of the loop `limit` or the outermost."""
        facts, rules, options = context.facts, context.rule, context.options
        special = dict[Operation, Rule]()
        if self._has_snapshots:
            special = offer_snapshots(facts, rules, limit)
        may_undo = self._may_recompute and not self._marked_loops
        if may_undo and options.uses("undo") and options.uses("plan"):
            avoided = set(special).union(*(rule.unlogged for rule in self.budgeted))
            for rule in self.loops:
                if limit is None or rule.iteration.loop in facts.ops():
                    avoided.update(rule.iteration.ops)
            special |= undo_writes(facts, rules, avoided)
        return replace(context, rule=overriding(rules, special))

    def _recompute(
        self, context: DiffContext, plain: Rules, around: RecomputedLoopRule | None
    ) -> Rules:
        """Returns `plain` with rules for the outermost loops that are fused or recomputed."""
        special: dict[Operation, Rule] = {}
        taken: set[Operation] = set()
        for loop in [op for op in context.facts.ops() if isinstance(op, ForOp)]:
            rule = None if loop in taken else self._consider(loop, context, plain, around)
            if rule is None:
                continue
            special[loop] = rule
            self.loops.append(rule)
            rule.iteration.hold()
            special |= {op: LateStoreRule(plain(op)) for op in rule.late_stores}
            if not rule.is_fused:  # It runs twice, and both runs must take the same branches.
                settle_rounding(rule.iteration)
            taken.update(rule.iteration.exclusive_ops)
            if rule.is_deferred:
                quiet = overriding(plain, {})  # Functions are made once for each set of rules.
            else:
                quiet = recompute.without_effects(rule.iteration, plain)
            inner = recompute.narrowed(rule.iteration, context, quiet)
            rule.inner = replace(inner, rule=self._recompute(inner, quiet, rule))
        return overriding(plain, special)

    def _consider(
        self, loop: Operation, context: DiffContext, plain: Rules, around: RecomputedLoopRule | None
    ) -> RecomputedLoopRule | None:
        if self._allows(loop, Reversal.FUSED):
            rule = recomputation_rule(loop, context, plain, around)
            # The journal of a budgeted loop would undo what a deferred one writes.
            may_defer = around.is_deferred if around else not self.budgeted
            if may_defer and not (rule and rule.is_fused):
                return deferral_rule(loop, context, plain) or rule
            return rule
        if self._allows(loop, Reversal.RECOMPUTED):
            options = replace(context.options, without=context.options.without | {"fuse"})
            return recomputation_rule(loop, replace(context, options=options), plain, around)
        return None

    def _prepare(
        self, states: Sequence[LoopState], rules: Rules, enclosing: Sequence[LoopState] = ()
    ) -> tuple[Rules, dict[Operation, Rule]]:
        """Readies some loops to run again, within a later run of the `enclosing` ones.

        Returns the rules that log, and the special ones that code which logs nothing still needs.
        """
        facts, iterations = self._facts, [state.iteration for state in states]
        for state, iteration in zip(states, iterations, strict=True):
            iteration.hold(o for access, _ in state.logged for o in iteration.objects(access))
            settle_rounding(iteration)
        pooling = pool_rules(iterations, self._plain)
        logged = (each for state in states for each in state.logged_by_rules)
        # A call has one rule for the whole nest, which reads the log of the outermost loop.
        messages = [state.messages for state in (*enclosing, *states)]
        received = [write for state in (*enclosing, *states) for write in state.logged_by_mpi]
        # A receive into memory that dies with its step is never left for a later loop.
        local = set[MemoryObject]().union(*(iteration.local for iteration in iterations))
        received = [w for w in received if local.isdisjoint(facts.memory.targets(w.pointer))]
        checkpointed = [*self._marked_loops, *(iteration.loop for iteration in iterations)]
        logging = logging_rules(logged, checkpointed, rules, self._plain)
        logging |= replay_rules(messages, received, self._plain, touches=True)
        facts.differentiate(facts.program.owner[op] for op in logging)
        replaying = replay_rules(messages, received, self._plain, touches=False)
        return overriding(rules, pooling | logging), pooling | replaying

    def _checkpoint(
        self, marked: Sequence[_Marked], rules: Rules, enclosing: Sequence[LoopState] = ()
    ) -> Rules:
        """Returns `rules` with rules for these loops, and for the writes that they log."""
        outermost = [each for each in marked if not any(other.holds(each) for other in marked)]
        journalled, _ = self._prepare([each.state for each in outermost], rules, enclosing)
        special = dict[Operation, Rule]()
        for each in outermost:
            iteration = each.state.iteration
            writes = [write.op for write, _ in each.state.logged]
            rule = CheckpointedLoopRule(iteration, each.marker, journalled, writes)
            self.loops.append(rule)
            taping = recompute.without_effects(iteration, journalled)
            # An inner loop takes snapshots only while a block of this one is being taped.
            if nested := list(filter(each.holds, marked)):
                taping = self._checkpoint(nested, taping, [*enclosing, each.state])
                rule.has_nested = True
            rule.inner = replace(self.context, rule=taping)
            special[iteration.loop] = teams.keeping_settings(rule, iteration, self._plain)
        return overriding(journalled, special)

    def _set_budget(self, states: Sequence[BudgetedLoopState]) -> dict[Operation, Rule]:
        """Returns the rules that put these loops under the budget."""
        journalled, special = self._prepare(states, self._plain)
        for state in states:
            iteration = state.iteration
            rule = BudgetedLoopRule(iteration, journalled, state.unlogged, bool(state.item_scratch))
            for site in state.item_scratch:
                special[site] = WatchedAllocationRule(self._plain(site))
                self._facts.differentiate([self._facts.program.owner[site]])
            special[iteration.loop] = teams.keeping_settings(rule, iteration, self._plain)
            for op in iteration.ignored:
                if op.name not in recompute.GUARDS:
                    special[op] = FirstRunRule()
            self.budgeted.append(rule)
        return special

    def _time_loops(self) -> list[BudgetedLoopState]:
        """Returns the loops that may need checkpointing, and allow it, though unmarked."""
        facts, found = self._facts, list[BudgetedLoopState]()
        # The runtime asks Linux about memory, and a module of MLIR may be meant for any system.
        if not isinstance(self.context.symbols[facts.request.function_name], LLVMFuncOp):
            return found
        for loop in [op for op in facts.ops() if isinstance(op, LoopOp)]:
            if self._allows(loop, Reversal.BUDGETED) and may_outgrow(loop, facts):
                state = BudgetedLoopState(loop, facts, self._plain)
                if is_time_loop(state.iteration) and not any(self._obstacles_to_rerun(state)):
                    found.append(state)
        return found

    def _checkpointed_loops(self) -> Iterator[_Marked]:
        """Yields the markers that can be obeyed, and warns about the others."""
        facts = self._facts
        markers = (op for op in facts.ops() if isinstance(op, CheckpointOp))
        last_markers = {loops.enclosing_loop(marker) or marker: marker for marker in markers}
        taken = list[_Marked]()
        for loop, marker in last_markers.items():
            if not self._allows(loop, Reversal.CHECKPOINTED):
                continue
            if loop is marker:
                self._warn(marker, "this marker has no effect: its function has no loop around it")
                continue
            marked = _Marked(marker, LoopState(loop, facts, self._plain))
            if obstacle := next(self._obstacles(marked, taken), None):
                op, reason = obstacle
                place = "" if op in (marker, loop) else f" (at {own_position(op)})"
                self._warn(marker, f"the loop is taped, not checkpointed: it {reason}{place}")
            else:
                taken.append(marked)
                yield marked

    def _obstacles(self, marked: _Marked, taken: Sequence[_Marked]) -> Iterator[Obstacle]:
        """Yields what keeps a loop from being checkpointed, given that the `taken` ones are."""
        marker, state = marked
        iteration, facts = state.iteration, self._facts
        loop = iteration.loop
        if facts.memory.implicit_solves:
            yield marker, "is in a derivative that has an implicit solve"
        if not self._may_rerun:
            yield marker, "is in a derivative that is differentiated again, or by __enzyme_fwdsplit"
        for other in taken:
            outer, inner = (other, marked) if other.holds(marked) else (marked, other)
            if outer.holds(inner) and not _can_nest(outer.state.iteration, inner.state.iteration):
                yield marker, "is inside or around another that is checkpointed"
        if any(loops.is_inside(number, loop) for number in marker.operands):
            yield marker, "works out its number of snapshots as it goes"
        yield from self._obstacles_to_rerun(state)

    def _obstacles_to_rerun(self, state: LoopState) -> Iterator[Obstacle]:
        """Yields what keeps the steps of a loop from running again, on any schedule."""
        facts, loop = self._facts, state.iteration.loop
        if loop in facts.sharing.ops:
            yield loop, "runs beside other threads"
        yield from state.obstacles()
        if facts.is_split:
            yield from state.obstacles_in_split_mode(self.context.probes)
        yield from teams.obstacles(state.iteration)
        if facts.request.is_wide and (
            any(facts.has_shadow_address(arg.final) for arg in loops.iter_args(loop))
            or any(each.with_shadow for each in state.logged)
        ):
            yield loop, "changes pointers to active memory, at a width above 1"

    def _warn(self, marker: Operation, problem: str) -> None:
        """Prints a warning, once for each place in the source however often that was copied."""
        remedy = "the derivative is still right; docs/checkpointing.md says what a loop may do"
        if (own_position(marker), problem) not in self._warned:
            self._warned.add((own_position(marker), problem))
            print(self._facts.program.describe(marker, problem, remedy, "warning"), file=sys.stderr)

    @contextmanager
    def reversing(self, b: Builder, tape: SSAValue) -> Iterator[None]:
        """Brackets the reverse sweep, so that it leaves memory as the forward sweep did."""
        journal = Journal(self.context.symbols, b)
        has_journal = self._marked_loops or self.budgeted
        if has_journal:
            journal.seal(tape, keeps_marks=self._facts.is_split)
        yield
        if has_journal:
            journal.unseal(tape)


def _can_nest(outer: LoopBodyInfo, inner: LoopBodyInfo) -> bool:
    """Returns whether both of two loops, of which one is inside the other, can be checkpointed."""
    # The inner loop takes no snapshots in the forward sweep, which alone fills the pool and saves
    # the settings of teams.
    has_own_pool = not (
        set(inner.pooled) <= set(outer.pooled)
        and set(inner.pooled_frees) <= set(outer.pooled_frees)
    )
    return not has_own_pool and not any(map(fork_call_of, inner.ops))
