"""The call that a request becomes: to its derivative, or to one of two versions of it."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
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
from xad.engine.overlaps.dispatch import SEPARATION_TEST, call_test, write_overlap_test
from xad.engine.overlaps.owners import REMEDY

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
    """The fast version if it has a test among its entries, and otherwise the usual one."""
    write_usual: Callable[[], Version]
    write_general: Callable[[Overlap], Version | None]
    """Gives None if that version cannot be had."""

    def __post_init__(self) -> None:
        self._tests: dict[Hashable, Operation] = {}
        self._general: dict[Hashable, Version | None] = {}

    @cached_property
    def usual(self) -> Version:
        return self.write_usual() if SEPARATION_TEST in self.first.entries else self.first

    def call(self, request: RequestOp, given: Sequence[Provenance], b: Builder) -> Values:
        """Writes the calls that do what a request asks, and returns its results."""
        pairs = tuple(unsettled(self.usual.aliases, given))
        if self.usual is self.first:
            return self._call_by_overlap(request, given, pairs, b)
        test = cast(Operation, self.first.entries[SEPARATION_TEST])
        is_fast = call_test(test, request, b, self.first.facts.program.symbols)
        separate = {x.path for x in self.first.facts.memory.objects if x.is_measured}
        if untested := tuple(x for x in pairs if not separate >= {name.path for name in x}):
            is_fast = b.arith("andi", is_fast, b.negation(self._overlaps(request, untested, b)))
        return b.branch(
            is_fast,
            partial(self.first.call, request),
            partial(self._call_by_overlap, request, given, pairs),
        )

    def _overlaps(self, request: RequestOp, pairs: tuple[Pair, ...], b: Builder) -> SSAValue:
        facts = self.usual.facts
        if pairs not in self._tests:
            self._tests[pairs] = write_overlap_test(request, facts, pairs)
        return call_test(self._tests[pairs], request, b, facts.program.symbols)

    def _call_by_overlap(
        self, request: RequestOp, given: Sequence[Provenance], pairs: tuple[Pair, ...], b: Builder
    ) -> Values:
        """Calls the usual version, or the general one if one of these pairs calls for it."""
        if not pairs or isinstance(request, FwdsplitOp):  # Its forward sweep has had the test.
            return self.usual.call(request, b)
        general = self._general_for(pairs, given)
        if not isinstance(request, ReverseOp):
            overlaps = self._overlaps(request, pairs, b)
        elif general:
            overlaps = b.compare("eq", b.load(request.operands[-1], i64), general.family)
        else:
            return self.usual.call(request, b)
        if general is None:
            b.abort_if(overlaps, describe(request, _problem(pairs), REMEDY))
            return self.usual.call(request, b)
        return b.branch(overlaps, partial(general.call, request), partial(self.usual.call, request))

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
