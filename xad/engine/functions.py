"""Writes the derivatives of whole functions, which the rules for calls use.

There are three forms:

    tangent   (arguments, shadows) -> (results, shadows)
    forward   (tape, arguments, shadow addresses) -> (results, shadow addresses)
    reverse   (tape, adjoints of the results) -> (adjoints of the arguments)

Each has only the shadows and adjoints that the analysis found a use for. A function is recorded
in `DiffContext.made` before its body is written, so that a recursive call finds it.
"""

from collections.abc import Callable, Sequence
from typing import cast

from xdsl.dialects.builtin import StringAttr, UnitAttr
from xdsl.ir import Attribute, Block, Operation, SSAValue

from xad.analysis.call_graph import CallGraphNode
from xad.dialects.build import Builder, Values, integer
from xad.dialects.marks import Mark
from xad.dialects.types import POINTER
from xad.engine.control_flow import bind, with_shadows
from xad.ir.symbols import keep_out_of_line, private_function
from xad.rules.sweeps import Augment, DiffContext, Forward, Reverse

StoreAdjoints = Callable[[Reverse, Values, Values], None]
"""Takes the active parameters and a pointer for each, and leaves their adjoints there."""


def declare(
    context: DiffContext,
    source: CallGraphNode,
    role: str,
    inputs: Sequence[Attribute],
    outputs: Sequence[Attribute],
) -> Builder:
    """Adds a function made from `source` to the module, and returns a builder for its body."""
    b = Builder(Block(arg_types=inputs), None, source.op.location)
    function = private_function(context.symbols.unused(f"{source.name}_{role}"), b.block, outputs)
    function.location = source.op.location
    # If the source is itself a derivative, errors keep naming the function that it was made from.
    function.attributes = {"xad_source": StringAttr(source.name)} | source.op.attributes
    function.attributes[Mark.DERIVATIVE_ID] = integer(context.tape_id)
    function.attributes[Mark.INTERNAL] = UnitAttr()
    if source.is_inactive:  # What it stores is constant to a derivative around this one, too.
        function.attributes["xad_inactive"] = UnitAttr()
    if context.facts.tracks_owners:  # It seldom runs, and then spends its time in the runtime.
        keep_out_of_line(function, "optnone")
    context.generated.append(context.symbols.add(function))
    return b


def function_of(b: Builder) -> Operation:
    """Returns the function whose body a builder from `declare` writes."""
    return cast(Operation, b.block.parent_op())


def active(context: DiffContext, values: Values) -> list[SSAValue]:
    """Returns those of the values that carry a derivative."""
    return [value for value in values if value in context.facts.active]


def _types_with_shadows(values: Values, s: Forward) -> list[Attribute]:
    """Returns the types of what `with_shadows` gives for these values in a sweep like `s`."""
    shadowed = [value for value in values if s.has_shadow(value)]
    return [value.type for value in (*values, *shadowed)]


def _write_body(s: Forward, source: CallGraphNode, arguments: Values) -> None:
    bind(s, source.body.args, map(s.has_shadow, source.body.args), arguments)
    s.write(source.body)
    s.b.op("func.return", with_shadows(s, source.returned, map(s.has_shadow, source.returned)))


def _declare_forward(source: CallGraphNode, role: str, caller: Augment) -> Builder:
    inputs = [POINTER, *_types_with_shadows(source.body.args, caller)]
    outputs = _types_with_shadows(source.returned, caller)
    return declare(caller.context, source, role, inputs, outputs)


def _write_forward(source: CallGraphNode, caller: Augment, b: Builder) -> Augment:
    """Writes the body of a forward function with a sweep of the caller's kind, and returns that."""
    tape, *arguments = b.block.args
    s = type(caller)(caller.context, b, tape, is_outermost=False)
    _write_body(s, source, arguments)
    return s


def tangent(source: CallGraphNode, caller: Forward) -> Operation:
    """Returns the forward-mode derivative of a function."""
    context = caller.context
    key = source, "tangent"
    if key not in context.made:
        inputs = _types_with_shadows(source.body.args, caller)
        outputs = _types_with_shadows(source.returned, caller)
        b = declare(context, source, "tangent", inputs, outputs)
        context.made[key] = function_of(b)
        _write_body(type(caller)(context, b), source, b.block.args)
    return context.made[key]


def advance(source: CallGraphNode, caller: Augment) -> Operation:
    """Returns a forward function that no reverse function goes with, for an untaped loop."""
    context = caller.context
    key = source, "advance", context.rule
    if key not in context.made:
        b = _declare_forward(source, "advance", caller)
        context.made[key] = function_of(b)
        _write_forward(source, caller, b)
    return context.made[key]


def sweeps(
    source: CallGraphNode, caller: Augment, store_adjoints: StoreAdjoints | None = None
) -> tuple[Operation, Operation]:
    """Returns the forward function and the reverse function.

    With `store_adjoints`, the reverse function returns nothing, and takes a pointer for the adjoint
    of each active parameter instead.
    """
    context = caller.context
    key = source, "sweeps", context.rule, store_adjoints
    if key in context.made:
        return context.made[key]

    results = active(context, source.returned)
    parameters = active(context, source.body.args)
    inputs = [POINTER, *(result.type for result in results)]
    outputs = [parameter.type for parameter in parameters]
    if store_adjoints:
        inputs += [POINTER] * len(parameters)
        outputs = []
    forward = _declare_forward(source, "forward", caller)
    b = declare(context, source, "reverse", inputs, outputs)
    context.made[key] = function_of(forward), function_of(b)

    tape, *arguments = b.block.args
    s = Reverse(_write_forward(source, caller, forward), b, tape)
    for result, seed in zip(results, arguments, strict=False):
        s.add_adjoint(result, seed)
    s.write(source.body)
    if store_adjoints:
        store_adjoints(s, parameters, arguments[len(results) :])
        b.op("func.return")
    else:
        b.op("func.return", [s.take_or_zero(parameter) for parameter in parameters])
    return context.made[key]
