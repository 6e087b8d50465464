"""Inlines calls to functions whose bodies are one block, and single iterations of loops."""

from collections.abc import Callable
from functools import cache
from math import inf

from xdsl.dialects.builtin import CallSiteLoc, NameLoc, StringAttr
from xdsl.ir import Operation, Region, SSAValue

from xad.dialects.build import Builder, Values, move_ops, replace
from xad.dialects.functions import entry, signature, symbol_name
from xad.dialects.ops import FuncCallOp
from xad.ir import loops
from xad.ir.symbols import Symbols, inherit_tuning, private_function
from xad.transforms.canonicalise_scf import structure_function


def clone_iteration(b: Builder, loop: Operation, arguments: Values) -> Values:
    """Writes a copy of a loop's body on these arguments, and returns what it hands on."""
    body = loops.body(loop)
    mapping = dict[SSAValue, SSAValue](zip(body.args, arguments, strict=True))
    for op in list(body.ops)[:-1]:
        b.insert(op.clone(mapping))
    return [mapping.get(value, value) for value in loops.terminator(body).operands]


def inline(call: Operation, body: Region, arguments: Values) -> None:
    """Replaces an op with the one block of `body`, which is left empty."""
    for parameter, argument in zip(body.block.args, arguments, strict=True):
        parameter.replace_all_uses_with(argument)
    replace(call, move_ops(body.block, Builder.at(call)))


def _calls(function: Operation) -> list[FuncCallOp]:
    return [op for op in function.walk() if isinstance(op, FuncCallOp)]


def inlined_size(name: str, symbols: Symbols) -> float:
    """Returns the ops that a function has once its calls are inlined, or `inf` if it recurses."""
    running = set[str]()

    @cache
    def size(name: str) -> float:
        if name in running:
            return inf
        running.add(name)
        callees = sum(size(call.callee_name or "") for call in _calls(symbols[name]))
        running.remove(name)
        return callees + sum(1 for _ in symbols[name].walk())

    return size(name)


def inlined_copy(name: str, symbols: Symbols, prepare: Callable[[Operation], None]) -> Operation:
    """Returns a private copy of a function with one block and no calls. It is in no module.

    `prepare` is applied to the copy of each function first. None of them may recurse.
    """

    @cache
    def flattened(name: str) -> Operation:
        function = symbols[name]
        copy = private_function(name, function.regions[0].clone(), signature(function).outputs)
        copy.location = function.location
        prepare(copy)
        if entry(copy).next_block:
            structure_function(copy)
        for call in _calls(copy):
            callee = flattened(call.callee_name or "")
            body = callee.regions[0].clone()
            # An error in the inlined code still names its function, and the call that led there.
            source = StringAttr(symbol_name(callee))
            for op in body.walk():
                op.location = CallSiteLoc(NameLoc(source, op.location), call.location)
            inline(call, body, call.operands)
        return copy

    copy = flattened(name)
    inherit_tuning(symbols[name], copy)
    if "arg_attrs" in symbols[name].properties:
        copy.properties["arg_attrs"] = symbols[name].properties["arg_attrs"]
    return copy
