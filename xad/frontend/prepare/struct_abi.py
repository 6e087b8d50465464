"""Recording how small structs are passed in registers, before optimisation loses the evidence.

The ABI gives a struct or a complex number of up to 16 bytes one or two parameters. A function's
attribute "xad_continued" lists the parameters that are such a second half, and "xad_mixed" the
integers, "result" among them, that hold a struct with a float in it. On an argument of a request,
"xad.piece" is "first" or "second". Each is written only where the compiler's output shows it.
"""

import re
from collections.abc import Sequence

from xad.frontend.prepare import enzyme_abi
from xad.llvm.text.calls import Call, rewrite_calls
from xad.llvm.text.module import Symbol, TextModule
from xad.llvm.text.syntax import GLOBAL, LOCAL, Operand, locals_in, split_type

_STEP = re.compile(
    rf"^  ({LOCAL}) = (alloca|bitcast|getelementptr|load) (?:inbounds |nuw )*(.*)", re.M
)
_SPILL = re.compile(rf"^  store [^%\n]*({LOCAL}), ptr ({LOCAL})", re.M)
_COPY = re.compile(rf"@llvm\.memcpy\S*\(ptr [^%\n]*({LOCAL}), ptr [^%\n]*({LOCAL})")
_SECOND_HALF = re.compile(rf"\{{.*\}}, ptr ({LOCAL}), i32 0, i32 1\b")
_RETURN = re.compile(rf"^  ret i\d+ ({LOCAL})", re.M)
_JOINED = re.compile(
    rf"^  ({LOCAL}) = insertvalue \{{.*\}} (?:undef|poison), [^%\n]*({LOCAL}), 0\b.*\n"
    rf"  {LOCAL} = insertvalue \{{.*\}} \1, [^%\n]*({LOCAL}), 1\b",
    re.M,
)
_FRAGMENT = re.compile(
    rf"#dbg_value\([^%\n]*({LOCAL}), (!\d+), !DIExpression\(DW_OP_LLVM_fragment, (\d+)"
)
_ADDRESS = re.compile(rf"({GLOBAL})[,)\]\s]")
_WHOLE = ("noundef", "zeroext", "signext", "sret", "byval")
_PIECE = '"xad.piece"'


def is_piece(operand: Operand) -> bool:
    """Before any optimisation, clang gives `noundef` to all but the pieces of a struct."""
    return not any(word.startswith(_WHOLE) for word in operand.attributes)


class Frame:
    """Where a function from clang keeps its parameters, its arguments and its result."""

    def __init__(self, function: Symbol, types: dict[str, str]) -> None:
        self.function, self.types = function, types
        self.steps = {name: (verb, rest) for name, verb, rest in _STEP.findall(function.body)}
        self.spills = dict[str, str](reversed(_SPILL.findall(function.body)))
        self.copies = {source: target for target, source in _COPY.findall(function.body)}

    def _step(self, value: str) -> tuple[str, str]:
        return self.steps.get(value, ("", ""))

    def is_unoptimised(self) -> bool:
        """Whether it still begins by storing its parameters in variables, as clang wrote it."""

        def is_spilled(parameter: Operand) -> bool:
            verb, rest = self._step(self.spills.get(parameter.value, ""))
            return verb in ("alloca", "bitcast") or rest.startswith(("{", "<{", "%"))

        parameters = self.function.parameters
        return (
            "local_unnamed_addr" not in self.function.suffix
            and any(map(is_spilled, parameters))
            and all(is_spilled(each) for each in parameters if each.value and is_piece(each))
        )

    def second_halves(self) -> list[int]:
        places = (self._step(self.spills.get(x.value, ""))[1] for x in self.function.parameters)
        return [index for index, place in enumerate(places) if index and _SECOND_HALF.match(place)]

    def passes_second_half(self, argument: Operand) -> bool:
        verb, rest = self._step(argument.value)
        address = locals_in(rest)[:1] if verb == "load" else []
        half = _SECOND_HALF.match(self._step(address[0])[1]) if address else None
        if half is None or is_piece(argument):
            return half is not None
        # A complex number goes through a temporary: it is made, stored twice and loaded twice.
        return locals_in(self.function.body).count(half[1]) == 5

    def has_float(self, value: str) -> bool:
        """Whether the variable that `value` is an address in, or is loaded from, has a float."""
        seen = set[str]()
        while value in self.steps and value not in seen:
            seen.add(value)
            verb, rest = self.steps[value]
            type, rest = split_type(rest)
            if verb == "alloca" and type.startswith("%"):
                return self._holds_float(type)
            sources = [self.copies.get(value, "")] if verb == "alloca" else locals_in(rest)
            value = sources[0] if sources else ""
        return False

    def _holds_float(self, type: str) -> bool:
        inner = (self.types.get(name, "") for name in locals_in(type))
        return bool(re.search(r"\bfloat\b", re.sub(LOCAL, "", type))) or any(
            map(self._holds_float, inner)
        )


def _note(listing: TextModule, function: Symbol, name: str, items: Sequence[int | str]) -> None:
    listing.add_attribute(function, f'"{name}"="{" ".join(map(str, items)) or "none"}"')


def _record_mixed(listing: TextModule, function: Symbol, frame: Frame) -> None:
    mixed: list[int | str] = [
        n
        for n, each in enumerate(function.parameters)
        if is_piece(each) and each.type.startswith("i")
        if frame.has_float(frame.spills.get(each.value, ""))
    ]
    mixed += ["result"] * any(map(frame.has_float, _RETURN.findall(function.body)))
    if mixed:
        _note(listing, function, "xad_mixed", mixed)


def _record_optimised(listing: TextModule, function: Symbol) -> None:
    """The names of values may be left, or debug information that describes the parameters."""
    names = [parameter.value for parameter in function.parameters]
    metadata, subprogram = listing.metadata, listing.subprogram(function)
    fragments = [
        (value, int(offset))
        for value, variable, offset in _FRAGMENT.findall(function.body)
        if "arg" in metadata.node(variable) and metadata.node(variable)["scope"] == subprogram
    ]
    halves = {value for value, offset in fragments if offset == 64}
    if continued := [n for n, x in enumerate(names) if x.endswith(".coerce1") or x in halves]:
        if not any(name[1:].isdigit() for name in names) or _all_pieces_in(function, continued):
            _note(listing, function, "xad_continued", continued)
    elif any(name.endswith(".coerce") for name in names):
        _note(listing, function, "xad_continued", [])


def _all_pieces_in(function: Symbol, continued: Sequence[int]) -> bool:
    pieces = (n for n, parameter in enumerate(function.parameters) if is_piece(parameter))
    return all(n in continued or n + 1 in continued for n in pieces)


def _record_fortran(listing: TextModule, function: Symbol) -> None:
    """flang begins by joining the two halves of a `value` argument."""
    pairs = {(first, second) for _, first, second in _JOINED.findall(function.body)}
    names = [parameter.value for parameter in function.parameters]
    continued = [n for n in range(1, len(names)) if (names[n - 1], names[n]) in pairs]
    _note(listing, function, "xad_continued", continued)
    listing.add_attribute(function, '"xad_from_flang"')


def _mark_pieces(request: Call, frame: Frame) -> str:
    """Marks the arguments that clang has plainly loaded from a struct."""
    arguments = request.arguments
    marks = {n: "second" for n, x in enumerate(arguments) if n and frame.passes_second_half(x)}
    for index, argument in enumerate(arguments):
        is_loaded = frame.steps.get(argument.value, ("", ""))[0] == "load"
        if index + 1 in marks or (is_loaded and is_piece(argument)):
            marks.setdefault(index, "first")
    for index, mark in marks.items():
        attributes = (*arguments[index].attributes, f'{_PIECE}="{mark}"')
        arguments[index] = arguments[index]._replace(attributes=attributes)
    return str(request)


def record_structs(listing: TextModule) -> None:
    """Records it of requests, and of each function that a request or a registration may name."""
    types, entry_points = listing.named_types(), enzyme_abi.entry_points(listing)
    named = {name for s in listing.symbols.values() for name in _ADDRESS.findall(f"{s.body} ")}
    is_optimised = any("local_unnamed_addr" in listing.symbols[n].suffix for n in entry_points)
    for function in listing.functions():
        attributes = listing.attributes(function.suffix)
        is_wanted = function.name in named
        is_wanted &= not any(word.startswith('"xad_continued"') for word in attributes)
        has_request = "__enzyme_" in function.body and _PIECE not in function.body
        if not (is_wanted or has_request):
            continue
        compiler = enzyme_abi.compiler_of(listing, function)
        if compiler == "flang" and is_wanted:
            _record_fortran(listing, function)
        if compiler == "rustc" and is_wanted:  # It passes a struct of C's whole.
            _note(listing, function, "xad_continued", [])
        if compiler != "clang":
            continue
        frame = Frame(function, types)
        if is_wanted and frame.is_unoptimised():
            _note(listing, function, "xad_continued", frame.second_halves())
        elif is_wanted:
            _record_optimised(listing, function)
        if is_wanted:
            _record_mixed(listing, function, frame)
        if has_request and not is_optimised:
            function.body = rewrite_calls(
                function.body, entry_points.__contains__, lambda c, f=frame: _mark_pieces(c, f)
            )
