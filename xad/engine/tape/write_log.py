"""Checkpoints at run time: what memory held before it was overwritten, and when to keep that.

A checkpoint is a mark in a journal. Before a write, the bytes that it will change are noted under
the latest mark, once. So a snapshot holds just the state that the loop changes, wherever that is,
and rewinding to a mark is copying its notes back, newest first.
"""

from collections.abc import Callable
from enum import IntEnum
from typing import Self

from xdsl.dialects.builtin import i64
from xdsl.ir import SSAValue

from xad.dialects.build import Builder, Values
from xad.dialects.types import POINTER
from xad.engine.tape.runtime import Bump, Runtime, Tape


class Checkpoint(IntEnum):
    PREVIOUS = 0
    CHUNK = 8
    TOP = 16
    """With CHUNK, where the journal ended before this mark."""
    NOTES = 24
    COUNT = 32
    BUCKETS = 40
    """A hash table of the notes."""
    CAPACITY = 48
    POSITION = 56
    DEPTH = 64
    STATE = 80
    """The values that the loop carried."""


class LogEntry(IntEnum):
    OLDER = 0
    IN_BUCKET = 8
    ADDRESS = 16
    SIZE = 24
    BYTES = 32


_LATEST = Tape.LOG
"""A journal is a tape of its own, which has no other use for this field."""
_FIRST_CAPACITY, _GOLDEN = 16, -0x61C8864680B583EB


class Journal(Runtime):
    """Each public method takes a tape, and works on the journal that goes with it."""

    def open(self, tape: SSAValue) -> None:
        self.set(tape, Tape.JOURNAL, self.new())

    def share(self, tape: SSAValue, child: SSAValue) -> None:
        self.set(child, Tape.JOURNAL, self.get(tape, Tape.JOURNAL))

    def of(self, tape: SSAValue) -> SSAValue:
        return self.get(tape, Tape.JOURNAL)

    def mark(self, tape: SSAValue, size: int) -> SSAValue:
        """A new mark, with room for `size` bytes of state."""
        total = self.b.constant(Checkpoint.STATE + -(-size // 8) * 8)
        return self._call(Journal._mark, (self.of(tape), total), [POINTER])[0]

    def touch(self, tape: SSAValue, address: SSAValue, size: SSAValue) -> None:
        self._call(Journal._touch, (self.of(tape), address, size))

    def rewind(self, journal: SSAValue) -> SSAValue:
        """Puts memory back as it was at the latest mark, which it returns."""
        return self._call(Journal._rewind, (journal,), [POINTER])[0]

    def drop(self, tape: SSAValue) -> None:
        journal = self.of(tape)
        mark, bump = self.rewind(journal), self.b.offset(journal, int(Tape.ARENA))
        self.set(journal, _LATEST, self.get(mark, Checkpoint.PREVIOUS))
        self._enter(bump, self.get(mark, Checkpoint.CHUNK))
        self.set(bump, Bump.TOP, self.get(mark, Checkpoint.TOP))

    def seal(self, tape: SSAValue) -> SSAValue:
        """Another journal, whose rewinding brings all that was noted back to how it is now."""
        return self._call(Journal._seal, (self.of(tape),), [POINTER])[0]

    def stride(self, steps: SSAValue, snapshots: SSAValue) -> SSAValue:
        """How many of `steps` to take before the next snapshot, by the binomial schedule."""
        return self._call(Journal._stride, (steps, snapshots), [i64])[0]

    def _mark(self, journal: SSAValue, size: SSAValue) -> Values:
        bump = self.b.offset(journal, int(Tape.ARENA))
        chunk, top = self.get(bump, Bump.CHUNK), self.get(bump, Bump.TOP)
        mark = self.reserve(journal, Tape.ARENA, size)
        self.set(mark, Checkpoint.CHUNK, chunk)
        self.set(mark, Checkpoint.TOP, top)
        self.set(mark, Checkpoint.PREVIOUS, self.get(journal, _LATEST))
        self.set(mark, Checkpoint.NOTES, self.b.zero(POINTER))
        self.set(mark, Checkpoint.COUNT, self.b.constant(0))
        self.set(journal, _LATEST, mark)
        self._rehash(journal, mark, self.b.constant(_FIRST_CAPACITY))
        return [mark]

    def _bucket(self, mark: SSAValue, address: SSAValue) -> SSAValue:
        b = self.b
        mixed = b.arith("shrui", b.arith("muli", b.resize(address, i64), _GOLDEN), 32)
        index = b.arith("andi", mixed, b.arith("subi", self.get(mark, Checkpoint.CAPACITY, i64), 1))
        return b.offset(self.get(mark, Checkpoint.BUCKETS), index, POINTER)

    def _file(self, mark: SSAValue, note: SSAValue) -> None:
        bucket = self._bucket(mark, self.get(note, LogEntry.ADDRESS))
        self.set(note, LogEntry.IN_BUCKET, self.get(bucket, 0))
        self.set(bucket, 0, note)

    def _rehash(self, journal: SSAValue, mark: SSAValue, capacity: SSAValue) -> None:
        size = self.b.arith("muli", capacity, 8)
        buckets = self.reserve(journal, Tape.ARENA, size)
        self.b.clear(buckets, size)
        self.set(mark, Checkpoint.BUCKETS, buckets)
        self.set(mark, Checkpoint.CAPACITY, capacity)
        self._each_note(mark, lambda r, note: r._file(mark, note))

    def _each_note(self, mark: SSAValue, visit: Callable[[Self, SSAValue], object]) -> None:
        self._for_list(self.get(mark, Checkpoint.NOTES), LogEntry.OLDER, visit)

    def _has(self, mark: SSAValue, address: SSAValue, size: SSAValue) -> SSAValue:
        inner = self.within(self.b.nested([POINTER]))
        b, (note,) = inner.b, inner.b.block.args

        def inspect(b: Builder) -> Values:
            r = self.within(b)
            is_elsewhere = b.compare("ne", r.get(note, LogEntry.ADDRESS), address)
            is_other = b.arith(
                "ori", is_elsewhere, b.compare("ult", r.get(note, LogEntry.SIZE, i64), size)
            )
            return is_other, b.select(is_other, r.get(note, LogEntry.IN_BUCKET), note)

        is_end = inner._is_null(note)
        again, following = b.branch(is_end, lambda b: (b.negation(is_end), note), inspect)
        first = self.get(self._bucket(mark, address), 0)
        (found,) = self.b.repeat_while([first], b.block, again, [following]).results
        return self.b.negation(self._is_null(found))

    def _touch(self, journal: SSAValue, address: SSAValue, size: SSAValue) -> None:
        mark = self.get(journal, _LATEST)

        def add(b: Builder) -> None:
            r, padded = (
                self.within(b),
                b.arith("andi", b.arith("addi", size, LogEntry.BYTES + 7), -8),
            )
            note = r.reserve(journal, Tape.ARENA, padded)
            r.set(note, LogEntry.OLDER, r.get(mark, Checkpoint.NOTES))
            r.set(note, LogEntry.ADDRESS, address)
            r.set(note, LogEntry.SIZE, size)
            b.move(b.offset(note, int(LogEntry.BYTES)), address, size)
            r.set(mark, Checkpoint.NOTES, note)
            r._file(mark, note)
            count = b.arith("addi", r.get(mark, Checkpoint.COUNT, i64), 1)
            r.set(mark, Checkpoint.COUNT, count)
            capacity = r.get(mark, Checkpoint.CAPACITY, i64)
            b.when(
                b.compare("ugt", count, capacity),
                lambda b: self.within(b)._rehash(journal, mark, b.arith("muli", capacity, 4)),
            )

        self.b.when(
            self.b.negation(self._is_null(mark)),
            lambda b: b.when(b.negation(self.within(b)._has(mark, address, size)), add),
        )

    def _rewind(self, journal: SSAValue) -> Values:
        def restore(r: Self, note: SSAValue) -> None:
            saved = r.b.offset(note, int(LogEntry.BYTES))
            r.b.move(r.get(note, LogEntry.ADDRESS), saved, r.get(note, LogEntry.SIZE, i64))

        mark = self.get(journal, _LATEST)
        self._each_note(mark, restore)
        return [mark]

    def _seal(self, journal: SSAValue) -> Values:
        def touch(r: Self, note: SSAValue) -> None:
            place = r.get(note, LogEntry.ADDRESS), r.get(note, LogEntry.SIZE, i64)
            r._call(Journal._touch, (sealed, *place))

        sealed = self.new()
        self._call(Journal._mark, (sealed, self.b.constant(int(Checkpoint.STATE))), [POINTER])
        marks = self.get(journal, _LATEST)
        self._for_list(marks, Checkpoint.PREVIOUS, lambda r, mark: r._each_note(mark, touch))
        return [sealed]

    def _stride(self, steps: SSAValue, snapshots: SSAValue) -> Values:
        """With s snapshots, C(s + r, s) steps can be reversed if none runs more than r times.

        Griewank and Walther (2000) give the range of strides that need fewest steps in all.
        """
        b, s = self.b, self.b.arith("minsi", snapshots, steps)
        inner = b.nested([i64] * 4)
        r, reach, before, _ = inner.block.args
        r = inner.arith("addi", r, 1)
        further = inner.arith("divui", inner.arith("muli", reach, inner.arith("addi", s, r)), r)
        zero, one = b.constant(0), b.constant(1)
        _, reach, before, earlier = b.repeat_while(
            [zero, one, zero, zero],
            inner.block,
            inner.compare("slt", further, steps),
            [r, further, reach, before],
        ).results
        least = b.arith("maxsi", earlier, b.arith("subi", steps, b.arith("subi", reach, before)))
        return [b.arith("maxsi", least, 1)]
