"""A kernel's addresses as polynomials in the launch's indices, with what is known of their atoms.

Unlike `analysis/polynomials.py`, it follows remainders and options, as periodic neighbours need.
It too takes arithmetic of 32 bits or more on the way to an address not to wrap, but for products
with large constants, which hashes are made of.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import cast

from xdsl.dialects.builtin import i1
from xdsl.ir import Block, Operation, OpResult, SSAValue

from xad.analysis.polynomials import Polynomial
from xad.dialects.functions import referenced
from xad.dialects.op_info import (
    INTEGER_PREDICATES,
    canonical_name,
    integer_of,
    integer_property,
    never_wraps,
    producer,
)
from xad.dialects.types import POINTER, bits, is_integer, is_vector
from xad.gpu.constraints import (
    Atoms,
    Case,
    Constraint,
    ConstraintSystem,
    Symbol,
    alone,
    is_uniform,
    leading,
)
from xad.gpu.delinearisation import ZERO, Delineariser
from xad.gpu.kernel import Kernel, ancestors, index_of
from xad.ir import loops
from xad.ir.addresses import displacement
from xad.ir.gpu_calls import Index

_LARGEST_FACTOR, _MOST_TERMS = 1 << 14, 48
_EXTREMES = {
    f"{prefix}{name}{suffix}": (sign == "u", name == "min")
    for name in ("min", "max")
    for sign in "su"
    for prefix, suffix in ((f"llvm.{sign}", ""), ("arith.", f"{sign}i"))
}
"""Whether each is unsigned, and whether it gives the smaller."""


class Indices:
    """The atoms of one kernel."""

    def __init__(self, kernel: Kernel) -> None:
        self.kernel, self.atoms = kernel, Atoms()
        self._scenes: dict[Block, ThreadContext] = {}
        self.launch: dict[int, int] = {}
        """The atom of each index."""
        for which in reversed(range(Index.GRID_SIZE + 3)):
            is_size = which >= Index.BLOCK_SIZE
            self.launch[which] = number = self.atoms.number(which, is_size, Symbol(index=which))
            own = alone(number)
            limit = [] if is_size else [alone(self.launch[which + Index.BLOCK_SIZE]) - 1 - own]
            self.atoms[number].facts = [own - int(is_size), *limit]

    def at(self, op: Operation) -> "ThreadContext":
        block = cast(Block, op.parent)
        if block not in self._scenes:
            self._scenes[block] = ThreadContext(self, op)
        return self._scenes[block]


class ThreadContext:
    """What one thread knows in one block. Divisors that it cannot tell are positive are `required`
    to be, if it may require that."""

    def __init__(self, indices: Indices, op: Operation, may_require: bool = True) -> None:
        self.indices, self.kernel, self.atoms = indices, indices.kernel, indices.atoms
        self.known, self._may_require = ConstraintSystem(self.atoms), may_require
        self.digits = Delineariser(self.known)
        self.required: dict[Polynomial, None] = {}
        self._read: dict[SSAValue, Polynomial] = {}
        path = [op, *ancestors(op)]
        self._blocks = {each.parent for each in path}
        for inner, outer in reversed(list(pairwise(path))):
            if outer.name == "scf.if":
                self.assume(outer.operands[0], inner.parent is outer.regions[0].block)
            elif outer.name == "scf.for":
                self.known.add(
                    self[loops.trip_count(outer)] - self[loops.induction_variable(outer)] - 1
                )

    def assume(self, condition: SSAValue, outcome: bool) -> None:
        for test, holds in list(self._tests(condition, outcome)):
            self.known.assume(self._literals(test, holds))
            self._read.clear()  # More may now be known of what was read.

    def _tests(self, condition: SSAValue, outcome: bool) -> Iterator[tuple[Operation, bool]]:
        """Comparisons whose outcomes follow from that of `condition`."""
        op = condition.op if isinstance(condition, OpResult) else None
        name = canonical_name(op) if op else ""
        if op is None:
            return
        if name == "arith.cmpi":
            yield op, outcome
        elif name == "llvm.freeze" or (name == "arith.xori" and integer_of(op.operands[1]) == -1):
            yield from self._tests(op.operands[0], outcome == (name == "llvm.freeze"))
        elif name == ("arith.andi" if outcome else "arith.ori"):
            for part in op.operands:
                yield from self._tests(part, outcome)
        elif choice := _choice(condition):
            test, *sides = choice
            possible = [n for n, side in enumerate(sides) if integer_of(side) != -(not outcome)]
            if len(possible) == 1:
                yield from self._tests(test, not possible[0])
                yield from self._tests(sides[possible[0]], outcome)

    def _literals(self, test: Operation, outcome: bool) -> list[Constraint]:
        if not _is_number(test.operands[0]) or test.operands[0].type == POINTER:
            return []
        predicate = INTEGER_PREDICATES[integer_property(test, "predicate")]
        left, right = map(self.__getitem__, test.operands)
        if predicate in ("eq", "ne"):
            is_equal = outcome == (predicate == "eq")
            return (
                [Constraint(left - right), Constraint(right - left)]
                if is_equal
                else [Constraint(left - right, True)]
            )
        small, big = (left, right) if (predicate[1] == "l") == outcome else (right, left)
        return _ordered(
            small, big, (predicate[2] == "t") == outcome, predicate[0] == "u", test.operands[0]
        )

    def _when(self, condition: SSAValue, outcome: bool) -> tuple[Constraint, ...]:
        return tuple(x for pair in self._tests(condition, outcome) for x in self._literals(*pair))

    def __getitem__(self, value: SSAValue) -> Polynomial:
        if value not in self._read:
            found = self._expand(value) if _is_number(value) else None
            if found is None or len(found.terms) > _MOST_TERMS or not self._fits(found, value):
                found = self._opaque(value)
            self._read[value] = self.digits.folded(found)
        return self._read[value]

    def _fits(self, found: Polynomial, value: SSAValue) -> bool:
        """Each polynomial is its value as a signed number. LLVM narrows small ones."""
        half = 1 << bits(value.type) - 1
        return _is_wide(value) or all(map(self.known.holds, (found + half, found * -1 + half - 1)))

    def _opaque(self, value: SSAValue, is_natural: bool = False) -> Polynomial:
        address = producer(value, "llvm.mlir.addressof")
        key = referenced(address, "global_name") if address else value
        number = self.atoms.number(key, self.kernel.is_agreed(value), Symbol(value))
        owner = loops.block_of(value).parent_op()
        if is_natural or (
            owner and owner.name in loops.LOOPS and value is loops.induction_variable(owner)
        ):
            self.atoms[number].facts = [alone(number)]
        return alone(number)

    def _either(self, value: SSAValue, *arms: Case) -> Polynomial:
        possible = [
            a for a in arms if ConstraintSystem(self.atoms, self.known.facts).assume(a.when)
        ]
        if len({arm.value for arm in possible}) == 1:
            return possible[0].value
        is_agreed = self.kernel.is_agreed(value)
        return alone(self.atoms.number((value, arms), is_agreed, Symbol(value, arms=arms)))

    def _expand(self, value: SSAValue) -> Polynomial | None:
        if (known := integer_of(value)) is not None:
            return Polynomial.of(known)
        if (which := index_of(value)) in self.indices.launch:
            return alone(self.indices.launch[which])
        if not isinstance(value, OpResult):
            return None
        if choice := _choice(value):
            test, yes, no = choice
            if len(sides := [x for x in (yes, no) if not producer(x, "ub.poison")]) == 1:
                return self[sides[0]]
            arms = Case(self._when(test, True), self[yes]), Case(self._when(test, False), self[no])
            return None if value.type == POINTER else self._either(value, *arms)
        op, name = value.op, canonical_name(value.op)
        if name == "llvm.getelementptr":
            constant, terms = displacement(op)
            return sum((self[x] * scale for x, scale in terms), self[op.operands[0]] + constant)
        if name in ("arith.extui", "arith.extsi") and op.operands[0].type == i1:
            ones = Polynomial.of(1 if name == "arith.extui" else -1)
            arms = (Case(self._when(op.operands[0], bool(n.terms)), n) for n in (ones, ZERO))
            return self._either(value, *arms)
        if name == "arith.extui" and not _is_wide(op.operands[0]):
            if self.known.holds(self[op.operands[0]]):
                return self[op.operands[0]]
            own = self._opaque(value, is_natural=True)
            self.known.add(own * -1 + (1 << bits(op.operands[0].type)) - 1)
            return own
        if op.operands and not op.regions and all(map(_is_number, op.operands)):
            return self._arithmetic(value, op, name)
        return None

    def _arithmetic(self, value: SSAValue, op: Operation, name: str) -> Polynomial | None:
        if name in ("arith.extsi", "arith.extui", "arith.index_cast", "llvm.freeze"):
            return self[op.operands[0]]
        if name == "arith.trunci":
            wide = self[op.operands[0]]
            is_small = all(abs(factor) < 1 << 31 for factor in wide.terms.values())
            is_whole = never_wraps(op, "nsw") or never_wraps(op, "nuw")
            is_plain = all(
                self.atoms[n].index is not None or _is_count(self.atoms[n]) for n in wide.atoms
            )
            return wide if is_small and (is_whole or is_plain) else None
        if len(op.operands) != 2 or not name.startswith(("arith.", "llvm.s", "llvm.u")):
            return None
        (x, y), known = map(self.__getitem__, op.operands), integer_of(op.operands[1])
        if name in ("arith.shli", "arith.shrui", "arith.shrsi"):
            if known is None or not 0 <= known < 31:
                return None
            y = Polynomial.of(1 << known)
        if name in _EXTREMES:
            is_unsigned, is_least = _EXTREMES[name]
            orders = (x, y) if is_least else (y, x), (y, x) if is_least else (x, y)
            whens = (tuple(_ordered(*pair, False, is_unsigned, value)) for pair in orders)
            return self._either(value, *map(Case, whens, (x, y)))
        match name.removeprefix("arith."):
            case "addi":
                return x + y
            case "ori" if "isDisjoint" in op.properties:
                return x + y
            case "subi":
                return x - y
            case "xori" if known == -1:
                return x * -1 - 1
            case "muli" | "shli":
                is_exact = never_wraps(op, "nsw") or never_wraps(op, "nuw")
                is_small = all(abs(factor) <= _LARGEST_FACTOR for factor in (x * y).terms.values())
                return x * y if is_exact or is_small else None
            case "andi" if known:
                return self.digits.masked(x, known)
            case "shrsi" if self._is_exact(op.operands[0]):
                return self.digits.of(x, y)[0]
            case "shrui" | "divui" | "remui" | "divsi" | "remsi" if self._is_exact(op.operands[0]):
                return self._division(value, op, x, y) if self._is_positive(y, op) else None
            case _:
                return None

    def _is_exact(self, dividend: SSAValue) -> bool:
        """Division would show the wrapping of a product. One of the launch's indices does not
        wrap, and nor does a quotient times its divisor."""
        op = producer(
            dividend, "arith.addi", "arith.subi", "arith.muli", "arith.shli", "llvm.freeze"
        )
        if op is None:
            return True
        if canonical_name(op) in ("arith.muli", "arith.shli") and not any(
            never_wraps(op, f) for f in ("nsw", "nuw")
        ):
            product = self[dividend]
            is_launch = all(
                index_of(x) is not None or integer_of(x) is not None for x in op.operands
            )
            return is_launch or self.digits.is_multiple(product)
        return all(map(self._is_exact, op.operands))

    def _is_positive(self, divisor: Polynomial, op: Operation) -> bool:
        if not is_uniform(divisor) or self.known.holds(divisor - 1):
            return is_uniform(divisor)
        return self._require(divisor - 1, op)

    def _require(self, fact: Polynomial, op: Operation) -> bool:
        if self._may_require and fact.atoms and op.parent in self._blocks:
            self.required[fact] = None
            self.known.add(fact)
        return fact in self.required

    def _is_natural(self, x: Polynomial, divisor: Polynomial, op: Operation) -> bool:
        """In `(x - shift + n) % n`, adding the divisor shows that the dividend is meant to be."""
        if self.known.holds(x):
            return True
        (floor, *others), own = next(self.known.floors(x), [ZERO]), leading(divisor)
        is_meant = (
            not others and floor.terms.get(own[0], 0) >= own[1] and "rem" in canonical_name(op)
        )
        return is_meant and self._require(floor, op)

    def _division(self, value: SSAValue, op: Operation, x: Polynomial, y: Polynomial) -> Polynomial:
        part, is_signed = int("rem" in canonical_name(op)), canonical_name(op).endswith("si")
        is_natural, usual = self._is_natural(x, y, op), self.digits.of(x, y)[part]
        if is_natural:
            return usual
        if is_signed:
            other = self.digits.of(x * -1, y)[part] * -1
        elif part:
            other = self.digits.of(self._opaque(value, is_natural=True), y)[1]
        else:
            other = self._opaque(value, is_natural=True)
        arms = Case((Constraint(x),), usual), Case((Constraint(x * -1 - 1),), other)
        result = self._either(value, *arms)
        if part and is_signed and result not in (usual, other):
            self.atoms[min(result.atoms)].congruent = x, y
        return result


def _ordered(
    small: Polynomial, big: Polynomial, is_strict: bool, is_unsigned: bool, like: SSAValue
) -> list[Constraint]:
    """As unsigned, a negative number is large. The bound of a thread's index is taken not to be."""
    is_bound = _is_wide(like) and bool(big.atoms) and is_uniform(big) and not is_uniform(small)
    provided = big if is_unsigned and not is_bound else None
    sides = [big - small - int(is_strict), *[small] * is_unsigned]
    return [Constraint(side, False, provided) for side in sides]


def _choice(value: SSAValue) -> tuple[SSAValue, SSAValue, SSAValue] | None:
    """The condition, and the values if it holds and if not."""
    if op := producer(value, "arith.select"):
        return op.operands[0], op.operands[1], op.operands[2]
    if op := producer(value, "scf.if"):
        yes, no = (loops.terminator(r.block).operands[op.results.index(value)] for r in op.regions)
        return op.operands[0], yes, no
    return None


def _is_number(value: SSAValue) -> bool:
    type = value.type
    return type == POINTER or (is_integer(type) and not is_vector(type) and bits(type) >= 8)


def _is_wide(value: SSAValue) -> bool:
    return bits(value.type) >= 32


def _is_count(atom: Symbol) -> bool:
    """Whether it is a loop's counter, or was no wider than 32 bits."""
    value = atom.value
    owner = value and loops.block_of(value).parent_op()
    is_counter = owner and owner.name in loops.LOOPS and value is loops.induction_variable(owner)
    loop = value and producer(value, "scf.while")
    is_counter = is_counter or (loop and value is loops.trip_count(loop))
    return value is None or bool(is_counter) or bits(value.type) <= 32
