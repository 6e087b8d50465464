"""Represents a `gpu.launch` as a call, for the passes that differentiate the code around it.

The call takes the launch's six sizes, and then the values that its body uses from outside. Its
callee is only declared, and has an attribute that names the kernel. The kernel is a function of the
same values, and then of the workgroup's buffers.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple, cast

from xdsl.dialects.builtin import ArrayAttr, FunctionType, StringAttr
from xdsl.ir import Attribute, Operation, Region

from xad.dialects.build import Builder, Values, integer
from xad.dialects.ops import FuncCallOp
from xad.dialects.registry import op_class
from xad.ir.symbols import Symbols

PREFIX = "xad_gpu_launch_"
SIZES = 6
_KERNEL = "xad_kernel"


class Kernel(NamedTuple):
    """The description of an outlined kernel, which is kept on the declaration that launches it."""

    function: str
    writes: Sequence[bool]
    """For each value that it is given, whether it may write to that memory."""
    shared: Sequence[Attribute]
    """The types of the workgroup's buffers."""
    is_repeatable: bool
    """Whether a second run on copies of its buffers would do the same, and nothing else."""

    def launch(self, b: Builder, symbols: Symbols, operands: Values) -> Operation:
        """Builds a call that stands for a launch of this kernel."""
        properties = {
            "sym_name": StringAttr(symbols.unused(PREFIX + self.function)),
            "function_type": FunctionType.from_lists([x.type for x in operands], []),
            "sym_visibility": StringAttr("private"),
        }
        declared = op_class("func.func").create(properties=properties, regions=[Region()])
        marks = StringAttr("".join("w" if writes else "r" for writes in self.writes))
        declared.attributes[_KERNEL] = ArrayAttr(
            [StringAttr(self.function), marks, integer(int(self.is_repeatable)), *self.shared]
        )
        return b.call(symbols.add(declared), operands)


def kernel_of(op: Operation, symbols: Symbols) -> Kernel | None:
    """Returns the kernel that `op` launches, if it is such a call."""
    callee = symbols.get(op.callee_name or "") if isinstance(op, FuncCallOp) else None
    if callee is None or _KERNEL not in callee.attributes:
        return None
    function, marks, repeats, *shared = cast(Any, callee.attributes[_KERNEL]).data
    return Kernel(
        function.data, [mark == "w" for mark in marks.data], shared, bool(repeats.value.data)
    )
