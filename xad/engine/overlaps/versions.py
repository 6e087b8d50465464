"""The call that a request becomes: to its derivative, or to one of two versions of it."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial, reduce
from typing import NamedTuple, TypeVar, cast

from xdsl.dialects.builtin import i64
from xdsl.ir import Operation, SSAValue

from xad.analysis.aliasing import Pair, unsettled
from xad.analysis.analysis_manager import Facts
from xad.analysis.memory_model import MemoryObject
from xad.analysis.provenance import Provenance
from xad.dialects.ad.requests import AugmentOp, FwdsplitOp, RequestOp, ReverseOp
from xad.dialects.build import Builder, Values
from xad.dialects.locations import describe
from xad.dialects.names import demangle
from xad.engine.batch.wrappers import Entry
from xad.engine.overlaps.dispatch import (
    HAS_CONFLICT,
    IS_SEPARATE,
    SIZES_TEST,
    call_test,
    write_footprint_test,
)
from xad.engine.overlaps.owners import REMEDY
from xad.ir.symbols import Symbols

T = TypeVar("T")


class Version(NamedTuple):
    """A finished derivative."""

    entries: Mapping[str, Operation | Entry]
    """By the name of the op that calls each."""
    facts: Facts
    family: int
    """The first word of its tapes, in split mode."""
    aliases: Sequence[Pair]
    """The names that it takes to be apart."""

    def call(self, request: RequestOp, b: Builder) -> Values:
        if isinstance(function := self.entries[request.name], Entry):
            lanes = _drop_unwanted(request, function.call(b, request.operands))
            return [x for each in lanes for x in each]
        return _drop_unwanted(request, b.call(function, request.operands).results)


class Overlap(NamedTuple):
    """What the version for overlapping memory must allow for."""

    labels: frozenset[int | str | None]
    """The arguments and globals that lead to such memory."""
    given: Sequence[Provenance]


@dataclass
class Versions:
    """The versions of one derivative. Each but the first is written when a call needs it."""

    first: Version
    """The fast version if it takes anything for granted, and otherwise the usual one."""
    write_usual: Callable[[], Version]
    write_general: Callable[[Overlap], Version | None]
    """Gives None if that version cannot be had."""

    def __post_init__(self) -> None:
        self._tests: dict[Hashable, list[Operation]] = {}
        self._general: dict[Hashable, Version | None] = {}

    @cached_property
    def usual(self) -> Version:
        objects = [object for object in self.first.facts.memory.objects if object.is_measured]
        # One block cannot overlap itself.
        has_blocks = len(objects) > 1 or any(object.depth for object in objects)
        return self.write_usual() if has_blocks or SIZES_TEST in self.first.entries else self.first

    def call(self, request: RequestOp, given: Sequence[Provenance], b: Builder) -> Values:
        """Writes the calls that do what a request asks, and returns its results."""
        # The forward sweep that an `ad.fwdsplit` replays has had the test.
        pairs = (
            () if isinstance(request, FwdsplitOp) else tuple(unsettled(self.usual.aliases, given))
        )
        general = self._general_for(pairs, given) if pairs else None
        is_reverse = isinstance(request, ReverseOp)
        if self.usual is self.first and not (general if is_reverse else pairs):
            return self.usual.call(request, b)
        if general and is_reverse:
            conflicts = b.compare("eq", b.load(request.operands[-1], i64), general.family)
            return b.branch(
                conflicts, partial(general.call, request), partial(self.usual.call, request)
            )

        answer = self._test(request, pairs, b)
        conflicts = b.compare("ne", b.arith("andi", answer, HAS_CONFLICT), 0)

        def fall_back(b: Builder) -> Values:
            if general:
                usual = partial(self.usual.call, request)
                return b.branch(conflicts, partial(general.call, request), usual)
            if pairs:
                b.abort_if(conflicts, describe(request, _problem(pairs), REMEDY))
            return self.usual.call(request, b)

        if self.usual is self.first:
            return fall_back(b)
        is_fast = b.compare("eq", answer, IS_SEPARATE)
        if test := cast(Operation | None, self.first.entries.get(SIZES_TEST)):
            is_fast = b.arith("andi", is_fast, call_test(test, request, b, self._symbols))
        return b.branch(is_fast, partial(self.first.call, request), fall_back)

    @property
    def _symbols(self) -> Symbols:
        return self.first.facts.program.symbols

    def _test(self, request: RequestOp, pairs: tuple[Pair, ...], b: Builder) -> SSAValue:
        """Writes the comparison of the extents. One inspector serves all versions, if it can."""
        if pairs not in self._tests:
            facts = self.first.facts
            own = {object.path: object for object in facts.memory.objects}
            if all(name.path in own for pair in pairs for name in pair):
                asked = [(facts, [(own[one.path], own[other.path]) for one, other in pairs])]
            else:
                asked = [(facts, []), (self.usual.facts, pairs)]
            self._tests[pairs] = [write_footprint_test(request, x, among) for x, among in asked]
        answers = (call_test(test, request, b, self._symbols) for test in self._tests[pairs])
        return reduce(partial(b.arith, "ori"), answers)

    def _general_for(self, pairs: Sequence[Pair], given: Sequence[Provenance]) -> Version | None:
        labels = frozenset(name.root.label for pair in pairs for name in pair if name.root)
        has_globals = any(isinstance(label, str) for label in labels)
        key = labels, *(each.shadow_bytes for each in given if has_globals)
        if key not in self._general:
            self._general[key] = self.write_general(Overlap(labels, given))
        return self._general[key]


def _problem(pairs: Sequence[Pair]) -> str:
    def spelled(name: MemoryObject) -> str:
        label = name.root and name.root.label
        return f"argument {label + 1}" if isinstance(label, int) else f"'{demangle(str(label))}'"

    names = ", ".join(dict.fromkeys(spelled(name) for pair in pairs for name in pair))
    return f"the same memory has two names here, with different shadows (among {names})"


def _drop_unwanted(request: RequestOp, results: Sequence[T]) -> Sequence[T]:
    """The two halves of split mode share one forward function, which gives every primal."""
    if not isinstance(request, AugmentOp):
        return results
    keep = [True]  # The tape.
    for activity in request.result_activities:
        keep.append(activity.needs_primal)
        if activity.is_dup:
            keep.append(True)  # A shadow follows its primal, and is always returned.
    return [value for value, is_kept in zip(results, keep, strict=True) if is_kept]
