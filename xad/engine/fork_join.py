"""The rule for fork calls: calls that a runner makes on other threads (`ir/fork_calls.py`).

In the reverse sweep fork and join swap places, and each thread has a tape of its own. A team,
which ends with its call, is reversed where it was forked. A thread that outlasts its call is
reversed from wherever it was joined, which only its runner knows. The adjoint of its fork call
waits for that to finish.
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
from xad.dialects.marks import Mark
from xad.engine import functions
from xad.engine.control_flow import with_shadows
from xad.engine.recompute import UntapedSweep
from xad.ir.fork_calls import ForkCall, exclusively, fork_call_of
from xad.rules.sweeps import Augment, Forward, Reverse, Rule


def _launch(op: Operation) -> ForkCall:
    return cast(ForkCall, fork_call_of(op))


def _differentiated_callee(op: Operation, facts: Facts) -> CallGraphNode | None:
    (callee,) = facts.program.callees[op].values()
    return callee if callee in facts.differentiated else None


def _arguments(op: Operation, callee: CallGraphNode, s: Forward) -> Values:
    return with_shadows(s, op.operands, map(s.has_shadow, callee.body.args))


def _write_fork(b: Builder, launch: ForkCall, function: Operation, arguments: Values) -> Operation:
    # The runner passes the first arguments whether or not they are used, so pruning keeps them.
    function.attributes[Mark.PINNED] = integer(launch.supplied)
    return launch.mark(b.call(function, arguments))


def _add_to_totals(s: Reverse, parameters: Values, totals: Values) -> None:
    """Adds one thread's share in the adjoints of what the whole team was given by value."""
    if not parameters:
        return
    with exclusively(s.b, s.context.symbols):
        for parameter, total in zip(parameters, totals, strict=True):
            so_far = s.b.load(total, parameter.type)
            s.b.store(s.sum(parameter, so_far, s.take_or_zero(parameter)), total)


class ForkCallRule(Rule):
    """The rule for a fork call, whatever library it came from."""

    is_thread_safe = True

    def describe(self, op: Operation, memory: Memory) -> None:
        launch = _launch(op)
        memory.link(op, op.operands, memory.program.callee(op, callee_name(op) or ""))
        if launch.has_control:  # The runner reads the control block, and rewrites it at any time.
            control = op.operands[1 if launch.has_tape else 0]
            memory.access(Access(op, control, None, ConcreteType.INTEGER, writes=False))
            memory.watch(control, lambda object, _: memory.wiped.add(object))

    def can_rerun(self, op: Operation) -> bool:
        return _launch(op).repeats

    def check(self, op: Operation, facts: Facts) -> None:
        if not facts.request.REVERSE:
            return
        launch = _launch(op)
        if launch.has_tape:
            raise facts.program.error_at(
                op,
                "the reverse derivative of a parallel region cannot itself be reversed",
                "use forward mode for the outer derivative",
            )
        (callee,) = facts.program.callees[op].values()
        if launch.outlasts and not facts.active.isdisjoint(callee.body.args):
            problem = "a thread is given an active float in the guise of a pointer"
            raise facts.program.error_at(op, problem, "pass its address")

    def tangent(self, op: Operation, s: Forward) -> None:
        if callee := _differentiated_callee(op, s.facts):
            tangent = functions.tangent(callee, s)
            new = _write_fork(s.b, _launch(op), tangent, _arguments(op, callee, s))
        else:
            new = s.copy(op)
        # The copies of an inner derivative's two calls must pair up with each other alone.
        if pair := cast(Any, op.attributes.get(Mark.FORK_PAIR)):
            new.attributes[Mark.FORK_PAIR] = array(i64, *pair.get_values(), s.context.tape_id)

    def augment(self, op: Operation, s: Augment) -> None:
        callee = _differentiated_callee(op, s.facts)
        if callee is None:
            s.copy(op)
        elif isinstance(s, UntapedSweep):
            launch = ForkCall(f"{_launch(op).runner}_again", has_tape=True)
            advance = functions.advance(callee, s)
            _write_fork(s.b, launch, advance, (s.tape, *_arguments(op, callee, s)))
        else:
            launch = _launch(op)._replace(has_tape=True)
            forward, _ = functions.sweeps(callee, s, _add_to_totals)
            new = _write_fork(s.b, launch, forward, (s.tape, *_arguments(op, callee, s)))
            s.notes[op] = array(i64, s.context.tape_id, next(s.context.numbers))
            new.attributes[Mark.FORK_PAIR if launch.outlasts else Mark.CALL_SITE] = s.notes[op]

    def adjoint(self, op: Operation, s: Reverse) -> None:
        callee = _differentiated_callee(op, s.facts)
        if callee is None:
            return
        pairs = zip(op.operands, callee.body.args, strict=True)
        arguments = [argument for argument, parameter in pairs if parameter in s.facts.active]
        start = Builder.at_start(s.frame)  # In a loop, an alloca would grow the stack.
        totals = [start.alloca(start.constant(size_of(argument.type))) for argument in arguments]
        for argument, total in zip(arguments, totals, strict=True):
            s.b.store(s.b.zero(argument.type), total)

        launch = _launch(op)
        reversing = ForkCall(f"{launch.runner}_undo", has_tape=True, has_control=False)
        _, reverse = functions.sweeps(callee, s.first, _add_to_totals)
        new = _write_fork(s.b, reversing, reverse, [s.tape, *totals])
        new.attributes[Mark.FORK_PAIR if launch.outlasts else Mark.REVERSES] = s.first.notes[op]
        for argument, total in zip(arguments, totals, strict=True):
            s.add_adjoint(argument, s.b.load(total, argument.type))


FORK_CALL = ForkCallRule()
