"""Stops the program where a derivative is lost in integer arithmetic that has no model.

Whether an integer holds a float may be known only at run time, as in a tagged union. In reverse
mode, an adjoint that reaches such an op shows that it did. In forward mode a tangent shows less,
since the result may never be used. So the op gives all ones, and the check waits until those bits
are taken for a float.
"""

from collections.abc import Iterable

from xdsl.dialects.builtin import IntegerType, StringAttr
from xdsl.ir import Operation, SSAValue

from xad.analysis.analysis_manager import Facts
from xad.analysis.memory_model import FLOAT_TYPES
from xad.analysis.points_to import Node
from xad.dialects.build import Builder, redirect
from xad.dialects.floats import format_of
from xad.dialects.layout import size_of
from xad.dialects.marks import Mark
from xad.dialects.op_info import canonical_name, integer_of, producer
from xad.dialects.ops import LLVMStoreOp
from xad.dialects.types import bits, is_float
from xad.graphs import reachable
from xad.rules.add_adjoints import any_lane, as_lanes
from xad.rules.bits import chains

PROBLEM = "this integer arithmetic on the bits of an active float has no derivative"
REMEDY = "use frexp, ldexp or copysign, or move this into a function that has a rule"


def joins_pieces(op: Operation, facts: Facts) -> bool:
    """Returns whether an op puts active bytes side by side, which may be the parts of one float."""
    if canonical_name(op) != "arith.ori":
        return False
    # The adjoints of a part that is used twice could not be added.
    if not all(x in facts.active and x.has_one_use() for x in op.operands):
        return False
    return not chains.possible_bits(op.operands[0]) & chains.possible_bits(op.operands[1])


def _is_switch(value: SSAValue) -> bool:
    """Returns whether a comparison made an integer, or chose the lanes of it that are kept."""
    return any(
        (op := producer(x, "arith.extsi")) and bits(op.operands[0].type) == 1
        for x in chains.upstream([value])
    )


def may_lose(op: Operation, facts: Facts) -> bool:
    """Returns whether an op on active integers may do more than move floats or change signs."""
    name = canonical_name(op)
    if name in chains.SHIFTS:
        return not chains.is_byte_shift(op)
    if name not in chains.LOGIC:
        return name not in (*chains.COPIES, "arith.trunci", "arith.extui")
    if integer_of(op.operands[1]) is None:
        return not (joins_pieces(op, facts) or _is_switch(op.results[0]))
    unit = facts.types.float_unit(op.results[0], op.results[0].type)
    return unit is None or chains.cuts_floats(op, format_of(FLOAT_TYPES[unit]))


def fail_if_lost(b: Builder, derivative: SSAValue, message: str) -> None:
    """Writes a check that stops the program if a derivative is marked as lost.

    It is lost if it starts with more ones than any NaN that arithmetic makes.
    """
    width = bits(derivative.type)
    word = as_lanes(b, derivative, IntegerType(width))
    is_lost = b.compare("eq", b.arith("shrsi", word, max(width - 16, 0)), -1)
    b.abort_if(any_lane(b, is_lost), message)


def watch_for_losses(facts: Facts) -> bool:
    """Adds the checks for forward mode, and returns whether there were any to add."""
    if facts.request.REVERSE:
        return False

    def is_number(node: Node) -> bool:
        return isinstance(node, SSAValue) and is_float(node.type)

    def later(node: Node) -> Iterable[Node]:
        following = () if is_number(node) else facts.memory.successors.get(node, ())
        return (each for each in following if each in facts.active)

    def is_float_for_caller(value: SSAValue) -> bool:
        stores = (use.operation for use in value.uses if use.index == 0)
        places = [op.ptr for op in stores if isinstance(op, LLVMStoreOp)]
        seen = list(filter(facts.is_visible, places))
        if not seen or facts.types.float_unit(value, value.type) is None:
            return False
        size = size_of(value.type)  # A count beside floats may look like one from afar.
        runs = facts.types.layout(seen, size, size, strict=True).runs
        return any(run.scalar in FLOAT_TYPES for run in runs)

    causes: dict[SSAValue, Operation] = {}
    for op in facts.program.owner:
        is_active_step = op.results and op.results[0] in facts.active and chains.is_step(op)
        if is_active_step and may_lose(op, facts):
            for node in reachable(op.results, later):
                if isinstance(node, SSAValue) and (is_number(node) or is_float_for_caller(node)):
                    causes.setdefault(node, op)
    for value, cause in causes.items():
        uses = list(value.uses)
        check = Builder.after_value(value).op("llvm.freeze", (value,), [value.type])
        check.attributes[Mark.CHECKS_BITS] = StringAttr(
            facts.program.describe(cause, PROBLEM, REMEDY)
        )
        redirect(uses, check.results[0])
    return bool(causes)
