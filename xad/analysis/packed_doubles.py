"""Finds doubles that only carry two floats.

rustc and flang pass a pair of floats in one `double`. The adjoints of such a value must be added
as two floats, though its type says otherwise. SIMD code likewise casts a vector to another float
type in order to shuffle it.
"""

from collections.abc import Iterator
from typing import cast

from xdsl.dialects.builtin import f32, f64
from xdsl.ir import Attribute, Operation, SSAValue

from xad.analysis.memory_model import ConcreteType
from xad.analysis.points_to import Memory, Node
from xad.analysis.type_analysis import TypeAnalysis
from xad.dialects.op_info import constant_of, integer_property
from xad.dialects.ops import MemberOp, defining_op
from xad.dialects.types import element, is_aggregate, is_float, is_integer, is_vector
from xad.graphs import reachable

Double = tuple[Node, int | None]
"""A value or a tape slot, and the member that is meant if it is a struct."""


class PackedDoubles:
    """A test of doubles, which follows each through all the values that are copies of its bits."""

    def __init__(self, memory: Memory, types: TypeAnalysis) -> None:
        self._memory, self._types = memory, types
        self._known: dict[Double, bool] = {}

    def holds_two_floats(self, value: SSAValue, member: int | None = None) -> bool:
        """Returns whether some copy of the double is taken for two floats, and none is an operand
        of arithmetic."""
        if (value, member) in self._known:
            return self._known[value, member]
        copies: dict[Double, None] = {(value, member): None}
        pending = list(copies)
        is_packed = False
        while pending:
            double = pending.pop()
            node, _ = double
            if self._known.get(double) is False or self._is_computed_with(node):
                is_packed = False
                break
            is_packed = is_packed or self._is_taken_apart(node)
            new = [copy for copy in self._copies(double) if copy not in copies]
            copies |= dict.fromkeys(new)
            pending += new
        self._known |= dict.fromkeys(copies, is_packed)
        return is_packed

    def real_lane_type(self, vector: SSAValue) -> Attribute:
        """Returns the type of the floats in a vector, which may be cast just to be shuffled."""

        def copies(value: SSAValue) -> Iterator[SSAValue]:
            others = (x for x in self._memory.same_bits[value] if isinstance(x, SSAValue))
            return (x for x in others if is_vector(x.type) and constant_of(x) is None)

        own = element(vector.type)
        if self._is_computed_with(vector):
            return own
        floats = (x for x in reachable([vector], copies) if is_float(x.type))
        types = {element(x.type) for x in floats if self._is_computed_with(x)}
        return types.pop() if len(types) == 1 else own

    def _is_computed_with(self, node: Node) -> bool:
        moves = self._memory.same_bits[node]
        results = self._memory.successors.get(node, ())
        return any(isinstance(result, SSAValue) and result not in moves for result in results)

    def _is_taken_apart(self, node: Node) -> bool:
        """Returns whether a double's bits become floats, or share memory with floats."""
        if not isinstance(node, SSAValue) or node.type != f64:
            return False
        for other in self._memory.same_bits[node]:
            if not isinstance(other, SSAValue):
                continue
            if element(other.type) == f32:
                return True
            if is_integer(other.type) and ConcreteType.F32 in self._types.taken_for(other):
                return True
        ops = [node.owner, *(use.operation for use in node.uses)]
        accesses = (a for op in ops for a in self._memory.accesses.get(cast(Operation, op), ()))
        for access in accesses:
            # A real double would be aligned to 8 bytes.
            if access.value is node and integer_property(access.op, "alignment") == 4:
                near = (x for cell in access.cells for x in cell.object.near(cell.place, cell.size))
                if any(other.scalar is ConcreteType.F32 for other in near):
                    return True
        return False

    def _copies(self, double: Double) -> Iterator[Double]:
        """Yields the doubles to and from which this one's bits move in one step."""
        node, member = double
        for other in self._memory.same_bits[node]:
            if not isinstance(other, SSAValue):
                yield other, member
            elif constant_of(other) is not None:
                continue
            elif is_aggregate(other.type):
                yield other, _position(node, other) if member is None else member
            elif other.type == f64 and member in (None, _position(other, node)):
                yield other, None


def _position(scalar: Node, whole: Node) -> int | None:
    """Returns the member of `whole` that `scalar` is extracted from, or inserted as."""
    for value in (scalar, whole):
        op = defining_op(value, MemberOp) if isinstance(value, SSAValue) else None
        if op and (scalar in op.operands or whole in op.operands):
            return op.path[0]
    return None
