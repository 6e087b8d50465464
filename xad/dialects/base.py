"""The base class of xad's ops, and the accessors that name an op's operands and properties."""

from abc import ABCMeta
from collections.abc import Iterator, Mapping, Sequence
from operator import attrgetter
from typing import TYPE_CHECKING, Any, Self, cast

from xdsl.dialects.builtin import IntegerAttr, LocationAttr, UnknownLoc
from xdsl.ir import (
    Attribute,
    Block,
    IRNode,
    Operation,
    OpOperands,
    OpResult,
    Region,
    SSAValue,
    SSAValues,
    Use,
)
from xdsl.irdl import IRDLOperation

_NO_LOCATION = UnknownLoc()
_type_of = attrgetter("_type")


class OpMeta(ABCMeta):
    """A metaclass that makes `isinstance` as cheap on op classes as on ordinary ones.

    xDSL's ops are abstract base classes, for which Python looks for virtual subclasses on every
    failed test. That is several times slower, and no op is ever a virtual subclass.
    """

    __instancecheck__ = type.__instancecheck__  # pyright: ignore[reportAssignmentType]
    __subclasscheck__ = type.__subclasscheck__  # pyright: ignore[reportAssignmentType]


class Op(Operation, metaclass=OpMeta):
    """An operation that behaves as xDSL's does, and is quicker to make, hash, read and walk.

    A build does each of these millions of times, and xDSL spells them all in several calls of
    Python. It also passes each op of a walk up through one generator for each level, and climbs to
    the root to check each insertion. Both are quadratic in the length of an else-if chain.
    """

    # Identity, as in xDSL, but a dictionary can use these two without calling back into Python.
    if not TYPE_CHECKING:  # pyright takes a class that assigns `__hash__` to be unhashable.
        __eq__ = object.__eq__
        __hash__ = object.__hash__

    @classmethod
    def create(
        cls,
        *,
        operands: Sequence[SSAValue] = (),
        result_types: Sequence[Attribute] = (),
        properties: Mapping[str, Attribute] = {},
        attributes: Mapping[str, Attribute] = {},
        location: LocationAttr | None = None,
        successors: Sequence[Block] = (),
        regions: Sequence[Region] = (),
    ) -> Self:
        op = cls.__new__(cls)
        op._set_operands(operands)
        op.results = SSAValues(
            [OpResult(type, op, index) for index, type in enumerate(result_types)]
        )
        op.properties = dict(properties)
        op.attributes = dict(attributes)
        op.location = _NO_LOCATION if location is None else location
        if successors:
            op.successors = successors
        for region in regions:
            op.add_region(region)
        op.__post_init__()
        return op

    def _set_operands(self, operands: Sequence[SSAValue]) -> None:
        new = SSAValues(operands)  # First, since `operands` may be a view of the old ones.
        for value, use in zip(self._operands, self._operand_uses, strict=False):
            value.remove_use(use)
        uses: list[Use] = []
        for value in new:
            use = Use(self, len(uses))
            value.add_use(use)
            uses.append(use)
        self._operands = new
        self._operand_uses = tuple(uses)

    if not TYPE_CHECKING:  # So that these keep the types which xDSL declares.
        operands = property(OpOperands, _set_operands)
        next_op = property(attrgetter("_next_op"))
        prev_op = property(attrgetter("_prev_op"))

    @property
    def operand_types(self) -> Sequence[Attribute]:
        return tuple(map(_type_of, self._operands))

    @property
    def result_types(self) -> Sequence[Attribute]:
        return tuple(map(_type_of, self.results))

    def parent_op(self) -> Operation | None:
        block = self.parent
        return None if block is None or block.parent is None else block.parent.parent

    def walk(self, *, reverse: bool = False, region_first: bool = False) -> Iterator[Operation]:
        if not self.regions:
            return iter((self,))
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
    for region in op.regions:
        for block in region.blocks:
            child = block.first_op
            while child is not None:
                following = child.next_op  # The caller may erase `child`.
                yield child
                child = following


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
# read `_operands` directly, because `op.operands` builds a view each time. xDSL's tuples of values
# are indexed by a method in Python, which these bypass too.
_item: Any = tuple.__getitem__


def operand(index: int) -> SSAValue:
    """Returns an accessor that reads and replaces the operand at `index`."""

    def replace(op: Operation, value: SSAValue) -> None:
        op.operands[index] = value

    return cast(SSAValue, property(lambda op: _item(op._operands, index), replace))


def operands_from(start: int) -> Sequence[SSAValue]:
    """Returns an accessor for the operands from `start` on."""
    return cast(Sequence[SSAValue], property(lambda op: op._operands[start:]))


def only_result() -> OpResult:
    """Returns an accessor for the result of an op that has one."""
    return cast(OpResult, property(lambda op: _item(op.results, 0)))


def region(index: int) -> Region:
    """Returns an accessor for the region at `index`."""
    return cast(Region, property(lambda op: op.regions[index]))


def attribute(name: str) -> Attribute:
    """Returns an accessor for a property that the op always has."""
    return cast(Attribute, property(lambda op: op.properties[name]))


def integer_property(op: Operation, name: str) -> int:
    """Returns the value of an integer property or attribute, or zero if the op lacks it."""
    found = op.get_attr_or_prop(name)
    return found.value.data if found is not None and isinstance(found, IntegerAttr) else 0
