"""The base class of xad's ops, and the accessors that name an op's operands and properties."""

from abc import ABCMeta
from collections.abc import Iterator, Sequence
from typing import cast

from xdsl.dialects.builtin import IntegerAttr
from xdsl.ir import Attribute, IRNode, Operation, OpResult, Region, SSAValue
from xdsl.irdl import IRDLOperation


class OpMeta(ABCMeta):
    """A metaclass that makes `isinstance` as cheap on op classes as on ordinary ones.

    xDSL's ops are abstract base classes, for which Python looks for virtual subclasses on every
    failed test. That is several times slower, and no op is ever a virtual subclass.
    """

    __instancecheck__ = type.__instancecheck__  # pyright: ignore[reportAssignmentType]
    __subclasscheck__ = type.__subclasscheck__  # pyright: ignore[reportAssignmentType]


class Op(Operation, metaclass=OpMeta):
    """An operation whose walks and insertions cost little however deeply it is nested.

    xDSL passes each op of a walk up through one generator for each level, and climbs to the root
    to check each insertion. Both are quadratic in the length of an else-if chain.
    """

    def walk(self, *, reverse: bool = False, region_first: bool = False) -> Iterator[Operation]:
        if reverse:
            return super().walk(reverse=True, region_first=region_first)
        return _postorder(self) if region_first else _preorder(self)

    def is_ancestor(self, op: IRNode) -> bool:
        if not self.regions:
            return op is self
        node: IRNode | None = op
        while node is not None and node is not self:
            node = node.parent
        return node is self


class IRDLOp(Op, IRDLOperation):
    """The base class of xad's ops that are declared with `irdl_op_definition`."""


def _children(op: Operation) -> Iterator[Operation]:
    return (child for region in op.regions for block in region.blocks for child in block.ops)


def _preorder(root: Operation) -> Iterator[Operation]:
    levels = [iter((root,))]
    while levels:
        for op in levels[-1]:
            yield op
            if op.regions:
                levels.append(_children(op))
                break
        else:
            levels.pop()


def _postorder(root: Operation) -> Iterator[Operation]:
    levels = [(root, _children(root))]
    while levels:
        for op in levels[-1][1]:
            if op.regions:
                levels.append((op, _children(op)))
                break
            yield op
        else:
            yield levels.pop()[0]


# Like xDSL's `operand_def`, each accessor is annotated with the type that reading it gives. They
# read `_operands` directly, because `op.operands` builds a view each time.


def operand(index: int) -> SSAValue:
    """Returns an accessor that reads and replaces the operand at `index`."""

    def replace(op: Operation, value: SSAValue) -> None:
        op.operands[index] = value

    return cast(SSAValue, property(lambda op: op._operands[index], replace))


def operands_from(start: int) -> Sequence[SSAValue]:
    """Returns an accessor for the operands from `start` on."""
    return cast(Sequence[SSAValue], property(lambda op: op._operands[start:]))


def only_result() -> OpResult:
    """Returns an accessor for the result of an op that has one."""
    return cast(OpResult, property(lambda op: op.results[0]))


def region(index: int) -> Region:
    """Returns an accessor for the region at `index`."""
    return cast(Region, property(lambda op: op.regions[index]))


def attribute(name: str) -> Attribute:
    """Returns an accessor for a property that the op always has."""
    return cast(Attribute, property(lambda op: op.properties[name]))


def integer_property(op: Operation, name: str) -> int:
    """Returns the value of an integer property or attribute, or zero if the op lacks it."""
    found = op.get_attr_or_prop(name)
    return found.value.data if isinstance(found, IntegerAttr) else 0
