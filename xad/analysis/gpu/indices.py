"""Reads a kernel's addresses as polynomials in the launch's indices, with facts about their atoms.

    i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) use(a[(i + 1) % n]);

Unlike scalar evolution, this follows remainders and choices, as periodic neighbours need. What they
simplify to depends on the tests around them, so each block has a `ThreadContext` of its own.

It too takes arithmetic of 32 bits or more on the way to an address not to wrap, except for products
with large constants, which hashes are made of.
"""

from collections.abc import Iterable
from itertools import pairwise
from typing import cast

from xdsl.dialects.builtin import i1
from xdsl.ir import Block, Operation, OpResult, SSAValue

from xad.analysis.gpu.delinearisation import ZERO, Delineariser
from xad.analysis.gpu.inequalities import (
    Atoms,
    Case,
    Constraint,
    ConstraintSystem,
    Symbol,
    is_uniform,
)
from xad.analysis.gpu.kernel import Kernel, ancestors, callee, index_of
from xad.analysis.polynomials import Polynomial
from xad.analysis.scalar_evolution import element_address, is_induction_variable, linear_arithmetic
from xad.dialects.build import Values
from xad.dialects.op_info import (
    INTEGER_EXTREMA,
    canonical_name,
    integer_of,
    never_wraps,
    producer,
)
from xad.dialects.ops import (
    AddressOfOp,
    BinaryOp,
    CastOp,
    ForOp,
    FreezeOp,
    GEPOp,
    IfOp,
    PoisonOp,
    SelectOp,
    WhileOp,
    defining_op,
)
from xad.dialects.types import POINTER, bits, is_integer, is_vector
from xad.ir import gpu_calls, loops
from xad.ir.conditions import Comparison, implied_comparisons
from xad.ir.gpu_calls import Index
from xad.ir.slices import Slicer, is_speculatable, slice_operands

_LARGEST_FACTOR = 1 << 14
_MOST_TERMS = 48


class Indices:
    """The atoms of one kernel."""

    def __init__(self, kernel: Kernel) -> None:
        self.kernel = kernel
        self.atoms = Atoms()
        self._contexts: dict[Block, ThreadContext] = {}
        self.launch: dict[int, int] = {}
        """The atom of each index."""
        for which in reversed(range(Index.GRID_SIZE + 3)):  # A size comes before its index.
            is_size = which >= Index.BLOCK_SIZE
            symbol = Symbol(index=which)
            self.launch[which] = self.atoms.number(which, is_size, symbol)
            own = Polynomial.atom(self.launch[which])
            if is_size:
                symbol.facts = [own - 1]
            else:
                size = Polynomial.atom(self.launch[which + Index.BLOCK_SIZE])
                symbol.facts = [own, size - 1 - own]

    def can_compute(self, polynomials: Iterable[Polynomial], site: Operation) -> bool:
        """Returns whether code just before `site` can compute all these polynomials."""
        slicer = Slicer(
            lambda value: self.kernel.precedes(value, site),
            lambda op: is_speculatable(op) or callee(op) == gpu_calls.INDEX,
        )
        symbols = (self.atoms[atom] for each in polynomials for atom in each.atoms)
        return all(
            self.can_compute(symbol.division or (), site)
            and (symbol.value is None or slicer.can_compute(symbol.value))
            for symbol in symbols
        )

    def at(self, op: Operation) -> "ThreadContext":
        """Returns the context of the block that `op` is in."""
        block = cast(Block, op.parent)
        if block not in self._contexts:
            self._contexts[block] = ThreadContext(self, op)
        return self._contexts[block]


class ThreadContext:
    """What one thread knows in one block. `context[value]` is the polynomial of a value there."""

    def __init__(self, indices: Indices, op: Operation, may_require: bool = True) -> None:
        self.indices = indices
        self.kernel = indices.kernel
        self.atoms = indices.atoms
        self.known = ConstraintSystem(self.atoms)
        self.delineariser = Delineariser(self.known)
        self._may_require = may_require
        self.required: dict[Polynomial, None] = {}
        """If `may_require`, facts that were assumed, such as that a divisor is positive. The caller
        must check at run time that none is negative."""
        self._read: dict[SSAValue, Polynomial] = {}
        path = [op, *ancestors(op)]
        self._blocks = {each.parent for each in path}
        for inner, outer in reversed(list(pairwise(path))):
            if isinstance(outer, IfOp):
                self.assume(outer.condition, inner.parent is outer.true_region.block)
            elif isinstance(outer, ForOp):
                self.known.add(self[outer.ub] - self[loops.induction_variable(outer)] - 1)

    def assume(self, condition: SSAValue, outcome: bool) -> None:
        for test in implied_comparisons(condition, outcome):
            self.known.assume(self._constraints(test))
            self._read.clear()  # More may now be known of what was read.

    def _constraints(self, test: Comparison) -> list[Constraint]:
        """Returns what follows from a comparison."""
        if not _is_number(test.lhs) or test.lhs.type == POINTER:
            return []
        small, big = test.sides(self.__getitem__)
        if test.relation == "eq":
            return [Constraint(small - big), Constraint(big - small)]
        if test.relation == "ne":
            return [Constraint(small - big, is_nonzero=True)]
        return _ordered(small, big, test.least_gap, test.sign == "u", test.lhs)

    def _when(self, condition: SSAValue, outcome: bool) -> tuple[Constraint, ...]:
        tests = implied_comparisons(condition, outcome)
        return tuple(each for test in tests for each in self._constraints(test))

    def __getitem__(self, value: SSAValue) -> Polynomial:
        if value not in self._read:
            found = self._expand(value) if _is_number(value) else None
            if found is None or len(found.terms) > _MOST_TERMS or not self._fits(found, value):
                found = self._opaque(value)
            self._read[value] = self.delineariser.folded(found)
        return self._read[value]

    def _fits(self, found: Polynomial, value: SSAValue) -> bool:
        """Returns whether a polynomial is the value as a signed number. LLVM narrows small ones."""
        half = 1 << bits(value.type) - 1
        return _is_wide(value) or all(map(self.known.holds, (found + half, found * -1 + half - 1)))

    def _opaque(self, value: SSAValue, is_natural: bool = False) -> Polynomial:
        """Returns the atom for a value that is not taken apart."""
        address = defining_op(value, AddressOfOp)
        key = address.symbol_name if address else value
        number = self.atoms.number(key, self.kernel.is_uniform(value), Symbol(value))
        if is_natural or is_induction_variable(value):
            self.atoms[number].facts = [Polynomial.atom(number)]
        return Polynomial.atom(number)

    def _either(self, value: SSAValue, *cases: Case) -> Polynomial:
        """Returns the value of the one case that is possible, or else an atom for the choice."""
        facts = self.known.facts
        possible = [case for case in cases if ConstraintSystem(self.atoms, facts).assume(case.when)]
        if len({case.value for case in possible}) == 1:
            return possible[0].value
        symbol = Symbol(value, cases=cases)
        return Polynomial.atom(
            self.atoms.number((value, cases), self.kernel.is_uniform(value), symbol)
        )

    def _expand(self, value: SSAValue) -> Polynomial | None:
        """Returns the polynomial of a value, or None if it is an atom."""
        if (known := integer_of(value)) is not None:
            return Polynomial.of(known)
        if (which := index_of(value)) in self.indices.launch:
            return Polynomial.atom(self.indices.launch[which])
        if not isinstance(value, OpResult):
            return None
        if choice := _choice(value):
            test, yes, no = choice
            if len(sides := [x for x in (yes, no) if not defining_op(x, PoisonOp)]) == 1:
                return self[sides[0]]
            arms = Case(self._when(test, True), self[yes]), Case(self._when(test, False), self[no])
            return None if value.type == POINTER else self._either(value, *arms)
        op = value.op
        if isinstance(op, GEPOp):
            return element_address(op, self.__getitem__)
        if isinstance(op, CastOp):
            return self._cast(op)
        if op.regions or not all(map(_is_number, op.operands)):
            return None
        if isinstance(op, FreezeOp):
            return self[op.input]
        if canonical_name(op) in INTEGER_EXTREMA:
            return self._extremum(op)
        return self._arithmetic(op) if isinstance(op, BinaryOp) else None

    def _cast(self, op: CastOp) -> Polynomial | None:
        name = canonical_name(op)
        if name in ("arith.extui", "arith.extsi") and op.input.type == i1:
            if_true = Polynomial.of(1 if name == "arith.extui" else -1)
            yes = Case(self._when(op.input, True), if_true)
            return self._either(op.result, yes, Case(self._when(op.input, False), ZERO))
        if name == "arith.extui" and not _is_wide(op.input):
            if self.known.holds(self[op.input]):
                return self[op.input]
            own = self._opaque(op.result, is_natural=True)
            self.known.add(own * -1 + (1 << bits(op.input.type)) - 1)
            return own
        if not _is_number(op.input):
            return None
        if name in ("arith.extsi", "arith.extui", "arith.index_cast"):
            return self[op.input]
        if name != "arith.trunci":
            return None
        wide = self[op.input]
        is_small = all(abs(factor) < 1 << 31 for factor in wide.terms.values())
        is_plain = all(_fits_a_word(self.atoms[atom]) for atom in wide.atoms)
        return wide if is_small and (_has_no_wrap_flag(op) or is_plain) else None

    def _extremum(self, op: Operation) -> Polynomial:
        predicate = INTEGER_EXTREMA[canonical_name(op)]
        value = op.results[0]

        def case(winner: Polynomial, loser: Polynomial) -> Case:
            small, big = (winner, loser) if predicate.endswith("le") else (loser, winner)
            return Case(tuple(_ordered(small, big, 0, predicate.startswith("u"), value)), winner)

        x, y = (self[operand] for operand in op.operands)
        return self._either(value, case(x, y), case(y, x))

    def _arithmetic(self, op: BinaryOp) -> Polynomial | None:
        name = canonical_name(op).removeprefix("arith.")
        x, y = self[op.lhs], self[op.rhs]
        known = integer_of(op.rhs)
        if name in ("shli", "shrui", "shrsi"):
            if known is None or not 0 <= known < 31:
                return None
            y = Polynomial.of(1 << known)
        match name:
            case "muli" | "shli":
                is_small = all(abs(factor) <= _LARGEST_FACTOR for factor in (x * y).terms.values())
                return x * y if is_small or _has_no_wrap_flag(op) else None
            case "andi" if known:
                return self.delineariser.masked(x, known)
            case "shrsi" if self._is_exact(op.lhs):
                return self.delineariser.divide(x, y)[0]
            case "shrui" | "divui" | "remui" | "divsi" | "remsi" if self._is_exact(op.lhs):
                return self._division(op, x, y) if self._is_positive(y, op) else None
            case _:
                return linear_arithmetic(op, self.__getitem__)

    def _is_exact(self, dividend: SSAValue) -> bool:
        """Returns whether no product in a value may have wrapped, which division would show."""
        op = producer(
            dividend, "arith.addi", "arith.subi", "arith.muli", "arith.shli", "llvm.freeze"
        )
        if op is None:
            return True
        if canonical_name(op) in ("arith.muli", "arith.shli") and not _has_no_wrap_flag(op):
            # Neither a product of the launch's indices wraps, nor a quotient times its divisor.
            product = self[dividend]
            is_launch = all(
                index_of(x) is not None or integer_of(x) is not None for x in op.operands
            )
            return is_launch or self.delineariser.is_multiple(product)
        return all(map(self._is_exact, op.operands))

    def _is_positive(self, divisor: Polynomial, op: Operation) -> bool:
        """Returns whether a divisor is uniform, and is known or can be required to be positive."""
        if not is_uniform(divisor):
            return False
        return self.known.holds(divisor - 1) or self._require(divisor - 1, op)

    def _require(self, fact: Polynomial, op: Operation) -> bool:
        """Assumes a fact for the sake of `op` if that surely runs, and returns whether it did."""
        if self._may_require and fact.atoms and op.parent in self._blocks:
            self.required[fact] = None
            self.known.add(fact)
        return fact in self.required

    def _is_natural(self, x: Polynomial, divisor: Polynomial, op: Operation) -> bool:
        """Returns whether a dividend is known, or can be required, not to be negative."""
        if self.known.holds(x):
            return True
        # In `(x - shift + n) % n`, adding the divisor shows that it is meant not to be.
        floor, *others = next(self.known.floors(x), [ZERO])
        monomial, factor = divisor.leading_term
        adds_divisor = not others and floor.terms.get(monomial, 0) >= factor
        return adds_divisor and "rem" in canonical_name(op) and self._require(floor, op)

    def _division(self, op: BinaryOp, x: Polynomial, y: Polynomial) -> Polynomial:
        """Returns a quotient or a remainder, which may be a choice by the sign of `x`."""
        is_remainder = "rem" in canonical_name(op)
        is_signed = canonical_name(op).endswith("si")

        def rounded_down(dividend: Polynomial) -> Polynomial:
            quotient, remainder = self.delineariser.divide(dividend, y)
            return remainder if is_remainder else quotient

        is_natural = self._is_natural(x, y, op)
        usual = rounded_down(x)
        if is_natural:
            return usual
        if is_signed:  # C rounds towards zero.
            if_negative = rounded_down(x * -1) * -1
        else:  # A negative number counts as some large one.
            if_negative = self._opaque(op.result, is_natural=True)
            if is_remainder:
                if_negative = rounded_down(if_negative)
        cases = Case((Constraint(x),), usual), Case((Constraint(x * -1 - 1),), if_negative)
        result = self._either(op.result, *cases)
        if is_remainder and is_signed and result not in (usual, if_negative):
            self.atoms[min(result.atoms)].congruent = x, y
        return result


def _ordered(
    small: Polynomial, big: Polynomial, least_gap: int, is_unsigned: bool, like: SSAValue
) -> list[Constraint]:
    """Returns the constraints for `small + least_gap <= big`, in the type of `like`."""
    gap = big - small - least_gap
    if not is_unsigned:
        return [Constraint(gap)]
    # As unsigned, a negative number is large. The bound of a thread's index is taken not to be.
    is_bound = _is_wide(like) and bool(big.atoms) and is_uniform(big) and not is_uniform(small)
    provided = None if is_bound else big
    return [Constraint(gap, provided=provided), Constraint(small, provided=provided)]


def _choice(value: SSAValue) -> Values | None:
    """Returns the condition and the two sides of a selection or of a branch's result."""
    is_choice = isinstance(value, OpResult) and isinstance(value.op, (SelectOp, IfOp))
    return slice_operands(cast(OpResult, value)) if is_choice else None


def _has_no_wrap_flag(op: Operation) -> bool:
    return never_wraps(op, "nsw") or never_wraps(op, "nuw")


def _is_number(value: SSAValue) -> bool:
    type = value.type
    return type == POINTER or (is_integer(type) and not is_vector(type) and bits(type) >= 8)


def _is_wide(value: SSAValue) -> bool:
    return bits(value.type) >= 32


def _fits_a_word(symbol: Symbol) -> bool:
    """Returns whether an atom is an index, counts iterations, or was no wider than 32 bits."""
    value = symbol.value
    if value is None or is_induction_variable(value):
        return True
    loop = defining_op(value, WhileOp)
    return (loop is not None and value is loops.trip_count(loop)) or bits(value.type) <= 32
