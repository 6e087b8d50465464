"""A small language, embedded in Python, for the loops of numerical routines.

A `Number` overloads Python's operators, and `Code` has the control flow. Running the Python writes
the IR, so the body of a loop runs once:

    for i in c.range(0, n):              # scf.for
        with c.when(abs(x[i]) > 0):      # scf.if
            x[i] = 1 / x[i]

Integers are `i64`, and floats have the library's precision. Whatever is known while compiling stays
a Python number, and so writes nothing.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from xdsl.dialects.builtin import i1, i64
from xdsl.ir import Attribute, SSAValue

from xad.dialects.build import Builder
from xad.dialects.op_info import integer_of
from xad.dialects.types import POINTER, is_float
from xad.ir.runtime_calls import call_runtime
from xad.rules.blas.routines import Library

Scalar = Any
"""A `Number`, or a Python `bool`, `int` or `float`. Negate a condition with `^ True`."""


@dataclass(frozen=True, eq=False)
class Number:
    """A value that is known only at run time. Its operators write ops where `code` stands."""

    code: "Code"
    value: SSAValue

    def __bool__(self) -> bool:
        raise TypeError("this is known only at run time")

    def _apply(self, for_floats: str, for_integers: str, lhs: Scalar, rhs: Scalar) -> "Number":
        b, type = self.code.b, self.value.type
        x, y = self.code.value(lhs, type), self.code.value(rhs, type)
        if is_float(type):
            return Number(self.code, b.arith(for_floats, x, y))
        may_overflow = for_integers in ("addi", "subi", "muli")
        return Number(self.code, (b.exact if may_overflow else b.arith)(for_integers, x, y))

    def _compare(self, predicate: str, other: Scalar) -> "Number":
        type = self.value.type
        name = f"o{predicate}" if is_float(type) else f"s{predicate}"
        result = self.code.b.compare(name, self.value, self.code.value(other, type))
        return Number(self.code, result)

    def __add__(self, other: Scalar) -> "Number":
        return self._apply("addf", "addi", self, other)

    def __sub__(self, other: Scalar) -> "Number":
        return self._apply("subf", "subi", self, other)

    def __rsub__(self, other: Scalar) -> "Number":
        return self._apply("subf", "subi", other, self)

    def __mul__(self, other: Scalar) -> "Number":
        return self._apply("mulf", "muli", self, other)

    def __truediv__(self, other: Scalar) -> "Number":
        return self._apply("divf", "", self, other)

    def __rtruediv__(self, other: Scalar) -> "Number":
        return self._apply("divf", "", other, self)

    def __floordiv__(self, other: Scalar) -> "Number":
        return self._apply("", "divsi", self, other)

    def __and__(self, other: Scalar) -> "Number":
        return self._apply("", "andi", self, other)

    def __or__(self, other: Scalar) -> "Number":
        return self._apply("", "ori", self, other)

    def __xor__(self, other: Scalar) -> "Number":
        return self._apply("", "xori", self, other)

    __radd__ = __add__
    __rmul__ = __mul__
    __rand__ = __and__
    __ror__ = __or__
    __rxor__ = __xor__

    def __neg__(self) -> "Number":
        return self * -1

    def __abs__(self) -> "Number":
        return self.code.apply("math.absf", self)

    def __lt__(self, other: Scalar) -> "Number":
        return self._compare("lt", other)

    def __le__(self, other: Scalar) -> "Number":
        return self._compare("le", other)

    def __gt__(self, other: Scalar) -> "Number":
        return self._compare("gt", other)

    def __ge__(self, other: Scalar) -> "Number":
        return self._compare("ge", other)


@dataclass(frozen=True)
class Variable:
    """A number on the stack, which loops and branches can change."""

    code: "Code"
    address: SSAValue
    type: Attribute

    def get(self) -> Scalar:
        return self.code.scalar(self.code.b.load(self.address, self.type))

    def set(self, number: Scalar) -> None:
        self.code.b.store(self.code.value(number, self.type), self.address)


class Code:
    """The place where a routine is being written, and the library that it may call."""

    def __init__(self, b: Builder, library: Library) -> None:
        self.b = b
        self.library = library
        self._stack = b
        self._temporaries: list[SSAValue] = []

    # Numbers

    def scalar(self, value: SSAValue) -> Scalar:
        """Wraps a value. An integer is widened, and becomes a Python number if it is constant."""
        if is_float(value.type) or value.type == i1:
            return Number(self, value)
        known = integer_of(value)
        return Number(self, self.b.resize(value, i64)) if known is None else known

    def value(self, number: Scalar, type: Attribute = i64) -> SSAValue:
        """Returns the SSA value of a number, in the given type."""
        if isinstance(number, Number):
            return self.b.resize(number.value, type)
        return self.b.constant(float(number) if is_float(type) else int(number), type)

    def apply(self, name: str, *operands: Scalar) -> Number:
        """Writes an op on floats, such as "math.sqrt"."""
        return Number(
            self, self.b.value(name, [self.value(x, self.library.real) for x in operands])
        )

    def select(self, condition: Scalar, yes: Scalar, no: Scalar) -> Scalar:
        if not isinstance(condition, Number):
            return yes if condition else no
        if yes is no:
            return yes
        if isinstance(yes, SSAValue):
            return self.b.select(condition.value, yes, no)
        typed = yes if isinstance(yes, Number) else no
        if isinstance(typed, Number):
            type = typed.value.type
        else:
            type = {bool: i1, int: i64, float: self.library.real}[typed.__class__]
        choices = self.value(yes, type), self.value(no, type)
        return Number(self, self.b.select(condition.value, *choices))

    def swapped(self, condition: Scalar, one: Scalar, other: Scalar) -> tuple[Scalar, Scalar]:
        """Returns the two numbers, in the other order if the condition holds."""
        return self.select(condition, other, one), self.select(condition, one, other)

    def min(self, one: Scalar, other: Scalar) -> Scalar:
        return self.select(one < other, one, other)

    def max(self, one: Scalar, other: Scalar) -> Scalar:
        return self.select(one > other, one, other)

    def equal(self, one: Scalar, other: Scalar) -> Scalar:
        """Returns whether two integers are equal."""
        if not (isinstance(one, Number) or isinstance(other, Number)):
            return one == other
        return Number(self, self.b.compare("eq", self.value(one), self.value(other)))

    def is_zero(self, number: Number) -> Number:
        """Returns whether a float is zero.

        This is no `==`, which an outer derivative would take for a shortcut and give a trial.
        """
        return abs(number) <= 0

    # Control flow

    @contextmanager
    def scope(self, b: Builder) -> Iterator[None]:
        """Writes with another builder, and then frees the temporaries that were made meanwhile."""
        outer, outer_temporaries = self.b, self._temporaries
        self.b, self._temporaries = b, []
        yield
        for temporary in self._temporaries:
            call_runtime(b, self.library.symbols, "free", [temporary])
        self.b, self._temporaries = outer, outer_temporaries

    @contextmanager
    def when(self, condition: Scalar) -> Iterator[None]:
        inner = self.b.nested()
        with self.scope(inner):
            yield
        if condition is not False:
            self.b.join(self.value(condition, i1), inner.finish(), self.b.nested().finish())
        else:
            inner.block.drop_all_references()

    def range(self, start: Scalar, end: Scalar, backwards: Scalar = False) -> Iterator[Scalar]:
        """Writes a loop over the integers from `start` up to `end`, and yields its index."""
        count = self.max(end - start, 0)
        if isinstance(count, int) and count == 1:
            yield start
            return
        inner = self.b.nested([i64])
        with self.scope(inner):
            done = Number(self, inner.block.args[0])
            yield (
                done + start
                if backwards is False
                else (self.select(backwards, end - 1 - done, done + start))
            )
        self.b.repeat(self.value(count), (), inner.finish())

    # Memory

    def variable(self, initial: Scalar, type: Attribute = i64) -> Variable:
        """Returns a new variable. It is allocated outside all the loops of this code."""
        address = self._stack.alloca(self._stack.constant(8), 8)
        variable = Variable(self, address, type)
        variable.set(initial)
        return variable

    def allocate(self, count: Scalar, size: int) -> SSAValue:
        """Returns zeroed memory for `count` elements, which lasts until the end of the scope."""
        b, sizes = self.b, [self.value(self.max(count, 1)), self.value(size)]
        (memory,) = call_runtime(b, self.library.symbols, "calloc", sizes, POINTER)
        b.abort_if(b.compare("eq", memory, b.zero(POINTER)), "error: out of memory")
        self._temporaries.append(memory)
        return memory
