"""Spares the trial of a variable that still holds the constant that it started with.

    large = 0;
    for (i = 0; i < n; i++) if (fabs(x[i]) > 1e19) large += ...;
    if (large != 0) ...

On ordinary inputs the equality holds in every call, but `large` has no derivative to lose. A flag
that goes with the variable through branches and loops says whether it has been computed.

The same goes for a parameter that some callers give a literal, as in `axpy(1.0, x, y)`. Those calls
get their own copy of the function, in which the analysis finds that the parameter is not varied.
"""

from typing import cast

from xdsl.dialects.builtin import UnitAttr, f64, i1
from xdsl.ir import BlockArgument, Operation, OpResult, SSAValue

from xad.dialects.build import Builder, Values, add_results
from xad.dialects.functions import entry
from xad.dialects.marks import Mark
from xad.dialects.op_info import producer
from xad.dialects.ops import IfOp, LoopOp, SelectOp
from xad.graphs import reachable
from xad.ir.addresses import arms
from xad.ir.loops import IterArg, add_iter_args, body, iter_args, terminator
from xad.ir.symbols import Symbols
from xad.rules.trials import is_varied
from xad.transforms.shortcuts.agreement import any_of, convert, is_one_float
from xad.transforms.shortcuts.equalities import is_constant
from xad.transforms.shortcuts.guard import Guard, formulas_of


def _choices(value: SSAValue) -> Values:
    """Returns the values whose derivative this one may have, unchanged."""
    if surrogate := producer(value, "ad.surrogate"):
        return surrogate.operands[1:]
    return arms(value)


def _kept_by_loop(value: SSAValue) -> tuple[Operation, IterArg] | None:
    """Returns the loop that carries a value, if a trip may pass it on as it is."""
    loop = value.block.parent_op() if isinstance(value, BlockArgument) else value.owner
    for carried in iter_args(loop) if isinstance(loop, LoopOp) else ():
        is_carried = value in (carried.current, carried.final)
        if is_carried and carried.current in reachable([carried.next], _choices):
            return cast(Operation, loop), carried
    return None


def _sources(value: SSAValue) -> Values:
    if kept := _kept_by_loop(value):
        return [kept[1].initial, kept[1].next]
    return _choices(value)


class ComputedFlags:
    """Adds the flags to one function. They would tell paths apart, so the trials come first."""

    def __init__(self, symbols: Symbols, function: Operation, is_nested: bool) -> None:
        """A request that `is_nested` in another cannot know which values the outer one varies."""
        self._symbols = symbols
        self._function = function
        parameters = [] if is_nested else list(filter(is_one_float, entry(function).args))
        self._from_callers = {*parameters, *formulas_of(parameters)}
        self._flags: dict[SSAValue, SSAValue] = {}

    def any_computed(self, b: Builder, guard: Guard) -> SSAValue:
        """Emits a test that some value which the guard compares is not just a constant."""
        # A largest magnitude stays at its first zero if all the rest are zero.
        if guard.is_of_norm:
            return b.constant(1, i1)
        operands = (x for comparison in guard.comparisons for x in comparison.operands)
        flags = [b.arith("andi", self._flag(b, x), self._is_varied(b, x)) for x in operands]
        return any_of(b, flags)

    def _is_varied(self, b: Builder, value: SSAValue) -> SSAValue:
        """Emits a test that fails in the copies of the function where a value is not varied."""
        if value not in self._from_callers or not is_one_float(value):
            return b.constant(1, i1)
        self._function.attributes[Mark.TESTS_PARAMETERS] = UnitAttr()
        return is_varied(b, self._symbols, convert(b, value, f64))

    def _flag(self, b: Builder, value: SSAValue) -> SSAValue:
        """Returns the flag of a value. `b` is where a constant one may go."""
        if is_constant(value):
            return b.constant(0, i1)
        if not is_one_float(value) or not any(map(is_constant, reachable([value], _sources))):
            return b.constant(1, i1)
        if value not in self._flags:
            if kept := _kept_by_loop(value):
                self._carry(*kept)
            else:
                self._flags[value] = self._choose(cast(OpResult, value))
        return self._flags[value]

    def _carry(self, loop: Operation, carried: IterArg) -> None:
        initial = self._flag(Builder.at(loop), carried.initial)
        (flag,) = add_iter_args(loop, [initial])
        self._flags |= {carried.current: flag.current, carried.final: flag.final}
        last = terminator(body(loop))
        position = len(last.operands) - 1
        following = self._flag(Builder.at(last), carried.next)
        last.operands[position] = following

    def _choose(self, value: OpResult) -> SSAValue:
        op = value.op
        if isinstance(op, IfOp):
            ends = [terminator(region.block) for region in op.regions]
            flags = [self._flag(Builder.at(end), end.operands[value.index]) for end in ends]
            for end, flag in zip(ends, flags, strict=True):
                end.operands = [*end.operands, flag]
            return add_results(op, [i1])[0]
        b = Builder.at(op)
        flags = [self._flag(b, choice) for choice in _choices(value)]
        return b.select(op.condition, *flags) if isinstance(op, SelectOp) else flags[0]
