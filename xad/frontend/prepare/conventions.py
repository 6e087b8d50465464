"""How Enzyme's interface shows in LLVM IR: entry points, markers and registrations."""

import re

from xad.frontend.text.listing import Listing, Symbol
from xad.frontend.text.syntax import GLOBAL, LOCAL, Operand, globals_in, plain, split
from xad.frontend.text.variables import address_space, pointer_type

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


def entry_points(listing: Listing) -> set[str]:
    """The functions whose calls are requests. A body given to one is only a placeholder."""
    return {
        name
        for name, symbol in listing.symbols.items()
        if symbol.is_function and "__enzyme_" in name
        if not symbol.body or _ENTRY_POINT.search(name)
    }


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


def markers(listing: Listing) -> dict[str, str]:
    """For each variable that is a marker, its unmangled name."""
    named = (
        (name, _marker_name(plain(name)))
        for name, symbol in listing.symbols.items()
        if "enzyme_" in name and symbol.kind in ("global", "constant")
        if _MARKER_TYPE.fullmatch(symbol.type)
    )
    return {name: marker for name, marker in named if marker}


def define_markers(listing: Listing) -> None:
    """Keep loads of markers from being folded, and let a program that declares them link."""
    for name in markers(listing):
        symbol = listing.symbols[name]
        symbol.kind = "global"
        if not symbol.body:
            symbol.linkage, symbol.body = "linkonce", "zeroinitializer"


def registrations(listing: Listing) -> list[Symbol]:
    """The variables that attach a rule or a property to the symbols in their initialisers."""
    return [
        symbol
        for name, symbol in listing.symbols.items()
        if "__enzyme_" in name and symbol.kind in ("global", "constant") and symbol.body
        if symbol.type.strip("[{<0123456789 x").startswith(("ptr", "%", "i64"))
        if not _ENTRY_POINT.search(name)
    ]


def registered_functions(listing: Listing) -> set[str]:
    named = (name for symbol in registrations(listing) for name in globals_in(symbol.body))
    return {name for name in map(listing.aliasee, named) if listing.symbols[name].is_function}


def register(listing: Listing, kind: str, subject: Symbol, *items: str) -> None:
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


def release_registrations(listing: Listing) -> None:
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
        value = self._follow(value, self._COPY)
        if found := self._LOAD.match(self.instructions.get(value, "")):
            value = found[1]
        return self._markers.get(value, "")

    def base(self, pointer: str) -> str:
        """The value that `pointer` is an offset from."""
        return self._follow(pointer, self._ADDRESS)
