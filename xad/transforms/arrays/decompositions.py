"""Replaces the ops that users have defined, through `xad.extend`, by their definitions."""

from collections.abc import Callable

from xdsl.context import Context
from xdsl.dialects.builtin import ModuleOp
from xdsl.ir import Operation

from xad.dialects.adoption import adopt
from xad.dialects.build import Builder, move_ops, replace
from xad.dialects.functions import entry, signature
from xad.dialects.locations import error_at
from xad.dialects.ops import FuncOp

DEFINITIONS: dict[str, Callable[[Operation, Context], ModuleOp]] = {}
"""For the name of an op, a function that returns a module with the op's definition."""


def expand_definitions(context: Context, root: Operation, around: tuple[str, ...] = ()) -> None:
    """Inlines the definition of each defined op in `root`.

    `around` names the definitions that `root` is itself inside, to detect a cycle.
    """
    walk = root.walk(region_first=True) if DEFINITIONS else ()
    for op in [op for op in walk if op.name in DEFINITIONS]:
        if op.name in around:
            raise error_at(op, f"'{op.name}' is defined in terms of itself", "use other ops there")
        module = DEFINITIONS[op.name](op, context)
        adopt(module)
        function, *others = list(module.ops) or [module]
        is_plain = isinstance(function, FuncOp) and len(function.body.blocks) == 1
        if others or not is_plain or signature(function) != (op.operand_types, op.result_types):
            problem = f"the definition of '{op.name}' does not have this op's types"
            raise error_at(op, problem, "give one func.func of one block, with these types")
        expand_definitions(context, function, (*around, op.name))
        for inner in function.walk():
            inner.location = op.location
        for parameter, operand in zip(entry(function).args, op.operands, strict=True):
            parameter.replace_all_uses_with(operand)
        replace(op, move_ops(entry(function), Builder.at(op)))
