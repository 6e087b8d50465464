"""The gpu dialect: `gpu.launch`, and the ops that its body may use."""

from typing import Self, cast

from xdsl.dialects import gpu as xdsl_gpu
from xdsl.dialects.builtin import IndexType, IntegerAttr, i32, i64
from xdsl.dialects.gpu import DimensionAttr, DimensionEnum
from xdsl.dialects.utils import EnumAttribute
from xdsl.ir import (
    Operation,
    Region,
    SpacedOpaqueSyntaxAttribute,
    SSAValue,
)
from xdsl.irdl import (
    irdl_attr_definition,
)
from xdsl.parser import Parser
from xdsl.printer import Printer
from xdsl.utils.str_enum import StrEnum

from xad.dialects.base import Op, attribute
from xad.dialects.build import Builder, Values, array, integer
from xad.dialects.op_info import integer_property
from xad.dialects.ops import TypedOp
from xad.dialects.table.opaque import opaque_attributes
from xad.dialects.table.ops import TERMINATOR, Table, require
from xad.dialects.table.properties import integer as integer_kind
from xad.dialects.table.properties import keywords
from xad.dialects.table.signature import SEGMENTS, integers
from xad.dialects.types import is_memref, shape

INDICES = ("gpu.thread_id", "gpu.block_id", "gpu.block_dim", "gpu.grid_dim")
"""The ops that give an index or a size along one axis, in the order of `gpu_calls.Index`."""
LAUNCH_ARGUMENTS = ("gpu.block_id", "gpu.thread_id", "gpu.grid_dim", "gpu.block_dim")
"""The first arguments of a launch's body, three of each. Its attributions follow them."""
_INDEX_ARGUMENTS = 3 * len(LAUNCH_ARGUMENTS)
WORKGROUP = "workgroup_attributions"
# The operand segments of a launch that has three grid sizes, three block sizes and nothing else.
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


class ShuffleOp(TypedOp, gpu="shuffle"):
    """An exchange of a value between the lanes of a warp."""

    mode = cast(ShuffleModeAttr, attribute("mode"))


class LaunchOp(Op, xdsl_gpu.LaunchOp):
    """A kernel, inline. Unlike xDSL's, it may have workgroup and private attributions."""

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        def argument() -> Parser.Argument:
            return parser.parse_argument(expect_type=False).resolve(IndexType())

        def size() -> Parser.Argument:
            named = argument()
            parser.parse_punctuation("=")
            operands.append(parser.parse_operand())
            return named

        def attributions(keyword: str) -> list[Parser.Argument]:
            if not parser.parse_optional_keyword(keyword):
                return []
            return parser.parse_comma_separated_list(paren, parser.parse_argument)

        paren = parser.Delimiter.PAREN
        operands: list[SSAValue] = []
        indices: list[Parser.Argument] = []
        sizes: list[Parser.Argument] = []
        for keyword in ("blocks", "threads"):
            parser.parse_keyword(keyword, f"; {_UNSUPPORTED}")
            indices += parser.parse_comma_separated_list(paren, argument)
            parser.parse_keyword("in")
            sizes += parser.parse_comma_separated_list(paren, size)
        if parser.parse_optional_keyword("dynamic_shared_memory_size"):
            parser.raise_error(_UNSUPPORTED)
        shared = attributions("workgroup")
        private = attributions("private")
        body = parser.parse_region([*indices, *sizes, *shared, *private])
        attributes = parser.parse_optional_attr_dict() | {WORKGROUP: IntegerAttr(len(shared), i64)}
        properties = {SEGMENTS: array(i32, *_ONLY_SIZES)}
        return cls.create(
            operands=operands, regions=[body], properties=properties, attributes=attributes
        )

    def print(self, printer: Printer) -> None:
        arguments = self.body.blocks[0].args
        first_private = _INDEX_ARGUMENTS + workgroup_count(self)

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
            ("workgroup", arguments[_INDEX_ARGUMENTS:first_private]),
            ("private", arguments[first_private:]),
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
        require(len(self.regions) == 1 and not self.results, "it has one region and no results")
        require(set(self.operand_types) <= {IndexType()}, "its sizes must be indices")
        types = self.body.blocks[0].arg_types if self.body.blocks else ()
        is_whole = (
            len(self.operands) == 6
            and types[:_INDEX_ARGUMENTS] == (IndexType(),) * _INDEX_ARGUMENTS
        )
        require(is_whole, "it needs three sizes and indices for its blocks, and for its threads")
        require(
            0 <= workgroup_count(self) <= len(types) - _INDEX_ARGUMENTS,
            "it lacks workgroup attributions",
        )
        require(
            all(is_memref(t) and min(shape(t), default=0) >= 0 for t in types[_INDEX_ARGUMENTS:]),
            "an attribution is a memref of static shape",
        )


def workgroup_count(launch: Operation) -> int:
    """Returns how many of a launch's attributions are shared by the workgroup."""
    return integer_property(launch, WORKGROUP)


def launch(b: Builder, sizes: Values, body: Region, shared: int) -> Operation:
    """Builds a launch, the first `shared` of whose attributions are the workgroup's."""
    new = b.op(LaunchOp.name, sizes, (), [body], operandSegmentSizes=array(i32, *_ONLY_SIZES))
    new.attributes[WORKGROUP] = integer(shared)
    return new


def query(b: Builder, name: str, axis: int) -> SSAValue:
    """Builds the op `name`, one of `INDICES`, for the axis 0, 1 or 2."""
    return b.value(name, (), IndexType(), dimension=DimensionAttr(list(DimensionEnum)[axis]))


def axis_of(op: Operation) -> int:
    return list(DimensionEnum).index(cast(DimensionAttr, op.properties["dimension"]).data)


_AXIS = keywords({str(axis.value): DimensionAttr(axis) for axis in DimensionEnum}).required
_BOUND = integer_kind(IndexType()).after("upper_bound ")
_MODE = keywords({mode.value: ShuffleModeAttr(mode) for mode in ShuffleMode}).required

_TABLE = Table("gpu", xdsl_gpu.GPU)
_TABLE.add("barrier", "->", " {}")
_TABLE.add("terminator", "->", " {}", TERMINATOR)
_TABLE.add("shuffle", "T, i32, i32 -> T, i1", " $mode %0, %1, %2 {} : !T", mode=_MODE)
_TABLE.add("lane_id", "-> index", " $upper_bound {}", upper_bound=_BOUND)
_TABLE.add(
    "thread_id block_id block_dim grid_dim global_id",
    "-> index",
    " $dimension $upper_bound {}",
    dimension=_AXIS,
    upper_bound=_BOUND,
)
_TABLE.ops[LaunchOp.name] = LaunchOp

SPACE = opaque_attributes("gpu", "address_space")["address_space"]
GPU = _TABLE.dialect([DimensionAttr, ShuffleModeAttr, SPACE])
