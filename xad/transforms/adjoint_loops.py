"""Takes out of adjoint loops the dependences that only look real."""

from collections import defaultdict
from collections.abc import Hashable
from functools import cache, partial, reduce
from operator import and_

from xdsl.ir import Block, Operation, SSAValue

from xad.analysis.effects import Effect, effect_of
from xad.analysis.loop_memory import LoopMemory
from xad.analysis.reductions import Accumulation, accumulation, float_sum_chain, is_reorderable
from xad.dialects.ad.internal import StrongZeroMulOp
from xad.dialects.build import Builder, erase, rewrite_uses
from xad.dialects.op_info import constant_of, is_plain_load, is_pure, producer
from xad.dialects.ops import ForOp, LoadOp, StoreOp, defining_op
from xad.dialects.types import is_vector
from xad.graphs import reachable
from xad.ir import loops
from xad.ir.accesses import address, alias_scope
from xad.ir.data_flow import forwarded_from
from xad.ir.slices import SliceCloner, is_speculatable_in
from xad.ir.walk import operations, ops_between
from xad.rules.add_adjoints import add
from xad.transforms.loop_versioning import independence_test


def cancel_updates(block: Block) -> None:
    """Leaves only the load of `d = *shadow; *shadow = 0; ...; *shadow += d`.

    That is the adjoint of `x += y` in memory. Other accumulations may come in between, as they
    commute with the last step.
    """
    for op in list(operations(block)):
        if isinstance(op, StoreOp) and op.parent and (update := accumulation(op)):
            load = defining_op(update.addend, LoadOp)
            is_same = load and is_plain_load(load) and address(load) == address(op)
            if load and is_same and (clearing := _only_clearing(load, update)):
                for each in (*reversed(update), clearing):
                    erase(each)


def _only_clearing(load: LoadOp, update: Accumulation) -> Operation | None:
    """Returns the store of zero after `load`, if only accumulations follow it until `update`."""
    scope = alias_scope(load)

    def may_interfere(op: Operation) -> bool:
        is_elsewhere = scope is not None and alias_scope(op) not in (None, scope)
        return not (is_pure(op) or (is_elsewhere and effect_of(op) in Effect.ACCESS))

    between = list(filter(may_interfere, ops_between(load, update.load)))
    if load.parent is not update.load.parent or not between:
        return None
    clearing, *others = between
    if not (isinstance(clearing, StoreOp) and clearing.is_plain):
        return None
    is_zero = constant_of(clearing.value) == 0 and clearing.value.type == load.result.type
    summing = {part for each in filter(None, map(accumulation, others)) for part in each}
    is_alone = address(clearing) == address(load) and summing.issuperset(others)
    return clearing if is_zero and is_alone else None


def bypass_invariants(loop: ForOp) -> None:
    """Uses the initial value in place of one that the loop hands on unchanged.

    The adjoint of a sum is such a value. It passes through each branch that the sum did.
    """
    ending = loops.terminator(loops.body(loop))
    for position, arg in enumerate(loops.iter_args(loop)):

        def sources(value: SSAValue, start: SSAValue = arg.current) -> list[SSAValue]:
            is_copy = value is not start and loops.is_inside(value, loop)
            return forwarded_from(value) if is_copy else []

        copies = reachable([arg.next], sources)
        if all(value is arg.current or sources(value) for value in copies):
            for value in {*copies, arg.current, arg.final}:
                value.replace_all_uses_with(arg.initial)
            ending.operands[position] = arg.current


def sink_invariant_sums(loop: ForOp) -> None:
    """Keeps what every iteration adds to one place in a register, and adds it in after the loop."""
    memory = LoopMemory(loop)
    places = defaultdict[Hashable, list[Accumulation]](list)
    for each in memory.free_sums() if memory.is_simple else ():
        if all(is_speculatable_in(loop, part) for part in address(each.store)):
            places[address(each.store), each.addend.type].append(each)
    if not places:
        return
    before, ending = Builder.at(loop), loops.terminator(loops.body(loop))
    totals = loops.add_iter_args(loop, [before.zero(x[0].addend.type) for x in places.values()])
    after = before.nested()
    outside = SliceCloner.out_of(loop, after, speculates=False)
    for sums, total in zip(places.values(), totals, strict=True):
        addends = (each.addend for each in sums)
        new_total = reduce(partial(add, Builder.at(ending)), addends, total.current)
        ending.operands = [new_total if x is total.current else x for x in ending.operands]
        where = [outside(part) for part in address(sums[0].store)]
        (old,) = after.like(sums[0].load, where).results
        after.like(sums[0].store, (add(after, old, total.final), *where))
        for op in (op for each in sums for op in reversed(each)):
            erase(op)
    # The address need not be valid if the loop does not run.
    b = Builder.after(loop)
    b.join(b.compare("sgt", loop.ub, 0), after.finish(), b.nested().finish())


def skip_if_zero(loop: ForOp) -> None:
    """Gives a loop no iterations if a factor of all that it adds is zero.

    Behind a ReLU, that is so for about half of the rows of a matrix.
    """
    memory = LoopMemory(loop)
    stores = [op for op in memory.accesses if isinstance(op, StoreOp)]
    if not (memory.is_simple and all(op in memory.sums for op in stores)):
        return
    addends = [memory.sums[op].addend for op in stores]
    for arg in loops.iter_args(loop):
        chain = float_sum_chain(arg)
        if arg.next is not arg.current and not chain:
            return
        totals = {arg.current, *(op.results[0] for op in chain)}
        addends += (x for op in chain for x in op.operands if x not in totals)

    @cache
    def zeroing(value: SSAValue) -> frozenset[SSAValue]:
        """Returns the values from outside the loop that make this one zero if they are."""
        if not loops.is_inside(value, loop):
            return frozenset([value])
        if product := defining_op(value, StrongZeroMulOp):
            return zeroing(product.lhs) | zeroing(product.rhs)
        linear = producer(value, "arith.addf", "arith.subf", "arith.negf")
        return reduce(and_, map(zeroing, linear.operands)) if linear else frozenset()

    products = (op for op in memory.ops if isinstance(op, StrongZeroMulOp))
    factors = (x for op in products for x in op.operands if not is_vector(x.type))
    common = (x for x in factors if addends and all(x in zeroing(y) for y in addends))
    if factor := next(common, None):
        b = Builder.at(loop)
        count = b.select(b.compare("oeq", factor, 0), b.zero(loop.ub.type), loop.ub)
        # The body keeps the old count, from which it may work out its indices.
        loop.operands = [loop.lb, count, *loop.operands[2:]]


def ascend_if_free(loop: ForOp) -> None:
    """Runs a reversed loop in the primal's direction, if that changes nothing.

    In an innermost loop that saves reversing each vector. In the loop around it, rows that descend
    while their elements ascend would defeat the processor's prefetching. So a row that is indexed
    by data, which gains nothing by itself, turns round only with the loop around it.
    """
    memory = LoopMemory(loop)
    inner_loops = [op for op in memory.ops if isinstance(op, ForOp)]
    is_row = not inner_loops and loops.enclosing_loop(loop) is not None
    if len(inner_loops) > 1 or (is_row and memory.is_indirect) or not _is_reorderable(loop):
        return
    if memory.is_independent:
        _turn_round(loop, None)
        for row in map(LoopMemory, inner_loops):
            if row.is_indirect and _is_reorderable(row.loop) and row.is_independent:
                _turn_round(inner_loops[0], None)
    elif inner_loops and (test := independence_test(loop, memory.dependence, memory.evolution)):
        _turn_round(loop, test)


def _is_reorderable(loop: Operation) -> bool:
    return all(map(is_reorderable, loops.iter_args(loop)))


def _turn_round(loop: ForOp, condition: SSAValue | None) -> None:
    """Reverses the order of the iterations, always or only if `condition` holds."""
    index = loops.induction_variable(loop)
    last = Builder.at(loop).exact("subi", loop.ub, 1)

    def turned(b: Builder) -> SSAValue:
        from_end = b.exact("subi", last, index)
        return b.select(condition, from_end, index) if condition else from_end

    rewrite_uses(index, turned)
