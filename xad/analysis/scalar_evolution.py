"""Scalar evolution: integers and addresses as polynomials in induction variables.

Loops count from zero in steps of one, so an index needs no recurrence. `&a[i * n + j + 1]` is the
polynomial `a + 8*i*n + 8*j + 8`. Its atoms are the values that cannot be taken further apart:
arguments, loads, induction variables and the results of other ops.

A polynomial always equals its value modulo 2^32. That is enough for addresses and trip counts,
which are *assumed* not to wrap: a multiple of 2^32 elements cannot be the distance between two
places in an array of fewer than 2^31. A comparison needs more, and `is_exact` says whether the
flags of the ops *prove* that nothing wrapped. Arithmetic of under 32 bits is never taken apart.
"""

from collections.abc import Callable, Hashable, Iterator
from functools import cache
from typing import NamedTuple

from xdsl.ir import Operation, OpResult, SSAValue

from xad.analysis.polynomials import Polynomial
from xad.analysis.program_view import ProgramView
from xad.dialects.op_info import (
    canonical_name,
    integer_of,
    is_pure,
    never_wraps,
    producer,
)
from xad.dialects.ops import (
    BinaryOp,
    CastOp,
    CmpIOp,
    GEPOp,
    LoadOp,
    LoopOp,
    SelectOp,
    defining_op,
)
from xad.dialects.types import INDEX, POINTER, bits, is_integer, is_scalar, is_vector
from xad.ir import loops
from xad.ir.addresses import displacement
from xad.ir.conditions import Comparison, negated_in

_MOST_TERMS = 32
_LARGEST_FACTOR = 1 << 24
"""A larger coefficient is that of a hash or of packed fields, which wrap on purpose."""
_LOW_WORD = (1 << 32) - 1


class Affine(NamedTuple):
    """`base + offset + stride * i`, where `base` is the same in every iteration `i` of a loop."""

    base: Polynomial
    offset: int
    stride: int


class ScalarEvolution:
    """Gives the polynomial of a value, as `evolution[value]`, while the IR is unchanged."""

    def __init__(self, view: ProgramView | None = None) -> None:
        self.view = view or ProgramView()
        self._known: dict[SSAValue, Polynomial] = {}
        self._inexact: set[SSAValue] = set()
        self._numbers: dict[Hashable, int] = {}
        self._sources: list[set[SSAValue]] = []
        self.definitions: list[SSAValue] = []
        """For each atom, one of the values that it stands for."""
        self.floors: dict[int, Polynomial] = {}
        """For an atom that is the larger of a polynomial and 0 or 1, that polynomial."""
        self.loops_of = cache(self._loops_of)
        self.is_regular = cache(self._is_regular)

    def __getitem__(self, value: SSAValue) -> Polynomial:
        if value not in self._known:
            found = self._expand(value)
            if found is None or len(found.terms) > _MOST_TERMS:
                self._inexact.discard(value)
                found = self._atom(value)
            self._known[value] = found
        return self._known[value]

    def is_exact(self, value: SSAValue) -> bool:
        """Returns whether the polynomial is the very value, when all are read as signed."""
        self[value]
        return value not in self._inexact

    def induction_atom(self, loop: Operation) -> int:
        """Returns the atom of a loop's induction variable."""
        return min(self[loops.induction_variable(loop)].atoms)

    def sources(self, polynomial: Polynomial) -> Iterator[SSAValue]:
        """Returns the arguments, loads and results of regions that a polynomial is made from."""
        return (value for atom in polynomial.atoms for value in self._sources[atom])

    def varies_in(self, polynomial: Polynomial, loop: Operation) -> bool:
        """Returns whether it may take several values in one run of `loop`."""
        return any(loop in self.loops_of(atom) for atom in polynomial.atoms)

    def step(self, polynomial: Polynomial, loop: Operation) -> Polynomial | None:
        """Returns what each iteration of `loop` adds to it, or None if that is not the same.

        The induction variables of inner loops are held fixed.
        """
        own = self.induction_atom(loop)
        for atom in polynomial.atoms - {own}:
            if loop in self.loops_of(atom) and not all(
                is_induction_variable(source) and source is not self.definitions[own]
                for source in self._sources[atom]
                if loop in self.view.loops_around(source)
            ):
                return None
        return polynomial.slope(own)

    def affine(self, value: SSAValue, loop: Operation) -> Affine | None:
        """Returns the value as a function of the iteration, if its step is a constant."""
        if is_vector(value.type):
            return None
        own = self.induction_atom(loop)
        stride, start = self[value].slope(own), self[value].at(own, 0)
        if stride is None or stride.constant is None or self.varies_in(start, loop):
            return None
        return Affine(start - start.offset, start.offset, stride.constant)

    def _is_regular(self, value: SSAValue, loop: Operation) -> bool:
        """Returns whether the loop's induction variable alone decides it, linearly or not."""
        own = loops.induction_variable(loop)
        others = (source for source in self.sources(self[value]) if source is not own)
        return not any(loop in self.view.loops_around(source) for source in others)

    def _loops_of(self, atom: int) -> frozenset[Operation]:
        """Returns the loops in which an atom may change."""
        return frozenset(loop for x in self._sources[atom] for loop in self.view.loops_around(x))

    def lower_bound(self, count: Polynomial) -> Polynomial:
        """Returns `count` with each `max(x, 0)` that adds to it replaced by `x`."""
        for atom in count.atoms & self.floors.keys():
            if (slope := count.slope(atom)) and Polynomial().is_at_most(slope):
                count = count.at(atom, self.floors[atom])
        return count

    def typical(self, polynomial: Polynomial) -> Polynomial:
        """Returns a guess at a size, which takes no `max(n, 0)` or the like to have an effect."""
        for atom in polynomial.atoms:
            op = producer(self.definitions[atom], "llvm.smax")
            is_floored = op and integer_of(op.operands[1]) == -1
            if floor := self[op.operands[0]] if op and is_floored else self.floors.get(atom):
                polynomial = polynomial.at(atom, self.typical(floor))
        return polynomial

    def margins(self, condition: SSAValue, outcome: bool) -> list[Polynomial] | None:
        """Returns polynomials of which one is zero or less, unless the condition has `outcome`."""
        if inner := negated_in(condition):
            return self.margins(inner, not outcome)
        if both := producer(condition, "arith.andi" if outcome else "arith.ori"):
            first, second = (self.margins(part, outcome) for part in both.operands)
            return first and second and first + second
        op = defining_op(condition, CmpIOp)
        if op is None:
            return None
        test = Comparison.of(op, outcome)
        small, large = test.sides(self.__getitem__)
        # A range check fails for a negative number too, as that counts as a large one.
        if test.relation == "eq" or (test.sign == "u" and not self._is_natural(small)):
            return None
        if test.relation == "ne":
            gap = small - large
            return [gap * (-1 if all(f < 0 for m, f in gap.terms.items() if m) else 1)]
        return [large - small - test.least_gap + 1]

    def _is_natural(self, polynomial: Polynomial) -> bool:
        """Returns whether it only adds up constants and products of induction variables."""
        counters = {
            atom
            for source in self.sources(polynomial)
            if is_induction_variable(source)
            for atom in self[source].atoms
        }
        return polynomial.atoms <= counters and all(f > 0 for f in polynomial.terms.values())

    def _atom(self, value: SSAValue) -> Polynomial:
        """Returns the atom for a value. Values that are provably equal share one."""
        key: Hashable = value
        sources = {value}
        if isinstance(value, OpResult) and self._depends_on_operands_alone(op := value.op):
            parts = [self[operand] for operand in op.operands]
            key = op.name, value.index, value.type, *op.operand_types, *parts
            if not isinstance(op, LoadOp):
                key += tuple(op.properties.items())
            sources = {source for part in parts for source in self.sources(part)}
        return self._numbered(key, value, sources)

    def _depends_on_operands_alone(self, op: Operation) -> bool:
        return is_pure(op) or (isinstance(op, LoadOp) and self.view.reads_constant_memory(op))

    def _numbered(self, key: Hashable, value: SSAValue, sources: set[SSAValue]) -> Polynomial:
        if key not in self._numbers:
            number = self._numbers[key] = len(self._sources)
            self._sources.append(sources)
            self.definitions.append(value)
            if floor := self._floor(value):
                self.floors[number] = floor
        return Polynomial.atom(self._numbers[key])

    def _floor(self, value: SSAValue) -> Polynomial | None:
        if op := producer(value, "llvm.smax", "llvm.umax", "arith.maxsi", "arith.maxui"):
            return self[op.operands[0]] if integer_of(op.operands[1]) in (0, 1) else None
        if (choice := defining_op(value, SelectOp)) and integer_of(choice.false_value) == 0:
            chosen = self[choice.true_value]
            if self.margins(choice.condition, True) in ([chosen], [chosen + 1]):
                return chosen
        return None

    def _expand(self, value: SSAValue) -> Polynomial | None:
        """Returns the polynomial of a value that is not an atom."""
        if (known := integer_of(value)) is not None and is_integer(value.type):
            return Polynomial.of(known)
        chosen = self.view.chosen_value(value)
        if equal := self.view.equal_value(value) if chosen is value else (chosen, 0):
            other, offset = equal
            if not self.is_exact(other):
                self._inexact.add(value)
            return self[other] + offset
        if not isinstance(value, OpResult):
            return None
        op = value.op
        if isinstance(op, CastOp) and (outcome := self.view.outcome(op.input)) is not None:
            return Polynomial.of(-outcome if canonical_name(op) == "arith.extsi" else int(outcome))
        if isinstance(op, GEPOp) and value.type == POINTER:
            found = element_address(op, self.__getitem__)
        elif isinstance(op, CastOp) and _is_wide(value) and _is_wide(op.input):
            found = self._cast(op)
        elif isinstance(op, BinaryOp) and _is_wide(value):
            found = self._arithmetic(op)
        else:
            return None
        if found is not None and not (_cannot_wrap(op) and all(map(self.is_exact, op.operands))):
            self._inexact.add(value)
        return found

    def _cast(self, op: CastOp) -> Polynomial | None:
        match canonical_name(op):
            case "llvm.ptrtoint" if bits(op.result.type) == 64:
                return self[op.input]
            case "arith.extsi" | "arith.extui" | "arith.index_cast" | "arith.index_castui":
                return self[op.input]
            case "arith.trunci":
                return self[op.input] if never_wraps(op, "nsw") else self._low_word(op.input)
            case _:
                return None

    def _arithmetic(self, op: BinaryOp) -> Polynomial | None:
        lhs, rhs = op.lhs, op.rhs
        raised = self.view.chosen_value(lhs)
        match canonical_name(op), integer_of(rhs):
            case "arith.muli", _:
                return self[lhs] * self[rhs]
            case "arith.shli", int(shift) if 0 <= shift < 16:
                return self[lhs] * (1 << shift)
            case "arith.andi", int(mask) if mask == _LOW_WORD:
                return self._low_word(lhs)
            case "arith.shrsi", int(shift) if 16 < shift <= 32 and (low := _raised_word(raised)):
                # LLVM spells `sext(trunc(x))`, perhaps times the size of an element, as two shifts.
                found = self._low_word(low)
                return None if found is None else found * (1 << 32 - shift)
            case "arith.shrsi" | "arith.shrui", int(shift) if 0 <= shift < 16:
                return self._quotient(lhs, 1 << shift)
            case "arith.divsi" | "arith.divui", int(divisor) if divisor > 0:
                return self._quotient(lhs, divisor)
            case _:
                return linear_arithmetic(op, self.__getitem__)

    def _low_word(self, value: SSAValue) -> Polynomial | None:
        """Returns the low 32 bits of an index, in which 2^32 - 1 stands for -1."""
        half = 1 << 31
        found = Polynomial(
            (m, (f + half) % (2 * half) - half) for m, f in self[value].terms.items()
        )
        is_small = all(abs(factor) < _LARGEST_FACTOR for factor in found.terms.values())
        # An opaque 64-bit value may hold two fields, and its low word is then another number.
        has_opaque_word = any(
            _bits(each) > 32 and not is_induction_variable(each)
            for each in map(self.definitions.__getitem__, found.atoms)
        )
        return found if is_small and not has_opaque_word else None

    def _quotient(self, dividend: SSAValue, divisor: int) -> Polynomial | None:
        """Returns None unless the division is exact, and the dividend has lost no bits."""
        if divisor > 1 and _bits(dividend) < 64 and not _keeps_all_bits(dividend):
            return None
        return self[dividend].divided(divisor)


def element_address(op: GEPOp, read: Callable[[SSAValue], Polynomial]) -> Polynomial:
    """Returns the result of a `getelementptr`, given a way to read its operands."""
    constant, terms = displacement(op)
    return sum((read(index) * scale for index, scale in terms), read(op.ptr) + constant)


def linear_arithmetic(op: BinaryOp, read: Callable[[SSAValue], Polynomial]) -> Polynomial | None:
    """Returns the result of an op that adds or subtracts, given a way to read its operands."""
    match canonical_name(op):
        case "arith.addi":
            return read(op.lhs) + read(op.rhs)
        case "arith.ori" if "isDisjoint" in op.properties:  # No bit carries, so it adds.
            return read(op.lhs) + read(op.rhs)
        case "arith.subi":
            return read(op.lhs) - read(op.rhs)
        case "arith.xori" if integer_of(op.rhs) == -1:
            return read(op.lhs) * -1 - 1
        case _:
            return None


def is_induction_variable(value: SSAValue) -> bool:
    owner = loops.block_of(value).parent_op()
    return isinstance(owner, LoopOp) and value is loops.induction_variable(owner)


def _raised_word(value: SSAValue) -> SSAValue | None:
    """Returns `x`, for the 64-bit value `x << 32`."""
    shift = producer(value, "arith.shli")
    is_word = isinstance(shift, BinaryOp) and integer_of(shift.rhs) == 32 and _bits(value) == 64
    return shift.operands[0] if shift and is_word else None


def _cannot_wrap(op: Operation) -> bool:
    """Returns whether an op that `_expand` takes apart gives what arithmetic on integers would."""
    name = canonical_name(op)
    if name in ("arith.extui", "arith.index_castui"):
        return "nonNeg" in op.properties
    if name in ("arith.addi", "arith.subi", "arith.muli", "arith.shli", "arith.trunci"):
        # Indices of 64 bits do not overflow, unless a large constant is there to make them.
        is_small = all(abs(integer_of(x) or 0) < _LARGEST_FACTOR for x in op.operands)
        return never_wraps(op, "nsw") or (_bits(op.results[0]) == 64 and is_small)
    if name == "arith.shrsi":
        return _raised_word(op.operands[0]) is None
    if name == "arith.divui":
        return integer_of(op.operands[1]) == 1
    return name not in ("arith.andi", "arith.shrui")


def _keeps_all_bits(value: SSAValue) -> bool:
    """Returns whether no sum or product in a value may have wrapped."""
    op = producer(value, "arith.addi", "arith.subi", "arith.muli", "arith.shli")
    if op is None:
        return True
    is_exact = never_wraps(op, "nsw") or never_wraps(op, "nuw")
    return is_exact and all(map(_keeps_all_bits, op.operands))


def _bits(value: SSAValue) -> int:
    return bits(value.type) if is_integer(value.type) else 64


def _is_wide(value: SSAValue) -> bool:
    type = value.type
    if type in (POINTER, INDEX):
        return True
    return is_integer(type) and is_scalar(type) and bits(type) >= 32
