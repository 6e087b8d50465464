"""Makes a test of how many equalities held into an equality itself.

    for (i = 0; i < n; i++) zeros += x[i] == 0;
    if (zeros < n) assemble(x);

The loop also works out the *general count*, which it would reach if no equality held. On the
general path the test is of that count. So a trial runs only if the two give different outcomes.
"""

from collections.abc import Collection, Iterator
from typing import cast

from xdsl.dialects.builtin import UnitAttr, f32, i1
from xdsl.ir import Block, BlockArgument, Operation, OpResult, SSAValue, Use

from xad.dialects.build import Builder, add_results
from xad.dialects.marks import Mark
from xad.dialects.op_info import canonical_name, producer
from xad.dialects.ops import CmpIOp, IfOp, LoopOp, SelectOp
from xad.graphs import reachable
from xad.ir.data_flow import forwarded_to
from xad.ir.loops import add_iter_args, body, iter_args, terminator
from xad.ir.walk import operations
from xad.transforms.shortcuts.agreement import is_count
from xad.transforms.shortcuts.guard import Guard

_EXTENSIONS = ("arith.extui", "arith.extsi")
_COUNTING = ("arith.addi", "arith.subi", "arith.trunci", *_EXTENSIONS)


def _counts_from(use: Use) -> list[SSAValue]:
    """Returns the counts that one use of a count gives."""
    is_counting = canonical_name(use.operation) in _COUNTING
    return list(use.operation.results) if is_counting else forwarded_to(use)


def _counts_after(value: SSAValue) -> Iterator[SSAValue]:
    return (count for use in value.uses for count in _counts_from(use))


class _GeneralCounts:
    """Writes, beside each of some counts, what it would be if no equality held."""

    def __init__(self, counts: Collection[SSAValue], outcomes: dict[Operation, bool]) -> None:
        """`outcomes` has the general path's condition for each op that counts an equality."""
        self._counts = counts
        self._outcomes = outcomes
        self._written: dict[SSAValue, SSAValue] = {}

    def of(self, value: SSAValue) -> SSAValue:
        if value not in self._counts:
            return value
        if value not in self._written:
            op = value.block.parent_op() if isinstance(value, BlockArgument) else value.owner
            if isinstance(op, LoopOp):
                self._carry(op, value)
            else:
                self._written[value] = self._compute(cast(OpResult, value))
        return self._written[value]

    def _carry(self, loop: Operation, value: SSAValue) -> None:
        carried = next(x for x in iter_args(loop) if value in (x.current, x.final))
        initial = self.of(carried.initial)
        if value in self._written:  # The initial value has led here through an outer loop.
            return
        (twin,) = add_iter_args(loop, [initial])
        self._written |= {carried.current: twin.current, carried.final: twin.final}
        last = terminator(body(loop))
        position = len(last.operands) - 1
        following = self.of(carried.next)
        last.operands[position] = following

    def _compute(self, value: OpResult) -> SSAValue:
        op = value.op
        if isinstance(op, IfOp):
            ends = [terminator(region.block) for region in op.regions]
            twins = [self.of(end.operands[value.index]) for end in ends]
            for end, twin in zip(ends, twins, strict=True):
                end.operands = [*end.operands, twin]
            return add_results(op, [value.type])[0]
        operands = list(map(self.of, op.operands))
        b = Builder.at(op)
        if op in self._outcomes:
            operands[0] = b.constant(1 if self._outcomes[op] else 0, i1)
        return b.like(op, operands).results[0]


def _expose(test: CmpIOp, general: _GeneralCounts) -> SSAValue:
    """Makes a test of a count depend on a new equality, which holds if that count is special."""
    operands = list(map(general.of, test.operands))
    b = Builder.after(test)
    uses = list(test.result.uses)
    general_outcome = b.like(test, operands).results[0]
    # A guard is made of comparisons of floats.
    is_usual = b.value("arith.uitofp", [b.compare("eq", test.result, general_outcome)], f32)
    equality = b.compare("oeq", is_usual, 0)
    cast(OpResult, equality).op.attributes[Mark.COUNTS_EQUALITIES] = UnitAttr()
    outcome = b.select(equality, test.result, general_outcome)
    for use in uses:
        use.operation.operands[use.index] = outcome
    return equality


def expose_counts(block: Block, equalities: Collection[SSAValue]) -> list[SSAValue]:
    """Rewrites the tests of what a function's loops have counted, and returns their equalities."""
    guard = Guard(list(equalities))
    outcomes: dict[Operation, bool] = {}
    counts: dict[SSAValue, None] = {}
    ops = list(operations(block))
    for op in ops:
        is_choice = isinstance(op, SelectOp) or canonical_name(op) in _EXTENSIONS
        if not (is_choice and is_count(op.results[0].type)):
            continue
        if (outcome := guard.general_side(op.operands[0])) is None:
            continue
        own = reachable(list[SSAValue](op.results), _counts_after)
        is_tally = any(isinstance(x, BlockArgument) for x in own)
        is_tally = is_tally and any(producer(x, "arith.addi") for x in own)
        # A count that is also a length or an index has to agree with its tests.
        uses = (use for count in own for use in count.uses)
        if is_tally and all(_counts_from(x) or isinstance(x.operation, CmpIOp) for x in uses):
            outcomes[op] = outcome
            counts |= own
    general = _GeneralCounts(counts, outcomes)
    tests = (op for op in ops if isinstance(op, CmpIOp) and any(x in counts for x in op.operands))
    return [_expose(test, general) for test in tests]
