"""The rule for a fixed point or a root, whose derivative is that of the solution.

The program's solver runs as a plain call, so none of its iterations is taped. Then the derivative
of the equation (see `rules/implicit.py`) runs at the solution again and again, under the direction
of runtime/bodies/implicit.c, until the shadows satisfy the linearised equation:

    forward mode    solve();  do { equation_tangent(); restore z; } while (next());
    forward sweep   solve();  equation_forward(own tape); restore z;
    reverse sweep   do { rewind own tape; equation_reverse(own tape); } while (next());
"""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, nullcontext

from xdsl.dialects.builtin import SymbolRefAttr, UnitAttr, f64, i1, i64
from xdsl.ir import Block, Operation, OpResult, SSAValue

from xad.analysis.analysis_manager import Facts
from xad.analysis.call_graph import CallGraphNode
from xad.analysis.memory_model import FLOAT_TYPES, Access, ConcreteType, MemoryLocation
from xad.analysis.points_to import Memory
from xad.dialects.ad.internal import LeaveOp
from xad.dialects.build import Builder, Values
from xad.dialects.functions import callee_name
from xad.dialects.layout import size_of
from xad.dialects.marks import Mark
from xad.dialects.op_info import canonical_name, integer_of, is_pure
from xad.dialects.ops import CallOp, LoadOp, StoreOp, WhileOp, ZeroOp, defining_op
from xad.dialects.types import POINTER, contents, holds_pointer, is_memref
from xad.engine import functions
from xad.engine.calls import CallRule
from xad.engine.control_flow import with_shadows
from xad.engine.custom import read_all
from xad.graphs import reachable
from xad.ir.descriptors import data_of
from xad.ir.runtime_calls import call_runtime
from xad.ir.symbols import Symbols, private_function
from xad.rules.accesses import require_shadow_if_read
from xad.rules.add_adjoints import add
from xad.rules.implicit import EquationCall
from xad.rules.opaque import OpaqueRule
from xad.rules.registry import RULES
from xad.rules.sweeps import Augment, Forward, Reverse, Rule, Sweep

_TO_INTEGER = ("arith.fptosi", "arith.fptoui")
# The verdicts of implicit.c.
_AGAIN = 1
_FAILED = 2
_CARRIES = 3
_OTHER_STATE = (
    "a step of this fixed point hands active floats to the next that are not among its unknowns",
    "make them unknowns too, or make the method the solver of xad_root",
)
_CHANGED_EQUATION = (
    "this solver has overwritten something that its equation reads",
    "have it work on a copy",
)
_NO_FIXED_POINT = (
    "the derivative of this fixed point does not converge",
    "the step must be a contraction, and must update the state even when it returns 0;"
    " if it only converges slowly, make it the solver of xad_root,"
    " or raise enzyme_fp_max_iters of __enzyme_fixed_point",
)
_NO_ROOT = (
    "the derivative of this solution does not converge",
    "the equation's Jacobian must be finite and not singular;"
    " a large system that is badly scaled or ill-conditioned needs the solvers of"
    " xad_linear_solve",
)


def _is_given(pointer: SSAValue) -> bool:
    return defining_op(pointer, ZeroOp) is None


def _raw(b: Builder, array: SSAValue) -> SSAValue:
    return data_of(b, array) if is_memref(array.type) else array


def _equation(op: Operation, facts: Facts) -> CallGraphNode:
    (equation,) = facts.program.callees[op].values()
    return equation


def _active_cells(z: SSAValue, size: SSAValue, facts: Facts) -> list[MemoryLocation]:
    places = facts.memory.targets(z).items()
    cells = (cell for object, place in places for cell in object.near(place, integer_of(size)))
    return [cell for cell in cells if cell in facts.active]


def _float_sizes(z: SSAValue, size: SSAValue, facts: Facts) -> set[int]:
    """Returns the sizes of the active floats in an array of unknowns."""
    scalars = {cell.scalar for cell in _active_cells(z, size, facts)} & FLOAT_TYPES.keys()
    return {size_of(FLOAT_TYPES[scalar]) for scalar in scalars}


def _outlives(write: Access, inside: Collection[CallGraphNode], facts: Facts) -> bool:
    """Returns whether a write may be to memory that is not allocated `inside` an equation."""
    sites = (cell.object.site for cell in write.cells)
    return any(site is None or facts.program.owner.get(site) not in inside for site in sites)


def _is_update(op: Operation) -> bool:
    """Returns whether an op stores a formula of what was in the same place, as `+=` does."""

    def operands(value: SSAValue) -> Values:
        return value.op.operands if isinstance(value, OpResult) and is_pure(value.op) else ()

    if not isinstance(op, StoreOp):
        return False
    loads = (defining_op(x, LoadOp) for x in reachable([op.value], operands))
    return any(load and tuple(load.operands) == tuple(op.operands[1:]) for load in loads)


def _running_total(op: Operation, facts: Facts) -> Operation | None:
    """Returns a store that updates an active float which the equation never sets afresh.

    implicit.c finds other state by its effect on the unknowns, but a total may have none.
    """
    inside = facts.program.reach([op])
    ops = (inner for function in inside for inner in function.ops)
    writes = [x for inner in ops for x in facts.memory.accesses.get(inner, ()) if x.writes]
    updates = [write for write in writes if _is_update(write.op)]
    exempt = {cell for write in writes if write not in updates for cell in write.cells}
    for z, size in EquationCall(op).states:
        exempt.update(_active_cells(z, size, facts))
    for write in updates:
        cells = (near for cell in write.cells for near in cell.object.near(cell.place, cell.size))
        is_carried = _outlives(write, inside, facts) and exempt.isdisjoint(cells)
        if is_carried and write.value in facts.active:
            return write.op
    return None


def _can_run_anywhere(op: Operation, facts: Facts) -> bool:
    """Returns whether an equation can be evaluated far from its solution, with no risk.

    A linear one can. Another might index a table, fail a test of its range, or never end.
    """
    if _is_given(EquationCall(op).settings.solver):
        return True
    for inner in (inner for function in facts.program.reach([op]) for inner in function.ops):
        is_unknown = isinstance(inner, CallOp) and not facts.program.callees.get(inner)
        if is_unknown and not (is_pure(inner) or inner in facts.memory.allocated):
            return False
        if isinstance(inner, (WhileOp, LeaveOp)) or canonical_name(inner) in _TO_INTEGER:
            return False
    return True


class ImplicitRule(Rule):
    """The rule for a call to an equation, which stands for the solver's call too."""

    def describe(self, op: Operation, memory: Memory) -> None:
        call = EquationCall(op)
        CallRule().describe(op, memory)
        memory.implicit_solves.append(op)
        # The solver is unknown code, which may read and write all that it can reach.
        memory.clobbers.append(op)
        for argument in call.arguments:
            if holds_pointer(argument.type):
                memory.overwrite_integers(op, read_all(op, argument, memory))
        for z, _ in call.states:  # The solution is put back after the equation has changed it.
            memory.watch(z, lambda object, _: memory.wiped.add(object))
        if _is_given(call.settings.residual):
            unit = op, "solution"
            z = call.states[0][0]
            memory.access(
                Access(op, call.settings.residual, None, ConcreteType.OUTSIDE, False, unit)
            )
            memory.access(Access(op, z, None, ConcreteType.OUTSIDE, True, unit))
        else:
            # The iteration watches every unknown, so each needs its derivative if another does.
            for index, (z, size) in enumerate(call.states):
                extent = integer_of(size)
                for writes in (False, True):
                    memory.access(Access(op, z, extent, ConcreteType.OUTSIDE, writes, (op, index)))
        if _is_given(call.settings.data):  # The reverse sweep calls a solver on it.
            everywhere = read_all(op, call.settings.data, memory)
            memory.watch(everywhere, lambda object, _: memory.wiped.add(object))
            memory.watch(everywhere, lambda object, _: memory.retained.add(object))

    def check(self, op: Operation, facts: Facts) -> None:
        if _equation(op, facts) not in facts.differentiated:
            return
        program = facts.program
        if facts.is_on_device:
            raise program.error_at(op, "a GPU cannot differentiate implicitly", "use a plain loop")
        for z, size in EquationCall(op).states:
            if _active_cells(z, size, facts) and _float_sizes(z, size, facts) not in ({4}, {8}):
                problem = "the equation does not use its unknowns as only floats, or only doubles"
                raise program.error_at(op, problem, "give each array of unknowns by itself")
        inside = program.reach([op])
        if update := _running_total(op, facts):
            problem = "each step of an implicit solve updates this float, which is not an unknown"
            raise program.error_at(update, problem, "make it one, or compute it after the solve")
        for inner in (inner for function in inside for inner in function.ops):
            for write in facts.memory.accesses.get(inner, ()):
                may_be_pointer = write.scalar in (ConcreteType.POINTER, ConcreteType.BITS)
                if (
                    write.writes
                    and may_be_pointer
                    and _outlives(write, inside, facts)
                    and facts.hides_shadow_address(write)
                ):
                    problem = "a step of an implicit solve changes a pointer to active memory"
                    raise program.error_at(inner, problem, "copy the values, and keep the pointers")

    def _solve(self, op: Operation, s: Forward) -> list[SSAValue] | None:
        """Writes the solver's call. Returns the saved states, unless there is no derivative."""
        call, symbols, b = EquationCall(op), s.context.symbols, s.b
        if _equation(op, s.facts) not in s.facts.differentiated:
            b.call(symbols[call.solver_name], s.values(op.operands))
            return None
        for write in s.facts.memory.accesses[op]:
            if write.writes and write.value in s.facts.active:
                require_shadow_if_read(write, s)
        states = [
            call_runtime(b, symbols, "xad_state_open", [_raw(b, s.value(z)), s.value(n)], POINTER)[
                0
            ]
            for z, n in call.states
        ]
        is_root = _is_given(call.settings.residual)
        is_checked = is_root and _can_run_anywhere(op, s.facts)
        with _requiring_same_equation(op, s, states[0]) if is_checked else nullcontext():
            b.call(symbols[call.solver_name], s.values(op.operands))
            _for_each(b, symbols, "xad_state_solved", states)
        return states

    def _iterate(
        self,
        op: Operation,
        s: Sweep,
        states: Values,
        turn: Callable[[Builder, Values], Values],
        totals: Values = (),
    ) -> Values:
        """Writes the loop around `turn`, which maps the `totals` to new ones. Returns the last."""
        call, symbols, b, facts = EquationCall(op), s.context.symbols, s.b, s.facts
        settings, is_reverse = call.settings, isinstance(s, Reverse)
        is_root = _is_given(settings.residual)
        residual = _raw(b, s.shadow(settings.residual)) if is_root else b.zero(POINTER)
        shadows = b.zero(POINTER)
        for state, (z, size) in zip(states, call.states, strict=True):
            if facts.has_shadow_address(z) and (units := _float_sizes(z, size, facts)):
                operands = [shadows, state, _raw(b, s.shadow(z)), residual, b.constant(min(units))]
                (shadows,) = call_runtime(b, symbols, "xad_shadows_add", operands, POINTER)
        solver = settings.transposed_solver if is_reverse else settings.solver
        chosen = settings.reduction, settings.most_turns, settings.control, solver, settings.data
        operands = [shadows, b.constant(int(is_reverse)), *s.values(chosen)]
        iteration = call_runtime(b, symbols, "xad_iteration_start", operands, POINTER)
        if is_root:
            call_runtime(b, symbols, "xad_iteration_start_root", iteration)

        inner = b.nested([i64, *(total.type for total in totals)])
        index, *carried = inner.block.args
        nexts = turn(inner, carried)
        call_runtime(inner, symbols, "xad_iteration_next", [*iteration, states[0]])
        # This call has no shadow among its arguments, so all lanes leave the loop together.
        (verdict,) = call_runtime(inner, symbols, "xad_state_verdict", states[:1], i64)
        message = facts.program.describe(op, *(_NO_ROOT if is_root else _NO_FIXED_POINT))
        inner.abort_if(inner.compare("eq", verdict, _FAILED), message)
        if not is_root:
            message = facts.program.describe(op, *_OTHER_STATE)
            inner.abort_if(inner.compare("eq", verdict, _CARRIES), message)
        nexts = [inner.exact("addi", index, 1), *nexts]
        again = inner.compare("eq", verdict, _AGAIN)
        loop = b.repeat_while([b.constant(0), *totals], inner.block, again, nexts)
        call_runtime(b, symbols, "xad_iteration_end", iteration)
        return loop.results[1:]

    def _arguments(self, op: Operation, s: Forward) -> Values:
        return with_shadows(s, op.operands, map(s.has_shadow, _equation(op, s.facts).body.args))

    def tangent(self, op: Operation, s: Forward) -> None:
        if (states := self._solve(op, s)) is None:
            return
        symbols, arguments = s.context.symbols, self._arguments(op, s)

        def turn(b: Builder, _: Values) -> Values:
            b.call(functions.tangent(_equation(op, s.facts), s), arguments)
            _for_each(b, symbols, "xad_state_restore", states)
            return []

        self._iterate(op, s, states, turn)
        _for_each(s.b, symbols, "free", states)

    def augment(self, op: Operation, s: Augment) -> None:
        if (states := self._solve(op, s)) is None:
            return
        b, symbols = s.b, s.context.symbols
        tape = b.op("ad.tape_new", (), [POINTER])
        tape.attributes[Mark.LONG_TAPE] = UnitAttr()
        b.op("ad.tape_defer", (s.tape, *tape.results), release=_tape_release(symbols))
        for state in states:
            symbols.declare("free", [POINTER], None, ["nounwind"])
            b.op("ad.tape_defer", (s.tape, state), release=SymbolRefAttr("free"))
        # The calls are not marked as each other's reverse, because the second repeats.
        forward, _ = functions.sweeps(_equation(op, s.facts), s)
        b.call(forward, (*tape.results, *self._arguments(op, s)))
        _for_each(b, symbols, "xad_state_restore", states)
        s.notes[op] = [*tape.results, *states]

    def adjoint(self, op: Operation, s: Reverse) -> None:
        if op not in s.first.notes:
            return
        tape, *states = map(s.lookup, s.first.notes[op])
        equation = _equation(op, s.facts)
        _, reverse = functions.sweeps(equation, s.first)
        active = [op.operands[x.index] for x in equation.body.args if x in s.facts.active]

        def turn(b: Builder, totals: Values) -> Values:
            b.op("ad.tape_rewind", (tape,))
            shares = b.call(reverse, (tape,)).results
            return [add(b, *pair) for pair in zip(totals, shares, strict=True)]

        totals = self._iterate(op, s, states, turn, [s.b.zero(x.type) for x in active])
        for operand, total in zip(active, totals, strict=True):
            s.add_adjoint(operand, total)


@contextmanager
def _requiring_same_equation(op: Operation, s: Forward, state: SSAValue) -> Iterator[None]:
    """Writes, around a solver's call, a check that the residual at one point stays the same."""
    b, symbols, residual = s.b, s.context.symbols, EquationCall(op).settings.residual
    unit = b.constant(size_of(contents(residual.type) if is_memref(residual.type) else f64))

    def evaluate() -> SSAValue:
        call_runtime(b, symbols, "xad_state_probe", [state, unit])
        b.call(symbols[callee_name(op) or ""], s.values(op.operands))
        return _raw(b, s.value(residual))

    call_runtime(b, symbols, "xad_state_note", [state, evaluate()])
    yield
    (differs,) = call_runtime(b, symbols, "xad_state_check", [state, evaluate(), unit], i1)
    b.abort_if(differs, s.facts.program.describe(op, *_CHANGED_EQUATION))


def _for_each(b: Builder, symbols: Symbols, function: str, states: Values) -> None:
    for state in states:
        call_runtime(b, symbols, function, [state])


def _tape_release(symbols: Symbols) -> SymbolRefAttr:
    """Returns a function that frees a tape."""
    name = "xad_release_inner_tape"
    if name not in symbols:
        b = Builder(Block(arg_types=[POINTER]))
        b.op("ad.tape_free", b.block.args)
        b.op("func.return")
        symbols.add(private_function(name, b.block, ()))
    return SymbolRefAttr(name)


class _SecondOrderRule(OpaqueRule):
    """Refuses to differentiate the iteration, which would stop by the first derivative alone."""

    def check(self, op: Operation, facts: Facts) -> None:
        problem = "an implicit solve cannot be differentiated twice"
        raise facts.program.error_at(op, problem, "for a higher derivative, use a plain loop")


IMPLICIT = ImplicitRule()
RULES.add(_SecondOrderRule(), "@xad_state_open")
