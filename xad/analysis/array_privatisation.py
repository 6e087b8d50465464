"""Which reads see only what their own iteration wrote. Memory that has no others is private.

Each op is summed up by the bytes that it may read before writing them, and those that it must
write. The commonest proof needs no bounds for the reads: the whole buffer was written first.
"""

from collections.abc import Callable, Collection, Iterator
from functools import reduce
from math import prod
from typing import Any, NamedTuple, cast

from xdsl.ir import Block, Operation, SSAValue

from xad.analysis.memory_model import Access, MemoryObject
from xad.analysis.points_to import Memory
from xad.analysis.polynomials import Polynomial
from xad.analysis.program_view import RequestView
from xad.analysis.scalar_evolution import ScalarEvolution
from xad.dialects.op_info import canonical_name, is_plain_store, producer
from xad.dialects.types import is_memref, shape
from xad.ir import loops
from xad.ir.accesses import BLOCK_WRITES

_MOST_SPANS = 48


class ByteRange(NamedTuple):
    start: Polynomial
    end: Polynomial
    counts: tuple[Polynomial, ...] = ()
    """It is empty unless all of these are positive."""

    def contains(self, other: "ByteRange") -> bool:
        return self.start.is_at_most(other.start) and other.end.is_at_most(self.end)

    def needs(self, positive: Polynomial) -> bool:
        return any((positive.ratio(n) or 0) > 0 for n in (*self.counts, self.end - self.start))

    def at(self, atom: int, value: Polynomial | int) -> "ByteRange":
        counts = tuple(count.at(atom, value) for count in self.counts)
        return ByteRange(self.start.at(atom, value), self.end.at(atom, value), counts)


class Summary(NamedTuple):
    reads: list[tuple[Access, ByteRange | None]]
    writes: list[ByteRange]


class Coverage:
    def __init__(self, memory: Memory, is_single: Callable[[MemoryObject], bool]) -> None:
        """`is_single` says whether only one of an object's allocations can be in use at a time."""
        self._memory, self._is_single = memory, is_single
        self._view = RequestView(memory, is_single)
        self._polynomials = ScalarEvolution(self._view)
        self._wanted: Collection[Access] = ()
        self._objects: set[MemoryObject] = set()

    def exposed(self, loop: Operation, reads: Collection[Access]) -> list[Access]:
        """Those of these reads that may see what was there before their iteration of `loop`."""
        self._wanted = reads
        self._objects = {o for read in reads for o in self._memory.targets(read.pointer)}
        return [read for read, _ in self._block(loops.body(loop)).reads] if reads else []

    def _span(self, access: Access) -> ByteRange | None:
        op, of = access.op, self._polynomials
        start = of[access.pointer]
        if canonical_name(op) in BLOCK_WRITES:
            return ByteRange(start, start + of[op.operands[2]])
        if access.size is None or not op.name.endswith((".load", ".store")):
            return None
        if is_memref(access.pointer.type):
            if (sizes := self._dimensions(access.pointer)) is None:
                return None
            indices = op.operands[len(op.operands) - len(sizes) :]
            steps = zip(sizes, indices, strict=True)
            position = reduce(lambda at, step: at * step[0] + of[step[1]], steps, Polynomial())
            start += position * access.size
        return ByteRange(start, start + access.size)

    def _dimensions(self, memref: SSAValue) -> list[Polynomial] | None:
        """Those of a new buffer with the identity layout."""
        while alias := self._view.equal_value(memref):
            memref = alias[0]
        new = producer(memref, "memref.alloc", "memref.alloca")
        if not new or cast(Any, memref.type).layout.name != "none":
            return None
        dynamic = (self._polynomials[size] for size in new.operands)
        return [Polynomial.of(n) if n >= 0 else next(dynamic) for n in shape(memref.type)]

    def _whole(self, object: MemoryObject) -> ByteRange | None:
        if not (object.extent and self._is_single(object)):
            return None
        of = self._polynomials
        start = of[cast(Operation, object.site).results[0]]
        factors = (n if isinstance(n, int) else of[n] for n in object.extent)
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
        if op.name == "scf.if":
            return self._branch(op)
        if op.name in loops.LOOPS:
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

    def _branch(self, op: Operation) -> Summary:
        """A write in one arm counts if the other makes it too, or runs only when it is empty."""
        of, total = self._polynomials, Summary([], [])
        arms = [self._block(region.block) for region in op.regions]
        for outcome, arm, other in zip((True, False), arms, arms[::-1], strict=True):
            margins = of.margins(op.operands[0], outcome)
            for read, span in arm.reads:
                for atom in (span.end.atoms & of.floors.keys()) if span else ():
                    if span and of.floors[atom] in (margins or ()):
                        span = span.at(atom, of.floors[atom])
                total.reads.append((read, span))
            total.writes.extend(
                span
                for span in arm.writes
                if (margins and all(map(span.needs, margins)))
                or any(alike.contains(span) for alike in other.writes)
            )
        return total

    def _loop(self, loop: Operation) -> Summary:
        of, (reads, writes) = self._polynomials, self._block(loops.body(loop))
        counter, trips = of.induction_atom(loop), of[loops.trip_count(loop)]
        writes = [span for span in writes if self._is_regular(span, loop)]

        def all_written() -> Iterator[ByteRange]:
            count = of.lower_bound(trips)
            for span in writes:
                step, first = cast(Polynomial, span.start.slope(counter)), span.at(counter, 0)
                length, counts = span.end - span.start, (*first.counts, count)
                if counter not in span.start.atoms | span.end.atoms:
                    yield from [span] * (loop.name == "scf.while" or "xad_runs" in loop.attributes)
                elif step.is_at_most(length) and _rises(step, span):
                    yield ByteRange(first.start, first.start + step * count, counts)
                elif (step * -1).is_at_most(length) and _rises(step * -1, span):
                    yield ByteRange(first.end + step * count, first.end, counts)

        def all_read(span: ByteRange | None) -> ByteRange | None:
            if span is None or not self._is_regular(span, loop):
                return None
            steps = [cast(Polynomial, edge.slope(counter)) for edge in span[:2]]
            first, last = span.at(counter, 0), span.at(counter, trips - 1)
            counts = (*(n for n in span.counts if counter not in n.atoms), trips)
            if all(_rises(step * -1, span) for step in steps):
                return ByteRange(last.start, first.end, counts)
            if not all(_rises(step, span) for step in steps):
                return None
            for write in writes:  # What lies behind a write was written by earlier iterations.
                step = cast(Polynomial, write.start.slope(counter))
                is_dense = step.is_at_most(write.end - write.start) and _rises(step, write)
                if is_dense and span.end.is_at_most(write.start):
                    return ByteRange(first.start, write.start.at(counter, 0), counts)
            return ByteRange(first.start, last.end, counts)

        return Summary([(read, all_read(span)) for read, span in reads], list(all_written()))

    def _is_regular(self, span: ByteRange, loop: Operation) -> bool:
        """Returns whether both ends of a range are linear in the loop's induction variable."""
        return all(self._polynomials.step(edge, loop) is not None for edge in span[:2])


def _rises(step: Polynomial, span: ByteRange) -> bool:
    """Whether `step` is zero or more, given that `span` is not empty."""
    return Polynomial().is_at_most(step) or span.needs(step)


def _add(new: ByteRange, spans: list[ByteRange]) -> None:
    """Adds `new`, and what it makes with a span that it meets."""
    found = [new]
    for old in spans:
        for low, high in ((old, found[-1]), (found[-1], old)):
            if high.start.is_at_most(low.end) and not high.end.is_at_most(low.end):
                shared = tuple(count for count in low.counts if count in high.counts)
                if not high.start.is_at_most(low.start):
                    found.append(ByteRange(low.start, high.end, shared))
                    break
    for span in found:
        if not any(old.contains(span) for old in spans):
            spans[:] = [*(old for old in spans if not span.contains(old)), span][-_MOST_SPANS:]
