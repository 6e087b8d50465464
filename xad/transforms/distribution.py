"""Gives the slow arithmetic of a loop that cannot be vectorised a loop of its own, which can.

    for (i = 0; i < n; i++) s = s * y[i] + exp(x[i]);
    // becomes, for each strip,
    for (j = 0; j < length; j++) t[j] = exp(x[start + j]);
    for (j = 0; j < length; j++) s = s * y[start + j] + t[j];

There are three stages: what the slow ops need, those ops and all between them, and the rest. No
primal value changes.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache

from xdsl.ir import Attribute, Operation, SSAValue

from xad.analysis.effects import Effect, effect_of
from xad.analysis.loop_memory import SCALAR, VECTORISED, LoopMemory, will_vectorise
from xad.dialects.flags import allows
from xad.dialects.functions import callee_name, entry, symbol_name
from xad.dialects.op_info import is_division_or_root, is_pure, is_transcendental
from xad.dialects.ops import CallOp, ForOp, LoadOp, StoreOp
from xad.dialects.types import is_float
from xad.graphs import components, reachable
from xad.ir import loops
from xad.ir.accesses import alias_scope
from xad.ir.data_flow import inputs_of
from xad.ir.tape import region
from xad.ir.walk import operations
from xad.transforms.loop_stages import Stage, StagedLoop
from xad.transforms.strip_mining import is_worth_stripping

_STRIP = 128
_MATHS, _DIVISION = 60, 12
"""The float ops of a loop whose staging one vectorised call, or one division, pays for."""
_LEAST_GAIN = 3 * _DIVISION
_TAPE_CALLS = ("xad_tape_advance", "xad_tape_retreat")


def distribute(loop: ForOp) -> list[Operation]:
    """Returns the loops of the stages, or nothing if it leaves the loop as it is."""
    is_settled = any(VECTORISED in op.attributes or SCALAR in op.attributes for op in loop.walk())
    if is_settled or not is_worth_stripping(loop) or will_vectorise(loop):
        return []
    graph = _BodyGraph(loop)
    if not graph.has_known_effects:
        return []
    slow: list[Operation] = []
    for op in filter(_gain, graph.ops):
        if graph.can_isolate([*slow, op]):
            slow.append(op)
    staged = StagedLoop(loop, _STRIP)
    gain = sum(_gain(op) for op in slow if not staged.is_uniform(op.results[0]))
    floats = sum(any(map(is_float, op.result_types)) for op in graph.ops)
    if gain < max(floats, _LEAST_GAIN) or not staged.can_stage(stages := graph.stages(slow)):
        return []
    staged.rewrite(stages)
    return staged.stage_loops


def _gain(op: Operation) -> int:
    """Maths that must stay exact would be called lane by lane, and gains nothing."""
    if is_transcendental(op):
        return _MATHS if allows(op, "afn") else 0
    return _DIVISION if is_division_or_root(op) else 0


class _BodyGraph:
    """The ops at the top level of a loop's body, and which of them cannot be parted."""

    def __init__(self, loop: ForOp) -> None:
        self.ops = list(loops.body(loop).ops)[:-1]
        makers: dict[SSAValue, Operation] = {x: op for op in self.ops for x in op.results}
        self._needs = {op: [makers[x] for x in inputs_of(op) if x in makers] for op in self.ops}
        self._users = defaultdict[Operation, list[Operation]](list)
        for op in self.ops:
            for maker in self._needs[op]:
                self._users[maker].append(op)

        self._recurrences = [
            [op for op in self.ops if arg.current in inputs_of(op) or arg.next in op.results]
            for arg in loops.iter_args(loop)
        ]
        self._sums = LoopMemory(loop).sums
        self._effects = {op: found for op in self.ops if (found := set(self._find_effects(op)))}
        scopes = (scope for effects in self._effects.values() for scope, _ in effects)
        self.has_known_effects = None not in scopes

    def _find_effects(self, statement: Operation) -> Iterator[tuple[Attribute | None, str]]:
        """Yields each alias scope that an op uses, and how."""
        for op in statement.walk():
            if isinstance(op, (LoadOp, StoreOp)) and op.is_plain:
                plain_use = "read" if isinstance(op, LoadOp) else "write"
                yield alias_scope(op), "sum" if op in self._sums else plain_use
            elif callee_name(op) in _TAPE_CALLS:
                yield region(op, "tape"), "write"
            elif effect_of(op) not in Effect.CONTROL:
                yield None, "write"

    def _clash(self, one: Operation, other: Operation) -> bool:
        return any(
            scope == other_scope and (use != other_use or use == "write")
            for scope, use in self._effects[one]
            for other_scope, other_use in self._effects[other]
        )

    def _not_later(self, op: Operation) -> Iterator[Operation]:
        """Yields the ops that cannot be left for a later stage than this one's."""
        yield from self._needs[op]
        yield from (other for group in self._recurrences if op in group for other in group)
        if op in self._effects:
            yield from (other for other in self._effects if self._clash(op, other))

    def _early_and_middle(self, slow: Iterable[Operation]) -> tuple[set[Operation], set[Operation]]:
        early = set(reachable(slow, self._not_later))
        return early, early.intersection(reachable(slow, self._users.__getitem__))

    def can_isolate(self, slow: list[Operation]) -> bool:
        """Returns whether only arithmetic, and no recurrence, lies between these ops."""
        _, middle = self._early_and_middle(slow)
        return all(map(is_pure, middle)) and all(map(middle.isdisjoint, self._recurrences))

    def stages(self, slow: list[Operation]) -> list[Stage]:
        early, middle = self._early_and_middle(slow)
        return [
            [op for op in self.ops if op in early and op not in middle],
            [op for op in self.ops if op in middle],
            [op for op in self.ops if op not in early],
        ]


def not_recursive(functions: list[Operation]) -> list[Operation]:
    """Returns the functions that can spare the stack for the arrays between stages."""
    named = {symbol_name(function): function for function in functions}

    @cache
    def callees(function: Operation) -> list[Operation]:
        names = (op.callee_name for op in operations(entry(function)) if isinstance(op, CallOp))
        return [named[name] for name in names if name in named]

    groups = components(functions, callees)
    return [first for first, *others in groups if not others and first not in callees(first)]
