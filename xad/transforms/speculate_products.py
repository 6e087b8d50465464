"""Takes the guards of `ad.strong_zero_mul` off the fast path.

A guard changes a product only from NaN to zero, and NaN survives the arithmetic after it. So a run
of derivative arithmetic is done with plain products, and done again with guards only if one of its
results is NaN:

    t = strong_zero_mul(a, b);           t = a * b;
    u = strong_zero_mul(t, c) + d;  ->   u = t * c + d;
                                         if (isnan(u)) u = ...;  // The code on the left.

In a loop that LLVM will vectorise the guards stay, since a branch would prevent that.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial, reduce

from xdsl.dialects.builtin import IntegerType
from xdsl.ir import Attribute, Block, Operation, SSAValue

from xad.analysis.loop_memory import VECTORISED, will_vectorise
from xad.analysis.reductions import accumulation
from xad.dialects.ad.internal import StrongZeroMulOp
from xad.dialects.build import Builder, Values, redirect, replace
from xad.dialects.op_info import canonical_name, is_pure
from xad.dialects.ops import CallOp, IfOp, LoadOp, LoopOp, StoreOp
from xad.dialects.types import is_float, is_vector, total_bits
from xad.ir.accesses import access_size, address, alias_scope
from xad.ir.addresses import alternatives
from xad.ir.slices import SliceCloner
from xad.rules.add_adjoints import REORDERABLE

KEEPS_NAN = frozenset(
    f"arith.{name}" for name in ("addf", "subf", "mulf", "negf", "select", "extf", "truncf")
)
"""The ops at which a NaN operand either makes the result NaN, or has no effect."""
_FEWEST_IN_VECTORS = 8
"""A guard is cheap in vector code, where it takes this many to pay for a test."""
_LONGEST_RUN = 100
"""Several of LLVM's passes take quadratic time in the length of a block."""


def speculate_products(block: Block, fewest: int = 1) -> None:
    """Rewrites each run of at least `fewest` products in a block, and in the blocks inside it."""
    ops = list(block.ops)
    stores = (op for op in ops if alias_scope(op))
    accumulations = {part: whole for op in stores if (whole := accumulation(op)) for part in whole}
    run = _Run(fewest)
    for op in ops:
        if whole := accumulations.get(op):
            if op is whole.store:
                run.postponed.append(whole)
        elif isinstance(op, StoreOp) and op.is_plain and run.is_used_by(op):
            run.postponed.append((op,))
        elif run.must_include(op):
            run.add(op)
            if len(run.ops) >= _LONGEST_RUN:
                run.finish(Builder.after(op))
                run = _Run(fewest)
        elif not run.can_pass(op):
            run.finish(Builder.at(op))
            run = _Run(fewest)
        if VECTORISED in op.attributes:
            speculate_products(op.regions[0].block, _FEWEST_IN_VECTORS)
        elif isinstance(op, IfOp) or (isinstance(op, LoopOp) and _is_worth_entering(op)):
            for region in op.regions:
                speculate_products(region.block, fewest)


def _is_worth_entering(loop: LoopOp) -> bool:
    """Returns whether a loop has guarded products and stays scalar, which is slow to find out."""
    return any(isinstance(op, StrongZeroMulOp) for op in loop.walk()) and not will_vectorise(loop)


class _Run:
    """Some guarded products and the arithmetic on them, which share one test for NaN."""

    def __init__(self, fewest: int) -> None:
        self._fewest = fewest
        self.ops: dict[Operation, None] = {}
        self.postponed: list[Sequence[Operation]] = []
        """The stores of results, and the additions to memory, that were met. They move after the
        test, or else each would end the run."""
        self._results: set[SSAValue] = set()

    def add(self, op: Operation) -> None:
        self.ops[op] = None
        self._results.add(op.results[0])

    def must_include(self, op: Operation) -> bool:
        """Returns whether an op is a guarded product, or arithmetic on a result of the run."""
        if len(op.results) != 1 or not is_float(op.results[0].type):
            return False
        if isinstance(op, StrongZeroMulOp):
            return True
        return canonical_name(op) in KEEPS_NAN and not self.can_pass(op)

    def can_pass(self, op: Operation) -> bool:
        """Returns whether an op that is not part of the run can stay before the test."""
        if op.regions:
            # Small loops and branches gather the lanes of vectors, all through the arithmetic.
            has_vectors = any(is_vector(value.type) for value in self._results)
            if self.postponed or not has_vectors:
                return False
            return not any(self.is_used_by(x) or isinstance(x, CallOp) for x in op.walk())
        if self.is_used_by(op):
            return False
        if isinstance(op, (LoadOp, StoreOp)):
            return not any(_may_alias(op, whole[-1]) for whole in self.postponed)
        return is_pure(op)

    def is_used_by(self, op: Operation) -> bool:
        return not self._results.isdisjoint(op.operands)

    def finish(self, b: Builder) -> None:
        """Emits the test, and then the postponed accumulations."""
        products = [op for op in self.ops if isinstance(op, StrongZeroMulOp)]
        if len(products) >= self._fewest:
            self._repeat_if_nan(b)
            for op in products:
                replace(op, [Builder.at(op).arith("mulf", op.lhs, op.rhs, fastmath=REORDERABLE)])
        for whole in self.postponed:
            for op in whole:
                op.detach()
                b.insert(op)

    def _repeat_if_nan(self, b: Builder) -> None:
        """Emits a guarded copy of the run in a rare branch, and makes later ops use its results."""
        later_uses = {
            op.results[0]: uses
            for op in self.ops
            if (uses := [use for use in op.results[0].uses if use.operation not in self.ops])
        }
        results = list[SSAValue](later_uses)

        def with_guards(b: Builder) -> Values:
            copy = SliceCloner.of_ops(self.ops, b)
            for op in self.ops:
                copy.clone(op)
            return [copy(result) for result in results]

        checked = b.branch(b.rarely(_any_nan(b, results)), with_guards, lambda _: results)
        for value, uses in zip(checked, later_uses.values(), strict=True):
            redirect(uses, value)


def _may_alias(access: Operation, store: Operation) -> bool:
    scopes = alias_scope(access), alias_scope(store)
    if None not in scopes and scopes[0] != scopes[1]:
        return False
    (pointer, *indices), (target, *_) = address(access), address(store)
    return bool(indices) or any(
        base is not other or -access_size(access) < start - other_start < access_size(store)
        for base, start in alternatives(pointer, depth=1)
        for other, other_start in alternatives(target, depth=1)
    )


def _any_nan(b: Builder, values: Values) -> SSAValue:
    """Emits a test for a NaN among some values. Adding them first saves comparisons."""
    by_type = defaultdict[Attribute, list[SSAValue]](list)
    for value in values:
        by_type[value.type].append(value)
    return reduce(partial(b.arith, "ori"), (_has_nan(b, group) for group in by_type.values()))


def _has_nan(b: Builder, values: Values) -> SSAValue:
    """Emits that test for floats or vectors of one type."""
    # A tree of sums has a shorter latency than a chain, and one comparison tests two values.
    while len(values) > 2:
        values = [*values[2:], b.arith("addf", *values[:2])]
    lanes = b.compare("uno", values[0], values[-1])
    if not is_vector(lanes.type):
        return lanes
    return b.compare("ne", b.bitcast(lanes, IntegerType(total_bits(lanes.type))), 0)
