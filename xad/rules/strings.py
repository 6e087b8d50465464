"""The rules for the functions that make, change or destroy a `std::string`.

A string's characters have no shadow. Where the caller sees the shadow of the string itself, that is
a string of its own, and changing the primal leaves it as it is. Only its lifetime follows the
primal's: it is made empty when the primal is constructed, and it is destroyed with the primal.
"""

from dataclasses import dataclass
from typing import NamedTuple

from xdsl.dialects.builtin import i64
from xdsl.ir import Operation, SSAValue

from xad.analysis.memory_model import ANYWHERE, Access, ConcreteType
from xad.analysis.points_to import Memory
from xad.dialects.build import Builder
from xad.dialects.functions import callee_name
from xad.dialects.types import POINTER, holds_pointer
from xad.ir import std_names
from xad.ir.name_patterns import Prefixed
from xad.ir.std_names import LIBCXX, STRING, TAG, mangled
from xad.rules.opaque import WRITES_INTEGERS, InactiveRule
from xad.rules.registry import RULES
from xad.rules.sweeps import Forward


class _Layout(NamedTuple):
    """Where a library keeps the parts of a string."""

    size: int
    pointer: int
    """The offset of the pointer to the characters."""
    short_text: int | None
    """Where that points while the text is short. libc++ then has no pointer."""


_LIBSTDCXX_LAYOUT, _LIBCXX_LAYOUT = _Layout(32, 0, 16), _Layout(24, 16, None)
LARGEST_STRING = _LIBSTDCXX_LAYOUT.size

_GIVES_CHARACTERS = Prefixed(
    "_ZN", rf"{STRING}(ix|2at|4data|5c?begin|3end|5front|4back|9_M_create|\d+__get\w*_pointer).*"
)
"""The members that return a pointer to characters. Any other may return the string itself."""


def _layout(op: Operation) -> _Layout:
    return _LIBCXX_LAYOUT if LIBCXX in (callee_name(op) or "") else _LIBSTDCXX_LAYOUT


def _may_give_first_operand(op: Operation) -> bool:
    return op.result_types == (POINTER,) and not _GIVES_CHARACTERS.fullmatch(callee_name(op) or "")


@dataclass
class StringFunctionRule(InactiveRule):
    """The rule for a function that changes the strings that some of its operands point at."""

    edited: tuple[int, ...] = (0,)
    """The operands that point at those strings."""
    constructs: bool = False
    """Whether the first of those is new."""
    destroys: bool = False
    stream: int | None = None
    """The operand that is a stream which it reads."""

    def describe(self, op: Operation, memory: Memory) -> None:
        text, layout = memory.new_text(op), _layout(op)
        memory.wiped.add(text)  # Any later call may change the characters, or free them.
        memory.point(op, text, ANYWHERE)
        for string in (op.operands[n] for n in self.edited):
            if layout.pointer:  # libc++'s is copied as bytes, and each must come from the shadow.
                memory.access(Access(op, string, layout.size, ConcreteType.POINTER, True, op))
            else:
                memory.access(Access(op, string, 8, ConcreteType.POINTER, True, op))
                memory.access(Access(op, string, layout.size, ConcreteType.INTEGER, True))
        if self.stream is not None:
            memory.overwrite_integers(op, op.operands[self.stream])
        for result in op.results:
            if holds_pointer(result.type):
                memory.point(result, text, ANYWHERE)
        if _may_give_first_operand(op):
            memory.derive(op.operands[0], op.results[0])

    def tangent(self, op: Operation, s: Forward) -> None:
        for index in self.edited:
            string = op.operands[index]
            if s.facts.has_shadow_address(string):
                self._update_shadow(op, string, s)
        s.copy(op)
        if _may_give_first_operand(op) and s.has_shadow(op.results[0]):
            first, result = op.operands[0], s.value(op.results[0])
            is_first = s.b.compare("eq", result, s.value(first))
            s.shadows[op.results[0]] = s.b.select(is_first, s.shadow(first), result)

    def _update_shadow(self, op: Operation, string: SSAValue, s: Forward) -> None:
        """Makes the shadow of a string empty, or destroys it, where its primal's life requires."""
        layout, shadow, facts = _layout(op), s.shadow(string), s.facts
        shadowed = [object for object in facts.memory.targets(string) if object in facts.shadowed]

        def make_empty(b: Builder) -> None:
            b.clear(shadow, b.constant(layout.size))
            if layout.short_text is not None and facts.is_visible(string):
                b.store(b.offset(shadow, layout.short_text), shadow)

        def destroy(b: Builder) -> None:
            """Destroys the shadow, unless it was made by copying bytes and so owns nothing."""
            slots = (b.offset(side, layout.pointer) for side in (s.value(string), shadow))
            differs = b.compare("ne", *(b.load(slot, i64) for slot in slots))
            b.when(differs, lambda b: b.like(op, [shadow]))

        if not facts.is_visible(string):
            # Code that was inlined before xad saw it may have left a shadow pointer here.
            if any(map(facts.hides_shadow_address, facts.memory.accesses[op])):
                s.b.when(s.has_memory(string), make_empty)
        elif self.constructs and string is op.operands[0]:
            s.b.when(s.has_memory(string), make_empty)
        elif self.destroys and all(object.has_visible_shadow for object in shadowed):
            s.b.when(s.has_memory(string), destroy)


_OTHER_STRING = r"E[RO]S\d_(RKS\d_)?"
"""The parameter of a member that also changes another string, by moving from it or swapping."""

# The first pattern that matches a name wins, so the narrower ones come first.
for _rule, _names in (
    (StringFunctionRule(edited=(0, 1), constructs=True), [rf"N{STRING}C[12]{TAG}{_OTHER_STRING}"]),
    (StringFunctionRule(edited=(0, 1)), [rf"N{STRING}(4swap|aS|6assign){TAG}{_OTHER_STRING}"]),
    (StringFunctionRule(constructs=True), [rf"N{STRING}C[12].*", r"StplI\w+basic_string.*"]),
    (StringFunctionRule(constructs=True), [std_names.MAKES_STRING, rf"NO{STRING}6substr.*"]),
    (StringFunctionRule(constructs=True, stream=1), [std_names.TAKES_STRING]),
    (StringFunctionRule(destroys=True), [rf"N{STRING}D[12].*"]),
    (StringFunctionRule(), [std_names.EDITS_STRING]),
    (StringFunctionRule(edited=(1,), stream=0), [std_names.READS_STRING]),
    (InactiveRule(), [rf"NK{STRING}(?!4copy).*", "NKSs.*"]),
    (WRITES_INTEGERS, [rf"NK?{STRING}.*"]),
):
    RULES.add(_rule, mangled(*_names))
