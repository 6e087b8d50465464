"""Makes additions to shared shadows safe on a processor, and nearly as cheap as on one thread.

A loop is cut into strips. Before each, the runtime is told what ranges the strip will touch, and
gives it the use of them or of private stand-ins (see `runtime/bodies/claims.c`):

    for each strip:
      if (claim(range of dx)) { for (i in strip) dx[i + shift] += ...; release(); }
      else for (i in strip) { lock(&dx[i]); dx[i] += ...; unlock(&dx[i]); }

An addition outside any such loop takes a lock for itself.
"""

from collections.abc import Sequence
from functools import partial
from typing import cast

from xdsl.dialects.builtin import ArrayAttr, StringAttr, i32, i64
from xdsl.ir import Block, Operation, OpResult, SSAValue

from xad.analysis.access_groups import AccessGroups
from xad.dialects.ad.internal import AccumulateOp
from xad.dialects.build import Builder, Values, erase, integer, replace
from xad.dialects.functions import callee_name, entry
from xad.dialects.layout import size_of
from xad.dialects.ops import (
    ForOp,
    GEPOp,
    IfOp,
    LoopOp,
    MemRefLoadOp,
    MemRefStoreOp,
    StoreOp,
    StructuredOp,
    defining_op,
)
from xad.dialects.types import element, is_float, is_memref, is_vector, shape
from xad.ir import loops
from xad.ir.accesses import accessed_value, address, alias_scope
from xad.ir.descriptors import pointer_to
from xad.ir.runtime_calls import call_runtime
from xad.ir.symbols import Symbols
from xad.ir.walk import operations
from xad.rules.add_adjoints import add
from xad.rules.allocation import AllocationRule, ReleaseRule
from xad.rules.registry import RULES
from xad.transforms.loop_versioning import clone_version
from xad.transforms.shadow_locks import APART, REFUSED, Claims
from xad.transforms.strip_mining import Strip, restrict_to_strip, strip_mine_adaptively

_FIRST_STRIP = 256
"""In iterations. The runtime chooses the length of each later strip."""


def _sums(block: Block) -> list[AccumulateOp]:
    """Returns the additions in a block that have yet to be made safe."""
    ops = operations(block)
    return [op for op in ops if isinstance(op, AccumulateOp) and "atomic" not in op.attributes]


def _add_plainly(like: Operation, b: Builder, value: SSAValue, pointer: SSAValue) -> None:
    """Writes a load, an addition and a store, with the alias scope and alignment of `like`."""
    alignment = 1 if "packed" in like.attributes else min(size_of(element(value.type)), 8)
    old = cast(OpResult, b.load(pointer, value.type, alignment))
    store = b.store(add(b, old, value), pointer, alignment)
    if scope := alias_scope(like):
        old.op.attributes["xad_alias_scope"] = store.attributes["xad_alias_scope"] = scope


def _add_under_lock(op: AccumulateOp, symbols: Symbols) -> None:
    """Replaces an addition with one under a lock for each float that is not zero."""
    b = Builder.at(op)
    value, pointer = op.operands

    def locked(b: Builder, part: SSAValue, place: SSAValue) -> None:
        call_runtime(b, symbols, "xad_threads_hold", [b.resize(place, i64)])
        _add_plainly(op, b, part, place)
        call_runtime(b, symbols, "xad_threads_let_go", [b.resize(place, i64)])

    lanes = [b.lane(value, n) for n in range(shape(value.type)[0])] if is_vector(value.type) else []
    for index, part in enumerate(lanes or [value]):
        place = b.offset(pointer, index, part.type)
        b.when(b.compare("une", part, 0), lambda b, x=part, at=place: locked(b, x, at))
    erase(op)


def _use_raw_pointers(function: Operation) -> None:
    """Rewrites the accesses to floats in memrefs, so that their addresses can be inspected."""
    for op in list(operations(entry(function))):
        b = Builder.at(op)
        if isinstance(op, AccumulateOp) and is_memref(op.address[0].type):
            op.operands = op.value, pointer_to(b, op.address)
        elif isinstance(op, (MemRefLoadOp, MemRefStoreOp)) and is_float(accessed_value(op).type):
            pointer = pointer_to(b, address(op))
            if isinstance(op, StoreOp):
                new = b.store(op.value, pointer)
            else:
                new = cast(OpResult, b.load(pointer, op.result.type)).op
            new.attributes = op.attributes
            replace(op, new.results)


class _Claimer:
    """The rewrite of one loop. Its private buffers last through the loops `around` it."""

    def __init__(self, groups: AccessGroups, around: Sequence[Operation], symbols: Symbols) -> None:
        self._loop = groups.loop
        self._groups = groups
        self._around = around
        self._claims = Claims(groups, around[0] if around else groups.loop, symbols)
        self.unfinished: list[Block] = []
        """The blocks where additions are left that an inner loop might claim for."""

    def rewrite(self) -> None:
        is_nest = any(isinstance(op, LoopOp) for op in self._groups.ops)
        first_size = 1 if is_nest else _FIRST_STRIP
        strip_mine_adaptively(self._loop, first_size, self._write_strip, self._claims.next_length)

    def _write_strip(self, b: Builder, strip: Strip) -> Values:
        left = b.exact("subi", loops.trip_count(self._loop), strip.start)
        strips_left = b.resize(b.arith("divui", left, strip.length), i64)
        for outer in self._around:
            strips_left = b.arith("muli", strips_left, b.resize(loops.trip_count(outer), i64))
        answer = self._claims.claim(b, strip, strips_left)
        version = partial(self._write_granted, strip)

        def granted(b: Builder) -> Values:
            if self._groups.ungrouped or not self._claims.can_clash:
                return version(not self._groups.ungrouped, b)
            is_apart = b.compare("eq", answer, APART)
            return b.branch(is_apart, partial(version, True), partial(version, False))

        def refused(b: Builder) -> Values:
            return self._copy(b, strip)[self._loop].results

        return b.branch(b.compare("ne", answer, REFUSED), granted, refused)

    def _copy(self, b: Builder, strip: Strip) -> dict[Operation, Operation]:
        """Writes the loop over one strip, and returns what each op has become."""
        copies = clone_version(b, self._loop)
        restrict_to_strip(copies[self._loop], strip)
        return copies

    def _write_granted(self, strip: Strip, is_apart: bool, b: Builder) -> Values:
        """Writes the version that adds plainly. If `is_apart`, nothing else goes where it adds."""
        shifts = [self._claims.shift(b, group) for group in self._groups.sums]
        copies = self._copy(b, strip)
        loop = copies[self._loop]
        for group, shift in zip(self._groups.sums, shifts, strict=True):
            shifted = _Shifter(loop, shift)
            for member in group.members:
                op = cast(AccumulateOp, copies[member.op])
                if is_apart and group.scope:
                    tape_id, name = cast(ArrayAttr[StringAttr], group.scope)
                    own = StringAttr(f"{name.data} claimed")
                    op.attributes["xad_alias_scope"] = ArrayAttr([tape_id, own])
                _add_plainly(op, Builder.at(op), op.value, shifted(op.address[0]))
                erase(op)
        self._claims.release(b)
        self.unfinished.append(loops.body(loop))
        return loop.results


class _Shifter:
    """A function that moves pointers by moving their base, so that they step as they did."""

    def __init__(self, loop: Operation, shift: SSAValue) -> None:
        self._loop = loop
        self._shift = shift
        self._moved: dict[SSAValue, SSAValue] = {}

    def __call__(self, pointer: SSAValue) -> SSAValue:
        if pointer in self._moved:
            return self._moved[pointer]
        is_inside = loops.is_inside(pointer, self._loop)
        b = Builder.after_value(pointer) if is_inside else Builder.at(self._loop)
        if step := defining_op(pointer, GEPOp):
            moved = b.like(step, (self(step.ptr), *step.ssa_indices)).results[0]
        else:
            moved = cast(OpResult, b.offset(pointer, self._shift))
            moved.op.properties["noWrapFlags"] = integer(0, i32)  # It may leave its object.
        self._moved[pointer] = moved
        return moved


def _only_manages_memory(symbols: Symbols, op: Operation) -> bool:
    name = callee_name(op) or ""
    is_allocator = bool(name) and isinstance(RULES.find(op, symbols), AllocationRule | ReleaseRule)
    return is_allocator or name.startswith("xad_tape_")


def _claim_loops(block: Block, around: Sequence[AccessGroups], symbols: Symbols) -> None:
    """Rewrites the outermost loops in a block that have something to claim.

    `around` are the loops just outside that claim nothing, as in a dynamic schedule.
    """
    for op in [op for op in block.ops if isinstance(op, StructuredOp)]:
        blocks = [region.block for region in op.regions if _sums(region.block)]
        outside = around if isinstance(op, IfOp) else []
        if blocks and isinstance(op, ForOp):
            groups = AccessGroups(op, partial(_only_manages_memory, symbols))
            if groups.sums and loops.may_be_long(op):
                lasting = [outer.loop for outer in around if outer.leaves_alone(groups)]
                claimer = _Claimer(groups, lasting, symbols)
                claimer.rewrite()
                blocks = claimer.unfinished
            elif groups.is_closed:
                outside = [*around, groups]
        for inner in blocks:
            _claim_loops(inner, outside, symbols)


def claim_shadows(function: Operation, symbols: Symbols, uses_strips: bool) -> None:
    """Replaces each `ad.accumulate` of a function that is not marked atomic."""
    if not _sums(entry(function)):
        return
    _use_raw_pointers(function)
    if uses_strips:
        _claim_loops(entry(function), [], symbols)
    for remaining in _sums(entry(function)):
        _add_under_lock(remaining, symbols)
