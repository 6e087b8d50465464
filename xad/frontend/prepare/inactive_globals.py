"""Keeping what is read by way of an inactive global constant through LLVM's optimiser.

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
from xad.llvm.text.calls import Call, calls_in, rewrite_calls
from xad.llvm.text.module import Symbol, TextModule
from xad.llvm.text.pointers import THREAD_LOCAL, Instruction, Pointers
from xad.llvm.text.syntax import GLOBAL, globals_in

_DISGUISE = "@xad_disguise"
# It has an effect, so that two calls are not merged.
_EFFECTS = ("nounwind", "willreturn", "nosync", "nofree", "memory(inaccessiblemem: readwrite)")
_MENTION = re.compile(
    rf"(?<= )(?:getelementptr [a-z ]*\([^@()\n]*ptr ({GLOBAL})[^@()\n]*\)|({GLOBAL}))(?=[,)]|$)"
)
_ACCEPTS_ANY_ADDRESS = re.compile(r"  (?:\S+ = )?(?:load|store|getelementptr|call|invoke) ")


def disguise_inactive_globals(listing: TextModule) -> None:
    variables = enzyme_abi.inactive_variables(listing)
    variables = {name for name in variables if "addrspace" not in listing.symbols[name].prefix}
    numbers = count()

    def rewrite(line: str) -> str:
        if variables.isdisjoint(globals_in(line)) or not _ACCEPTS_ANY_ADDRESS.match(line):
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

    for function in listing.functions() if variables else ():
        is_stub = enzyme_abi.is_stub(function.name)
        if not is_stub and not variables.isdisjoint(globals_in(function.body)):
            function.body = "\n".join(map(rewrite, function.body.split("\n")))
    if variables:
        suffix = listing.group(_EFFECTS)
        listing.add(Symbol(_DISGUISE, "function", prefix="ptr ", type="ptr", suffix=suffix))


class _Loads:
    """Makes constant the numbers that optimised code loads by way of an inactive global."""

    def __init__(self, listing: TextModule) -> None:
        self.listing, self.variables = listing, enzyme_abi.inactive_variables(listing)
        self._inactive = InactiveValues(listing)
        self._ruled = enzyme_abi.registered_functions(listing)
        self._variants: dict[tuple[str, tuple[int, ...]], tuple[str, bool]] = {}

    def hide(self, function: Symbol, parameters: Iterable[str]) -> bool:
        """Says whether all that it returns are pointers like these `parameters`."""
        roots, callees = {*self.variables, *parameters}, dict[str, str]()
        while True:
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
            if each.opcode == "load" and each.base(1) in pointers.found:
                type = each.operands[0]
                if FLOAT.search(type) or (type in ("i32", "i64") and _is_moved(each, pointers)):
                    self._inactive.hide(function, each.result, type)
        returned = [each.base(0) for each in pointers.instructions if each.opcode == "ret"]
        return function.signature[0] == "ptr" and pointers.found.issuperset(filter(None, returned))

    def _can_enter(self, name: str) -> bool:
        callee = self.listing.symbols.get(name)
        is_plain = name not in self._ruled and not enzyme_abi.is_stub(name)
        return bool(callee and callee.is_function and callee.body) and is_plain

    def _variant(self, name: str, positions: Sequence[int]) -> tuple[str, bool]:
        """The function to call with such pointers in these positions, and what `hide` says."""
        key = name, tuple(positions)
        if key not in self._variants:
            copy = private_copy(self.listing, self.listing.symbols[name])
            body, self._variants[key] = copy.body, (copy.name, False)
            given = (each.value for n, each in enumerate(copy.parameters) if n in positions)
            returns_one = self.hide(copy, given)
            self._variants[key] = name if copy.body == body else copy.name, returns_one
        return self._variants[key]


def _is_moved(load: Instruction, pointers: Pointers) -> bool:
    """Whether an integer may be a float in transit, since it is stored or reinterpreted."""
    movers = (each for each in pointers.instructions if each.opcode in ("store", "bitcast"))
    return any(each.base(0) == load.result for each in movers)


def settle_inactive_globals(listing: TextModule) -> None:
    """Takes off the disguises, and makes what is loaded by way of those globals constant."""

    def reveal(call: Call) -> str:
        return f"  {call.result} = getelementptr i8, ptr {call.arguments[0].value}, i64 0"

    if _DISGUISE in listing.symbols:
        for function in (each for each in listing.functions() if _DISGUISE in each.body):
            function.body = rewrite_calls(function.body, _DISGUISE.__eq__, reveal)
        del listing.symbols[_DISGUISE]
    loads = _Loads(listing)
    for function in listing.functions() if loads.variables else ():
        if not loads.variables.isdisjoint(globals_in(function.body)):
            loads.hide(function, ())
