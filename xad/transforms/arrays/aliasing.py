"""Marks the linalg ops whose memrefs may overlap by way of calls, branches, loops or globals.

Two memrefs are followed back together, the later one first, so that buffers which only trade places
in a loop stay apart. Memrefs that come from outside the module, or are loaded from memory, are
taken to be apart.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice, product
from typing import cast

from xdsl.dialects.builtin import UnitAttr
from xdsl.ir import Block, Operation, OpResult, SSAValue

from xad.dialects.ad.requests import NamedType, RequestOp
from xad.dialects.build import Values
from xad.dialects.functions import signature
from xad.dialects.ops import (
    ForOp,
    FuncCallOp,
    FuncOp,
    GenericOp,
    GetGlobalOp,
    MemRefAllocOp,
    SelectOp,
    WhileOp,
    defining_op,
)
from xad.dialects.types import is_memref
from xad.graphs import reachable
from xad.ir.generics import IN_ORDER, Generic, are_seen_to_overlap, root_of
from xad.ir.symbols import Symbols
from xad.transforms.arrays.rewriting import values_in

Pair = tuple[SSAValue, SSAValue]
Edge = Sequence[Values]
"""A control-flow edge into a block's arguments or an op's results, with the sources of each."""


def mark_overlaps(root: Operation, symbols: Symbols) -> None:
    """Gives the attribute `IN_ORDER` to each generic op in `root` whose operands may overlap.

    `root` is the module, or a copy of one of its functions that has the same name.
    """
    generics = [op for op in root.walk() if isinstance(op, GenericOp)]
    if on_memrefs := [Generic(op) for op in generics if not op.results]:
        flows = _Flows(root, symbols)
        for generic in on_memrefs:
            memrefs = [x.value for x in generic.operands if is_memref(x.value.type)]
            pairs = product((out.value for out in generic.outs), memrefs)
            # Views of one value need no mark, as `Generic.has_recurrence` sees those.
            hidden = [(x, y) for x, y in pairs if root_of(x) is not root_of(y)]
            if any(_overlap(*pair) for pair in reachable(hidden, flows.earlier)):
                generic.op.attributes[IN_ORDER] = UnitAttr()


def _overlap(one: SSAValue, other: SSAValue) -> bool:
    first, second = (defining_op(root_of(memref), GetGlobalOp) for memref in (one, other))
    if first and second and first is not second:
        return first.symbol_name == second.symbol_name
    return are_seen_to_overlap(one, other)


def _one_each(values: Values) -> Edge:
    return [[x] for x in values]


def _passed(op: RequestOp, function: Operation) -> Iterator[Values]:
    """Yields the primal values for each parameter. A batch may have one for each lane."""
    given = iter(op.operands)
    for type, activity in zip(signature(function).inputs, op.arg_activities, strict=True):
        count = len(NamedType("", type, activity.layout).spelled(op.lane_count))
        if activity.is_batched:
            yield list(islice(given, count))
            continue
        primal = next(given)
        if activity.is_dup:
            list(islice(given, count))  # Skip the shadows.
        yield [primal]


def _leaving(op: Operation, name: str) -> list[Values]:
    """Returns the operands of each terminator called `name` in the regions of `op`."""
    lasts = (block.last_op for region in op.regions for block in region.blocks)
    return [last.operands for last in lasts if last and last.name == name]


class _Flows:
    """The flow of memrefs through a module, followed backwards a pair at a time."""

    def __init__(self, root: Operation, symbols: Symbols) -> None:
        self.symbols = symbols
        self.calls: dict[str | None, list[Edge]] = defaultdict(list)
        roots = dict.fromkeys([symbols.module, root])
        values = (value for each in roots for value in values_in(each))
        self.order = {value: number for number, value in enumerate(values)}
        for op in (op for each in roots for op in each.walk()):
            if isinstance(op, FuncCallOp):
                self.calls[op.callee_name].append(_one_each(op.operands))
            elif isinstance(op, RequestOp):
                self.calls[op.function_name].append(list(_passed(op, symbols[op.function_name])))
            elif isinstance(op, GetGlobalOp):
                self.order[op.result] = -1  # A global is older than every other value.

    def earlier(self, pair: Pair) -> Iterator[Pair]:
        """Yields the pairs that `pair` may have been, one step before the later was defined."""
        first, last = sorted(map(root_of, pair), key=self.order.__getitem__)
        if first is last:
            return
        for edge in self._edges(last.owner):
            # Two values that one edge defines step back together.
            firsts = edge[_index(first)] if first.owner is last.owner else [first]
            for one, other in product(firsts, edge[_index(last)]):
                if is_memref(one.type) and is_memref(other.type):
                    yield one, other

    def _edges(self, owner: Block | Operation) -> list[Edge]:
        """Returns the edges into the arguments of a block, or into the results of an op."""
        if isinstance(owner, Block):
            return self._into_block(owner)
        if isinstance(owner, SelectOp):
            return [[[owner.true_value, owner.false_value]]]
        if isinstance(owner, FuncCallOp):
            return self._out_of_call(owner)
        if isinstance(owner, WhileOp):
            return [_one_each(owner.condition_op.args)]
        sources = _leaving(owner, "scf.yield")
        if isinstance(owner, ForOp):
            sources.insert(0, owner.iter_args)  # The loop may not run at all.
        return [_one_each(values) for values in sources]

    def _into_block(self, block: Block) -> list[Edge]:
        op = block.parent_op()
        if block.prev_block:
            # Any operand of a branch is taken to reach any argument.
            return [[use.operation.operands] * len(block.args) for use in block.uses]
        if isinstance(op, FuncOp):
            return self.calls[op.symbol_name]
        if isinstance(op, ForOp):
            return [[(), *edge] for edge in self._edges(op)]
        if not isinstance(op, WhileOp):
            return []
        if block.parent is op.after_region:
            return self._edges(op)
        return [_one_each(values) for values in (op.operands, *_leaving(op, "scf.yield"))]

    def _out_of_call(self, call: FuncCallOp) -> list[Edge]:
        """Returns an edge for each return. What is not new or a global may be any argument."""

        def sources(returned: SSAValue) -> Values:
            root = root_of(returned)
            if defining_op(root, GetGlobalOp):
                return [returned]
            return () if defining_op(root, MemRefAllocOp) else call.operands

        function = self.symbols[call.callee_name or ""]
        return [[*map(sources, values)] for values in _leaving(function, "func.return")]


def _index(value: SSAValue) -> int:
    return cast(OpResult, value).index
