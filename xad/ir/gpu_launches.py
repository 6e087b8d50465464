"""A `gpu.launch` as a call, which is how the passes that differentiate its function see it.

The call takes the launch's six sizes, and then what its body uses from around it. Its callee is
only declared. That names the kernel: a function of the same values, and then of the workgroup's
buffers.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple, cast

from xdsl.dialects.builtin import ArrayAttr, FunctionType, StringAttr
from xdsl.ir import Attribute, Operation, Region

from xad.dialects.build import Builder, Values, integer
from xad.dialects.functions import callee_name
from xad.dialects.registry import op_class
from xad.ir.symbols import Symbols

PREFIX = "xad_gpu_launch_"
SIZES = 6
_KERNEL = "xad_kernel"


class Kernel(NamedTuple):
    function: str
    writes: Sequence[bool]
    """For each value that it is given, whether it may write to that memory."""
    shared: Sequence[Attribute]
    """The types of the workgroup's buffers."""
    is_repeatable: bool
    """Whether a second run on copies of its buffers would do the same, and nothing else."""

    def launch(self, b: Builder, symbols: Symbols, operands: Values) -> Operation:
        properties = {
            "sym_name": StringAttr(symbols.unused(PREFIX + self.function)),
            "function_type": FunctionType.from_lists([x.type for x in operands], []),
            "sym_visibility": StringAttr("private"),
        }
        declared = op_class("func.func").create(properties=properties, regions=[Region()])
        marks = StringAttr("".join("rw"[writes] for writes in self.writes))
        declared.attributes[_KERNEL] = ArrayAttr(
            [StringAttr(self.function), marks, integer(int(self.is_repeatable)), *self.shared]
        )
        return b.call(symbols.add(declared), operands)


def kernel_of(op: Operation, symbols: Symbols) -> Kernel | None:
    """What it launches, if it is such a call."""
    callee = symbols.get(callee_name(op) or "") if op.name == "func.call" else None
    if callee is None or _KERNEL not in callee.attributes:
        return None
    function, marks, repeats, *shared = cast(Any, callee.attributes[_KERNEL]).data
    return Kernel(
        function.data, [mark == "w" for mark in marks.data], shared, bool(repeats.value.data)
    )
