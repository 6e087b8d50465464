"""What may run beside other threads, and which memory they have in common."""

import re
from collections.abc import Collection, Iterable
from functools import cached_property
from typing import cast

from xdsl.ir import Operation

from xad.analysis.call_graph import CallGraphNode
from xad.analysis.execution_order import ExecutionOrder
from xad.analysis.memory_model import MemoryObject, ObjectKind
from xad.analysis.points_to import Memory, Node
from xad.dialects.functions import callee_name
from xad.dialects.op_info import integer_property, is_plain_load, is_plain_store, is_pure
from xad.graphs import reachable
from xad.ir.fork_calls import launch_of

_LONGEST_SEARCH = 300
_UNLOCKS = re.compile(r"unlock|^sem_post$|^omp_unset_\w*lock|futex.*wake")
_RELEASE = 5
"""The weakest of LLVM's atomic orderings that releases."""


class Sharing:
    def __init__(self, memory: Memory, order: ExecutionOrder) -> None:
        self._memory, program = memory, memory.program
        self.launches = {op: launch for op in program.owner if (launch := launch_of(op))}
        self.ops: set[Operation] = set(program.owner if program.is_concurrent else ())
        """Those that may run while another thread of the request does."""
        self.ops.update(self.inside(self.launches))

        def called(function: CallGraphNode) -> Iterable[CallGraphNode]:
            calls = (op for op in function.ops if op not in self.launches)
            return (callee for op in calls for callee in program.callees.get(op, {}).values())

        own = reachable([program.root], called) if self.launches else ()
        self.outermost = [op for op in self.launches if program.owner[op] in own]
        """The launches that the request's own thread can make."""
        for site in (site for site in self.outermost if self.launches[site].outlasts):
            self.ops.update(op for op in program.owner if order.may_follow(op, site))

    def inside(self, launches: Iterable[Operation]) -> set[Operation]:
        return {op for function in self._memory.program.reach(launches) for op in function.ops}

    @cached_property
    def objects(self) -> Collection[MemoryObject]:
        """All but those that a thread allocates and keeps to itself."""
        memory = self._memory
        if memory.program.is_concurrent:
            return {object for object in memory.objects if object.origin is not ObjectKind.STACK}
        given = [*(x for op in self.launches for x in op.operands), *memory.published]
        starts = [o for o in memory.objects if o.leaks or not o.is_allocated]
        starts += (object for x in given for object in memory.targets(x))
        return reachable(
            starts if self.ops else (),
            lambda object: (o for cell in object.cells.values() for o in memory.targets(cell)),
        )

    @cached_property
    def meets_outsiders(self) -> bool:
        """Whether the request lets go of a lock that threads from outside it may take next."""
        memory, own = self._memory, self.inside(self.launches)

        def is_lock(op: Operation) -> bool:
            name = callee_name(op) or ""
            if name.startswith("__kmpc_end_critical"):  # In the request's own team it is theirs.
                return op not in own
            return bool(_UNLOCKS.search(name)) or (op not in own and _is_atomic_release(op))

        def is_outsiders(op: Operation) -> bool:
            objects = (object for x in op.operands for object in memory.targets(x))
            return any(not object.is_allocated for object in objects)

        ops = () if memory.program.is_concurrent else memory.program.owner
        return any(is_lock(op) and is_outsiders(op) for op in ops)

    def is_shared(self, op: Operation, pointer: Node) -> bool:
        """Whether another thread may use this memory while `op` does."""
        return op in self.ops and any(o in self.objects for o in self._memory.targets(pointer))

    def is_contended(self, load: Operation) -> bool:
        """Whether another thread may read the same bytes meanwhile, and so add to their adjoint.

        It cannot if this thread also writes them, since that would be a race in the primal.
        """
        return self.is_shared(load, load.operands[0]) and not (
            is_plain_load(load) and any(_is_written(load, way) for way in ("next_op", "prev_op"))
        )


def _is_atomic_release(op: Operation) -> bool:
    """Whether it is an atomic store or exchange of the kind that releases a spin lock."""
    is_exchange = op.name == "llvm.atomicrmw" and integer_property(op, "bin_op") == 0
    is_store = op.name == "llvm.store" or is_exchange
    return is_store and integer_property(op, "ordering") >= _RELEASE


def _is_written(load: Operation, way: str) -> bool:
    """By a store in the same block, with nothing between the two that could synchronise."""
    op = load
    for _ in range(_LONGEST_SEARCH):
        op = cast(Operation | None, getattr(op, way))
        if op is None or not all(map(_is_quiet, op.walk())):
            return False
        if (
            is_plain_store(op)
            and list(op.operands[1:]) == list(load.operands)
            and op.operands[0].type == load.results[0].type
        ):
            return True
    return False


def _is_quiet(op: Operation) -> bool:
    is_structure = op.dialect_name() == "scf"
    return is_structure or is_pure(op) or is_plain_load(op) or is_plain_store(op)
