"""Takes the guards of `ad.strong_zero_mul` off the fast path of code that will not be vectorised.

A guard changes a product only from NaN to zero, and NaN survives the arithmetic after it. So a run
of derivative arithmetic is done with plain products, and done again with guards only if something
that it gives is NaN. In a loop that LLVM will vectorise the guards stay, as masks.
"""

from dataclasses import dataclass
from functools import partial, reduce

from xdsl.context import Context
from xdsl.dialects.builtin import IntegerType, ModuleOp
from xdsl.ir import Block, Operation, SSAValue

from xad.analysis.loop_memory import will_vectorise
from xad.analysis.reductions import Accumulation, accumulation
from xad.dialects.build import Builder, Values, replace
from xad.dialects.functions import CALLS, entry
from xad.dialects.op_info import LOADS, canonical_name, is_pure
from xad.dialects.types import is_float, is_vector, total_bits
from xad.ir import loops
from xad.ir.accesses import STORES, alias_scope
from xad.ir.tape import tuned_derivatives
from xad.passes.base import XadPass
from xad.rules.add_adjoints import REORDERABLE

_KEEPS_NAN = frozenset(
    [
        "ad.strong_zero_mul",
        *(f"arith.{name}" for name in ("addf", "subf", "mulf", "negf", "select", "extf", "truncf")),
    ]
)
_LONGEST_RUN = 100
"""Several of LLVM's passes take quadratic time in the length of a block."""


def _has_nan(b: Builder, value: SSAValue) -> SSAValue:
    lanes = b.compare("uno", value, value)
    if not is_vector(lanes.type):
        return lanes
    return b.compare("ne", b.bitcast(lanes, IntegerType(total_bits(lanes.type))), 0)


class _Run:
    """Guarded products, the arithmetic on them, and the accumulations that wait for it."""

    def __init__(self) -> None:
        self.ops: dict[Operation, None] = {}
        self.values: set[SSAValue] = set()
        self.waiting: list[Accumulation] = []

    def takes(self, op: Operation) -> bool:
        """Whether `op` can stay before the check."""
        if op.regions and not self.waiting and any(is_vector(x.type) for x in self.values):
            # Lanes are gathered by small loops and branches, all through the arithmetic.
            return all(
                self.values.isdisjoint(x.operands) and x.name not in CALLS for x in op.walk()
            )
        if op.regions or not self.values.isdisjoint(op.operands):
            return False
        if op.name in STORES or op.name in LOADS:
            return not self.waiting or alias_scope(op) not in (
                None,
                *(alias_scope(w.store) for w in self.waiting),
            )
        return is_pure(op)

    def close(self, b: Builder) -> None:
        if any(op.name == "ad.strong_zero_mul" for op in self.ops):
            self._check(b)
        for op in (op for each in self.waiting for op in each):
            op.detach()
            b.insert(op)
        self.__init__()

    def _check(self, b: Builder) -> None:
        results = [op.results[0] for op in self.ops]
        uses = {
            r: outer
            for r in results
            if (outer := [u for u in r.uses if u.operation not in self.ops])
        }

        def guarded(inner: Builder) -> Values:
            again: dict[SSAValue, SSAValue] = {}
            for op in self.ops:
                again[op.results[0]] = inner.like(
                    op, [again.get(x, x) for x in op.operands]
                ).results[0]
            return [again[value] for value in uses]

        by_type: dict[object, list[SSAValue]] = {}
        for value in uses:
            by_type.setdefault(value.type, []).append(value)
        totals = (reduce(partial(b.arith, "addf"), values) for values in by_type.values())
        is_nan = reduce(partial(b.arith, "ori"), (_has_nan(b, total) for total in totals))
        checked = b.branch(b.rarely(is_nan), guarded, lambda _: list(uses))
        for value, outer in zip(checked, uses.values(), strict=True):
            for use in outer:
                use.operation.operands[use.index] = value
        for op in self.ops:
            if op.name == "ad.strong_zero_mul":
                replace(op, [Builder.at(op).arith("mulf", *op.operands, fastmath=REORDERABLE)])


def _speculate(block: Block) -> None:
    run, ops = _Run(), list(block.ops)
    stores = (op for op in ops if alias_scope(op))
    sums = {part: each for op in stores if (each := accumulation(op)) for part in each}
    for op in ops:
        is_number = len(op.results) == 1 and is_float(op.results[0].type)
        if op in sums:
            run.waiting += [sums[op]] * (op is sums[op].store)
        elif is_number and (
            op.name == "ad.strong_zero_mul"
            or (canonical_name(op) in _KEEPS_NAN and not run.takes(op))
        ):
            run.ops[op] = None
            run.values.add(op.results[0])
            if len(run.ops) >= _LONGEST_RUN:
                run.close(Builder.after(op))
        elif not run.takes(op):
            run.close(Builder.at(op))
        if op.name == "scf.if" or (op.name in loops.LOOPS and not will_vectorise(op)):
            for region in op.regions:
                _speculate(region.block)


@dataclass(frozen=True)
class SpeculateProductsPass(XadPass):
    """Multiply without guards, and again with them only if that gave NaN."""

    name = "speculate-products"

    def transform(self, ctx: Context, op: ModuleOp) -> None:
        for function in tuned_derivatives(op):
            _speculate(entry(function))
