"""Reduces all control flow in a function to `scf.if` with two arms and the two counting loops."""

from collections.abc import Callable, Sequence
from typing import Any, cast

from xdsl.dialects.builtin import i32
from xdsl.ir import Attribute, Block, Operation, Region

from xad.dialects.build import Builder, Values, array, erase, move_ops, replace
from xad.dialects.types import INDEX, POINTER
from xad.ir.loops import LOOPS, terminator
from xad.transforms.cfg_to_scf import structure
from xad.transforms.indvars import close_inductions, count_for, count_while


def structure_function(function: Operation) -> None:
    region = function.regions[0]
    entry = cast(Block, region.first_block)
    outputs = cast(Any, function.properties["function_type"]).outputs.data
    b = Builder(Block(arg_types=entry.arg_types), None, function.location)
    for old, new in zip(entry.args, b.block.args, strict=True):
        old.replace_all_uses_with(new)
    b.op("func.return", _flatten(region, outputs, b))
    region.add_block(b.block)
    _count(b.block)


def _flatten(region: Region, types: Sequence[Attribute], b: Builder) -> Values:
    for block in region.blocks:
        _simplify(block)
    return structure(region, types, b)


def _simplify(block: Block) -> None:
    for op in list(block.ops):
        if op.name in _SIMPLIFIERS:
            _SIMPLIFIERS[op.name](op, Builder.at(op))


def _count(block: Block) -> None:
    for op in list(block.ops):
        if op.name == "scf.while":
            op = count_while(op)
        elif op.name == "scf.for":
            count_for(op)
        if op.name in LOOPS:
            close_inductions(op)
        if op.name in LOOPS or op.name == "scf.if":
            for region in op.regions:
                _count(region.block)


def _for(op: Operation, _: Builder) -> None:
    _simplify(op.regions[0].block)


def _if(op: Operation, _: Builder) -> None:
    for region in op.regions:
        if region.first_block is None:
            region.add_block(Block())
            Builder(region.block).op("scf.yield")
        _simplify(region.block)


def _execute_region(op: Operation, b: Builder) -> None:
    replace(op, _flatten(op.regions[0], op.result_types, b))


def _alloca_scope(op: Operation, b: Builder) -> None:
    _simplify(op.regions[0].block)
    height = b.value("llvm.intr.stacksave", (), POINTER)
    results = move_ops(op.regions[0].block, b)
    b.op("llvm.intr.stackrestore", (height,))
    replace(op, results)


def _index_switch(op: Operation, b: Builder) -> None:
    default, *arms = (region.block for region in op.regions)
    for block in (default, *arms):
        _simplify(block)
    cases = list(zip(cast(Any, op.properties["cases"]).get_values(), arms, strict=True))

    def choose(at: Builder, index: int) -> Values:
        if index == len(cases):
            return move_ops(default, at)
        case, arm = cases[index]
        matches = at.compare("eq", op.operands[0], case)
        return at.branch(matches, lambda x: move_ops(arm, x), lambda x: choose(x, index + 1))

    replace(op, choose(b, 0))


def _while(op: Operation, b: Builder) -> None:
    """By way of blocks, so that the loop comes out as `structure` writes them."""
    before, after = (region.detach_block(region.block) for region in op.regions)
    start, end = b.nested(), b.nested(op.result_types)
    start.op("cf.br", op.operands, successors=[before])
    end.op("scf.yield", end.block.args)
    test, back = terminator(before), terminator(after)
    again, *passed = test.operands
    sizes = array(i32, 1, len(passed), len(passed))
    Builder.at(test).op(
        "cf.cond_br",
        (again, *passed, *passed),
        (),
        (),
        (after, end.block),
        operandSegmentSizes=sizes,
    )
    Builder.at(back).op("cf.br", back.operands, successors=[before])
    erase(test)
    erase(back)
    replace(op, _flatten(Region([start.block, before, after, end.block]), op.result_types, b))


def _parallel(op: Operation, b: Builder) -> None:
    """As a nest of loops. Any team that shares the work has been launched by now."""
    body, ending = op.regions[0].block, terminator(op.regions[0].block)
    rank = len(body.args)
    for block in (body, *(region.block for region in ending.regions)):
        _simplify(block)

    def inline(block: Block, arguments: Values, at: Builder) -> Values:
        for old, new in zip(block.args, arguments, strict=True):
            old.replace_all_uses_with(new)
        return move_ops(block, at)

    def nest(at: Builder, counters: Values, totals: Values) -> Values:
        if len(counters) == rank:
            terms = inline(body, counters, at)
            return [
                inline(each.block, pair, at)[0]
                for each, *pair in zip(combiners, totals, terms, strict=True)
            ]
        bounds, inner = (
            op.operands[len(counters) : 3 * rank : rank],
            at.nested([INDEX, *op.result_types]),
        )
        counter, *carried = inner.block.args
        region = inner.finish(nest(inner, [*counters, counter], carried))
        return at.op("scf.for", (*bounds, *totals), op.result_types, [region]).results

    combiners = [ending.detach_region(region) for region in ending.regions]
    replace(op, nest(b, [], op.operands[3 * rank :]))


_SIMPLIFIERS: dict[str, Callable[[Operation, Builder], None]] = {
    "scf.for": _for,
    "scf.if": _if,
    "scf.parallel": _parallel,
    "scf.while": _while,
    "scf.execute_region": _execute_region,
    "scf.index_switch": _index_switch,
    "memref.alloca_scope": _alloca_scope,
}
