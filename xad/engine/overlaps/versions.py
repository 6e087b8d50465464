"""Writes the code that a request becomes, which calls one of the versions of its derivative.

With all three versions, that is:

    answer = f_overlaps(arguments);
    if (answer == IS_SEPARATE) fast(arguments);
    else if (answer & HAS_CONFLICT) general(arguments);
    else usual(arguments);

Most requests need less, and many are just one call.
"""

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
    """Its entry points, by the name of the request op that calls each."""
    facts: Facts
    tape_id: int
    """In split mode, this is also the first word of each of its tapes."""
    aliases: Sequence[Pair]
    """The pairs of objects that it takes not to overlap."""

    def call(self, request: RequestOp, b: Builder) -> Values:
        """Writes a call of this version, and returns the request's results."""
        function = self.entries[request.name]
        if isinstance(function, Entry):  # It has a width, and gives each result as its lanes.
            results = _drop_unwanted(request, function.call(b, request.operands))
            return [lane for lanes in results for lane in lanes]
        return _drop_unwanted(request, b.call(function, request.operands).results)


class Overlap(NamedTuple):
    """What the general version must allow for."""

    labels: frozenset[int | str | None]
    """The arguments and globals that lead to memory which may overlap."""
    given: Sequence[Provenance]
    """What the call site shows about each argument."""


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
        """The usual version, which is the first if that assumes nothing that could be false."""
        separated = [object for object in self.first.facts.memory.objects if object.is_measured]
        # One block cannot overlap itself, but an object behind a pointer may be many blocks.
        may_overlap = len(separated) > 1 or any(object.depth > 0 for object in separated)
        return self.write_usual() if may_overlap or SIZES_TEST in self.first.entries else self.first

    def call(self, request: RequestOp, given: Sequence[Provenance], b: Builder) -> Values:
        """Writes the calls that do what a request asks, and returns its results."""
        if isinstance(request, FwdsplitOp):  # The forward sweep that it replays has had the test.
            pairs = ()
        else:
            pairs = tuple(unsettled(self.usual.aliases, given))
        general = self._general_for(pairs, given) if pairs else None
        call_usual = partial(self.usual.call, request)
        has_fast = self.usual is not self.first

        if isinstance(request, ReverseOp):
            # The memory may have changed since the forward sweep, so the tape says which one ran.
            if general:
                is_general = b.compare("eq", b.load(request.operands[-1], i64), general.tape_id)
                return b.branch(is_general, partial(general.call, request), call_usual)
            if not has_fast:
                return call_usual(b)
        if not (has_fast or pairs):
            return call_usual(b)

        answer = self._test(request, pairs, b)
        has_conflict = b.compare("ne", b.arith("andi", answer, HAS_CONFLICT), 0)

        def fall_back(b: Builder) -> Values:
            if general:
                return b.branch(has_conflict, partial(general.call, request), call_usual)
            if pairs:
                b.abort_if(has_conflict, describe(request, _conflict_message(pairs), REMEDY))
            return call_usual(b)

        if not has_fast:
            return fall_back(b)
        is_fast = b.compare("eq", answer, IS_SEPARATE)
        if sizes_test := cast(Operation | None, self.first.entries.get(SIZES_TEST)):
            is_fast = b.arith("andi", is_fast, call_test(sizes_test, request, b, self._symbols))
        return b.branch(is_fast, partial(self.first.call, request), fall_back)

    @property
    def _symbols(self) -> Symbols:
        return self.first.facts.program.symbols

    def _test(self, request: RequestOp, pairs: tuple[Pair, ...], b: Builder) -> SSAValue:
        """Writes the calls that compare the extents of the caller's memory, and their answer."""
        if pairs not in self._tests:
            self._tests[pairs] = self._write_tests(request, pairs)
        answers = (call_test(test, request, b, self._symbols) for test in self._tests[pairs])
        return reduce(partial(b.arith, "ori"), answers)

    def _write_tests(self, request: RequestOp, pairs: Sequence[Pair]) -> list[Operation]:
        """Writes the functions that compare extents. One serves all the versions, if it can.

        The pairs come from the analysis of the usual version. That of the first has objects of its
        own, which are matched to them by their paths.
        """
        facts = self.first.facts
        by_path = {object.path: object for object in facts.memory.objects}
        if all(object.path in by_path for pair in pairs for object in pair):
            matched = [(by_path[one.path], by_path[other.path]) for one, other in pairs]
            return [write_footprint_test(request, facts, matched)]
        return [
            write_footprint_test(request, facts, []),
            write_footprint_test(request, self.usual.facts, pairs),
        ]

    def _general_for(self, pairs: Sequence[Pair], given: Sequence[Provenance]) -> Version | None:
        """Returns the general version for these pairs, which similar call sites share."""
        labels = frozenset(object.root.label for pair in pairs for object in pair if object.root)
        # With a global among them, `owners.bind_arguments` builds in the sizes of the shadows.
        has_globals = any(isinstance(label, str) for label in labels)
        sizes = tuple(argument.shadow_bytes for argument in given) if has_globals else ()
        if (labels, sizes) not in self._general:
            self._general[labels, sizes] = self.write_general(Overlap(labels, given))
        return self._general[labels, sizes]


def _conflict_message(pairs: Sequence[Pair]) -> str:
    def name_of(object: MemoryObject) -> str:
        label = object.root.label if object.root else None
        return f"argument {label + 1}" if isinstance(label, int) else f"'{demangle(str(label))}'"

    names = ", ".join(dict.fromkeys(name_of(object) for pair in pairs for object in pair))
    return f"the same memory has two names here, with different shadows (among {names})"


def _drop_unwanted(request: RequestOp, results: Sequence[T]) -> Sequence[T]:
    """Returns the results of an entry point without the primals that a request does not want.

    The requests of split mode share one forward function, which gives every primal.
    """
    if not isinstance(request, AugmentOp):
        return results
    keep = [True]  # The tape.
    for activity in request.result_activities:
        keep.append(activity.needs_primal)
        if activity.is_dup:
            keep.append(True)  # A shadow follows its primal, and is always returned.
    return [value for value, is_kept in zip(results, keep, strict=True) if is_kept]
