"""The gpu dialect: `gpu.launch`, and the ops that its body may use."""

from typing import ClassVar, Self, cast

from xdsl.dialects.builtin import IndexType, IntegerAttr, i1, i32, i64
from xdsl.dialects.gpu import DimensionAttr, DimensionEnum
from xdsl.dialects.utils import EnumAttribute
from xdsl.ir import (
    Attribute,
    Dialect,
    Operation,
    Region,
    SpacedOpaqueSyntaxAttribute,
    SSAValue,
)
from xdsl.irdl import (
    irdl_attr_definition,
    irdl_op_definition,
    operand_def,
    opt_prop_def,
    prop_def,
    region_def,
    result_def,
    traits_def,
    var_operand_def,
)
from xdsl.parser import Parser
from xdsl.printer import Printer
from xdsl.traits import IsTerminator
from xdsl.utils.str_enum import StrEnum

from xad.dialects.base import IRDLOp
from xad.dialects.build import Builder, Values, array, integer
from xad.dialects.op_info import integer_property
from xad.dialects.table.opaque import opaque_attributes
from xad.dialects.table.ops import require
from xad.dialects.table.signature import SEGMENTS, integers
from xad.dialects.types import is_memref, shape

INDICES = ("gpu.thread_id", "gpu.block_id", "gpu.block_dim", "gpu.grid_dim")
"""In the order of `gpu_calls.Index`."""
LAUNCH_ARGUMENTS = ("gpu.block_id", "gpu.thread_id", "gpu.grid_dim", "gpu.block_dim")
"""What the body of a launch is given, three of each. Its attributions follow."""
WORKGROUP = "workgroup_attributions"
_ONLY_SIZES = (0, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0)
_UNSUPPORTED = "xad reads a launch with no async, clusters or dynamic shared memory"


class ShuffleMode(StrEnum):
    INDEXED = "idx"
    UP = "up"
    DOWN = "down"
    BUTTERFLY = "xor"


@irdl_attr_definition
class ShuffleModeAttr(EnumAttribute[ShuffleMode], SpacedOpaqueSyntaxAttribute):  # pyright: ignore
    name = "gpu.shuffle_mode"


class _Query(IRDLOp):
    upper_bound = opt_prop_def(IntegerAttr)
    result = result_def(IndexType())
    HAS_AXIS: ClassVar[bool] = False

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        properties: dict[str, Attribute] = {}
        if cls.HAS_AXIS:
            properties["dimension"] = DimensionAttr(parser.parse_str_enum(DimensionEnum))
        if parser.parse_optional_keyword("upper_bound"):
            properties["upper_bound"] = IntegerAttr(parser.parse_integer(), IndexType())
        attributes = parser.parse_optional_attr_dict()
        return cls.create(result_types=[IndexType()], properties=properties, attributes=attributes)

    def print(self, printer: Printer) -> None:
        if isinstance(axis := self.properties.get("dimension"), DimensionAttr):
            printer.print_string(f" {axis.data.value}")
        if self.upper_bound is not None:
            printer.print_string(f" upper_bound {self.upper_bound.value.data}")
        printer.print_op_attributes(self.attributes)


class _AxisQuery(_Query):
    dimension = prop_def(DimensionAttr)
    HAS_AXIS: ClassVar[bool] = True


@irdl_op_definition
class BarrierOp(IRDLOp):
    name = "gpu.barrier"
    assembly_format = "attr-dict"


@irdl_op_definition
class TerminatorOp(IRDLOp):
    name = "gpu.terminator"
    traits = traits_def(IsTerminator())
    assembly_format = "attr-dict"


@irdl_op_definition
class ShuffleOp(IRDLOp):
    name = "gpu.shuffle"
    value = operand_def()
    offset = operand_def(i32)
    width = operand_def(i32)
    mode = prop_def(ShuffleModeAttr)
    result = result_def()
    valid = result_def(i1)

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        mode = ShuffleModeAttr(parser.parse_str_enum(ShuffleMode))
        operands = parser.parse_comma_separated_list(parser.Delimiter.NONE, parser.parse_operand)
        attributes = parser.parse_optional_attr_dict()
        parser.parse_punctuation(":")
        types = [parser.parse_type(), i1]
        return cls.create(
            operands=operands, result_types=types, properties={"mode": mode}, attributes=attributes
        )

    def print(self, printer: Printer) -> None:
        printer.print_string(f" {self.mode.data.value} ")
        printer.print_list(self.operands, printer.print_ssa_value)
        printer.print_op_attributes(self.attributes)
        printer.print_string(f" : {self.value.type}")

    def verify_(self) -> None:
        require(self.value.type == self.result.type, "it gives the type that it takes")


@irdl_op_definition
class LaunchOp(IRDLOp):
    name = "gpu.launch"
    sizes = var_operand_def(IndexType())
    operandSegmentSizes = prop_def()
    body = region_def()

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        def argument() -> Parser.Argument:
            return parser.parse_argument(expect_type=False).resolve(IndexType())

        def size() -> Parser.Argument:
            named = argument()
            parser.parse_punctuation("=")
            operands.append(parser.parse_operand())
            return named

        paren, operands = parser.Delimiter.PAREN, list[SSAValue]()
        places, sizes = list[Parser.Argument](), list[Parser.Argument]()
        for keyword in ("blocks", "threads"):
            parser.parse_keyword(keyword, f"; {_UNSUPPORTED}")
            places += parser.parse_comma_separated_list(paren, argument)
            parser.parse_keyword("in")
            sizes += parser.parse_comma_separated_list(paren, size)
        if parser.parse_optional_keyword("dynamic_shared_memory_size"):
            parser.raise_error(_UNSUPPORTED)
        shared, private = (
            parser.parse_comma_separated_list(paren, parser.parse_argument)
            if parser.parse_optional_keyword(keyword)
            else []
            for keyword in ("workgroup", "private")
        )
        body = parser.parse_region([*places, *sizes, *shared, *private])
        attributes = parser.parse_optional_attr_dict() | {WORKGROUP: IntegerAttr(len(shared), i64)}
        properties = {SEGMENTS: array(i32, *_ONLY_SIZES)}
        return cls.create(
            operands=operands, regions=[body], properties=properties, attributes=attributes
        )

    def print(self, printer: Printer) -> None:
        arguments, shared = self.body.blocks[0].args, 12 + workgroup_count(self)

        def size(axis: int) -> None:
            printer.print_ssa_value(arguments[6 + axis])
            printer.print_string(" = ")
            printer.print_ssa_value(self.operands[axis])

        for keyword, first in (("blocks", 0), ("threads", 3)):
            printer.print_string(f" {keyword}(")
            printer.print_list(arguments[first : first + 3], printer.print_ssa_value)
            printer.print_string(") in (")
            printer.print_list(range(first, first + 3), size)
            printer.print_string(")")
        for keyword, buffers in (
            ("workgroup", arguments[12:shared]),
            ("private", arguments[shared:]),
        ):
            if buffers:
                printer.print_string(f" {keyword}(")
                printer.print_list(buffers, printer.print_block_argument)
                printer.print_string(")")
        printer.print_string(" ")
        printer.print_region(self.body, print_entry_block_args=False)
        printer.print_op_attributes(self.attributes, reserved_attr_names=[WORKGROUP])

    def verify_(self) -> None:
        require(tuple(integers(self.properties[SEGMENTS])) == _ONLY_SIZES, _UNSUPPORTED)
        types = self.body.blocks[0].arg_types if self.body.blocks else ()
        is_whole = len(self.operands) == 6 and types[:12] == (IndexType(),) * 12
        require(is_whole, "it needs three sizes and indices for its blocks, and for its threads")
        require(0 <= workgroup_count(self) <= len(types) - 12, "it lacks workgroup attributions")
        require(
            all(is_memref(t) and min(shape(t), default=0) >= 0 for t in types[12:]),
            "an attribution is a memref of static shape",
        )


def workgroup_count(launch: Operation) -> int:
    return integer_property(launch, WORKGROUP)


def launch(b: Builder, sizes: Values, body: Region, shared: int) -> Operation:
    """`shared` is how many of the body's attributions are the workgroup's."""
    new = b.op(LaunchOp.name, sizes, (), [body], operandSegmentSizes=array(i32, *_ONLY_SIZES))
    new.attributes[WORKGROUP] = integer(shared)
    return new


def query(b: Builder, name: str, axis: int) -> SSAValue:
    return b.value(name, (), IndexType(), dimension=DimensionAttr(list(DimensionEnum)[axis]))


def axis_of(op: Operation) -> int:
    return list(DimensionEnum).index(cast(DimensionAttr, op.properties["dimension"]).data)


_QUERIES = [
    irdl_op_definition(cast(type[_Query], type("QueryOp", (kind,), {"name": name})))
    for kind, names in ((_AxisQuery, (*INDICES, "gpu.global_id")), (_Query, ("gpu.lane_id",)))
    for name in names
]
SPACE = opaque_attributes("gpu", "address_space")["address_space"]
GPU = Dialect(
    "gpu",
    [BarrierOp, TerminatorOp, ShuffleOp, LaunchOp, *_QUERIES],
    [DimensionAttr, ShuffleModeAttr, SPACE],
)
