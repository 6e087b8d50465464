"""The ops that request a derivative: their syntax, and the order of their operands and results.

    %dx = ad.autodiff @f(%x, %seed) args [active] results [activenoneed] : (f64, f64) -> f64

Each op lists what one lane takes and gives, in `lane_operands` and `lane_results`. The types of a
request of any width follow from those lists, and so do the verifier's messages.
"""

from collections.abc import Iterator, Sequence
from enum import IntEnum, StrEnum
from typing import Any, ClassVar, NamedTuple, Self, cast

from xdsl.dialects.builtin import (
    I64,
    ArrayAttr,
    FlatSymbolRefAttrConstr,
    IntegerAttr,
    MemRefType,
    NoneAttr,
    StringAttr,
    SymbolRefAttr,
    TensorType,
    i64,
)
from xdsl.ir import Attribute, Operation, SSAValue
from xdsl.irdl import (
    irdl_op_definition,
    opt_prop_def,
    prop_def,
    var_operand_def,
    var_result_def,
)
from xdsl.parser import Parser
from xdsl.printer import Printer
from xdsl.traits import SymbolTable
from xdsl.utils.exceptions import VerifyException

from xad.dialects.base import IRDLOp
from xad.dialects.functions import is_function, signature
from xad.dialects.types import (
    POINTER,
    element,
    holds_float,
    holds_pointer,
    is_complex,
    is_float,
    is_integer,
    is_pointer,
    is_tensor,
    is_vector,
    shape,
)
from xad.limits import WIDEST


class LaneLayout(IntEnum):
    """The way in which a request passes one operand or result for all of its N lanes."""

    SHARED = 0
    """One value, which every lane uses."""
    APART = 1
    """N values, one for each lane."""
    STACKED = 2
    """One value with a leading dimension N; for a pointer, a stride in bytes and then the base."""


class Activity(StrEnum):
    """The way in which an argument or a result takes part in a derivative."""

    CONST = "const"
    CONST_NONEED = "constnoneed"
    ACTIVE = "active"
    ACTIVE_NONEED = "activenoneed"
    DUP = "dup"
    DUP_NONEED = "dupnoneed"
    DUP_V = "dupv"
    DUP_NONEED_V = "dupnoneedv"
    SCALAR = "scalar"
    VECTOR = "vector"
    BUFFER = "buffer"

    @property
    def is_batched(self) -> bool:
        """Whether it is one of the activities of `ad.batch`."""
        return self in ("scalar", "vector", "buffer")

    @property
    def layout(self) -> LaneLayout:
        """The lane layout of the value's shadow, or in a batch of the value itself."""
        if self.endswith("v") or self == "buffer":
            return LaneLayout.STACKED
        return LaneLayout.SHARED if self.is_const or self == "scalar" else LaneLayout.APART

    @property
    def is_const(self) -> bool:
        return self.startswith("const")

    @property
    def is_active(self) -> bool:
        return self.startswith("active")

    @property
    def is_dup(self) -> bool:
        return self.startswith("dup")

    @property
    def needs_primal(self) -> bool:
        return "noneed" not in self


def stacked(type: Attribute, width: int) -> Attribute:
    """Returns `type` with a leading dimension of size `width`."""
    if isinstance(type, MemRefType) and isinstance(type.layout, NoneAttr):
        rows = cast(MemRefType[Any], type)
        return MemRefType(rows.element_type, [width, *shape(rows)], memory_space=rows.memory_space)
    if (is_float(type) or is_integer(type) or is_complex(element(type))) and not is_vector(type):
        return TensorType(element(type), [width, *(shape(type) if is_tensor(type) else ())])
    raise VerifyException(f"{type} cannot have a leading dimension; pass one value for each lane")


class NamedType(NamedTuple):
    """An operand or a result of one lane, with the name that error messages give it."""

    name: str
    type: Attribute
    layout: LaneLayout = LaneLayout.SHARED

    def spelled(self, width: int) -> list[tuple[str, Attribute]]:
        """Returns the names and types of the values that stand for it at the given width."""
        name, type, layout = self
        if layout is LaneLayout.STACKED and type == POINTER:
            return [(f"the stride of {name}", i64), (name, type)]
        if layout is LaneLayout.STACKED:
            return [(name, stacked(type, width))]
        if layout is LaneLayout.SHARED or width == 1:
            return [(name, type)]
        return [(f"{name} in lane {lane}", type) for lane in range(width)]


class RequestOp(IRDLOp):
    """The base of all requests, written `@callee(...) args [...] results [...] : type`."""

    callee = prop_def(FlatSymbolRefAttrConstr)
    arg_activity = prop_def(ArrayAttr[StringAttr])
    result_activity = prop_def(ArrayAttr[StringAttr])
    width = opt_prop_def(IntegerAttr[I64])
    inputs = var_operand_def()
    outputs = var_result_def()

    REVERSE: ClassVar[bool] = True

    def __init__(
        self,
        callee: str,
        operands: Sequence[SSAValue],
        args: Sequence[Activity],
        results: Sequence[Activity],
        result_types: Sequence[Attribute],
        width: int = 1,
    ) -> None:
        properties: dict[str, Attribute] = {
            "callee": SymbolRefAttr(callee),
            "arg_activity": ArrayAttr(StringAttr(a.value) for a in args),
            "result_activity": ArrayAttr(StringAttr(a.value) for a in results),
        }
        if width != 1:
            properties["width"] = IntegerAttr(width, i64)
        super().__init__(operands=[operands], result_types=[result_types], properties=properties)

    @property
    def function_name(self) -> str:
        return self.callee.root_reference.data

    @property
    def lane_count(self) -> int:
        return 1 if self.width is None else self.width.value.data

    @property
    def is_wide(self) -> bool:
        """Whether the request has several lanes, or stacks the values of its one lane."""
        activities = (*self.arg_activities, *self.result_activities)
        return self.lane_count > 1 or any(a.layout is LaneLayout.STACKED for a in activities)

    @property
    def arg_activities(self) -> list[Activity]:
        return [Activity(word.data) for word in self.arg_activity]

    @property
    def result_activities(self) -> list[Activity]:
        return [Activity(word.data) for word in self.result_activity]

    def for_one_lane(self, function: Operation) -> Self:
        """Returns a request for what one lane of this one asks. It has no operands."""
        args, results = (
            [Activity(word.removesuffix("v")) for word in words]
            for words in (self.arg_activities, self.result_activities)
        )
        types = [item.type for item in self.lane_results(function)]
        lane = type(self)(self.function_name, (), args, results, types)
        lane.location = self.location
        return lane

    def lane_operands(self, function: Operation) -> Iterator[NamedType]:
        """Yields the operands of one lane, in order, when the callee is `function`."""
        for name, type, activity in self._arguments(function):
            yield NamedType(name, type)
            if activity.is_dup:
                yield NamedType(f"the shadow of {name}", type, activity.layout)

    def lane_results(self, function: Operation) -> Iterator[NamedType]:
        """Yields the results of one lane, in order, when the callee is `function`."""
        for name, type, activity in self._results(function):
            if activity.needs_primal:
                yield NamedType(name, type)
            if activity.is_dup:
                yield NamedType(f"the shadow of {name}", type, activity.layout)

    def expected_operands(self, function: Operation) -> list[tuple[str, Attribute]]:
        """Returns the name and the type of each operand, at the request's width."""
        return [x for item in self.lane_operands(function) for x in item.spelled(self.lane_count)]

    def expected_results(self, function: Operation) -> list[tuple[str, Attribute]]:
        """Returns the name and the type of each result, at the request's width."""
        described = list(self.lane_results(function))
        for name, type, layout in described:
            if layout is LaneLayout.STACKED and is_pointer(type):
                raise VerifyException(f"{name} is memory, which is returned one lane at a time")
        return [x for item in described for x in item.spelled(self.lane_count)]

    def _arguments(self, function: Operation) -> Iterator[tuple[str, Attribute, Activity]]:
        pairs = zip(signature(function).inputs, self.arg_activities, strict=True)
        return ((f"argument {n}", *pair) for n, pair in enumerate(pairs, 1))

    def _results(self, function: Operation) -> Iterator[tuple[str, Attribute, Activity]]:
        pairs = zip(signature(function).outputs, self.result_activities, strict=True)
        return ((f"result {n}", *pair) for n, pair in enumerate(pairs, 1))

    def _seeds(self, function: Operation) -> Iterator[NamedType]:
        for name, type, activity in self._results(function):
            if activity.is_active:
                yield NamedType(f"the seed of {name}", type, activity.layout)

    def _adjoints(self, function: Operation) -> Iterator[NamedType]:
        for name, type, activity in self._arguments(function):
            if activity.is_active:
                yield NamedType(f"the adjoint of {name}", type, activity.layout)

    def verify_(self) -> None:
        function = self.verify_activities()
        verify_types("operand", self.operand_types, self.expected_operands(function))
        verify_types("result", self.result_types, self.expected_results(function))

    def verify_activities(self) -> Operation:
        """Checks the activities and the width against the callee, and returns the callee."""
        for word in (*self.arg_activity, *self.result_activity):
            if word.data not in tuple(Activity):
                raise VerifyException(_unknown_activity(word.data))
        if not 1 <= self.lane_count <= WIDEST:
            raise VerifyException(f"the width must be from 1 to {WIDEST}, not {self.lane_count}")
        function = SymbolTable.lookup_symbol(self, self.callee)
        if function is None or not is_function(function):
            raise VerifyException(f"{self.callee} is not a function of this module")
        inputs, outputs = signature(function)
        for keyword, types, words in (
            ("args", inputs, self.arg_activity),
            ("results", outputs, self.result_activity),
        ):
            if len(types) != len(words):
                raise VerifyException(
                    f"'{keyword}' lists {len(words)} activities, but {self.callee} needs"
                    f" {len(types)}; give one for each"
                )
        for described in (*self._arguments(function), *self._results(function)):
            self._verify_activity(*described)
        return function

    def _verify_activity(self, name: str, type: Attribute, activity: Activity) -> None:
        if activity.is_batched != isinstance(self, BatchOp):
            words = (word for word in Activity if word.is_batched != activity.is_batched)
            remedy = f"{self.name} takes {', '.join(words)}"
        elif activity.is_const or activity.is_batched:
            return
        elif activity.is_active and not self.REVERSE:
            remedy = "forward mode has no adjoints; use 'dup' and a tangent"
        elif activity.is_active and is_pointer(type):
            remedy = "memory needs 'dup' and a shadow"
        elif not (holds_float(type) or holds_pointer(type) or "xad_packed" in self.attributes):
            remedy = "it has no derivative; use 'const'"
        elif activity.is_dup and self.REVERSE and holds_float(type):
            remedy = "in reverse mode a value is 'active', and only memory is 'dup'"
        else:
            return
        raise VerifyException(f"{name} of type {type} cannot be '{activity}': {remedy}")

    def print(self, printer: Printer) -> None:
        printer.print_string(" ")
        printer.print_attribute(self.callee)
        with printer.in_parens():
            printer.print_list(self.operands, printer.print_ssa_value)
        for keyword, words in (("args", self.arg_activity), ("results", self.result_activity)):
            printer.print_string(f" {keyword} [{', '.join(word.data for word in words)}]")
        if self.width is not None:
            printer.print_string(f" width {self.width.value.data}")
        printer.print_op_attributes(self.attributes)
        printer.print_string(" : ")
        printer.print_function_type(self.operand_types, self.result_types)

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        def activity() -> StringAttr:
            position = parser.pos
            word = parser.parse_identifier()
            if word not in tuple(Activity):
                parser.raise_error(_unknown_activity(word), position, position + len(word))
            return StringAttr(word)

        def activities(keyword: str) -> Attribute:
            parser.parse_keyword(keyword)
            return ArrayAttr(parser.parse_comma_separated_list(parser.Delimiter.SQUARE, activity))

        properties: dict[str, Attribute] = {"callee": SymbolRefAttr(parser.parse_symbol_name())}
        operands = parser.parse_op_args_list()
        properties["arg_activity"] = activities("args")
        properties["result_activity"] = activities("results")
        if parser.parse_optional_keyword("width"):
            properties["width"] = IntegerAttr(parser.parse_integer(allow_boolean=False), i64)
        attributes = parser.parse_optional_attr_dict()
        parser.parse_punctuation(":")
        position = parser.pos
        types = parser.parse_function_type()
        return cls.create(
            operands=parser.resolve_operands(operands, types.inputs.data, position),
            result_types=types.outputs.data,
            properties=properties,
            attributes=attributes,
        )


def _unknown_activity(word: str) -> str:
    return f"unknown activity '{word}'; use one of {', '.join(Activity)}"


def verify_types(
    noun: str, given: Sequence[Attribute], expected: list[tuple[str, Attribute]]
) -> None:
    """Checks the types `given` against the named types `expected`."""
    if len(given) != len(expected):
        names = ", ".join(name for name, _ in expected) or "none"
        raise VerifyException(f"expected {len(expected)} {noun}s ({names}), but got {len(given)}")
    for number, (type, (name, wanted)) in enumerate(zip(given, expected, strict=True), 1):
        if type != wanted:
            raise VerifyException(f"{noun} {number} is {name}, so it must be {wanted}, not {type}")


@irdl_op_definition
class FwddiffOp(RequestOp):
    """A request for forward mode. It gives each result's primal, if kept, and then its tangent."""

    name = "ad.fwddiff"
    REVERSE: ClassVar[bool] = False


@irdl_op_definition
class AutodiffOp(RequestOp):
    """A request for reverse mode. It takes the seeds last, and gives primals and then adjoints."""

    name = "ad.autodiff"

    def lane_operands(self, function: Operation) -> Iterator[NamedType]:
        yield from super().lane_operands(function)
        yield from self._seeds(function)

    def lane_results(self, function: Operation) -> Iterator[NamedType]:
        for name, _, activity in self._results(function):
            if activity.is_dup:
                raise VerifyException(
                    f"{name} cannot be '{activity}': returned memory cannot be seeded;"
                    " write the output to an argument instead"
                )
        yield from super().lane_results(function)
        yield from self._adjoints(function)


@irdl_op_definition
class AugmentOp(RequestOp):
    """The forward sweep of reverse mode. It gives a tape, then results as `ad.fwddiff` does."""

    name = "ad.augment"

    def lane_results(self, function: Operation) -> Iterator[NamedType]:
        yield NamedType("the tape", POINTER)
        yield from super().lane_results(function)


@irdl_op_definition
class ReverseOp(RequestOp):
    """The reverse sweep for the tape of an `ad.augment`, which comes last and is left alive."""

    name = "ad.reverse"

    def lane_operands(self, function: Operation) -> Iterator[NamedType]:
        yield from super().lane_operands(function)
        yield from self._seeds(function)
        yield NamedType("the tape", POINTER)

    def lane_results(self, function: Operation) -> Iterator[NamedType]:
        return self._adjoints(function)


@irdl_op_definition
class FwdsplitOp(RequestOp):
    """Forward mode at the point of an `ad.augment`, whose tape comes last and is left alive."""

    name = "ad.fwdsplit"
    REVERSE: ClassVar[bool] = False

    def lane_operands(self, function: Operation) -> Iterator[NamedType]:
        yield from super().lane_operands(function)
        yield NamedType("the tape", POINTER)


@irdl_op_definition
class BatchOp(RequestOp):
    """The function itself on N inputs, with the results of calling it on each in order."""

    name = "ad.batch"

    def lane_operands(self, function: Operation) -> Iterator[NamedType]:
        return (NamedType(name, type, a.layout) for name, type, a in self._arguments(function))

    def lane_results(self, function: Operation) -> Iterator[NamedType]:
        for name, type, activity in self._results(function):
            if activity is Activity.SCALAR:
                raise VerifyException(f"{name} cannot be 'scalar': use 'vector' or 'buffer'")
            yield NamedType(name, type, activity.layout)


OPS = (FwddiffOp, AutodiffOp, AugmentOp, ReverseOp, FwdsplitOp, BatchOp)
