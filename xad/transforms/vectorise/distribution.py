"""Distributes a loop into scalar stages and stages that can be vectorised, a strip at a time.

    for (i = 0; i < n; i++) { f = g(x[k[i]]);  y[k[i]] += f;  s += f; }
    // becomes, for each strip,
    for (j = 0; j < length; j++) t[j] = x[k[start + j]];
    for (j = 0; j < length; j++) u[j] = g(t[j]);                   // Only this is vectorised.
    for (j = 0; j < length; j++) { y[k[start + j]] += u[j];  s += u[j]; }

Recurrences must stay scalar. Gathers and scatters are better so, because moving single lanes in and
out of registers would keep all their addresses alive across the arithmetic. Scalar stages get the
even numbers and vector stages the odd ones, and each statement goes in the first stage of its kind
that its dependences allow. No primal value changes.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import cached_property
from typing import NamedTuple

from xdsl.dialects.builtin import UnitAttr
from xdsl.ir import Operation, Region, SSAValue

from xad.analysis.loop_memory import SCALAR, LoopMemory, will_vectorise
from xad.analysis.statement_graph import Statement, StatementGraph
from xad.dialects.build import Builder
from xad.dialects.op_info import integer_of
from xad.dialects.ops import AccessOp, ForOp, LoadOp, StoreOp
from xad.dialects.types import is_float, is_scalar
from xad.graphs import components
from xad.ir import loops
from xad.transforms.loop_stages import StagedLoop
from xad.transforms.loop_versioning import can_test
from xad.transforms.split_branches import split_branches
from xad.transforms.vectorise import costs
from xad.transforms.vectorise.costs import Costs
from xad.transforms.vectorise.shapes import LONGEST_BODY, LoopShapes, is_free_sum

_LEAST_GAIN = 1.3
_LEAST_SAVING = 6.0
"""In cycles for each iteration. Less would be lost in passing values between stages."""
_STRIP_BYTES = 16 << 10
"""For all the arrays between the stages, which should stay in the first level of cache."""
_STRIPS = (128, 64, 32, 16)
_FEWEST_TRIPS = 12
_LONGEST_COPY = 400
"""In ops. A longer body repays its stages even in a few iterations."""

Component = tuple[Statement, ...]
"""Statements that depend on each other in a cycle, and so must be in one stage."""


class _Plan(NamedTuple):
    stage_of: dict[Statement, int]
    time: float
    """Of one iteration, in cycles."""
    passed: Collection[SSAValue]
    """The values that go from one stage to another."""


def distribute(loop: ForOp, model: Costs) -> bool:
    """Distributes a loop if that is the fastest choice for its nest, and returns whether it did."""
    shapes = LoopShapes(loop, model.target)
    if not loops.may_be_long(loop) or len(shapes.memory.ops) > LONGEST_BODY:
        return False
    planner = _Planner(shapes, model)
    plan = planner.best_plan() if planner.is_promising() else None
    if plan is None or _is_vectorised_whole(loop, plan, model):
        return False
    size = next((n for n in _STRIPS if 8 * n * len(plan.passed) <= _STRIP_BYTES), _STRIPS[-1])
    if loops.enclosing_loop(loop) and integer_of(loop.ub) is None:
        _keep_for_short_runs(loop)
    stage_of = split_branches(loops.body(loop), plan.stage_of)
    staged = _staged(LoopMemory(loop), size)
    numbers = sorted(set(stage_of.values()))
    staged.rewrite([[op for op in stage_of if stage_of[op] == number] for number in numbers])
    for number, stage in zip(numbers, staged.stage_loops, strict=True):
        if not _is_vector(number) and LoopMemory(stage).is_innermost:
            stage.attributes[SCALAR] = UnitAttr()
    return True


def _keep_for_short_runs(loop: ForOp) -> None:
    """Has a scalar copy of an inner loop run in its place, when there are few iterations."""
    if len(LoopMemory(loop).ops) > _LONGEST_COPY:
        return
    b = Builder.at(loop)
    short, long = b.nested(), b.nested()
    copy = short.insert(loop.clone())
    copy.attributes[SCALAR] = UnitAttr()
    is_short = b.compare("slt", loop.ub, _FEWEST_TRIPS)
    choice = b.join(is_short, short.finish(copy.results), Region(long.block))
    for old, new in zip(loop.results, choice.results, strict=True):
        old.replace_all_uses_with(new)
    loop.detach()
    long.insert(loop)
    long.op("scf.yield", loop.results)


def _is_vector(stage: int) -> bool:
    return stage % 2 == 1


def _staged(memory: LoopMemory, size: int) -> StagedLoop:
    loads = (op for op in memory.accesses if isinstance(op, LoadOp))
    repeatable = set(filter(memory.reads_constant_memory, loads))
    return StagedLoop(memory.loop, size, repeatable_loads=repeatable)


def _is_vectorised_whole(loop: ForOp, plan: _Plan, model: Costs) -> bool:
    """Returns whether one of the two vectorisers will take the loop without stages."""
    own = model.worthwhile_shapes(loop)
    if will_vectorise(loop) or (own and model.vector_iteration(own) < plan.time and own.is_legal):
        return True
    outer = loops.enclosing_loop(loop)
    while outer:
        shapes = model.worthwhile_shapes(outer) if isinstance(outer, ForOp) else None
        if shapes and shapes.is_legal:
            return True
        outer = loops.enclosing_loop(outer)
    return False


class _Planner:
    """Chooses the stage of each statement of one loop."""

    def __init__(self, shapes: LoopShapes, model: Costs) -> None:
        self._shapes, self._model = shapes, model
        self._staged = _staged(shapes.memory, _STRIPS[0])
        self._graph = StatementGraph(shapes.memory, self._staged.is_free)

    @cached_property
    def _scalar_times(self) -> dict[Statement, float]:
        """The time of each statement in scalar code. An arm runs half the time."""
        return {
            each: self._model.scalar_op(each) / 2 ** len(guards)
            if isinstance(each, Operation)
            else 0.0
            for each, guards in self._graph.guards.items()
        }

    @cached_property
    def _vector_times(self) -> dict[Statement, float]:
        """The time for one lane of each statement that has a vector form."""
        shapes = self._shapes
        times = dict[Statement, float]()
        for each in self._graph.guards:
            if not isinstance(each, Operation):
                times[each] = 0.0
            elif all(map(shapes.can_widen, each.walk())):
                times[each] = self._model.vector_op(each, shapes) / shapes.lanes
        return times

    def is_promising(self) -> bool:
        """Returns whether stages could gain enough, if no dependence stood in the way."""
        if not self._graph.is_complete:
            return False
        scalar, vector = self._scalar_times, self._vector_times
        now = sum(scalar.values())
        best = sum(min(time, vector.get(each, time)) for each, time in scalar.items())
        if now < max(_LEAST_GAIN * (best + costs.STAGE), best + _LEAST_SAVING):
            return False
        # The dependence test is the dearest, so it comes last.
        shapes = self._shapes
        is_plain = shapes.has_vector_form and shapes.memory.is_innermost and not shapes.has_gathers
        return not (is_plain and shapes.is_legal)

    def best_plan(self) -> _Plan | None:
        """Returns the fastest plan that it finds, unless that gains too little."""
        scalar = {each for each in self._components if self._is_better_scalar(each)}
        first = plan = self._plan(scalar)
        # A vector stage may not repay the passing of values in and out.
        for number in filter(_is_vector, sorted(set(first.stage_of.values()))):
            members = {each for each in self._components if first.stage_of[each[0]] == number}
            other = self._plan(scalar | members)
            if other.time < plan.time:
                plan, scalar = other, scalar | members
        gain = self._plan(self._components).time / plan.time
        has_stages = len(set(plan.stage_of.values())) > 1
        is_possible = has_stages and all(is_scalar(value.type) for value in plan.passed)
        return plan if is_possible and gain >= _LEAST_GAIN else None

    @cached_property
    def _components(self) -> list[Component]:
        """The components, each after those that it needs."""
        found = components(self._graph.guards, self._graph.needs.__getitem__)
        return [tuple(each) for each in reversed(found)]

    @cached_property
    def _recurrent(self) -> set[Statement]:
        """The statements that keep one iteration waiting for another."""
        loop, graph = self._shapes.loop, self._graph
        found = {graph.makers[arg.next] for arg in graph.carried if not is_free_sum(arg)}
        for scope, statements in graph.users_of_scopes.items():
            if not can_test(loop, graph.dependence(scope), self._shapes.evolution):
                found.update(statements)
        return found

    def _is_better_scalar(self, component: Component) -> bool:
        if any(each in self._recurrent or each not in self._vector_times for each in component):
            return True
        return any(map(self._is_slow_in_lanes, component))

    def _is_slow_in_lanes(self, each: Statement) -> bool:
        shapes, guards = self._shapes, self._graph.guards[each]
        if not isinstance(each, AccessOp):
            return self._vector_times[each] > self._scalar_times[each] * 2 ** len(guards)
        if each.ptr not in shapes.varying or shapes.is_contiguous(each):
            return False
        # A gather under a mask has no branch to mispredict.
        return isinstance(each, StoreOp) or not any(map(shapes.diverges, guards))

    def _can_float(self, component: Component) -> bool:
        """Returns whether it is a plain load or arithmetic on an index, which suits any stage."""
        op, *others = component
        if others or not isinstance(op, Operation) or op.regions or not op.results:
            return False
        if isinstance(op, LoadOp):
            return self._staged.is_cheap(op.ptr) and not self._is_slow_in_lanes(op)
        return not any(map(is_float, op.operand_types)) and self._model.scalar_op(op) < 1

    def _plan(self, scalar: Collection[Component]) -> _Plan:
        """Returns the plan in which these components are scalar, and the others are not."""
        stage_of, needs = dict[Statement, int](), self._graph.needs
        floating = [
            x for x in self._components if x[0] in self._vector_times and self._can_float(x)
        ]
        floats = set(floating)
        for component in self._components:
            stage = max((stage_of.get(x, 0) for each in component for x in needs[each]), default=0)
            if component not in floats and _is_vector(stage) == (component in scalar):
                stage += 1
            stage_of.update(dict.fromkeys(component, stage))
        # What floats goes as late as it can, so that its result need not be passed.
        for (each,) in reversed(floating):
            later = (stage_of[user] for user in self._graph.needed_by[each])
            stage_of[each] = min(later, default=stage_of[each])
        passes = set(self._passes(stage_of))
        passed = {value for value, _ in passes}
        return _Plan(stage_of, self._time(stage_of, passes, passed), passed)

    def _passes(self, stage_of: dict[Statement, int]) -> Iterator[tuple[SSAValue, int]]:
        """Yields the values that leave their stage, each with a stage that takes it."""
        makers = self._graph.makers
        for each, stage in stage_of.items():
            for value in self._graph.inputs[each]:
                if value in makers and stage_of[makers[value]] != stage:
                    yield value, stage

    def _time(
        self,
        stage_of: dict[Statement, int],
        passes: Collection[tuple[SSAValue, int]],
        passed: Collection[SSAValue],
    ) -> float:
        times = defaultdict[int, float](lambda: costs.STAGE)
        branches = set[tuple[Operation, int]]()
        for each, stage in stage_of.items():
            times[stage] += (self._vector_times if _is_vector(stage) else self._scalar_times)[each]
            branches.update((op, stage) for op in self._graph.guards[each])
        for op, stage in branches:
            if not _is_vector(stage) and self._shapes.diverges(op):
                times[stage] += costs.MISPREDICTION
        moves = [(stage, costs.LOAD) for _, stage in passes]
        moves += [(stage_of[self._graph.makers[value]], costs.STORE) for value in passed]
        for stage, (scalar, vector) in moves:
            times[stage] += vector / self._shapes.lanes if _is_vector(stage) else scalar
        for stage in {stage_of[each] for each in self._recurrent}:
            times[stage] = max(times[stage], costs.LATENCY)
        return sum(times.values())
