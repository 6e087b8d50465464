"""Keeps what is read by way of an inactive global inactive through LLVM's optimiser.

Once it has inlined a container's accessors, LLVM would hand a value that was stored under one
mention of the global straight to a load under another. So each mention gets an address of its own
for that time. Afterwards the loads are in plain sight, even those from memory that the global owns.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import count

from xad.frontend.prepare import enzyme_abi
from xad.frontend.prepare.inactive import FLOAT, InactiveValues, private_copy
from xad.llvm.text.instructions import (
    Call,
    Cast,
    Load,
    Return,
    Store,
    calls_in,
    parse,
    rewrite_calls,
)
from xad.llvm.text.module import Symbol, TextModule
from xad.llvm.text.pointers import THREAD_LOCAL, Pointers, root_of
from xad.llvm.text.syntax import GLOBAL, globals_in

_DISGUISE = "@xad_disguise"
# It has an effect, so that two calls are not merged.
_EFFECTS = ("nounwind", "willreturn", "nosync", "nofree", "memory(inaccessiblemem: readwrite)")
_MENTION = re.compile(
    rf"(?<= )(?:getelementptr [a-z ]*\([^@()\n]*ptr ({GLOBAL})[^@()\n]*\)|({GLOBAL}))(?=[,)]|$)"
)
"""Matches a global, or a constant offset from one, that is a whole operand."""
_ACCEPTS_ANY_ADDRESS = ("load", "store", "getelementptr", "call", "invoke")


def disguise_inactive_globals(module: TextModule) -> None:
    """Passes each mention of an inactive global through a call that LLVM cannot see into."""
    variables = enzyme_abi.inactive_variables(module)
    variables = {name for name in variables if "addrspace" not in module.symbols[name].prefix}
    if not variables:
        return
    numbers = count()

    def rewrite(line: str) -> str:
        if variables.isdisjoint(globals_in(line)) or parse(line).opcode not in _ACCEPTS_ANY_ADDRESS:
            return line
        if THREAD_LOCAL in line:  # Its operand must be the variable itself.
            return line
        calls: list[str] = []

        def disguise(mention: re.Match[str]) -> str:
            before = line[: mention.start()]
            is_nested = re.search(r"[a-z] \([^()]*$", before)
            if (mention[1] or mention[2]) not in variables or is_nested:
                return mention[0]
            name = f"%xad.disguised.{next(numbers)}"
            calls.append(f"  {name} = call ptr {_DISGUISE}(ptr {mention[0]})")
            return name

        changed = _MENTION.sub(disguise, line)
        return "\n".join([*calls, changed])

    for function in module.functions():
        is_stub = enzyme_abi.is_stub(function.name)
        if not is_stub and not variables.isdisjoint(globals_in(function.body)):
            function.body = "\n".join(map(rewrite, function.body.split("\n")))
    suffix = module.group(_EFFECTS)
    module.add(Symbol(_DISGUISE, "function", prefix="ptr ", type="ptr", suffix=suffix))


class _Loads:
    """Makes constant the numbers that optimised code loads by way of an inactive global."""

    def __init__(self, module: TextModule) -> None:
        self.module = module
        self.variables = enzyme_abi.inactive_variables(module)
        self._inactive = InactiveValues(module)
        self._ruled = enzyme_abi.registered_functions(module)
        self._variants: dict[tuple[str, tuple[int, ...]], tuple[str, bool]] = {}

    def hide(self, function: Symbol, parameters: Iterable[str]) -> bool:
        """Makes the loads in `function` inactive, where `parameters` point into such globals too.

        Returns whether all that the function returns are pointers of that kind.
        """
        roots = {*self.variables, *parameters}
        callees: dict[str, str] = {}
        while True:  # The result of a call may be another root.
            pointers = Pointers(function, roots, is_deep=True, adopts_new_memory=True)
            known = len(roots)
            for call in calls_in(function.body, self._can_enter):
                given = [n for n, x in enumerate(call.arguments) if x.value in pointers.found]
                if given:
                    callees[str(call)], returns_one = self._variant(call.callee, given)
                    roots |= {call.result} if returns_one else set()
            if len(roots) == known:
                break

        def redirect(call: Call) -> str:
            return str(replace(call, callee=callees.get(str(call), call.callee)))

        function.body = rewrite_calls(function.body, self._can_enter, redirect)
        for each in pointers.instructions:
            if isinstance(each, Load) and pointers.is_accessed_by(each):
                type = each.type
                if FLOAT.search(type) or (type in ("i32", "i64") and _is_moved(each, pointers)):
                    self._inactive.hide(function, each.result, type)
        returned = [
            root_of(each.value) for each in pointers.instructions if isinstance(each, Return)
        ]
        return function.signature[0] == "ptr" and pointers.found.issuperset(filter(None, returned))

    def _can_enter(self, name: str) -> bool:
        callee = self.module.symbols.get(name)
        is_plain = name not in self._ruled and not enzyme_abi.is_stub(name)
        return bool(callee and callee.is_function and callee.body) and is_plain

    def _variant(self, name: str, positions: Sequence[int]) -> tuple[str, bool]:
        """Returns the function to call with such pointers at `positions`, and `hide` of it."""
        key = name, tuple(positions)
        if key not in self._variants:
            copy = private_copy(self.module, self.module.symbols[name])
            body = copy.body
            self._variants[key] = copy.name, False  # For a recursive call meanwhile.
            given = (each.value for n, each in enumerate(copy.parameters) if n in positions)
            returns_one = self.hide(copy, given)
            self._variants[key] = name if copy.body == body else copy.name, returns_one
        return self._variants[key]


def _is_moved(load: Load, pointers: Pointers) -> bool:
    """Returns whether an integer may be a float in transit, since it is stored or reinterpreted."""
    for each in pointers.instructions:
        match each:
            case Store(value=value) | Cast(opcode="bitcast", source=value) if value == load.result:
                return True
    return False


def settle_inactive_globals(module: TextModule) -> None:
    """Takes off the disguises, and makes what is loaded by way of those globals constant."""

    def reveal(call: Call) -> str:
        return f"  {call.result} = getelementptr i8, ptr {call.arguments[0].value}, i64 0"

    if _DISGUISE in module.symbols:
        for function in (each for each in module.functions() if _DISGUISE in each.body):
            function.body = rewrite_calls(function.body, _DISGUISE.__eq__, reveal)
        del module.symbols[_DISGUISE]
    loads = _Loads(module)
    for function in module.functions():
        if loads.variables and not loads.variables.isdisjoint(globals_in(function.body)):
            loads.hide(function, ())
