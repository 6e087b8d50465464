"""Gives the square of a root the derivatives of what is under the root.

    r = sqrt(x * x + y * y);
    energy = k * r * r;          // It has the derivatives of k * (x * x + y * y).

The root has no derivative at zero, so the chain rule would give the energy a Hessian of zero there.
"""

from functools import partial, reduce

from xdsl.ir import Operation, SSAValue

from xad.dialects.build import Builder
from xad.dialects.functions import entry
from xad.dialects.op_info import canonical_name, producer
from xad.dialects.ops import CmpFOp
from xad.ir.walk import operations
from xad.rules.surrogates import give_model
from xad.transforms.shortcuts.equalities import ROOTS

_PRODUCTS = ("arith.mulf", "llvm.fmuladd")


def _factors(value: SSAValue, depth: int = 3) -> list[SSAValue]:
    product = producer(value, "arith.mulf") if depth else None
    return (
        [x for each in product.operands for x in _factors(each, depth - 1)] if product else [value]
    )


def _multiplies_by(op: Operation, factor: SSAValue) -> bool:
    return canonical_name(op) in _PRODUCTS and factor in op.operands[:2]


def _rewrite(product: Operation) -> None:
    """Rewrites a product if each of its two sides has the same root as a factor, once."""
    left, right = (_factors(x) for x in product.operands[:2])
    squared = (x for x in left if left.count(x) == right.count(x) == 1)
    root = next(filter(None, (producer(x, *ROOTS) for x in squared)), None)
    if root is None:
        return
    (result,), (length,) = product.results, root.results
    # A higher power has the right Hessian as it is, and a square that is tested gets a trial.
    users = (use.operation for use in result.uses)
    if any(isinstance(op, CmpFOp) or _multiplies_by(op, length) for op in users):
        return

    def model(b: Builder) -> SSAValue:
        others = (x for x in (*left, *right) if x is not length)
        multiple = reduce(partial(b.arith, "mulf"), others, root.operands[0])
        return reduce(partial(b.arith, "addf"), product.operands[2:], multiple)

    give_model(result, model)


def cancel_squared_roots(function: Operation) -> None:
    """Rewrites each product in a function that squares a root."""
    ops = list(operations(entry(function)))
    if any(canonical_name(op) in ROOTS for op in ops):
        for op in ops:
            if canonical_name(op) in _PRODUCTS:
                _rewrite(op)
