"""Writes the code that keeps a tape at run time, into each module that needs it.

A tape has two bump allocators over chunks that never move: a stack of frames, which the reverse
sweep walks back down, and an arena for arrays and shadows. A freed tape goes to a small pool with
its chunks, so that a warm call allocates nothing.

The fast paths are written in place. Each slow path is a function of the module, whose body is
written by the private method of the same name. runtime/bodies/tape.h has the same layout in C.
"""

import sys
from collections.abc import Callable, Sequence
from enum import IntEnum
from typing import Self, cast

from xdsl.dialects.builtin import UnitAttr, i32, i64
from xdsl.ir import Attribute, Block, OpResult, SSAValue

from xad.dialects.build import Builder, Values, integer
from xad.dialects.functions import add_llvm_attributes
from xad.dialects.llvm import LLVMArrayType
from xad.dialects.op_info import integer_of
from xad.dialects.types import POINTER
from xad.ir.frames import WORD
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
    DEFERRED = 136
    """A list of (next, function to call with the entry, its arguments...)."""
    WIPED = 144
    """A list of (next, memory, size)."""
    END_CHUNK = 152
    END_TOP = 160
    """With END_CHUNK, where the stack ended when the first reverse sweep began."""
    LOG = 168
    """A list of (next, value), oldest first, for `ad.fwdsplit`."""
    LOG_CURSOR = 176
    """The link that is written or followed next."""
    JOURNAL = 184
    """The snapshots of checkpointed loops, once there are any."""
    CHILD = 192
    """The first of the tapes of its threads."""
    SIBLING = 200
    COMMON = 208
    """What the threads of the request share."""
    RECYCLED = 240
    """A list of the arena's blocks that can be lent again."""
    KEPT = 248
    """The bytes of the program's heap that are kept for the reverse sweep."""
    SIZE = 256


_ZERO_WHEN_EMPTY = (
    Tape.DEFERRED,
    Tape.WIPED,
    Tape.END_CHUNK,
    Tape.LOG,
    Tape.JOURNAL,
    Tape.COMMON,
    Tape.RECYCLED,
    Tape.KEPT,
)
ALLOCATORS = (Tape.STACK, Tape.ARENA)
GRAIN = 16
"""Every size in the arena is a multiple of this, so every address is."""
CACHE_LINE = 64
_LONG_BUFFER = 512
_TOO_LARGE = 1 << 62
"""Sizes are capped at this, so that none which is too large wraps around to a small one."""
_POOL = "xad_tape_pool"
_POOL_SIZE = 8
_SMALLEST_CHUNK = 1 << 16
_LARGEST_CHUNK = 1 << 26
"""Chunks double up to this size. One is larger only to hold a single array."""
_LARGEST_HINT = 31 << 20
"""glibc does not adapt to blocks of 32 MB or more."""
_HUGE_PAGE = 1 << 21
_MADV_HUGEPAGE = 14
_XCHG = 0
_ACQ_REL = 6


def _rounded_up(size: int) -> int:
    return (size + GRAIN - 1) // GRAIN * GRAIN


class Runtime:
    """Writes tape operations with the builder `b`. `scope` is the alias scope of their memory."""

    def __init__(self, symbols: Symbols, b: Builder, scope: Attribute | None = None) -> None:
        self.symbols = symbols
        self.b = b
        self.scope = scope

    def within(self, b: Builder) -> Self:
        """Returns a writer like this one, for another block."""
        return type(self)(self.symbols, b, self.scope)

    def get(self, record: SSAValue, field: int, type: Attribute = POINTER) -> SSAValue:
        """Loads the field at an offset of one of the runtime's records."""
        load = self.b.load(self.b.offset(record, int(field)), type, WORD)
        if self.scope:
            cast(OpResult, load).op.attributes["xad_alias_scope"] = self.scope
        return load

    def set(self, record: SSAValue, field: int, value: SSAValue) -> None:
        """Stores to the field at an offset of one of the runtime's records."""
        store = self.b.store(value, self.b.offset(record, int(field)), WORD)
        if self.scope:
            store.attributes["xad_alias_scope"] = self.scope

    def call_c(self, name: str, arguments: Values, output: Attribute | None = None) -> Values:
        """Calls a function of the C library, or of xad's own runtime."""
        return call_runtime(self.b, self.symbols, name, arguments, output)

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

    def _is_null(self, pointer: SSAValue) -> SSAValue:
        return self.b.compare("eq", pointer, self.b.zero(POINTER))

    def _is_set(self, pointer: SSAValue) -> SSAValue:
        return self.b.compare("ne", pointer, self.b.zero(POINTER))

    def _gap_to_boundary(self, pointer: SSAValue, mask: SSAValue | int) -> SSAValue:
        """Returns the bytes from `pointer` up to the first address with no bit of `mask` set."""
        b = self.b
        return b.arith("andi", b.arith("subi", b.constant(0), b.resize(pointer, i64)), mask)

    def _allocate(self, size: SSAValue) -> SSAValue:
        (memory,) = self.call_c("aligned_alloc", (self.b.constant(CACHE_LINE), size), POINTER)
        message = "error: there is no memory left for the tape of a derivative"
        self.b.abort_if(self._is_null(memory), message)
        return memory

    def _for_list(
        self, first: SSAValue, link: int, visit: Callable[[Self, SSAValue], object]
    ) -> None:
        """Visits each entry of a list whose links are at the offset `link`. `visit` may free it."""

        def walk(b: Builder) -> None:
            body = self.within(b.nested([POINTER]))
            (entry,) = body.b.block.args
            following = body.get(entry, link)
            visit(body, entry)
            b.repeat_while([first], body.b.block, body._is_set(following), [following])

        self.b.when(self._is_set(first), walk)

    # Bump allocation

    def reserve(self, tape: SSAValue, which: Tape, size: SSAValue) -> SSAValue:
        """Returns `size` bytes from one of the tape's allocators."""
        b = self.b
        bump = b.offset(tape, int(which))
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
        """Returns memory from the arena, of any size and alignment."""
        b, known = self.b, integer_of(size)
        if known is not None and known < _LONG_BUFFER and alignment <= GRAIN:
            return self.reserve(tape, Tape.ARENA, b.constant(_rounded_up(known)))
        # A long buffer starts on a cache line, so that vectors do not straddle two.
        long_mask = b.constant(max(alignment, CACHE_LINE) - 1)
        short_mask = b.constant(max(alignment, GRAIN) - 1)
        mask = b.select(b.compare("uge", size, _LONG_BUFFER), long_mask, short_mask)
        padded = b.arith("addi", b.arith("minui", size, _TOO_LARGE), mask)
        memory = self.reserve(tape, Tape.ARENA, b.arith("andi", padded, -GRAIN))
        return b.offset(memory, self._gap_to_boundary(memory, mask))

    def lend_zeros(self, tape: SSAValue, size: SSAValue) -> SSAValue:
        """Returns zeroed memory from the arena, which `recycle` can take back."""
        return self.call_c("xad_tape_lend_zeros", (tape, size), POINTER)[0]

    def recycle(self, tape: SSAValue, memory: SSAValue) -> None:
        self.call_c("xad_tape_recycle", (tape, memory))

    def count_kept(self, tape: SSAValue, size: SSAValue) -> None:
        self.set(tape, Tape.KEPT, self.b.arith("addi", self.get(tape, Tape.KEPT, i64), size))

    def pop_frame(self, tape: SSAValue, size: int) -> SSAValue:
        """Returns the latest frame of the stack that has not been popped, given its size."""
        b = self.b
        bump = b.offset(tape, int(Tape.STACK))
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
        """Makes a chunk an allocator's current one, and returns where its memory starts."""
        floor = self.b.offset(chunk, int(Chunk.MEMORY))
        self.set(bump, Bump.CHUNK, chunk)
        self.set(bump, Bump.FLOOR, floor)
        self.set(bump, Bump.LIMIT, self.b.offset(floor, self.get(chunk, Chunk.SIZE, i64)))
        return floor

    def _advance(self, bump: SSAValue, needed: SSAValue) -> Values:
        """Goes on to the next chunk, which is replaced if it is too small or is missing."""
        b = self.b
        current = self.get(bump, Bump.CHUNK)
        self.set(current, Chunk.TOP, self.get(bump, Bump.TOP))
        old = self.get(current, Chunk.NEXT)

        def size_and_successor(b: Builder) -> Values:
            inner = self.within(b)
            return [inner.get(old, Chunk.SIZE, i64), inner.get(old, Chunk.NEXT)]

        def renew(b: Builder) -> Values:
            inner = self.within(b)
            inner.call_c("free", (old,))
            chunk = inner._new_chunk(inner.get(current, Chunk.SIZE, i64), needed)
            inner.set(chunk, Chunk.NEXT, later)
            inner.set(current, Chunk.NEXT, chunk)
            return [chunk]

        size, later = b.branch(self._is_set(old), size_and_successor, lambda b: [b.zero(i64), old])
        (chunk,) = b.branch(b.compare("ult", size, needed), renew, lambda _: [old])
        self.set(chunk, Chunk.PREVIOUS, current)
        return [self._enter(bump, chunk)]

    def _new_chunk(self, last_size: SSAValue, needed: SSAValue) -> SSAValue:
        b = self.b
        doubled = b.arith("minui", b.arith("muli", last_size, 2), _LARGEST_CHUNK)
        size = b.arith("maxui", doubled, _SMALLEST_CHUNK)
        size = b.arith("maxui", size, b.arith("minui", needed, _TOO_LARGE))
        size = b.arith("andi", b.arith("addi", size, CACHE_LINE - 1), -CACHE_LINE)
        chunk = self._allocate(b.arith("addi", size, int(Chunk.MEMORY)))
        if sys.platform == "linux":
            is_long = b.compare("uge", size, 2 * _HUGE_PAGE)
            b.when(is_long, lambda b: self.within(b)._ask_for_huge_pages(chunk, size))
        self.set(chunk, Chunk.SIZE, size)
        return chunk

    def _ask_for_huge_pages(self, chunk: SSAValue, size: SSAValue) -> None:
        """Spares a long tape, which is streamed through, the faults and misses of small pages."""
        b = self.b
        skipped = self._gap_to_boundary(chunk, _HUGE_PAGE - 1)
        length = b.arith("andi", b.arith("subi", size, skipped), -_HUGE_PAGE)
        advice = b.constant(_MADV_HUGEPAGE, i32)
        self.call_c("madvise", (b.offset(chunk, skipped), length, advice), i32)

    def _retreat(self, bump: SSAValue) -> Values:
        """Goes back to the previous chunk, and returns how far that was filled."""
        chunk = self.get(self.get(bump, Bump.CHUNK), Chunk.PREVIOUS)
        self._enter(bump, chunk)
        return [self.get(chunk, Chunk.TOP)]

    def note(self, tape: SSAValue, which: Tape, size: int) -> SSAValue:
        """Returns a new entry of `size` bytes, its link included, at the head of a list."""
        entry = self.reserve(tape, Tape.ARENA, self.b.constant(_rounded_up(size)))
        self.set(entry, 0, self.get(tape, which))
        self.set(tape, which, entry)
        return entry

    # A tape's life

    def new(self) -> SSAValue:
        """Returns an empty tape, from the pool if that has one."""
        return self._call(Runtime._new, (), [POINTER])[0]

    def fresh(self) -> SSAValue:
        """Returns an empty tape that is not from the pool."""
        size = self.b.constant(int(Tape.SIZE))
        tape = self._allocate(size)
        self.b.clear(tape, size)
        self._call(Runtime._clear, (tape,))
        return tape

    def turn(self, tape: SSAValue) -> None:
        """Readies a tape for a reverse sweep, which need not be its first."""
        self._call(Runtime._turn, (tape,))

    def empty(self, tape: SSAValue) -> None:
        """Makes a tape's deferred calls, and leaves it as new."""
        self._call(Runtime._empty, (tape,))

    def free(self, tape: SSAValue) -> None:
        """Makes a tape's deferred calls, and gives it to the pool."""
        self._call(Runtime._free, (tape,))

    def trim(self) -> None:
        """Gives the memory of the pooled tapes back to the system."""

        def destroy_one(b: Builder, _: SSAValue) -> None:
            inner = self.within(b)
            inner._destroy_if_any(inner._swap_with_pool(b.zero(POINTER)))

        self.b.loop(self.b.constant(_POOL_SIZE), destroy_one)

    def _swap_with_pool(self, tape: SSAValue) -> SSAValue:
        """Swaps a tape, or null, with each place in the pool until the other kind comes out.

        Returns what is left in hand. Only exchanges are used, so threads need no lock.
        """
        if _POOL not in self.symbols:
            self.symbols.add(zeroed_global(_POOL, LLVMArrayType(_POOL_SIZE, POINTER)))
        b = self.b.nested([i64, POINTER])
        body = self.within(b)
        index, held = b.block.args
        place = b.offset(b.address(_POOL), index, POINTER)
        how = {"bin_op": integer(_XCHG), "ordering": integer(_ACQ_REL), "alignment": integer(WORD)}
        held = b.value("llvm.atomicrmw", (place, held), POINTER, **how)
        index = b.arith("addi", index, 1)
        is_same_kind = b.compare("eq", body._is_null(held), body._is_null(tape))
        again = b.arith("andi", is_same_kind, b.compare("ult", index, _POOL_SIZE))
        loop = self.b.repeat_while([self.b.constant(0), tape], b.block, again, [index, held])
        return loop.results[1]

    def _new(self) -> Values:
        def reuse(b: Builder) -> Values:
            self.within(b)._call(Runtime._clear, (pooled,))
            return [pooled]

        pooled = self._swap_with_pool(self.b.zero(POINTER))
        return self.b.branch(self._is_null(pooled), lambda b: [self.within(b).fresh()], reuse)

    def _for_children(self, tape: SSAValue, action: Callable[..., None]) -> None:
        first = self.get(tape, Tape.CHILD)
        self._for_list(first, Tape.SIBLING, lambda body, child: body._call(action, (child,)))

    def _clear(self, tape: SSAValue) -> None:
        """Empties the lists, and takes both allocators back to their first chunks."""
        b = self.b
        self._for_children(tape, Runtime._clear)
        for field in _ZERO_WHEN_EMPTY:
            self.set(tape, field, b.zero(POINTER))
        self.set(tape, Tape.LOG_CURSOR, b.offset(tape, int(Tape.LOG)))
        for which in ALLOCATORS:
            bump = b.offset(tape, int(which))
            first = self.get(bump, Chunk.NEXT)
            self.set(bump, Bump.TOP, self._enter(bump, b.select(self._is_null(first), bump, first)))

    def _empty(self, tape: SSAValue) -> None:
        self._make_deferred_calls(tape)
        self._clear(tape)

    def _turn(self, tape: SSAValue) -> None:
        b = self.b
        stack = b.offset(tape, int(Tape.STACK))

        def record_end(b: Builder) -> None:
            inner = self.within(b)
            inner.set(tape, Tape.END_CHUNK, inner.get(stack, Bump.CHUNK))
            inner.set(tape, Tape.END_TOP, inner.get(stack, Bump.TOP))

        self._for_children(tape, Runtime._turn)
        b.when(self._is_null(self.get(tape, Tape.END_CHUNK)), record_end)
        self._enter(stack, self.get(tape, Tape.END_CHUNK))
        self.set(stack, Bump.TOP, self.get(tape, Tape.END_TOP))
        self._wipe(tape)

    def _wipe(self, tape: SSAValue) -> None:
        def clear(body: Runtime, entry: SSAValue) -> None:
            body.b.clear(body.get(entry, WORD), body.get(entry, 2 * WORD, i64))

        self._for_list(self.get(tape, Tape.WIPED), 0, clear)

    def _make_deferred_calls(self, tape: SSAValue) -> None:
        def call(body: Runtime, entry: SSAValue) -> None:
            body.b.call_through(body.get(entry, WORD), [entry])

        self._for_children(tape, Runtime._make_deferred_calls)
        self._for_list(self.get(tape, Tape.DEFERRED), 0, call)

    def _keep_heap_mapped(self, tape: SSAValue) -> None:
        """Has glibc keep the pages of the program's heap that the deferred calls will free.

        It would give them back, and the next request would pay for each with a page fault. But it
        holds on to twice the largest mapped block that was freed, and this one is never touched.
        """

        def allocate_and_free(b: Builder) -> None:
            inner = self.within(b)
            (block,) = inner.call_c("malloc", [b.arith("minui", kept, _LARGEST_HINT)], POINTER)
            # LLVM would otherwise drop both calls.
            place = b.offset(tape, int(Tape.KEPT))
            b.store(block, place, WORD).properties["volatile_"] = UnitAttr()
            inner.call_c("free", [block])

        kept = self.get(tape, Tape.KEPT, i64)
        self.b.when(self.b.rarely(self.b.compare("ugt", kept, _SMALLEST_CHUNK)), allocate_and_free)

    def _free(self, tape: SSAValue) -> None:
        self._keep_heap_mapped(tape)
        self._make_deferred_calls(tape)
        self._destroy_if_any(self._swap_with_pool(tape))  # A full pool gives a tape in return.

    def _destroy_if_any(self, tape: SSAValue) -> None:
        self.b.when(self._is_set(tape), lambda b: self.within(b)._call(Runtime._destroy, (tape,)))

    def _destroy(self, tape: SSAValue) -> None:
        def free(body: Runtime, memory: SSAValue) -> None:
            body.call_c("free", (memory,))

        self._for_children(tape, Runtime._destroy)
        for which in ALLOCATORS:
            self._for_list(self.get(tape, which + Chunk.NEXT), Chunk.NEXT, free)
        free(self, tape)
