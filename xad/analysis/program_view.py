"""What scalar evolution and the dependence test know of calls and of memory.

`ProgramView` sees one function at a time, and tells accesses apart by the alias scopes that
generated code carries. `RequestView` has the points-to graph of a request. It sees a function with
one call site as if that were inlined, and follows values through memory where that is certain.
"""

from collections.abc import Callable, Iterator, Mapping
from copy import copy
from functools import cache
from typing import Self, cast

from xdsl.ir import Block, BlockArgument, Operation, SSAValue

from xad.analysis.memory_model import Access, MemoryObject
from xad.analysis.points_to import Memory
from xad.dialects.op_info import integer_of, is_plain_store
from xad.dialects.ops import (
    CallOp,
    FunctionOp,
    IfOp,
    LoadOp,
    LoopOp,
    SelectOp,
    StoreOp,
    defining_op,
)
from xad.dialects.types import POINTER
from xad.ir.accesses import alias_scope
from xad.ir.conditions import negated_in
from xad.ir.data_flow import forwarded_from
from xad.ir.fork_calls import fork_call_of
from xad.ir.loops import block_of, terminator

Choices = Mapping[SSAValue, SSAValue | bool]
"""What some values are taken to be: another value, or for a condition its outcome."""


class ProgramView:
    """The view of a single function."""

    def __init__(self) -> None:
        self._loops = cache(self._find_loops)
        self._chosen: Choices = {}

    def assuming(self, chosen: Choices) -> Self:
        view = copy(self)
        view._chosen = chosen
        return view

    def outcome(self, condition: SSAValue) -> bool | None:
        """Returns what a condition is taken to be, if anything."""
        if isinstance(known := self._chosen.get(condition), bool):
            return known
        inner = negated_in(condition) if self._chosen else None
        opposite = self.outcome(inner) if inner else None
        return None if opposite is None else not opposite

    def chosen_value(self, value: SSAValue) -> SSAValue:
        """Returns the arm that a selection is taken to give, or else the value itself."""
        if not self._chosen:
            return value
        if isinstance(other := self._chosen.get(value), SSAValue):
            return other
        op = defining_op(value, SelectOp) or defining_op(value, IfOp)
        if op is None or (outcome := self.outcome(op.condition)) is None:
            return value
        return self.chosen_value(forwarded_from(value)[0 if outcome else 1])

    def caller(self, body: Block) -> Operation | None:
        """Returns the one call that runs a function's body, if it is known."""
        return None

    def equal_value(self, value: SSAValue) -> tuple[SSAValue, int] | None:
        """Returns another value, and the constant to add to it to get this one."""
        return None

    def reads_constant_memory(self, load: LoadOp) -> bool:
        """Returns whether nothing writes to what `load` reads, before it or after."""
        return False

    def may_alias(self, one: Operation, other: Operation) -> bool:
        """Returns whether two accesses may be to the same object, whatever their indices."""
        first, second = alias_scope(one), alias_scope(other)
        return first is None or second is None or first == second

    def is_separate_row(self, pointer: SSAValue) -> bool:
        """Returns whether it is loaded from a table of pointers to blocks that do not overlap."""
        return False

    def blocks_around(self, block: Block | None) -> Iterator[Block]:
        """Returns this block and those that run it, from the inside out and through calls."""
        while block:
            yield block
            owner = block.parent_op()
            if isinstance(owner, FunctionOp):
                owner = self.caller(block)
            block = owner.parent if owner else None

    def outermost_block(self, op: Operation) -> Block:
        """Returns the body of the outermost function that is known to run an op."""
        return [*self.blocks_around(op.parent)][-1]

    def loops_around(self, item: SSAValue | Operation) -> tuple[Operation, ...]:
        """Returns the loops that an op or a value is inside, the outermost first."""
        return self._loops(item.parent if isinstance(item, Operation) else block_of(item))

    def _find_loops(self, block: Block | None) -> tuple[Operation, ...]:
        owners = [each.parent_op() for each in self.blocks_around(block)]
        return tuple(op for op in reversed(owners) if isinstance(op, LoopOp))


class RequestView(ProgramView):
    """The view of all the working copies of one request."""

    def __init__(
        self,
        memory: Memory,
        is_single: Callable[[MemoryObject], bool],
        is_constant: Callable[[Access], bool] = lambda _: False,
        may_overlap: Callable[[Access, Access], bool] = lambda *_: True,
    ) -> None:
        """`is_single` says whether only one of an object's allocations is in use at a time, and
        `is_constant` whether a read sees the same bytes whenever it runs."""
        super().__init__()
        self.memory = memory
        self._is_single, self._is_constant, self._may_overlap = is_single, is_constant, may_overlap

    def caller(self, body: Block) -> Operation | None:
        if body.parent is None:  # It only holds a stand-in, for a pointer that a rule follows.
            return None
        program = self.memory.program
        function = program.owner[terminator(body)]
        if body is not function.body or function is program.root or len(function.sites) != 1:
            return None
        return function.sites[0]

    def is_forked(self, op: Operation) -> bool:
        """Returns whether several threads may run `op`, for all that its loops show."""
        calls = map(self.caller, self.blocks_around(op.parent))
        return any(call is not None and fork_call_of(call) for call in calls)

    def equal_value(self, value: SSAValue) -> tuple[SSAValue, int] | None:
        if isinstance(value, BlockArgument) and isinstance(
            call := self.caller(value.block), CallOp
        ):
            return call.arguments[value.index - len(value.block.args)], 0
        if (choice := defining_op(value, SelectOp)) and integer_of(choice.true_value) == -1:
            # `new[]` asks for -1 bytes if its size overflows, and so never returns.
            is_size = all(use.operation in self.memory.allocated for use in value.uses)
            return (choice.false_value, 0) if is_size else None
        targets = self.memory.targets(value) if value.type == POINTER else {}
        if len(targets) == 1:
            ((object, place),) = targets.items()
            if not place.stride and self._is_single(object):
                start = cast(Operation, object.site).results[0]
                return None if start is value else (start, place.offset)
        load = defining_op(value, LoadOp)
        store = self._only_store(load) if load else None
        return (store.value, 0) if store else None

    def _only_store(self, load: LoadOp) -> StoreOp | None:
        """Returns the store that a load must see: the only one to a field of a local object."""
        reads = self.memory.accesses.get(load, ())
        if not load.is_plain or load.indices or len(reads) != 1 or len(reads[0].cells) != 1:
            return None
        (field,) = reads[0].cells
        object = field.object
        if field.place.stride or not self._is_single(object) or object.leaks or object.copies:
            return None
        writes = [write for cell in field.opposite for write in cell.accesses]
        if len(writes) != 1 or [cell.place for cell in writes[0].cells] != [field.place]:
            return None
        store = writes[0].op
        if not (isinstance(store, StoreOp) and is_plain_store(store)):
            return None
        # In a loop of its own, or in a function with several callers, it may store many values.
        site = cast(Operation, object.site)
        if self.loops_around(store) != self.loops_around(site) or self.is_forked(store):
            return None
        is_same_call = self.outermost_block(store) is self.outermost_block(site)
        return store if is_same_call and store.value.type == load.result.type else None

    def reads_constant_memory(self, load: LoadOp) -> bool:
        reads = self.memory.accesses.get(load, ())
        return load.is_plain and len(reads) == 1 and self._is_constant(reads[0])

    def may_alias(self, one: Operation, other: Operation) -> bool:
        firsts, seconds = (self.memory.accesses.get(op, ()) for op in (one, other))
        return any(self._may_overlap(first, second) for first in firsts for second in seconds)

    def is_separate_row(self, pointer: SSAValue) -> bool:
        load, targets = defining_op(pointer, LoadOp), self.memory.targets(pointer)
        if load is None or not targets or not self.reads_constant_memory(load):
            return False
        return all(object.is_measured for object in targets)
