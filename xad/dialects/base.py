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
    OpResult,
    Region,
    SSAValue,
    SSAValues,
    Use,
)
from xdsl.irdl import IRDLOperation

_NO_LOCATION = UnknownLoc()
_type_of = attrgetter("_type")
_item: Any = tuple.__getitem__
"""xDSL's tuples of values are indexed by a method in Python, which this bypasses."""


class OpMeta(ABCMeta):
    """A metaclass that makes `isinstance` as cheap on op classes as on ordinary ones.

    xDSL's ops are abstract base classes, for which Python looks for virtual subclasses on every
    failed test. That is several times slower, and no op is ever a virtual subclass.
    """

    __instancecheck__ = type.__instancecheck__  # pyright: ignore[reportAssignmentType]
    __subclasscheck__ = type.__subclasscheck__  # pyright: ignore[reportAssignmentType]


class _Values(SSAValues[Any]):
    """A tuple of values that is quicker to index than xDSL's."""

    if not TYPE_CHECKING:  # So that it keeps the overloads which xDSL declares.

        def __getitem__(self, index: int | slice) -> object:
            found = _item(self, index)
            return _Values(found) if type(found) is tuple else found


class _Operands(_Values):
    """An op's operands as they were at one moment. Assigning to an item changes the op.

    xDSL makes a view for each `op.operands`, through which all reading goes in Python.
    """

    op: "Op"

    def __setitem__(self, index: int, value: SSAValue) -> None:
        op = self.op
        values: list[SSAValue] = list(op._operands)
        use = op._operand_uses[index]
        values[index].remove_use(use)
        value.add_use(use)
        values[index] = value
        op._operands = _Operands(values)
        op._operands.op = op


class _Use(Use):
    """A use whose two properties are read without calling back into Python."""

    if not TYPE_CHECKING:
        operation = property(attrgetter("_operation"))
        index = property(attrgetter("_index"))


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
        op.results = _Values([OpResult(type, op, index) for index, type in enumerate(result_types)])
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
        new = _Operands(operands)
        new.op = self
        if self._operand_uses:
            for value, use in zip(self._operands, self._operand_uses, strict=True):
                value.remove_use(use)
        uses: list[Use] = []
        for index, value in enumerate(new):
            use = _Use(self, index)
            value.add_use(use)
            uses.append(use)
        self._operands = new
        self._operand_uses = tuple(uses)

    if not TYPE_CHECKING:  # So that these keep the types which xDSL declares.
        operands = property(attrgetter("_operands"), _set_operands)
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
        block = region._first_block
        while block is not None:
            # The caller may erase the block or the child that it is at.
            child = block._first_op
            block = block._next_block
            while child is not None:
                following = child._next_op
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


# Like xDSL's `operand_def`, each accessor is annotated with the type that reading it gives.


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
