"""Answers a request: analyses what it reaches, and writes the function that it stands for."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from functools import cache, partial
from itertools import count
from typing import TypeVar, cast

from xdsl.dialects.builtin import StringAttr, SymbolRefAttr, UnitAttr, i32, i64
from xdsl.ir import Attribute, Operation, Region, SSAValue

from xad.analysis.cells import Scalar
from xad.analysis.facts import Facts
from xad.analysis.memory import Memory
from xad.analysis.observation import mark_unseen
from xad.analysis.program import Program
from xad.analysis.scratch import refuse_constant_scratch
from xad.autodiff import functions
from xad.autodiff.batches import loop_over_lanes, results_of, sides_of, vectorised
from xad.autodiff.calls import CALL
from xad.autodiff.custom import custom_rule
from xad.autodiff.hoisting import hoist_invariants
from xad.autodiff.preparation import has_own_derivative, working_copy
from xad.autodiff.replay import Recorder, Replay, check_replay, is_replayed, pass_tape
from xad.autodiff.width import nested_callees, widen
from xad.batch.entries import Entry
from xad.dialects.ad.requests import (
    AugmentOp,
    AutodiffOp,
    BatchOp,
    FwddiffOp,
    FwdsplitOp,
    RequestOp,
    ReverseOp,
)
from xad.dialects.build import Builder, Values
from xad.dialects.functions import (
    CALLS,
    argument_attributes,
    callee_name,
    llvm_attributes,
    signature,
)
from xad.dialects.llvm import LLVMStructType
from xad.dialects.locations import describe, refusal
from xad.dialects.loops import terminator
from xad.dialects.meaning import integer_property
from xad.dialects.names import demangle
from xad.dialects.symbols import Symbols
from xad.dialects.types import POINTER, contents, holds_float, is_memref
from xad.rules.accesses import hint_array
from xad.rules.globals import reset_shadows
from xad.rules.opaque import OPAQUE, WRITES_INTEGERS
from xad.rules.registry import RULES
from xad.rules.sweeps import Augment, Context, Forward, Reverse, Rule

T = TypeVar("T")


class Differentiator:
    def __init__(self, symbols: Symbols, improve: Callable[[list[Operation]], None]) -> None:
        """`improve` is given the functions of each request, before any other request sees them."""
        self.symbols, self._improve = symbols, improve
        used = (
            integer_property(op, "family") for op in symbols.module.walk() if op.name == "ad.push"
        )
        self._families = count(max(used, default=0) + 1)
        for op in symbols.module.walk():
            if isinstance(op, FwdsplitOp):
                symbols[op.function_name].attributes["xad_replayed"] = UnitAttr()
        self._answers: dict[Hashable, Mapping[str, Operation | Entry] | None] = {}
        self._nested = nested_callees(symbols.module, symbols)

    def lower(self, request: RequestOp, b: Builder) -> Values:
        """Writes a call that does what `request` asks."""
        if isinstance(request, BatchOp):
            return loop_over_lanes(request, b, self.symbols)
        is_split = isinstance(request, AugmentOp | ReverseOp)
        results = (
            [a.is_const for a in request.result_activities] if is_split else request.result_activity
        )
        key = (is_split or request.name, request.callee, request.arg_activity, *results)
        key += request.lane_count, request.is_wide
        if key not in self._answers:
            self._answers[key] = None
            self._answers[key] = self._answer(request)
        if (answer := self._answers[key]) is None:
            raise refusal(
                request,
                "this derivative is asked for inside the function that it differentiates",
                "move the request out of that function",
            )
        if isinstance(function := answer[request.name], Entry):
            lanes = _drop_unwanted(request, function.call(b, request.operands))
            return results_of(b, sides_of(request, self.symbols), lanes)
        return _drop_unwanted(request, b.call(function, request.operands).results)

    def batch(self, request: BatchOp, b: Builder, relaxes_maths: bool) -> Values:
        """Like `lower`, for a batch that will not be differentiated and so may be vector code."""
        key = request.callee, request.arg_activity, request.result_activity, request.lane_count
        if key not in self._answers:
            rule, family = (
                cache(partial(self._find_rule, is_reverse=False)),
                self._families.__next__,
            )
            entry = vectorised(request, self.symbols, self.lower, rule, family, relaxes_maths)
            self._answers[key] = entry and {request.name: entry}
        if not (answer := self._answers[key]):
            return self.lower(request, b)
        entry = cast(Entry, answer[request.name])
        return results_of(b, entry.sides, entry.call(b, request.operands))

    def _find_rule(self, op: Operation, is_reverse: bool) -> Rule:
        if "xad_inert" in op.attributes:
            return WRITES_INTEGERS
        callee = self.symbols.get(callee_name(op) or "") if op.name in CALLS else None
        if op.name in CALLS and not (callee and has_own_derivative(callee, is_reverse)):
            return CALL
        if rule := custom_rule(op, self.symbols, is_reverse):
            return rule
        rule = None if "xad_opaque" in op.attributes else RULES.find(op, self.symbols)
        return rule or OPAQUE

    def _answer(self, request: RequestOp) -> Mapping[str, Operation | Entry]:
        def lower_inner(inner: RequestOp, b: Builder) -> Values:
            if isinstance(inner, FwdsplitOp):
                problem = "__enzyme_fwdsplit cannot itself be differentiated"
                raise refusal(inner, problem, "use __enzyme_fwddiff here", [request])
            return self.lower(inner, b)

        mode = {"is_reverse": request.REVERSE}
        prepare = partial(working_copy, symbols=self.symbols, lower=lower_inner, **mode)
        program, rule = (
            Program(self.symbols, request, prepare),
            cache(partial(self._find_rule, **mode)),
        )

        def describe_op(op: Operation, memory: Memory) -> None:
            if op is program.owner[op].body.first_op:
                _hint_parameters(program.owner[op].op, memory)
            rule(op).describe(op, memory)

        facts = Facts(request, program, describe_op)
        if is_replayed(facts):  # The log must not depend on what is active.
            facts.involved = dict.fromkeys(program.functions)
        hoist_invariants(facts.memory)
        for function in program.functions:
            for op in function.ops:
                rule(op).check(op, facts)
        refuse_constant_scratch(facts)
        mark_unseen(facts)
        context = Context(facts, self.symbols, rule, self._families.__next__, next(self._families))
        entries = _WRITERS[type(request)](request, context)
        for function in entries.values():
            del function.attributes["xad_internal"]
        self._improve(context.generated)
        if request.is_wide:
            return widen(request, context, entries, request.function_name in self._nested)
        return entries


def _hint_parameters(function: Operation, memory: Memory) -> None:
    for parameter in function.regions[0].block.args:
        if pointee := argument_attributes(function, parameter.index).get("xad.pointee"):
            hint_array(memory, parameter, Scalar.named(cast(StringAttr, pointee).data))


def _enter(request: RequestOp, s: Forward, operands: Iterator[SSAValue]) -> None:
    """Binds the root's parameters to the first operands of the request."""
    for parameter, activity in zip(
        s.facts.program.root.body.args, request.arg_activities, strict=True
    ):
        s.primals[parameter] = next(operands)
        if activity.is_dup:
            shadow = next(operands)
            if s.has_shadow(parameter):
                s.shadows[parameter] = shadow


def _outputs(
    request: RequestOp, s: Forward, values: Values, all_primals: bool = False
) -> Iterator[SSAValue]:
    for value, activity in zip(values, request.result_activities, strict=True):
        if activity.needs_primal or all_primals:
            yield s.value(value)
        if activity.is_dup and is_memref(value.type) and holds_float(contents(value.type)):
            _require_own_shadow(value, s)
        if activity.is_dup:
            yield s.shadow(value)


def _require_own_shadow(returned: SSAValue, s: Forward) -> None:
    """Const memory is its own shadow, which the caller would take for a derivative."""
    program, problem = s.facts.program, "a 'dup' result is memory that has no shadow"
    site, remedy = terminator(program.root.body), "make the result 'const', or that memory 'dup'"
    if not s.has_shadow(returned):
        raise program.refusal(site, problem, remedy)
    if has_memory := s.has_memory(returned):
        s.b.fail_if(s.b.negation(has_memory), program.describe(site, problem, remedy))


def _drop_unwanted(request: RequestOp, results: Sequence[T]) -> Sequence[T]:
    """The two halves of split mode share one forward function, which gives every primal."""
    if not isinstance(request, AugmentOp):
        return results
    wanted = [w for a in request.result_activities for w in [a.needs_primal] + [True] * a.is_dup]
    return [value for value, w in zip(results, [True, *wanted], strict=True) if w]


def _lane_types(request: RequestOp, context: Context) -> list[list[Attribute]]:
    """What the request would take and give at width 1."""
    return [[item.type for item in side] for side in sides_of(request, context.symbols)]


def _forward_mode(request: RequestOp, context: Context) -> dict[str, Operation]:
    root = context.facts.program.root
    b = functions.declare(context, root, "jvp", *_lane_types(request, context))
    s = Forward(context, b)
    reset_shadows(context, b, None)
    _enter(request, s, iter(b.block.args))
    s.write(root.body)
    b.op("func.return", list(_outputs(request, s, root.returned)))
    return {request.name: functions.function_of(b)}


def _replay_mode(request: RequestOp, context: Context) -> dict[str, Operation]:
    check_replay(context.facts, context.rule)
    root = context.facts.program.root
    b = functions.declare(context, root, "replay", *_lane_types(request, context))
    s = Replay(context, b)
    reset_shadows(context, b, None)
    _enter(request, s, iter(b.block.args))
    s.start(b.block.args[-1])
    s.write(root.body)
    b.op("func.return", list(_outputs(request, s, root.returned)))
    pass_tape(context)
    return {request.name: functions.function_of(b)}


def _seed_and_sweep(request: RequestOp, s: Reverse, seeds: Iterator[SSAValue]) -> list[SSAValue]:
    """Writes the root's reverse sweep, and gives the adjoints of the active arguments."""
    root = s.facts.program.root
    s.b.op("ad.tape_turn", (s.tape,))
    for value, activity in zip(root.returned, request.result_activities, strict=True):
        if activity.is_active:
            s.give(value, next(seeds))
    s.write(root.body)
    pairs = zip(root.body.args, request.arg_activities, strict=True)
    return [s.take_or_zero(parameter) for parameter, activity in pairs if activity.is_active]


def _reverse_mode(request: RequestOp, context: Context) -> dict[str, Operation]:
    """Both sweeps of the root share a function, so its values and its stack need no tape."""
    root = context.facts.program.root
    inputs, outputs = _lane_types(request, context)
    b = functions.declare(context, root, "sweeps", [POINTER, *inputs], outputs)
    tape, *operands = b.block.args
    first, operands = Augment(context, b, tape, is_outermost=True), iter(operands)
    reset_shadows(context, b, tape)
    _enter(request, first, operands)
    first.write(root.body)
    primals = list(_outputs(request, first, root.returned))
    b.op("func.return", [*primals, *_seed_and_sweep(request, Reverse(first, b, tape), operands)])
    return {request.name: _with_new_tape(context, functions.function_of(b), "gradient", keep=False)}


def _split_mode(request: RequestOp, context: Context) -> dict[str, Operation]:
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
    b.store(b.constant(context.family), first.tape)
    reset_shadows(context, b, first.tape)
    _enter(request, first, iter(b.block.args[1:]))
    first.write(root.body)
    b.op("func.return", list(_outputs(request, first, root.returned, all_primals=True)))

    back = functions.declare(context, root, "pullback", [*inputs, *seeds, POINTER], adjoints)
    s = Reverse(first, back, back.block.args[-1])
    back.op("func.return", _seed_and_sweep(request, s, iter(back.block.args[len(inputs) :])))
    # Values of the entry block are popped at its start, and the turn must come before them.
    turn = next(op for op in back.block.ops if op.name == "ad.tape_turn")
    turn.detach()
    start = Builder.at_start(back.block)
    is_foreign = start.compare("ne", start.load(s.tape, i64), context.family)
    problem = f"this tape was not made for '{demangle(root.name)}' with these activities"
    start.fail_if(
        is_foreign, describe(request, problem, "give both sweeps the same function and markers")
    )
    start.insert(turn)
    return {
        AugmentOp.name: _with_new_tape(context, functions.function_of(b), "augmented", keep=True),
        ReverseOp.name: functions.function_of(back),
    }


def _with_new_tape(context: Context, sweep: Operation, role: str, keep: bool) -> Operation:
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


_WRITERS: dict[type[RequestOp], Callable[[RequestOp, Context], dict[str, Operation]]] = {
    FwddiffOp: _forward_mode,
    FwdsplitOp: _replay_mode,
    AutodiffOp: _reverse_mode,
    AugmentOp: _split_mode,
    ReverseOp: _split_mode,
}
