"""How Enzyme's interface shows in LLVM IR: entry points, markers and registrations."""

import re

from xad.dialects.names import CLANG_ATTRIBUTE
from xad.llvm.text.module import Symbol, TextModule
from xad.llvm.text.syntax import GLOBAL, LOCAL, Operand, globals_in, plain, split
from xad.llvm.text.variables import address_space, pointer_type

_ENTRY_POINT = re.compile(
    "__enzyme_(autodiff|fwddiff|augmentfwd|reverse|augmentsize|fwdsplit|batch|virtualreverse"
    "|call_inactive)"
)
_MARKER_TYPE = re.compile(r"i\d+|ptr|\{\}|(<\{ )?\[\d+ x i8\]( \}>)?")
# As C, a function's static, or a Fortran module has it. The linker numbers duplicates.
_MARKER = re.compile(r"(?:\w+\.|_Q\w+E)?(enzyme_\w+)(?:\.\d+)?")
_MANGLED_MARKER = re.compile(r"_[ZR].*?(\d{1,2})(enzyme_\w+)(?:\.\d+)?")
_MANGLED_END = re.compile(r"(?:17h[0-9a-f]{16})?E?")
_LISTS = ("@llvm.used", "@llvm.compiler.used")

STUB_PREFIX = "@xad_request_"
STRICT_FP = "@xad_strict_fp"
"""A symbol that --strict-fp leaves in a module, so that it still holds at link time."""


def is_stub(name: str) -> bool:
    return name.startswith(STUB_PREFIX)


def entry_points(listing: TextModule) -> set[str]:
    """The functions whose calls are requests. A body given to one is only a placeholder."""
    return {
        name
        for name, symbol in listing.symbols.items()
        if symbol.is_function and "__enzyme_" in name
        if not symbol.body or _ENTRY_POINT.search(name)
    }


def compiler_of(listing: TextModule, function: Symbol) -> str:
    """Which of "clang", "flang" and "rustc" made a function, or nothing if it is not known."""
    if any(word.startswith(f'"{CLANG_ATTRIBUTE}"') for word in listing.attributes(function.suffix)):
        return "clang"
    node = listing.metadata.node
    language = node(node(listing.subprogram(function)).get("unit", "")).get("language", "")
    if "Rust" in language:
        return "rustc"
    return "flang" if "Fortran" in language or function.name.startswith("@_Q") else ""


def function_position(arguments: list[Operand]) -> int:
    """Which argument of a request is the function. Room for the result may come first."""
    return int(any(word.startswith("sret(") for a in arguments[:1] for word in a.attributes))


def _marker_name(name: str) -> str:
    if found := _MARKER.fullmatch(name):
        return found[1]
    if found := _MANGLED_MARKER.fullmatch(name):
        for length in (int(found[1]), int(found[1][-1])):
            if length <= len(found[2]) and _MANGLED_END.fullmatch(found[2], length):
                return found[2][:length]
    return ""


def markers(listing: TextModule) -> dict[str, str]:
    """For each variable that is a marker, its unmangled name."""
    named = (
        (name, _marker_name(plain(name)))
        for name, symbol in listing.symbols.items()
        if "enzyme_" in name and symbol.kind in ("global", "constant")
        if _MARKER_TYPE.fullmatch(symbol.type)
    )
    return {name: marker for name, marker in named if marker}


def marker_variable(listing: TextModule, marker: str) -> str:
    """The variable that has the marker's plain name, which is added if there is none."""
    if f"@{marker}" not in listing.symbols:
        listing.add(Symbol(f"@{marker}", "global", "linkonce", type="i32", body="0"))
    return f"@{marker}"


def define_markers(listing: TextModule) -> None:
    """Keep loads of markers from being folded, and let a program that declares them link."""
    for name in markers(listing):
        symbol = listing.symbols[name]
        symbol.kind = "global"
        if not symbol.body:
            symbol.linkage, symbol.body = "linkonce", "zeroinitializer"


def registrations(listing: TextModule) -> list[Symbol]:
    """The variables that attach a rule or a property to the symbols in their initialisers."""
    return [
        symbol
        for name, symbol in listing.symbols.items()
        if "__enzyme_" in name and symbol.kind in ("global", "constant") and symbol.body
        if symbol.type.strip("[{<0123456789 x").startswith(("ptr", "%", "i64"))
        if not _ENTRY_POINT.search(name)
    ]


def registered_functions(listing: TextModule) -> set[str]:
    named = (name for symbol in registrations(listing) for name in globals_in(symbol.body))
    return {name for name in map(listing.aliasee, named) if listing.symbols[name].is_function}


def inactive_variables(listing: TextModule) -> set[str]:
    lists = (each.body for each in registrations(listing) if "__enzyme_inactive" in each.name)
    named = (listing.symbols[name] for items in lists for name in globals_in(items))
    return {symbol.name for symbol in named if symbol.kind == "global"}


def register(listing: TextModule, kind: str, subject: Symbol, *items: str) -> None:
    """Adds a registration of this kind, which is kept until `release_registrations`."""
    address = f"ptr {subject.name}"
    if space := address_space(subject) if not subject.is_function else 0:
        address = f"ptr addrspacecast ({pointer_type(space)} {subject.name} to ptr)"
    registration = Symbol(listing.fresh(f"__enzyme_{kind}"), "global", "internal")
    _set_items(registration, [address, *items])
    listing.add(registration)
    kept = Symbol(_LISTS[1], "global", "appending", suffix=', section "llvm.metadata"')
    kept = listing.symbols.setdefault(kept.name, kept)
    listed = split(kept.body[1:-1]) if kept.body.startswith("[") else []
    _set_items(kept, [*listed, f"ptr {registration.name}"])


def _set_items(table: Symbol, items: list[str]) -> None:
    table.type, table.body = f"[{len(items)} x ptr]", f"[{', '.join(items)}]"


def release_registrations(listing: TextModule) -> None:
    """Let the registrations, and whatever only they name, be removed as dead."""
    names = set[str]()
    for symbol in registrations(listing):
        symbol.make_internal()
        names.add(symbol.name)
    for kept in filter(None, map(listing.symbols.get, _LISTS)):
        items = [f"ptr {name}" for name in globals_in(kept.body) if name not in names]
        _set_items(kept, items)
        if not items:
            del listing.symbols[kept.name]


class Definitions:
    """Where the local values of a function come from."""

    _COPY = re.compile(
        rf"(?:[sz]ext|trunc|ptrtoint|inttoptr|bitcast|freeze) [^%]*({LOCAL})"
        rf"|select i1 true, \w+ ({LOCAL})|select i1 false, .*, \w+ ({LOCAL})"
    )
    _SHIFT = re.compile(rf"(shl|lshr) [^%]*({LOCAL}), (32)\b")
    _JOIN = re.compile(rf"(?:or|and) [^%]*({LOCAL}), ({LOCAL}|-?\d+)")
    _CHOICE = re.compile(r"phi |select i1 [^,]*")
    _LOAD = re.compile(rf"load [^,]*, ptr ({GLOBAL})(?:,|$)")
    _ADDRESS = re.compile(rf"getelementptr .*?, ptr ({LOCAL}|{GLOBAL})")

    def __init__(self, function: Symbol, markers: dict[str, str]) -> None:
        self.instructions = dict[str, str](re.findall(rf"^  ({LOCAL}) = (.*)", function.body, re.M))
        self._markers = markers

    def _follow(self, value: str, step: re.Pattern[str]) -> str:
        seen = set[str]()
        while value not in seen and (found := step.match(self.instructions.get(value, value))):
            seen.add(value)
            value = found[found.lastindex or 0]
        return value

    def marker(self, value: str) -> str:
        """The marker that `value` is: by its value, its address or its name. Otherwise nothing."""
        if found := re.fullmatch(r'!"(enzyme_\w+)"', value):
            return found[1]
        if not self._markers or self._is_packed(value):
            return ""
        found = self._markers_in(value, 0, set())
        return found.pop() if len(found) == 1 else ""

    def _is_packed(self, value: str) -> bool:
        """Whether it is a register that holds a whole small struct."""
        return self.instructions.get(value, "").startswith(("or ", "and ", "shl "))

    def _markers_in(self, value: str, bit: int, seen: set[tuple[str, int]]) -> set[str]:
        """What the 32 bits of `value` from `bit` may be: markers, or "" for anything else.

        Zero bits add nothing. They are how a struct's members are packed into one register.
        """
        if (value, bit) in seen or bit not in (0, 32):
            return set()
        seen.add((value, bit))
        line = self.instructions.get(value, "")
        if line.startswith("zext ") and " i32 " in line[:14] and bit:
            return set()
        if found := self._COPY.match(line):
            return self._markers_in(found[found.lastindex or 0], bit, seen)
        if found := self._SHIFT.match(line):
            return self._markers_in(found[2], bit + (32 if found[1] == "lshr" else -32), seen)
        if found := self._JOIN.match(line):
            return self._joined(line.startswith("or"), found[1], found[2], bit, seen)
        if found := self._CHOICE.match(line):
            sources = re.findall(r"(?:\[|, i\d+|, ptr) ([^\s,]+)", line[found.end() :])
            return {name for source in sources for name in self._markers_in(source, bit, seen)}
        loaded = self._LOAD.match(line)
        return {"" if bit else self._markers.get(loaded[1] if loaded else value, "")}

    def _joined(
        self, is_or: bool, left: str, right: str, bit: int, seen: set[tuple[str, int]]
    ) -> set[str]:
        """As `_markers_in`, for an `or` or an `and`."""
        if right.startswith("%"):
            found = self._markers_in(left, bit, seen) | self._markers_in(right, bit, seen)
            return found if is_or else {""}
        word = (int(right) >> bit) & 0xFFFFFFFF
        if word == (0 if is_or else 0xFFFFFFFF):
            return self._markers_in(left, bit, seen)
        return {""} if is_or or word else set()

    def base(self, pointer: str) -> str:
        """The value that `pointer` is an offset from."""
        return self._follow(pointer, self._ADDRESS)
