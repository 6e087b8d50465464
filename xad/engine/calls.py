"""The rule for calls to functions whose bodies are differentiated.

A direct call becomes a call to a derivative from `functions`. An indirect call compares its primal
pointer with each function that it may point at, and calls the derivative of the one that matches:

    if (p == f) f_tangent(x, dx); else if (p == g) g_tangent(x, dx); else p(x);

So function pointers need no shadows.
"""

from collections.abc import Callable
from functools import cache, partial

from xdsl.dialects.builtin import i1, i64
from xdsl.ir import Operation, SSAValue

from xad.analysis.analysis_manager import Facts
from xad.analysis.call_graph import CallGraphNode
from xad.analysis.memory_model import ANYWHERE
from xad.analysis.points_to import Memory, Node
from xad.dialects.build import Builder, Values, array
from xad.dialects.functions import call_arguments, signature, symbol_name
from xad.dialects.marks import Mark
from xad.dialects.ops import CallOp, LLVMCallOp, LLVMLoadOp, defining_op
from xad.dialects.types import POINTER, holds_float, holds_pointer
from xad.engine import functions
from xad.engine.control_flow import bind, with_shadows
from xad.ir.addresses import alternatives
from xad.rules.sweeps import Augment, Forward, Reverse, Rule, Sweep

_UNKNOWN_CALLEE = (
    "an active value is passed through a pointer to a function that is not part of this program",
    "add the source that defines the function to the build",
)


def _differentiated_callees(op: Operation, facts: Facts) -> list[CallGraphNode]:
    callees = facts.program.callees.get(op, {}).values()
    return [callee for callee in callees if callee in facts.differentiated]


def _function_pointer(op: Operation) -> SSAValue | None:
    """Returns the callee of an indirect `llvm.call`. A value of function type has no address."""
    return op.callee_pointer if isinstance(op, LLVMCallOp) else None


def _dispatch(
    op: Operation,
    s: Sweep,
    callees: list[CallGraphNode],
    call: Callable[[CallGraphNode], Values],
    otherwise: Callable[[], Values],
) -> Values:
    """Writes `call` for whichever of `callees` the op goes to, and `otherwise` for any other."""
    pointer = _function_pointer(op)
    if pointer is None:
        return call(callees[0])
    if not callees:
        return otherwise()
    first, *rest = callees

    def call_first(b: Builder) -> Values:
        with s.into(b):
            return call(first)

    def call_another(b: Builder) -> Values:
        with s.into(b):
            return _dispatch(op, s, rest, call, otherwise)

    is_first = s.b.compare("eq", s.value(pointer), s.b.address(first.name))
    return s.b.branch(is_first, call_first, call_another)


def _takes_varied(op: Operation, facts: Facts) -> bool:
    """Returns whether a call's arguments hold, or lead to, a float that depends on an input."""
    return not facts.program.owner[op].is_inactive and any(
        (holds_float(argument.type) and argument in facts.varied)
        or (holds_pointer(argument.type) and facts.reaches_varied(argument))
        for argument in call_arguments(op)
    )


def _require_known_callee(op: Operation, s: Forward) -> None:
    """Stops the program if an indirect call is about to hand a varied value to unknown code."""
    pointer = _function_pointer(op)
    if pointer is None or not _takes_varied(op, s.facts):
        return
    is_unknown = s.b.constant(1, i1)
    for name in s.facts.program.callees.get(op, ()):
        differs = s.b.compare("ne", s.value(pointer), s.b.address(name))
        is_unknown = s.b.arith("andi", is_unknown, differs)
    s.b.abort_if(is_unknown, s.facts.program.describe(op, *_UNKNOWN_CALLEE))


def _describe_unknown_callee(op: Operation, memory: Memory) -> None:
    """Describes a call that may go to code outside the program."""
    memory.clobbers.append(op)
    for argument in call_arguments(op):
        if holds_pointer(argument.type):
            memory.overwrite_integers(op, argument)
    for result in op.results:
        if holds_pointer(result.type):
            memory.point(result, memory.unknown, ANYWHERE)


def _method_lookup(op: CallOp) -> tuple[SSAValue | None, list[int]]:
    """Returns the argument from which a call loads its callee, and the offsets of those loads.

    That is so for a virtual call, and for `joint->apply(joint)` in C. Each callee is then given
    only the objects that lead to it, which keeps one class from being taken for another.
    """
    pointer = op.callee_pointer
    offsets = list[int]()
    while pointer and pointer.type == POINTER and len(offsets) < 2:
        load = defining_op(pointer, LLVMLoadOp)
        places = alternatives(load.ptr) if load else []
        if len(places) != 1:
            break
        ((pointer, offset),) = places
        offsets.insert(0, offset)
        if pointer in op.arguments:
            return pointer, offsets
    return None, []


class CallRule(Rule):
    """The rule for a call, direct or not, that no library's or user's rule claims."""

    is_thread_safe = True

    def describe(self, op: Operation, memory: Memory) -> None:
        assert isinstance(op, CallOp)
        program = memory.program
        types = tuple(argument.type for argument in op.arguments), op.result_types
        receiver, offsets = _method_lookup(op)
        candidates = cache(partial(program.candidates, op))

        def link(target: Node, function: Operation) -> None:
            """Adds a callee, whose receiver may point where `target` does."""
            name = symbol_name(function)
            if name not in program.callees.get(op, ()):
                if signature(function) != types:
                    return
                memory.link(op, op.arguments, program.callee(op, name), receiver)
            parameters = program.callees[op][name].body.args
            for argument, parameter in zip(op.arguments, parameters, strict=True):
                if argument is receiver:
                    memory.derive(target, parameter)

        def watch(target: Node, pointer: Node) -> None:
            @cache
            def link_candidates() -> None:
                if op not in memory.clobbers:
                    _describe_unknown_callee(op, memory)
                for candidate in candidates():
                    link(target, candidate)

            memory.watch_callees(pointer, partial(link, target))
            # An object with a root is the caller's, and so the pointer came from outside.
            memory.watch(pointer, lambda object, _: object.root and link_candidates())

        if receiver:
            memory.watch_methods(receiver, offsets, watch)
        elif op.callee_pointer:
            watch(None, op.callee_pointer)
        else:
            link(None, program.symbols[op.callee_name or ""])

    def check(self, op: Operation, facts: Facts) -> None:
        count = len(facts.program.callees.get(op, ()))
        is_uncertain = count > 1 or op in facts.memory.clobbers
        if op.name == "func.call_indirect" and is_uncertain and _differentiated_callees(op, facts):
            problem = "an active call may go to one of several functions"
            raise facts.program.error_at(op, problem, "choose among direct calls with scf.if")
        if count == 0 and op in facts.memory.clobbers and _takes_varied(op, facts):
            raise facts.program.error_at(op, *_UNKNOWN_CALLEE)

    def _forward(
        self, op: Operation, s: Forward, call: Callable[[CallGraphNode, Values], Operation]
    ) -> None:
        """Writes the op in any forward sweep. `call` calls one callee's derivative."""
        callees = _differentiated_callees(op, s.facts)
        wanted = [s.has_shadow(result) for result in op.results]

        def take_results() -> Values:
            # The shadows are forgotten, so that the next arm does not use those of this one.
            values = with_shadows(s, op.results, wanted)
            for result in op.results:
                s.shadows.pop(result, None)
            return values

        def call_derivative(callee: CallGraphNode) -> Values:
            arguments = with_shadows(s, call_arguments(op), map(s.has_shadow, callee.body.args))
            bind(s, op.results, map(s.has_shadow, callee.returned), call(callee, arguments).results)
            return take_results()

        def call_original() -> Values:
            _require_known_callee(op, s)
            s.copy(op)
            return take_results()

        if callees:
            results = _dispatch(op, s, callees, call_derivative, call_original)
        else:
            results = call_original()
        bind(s, op.results, wanted, results)

    def tangent(self, op: Operation, s: Forward) -> None:
        def call(callee: CallGraphNode, arguments: Values) -> Operation:
            return s.b.call(functions.tangent(callee, s), arguments)

        self._forward(op, s, call)

    def advance(self, op: Operation, s: Augment) -> None:
        """Writes the call in a forward sweep that will not be reversed."""

        def call(callee: CallGraphNode, arguments: Values) -> Operation:
            return s.b.call(functions.advance(callee, s), (s.tape, *arguments))

        self._forward(op, s, call)

    def augment(self, op: Operation, s: Augment) -> None:
        def call(callee: CallGraphNode, arguments: Values) -> Operation:
            forward, _ = functions.sweeps(callee, s)
            new = s.b.call(forward, (s.tape, *arguments))
            # The tape planner finds the call that reverses this one by the number of the site.
            site = array(i64, s.context.tape_id, next(s.context.numbers))
            new.attributes[Mark.CALL_SITE] = s.notes[op, callee] = site
            return new

        self._forward(op, s, call)

    def adjoint(self, op: Operation, s: Reverse) -> None:
        callees = _differentiated_callees(op, s.facts)
        if not callees:
            return
        active = s.facts.active
        seeds = [s.take_adjoint(result) for result in op.results]
        arguments = {n: value for n, value in enumerate(call_arguments(op)) if value in active}

        def call_reverse(callee: CallGraphNode) -> Values:
            pairs = zip(callee.returned, seeds, strict=True)
            given = [seed or s.b.zero(value.type) for value, seed in pairs if value in active]
            _, reverse = functions.sweeps(callee, s.first)
            new = s.b.call(reverse, (s.tape, *given))
            new.attributes[Mark.REVERSES] = s.first.notes[op, callee]
            parameters = callee.body.args
            adjoints = dict(zip(functions.active(s.context, parameters), new.results, strict=True))
            return [
                adjoints.get(parameters[n]) or s.b.zero(argument.type)
                for n, argument in arguments.items()
            ]

        def zeros() -> Values:
            return [s.b.zero(argument.type) for argument in arguments.values()]

        adjoints = _dispatch(op, s, callees, call_reverse, zeros)
        for argument, adjoint in zip(arguments.values(), adjoints, strict=True):
            s.add_adjoint(argument, adjoint)


CALL = CallRule()
