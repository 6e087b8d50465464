"""Finds doubles that only carry two floats.

rustc and flang pass a pair of floats in one `double`. The adjoints of such a value must be added
as two floats, though its type says otherwise.
"""

from collections.abc import Iterator
from typing import Any, cast

from xdsl.dialects.builtin import f32, f64
from xdsl.ir import Operation, SSAValue

from xad.analysis.memory_model import ConcreteType
from xad.analysis.points_to import Memory, Node
from xad.analysis.type_analysis import Scalars
from xad.dialects.op_info import constant_of, integer_property
from xad.dialects.types import element, is_aggregate, is_integer

Double = tuple[Node, int | None]
"""A value or a tape slot, and the member that is meant if it is a struct."""


class PackedDoubles:
    def __init__(self, memory: Memory, scalars: Scalars) -> None:
        self._memory, self._scalars = memory, scalars
        self._known: dict[Double, bool] = {}

    def holds_two_floats(self, value: SSAValue, member: int | None = None) -> bool:
        """Whether some copy of it is taken for two floats, and none is computed with."""
        if (value, member) in self._known:
            return self._known[value, member]
        copies: dict[Double, None] = {(value, member): None}
        pending, is_packed = [*copies], False
        while pending:
            node, _ = double = pending.pop()
            if self._known.get(double) is False or self._is_computed_with(node):
                is_packed = False
                break
            is_packed = is_packed or self._is_taken_apart(node)
            new = [copy for copy in self._copies(double) if copy not in copies]
            copies |= dict.fromkeys(new)
            pending += new
        self._known |= dict.fromkeys(copies, is_packed)
        return is_packed

    def _is_computed_with(self, node: Node) -> bool:
        moves, results = self._memory.same_bits[node], self._memory.successors.get(node, ())
        return any(isinstance(result, SSAValue) and result not in moves for result in results)

    def _is_taken_apart(self, node: Node) -> bool:
        if not isinstance(node, SSAValue) or node.type != f64:
            return False
        for other in self._memory.same_bits[node]:
            if isinstance(other, SSAValue) and (
                element(other.type) == f32
                or (is_integer(other.type) and ConcreteType.F32 in self._scalars.taken_for(other))
            ):
                return True
        ops = node.owner, *(use.operation for use in node.uses)
        accesses = (a for op in ops for a in self._memory.accesses.get(cast(Operation, op), ()))
        return any(
            near.scalar is ConcreteType.F32
            for access in accesses
            if access.value is node and integer_property(access.op, "alignment") == 4
            for cell in access.cells
            for near in cell.object.near(cell.place, cell.size)
        )

    def _copies(self, double: Double) -> Iterator[Double]:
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
    """The member of `whole` that `scalar` is extracted from, or inserted as."""
    for value in (scalar, whole):
        op = value.owner if isinstance(value, SSAValue) else None
        if not isinstance(op, Operation) or "position" not in op.properties:
            continue
        if scalar in op.operands or whole in op.operands:
            return cast(Any, op.properties["position"]).get_values()[0]
    return None
