"""Finds the short cuts in what a request reaches, and gives each its trial."""

from collections.abc import Callable, Collection, Iterable
from typing import cast

from xdsl.dialects.builtin import i1
from xdsl.ir import Block, Operation, SSAValue

from xad.analysis.analysis_manager import Facts
from xad.dialects.functions import entry, symbol_name
from xad.dialects.marks import Mark
from xad.dialects.op_info import canonical_name
from xad.dialects.types import is_float
from xad.ir.walk import operations
from xad.transforms.dce import prune
from xad.transforms.shortcuts.detours import Detour
from xad.transforms.shortcuts.equalities import (
    Guard,
    equalities_in,
    formulas_of,
    is_logic,
    value_when_equal,
)
from xad.transforms.shortcuts.extent import Extent, ops_from
from xad.transforms.shortcuts.iterations import is_iteration
from xad.transforms.shortcuts.limits import (
    Limit,
    SpecialValue,
    ZeroAngle,
    find_limit,
    has_direction,
    limit_at,
    variables_of,
)
from xad.transforms.shortcuts.paths import Paths
from xad.transforms.shortcuts.patterns import expose_equality, float_compared_by_bits
from xad.transforms.shortcuts.recursion import Owner
from xad.transforms.shortcuts.rehearsal import Stage
from xad.transforms.shortcuts.selections import rewrite_selection
from xad.transforms.shortcuts.trial import Trial, is_one_float

Prepare = Callable[[Operation], Operation]
_TERMINATORS = ("scf.yield", "scf.condition")
_DECISIONS = ("scf.if", "arith.select", "arith.extui", "arith.extsi", *_TERMINATORS)


def _scalar_ops(op: Operation) -> Iterable[Operation]:
    return op.regions[0].block.ops if op.name == "linalg.generic" else [op]


def _equalities(op: Operation) -> list[SSAValue]:
    """Those in an op. A test of bits is first made into one."""
    if number := float_compared_by_bits(op):
        return [expose_equality(op, number)]
    return [inner.results[0] for inner in _scalar_ops(op) if value_when_equal(inner) is not None]


def _is_active_equality(op: Operation, facts: Facts, is_nested: bool) -> bool:
    if number := float_compared_by_bits(op):
        return is_nested or number in facts.varied
    return bool(_equalities(op)) and (is_nested or _is_varied(op, facts))


def _is_varied(op: Operation, facts: Facts) -> bool:
    is_generic = op.name == "linalg.generic"
    return any(x in facts.varied or (is_generic and facts.reaches_varied(x)) for x in op.operands)


def with_trials(facts: Facts, prepare: Prepare, is_nested: bool) -> Prepare | None:
    """Like `prepare`, for working copies that have trials. None if the request needs none.

    A request that `is_nested` in another cannot know which values the outer one varies.
    """
    program = facts.program
    functions: dict[str, Operation] = {}
    places: dict[str, set[int]] = {}
    for function in program.functions:
        functions.setdefault(function.name, function.op)
        if function.is_inactive or Mark.DERIVATIVE_ID in function.op.attributes:
            continue
        for place, op in enumerate(function.ops if function in facts.differentiated else ()):
            if _is_active_equality(op, facts, is_nested):
                places.setdefault(function.name, set()).add(place)

    stage = Stage(program.symbols, functions, facts.request.REVERSE, program.is_concurrent)
    copies, has_changed = dict(functions), False
    for name, chosen in places.items():
        copy = copies[name] = functions[name].clone()
        ops = list(operations(entry(copy)))
        equalities = {x for place in chosen for x in _equalities(ops[place])}
        rewriter = _Rewriter(stage, copy, equalities, 1 + is_nested)
        has_changed |= rewriter.run()

    def prepared(function: Operation) -> Operation:
        copy = copies.get(symbol_name(function))
        return copy.clone() if copy else prepare(function)

    return prepared if has_changed else None


class _Rewriter:
    def __init__(
        self,
        stage: Stage,
        function: Operation,
        equalities: Collection[SSAValue],
        order: int,
    ) -> None:
        self.stage, self.function, self.equalities = stage, function, equalities
        self.order = order
        self.settled: set[Operation] = set()
        """Decisions that are part of an earlier one's trial."""

    def run(self) -> bool:
        """Says whether anything changed."""
        ops = operations(entry(self.function))
        decisions = [(op, guard) for op in ops if (guard := self._guard(op))]
        changes = [self._rewrite(op, guard) for op, guard in decisions if op not in self.settled]
        for generic in [
            op for op in operations(entry(self.function)) if op.name == "linalg.generic"
        ]:
            for op in list(_scalar_ops(generic)):
                if canonical_name(op) == "arith.select" and (guard := self._guard(op)):
                    changes.append(is_float(op.results[0].type) and rewrite_selection(op, guard))
        prune([self.function])
        return any(changes)

    def _guard(self, op: Operation) -> Guard | None:
        if canonical_name(op) not in _DECISIONS or is_logic(op):
            return None
        conditions = op.operands[: None if op.name == "scf.yield" else 1]
        found = [x for condition in conditions for x in equalities_in(condition, self.equalities)]
        return Guard(list(dict.fromkeys(found))) if found else None

    def _has_guard(self, op: Operation, guard: Guard) -> bool:
        own = self._guard(op)
        return own is not None and set(own.equalities) == set(guard.equalities)

    def _rewrite(self, op: Operation, guard: Guard) -> bool:
        # Within a tolerance, a series is exact, and a way out of a loop is a test of convergence.
        if guard.is_approximate and guard.is_series(op):
            whole = Extent(guard, op, [op])
            return whole.loop is not None and self._add_trial(whole)
        is_exit = op.name == "scf.condition"
        if guard.is_approximate and is_exit and not is_iteration(op.parent_op(), guard):
            return False
        sides = guard.sides(op)
        if sides and has_direction(limit_at(guard), sides[1].inputs[-len(op.results) :]):
            return self._rewrite_direction(op, guard)
        if canonical_name(op) == "arith.select" and is_float(op.results[0].type):
            return self._rewrite_selection(op, guard)
        if any(equality.type != i1 for equality in guard.equalities):
            return False
        if op.name not in _TERMINATORS:
            # LLVM may have copied a loop's exit test into arms that agree on it.
            has_trial = self._add_trial(Extent(guard, op, [op], may_leave=False))
            whole = Extent(guard, op, [op])
            return (whole.loop is not None and self._add_trial(whole)) or has_trial
        # What a way out takes with it may have been selected already.
        ops = list(cast(Block, op.parent).ops)
        after = max((n + 1 for n, x in enumerate(ops) if x in guard.comparisons), default=0)
        selections = (x for x in ops[after:] if canonical_name(x) == "arith.select")
        first = next((x for x in selections if self._has_guard(x, guard)), op)
        return self._add_trial(Extent(guard, first, [op]))

    def _rewrite_direction(self, first: Operation, guard: Guard) -> bool:
        """The paths cannot agree on a direction, so they go on to all that is made from it."""
        following = list(ops_from(first))[:-1]
        group = [op for op in following if self._has_guard(op, guard)]
        made = formulas_of([result for op in group for result in op.results])
        users = [op for op in following if any(result in made for result in op.results)]
        return self._add_trial(Extent(guard, first, [*group, *users]), limit_at(guard))

    def _rewrite_selection(self, select: Operation, guard: Guard) -> bool:
        steps = [step for side in select.operands[1:] for step in guard.steps_to(side)]
        if select.operands[0].type == i1 and find_limit(guard, steps):
            alike = (op for op in ops_from(select) if canonical_name(op) == "arith.select")
            group = [op for op in alike if op.operands[0] is select.operands[0]]
            if self._add_trial(Extent(guard, select, group)):
                return True
        return rewrite_selection(select, guard)

    def _add_trial(self, extent: Extent, limit: Limit | None = None) -> bool:
        guard = extent.guard
        if any(op.name == "llvm.alloca" for op in extent.stretches[-1].ops):
            return False  # It may outlive the extent.
        limit, sides = limit or self._limit(extent), guard.sides(extent.first)
        if sides and not limit:
            steps = (step for value in sides[1].inputs for step in guard.steps_to(value))
            always = [*sides[1].ops, *(op for op in steps if op not in extent.members)]
            if any(map(guard.is_singular, always)):
                return False
        paths = Paths(self.stage, Owner(self.function, self.equalities), extent, limit)
        if any(variable not in paths.inputs for variable in variables_of(limit)):
            limit = None
        has_outputs = paths.uses_memory or any(is_float(x.type) for x in paths.results)
        is_possible = not (self.stage.is_on_device and paths.uses_memory)
        if not (paths.may_use_tested_value and has_outputs and is_possible):
            paths.entry.drop_all_references()
            return False
        first = extent.stretches[0]
        self.settled.update(op for op in first.ops if self._has_guard(op, guard))
        if len(extent.stretches) > 1 and self._has_guard(first.end, guard):
            self.settled.add(first.end)
        Detour(extent, paths, limit, Trial(paths, limit, self.order, self.function)).write()
        return True

    def _limit(self, extent: Extent) -> Limit | None:
        guard, ops = extent.guard, extent.rehearsed_ops()
        inputs = {x: None for op in ops for x in op.operands if x.owner not in extent.members}
        limit = find_limit(guard, [*(step for x in inputs for step in guard.steps_to(x)), *ops])
        if isinstance(limit, SpecialValue):
            has_results = any(map(is_one_float, extent.results()))
            return limit if has_results and not self.stage.is_on_device else None
        if isinstance(limit, ZeroAngle):
            return limit
        # A short cut that uses the vector whose length is zero is the start of a series already.
        return None if any(map(guard.is_series, extent.stretches[0].ops)) else limit
