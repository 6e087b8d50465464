"""Finds sums that round, by adding a number so large that the sum has no room for a fraction.

    double n = (x + 0x1.8p52) - 0x1.8p52;    // x, rounded to a whole number

Such a sum is piecewise constant, like `round`, so its derivative is zero and not one. Any other sum
keeps its derivative, however much it rounds: compensated summation and Dekker's splitting depend on
that.
"""

from collections.abc import Iterator, Sequence
from math import frexp
from typing import Any, NamedTuple, cast

from xdsl.dialects.builtin import DenseIntOrFPElementsAttr, UnitAttr
from xdsl.ir import Operation, SSAValue

from xad.analysis.analysis_manager import Facts
from xad.analysis.points_to import Node
from xad.dialects.build import Builder, redirect
from xad.dialects.floats import format_of
from xad.dialects.marks import Mark
from xad.dialects.op_info import canonical_name, constant_of, producer
from xad.dialects.ops import AddressOfOp, LLVMLoadOp, defining_op
from xad.dialects.types import is_float
from xad.graphs import reachable
from xad.ir.addresses import base_of
from xad.ir.data_flow import forwarded_from, forwarded_to
from xad.ir.symbols import Symbols
from xad.rules.bits.conversions import constant
from xad.rules.terms import Term, Writer, libm

_ADDENDS = {"arith.addf": (0, 1), "arith.subf": (1,)} | dict.fromkeys(
    ("llvm.fmuladd", "llvm.fma", "math.fma"), (2,)
)
"""For each op that adds, the operands that may be the large number."""
_SAME_SIZE = ("math.copysign", "llvm.copysign", "arith.negf")
_BARRIERS = ("ad.surrogate", "llvm.arithmetic.fence", "llvm.freeze")

fabs = libm("fabs")


class Rounding(NamedTuple):
    """A sum that may be there to round."""

    op: Operation
    addend: SSAValue
    is_certain: bool
    """Whether the code shows that it rounds. Otherwise the values must, at run time."""


def _entries(load: LLVMLoadOp, symbols: Symbols) -> Sequence[float]:
    """Returns what a load may give, if it reads a constant table with an entry for each sign."""
    address = defining_op(base_of(load.ptr), AddressOfOp)
    table = symbols.get(address.symbol_name) if address else None
    value = table.properties.get("value") if table and "constant" in table.properties else None
    if isinstance(value, DenseIntOrFPElementsAttr) and len(value) == 2:
        return cast(Any, value).get_values()
    return ()


def _sizes(value: SSAValue, symbols: Symbols) -> set[float | SSAValue]:
    """Returns what a value's magnitude may be: numbers, other values, or addresses that hold it."""

    def earlier(x: SSAValue) -> list[SSAValue]:
        return [op.operands[0]] if (op := producer(x, *_SAME_SIZE)) else forwarded_from(x)

    def sizes(x: SSAValue) -> Sequence[float | SSAValue]:
        if (known := constant_of(x)) is not None:
            return [abs(known)]
        load = defining_op(x, LLVMLoadOp)
        if load is None:
            return [x]
        return [abs(entry) for entry in _entries(load, symbols)] or [load.ptr]

    return {size for x in reachable([value], earlier) if not earlier(x) for size in sizes(x)}


def _is_rounder(size: float, value: SSAValue, slack: int) -> bool:
    """Returns whether `size` is 2^k or 1.5 * 2^k, with an ulp between 2^-slack and 1."""
    fraction = format_of(value.type).fraction
    significand, exponent = frexp(size)
    return significand in (0.5, 0.75) and fraction - slack <= exponent - 1 <= fraction


def _is_taken_away(op: Operation, sizes: set[float | SSAValue], facts: Facts) -> bool:
    """Returns whether the addend is subtracted again, perhaps after a trip through a volatile."""

    def copies(node: Node) -> Iterator[Node]:
        if not isinstance(node, SSAValue):
            yield from facts.memory.successors.get(node, ())
            return
        for use in node.uses:
            user = use.operation
            yield from user.results if canonical_name(user) in _BARRIERS else forwarded_to(use)
            if "volatile_" in user.properties:
                yield from (cell for a in facts.memory.accesses.get(user, ()) for cell in a.cells)

    def subtracts(user: Operation, index: int) -> bool:
        if canonical_name(user) not in ("arith.addf", "arith.subf"):
            return False
        other = user.operands[1 - index]
        is_same_size = not _sizes(other, facts.program.symbols).isdisjoint(sizes)
        return is_same_size and not _adds_twice(op, user, other)

    values = (x for x in reachable(op.results, copies) if isinstance(x, SSAValue))
    return any(subtracts(use.operation, use.index) for x in values for use in x.uses)


def _adds_twice(first: Operation, second: Operation, addend: SSAValue) -> bool:
    """Returns whether two ops both add the same number, or both subtract it."""
    known = constant_of(addend)
    is_same = any(x is addend or (known and constant_of(x) == known) for x in first.operands)
    first_subtracts, second_subtracts = (
        canonical_name(op) == "arith.subf" for op in (first, second)
    )
    return is_same and first_subtracts == second_subtracts


def _may_be_fixed(addend: SSAValue, facts: Facts) -> bool:
    """Returns whether the addend's size is constant, though its sign may follow an input."""
    op = producer(addend, *_SAME_SIZE)
    return (op.operands[0] if op else addend) not in facts.varied


def roundings(facts: Facts) -> Iterator[Rounding]:
    """Yields the active sums that round, or that may turn out to."""
    for op in facts.program.owner:
        positions = _ADDENDS.get(canonical_name(op), ())
        if not positions or op.results[0] not in facts.active or Mark.ROUNDS in op.attributes:
            continue
        for addend in (op.operands[n] for n in positions):
            if not (is_float(addend.type) and _may_be_fixed(addend, facts)):
                continue
            sizes = _sizes(addend, facts.program.symbols)
            numbers = [size for size in sizes if not isinstance(size, SSAValue)]
            # A table-driven `exp` rounds to a multiple of 1/N, with a constant N times smaller.
            slack = format_of(addend.type).fraction // 3
            if not all(_is_rounder(size, addend, slack) for size in numbers):
                continue
            is_known = len(numbers) == len(sizes)
            # To subtract 2^23 for good is how 24-bit samples are centred.
            is_added = canonical_name(op) != "arith.subf" and (constant_of(addend) or 0) >= 0
            if _is_taken_away(op, sizes, facts):
                yield Rounding(op, addend, is_known)
            elif is_known and is_added and all(_is_rounder(size, addend, 0) for size in numbers):
                yield Rounding(op, addend, False)


def flatten(rounding: Rounding, facts: Facts) -> None:
    """Gives a sum a zero derivative, always or only when it does round."""
    op, addend, is_certain = rounding
    b, total = Builder.after(op), op.results[0]
    op.attributes[Mark.ROUNDS] = UnitAttr()
    uses, flat = list(total.uses), constant(b, total)
    if not is_certain:
        term = Writer(b, facts.program.symbols).term
        flat = b.select(_does_round(fabs(term(addend)), fabs(term(flat))).value, flat, total)
    redirect(uses, flat)


def _does_round(addend: Term, total: Term) -> Term:
    """Returns whether the ulp of the addend is 1, and the sum is close to the addend."""
    unit = addend.power_of_two(format_of(addend.type).fraction)
    is_rounder = addend.equals(unit) | addend.equals(unit * 1.5)
    return is_rounder & (total >= unit * (1 - 2**-4)) & (total < unit * 2)
