"""Fuses elementwise ops on tensors into their users, which saves an array and a pass over it.

    %t = generic(%x, %b) { x + b }
    %y = generic(%t) { tanh t }        becomes        %y = generic(%x, %b) { tanh (x + b) }

Before differentiation only cheap ops are fused, since each adjoint of the user computes them again.
"""

from functools import cache
from typing import cast

from xdsl.ir import BlockArgument, Operation, SSAValue
from xdsl.ir.affine import AffineMap

from xad.analysis.reductions import additions
from xad.dialects.affine_maps import is_permutation, plain_axes
from xad.dialects.build import Builder, erase, replace
from xad.dialects.op_info import is_pure, is_transcendental, producer
from xad.dialects.ops import ConstantOp, GenericOp, defining_op
from xad.dialects.types import is_tensor
from xad.ir.arrays import allocate_like, evaluate
from xad.ir.generics import Generic, GenericBuilder, Operand

_MOST_INPUTS = 6
"""A limit on a fused op's inputs, as the adjoint of each one computes the body again."""
_MOST_INPUTS_AT_LAST = 12
"""The limit once no derivative follows. Each input takes a register for its address."""


def fuse(root: Operation, is_last: bool = False) -> None:
    """Fuses producers into each generic op while it can, and erases the ops that are then dead.

    If `is_last`, the code will not be differentiated any more.
    """
    _erase_dead(root)
    for op in [op for op in root.walk() if isinstance(op, GenericOp) and len(op.results) == 1]:
        if op.parent is None or op.attributes or not is_pure(op):
            continue
        user = Generic(op)
        if _has_idle_inputs(user):
            user = _rebuild(user)
        while found := _candidate(user, is_last):
            user = _rebuild(user, found)
        if copied := _copied_tensor(user):
            replace(user.op, [copied])
    _erase_dead(root)


def _erase_dead(root: Operation) -> None:
    for op in [op for op in root.walk(reverse=True) if op.results]:
        is_on_tensors = any(map(is_tensor, (*op.operand_types, *op.result_types)))
        if is_on_tensors and is_pure(op) and not any(result.first_use for result in op.results):
            erase(op)


def _has_idle_inputs(generic: Generic) -> bool:
    """Returns whether an input is a repeat, a constant, or unused and yet computed."""
    if len(set(generic.ins)) < len(generic.ins):
        return not generic.factors
    for argument, (value, _) in zip(generic.body.args, generic.ins, strict=False):
        if not argument.first_use and not producer(value, "tensor.empty"):
            return True
        if generic.inner and not is_tensor(value.type) and defining_op(value, ConstantOp):
            return True
    return False


def _copied_tensor(generic: Generic) -> SSAValue | None:
    """Returns the operand that an op's result equals, if it is only a copy."""
    yielded, (out,) = generic.yielded[0], generic.outs
    if generic.inner or yielded.owner is not generic.body or not is_permutation(out.map):
        return None
    source = generic.operands[generic.body.args.index(yielded)]
    return source.value if source.map == out.map and source.value.type == out.value.type else None


def is_matrix_product(generic: Generic) -> bool:
    """Returns whether each of a contraction's two factors is used again along some loop."""
    if not (generic.factors and generic.reduced):
        return False
    left, right = (operand.map.used_dims() for _, operand in generic.factors)
    return bool(left - right and right - left)


def _candidate(user: Generic, is_last: bool) -> tuple[Operand, Generic] | None:
    """Returns an operand of `user`, with a producer that can be fused into it."""
    if user.reduced and not additions(user):
        return None
    for argument, operand in user.read():
        op = defining_op(operand.value, GenericOp)
        if op is None or op.attributes or not is_pure(op):
            continue
        source = Generic(op)
        is_elementwise = len(source.outs) == 1 and is_permutation(source.outs[0].map)
        if is_elementwise and _pays(user, argument, source, is_last):
            return operand, source
    return None


def _pays(user: Generic, argument: BlockArgument, source: Generic, is_last: bool) -> bool:
    """Returns whether `user` is better off computing `argument` than reading it."""
    value, map = user.operands[argument.index]
    if argument in user.olds and not is_permutation(map):
        return False
    if is_matrix_product(user):  # Only a transpose leaves it one.
        is_transpose = [is_permutation(operand.map) for _, operand in source.read()] == [True]
        return is_transpose and not source.inner and None not in plain_axes(map)
    if not source.inner:  # A producer that computes nothing is free to repeat.
        return True
    if user.has_vectors and not source.has_vectors:  # The producer would become scalar code.
        return False
    users = {use.operation for use in value.uses}
    is_read_once = len({y for _, y in user.read() if y.value is value}) == 1 and is_permutation(map)
    if users != {user.op} or not is_read_once or source.op.parent is not user.op.parent:
        return False
    count = len(user.ins) + len(source.ins)
    if is_last:
        return count <= _MOST_INPUTS_AT_LAST
    repeated = [*source.inner]
    if any(op.name == "tensor.extract" for op in source.inner):
        # A body that gathers becomes loops, which tape costly results. Only a reduction gains.
        if is_permutation(user.outs[0].map):
            return False
        repeated += user.inner
    return count <= _MOST_INPUTS and not any(is_transcendental(op) for op in repeated)


def fuse_producer(user: Generic, operand: Operand) -> Generic:
    """Has an op compute an operand, which an elementwise op makes, whether or not that pays."""
    return _rebuild(user, (operand, Generic(cast(Operation, operand.value.owner))))


def _rebuild(user: Generic, fused: tuple[Operand, Generic] | None = None) -> Generic:
    """Replaces `user` by an op with only the inputs that it needs.

    If `fused` is given, the new op computes that operand with the body of its producer.
    """
    b = Builder.at(user.op)
    consumed, source = fused or (None, None)
    (out,) = user.outs
    is_fresh = out == consumed and is_permutation(out.map)
    nest = GenericBuilder(b, out.at(allocate_like(b, out.value)) if is_fresh else out)

    def read(operand: Operand) -> SSAValue:
        constant = defining_op(operand.value, ConstantOp)
        is_fill = source is not None and not (source.inner or user.inner)
        if constant and not (is_tensor(operand.value.type) or is_fill):
            return nest.b.like(constant, ()).results[0]
        return nest.read(operand)

    @cache
    def element(operand: Operand) -> SSAValue:
        if source is None or operand != consumed:
            return read(operand)
        # `change` maps the user's loops to the producer's.
        loops = dict(zip(plain_axes(source.outs[0].map), operand.map.results, strict=True))
        change = AffineMap(user.rank, 0, tuple(loops[n] for n in range(source.rank)))

        def counter(loop: int) -> SSAValue:
            counters = [nest.counter(n) for n in range(user.rank)]
            return evaluate(nest.b, change.results[loop], counters)

        moved = {x: read(Operand(y.value, y.map.compose(change))) for x, y in source.read()}
        return source.inline(nest.b, dict(moved.items()), counter)[0]

    given: dict[SSAValue, SSAValue] = {} if is_fresh else {user.olds[0]: nest.olds[0]}
    given |= {x: element(y) for x, y in user.read() if x not in given}
    values = user.inline(nest.b, given, nest.counter)
    # An operand that is there only to give a loop its length need not be computed.
    tensors = [operand for operand in user.ins if is_tensor(operand.value.type)]
    new = nest.finish(values, lambda: (y.at(allocate_like(b, y.value)) for y in tensors))
    replace(user.op, new.results)
    if source and not source.op.results[0].first_use:
        erase(source.op)
    return Generic(new)
