"""Reduces all control flow in a function to `scf.if` with two arms and two kinds of loop.

Other `scf` ops are rewritten here, from the inside out. Graphs of blocks go to `cfg_to_scf`. Last,
`indvars` makes each loop count from zero, in the form that `ir/loops.py` describes.
"""

from collections.abc import Callable, Sequence
from typing import Any, cast

from xdsl.dialects.builtin import i32
from xdsl.ir import Attribute, Block, Operation, Region

from xad.dialects.build import Builder, Values, array, erase, move_ops, replace
from xad.dialects.functions import entry, signature
from xad.dialects.ops import ForOp, IfOp, LoopOp, ParallelOp, StructuredOp, WhileOp
from xad.dialects.types import INDEX, POINTER
from xad.ir.loops import terminator
from xad.transforms.cfg_to_scf import structure
from xad.transforms.indvars import close_inductions, count_for, count_while
from xad.transforms.outline_parallel import initial_values, parallel_bounds


def structure_function(function: Operation) -> None:
    """Gives a `func.func` one block, with only structured control flow in it."""
    old = entry(function)
    b = Builder(Block(arg_types=old.arg_types), None, function.location)
    _replace_arguments(old, b.block.args)
    (body,) = function.regions
    b.op("func.return", _flatten(body, signature(function).outputs, b))
    body.add_block(b.block)
    _count_from_zero(b.block)


def _replace_arguments(block: Block, values: Values) -> None:
    for argument, value in zip(block.args, values, strict=True):
        argument.replace_all_uses_with(value)


def _flatten(region: Region, types: Sequence[Attribute], b: Builder) -> Values:
    """Empties a region of any number of blocks into `b`, and returns what it yielded."""
    for block in region.blocks:
        _simplify(block)
    return structure(region, types, b)


def _simplify(block: Block) -> None:
    for op in list(block.ops):
        if op.name in _SIMPLIFIERS:
            _SIMPLIFIERS[op.name](op, Builder.at(op))


def _count_from_zero(block: Block) -> None:
    for op in list(block.ops):
        if isinstance(op, WhileOp):
            op = count_while(op)  # It becomes an `scf.for` if its trip count is known.
        elif isinstance(op, ForOp):
            count_for(op)
        if isinstance(op, LoopOp):
            close_inductions(op)
        if isinstance(op, StructuredOp):
            for region in op.regions:
                _count_from_zero(region.block)


def _simplify_for(op: ForOp, _: Builder) -> None:
    _simplify(op.body.block)


def _simplify_if(op: IfOp, _: Builder) -> None:
    for region in op.regions:
        if region.first_block is None:
            region.add_block(Block())
            Builder(region.block).op("scf.yield")
        _simplify(region.block)


def _simplify_execute_region(op: Operation, b: Builder) -> None:
    replace(op, _flatten(op.regions[0], op.result_types, b))


def _simplify_alloca_scope(op: Operation, b: Builder) -> None:
    body = op.regions[0].block
    _simplify(body)
    height = b.value("llvm.intr.stacksave", (), POINTER)
    results = move_ops(body, b)
    b.op("llvm.intr.stackrestore", (height,))
    replace(op, results)


def _simplify_index_switch(op: Operation, b: Builder) -> None:
    """Rewrites the op as a chain of `scf.if`."""
    default, *arms = (region.block for region in op.regions)
    for block in (default, *arms):
        _simplify(block)
    (selector,) = op.operands
    cases = cast(Any, op.properties["cases"]).get_values()

    def choose(b: Builder, index: int) -> Values:
        if index == len(arms):
            return move_ops(default, b)
        matches = b.compare("eq", selector, cases[index])
        return b.branch(matches, lambda b: move_ops(arms[index], b), lambda b: choose(b, index + 1))

    replace(op, choose(b, 0))


def _simplify_while(op: WhileOp, b: Builder) -> None:
    """Rewrites the loop by way of blocks, so that it comes out as `structure` writes loops."""
    before, after = (region.detach_block(region.block) for region in op.regions)
    start = b.nested()
    start.op("cf.br", op.operands, successors=[before])
    end = b.nested(op.result_types)
    end.op("scf.yield", end.block.args)

    test = terminator(before)
    condition, *passed = test.operands
    Builder.at(test).op(
        "cf.cond_br",
        (condition, *passed, *passed),
        successors=(after, end.block),
        operandSegmentSizes=array(i32, 1, len(passed), len(passed)),
    )
    erase(test)
    back_edge = terminator(after)
    Builder.at(back_edge).op("cf.br", back_edge.operands, successors=[before])
    erase(back_edge)
    replace(op, _flatten(Region([start.block, before, after, end.block]), op.result_types, b))


def _simplify_parallel(op: ParallelOp, b: Builder) -> None:
    """Rewrites the op as a nest of serial loops. Any team has been forked by now."""
    body = op.body.block
    reduce = terminator(body)
    for block in (body, *(region.block for region in reduce.regions)):
        _simplify(block)
    combiners = [reduce.detach_region(region) for region in reduce.regions]
    bounds = parallel_bounds(op)

    def inline(block: Block, arguments: Values, b: Builder) -> Values:
        _replace_arguments(block, arguments)
        return move_ops(block, b)

    def write_nest(b: Builder, indices: Values, totals: Values) -> Values:
        if len(indices) == len(bounds):
            terms = inline(body, indices, b)
            return [
                inline(combiner.block, (total, term), b)[0]
                for combiner, total, term in zip(combiners, totals, terms, strict=True)
            ]
        inner = b.nested([INDEX, *op.result_types])
        index, *carried = inner.block.args
        region = inner.finish(write_nest(inner, [*indices, index], carried))
        return b.op("scf.for", (*bounds[len(indices)], *totals), op.result_types, [region]).results

    replace(op, write_nest(b, [], initial_values(op)))


_SIMPLIFIERS: dict[str, Callable[[Any, Builder], None]] = {
    "scf.for": _simplify_for,
    "scf.if": _simplify_if,
    "scf.parallel": _simplify_parallel,
    "scf.while": _simplify_while,
    "scf.execute_region": _simplify_execute_region,
    "scf.index_switch": _simplify_index_switch,
    "memref.alloca_scope": _simplify_alloca_scope,
}
