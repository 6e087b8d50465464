"""The test by which a request chooses between the usual derivative and that for overlaps."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import product

from xdsl.dialects.builtin import UnitAttr, i1, i64
from xdsl.ir import Block, Operation, SSAValue

from xad.analysis.aliasing import Pair
from xad.analysis.analysis_manager import Facts
from xad.analysis.memory_model import MemoryObject
from xad.analysis.provenance import Argument, arguments_of
from xad.dialects.ad.requests import RequestOp
from xad.dialects.build import Builder
from xad.dialects.marks import Mark
from xad.dialects.types import holds_pointer, is_integer
from xad.engine.overlaps.entry_writer import FIRST_PAGE
from xad.engine.overlaps.extents import Extents
from xad.ir.runtime_calls import call_runtime
from xad.ir.symbols import Symbols, inherit_tuning, keep_out_of_line, private_function
from xad.rules.opaque import mark_inactive
from xad.transforms.dce import prune


def _operands(request: RequestOp, symbols: Symbols) -> list[list[SSAValue]]:
    """For each parameter, the operands that can decide an address."""
    return [
        [x for x in argument if x is not None]
        if holds_pointer(argument.primal.type) or is_integer(argument.primal.type)
        else []
        for argument in arguments_of(request, symbols)
    ]


def write_test(request: RequestOp, facts: Facts, pairs: Sequence[Pair]) -> Operation:
    """A function that tells whether one of these pairs overlaps, with shadows that do not."""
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
    compare = _compare_starts if facts.is_on_device else _compare_extents
    b.op("func.return", [compare(Extents(facts, b, arguments), pairs)])
    function = private_function(symbols.unused(f"{root.name}_overlaps"), b.block, [i1])
    inherit_tuning(root.op, function)
    if not facts.is_on_device:
        keep_out_of_line(function, "optsize")
    prune([function])
    return symbols.add(function)


def _compare_extents(extents: Extents, pairs: Sequence[Pair]) -> SSAValue:
    b, rivals = extents.b, defaultdict[MemoryObject, list[MemoryObject]](list)
    for one, other in pairs:
        rivals[one].append(other)
        rivals[other].append(one)
    # Names that share a bit only make the test more eager.
    bits = {name: 1 << number % 63 for number, name in enumerate(rivals)}
    rows = list[list[SSAValue]]()
    for name, others in rivals.items():
        masks = [b.constant(bits[name]), b.constant(sum({bits[other] for other in others}))]
        for x in extents.of(name, len(rivals)):
            shape = b.constant(int(x.is_partial)), b.constant(x.stride)
            rows.append([x.base, x.low, x.high, x.distance, *shape, *masks])
    words = [word for row in rows for word in row]
    table = b.alloca(b.constant(8 * len(words)))
    for index, word in enumerate(words):
        b.store(word, b.offset(table, index, i64), 8)
    symbols = extents.facts.program.symbols
    return call_runtime(b, symbols, "xad_any_overlap", [table, b.constant(len(rows))], i1)[0]


def _compare_starts(extents: Extents, pairs: Sequence[Pair]) -> SSAValue:
    """On a GPU every thread makes the test, so it only looks for pointers that are equal."""
    b, found = extents.b, extents.constant(0, i1)
    for names in pairs:
        for one, other in product(*map(extents.first_of, names)):
            is_same = b.compare("eq", one.base, other.base)
            is_memory = extents.compare("uge", one.base, FIRST_PAGE)
            shadows_differ = b.compare("ne", one.distance, other.distance)
            found = b.arith(
                "ori", found, extents.both(is_same, extents.both(is_memory, shadows_differ))
            )
    return found


def call_test(test: Operation, request: RequestOp, b: Builder, symbols: Symbols) -> SSAValue:
    call = mark_inactive(b.call(test, [x for each in _operands(request, symbols) for x in each]))
    call.attributes[Mark.ONLY_READS] = UnitAttr()
    return call.results[0]
