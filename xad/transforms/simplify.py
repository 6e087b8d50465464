"""Folds constants, hoists what is invariant in a loop, and merges equal ops, in one walk.

The sweeps write simple code and leave this to LLVM. It is done here only for derivatives that stay
at a high level: people read those, LLVM cannot merge ops on tensors, and a tape can be an array
only if its sizes are known ahead of its loops.
"""

import operator
from collections import defaultdict
from collections.abc import Callable, Hashable

from xdsl.dialects.builtin import FloatAttr, i1
from xdsl.ir import Block, Operation, SSAValue

from xad.dialects.ad.internal import AbortIfOp
from xad.dialects.build import Builder, Values, erase, replace
from xad.dialects.flags import allows
from xad.dialects.functions import entry
from xad.dialects.op_info import canonical_name, constant_of, integer_of, is_pure
from xad.dialects.ops import (
    BinaryOp,
    CmpIOp,
    ConstantOp,
    DimOp,
    ForOp,
    GenericOp,
    IfOp,
    SelectOp,
    StructuredOp,
    TensorDimOp,
)
from xad.dialects.types import bits, holds_float, is_integer, is_scalar, is_tensor, rank_of, shape
from xad.ir import loops
from xad.ir.arrays import as_index, size_of_axis
from xad.ir.data_flow import inputs_of
from xad.ir.generics import erase_unused, fill_value_of
from xad.ir.slices import is_speculatable
from xad.ir.tensor_sizes import Axis, origin_of_size
from xad.transforms.dce import prune
from xad.transforms.inline import inline

_ON_INTEGERS: dict[str, Callable[[int, int], int]] = {
    "arith.addi": operator.add, "arith.subi": operator.sub, "arith.muli": operator.mul,
    "arith.andi": operator.and_, "arith.ori": operator.or_, "arith.xori": operator.xor,
    "arith.maxsi": max, "arith.minsi": min,
}  # fmt: skip
_RELATIONS = {
    "eq": operator.eq, "ne": operator.ne, "slt": operator.lt, "sle": operator.le,
    "sgt": operator.gt, "sge": operator.ge,
}  # fmt: skip
_RIGHT_IDENTITIES = {"arith.addi": 0, "arith.subi": 0, "arith.muli": 1, "arith.divui": 1}


def simplify(function: Operation) -> None:
    """Simplifies a function of structured control flow, and removes its dead code."""
    simplify_block(entry(function))
    prune([function])


def simplify_block(block: Block) -> None:
    """Simplifies one block, and leaves its dead code."""
    _Simplifier().visit_block(block)


class _Simplifier:
    """One walk over a function, in which each op is folded, hoisted and merged in turn."""

    def __init__(self) -> None:
        self._known = defaultdict[Block | None, dict[Hashable, Operation]](dict)
        """For each block, the ops in it that have been visited and can serve for their equals."""

    def visit_block(self, block: Block) -> None:
        for op in list(block.ops):
            self._visit(op)

    def _visit(self, op: Operation) -> None:
        previous, following, block = op.prev_op, op.next_op, op.parent
        if fold(op):
            # Whatever now stands in the op's place may fold in turn.
            assert block
            new = previous.next_op if previous else block.first_op
            while new and new is not following:
                current, new = new, new.next_op
                self._visit(current)
            return
        for region in op.regions if isinstance(op, (StructuredOp, GenericOp)) else ():
            self.visit_block(region.block)
        if isinstance(op, GenericOp):
            erase_unused(op.body.block)
        if is_pure(op) or isinstance(op, AbortIfOp):
            _hoist(op)
            self._merge(op)

    def _merge(self, op: Operation) -> None:
        """Replaces `op` by an equal op that comes before it, if there is one."""
        # Of two checks of one condition, the second cannot fail.
        key = (op.name, *op.operands) if isinstance(op, AbortIfOp) else _key(op, {})
        around: Operation | None = op
        while around and (around is op or isinstance(around, StructuredOp)):
            if equal := self._known[around.parent].get(key):
                return replace(op, equal.results)
            around = around.parent_op()
        self._known[op.parent][key] = op


def _key(op: Operation, local: dict[SSAValue, int]) -> Hashable:
    """Returns a key that equal ops share. `local` numbers the values of the regions around it."""
    parts: list[Hashable] = [op.name, op.result_types, *(local.get(x, x) for x in op.operands)]
    for name, value in (op.properties | op.attributes).items():
        # As numbers, the two zeros are equal.
        parts.append((name, str(value) if isinstance(value, FloatAttr) else value))
    for block in (region.block for region in op.regions):
        for value in (*block.args, *(x for inner in block.ops for x in inner.results)):
            local[value] = len(local)
        parts += (_key(inner, local) for inner in block.ops)
    return tuple(parts)


def _hoist(op: Operation) -> None:
    """Moves an op out of as many branches and loops as it can leave."""
    while isinstance(around := op.parent_op(), StructuredOp) and _can_leave(op, around):
        op.detach()
        Builder.at(around).insert(op)


def _can_leave(op: Operation, around: Operation) -> bool:
    if not op.results or any(loops.is_inside(x, around) for x in inputs_of(op)):
        return False
    if isinstance(op, (ConstantOp, DimOp)):
        return True
    types = *op.operand_types, *op.result_types
    if all(map(is_scalar, types)) and not any(map(holds_float, types)):
        return is_speculatable(op)
    # A float that the program never computes might turn a zero adjoint into a NaN.
    always_runs = isinstance(around, ForOp) and (integer_of(around.ub) or 0) > 0
    # An op on dynamic sizes must stay behind the checks of those.
    is_static = all(min(shape(type), default=0) >= 0 for type in types if is_tensor(type))
    return always_runs and is_static


def fold(op: Operation) -> bool:
    """Replaces an op by something simpler if it can, and returns whether it has."""
    if isinstance(op, IfOp) and (known := integer_of(op.condition)) is not None:
        inline(op, op.true_region if known else op.false_region, ())
        return True
    if isinstance(op, AbortIfOp) and integer_of(op.condition) == 0:
        erase(op)
        return True
    if isinstance(op, ForOp):
        for arg in loops.iter_args(op):
            if arg.next is arg.current:
                arg.current.replace_all_uses_with(arg.initial)
                arg.final.replace_all_uses_with(arg.initial)
        return False
    if len(op.results) != 1 or (value := _simpler_value(op)) is None:
        return False
    if isinstance(value, int):
        value = Builder.at(op).constant(value, op.results[0].type)
    if isinstance(value.owner, ConstantOp):  # Many ops share it, so it takes the name of none.
        op.results[0].name_hint = None
    replace(op, [value])
    return True


def _simpler_value(op: Operation) -> SSAValue | int | None:
    """Returns the one result of an op as an integer or as an earlier value, if it is known."""
    if isinstance(op, DimOp):
        return _earlier_size(op)
    if isinstance(op, SelectOp) and (known := integer_of(op.condition)) is not None:
        return op.true_value if known else op.false_value
    if op.name == "tensor.extract":
        return fill_value_of(op.operands[0])
    if op.name == "arith.addf" and allows(op, "nsz"):
        return _other_than_zero(op.operands)
    if not (is_scalar(op.results[0].type) and is_integer(op.results[0].type)):
        return None
    name = canonical_name(op)
    if name in ("arith.index_cast", "arith.extsi", "arith.trunci"):
        return integer_of(op.operands[0])
    if name == "arith.extui" and (known := integer_of(op.operands[0])) is not None:
        return known % (1 << bits(op.operands[0].type))
    if name in ("arith.andi", "arith.ori") and op.results[0].type == i1:
        return _logical_result(op.operands, neutral=name == "arith.andi")
    return _integer_result(op) if isinstance(op, (BinaryOp, CmpIOp)) else None


def _earlier_size(dim: DimOp) -> SSAValue | None:
    axis = integer_of(dim.index)
    is_ranked = isinstance(dim, TensorDimOp) or hasattr(dim.source.type, "shape")
    if axis is None or not is_ranked or not 0 <= axis < rank_of(dim.source.type):
        return None
    if origin_of_size(dim.source, axis) == Axis(dim.source, axis):
        return None
    b = Builder.at(dim)
    return as_index(b, size_of_axis(b, dim.source, axis))


def _other_than_zero(pair: Values) -> SSAValue | None:
    first, second = pair
    if constant_of(first) == 0:
        return second
    return first if constant_of(second) == 0 else None


def _logical_result(pair: Values, neutral: bool) -> SSAValue | None:
    """Returns the result of an `and` or an `or` of two conditions, if one is a constant."""
    for one, other in (pair, pair[::-1]):
        if (known := integer_of(one)) is not None:
            return other if bool(known) == neutral else one
    return None


def _integer_result(op: BinaryOp | CmpIOp) -> SSAValue | int | None:
    left, right = integer_of(op.lhs), integer_of(op.rhs)
    if isinstance(op, CmpIOp):
        if op.lhs is op.rhs:
            left = right = 0
        relation = _RELATIONS.get(op.predicate_name)
        if relation is None or left is None or right is None:
            return None
        return int(relation(left, right))
    name = canonical_name(op)
    if right is not None and right == _RIGHT_IDENTITIES.get(name):
        return op.lhs
    if left is None or right is None:
        return None
    if name == "arith.divui" and left >= 0 and right > 0:
        return left // right
    return _ON_INTEGERS[name](left, right) if name in _ON_INTEGERS else None
