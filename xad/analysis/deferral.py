"""Decides whether a loop can be *deferred*: left out of the forward sweep, and run in the reverse.

    for (i = 0; i < n; i++) { e = g(x[i]);  f[k[i]] += e;  s += e; }
    *energy = 0.5 * s;

Each iteration then runs once, in its usual order and with all its effects, and is reversed at once.
That takes two things. Nothing after the loop may need it to have run, but for *late stores* such as
the one above, which can wait until both sweeps are over. And the adjoints of its iterations must
commute, since they now run from first to last.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import islice, product

from xdsl.ir import Block, Operation, Use

from xad.analysis.analysis_manager import Facts
from xad.analysis.dependences import DEPENDENT, Dependence, Reference, references, union
from xad.analysis.differential_use import is_needed
from xad.analysis.memory_model import Access
from xad.analysis.overwrites import may_overlap
from xad.analysis.recompute_legality import LoopBodyInfo
from xad.analysis.reductions import total_in_memory
from xad.dialects.ad.internal import LeaveOp
from xad.dialects.ops import CallOp, IfOp, LoopOp, ReturnOp, StoreOp
from xad.dialects.types import is_float
from xad.ir import loops
from xad.ir.fork_calls import fork_call_of
from xad.ir.walk import ops_after, ops_before, ops_between

OpTest = Callable[[Operation], bool]
"""Says whether the points-to graph describes all that an op does."""

_ENDINGS = (
    "exit",
    "abort",
    "__assert_fail",
    "_FortranAStopStatement",
    "_FortranAStopStatementText",
)
_MOST_PAIRS = 400
"""Of accesses that may overlap. More would take too long to test, and some pair would fail."""


def scope_of(facts: Facts) -> Block:
    """Returns the block whose two sweeps these facts are about."""
    scope = facts.reversal_scope
    return (scope and scope.start.parent) or facts.program.root.body


def remainder(op: Operation, facts: Facts, is_modelled: OpTest) -> list[Operation] | None:
    """Returns all that runs after an op in its scope, if the op could wait until after that.

    It must run only once, and nothing later may leave early or do more than the graph shows.
    """
    scope, found = scope_of(facts), list[Operation]()
    if len(facts.program.root.sites) > 1 or facts.program.is_concurrent:
        return None
    while block := op.parent:
        found += (inner for following in ops_after(op) for inner in following.walk())
        if block is scope:
            found += [each for function in facts.program.reach(found) for each in function.ops]
            is_plain = all(is_modelled(x) and not isinstance(x, LeaveOp) for x in found)
            return found if is_plain else None
        owner = block.parent_op()
        around = owner if isinstance(owner, (IfOp, LoopOp)) else facts.view.caller(block)
        if not isinstance(around, (IfOp, CallOp)) or fork_call_of(around):
            return None
        op = around
    return None


def late_stores(loop: Operation, facts: Facts, is_modelled: OpTest) -> list[Operation] | None:
    """Returns the stores that take what a loop gives, if nothing else needs that before the end.

    The scope may also yield or return it.
    """
    scope, stores = scope_of(facts), list[Operation]()

    def can_wait(use: Use) -> bool | None:
        op = use.operation
        if op is loops.terminator(scope):
            return len(facts.program.root.sites) == 1
        if isinstance(op, StoreOp) and op.is_plain and is_float(op.value.type):
            stores.append(op)
            is_in_scope = op.parent is scope and use.index == 0
            later = remainder(op, facts, is_modelled) if is_in_scope else None
            return later is not None and are_unrelated(facts.memory.accesses[op], later, facts)
        # `from_second_run` cannot recompute a value through a loop or a call.
        is_repeated = isinstance(op, LoopOp) or isinstance(op.parent_op(), LoopOp)
        return False if is_repeated or isinstance(op, ReturnOp) else None

    return None if any(is_needed(x, facts, can_wait) for x in loop.results) else stores


def ends_program(early_exit: Operation) -> bool:
    """Returns whether every way out of an `ad.leave` stops the program for good."""
    for block in early_exit.regions[0].blocks:
        ending = loops.terminator(block)
        last_call = next((op for op in ops_before(ending) if isinstance(op, CallOp)), None)
        if not ending.successors and not (last_call and last_call.callee_name in _ENDINGS):
            return False
    return True


def are_unrelated(accesses: Sequence[Access], later: Iterable[Operation], facts: Facts) -> bool:
    """Returns whether some accesses can be moved after later ops, for all that memory shows."""
    others = [access for op in later for access in facts.memory.accesses.get(op, ())]
    pairs = _overlapping(product(accesses, others))
    return pairs is not None and not any(facts.dependences.may_meet(*x, {}) for x in pairs)


def order_of_adjoints(iteration: LoopBodyInfo) -> Dependence:
    """Returns whether it matters in which order the iterations' adjoints change shadow memory."""
    facts, loop = iteration.facts, iteration.loop
    active = [access for access in iteration.accesses if _has_adjoint(access, facts)]
    # The shadow of scratch is zero between iterations, if each writes it before reading it.
    reads = [access for access in active if not access.writes]
    carrying = {o for x in facts.privatisation.exposed(loop, reads) for o in iteration.objects(x)}
    scratch = {object for object in iteration.outer - carrying if iteration.is_private(object)}
    ordered = [access for access in active if not scratch.issuperset(iteration.objects(access))]
    # The adjoint of `y[k] += e` only reads the shadow. Its store stands for its load as well.
    totals = {x.op: load for x in ordered if x.writes and (load := _load_of_total(x.op, facts))}
    ordered = [access for access in ordered if access.op not in totals.values()]
    pairs = (x for x in product(ordered, ordered) if not all(each.op in totals for each in x))
    found = _overlapping(pairs)
    if found is None:
        return DEPENDENT
    return union(facts.dependences.carried_by(loop, *pair) for pair in found)


def _has_adjoint(access: Access, facts: Facts) -> bool:
    is_active = any(cell in facts.active for cell in access.cells)
    return is_active or (access.writes and facts.hides_active(access))


def _load_of_total(store: Operation, facts: Facts) -> Operation | None:
    """Returns the load whose value a store adds to and puts back, with no write there between."""
    load = total_in_memory(store, lambda x, y: facts.evolution[x] == facts.evolution[y])
    if load is None:
        return None
    between = [inner for op in ops_between(load, store) for inner in op.walk()]
    between += (each for callee in facts.program.reach(between) for each in callee.ops)
    return load if are_unrelated(facts.memory.accesses[load], between, facts) else None


def _overlapping(
    pairs: Iterable[tuple[Access, Access]],
) -> Collection[tuple[Reference, Reference]] | None:
    """Returns the pairs with a write that need a dependence test, or None if it cannot be made."""

    def candidates() -> Iterator[tuple[Reference | None, Reference | None]]:
        for one, other in pairs:
            read, write = (other, one) if one.writes else (one, other)
            if write.writes and may_overlap(read, write):
                yield _reference(one), _reference(other)

    found = list(islice(candidates(), _MOST_PAIRS + 1))
    known = [(one, other) for one, other in found if one and other]
    return known if len(known) == len(found) <= _MOST_PAIRS else None


def _reference(access: Access) -> Reference | None:
    matches = (x for x in references(access.op) or () if x.writes == access.writes)
    return next(matches, None)
