"""Gives each way to ask for implicit differentiation one form, for which the engine has a rule.

That form is a call to an *equation*: a new function that takes one step of a fixed point, or works
out the residual of a root. An attribute names the *solver*, another new function with the same
parameters, which does what the program asked for:

    xad_root(solve, residual, z, n, data)
      ->  r = calloc(n, 8)
          xad_equation(settings, r, z, 8 * n, arguments) {ad.implicit = [@xad_solver, 1]}
          free(r)
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple, cast

from xdsl.dialects.builtin import ArrayAttr, SymbolRefAttr, f64, i32, i64
from xdsl.ir import Block, Operation, SSAValue

from xad.dialects.build import Builder, Values, array, integer
from xad.dialects.functions import callee_name, enclosing_function, referenced, signature
from xad.dialects.marks import Mark
from xad.dialects.types import POINTER, shape
from xad.ir.arrays import dimensions
from xad.ir.descriptors import bytes_of
from xad.ir.runtime_calls import call_runtime
from xad.ir.symbols import Symbols, inherit_tuning, private_function
from xad.rules.add_adjoints import add
from xad.rules.memref import clear_memref
from xad.rules.registry import expands

_REDUCTION = 1e-24
"""The factor by which the squared norm of the error must fall, unless the program gives one."""
_MOST_TURNS = 100_000


class Settings(NamedTuple):
    """The first operands of a call to an equation. The pointers may be null."""

    reduction: SSAValue
    most_turns: SSAValue
    control: SSAValue
    solver: SSAValue
    transposed_solver: SSAValue
    """These two solve the linear system approximately, and are called with `data`."""
    data: SSAValue
    residual: SSAValue

    @staticmethod
    def default(b: Builder) -> "Settings":
        return Settings(
            b.constant(_REDUCTION, f64), b.constant(_MOST_TURNS), *[b.zero(POINTER)] * 5
        )


@dataclass
class EquationCall:
    """A view of a call to an equation. The settings are followed by the arrays of unknowns."""

    op: Operation

    def __post_init__(self) -> None:
        solver, count = cast(Any, self.op.attributes[Mark.IMPLICIT]).data
        start = len(Settings._fields)
        end = start + 2 * count.value.data
        operands = list(self.op.operands)
        self.solver_name: str = solver.root_reference.data
        self.settings = Settings(*operands[:start])
        self.states = list(zip(operands[start:end:2], operands[start + 1 : end : 2], strict=True))
        """Each array of unknowns, with its size in bytes."""
        self.arguments = operands[end:]


def _call_equation(
    request: Operation,
    b: Builder,
    symbols: Symbols,
    settings: Settings,
    states: Values,
    write_equation: Callable[[Builder, SSAValue, Values], object],
) -> Values:
    """Replaces a request. `write_equation` is given the residual and the request's operands."""
    operands = [*settings, *states, *request.operands]

    def define(stem: str, write: Callable[[Builder, SSAValue, Values], object]) -> Operation:
        inner = Builder(Block(arg_types=[x.type for x in operands]), None, request.location)
        own = Settings(*inner.block.args[: len(settings)])
        write(inner, own.residual, inner.block.args[len(settings) + len(states) :])
        inner.op("func.return")
        function = private_function(symbols.unused(stem), inner.block, ())
        inherit_tuning(enclosing_function(request), function)
        return symbols.add(function)

    solver = define("xad_solver", lambda b, _, arguments: b.like(request, arguments))
    call = b.call(define("xad_equation", write_equation), operands)
    name = SymbolRefAttr(cast(Any, solver.properties["sym_name"]))
    call.attributes[Mark.IMPLICIT] = ArrayAttr([name, integer(len(states) // 2)])
    return []


def _bytes(b: Builder, count: SSAValue) -> SSAValue:
    return b.exact("muli", b.resize(count, i64), 8)


@expands("@xad_fixed_point", signature="ppip->.?")
def _fixed_point(op: Operation, b: Builder, symbols: Symbols) -> Values:
    def take_step(b: Builder, _: SSAValue, arguments: Values) -> None:
        step, z, _, data = arguments
        b.call_through(step, [z, data], [i32])

    states = [op.operands[1], _bytes(b, op.operands[2])]
    return _call_equation(op, b, symbols, Settings.default(b), states, take_step)


@expands("@xad_fixed_point_of", signature="pppfip(pi)+->.?")
def _fixed_point_of(op: Operation, b: Builder, symbols: Symbols) -> Values:
    """Expands what the front end makes of `__enzyme_fixed_point`."""

    def take_step(b: Builder, _: SSAValue, arguments: Values) -> None:
        b.call_through(arguments[1], [arguments[2]])

    reduction, most_turns, control, *states = op.operands[3:]
    chosen = {"reduction": reduction, "most_turns": most_turns, "control": control}
    return _call_equation(op, b, symbols, Settings.default(b)._replace(**chosen), states, take_step)


def _with_residual(
    op: Operation,
    b: Builder,
    symbols: Symbols,
    settings: Settings,
    unknown: tuple[SSAValue, SSAValue],
    write_residual: Callable[[Builder, SSAValue, Values], object],
) -> Values:
    """Replaces a request for a root in so many doubles, whose residual starts as zeros."""
    z, count = unknown
    size = _bytes(b, count)
    position = list(op.operands).index(count)

    def evaluate(b: Builder, residual: SSAValue, arguments: Values) -> None:
        b.clear(residual, _bytes(b, arguments[position]))
        write_residual(b, residual, arguments)

    (residual,) = call_runtime(b, symbols, "malloc", [b.exact("addi", size, 8)], POINTER)
    b.abort_if(b.compare("eq", residual, b.zero(POINTER)), "error: out of memory")
    _call_equation(op, b, symbols, settings._replace(residual=residual), [z, size], evaluate)
    call_runtime(b, symbols, "free", [residual])
    return []


@expands("@xad_root", signature="pppip->.?")
def _root(op: Operation, b: Builder, symbols: Symbols) -> Values:
    def write_residual(b: Builder, residual: SSAValue, arguments: Values) -> None:
        _, function, z, _, data = arguments
        b.call_through(function, [residual, z, data])

    unknown = op.operands[2], op.operands[3]
    return _with_residual(op, b, symbols, Settings.default(b), unknown, write_residual)


@expands("@xad_linear_solve", signature="pppppip->.?")
def _linear_solve(op: Operation, b: Builder, symbols: Symbols) -> Values:
    """Expands into the root of A z - b, with the program's solvers as preconditioners."""

    def write_residual(b: Builder, residual: SSAValue, arguments: Values) -> None:
        _, _, multiply, z, right_hand_side, count, data = arguments

        def subtract(b: Builder, index: SSAValue) -> None:
            at, given = (b.offset(array, index, f64) for array in (residual, right_hand_side))
            b.store(add(b, b.load(at, f64), b.value("arith.negf", [b.load(given, f64)])), at)

        b.call_through(multiply, [residual, z, data])
        b.loop(b.resize(count, i64), subtract)

    solver, transposed, _, z, _, count, data = op.operands
    chosen = {"solver": solver, "transposed_solver": transposed, "data": data}
    settings = Settings.default(b)._replace(**chosen)
    return _with_residual(op, b, symbols, settings, (z, count), write_residual)


@expands(re.compile(r"@xad_implicit(_\d+)?"))
def _of_dialect(op: Operation, b: Builder, symbols: Symbols) -> Values:
    """Expands what `transforms/implicit_ops.py` makes of `ad.fixed_point` and `ad.root`."""
    equation = symbols[referenced(symbols[callee_name(op) or ""], "xad_equation") or ""]
    z, settings = op.operands[0], Settings.default(b)
    sizes = dimensions(b, z)
    states = [z, bytes_of(b, z.type, [b.resize(size, i64) for size in sizes])]
    if signature(equation).outputs:  # Only a step has a result.
        return _call_equation(op, b, symbols, settings, states, lambda b, _, x: b.call(equation, x))

    def write_residual(b: Builder, residual: SSAValue, arguments: Values) -> None:
        clear_memref(residual, b)
        b.call(equation, [residual, *arguments])

    dynamic = [size for size, known in zip(sizes, shape(z.type), strict=True) if known < 0]
    segments = array(i32, len(dynamic), 0)
    residual = b.value("memref.alloc", dynamic, z.type, operandSegmentSizes=segments)
    _call_equation(op, b, symbols, settings._replace(residual=residual), states, write_residual)
    b.op("memref.dealloc", [residual])
    return []
