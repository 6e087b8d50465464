"""Reads the values in an `__enzyme_*` call as the types that the function's parameters have.

The call is variadic, so its arguments have been promoted, and the ABI may have split a small struct
into two "pieces", or put a large one in memory. It may have done so differently for the function,
above all when the two are in different languages.
"""

from collections import deque
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from xdsl.dialects.builtin import StringAttr, f64, i64
from xdsl.ir import Attribute, Operation, SSAValue

from xad.dialects.build import Builder
from xad.dialects.layout import size_of
from xad.dialects.llvm import LLVMStructType
from xad.dialects.locations import describe
from xad.dialects.op_info import integer_of
from xad.dialects.types import (
    POINTER,
    bits,
    is_aggregate,
    is_integer,
)
from xad.ir.addresses import symbol_at
from xad.transforms.enzyme.coercion import (
    assemble,
    c_type,
    convert,
    fit,
    is_float_pair,
    reinterpret,
    scalar_types,
    scalars,
)
from xad.transforms.enzyme.parameters import (
    is_from_clang,
    is_from_flang,
)


class Mismatch(Exception):
    """An error in a call or a registration, whose arguments are the problem and its remedy."""


class CallArgument(NamedTuple):
    """An operand of the call, with its LLVM attributes."""

    value: SSAValue
    attributes: Mapping[str, Attribute]

    @property
    def marker(self) -> str:
        """The marker that it is, without "enzyme_", or the empty string for an ordinary value."""
        name = symbol_at(self.value)
        return name.removeprefix("enzyme_") if name.startswith("enzyme_") else ""

    @property
    def piece(self) -> str:
        """Which register of a struct it is known to be: "first", "second" or the empty string."""
        note = self.attributes.get("xad.piece")
        return note.data if isinstance(note, StringAttr) else ""

    def whole(self, b: Builder) -> SSAValue:
        """Returns the value, loading it if it is a struct that is passed in memory."""
        struct = self.attributes.get("llvm.byval")
        return b.load(self.value, struct) if struct else self.value


class ValueReader:
    """A reader of one call's values. Each method takes them from the front of a queue, `given`."""

    def __init__(self, function: Operation, call: Operation, b: Builder) -> None:
        self._function = function
        self._call = call
        self.b = b
        self.passes_references = False
        """Whether the call passes every argument by its address, as Fortran's may."""
        self.given_types: dict[SSAValue, Attribute] = {}
        """The caller's type for each value that was repacked for the function."""

    def next(self, given: deque[CallArgument], what: str) -> CallArgument:
        """Takes the next argument, which must not be a marker. `what` names it for an error."""
        if not given or given[0].marker:
            found = f"'enzyme_{given[0].marker}' stands" if given else "the call ends"
            raise Mismatch(
                f"{found} where {what} should be",
                "pass each argument in order, and after each enzyme_dup argument its shadow,"
                " one for each lane; unmarked, a pointer is enzyme_dup, and so is a float in"
                " forward mode",
            )
        return given.popleft()

    def stride(self, given: deque[CallArgument], what: str) -> SSAValue:
        """Takes the number of bytes from one lane's memory to the next's."""
        stride = self.next(given, f"the stride of {what}").value
        if not is_integer(stride.type):
            raise Mismatch(
                f"the stride of {what} must be an integer, but is ({c_type(stride.type)})",
                "straight after the marker, pass the bytes from one lane to the next",
            )
        return self.b.resize(stride, i64)

    def gather_struct(self, given: deque[CallArgument], struct: Attribute, count: int = 1) -> None:
        """Puts the next `count` structs in memory, if they are passed as their members.

        A GPU's ABI does that through `...`, though a parameter takes the struct in memory.
        """
        wanted, gathered = scalar_types(struct), list[CallArgument]()
        while len(gathered) < count and given and given[0].piece:
            members, used = list[SSAValue](), 0
            while len(members) < len(wanted) and used < len(given) and given[used].piece:
                members += scalars(self.b, given[used].value)
                used += 1
            if [member.type for member in members] != wanted:
                break
            memory = self.b.alloca(self.b.constant(size_of(struct)))
            self.b.store(assemble(self.b, struct, iter(members)), memory)
            gathered.append(CallArgument(memory, {"llvm.byval": struct}))
            for _ in range(used):
                given.popleft()
        given.extendleft(reversed(gathered))

    def take(
        self, given: deque[CallArgument], types: Sequence[Attribute], what: str, loads: bool = False
    ) -> list[SSAValue]:
        """Takes one argument of the source, and returns it as values of the parameters' types.

        With `loads`, the argument is a pointer to the value.
        """
        first = self.next(given, what)
        if self.passes_references and first.value.type == POINTER:
            loads = POINTER not in types  # Fortran's implicit interface, and a `value` parameter.
        if loads or ("llvm.byval" in first.attributes and list(types) != [POINTER]):
            if first.value.type != POINTER:
                raise Mismatch(
                    f"{what} is marked enzyme_byref, but is no pointer", "pass its address"
                )
            return [
                self.b.load(self.b.offset(first.value, 8 * n), type) for n, type in enumerate(types)
            ]
        if len(types) == 1 and given and given[0].piece == "second":
            return [self._joined(first, given.popleft(), types[0], what)]
        items = [first, *(self.next(given, what) for _ in types[1:])]
        may_repack = items[-1].piece == "second" and not is_from_clang(self._function)
        return [
            self._repacked(item.value, type)
            if may_repack and type == f64 and is_float_pair(item.value.type)
            else self._converted(item, type, what)
            for item, type in zip(items, types, strict=True)
        ]

    def _repacked(self, value: SSAValue, type: Attribute) -> SSAValue:
        """Returns the same bytes as the function's type, and remembers the caller's for the
        adjoint.
        """
        repacked = reinterpret(self.b, value, type)
        self.given_types[repacked] = value.type
        return repacked

    def _joined(
        self, first: CallArgument, second: CallArgument, type: Attribute, what: str
    ) -> SSAValue:
        """Joins the two pieces of a struct that clang has split, and that rustc takes whole."""
        halves = [first.value, second.value]
        words = [f64 if is_float_pair(half.type) else half.type for half in halves]
        if words != [half.type for half in halves] and words == scalar_types(type):
            given = LLVMStructType.of([half.type for half in halves])
            return self._repacked(self.b.pack(given, halves), type)
        whole = fit(self.b, halves, type, exactly=True) if is_aggregate(type) else None
        if whole is None:
            raise Mismatch(
                f"{what} must be ({c_type(type)}), but is a struct or a complex number",
                "pass one argument for each parameter, and look for a missing shadow before it",
            )
        return whole

    def _converted(self, item: CallArgument, type: Attribute, what: str) -> SSAValue:
        """Converts a promoted argument to its parameter's type, as a prototype would have."""
        value = convert(self.b, item.value, type, "llvm.zeroext" not in item.attributes)
        if value is None:
            problem = f"{what} must be ({c_type(type)}), but is ({c_type(item.value.type)})"
            if is_from_flang(self._function) and (type, item.value.type) == (POINTER, i64):
                # That is the hidden length of a string, so the arguments have run out early.
                raise Mismatch(problem, "give every argument a shadow, even a string")
            raise Mismatch(
                problem,
                "cast it, since '...' converts nothing; or look for a missing shadow or marker"
                " before it",
            )
        is_widened = is_integer(item.value.type) and is_integer(type)
        is_widened = is_widened and 1 < bits(item.value.type) < bits(type)
        if is_widened and item.attributes.keys().isdisjoint(("llvm.signext", "llvm.zeroext")):
            self._refuse_if_negative(item.value, type, what)
        return value

    def _refuse_if_negative(self, value: SSAValue, type: Attribute, what: str) -> None:
        """Refuses to widen an integer of unknown sign whose top bit is set, now or at run time."""
        problem = f"{what} has its top bit set, and this IR does not say whether it is signed"
        remedy = f"cast it to the parameter's type, ({c_type(type)})"
        if (known := integer_of(value)) is None:
            message = describe(self._call, problem, remedy)
            self.b.abort_if(self.b.compare("slt", value, 0), message)
        elif known < 0:
            raise Mismatch(problem, remedy)
