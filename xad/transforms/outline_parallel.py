"""Has a team of threads run an `scf.parallel`, each member a part of its first dimension."""

from collections.abc import Iterator
from math import inf, nan
from typing import cast

from xdsl.dialects.builtin import UnitAttr, i64
from xdsl.ir import Block, Operation, OpResult, Region, SSAValue

from xad.dialects.build import Builder, Values, replace
from xad.dialects.functions import CALLS, enclosing_function, symbol_name
from xad.dialects.layout import size_of
from xad.dialects.op_info import CONSTANTS, canonical_name, integer_of, is_transcendental, producer
from xad.dialects.types import INDEX, POINTER, is_tensor, is_vector
from xad.ir.descriptors import from_storable, storable, to_storable
from xad.ir.fork_calls import Launch, record
from xad.ir.loops import is_inside, terminator
from xad.ir.runtime_calls import scratch
from xad.ir.symbols import Symbols, inherit_tuning, private_function

_LARGEST_TEAM, _LEAST_WORK = 256, 100_000
"""As in runtime/bodies/threads.c. Less work, in ops, does not repay starting a thread."""
_UNKNOWN_TRIPS, _CALL_WORK, _MATHS_WORK = 100, 10_000, 20
_PART = "xad_part"
"""On the loop that is one member's share."""
_NEUTRAL: dict[str, float] = {
    "addf": -0.0, "mulf": 1.0, "addi": 0, "muli": 1, "ori": 0, "xori": 0, "andi": -1, "maxui": 0,
    "minui": -1, "maximumf": -inf, "minimumf": inf, "maxnumf": nan, "minnumf": nan,
}  # fmt: skip


def _neutral(combiner: Region) -> float | None:
    """For a reduction that is one op on its two arguments."""
    *ops, end = combiner.block.ops
    is_plain = len(ops) == 1 and {*ops[0].operands} == {*combiner.block.args}
    if not is_plain or end.operands[0].owner is not ops[0] or is_vector(end.operands[0].type):
        return None
    return _NEUTRAL.get(canonical_name(ops[0]).removeprefix("arith."))


def _bounds(loop: Operation) -> Iterator[Values]:
    rank = len(loop.regions[0].block.args) if loop.name == "scf.parallel" else 1
    return (loop.operands[axis : 3 * rank : rank] for axis in range(rank))


def _known_trips(low: SSAValue, high: SSAValue, step: SSAValue) -> int | None:
    start, end, stride = map(integer_of, (low, high, step))
    return (
        None if start is None or end is None or not stride else max(-((start - end) // stride), 0)
    )


def _work(op: Operation) -> int:
    inside = sum(_work(x) for region in op.regions for block in region.blocks for x in block.ops)
    for bounds in _bounds(op) if op.name in ("scf.for", "scf.parallel") else ():
        inside *= _known_trips(*bounds) or _UNKNOWN_TRIPS
    own = _CALL_WORK if op.name in CALLS else _MATHS_WORK if is_transcendental(op) else 1
    return own + inside * (_UNKNOWN_TRIPS if op.name == "scf.while" else 1)


def _is_worth_a_team(loop: Operation) -> bool:
    """An atomic whose answer is used would need its order kept."""
    is_known = all(_known_trips(*bounds) is not None for bounds in _bounds(loop))
    return (
        not (is_known and _work(loop) < 2 * _LEAST_WORK)
        and all(_neutral(r) is not None for r in terminator(loop.regions[0].block).regions)
        and not any("atomic" in op.name and op.results[0].uses for op in loop.walk())
        and not any(is_tensor(x.type) for op in loop.walk() for x in op.operands)
    )


def _trips(b: Builder, low: SSAValue, high: SSAValue, step: SSAValue) -> SSAValue:
    count = b.arith(
        "divsi", b.arith("addi", b.arith("subi", high, low), b.arith("subi", step, 1)), step
    )
    return b.resize(b.arith("maxsi", count, 0), i64)


def _member(loop: Operation, shared: Values, symbols: Symbols) -> Operation:
    """Takes the runner's block, an array for each partial result, and the values `shared`."""
    types = [POINTER] * (1 + len(loop.results)) + [x.type for x in shared]
    b = Builder(Block(arg_types=types), None, loop.location)
    control, *partials = b.block.args[: 1 + len(loop.results)]
    inner = dict[SSAValue, SSAValue](zip(shared, b.block.args[1 + len(partials) :], strict=True))
    for x in _taken(loop):
        if x not in inner:
            inner[x] = b.like(cast(OpResult, x).op, ()).results[0]
    low, high, step = (inner[x] for x in next(_bounds(loop)))
    number, size = (b.load(b.offset(control, at), i64, 8) for at in (0, 8))
    trips = _trips(b, low, high, step)
    start, end = (
        b.arith("addi", low, b.arith("muli", b.resize(share, INDEX), step))
        for n in (number, b.arith("addi", number, 1))
        for share in [b.arith("divui", b.arith("muli", trips, n), size)]
    )
    rank, combiners = len(loop.regions[0].block.args), terminator(loop.regions[0].block).regions
    starts = [
        b.constant(cast(float, _neutral(r)), x.type)
        for r, x in zip(combiners, loop.results, strict=True)
    ]
    part = b.insert(loop.clone(inner))
    part.operands = [*part.operands[: 3 * rank], *starts]
    part.operands[0], part.operands[rank] = start, end
    part.attributes[_PART] = UnitAttr()
    for array, total in zip(partials, part.results, strict=True):
        b.store(to_storable(b, total), b.offset(array, number, storable(total.type)))
    b.op("func.return")
    around = enclosing_function(loop)
    function = private_function(symbols.unused(f"{symbol_name(around)}_part"), b.block, ())
    function.attributes["xad_source"] = around.properties["sym_name"]
    inherit_tuning(around, function)
    return symbols.add(function)


def _taken(loop: Operation) -> list[SSAValue]:
    used = (x for op in loop.walk() for x in op.operands)
    return list(dict.fromkeys(x for x in used if not is_inside(x, loop)))


def _launch(loop: Operation, symbols: Symbols) -> None:
    b = Builder.at(loop)
    body, (first, *others) = loop.regions[0].block, _bounds(loop)
    shared = [x for x in _taken(loop) if not producer(x, *CONSTANTS)]
    partials = [scratch(b, _LARGEST_TEAM * size_of(storable(x.type))) for x in loop.results]
    work = b.constant(min(sum(map(_work, body.ops)), 1 << 30))
    for bounds in others:
        work = b.arith("muli", work, _trips(b, *bounds))
    control = record(b, [_trips(b, *first), work])
    call = b.call(_member(loop, shared, symbols), (control, *partials, *shared))
    Launch("xad_threads_loop").mark(call)

    def combine(b: Builder, number: SSAValue, *totals: SSAValue) -> Iterator[SSAValue]:
        for combiner, array, total in zip(terminator(body).regions, partials, totals, strict=True):
            stored = b.load(b.offset(array, number, storable(total.type)), storable(total.type))
            operands = total, from_storable(b, stored, total.type)
            yield b.like(cast(Operation, combiner.block.first_op), operands).results[0]

    size, initial = b.load(b.offset(control, 16), i64, 8), loop.operands[3 * len(body.args) :]
    replace(loop, b.loop(size, lambda *given: list(combine(*given)), initial))


def launch_teams(root: Operation, symbols: Symbols) -> bool:
    """For each outermost loop that is worth it. Says whether there was one."""

    def outermost(op: Operation) -> Iterator[Operation]:
        if op.name == "scf.parallel" and (_PART in op.attributes or _is_worth_a_team(op)):
            yield from [op] * (_PART not in op.attributes)
        elif not op.name.startswith("gpu."):
            for inner in (x for region in op.regions for block in region.blocks for x in block.ops):
                yield from outermost(inner)

    for loop in (found := list(outermost(root))):
        _launch(loop, symbols)
    return bool(found)
