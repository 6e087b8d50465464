"""Makes the products in a loop cheaper for the lanes, before `fission` splits the loop.

An op on a varying value costs N times as much as one that the lanes share. So guards are taken off
the usual path, and shared factors are multiplied together first.
"""

from functools import partial, reduce
from typing import NamedTuple

from xdsl.ir import Block, Operation, SSAValue

from xad.dialects.ad.internal import StrongZeroMulOp
from xad.dialects.build import Builder, Values, erase, redirect, replace
from xad.dialects.op_info import canonical_name, is_plain_store, is_pure
from xad.dialects.types import is_float, is_vector
from xad.engine.batch.shape_analysis import Shapes
from xad.ir import loops
from xad.ir.walk import operations
from xad.rules.add_adjoints import REORDERABLE, add
from xad.transforms.speculate_products import KEEPS_NAN

_KEEPS_NAN = {"ad.strong_zero_mul", "scf.yield", *KEEPS_NAN}


def _multiply(b: Builder, x: SSAValue, y: SSAValue) -> SSAValue:
    return b.arith("mulf", x, y, fastmath=REORDERABLE)


def _is_number(value: SSAValue) -> bool:
    return is_float(value.type) and not is_vector(value.type)


def _hides_nan(op: Operation, shapes: Shapes) -> bool:
    """Returns whether a wrong NaN at this op could change something other than to NaN."""
    is_reached = any(shapes[x] and is_float(x.type) for x in op.operands)
    return is_plain_store(op) or (is_reached and canonical_name(op) not in _KEEPS_NAN)


def drop_guards(loop: Operation, shapes: Shapes) -> None:
    """Makes a loop's guarded products plain, and repeats it with guards if that gives NaN.

    A guard only changes NaN to zero, so this is right for a loop that stores nothing.
    """
    ops = list(operations(loops.body(loop)))
    guarded = [op for op in ops if isinstance(op, StrongZeroMulOp) and shapes[op.result]]
    results = [x for x in loop.results if shapes[x]]
    if not (guarded and results and all(map(_is_number, results))):
        return
    if any(_hides_nan(op, shapes) for op in ops):
        return
    b = Builder.after(loop)
    uses = [list(result.uses) for result in results]

    def with_guards(b: Builder) -> Values:
        copy = b.insert(loop.clone())
        return [new for old, new in zip(loop.results, copy.results, strict=True) if shapes[old]]

    is_nan = reduce(partial(b.arith, "ori"), (b.compare("uno", x, x) for x in results))
    checked = b.branch(is_nan, with_guards, lambda _: results)
    for old, new, users in zip(results, checked, uses, strict=True):
        shapes.inherit(new, old)
        redirect(users, new)
    for op in guarded:
        _replace_by_product(op, op.lhs, op.rhs, shapes)


def _replace_by_product(op: Operation, x: SSAValue, y: SSAValue, shapes: Shapes) -> SSAValue:
    product = _multiply(Builder.at(op), x, y)
    shapes.inherit(product, op.results[0])
    replace(op, [product])
    return product


class _Multiple(NamedTuple):
    """A tangent times a factor that the lanes share."""

    tangent: SSAValue
    factor: SSAValue


def _is_multiple(op: Operation, shapes: Shapes) -> bool:
    return op.name == "arith.mulf" and not shapes[op.operands[1]]


def _merged(op: Operation, known: dict[SSAValue, _Multiple], shapes: Shapes) -> _Multiple | None:
    """Returns the result of an op on multiples of one tangent, as a multiple of that tangent."""
    b = Builder.at(op)
    first, last = known.get(op.operands[0]), known.get(op.operands[-1])
    if first is None:
        return None
    if op.name == "arith.negf":
        return first._replace(factor=b.like(op, [first.factor]).results[0])
    if op.name == "arith.addf" and last and last.tangent is first.tangent:
        return first._replace(factor=add(b, first.factor, last.factor))
    if _is_multiple(op, shapes):
        return first._replace(factor=_multiply(b, first.factor, op.operands[1]))
    return None


def merge_multiples(block: Block, shapes: Shapes) -> None:
    """Rewrites `t * a * b + t * c`, with four varying ops, as `t * (a * b + c)`, with one."""
    known: dict[SSAValue, _Multiple] = {}
    for op in list(block.ops):
        for region in op.regions:
            merge_multiples(region.block, shapes)
        if op.properties.get("fastmath") != REORDERABLE or not shapes[op.operands[0]]:
            continue
        if multiple := _merged(op, known, shapes):
            known[_replace_by_product(op, *multiple, shapes)] = multiple
        elif _is_multiple(op, shapes):
            known[op.results[0]] = _Multiple(*op.operands)
    for op in reversed(list(block.ops)[:-1]):
        if not op.regions and is_pure(op) and not any(x.uses for x in op.results):
            erase(op)
