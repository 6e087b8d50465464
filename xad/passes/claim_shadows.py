"""Makes additions to shared shadows safe on a processor, and nearly as cheap as on one thread.

A loop is cut into strips. Before each, the runtime is told what ranges the strip will touch, and
gives it the use of them or of private stand-ins: see runtime/bodies/claims.c. Any other addition
takes a lock for itself.
"""

from collections import defaultdict
from dataclasses import dataclass
from enum import IntEnum
from functools import partial
from typing import cast

from xdsl.context import Context
from xdsl.dialects.builtin import ArrayAttr, ModuleOp, StringAttr, i32, i64
from xdsl.ir import Attribute, Block, Operation, OpResult, SSAValue
from xdsl.passes import ModulePass

from xad.analysis.iterations import address
from xad.analysis.streams import Stream, Streams
from xad.dialects import loops
from xad.dialects.build import Builder, Values, erase, integer, replace
from xad.dialects.descriptors import pointer_to
from xad.dialects.functions import entry
from xad.dialects.launches import call_runtime, scratch
from xad.dialects.layout import size_of
from xad.dialects.meaning import producer
from xad.dialects.symbols import Symbols
from xad.dialects.tape import derivatives
from xad.dialects.types import element, is_float, is_memref, is_vector, shape
from xad.normalise.prune import operations
from xad.rules.sums import add

_FIRST_STRIP = 256
_REFUSED, _APART = 0, 2
"""Answers of claims.c."""


class _Field(IntEnum):
    """Offsets in claims.c's `Stream`."""

    LOW, HIGH, TRAFFIC, UNIT, CLASHES, SHIFT, SIZE = 0, 8, 16, 24, 32, 40, 96


def _sums(block: Block) -> list[Operation]:
    ops = operations(block)
    return [op for op in ops if op.name == "ad.accumulate" and "atomic" not in op.attributes]


def _add_plainly(like: Operation, b: Builder, value: SSAValue, pointer: SSAValue) -> None:
    alignment = 1 if "packed" in like.attributes else min(size_of(element(value.type)), 8)
    old = cast(OpResult, b.load(pointer, value.type, alignment))
    for access in (old.op, b.store(add(b, old, value), pointer, alignment)):
        access.attributes |= {n: a for n, a in like.attributes.items() if n == "xad_region"}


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
    """Rewrites one loop."""

    def __init__(self, loop: Operation, streams: Streams, symbols: Symbols) -> None:
        self.loop, self.streams, self.symbols = loop, streams, symbols
        b = Builder.at(loop)
        self.table = scratch(b, _Field.SIZE * len(streams.all))
        b.clear(self.table, b.constant(_Field.SIZE * len(streams.all)))
        self.can_clash = False
        for stream in streams.sums:
            meets = (
                n for n, x in enumerate(streams.all) if not x.unit and streams.may_meet(stream, x)
            )
            self.set(b, stream, _Field.UNIT, b.constant(stream.unit))
            clashes = sum({1 << min(n, 63) for n in meets})
            self.set(b, stream, _Field.CLASHES, b.constant(clashes))
            self.can_clash |= bool(clashes)

    def place(self, b: Builder, stream: Stream, field: _Field) -> SSAValue:
        return b.offset(self.table, _Field.SIZE * self.streams.all.index(stream) + field)

    def set(self, b: Builder, stream: Stream, field: _Field, value: SSAValue) -> None:
        b.store(value, self.place(b, stream, field), 8)

    def call(
        self, b: Builder, name: str, *more: SSAValue, gives: Attribute | None = None
    ) -> Values:
        arguments = self.table, b.constant(len(self.streams.all)), *more
        return call_runtime(b, self.symbols, f"xad_threads_{name}", arguments, gives)

    def inspect(self, b: Builder, stream: Stream, first: SSAValue, length: SSAValue) -> None:
        low, high, traffic = b.constant(-1), b.constant(0), b.constant(0)
        together = defaultdict[tuple[tuple[Block, ...], int], list[SSAValue]](list)
        for site in stream.sites:
            if site.path and site.size:
                together[tuple(site.path), site.size].append(site.pointer)
            else:
                low, high = b.constant(0), b.constant(-1)
        for (path, size), pointers in together.items():
            least, most, visits = self.streams.inspection.measure(b, path, pointers, first, length)
            low, high = (
                b.arith("minui", low, least),
                b.arith("maxui", high, b.arith("addi", most, size)),
            )
            traffic = b.arith("addi", traffic, b.arith("muli", visits, size * len(pointers)))
        for field, value in ((_Field.LOW, low), (_Field.HIGH, high), (_Field.TRAFFIC, traffic)):
            self.set(b, stream, field, value)

    def copy(
        self, b: Builder, first: SSAValue, length: SSAValue, carried: Values
    ) -> tuple[Operation, dict[Operation, Operation]]:
        """The loop over one strip, and what each op has become."""
        new = b.insert(self.loop.clone())
        new.operands = [new.operands[0], length, new.operands[2], *carried]
        copies = dict(zip(self.loop.walk(), new.walk(), strict=True))
        counter = loops.counter(new)
        uses, moved = (
            list(counter.uses),
            Builder.at_start(loops.body(new)).exact("addi", counter, first),
        )
        for use in uses:
            use.operation.operands[use.index] = moved
        return new, copies

    def claimed(
        self, first: SSAValue, length: SSAValue, carried: Values, is_apart: bool, b: Builder
    ) -> Values:
        shifts = [b.load(self.place(b, s, _Field.SHIFT), i64, 8) for s in self.streams.sums]
        loop, copies = self.copy(b, first, length, carried)
        for stream, shift in zip(self.streams.sums, shifts, strict=True):
            shifted = _Shifter(loop, shift)
            for op in (copies[site.op] for site in stream.sites):
                if is_apart and stream.region:
                    family, name = cast(ArrayAttr[StringAttr], stream.region)
                    op.attributes["xad_region"] = ArrayAttr(
                        [family, StringAttr(f"{name.data} claimed")]
                    )
                _add_plainly(op, Builder.at(op), op.operands[0], shifted(op.operands[1]))
                erase(op)
        self.call(b, "release")
        return loop.results

    def rewrite(self) -> list[Block]:
        """Gives the blocks in which additions may be left."""
        b, count = Builder.at(self.loop), loops.trip_count(self.loop)
        is_nest = any(op.name in loops.LOOPS for op in self.streams.ops)
        start = [b.zero(count.type), b.constant(1 if is_nest else _FIRST_STRIP, count.type)]
        start += self.loop.operands[3:]
        inner = b.nested(x.type for x in start)
        first, length, *carried = inner.block.args
        left = inner.exact("subi", count, first)
        length = inner.arith("minsi", length, left)
        for stream in self.streams.all:
            self.inspect(inner, stream, first, length)
        strips = inner.resize(inner.arith("divui", left, length), i64)
        may_lock = inner.constant(int(not self.streams.strays))
        (answer,) = self.call(inner, "claim", strips, may_lock, gives=i64)
        is_claimed = inner.compare("ne", answer, _REFUSED)

        def claimed(b: Builder) -> Values:
            version = partial(self.claimed, first, length, carried)
            if self.streams.strays or not self.can_clash:
                return version(not self.streams.strays, b)
            is_apart = b.compare("eq", answer, _APART)
            return b.branch(is_apart, partial(version, True), partial(version, False))

        results = inner.branch(
            is_claimed,
            claimed,
            lambda b: self.copy(b, first, length, carried)[0].results,
        )
        (following,) = self.call(inner, "next_strip", inner.resize(length, i64), gives=i64)
        first = inner.exact("addi", first, length)
        again, nexts = (
            inner.compare("slt", first, count),
            [first, inner.resize(following, count.type)],
        )

        def run(b: Builder) -> Values:
            finals = b.repeat_while(start, inner.block, again, [*nexts, *results]).results[2:]
            self.call(b, "finish")
            return finals

        replace(self.loop, b.branch(b.compare("sgt", count, 0), run, lambda _: start[2:]))
        arms = cast(Operation, is_claimed.get_user_of_unique_use()).regions
        copies = (op for arm in arms for op in arm.block.ops if op.name == "scf.for")
        return list(map(loops.body, copies))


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


def _claim_loops(block: Block, symbols: Symbols) -> None:
    for op in [op for op in block.ops if op.name == "scf.if" or op.name in loops.LOOPS]:
        blocks = [region.block for region in op.regions if _sums(region.block)]
        if blocks and op.name == "scf.for" and loops.may_be_long(op):
            streams = Streams(op)
            if streams.sums:
                blocks = _Claimer(op, streams, symbols).rewrite()[: bool(streams.strays)]
        for inner in blocks:
            _claim_loops(inner, symbols)


@dataclass(frozen=True)
class ClaimShadowsPass(ModulePass):
    """Replace additions to shared shadows with plain ones, to memory that the thread claims."""

    name = "claim-shadows"

    strips: bool = True
    """Without them, each addition takes a lock."""

    def apply(self, ctx: Context, op: ModuleOp) -> None:
        symbols = Symbols(op)
        for function in [f for f in derivatives(op) if _sums(entry(f))]:
            _use_raw_pointers(function)
            if self.strips:
                _claim_loops(entry(function), symbols)
            for single in _sums(entry(function)):
                _add_under_lock(single, symbols)
