"""Sums, and values that derivatives depend on only through what is done with them linearly."""

from collections.abc import Callable, Iterator
from typing import cast

from xdsl.ir import BlockArgument, Operation, OpResult, SSAValue, Use

from xad.analysis.analysis_manager import Facts
from xad.analysis.decisions import SMALLEST_ROUNDER
from xad.dialects.op_info import canonical_name, constant_of, is_plain_store
from xad.graphs import reachable
from xad.ir import loops
from xad.ir.loops import IterArg, terminator

_ADDENDS = {"arith.addf": (0, 1), "arith.addi": (0, 1), "arith.subf": (0,), "llvm.fmuladd": (2,)}
_LINEAR = ("arith.addf", "arith.subf", "arith.negf", "arith.extf", "arith.truncf")
_PRODUCTS = ("arith.mulf", "llvm.fmuladd")


def handed_to(use: Use) -> list[SSAValue]:
    """The values that take this operand as it is, by selection or across the edge of a region."""
    op, index = use.operation, use.index
    if canonical_name(op) == "arith.select":
        return [op.results[0]] if index else []
    if op.name in ("scf.yield", "scf.condition"):
        op, index = cast(Operation, op.parent_op()), index - (op.name == "scf.condition")
        if op.name == "scf.if":
            return [op.results[index]]
    elif op.name == "scf.for":
        index -= 3
    if op.name not in loops.LOOPS or index < 0:
        return []
    carried = loops.iter_args(op)[index]
    return [carried.current, carried.final]


def alternatives(value: SSAValue) -> list[SSAValue]:
    """The other way round: those of which `value` is one."""
    op = cast(
        Operation, value.block.parent_op() if isinstance(value, BlockArgument) else value.owner
    )
    if op.name == "scf.if":
        return [terminator(r.block).operands[cast(OpResult, value).index] for r in op.regions]
    if op.name in loops.LOOPS:
        return [x for c in loops.iter_args(op) if value in (c.current, c.final) for x in c[::2]]
    return list(op.operands[1:]) if canonical_name(op) == "arith.select" else []


def is_sum(carried: IterArg, loop: Operation) -> bool:
    """Whether each iteration only adds to this value, on every path and in inner loops too."""
    others: list[Use] = []

    def later(value: SSAValue) -> Iterator[SSAValue]:
        for use in value.uses:
            if use.index in _ADDENDS.get(canonical_name(use.operation), ()):
                yield use.operation.results[0]
            elif not (onward := handed_to(use)):
                others.append(use)
            elif use.operation.parent_op() is not loop or use.operation.next_op:
                yield from onward
            elif onward[0] is not carried.current:
                others.append(use)

    def continues(value: SSAValue) -> bool:
        if isinstance(value, OpResult) and canonical_name(value.op) in _ADDENDS:
            is_rounding = (abs(constant_of(x) or 0) >= SMALLEST_ROUNDER for x in value.op.operands)
            return sum(x in totals for x in value.op.operands) == 1 and not any(is_rounding)
        return value is carried.current or all(x in totals for x in alternatives(value))

    totals = reachable([carried.current], later)
    return not others and carried.next in totals and all(map(continues, totals))


def is_needed(value: SSAValue, facts: Facts, is_free: Callable[[Use], bool | None]) -> bool:
    """Whether a derivative or an effect depends on it. `is_free` may settle any use."""
    needs: list[Use] = []

    def is_linear(op: Operation, index: int) -> bool:
        if canonical_name(op) in _PRODUCTS and index < 2:
            return op.operands[1 - index] not in facts.active
        if canonical_name(op) == "arith.divf":
            return index == 0 and op.operands[1] not in facts.active
        return canonical_name(op) in (*_LINEAR, "llvm.fmuladd")

    def later(value: SSAValue) -> Iterator[SSAValue]:
        for use in value.uses:
            op = use.operation
            if (verdict := is_free(use)) is not None:
                needs.extend([use] * (not verdict))
            elif op.name == "func.return":
                sites = facts.program.owner[op].sites
                yield from (s.results[use.index] for s in sites if s is not facts.request)
            elif is_linear(op, use.index):
                yield op.results[0]
            elif onward := handed_to(use):
                yield from onward
            else:
                needs.append(use)

    reachable([value], later)
    return bool(needs)


def is_factor(value: SSAValue, facts: Facts) -> bool:
    """Whether the reverse sweep is likely to want it."""
    return is_needed(value, facts, lambda use: True if is_plain_store(use.operation) else None)
