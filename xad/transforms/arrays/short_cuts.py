"""Brings each short cut on tensors into the body of one generic op, and marks that op.

    %c = generic(%x) { x == 0 }
    %q = generic(%x) { expm1(x) / x }
    %y = generic(%c, %q) { c ? 1 : q }      becomes      generic(%x) { x == 0 ? 1 : expm1(x) / x }

Only then can `transforms/shortcuts` see that the general path depends on the tested value. A marked
op is differentiated as loops, and so gets the same trials as scalar code.
"""

from collections.abc import Callable, Collection, Iterator
from math import isfinite

from xdsl.dialects.builtin import UnitAttr, i1
from xdsl.ir import Operation, OpResult, SSAValue

from xad.dialects.affine_maps import is_permutation
from xad.dialects.names import SHORT_CUT
from xad.dialects.op_info import canonical_name, constant_of
from xad.dialects.ops import CmpFOp, GenericOp, SelectOp, defining_op
from xad.dialects.types import element, is_float
from xad.graphs import reachable
from xad.ir.generics import Generic
from xad.transforms.arrays.fusion import fuse_producer
from xad.transforms.shortcuts.equalities import equalities_in, value_when_equal
from xad.transforms.shortcuts.guard import Guard
from xad.transforms.shortcuts.masks import expose_masks, is_mask
from xad.transforms.simplify import simplify_block

MayBeActive = Callable[[SSAValue], bool]

_MASK_DEPTH = 3
"""The ops that may lie between a mask and a blend, as in `m * a + (1 - m) * b`."""


def gather_short_cuts(root: Operation, may_be_active: MayBeActive = lambda _: True) -> None:
    """Fuses into each selection its test for an exact value, and all that lies between the two."""
    generics = [op for op in root.walk() if isinstance(op, GenericOp)]
    has_masks = any(is_mask(inner) for op in generics for inner in op.regions[0].block.ops)
    # A blend goes before its products, each of which jumps if it is taken by itself.
    blends = [op for op in reversed(generics) if has_masks and len(_mask_sources(Generic(op))) > 1]
    for op in dict.fromkeys([*blends, *generics]):
        if op.parent is None:
            continue
        user = Generic(op)
        if not (_selections(user) or (has_masks and _applies_mask(user))):
            continue
        tested = {x for x in _tested_operands(user) if may_be_active(x)}
        if tested and _is_fusable(op):
            user = _fuse_since(user, tested)
            simplify_block(user.body)  # A test that was fused twice must be one value again.
            expose_masks(user.inner, _equalities(user))
        if tested and any(_is_short_cut(select, user) for select in _selections(user)):
            user.op.attributes[SHORT_CUT] = UnitAttr()


def _selections(generic: Generic) -> list[SelectOp]:
    """Returns the selections between floats in an op that makes floats."""
    if not any(is_float(out.scalar) for out in generic.outs):
        return []
    return [op for op in generic.inner if isinstance(op, SelectOp) and is_float(op.result.type)]


def _mask_sources(generic: Generic, depth: int = _MASK_DEPTH) -> list[Generic]:
    """Returns the producers of an op's operands that are floats made from a mask."""
    sources = (_elementwise_producer(y.value) for x, y in generic.read() if is_float(x.type))
    return [
        source
        for source in (filter(None, sources) if depth else ())
        if any(map(is_mask, source.inner)) or _mask_sources(source, depth - 1)
    ]


def _applies_mask(generic: Generic) -> bool:
    """Returns whether an op multiplies by a mask of floats, or blends two such products."""
    if not any(is_float(out.scalar) for out in generic.outs):
        return False
    is_product = any(canonical_name(op) == "arith.mulf" for op in generic.inner)
    has_mask = any(map(is_mask, generic.inner)) or bool(_mask_sources(generic, depth=1))
    return (is_product and has_mask) or len(_mask_sources(generic)) > 1


def _equalities(generic: Generic) -> list[SSAValue]:
    """Returns the results of the body's tests for an exact, finite value."""
    tests = (op for op in generic.inner if isinstance(op, CmpFOp))
    finite = (op for op in tests if all(isfinite(constant_of(x) or 0) for x in op.operands))
    return [op.result for op in finite if value_when_equal(op) is not None]


def _is_short_cut(select: SelectOp, generic: Generic) -> bool:
    """Returns whether an equality decides a selection, of which a side uses the tested value."""
    if not (equalities := equalities_in(select.condition, _equalities(generic))):
        return False
    sides = select.true_value, select.false_value
    if test := defining_op(select.condition, CmpFOp):
        # The safe divisor `x == 0 ? 1 : x` plainly jumps.
        bound, numbers = constant_of(test.rhs), set(map(constant_of, sides)) - {None}
        if test.lhs in sides and bound is not None and numbers and bound not in numbers:
            return False
    return not Guard(equalities).dependent.keys().isdisjoint(sides)


def _is_fusable(op: Operation) -> bool:
    is_plain = op.attributes.keys() <= {SHORT_CUT}
    return isinstance(op, GenericOp) and len(op.results) == 1 and is_plain and Generic(op).is_pure


def _elementwise_producer(tensor: SSAValue) -> Generic | None:
    op = defining_op(tensor, GenericOp)
    generic = Generic(op) if op and _is_fusable(op) else None
    return generic if generic and is_permutation(generic.outs[0].map) else None


def _inputs(tensor: SSAValue) -> list[SSAValue]:
    """Returns the operands from which a tensor is computed element by element."""
    source = _elementwise_producer(tensor)
    return [operand.value for _, operand in source.read()] if source else []


def _tested_operands(user: Generic) -> Iterator[SSAValue]:
    """Yields the floats that are tested for an exact value, by an op or for the masks it reads."""

    def masks(op: Operation) -> Iterator[Operation]:
        booleans = (value for value in op.operands if element(value.type) == i1)
        sources = [*map(_elementwise_producer, booleans), *_mask_sources(Generic(op))]
        return (source.op for source in sources if source)

    def operands(value: SSAValue) -> Collection[SSAValue]:
        return value.op.operands if isinstance(value, OpResult) else ()

    for generic in map(Generic, reachable([user.op], masks)):
        compared = reachable(_equalities(generic), operands)
        yield from (y.value for x, y in generic.read() if x in compared and is_float(x.type))


def _can_fuse(user: Generic, argument: SSAValue) -> bool:
    """Returns False for the value that a reduction starts from."""
    return argument not in user.olds or is_permutation(user.outs[0].map)


def _fuse_since(user: Generic, tested: Collection[SSAValue]) -> Generic:
    """Fuses the elementwise ops that lie on a path from `tested` to `user`, and returns the op."""

    def depends(tensor: SSAValue) -> bool:
        return not reachable(_inputs(tensor), _inputs).keys().isdisjoint(tested)

    while between := [y for x, y in user.read() if _can_fuse(user, x) and depends(y.value)]:
        # An op goes before those that feed it, so that each is copied only once.
        feeding = reachable((x for each in between for x in _inputs(each.value)), _inputs)
        user = fuse_producer(user, next(each for each in between if each.value not in feeding))
    return user
