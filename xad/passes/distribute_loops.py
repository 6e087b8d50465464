"""Gets vector code out of loops that LLVM cannot vectorise as they stand.

A loop around an inner one is moved inside it, if it is the outer that steps through memory in
order. Otherwise a loop's maths is given a stage of its own. Neither changes any primal value.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import cast

from xdsl.context import Context
from xdsl.dialects.builtin import ModuleOp
from xdsl.ir import Attribute, Operation, SSAValue
from xdsl.passes import ModulePass

from xad.analysis.iterations import (
    STORES,
    accumulation,
    address,
    alias_class,
    counted_loops,
    is_reorderable,
    will_vectorise,
)
from xad.analysis.polynomials import Polynomials
from xad.dialects import loops
from xad.dialects.flags import allows
from xad.dialects.functions import callee_name, entry, symbol_name
from xad.dialects.layout import size_of
from xad.dialects.loops import is_inside, terminator
from xad.dialects.meaning import (
    integer_of,
    is_plain_load,
    is_plain_store,
    is_pure,
    is_transcendental,
)
from xad.dialects.tape import derivatives, region
from xad.dialects.types import is_float, is_memref
from xad.graphs import components, reachable
from xad.normalise.prune import operations
from xad.normalise.strips import Stage, Strips, inputs_of, is_scalar

_FEWEST_TRIPS, _LONGEST_BODY = 8, 600
_STRUCTURE = ("scf.for", "scf.while", "scf.if", "scf.yield", "scf.condition")
_SUM, _READ, _WRITE = "sum", "read", "write"


class _Effects:
    """What each op of a loop's body does to each alias class."""

    def __init__(self, loop: Operation) -> None:
        self.ops = list(operations(loops.body(loop)))
        self.kinds: dict[Operation, tuple[Attribute | None, str]] = {}
        for op in self.ops:
            if each := accumulation(op):
                self.kinds |= dict.fromkeys((each.load, op), (alias_class(op), _SUM))
            elif is_plain_load(op) or is_plain_store(op):
                self.kinds[op] = alias_class(op), _WRITE if op.name in STORES else _READ
            elif callee_name(op) in ("xad_tape_advance", "xad_tape_retreat"):
                self.kinds[op] = region(op, "tape"), _WRITE
            elif not (is_pure(op) or op.name in _STRUCTURE):
                self.kinds[op] = None, _WRITE

    @property
    def are_known(self) -> bool:
        is_plain = (
            is_scalar(x.type) for op in self.ops for x in op.results if not is_memref(x.type)
        )
        return all(is_plain) and all(name for name, _ in self.kinds.values())

    def of(self, ops: Iterable[Operation]) -> dict[Attribute | None, set[str]]:
        found = defaultdict[Attribute | None, set[str]](set)
        for inner in (inner for op in ops for inner in op.walk() if inner in self.kinds):
            found[self.kinds[inner][0]].add(self.kinds[inner][1])
        return found

    def clash(self, first: Iterable[Operation], second: Iterable[Operation]) -> bool:
        one, other = self.of(first), self.of(second)
        both = (one[name] | other[name] for name in one.keys() & other.keys())
        return any(kinds not in ({_SUM}, {_READ}) for kinds in both)


def _can_stage(loop: Operation, stages: list[Stage], strips: Strips) -> bool:
    """Whether each carried value keeps to one stage, and only scalars pass between them."""
    stage_of = {inner: n for n, stage in enumerate(stages) for op in stage for inner in op.walk()}
    ending = terminator(loops.body(loop))
    for c in loops.carried(loop):
        users = [use.operation for use in c.current.uses]
        touching = {stage_of.get(cast(Operation, op)) for op in (*users, c.next.owner)}
        if ending in users or len(touching) > 1 or None in touching or strips.is_cheap(c.next):
            return False
        if stages[cast(int, touching.pop())][0] in strips.sunk:
            return False
    return not any(
        is_memref(x.type) and not strips.is_cheap(x) for op in stage_of for x in op.results
    )


def _interchange(loop: Operation, effects: _Effects) -> bool:
    inner = [op for op in effects.ops if op.name in loops.LOOPS]
    sunk = reachable(inner, lambda op: [p for p in [op.parent_op()] if p and p is not loop])
    strips = Strips(loop, sunk)
    if not inner or not all(
        op.name != "scf.while" and all(map(strips.is_uniform, loops.control(op))) for op in sunk
    ):
        return False
    stages = strips.split(loops.body(loop))
    nests = [op for op in loops.body(loop).ops if op in sunk]
    is_free = all(kinds in ({_SUM}, {_READ}) for kinds in effects.of(nests).values()) and not any(
        effects.clash(stage, later) for n, stage in enumerate(stages) for later in stages[n + 1 :]
    )
    if not (
        is_free and _can_stage(loop, stages, strips) and _is_better_inside(loop, inner, effects)
    ):
        return False
    strips.rewrite(stages)
    return True


def _is_better_inside(loop: Operation, inner: list[Operation], effects: _Effects) -> bool:
    """Every access of the inner loops must be in order for the outer, and one be awkward now."""
    of, is_awkward = Polynomials(), False

    def step(access: Operation, around: Operation) -> int | None:
        """In elements, if it is a constant."""
        *others, last = (
            of[part]
            for part in address(access)[is_memref(address(access)[0].type) :] or address(access)
        )
        counter, slope = of.counter(around), last.slope(of.counter(around))
        rest = (x for p in (*others, last.at(counter, 0)) for x in of.sources(p))
        counters = [loops.counter(op) for op in inner if op is not around]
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
        is_awkward |= not all(is_reorderable(c) for c in loops.carried(innermost))
        for access in filter(effects.kinds.__contains__, operations(loops.body(innermost))):
            across, along = step(access, loop), step(access, innermost)
            if across not in (0, 1):
                return False
            is_awkward |= bool(across) and along != 0
    return is_awkward


def _separate_maths(loop: Operation, effects: _Effects) -> None:
    body = loops.body(loop)
    ops, carried = list(body.ops)[:-1], loops.carried(loop)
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
    strips = Strips(loop)
    if any(not strips.is_uniform(op.results[0]) for op in maths) and _can_stage(
        loop, stages, strips
    ):
        strips.rewrite(stages)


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
class DistributeLoopsPass(ModulePass):
    """Split loops into stages over strips of iterations, so that LLVM can vectorise them."""

    name = "distribute-loops"

    def apply(self, ctx: Context, op: ModuleOp) -> None:
        done: set[Operation] = set()
        for loop in reversed(list(counted_loops(_not_recursive(derivatives(op))))):
            is_short = (integer_of(loops.trip_count(loop)) or _FEWEST_TRIPS) < _FEWEST_TRIPS
            if is_short or "xad_ahead" in loop.attributes or will_vectorise(loop):
                continue
            effects, parent = _Effects(loop), loop.parent_op()
            if len(effects.ops) > _LONGEST_BODY or not effects.are_known:
                continue
            if loop not in done and _interchange(loop, effects):
                done.update(reachable([parent], lambda op: [op and op.parent_op()]))
            else:
                _separate_maths(loop, effects)
