"""The functions that requests call, one or two for each mode."""

from collections.abc import Iterator
from contextlib import ExitStack

from xdsl.dialects.builtin import SymbolRefAttr, UnitAttr, i32, i64
from xdsl.ir import Attribute, BlockArgument, Operation, Region, SSAValue

from xad.dialects.ad.requests import (
    AugmentOp,
    AutodiffOp,
    FwddiffOp,
    FwdsplitOp,
    RequestOp,
    ReverseOp,
)
from xad.dialects.build import Builder, Values
from xad.dialects.functions import llvm_attributes, signature
from xad.dialects.llvm import LLVMStructType
from xad.dialects.locations import describe
from xad.dialects.names import demangle
from xad.dialects.types import POINTER, contents, holds_float, is_memref
from xad.engine import functions
from xad.engine.batches import sides_of
from xad.engine.loop_reversal import LoopReversal
from xad.engine.recomputed_loops import from_second_run
from xad.engine.split_forward import Recorder, Replay, check_replay, is_replayed, pass_tape
from xad.ir.lanes import is_address
from xad.ir.loops import terminator
from xad.ir.symbols import Symbols
from xad.rules.globals import owned_shadows, reset_shadows
from xad.rules.shadow_map import SHADOW_MAP, ShadowMap
from xad.rules.sweeps import Augment, DiffContext, Forward, Reverse


def _enter(
    request: RequestOp, s: Forward, operands: Iterator[SSAValue], tape: SSAValue | None
) -> None:
    """Makes the request's own shadows, and binds the root's parameters to its first operands."""
    context, facts = s.context, s.facts
    if tape and facts.uses_map:
        shadow_map = ShadowMap.open(s.b, context.symbols, tape, facts.tracks_owners)
        context.request_values.define(SHADOW_MAP, shadow_map.handle)
    for parameter, activity in zip(
        facts.program.root.body.args, request.arg_activities, strict=True
    ):
        s.primals[parameter] = next(operands)
        if activity.is_dup:
            shadow = next(operands)
            if s.has_shadow(parameter):
                s.shadows[parameter] = shadow
            if name := facts.variables.get(parameter.index):
                context.request_values.define(facts.memory.symbol(name), shadow)
            if activity.needs_primal:
                _require_separate_shadow(parameter, shadow, s)
        elif is_address(parameter.type) and facts.may_be_mapped(parameter):
            s.shadows[parameter] = context.shadow_map(s.b).find(s.value(parameter))
    reset_shadows(context, s.b, tape)
    context.on_entry(s)


def _require_separate_shadow(parameter: BlockArgument, shadow: SSAValue, s: Forward) -> None:
    """An array can be its own tangent if it is only read. Any other use would mix the two up."""
    facts, b = s.facts, s.b
    if parameter.type != POINTER or facts.is_on_device:
        return
    owned = [o for o in facts.memory.objects if o.root and o.root.label == parameter.index]
    cells = [
        c for object in owned for c in object.cells.values() if c.accesses and c in facts.active
    ]
    if any(facts.request.REVERSE or cell.writes or cell.object.depth for cell in cells):
        primal = s.value(parameter)
        is_own = b.arith(
            "andi", b.compare("eq", shadow, primal), b.compare("ne", primal, b.zero(POINTER))
        )
        problem = f"argument {parameter.index + 1} is given as its own shadow"
        remedy = "give it memory of its own as a shadow, or pass it as enzyme_const"
        b.abort_if(is_own, describe(facts.request, problem, remedy))


def _finish(b: Builder, context: DiffContext) -> Operation:
    """The root function that `b` has written, once all that it calls has been written too."""
    function = functions.function_of(b)
    context.request_values.pass_down(function, context.generated)
    return function


def _write_root(s: Forward | Reverse) -> None:
    brackets = dict.fromkeys(s.context.rule(op).bracket() for op in s.facts.ops())
    with ExitStack() as stack:
        for bracket in filter(None, brackets):
            stack.enter_context(bracket(s))
        s.write(s.facts.program.root.body)


def _outputs(
    request: RequestOp, s: Forward, values: Values, all_primals: bool = False
) -> Iterator[SSAValue]:
    for value, activity in zip(values, request.result_activities, strict=True):
        if activity.needs_primal or all_primals:
            yield s.value(value)
        if activity.is_dup and is_memref(value.type) and holds_float(contents(value.type)):
            _require_own_shadow(value, s)
        if activity.is_dup and s.facts.may_be_mapped(value) and is_address(value.type):
            is_gone = s.context.shadow_map(s.b).holds(s.shadow(value))
            s.b.abort_if(is_gone, s.facts.program.describe(_return_of(s), *_CONST_RESULT))
        if activity.is_dup:
            yield s.shadow(value)


_CONST_RESULT = (
    "a 'dup' result is memory that has no shadow",
    "make the result 'const', or that memory 'dup'",
)


def _return_of(s: Forward) -> Operation:
    return terminator(s.facts.program.root.body)


def _require_own_shadow(returned: SSAValue, s: Forward) -> None:
    """Const memory is its own shadow, which the caller would take for a derivative."""
    program = s.facts.program
    if not s.has_shadow(returned):
        raise program.error_at(_return_of(s), *_CONST_RESULT)
    if has_memory := s.has_memory(returned):
        s.b.abort_if(s.b.negation(has_memory), program.describe(_return_of(s), *_CONST_RESULT))


def _lane_types(request: RequestOp, context: DiffContext) -> list[list[Attribute]]:
    """What the request would take and give at width 1."""
    return [[item.type for item in side] for side in sides_of(request, context.symbols)]


def _forward_mode(request: RequestOp, context: DiffContext) -> dict[str, Operation]:
    """It saves nothing, but takes a tape if it has shadows of its own, to own their memory."""
    facts, root = context.facts, context.facts.program.root
    inputs, outputs = _lane_types(request, context)
    has_tape = facts.uses_map or bool(owned_shadows(facts))
    if has_tape:
        b = functions.declare(context, root, "sweep", [POINTER, *inputs], outputs)
    else:
        b = functions.declare(context, root, "jvp", inputs, outputs)
    s, operands = Forward(context, b), iter(b.block.args)
    _enter(request, s, operands, next(operands) if has_tape else None)
    _write_root(s)
    b.op("func.return", list(_outputs(request, s, root.returned)))
    sweep = _finish(b, context)
    return {request.name: _with_new_tape(context, sweep, "jvp", keep=False) if has_tape else sweep}


def _replay_mode(request: RequestOp, context: DiffContext) -> dict[str, Operation]:
    check_replay(context.facts, context.rule)
    root = context.facts.program.root
    b = functions.declare(context, root, "replay", *_lane_types(request, context))
    s, tape = Replay(context, b), b.block.args[-1]
    _enter(request, s, iter(b.block.args), tape)
    s.start(tape)
    s.write(root.body)
    b.op("func.return", list(_outputs(request, s, root.returned)))
    function = _finish(b, context)
    pass_tape(context)
    return {request.name: function}


def _seed_and_sweep(request: RequestOp, s: Reverse, seeds: Iterator[SSAValue]) -> list[SSAValue]:
    """Writes the root's reverse sweep, and gives the adjoints of the active arguments."""
    root = s.facts.program.root
    s.b.op("ad.tape_rewind", (s.tape,))
    if s.facts.wipes_map:
        s.begin(root.body)
        handle = s.lookup(s.context.request_values[SHADOW_MAP])
        ShadowMap(s.b, s.context.symbols, handle).call("wipe")
    for value, activity in zip(root.returned, request.result_activities, strict=True):
        if activity.is_active:
            s.add_adjoint(value, next(seeds))
    _write_root(s)
    pairs = zip(root.body.args, request.arg_activities, strict=True)
    return [s.take_or_zero(parameter) for parameter, activity in pairs if activity.is_active]


def _reverse_mode(request: RequestOp, reversal: LoopReversal) -> dict[str, Operation]:
    """Both sweeps of the root share a function, so its values and its stack need no tape."""
    context, root = reversal.context, reversal.context.facts.program.root
    inputs, outputs = _lane_types(request, context)
    b = functions.declare(context, root, "sweeps", [POINTER, *inputs], outputs)
    tape, *operands = b.block.args
    first, operands = Augment(context, b, tape, is_outermost=True), iter(operands)
    _enter(request, first, operands, tape)
    reversal.start(first)
    _write_root(first)
    primals = list(_outputs(request, first, root.returned))
    with reversal.reversing(b, tape):
        adjoints = _seed_and_sweep(request, Reverse(first, b, tape), operands)
    b.op("func.return", [*(from_second_run(x, first, b) for x in primals), *adjoints])
    return {request.name: _with_new_tape(context, _finish(b, context), "gradient", keep=False)}


def _split_mode(request: RequestOp, context: DiffContext) -> dict[str, Operation]:
    root, args, results = (
        context.facts.program.root,
        request.arg_activities,
        request.result_activities,
    )
    pairs = (
        list(zip(root.body.args, args, strict=True)),
        list(zip(root.returned, results, strict=True)),
    )
    inputs, outputs = ([x.type for x, a in side for _ in range(1 + a.is_dup)] for side in pairs)
    adjoints, seeds = ([x.type for x, a in side if a.is_active] for side in pairs)

    b = functions.declare(context, root, "first_sweep", [POINTER, *inputs], outputs)
    sweep = Recorder if is_replayed(context.facts) else Augment
    first = sweep(context, b, b.block.args[0], is_outermost=False)
    b.store(b.constant(context.tape_id), first.tape)
    _enter(request, first, iter(b.block.args[1:]), first.tape)
    _write_root(first)
    b.op("func.return", list(_outputs(request, first, root.returned, all_primals=True)))

    back = functions.declare(context, root, "pullback", [*inputs, *seeds, POINTER], adjoints)
    s = Reverse(first, back, back.block.args[-1])
    back.op("func.return", _seed_and_sweep(request, s, iter(back.block.args[len(inputs) :])))
    # Values of the entry block are popped at its start, and the turn must come before them.
    turn = next(op for op in back.block.ops if op.name == "ad.tape_rewind")
    turn.detach()
    start = Builder.at_start(back.block)
    is_foreign = start.compare("ne", start.load(s.tape, i64), context.tape_id)
    problem = f"this tape was not made for '{demangle(root.name)}' with these activities"
    start.abort_if(
        is_foreign, describe(request, problem, "give both sweeps the same function and markers")
    )
    start.insert(turn)
    return {
        AugmentOp.name: _with_new_tape(context, _finish(b, context), "augmented", keep=True),
        ReverseOp.name: functions.function_of(back),
    }


def _with_new_tape(context: DiffContext, sweep: Operation, role: str, keep: bool) -> Operation:
    """A function that calls `sweep` on a new tape, and then frees the tape or returns it first."""
    root = context.facts.program.root
    (_, *inputs), outputs = signature(sweep)
    b = functions.declare(context, root, role, inputs, [POINTER] * keep + list(outputs))
    tape = b.value("ad.tape_new", (), POINTER)
    original = context.symbols[root.name]
    can_throw = original.name == "llvm.func" and "nounwind" not in llvm_attributes(original)
    if can_throw:
        _free_on_unwinding(tape, b, context.symbols)
    results = b.call(sweep, (tape, *b.block.args)).results
    if can_throw:
        b.op("ad.end_try")
    if not keep:
        b.op("ad.tape_free", (tape,))
    b.op("func.return", [tape] * keep + list(results))
    return functions.function_of(b)


def _free_on_unwinding(tape: SSAValue, b: Builder, symbols: Symbols) -> None:
    function = functions.function_of(b)
    if "personality" not in function.attributes:
        symbols.declare("__gcc_personality_v0", (), i32, variadic=True)
        function.attributes["personality"] = SymbolRefAttr("__gcc_personality_v0")
    start, pad = b.nested(), b.nested()
    start.op("cf.br", successors=[pad.block])
    exception = pad.value(
        "llvm.landingpad", (), LLVMStructType.of([POINTER, i32]), cleanup=UnitAttr()
    )
    pad.op("ad.tape_free", (tape,))
    pad.op("llvm.resume", (exception,))
    b.op("ad.try", regions=[Region([start.block, pad.block])])


def write_entries(reversal: LoopReversal) -> dict[str, Operation]:
    """Writes a derivative, and returns its entry points by the name of the op that calls each."""
    entries = _write_mode(reversal)
    for function in entries.values():  # Requests will call them, so their signatures must stay.
        del function.attributes["xad_internal"]
    return entries


def _write_mode(reversal: LoopReversal) -> dict[str, Operation]:
    context, request = reversal.context, reversal.context.facts.request
    match request:
        case AutodiffOp():
            return _reverse_mode(request, reversal)
        case FwddiffOp():
            return _forward_mode(request, context)
        case FwdsplitOp():
            return _replay_mode(request, context)
        case _:
            return _split_mode(request, context)
