"""What may run beside other threads, and which memory they have in common."""

from collections.abc import Collection, Iterable
from functools import cached_property
from typing import cast

from xdsl.ir import Operation

from xad.analysis.cells import Object, Origin
from xad.analysis.memory import Memory, Node
from xad.analysis.order import Order
from xad.analysis.program import Function
from xad.dialects.launches import launch_of
from xad.dialects.meaning import is_plain_load, is_plain_store, is_pure
from xad.graphs import reachable

_LONGEST_SEARCH = 300


class Sharing:
    def __init__(self, memory: Memory, order: Order) -> None:
        self._memory, program = memory, memory.program
        self.launches = {op: launch for op in program.owner if (launch := launch_of(op))}
        self.ops: set[Operation] = set(program.owner if program.is_concurrent else ())
        """Those that may run while another thread of the request does."""
        self.ops.update(self.inside(self.launches))

        def called(function: Function) -> Iterable[Function]:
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
    def objects(self) -> Collection[Object]:
        """All but those that a thread allocates and keeps to itself."""
        memory = self._memory
        if memory.program.is_concurrent:
            return {object for object in memory.objects if object.origin is not Origin.STACK}
        given = [*(x for op in self.launches for x in op.operands), *memory.published]
        starts = [o for o in memory.objects if o.leaks or not o.is_allocated]
        starts += (object for x in given for object in memory.targets(x))
        return reachable(
            starts if self.ops else (),
            lambda object: (o for cell in object.cells.values() for o in memory.targets(cell)),
        )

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
