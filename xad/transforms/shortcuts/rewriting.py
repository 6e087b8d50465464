"""Finds the short cuts in the code that a request reaches, and gives each its trial."""

from collections.abc import Collection, Iterable, Iterator
from typing import cast

from xdsl.dialects.builtin import i1
from xdsl.ir import Block, Operation, SSAValue

from xad.analysis.analysis_manager import Facts
from xad.analysis.call_graph import CallGraphNode
from xad.dialects.build import Builder
from xad.dialects.functions import entry, symbol_name
from xad.dialects.locations import describe
from xad.dialects.marks import Mark
from xad.dialects.op_info import canonical_name
from xad.dialects.ops import (
    AllocaOp,
    CallOp,
    CmpFOp,
    CmpIOp,
    ConditionOp,
    GenericOp,
    IfOp,
    LoopOp,
    SelectOp,
    StoreOp,
    WhileOp,
    YieldOp,
)
from xad.dialects.types import holds_float, is_float
from xad.ir.addresses import arms
from xad.ir.loops import is_inside
from xad.ir.walk import operations
from xad.transforms.dce import prune
from xad.transforms.shortcuts.agreement import is_one_float
from xad.transforms.shortcuts.convergence import Tolerance, find_solvers, tolerances_of
from xad.transforms.shortcuts.counts import expose_counts
from xad.transforms.shortcuts.detours import Detour, takes_short_cut
from xad.transforms.shortcuts.equalities import (
    ROOTS,
    equalities_in,
    is_constant,
    is_logic,
    parts_of,
    radicand,
    squared_terms,
    value_when_equal,
)
from xad.transforms.shortcuts.even_functions import expand_even_functions, has_even_function
from xad.transforms.shortcuts.extent import Extent, ops_from
from xad.transforms.shortcuts.group_trials import GroupPaths, guard_of, write_scan
from xad.transforms.shortcuts.groups import Group, Groups
from xad.transforms.shortcuts.guard import Guard, formulas_of
from xad.transforms.shortcuts.iterations import is_iteration
from xad.transforms.shortcuts.limits import (
    CacheHit,
    Limit,
    SpecialValue,
    ZeroAngle,
    ZeroLength,
    find_limit,
    has_direction,
    limit_at,
    variables_of,
)
from xad.transforms.shortcuts.literals import ComputedFlags
from xad.transforms.shortcuts.masks import expose_masks
from xad.transforms.shortcuts.omissions import skips_entry, skips_term
from xad.transforms.shortcuts.paths import Paths
from xad.transforms.shortcuts.patterns import (
    as_point_test,
    expose_equality,
    expose_inequality,
    float_compared_by_bits,
    is_last_of_three_ways,
)
from xad.transforms.shortcuts.recursion import Owner
from xad.transforms.shortcuts.rejoining import head_of, may_rejoin
from xad.transforms.shortcuts.selections import expose_division, rewrite_selection
from xad.transforms.shortcuts.stage import Prepare, Stage
from xad.transforms.shortcuts.stalls import Stall, find_stalls
from xad.transforms.shortcuts.trial import Trial
from xad.transforms.shortcuts.unguarded import guard_point, is_unguarded_point
from xad.transforms.shortcuts.usage import Stakes, Usage

_OMISSION = "an active value is zero here, and is left out of {}, so its derivative is lost"
_OMISSION_REMEDY = "remove the test, or test a mask or a pattern that is not active"


def with_trials(facts: Facts, prepare: Prepare, is_nested: bool) -> Prepare | None:
    """Returns a `prepare` whose working copies have trials, or None if the request needs none.

    A request that `is_nested` in another cannot know which values the outer one varies.
    """
    program = facts.program
    functions: dict[str, Operation] = {}
    for function in program.functions:
        functions.setdefault(function.name, function.op)
    stage = Stage(program.symbols, functions, prepare, facts.request.REVERSE, program.is_concurrent)

    copies = dict(functions)
    has_changed = False
    found = _special_points(facts, is_nested)
    stalls, tolerances = _solvers(facts)
    for name in found | stalls | tolerances:
        copy = copies[name] = functions[name].clone()
        usage = Usage(facts, copy, is_nested)
        ops = list(operations(entry(copy)))
        twins = {known: own for own, all_known in usage.ops.items() for known in all_known}
        values = {known: own for own, all_known in usage.values.items() for known in all_known}
        own_stalls = {stall.in_clone(twins, values): None for stall in stalls.get(name, ())}
        for tolerance in tolerances.get(name, ()):
            tolerance.mark(cast(CmpFOp, twins[tolerance.comparison]))
        positions = found.get(name, ())
        special = [
            op for n, op in enumerate(ops) if n in positions or Mark.TOLERANCE in op.attributes
        ]
        equalities = {x for op in special for x in _equalities(op)}
        equalities.update(expose_counts(entry(copy), equalities))
        expose_masks(ops, equalities)
        order = 2 if is_nested else 1
        has_changed |= _Rewriter(stage, Owner(copy, equalities), usage, order).run(special)
        for stall in own_stalls:
            stall.write_check()
            has_changed = True
        prune([copy])

    def prepared(function: Operation) -> Operation:
        copy = copies.get(symbol_name(function))
        return copy.clone() if copy else prepare(function)

    return prepared if has_changed else None


def _primal_functions(facts: Facts) -> Iterator[CallGraphNode]:
    """Yields the working copies that are differentiated, other than an inner request's sweeps."""
    for function in facts.program.functions:
        is_derivative = Mark.DERIVATIVE_ID in function.op.attributes
        if function in facts.differentiated and not (function.is_inactive or is_derivative):
            yield function


def _solvers(facts: Facts) -> tuple[dict[str, list[Stall]], dict[str, list[Tolerance]]]:
    """Returns, by function, the stalls and the tolerances of the solvers in any of its copies."""
    stalls: dict[str, list[Stall]] = {}
    tolerances: dict[str, list[Tolerance]] = {}
    for function in _primal_functions(facts):
        solvers = find_solvers(function.ops, facts)
        for stall in find_stalls(function.ops, solvers, facts):
            stalls.setdefault(function.name, []).append(stall)
        for tolerance in (each for solver in solvers for each in tolerances_of(solver)):
            tolerances.setdefault(function.name, []).append(tolerance)
    return stalls, tolerances


def _special_points(facts: Facts, is_nested: bool) -> dict[str, set[int]]:
    """Returns, by function, the positions of the ops that have a special point in any copy."""
    positions: dict[str, set[int]] = {}
    for function in _primal_functions(facts):
        for position, op in enumerate(function.ops):
            if _has_special_point(op, facts, is_nested):
                positions.setdefault(function.name, set()).add(position)
    return positions


def _scalar_ops(op: Operation) -> Iterable[Operation]:
    return op.regions[0].block.ops if isinstance(op, GenericOp) else [op]


def _equalities(op: Operation) -> list[SSAValue]:
    """Returns the equalities in an op. A test in another form is first rewritten to have one."""
    if number := float_compared_by_bits(op):
        return [expose_equality(cast(CmpIOp, op), number)]
    if is_last_of_three_ways(op):
        expose_inequality(cast(CmpFOp, op))
    elif test := as_point_test(op):
        return test.expose()
    return [inner.results[0] for inner in _scalar_ops(op) if value_when_equal(inner) is not None]


def _is_even_root(op: Operation, is_nested: bool) -> bool:
    """Returns whether an op is a root at whose zero the chain rule would lose a term."""
    # A sum of squares has no slope at zero, so only its second derivative is at stake.
    is_root = canonical_name(op) in ROOTS and (is_nested or not squared_terms(op.operands[0]))
    return is_root and has_even_function(op)


def _has_special_point(op: Operation, facts: Facts, is_nested: bool) -> bool:
    """Returns whether an op tests an active value for equality, or has a special point unasked."""
    if number := float_compared_by_bits(op):
        return is_nested or number in facts.varied
    if is_unguarded_point(op, is_nested) or _is_even_root(op, is_nested):
        return is_nested or any(x in facts.varied for x in op.operands)
    if test := as_point_test(op):
        return is_nested or test.lhs in facts.varied or test.rhs in facts.varied
    if Mark.CONSTANT_FILL in op.attributes or not (is_last_of_three_ways(op) or _equalities(op)):
        return False
    if is_nested or any(x in facts.varied for x in op.operands):
        return True
    return isinstance(op, GenericOp) and any(map(facts.reaches_varied, op.operands))


class _Rewriter:
    """Rewrites the short cuts of one function. Each method returns whether it changed anything."""

    def __init__(self, stage: Stage, owner: Owner, usage: Usage, order: int) -> None:
        self._stage = stage
        self._owner = owner
        self._usage = usage
        self._order = order
        self._settled: set[Operation] = set()
        """The decisions that are part of an earlier one's trial."""
        self._gates: list[tuple[Operation, Guard]] = []
        """The ops that can hold back each costly trial."""
        self._is_final: dict[Operation, SSAValue] = {}
        """For the op that starts them, whether any trial so far has given a final verdict."""

    def run(self, special: Collection[Operation]) -> bool:
        """`special` has the ops that have a special point."""
        body = entry(self._owner.function)
        has_changed = False
        is_nested = self._order > 1
        tested = Guard(list(self._owner.equalities)).tested
        roots = [op for op in special if _is_even_root(op, is_nested)]
        roots = [op for op in roots if op.operands[0] not in tested]
        unguarded = [op for op in special if is_unguarded_point(op, is_nested)]
        self._settled.update(unguarded)
        for op, guard in self._decisions(op for op in operations(body) if isinstance(op, SelectOp)):
            has_changed |= expose_division(cast(SelectOp, op), guard)
        decisions = self._decisions(operations(body))
        scanned = self._scan_groups(decisions)
        for op, guard in decisions:
            if op not in self._settled:
                has_changed |= self._rewrite(op, guard)
        # The body of a `linalg.generic` can hold no branch, and so no trial.
        for generic in [op for op in operations(body) if isinstance(op, GenericOp)]:
            for op, guard in self._decisions(_scalar_ops(generic)):
                if isinstance(op, SelectOp) and is_float(op.result.type):
                    has_changed |= rewrite_selection(op, guard)
        flags = ComputedFlags(self._stage.symbols, self._owner.function, is_nested)
        for gate, guard in self._gates:
            gate.operands[1] = flags.any_computed(Builder.at(gate), guard)
        # A group's trial comes last, since it overrides the tests that lead to its members' own.
        for group, guard, scan in scanned:
            self._add_group_trial(group, guard, scan)
        for op in unguarded:
            has_changed |= self._add_unguarded_trial(op)
        for root in roots:
            expand_even_functions(root, self._order)
        return has_changed or bool(scanned or roots)

    def _add_unguarded_trial(self, op: Operation) -> bool:
        point = None if self._stage.is_on_device else guard_point(op)
        if point is None or _allocates_on_stack(point.extent):
            return False
        paths = Paths(self._stage, self._owner, point.extent, point.limit)
        # There is no audit, since the program has no test that it could be asked to remove.
        stakes = Stakes(is_active=False, may_be_constant=True)
        trial = Trial(paths, point.limit, self._order, stakes, like=self._owner.function)
        Detour(point.extent, paths, point.limit, trial).write(point.extent.guard.equalities[0])
        return True

    def _scan_groups(
        self, decisions: Iterable[tuple[Operation, Guard]]
    ) -> list[tuple[Group, Guard, Operation]]:
        """Returns each group with its guard and the call of its scan, which this writes."""
        if self._stage.is_on_device:
            return []
        groups = Groups(self._usage)
        scanned = list[tuple[Group, Guard, Operation]]()
        for group in list(groups.find(decisions)):
            if scan := write_scan(group, groups, self._stage, self._owner.function):
                scanned.append((group, guard_of(group), scan))
        return scanned

    def _add_group_trial(self, group: Group, guard: Guard, scan: Operation) -> None:
        users = [op for op in group.ops if op.regions or any(map(guard.decides, op.operands))]
        first = cast(Operation, scan.next_op)
        extent = Extent(guard, first, [*users, group.ops[-1]], may_leave=False)
        if not _allocates_on_stack(extent):
            paths = GroupPaths(self._stage, self._owner, extent, group)
            stakes = self._usage.stakes(extent)
            trial = Trial(paths, None, self._order, stakes, like=self._owner.function)
            Detour(extent, paths, None, trial).write(is_due=scan.results[0])

    def _decisions(self, ops: Iterable[Operation]) -> Collection[tuple[Operation, Guard]]:
        return [(op, guard) for op in ops if (guard := self._guard(op))]

    def _guard(self, op: Operation) -> Guard | None:
        """Returns the active equalities that an op acts on, or hands out of its region."""
        if isinstance(op, (YieldOp, LoopOp)):  # A loop may start with a flag that is set already.
            conditions = op.operands
        elif isinstance(op, (IfOp, SelectOp, ConditionOp)) and not is_logic(op):
            conditions = [op.condition]
        elif canonical_name(op) in ("arith.extui", "arith.extsi"):
            conditions = op.operands
        else:
            return None
        found = [x for each in conditions for x in equalities_in(each, self._owner.equalities)]
        return Guard(list(dict.fromkeys(found))) if found else None

    def _has_guard(self, op: Operation, guard: Guard) -> bool:
        own = self._guard(op)
        return own is not None and set(own.equalities) == set(guard.equalities)

    def _rewrite(self, op: Operation, guard: Guard) -> bool:
        # Within a tolerance, a series is exact, and an early exit is a test of convergence.
        # A test that skips a whole loop is that loop's first test, and needs its trial.
        skips_loop = any(isinstance(inner, WhileOp) for inner in op.walk())
        if guard.is_approximate and guard.is_series(op) and not skips_loop:
            whole = Extent(guard, op, [op])
            return whole.loop is not None and self._add_trial(whole)
        is_exit = isinstance(op, ConditionOp)
        if guard.is_approximate and is_exit and not is_iteration(op.parent_op(), guard):
            return False
        sides = guard.sides(op)
        if sides and has_direction(limit_at(guard), sides.general.inputs[-len(op.results) :]):
            return self._rewrite_direction(op, guard)
        if isinstance(op, SelectOp) and is_float(op.result.type):
            return self._rewrite_selection(op, guard)
        if any(equality.type != i1 for equality in guard.equalities):
            return False
        if isinstance(op, (YieldOp, ConditionOp)):
            return self._rewrite_terminator(op, guard)
        local = Extent(guard, op, [op], may_leave=False)
        if skips_entry(local, self._usage) and self._refuse_omission(local, "a list of factors"):
            return True
        loop = Extent(guard, op, [op]).loop
        always_exits = isinstance(loop, WhileOp) and _always_exits(op, guard, loop)
        has_sequel = isinstance(loop, WhileOp) and not always_exits and may_rejoin(local)
        # A tolerance ends every ordinary run, and the two paths cannot agree within that trip.
        is_wasted = guard.is_approximate and (
            always_exits or (guard.ends_solver and not skips_loop)
        )
        has_trial = not is_wasted and self._add_trial(local, has_sequel=has_sequel)
        if guard.ends_solver and skips_loop and not always_exits:
            return has_trial  # It is that solver's first test, and no test of the loop around it.
        # LLVM may have copied a loop's exit test into arms that agree on it.
        whole = Extent(guard, op, [op])
        return (whole.loop is not None and self._add_trial(whole)) or has_trial

    def _rewrite_terminator(self, terminator: Operation, guard: Guard) -> bool:
        """Handles an early exit, whose values may have been selected already."""
        ops = list(cast(Block, terminator.parent).ops)
        after = max((n + 1 for n, op in enumerate(ops) if op in guard.comparisons), default=0)
        selections = (op for op in ops[after:] if isinstance(op, SelectOp))
        first = next((op for op in selections if self._has_guard(op, guard)), terminator)
        return self._add_trial(Extent(guard, first, [terminator]))

    def _rewrite_direction(self, first: Operation, guard: Guard) -> bool:
        """Handles `w / |w|`. The paths cannot agree on it, so they go on to all that it feeds."""
        following = list(ops_from(first))[:-1]
        group = [op for op in following if self._has_guard(op, guard)]
        made = formulas_of([result for op in group for result in op.results])
        users = [op for op in following if any(result in made for result in op.results)]
        return self._add_trial(Extent(guard, first, [*group, *users]), limit_at(guard))

    def _rewrite_selection(self, select: SelectOp, guard: Guard) -> bool:
        """Handles a choice between floats, which needs a trial only if it stands for a limit."""
        steps = [*guard.steps_to(select.true_value), *guard.steps_to(select.false_value)]
        if select.condition.type == i1 and (find_limit(guard, steps) or self._curvature(guard)):
            selections = (op for op in ops_from(select) if isinstance(op, SelectOp))
            group = [op for op in selections if op.condition is select.condition]
            if self._add_trial(Extent(guard, select, group)):
                return True
        return rewrite_selection(select, guard)

    def _refuse_omission(self, extent: Extent, what: str) -> bool:
        """Stops the program at a zero, unless that may be a constant with nothing to lose."""
        if extent.guard.is_approximate or self._usage.stakes(extent).may_be_constant:
            return False
        b = Builder.at(extent.first)
        comparison = extent.guard.comparisons[0]
        message = describe(comparison, _OMISSION.format(what), _OMISSION_REMEDY, in_own_code=True)
        b.abort_if(takes_short_cut(b, extent), message)
        return True

    def _add_trial(
        self, extent: Extent, limit: Limit | None = None, has_sequel: bool = False
    ) -> bool:
        """Gives an extent its trial, unless that could never choose the general path.

        A trial that `has_sequel` is worth having even then, since it may spare a longer one.
        """
        if _allocates_on_stack(extent):
            return False
        limit = limit or self._limit(extent)
        if not limit and _is_plainly_singular(extent):
            return False
        # A direction jumps at a zero length, so the paths may agree only after all that it feeds.
        is_whole = extent.stop or self._stage.is_on_device or isinstance(limit, ZeroLength)
        head = None if is_whole else head_of(extent, self._stage)
        if head and self._add_trial(head, has_sequel=True):
            extent = extent.until(None)
        paths = Paths(self._stage, self._owner, extent, limit)
        if any(variable not in paths.inputs for variable in variables_of(limit)):
            limit = None
        has_outputs = paths.uses_memory or any(holds_float(x.type) for x in paths.results)
        lacks_runtime = self._stage.is_on_device and paths.uses_memory
        can_help = paths.may_use_tested_value and has_outputs
        paths.compares_counts |= not can_help
        if lacks_runtime or not (can_help or has_sequel):
            paths.entry.drop_all_references()
            is_lost = lacks_runtime and skips_term(extent, self._usage)
            return is_lost and self._refuse_omission(extent, "a sum on a GPU")

        innermost = extent.stretches[0]
        covered = innermost.ops if len(extent.stretches) == 1 else [*innermost.ops, innermost.end]
        self._settled.update(op for op in covered if self._has_guard(op, extent.guard))
        stakes = self._usage.stakes(extent)
        trial = Trial(paths, limit, self._order, stakes, self._owner.function, has_sequel)
        b = Builder.at(extent.first)
        was_final = self._is_final.get(extent.first) or b.constant(0, i1)
        is_due = b.arith("andi", takes_short_cut(b, extent), b.negation(was_final))
        written = Detour(extent, paths, limit, trial).write(is_due)
        if has_sequel:
            self._is_final[extent.first] = b.arith("ori", was_final, written.is_final)
        if paths.uses_memory:  # Other trials cost less than a flag might.
            self._gates.append((written.gate, extent.guard))
        return True

    def _limit(self, extent: Extent) -> Limit | None:
        """Returns the limit that an extent may stand for, if a trial can make use of it."""
        guard = extent.guard
        ops = extent.rehearsed_ops()
        inputs = {x: None for op in ops for x in op.operands if x.owner not in extent.members}
        limit = find_limit(guard, [*(step for x in inputs for step in guard.steps_to(x)), *ops])
        limit = limit or self._cache_hit(extent) or self._curvature(guard)
        if isinstance(limit, SpecialValue):
            has_results = any(map(is_one_float, extent.results()))
            return limit if has_results and not self._stage.is_on_device else None
        if isinstance(limit, ZeroAngle):
            return limit
        # A short cut that uses the vector whose length is zero is the start of a series already.
        return None if any(map(guard.is_series, extent.stretches[0].ops)) else limit

    def _curvature(self, guard: Guard) -> SpecialValue | None:
        """Returns the limit for a function of a length, if its second derivative may be taken.

        The root has no derivative at zero, but `k * r * r` has one by the squared length.
        """
        limit = limit_at(guard) if self._order > 1 and not guard.is_approximate else None
        if type(limit) is not ZeroLength or not squared_terms(limit.variable):
            return None
        has_root = any(radicand(x) is limit.variable for x in formulas_of([limit.variable]))
        return SpecialValue(limit.variable) if has_root else None

    def _cache_hit(self, extent: Extent) -> CacheHit | None:
        """Returns the limit for a search among active keys, if a miss may add to the table."""
        if not (extent.loop and extent.is_search and len(extent.guard.comparisons) == 1):
            return None
        wanted, key = extent.guard.comparisons[0].operands
        if is_inside(wanted, extent.loop):
            wanted, key = key, wanted
        may_add = any(isinstance(op, (StoreOp, CallOp)) for op in extent.members)
        is_active = self._usage.is_varied(wanted) and self._usage.is_varied(key)
        return CacheHit(wanted, key) if may_add and is_active and is_one_float(key) else None


def _allocates_on_stack(extent: Extent) -> bool:
    """Returns whether an extent has a local variable that may outlive it."""
    return any(isinstance(op, AllocaOp) for op in extent.stretches[-1].ops)


def _always_exits(decision: Operation, guard: Guard, loop: WhileOp) -> bool:
    """Returns whether one outcome of a decision always ends a loop."""
    conditions = parts_of(loop.condition_op.condition)
    outcomes = (x for result in decision.results if result in conditions for x in arms(result))
    return guard.decides(loop.condition_op.condition) or any(map(is_constant, outcomes))


def _is_plainly_singular(extent: Extent) -> bool:
    """Returns whether the general path always runs an op that has no derivative at the point."""
    guard = extent.guard
    sides = guard.sides(extent.first)
    if sides is None:
        return False
    steps = (step for value in sides.general.inputs for step in guard.steps_to(value))
    hoisted = (op for op in steps if op not in extent.members)
    return any(map(guard.is_singular, [*sides.general.ops, *hoisted]))
