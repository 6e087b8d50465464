"""Makes additions to shared shadows safe on a processor, and nearly as cheap as on one thread.

A loop is cut into strips. Before each, the runtime is told what ranges the strip will touch, and
gives it the use of them or of private stand-ins: see runtime/bodies/claims.c. Any other addition
takes a lock for itself.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import cast

from xdsl.context import Context
from xdsl.dialects.builtin import ArrayAttr, ModuleOp, StringAttr, i32, i64
from xdsl.ir import Block, Operation, OpResult, SSAValue

from xad.analysis.streams import Streams
from xad.dialects.build import Builder, Values, erase, integer, replace
from xad.dialects.functions import callee_name, entry
from xad.dialects.layout import size_of
from xad.dialects.op_info import producer
from xad.dialects.types import element, is_float, is_memref, is_vector, shape
from xad.ir import loops
from xad.ir.accesses import address
from xad.ir.descriptors import pointer_to
from xad.ir.runtime_calls import call_runtime
from xad.ir.symbols import Symbols
from xad.ir.tape import derivatives
from xad.ir.walk import operations
from xad.passes.base import XadPass
from xad.rules.add_adjoints import add
from xad.rules.allocation import AllocationRule, ReleaseRule
from xad.rules.registry import RULES
from xad.transforms.loop_versioning import clone_version
from xad.transforms.shadow_locks import APART, REFUSED, Claims
from xad.transforms.strip_mining import Strip, restrict_to_strip, strip_mine_adaptively

_FIRST_STRIP = 256


def _sums(block: Block) -> list[Operation]:
    ops = operations(block)
    return [op for op in ops if op.name == "ad.accumulate" and "atomic" not in op.attributes]


def _add_plainly(like: Operation, b: Builder, value: SSAValue, pointer: SSAValue) -> None:
    alignment = 1 if "packed" in like.attributes else min(size_of(element(value.type)), 8)
    old = cast(OpResult, b.load(pointer, value.type, alignment))
    for access in (old.op, b.store(add(b, old, value), pointer, alignment)):
        access.attributes |= {n: a for n, a in like.attributes.items() if n == "xad_alias_scope"}


def _add_under_lock(op: Operation, symbols: Symbols) -> None:
    b, (value, pointer) = Builder.at(op), op.operands

    def locked(b: Builder, part: SSAValue, place: SSAValue) -> None:
        call_runtime(b, symbols, "xad_threads_hold", [b.resize(place, i64)])
        _add_plainly(op, b, part, place)
        call_runtime(b, symbols, "xad_threads_let_go", [b.resize(place, i64)])

    lanes = [b.lane(value, n) for n in range(shape(value.type)[0])] if is_vector(value.type) else []
    for index, part in enumerate(lanes or [value]):
        place = b.offset(pointer, index, part.type)
        b.when(b.compare("une", part, 0), lambda b, x=part, at=place: locked(b, x, at))
    erase(op)


def _moves_floats(access: Operation) -> bool:
    return is_float((*access.results, *access.operands)[0].type)


def _use_raw_pointers(function: Operation) -> None:
    for op in list(operations(entry(function))):
        b = Builder.at(op)
        if op.name == "ad.accumulate" and is_memref(op.operands[1].type):
            op.operands = op.operands[0], pointer_to(b, op.operands[1:])
        elif op.name in ("memref.load", "memref.store") and _moves_floats(op):
            pointer = pointer_to(b, address(op))
            stored = op.operands[: op.name == "memref.store"]
            new = b.op(op.name.replace("memref", "llvm"), (*stored, pointer), op.result_types)
            new.attributes, new.properties["alignment"] = op.attributes, integer(1)
            replace(op, new.results)


class _Claimer:
    """Rewrites one loop. Its windows last through the loops `around` it, outermost first."""

    def __init__(
        self, loop: Operation, around: Sequence[Operation], streams: Streams, symbols: Symbols
    ) -> None:
        self.loop, self.around, self.streams = loop, around, streams
        streams.scope = around[0] if around else loop
        self.claims = Claims(Builder.at(streams.scope), streams, symbols)
        self.claims.finish(Builder.after(streams.scope))
        self.unfinished: list[Block] = []
        """Where additions are left that an inner loop might claim for."""

    def copy(self, b: Builder, strip: Strip) -> dict[Operation, Operation]:
        """Writes the loop over one strip, and returns what each op has become."""
        copies = clone_version(b, self.loop)
        restrict_to_strip(copies[self.loop], strip)
        return copies

    def granted(self, strip: Strip, is_apart: bool, b: Builder) -> Values:
        shifts = [self.claims.shift(b, stream) for stream in self.streams.sums]
        copies = self.copy(b, strip)
        loop = copies[self.loop]
        for stream, shift in zip(self.streams.sums, shifts, strict=True):
            shifted = _Shifter(loop, shift)
            for op in (copies[site.op] for site in stream.sites):
                if is_apart and stream.region:
                    family, name = cast(ArrayAttr[StringAttr], stream.region)
                    own = StringAttr(f"{name.data} claimed")
                    op.attributes["xad_alias_scope"] = ArrayAttr([family, own])
                _add_plainly(op, Builder.at(op), op.operands[0], shifted(op.operands[1]))
                erase(op)
        self.claims.release(b)
        self.unfinished.append(loops.body(loop))
        return loop.results

    def run_strip(self, b: Builder, strip: Strip) -> Values:
        first, length, _ = strip
        left = b.exact("subi", loops.trip_count(self.loop), first)
        strips = b.resize(b.arith("divui", left, length), i64)
        for outer in self.around:
            strips = b.arith("muli", strips, b.resize(loops.trip_count(outer), i64))
        answer, version = self.claims.claim(b, first, length, strips), partial(self.granted, strip)

        def granted(b: Builder) -> Values:
            if self.streams.strays or not self.claims.can_clash:
                return version(not self.streams.strays, b)
            is_apart = b.compare("eq", answer, APART)
            return b.branch(is_apart, partial(version, True), partial(version, False))

        is_granted = b.compare("ne", answer, REFUSED)
        return b.branch(is_granted, granted, lambda b: self.copy(b, strip)[self.loop].results)

    def rewrite(self) -> None:
        is_nest = any(op.name in loops.LOOPS for op in self.streams.ops)
        first_size = 1 if is_nest else _FIRST_STRIP
        strip_mine_adaptively(self.loop, first_size, self.run_strip, self.claims.next_length)


class _Shifter:
    """Moves pointers by moving their base, so that they step through a loop as they did."""

    def __init__(self, loop: Operation, shift: SSAValue) -> None:
        self._loop, self._shift, self._moved = loop, shift, dict[SSAValue, SSAValue]()

    def __call__(self, pointer: SSAValue) -> SSAValue:
        if pointer not in self._moved:
            owner, b = pointer.owner, Builder.at(self._loop)
            if loops.is_inside(pointer, self._loop):
                b = (
                    Builder.after(owner)
                    if isinstance(owner, Operation)
                    else Builder.at_start(owner)
                )
            if step := producer(pointer, "llvm.getelementptr"):
                base = self(step.operands[0])
                self._moved[pointer] = b.like(step, (base, *step.operands[1:])).results[0]
            else:
                moved = self._moved[pointer] = cast(OpResult, b.offset(pointer, self._shift))
                moved.op.properties["noWrapFlags"] = integer(0, i32)
        return self._moved[pointer]


def _only_manages_memory(symbols: Symbols, op: Operation) -> bool:
    name = callee_name(op) or ""
    is_allocator = bool(name) and isinstance(RULES.find(op, symbols), AllocationRule | ReleaseRule)
    return is_allocator or name.startswith("xad_tape_")


def _claim_loops(block: Block, around: Sequence[Streams], symbols: Symbols) -> None:
    """`around` are for the loops just outside that claim nothing, as in a dynamic schedule."""
    for op in [op for op in block.ops if op.name == "scf.if" or op.name in loops.LOOPS]:
        blocks = [region.block for region in op.regions if _sums(region.block)]
        outside = around if op.name == "scf.if" else []
        if blocks and op.name == "scf.for":
            streams = Streams(op, partial(_only_manages_memory, symbols))
            if streams.sums and loops.may_be_long(op):
                lasting = [outer.scope for outer in around if outer.leaves_alone(streams)]
                (claimer := _Claimer(op, lasting, streams, symbols)).rewrite()
                blocks = claimer.unfinished
            elif streams.is_closed:
                outside = [*around, streams]
        for inner in blocks:
            _claim_loops(inner, outside, symbols)


@dataclass(frozen=True)
class ClaimShadowsPass(XadPass):
    """Replace additions to shared shadows with plain ones, to memory that the thread claims."""

    name = "claim-shadows"

    strips: bool = True
    """Without them, each addition takes a lock."""

    def transform(self, ctx: Context, op: ModuleOp) -> None:
        symbols = Symbols(op)
        for function in [f for f in derivatives(op) if _sums(entry(f))]:
            _use_raw_pointers(function)
            if self.strips:
                _claim_loops(entry(function), [], symbols)
            for single in _sums(entry(function)):
                _add_under_lock(single, symbols)
