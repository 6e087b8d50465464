"""Writes the integer code that runs on entry to a request, to find out where its memory is."""

from collections.abc import Callable, Hashable, Mapping
from typing import NamedTuple, cast

from xdsl.dialects.builtin import UnitAttr, i1, i64
from xdsl.ir import Attribute, Operation, OpResult, SSAValue

from xad.analysis.analysis_manager import Facts
from xad.analysis.memory_model import MemoryObject
from xad.analysis.provenance import Argument
from xad.dialects.build import Builder
from xad.dialects.marks import Mark
from xad.dialects.op_info import integer_of
from xad.dialects.types import POINTER
from xad.ir.runtime_calls import call_runtime

FIRST_PAGE = 4096
"""No memory is below this address, though dummy pointers may be."""


class Number(NamedTuple):
    value: SSAValue
    is_exact: bool = True
    """Whether the function has this very value. If not, it must not lead to a load."""


class Address(NamedTuple):
    """A pointer into the caller's memory, in integers. See `Extent` for its first fields."""

    name: MemoryObject
    base: SSAValue
    distance: SSAValue
    offset: Number | None
    """From `base`, if it is known."""
    slot: "Slot | None" = None


class Slot(NamedTuple):
    """Where in an array of pointers a `base` was loaded from."""

    load: Operation
    holder: Address
    is_read: SSAValue
    """Whether the function does load it."""


class EntryWriter:
    def __init__(self, facts: Facts, b: Builder, arguments: Mapping[SSAValue, Argument]) -> None:
        """`arguments` has the values, where `b` writes, of the parameters of the root."""
        self.facts, self.b, self.arguments = facts, b, arguments
        self._written: dict[Hashable, SSAValue] = {}

    def once(self, key: Hashable, write: Callable[[], SSAValue]) -> SSAValue:
        """Equal computations share one value, which also shows two pointers to be the same."""
        if key not in self._written:
            self._written[key] = write()
        return self._written[key]

    def constant(self, number: int, type: Attribute = i64) -> SSAValue:
        return self.once((number, type), lambda: self.b.constant(number, type))

    def arith(self, name: str, lhs: SSAValue, rhs: SSAValue | int) -> SSAValue:
        rhs = self.constant(rhs, lhs.type) if isinstance(rhs, int) else rhs
        if integer_of(rhs) == {"addi": 0, "muli": 1}.get(name, "none"):
            return lhs
        return self.once((name, lhs, rhs), lambda: self.b.arith(name, lhs, rhs))

    def compare(self, predicate: str, lhs: SSAValue, rhs: int) -> SSAValue:
        return self.once((predicate, lhs, rhs), lambda: self.b.compare(predicate, lhs, rhs))

    def select(self, condition: SSAValue, yes: SSAValue, no: SSAValue) -> SSAValue:
        if integer_of(condition):
            return yes
        return self.once((condition, yes, no), lambda: self.b.select(condition, yes, no))

    def both(self, first: SSAValue, second: SSAValue) -> SSAValue:
        """`second` may be poison where `first` does not hold."""
        return self.select(first, second, self.constant(0, i1))

    def word(self, value: SSAValue) -> SSAValue:
        return self.once(("word", value), lambda: self.b.resize(value, i64))

    def load(self, address: SSAValue, type: Attribute, condition: SSAValue) -> SSAValue:
        """The value at `address` if `condition` holds and it is not near null, or else 0."""

        def read(b: Builder) -> list[SSAValue]:
            return [b.load(b.value("llvm.inttoptr", [address], POINTER), type)]

        is_safe = self.both(condition, self.compare("uge", address, FIRST_PAGE))
        return self.once(
            ("load", address, type, is_safe),
            lambda: self.b.branch(is_safe, read, lambda b: [b.zero(type)])[0],
        )

    def is_readable(self, address: Address) -> SSAValue:
        """Asks the kernel, for a pointer that may dangle. The function might never follow it."""
        place = self.arith("addi", address.base, cast(Number, address.offset).value)
        symbols = self.facts.program.symbols

        def ask() -> SSAValue:
            (answer,) = call_runtime(self.b, symbols, "xad_is_mapped", [place], i1)
            cast(OpResult, answer).op.attributes[Mark.PURE] = UnitAttr()
            return answer

        return self.once(("readable", place), ask)

    def distance(self, address: SSAValue, shadow: SSAValue) -> SSAValue:
        gap = self.arith("subi", shadow, address)
        return self.select(self.compare("ne", shadow, 0), gap, self.constant(0))

    def start(self, name: MemoryObject) -> list[Address]:
        """The address of an argument or a global."""
        if isinstance(name.label, str):
            if name.site and name.site.name == "memref.global":
                return []
            variable = name.label
            base = self.once(variable, lambda: self.word(self.b.address(variable)))
            return [Address(name, base, self.constant(0), Number(self.constant(0)))]
        if name.label is None:
            return []
        argument = self.arguments[self.facts.program.root.body.args[name.label]]
        return [self.given(name, argument)] if argument.primal.type == POINTER else []

    def given(self, name: MemoryObject, argument: Argument) -> Address:
        base, zero = self.word(argument.primal), self.constant(0)
        distance = self.distance(base, self.word(argument.shadow)) if argument.shadow else zero
        return Address(name, base, distance, Number(zero))

    def pointee(self, name: MemoryObject, holder: Address, condition: SSAValue) -> Address:
        """The pointer that is stored at `holder`, whose offset must be known."""
        place = self.arith("addi", holder.base, cast(Number, holder.offset).value)
        condition = self.both(condition, self.compare("uge", holder.base, FIRST_PAGE))
        pointer, distance = self.load(place, i64, condition), holder.distance
        if integer_of(distance) != 0:
            has_shadow = self.both(condition, self.compare("ne", distance, 0))
            shadow = self.load(self.arith("addi", place, distance), i64, has_shadow)
            distance = self.distance(pointer, shadow)
        return Address(name, pointer, distance, Number(self.constant(0)))
