"""Finds the markers of Enzyme's interface, such as `enzyme_dup`, in the arguments of a request.

A marker is a global variable that is known by its name. A request may be given its address, a
value that was loaded from it, or its name as a metadata string.
"""

import re

from xad.llvm.text.definitions import Definitions
from xad.llvm.text.instructions import Bitwise, Cast, Choice, Load
from xad.llvm.text.module import Symbol, TextModule
from xad.llvm.text.syntax import plain

_MARKER_TYPE = re.compile(r"i\d+|ptr|\{\}|(<\{ )?\[\d+ x i8\]( \}>)?")
# As C, a function's static, or a Fortran module has it. The linker numbers duplicates.
_MARKER = re.compile(r"(?:\w+\.|_Q\w+E)?(enzyme_\w+)(?:\.\d+)?")
_MANGLED_MARKER = re.compile(r"_[ZR].*?(\d{1,2})(enzyme_\w+)(?:\.\d+)?")
_MANGLED_END = re.compile(r"(?:17h[0-9a-f]{16})?E?")
_WORD_BITS = 32
_ALL_ONES = (1 << _WORD_BITS) - 1
_NO_MARKER = ""


def _unmangled(name: str) -> str:
    """Returns the marker that a variable's name stands for, or ""."""
    if found := _MARKER.fullmatch(name):
        return found[1]
    if found := _MANGLED_MARKER.fullmatch(name):
        # A mangled name follows its length, whose first digit may belong to the name before.
        for length in (int(found[1]), int(found[1][-1])):
            if length <= len(found[2]) and _MANGLED_END.fullmatch(found[2], length):
                return found[2][:length]
    return _NO_MARKER


def markers_of(module: TextModule) -> dict[str, str]:
    """Returns, for each variable that is a marker, its unmangled name."""
    found: dict[str, str] = {}
    for name, symbol in module.symbols.items():
        is_variable = "enzyme_" in name and symbol.is_variable
        if is_variable and _MARKER_TYPE.fullmatch(symbol.type) and _unmangled(plain(name)):
            found[name] = _unmangled(plain(name))
    return found


def marker_variable(module: TextModule, marker: str) -> str:
    """Returns the variable that has the marker's plain name, which is added if there is none."""
    if f"@{marker}" not in module.symbols:
        module.add(Symbol(f"@{marker}", "global", "linkonce", type="i32", body="0"))
    return f"@{marker}"


def define_markers(module: TextModule) -> None:
    """Keeps loads of markers from being folded, and lets a program that only declares them link."""
    for name in markers_of(module):
        symbol = module.symbols[name]
        symbol.kind = "global"
        if not symbol.body:
            symbol.linkage = "linkonce"
            symbol.body = "zeroinitializer"


class MarkedValues(Definitions):
    """The values of a function, which can be traced back to the variables in `markers`."""

    def __init__(self, function: Symbol, markers: dict[str, str]) -> None:
        super().__init__(function)
        self._markers = markers

    def marker(self, value: str) -> str:
        """Returns the marker that `value` certainly is, or ""."""
        if found := re.fullmatch(r'!"(enzyme_\w+)"', value):
            return found[1]
        # Such a register holds a whole small struct, of which a marker is only one member.
        is_packed = self[value].opcode in ("or", "and", "shl")
        if not self._markers or is_packed:
            return _NO_MARKER
        found = self._markers_in(value, 0, set())
        return found.pop() if len(found) == 1 else _NO_MARKER

    def _markers_in(self, value: str, bit: int, seen: set[tuple[str, int]]) -> set[str]:
        """Returns what the 32 bits of `value` from `bit` may be: markers, or "" for anything else.

        Zero bits add nothing. They are how a struct's members are packed into one register.
        """
        if (value, bit) in seen or bit not in (0, _WORD_BITS):
            return set()
        seen.add((value, bit))
        match self[value]:
            case Cast(opcode="zext", source_type="i32") if bit:
                return set()
            case Cast(source=source) if source.startswith("%"):
                return self._markers_in(source, bit, seen)
            case Bitwise(opcode="lshr", lhs=source, rhs="32"):
                return self._markers_in(source, bit + _WORD_BITS, seen)
            case Bitwise(opcode="shl", lhs=source, rhs="32"):
                return self._markers_in(source, bit - _WORD_BITS, seen)
            case Bitwise(opcode="or" | "and") as join:
                return self._markers_in_join(join, bit, seen)
            case Choice(alternatives=sources):
                return {name for each in sources for name in self._markers_in(each, bit, seen)}
            case Load(address=variable):
                pass
            case _:
                variable = value
        return {_NO_MARKER if bit else self._markers.get(variable, _NO_MARKER)}

    def _markers_in_join(self, join: Bitwise, bit: int, seen: set[tuple[str, int]]) -> set[str]:
        """Does what `_markers_in` does, for an `or` or an `and`."""
        is_or = join.opcode == "or"
        if is_or and join.rhs.startswith("%"):
            return self._markers_in(join.lhs, bit, seen) | self._markers_in(join.rhs, bit, seen)
        if not join.rhs.removeprefix("-").isdigit():
            return {_NO_MARKER}
        word = (int(join.rhs) >> bit) & _ALL_ONES
        if word == (0 if is_or else _ALL_ONES):  # The constant leaves these bits as they are.
            return self._markers_in(join.lhs, bit, seen)
        return {_NO_MARKER} if is_or or word else set()
