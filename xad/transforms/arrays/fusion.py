"""Fuses cheap elementwise ops on tensors into their users, which saves an array and its shadow."""

from xdsl.ir import BlockArgument, Operation, SSAValue
from xdsl.ir.affine import AffineMap

from xad.analysis.reductions import additions
from xad.dialects.affine_maps import is_permutation, plain_axes
from xad.dialects.build import Builder, erase, replace
from xad.dialects.op_info import is_transcendental, producer
from xad.dialects.types import is_tensor
from xad.ir.generics import Generic, GenericBuilder, Operand

_MOST_INPUTS = 6
"""Each input's adjoint runs through the body by itself."""


def fuse(module: Operation) -> None:
    for op in [op for op in module.walk() if op.name == "linalg.generic" and len(op.results) == 1]:
        while op.parent and (found := _candidate(user := Generic(op))):
            op = _merge(user, *found)
    for op in [op for op in module.walk(reverse=True) if op.results]:
        is_idle = op.name in ("tensor.empty", "tensor.dim") or (
            op.name == "linalg.generic" and Generic(op).is_pure
        )
        if is_idle and not any(result.first_use for result in op.results):
            erase(op)


def _candidate(user: Generic) -> tuple[BlockArgument, Generic] | None:
    if not user.is_pure or user.op.attributes or (user.reduced and not additions(user)):
        return None
    for x, (value, map) in user.read():
        op = producer(value, "linalg.generic")
        if x in user.olds or op is None or op.attributes or None in plain_axes(map):
            continue
        maker = Generic(op)
        is_plain = len(maker.outs) == 1 and is_permutation(maker.outs[0].map)
        if not (is_plain and maker.is_pure) or maker.olds[0].first_use:
            continue
        if user.factors and user.reduced:  # It must stay a contraction.
            fits = not maker.inner and [is_permutation(y.map) for _, y in maker.read()] == [True]
        else:
            users = {use.operation for use in value.uses}
            is_once = users == {user.op} and is_permutation(map) and op.parent is user.op.parent
            is_cheap = not any(is_transcendental(inner) for inner in maker.inner)
            is_small = len(user.ins) + len(maker.ins) <= _MOST_INPUTS
            fits = not maker.inner or (is_once and is_cheap and is_small)
        if fits:
            return x, maker
    return None


def _merge(user: Generic, argument: BlockArgument, maker: Generic) -> Operation:
    sketch, consumed = (
        GenericBuilder(Builder.at(user.op), *user.outs),
        user.operands[argument.index],
    )
    loops = dict(zip(plain_axes(maker.outs[0].map), consumed.map.results, strict=True))
    change = AffineMap(user.rank, 0, tuple(loops[n] for n in range(maker.rank)))

    def moved(operand: Operand) -> Operand:
        return Operand(operand.value, operand.map.compose(change))

    given: dict[SSAValue, SSAValue] = {x: sketch.read(moved(y)) for x, y in maker.read()}
    axes = [axis or 0 for axis in plain_axes(change)]
    (made,) = maker.inline(sketch.b, given, lambda loop: sketch.counter(axes[loop]))
    given = {x: made if y == consumed else sketch.read(y) for x, y in user.read()}
    values = user.inline(sketch.b, given | {user.olds[0]: sketch.olds[0]}, sketch.counter)
    spare = [*(y for y in user.ins if y != consumed), *map(moved, maker.operands)]
    new = sketch.finish(values, lambda: (y for y in spare if is_tensor(y.value.type)))
    replace(user.op, new.results)
    if not maker.op.results[0].first_use:
        erase(maker.op)
    return new
