"""The derivatives of whole functions.

    tangent   (arguments, shadows) -> (results, shadows)
    forward   (tape, arguments, shadow addresses) -> (results, shadow addresses)
    reverse   (tape, adjoints of the results) -> (adjoints of the arguments)

Each has only the shadows and adjoints that the analysis found a use for.
"""

from collections.abc import Callable, Sequence
from typing import cast

from xdsl.dialects.builtin import StringAttr, UnitAttr
from xdsl.ir import Attribute, Block, Operation, SSAValue

from xad.analysis.call_graph import CallGraphNode
from xad.dialects.build import Builder, Values, integer
from xad.dialects.types import POINTER
from xad.engine.control_flow import bind, with_shadows
from xad.ir.symbols import keep_out_of_line, private_function
from xad.rules.sweeps import Augment, DiffContext, Forward, Reverse


def declare(
    context: DiffContext,
    source: CallGraphNode,
    role: str,
    inputs: Sequence[Attribute],
    outputs: Sequence[Attribute],
) -> Builder:
    """Adds a function made from `source` to the module, and gives a builder for its body."""
    b = Builder(Block(arg_types=inputs), None, source.op.location)
    function = private_function(context.symbols.unused(f"{source.name}_{role}"), b.block, outputs)
    function.location = source.op.location
    function.attributes = {"xad_source": StringAttr(source.name)} | source.op.attributes
    function.attributes |= {
        "xad_derivative_id": integer(context.tape_id),
        "xad_internal": UnitAttr(),
    }
    if context.facts.tracks_owners:  # It seldom runs, and then spends its time in the runtime.
        keep_out_of_line(function, "optnone")
    context.generated.append(context.symbols.add(function))
    return b


def function_of(b: Builder) -> Operation:
    return cast(Operation, b.block.parent_op())


def _crossing_types(values: Values, wanted: Sequence[bool]) -> list[Attribute]:
    return [x.type for x in values] + [x.type for x, w in zip(values, wanted, strict=True) if w]


def _write(s: Forward, source: CallGraphNode, arguments: Values) -> None:
    bind(s, source.body.args, map(s.has_shadow, source.body.args), arguments)
    s.write(source.body)
    s.b.op("func.return", with_shadows(s, source.returned, map(s.has_shadow, source.returned)))


def _signature(source: CallGraphNode, like: Forward) -> list[list[Attribute]]:
    sides = source.body.args, source.returned
    return [_crossing_types(side, [like.has_shadow(x) for x in side]) for side in sides]


def tangent(source: CallGraphNode, caller: Forward) -> Operation:
    context = caller.context
    if (source, "tangent") not in context.made:
        b = declare(context, source, "tangent", *_signature(source, caller))
        context.made[source, "tangent"] = function_of(b)
        _write(type(caller)(context, b), source, b.block.args)
    return context.made[source, "tangent"]


def advance(source: CallGraphNode, caller: Augment) -> Operation:
    """A forward function that no reverse function goes with."""
    context = caller.context
    key = source, "advance", context.rule
    if key not in context.made:
        inputs, outputs = _signature(source, caller)
        b = declare(context, source, "advance", [POINTER, *inputs], outputs)
        context.made[key] = function_of(b)
        s = type(caller)(context, b, b.block.args[0], is_outermost=False)
        _write(s, source, b.block.args[1:])
    return context.made[key]


def sweeps(
    source: CallGraphNode,
    caller: Augment,
    hand_back: Callable[[Reverse, Values, Values], None] | None = None,
) -> tuple[Operation, Operation]:
    """The forward and the reverse function.

    With `hand_back`, the second takes a pointer for each adjoint of a parameter, and returns none.
    """
    context = caller.context
    key = source, "sweeps", context.rule, hand_back
    if key not in context.made:
        inputs, outputs = _signature(source, caller)
        seeds, adjoints = (active(context, side) for side in (source.returned, source.body.args))
        first = declare(context, source, "forward", [POINTER, *inputs], outputs)
        second = declare(
            context,
            source,
            "reverse",
            [POINTER, *(x.type for x in seeds), *(POINTER for _ in adjoints if hand_back)],
            [x.type for x in adjoints if not hand_back],
        )
        context.made[key] = function_of(first), function_of(second)
        forward = type(caller)(context, first, first.block.args[0], is_outermost=False)
        _write(forward, source, first.block.args[1:])
        reverse = Reverse(forward, second, second.block.args[0])
        for value, seed in zip(seeds, second.block.args[1:], strict=False):
            reverse.add_adjoint(value, seed)
        reverse.write(source.body)
        if hand_back:
            hand_back(reverse, adjoints, second.block.args[1 + len(seeds) :])
        second.op("func.return", [reverse.take_or_zero(x) for x in adjoints if not hand_back])
    return context.made[key]


def active(context: DiffContext, values: Values) -> list[SSAValue]:
    return [value for value in values if value in context.facts.active]
