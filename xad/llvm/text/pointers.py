"""Follows some pointers through one function, to find all the values that are derived from them."""

from collections.abc import Iterable, Iterator

from xad.llvm.text.instructions import (
    Alloca,
    Cast,
    Choice,
    GetElementPtr,
    Instruction,
    Load,
    Store,
    parse_all,
)
from xad.llvm.text.module import Symbol
from xad.llvm.text.syntax import globals_in, locals_in

THREAD_LOCAL = "@llvm.threadlocal.address"


def root_of(value: str) -> str:
    """Returns the name that `value` is or is a constant offset from, or "" if it has none."""
    names = globals_in(value) or locals_in(value)
    return names[0] if names else ""


class Pointers:
    """The pointers of one function that are derived from `roots`.

    If it `is_deep`, then a pointer that is loaded through one of them is one too. If it
    `adopts_new_memory`, so is one that may instead point to memory that was just allocated, as
    when a container grows.
    """

    def __init__(
        self, function: Symbol, roots: Iterable[str], is_deep: bool, adopts_new_memory: bool = False
    ) -> None:
        self.instructions = parse_all(function.body)
        self._slots = self._pointer_slots()
        roots = set(roots)
        sources = dict(self._sources(is_deep))

        self._possible = set(roots)
        """The values that come from the roots on at least one path."""
        while more := {
            value
            for value, its_sources in sources.items()
            if value not in self._possible and its_sources & self._possible
        }:
            self._possible |= more

        self.found = set(self._possible)
        """The values that come from the roots on every path."""
        new = self._new_memory(sources) if adopts_new_memory else set[str]()
        while mixed := {value for value in self.found - roots if sources[value] - self.found - new}:
            self.found -= mixed

    def _new_memory(self, sources: dict[str, set[str]]) -> set[str]:
        """Returns the values that certainly point into memory that this function allocated."""
        new = {each.result for each in self.instructions if each.is_allocation}
        while more := {
            value
            for value, its_sources in sources.items()
            if value not in new and its_sources and its_sources <= new
        }:
            new |= more
        return new

    def _pointer_slots(self) -> dict[str, set[str]]:
        """Returns, for each local variable that only holds a pointer, what is stored there."""
        slots = {
            each.result: set[str]()
            for each in self.instructions
            if isinstance(each, Alloca) and each.type == "ptr"
        }
        for each in self.instructions:
            if isinstance(each, Store) and root_of(each.address) in slots:
                slots[root_of(each.address)].add(root_of(each.value))
                slots.pop(root_of(each.value), None)
            elif each.opcode not in ("load", "alloca", "") and not each.calls("@llvm.lifetime"):
                for name in each.names_used:  # The address escapes.
                    slots.pop(name, None)
        return slots

    def _sources(self, is_deep: bool) -> Iterator[tuple[str, set[str]]]:
        """Yields each value that is derived from others, with those others."""
        for each in self.instructions:
            if isinstance(each, GetElementPtr):
                yield each.result, {root_of(each.base)}
            elif isinstance(each, Cast) and each.opcode in ("bitcast", "addrspacecast", "freeze"):
                yield each.result, {root_of(each.source)}
            elif each.calls(THREAD_LOCAL) and each.call:
                yield each.result, {root_of(each.call.arguments[0].value)}
            elif isinstance(each, Choice) and each.type == "ptr":
                yield each.result, set(each.alternatives) - {"null"}
            elif isinstance(each, Load) and root_of(each.address) in self._slots:
                yield each.result, self._slots[root_of(each.address)] - {""}
            elif isinstance(each, Load) and each.type == "ptr" and is_deep:
                yield each.result, {root_of(each.address)}

    def is_accessed_by(self, access: Load | Store) -> bool:
        return root_of(access.address) in self.found

    def is_followed(self, instruction: Instruction) -> bool:
        """Returns whether `instruction` uses these pointers only in ways that can be tracked."""
        used = self._possible.intersection(instruction.names_used) - {instruction.result}
        if not used or instruction.opcode in ("", "icmp"):
            return True
        if not used <= self.found:
            return False
        if isinstance(instruction, Store):
            is_stored = root_of(instruction.value) in used
            return not is_stored or root_of(instruction.address) in self._slots
        is_derived = instruction.result in self._possible
        return is_derived or isinstance(instruction, Load) or instruction.call is not None
