"""Which of a kernel's additions to shadows no other thread can meet, and on what conditions."""

from dataclasses import dataclass
from functools import cache, cached_property
from typing import cast

from xdsl.ir import Block, Operation, SSAValue

from xad.analysis.polynomials import Polynomial
from xad.dialects.layout import size_of
from xad.gpu.conditions import Conditions
from xad.gpu.constraints import ConstraintSystem, Symbol, alone, in_other_thread, is_uniform
from xad.gpu.delinearisation import divide
from xad.gpu.indices import Indices, ThreadContext
from xad.gpu.kernel import Kernel, ancestors, callee, is_in_shared, variable_of
from xad.gpu.separation import separate
from xad.ir import gpu_calls, loops
from xad.ir.addresses import base_of
from xad.ir.gpu_calls import Index
from xad.transforms.loop_versioning import Clause

_MOST_PAIRS = 3000


@dataclass(eq=False)
class Sum:
    op: Operation
    scene: ThreadContext
    base: SSAValue
    address: Polynomial
    size: int

    @cached_property
    def starts(self) -> list[Polynomial]:
        """No thread's address is below all of these. With none, there is no known bound."""
        return next(self.scene.known.floors(self.address), [])

    @cached_property
    def ends(self) -> list[Polynomial]:
        floors = next(self.scene.known.floors(self.address * -1), [])
        return [floor * -1 + self.size for floor in floors]


def _has_barrier_between(one: Operation, other: Operation) -> bool:
    """Whether a block's threads pass a barrier on every way from either to the other."""
    paths = [{each.parent: each for each in (op, *ancestors(op))} for op in (one, other)]
    block = cast(Block, next(block for block in paths[0] if block in paths[1]))
    ends = [path[block] for path in paths]
    barriers, passed = [0, 0], 0
    for op in block.ops if ends[0] is not ends[1] else ():
        passed += op in ends
        barriers[passed % 2] += callee(op) in gpu_calls.BLOCK_BARRIERS
    is_repeated = any(op.name in loops.LOOPS for op in ancestors(ends[0]))
    return bool(barriers[1] and (barriers[0] or not is_repeated))


class RaceAnalysis:
    """Threads count as different only if they differ in an index that the kernel reads."""

    def __init__(self, kernel: Kernel, calls: list[Operation]) -> None:
        self.kernel, self.indices = kernel, Indices(kernel)
        for op in calls:  # All divisions must be known before any address is spelled in digits.
            self._describe(op)
        self.sums = [self._describe(op) for op in calls]
        self._budget, self._apart = _MOST_PAIRS, cache(self._find_apart)

    def _describe(self, op: Operation) -> Sum:
        scene, (pointer, amount) = self.indices.at(op), op.operands
        address = scene.digits.spelled_out(scene[pointer])
        return Sum(op, scene, base_of(pointer), address, size_of(amount.type))

    def _are_distinct(self, one: SSAValue, other: SSAValue) -> bool:
        """Whether pointers with these two bases never meet."""
        names = variable_of(one), variable_of(other)
        if one is other or all(names):
            return names[0] != names[1]
        is_own = (is_in_shared(x) or self.kernel.is_restricted(x) for x in (one, other))
        return all(map(self.kernel.is_named, (one, other))) and any(is_own)

    def _gap(self, one: Sum, other: Sum) -> Polynomial:
        """It is zero for some value of its atoms if the two overlap."""
        gap = one.address - in_other_thread(other.address)
        if one.size == other.size and not divide(gap, Polynomial.of(one.size))[1].terms:
            return gap
        atom = Symbol()
        byte = alone(self.indices.atoms.number(("byte", one.size, other.size), False, atom))
        atom.facts = [byte + other.size - 1, byte * -1 + one.size - 1]
        return gap + byte

    def _separate(self, one: Sum, other: Sum) -> list[Clause] | None:
        launch = self.indices.launch
        facts = (*one.scene.known.facts, *map(in_other_thread, other.scene.known.facts))
        identity = [launch[axis] for axis in self.kernel.axes]
        blocks = range(Index.BLOCK, Index.BLOCK_SIZE) if is_in_shared(one.base) else ()
        known = ConstraintSystem(self.indices.atoms, facts)
        tests = separate(known, self._gap(one, other), identity, [launch[n] for n in blocks])
        return None if tests is None else [((test,),) for test in tests]

    def _find_apart(self, one: Sum, other: Sum) -> list[Clause] | None:
        """What must hold for different threads not to meet in these two."""
        is_local = is_in_shared(one.base) and is_in_shared(other.base)
        if self._are_distinct(one.base, other.base) or (
            is_local and _has_barrier_between(one.op, other.op)
        ):
            return []
        self._budget -= 1
        if self._budget < 0 or not all(self.kernel.is_agreed(x.base) for x in (one, other)):
            return None
        if one.scene[one.base] == other.scene[other.base]:
            clauses = self._separate(one, other)
            if clauses is not None or is_uniform(one.address) == is_uniform(other.address):
                return clauses
        if not (one.starts and one.ends and other.starts and other.ends):
            return None
        orders = (one, other), (other, one)
        return [
            tuple(tuple(start - end for end in a.ends for start in b.starts) for a, b in orders)
        ]

    def alone(self, one: Sum) -> list[Clause] | None:
        """What must hold for it to need no atomic, or None if it does need one."""
        clauses: dict[Clause, None] = {}
        for other in (one, *self.sums):
            if (more := self._apart(*sorted((one, other), key=self.sums.index))) is None:
                return None
            clauses |= dict.fromkeys(more)
        tests = (test for clause in clauses for option in clause for test in option)
        is_testable = all(map(Conditions(self.indices, one.op).can_write, tests))
        return list(clauses) if is_testable else None
