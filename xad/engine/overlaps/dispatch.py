"""The tests by which a request chooses among the versions of its derivative."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import partial, reduce
from itertools import combinations

from xdsl.dialects.builtin import UnitAttr, i1, i8
from xdsl.ir import Block, Operation, SSAValue

from xad.analysis.address_slice import AddressSlice, has_whole_extent
from xad.analysis.aliasing import Pair, is_undeclared
from xad.analysis.analysis_manager import Facts
from xad.analysis.memory_model import MemoryObject
from xad.analysis.provenance import Argument, arguments_of
from xad.analysis.separation import measure_all
from xad.dialects.ad.requests import RequestOp
from xad.dialects.build import Builder, Values
from xad.dialects.marks import Mark
from xad.dialects.table.signature import integers
from xad.dialects.types import holds_pointer, is_integer
from xad.engine.overlaps.entry import Entry, Extent
from xad.engine.overlaps.inspector import NEEDS_SHADOW, Footprint, Inspector
from xad.engine.overlaps.rows import RowInspector, row_tables
from xad.ir.symbols import Symbols, inherit_tuning, keep_out_of_line, private_function
from xad.rules.opaque import mark_inactive
from xad.transforms.dce import prune
from xad.transforms.loop_versioning import ConditionWriter, absence_clauses

SIZES_TEST = "sizes_fit"
"""The key of that test among the entries of a fast version."""

IS_SEPARATE, HAS_CONFLICT = 1, 2
"""The bits of the answer of `write_footprint_test`."""

PARTIAL, _WRITTEN, _MEASURED, _BY_START, _START = 1, 2, 8, 16, 32
"""The other flags of a block in runtime/bodies/footprints.c."""
_CLASS_SHIFT = 7
_ANY_CLASS = 0
_MOST_COMPARED_INLINE = 6

Arguments = Mapping[SSAValue, Argument]


def _operands(request: RequestOp, symbols: Symbols) -> list[list[SSAValue]]:
    """Returns, for each parameter, the operands that can decide an address."""
    return [
        [x for x in argument if x is not None]
        if holds_pointer(argument.primal.type) or is_integer(argument.primal.type)
        else []
        for argument in arguments_of(request, symbols)
    ]


def _write_function(
    request: RequestOp, facts: Facts, role: str, test: Callable[[Builder, Arguments], SSAValue]
) -> Operation:
    """Adds to the module a function of the request's `_operands`, which returns `test`."""
    symbols, root = facts.program.symbols, facts.program.root
    operands = _operands(request, symbols)
    b = Builder(
        Block(arg_types=[x.type for each in operands for x in each]), None, request.location
    )
    rest = iter(b.block.args)
    arguments: dict[SSAValue, Argument] = {
        parameter: Argument(next(rest), next(rest) if len(each) > 1 else None)
        for parameter, each in zip(root.body.args, operands, strict=True)
        if each
    }
    answer = test(b, arguments)
    b.op("func.return", [answer])
    function = private_function(symbols.unused(f"{root.name}_{role}"), b.block, [answer.type])
    inherit_tuning(root.op, function)
    if not facts.is_on_device:
        keep_out_of_line(function, "optsize")
    prune([function])
    return symbols.add(function)


def call_test(test: Operation, request: RequestOp, b: Builder, symbols: Symbols) -> SSAValue:
    call = mark_inactive(b.call(test, [x for each in _operands(request, symbols) for x in each]))
    call.attributes[Mark.ONLY_READS] = UnitAttr()
    return call.results[0]


def write_sizes_test(request: RequestOp, facts: Facts) -> Operation:
    """Writes the function that tells whether the dependences that were assumed absent are so."""

    def test(b: Builder, arguments: Arguments) -> SSAValue:
        inspector = Inspector(AddressSlice(facts, ()), b, arguments)
        definitions = facts.evolution.definitions
        writer = ConditionWriter(b, lambda atom: inspector.on_entry(definitions[atom]))
        clauses = {each: None for x in facts.assumed_absent for each in absence_clauses(x)}
        return writer.condition(clauses)

    return _write_function(request, facts, SIZES_TEST, test)


def write_footprint_test(request: RequestOp, facts: Facts, pairs: Sequence[Pair]) -> Operation:
    """Writes the function that compares the extents of the caller's memory.

    It answers `IS_SEPARATE` if the objects that these facts take as separate are so, and
    `HAS_CONFLICT` if one of the pairs overlaps, with shadows that do not.
    """
    # What a dense pointer holds is for its own functions to say, so no extent of it can be wrong.
    dense = request.attributes.get(Mark.DENSE_ARGUMENTS)
    labels = integers(dense) if dense else ()
    by_starts = [pair for pair in pairs if any(x.root and x.root.label in labels for x in pair)]
    by_extents = [pair for pair in pairs if pair not in by_starts]

    if facts.is_on_device or (by_starts and not by_extents):
        return _write_function(request, facts, "overlaps", partial(_compare_starts, facts, pairs))
    measured = [object for object in facts.memory.objects if object.is_measured]
    separation, measurable = measure_all(facts, measured) if measured else (None, set())
    if not measurable.issuperset(measured):  # A rewrite might have hidden an address.
        separation = None
    whole = _Comparison(facts, separation, by_extents)
    parts = [whole]
    if separation and separation.is_bound and by_extents:
        # A bound is good enough to show that arrays are apart, but not that they conflict.
        parts = [_Comparison(facts, separation, ()), _Comparison(facts, None, by_extents)]

    def exact_test(b: Builder, arguments: Arguments) -> SSAValue:
        return reduce(partial(b.arith, "ori"), [part.answer(b, arguments) for part in parts])

    exact = None
    if row_tables(whole.slice) or whole.slice.masks():
        exact = _write_function(request, facts, "overlaps_exactly", exact_test)

    def test(b: Builder, arguments: Arguments) -> SSAValue:
        found = whole.quick_answer(b, arguments, exact) if exact else exact_test(b, arguments)
        if not by_starts:
            return found
        return b.arith("ori", found, _compare_starts(facts, by_starts, b, arguments))

    return _write_function(request, facts, "overlaps", test)


class _Comparison:
    """A writer of the code that measures the caller's memory, and compares the extents."""

    def __init__(
        self, facts: Facts, separation: AddressSlice | None, pairs: Sequence[Pair]
    ) -> None:
        """`separation` is the slice of the objects that may be found separate, if there are any."""
        self.facts, self.separation, self.pairs = facts, separation, pairs
        self.rivals = defaultdict[MemoryObject, list[MemoryObject]](list)
        for one, other in pairs:
            self.rivals[one].append(other)
            self.rivals[other].append(one)
        # Objects that share a bit only make the test more eager.
        self.bits = {name: 1 << number % 63 for number, name in enumerate(self.rivals)}
        # A global that holds the same pointer as an argument is that argument, even if the two
        # touch different elements.
        self.by_start = {name for pair in pairs if any(map(is_undeclared, pair)) for name in pair}
        measured = [object for object in facts.memory.objects if object.is_measured and separation]
        self.objects = list(dict.fromkeys([*measured, *self.rivals]))
        self.slice = slice_for(facts, self.objects, separation)
        self.best = IS_SEPARATE if separation else 0

    def _describe(self, names: Sequence[MemoryObject], is_partial: bool) -> list[int]:
        # One access to either of two objects already carries derivatives between them.
        others = {other for name in names for other in self.rivals.get(name, ())} - set(names)
        masks = (sum({self.bits.get(name, 0) for name in each}) for each in (names, others))
        flags = PARTIAL if is_partial else _separation_flags(names, self.facts)
        return [*masks, flags if self.by_start.isdisjoint(names) else flags | _BY_START]

    def _measure(self, inspector: Inspector) -> SSAValue | None:
        """Writes the measuring. If that may give up, returns the test that it did not."""
        inspector.measure(self.objects, self._describe)
        for name in filter(self.by_start.__contains__, self.rivals):
            own, others, _ = self._describe([name], False)
            inspector.note_argument(name, [own, others, _START])
        return inspector.has_measured_all() if inspector.slice.is_bound else None

    def quick_answer(self, b: Builder, arguments: Arguments, exact: Operation) -> SSAValue:
        """Writes a test that overstates rows and masked loops, which falls back on `exact`."""
        slice = self.slice
        if masks := slice.masks():
            slice = AddressSlice(
                self.facts, slice.objects, slice.distrusted, slice.overshoots, masks
            )
        inspector = RowInspector(slice, b, arguments)
        is_complete = self._measure(inspector)
        inspector.note_waiting()
        (is_clear,) = inspector.call("are_clear", [b.constant(self.best, i1)], i1)
        inspector.call("close")
        if is_complete:
            is_clear = b.arith("andi", is_clear, is_complete)
        operands = b.block.args
        (answer,) = b.branch(
            is_clear,
            lambda b: [b.constant(self.best, i8)],
            lambda b: b.call(exact, operands).results,
        )
        return answer

    def answer(self, b: Builder, arguments: Arguments) -> SSAValue:
        """Writes the exact test, and returns the bits that `write_footprint_test` describes."""
        inspector = Inspector(self.slice, b, arguments)
        is_complete = self._measure(inspector)

        def ask(question: str, bit: int) -> SSAValue:
            b, (holds,) = inspector.b, inspector.call(question, (), i1)
            return b.select(holds, b.constant(bit, i8), b.constant(0, i8))

        def ask_table(b: Builder) -> Values:
            inspector.b = b
            inspector.note_waiting()
            answer = ask("conflict", HAS_CONFLICT) if self.pairs else b.constant(0, i8)
            if self.separation:
                answer = b.arith("ori", answer, ask("are_separate", IS_SEPARATE))
            inspector.call("close")
            return [answer]

        few = inspector.waiting
        is_partial = any(each.flags & PARTIAL for each in few)
        if inspector.has_used_table or is_partial or len(few) > _MOST_COMPARED_INLINE:
            (answer,) = ask_table(b)
        else:
            are_apart = _are_apart(b, few)
            (answer,) = b.branch(are_apart, lambda b: [b.constant(self.best, i8)], ask_table)
        return b.select(is_complete, answer, b.constant(0, i8)) if is_complete else answer


def _are_apart(b: Builder, footprints: Sequence[Footprint]) -> SSAValue:
    """Writes a quick test that none of a few blocks meet. A small request would feel the table."""

    def are_disjoint(one: Extent, other: Extent) -> SSAValue:
        is_below = b.compare("ule", one.high, other.low)
        return b.arith("ori", is_below, b.compare("ule", other.high, one.low))

    def shadow(extent: Extent) -> Extent:
        base, *ends = extent
        return Extent(base, *(b.arith("addi", end, base.distance) for end in ends))

    tests = [b.constant(1, i1)]
    for each in footprints:
        if each.flags & NEEDS_SHADOW:
            tests.append(b.compare("ne", each.extent.base.distance, 0))
    for one, other in combinations(footprints, 2):
        first, second = one.extent, other.extent
        are_rivals = one.rivals & other.names or other.rivals & one.names
        must_be_separate = one.flags & other.flags & _MEASURED and (
            (one.flags | other.flags) & _WRITTEN
        )
        if are_rivals or must_be_separate:
            tests.append(are_disjoint(first, second))
        if must_be_separate:
            tests.append(are_disjoint(shadow(first), shadow(second)))
        if are_rivals and (one.flags | other.flags) & (_BY_START | _START):
            tests.append(b.compare("ne", first.base.value, second.base.value))
    return reduce(partial(b.arith, "andi"), tests)


def _separation_flags(names: Sequence[MemoryObject], facts: Facts) -> int:
    classes = {name.separate_class for name in names if name.separate_class is not None}
    if not classes:
        return 0
    flags = _MEASURED | (1 + min(classes) if len(classes) == 1 else _ANY_CLASS) << _CLASS_SHIFT
    flags |= _WRITTEN if any(name.is_written for name in names) else 0
    return flags | (0 if facts.surely_shadowed.isdisjoint(names) else NEEDS_SHADOW)


def slice_for(
    facts: Facts, objects: Sequence[MemoryObject], like: AddressSlice | None = None
) -> AddressSlice:
    """Returns the slice that measures these objects. It trusts and bounds what `like` does."""
    by_accesses = [object for object in objects if not has_whole_extent(object, facts)]
    distrusted, overshoots = (like.distrusted, like.is_bound) if like else ((), False)
    return AddressSlice(facts, by_accesses, distrusted, overshoots)


def _compare_starts(
    facts: Facts, pairs: Sequence[Pair], b: Builder, arguments: Arguments
) -> SSAValue:
    """Only looks for pointers that are equal. That is quick enough for each thread of a GPU."""
    entry, found = Entry(facts, b, arguments), b.constant(0, i1)
    starts = {name: entry.start(name) for pair in pairs for name in pair}
    for one, other in ((starts[one], starts[other]) for one, other in pairs):
        if one and other:
            is_same = b.arith("andi", b.compare("eq", one.value, other.value), entry.is_memory(one))
            shadows_differ = b.compare("ne", one.distance, other.distance)
            found = b.arith("ori", found, b.arith("andi", is_same, shadows_differ))
    return b.select(found, b.constant(HAS_CONFLICT, i8), b.constant(0, i8))
