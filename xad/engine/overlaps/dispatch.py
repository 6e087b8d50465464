"""The tests by which a request chooses among the versions of its derivative."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence

from xdsl.dialects.builtin import UnitAttr, i1
from xdsl.ir import Block, Operation, SSAValue

from xad.analysis.address_slice import AddressSlice, has_whole_extent
from xad.analysis.aliasing import Pair
from xad.analysis.analysis_manager import Facts
from xad.analysis.memory_model import MemoryObject
from xad.analysis.provenance import Argument, arguments_of
from xad.analysis.separation import measure_all
from xad.dialects.ad.requests import RequestOp
from xad.dialects.build import Builder
from xad.dialects.marks import Mark
from xad.dialects.types import holds_pointer, is_integer
from xad.engine.overlaps.inspector import Entry, Inspector
from xad.ir.symbols import Symbols, inherit_tuning, keep_out_of_line, private_function
from xad.rules.opaque import mark_inactive
from xad.transforms.dce import prune
from xad.transforms.loop_versioning import ConditionWriter, absence_clauses

SEPARATION_TEST = "is_separate"
"""The key of that test among the entries of a fast version."""

PARTIAL, _WRITTEN, _NEEDS_SHADOW, _CLASS_SHIFT = 1, 2, 4, 3
"""The flags of a block in runtime/bodies/footprints.c."""
_ANY_CLASS = 0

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
    b.op("func.return", [test(b, arguments)])
    function = private_function(symbols.unused(f"{root.name}_{role}"), b.block, [i1])
    inherit_tuning(root.op, function)
    if not facts.is_on_device:
        keep_out_of_line(function, "optsize")
    prune([function])
    return symbols.add(function)


def call_test(test: Operation, request: RequestOp, b: Builder, symbols: Symbols) -> SSAValue:
    call = mark_inactive(b.call(test, [x for each in _operands(request, symbols) for x in each]))
    call.attributes[Mark.ONLY_READS] = UnitAttr()
    return call.results[0]


def needs_separation_test(facts: Facts) -> bool:
    """Returns whether these facts take anything for granted. One block cannot overlap itself."""
    objects = [object for object in facts.memory.objects if object.is_measured]
    return len(objects) > 1 or any(object.depth for object in objects) or bool(facts.assumed_absent)


def write_separation_test(request: RequestOp, facts: Facts) -> Operation:
    """Writes the function that tells whether all holds that these facts take for granted."""
    objects = [object for object in facts.memory.objects if object.is_measured]
    slice, measurable = measure_all(facts, objects)

    def describe(names: Sequence[MemoryObject], _: bool) -> list[int]:
        flags = _WRITTEN if any(name.is_written for name in names) else 0
        flags |= _NEEDS_SHADOW if not facts.surely_shadowed.isdisjoint(names) else 0
        classes = {name.separate_class for name in names} - {None}
        alias_class = 1 + (classes.pop() or 0) if len(classes) == 1 else _ANY_CLASS
        return [0, 0, flags | alias_class << _CLASS_SHIFT]

    def test(b: Builder, arguments: Arguments) -> SSAValue:
        if not all(object in measurable for object in objects):
            return b.constant(0, i1)  # A rewrite has hidden an address.
        inspector = Inspector(slice, b, arguments)
        inspector.measure(objects, describe)
        (are_separate,) = inspector.call("are_separate", (), i1)
        inspector.call("close")
        definitions = facts.evolution.definitions
        writer = ConditionWriter(b, lambda atom: inspector.on_entry(definitions[atom]))
        clauses = {each: None for x in facts.assumed_absent for each in absence_clauses(x)}
        return b.arith("andi", are_separate, writer.condition(clauses))

    return _write_function(request, facts, "is_separate", test)


def write_overlap_test(request: RequestOp, facts: Facts, pairs: Sequence[Pair]) -> Operation:
    """Writes the function that tells whether a pair overlaps, with shadows that do not."""
    compare = _compare_starts if facts.is_on_device else _compare_extents
    return _write_function(request, facts, "overlaps", lambda *x: compare(facts, pairs, *x))


def _compare_extents(
    facts: Facts, pairs: Sequence[Pair], b: Builder, arguments: Arguments
) -> SSAValue:
    rivals = defaultdict[MemoryObject, list[MemoryObject]](list)
    for one, other in pairs:
        rivals[one].append(other)
        rivals[other].append(one)
    # Objects that share a bit only make the test more eager.
    bits = {name: 1 << number % 63 for number, name in enumerate(rivals)}

    def describe(names: Sequence[MemoryObject], is_partial: bool) -> list[int]:
        # One access to either of two objects already carries derivatives between them.
        others = {other for name in names for other in rivals.get(name, ())} - set(names)
        masks = (sum({bits.get(name, 0) for name in each}) for each in (names, others))
        return [*masks, PARTIAL if is_partial else 0]

    inspector = inspect(facts, list(rivals), b, arguments, describe)
    (conflict,) = inspector.call("conflict", (), i1)
    inspector.call("close")
    return conflict


def inspect(
    facts: Facts,
    objects: Sequence[MemoryObject],
    b: Builder,
    arguments: Arguments,
    describe: Callable[[Sequence[MemoryObject], bool], Sequence[int]],
) -> Inspector:
    """Writes the code that measures these objects as far as it can. The caller closes the table."""
    by_accesses = [object for object in objects if not has_whole_extent(object, facts)]
    inspector = Inspector(AddressSlice(facts, by_accesses), b, arguments)
    inspector.measure(objects, describe)
    return inspector


def _compare_starts(
    facts: Facts, pairs: Sequence[Pair], b: Builder, arguments: Arguments
) -> SSAValue:
    """On a GPU every thread makes the test, so it only looks for pointers that are equal."""
    entry, found = Entry(facts, b, arguments), b.constant(0, i1)
    starts = {name: entry.start(name) for pair in pairs for name in pair}
    for one, other in ((starts[one], starts[other]) for one, other in pairs):
        if one and other:
            is_same = b.arith("andi", b.compare("eq", one.value, other.value), entry.is_memory(one))
            shadows_differ = b.compare("ne", one.distance, other.distance)
            found = b.arith("ori", found, b.arith("andi", is_same, shadows_differ))
    return found
