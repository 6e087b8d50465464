"""The table through which a loop claims shadows from runtime/bodies/claims.c."""

from collections import defaultdict
from enum import IntEnum

from xdsl.dialects.builtin import i64
from xdsl.ir import Attribute, Block, SSAValue

from xad.analysis.inspector import Route
from xad.analysis.streams import AccessGroup, Streams
from xad.dialects.build import Builder, Values
from xad.ir.runtime_calls import call_runtime, scratch
from xad.ir.symbols import Symbols

REFUSED, APART = 0, 2
"""Answers to a claim."""


class _Field(IntEnum):
    """Offsets in a stream's entry."""

    LOW, HIGH, TRAFFIC, UNIT, CLASHES, SHIFT, SIZE = 0, 8, 16, 24, 32, 40, 96


class Claims:
    def __init__(self, b: Builder, streams: Streams, symbols: Symbols) -> None:
        self._streams, self._symbols, size = streams, symbols, _Field.SIZE * len(streams.all)
        self._table, self.can_clash = scratch(b, size), False
        b.clear(self._table, b.constant(size))
        for stream in streams.sums:
            others = (x for x in streams.all if not x.unit and streams.may_meet(stream, x))
            clashes = sum({1 << min(streams.all.index(other), 63) for other in others})
            self._set(b, stream, _Field.UNIT, b.constant(stream.unit))
            self._set(b, stream, _Field.CLASHES, b.constant(clashes))
            self.can_clash |= bool(clashes)

    def _place(self, b: Builder, stream: AccessGroup, field: _Field) -> SSAValue:
        return b.offset(self._table, _Field.SIZE * self._streams.all.index(stream) + field)

    def _set(self, b: Builder, stream: AccessGroup, field: _Field, value: SSAValue) -> None:
        b.store(value, self._place(b, stream, field), 8)

    def _call(
        self, b: Builder, name: str, more: Values = (), gives: Attribute | None = None
    ) -> Values:
        arguments = self._table, b.constant(len(self._streams.all)), *more
        return call_runtime(b, self._symbols, f"xad_threads_{name}", arguments, gives)

    def _inspect(self, b: Builder, first: SSAValue, length: SSAValue) -> None:
        """Sites that are reached in the same way share one inspection, and so its arithmetic."""
        inspection, nothing, most = self._streams.inspection, b.constant(0), b.constant(-1)
        ranges = {stream: (most, nothing, nothing) for stream in self._streams.all}
        groups = defaultdict[tuple[AccessGroup, int, tuple[Block, ...]], list[SSAValue]](list)
        for stream, site in [(each, site) for each in ranges for site in each.sites]:
            if site.path and site.size:
                groups[stream, site.size, tuple(site.path)].append(site.pointer)
            else:
                ranges[stream] = nothing, most, nothing
        routes = defaultdict[Route, list[tuple[AccessGroup, int, Values]]](list)
        for (stream, size, path), pointers in groups.items():
            routes[inspection.shortcuts(path, pointers)].append((stream, size, pointers))
        for route, members in routes.items():
            visits, *ends = inspection.measure(b, route, [m[2] for m in members], first, length)
            for (stream, size, pointers), start, end in zip(
                members, ends[::2], ends[1::2], strict=True
            ):
                low, high, traffic = ranges[stream]
                ranges[stream] = (
                    b.arith("minui", low, start),
                    b.arith("maxui", high, b.arith("addi", end, size)),
                    b.arith("addi", traffic, b.arith("muli", visits, size * len(pointers))),
                )
        for stream, found in ranges.items():
            for field, value in zip((_Field.LOW, _Field.HIGH, _Field.TRAFFIC), found, strict=True):
                self._set(b, stream, field, value)

    def claim(self, b: Builder, first: SSAValue, length: SSAValue, strips: SSAValue) -> SSAValue:
        """For `length` iterations from `first`, with about `strips` like them to come."""
        self._inspect(b, first, length)
        return self._call(b, "claim", (strips, b.constant(int(not self._streams.strays))), i64)[0]

    def shift(self, b: Builder, stream: AccessGroup) -> SSAValue:
        return b.load(self._place(b, stream, _Field.SHIFT), i64, 8)

    def release(self, b: Builder) -> None:
        self._call(b, "release")

    def next_length(self, b: Builder, length: SSAValue) -> SSAValue:
        return b.resize(self._call(b, "next_strip", [b.resize(length, i64)], i64)[0], length.type)

    def finish(self, b: Builder) -> None:
        self._call(b, "finish")
