"""Race analysis: which of a kernel's additions to shadows no other thread can meet.

    i = blockIdx.x * blockDim.x + threadIdx.x;
    da[i] += ...;       // Never races.
    db[i * m] += ...;   // Does not race if `m` is not zero, which can be tested at run time.
    dc[i / 2] += ...;   // Races.

The answer is a list of clauses that must hold, which may be empty, or None if there may be a race
anyway.
"""

from dataclasses import dataclass
from functools import cache, cached_property
from typing import cast

from xdsl.ir import Block, Operation, SSAValue

from xad.analysis.constraints import Clause, Conjunction
from xad.analysis.gpu.indices import Indices, ThreadContext
from xad.analysis.gpu.inequalities import ConstraintSystem, Symbol, in_other_thread, is_uniform
from xad.analysis.gpu.kernel import Kernel, ancestors, callee, is_in_loop, is_in_shared, variable_of
from xad.analysis.gpu.separation import separate
from xad.analysis.polynomials import Polynomial
from xad.dialects.layout import size_of
from xad.ir import gpu_calls
from xad.ir.addresses import base_of
from xad.ir.gpu_calls import Index

_MOST_PAIRS = 3000
"""Pairs of additions beyond this many are taken to race, to bound the time of a build."""


@dataclass(eq=False)
class Addition:
    """A call that adds to a shadow."""

    op: Operation
    context: ThreadContext
    base: SSAValue
    address: Polynomial
    size: int

    @cached_property
    def starts(self) -> list[Polynomial]:
        """Uniform bounds, of which the least is at most any thread's address. There may be none."""
        return next(self.context.known.floors(self.address), [])

    @cached_property
    def ends(self) -> list[Polynomial]:
        """Uniform bounds, of which the greatest is past any thread's bytes. There may be none."""
        floors = next(self.context.known.floors(self.address * -1), [])
        return [floor * -1 + self.size for floor in floors]


def _ends_before(first: Addition, second: Addition) -> Conjunction:
    return tuple(start - end for end in first.ends for start in second.starts)


def _has_barrier_between(one: Operation, other: Operation) -> bool:
    """Returns whether a block's threads pass a barrier on every way from either op to the other."""
    paths = [{each.parent: each for each in (op, *ancestors(op))} for op in (one, other)]
    block = cast(Block, next(block for block in paths[0] if block in paths[1]))
    ends = [path[block] for path in paths]
    if ends[0] is ends[1]:
        return False
    is_between = False
    barrier_between = barrier_around = False
    for op in block.ops:
        if op in ends:
            is_between = not is_between
        if callee(op) in gpu_calls.BLOCK_BARRIERS:
            barrier_between |= is_between
            barrier_around |= not is_between
    # In a loop, the way back from the second to the first needs a barrier too.
    return barrier_between and (barrier_around or not is_in_loop(ends[0]))


class RaceAnalysis:
    """The races among some additions of one kernel.

    Threads count as different only if they differ in an index that the kernel reads.
    """

    def __init__(self, kernel: Kernel, calls: list[Operation]) -> None:
        self.kernel = kernel
        self.indices = Indices(kernel)
        for op in calls:  # All divisions must be known before any address is spelled in digits.
            self._describe(op)
        self.additions = [self._describe(op) for op in calls]
        self._budget = _MOST_PAIRS
        self._apart = cache(self._find_apart)

    def _describe(self, op: Operation) -> Addition:
        context = self.indices.at(op)
        pointer, amount = op.operands
        address = context.delineariser.spelled_out(context[pointer])
        return Addition(op, context, base_of(pointer), address, size_of(amount.type))

    def _are_distinct(self, one: SSAValue, other: SSAValue) -> bool:
        """Returns whether pointers with these two bases never meet."""
        names = variable_of(one), variable_of(other)
        if one is other or all(names):
            return names[0] != names[1]
        is_own = (is_in_shared(x) or self.kernel.is_restricted(x) for x in (one, other))
        return all(map(self.kernel.is_named, (one, other))) and any(is_own)

    def _gap(self, one: Addition, other: Addition) -> Polynomial:
        """Returns a polynomial that is zero for some value of its atoms if the two overlap."""
        gap = one.address - in_other_thread(other.address)
        if one.size == other.size and gap.content % one.size == 0:
            return gap
        atom = Symbol()
        byte = Polynomial.atom(
            self.indices.atoms.number(("byte", one.size, other.size), False, atom)
        )
        atom.facts = [byte + other.size - 1, byte * -1 + one.size - 1]
        return gap + byte

    def _separate(self, one: Addition, other: Addition) -> list[Clause] | None:
        """Returns what must hold for two threads to differ in their addresses in one array."""
        launch = self.indices.launch
        facts = (*one.context.known.facts, *map(in_other_thread, other.context.known.facts))
        identity = [launch[axis] for axis in self.kernel.axes]
        # Only the threads of one block can meet in shared memory.
        blocks = range(Index.BLOCK, Index.BLOCK_SIZE) if is_in_shared(one.base) else ()
        known = ConstraintSystem(self.indices.atoms, facts)
        tests = separate(known, self._gap(one, other), identity, [launch[n] for n in blocks])
        return None if tests is None else [((test,),) for test in tests]

    def _find_apart(self, one: Addition, other: Addition) -> list[Clause] | None:
        """Returns what must hold for different threads not to meet in these two additions."""
        is_local = is_in_shared(one.base) and is_in_shared(other.base)
        if self._are_distinct(one.base, other.base) or (
            is_local and _has_barrier_between(one.op, other.op)
        ):
            return []
        self._budget -= 1
        if self._budget < 0 or not all(self.kernel.is_uniform(x.base) for x in (one, other)):
            return None
        if one.context[one.base] == other.context[other.base]:
            clauses = self._separate(one, other)
            if clauses is not None or is_uniform(one.address) == is_uniform(other.address):
                return clauses
        if not (one.starts and one.ends and other.starts and other.ends):
            return None
        # The range of one over all threads must end before that of the other starts.
        return [(_ends_before(one, other), _ends_before(other, one))]

    def race_free_if(self, one: Addition) -> list[Clause] | None:
        """Returns what must hold for an addition to need no atomic, or None if it does need one."""
        clauses: dict[Clause, None] = {}
        for other in (one, *self.additions):
            if (more := self._apart(*sorted((one, other), key=self.additions.index))) is None:
                return None
            clauses |= dict.fromkeys(more)
        tests = (test for clause in clauses for option in clause for test in option)
        return list(clauses) if self.indices.can_compute(tests, one.op) else None
