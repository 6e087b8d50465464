"""Calls to functions whose bodies are differentiated.

An indirect call is dispatched on its primal pointer, among the functions that it may point at.
"""

from collections.abc import Callable
from typing import cast

from xdsl.dialects.builtin import i1, i64
from xdsl.ir import Operation

from xad.analysis.analysis_manager import Facts
from xad.analysis.call_graph import CallGraphNode
from xad.analysis.memory_model import ANYWHERE, MemoryObject, ObjectKind
from xad.analysis.points_to import Memory
from xad.dialects.build import Builder, Values, array
from xad.dialects.functions import call_arguments, callee_name, signature, symbol_name
from xad.dialects.types import holds_float, holds_pointer
from xad.engine import functions
from xad.engine.control_flow import bind, with_shadows
from xad.rules.sweeps import Augment, Forward, Reverse, Rule, Sweep


def _callees(op: Operation, facts: Facts) -> list[CallGraphNode]:
    """Those that need a derivative."""
    return [f for f in facts.program.callees.get(op, {}).values() if f in facts.differentiated]


def _dispatch(
    op: Operation,
    s: Sweep,
    callees: list[CallGraphNode],
    call: Callable[[CallGraphNode], Values],
    otherwise: Callable[[], Values],
) -> Values:
    if op.name != "llvm.call" or callee_name(op):
        return call(callees[0])
    if not callees:
        return otherwise()

    def arm(write: Callable[[], Values]) -> Callable[[Builder], Values]:
        def body(b: Builder) -> Values:
            with s.into(b):
                return write()

        return body

    first, *rest = callees
    is_first = s.b.compare("eq", s.value(op.operands[0]), s.b.address(first.name))
    return s.b.branch(
        is_first, arm(lambda: call(first)), arm(lambda: _dispatch(op, s, rest, call, otherwise))
    )


class Call(Rule):
    is_thread_safe = True

    def describe(self, op: Operation, memory: Memory) -> None:
        program, arguments = memory.program, call_arguments(op)

        def link(function: Operation) -> None:
            name, types = symbol_name(function), (tuple(x.type for x in arguments), op.result_types)
            if name not in program.callees.get(op, ()) and signature(function) == types:
                memory.link(op, arguments, program.callee(op, name))

        def reach(object: MemoryObject, _: object) -> None:
            if object.origin is ObjectKind.FUNCTION:
                link(cast(Operation, object.site))
            elif object.root and op not in memory.clobbers:
                memory.clobbers.append(op)
                for argument in arguments:
                    if holds_pointer(argument.type):
                        memory.overwrite_integers(op, argument)
                for result in op.results:
                    if holds_pointer(result.type):
                        memory.point(result, memory.unknown, ANYWHERE)
                for candidate in program.candidates(op):
                    link(candidate)

        if name := callee_name(op):
            link(program.symbols[name])
        else:
            memory.watch(op.operands[0], reach)

    def check(self, op: Operation, facts: Facts) -> None:
        count = len(facts.program.callees.get(op, ()))
        if (
            op.name == "func.call_indirect"
            and _callees(op, facts)
            and (count > 1 or op in facts.memory.clobbers)
        ):
            problem = "an active call may go to one of several functions"
            raise facts.program.error_at(op, problem, "choose among direct calls with scf.if")
        if not count and op in facts.memory.clobbers and self._takes_varied(op, facts):
            raise facts.program.error_at(op, *_UNKNOWN_CALLEE)

    @staticmethod
    def _takes_varied(op: Operation, facts: Facts) -> bool:
        return not facts.program.owner[op].is_inactive and any(
            (holds_float(x.type) and x in facts.varied)
            or (holds_pointer(x.type) and facts.reaches_varied(x))
            for x in call_arguments(op)
        )

    def _forward(
        self, op: Operation, s: Forward, call: Callable[[CallGraphNode, Values], Operation]
    ) -> None:
        callees, wanted = _callees(op, s.facts), [s.has_shadow(result) for result in op.results]

        def differentiated(callee: CallGraphNode) -> Values:
            arguments = with_shadows(s, call_arguments(op), map(s.has_shadow, callee.body.args))
            bind(s, op.results, map(s.has_shadow, callee.returned), call(callee, arguments).results)
            return crossing()

        def plain() -> Values:
            self._require_known_callee(op, s)
            s.copy(op)
            return crossing()

        def crossing() -> Values:
            values = with_shadows(s, op.results, wanted)
            for result in op.results:
                s.shadows.pop(result, None)
            return values

        results = _dispatch(op, s, callees, differentiated, plain) if callees else plain()
        bind(s, op.results, wanted, results)

    def _require_known_callee(self, op: Operation, s: Forward) -> None:
        if op.name != "llvm.call" or callee_name(op) or not self._takes_varied(op, s.facts):
            return
        is_unknown = s.b.constant(1, i1)
        for name in s.facts.program.callees.get(op, ()):
            differs = s.b.compare("ne", s.value(op.operands[0]), s.b.address(name))
            is_unknown = s.b.arith("andi", is_unknown, differs)
        s.b.abort_if(is_unknown, s.facts.program.describe(op, *_UNKNOWN_CALLEE))

    def tangent(self, op: Operation, s: Forward) -> None:
        self._forward(op, s, lambda callee, given: s.b.call(functions.tangent(callee, s), given))

    def advance(self, op: Operation, s: Augment) -> None:
        self._forward(op, s, lambda f, given: s.b.call(functions.advance(f, s), (s.tape, *given)))

    def augment(self, op: Operation, s: Augment) -> None:
        def call(callee: CallGraphNode, given: Values) -> Operation:
            new = s.b.call(functions.sweeps(callee, s)[0], (s.tape, *given))
            site = array(i64, s.context.tape_id, next(s.context.numbers))
            new.attributes["xad_site"] = s.notes[op, callee] = site
            return new

        self._forward(op, s, call)

    def adjoint(self, op: Operation, s: Reverse) -> None:
        callees, active = _callees(op, s.facts), s.facts.active
        if not callees:
            return
        seeds = [s.take_adjoint(result) for result in op.results]
        arguments = [(n, x) for n, x in enumerate(call_arguments(op)) if x in active]

        def differentiated(callee: CallGraphNode) -> Values:
            pairs = zip(callee.returned, seeds, strict=True)
            given = [seed or s.b.zero(value.type) for value, seed in pairs if value in active]
            new = s.b.call(functions.sweeps(callee, s.first)[1], (s.tape, *given))
            new.attributes["xad_undoes"] = s.first.notes[op, callee]
            adjoints = dict(
                zip(functions.active(s.context, callee.body.args), new.results, strict=True)
            )
            return [adjoints.get(callee.body.args[n]) or s.b.zero(x.type) for n, x in arguments]

        def plain() -> Values:
            return [s.b.zero(x.type) for _, x in arguments]

        for (_, x), adjoint in zip(
            arguments, _dispatch(op, s, callees, differentiated, plain), strict=True
        ):
            s.add_adjoint(x, adjoint)


_UNKNOWN_CALLEE = (
    "an active value is passed through a pointer to a function that is not part of this program",
    "add the source that defines the function to the build",
)

CALL = Call()
