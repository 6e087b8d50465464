"""Reduces a function's blocks to those that can return, and their branches to one form.

An early exit that never returns, such as a failed bounds check or a throw, becomes a guard in the
block that it left, so that loops keep their one exit:

    scf.if %is_out_of_range { ad.leave { ...the blocks that throw... } }

Code that runs on unwinding moves into an `ad.try` in the same way. Both ops hold copies of their
blocks, which stay unstructured and are never differentiated.
"""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, cast

from xdsl.dialects.builtin import DenseArrayBase, i1, i32
from xdsl.ir import Attribute, Block, Operation, Region, SSAValue

from xad.dialects.build import Builder, Values, array, erase
from xad.dialects.locations import describe
from xad.dialects.ops import BranchOp, CondBranchOp, InvokeOp, ReturnOp, YieldOp
from xad.graphs import reachable
from xad.ir.loops import terminator

Blocks = dict[Block, None]
"""An ordered set of blocks."""


class Edge(NamedTuple):
    """A jump to `target`, which is taken if `condition` holds."""

    condition: SSAValue | None
    """Exactly one of a block's conditions holds. A lone edge has none."""
    target: Block
    arguments: Values


def normal_edges(region: Region, end: Block) -> dict[Block, list[Edge]]:
    """Takes the terminators off the blocks that can return, and returns those blocks' edges.

    A return becomes an edge to `end`.
    """
    entry = cast(Block, region.first_block)
    live = returning_blocks(entry) or {entry: None}
    edges = {block: _edges(block, end, live) for block in live}
    for block in live:
        erase(terminator(block))
    return edges


def returning_blocks(entry: Block) -> Blocks:
    """Returns the blocks on a path to a return with no unwinding, each after its dominators."""
    predecessors = {block: list[Block]() for block in reachable([entry], _normal_successors)}
    for block in predecessors:
        for successor in _normal_successors(block):
            predecessors[successor].append(block)
    returning = reachable(filter(_returns, predecessors), predecessors.__getitem__)
    return {block: None for block in predecessors if block in returning}


def _returns(block: Block) -> bool:
    return isinstance(terminator(block), (ReturnOp, YieldOp))


def _normal_successors(block: Block) -> list[Block]:
    last = terminator(block)
    return [last.successors[0]] if isinstance(last, InvokeOp) else list(last.successors)


def _edges(block: Block, end: Block, live: Blocks) -> list[Edge]:
    """Returns a block's edges to `live` blocks, and writes guards in place of the others."""
    last = terminator(block)
    b = Builder.at(last)
    if _returns(block):
        return [Edge(None, end, list(last.operands))]
    if not any(successor in live for successor in _normal_successors(block)):
        _move_into_region(b, "ad.leave", last, live)  # The function never returns.
        return []
    if isinstance(last, InvokeOp):
        return [_invoke_to_call(b, last, live)]
    kept = list[Edge]()
    for edge in _branch_edges(b, last):
        if edge.target in live:
            kept.append(edge)
        else:
            b.when(
                edge.condition, lambda b, exit=edge: _move_into_region(b, "ad.leave", exit, live)
            )
    return kept if len(kept) > 1 else [kept[0]._replace(condition=None)]


def _segments(operands: Values, sizes: Attribute) -> list[Values]:
    """Splits operands into groups of the given sizes."""
    rest = iter(operands)
    counts = cast(DenseArrayBase[Any], sizes).get_values()
    return [[next(rest) for _ in range(count)] for count in counts]


def _branch_edges(b: Builder, op: Operation) -> list[Edge]:
    """Returns the edges of a branch or a switch, one for each distinct target."""
    if isinstance(op, BranchOp):
        return [Edge(None, op.successor, list(op.operands))]
    (selector,), first, rest = _segments(op.operands, op.properties["operandSegmentSizes"])
    if isinstance(op, CondBranchOp):
        conditions = [selector, b.negation(selector)]
        arguments = [first, rest]
    else:
        conditions = _switch_conditions(b, op, selector)
        arguments = [first, *_segments(rest, op.properties["case_operand_segments"])]
    merged: dict[Block, Edge] = {}
    for edge in map(Edge, conditions, op.successors, arguments):
        earlier = merged.get(edge.target)
        merged[edge.target] = _merge(b, earlier, edge) if earlier else edge
    return list(merged.values())


def _switch_conditions(b: Builder, switch: Operation, selector: SSAValue) -> list[SSAValue]:
    """Returns the condition of the default, and then that of each case."""
    cases = cast(Any, switch.properties.get("case_values"))
    values = cases.get_values() if cases else ()
    matches = [b.compare("eq", selector, value) for value in values]
    matches_any = b.constant(0, i1)
    for match in matches:
        matches_any = b.arith("ori", matches_any, match)
    return [b.negation(matches_any), *matches]


def _merge(b: Builder, first: Edge, second: Edge) -> Edge:
    """Returns one edge for two that go to the same block."""
    assert first.condition and second.condition
    arguments = [
        one if one is other else b.select(first.condition, one, other)
        for one, other in zip(first.arguments, second.arguments, strict=True)
    ]
    return Edge(b.arith("ori", first.condition, second.condition), first.target, arguments)


def invoke_operands(invoke: InvokeOp) -> list[Values]:
    """Returns the operands of an invoke's call, of its normal edge, and of its unwinding edge."""
    return _segments(invoke.operands, invoke.properties["operandSegmentSizes"])[:3]


def _invoke_to_call(b: Builder, invoke: InvokeOp, live: Blocks) -> Edge:
    """Writes an invoke as a call between `ad.try` and `ad.end_try`, and returns its normal edge."""
    operands, normal_arguments, unwind_arguments = invoke_operands(invoke)
    normal, unwind = invoke.successors
    _move_into_region(b, "ad.try", Edge(None, unwind, unwind_arguments), live)
    properties = invoke.properties | {"operandSegmentSizes": array(i32, len(operands), 0)}
    call = b.op("llvm.call", operands, invoke.result_types, (), (), **properties)
    call.attributes |= invoke.attributes
    b.op("ad.end_try")
    results = dict[SSAValue, SSAValue](zip(invoke.results, call.results, strict=True))
    for old, new in results.items():
        old.replace_all_uses_with(new)
    return Edge(None, normal, [results.get(value, value) for value in normal_arguments])


def _move_into_region(b: Builder, name: str, exit: Edge | Operation, live: Blocks) -> None:
    """Adds an op whose region takes an edge, or runs a terminator, and then all that follows."""
    starts = [exit.target] if isinstance(exit, Edge) else list(exit.successors)
    blocks = reachable(starts, lambda block: () if block in live else terminator(block).successors)
    copies = {old: Block(arg_types=old.arg_types) for old in blocks}
    values: dict[SSAValue, SSAValue] = {}
    for old, new in copies.items():
        if old not in live:  # The arguments of a live block are still visible from outside.
            values.update(zip(old.args, new.args, strict=True))

    start = b.nested()
    if isinstance(exit, Edge):
        start.op("cf.br", exit.arguments, successors=[copies[exit.target]])
    else:
        start.insert(exit.clone(values, copies))
    for old, new in copies.items():
        if old in live:
            _abort_on_catch(b, old, new)
        elif _returns(old):
            new.add_ops(op.clone(values) for op in list(old.ops)[:-1])
            _abort_on_catch(b, old, new)
        else:
            new.add_ops(op.clone(values, copies) for op in old.ops)

    _rename_operands(copies.values(), values)
    b.op(name, regions=[Region([start.block, *copies.values()])])


def clone_blocks(blocks: Iterable[Block]) -> list[Block]:
    """Returns copies of some blocks, which jump to each other and use each other's values."""
    copies = {old: Block(arg_types=old.arg_types) for old in blocks}
    values: dict[SSAValue, SSAValue] = {}
    for old, new in copies.items():
        values.update(zip(old.args, new.args, strict=True))
        new.add_ops(op.clone(values, copies) for op in old.ops)
    _rename_operands(copies.values(), values)
    return list(copies.values())


def _rename_operands(blocks: Iterable[Block], values: Mapping[SSAValue, SSAValue]) -> None:
    """Completes cloned blocks, since one may have preceded another that defines its operands."""
    for block in blocks:
        for op in block.walk():
            if any(operand in values for operand in op.operands):
                op.operands = [values.get(operand, operand) for operand in op.operands]


def _abort_on_catch(at: Builder, old: Block, new: Block) -> None:
    """Ends the copy of a block by which an exception handler goes back to differentiated code."""
    message = describe(
        at.before or terminator(old),
        "an exception was caught inside differentiated code, and its throw is out of sight",
        "throw it from this function or from a small one that it calls by name, or catch it outside"
        " the derivative call or in a function that has no active values",
    )
    b = Builder(new, None, at.location)
    b.abort_if(b.constant(1, i1), message)
    b.op("llvm.unreachable")
