"""Attributes of the llvm dialect, and the numbers by which MLIR stores LLVM's keywords."""

from xdsl.dialects.builtin import StringAttr
from xdsl.dialects.llvm import FastMathAttr, LinkageAttr, TailCallKindAttr, TargetFeaturesAttr
from xdsl.ir import Attribute, ParametrizedAttribute
from xdsl.irdl import irdl_attr_definition
from xdsl.parser import AttrParser
from xdsl.printer import Printer

from xad.dialects.table.opaque import opaque_attributes
from xad.dialects.table.properties import numbered

# Each maps the number in a property to its keyword, which is the same in MLIR and in LLVM IR.
ICMP_PREDICATES = numbered("eq ne slt sle sgt sge ult ule ugt uge")
FCMP_PREDICATES = numbered("false oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno true")
ORDERINGS = numbered("not_atomic unordered monotonic - acquire release acq_rel seq_cst")
ATOMIC_OPERATIONS = numbered(
    "xchg add sub and nand or xor max min umax umin fadd fsub fmax fmin"
    " uinc_wrap udec_wrap usub_cond usub_sat fmaximum fminimum"
)
ATOMIC_ADD = next(number for number, name in ATOMIC_OPERATIONS.items() if name == "fadd")
VISIBILITIES = numbered("default hidden protected")
UNNAMED_ADDRESSES = numbered("- local_unnamed_addr unnamed_addr")
COMDAT_KINDS = numbered("any exactmatch largest nodeduplicate samesize")

# Each maps a keyword to the bits that it sets in `overflowFlags` or `noWrapFlags`.
OVERFLOW_FLAGS = {"nsw": 1, "nuw": 2}
NO_WRAP_FLAGS = {"inbounds": 3, "nusw": 2, "nuw": 4}

DYNAMIC_GEP_INDEX = -(1 << 31)
"""In `rawConstantIndices`: this index is the next operand."""


@irdl_attr_definition(init=False)
class CallingConventionAttr(ParametrizedAttribute):
    """Any of LLVM's calling conventions, by MLIR's name for it."""

    name = "llvm.cconv"

    convention: StringAttr

    def __init__(self, convention: str) -> None:
        super().__init__(StringAttr(convention))

    def print_parameters(self, printer: Printer) -> None:
        printer.print_string(f"<{self.convention.data}>")

    @classmethod
    def parse_parameters(cls, parser: AttrParser) -> list[Attribute]:
        with parser.in_angle_brackets():
            return [StringAttr(parser.parse_identifier())]


OPAQUE = opaque_attributes(
    "llvm",
    """blockaddress blocktag constant_range dereferenceable framePointerKind memory_effects
    mlir.module_flag poison target undef uwtableKind vec_type_hint vscale_range zero""",
)

ATTRIBUTES = (
    CallingConventionAttr,
    FastMathAttr,
    LinkageAttr,
    TailCallKindAttr,
    TargetFeaturesAttr,
    *OPAQUE.values(),
)
