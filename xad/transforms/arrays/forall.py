"""Lowers `scf.forall` to an `scf.parallel`, or to loops in order if it fills tensors."""

from xdsl.dialects.builtin import i32
from xdsl.ir import Operation

from xad.dialects.build import Builder, Values, array, erase, move_ops
from xad.dialects.table.signature import integers
from xad.dialects.types import INDEX
from xad.dialects.upstream.scf import FORALL_BOUNDS
from xad.ir.arrays import as_index, mixed
from xad.ir.loops import terminator


def lower_forall(op: Operation, b: Builder) -> Values:
    rest = iter(op.operands)
    block = op.regions[0].block
    low, high, steps = (
        [as_index(b, n) for n in mixed(integers(op.properties[name]), rest)]
        for name in FORALL_BOUNDS
    )
    last = terminator(block)
    if steps and not op.results:
        Builder.at(last).op("scf.reduce")
        erase(last)
        sizes = array(i32, *[len(steps)] * 3, 0)
        body = [op.detach_region(0)]
        return b.op("scf.parallel", low + high + steps, (), body, operandSegmentSizes=sizes).results

    def nest(b: Builder, indices: Values, outputs: Values) -> Values:
        if (axis := len(indices)) < len(steps):
            inner = b.nested([INDEX, *op.result_types])
            index, *carried = inner.block.args
            body = inner.finish(nest(inner, [*indices, index], carried))
            operands = [low[axis], high[axis], steps[axis], *outputs]
            return b.op("scf.for", operands, op.result_types, [body]).results
        # The parallel insertions of the terminator become ordinary ones after the body.
        insertions = list(last.regions[0].ops)
        places = [block.args.index(each.operands[1]) for each in insertions]
        latest = [*indices, *outputs]
        for argument, value in zip(block.args, latest, strict=True):
            argument.replace_all_uses_with(value)
        given = [(list(each.operands), each.properties) for each in insertions]
        move_ops(block, b)
        for place, ((part, output, *window), properties) in zip(places, given, strict=True):
            operands = [part, latest[place], *window]
            latest[place] = b.value("tensor.insert_slice", operands, output.type, **properties)
        return latest[axis:]

    return nest(b, [], list(rest))
