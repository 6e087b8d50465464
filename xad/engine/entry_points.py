"""Writes the entry points of a derivative: the functions that requests call, one or two a mode.

An entry point takes the request's operands and gives its results, at width 1. Around the sweeps
of the request's function, it makes the tape and the shadows that the caller does not give.
"""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack

from xdsl.dialects.builtin import SymbolRefAttr, UnitAttr, i32, i64
from xdsl.ir import Attribute, BlockArgument, Operation, Region, SSAValue

from xad.dialects.ad.internal import TapeRewindOp
from xad.dialects.ad.requests import (
    Activity,
    AugmentOp,
    AutodiffOp,
    FwddiffOp,
    FwdsplitOp,
    ReverseOp,
)
from xad.dialects.build import Builder, Values
from xad.dialects.functions import llvm_attributes, signature
from xad.dialects.llvm import LLVMStructType
from xad.dialects.locations import describe
from xad.dialects.marks import Mark
from xad.dialects.names import demangle
from xad.dialects.ops import LLVMFuncOp
from xad.dialects.types import POINTER, contents, holds_float, is_memref, is_tensor
from xad.engine import functions
from xad.engine.batches import wide_signature
from xad.engine.late_values import finish_late
from xad.engine.loop_reversal import LoopReversal
from xad.engine.split_forward import Recorder, Replay, check_replay, is_replayed, pass_tape
from xad.ir.arrays import MISSHAPEN_DERIVATIVE, Size, require_at_run_time, sizes_of
from xad.ir.lanes import is_address
from xad.ir.loops import terminator
from xad.ir.symbols import Symbols
from xad.rules.globals import globals_need_tape, reset_shadows
from xad.rules.shadow_map import SHADOW_MAP, ShadowMap
from xad.rules.sweeps import Augment, DiffContext, Forward, Reverse, Sweep

_CONST_RESULT = (
    "a 'dup' result is memory that has no shadow",
    "make the result 'const', or that memory 'dup'",
)


def write_entries(reversal: LoopReversal) -> dict[str, Operation]:
    """Writes a derivative, and returns its entry points by the name of the op that calls each."""
    context = reversal.context
    request = context.facts.request
    match request:
        case AutodiffOp():
            entries = {request.name: _reverse_mode(reversal)}
        case FwddiffOp():
            entries = {request.name: _forward_mode(context)}
        case FwdsplitOp():
            entries = {request.name: _replay_mode(context)}
        case _:
            entries = _split_mode(reversal)
    for function in entries.values():  # Requests will call them, so their signatures must stay.
        del function.attributes[Mark.INTERNAL]
    return entries


def _forward_mode(context: DiffContext) -> Operation:
    """Writes forward mode. It saves nothing, but has a tape to own any shadows that it makes."""
    facts = context.facts
    root = facts.program.root
    inputs, outputs = _lane_types(context)
    has_tape = facts.uses_map or globals_need_tape(facts)
    if has_tape:
        b = functions.declare(context, root, "sweep", [POINTER, *inputs], outputs)
    else:
        b = functions.declare(context, root, "jvp", inputs, outputs)
    s = Forward(context, b)
    operands = iter(b.block.args)
    tape = next(operands) if has_tape else None
    _bind_parameters(s, operands, tape)
    _write_root(s)
    b.op("func.return", list(_outputs(s)))
    sweep = _finish(b, context)
    return _with_new_tape(context, sweep, "jvp", returns_tape=False) if has_tape else sweep


def _replay_mode(context: DiffContext) -> Operation:
    """Writes split forward mode, which takes the tape of an `ad.augment` last."""
    check_replay(context.facts, context.rule)
    root = context.facts.program.root
    b = functions.declare(context, root, "replay", *_lane_types(context))
    s = Replay(context, b)
    tape = b.block.args[-1]
    _bind_parameters(s, iter(b.block.args), tape)
    s.start(tape)
    s.write(root.body)
    b.op("func.return", list(_outputs(s)))
    function = _finish(b, context)
    pass_tape(context)
    return function


def _reverse_mode(reversal: LoopReversal) -> Operation:
    """Writes reverse mode. The root's sweeps share a function, so its values need no tape."""
    context = reversal.context
    inputs, outputs = _lane_types(context)
    b = functions.declare(
        context, context.facts.program.root, "sweeps", [POINTER, *inputs], outputs
    )
    operands = iter(b.block.args)
    tape = next(operands)
    forward = Augment(context, b, tape, is_outermost=True)
    _bind_parameters(forward, operands, tape)
    _write_root(forward)
    primals = list(_outputs(forward))
    back = Reverse(forward, b, tape)
    with reversal.reversing(b, tape):
        adjoints = _write_reverse(back, seeds=operands)
    b.op("func.return", [*finish_late(back, primals), *adjoints])
    return _with_new_tape(context, _finish(b, context), "gradient", returns_tape=False)


def _split_mode(reversal: LoopReversal) -> dict[str, Operation]:
    """Writes the two halves of reverse mode as separate functions, which share a tape."""
    context = reversal.context
    request, root = context.facts.request, context.facts.program.root
    inputs, adjoints = _split_types(root.body.args, request.arg_activities)
    outputs, seeds = _split_types(root.returned, request.result_activities)

    b = functions.declare(context, root, "first_sweep", [POINTER, *inputs], outputs)
    tape, *operands = b.block.args
    sweep = Recorder if is_replayed(context.facts) else Augment
    forward = sweep(context, b, tape, is_outermost=False)
    b.store(b.constant(context.tape_id), tape)
    _bind_parameters(forward, iter(operands), tape)
    _write_root(forward)
    b.op("func.return", list(_outputs(forward, all_primals=True)))

    back = functions.declare(context, root, "pullback", [*inputs, *seeds, POINTER], adjoints)
    s = Reverse(forward, back, back.block.args[-1])
    with reversal.reversing(back, s.tape):
        results = _write_reverse(s, seeds=iter(back.block.args[len(inputs) :]))
    back.op("func.return", results)
    _start_pullback(s)
    return {
        AugmentOp.name: _with_new_tape(
            context, _finish(b, context), "augmented", returns_tape=True
        ),
        ReverseOp.name: functions.function_of(back),
    }


def _split_types(
    values: Values, activities: Sequence[Activity]
) -> tuple[list[Attribute], list[Attribute]]:
    """Returns the types of the values, each followed by any shadow, and those of their adjoints."""
    primals, adjoints = list[Attribute](), list[Attribute]()
    for value, activity in zip(values, activities, strict=True):
        primals.append(value.type)
        if activity.is_dup:
            primals.append(value.type)
        if activity.is_active:
            adjoints.append(value.type)
    return primals, adjoints


def _start_pullback(s: Reverse) -> None:
    """Makes a finished reverse half start by checking the id on its tape, and rewinding it."""
    # Values of the entry block are popped at its start, and the rewind must come before them.
    rewind = next(op for op in s.entry.ops if isinstance(op, TapeRewindOp))
    rewind.detach()
    b = Builder.at_start(s.entry)
    is_foreign = b.compare("ne", b.load(s.tape, i64), s.context.tape_id)
    name = demangle(s.facts.program.root.name)
    problem = f"this tape was not made for '{name}' with these activities"
    remedy = "give both sweeps the same function and markers"
    b.abort_if(is_foreign, describe(s.facts.request, problem, remedy))
    b.insert(rewind)


def _lane_types(context: DiffContext) -> tuple[list[Attribute], list[Attribute]]:
    """Returns the types that the request would take and give at width 1."""
    inputs, outputs = wide_signature(context.facts.request, context.symbols)
    return [item.type for item in inputs], [item.type for item in outputs]


def _bind_parameters(s: Forward, operands: Iterator[SSAValue], tape: SSAValue | None) -> None:
    """Makes the request's own shadows, and binds the root's parameters to its first operands."""
    context, facts = s.context, s.facts
    if tape and facts.uses_map:
        shadow_map = ShadowMap.open(s.b, context.symbols, tape, facts.tracks_owners)
        context.request_values.define(SHADOW_MAP, shadow_map.handle)
    parameters = facts.program.root.body.args
    for parameter, activity in zip(parameters, facts.request.arg_activities, strict=True):
        s.primals[parameter] = next(operands)
        if activity.is_dup:
            shadow = next(operands)
            if is_tensor(shadow.type):
                _require_sizes(s, shadow, sizes_of(s.b, s.value(parameter)))
            if s.has_shadow(parameter):
                s.shadows[parameter] = shadow
            if name := facts.variables.get(parameter.index):  # It shadows that global too.
                context.request_values.define(facts.memory.symbol(name), shadow)
            if activity.needs_primal:
                _require_separate_shadow(parameter, shadow, s)
        elif is_address(parameter.type) and facts.may_be_mapped(parameter):
            s.shadows[parameter] = context.shadow_map(s.b).find(s.value(parameter))
    reset_shadows(context, s.b, tape)
    context.on_entry(s)


def _require_sizes(s: Sweep, derivative: SSAValue, sizes: Sequence[Size]) -> None:
    """Stops the program unless a tensor that the caller gives has the sizes of its primal."""
    for given, wanted in zip(sizes_of(s.b, derivative), sizes, strict=True):
        require_at_run_time(s.b, s.facts.request, given, "eq", wanted, MISSHAPEN_DERIVATIVE)


def _require_separate_shadow(parameter: BlockArgument, shadow: SSAValue, s: Forward) -> None:
    """Stops the program if an argument is its own shadow, and that would mix the two up.

    An array can be its own tangent if it is only read.
    """
    facts, b = s.facts, s.b
    if parameter.type != POINTER or facts.is_on_device:
        return
    cells = [
        cell
        for object in facts.memory.objects
        if object.root and object.root.label == parameter.index
        for cell in object.cells.values()
        if cell.accesses and cell in facts.active
    ]
    if any(facts.request.REVERSE or cell.writes or cell.object.depth for cell in cells):
        primal = s.value(parameter)
        is_same = b.compare("eq", shadow, primal)
        is_own = b.arith("andi", is_same, b.compare("ne", primal, b.zero(POINTER)))
        problem = f"argument {parameter.index + 1} is given as its own shadow"
        remedy = "give it memory of its own as a shadow, or pass it as enzyme_const"
        b.abort_if(is_own, describe(facts.request, problem, remedy))


def _write_root(s: Forward | Reverse) -> None:
    """Writes a sweep of the request's function, inside whatever its rules need around it."""
    brackets = dict.fromkeys(s.context.rule(op).bracket() for op in s.facts.ops())
    with ExitStack() as stack:
        for bracket in filter(None, brackets):
            stack.enter_context(bracket(s))
        s.write(s.facts.program.root.body)


def _write_reverse(s: Reverse, seeds: Iterator[SSAValue]) -> list[SSAValue]:
    """Writes the root's reverse sweep, and returns the adjoints of the active arguments."""
    request, root = s.facts.request, s.facts.program.root
    s.b.op("ad.tape_rewind", (s.tape,))
    if s.facts.wipes_map:
        s.begin(root.body)
        handle = s.lookup(s.context.request_values[SHADOW_MAP])
        ShadowMap(s.b, s.context.symbols, handle).call("wipe")
    for value, activity in zip(root.returned, request.result_activities, strict=True):
        if activity.is_active:
            seed = next(seeds)
            if is_tensor(seed.type):
                _require_sizes(s, seed, s.sizes(value))
            s.add_adjoint(value, seed)
    _write_root(s)
    pairs = zip(root.body.args, request.arg_activities, strict=True)
    return [s.take_or_zero(parameter) for parameter, activity in pairs if activity.is_active]


def _outputs(s: Forward, all_primals: bool = False) -> Iterator[SSAValue]:
    """Yields the primal results that the request keeps, each followed by any shadow."""
    returned = s.facts.program.root.returned
    for value, activity in zip(returned, s.facts.request.result_activities, strict=True):
        if activity.needs_primal or all_primals:
            yield s.value(value)
        if activity.is_dup:
            _require_returnable_shadow(value, s)
            yield s.shadow(value)


def _require_returnable_shadow(returned: SSAValue, s: Forward) -> None:
    """Stops the build or the program if returned memory has no shadow for the caller to keep."""
    program = s.facts.program
    ending = terminator(program.root.body)
    # Const memory is its own shadow, which the caller would take for a derivative.
    if is_memref(returned.type) and holds_float(contents(returned.type)):
        if not s.has_shadow(returned):
            raise program.error_at(ending, *_CONST_RESULT)
        if has_memory := s.has_memory(returned):
            s.b.abort_if(s.b.negation(has_memory), program.describe(ending, *_CONST_RESULT))
    # A shadow from the shadow map is freed when the request ends.
    if s.facts.may_be_mapped(returned) and is_address(returned.type):
        is_mapped = s.context.shadow_map(s.b).holds(s.shadow(returned))
        s.b.abort_if(is_mapped, program.describe(ending, *_CONST_RESULT))


def _finish(b: Builder, context: DiffContext) -> Operation:
    """Returns the root function that `b` has written. All that it calls must be written too."""
    function = functions.function_of(b)
    context.request_values.pass_down(function, context.generated)
    return function


def _with_new_tape(
    context: DiffContext, sweep: Operation, role: str, returns_tape: bool
) -> Operation:
    """Writes a function that calls `sweep` on a new tape, which it frees or returns first."""
    root = context.facts.program.root
    (_, *inputs), outputs = signature(sweep)
    if returns_tape:
        outputs = (POINTER, *outputs)
    b = functions.declare(context, root, role, inputs, outputs)
    tape = b.value("ad.tape_new", (), POINTER)
    original = context.symbols[root.name]
    can_throw = isinstance(original, LLVMFuncOp) and "nounwind" not in llvm_attributes(original)
    if can_throw:
        _free_on_unwinding(tape, b, context.symbols)
    results = b.call(sweep, (tape, *b.block.args)).results
    if can_throw:
        b.op("ad.end_try")
    if returns_tape:
        b.op("func.return", (tape, *results))
    else:
        b.op("ad.tape_free", (tape,))
        b.op("func.return", results)
    return functions.function_of(b)


def _free_on_unwinding(tape: SSAValue, b: Builder, symbols: Symbols) -> None:
    """Opens an `ad.try` whose landing pad frees the tape and lets the exception go on."""
    function = functions.function_of(b)
    if "personality" not in function.attributes:  # C's own runs cleanups, and catches nothing.
        symbols.declare("__gcc_personality_v0", (), i32, variadic=True)
        function.attributes["personality"] = SymbolRefAttr("__gcc_personality_v0")
    start, pad = b.nested(), b.nested()
    start.op("cf.br", successors=[pad.block])
    type = LLVMStructType.of([POINTER, i32])
    exception = pad.value("llvm.landingpad", (), type, cleanup=UnitAttr())
    pad.op("ad.tape_free", (tape,))
    pad.op("llvm.resume", (exception,))
    b.op("ad.try", regions=[Region([start.block, pad.block])])
