"""The sweeps for a loop that the reverse sweep runs again, whatever the schedule.

The forward sweep only advances such a loop, and saves nothing (`UntapedSweep`). Later some of its
iterations are taped on a tape of their own, and reversed at once (`NestedSweeps`). Fusion,
recomputation and checkpointing differ only in which iterations those are.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import cast

from xdsl.dialects.builtin import i1
from xdsl.ir import Operation, SSAValue

from xad.analysis.effects import Effect, effect_of
from xad.analysis.memory_model import ObjectKind
from xad.analysis.overwrites import ReversalScope
from xad.analysis.recompute_legality import LoopBodyInfo
from xad.dialects.ad.internal import LeaveOp
from xad.dialects.flags import make_strict
from xad.dialects.types import POINTER
from xad.engine.calls import CallRule
from xad.engine.control_flow import IfRule, LoopRule
from xad.engine.custom import CustomRule
from xad.ir import loops
from xad.ir.addresses import base_of
from xad.rules.allocation import AllocationRule, AllocSizeRule, ReleaseRule
from xad.rules.blas.derivatives import RoutineRule
from xad.rules.copies import MemTransferRule
from xad.rules.elementary import ElementaryRule
from xad.rules.linalg.derivatives import LinalgGenericRule
from xad.rules.sweeps import Augment, DiffContext, Reverse, Rule
from xad.rules.trials import TrialCallRule

GUARDS = frozenset({"ad.leave", "ad.try", "ad.end_try"})
"""Early exits and exception scopes. Recomputation omits them, as the iteration has already finished
once."""
_REPEATABLE_EFFECTS = (
    Effect.ACCESS
    | Effect.TERMINATOR
    | Effect.EARLY_EXIT
    | Effect.EXCEPTION_SCOPE
    | Effect.ABORT
    | Effect.CHECKPOINT
    | Effect.HOUSEKEEPING
)
_REPEATABLE = (
    IfRule,
    LoopRule,
    MemTransferRule,
    AllocationRule,
    ReleaseRule,
    AllocSizeRule,
    ElementaryRule,
    TrialCallRule,
)

Rules = Callable[[Operation], Rule]


def can_repeat(op: Operation, iteration: LoopBodyInfo, rules: Rules) -> bool:
    """Returns whether an op can run again, which needs all that it does to be in the graph."""
    if isinstance(rules(op), CallRule):
        return op not in iteration.memory.clobbers
    if isinstance(rules(op), LinalgGenericRule):
        # The write log does not record its writes, and none of them can be left out.
        return not any(access.op is op and access.writes for access in iteration.accesses)
    return effect_of(op) in _REPEATABLE_EFFECTS or isinstance(rules(op), _REPEATABLE)


def settle_rounding(iteration: LoopBodyInfo) -> None:
    """Makes every run take the same branches, even if the source was built with fast maths."""
    for op in iteration.steering:
        make_strict(op)


def overriding(rules: Rules, special: Mapping[Operation, Rule]) -> Rules:
    """Returns `rules` with other rules for some ops."""
    return lambda op: special.get(op) or rules(op)


@dataclass
class DelegatingRule(Rule):
    """A rule that does what another does in reverse mode, but for what a subclass changes."""

    rule: Rule

    def augment(self, op: Operation, s: Augment) -> None:
        s.apply(self.rule, op)

    def adjoint(self, op: Operation, s: Reverse) -> None:
        self.rule.adjoint(op, s)


class SkipPrimalRule(DelegatingRule):
    """A rule for an effect that the first run already had. Its adjoint is still due."""

    def augment(self, op: Operation, s: Augment) -> None:
        for result in op.results:
            s.primals[result] = s.b.poison(result.type)


class _OutOfMemoryRule(Rule):
    """A rule for an early exit that the first run did not take.

    Only a failed allocation can lead there in a second run.
    """

    def augment(self, op: Operation, s: Augment) -> None:
        s.b.abort_if(s.b.constant(1, i1), "error: there is no memory left to run a loop again")


def without_effects(iteration: LoopBodyInfo, rules: Rules) -> Rules:
    """Returns the rules for a second run, which leave out the outputs and the early exits."""
    once = (op for op in iteration.ops if op.name in GUARDS or op in iteration.ignored)
    outputs: dict[Operation, Rule] = {
        write.op: SkipPrimalRule(rules(write.op)) for write in iteration.output_writes
    }
    special = outputs | dict.fromkeys(once, SkipPrimalRule(Rule()))
    if any(object.origin is ObjectKind.HEAP for object in iteration.local):
        special |= {op: _OutOfMemoryRule() for op in iteration.ops if isinstance(op, LeaveOp)}
    return overriding(rules, special)


class UntapedSweep(Augment):
    """A sweep that runs the primal, with its shadow addresses, and saves nothing.

    Nothing that it allocates outlives an iteration.
    """

    def apply(self, rule: Rule, op: Operation) -> None:
        if isinstance(rule, CallRule):
            rule.advance(op, self)
        elif isinstance(rule, (RoutineRule, CustomRule)):  # Their own sweeps save arrays.
            self.copy(op)
        elif not isinstance(rule, (AllocationRule, ReleaseRule)):
            rule.augment(op, self)
        elif self.context.shadows_temporaries:
            rule.tangent(op, self)
        else:
            self.shadows |= zip(op.results, self.copy(op).results, strict=True)


def advancing(iteration: LoopBodyInfo, s: Augment, rules: Rules, **changes: object) -> UntapedSweep:
    """Returns a sweep that goes on from `s` through iterations, without taping them."""
    needs_shadows = any(map(s.facts.holds_shadows, iteration.local))
    own = overriding(rules, {})  # Functions are made once for each set of rules.
    context = replace(s.context, rule=own, shadows_temporaries=needs_shadows, **changes)
    advance = UntapedSweep(context, s.b, s.tape, is_outermost=False)
    advance.primals |= s.primals
    advance.shadows |= s.shadows
    return advance


def captured(loop: Operation) -> list[SSAValue]:
    """Returns the values that a loop's body takes from around it, with the bases of pointers."""
    used = (operand for op in loops.body(loop).walk() for operand in op.operands)
    found = dict.fromkeys(value for operand in used for value in (operand, base_of(operand)))
    return [value for value in found if not loops.is_inside(value, loop)]


def inputs(iteration: LoopBodyInfo, s: Reverse) -> Augment:
    """Returns a sweep that has, from the tape, what the loop's body takes from around it."""
    given = Augment(s.context, s.b, s.tape, is_outermost=False)
    for value in captured(iteration.loop):
        given.primals[value] = s.value(value)
        if value in s.first.shadows:
            given.shadows[value] = s.shadow(value)
    return given


def narrowed(iteration: LoopBodyInfo, context: DiffContext, rules: Rules) -> DiffContext:
    """Returns the context for iterations that are reversed one at a time."""
    start = cast(Operation, loops.body(iteration.loop).first_op)
    return replace(
        context, facts=context.facts.within(ReversalScope(start, iteration.ops)), rule=rules
    )


class NestedSweeps:
    """A forward sweep and its reverse, both within one block of the reverse sweep `s`."""

    def __init__(self, context: DiffContext, given: Augment, s: Reverse) -> None:
        self.s = s
        self.first = Augment(context, s.b, s.b.value("ad.tape_new", (), POINTER), False)
        self.first.lasting_block = s.b.block
        self.first.primals |= given.primals
        self.first.shadows |= given.shadows
        self.first.given = {*given.primals.values(), *given.shadows.values()}

    def turn(self) -> Reverse:
        """Ends the forward sweep, and returns the reverse one, which adds to `s`'s adjoints."""
        self.s.b.op("ad.tape_rewind", (self.first.tape,))
        back = Reverse(self.first, self.s.b, self.first.tape)
        back.adjoints, back.frame = self.s.adjoints, self.s.frame
        return back

    def finish(self) -> None:
        self.s.b.op("ad.tape_free", (self.first.tape,))
