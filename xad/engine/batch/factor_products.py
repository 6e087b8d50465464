"""Makes the products in a loop cheaper for the lanes, before the loop is split."""

from functools import partial, reduce
from typing import NamedTuple

from xdsl.ir import Block, Operation, SSAValue

from xad.dialects.build import Builder, Values, erase, replace
from xad.dialects.op_info import canonical_name, is_plain_store, is_pure
from xad.dialects.types import is_float, is_vector
from xad.engine.batch.shape_analysis import Forms
from xad.ir import loops
from xad.ir.walk import operations
from xad.rules.add_adjoints import REORDERABLE, add

_KEEPS_NAN = {"ad.strong_zero_mul", "scf.yield"} | {
    f"arith.{name}" for name in ("addf", "subf", "mulf", "negf", "select", "extf", "truncf")
}


def _multiply(b: Builder, x: SSAValue, y: SSAValue) -> SSAValue:
    return b.arith("mulf", x, y, fastmath=REORDERABLE)


def _is_number(value: SSAValue) -> bool:
    return is_float(value.type) and not is_vector(value.type)


def _hides_nan(op: Operation, forms: Forms) -> bool:
    """Whether a wrong NaN could change something other than to NaN."""
    is_reached = any(forms[x] and is_float(x.type) for x in op.operands)
    return is_plain_store(op) or (is_reached and canonical_name(op) not in _KEEPS_NAN)


def drop_guards(loop: Operation, forms: Forms) -> None:
    """A guard only changes NaN to zero. So a loop that stores nothing can run without guards, and
    again with them for the lanes in which that gave NaN."""
    ops = list(operations(loops.body(loop)))
    guarded = [op for op in ops if op.name == "ad.strong_zero_mul" and forms[op.results[0]]]
    results = [x for x in loop.results if forms[x]]
    if not (guarded and results and all(map(_is_number, results))):
        return
    if any(_hides_nan(op, forms) for op in ops):
        return
    b, uses = Builder.after(loop), [list(x.uses) for x in results]

    def again(b: Builder) -> Values:
        copy = b.insert(loop.clone())
        return [new for old, new in zip(loop.results, copy.results, strict=True) if forms[old]]

    is_nan = reduce(partial(b.arith, "ori"), (b.compare("uno", x, x) for x in results))
    checked = b.branch(is_nan, again, lambda _: results)
    for old, new, users in zip(results, checked, uses, strict=True):
        forms.inherit(new, old)
        for use in users:
            use.operation.operands[use.index] = new
    for op in guarded:
        _replace_by_product(op, op.operands[0], op.operands[1], forms)


def _replace_by_product(op: Operation, x: SSAValue, y: SSAValue, forms: Forms) -> SSAValue:
    product = _multiply(Builder.at(op), x, y)
    forms.inherit(product, op.results[0])
    replace(op, [product])
    return product


class _Multiple(NamedTuple):
    tangent: SSAValue
    factor: SSAValue
    """Shared by the lanes."""


def _is_multiple(op: Operation, forms: Forms) -> bool:
    return op.name == "arith.mulf" and not forms[op.operands[1]]


def _merged(op: Operation, known: dict[SSAValue, _Multiple], forms: Forms) -> _Multiple | None:
    """An op on multiples of one tangent, as a multiple of that tangent."""
    b, first, last = Builder.at(op), known.get(op.operands[0]), known.get(op.operands[-1])
    if first is None:
        return None
    if op.name == "arith.negf":
        return first._replace(factor=b.like(op, [first.factor]).results[0])
    if op.name == "arith.addf" and last and last.tangent is first.tangent:
        return first._replace(factor=add(b, first.factor, last.factor))
    if _is_multiple(op, forms):
        return first._replace(factor=_multiply(b, first.factor, op.operands[1]))
    return None


def merge_multiples(block: Block, forms: Forms) -> None:
    """In `t * a * b + t * c` the lanes have four things to do, and in `t * (a * b + c)` one."""
    known: dict[SSAValue, _Multiple] = {}
    for op in list(block.ops):
        for region in op.regions:
            merge_multiples(region.block, forms)
        if op.properties.get("fastmath") != REORDERABLE or not forms[op.operands[0]]:
            continue
        if multiple := _merged(op, known, forms):
            known[_replace_by_product(op, *multiple, forms)] = multiple
        elif _is_multiple(op, forms):
            known[op.results[0]] = _Multiple(*op.operands)
    for op in reversed(list(block.ops)[:-1]):
        if not op.regions and is_pure(op) and not any(x.uses for x in op.results):
            erase(op)
