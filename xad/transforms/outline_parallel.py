"""Has a team of threads run an `scf.parallel`, each member a part of its first dimension.

The loop is outlined into a function that computes its own bounds from its number in the team, and
is replaced by a fork call to that (`ir/fork_calls.py`). Each member leaves its partial results in
an array, and the caller combines them in order.
"""

from collections.abc import Iterator
from math import inf, nan
from typing import NamedTuple, cast

from xdsl.dialects.builtin import UnitAttr, i64
from xdsl.ir import Block, Operation, OpResult, Region, SSAValue

from xad.dialects.build import Builder, Values, replace
from xad.dialects.functions import enclosing_function, symbol_name
from xad.dialects.layout import size_of
from xad.dialects.names import PARTS
from xad.dialects.op_info import CONSTANTS, canonical_name, integer_of, is_transcendental, producer
from xad.dialects.ops import CallOp, ForOp, ParallelOp, WhileOp
from xad.dialects.types import INDEX, POINTER, is_tensor, is_vector
from xad.ir.data_flow import inputs_of
from xad.ir.descriptors import from_storable, storable, to_storable
from xad.ir.fork_calls import ForkCall, record
from xad.ir.loops import terminator
from xad.ir.runtime_calls import scratch
from xad.ir.symbols import Symbols, inherit_tuning, private_function

# These agree with runtime/bodies/threads.c.
_LARGEST_TEAM = 256
_LEAST_WORK = 100_000
"""Less work than this, in ops, does not repay starting a thread."""
_MEMBER_NUMBER = 0
_TEAM_SIZE = 8
"""Offsets in the control block that a member is given."""
_TEAM_SIZE_USED = 16
"""The offset in the caller's control block at which the runner says how many members it had."""

# Guesses for the estimate of work.
_UNKNOWN_TRIPS = 100
_CALL_WORK = 10_000
_MATHS_WORK = 20
_MOST_WORK = 1 << 30

_PART = "xad_part"
"""Marks the loop that is one member's share, which must not be outlined again."""

_IDENTITIES: dict[str, float] = {
    "addf": -0.0, "mulf": 1.0, "addi": 0, "muli": 1, "ori": 0, "xori": 0, "andi": -1, "maxui": 0,
    "minui": -1, "maximumf": -inf, "minimumf": inf, "maxnumf": nan, "minnumf": nan,
}  # fmt: skip


class Bounds(NamedTuple):
    """The range of one dimension of a loop."""

    low: SSAValue
    high: SSAValue
    step: SSAValue


def parallel_bounds(loop: ParallelOp) -> list[Bounds]:
    """Returns the bounds of each dimension. The operands are all the lows, highs and steps."""
    rank = len(loop.body.block.args)
    return [Bounds(*loop.operands[axis : 3 * rank : rank]) for axis in range(rank)]


def initial_values(loop: ParallelOp) -> Values:
    """Returns the values from which the loop's reductions start."""
    return loop.operands[3 * len(loop.body.block.args) :]


def launch_teams(root: Operation, symbols: Symbols) -> bool:
    """Outlines each outermost loop that is worth it, and returns whether there was one."""
    found = list(_loops_to_outline(root))
    for loop in found:
        _launch(loop, symbols)
    return bool(found)


def _loops_to_outline(op: Operation) -> Iterator[ParallelOp]:
    if _PART in op.attributes or op.name.startswith("gpu."):
        return
    if isinstance(op, ParallelOp) and _is_worth_a_team(op):
        yield op
        return
    for inner in _children(op):
        yield from _loops_to_outline(inner)


def _children(op: Operation) -> Iterator[Operation]:
    for region in op.regions:
        for block in region.blocks:
            yield from block.ops


def _is_worth_a_team(loop: ParallelOp) -> bool:
    """Returns whether a team can run the loop, unless it is known to be too short."""
    if PARTS in loop.attributes:
        return True
    is_known = all(_known_trips(bounds) is not None for bounds in parallel_bounds(loop))
    if is_known and _work(loop) < 2 * _LEAST_WORK:
        return False
    if any(_identity(combiner) is None for combiner in _combiners(loop)):
        return False
    for op in loop.walk():
        # The order of an atomic whose answer is used would have to be kept for the reverse sweep.
        if "atomic" in op.name and op.results[0].uses:
            return False
        if any(map(is_tensor, op.operand_types)):
            return False
    return True


def _combiners(loop: ParallelOp) -> tuple[Region, ...]:
    return terminator(loop.body.block).regions


def _identity(combiner: Region) -> float | None:
    """Returns the identity of a reduction that is one scalar op on its two arguments."""
    *ops, end = combiner.block.ops
    (result,) = end.operands
    is_one_op = len(ops) == 1 and {*ops[0].operands} == {*combiner.block.args}
    if not is_one_op or result.owner is not ops[0] or is_vector(result.type):
        return None
    return _IDENTITIES.get(canonical_name(ops[0]).removeprefix("arith."))


def _known_trips(bounds: Bounds) -> int | None:
    low, high, step = map(integer_of, bounds)
    if low is None or high is None or not step:
        return None
    return max(-((low - high) // step), 0)  # The quotient, rounded up.


def _work(op: Operation) -> int:
    """Returns a guess at how many ops it takes to run `op`."""
    inside = sum(map(_work, _children(op)))
    if isinstance(op, ParallelOp):
        for bounds in parallel_bounds(op):
            inside *= _known_trips(bounds) or _UNKNOWN_TRIPS
    elif isinstance(op, ForOp):
        inside *= _known_trips(Bounds(op.lb, op.ub, op.step)) or _UNKNOWN_TRIPS
    elif isinstance(op, WhileOp):
        inside *= _UNKNOWN_TRIPS
    if isinstance(op, CallOp):
        return _CALL_WORK
    return inside + (_MATHS_WORK if is_transcendental(op) else 1)


def _trip_count(b: Builder, bounds: Bounds) -> SSAValue:
    length = b.arith("subi", bounds.high, bounds.low)
    count = b.arith("divsi", b.arith("addi", length, b.arith("subi", bounds.step, 1)), bounds.step)
    return b.resize(b.arith("maxsi", count, 0), i64)


def _launch(loop: ParallelOp, symbols: Symbols) -> None:
    """Replaces the loop with a fork call, and a loop that combines the members' results."""
    b = Builder.at(loop)
    first, *others = parallel_bounds(loop)
    shared = [value for value in dict.fromkeys(inputs_of(loop)) if not producer(value, *CONSTANTS)]
    partials = [scratch(b, _LARGEST_TEAM * size_of(storable(type))) for type in loop.result_types]
    # The runner sizes the team by the trips of the first dimension, and the work in each.
    work = b.constant(min(sum(map(_work, loop.body.block.ops)), _MOST_WORK))
    for bounds in others:
        work = b.arith("muli", work, _trip_count(b, bounds))
    control = record(b, [_trip_count(b, first), work])
    call = b.call(_outline(loop, shared, symbols), (control, *partials, *shared))
    ForkCall("xad_workers_loop" if PARTS in loop.attributes else "xad_threads_loop").mark(call)

    def add_member(b: Builder, number: SSAValue, *totals: SSAValue) -> Values:
        combined = list[SSAValue]()
        for combiner, array, total in zip(_combiners(loop), partials, totals, strict=True):
            type = storable(total.type)
            partial = from_storable(b, b.load(b.offset(array, number, type), type), total.type)
            combined += b.like(cast(Operation, combiner.block.first_op), (total, partial)).results
        return combined

    team_size = b.load(b.offset(control, _TEAM_SIZE_USED), i64, 8)
    replace(loop, b.loop(team_size, add_member, initial_values(loop)))


def _outline(loop: ParallelOp, shared: Values, symbols: Symbols) -> Operation:
    """Adds the function that each member runs, and returns it.

    It takes the control block, an array for each partial result, and the values `shared`.
    """
    count = len(loop.results)
    types = [POINTER] * (1 + count) + [value.type for value in shared]
    b = Builder(Block(arg_types=types), None, loop.location)
    control, *arguments = b.block.args
    partials = arguments[:count]
    inner = dict[SSAValue, SSAValue](zip(shared, arguments[count:], strict=True))
    for value in inputs_of(loop):
        if value not in inner:  # A constant.
            (inner[value],) = b.like(cast(OpResult, value).op, ()).results

    bounds = Bounds(*(inner[value] for value in parallel_bounds(loop)[0]))
    number = b.load(b.offset(control, _MEMBER_NUMBER), i64, 8)
    team_size = b.load(b.offset(control, _TEAM_SIZE), i64, 8)
    trips = _trip_count(b, bounds)

    def start_of(member: SSAValue) -> SSAValue:
        skipped = b.resize(b.arith("divui", b.arith("muli", trips, member), team_size), INDEX)
        return b.arith("addi", bounds.low, b.arith("muli", skipped, bounds.step))

    next_number = b.arith("addi", number, 1)
    start, end = start_of(number), start_of(next_number)
    identities = [
        b.constant(cast(float, _identity(combiner)), type)
        for combiner, type in zip(_combiners(loop), loop.result_types, strict=True)
    ]
    rank = len(loop.body.block.args)
    part = b.insert(loop.clone(inner))
    part.operands = [*part.operands[: 3 * rank], *identities]
    part.operands[0] = start
    part.operands[rank] = end
    part.attributes[_PART] = UnitAttr()
    for array, total in zip(partials, part.results, strict=True):
        b.store(to_storable(b, total), b.offset(array, number, storable(total.type)))
    b.op("func.return")

    around = enclosing_function(loop)
    function = private_function(symbols.unused(f"{symbol_name(around)}_part"), b.block, ())
    function.attributes["xad_source"] = around.properties["sym_name"]
    inherit_tuning(around, function)
    return symbols.add(function)
