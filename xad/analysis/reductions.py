"""Recognises reductions: values that a loop only adds to, or replaces with a better candidate.

A sum may be held in three places, and one table of adding ops serves them all:

    s += a[i] * b[i];           // In a value that a loop carries: `sum_of`.
    linalg.generic outs(%s)     // In the output of a generic op: `additions`.
    dx[j] += seed * y[i];       // In memory: `accumulation`, and `total_in_memory` for the primal.

`running_extremum` recognises `best = max(best, a[i])`.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from xdsl.ir import Operation, OpResult, SSAValue, Use

from xad.dialects.flags import allows
from xad.dialects.op_info import (
    canonical_name,
    constant_of,
    is_plain_load,
    is_plain_store,
    is_pure,
    producer,
)
from xad.dialects.ops import LoadOp, StoreOp, defining_op
from xad.dialects.types import is_float, is_vector
from xad.graphs import reachable
from xad.ir.accesses import accessed_value, address, alias_scope
from xad.ir.data_flow import forwarded_from, forwarded_to
from xad.ir.generics import Generic
from xad.ir.loops import IterArg, block_of, terminator
from xad.ir.walk import ops_between

FUSED_MULTIPLY_ADDS = ("llvm.fma", "math.fma")
MULTIPLY_ADDS = ("llvm.fmuladd", *FUSED_MULTIPLY_ADDS)
ADDENDS = {"arith.addf": (0, 1), "arith.addi": (0, 1), "arith.subf": (0,)}
"""For each op that adds, the positions of the operands that it passes on with a factor of 1."""
ADDENDS |= dict.fromkeys(MULTIPLY_ADDS, (2,))

MAXIMA = ("arith.maximumf", "arith.maxnumf", "llvm.maximum", "llvm.maxnum", "llvm.maximumnum")
MINIMA = ("arith.minimumf", "arith.minnumf", "llvm.minimum", "llvm.minnum", "llvm.minimumnum")

SMALLEST_ROUNDER = 2**23
"""Adding a constant of this size may be meant to round a float to a whole number."""


def adds_rounder(op: Operation) -> bool:
    """Returns whether a float addition has an addend as in `x + 0x1.8p52`."""
    name = canonical_name(op)
    if name not in ADDENDS or not is_float(op.results[0].type):
        return False
    addends = op.operands[2:] if name in MULTIPLY_ADDS else op.operands
    return any(abs(constant_of(addend) or 0) >= SMALLEST_ROUNDER for addend in addends)


class Sum(NamedTuple):
    """The ops through which one iteration adds to a running total. Its identity is zero."""

    ops: list[Operation]
    is_chain: bool
    """Whether they follow one another, with no selection, branch or inner loop among them."""


def _find_sum(old: SSAValue, new: SSAValue, ending: Operation) -> Sum | None:
    """Returns how `new`, which `ending` yields, adds to `old`, if nothing else sees a subtotal."""
    ops: list[Operation] = []
    other_uses: list[Use] = []
    yielded: list[Use] = []

    def later_totals(total: SSAValue) -> Iterator[SSAValue]:
        for use in total.uses:
            if use.operation is ending:
                yielded.append(use)
            elif use.index in ADDENDS.get(canonical_name(use.operation), ()):
                ops.append(use.operation)
                yield use.operation.results[0]
            elif onward := forwarded_to(use):
                yield from onward
            else:
                other_uses.append(use)

    def holds_old_once(total: SSAValue) -> bool:
        """Rules out `s + s`, and a selection that may reset the total."""
        if total is old:
            return True
        if isinstance(total, OpResult) and canonical_name(total.op) in ADDENDS:
            return sum(operand in totals for operand in total.op.operands) == 1
        return all(source in totals for source in forwarded_from(total))

    totals = reachable([old], later_totals)
    if other_uses or len(yielded) != 1 or new not in totals or not all(map(holds_old_once, totals)):
        return None
    return Sum(ops, len(totals) == len(ops) + 1 and all(total.has_one_use() for total in totals))


def sum_of(arg: IterArg) -> Sum | None:
    """Returns the ops that add to a loop's value, if that is all that any path does to it."""
    return _find_sum(arg.current, arg.next, terminator(block_of(arg.current)))


def is_sum(arg: IterArg) -> bool:
    """Returns whether each iteration adds an amount that does not depend on the total so far."""
    found = sum_of(arg)
    return found is not None and not any(map(adds_rounder, found.ops))


def total_in_memory(
    store: Operation, is_same: Callable[[SSAValue, SSAValue], bool]
) -> LoadOp | None:
    """Returns the load in a store's block, from the same address, whose value it only adds to.

    The additions may be in loops and branches. The caller must rule out writes in between.
    """
    if not (isinstance(store, StoreOp) and store.is_plain and is_float(store.value.type)):
        return None

    def earlier_totals(total: SSAValue) -> Sequence[SSAValue]:
        if isinstance(total, OpResult) and (positions := ADDENDS.get(canonical_name(total.op))):
            return [total.op.operands[position] for position in positions]
        return forwarded_from(total)

    for value in reachable([store.value], earlier_totals):
        load = defining_op(value, LoadOp)
        is_near = load and load.is_plain and load.parent is store.parent
        if load and is_near and all(map(is_same, address(load), address(store))):
            found = _find_sum(value, store.value, store)
            return load if found and not any(map(adds_rounder, found.ops)) else None
    return None


def float_sum_chain(arg: IterArg) -> list[Operation]:
    """Returns the ops of a sum of floats that is a plain chain, or else nothing."""
    found = sum_of(arg) if is_float(arg.current.type) else None
    return found.ops if found and found.is_chain else []


def is_reorderable(arg: IterArg) -> bool:
    """Returns whether a loop's value allows the iterations to run in any order."""
    if arg.next is arg.current:
        return True
    chain = float_sum_chain(arg)
    # LLVM keeps a sum through `fma` in order, whatever its flags, and so does xad.
    is_fused = any(canonical_name(op) in FUSED_MULTIPLY_ADDS for op in chain)
    return bool(chain) and not is_fused and all(allows(op, "reassoc") for op in chain)


def additions(generic: Generic) -> list[Operation]:
    """Returns the ops that add, if a generic op does nothing but add floats to its one output."""
    return additions_to(generic, 0) if len(generic.outs) == 1 else []


def additions_to(generic: Generic, output: int) -> list[Operation]:
    """Returns the ops that add to one output of a generic op, if that is a plain sum of floats."""
    old, new = generic.olds[output], generic.yielded[output]
    found = _find_sum(old, new, terminator(generic.body)) if is_float(old.type) else None
    return found.ops if found and found.is_chain else []


class Accumulation(NamedTuple):
    """The three ops of `*address += addend`, where the order of the additions is free."""

    load: Operation
    add: Operation
    store: Operation

    @property
    def addend(self) -> SSAValue:
        return self.add.operands[1]


def accumulation(store: Operation) -> Accumulation | None:
    """Returns the accumulation that `store` ends, if its three ops could be made one."""
    add = producer(accessed_value(store), "arith.addf") if is_plain_store(store) else None
    if add is None or not allows(add, "reassoc"):
        return None
    load = defining_op(add.operands[0], LoadOp)
    if load is None or not is_plain_load(load) or address(load) != address(store):
        return None
    if not (load.results[0].has_one_use() and add.results[0].has_one_use()):
        return None
    scope = alias_scope(store)
    for op in ops_between(load, store):
        is_elsewhere = scope is not None and alias_scope(op) not in (None, scope)
        if not (is_pure(op) or is_elsewhere):
            return None
    return Accumulation(load, add, store) if load.parent is store.parent else None


def running_extremum(arg: IterArg) -> SSAValue | None:
    """Returns each iteration's candidate, if a loop's float is only compared and replaced."""
    choice = producer(arg.next, "arith.select", *MAXIMA, *MINIMA)
    if choice is None or not is_float(arg.next.type) or is_vector(arg.next.type):
        return None
    candidates = [side for side in choice.operands[-2:] if side is not arg.current]
    ending = terminator(block_of(arg.current))
    yielded = [value for value in ending.operands if value in (arg.current, arg.next)]
    if len(candidates) != 1 or yielded != [arg.next]:
        return None
    users = (use.operation for value in (arg.current, arg.next) for use in value.uses)
    if all(op in (choice, ending) or canonical_name(op) == "arith.cmpf" for op in users):
        return candidates[0]
    return None
