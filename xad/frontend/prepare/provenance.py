"""Records what the program shows about the memory that its requests are given.

With these attributes the engine can often tell that two arguments do not overlap, and so needs no
test for it at run time. xad/analysis/provenance.py reads them. For `double x[4]; request(f, x)`,
the stub's parameter gets `"xad.object"="%x" "xad.bytes"="32"`.
"""

import re
from collections import Counter
from collections.abc import Collection
from math import prod

from xad.llvm.text.definitions import Definitions
from xad.llvm.text.instructions import Alloca, GetElementPtr, Load, Store, calls_in, find, parse
from xad.llvm.text.module import Symbol, TextModule
from xad.llvm.text.syntax import GLOBAL, Operand, globals_in, plain, quote

_ARRAY = re.compile(r"(?P<sizes>(?:\[\d+ x )*)(?P<element>double|float|i8)\]*")
_ONLY_ACCESS = ("", "load", "getelementptr")
_BYTES = {"double": 8, "float": 4, "i8": 1}


def record_provenance(module: TextModule, stubs: Collection[str]) -> None:
    """Marks the confined variables, and the parameters of `stubs`."""
    for name in _confined_variables(module):
        module.add_attribute(module.symbols[name], '"xad_confined"')
    for caller in module.functions():
        if any(stub in caller.body for stub in stubs):
            origins = _Origins(caller)
            for call in calls_in(caller.body, stubs.__contains__):
                stub = module.symbols[call.callee]
                pairs = zip(stub.parameters, call.arguments, strict=True)
                stub.type = ", ".join(
                    str(origins.annotated(parameter, given.value)) for parameter, given in pairs
                )


def _confined_variables(module: TextModule) -> set[str]:
    """Returns the private variables that are only accessed by name, and never by pointer."""
    confined = {name for name, s in module.symbols.items() if s.kind == "global" and s.is_local}
    for symbol in module.symbols.values():
        named = confined.intersection(globals_in(symbol.body))
        confined -= _escaping(symbol) if named and symbol.is_function else named
    return confined


def _escaping(function: Symbol) -> set[str]:
    """Returns the bases of the addresses that `function` uses other than to access memory."""
    values = Definitions(function)
    found: set[str] = set()
    for each in map(parse, (line for line in function.body.split("\n") if "ptr" in line)):
        if isinstance(each, Store):
            found.update(map(values.base, (each.value, *globals_in(each.value))))
        elif each.opcode not in _ONLY_ACCESS and not each.calls("@llvm.mem", "@llvm.lifetime"):
            found.update(map(values.base, each.names_used))
    return found


class _Origins:
    """Finds the allocation that a pointer in one unoptimised function comes from."""

    def __init__(self, function: Symbol) -> None:
        self._values = Definitions(function)
        stores = [each for each in find(function.body, Store, "store ptr") if each.type == "ptr"]
        counts = Counter(store.address for store in stores)
        escaping = _escaping(function)
        self._assigned_once: dict[str, str] = {}
        """The pointer variables that are assigned once, with their values."""
        for store in stores:
            slot = self._values[store.address]
            is_only_store = counts[store.address] == 1 and store.address not in escaping
            is_variable = isinstance(slot, Alloca) and slot.type == "ptr"
            if is_only_store and is_variable and store.value.startswith("%"):
                self._assigned_once[store.address] = store.value

    def _allocation(self, pointer: str) -> str | None:
        """Returns the global, the `alloca` or the call that made what `pointer` points into."""
        seen: set[str] = set()
        while (pointer := self._values.base(pointer)) not in seen:
            seen.add(pointer)
            load = self._values[pointer]
            if isinstance(load, Load) and load.type == "ptr" and not load.flags:
                pointer = self._assigned_once.get(load.address, pointer)
        origin = self._values[pointer]
        is_known = re.fullmatch(GLOBAL, pointer) or isinstance(origin, Alloca)
        return pointer if is_known or origin.is_allocation else None

    def _bytes(self, pointer: str) -> int | None:
        """Returns the size of the local array at whose start `pointer` is, if that is known."""
        origin = self._values[pointer]
        while isinstance(origin, GetElementPtr) and set(origin.indices) <= {"0"}:
            origin = self._values[origin.base]
        if not (isinstance(origin, Alloca) and origin.count.isdigit()):
            return None
        array = _ARRAY.fullmatch(origin.type)
        if array is None:
            return None
        elements = prod(map(int, re.findall(r"\d+", array["sizes"]))) * int(origin.count)
        return elements * _BYTES[array["element"]]

    def annotated(self, parameter: Operand, argument: str) -> Operand:
        """Returns a stub's `parameter` with what is known of the `argument` that it is given."""
        if parameter.type != "ptr" or any('"xad.object"' in word for word in parameter.attributes):
            return parameter
        if allocation := self._allocation(argument):
            name = f"@{plain(allocation)}" if allocation.startswith("@") else allocation
            parameter = parameter.with_attribute(f'"xad.object"={quote(name)}')
        if size := self._bytes(argument):
            parameter = parameter.with_attribute(f'"xad.bytes"="{size}"')
        return parameter
