"""Launches. Fork and join swap places, and each thread has a tape of its own.

A team is undone where it was launched. A thread that outlasts its launch is undone from wherever
it was waited for, which only its runner knows, and the launch's adjoint waits for that to finish.
"""

from typing import Any, cast

from xdsl.dialects.builtin import i64
from xdsl.ir import Operation

from xad.analysis.analysis_manager import Facts
from xad.analysis.call_graph import CallGraphNode
from xad.analysis.memory_model import Access, ConcreteType
from xad.analysis.points_to import Memory
from xad.dialects.build import Builder, Values, array, integer
from xad.dialects.functions import callee_name
from xad.dialects.layout import size_of
from xad.engine import functions
from xad.engine.control_flow import with_shadows
from xad.engine.recompute import UntapedSweep
from xad.ir.fork_calls import PINNED, TWIN, Launch, exclusively, launch_of
from xad.rules.sweeps import Augment, Forward, Reverse, Rule


def _launch(op: Operation) -> Launch:
    return cast(Launch, launch_of(op))


def _callee(op: Operation, facts: Facts) -> CallGraphNode | None:
    (function,) = facts.program.callees[op].values()
    return function if function in facts.differentiated else None


def _arguments(op: Operation, callee: CallGraphNode, s: Forward) -> Values:
    return with_shadows(s, op.operands, map(s.has_shadow, callee.body.args))


def _write(b: Builder, launch: Launch, function: Operation, arguments: Values) -> Operation:
    function.attributes[PINNED] = integer(launch.supplied)
    return launch.mark(b.call(function, arguments))


def _add_up(s: Reverse, parameters: Values, totals: Values) -> None:
    """Every member of a team has a share in the adjoints of what it was given by value."""
    if parameters:
        with exclusively(s.b, s.context.symbols):
            for x, total in zip(parameters, totals, strict=True):
                s.b.store(s.sum(x, s.b.load(total, x.type), s.take_or_zero(x)), total)


class Launches(Rule):
    is_thread_safe = True

    def describe(self, op: Operation, memory: Memory) -> None:
        launch = _launch(op)
        memory.link(op, op.operands, memory.program.callee(op, callee_name(op) or ""))
        if launch.has_control:
            control = op.operands[launch.has_tape]
            memory.access(Access(op, control, None, ConcreteType.INTEGER, writes=False))
            memory.watch(control, lambda object, _: memory.wiped.add(object))

    def can_rerun(self, op: Operation) -> bool:
        return _launch(op).repeats

    def check(self, op: Operation, facts: Facts) -> None:
        if facts.request.REVERSE and _launch(op).has_tape:
            raise facts.program.error_at(
                op,
                "the reverse derivative of a parallel region cannot itself be reversed",
                "use forward mode for the outer derivative",
            )
        (callee,) = facts.program.callees[op].values()
        if facts.request.REVERSE and _launch(op).outlasts and facts.active & {*callee.body.args}:
            problem = "a thread is given an active float in the guise of a pointer"
            raise facts.program.error_at(op, problem, "pass its address")

    def tangent(self, op: Operation, s: Forward) -> None:
        if callee := _callee(op, s.facts):
            new = _write(s.b, _launch(op), functions.tangent(callee, s), _arguments(op, callee, s))
        else:
            new = s.copy(op)
        if twin := cast(Any, op.attributes.get(TWIN)):
            new.attributes[TWIN] = array(i64, *twin.get_values(), s.context.tape_id)

    def augment(self, op: Operation, s: Augment) -> None:
        if not (callee := _callee(op, s.facts)):
            s.copy(op)
            return
        if isinstance(s, UntapedSweep):
            again = Launch(f"{_launch(op).runner}_again", has_tape=True)
            _write(s.b, again, functions.advance(callee, s), (s.tape, *_arguments(op, callee, s)))
            return
        launch, forward = (
            _launch(op)._replace(has_tape=True),
            functions.sweeps(callee, s, _add_up)[0],
        )
        new = _write(s.b, launch, forward, (s.tape, *_arguments(op, callee, s)))
        s.notes[op] = array(i64, s.context.tape_id, next(s.context.numbers))
        new.attributes[TWIN if launch.outlasts else "xad_site"] = s.notes[op]

    def adjoint(self, op: Operation, s: Reverse) -> None:
        if callee := _callee(op, s.facts):
            launch = _launch(op)
            undoing = Launch(f"{launch.runner}_undo", has_tape=True, has_control=False)
            given = [op.operands[x.index] for x in callee.body.args if x in s.facts.active]
            start = Builder.at_start(s.entry)
            totals = [start.alloca(start.constant(size_of(x.type))) for x in given]
            for x, total in zip(given, totals, strict=True):
                s.b.store(s.b.zero(x.type), total)
            reverse = functions.sweeps(callee, s.first, _add_up)[1]
            new = _write(s.b, undoing, reverse, [s.tape, *totals])
            new.attributes[TWIN if launch.outlasts else "xad_undoes"] = s.first.notes[op]
            for x, total in zip(given, totals, strict=True):
                s.add_adjoint(x, s.b.load(total, x.type))


LAUNCHES = Launches()
