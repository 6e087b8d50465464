"""Thread-escape analysis: which ops may run beside other threads, and which memory they share.

    #pragma omp parallel for
    for (i = 0; i < n; i++) {
      double t[2] = {w[0], x[i]};   // `t` stays with its thread, while `w` and `x` escape.
      y[i] *= g(t);                 // No other thread reads y[i], since this one writes it.
    }

Two threads that read the same bytes both add to their adjoint, so that addition must be made safe.
"""

import re
from collections.abc import Callable, Collection, Iterable
from functools import cached_property
from operator import attrgetter

from xdsl.ir import Operation

from xad.analysis.call_graph import CallGraphNode
from xad.analysis.effects import Effect, effect_of
from xad.analysis.execution_order import ExecutionOrder
from xad.analysis.memory_model import MemoryObject, ObjectKind
from xad.analysis.points_to import Memory, Node
from xad.dialects.functions import callee_name
from xad.dialects.op_info import integer_property, is_plain_load
from xad.dialects.ops import LLVMAtomicRMWOp, LLVMStoreOp, StoreOp
from xad.graphs import reachable
from xad.ir.accesses import accessed_value, address
from xad.ir.fork_calls import fork_call_of

_LONGEST_SEARCH = 300
"""In ops. The limit keeps the analysis of a long block from taking quadratic time."""
_UNLOCKS = re.compile(r"unlock|^sem_post$|^omp_unset_\w*lock|futex.*wake")
_EXCHANGE = 0
"""The number of `xchg` among the operations of `atomicrmw`."""
_RELEASE = 5
"""The weakest of LLVM's atomic orderings that releases."""


class ThreadEscape:
    """The threads of one request, and what they have in common."""

    def __init__(self, memory: Memory, order: ExecutionOrder) -> None:
        self._memory = memory
        program = memory.program
        self.forks = {op: fork for op in program.owner if (fork := fork_call_of(op))}
        """The fork calls."""
        self.ops: set[Operation] = set(program.owner if program.is_concurrent else ())
        """The ops that may run while another thread of the request does."""
        self.ops.update(self.inside(self.forks))

        def called(function: CallGraphNode) -> Iterable[CallGraphNode]:
            calls = (op for op in function.ops if op not in self.forks)
            return (callee for op in calls for callee in program.callees.get(op, {}).values())

        own = reachable([program.root], called) if self.forks else ()
        self.outermost = [op for op in self.forks if program.owner[op] in own]
        """The fork calls that the request's own thread can make."""
        for site in self.outermost:
            if self.forks[site].outlasts:
                self.ops.update(op for op in program.owner if order.may_follow(op, site))

    def inside(self, forks: Iterable[Operation]) -> set[Operation]:
        """Returns the ops that the threads of these fork calls may run."""
        return {op for function in self._memory.program.reach(forks) for op in function.ops}

    @cached_property
    def objects(self) -> Collection[MemoryObject]:
        """The objects that threads may share: all but those that one allocates and keeps to
        itself."""
        memory = self._memory
        if memory.program.is_concurrent:
            return {object for object in memory.objects if object.origin is not ObjectKind.STACK}
        given = [*(x for op in self.forks for x in op.operands), *memory.published]
        starts = [o for o in memory.objects if o.leaks or not o.is_allocated]
        starts += (object for x in given for object in memory.targets(x))
        return reachable(starts if self.ops else (), memory.pointees)

    @cached_property
    def meets_outsiders(self) -> bool:
        """Whether the request lets go of a lock that threads from outside it may take next."""
        memory = self._memory
        own = self.inside(self.forks)

        def unlocks(op: Operation) -> bool:
            name = callee_name(op) or ""
            if name.startswith("__kmpc_end_critical"):  # In the request's own team it is theirs.
                return op not in own
            return bool(_UNLOCKS.search(name)) or (op not in own and _is_atomic_release(op))

        def may_be_known_outside(op: Operation) -> bool:
            objects = (object for x in op.operands for object in memory.targets(x))
            return any(not object.is_allocated for object in objects)

        ops = () if memory.program.is_concurrent else memory.program.owner
        return any(unlocks(op) and may_be_known_outside(op) for op in ops)

    def is_shared(self, op: Operation, pointer: Node) -> bool:
        """Returns whether another thread may use this memory while `op` does."""
        return op in self.ops and any(o in self.objects for o in self._memory.targets(pointer))

    def is_contended(self, load: Operation) -> bool:
        """Returns whether another thread may read the same bytes, and so add to their adjoint."""
        if not self.is_shared(load, load.operands[0]):
            return False
        # None can if this thread also writes them, since that would be a race in the primal.
        steps = attrgetter("next_op"), attrgetter("prev_op")
        return not (is_plain_load(load) and any(_is_written(load, step) for step in steps))


def _is_atomic_release(op: Operation) -> bool:
    """Returns whether the op is an atomic store or exchange that could release a spin lock."""
    is_exchange = isinstance(op, LLVMAtomicRMWOp) and integer_property(op, "bin_op") == _EXCHANGE
    is_store = isinstance(op, LLVMStoreOp) or is_exchange
    return is_store and integer_property(op, "ordering") >= _RELEASE


def _is_written(load: Operation, step: Callable[[Operation], Operation | None]) -> bool:
    """Returns whether stepping through the block from a load meets a store to the same place,
    before anything that could synchronise."""
    op = load
    for _ in range(_LONGEST_SEARCH):
        op = step(op)
        if op is None or not all(map(_cannot_synchronise, op.walk())):
            return False
        is_match = isinstance(op, StoreOp) and address(op) == address(load)
        if is_match and accessed_value(op).type == accessed_value(load).type:
            return True
    return False


def _cannot_synchronise(op: Operation) -> bool:
    return op.dialect_name() == "scf" or effect_of(op) in Effect.ACCESS
