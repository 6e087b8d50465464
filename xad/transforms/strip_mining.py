"""Cuts a counted loop into strips of consecutive iterations.

    for (i = 0; i < n; i++) body(i);
    // becomes
    for (start = 0; start < n; start += size) write_strip(start, min(n - start, size));

What runs for each strip is up to the caller. It may be a copy of the loop between other code, or
several loops that hand values on through `StripArrays`.
"""

from collections.abc import Callable
from itertools import islice
from typing import NamedTuple, cast

from xdsl.dialects.builtin import i1, i8
from xdsl.ir import Attribute, Operation, OpResult, SSAValue

from xad.dialects.build import Builder, Values, replace, rewrite_uses
from xad.dialects.functions import enclosing_function, entry
from xad.dialects.layout import size_of
from xad.ir import loops
from xad.ir.descriptors import storable
from xad.ir.walk import operations

_LONGEST_BODY = 600
"""In ops. A longer body would cost more time to build than stages could save."""


class Strip(NamedTuple):
    """A run of iterations, with what the loop carries into the first of them."""

    start: SSAValue
    length: SSAValue
    initial: Values


def is_worth_stripping(loop: Operation) -> bool:
    """Returns whether the loop may have many iterations, and has a body of moderate size."""
    beyond = islice(operations(loops.body(loop)), _LONGEST_BODY, None)
    return loops.may_be_long(loop) and not any(beyond)


def initial_values(loop: Operation) -> Values:
    return [arg.initial for arg in loops.iter_args(loop)]


def strip_mine(
    loop: Operation, size: int, write_strip: Callable[[Builder, Strip], Values]
) -> Operation:
    """Replaces the loop with one over strips of `size` iterations, and returns that.

    `write_strip` returns what the loop carries out of the strip.
    """
    b, count = Builder.at(loop), loops.trip_count(loop)
    rounded_up = b.arith("addi", b.arith("maxsi", count, 0), size - 1)
    strips = b.arith("divui", rounded_up, size)
    inner = b.nested(loops.body(loop).arg_types)
    number, *carried = inner.block.args
    start = inner.exact("muli", number, size)
    length = inner.arith("minsi", inner.exact("subi", count, start), size)
    body = inner.finish(write_strip(inner, Strip(start, length, carried)))
    outer = b.repeat(strips, initial_values(loop), body)
    replace(loop, outer.results)
    return outer


def strip_mine_adaptively(
    loop: Operation,
    first_size: int,
    write_strip: Callable[[Builder, Strip], Values],
    next_size: Callable[[Builder, SSAValue], SSAValue],
) -> None:
    """Works like `strip_mine`, but asks `next_size` after each strip, giving its length."""
    b, count, initial = Builder.at(loop), loops.trip_count(loop), initial_values(loop)
    state = [b.zero(count.type), b.constant(first_size, count.type), *initial]
    inner = b.nested(value.type for value in state)
    start, size, *carried = inner.block.args
    length = inner.arith("minsi", size, inner.exact("subi", count, start))
    results = write_strip(inner, Strip(start, length, carried))
    end = inner.exact("addi", start, length)
    next_state = [end, next_size(inner, length), *results]
    has_more = inner.compare("slt", end, count)

    def run(b: Builder) -> Values:
        return b.repeat_while(state, inner.block, has_more, next_state).results[2:]

    # The body of the new loop runs before its test.
    replace(loop, b.branch(b.compare("sgt", count, 0), run, lambda _: initial))


def restrict_to_strip(loop: Operation, strip: Strip) -> None:
    """Makes a counted loop run only the iterations of one strip."""
    zero, _, step, *_ = loop.operands
    loop.operands = [zero, strip.length, step, *strip.initial]
    index = loops.induction_variable(loop)
    rewrite_uses(index, lambda b: b.exact("addi", index, strip.start))


class StripArrays:
    """Arrays on the stack, each of which holds one scalar of a loop for every iteration of a strip.

    An index counts from the start of the strip, and is an i64.
    """

    def __init__(self, loop: Operation, size: int) -> None:
        self._function = enclosing_function(loop)
        self._size = size
        self.arrays: dict[SSAValue, SSAValue] = {}

    def array(self, value: SSAValue) -> SSAValue:
        if value not in self.arrays:
            b = Builder.at_start(entry(self._function))
            bytes = self._size * size_of(_element_type(value))
            self.arrays[value] = b.alloca(b.constant(bytes), 64)
        return self.arrays[value]

    def load(self, b: Builder, value: SSAValue, index: SSAValue) -> SSAValue:
        """Returns what `value` was in one iteration."""
        type = _element_type(value)
        loaded = cast(OpResult, b.load(b.offset(self.array(value), index, type), type))
        self.annotate(loaded.op, value)
        return b.resize(loaded, value.type)

    def store(self, b: Builder, value: SSAValue, index: SSAValue, new: SSAValue) -> None:
        """Records that `value` is `new` in one iteration."""
        new = b.resize(new, _element_type(value), signed=False)
        self.annotate(b.store(new, b.offset(self.array(value), index, new.type)), value)

    def annotate(self, access: Operation, value: SSAValue) -> None:
        """Lets a subclass mark each access to the array of `value`."""


def _element_type(value: SSAValue) -> Attribute:
    # LLVM would not vectorise accesses to an array of i1, as a vector of them is packed.
    return i8 if value.type == i1 else storable(value.type)
