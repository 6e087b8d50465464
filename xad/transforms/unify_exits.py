"""Reduces a function's blocks to those that can return, and their branches to one form.

A way out that never returns (a failed bounds check, a throw) becomes a guard in the block that
it left, so loops keep their one exit. Code that runs on unwinding moves into an `ad.try`.
"""

from typing import Any, NamedTuple, cast

from xdsl.dialects.builtin import DenseArrayBase, i1, i32
from xdsl.ir import Block, Operation, Region, SSAValue

from xad.dialects.build import Builder, Values, array, erase
from xad.dialects.locations import describe
from xad.dialects.op_info import canonical_name
from xad.graphs import reachable
from xad.ir.loops import terminator


class Edge(NamedTuple):
    condition: SSAValue | None
    """Exactly one of a block's conditions holds. A lone edge has none."""
    target: Block
    arguments: Values


_RETURNS = ("func.return", "scf.yield")


def normal_edges(region: Region, end: Block) -> dict[Block, list[Edge]]:
    """Takes the terminators off the blocks that can return. A return becomes an edge to `end`."""
    entry = cast(Block, region.first_block)
    live = returning_blocks(entry) or {entry: None}
    edges = {block: _edges(block, end, live) for block in live}
    for block in live:
        erase(terminator(block))
    return edges


def _normal_successors(block: Block) -> list[Block]:
    last = terminator(block)
    return list(last.successors)[: 1 if last.name == "llvm.invoke" else None]


def returning_blocks(entry: Block) -> dict[Block, None]:
    """Each after the blocks that dominate it."""
    predecessors: dict[Block, list[Block]] = {b: [] for b in reachable([entry], _normal_successors)}
    for block in predecessors:
        for successor in _normal_successors(block):
            predecessors[successor].append(block)
    returns = [block for block in predecessors if canonical_name(terminator(block)) in _RETURNS]
    returning = reachable(returns, predecessors.__getitem__)
    return {block: None for block in predecessors if block in returning}


def _edges(block: Block, end: Block, live: dict[Block, None]) -> list[Edge]:
    last = terminator(block)
    b = Builder.at(last)
    if canonical_name(last) in _RETURNS:
        return [Edge(None, end, list(last.operands))]
    if not any(successor in live for successor in _normal_successors(block)):
        _leave(b, "ad.leave", last, live)
        return []
    if last.name == "llvm.invoke":
        return [_invoke(b, last, live)]
    edges = _branches(b, last)
    for edge in edges:
        if edge.target not in live:
            b.when(edge.condition, lambda inner, e=edge: _leave(inner, "ad.leave", e, live))
    kept = [edge for edge in edges if edge.target in live]
    return kept if len(kept) > 1 else [kept[0]._replace(condition=None)]


def _segments(operands: Values, sizes: object) -> list[Values]:
    rest = iter(operands)
    return [[next(rest) for _ in range(n)] for n in cast(DenseArrayBase[Any], sizes).get_values()]


def _branches(b: Builder, op: Operation) -> list[Edge]:
    if canonical_name(op) == "cf.br":
        return [Edge(None, op.successors[0], list(op.operands))]
    (selector,), first, rest = _segments(op.operands, op.properties["operandSegmentSizes"])
    if canonical_name(op) == "cf.cond_br":
        conditions, arguments = [selector, b.negation(selector)], [first, rest]
    else:
        cases = cast(Any, op.properties.get("case_values"))
        matches = [
            b.compare("eq", selector, case) for case in (cases.get_values() if cases else ())
        ]
        matched = b.constant(0, i1)
        for match in matches:
            matched = b.arith("ori", matched, match)
        conditions = [b.negation(matched), *matches]
        arguments = [first, *_segments(rest, op.properties["case_operand_segments"])]
    merged: dict[Block, Edge] = {}
    for edge in map(Edge, conditions, op.successors, arguments):
        merged[edge.target] = (
            _merge(b, merged[edge.target], edge) if edge.target in merged else edge
        )
    return list(merged.values())


def _merge(b: Builder, first: Edge, second: Edge) -> Edge:
    """One edge for two to the same block."""
    one, other = cast(SSAValue, first.condition), cast(SSAValue, second.condition)
    pairs = zip(first.arguments, second.arguments, strict=True)
    arguments = [x if x is y else b.select(one, x, y) for x, y in pairs]
    return Edge(b.arith("ori", one, other), first.target, arguments)


def _invoke(b: Builder, op: Operation, live: dict[Block, None]) -> Edge:
    operands, normal, unwind, _ = _segments(op.operands, op.properties["operandSegmentSizes"])
    _leave(b, "ad.try", Edge(None, op.successors[1], unwind), live)
    properties = op.properties | {"operandSegmentSizes": array(i32, len(operands), 0)}
    call = b.op("llvm.call", operands, op.result_types, (), (), **properties)
    call.attributes |= op.attributes
    b.op("ad.end_try")
    results = dict[SSAValue, SSAValue](zip(op.results, call.results, strict=True))
    for old, new in results.items():
        old.replace_all_uses_with(new)
    return Edge(None, op.successors[0], [results.get(value, value) for value in normal])


def _leave(b: Builder, name: str, way: Edge | Operation, live: dict[Block, None]) -> None:
    """Adds an op whose region takes an edge, or runs a terminator, and all that follows it."""
    starts = [way.target] if isinstance(way, Edge) else list(way.successors)
    blocks = reachable(starts, lambda at: () if at in live else terminator(at).successors)
    copies = {old: Block(arg_types=old.arg_types) for old in blocks}
    values = {x: y for old in copies for x, y in zip(old.args, copies[old].args, strict=True)}
    values = {x: y for x, y in values.items() if x.block not in live}
    mapper = cast(dict[SSAValue, SSAValue], values)
    start = b.nested()
    if isinstance(way, Edge):
        start.op("cf.br", way.arguments, successors=[copies[way.target]])
    else:
        start.insert(way.clone(mapper, copies))
    for old, new in copies.items():
        if old in live or canonical_name(terminator(old)) in _RETURNS:
            _refuse_catch(b, old, new, mapper, old not in live)
        else:
            new.add_ops(op.clone(mapper, copies) for op in old.ops)
    region = Region([start.block, *copies.values()])
    for op in region.walk():
        if any(operand in mapper for operand in op.operands):
            op.operands = [mapper.get(operand, operand) for operand in op.operands]
    b.op(name, regions=[region])


def _refuse_catch(
    at: Builder, old: Block, new: Block, values: dict[SSAValue, SSAValue], handler: bool
) -> None:
    """Fills a block where an exception handler would go back to differentiated code."""
    if handler:
        new.add_ops(op.clone(values) for op in list(old.ops)[:-1])
    b = Builder(new, None, at.location)
    message = describe(
        at.before or terminator(old),
        "an exception was caught inside differentiated code",
        "catch it outside the derivative call, or in a function that has no active values",
    )
    b.abort_if(b.constant(1, i1), message)
    b.op("llvm.unreachable")
