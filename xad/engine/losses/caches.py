"""Stops a request that takes a cached value which has no derivative.

A key is *fresh* if the request stored it from an active value, and then the value beside it has a
derivative. Any other is *stale*. Probes note where keys are stored, and whether the key that last
matched was stale. The program stops if it then takes the way of a hit.

To force a miss would give the derivative, but only if the code is no more than a cache. Otherwise
it would change what the program does, and nothing can tell the two apart.
"""

from functools import partial
from typing import cast

from xdsl.dialects.builtin import i64
from xdsl.ir import BlockArgument, Operation, SSAValue

from xad.analysis.analysis_manager import Facts
from xad.analysis.memory_model import Access
from xad.dialects.build import Builder
from xad.dialects.locations import own_position
from xad.dialects.op_info import canonical_name
from xad.dialects.ops import (
    LLVMCallOp,
)
from xad.dialects.types import is_float
from xad.engine.losses.flows import as_double, copy_source, diagnostic
from xad.engine.losses.ledger import Ledger
from xad.engine.losses.lookups import (
    GAPS,
    LARGEST_TOLERANCE,
    PLAIN_WRITES,
    Cache,
    Lookup,
    Lookups,
    is_scalar,
)
from xad.ir.descriptors import pointer_to
from xad.ir.loops import LOOPS
from xad.rules.sweeps import Sweep

_STALE_HIT = (
    "an active value matches a remembered key, and the value that is remembered with it was worked"
    " out with no derivative, as by a plain call before this request",
    "clear the cache before asking for the derivative, or at the start of the differentiated"
    " function",
)


def check_caches(facts: Facts, ledger: Ledger) -> None:
    """Adds probes for each cache that the request may hit."""
    lookups = Lookups(facts)
    for number, cache in enumerate(lookups.caches()):
        ledger.open()
        _CacheProbes(lookups, ledger, cache, number).add()


def _address(access: Access, s: Sweep) -> SSAValue:
    """Emits the address at which a load, a store or a copy starts."""
    operands = access.op.operands
    indices = operands[operands.index(access.pointer) + 1 :] if access.stride else ()
    return pointer_to(s.b, s.values([access.pointer, *indices]))


def _size(access: Access, s: Sweep) -> SSAValue | int:
    """Returns the size of an access in bytes. A copy has its size as an operand."""
    return s.value(access.op.operands[2]) if access.size is None else access.size


def _line_and_column(op: Operation) -> list[int]:
    """Returns where an op is in the source, whose order rewrites need not keep."""
    return [int(part) for part in own_position(op).split(":") if part.isdigit()]


def _bits(b: Builder, key: SSAValue) -> SSAValue:
    """Emits a key as 64 bits, which is how the ledger knows it."""
    if is_float(key.type):
        return b.bitcast(as_double(b, key), i64)
    return b.resize(key, i64, signed=False)


class _CacheProbes:
    """The probes for one cache, which the ledger knows by `number`."""

    def __init__(self, lookups: Lookups, ledger: Ledger, cache: Cache, number: int) -> None:
        self.lookups = lookups
        self.ledger = ledger
        self.cache = cache
        self.number = number
        self.facts = lookups.facts
        self.key_writes = dict.fromkeys(w for lookup in cache.lookups for w in lookup.writes)

    def add(self) -> None:
        """Adds a probe at each store, load and comparison of a key, and at each hit."""
        ledger, cache = self.ledger, self.cache
        for write in self.key_writes:
            if canonical_name(write.op) in PLAIN_WRITES:
                ledger.after(write.op, partial(self._note_store, write))
        for read in dict.fromkeys(read for lookup in cache.lookups for read in lookup.reads):
            if canonical_name(read.op) in PLAIN_WRITES:
                ledger.before(read.op, partial(self._note_copy, read))
            elif read.op.results and is_scalar(read.op.results[0]):
                ledger.after(read.op, partial(self._note_load, read))
        for lookup in cache.lookups:
            ledger.after(lookup.op, partial(self._note_match, lookup))
        for fill in cache.fills:
            ledger.after(fill.op, lambda s: ledger.note(s.b, "note_match", self.number, 0))
        for choice, on_hit in cache.hits.items():
            ledger.before(choice, partial(self._stop, choice, on_hit))

    def _moves_keys(self, write: Access) -> bool:
        """Returns whether a write copies keys from one place in the cache to another."""
        source = copy_source(self.facts.memory, write)
        cells = source.cells if source else self.lookups.cells_of(write.value)
        writers = (a for cell in cells for other in cell.opposite for a in other.accesses)
        return any(writer in self.key_writes for writer in writers)

    def _note_store(self, write: Access, s: Sweep) -> None:
        """Notes whether a stored key is fresh. A key that is only moved stays as it was."""
        b, place, size = s.b, _address(write, s), _size(write, s)
        is_fresh: SSAValue | int = int(self.lookups.stores_active_key(write))
        if is_fresh and self._moves_keys(write):
            if source := copy_source(self.facts.memory, write):
                self.ledger.note(b, "note_keys_moved", place, s.value(source.pointer), size)
                return
            if is_scalar(key := cast(SSAValue, write.value)):
                bits = _bits(b, s.value(key))
                is_fresh = b.negation(self.ledger.ask(b, "is_stale_key", self.number, bits))
        self.ledger.note(b, "note_key_stored", place, size, is_fresh)

    def _note_load(self, read: Access, s: Sweep) -> None:
        bits = _bits(s.b, s.value(read.op.results[0]))
        place, size = _address(read, s), _size(read, s)
        self.ledger.note(s.b, "note_key_loaded", self.number, place, size, bits)

    def _note_copy(self, read: Access, s: Sweep) -> None:
        self.ledger.note(
            s.b, "note_keys_copied", self.number, s.value(read.pointer), _size(read, s)
        )

    def _note_match(self, lookup: Lookup, s: Sweep) -> None:
        """Notes, when a lookup matches, whether its key is stale."""
        b, ledger, op = s.b, self.ledger, lookup.op
        key, wanted = s.value(lookup.key), s.value(lookup.wanted)
        if isinstance(op, LLVMCallOp):
            matches, question = b.compare("eq", s.value(op.results[0]), 0), "is_stale_memory"
            subject = key, s.value(op.operands[2])
        else:
            matches, question = _matches(b, op, key, wanted), "is_stale_key"
            subject = self.number, _bits(b, key)

        def note(b: Builder) -> None:
            ledger.note(b, "note_match", self.number, ledger.ask(b, question, *subject))

        b.when(matches, note)
        if self._is_carried(lookup.key):  # A miss replaces it, and it is not loaded again.
            b.when(b.negation(matches), lambda b: ledger.note(b, "forget_key", *subject))

    def _is_carried(self, key: SSAValue) -> bool:
        """Returns whether a loop keeps the key in a register, in place of loading it again."""
        blocks = (x.block for x in self.lookups.origins(key) if isinstance(x, BlockArgument))
        return any(cast(Operation, block.parent_op()).name in LOOPS for block in blocks)

    def _stop(self, choice: Operation, on_hit: bool, s: Sweep) -> None:
        """Stops the program if it takes the branch of a hit after a stale match."""
        condition = s.value(choice.operands[0])
        first = min((lookup.op for lookup in self.cache.lookups), key=_line_and_column)
        message = diagnostic(self.facts, first, *_STALE_HIT)

        def check(b: Builder) -> None:
            b.abort_if(self.ledger.ask(b, "has_stale_match", self.number), message)

        s.b.when(condition if on_hit else s.b.negation(condition), check)


def _matches(b: Builder, lookup: Operation, key: SSAValue, wanted: SSAValue) -> SSAValue:
    """Emits a test that a key is near enough for a hit. The program's own test then decides."""
    if canonical_name(lookup) not in GAPS:
        return b.compare("oeq" if is_float(key.type) else "eq", key, wanted)
    gap, size = (b.value("math.absf", [x]) for x in (b.arith("subf", key, wanted), wanted))
    scale = b.arith("addf", size, b.constant(1, key.type))
    tolerance = b.constant(LARGEST_TOLERANCE**0.5, key.type)  # It may test the gap's square.
    return b.compare("ole", gap, b.arith("mulf", scale, tolerance))
