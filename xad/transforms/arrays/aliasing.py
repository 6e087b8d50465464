"""Finds the linalg ops whose memrefs may overlap by way of calls, branches, loops or globals.

Two memrefs are followed back together, the later one first, so that buffers which only trade places
stay apart. Those that come from outside the module, or out of memory, are taken to be apart.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice, product
from typing import cast

from xdsl.dialects.builtin import UnitAttr
from xdsl.ir import Block, Operation, OpResult, SSAValue

from xad.dialects.ad.requests import NamedType, RequestOp
from xad.dialects.build import Values
from xad.dialects.functions import callee_name, referenced, signature, symbol_name
from xad.dialects.op_info import producer
from xad.dialects.types import is_memref
from xad.graphs import reachable
from xad.ir.generics import IN_ORDER, Generic, are_seen_to_overlap, root_of
from xad.ir.symbols import Symbols
from xad.transforms.arrays.rewriting import values_in

Pair = tuple[SSAValue, SSAValue]
Edge = Sequence[Values]
"""One way into a block's arguments or an op's results: what each of them may then be."""


def mark_overlaps(symbols: Symbols) -> None:
    generics = [op for op in symbols.module.walk() if op.name == "linalg.generic"]
    if on_memrefs := [Generic(op) for op in generics if not op.results]:
        flows = _Flows(symbols)
        for g in on_memrefs:
            memrefs = [x.value for x in g.operands if is_memref(x.value.type)]
            pairs = product((out.value for out in g.outs), memrefs)
            hidden = [(x, y) for x, y in pairs if root_of(x) is not root_of(y)]
            if any(_overlap(*pair) for pair in reachable(hidden, flows.earlier)):
                g.op.attributes[IN_ORDER] = UnitAttr()


def _overlap(one: SSAValue, other: SSAValue) -> bool:
    first, second = (producer(root_of(x), "memref.get_global") for x in (one, other))
    if first and second and first is not second:
        return referenced(first, "name") == referenced(second, "name")
    return are_seen_to_overlap(one, other)


def _one_each(values: Values) -> Edge:
    return [[x] for x in values]


def _passed(op: RequestOp, function: Operation) -> Iterator[Values]:
    """The primal arguments, of which a batch has one for each lane."""
    given = iter(op.operands)
    for type, word in zip(signature(function).inputs, op.arg_activities, strict=True):
        primal = [] if word.is_batched else [next(given)]
        count = len(NamedType("", type, word.layout).spelled(op.lane_count))
        lanes = list(islice(given, count * (word.is_dup or word.is_batched)))
        yield primal or lanes


def _leaving(op: Operation, name: str) -> list[Values]:
    lasts = (block.last_op for region in op.regions for block in region.blocks)
    return [last.operands for last in lasts if last and last.name == name]


class _Flows:
    def __init__(self, symbols: Symbols) -> None:
        self.symbols, self.calls = symbols, defaultdict[str | None, list[Edge]](list)
        self.order = {x: n for n, x in enumerate(values_in(symbols.module))}
        for op in symbols.module.walk():
            if op.name == "func.call":
                self.calls[callee_name(op)].append(_one_each(op.operands))
            elif isinstance(op, RequestOp):
                self.calls[op.function_name].append(list(_passed(op, symbols[op.function_name])))
            elif op.name == "memref.get_global":
                self.order[op.results[0]] = -1

    def earlier(self, pair: Pair) -> Iterator[Pair]:
        first, last = sorted(map(root_of, pair), key=self.order.__getitem__)
        for edge in self._edges(last.owner) if first is not last else ():
            firsts = edge[_index(first)] if first.owner is last.owner else [first]
            for x, y in product(firsts, edge[_index(last)]):
                if is_memref(x.type) and is_memref(y.type):
                    yield x, y

    def _edges(self, owner: Block | Operation) -> list[Edge]:
        if isinstance(owner, Block):
            return self._into_block(owner)
        if owner.name == "arith.select":
            return [[owner.operands[1:]]]
        if owner.name == "func.call":
            return self._out_of_call(owner)
        if owner.name == "scf.while":
            return [_one_each(x[1:]) for x in _leaving(owner, "scf.condition")]
        skipped = [owner.operands[3:]] * (owner.name == "scf.for")
        return [_one_each(x) for x in skipped + _leaving(owner, "scf.yield")]

    def _into_block(self, block: Block) -> list[Edge]:
        op = cast(Operation, block.parent_op())
        if block.prev_block:
            return [[use.operation.operands] * len(block.args) for use in block.uses]
        if op.name == "func.func":
            return self.calls[symbol_name(op)]
        if op.name == "scf.for":
            return [[(), *edge] for edge in self._edges(op)]
        if op.name != "scf.while":
            return []
        if block.parent is op.regions[1]:
            return self._edges(op)
        return [_one_each(x) for x in (op.operands, *_leaving(op, "scf.yield"))]

    def _out_of_call(self, call: Operation) -> list[Edge]:
        """What is not new memory may be any argument, or a global."""

        def sources(returned: SSAValue) -> Values:
            if producer(root := root_of(returned), "memref.get_global"):
                return [returned]
            return () if producer(root, "memref.alloc") else call.operands

        function = self.symbols[callee_name(call) or ""]
        return [[*map(sources, values)] for values in _leaving(function, "func.return")]


def _index(value: SSAValue) -> int:
    return cast(OpResult, value).index
