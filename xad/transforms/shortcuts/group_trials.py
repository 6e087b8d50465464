"""Gives a group of short cuts its trial. `groups` says what a group is.

The trial has to come before the group's first loop, so a *scan* looks ahead for an equality that
holds. It is a copy of that loop with nothing left in it but the test.
"""

from typing import cast

from xdsl.dialects.builtin import UnitAttr, f64, i1, i8
from xdsl.ir import Block, Operation, OpResult, SSAValue

from xad.dialects.build import Builder, Values, replace
from xad.dialects.op_info import is_plain_load, is_pure
from xad.dialects.ops import StructuredOp
from xad.graphs import reachable
from xad.ir import loops
from xad.ir.data_flow import forwarded_from
from xad.transforms.dce import prune
from xad.transforms.shortcuts.agreement import convert, is_one_float
from xad.transforms.shortcuts.extent import Extent
from xad.transforms.shortcuts.groups import Group, Groups
from xad.transforms.shortcuts.guard import Guard
from xad.transforms.shortcuts.paths import Paths
from xad.transforms.shortcuts.recursion import Owner
from xad.transforms.shortcuts.stage import Stage
from xad.transforms.shortcuts.state import Field, field_address


def _slice(comparisons: list[Operation], inside: set[Operation]) -> set[Operation]:
    """Returns the ops `inside` that some comparisons need, with the control flow around them."""

    def owner(value: SSAValue) -> Operation | None:
        return value.op if isinstance(value, OpResult) else loops.block_of(value).parent_op()

    def sources(node: SSAValue | Operation) -> list[SSAValue | Operation]:
        if isinstance(node, SSAValue):
            op = owner(node)
            return [op, *forwarded_from(node)] if op and op in inside else []
        operands = loops.control(node) if isinstance(node, StructuredOp) else node.operands
        parent = node.parent_op()
        return [*operands, *([parent] if parent and parent in inside else [])]

    starts = list[SSAValue | Operation](op for op in comparisons if op in inside)
    return {node for node in reachable(starts, sources) if isinstance(node, Operation)}


def write_scan(group: Group, groups: Groups, stage: Stage, like: Operation) -> Operation | None:
    """Writes, before a group, a call that says whether an equality will hold, if one can."""
    block, loop = cast(Block, group.ops[0].parent), loops.enclosing_loop(group.ops[0])
    # Later loops repeat the tests of the first, but unrolled code has one for each element.
    guards = {
        comparison: member.guard
        for member in group.members
        for comparison in member.guard.comparisons
        if block.find_ancestor_op_in_block(member.op)
        if loops.enclosing_loop(member.op) is loop or group.ops[0].is_ancestor(member.op)
    }
    tops = {block.find_ancestor_op_in_block(comparison) for comparison in guards}
    ops = group.ops[: max((n + 1 for n, op in enumerate(group.ops) if op in tops), default=0)]
    inside = [inner for op in ops for inner in op.walk()]
    if not groups.can_run_ahead(ops, _slice(list(guards), set(inside))):
        return None

    b = Builder(Block(), None, like.location)
    flag = b.alloca(b.constant(1))
    b.store(b.constant(0, i8), flag)
    used = [x for op in inside for x in op.operands] + [op.result for op in guards]
    defined = {x for op in inside for x in op.results}
    defined |= {x for op in inside for region in op.regions for x in region.block.args}
    inputs = [x for x in dict.fromkeys(used) if x not in defined]
    copies: dict[SSAValue, SSAValue] = {
        x: b.block.insert_arg(x.type, n) for n, x in enumerate(inputs)
    }
    clones = [b.insert(op.clone(copies)) for op in ops]
    for op in [inner for clone in clones for inner in clone.walk()]:
        is_terminator = op.next_op is None and op.parent is not b.block
        if not (is_terminator or is_pure(op) or is_plain_load(op) or isinstance(op, StructuredOp)):
            replace(op, [Builder.at(op).poison(type) for type in op.result_types])
    for comparison, guard in guards.items():
        own = copies[comparison.result]
        at = Builder.after(own.owner) if isinstance(own.owner, Operation) else b
        holds = at.arith("xori", own, 1 if guard.general_side(comparison.result) else 0)
        at.store(at.arith("ori", at.load(flag, i8), at.resize(holds, i8, signed=False)), flag)
    b.op("func.return", [b.compare("ne", b.load(flag, i8), 0)])

    function = stage.define("xad_trial_scan", b.block, [i1], like, is_inlined=True)
    function.attributes["xad_library"] = UnitAttr()  # It keeps the analyses out of its body.
    prune([function])
    return Builder.at(group.ops[0]).call(function, inputs)


class GroupPaths(Paths):
    """The rehearsal of a group.

    An audit cannot name each element that is at its special value. So it moves the whole of the
    tested array, but only after the comparisons have seen it.
    """

    overrides_all = True

    def __init__(self, stage: Stage, owner: Owner, extent: Extent, group: Group) -> None:
        self._group = group
        self._unmoved: dict[SSAValue, SSAValue] = {}
        super().__init__(stage, owner, extent, None)

    def picks_no_mode(self) -> bool:
        return True

    def places_of_tested_values(self) -> list[Values]:
        return []

    def is_scratch_store(self, op: Operation) -> bool:
        return op in self._group.scratch

    def write(self, b: Builder, op: Operation) -> None:
        # The memory may be from before the group, so that a rehearsal could not free it. Each block
        # that is allocated inside is released at once instead, which leaves it usable in trials.c.
        if op in self._group.releases:
            return
        super().write(b, op)
        if op in self._group.tested_loads and is_one_float(op.results[0]):
            loaded = self._unmoved[op.results[0]] = self.values[op.results[0]]
            shift = b.load(field_address(b, self.state, Field.SHIFT), f64)
            moved = b.arith("addf", loaded, convert(b, shift, loaded.type))
            self.values[op.results[0]] = b.select(b.compare("oeq", shift, 0), loaded, moved)
        elif op in self._group.allocations:
            self.runtime(b, "release", self.values[op.results[0]])
        elif is_pure(op) and any(x in self._unmoved for x in op.operands):
            is_comparison = op in self.guard.comparisons
            if is_comparison or any(x in self.guard.tested for x in op.results):
                operands = [self._unmoved.get(x) or self.value(x) for x in op.operands]
                target = self.values if is_comparison else self._unmoved
                target |= zip(op.results, b.like(op, operands).results, strict=True)


def guard_of(group: Group) -> Guard:
    """Returns the guard that has the equalities of all of a group's members."""
    return Guard(list({x: None for member in group.members for x in member.guard.equalities}))
