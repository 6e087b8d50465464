"""Replaces the calls of those functions of Enzyme's interface that need no derivative of their own.

Such a function, `__enzyme_double` say, is declared by the program and defined by nobody. As with a
request, a name counts if it contains Enzyme's, so it may be mangled or have a suffix.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import count

from xad.errors import XadError
from xad.llvm.text.instructions import Call, located, rewrite_calls
from xad.llvm.text.module import Symbol, TextModule
from xad.llvm.text.places import error_at
from xad.llvm.text.syntax import Operand, globals_in

_NOTHING = "@xad_nothing"
_INTEGER = re.compile(r"i(\d+)")


@dataclass
class CallSite:
    """A call that is being replaced, and the function that holds it."""

    module: TextModule
    holder: Symbol
    call: Call
    _unused_names: Iterator[str]

    def new_local(self) -> str:
        """Returns a name that the holder does not use, even with a suffix."""
        return next(self._unused_names)

    def error(self, problem: str, remedy: str) -> XadError:
        return error_at(self.module, self.holder, str(self.call), problem, remedy)

    def function_at(self, position: int) -> Symbol | None:
        """Returns the function that an argument names, if it names one."""
        given = self.call.arguments[position : position + 1]
        if not given or given[0].value not in self.module.symbols:
            return None
        symbol = self.module.symbols[self.module.aliasee(given[0].value)]
        return symbol if symbol.is_function else None

    def integer_at(self, position: int) -> int | None:
        """Returns the constant that an argument is, if it is one."""
        given = self.call.arguments[position : position + 1]
        return int(given[0].value) if given and re.fullmatch(r"-?\d+", given[0].value) else None

    def replaced_by(self, *instructions: str) -> str:
        """Returns the text that runs `instructions` in place of the call."""
        lines = [f"  {each}{located(self.call.location)}" for each in instructions]
        if self.call.opcode == "invoke":  # It also ends its block, and a handler may expect it.
            self.module.define(_NOTHING, "void", "", ["ret void"])
            successors = self.call.suffix[self.call.suffix.index(" to label ") :]
            lines.append(f"  invoke void {_NOTHING}(){successors}")
        return "\n".join(lines)

    def parameters(self) -> list[Operand]:
        """Returns the call's arguments as the parameters `%a0`, `%a1`, ... of a new function."""
        return [each._replace(value=f"%a{n}") for n, each in enumerate(self.call.arguments)]

    def drop_markers(self, markers: Sequence[str]) -> None:
        """Replaces with zero each argument that is a marker.

        A marker that went anywhere but to a request would be taken for a wrapper's.
        """
        for index, argument in enumerate(self.call.arguments):
            if markers[index]:
                self.call.arguments[index] = argument._replace(value="zeroinitializer")

    def redirected(self, stem: str, lines: Sequence[str]) -> str:
        """Returns a call of a new function with these `lines`, which takes `parameters`."""
        name, result = self.module.fresh(stem), self.call.signature[0]
        self.module.define(name, result, ", ".join(map(str, self.parameters())), lines)
        return str(replace(self.call, prefix=f"{result} ", callee=name))


def declarations(module: TextModule, pattern: str) -> set[str]:
    """Returns the functions with no body in whose names `pattern` is found."""
    return {
        name
        for name, symbol in module.symbols.items()
        if "__enzyme_" in name and symbol.is_function and not symbol.body
        if re.search(pattern, name)
    }


def replace_calls(module: TextModule, pattern: str, new_text: Callable[[CallSite], str]) -> None:
    """Puts new text in the place of each call of the `declarations` that `pattern` finds."""
    callees = declarations(module, pattern)
    if not callees:
        return
    numbers = count()

    def replace_one(holder: Symbol, call: Call) -> str:
        names = (f"%xad.call.{number}" for number in numbers)
        return new_text(CallSite(module, holder, call, (n for n in names if n not in holder.body)))

    for holder in module.functions():
        if any(callee in holder.body for callee in callees):
            holder.body = rewrite_calls(
                holder.body, callees.__contains__, partial(replace_one, holder)
            )
    users = (symbol for symbol in module.symbols.values() if "__enzyme_" in symbol.body)
    for callee in callees.difference(*(globals_in(user.body) for user in users)):
        del module.symbols[callee]


def conversion(value: Operand, type: str) -> str | None:
    """Returns the instruction that turns a promoted argument into a `type`, if C has one."""
    given, wanted = _INTEGER.fullmatch(value.type), _INTEGER.fullmatch(type)
    if value.type == type:
        opcode = "bitcast"
    elif given and wanted:
        opcode = "sext" if int(given[1]) < int(wanted[1]) else "trunc"
    elif (value.type, type) == ("double", "float"):
        opcode = "fptrunc"
    else:
        return None
    return f"{opcode} {value.type} {value.value} to {type}"
