"""Writes the calls through which a loop claims ranges of shadows from `runtime/bodies/claims.c`.

The loop and the runtime share a table, with an entry for each group of accesses. Before a strip the
loop fills in the ranges. The runtime answers with a shift for each, which is zero if it has locked
the shadow itself, or else leads to a private buffer.
"""

from collections import defaultdict
from enum import IntEnum

from xdsl.dialects.builtin import i64
from xdsl.ir import Attribute, Block, Operation, SSAValue

from xad.analysis.access_groups import AccessGroup, AccessGroups
from xad.analysis.inspector import Route
from xad.dialects.build import Builder, Values
from xad.ir.runtime_calls import call_runtime, scratch
from xad.ir.symbols import Symbols
from xad.transforms.inspector import write_inspector
from xad.transforms.strip_mining import Strip

REFUSED = 0
"""The answer to a claim if the strip must take a lock for each addition."""
APART = 2
"""The answer to a claim if no other access of the strip goes where its additions do."""


class _Field(IntEnum):
    """The offsets in an entry, which must match the runtime's struct."""

    LOW = 0
    HIGH = 8
    TRAFFIC = 16
    """The number of bytes that the strip adds to, counting repeats."""
    FLOAT_SIZE = 24
    CLASHES = 32
    """A bit for each entry that may read or overwrite what this one adds to."""
    SHIFT = 40


_ENTRY_SIZE = 96


class Claims:
    """The table of one loop."""

    def __init__(self, groups: AccessGroups, lifetime: Operation, symbols: Symbols) -> None:
        """Private buffers may hold additions back until the end of the loop `lifetime`."""
        self._groups = groups
        self._symbols = symbols
        b = Builder.at(lifetime)
        size = _ENTRY_SIZE * len(groups.all)
        self._table = scratch(b, size)
        self.can_clash = False
        b.clear(self._table, b.constant(size))
        for group in groups.sums:
            clashes = 0
            for number, other in enumerate(groups.all):
                if not other.float_size and groups.may_meet(group, other, lifetime):
                    clashes |= 1 << min(number, 63)  # The last bit stands for all later entries.
            self._set(b, group, _Field.FLOAT_SIZE, b.constant(group.float_size))
            self._set(b, group, _Field.CLASHES, b.constant(clashes))
            self.can_clash |= bool(clashes)
        self._call(Builder.after(lifetime), "finish")

    def _place(self, b: Builder, group: AccessGroup, field: _Field) -> SSAValue:
        return b.offset(self._table, _ENTRY_SIZE * self._groups.all.index(group) + field)

    def _set(self, b: Builder, group: AccessGroup, field: _Field, value: SSAValue) -> None:
        b.store(value, self._place(b, group, field), 8)

    def _call(
        self, b: Builder, name: str, more: Values = (), result: Attribute | None = None
    ) -> Values:
        arguments = self._table, b.constant(len(self._groups.all)), *more
        return call_runtime(b, self._symbols, f"xad_threads_{name}", arguments, result)

    def _inspect(self, b: Builder, strip: Strip) -> None:
        """Fills in the range and the traffic of each group."""
        zero, highest = b.constant(0), b.constant(-1)
        ranges = {group: (highest, zero, zero) for group in self._groups.all}
        alike = defaultdict[tuple[AccessGroup, int, tuple[Block, ...]], list[SSAValue]](list)
        for group in self._groups.all:
            for access in group.members:
                if access.path and access.size:
                    alike[group, access.size, tuple(access.path)].append(access.pointer)
                else:
                    ranges[group] = zero, highest, zero  # It may be anywhere.
        # Accesses that are reached in the same way share one inspector, and so its arithmetic.
        routes = defaultdict[Route, list[tuple[AccessGroup, int, Values]]](list)
        for (group, size, path), pointers in alike.items():
            routes[self._groups.planner.route(path, pointers)].append((group, size, pointers))
        for route, members in routes.items():
            inspected = [pointers for _, _, pointers in members]
            visits, extremes = write_inspector(b, self._groups.loop, strip, route, inspected)
            for (group, size, pointers), (first, last) in zip(members, extremes, strict=True):
                low, high, traffic = ranges[group]
                ranges[group] = (
                    b.arith("minui", low, first),
                    b.arith("maxui", high, b.arith("addi", last, size)),
                    b.arith("addi", traffic, b.arith("muli", visits, size * len(pointers))),
                )
        for group, found in ranges.items():
            for field, value in zip((_Field.LOW, _Field.HIGH, _Field.TRAFFIC), found, strict=True):
                self._set(b, group, field, value)

    def claim(self, b: Builder, strip: Strip, strips_left: SSAValue) -> SSAValue:
        """Claims the ranges of a strip, and returns the runtime's answer."""
        self._inspect(b, strip)
        # An addition that takes its own lock must not find that lock held by its own strip.
        may_lock = b.constant(0 if self._groups.ungrouped else 1)
        return self._call(b, "claim", (strips_left, may_lock), i64)[0]

    def shift(self, b: Builder, group: AccessGroup) -> SSAValue:
        """Returns the bytes from the group's addresses to where it must add for this strip."""
        return b.load(self._place(b, group, _Field.SHIFT), i64, 8)

    def release(self, b: Builder) -> None:
        self._call(b, "release")

    def next_length(self, b: Builder, length: SSAValue) -> SSAValue:
        """Returns the length that the runtime wants for the next strip."""
        return b.resize(self._call(b, "next_strip", [b.resize(length, i64)], i64)[0], length.type)
