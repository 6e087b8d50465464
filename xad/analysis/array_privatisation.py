"""Array privatisation: finds the reads that see only what their own iteration wrote.

    for (i = 0; i < n; i++) {
      for (j = 0; j < m; j++) t[j] = a[i][j];   // This surely writes t[0:m],
      use(t[k[i]]);                             // which covers the read, if `t` has m elements.
    }

Memory with no other reads is private to an iteration. A dependence test cannot show that, as it
knows what may be written and not what must be. So each op is summarised by the bytes that it may
read before writing them, and those that it must write. The commonest proof needs no bounds for the
reads: the whole buffer was written first.
"""

from collections.abc import Callable, Collection
from math import prod
from typing import NamedTuple, cast

from xdsl.ir import Block, Operation, SSAValue

from xad.analysis.memory_model import Access, MemoryObject
from xad.analysis.points_to import Memory
from xad.analysis.polynomials import Polynomial
from xad.analysis.program_view import RequestView
from xad.analysis.scalar_evolution import ScalarEvolution
from xad.dialects.marks import Mark
from xad.dialects.op_info import canonical_name, is_plain_store
from xad.dialects.ops import IfOp, LoadOp, LoopOp, MemRefAllocationOp, StoreOp, WhileOp, defining_op
from xad.dialects.types import is_memref, is_plain_memref, shape
from xad.ir import loops
from xad.ir.accesses import BLOCK_WRITES
from xad.ir.memory_intrinsics import as_mem_set, as_mem_transfer

_MOST_SPANS = 48
"""A block forgets its oldest writes beyond this many, to keep the analysis from being quadratic."""


class ByteRange(NamedTuple):
    """The addresses from `start` up to, but not including, `end`."""

    start: Polynomial
    end: Polynomial
    counts: tuple[Polynomial, ...] = ()
    """It is empty unless all of these are positive."""

    def contains(self, other: "ByteRange") -> bool:
        return self.start.is_at_most(other.start) and other.end.is_at_most(self.end)

    def is_empty_unless(self, positive: Polynomial) -> bool:
        """Returns whether the range is empty unless a polynomial is positive."""
        return any((positive.ratio(n) or 0) > 0 for n in (*self.counts, self.end - self.start))

    def at(self, atom: int, value: Polynomial | int) -> "ByteRange":
        counts = tuple(count.at(atom, value) for count in self.counts)
        return ByteRange(self.start.at(atom, value), self.end.at(atom, value), counts)


class Summary(NamedTuple):
    """The reads that an op does not itself cover, and the bytes that it must write.

    A read whose range is None may be anywhere in its objects.
    """

    reads: list[tuple[Access, ByteRange | None]]
    writes: list[ByteRange]


class ArrayPrivatisation:
    """The analysis of one request."""

    def __init__(self, memory: Memory, is_single: Callable[[MemoryObject], bool]) -> None:
        """`is_single` says whether only one of an object's allocations can be in use at a time."""
        self._memory = memory
        self._is_single = is_single
        self._view = RequestView(memory, is_single)
        self._evolution = ScalarEvolution(self._view)
        self._wanted: Collection[Access] = ()
        self._objects: set[MemoryObject] = set()

    def exposed(self, loop: Operation, reads: Collection[Access]) -> list[Access]:
        """Returns the reads that may see what was there before their iteration of `loop`."""
        self._wanted = reads
        self._objects = {o for read in reads for o in self._memory.targets(read.pointer)}
        return [read for read, _ in self._block(loops.body(loop)).reads] if reads else []

    def _span(self, access: Access) -> ByteRange | None:
        """Returns the bytes of one run of an access, if they are known."""
        op = access.op
        start = self._evolution[access.pointer]
        if block := as_mem_transfer(op) or as_mem_set(op):
            return ByteRange(start, start + self._evolution[block.length])
        if access.size is None or not isinstance(op, (LoadOp, StoreOp)):
            return None
        if is_memref(access.pointer.type):
            if (sizes := self._dimensions(access.pointer)) is None:
                return None
            position = Polynomial()
            for size, index in zip(sizes, op.indices, strict=True):
                position = position * size + self._evolution[index]
            start += position * access.size
        return ByteRange(start, start + access.size)

    def _dimensions(self, memref: SSAValue) -> list[Polynomial] | None:
        """Returns the sizes of a memref, if it is a new buffer with the identity layout."""
        while alias := self._view.equal_value(memref):
            memref = alias[0]
        new = defining_op(memref, MemRefAllocationOp)
        if not new or not is_plain_memref(memref.type):
            return None
        dynamic = (self._evolution[size] for size in new.operands)
        return [Polynomial.of(n) if n >= 0 else next(dynamic) for n in shape(memref.type)]

    def _whole(self, object: MemoryObject) -> ByteRange | None:
        """Returns all the bytes of an object, if it is one allocation of a known size."""
        if not (object.extent and self._is_single(object)):
            return None
        start = self._evolution[cast(Operation, object.site).results[0]]
        factors = (n if isinstance(n, int) else self._evolution[n] for n in object.extent)
        return ByteRange(start, start + prod(factors, start=Polynomial.of(1)))

    def _is_covered(self, read: Access, span: ByteRange | None, writes: list[ByteRange]) -> bool:
        def is_written(span: ByteRange | None) -> bool:
            return span is not None and any(write.contains(span) for write in writes)

        if span and (span.end.is_at_most(span.start) or is_written(span)):
            return True
        targets = self._memory.targets(read.pointer)
        return bool(targets) and all(is_written(self._whole(object)) for object in targets)

    def _block(self, block: Block) -> Summary:
        total = Summary([], [])
        for op in block.ops:
            reads, writes = self._op(op)
            total.reads.extend(read for read in reads if not self._is_covered(*read, total.writes))
            for write in writes:
                _add(write, total.writes)
        return total

    def _op(self, op: Operation) -> Summary:
        if isinstance(op, IfOp):
            return self._branch(op)
        if isinstance(op, LoopOp):
            return self._loop(op)
        if callees := list(self._memory.program.callees.get(op, {}).values()):
            if len(callees) == 1 and self._view.caller(callees[0].body):
                return self._block(callees[0].body)
            inside = (inner for f in self._memory.program.reach([op]) for inner in f.ops)
            accesses = (a for inner in inside for a in self._memory.accesses.get(inner, ()))
            return Summary([(read, None) for read in accesses if read in self._wanted], [])
        accesses = self._memory.accesses.get(op, ())
        is_certain = is_plain_store(op) or canonical_name(op) in BLOCK_WRITES
        writes = (a for a in accesses if a.writes and is_certain and self._matters(a))
        return Summary(
            [(read, self._span(read)) for read in accesses if read in self._wanted],
            list(filter(None, map(self._span, writes))),
        )

    def _matters(self, write: Access) -> bool:
        return not self._objects.isdisjoint(self._memory.targets(write.pointer))

    def _branch(self, op: IfOp) -> Summary:
        total = Summary([], [])
        yes, no = (self._block(region.block) for region in op.regions)
        for outcome, arm, other in ((True, yes, no), (False, no, yes)):
            positives = self._evolution.margins(op.condition, outcome) or []
            for read, span in arm.reads:
                total.reads.append((read, span and self._given(span, positives)))
            # A write counts if the other arm runs only when it is empty, or makes it too.
            for span in arm.writes:
                is_guard = bool(positives) and all(map(span.is_empty_unless, positives))
                if is_guard or any(alike.contains(span) for alike in other.writes):
                    total.writes.append(span)
        return total

    def _given(self, span: ByteRange, positives: list[Polynomial]) -> ByteRange:
        """Returns a range with each `max(x, 0)` replaced by `x`, if `x` is known to be positive."""
        floors = self._evolution.floors
        for atom in span.end.atoms & floors.keys():
            if floors[atom] in positives:
                span = span.at(atom, floors[atom])
        return span

    def _loop(self, loop: Operation) -> Summary:
        reads, writes = self._block(loops.body(loop))
        writes = [span for span in writes if self._is_regular(span, loop)]
        all_reads = [(read, self._all_read(span, loop, writes)) for read, span in reads]
        all_writes = (self._all_written(span, loop) for span in writes)
        return Summary(all_reads, [span for span in all_writes if span])

    def _all_written(self, span: ByteRange, loop: Operation) -> ByteRange | None:
        """Returns what a loop must write, if each iteration writes `span` and leaves no gaps."""
        index = self._evolution.induction_atom(loop)
        if index not in span.start.atoms | span.end.atoms:
            always_runs = isinstance(loop, WhileOp) or Mark.ALWAYS_RUNS in loop.attributes
            return span if always_runs else None
        count = self._evolution.lower_bound(self._evolution[loops.trip_count(loop)])
        step = cast(Polynomial, span.start.slope(index))
        first = span.at(index, 0)
        counts = (*first.counts, count)
        if _is_dense(step, span):
            return ByteRange(first.start, first.start + step * count, counts)
        if _is_dense(step * -1, span):
            return ByteRange(first.end + step * count, first.end, counts)
        return None

    def _all_read(
        self, span: ByteRange | None, loop: Operation, writes: list[ByteRange]
    ) -> ByteRange | None:
        """Returns what a loop may read uncovered, if each iteration reads `span`."""
        if span is None or not self._is_regular(span, loop):
            return None
        index = self._evolution.induction_atom(loop)
        trips = self._evolution[loops.trip_count(loop)]
        steps = [cast(Polynomial, edge.slope(index)) for edge in (span.start, span.end)]
        first, last = span.at(index, 0), span.at(index, trips - 1)
        counts = (*(count for count in span.counts if index not in count.atoms), trips)
        if all(_rises(step * -1, span) for step in steps):
            return ByteRange(last.start, first.end, counts)
        if not all(_rises(step, span) for step in steps):
            return None
        for write in writes:  # What lies behind a write was written by earlier iterations.
            step = cast(Polynomial, write.start.slope(index))
            if _is_dense(step, write) and span.end.is_at_most(write.start):
                return ByteRange(first.start, write.start.at(index, 0), counts)
        return ByteRange(first.start, last.end, counts)

    def _is_regular(self, span: ByteRange, loop: Operation) -> bool:
        """Returns whether both ends of a range are linear in the loop's induction variable."""
        return all(self._evolution.step(edge, loop) is not None for edge in (span.start, span.end))


def _rises(step: Polynomial, span: ByteRange) -> bool:
    """Returns whether `step` is zero or more, given that `span` is not empty."""
    return Polynomial().is_at_most(step) or span.is_empty_unless(step)


def _is_dense(step: Polynomial, span: ByteRange) -> bool:
    """Returns whether moving a range up by `step` leaves no gap."""
    return step.is_at_most(span.end - span.start) and _rises(step, span)


def _joined(low: ByteRange, high: ByteRange) -> ByteRange | None:
    """Returns the union of two ranges, if the first reaches the second and each adds to it."""
    if not high.start.is_at_most(low.end):
        return None
    if high.end.is_at_most(low.end) or high.start.is_at_most(low.start):
        return None
    return ByteRange(low.start, high.end, tuple(n for n in low.counts if n in high.counts))


def _add(new: ByteRange, spans: list[ByteRange]) -> None:
    """Adds a range to a list, and its unions with those that it meets."""
    found = [new]
    for old in spans:
        if joined := _joined(old, found[-1]) or _joined(found[-1], old):
            found.append(joined)
    for span in found:
        if not any(old.contains(span) for old in spans):
            spans[:] = [*(old for old in spans if not span.contains(old)), span][-_MOST_SPANS:]
