"""Merges generic ops that run over the same elements into one op with several results.

The adjoints of one op's inputs read the same tensors, and compute much the same from them. So does
a reduction of what an elementwise op has just written. In one loop, that is read and computed once.
This is the last rewrite before native code, since the rules take only ops with one result.
"""

from xdsl.ir import Operation, SSAValue

from xad.analysis.reductions import additions
from xad.dialects.affine_maps import is_permutation, plain_axes
from xad.dialects.build import Builder, Values, replace
from xad.dialects.op_info import is_pure
from xad.dialects.ops import GenericOp
from xad.dialects.types import is_tensor, shape
from xad.ir.data_flow import inputs_of
from xad.ir.generics import Generic, GenericBuilder, Operand
from xad.ir.walk import ops_between
from xad.transforms.arrays.fusion import is_matrix_product

_MOST_OPERANDS = 12
"""Each operand takes a register for its address."""
_WINDOW = 8
"""How many earlier ops are tried, which keeps the search linear."""


def merge_siblings(root: Operation) -> None:
    """Merges each generic op with an earlier one of its block, where that is legal and pays."""
    for block in [block for op in root.walk() for region in op.regions for block in region.blocks]:
        earlier: list[Generic] = []
        for op in [op for op in block.ops if _is_mergeable(op)]:
            generic = Generic(op)
            for other in earlier[: -_WINDOW - 1 : -1]:
                if _can_merge(Generic(other.op), generic):
                    earlier.remove(other)
                    generic = _merge(Generic(other.op), generic)
            earlier.append(generic)


def _is_mergeable(op: Operation) -> bool:
    """Returns whether an op computes on tensors, and is best run with its last loop innermost."""
    if not isinstance(op, GenericOp) or len(op.results) != 1 or op.attributes or not is_pure(op):
        return False
    generic = Generic(op)
    if not generic.inner or is_matrix_product(generic):
        return False
    last = generic.rank - 1
    subscripts = [plain_axes(operand.map) for operand in generic.operands]
    if any(None in axes or last in axes[:-1] for axes in subscripts):
        return False
    return not generic.reduced or bool(additions(generic))


def _trip_counts(generic: Generic) -> dict[int | None, int]:
    arrays = (operand for operand in generic.operands if is_tensor(operand.value.type))
    pairs = (zip(plain_axes(map), shape(value.type), strict=True) for value, map in arrays)
    return {loop: size for each in pairs for loop, size in each}


def _written(generic: Generic) -> list[Operand]:
    return [out.at(result) for out, result in zip(generic.outs, generic.op.results, strict=True)]


def _can_merge(first: Generic, second: Generic) -> bool:
    """Returns whether `first` can wait for `second`, and the two share a whole tensor."""
    if _trip_counts(first) != _trip_counts(second) or first.has_vectors != second.has_vectors:
        return False
    if len({*first.operands, *second.operands}) > _MOST_OPERANDS:
        return False
    # An element is ready in the iteration that writes it, but a sum only at the end.
    ready = [operand for operand in _written(first) if is_permutation(operand.map)]
    if any(x.value in first.op.results and x not in ready for x in second.ins):
        return False
    if any(out.value in first.op.results for out in second.outs):
        return False
    if any(x in first.op.results for op in ops_between(first.op, second.op) for x in inputs_of(op)):
        return False
    # A tensor that both run over in full also proves that dynamic trip counts are equal.
    shared = {*(y for _, y in first.read()), *ready} & {y for _, y in second.read()}
    is_static = min(_trip_counts(first).values(), default=0) >= 0
    return any(is_permutation(x.map) or (is_static and x.map.results) for x in shared)


def _merge(first: Generic, second: Generic) -> Generic:
    nest = GenericBuilder(Builder.at(second.op), *first.outs, *second.outs)
    count = len(first.outs)
    made: dict[Operand, SSAValue] = {}

    def copy_body(generic: Generic, olds: Values) -> Values:
        given = dict[SSAValue, SSAValue](zip(generic.olds, olds, strict=True))
        given |= {x: made.get(y) or nest.read(y) for x, y in generic.read() if x not in given}
        return generic.inline(nest.b, given, nest.counter)

    values = copy_body(first, nest.olds[:count])
    made |= zip(_written(first), values, strict=True)
    values = [*values, *copy_body(second, nest.olds[count:])]
    new = nest.finish(values, lambda: [*first.ins, *first.outs])
    replace(second.op, new.results[count:])
    replace(first.op, new.results[:count])
    return Generic(new)
