"""Helps the rules for libraries to write functions around the library's own."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import cached_property

from xad.frontend.prepare import enzyme_abi
from xad.llvm.text.instructions import rewrite_calls
from xad.llvm.text.module import Symbol, TextModule
from xad.llvm.text.syntax import Operand, operands, result_type

Rules = dict[str, Callable[["Editor", Symbol, re.Match[str]], None]]
"""For a pattern that matches the start of a function's name, what to do with the function."""
WIDENINGS = {"float": "fpext", "double": "bitcast", "x86_fp80": "fptrunc"}
NARROWINGS = {"float": "fptrunc", "double": "bitcast", "x86_fp80": "fpext"}
"""The instructions that convert each type of float to a double, and back."""


def numbered(like: Sequence[Operand]) -> list[Operand]:
    """Returns parameters of the same types, which are called `%a0` and so on."""
    return [x._replace(attributes=_passing(x), value=f"%a{n}") for n, x in enumerate(like)]


def _passing(parameter: Operand) -> tuple[str, ...]:
    return tuple(word for word in parameter.attributes if word in ("zeroext", "signext"))


def listed(items: Sequence[Operand]) -> str:
    return ", ".join(map(str, items))


class Editor:
    """Adds functions to a working copy, of which the requests reach those in `reached`."""

    def __init__(self, module: TextModule, reached: Collection[str]) -> None:
        self.module = module
        self.reached = reached

    @cached_property
    def order(self) -> int:
        """The depth to which requests are nested, which bounds the order of any derivative."""
        symbols = self.module.symbols
        stubs = set(filter(enzyme_abi.is_stub, self.reached))
        depth = 1
        for _ in range(len(stubs)):  # The bound is for a request that reaches itself.
            inner = self.module.reach(name for stub in stubs for name in symbols[stub].references())
            stubs = set(filter(enzyme_abi.is_stub, inner))
            if stubs:
                depth += 1
        return depth

    @property
    def steps(self) -> str:
        """The argument that says how many steps a model takes. Higher derivatives need more."""
        return f"i32 {3 if self.order > 1 else 1}"

    def runtime(self, result: str, name: str, arguments: str) -> str:
        """Returns the text of a call to a function in runtime/bodies, which it declares."""
        self.module.declare(name, result, ", ".join(each.type for each in operands(arguments)))
        return f"call {result} {name}({arguments})"

    def define(self, result: str, parameters: Sequence[Operand], *lines: str) -> Symbol:
        """Adds a function of these `lines`, which returns `%result` unless it is void."""
        last = "ret void" if result == "void" else f"ret {result} %result"
        body = "\n  ".join(("entry:", *lines, last))
        name = self.module.fresh("xad_modelled")
        types = listed(parameters)
        function = Symbol(name, "function", "internal", "", f"{result} ", types, body=body)
        self.module.add(function)
        return function

    def forward(self, function: Symbol, arguments: Sequence[Operand], name: str = "%result") -> str:
        """Returns the text of a call to `function`, whose result is called `name`."""
        result = result_type(function.prefix)[1]
        call = f"call {result} {function.name}({listed(arguments)})"
        return call if result == "void" else f"{name} = {call}"

    def inactive(self, function: Symbol) -> Symbol:
        """Adds a function that calls `function`, and through which no derivative passes."""
        parameters, result = numbered(function.parameters), result_type(function.prefix)[1]
        wrapper = self.define(result, parameters, self.forward(function, parameters))
        wrapper.suffix = self.module.group(["noinline", '"xad_inactive"'])
        return wrapper

    def redirect(self, function: Symbol, wrapper: Symbol) -> None:
        """Has the program's calls of `function` go to `wrapper`."""
        for caller in map(self.module.symbols.__getitem__, self.reached):
            if caller.is_function and function.name in caller.body:
                caller.body = rewrite_calls(
                    caller.body,
                    function.name.__eq__,
                    lambda call: str(replace(call, callee=wrapper.name)),
                )
