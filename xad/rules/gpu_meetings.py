"""Finds the barriers and shuffles of a request that only some threads reach.

That has two consequences. Threads may return while others still meet, and
runtime/gpu/departures.cpp says how the reverse sweep deals with that. And a shuffle in one arm of a
branch may exchange values with a shuffle in another arm, which `Pairing` finds.
"""

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple, cast
from weakref import WeakKeyDictionary

from xdsl.ir import Block, Operation

from xad.analysis.call_graph import CallGraph
from xad.dialects.functions import callee_name, is_function
from xad.dialects.op_info import integer_of
from xad.dialects.ops import ForOp
from xad.ir import gpu_calls, loops


def is_barrier(op: Operation) -> bool:
    return callee_name(op) in gpu_calls.BLOCK_BARRIERS


def is_shuffle(op: Operation) -> bool:
    return (callee_name(op) or "").startswith((gpu_calls.SHUFFLE, gpu_calls.UNSHUFFLE))


def _has_mask(op: Operation) -> bool:
    return is_shuffle(op) or callee_name(op) in (gpu_calls.WARP_BARRIER, gpu_calls.BALLOT)


def _enclosing(op: Operation, program: CallGraph) -> Iterator[Operation]:
    """Yields an op, and then the branches, loops and calls around it, out to the request's root."""
    while True:
        yield op
        parent = cast(Operation, op.parent_op())
        if is_function(parent) and program.owner[op] is program.root:
            return
        op = program.owner[op].sites[0] if is_function(parent) else parent


def _arms(op: Operation, program: CallGraph) -> frozenset[Block]:
    """Returns the blocks around an op that threads may run different numbers of times."""

    def is_certain(parent: Operation) -> bool:
        is_counted = isinstance(parent, ForOp) and integer_of(loops.trip_count(parent)) is not None
        return is_counted or is_function(parent)

    blocks = (cast(Block, each.parent) for each in _enclosing(op, program))
    return frozenset(b for b in blocks if not is_certain(cast(Operation, b.parent_op())))


class Departures(NamedTuple):
    """What may still go on when a thread has returned from the request's function."""

    has_barriers: bool
    misses_barriers: bool
    """Whether the thread may miss a barrier that others reach."""
    misses_warps: bool
    """Whether it may miss a meeting of its warp whose mask names it."""


_DEPARTURES = WeakKeyDictionary[CallGraph, Departures]()


def departures(program: CallGraph) -> Departures:
    """Returns what a request's threads may miss by returning early. The answer is cached."""

    def may_be_missed(op: Operation) -> bool:
        return op.parent is not program.root.body

    if program not in _DEPARTURES:
        barriers = list(filter(is_barrier, program.owner))
        masks = [
            integer_of(op.operands[0])
            for op in program.owner
            if _has_mask(op) and may_be_missed(op)
        ]
        # To idle takes the whole warp, which only a barrier or a full mask shows to be there.
        misses_warps = any(m in gpu_calls.FULL_MASKS or (m is None and barriers) for m in masks)
        misses_barriers = any(map(may_be_missed, barriers))
        _DEPARTURES[program] = Departures(bool(barriers), misses_barriers, misses_warps)
    return _DEPARTURES[program]


class Pairing:
    """The shuffles of one request that may exchange values with each other."""

    def __init__(self) -> None:
        self._candidates: dict[tuple[str | None, int], dict[Operation, frozenset[Block]]] = {}
        self._groups: dict[Operation, dict[Operation, frozenset[Block]]] = {}
        self._paired: set[Operation] = set()

    @staticmethod
    def of(program: CallGraph) -> "Pairing":
        return _PAIRINGS.setdefault(program, Pairing())

    def add(self, op: Operation, program: CallGraph) -> list[Operation]:
        """Records a shuffle, and returns those recorded so far that may pair with it.

        They are in other arms, and no meeting of all the threads comes between.
        """
        if not (arms := _arms(op, program)):
            return []
        root = program.root
        outermost = next(each for each in _enclosing(op, program) if program.owner[each] is root)
        earlier = takewhile(lambda each: each is not outermost, root.ops)
        meetings = sum(is_barrier(x) or (is_shuffle(x) and x.parent is root.body) for x in earlier)
        group = self._groups[op] = self._candidates.setdefault((callee_name(op), meetings), {})
        partners = [other for other, its in group.items() if not (its <= arms or arms <= its)]
        group[op] = arms
        self._paired.update([op, *partners] if partners else ())
        return partners

    def group(self, op: Operation) -> list[Operation]:
        """Returns the shuffles that must all exchange derivatives if one does, if `op` pairs."""
        group = self._groups.get(op, {})
        return [] if self._paired.isdisjoint(group) else list(group)


_PAIRINGS = WeakKeyDictionary[CallGraph, Pairing]()
