"""One structured kernel, and which of its values are the same in all threads."""

from collections.abc import Collection, Iterator
from functools import cached_property
from typing import cast

from xdsl.ir import BlockArgument, Operation, OpResult, SSAValue

from xad.dialects.functions import (
    CALLS,
    argument_attributes,
    callee_name,
    entry,
    is_defined,
    is_function,
    referenced,
)
from xad.dialects.op_info import canonical_name, integer_of, is_plain_load, is_pure, producer
from xad.graphs import reachable
from xad.ir import gpu_calls, loops
from xad.ir.addresses import base_of
from xad.ir.gpu_calls import Index
from xad.ir.symbols import Symbols
from xad.ir.walk import operations

LAUNCH = range(Index.BLOCK_SIZE, Index.GRID_SIZE + 3)
"""The indices that all threads agree on."""
BLOCK = range(Index.BLOCK, LAUNCH.stop)
"""Those that the threads of a block agree on."""
_WRITES = {"llvm.store": 1, "llvm.memset": 0, "llvm.memcpy": 0, "llvm.memmove": 0}
"""The operand that each writes through."""


def callee(op: Operation) -> str:
    """The name of the function that it calls, or nothing."""
    return (callee_name(op) or "") if op.name == "llvm.call" else ""


def index_of(value: SSAValue) -> int | None:
    is_index = isinstance(value, OpResult) and callee(value.op) == gpu_calls.INDEX
    return integer_of(cast(OpResult, value).op.operands[0]) if is_index else None


def ancestors(op: Operation) -> Iterator[Operation]:
    """The branches and loops around it, innermost first."""
    while not is_function(op := cast(Operation, op.parent_op())):
        yield op


def variable_of(pointer: SSAValue) -> str:
    address = producer(base_of(pointer), "llvm.mlir.addressof")
    return (referenced(address, "global_name") or "") if address else ""


def is_in_shared(pointer: SSAValue) -> bool:
    return variable_of(pointer).startswith(gpu_calls.SHARED)


def is_private(pointer: SSAValue) -> bool:
    """Whether it points into the thread's own stack or tape."""
    base = base_of(pointer)
    is_lent = isinstance(base, OpResult) and callee(base.op).startswith(gpu_calls.BUMP)
    return is_lent or producer(base, "llvm.alloca") is not None


class Kernel:
    def __init__(self, function: Operation, symbols: Symbols) -> None:
        self.function, self.symbols, self.body = function, symbols, entry(function)
        self.ops = list(operations(self.body))
        self._positions = {op: n for n, op in enumerate(self.ops)}
        self._agreed: dict[tuple[SSAValue, Collection[int]], bool] = {}

    def calls(self, prefix: str) -> list[Operation]:
        return [op for op in self.ops if op.parent and callee(op).startswith(prefix)]

    @cached_property
    def hides_work(self) -> bool:
        """Whether it calls code that could not be inlined."""
        calls = (op for op in self.ops if op.name in CALLS)
        return any(not (name := callee_name(op)) or is_defined(self.symbols[name]) for op in calls)

    @cached_property
    def exchanges_by_atomics(self) -> bool:
        """Whether a thread may learn, other than at a barrier, of what another did."""

        def listens(op: Operation) -> bool:
            is_atomic = op.name in ("llvm.atomicrmw", "llvm.cmpxchg", "llvm.load")
            is_heard = is_atomic and not is_plain_load(op) and bool(op.results[0].first_use)
            return is_heard or callee(op) == gpu_calls.UNMIRRORED

        return any(map(listens, self.ops))

    @cached_property
    def axes(self) -> list[int]:
        """The indices of threads and blocks that it reads."""
        read = {index_of(result) for op in self.ops for result in op.results}
        return [axis for axis in range(Index.BLOCK_SIZE) if axis in read]

    @cached_property
    def written(self) -> list[SSAValue]:
        """The bases of what it stores to."""
        return [
            base_of(op.operands[_WRITES[canonical_name(op)]])
            for op in self.ops
            if canonical_name(op) in _WRITES
        ]

    def is_named(self, base: SSAValue) -> bool:
        """Whether it is a parameter or a variable."""
        return base in self.body.args or bool(variable_of(base))

    def is_restricted(self, base: SSAValue) -> bool:
        is_parameter = isinstance(base, BlockArgument) and base.block is self.body
        return is_parameter and "llvm.noalias" in self._attributes(base)

    def is_changed_copy(self, base: SSAValue) -> bool:
        """Whether it is a struct that was passed by value, and that a thread writes its copy of."""
        return self._is_copy(base) and base in self.written

    def _is_copy(self, base: SSAValue) -> bool:
        return base in self.body.args and "llvm.byval" in self._attributes(base)

    def _attributes(self, parameter: SSAValue) -> Collection[str]:
        return argument_attributes(self.function, cast(BlockArgument, parameter).index)

    def precedes(self, value: SSAValue, op: Operation) -> bool:
        """Whether `op` can use it."""
        block = loops.block_of(value)
        user = next((each for each in (op, *ancestors(op)) if each.parent is block), None)
        if user is None or not isinstance(value, OpResult):
            return user is not None
        return self._positions.get(value.op, -1) < self._positions.get(user, len(self.ops))

    def _reads_the_same(self, load: Operation) -> bool:
        """At one address, in all threads. If another thread wrote there, the kernel would race."""
        base = base_of(load.operands[0])
        if is_private(base) or is_in_shared(base) or self.exchanges_by_atomics:
            return False
        if self._is_copy(base):
            return not self.is_changed_copy(base)
        return loops.LOOPS.isdisjoint(op.name for op in ancestors(load))

    def sources(self, value: SSAValue) -> Collection[SSAValue] | None:
        """What decides it, or None if that is not only other values."""
        if not isinstance(value, OpResult):
            return () if value in self.body.args else None
        op = value.op
        if op.name == "scf.if":
            arms = (loops.terminator(region.block).operands[value.index] for region in op.regions)
            return [op.operands[0], *arms]
        is_query = callee(op) in (gpu_calls.DYNAMIC_SIZE, gpu_calls.WARP_SIZE)
        is_fixed = is_plain_load(op) and self._reads_the_same(op)
        return op.operands if is_query or is_fixed or is_pure(op) else None

    def is_agreed(self, value: SSAValue, indices: Collection[int] = LAUNCH) -> bool:
        """Whether it is one value in all threads that agree on these indices."""
        if (value, indices) not in self._agreed:

            def unknown(node: SSAValue) -> Collection[SSAValue]:
                return () if (node, indices) in self._agreed else self.sources(node) or ()

            def order(node: SSAValue) -> tuple[int, bool]:
                """A branch's results come after what its arms yield. So recursion stays shallow."""
                if not isinstance(node, OpResult):
                    return -1, False
                last = loops.terminator(node.op.regions[-1].block) if node.op.regions else node.op
                return self._positions.get(last, -1), last is not node.op

            for node in sorted(reachable([value], unknown), key=order):
                if (node, indices) not in self._agreed:
                    sources = self.sources(node)
                    self._agreed[node, indices] = index_of(node) in indices or (
                        sources is not None and all(self.is_agreed(x, indices) for x in sources)
                    )
        return self._agreed[value, indices]
