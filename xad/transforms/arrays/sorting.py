"""Lowers a generic op that ranks elements to a merge sort.

On tensors, a sort is a generic op in which each element counts those that precede it along an axis.
That form needs nothing special from the engine or from MLIR's passes, but takes quadratic time.
Its attribute `RANKS` promises that the counts are those of a total order, and names the axis. The
op's loops are those of its output, which starts as zeros, and then the one over the rivals.
"""

from collections.abc import Callable
from functools import partial

from xdsl.dialects.builtin import MemRefType
from xdsl.ir import SSAValue

from xad.dialects.build import Builder, Values
from xad.dialects.names import RANKS
from xad.dialects.op_info import integer_property
from xad.dialects.types import INDEX, is_array, shape
from xad.ir.arrays import allocate, as_index, evaluate, for_each_index, load, store
from xad.ir.generics import Generic

_LONGEST_COUNT = 64
"""Up to this length, counting in vector code is faster than merging."""

Precedes = Callable[[Builder, SSAValue, SSAValue], SSAValue]


def is_long_ranking(generic: Generic) -> bool:
    if RANKS not in generic.op.attributes:
        return False
    return shape(generic.outs[0].value.type)[integer_property(generic.op, RANKS)] > _LONGEST_COUNT


def write_ranking(generic: Generic, b: Builder) -> None:
    """Builds a sort of the positions along the axis, for each index of the other axes."""
    ranks, axis = generic.outs[0].value, integer_property(generic.op, RANKS)
    sizes = list(shape(ranks.type))
    length = sizes.pop(axis)
    # Each pass merges from one row of this buffer into the other.
    orders = allocate(b, MemRefType(INDEX, [2, length]), [2, length])
    passes = (length - 1).bit_length()

    def sort_line(b: Builder, others: Values) -> None:
        def place(position: SSAValue) -> Values:
            return [*others[:axis], position, *others[axis:]]

        def precedes(b: Builder, rival: SSAValue, position: SSAValue) -> SSAValue:
            return _is_counted(generic, b, [*place(position), rival])

        def write_rank(b: Builder, rank: SSAValue) -> None:
            store(b, rank, ranks, place(load(b, orders, [passes % 2, rank])))

        b.loop(as_index(b, length), lambda b, n: store(b, n, orders, [0, n]))
        b.loop(as_index(b, passes), partial(_merge_pass, orders, precedes))
        b.loop(as_index(b, length), write_rank)

    for_each_index(b, sizes, sort_line)
    b.op("memref.dealloc", [orders])


def _is_counted(generic: Generic, b: Builder, indices: Values) -> SSAValue:
    """Builds whether the op's iteration at `indices` adds to its count."""
    given: dict[SSAValue, SSAValue] = {generic.olds[0]: as_index(b, 0)}
    for argument, (value, map) in zip(generic.body.args, generic.ins, strict=False):
        at = [evaluate(b, index, indices) for index in map.results]
        given[argument] = load(b, value, at) if is_array(value.type) else value
    return b.compare("ne", generic.inline(b, given, indices.__getitem__)[0], 0)


def _merge_pass(orders: SSAValue, precedes: Precedes, b: Builder, number: SSAValue) -> None:
    """Builds the pass that merges pairs of runs of 2^`number` positions.

    It has no branch on the data, which would be mispredicted half the time.
    """
    length = shape(orders.type)[1]
    width = b.arith("shli", as_index(b, 1), number)
    source = b.arith("andi", number, 1)
    target = b.arith("xori", source, 1)
    both = b.exact("muli", width, 2)

    def merge_pair(b: Builder, pair: SSAValue) -> None:
        start = b.exact("muli", pair, both)
        middle, end = (b.arith("minui", b.exact("addi", start, n), length) for n in (width, both))

        def take(b: Builder, count: SSAValue, left: SSAValue, right: SSAValue) -> Values:
            first, second = (
                load(b, orders, [source, b.arith("minui", n, length - 1)]) for n in (left, right)
            )
            wins = b.arith("ori", b.compare("uge", left, middle), precedes(b, second, first))
            is_right = b.arith("andi", b.compare("ult", right, end), wins)
            store(
                b,
                b.select(is_right, second, first),
                orders,
                [target, b.exact("addi", start, count)],
            )
            next_left, next_right = (b.exact("addi", n, 1) for n in (left, right))
            return b.select(is_right, left, next_left), b.select(is_right, next_right, right)

        b.loop(b.exact("subi", end, start), take, [start, middle])

    b.loop(b.arith("ceildivui", as_index(b, length), both), merge_pair)
