"""What --explain prints: for each function and loop, what is on the tape, and why."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import cast

from xdsl.dialects.builtin import StringAttr
from xdsl.ir import Attribute, BlockArgument, Operation, OpResult, SSAValue

from xad.analysis.analysis_manager import Facts
from xad.analysis.overwrites import ReadSet
from xad.dialects.functions import CALLS, callee_name, enclosing_function, entry
from xad.dialects.layout import size_of
from xad.dialects.locations import own_position
from xad.dialects.names import demangle
from xad.dialects.op_info import LOADS, canonical_name, integer_of, is_plain_load, is_pure
from xad.dialects.types import POINTER, holds_float
from xad.engine.checkpoints import Checkpointed
from xad.engine.recomputed_loops import Rerun
from xad.ir import loops
from xad.ir.descriptors import storable
from xad.ir.walk import operations

_WHY = "xad_why"
_ARITHMETIC = {
    "addf": "a sum", "subf": "a difference", "mulf": "a product", "divf": "a quotient",
    "fmuladd": "a sum of products", "negf": "a negation", "select": "a choice", "load": "a load",
}  # fmt: skip
_MODES = {"ad.autodiff": "reverse mode", "ad.fwddiff": "forward mode"}


def _bytes(count: int) -> str:
    return "1 byte" if count == 1 else f"{count} bytes"


def reasons_for_loads(facts: Facts) -> dict[Operation, dict[str, Attribute]]:
    """Attributes for the first sweep's loads, each naming a write that may overwrite it."""
    accesses = facts.memory.accesses
    writes = [access for own in accesses.values() for access in own if access.writes]
    marks: dict[Operation, dict[str, Attribute]] = {}
    for load in (
        op for op in facts.ops() if is_plain_load(op) and op not in facts.reloadable_loads
    ):
        reader, objects = ReadSet(accesses[load]), facts.memory.targets(load.operands[0]).keys()
        later = [w for w in writes if reader.may_see(w) and facts.order.may_follow(w.op, load)]
        same = [w for w in later if not objects.isdisjoint(facts.memory.targets(w.pointer))]
        if same:
            why = f"it is overwritten at {own_position(same[0].op)}"
        elif later:
            why = f"the write at {own_position(later[0].op)} may overlap it; restrict would say not"
        else:
            why = "its memory may change before the reverse sweep"
        marks[load] = {_WHY: StringAttr(why)}
    return marks


def _reason(value: SSAValue) -> tuple[Operation, str]:
    if isinstance(value, BlockArgument):
        owner = cast(Operation, value.block.parent_op())
        if owner.name in loops.LOOPS:
            return owner, "a value that the loop carries: the next iteration replaces it"
        return owner, "an argument: saving it is cheaper than passing it again"
    op = cast(OpResult, value).op
    if op.name in LOADS and "xad_reloadable" not in op.attributes:
        why = cast(StringAttr, op.attributes.get(_WHY, StringAttr("its memory may change")))
        return op, f"a load: {why.data}"
    if op.regions:
        return op, f"what a {'branch' if op.name == 'scf.if' else 'loop'} gives"
    if op.name == "ad.tape_alloc" or canonical_name(op).endswith(("alloc", "alloca")):
        return op, "the address of new memory"
    if op.name in CALLS and not is_pure(op):
        return op, "the result of a call, which runs only once"
    if any(map(holds_float, op.operand_types)) and not holds_float(value.type):
        return op, "a decision on floats: a second evaluation might round the other way"
    what = "an address" if value.type == POINTER else "an index, a count or a condition"
    if holds_float(value.type):
        name = canonical_name(op).partition(".")[2]
        what = _ARITHMETIC.get(name) or f"the result of {callee_name(op) or name}"
    return op, f"{what}: saving it is cheaper than working it out again"


def _source(function: Operation) -> str:
    return cast(StringAttr, function.attributes.get("xad_source", StringAttr(""))).data


def _owner(op: Operation) -> tuple[str, str]:
    """The function, and the loop or the call, that `op` runs once for."""
    around = cast(Operation, op.parent_op())
    while around.name == "scf.if":
        around = cast(Operation, around.parent_op())
    return _source(
        enclosing_function(op)
    ), f"loop at {own_position(around)}" if around.name in loops.LOOPS else "each call"


def _schedule(rule: Rerun | Checkpointed) -> str:
    if isinstance(rule, Checkpointed):
        snapshots, carried = (
            integer_of(rule.request.operands[0]),
            loops.iter_args(rule.iteration.loop),
        )
        size = sum(size_of(storable(c.final.type)) for c in carried)
        places = ", ".join(dict.fromkeys(map(own_position, rule.writes)))
        return (
            f"checkpointed: {f'each of {snapshots} snapshots' if snapshots else 'a snapshot'} has "
            f"{_bytes(size)} of variables{f', and what is overwritten at {places}' * bool(places)}"
        )
    if rule.is_fused:
        return "fused: each iteration is undone straight after it runs"
    return "run twice: a derivative depends on its results, so it is taped an iteration at a time"


def explain(
    facts: Facts, functions: Sequence[Operation], rules: Sequence[Rerun | Checkpointed]
) -> Iterator[str]:
    entries: dict[str, dict[str, list[tuple[int, str]]]] = defaultdict(lambda: defaultdict(list))
    for rule in rules:
        loop = rule.iteration.loop
        name = _source(facts.program.owner[loop].op) or facts.program.owner[loop].name
        entries[name][f"loop at {own_position(loop)}"].append((0, _schedule(rule)))
    for op in (op for function in functions for op in operations(entry(function))):
        if op.name == "ad.push":
            source, why = _reason(op.operands[1])
            size = size_of(storable(op.operands[1].type))
            text = f"{own_position(source)}: {_bytes(size)}, {why}"
        elif op.name == "ad.tape_alloc":
            size = integer_of(op.operands[1]) or 0 if len(op.operands) == 2 else 0
            what = cast(StringAttr, op.attributes.get("xad_purpose", StringAttr("a copy"))).data
            text = f"{own_position(op)}: {_bytes(size) if size else 'a buffer'}, {what}"
        else:
            continue
        name, place = _owner(op)
        entries[name][place].append((size, text))

    request, root = facts.request, demangle(facts.program.root.name)
    yield f"{own_position(request)}: note: {_MODES.get(request.name, 'split mode')} of '{root}'"
    if not entries:
        yield "  needs no tape"
    for name, places in entries.items():
        yield f"  in '{demangle(name)}'"
        for place, lines in places.items():
            total = sum(size for size, _ in lines)
            unit = "" if place == "each call" else " an iteration"
            yield f"    {place}: {_bytes(total)}{unit}"
            yield from (f"      {text}" for _, text in lines)


def forget_reasons(functions: Sequence[Operation]) -> None:
    for op in (op for function in functions for op in operations(entry(function))):
        op.attributes.pop(_WHY, None)
