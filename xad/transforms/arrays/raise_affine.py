"""Raises counted loops, loads and stores to the affine dialect, where their indices are affine.

An index is affine if it is a sum of multiples of the induction variables of `affine.for` loops,
which are its dimensions, and of values from the top level of the function, which are its symbols.
"""

from collections import Counter

from xdsl.dialects.builtin import AffineMapAttr, i32
from xdsl.ir import Attribute, Operation, OpResult, SSAValue
from xdsl.ir.affine import AffineExpr, AffineMap

from xad.dialects.build import Builder, Values, array, erase, integer, replace
from xad.dialects.functions import entry
from xad.dialects.op_info import integer_of
from xad.dialects.ops import ForOp, MemRefLoadOp, MemRefStoreOp
from xad.dialects.types import INDEX
from xad.ir.loops import block_of, terminator
from xad.ir.walk import operations

_Sum = dict[SSAValue | None, int]
"""The coefficient of each value in an affine index. That of None is the constant term."""


def raise_to_affine(function: Operation) -> None:
    """Raises what it can in a function of structured control flow."""
    # Outer loops come first, so that their induction variables are dimensions for what is inside.
    for op in list(operations(entry(function))):
        if isinstance(op, ForOp):
            _raise_loop(op)
        elif isinstance(op, (MemRefLoadOp, MemRefStoreOp)) and (found := _as_map(op.indices)):
            map, inputs = found
            rest = op.operands[: len(op.operands) - len(op.indices)]
            name = op.name.replace("memref", "affine")
            new = Builder.at(op).op(name, [*rest, *inputs], op.result_types, map=map)
            replace(op, new.results)
    _erase_unused_indices(function)


def _raise_loop(loop: ForOp) -> None:
    lower, upper, step = _as_map([loop.lb]), _as_map([loop.ub]), integer_of(loop.step)
    if loop.ub.type != INDEX or not (lower and upper and step):
        return
    ending = terminator(loop.body.block)
    Builder.at(ending).op("affine.yield", ending.operands)
    erase(ending)
    new = Builder.at(loop).op(
        "affine.for",
        [*lower[1], *upper[1], *loop.iter_args],
        loop.result_types,
        [loop.detach_region(0)],
        lowerBoundMap=lower[0],
        upperBoundMap=upper[0],
        step=integer(step, INDEX),
        operandSegmentSizes=array(i32, len(lower[1]), len(upper[1]), len(loop.iter_args)),
    )
    replace(loop, new.results)


def _owner_name(value: SSAValue) -> str | None:
    """Returns the name of the op in whose region a value is defined."""
    owner = block_of(value).parent_op()
    return owner and owner.name


def _is_dimension(value: SSAValue) -> bool:
    return _owner_name(value) == "affine.for" and value is block_of(value).args[0]


def _as_sum(value: SSAValue) -> _Sum | None:
    """Returns an index as a sum of dimensions and symbols, or None if it is not affine."""
    if (number := integer_of(value)) is not None:
        return {None: number}
    if isinstance(value, OpResult) and (terms := _terms_of(value.op)):
        sums = [(_as_sum(term), factor) for term, factor in terms]
        total = Counter[SSAValue | None]()
        for each, factor in sums:
            total.update({leaf: factor * n for leaf, n in (each or {}).items()})
        if all(each is not None for each, _ in sums):
            return total
    return {value: 1} if _is_dimension(value) or _owner_name(value) == "func.func" else None


def _terms_of(op: Operation) -> list[tuple[SSAValue, int]]:
    """Returns the operands of a linear op, each with its factor, or nothing for any other op."""
    if op.name in ("arith.addi", "arith.subi"):
        return [(op.operands[0], 1), (op.operands[1], 1 if op.name == "arith.addi" else -1)]
    if op.name == "arith.muli":
        for term, other in (op.operands, op.operands[::-1]):
            if (factor := integer_of(other)) is not None:
                return [(term, factor)]
    return []


def _as_map(indices: Values) -> tuple[Attribute, Values] | None:
    """Returns the affine map that gives these indices, and its operands, if there is one."""
    sums = [each for each in map(_as_sum, indices) if each is not None]
    if len(sums) < len(indices):
        return None
    leaves = dict.fromkeys(leaf for each in sums for leaf, n in each.items() if leaf and n)
    dims = [leaf for leaf in leaves if _is_dimension(leaf)]
    symbols = [leaf for leaf in leaves if leaf not in dims]
    variables = {leaf: AffineExpr.dimension(n) for n, leaf in enumerate(dims)}
    variables |= {leaf: AffineExpr.symbol(n) for n, leaf in enumerate(symbols)}

    def expression(total: _Sum) -> AffineExpr:
        terms = [
            x if total[leaf] == 1 else x * total[leaf]
            for leaf, x in variables.items()
            if total.get(leaf)
        ]
        if total.get(None) or not terms:
            terms.append(AffineExpr.constant(total.get(None, 0)))
        return sum(terms[1:], terms[0])

    whole = AffineMap(len(dims), len(symbols), tuple(map(expression, sums)))
    return AffineMapAttr(whole), [*dims, *symbols]


def _erase_unused_indices(function: Operation) -> None:
    for op in list(function.walk(reverse=True)):
        if (
            op.result_types == (INDEX,)
            and op.dialect_name() == "arith"
            and not op.results[0].first_use
        ):
            erase(op)
