"""Fuses cheap elementwise ops on tensors into their users, which saves an array and its shadow."""

from xdsl.ir import BlockArgument, Operation, SSAValue
from xdsl.ir.affine import AffineMap

from xad.analysis.reductions import additions
from xad.dialects.affine_maps import is_permutation, plain_axes
from xad.dialects.build import Builder, erase, replace
from xad.dialects.op_info import is_transcendental
from xad.dialects.ops import GenericOp, defining_op
from xad.dialects.types import is_tensor
from xad.ir.generics import Generic, GenericBuilder, Operand

_MOST_INPUTS = 6
"""A limit on a fused op's inputs, as the adjoint of each one computes the body again."""


def fuse(module: Operation) -> None:
    """Fuses producers into each generic op while it can, and then erases the dead ops."""
    for op in [op for op in module.walk() if isinstance(op, GenericOp) and len(op.results) == 1]:
        while op.parent is not None:
            user = Generic(op)
            if (found := _candidate(user)) is None:
                break
            op = _merge(user, *found)
    for op in [op for op in module.walk(reverse=True) if op.results]:
        is_idle = op.name in ("tensor.empty", "tensor.dim") or (
            isinstance(op, GenericOp) and Generic(op).is_pure
        )
        if is_idle and not any(result.first_use for result in op.results):
            erase(op)


def _candidate(user: Generic) -> tuple[BlockArgument, Generic] | None:
    """Returns an input of `user`, as its argument, with a producer that can be fused into it."""
    if not user.is_pure or user.op.attributes or (user.reduced and not additions(user)):
        return None
    for argument, (value, map) in user.read():
        op = defining_op(value, GenericOp)
        if argument in user.olds or op is None or op.attributes or None in plain_axes(map):
            continue
        source = Generic(op)
        is_plain = len(source.outs) == 1 and is_permutation(source.outs[0].map)
        if not (is_plain and source.is_pure) or source.olds[0].first_use:
            continue
        if user.factors and user.reduced:  # Only a transpose leaves it a contraction.
            fits = not source.inner and [
                is_permutation(operand.map) for _, operand in source.read()
            ] == [True]
        else:
            users = {use.operation for use in value.uses}
            is_once = users == {user.op} and is_permutation(map) and op.parent is user.op.parent
            is_cheap = not any(is_transcendental(inner) for inner in source.inner)
            is_small = len(user.ins) + len(source.ins) <= _MOST_INPUTS
            # A producer that computes nothing is free to repeat.
            fits = not source.inner or (is_once and is_cheap and is_small)
        if fits:
            return argument, source
    return None


def _merge(user: Generic, argument: BlockArgument, source: Generic) -> Operation:
    """Replaces `user` by an op that computes `argument` with the body of `source`."""
    fused = GenericBuilder(Builder.at(user.op), *user.outs)
    consumed = user.operands[argument.index]
    # `change` maps the user's loops to the producer's.
    loops = dict(zip(plain_axes(source.outs[0].map), consumed.map.results, strict=True))
    change = AffineMap(user.rank, 0, tuple(loops[n] for n in range(source.rank)))

    def moved(operand: Operand) -> Operand:
        return Operand(operand.value, operand.map.compose(change))

    given: dict[SSAValue, SSAValue] = {x: fused.read(moved(y)) for x, y in source.read()}
    axes = [axis or 0 for axis in plain_axes(change)]
    (made,) = source.inline(fused.b, given, lambda loop: fused.counter(axes[loop]))
    given = {x: made if y == consumed else fused.read(y) for x, y in user.read()}
    values = user.inline(fused.b, given | {user.olds[0]: fused.olds[0]}, fused.counter)
    spare = [*(y for y in user.ins if y != consumed), *map(moved, source.operands)]
    new = fused.finish(values, lambda: (y for y in spare if is_tensor(y.value.type)))
    replace(user.op, new.results)
    if not source.op.results[0].first_use:
        erase(source.op)
    return new
