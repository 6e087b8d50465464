"""Splits each branch of a loop's body into one for each stage that has statements in it.

    if (c) { t = f(x); s += t; }      ->      t = c ? f(x) : poison;      // The first stage.
                                              if (c) s += t;              // The second.

Each stage can then become a loop of its own, as `loop_stages` writes them.
"""

from collections.abc import Mapping

from xdsl.ir import Block, Operation, SSAValue

from xad.analysis.statement_graph import Statement
from xad.dialects.build import Builder, erase
from xad.dialects.ops import IfOp
from xad.ir import loops
from xad.ir.data_flow import inputs_of
from xad.ir.slices import SliceCloner


def split_branches(block: Block, stages: Mapping[Statement, int]) -> dict[Operation, int]:
    """Returns the stage of each op of the block, in order, once every op has just one.

    An op that has no stage is copied into each branch that needs it.
    """
    found = dict[Operation, int]()
    for op in list(block.ops)[:-1]:
        if isinstance(op, IfOp):
            inside = [split_branches(arm.block, stages) for arm in op.regions]
            numbers = {*inside[0].values(), *inside[1].values(), *(stages[x] for x in op.results)}
            for number in sorted(numbers):
                moved = [[x for x in arm if arm[x] == number] for arm in inside]
                results = [x for x in op.results if stages[x] == number]
                found[_peel(op, moved, [x.index for x in results])] = number
            erase(op)
        elif op in stages:
            found[op] = stages[op]
    return found


def _peel(branch: IfOp, moved: list[list[Operation]], results: list[int]) -> Operation:
    """Moves some ops of each arm, and the results at some positions, into a branch ahead of it."""
    b = Builder.at(branch)
    arms = [b.nested(), b.nested()]
    yielded = [list[SSAValue](), list[SSAValue]()]
    for arm, ops, old, values in zip(arms, moved, branch.regions, yielded, strict=True):
        for op in ops:
            op.detach()
        # What they still need from the old arm is free, since earlier stages have left it.
        clone = SliceCloner.out_of(branch, arm, {x: x for op in ops for x in op.results}, {}, False)
        for op in ops:
            clones = {value: clone(value) for value in list(inputs_of(op))}
            for inner in op.walk():
                inner.operands = [clones.get(value, value) for value in inner.operands]
            arm.insert(op)
        values += (clone(loops.terminator(old.block).operands[n]) for n in results)

    def is_left_behind(user: Operation) -> bool:
        return branch.is_ancestor(user)

    escaping = [
        (value, side)
        for side, ops in enumerate(moved)
        for value in (result for op in ops for result in op.results)
        if any(is_left_behind(use.operation) for use in value.uses)
    ]
    for value, side in escaping:
        yielded[side].append(value)
        yielded[1 - side].append(arms[1 - side].poison(value.type))
    new = b.join(branch.condition, arms[0].finish(yielded[0]), arms[1].finish(yielded[1]))
    for position, result in zip(results, new.results, strict=False):
        branch.results[position].replace_all_uses_with(result)
    for (value, _), result in zip(escaping, new.results[len(results) :], strict=True):
        value.replace_uses_with_if(result, lambda use: is_left_behind(use.operation))
    return new
