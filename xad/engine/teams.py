"""Checkpointing of loops that fork OpenMP teams, which must do the same each time a step runs."""

from collections.abc import Iterator

from xad.analysis.recompute_legality import LoopBodyInfo, Obstacle
from xad.dialects.functions import callee_name
from xad.dialects.op_info import canonical_name
from xad.engine.parallel_rules import MirroredRule
from xad.engine.recompute import Rules
from xad.ir.fork_calls import fork_call_of
from xad.rules.openmp import WorksharingRule, in_critical_sections
from xad.rules.sweeps import Rule
from xad.rules.synchronisation import Synchronisation

_SETTINGS = Synchronisation("xad_threads_enter_loop", "xad_threads_leave_loop")
"""Saves OpenMP's settings in the forward sweep, and puts them back while the loop is reversed."""

_ROUNDING = ("arith.addf", "arith.subf", "arith.mulf", "llvm.fmuladd")
"""The ops of a reduction whose result depends on the order in which threads arrive."""


def keeping_settings(rule: Rule, iteration: LoopBodyInfo, rules: Rules) -> Rule:
    """Returns the rule for a loop, changed to run its steps again under OpenMP's first settings."""
    if any(fork_call_of(op) or isinstance(rules(op), WorksharingRule) for op in iteration.ops):
        return MirroredRule(rule, _SETTINGS)
    return rule


def obstacles(iteration: LoopBodyInfo) -> Iterator[Obstacle]:
    """Yields what depends on the timing of threads, which a second run cannot reproduce."""
    calls = {name: op for op in iteration.ops if (name := callee_name(op))}
    if any(name.startswith("omp_get_thread_num") for name in calls):
        for name, op in calls.items():
            if name.startswith("__kmpc_dispatch_init"):  # A dynamic or a guided schedule.
                yield op, "deals out iterations as it goes, to threads that ask for their numbers"
    for op in in_critical_sections(iteration.ops, iteration.facts.program):
        if canonical_name(op) in _ROUNDING and op in iteration.steering:
            yield op, "branches on a reduction, which may round differently a second time"
