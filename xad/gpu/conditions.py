"""Writes the run-time tests that proofs about a kernel rest on."""

from collections.abc import Iterable
from functools import partial, reduce
from typing import cast

from xdsl.dialects.builtin import i1, i32, i64
from xdsl.ir import Operation, OpResult, SSAValue

from xad.analysis.polynomials import Polynomial
from xad.dialects.build import Builder
from xad.dialects.op_info import canonical_name, is_pure
from xad.gpu.indices import Indices
from xad.gpu.kernel import index_of
from xad.ir import gpu_calls
from xad.ir.runtime_calls import call_runtime

Clause = tuple[tuple[Polynomial, ...], ...]
"""It holds if, in one of its lists, none is negative."""


class Conditions:
    """At the op `site`. Every thread of the launch gets the same answers."""

    def __init__(self, indices: Indices, site: Operation) -> None:
        self._atoms, self._kernel, self._site = indices.atoms, indices.kernel, site
        self._b, self._made = Builder.at(site), dict[int, SSAValue]()

    def _is_at_hand(self, value: SSAValue) -> bool:
        if self._kernel.precedes(value, self._site) or index_of(value) is not None:
            return True
        op = value.owner
        is_safe = (
            isinstance(op, Operation)
            and is_pure(op)
            and canonical_name(op)[6:9] not in ("div", "rem")
        )
        return is_safe and all(map(self._is_at_hand, cast(Operation, op).operands))

    def can_write(self, test: Polynomial) -> bool:
        return all(
            all(map(self.can_write, atom.division or ()))
            and (atom.value is None or self._is_at_hand(atom.value))
            for atom in map(self._atoms.__getitem__, test.atoms)
        )

    def _value(self, value: SSAValue) -> SSAValue:
        if self._kernel.precedes(value, self._site):
            return value
        op = cast(OpResult, value).op
        copy = self._b.like(op, [self._value(operand) for operand in op.operands])
        copy.properties.pop("overflowFlags", None)
        return copy.results[cast(OpResult, value).index]

    def index(self, which: int) -> SSAValue:
        b = self._b
        (found,) = call_runtime(
            b, self._kernel.symbols, gpu_calls.INDEX, [b.constant(which, i32)], i32
        )
        return b.resize(found, i64, signed=False)

    def _atom(self, number: int) -> SSAValue:
        if number not in self._made:
            atom, b = self._atoms[number], self._b
            if atom.index is not None:
                made = self.index(atom.index)
            elif atom.expansion:
                made = self._number(atom.expansion)
            elif atom.division:
                dividend, divisor = map(self._number, atom.division)
                made = b.arith("floordivsi", dividend, b.arith("maxsi", divisor, 1))
            else:
                made = b.resize(self._value(cast(SSAValue, atom.value)), i64)
            self._made[number] = made
        return self._made[number]

    def _number(self, polynomial: Polynomial) -> SSAValue:
        b = self._b
        terms = (
            reduce(partial(b.arith, "muli"), map(self._atom, monomial), b.constant(factor))
            for monomial, factor in polynomial.terms.items()
        )
        return reduce(partial(b.arith, "addi"), terms, b.constant(0))

    def all(self, clauses: Iterable[Clause]) -> SSAValue:
        b = self._b

        def every(outcomes: Iterable[SSAValue]) -> SSAValue:
            return reduce(partial(b.arith, "andi"), outcomes, b.constant(1, i1))

        def passes(tests: Iterable[Polynomial]) -> SSAValue:
            return every(b.compare("sge", self._number(test), 0) for test in tests)

        return every(reduce(partial(b.arith, "ori"), map(passes, clause)) for clause in clauses)
