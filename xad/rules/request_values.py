"""Values that a request makes on entry, and that all of its generated functions may use.

The shadows of globals and the shadow map are such values. They belong to one run of the request,
so they cannot be kept in globals: two threads may run it at once.
"""

from collections import defaultdict
from collections.abc import Hashable, Sequence

from xdsl.dialects.builtin import FunctionType, UnitAttr
from xdsl.ir import Operation, SSAValue

from xad.dialects.build import Builder, replace
from xad.dialects.functions import callee_name, entry, signature, symbol_name
from xad.graphs import reachable
from xad.ir.loops import block_of

_PLACEHOLDER = "xad_request_value"


class RequestValues:
    """A request's values, by key.

    While functions are still being written, it is not known which will need which value. So a use
    is first written as a placeholder, and `pass_down` adds the parameters at the end.
    """

    def __init__(self) -> None:
        self._values: dict[Hashable, SSAValue] = {}

    def __contains__(self, key: Hashable) -> bool:
        return key in self._values

    def __getitem__(self, key: Hashable) -> SSAValue:
        """Returns the value as the root function has it."""
        return self._values[key]

    def define(self, key: Hashable, value: SSAValue) -> None:
        """Records a value, which must be in the entry block of the request's root function."""
        self._values[key] = value

    def use(self, b: Builder, key: Hashable) -> SSAValue:
        """Returns the value, or a placeholder for it, for use at the position of `b`."""
        value = self._values[key]
        if block_of(value) is b.block:
            return value
        placeholder = b.op("builtin.unrealized_conversion_cast", [value], [value.type])
        placeholder.attributes[_PLACEHOLDER] = UnitAttr()
        return placeholder.results[0]

    def pass_down(self, root: Operation, functions: Sequence[Operation]) -> None:
        """Hands each value from `root` along every chain of calls that leads to a use of it."""
        if not self._values:
            return
        by_name = {symbol_name(function): function for function in functions}
        calls = defaultdict[Operation, list[tuple[Operation, Operation]]](list)
        uses = defaultdict[SSAValue, list[tuple[Operation, Operation]]](list)
        for function in functions:
            for op in function.walk():
                if _PLACEHOLDER in op.attributes:
                    uses[op.operands[0]].append((function, op))
                elif callee := by_name.get(callee_name(op) or ""):
                    calls[callee].append((function, op))

        def callers(function: Operation) -> list[Operation]:
            return [] if function is root else [caller for caller, _ in calls[function]]

        for value, placeholders in uses.items():
            users = reachable((function for function, _ in placeholders), callers)
            local = {user: value if user is root else _add_parameter(user, value) for user in users}
            for function in users.keys() - {root}:
                for caller, call in calls[function]:
                    call.operands = (*call.operands, local[caller])
            for function, placeholder in placeholders:
                replace(placeholder, [local[function]])


def _add_parameter(function: Operation, like: SSAValue) -> SSAValue:
    block = entry(function)
    parameter = block.insert_arg(like.type, len(block.args))
    outputs = signature(function).outputs
    function.properties["function_type"] = FunctionType.from_lists(block.arg_types, outputs)
    return parameter
