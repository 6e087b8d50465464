"""Writes what `--explain` prints: what each function and loop keeps on the tape, and why."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import prod
from typing import NamedTuple, cast

from xdsl.dialects.builtin import StringAttr
from xdsl.ir import Attribute, BlockArgument, Operation, OpResult, SSAValue

from xad.analysis.analysis_manager import Facts
from xad.analysis.overwrites import ReadSet
from xad.dialects.ad.internal import PushOp, TapeAllocOp, TapeKeepOp
from xad.dialects.functions import callee_name, enclosing_function, entry
from xad.dialects.layout import size_of
from xad.dialects.locations import own_position
from xad.dialects.marks import Mark
from xad.dialects.names import demangle
from xad.dialects.op_info import canonical_name, integer_of, is_pure
from xad.dialects.ops import CallOp, IfOp, LoadOp, LoopOp
from xad.dialects.types import POINTER, element, holds_float, is_tensor, shape
from xad.engine.budget import BudgetedLoopRule
from xad.engine.checkpoints import CheckpointedLoopRule
from xad.engine.recomputed_loops import RecomputedLoopRule
from xad.ir import loops, strips
from xad.ir.descriptors import storable
from xad.ir.walk import operations

_ARITHMETIC = {
    "addf": "a sum",
    "subf": "a difference",
    "mulf": "a product",
    "divf": "a quotient",
    "fmuladd": "a sum of products",
    "negf": "a negation",
    "select": "a choice",
    "load": "a load",
}
_MODES = {"ad.autodiff": "reverse mode", "ad.fwddiff": "forward mode"}
_EACH_CALL = "each call"


class _Remark(NamedTuple):
    """One line of the report, and the bytes of tape that it accounts for."""

    size: int
    text: str


def reasons_for_loads(facts: Facts) -> dict[Operation, dict[str, Attribute]]:
    """Returns attributes for the forward sweep's loads, each naming a write that may spoil it."""
    memory = facts.memory
    writes = [access for own in memory.accesses.values() for access in own if access.writes]
    marks: dict[Operation, dict[str, Attribute]] = {}
    for op in facts.ops():
        if not (isinstance(op, LoadOp) and op.is_plain) or op in facts.reloadable_loads:
            continue
        reader = ReadSet(memory.accesses[op])
        objects = memory.targets(op.ptr).keys()
        later = [
            write
            for write in writes
            if reader.may_see(write) and facts.order.may_follow(write.op, op)
        ]
        same = [write for write in later if not objects.isdisjoint(memory.targets(write.pointer))]
        if same:
            why = f"it is overwritten at {own_position(same[0].op)}"
        elif later:
            why = f"the write at {own_position(later[0].op)} may overlap it; restrict would say not"
        else:
            why = "its memory may change before the reverse sweep"
        marks[op] = {Mark.WHY_SAVED: StringAttr(why)}
    return marks


def forget_reasons(functions: Sequence[Operation]) -> None:
    """Removes the attributes that `reasons_for_loads` gave."""
    for function in functions:
        for op in operations(entry(function)):
            op.attributes.pop(Mark.WHY_SAVED, None)


def explain(
    facts: Facts,
    functions: Sequence[Operation],
    rules: Sequence[RecomputedLoopRule | CheckpointedLoopRule | BudgetedLoopRule],
) -> Iterator[str]:
    """Yields the report on a derivative's functions, and on its loops that are not simply taped."""
    remarks: dict[str, dict[str, list[_Remark]]] = defaultdict(lambda: defaultdict(list))
    for rule in rules:
        loop = rule.iteration.loop
        owner = facts.program.owner[loop]
        name = _text(owner.op, "xad_source", owner.name)
        remarks[name][f"loop at {own_position(loop)}"].append(_Remark(0, _schedule(rule)))
    for function in (each for each in functions if Mark.FALLBACK not in each.attributes):
        for op in operations(entry(function)):
            if remark := _remark_on(op):
                name = _text(enclosing_function(op), "xad_source", "")
                remarks[name][_scope(op)].append(remark)

    request = facts.request
    mode = _MODES.get(request.name, "split mode")
    yield f"{own_position(request)}: note: {mode} of '{demangle(facts.program.root.name)}'"
    if not remarks:
        yield "  needs no tape"
    for name, scopes in remarks.items():
        yield f"  in '{demangle(name)}'"
        for scope, lines in scopes.items():
            unit = "" if scope == _EACH_CALL else " an iteration"
            yield f"    {scope}: {_bytes(sum(line.size for line in lines))}{unit}"
            yield from (f"      {line.text}" for line in lines)


def _remark_on(op: Operation) -> _Remark | None:
    """Returns the line for an op that takes room on the tape."""
    if isinstance(op, PushOp) and not strips.ending_of(op.parent_op()):  # Strips are few.
        source, why = _why_saved(op.value)
        if is_tensor(type := op.value.type):
            size = prod(max(n, 0) for n in shape(type)) * size_of(element(type))
            return _Remark(size, f"{own_position(source)}: a {type}, {why}")
        size = size_of(storable(type))
        return _Remark(size, f"{own_position(source)}: {_bytes(size)}, {why}")
    if isinstance(op, TapeKeepOp):
        return _Remark(0, f"{own_position(op)}: a buffer, which is kept to be read again")
    if isinstance(op, TapeAllocOp) and Mark.ON_STACK not in op.attributes:
        is_counted = len(op.sizes) == 1 and Mark.RECYCLED not in op.attributes
        size = (integer_of(op.sizes[0]) or 0) if is_counted else 0
        amount = _bytes(size) if size else "a buffer"
        return _Remark(size, f"{own_position(op)}: {amount}, {_text(op, Mark.PURPOSE, 'a copy')}")
    return None


def _why_saved(value: SSAValue) -> tuple[Operation, str]:
    """Returns the op that defines a saved value, and why the value is not recomputed."""
    if isinstance(value, BlockArgument):
        owner = cast(Operation, value.block.parent_op())
        if isinstance(owner, LoopOp):
            return owner, "a value that the loop carries: the next iteration replaces it"
        return owner, "an argument: saving it is cheaper than passing it again"
    op = cast(OpResult, value).op
    if isinstance(op, LoadOp) and Mark.RELOADABLE not in op.attributes:
        return op, f"a load: {_text(op, Mark.WHY_SAVED, 'its memory may change')}"
    if isinstance(op, (IfOp, LoopOp)):
        return op, f"what a {'branch' if isinstance(op, IfOp) else 'loop'} gives"
    if canonical_name(op).endswith(("alloc", "alloca")):
        return op, "the address of new memory"
    if isinstance(op, CallOp) and not is_pure(op):
        return op, "the result of a call, which runs only once"
    if holds_float(value.type):
        name = canonical_name(op).partition(".")[2]
        what = _ARITHMETIC.get(name) or f"the result of {callee_name(op) or name}"
    elif any(map(holds_float, op.operand_types)):
        return op, "a decision on floats: a second evaluation might round the other way"
    else:
        what = "an address" if value.type == POINTER else "an index, a count or a condition"
    return op, f"{what}: saving it is cheaper than working it out again"


def _schedule(rule: RecomputedLoopRule | CheckpointedLoopRule | BudgetedLoopRule) -> str:
    """Returns the line that says how a loop is reversed."""
    if isinstance(rule, BudgetedLoopRule):
        return "taped while that fits in memory, and then checkpointed"
    if not isinstance(rule, CheckpointedLoopRule):
        if rule.is_fused:
            return "fused: each iteration is undone straight after it runs"
        return (
            "run twice: a derivative depends on its results, so it is taped an iteration at a time"
        )
    count = integer_of(rule.marker.snapshots)
    subject = f"each of {count} snapshots" if count else "a snapshot"
    size = sum(size_of(storable(arg.final.type)) for arg in loops.iter_args(rule.iteration.loop))
    text = f"checkpointed: {subject} has {_bytes(size)} of variables"
    if places := ", ".join(dict.fromkeys(map(own_position, rule.writes))):
        text += f", and what is overwritten at {places}"
    return text


def _scope(op: Operation) -> str:
    """Names the loop or the call that `op` runs at most once for."""
    around = op.parent_op()
    while isinstance(around, IfOp):
        around = around.parent_op()
    return f"loop at {own_position(around)}" if isinstance(around, LoopOp) else _EACH_CALL


def _text(op: Operation, name: str, default: str) -> str:
    found = op.attributes.get(name)
    return found.data if isinstance(found, StringAttr) else default


def _bytes(count: int) -> str:
    return "1 byte" if count == 1 else f"{count} bytes"
