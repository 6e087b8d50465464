"""Recording how clang passed small structs in registers, before optimisation loses the evidence.

A function's attribute "xad_continued" lists the parameters that are the second half of a struct,
and "xad_mixed" the integers, "result" among them, that hold a struct with a float in it.
"""

import re

from xad.frontend.text.listing import Listing, Symbol
from xad.frontend.text.syntax import LOCAL, locals_in, split_type

_STEP = re.compile(
    rf"^  ({LOCAL}) = (alloca|bitcast|getelementptr|load) (?:inbounds |nuw )*(.*)", re.M
)
_SPILL = re.compile(rf"^  store [^%\n]*({LOCAL}), ptr ({LOCAL})", re.M)
_COPY = re.compile(rf"@llvm\.memcpy\S*\(ptr [^%\n]*({LOCAL}), ptr [^%\n]*({LOCAL})")
_SECOND_HALF = re.compile(rf"\{{.*\}}, ptr {LOCAL}, i32 0, i32 1\b")
_RETURN = re.compile(rf"^  ret i\d+ ({LOCAL})", re.M)
_WHOLE = ("noundef", "zeroext", "signext")


class _Frame:
    """Where an unoptimised function keeps its parameters and its result."""

    def __init__(self, function: Symbol, types: dict[str, str]) -> None:
        self.types = types
        self.steps = {name: (verb, rest) for name, verb, rest in _STEP.findall(function.body)}
        self.spills = dict[str, str](reversed(_SPILL.findall(function.body)))
        self.copies = {source: target for target, source in _COPY.findall(function.body)}

    def is_second_half(self, parameter: str) -> bool:
        return bool(_SECOND_HALF.match(self.steps.get(self.spills.get(parameter, ""), ("", ""))[1]))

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


def record_structs(listing: Listing) -> None:
    types = listing.named_types()
    for function in listing.functions():
        if not re.search(r" = alloca [%{]", function.body):
            continue
        frame, parameters = _Frame(function, types), list(enumerate(function.parameters))
        pieces = [
            (n, p)
            for n, p in parameters
            if p.value and not any(a in _WHOLE or a.startswith("sret") for a in p.attributes)
        ]
        continued = [n for n, p in parameters if n and frame.is_second_half(p.value)]
        mixed: list[object] = [
            n
            for n, p in pieces
            if p.type.startswith("i") and frame.has_float(frame.spills.get(p.value, ""))
        ]
        mixed += ["result"] * any(map(frame.has_float, _RETURN.findall(function.body)))
        is_unoptimised = "local_unnamed_addr" not in function.suffix and all(
            p.value in frame.spills for _, p in pieces
        )
        if is_unoptimised and (pieces or continued):
            listing.add_attribute(function, f'"xad_continued"="{_words(continued)}"')
        if is_unoptimised and mixed:
            listing.add_attribute(function, f'"xad_mixed"="{_words(mixed)}"')


def _words(items: list[int] | list[object]) -> str:
    return " ".join(map(str, items)) or "none"
