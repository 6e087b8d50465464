"""Records what the program shows about the memory that its requests are given.

With these attributes the engine can often tell that two arguments do not overlap, and so needs no
test for it at run time. xad/analysis/provenance.py reads them.
"""

import re
from collections import Counter
from collections.abc import Collection
from math import prod

from xad.frontend.prepare.enzyme_abi import Definitions
from xad.llvm.text.calls import calls_in
from xad.llvm.text.module import Symbol, TextModule
from xad.llvm.text.syntax import (
    GLOBAL,
    LOCAL,
    Operand,
    globals_in,
    locals_in,
    plain,
    quote,
    split_type,
)

_FRESH = re.compile(r"alloca |(?:tail )?(?:call|invoke) [^@]*\bnoalias\b")
_ACCESS = re.compile(
    rf" +(?:{LOCAL} = (?:load|getelementptr) |#dbg_|.*call void @llvm\.(?:mem|lifetime))"
)
_STORE = re.compile(r" +store (?:volatile |atomic )*(.*), ptr ")
_SPILL = re.compile(rf"^  store ptr ({LOCAL}), ptr ({LOCAL})", re.M)
_RELOAD = re.compile(rf"load ptr, ptr ({LOCAL})")
_FIRST_ELEMENT = re.compile(rf"getelementptr [^,]*, ptr ({LOCAL})(?:, i\d+ 0)*(?:, !|$)")
_ARRAY = re.compile(r"((?:\[\d+ x )*)(double|float|i8)\]*")
_BYTES = {"double": 8, "float": 4, "i8": 1}


def record_provenance(listing: TextModule, stubs: Collection[str]) -> None:
    for name in _confined_variables(listing):
        listing.add_attribute(listing.symbols[name], '"xad_confined"')
    for holder in listing.functions():
        if any(stub in holder.body for stub in stubs):
            origins = _Origins(holder)
            for call in calls_in(holder.body, stubs.__contains__):
                stub = listing.symbols[call.callee]
                pairs = zip(stub.parameters, call.arguments, strict=True)
                stub.type = ", ".join(str(origins.annotated(p, x.value)) for p, x in pairs)


def _confined_variables(listing: TextModule) -> set[str]:
    """The private variables that are only ever accessed by name, so that no pointer leads there."""
    confined = {name for name, s in listing.symbols.items() if s.kind == "global" and s.is_local}
    for symbol in listing.symbols.values():
        named = confined.intersection(globals_in(symbol.body))
        if named and symbol.is_function:
            confined -= _handed_on(symbol)
        else:
            confined -= named
    return confined


def _handed_on(function: Symbol) -> set[str]:
    """The bases of the addresses that `function` uses as values, and not only to access memory."""
    values, found = Definitions(function, {}), set[str]()
    for line in function.body.splitlines():
        if "ptr" in line and not _ACCESS.match(line):
            store = _STORE.match(line)
            used = store[1] if store else line.partition(" = ")[2] or line
            found.update(map(values.base, (*globals_in(used), *locals_in(used))))
    return found


class _Origins:
    """Finds the allocation that a pointer in one unoptimised function comes from."""

    def __init__(self, function: Symbol) -> None:
        self._values = Definitions(function, {})
        spills = _SPILL.findall(function.body)
        stores, escaped = Counter(slot for _, slot in spills), _handed_on(function)
        self._variables = {
            slot: value
            for value, slot in spills
            if stores[slot] == 1 and slot not in escaped
            if self._instruction(slot).startswith("alloca ptr")
        }
        """The pointer variables that are assigned once, with their values."""

    def _instruction(self, value: str) -> str:
        return self._values.instructions.get(value, "")

    def _allocation(self, pointer: str) -> str | None:
        seen = set[str]()
        while (pointer := self._values.base(pointer)) not in seen:
            seen.add(pointer)
            if reload := _RELOAD.match(self._instruction(pointer)):
                pointer = self._variables.get(reload[1], pointer)
        is_known = re.fullmatch(GLOBAL, pointer) or _FRESH.match(self._instruction(pointer))
        return pointer if is_known else None

    def _bytes(self, pointer: str) -> int | None:
        """The size of the local array at whose start `pointer` is."""
        while first := _FIRST_ELEMENT.match(self._instruction(pointer)):
            pointer = first[1]
        if not (line := self._instruction(pointer)).startswith("alloca "):
            return None
        type, rest = split_type(line.removeprefix("alloca "))
        array = _ARRAY.fullmatch(type)
        if array is None or "%" in rest:
            return None
        counts = re.findall(r"\d+", array[1]) + re.findall(r"\bi\d+ (\d+)", rest)
        return prod(map(int, counts)) * _BYTES[array[2]]

    def annotated(self, parameter: Operand, argument: str) -> Operand:
        if parameter.type != "ptr" or any('"xad.object"' in word for word in parameter.attributes):
            return parameter
        notes = list[str]()
        if allocation := self._allocation(argument):
            name = f"@{plain(allocation)}" if allocation[0] == "@" else allocation
            notes.append(f'"xad.object"={quote(name)}')
        if size := self._bytes(argument):
            notes.append(f'"xad.bytes"="{size}"')
        return parameter._replace(attributes=(*parameter.attributes, *notes))
