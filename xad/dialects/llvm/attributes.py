"""Attributes of the llvm dialect, and the numbers by which MLIR stores LLVM's keywords."""

from xdsl.dialects.builtin import StringAttr
from xdsl.dialects.llvm import FastMathAttr, LinkageAttr, TailCallKindAttr, TargetFeaturesAttr
from xdsl.ir import Attribute, ParametrizedAttribute
from xdsl.irdl import irdl_attr_definition
from xdsl.parser import AttrParser
from xdsl.printer import Printer

from xad.dialects.ops import FLOAT_PREDICATES, INTEGER_PREDICATES
from xad.dialects.table.opaque import opaque_attributes
from xad.dialects.table.properties import numbered

# Each maps the number in a property to its keyword, which is the same in MLIR and in LLVM IR.
ICMP_PREDICATES = dict(enumerate(INTEGER_PREDICATES))
FCMP_PREDICATES = dict(enumerate(FLOAT_PREDICATES))
ORDERINGS = numbered("not_atomic unordered monotonic - acquire release acq_rel seq_cst")
ATOMIC_OPERATIONS = numbered(
    "xchg add sub and nand or xor max min umax umin fadd fsub fmax fmin"
    " uinc_wrap udec_wrap usub_cond usub_sat fmaximum fminimum"
)
ATOMIC_ADD = next(number for number, name in ATOMIC_OPERATIONS.items() if name == "fadd")
VISIBILITIES = numbered("default hidden protected")
UNNAMED_ADDRESSES = numbered("- local_unnamed_addr unnamed_addr")
COMDAT_KINDS = numbered("any exactmatch largest nodeduplicate samesize")

# Each maps a keyword to the bits that it sets in `overflowFlags` or `noWrapFlags`. `inbounds`
# implies `nusw`, and so has its bit too.
OVERFLOW_FLAGS = {"nsw": 1, "nuw": 2}
NO_WRAP_FLAGS = {"inbounds": 3, "nusw": 2, "nuw": 4}

FLAG_PROPERTIES = {
    "always_inline": "alwaysinline",
    "convergent": "convergent",
    "inline_hint": "inlinehint",
    "no_inline": "noinline",
    "no_unwind": "nounwind",
    "optimize_none": "optnone",
    "will_return": "willreturn",
}
"""The unit properties of functions and calls, each with LLVM's name for that attribute."""


@irdl_attr_definition(init=False)
class CallingConventionAttr(ParametrizedAttribute):
    """A calling convention, by MLIR's name for it. xDSL's attribute allows only a few."""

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
