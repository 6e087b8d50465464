"""The code that keeps a tape at run time, written into each module that needs it.

A tape has two bump allocators over chunks that never move: a stack of frames, which the reverse
sweep walks back down, and an arena for arrays and shadows. A freed tape goes to a small pool with
its chunks, so that a warm call allocates nothing.
"""

import sys
from collections.abc import Callable, Sequence
from enum import IntEnum
from typing import Self, cast

from xdsl.dialects.builtin import i32, i64
from xdsl.ir import Attribute, Block, OpResult, SSAValue

from xad.dialects.build import Builder, Values, integer
from xad.dialects.functions import add_llvm_attributes
from xad.dialects.llvm import LLVMArrayType
from xad.dialects.op_info import integer_of
from xad.dialects.types import POINTER
from xad.ir.runtime_calls import call_runtime
from xad.ir.symbols import Symbols, private_function, zeroed_global


class Chunk(IntEnum):
    """Offsets in a chunk's header. Its memory follows."""

    PREVIOUS = 0
    NEXT = 8
    SIZE = 16
    TOP = 24
    """How far it was filled when the next chunk was started."""
    MEMORY = 64


class Bump(IntEnum):
    """Offsets in an allocator, which starts as a chunk with no memory."""

    TOP = 32
    FLOOR = 40
    LIMIT = 48
    CHUNK = 56


class Tape(IntEnum):
    """Offsets in a tape. Its first word is for its maker to identify it by."""

    STACK = 8
    ARENA = 72
    ADOPTED = 136
    """A list of (next, function to call with the entry, its arguments...)."""
    WIPED = 144
    """A list of (next, memory, size)."""
    END_CHUNK = 152
    END_TOP = 160
    LOG = 168
    """A list of (next, value), oldest first, for `ad.fwdsplit`."""
    LOG_CURSOR = 176
    """The link that is written or followed next."""
    JOURNAL = 184
    """Another tape, which holds the checkpoints."""
    CHILD = 192
    """The first of the tapes of its threads. The rest of a tape is runtime/bodies/threads.h's."""
    SIBLING = 200
    COMMON = 208
    RECYCLED = 240
    KEPT = 248
    SIZE = 256


_POOL_SIZE, _SMALLEST_CHUNK, _LARGEST_CHUNK = 8, 1 << 16, 1 << 26
_LONG_BUFFER = 512
_HUGE_PAGE, _MADV_HUGEPAGE = 1 << 21, 14


class Runtime:
    """Writes tape operations with the builder `b`. `region` names its memory for alias analysis."""

    def __init__(self, symbols: Symbols, b: Builder, region: Attribute | None = None) -> None:
        self.symbols, self.b, self.region = symbols, b, region

    def within(self, b: Builder) -> Self:
        return type(self)(self.symbols, b, self.region)

    def get(self, record: SSAValue, field: int, type: Attribute = POINTER) -> SSAValue:
        load = self.b.load(self.b.offset(record, int(field)), type, 8)
        if self.region:
            cast(OpResult, load).op.attributes["xad_alias_scope"] = self.region
        return load

    def set(self, record: SSAValue, field: int, value: SSAValue) -> None:
        store = self.b.store(value, self.b.offset(record, int(field)), 8)
        if self.region:
            store.attributes["xad_alias_scope"] = self.region

    def _call(
        self,
        write: Callable[..., Values | None],
        arguments: Values,
        outputs: Sequence[Attribute] = (),
    ) -> Values:
        """Calls the out-of-line function whose body the method `write` writes."""
        name = f"xad_tape{write.__name__}"
        if name not in self.symbols:
            b = Builder(Block(arg_types=[argument.type for argument in arguments]))
            function = self.symbols.add(private_function(name, b.block, outputs))
            add_llvm_attributes(function, "noinline", "nounwind")
            b.op("func.return", write(type(self)(self.symbols, b), *b.block.args) or ())
        return self.b.call(self.symbols[name], arguments).results

    def _libc(self, name: str, arguments: Values, output: Attribute | None = None) -> Values:
        return call_runtime(self.b, self.symbols, name, arguments, output)

    def _is_null(self, pointer: SSAValue) -> SSAValue:
        return self.b.compare("eq", pointer, self.b.zero(POINTER))

    def _allocate(self, size: SSAValue) -> SSAValue:
        (memory,) = self._libc("aligned_alloc", (self.b.constant(64), size), POINTER)
        self.b.abort_if(
            self._is_null(memory), "error: there is no memory left for the tape of a derivative"
        )
        return memory

    def _for_list(
        self, first: SSAValue, link: int, visit: Callable[[Self, SSAValue], object]
    ) -> None:
        def walk(b: Builder) -> None:
            inner = self.within(b.nested([POINTER]))
            following = inner.get(inner.b.block.args[0], link)
            visit(inner, inner.b.block.args[0])
            b.repeat_while(
                [first], inner.b.block, inner.b.negation(inner._is_null(following)), [following]
            )

        self.b.when(self.b.negation(self._is_null(first)), walk)

    # Bump allocation

    def reserve(self, tape: SSAValue, which: Tape, size: SSAValue) -> SSAValue:
        b, bump = self.b, self.b.offset(tape, int(which))
        top = self.get(bump, Bump.TOP)
        room = b.arith("subi", b.resize(self.get(bump, Bump.LIMIT), i64), b.resize(top, i64))
        (start,) = b.branch(
            b.rarely(b.compare("ult", room, size)),
            lambda b: self.within(b)._call(Runtime._advance, (bump, size), [POINTER]),
            lambda _: [top],
        )
        self.set(bump, Bump.TOP, b.offset(start, size))
        return start

    def lend(self, tape: SSAValue, size: SSAValue, alignment: int) -> SSAValue:
        """From the arena. A long buffer starts on a cache line, so vectors do not straddle two."""
        b, known = self.b, integer_of(size)
        if known is not None and known < _LONG_BUFFER and alignment <= 16:
            return self.reserve(tape, Tape.ARENA, b.constant(-(-known // 16) * 16))
        masks = (b.constant(max(alignment, least) - 1) for least in (64, 16))
        mask = b.select(b.compare("uge", size, _LONG_BUFFER), *masks)
        # No size that was too large may wrap around to a small one.
        padded = b.arith("addi", b.arith("minui", size, 1 << 62), mask)
        memory = self.reserve(tape, Tape.ARENA, b.arith("andi", padded, -16))
        gap = b.arith("subi", b.constant(0), b.resize(memory, i64))
        return b.offset(memory, b.arith("andi", gap, mask))

    def lend_zeros(self, tape: SSAValue, size: SSAValue) -> SSAValue:
        """Returns zeroed memory from the arena, which `recycle` can take back."""
        return self._libc("xad_tape_lend_zeros", (tape, size), POINTER)[0]

    def recycle(self, tape: SSAValue, memory: SSAValue) -> None:
        self._libc("xad_tape_recycle", (tape, memory))

    def count_kept(self, tape: SSAValue, size: SSAValue) -> None:
        self.set(tape, Tape.KEPT, self.b.arith("addi", self.get(tape, Tape.KEPT, i64), size))

    def pop_frame(self, tape: SSAValue, size: int) -> SSAValue:
        b, bump = self.b, self.b.offset(tape, int(Tape.STACK))
        top = self.get(bump, Bump.TOP)
        (end,) = b.branch(
            b.rarely(b.compare("eq", top, self.get(bump, Bump.FLOOR))),
            lambda b: self.within(b)._call(Runtime._retreat, (bump,), [POINTER]),
            lambda _: [top],
        )
        start = b.offset(end, -size)
        self.set(bump, Bump.TOP, start)
        return start

    def _enter(self, bump: SSAValue, chunk: SSAValue) -> SSAValue:
        floor = self.b.offset(chunk, int(Chunk.MEMORY))
        self.set(bump, Bump.CHUNK, chunk)
        self.set(bump, Bump.FLOOR, floor)
        self.set(bump, Bump.LIMIT, self.b.offset(floor, self.get(chunk, Chunk.SIZE, i64)))
        return floor

    def _advance(self, bump: SSAValue, needed: SSAValue) -> Values:
        """Goes on to the next chunk, which is replaced if it is too small."""
        b, current = self.b, self.get(bump, Bump.CHUNK)
        self.set(current, Chunk.TOP, self.get(bump, Bump.TOP))
        old = self.get(current, Chunk.NEXT)
        capacity, later = b.branch(
            self._is_null(old),
            lambda b: [b.constant(0), old],
            lambda b: [
                self.within(b).get(old, Chunk.SIZE, i64),
                self.within(b).get(old, Chunk.NEXT),
            ],
        )

        def renew(b: Builder) -> Values:
            inner = self.within(b)
            inner._libc("free", (old,))
            size = b.arith(
                "minui", b.arith("muli", inner.get(current, Chunk.SIZE, i64), 2), _LARGEST_CHUNK
            )
            size = b.arith(
                "maxui", b.arith("maxui", size, _SMALLEST_CHUNK), b.arith("minui", needed, 1 << 62)
            )
            size = b.arith("andi", b.arith("addi", size, 63), -64)
            chunk = inner._allocate(b.arith("addi", size, int(Chunk.MEMORY)))
            inner._prefer_huge_pages(chunk, size)
            inner.set(chunk, Chunk.SIZE, size)
            inner.set(chunk, Chunk.NEXT, later)
            inner.set(current, Chunk.NEXT, chunk)
            return [chunk]

        (chunk,) = b.branch(b.compare("ult", capacity, needed), renew, lambda _: [old])
        self.set(chunk, Chunk.PREVIOUS, current)
        return [self._enter(bump, chunk)]

    def _prefer_huge_pages(self, chunk: SSAValue, size: SSAValue) -> None:
        """A long tape is streamed through, and small pages would cost faults and misses."""
        b = self.b
        skipped = b.arith(
            "andi", b.arith("subi", b.constant(0), b.resize(chunk, i64)), _HUGE_PAGE - 1
        )
        advice = (
            b.offset(chunk, skipped),
            b.arith("andi", b.arith("subi", size, skipped), -_HUGE_PAGE),
            b.constant(_MADV_HUGEPAGE, i32),
        )
        if sys.platform == "linux":
            b.when(
                b.compare("uge", size, 2 * _HUGE_PAGE),
                lambda b: self.within(b)._libc("madvise", advice, i32),
            )

    def _retreat(self, bump: SSAValue) -> Values:
        chunk = self.get(self.get(bump, Bump.CHUNK), Chunk.PREVIOUS)
        self._enter(bump, chunk)
        return [self.get(chunk, Chunk.TOP)]

    def note(self, tape: SSAValue, which: Tape, size: int) -> SSAValue:
        """A new entry of `size` bytes, its link included, at the head of one of the lists."""
        entry = self.reserve(tape, Tape.ARENA, self.b.constant(-(-size // 16) * 16))
        self.set(entry, 0, self.get(tape, which))
        self.set(tape, which, entry)
        return entry

    # A tape's life

    def new(self) -> SSAValue:
        return self._call(Runtime._new, (), [POINTER])[0]

    def turn(self, tape: SSAValue) -> None:
        self._call(Runtime._turn, (tape,))

    def empty(self, tape: SSAValue) -> None:
        self._call(Runtime._empty, (tape,))

    def free(self, tape: SSAValue) -> None:
        self._call(Runtime._free, (tape,))

    def _swap_with_pool(self, tape: SSAValue) -> SSAValue:
        """Swaps a tape, or null, with each place in the pool until the other one comes out."""
        if "xad_tape_pool" not in self.symbols:
            self.symbols.add(zeroed_global("xad_tape_pool", LLVMArrayType(_POOL_SIZE, POINTER)))
        inner = self.within(self.b.nested([i64, POINTER]))
        b, (index, held) = inner.b, inner.b.block.args
        place = b.offset(b.address("xad_tape_pool"), index, POINTER)
        exchange = {"bin_op": integer(0), "ordering": integer(6), "alignment": integer(8)}
        held = b.value("llvm.atomicrmw", (place, held), POINTER, **exchange)
        index = b.arith("addi", index, 1)
        is_same = b.compare("eq", inner._is_null(held), inner._is_null(tape))
        again = b.arith("andi", is_same, b.compare("ult", index, _POOL_SIZE))
        return self.b.repeat_while(
            [self.b.constant(0), tape], b.block, again, [index, held]
        ).results[1]

    def _new(self) -> Values:
        def reuse(b: Builder) -> Values:
            self.within(b)._clear(pooled)
            return [pooled]

        pooled = self._swap_with_pool(self.b.zero(POINTER))
        return self.b.branch(self._is_null(pooled), lambda b: [self.within(b).fresh()], reuse)

    def fresh(self) -> SSAValue:
        """A tape that is not from the pool."""
        size = self.b.constant(int(Tape.SIZE))
        tape = self._allocate(size)
        self.b.clear(tape, size)
        self._call(Runtime._clear, (tape,))
        return tape

    def _for_children(self, tape: SSAValue, action: Callable[..., None]) -> None:
        first = self.get(tape, Tape.CHILD)
        self._for_list(first, Tape.SIBLING, lambda r, child: r._call(action, (child,)))

    def _clear(self, tape: SSAValue) -> None:
        b = self.b
        self._for_children(tape, Runtime._clear)
        for field in (
            Tape.ADOPTED,
            Tape.WIPED,
            Tape.END_CHUNK,
            Tape.LOG,
            Tape.COMMON,
            Tape.RECYCLED,
            Tape.KEPT,
        ):
            self.set(tape, field, b.zero(POINTER))
        self.set(tape, Tape.LOG_CURSOR, b.offset(tape, int(Tape.LOG)))
        for which in (Tape.STACK, Tape.ARENA):
            bump = b.offset(tape, int(which))
            first = self.get(bump, Chunk.NEXT)
            self.set(bump, Bump.TOP, self._enter(bump, b.select(self._is_null(first), bump, first)))

    def _empty(self, tape: SSAValue) -> None:
        self._release_adopted(tape)
        self._clear(tape)

    def _turn(self, tape: SSAValue) -> None:
        b, stack = self.b, self.b.offset(tape, int(Tape.STACK))

        self._for_children(tape, Runtime._turn)

        def mark_end(b: Builder) -> None:
            inner = self.within(b)
            inner.set(tape, Tape.END_CHUNK, inner.get(stack, Bump.CHUNK))
            inner.set(tape, Tape.END_TOP, inner.get(stack, Bump.TOP))

        b.when(self._is_null(self.get(tape, Tape.END_CHUNK)), mark_end)
        self._enter(stack, self.get(tape, Tape.END_CHUNK))
        self.set(stack, Bump.TOP, self.get(tape, Tape.END_TOP))
        self._wipe(tape)

    def _wipe(self, tape: SSAValue) -> None:
        self._for_list(
            self.get(tape, Tape.WIPED),
            0,
            lambda r, entry: r.b.clear(r.get(entry, 8), r.get(entry, 16, i64)),
        )

    def _release_adopted(self, tape: SSAValue) -> None:
        def release(r: Runtime, entry: SSAValue) -> None:
            r.b.call_through(r.get(entry, 8), [entry])

        self._for_children(tape, Runtime._release_adopted)
        self._for_list(self.get(tape, Tape.ADOPTED), 0, release)

    def _free(self, tape: SSAValue) -> None:
        self._release_adopted(tape)
        self._destroy(self._swap_with_pool(tape))

    def _destroy(self, tape: SSAValue) -> None:
        def destroy(b: Builder) -> None:
            inner = self.within(b)
            inner._for_children(tape, Runtime._destroy)
            for which in (Tape.STACK, Tape.ARENA):
                first = inner.get(tape, which + Chunk.NEXT)
                inner._for_list(first, Chunk.NEXT, lambda r, chunk: r._libc("free", (chunk,)))
            inner._libc("free", (tape,))

        self.b.when(self.b.negation(self._is_null(tape)), destroy)

    def trim(self) -> None:
        """Gives the memory of the pooled tapes back to the system."""

        def drain(b: Builder, _: SSAValue) -> None:
            self.within(b)._destroy(self.within(b)._swap_with_pool(b.zero(POINTER)))

        self.b.loop(self.b.constant(_POOL_SIZE), drain)
