"""Gets vector code out of loops that LLVM cannot vectorise as they stand.

A loop around an inner one is moved inside it, if it is the outer that steps through memory in
order. Otherwise its gathers and scatters, or its maths, are given stages of their own. None of this
changes any primal value.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from xdsl.context import Context
from xdsl.dialects.builtin import ModuleOp, UnitAttr
from xdsl.ir import Attribute, Operation, SSAValue

from xad.analysis.effects import Effect, effect_of
from xad.analysis.iterations import counted_loops, will_vectorise
from xad.analysis.reductions import accumulation, is_reorderable
from xad.analysis.scalar_evolution import ScalarEvolution
from xad.dialects.flags import allows
from xad.dialects.functions import callee_name, entry, symbol_name
from xad.dialects.layout import size_of
from xad.dialects.op_info import (
    canonical_name,
    is_plain_load,
    is_plain_store,
    is_pure,
    is_transcendental,
)
from xad.dialects.ops import AccessOp
from xad.dialects.types import is_float, is_memref
from xad.graphs import components, reachable
from xad.ir import loops
from xad.ir.accesses import STORES, address, alias_scope
from xad.ir.data_flow import inputs_of
from xad.ir.loops import is_inside
from xad.ir.tape import derivatives, region
from xad.ir.walk import operations
from xad.passes.base import XadPass
from xad.transforms.loop_stages import Stage, StagedLoop
from xad.transforms.strip_mining import is_worth_stripping

_STRIP, _SHORT_STRIP, _FLOATS_PER_CALL, _WORK_PER_MOVE = 128, 32, 60, 3
_SUM, _READ, _WRITE = "sum", "read", "write"


class _Effects:
    """What each op of a loop's body does to each alias class."""

    def __init__(self, loop: Operation) -> None:
        self.ops = list(operations(loops.body(loop)))
        self.kinds: dict[Operation, tuple[Attribute | None, str]] = {}
        for op in self.ops:
            if each := accumulation(op):
                self.kinds |= dict.fromkeys((each.load, op), (alias_scope(op), _SUM))
            elif is_plain_load(op) or is_plain_store(op):
                self.kinds[op] = alias_scope(op), _WRITE if op.name in STORES else _READ
            elif callee_name(op) in ("xad_tape_advance", "xad_tape_retreat"):
                self.kinds[op] = region(op, "tape"), _WRITE
            elif effect_of(op) not in Effect.CONTROL:
                self.kinds[op] = None, _WRITE

    @property
    def are_known(self) -> bool:
        return all(name for name, _ in self.kinds.values())

    def of(self, ops: Iterable[Operation]) -> dict[Attribute | None, set[str]]:
        found = defaultdict[Attribute | None, set[str]](set)
        for inner in (inner for op in ops for inner in op.walk() if inner in self.kinds):
            found[self.kinds[inner][0]].add(self.kinds[inner][1])
        return found

    def clash(self, first: Iterable[Operation], second: Iterable[Operation]) -> bool:
        one, other = self.of(first), self.of(second)
        both = (one[name] | other[name] for name in one.keys() & other.keys())
        return any(kinds not in ({_SUM}, {_READ}) for kinds in both)


def _interchange(loop: Operation, effects: _Effects) -> bool:
    if not (strips := StagedLoop.around_inner_loops(loop, _STRIP)):
        return False
    inner = [op for op in effects.ops if op.name in loops.LOOPS]
    stages = strips.split(loops.body(loop))
    nests = [op for op in loops.body(loop).ops if op in strips.interchanged]
    is_free = all(kinds in ({_SUM}, {_READ}) for kinds in effects.of(nests).values()) and not any(
        effects.clash(stage, later) for n, stage in enumerate(stages) for later in stages[n + 1 :]
    )
    if not (is_free and strips.can_stage(stages) and _is_better_inside(loop, inner, effects)):
        return False
    strips.rewrite(stages)
    return True


def _is_better_inside(loop: Operation, inner: list[Operation], effects: _Effects) -> bool:
    """Every access of the inner loops must be in order for the outer, and one be awkward now."""
    of, is_awkward = ScalarEvolution(), False

    def step(access: Operation, around: Operation) -> int | None:
        """In elements, if it is a constant."""
        *others, last = (
            of[part]
            for part in address(access)[is_memref(address(access)[0].type) :] or address(access)
        )
        counter, slope = of.induction_atom(around), last.slope(of.induction_atom(around))
        rest = (x for p in (*others, last.at(counter, 0)) for x in of.sources(p))
        counters = [loops.induction_variable(op) for op in inner if op is not around]
        if slope is None or slope.constant is None:
            return None
        if any(is_inside(x, around) and x not in counters for x in rest):
            return None
        value = access.operands[0] if access.name in STORES else access.results[0]
        is_indexed = access.name.startswith("memref")
        return abs(slope.constant) // (1 if is_indexed else size_of(value.type))

    for innermost in (
        op for op in inner if not any(x is not op and op.is_ancestor(x) for x in inner)
    ):
        is_awkward |= not all(is_reorderable(c) for c in loops.iter_args(innermost))
        for access in filter(effects.kinds.__contains__, operations(loops.body(innermost))):
            across, along = step(access, loop), step(access, innermost)
            if across not in (0, 1):
                return False
            is_awkward |= bool(across) and along != 0
    return is_awkward


def _separate_maths(loop: Operation, effects: _Effects) -> None:
    body = loops.body(loop)
    ops, carried = list(body.ops)[:-1], loops.iter_args(loop)
    makers: dict[SSAValue, Operation] = {result: op for op in ops for result in op.results}
    needs = {op: [makers[x] for x in inputs_of(op) if x in makers] for op in ops}
    users = defaultdict[Operation, list[Operation]](list)
    for op in ops:
        for maker in needs[op]:
            users[maker].append(op)
    together = [
        [op for op in ops if c.current in inputs_of(op) or c.next in op.results] for c in carried
    ]
    touching = [op for op in ops if effects.of([op])]

    def companions(op: Operation) -> Iterator[Operation]:
        """What cannot be left for a later stage than this op's."""
        yield from needs[op]
        yield from (other for group in together if op in group for other in group)
        yield from (other for other in touching if op in touching and effects.clash([op], [other]))

    maths: list[Operation] = []
    early: dict[Operation, None] = {}
    for op in ops:
        if is_transcendental(op) and allows(op, "afn") and is_float(op.results[0].type):
            wider = reachable([*maths, op], companions)
            between = wider.keys() & reachable([*maths, op], users.__getitem__)
            if all(is_pure(x) and not any(x in group for group in together) for x in between):
                maths, early = [*maths, op], wider
    middle = early.keys() & reachable(maths, users.__getitem__)
    number = {op: 1 if op in middle else 0 if op in early else 2 for op in ops}
    stages: list[Stage] = [[op for op in ops if number[op] == n] for n in range(3)]
    strips = StagedLoop(loop, _STRIP)
    calls = sum(not strips.is_uniform(op.results[0]) for op in maths)
    floats = sum(any(map(is_float, op.result_types)) for op in ops)
    if calls and calls * _FLOATS_PER_CALL >= floats and strips.can_stage(stages):
        strips.rewrite(stages)


def _separate_scatters(loop: Operation, effects: _Effects) -> bool:
    """Gathers, then arithmetic alone, then scatters: only the second can be vector code."""
    ops, evolution, classes = list(loops.body(loop).ops)[:-1], ScalarEvolution(), effects.of([loop])

    def is_in_order(access: Operation) -> bool:
        if not isinstance(access, AccessOp):  # A copy or a call has no one address.
            return False
        value = access.operands[0] if access.name in STORES else access.results[0]
        places = [evolution.affine(part, loop) for part in address(access)]
        return all(place and abs(place.stride) <= size_of(value.type) for place in places)

    inputs = [op for op in ops if is_plain_load(op) and classes[alias_scope(op)] == {_READ}]
    sums = [each for op in ops if (each := accumulation(op)) and classes[alias_scope(op)] == {_SUM}]
    strips = StagedLoop(loop, _SHORT_STRIP, repeatable_loads=inputs)
    gathers = [op for op in inputs if is_float(op.results[0].type) and not is_in_order(op)]
    if all(is_in_order(each.store) for each in sums):
        return False
    scatters = [
        op for each in sums if any(is_inside(x, loop) for x in address(each.store)) for op in each
    ]
    middle = [op for op in ops if op not in gathers and op not in scatters]
    inside = [inner for op in middle if not strips.is_free(op) for inner in op.walk()]
    stages = [gathers, middle, scatters]
    if not (
        all(
            strips.is_cheap(x)
            for op in (*gathers, *scatters)
            if op in effects.kinds
            for x in address(op)
        )
        and all(map(is_reorderable, loops.iter_args(loop)))
        and not any(
            op.name in loops.LOOPS or (op in effects.kinds and not is_in_order(op)) for op in inside
        )
        and sum(map(_work, inside)) >= _WORK_PER_MOVE * (len(gathers) + len(scatters) // 3)
        and strips.can_stage(stages)
    ):
        return False
    strips.rewrite(stages)
    for moving in (*strips.stage_loops[: bool(gathers)], strips.stage_loops[-1]):
        moving.attributes["xad_scalar"] = UnitAttr()
    return True


def _work(op: Operation) -> int:
    """In additions, roughly. Maths that must stay scalar gains nothing."""
    if is_transcendental(op):
        return 30 if allows(op, "afn") else -1000
    is_arithmetic = is_pure(op) and bool(op.operands) and any(map(is_float, op.result_types))
    return 6 if canonical_name(op).endswith(("divf", "sqrt")) else is_arithmetic


def _not_recursive(functions: list[Operation]) -> list[Operation]:
    """The others cannot spare the stack for a strip's arrays."""
    named = {symbol_name(function): function for function in functions}
    calls = {
        function: [
            named[n] for op in operations(entry(function)) if (n := callee_name(op)) in named
        ]
        for function in functions
    }
    return [
        f
        for f, *others in components(functions, calls.__getitem__)
        if not others and f not in calls[f]
    ]


@dataclass(frozen=True)
class DistributeLoopsPass(XadPass):
    """Split loops into stages over strips of iterations, so that LLVM can vectorise them."""

    name = "distribute-loops"

    def transform(self, ctx: Context, op: ModuleOp) -> None:
        done: set[Operation | None] = set()
        for loop in reversed(list(counted_loops(_not_recursive(derivatives(op))))):
            if not is_worth_stripping(loop) or will_vectorise(loop):
                continue
            effects, parent = _Effects(loop), loop.parent_op()
            if not effects.are_known:
                continue
            if loop not in done and _interchange(loop, effects):
                done.update(reachable([parent], lambda op: [op and op.parent_op()]))
            elif not _separate_scatters(loop, effects):
                _separate_maths(loop, effects)
