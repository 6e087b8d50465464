"""Following pointers through the text of one function."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from xad.llvm.text.calls import Call
from xad.llvm.text.module import Symbol
from xad.llvm.text.syntax import GLOBAL, LOCAL, globals_in, locals_in, split, split_type

_INSTRUCTION = re.compile(rf"  (?:({LOCAL}) = )?(\w+) (?:volatile |atomic )*(.*)")
_ALTERNATIVES = re.compile(r"(?:\[ |, ptr )([^,]+)")
_ALLOCATION = re.compile(r" = (?:tail )?(?:call|invoke) [^@]*\bnoalias\b")
THREAD_LOCAL = "@llvm.threadlocal.address"
NAME = re.compile(f"{LOCAL}|{GLOBAL}")


@dataclass
class Instruction:
    """As much of an instruction as following a pointer needs."""

    line: str
    result: str = ""
    opcode: str = ""
    operands: list[str] = field(default_factory=list[str])
    """The pieces of text between its commas."""

    @staticmethod
    def parse(line: str) -> "Instruction":
        found = _INSTRUCTION.match(line)
        if not found:
            return Instruction(line)
        return Instruction(line, found[1] or "", found[2], split(found[3]))

    def base(self, position: int) -> str:
        """The value that an operand is, or that it is a constant offset from."""
        text = split_type(self.operands[position])[1]
        names = globals_in(text) or NAME.findall(text)
        return names[0] if names else ""


class Pointers:
    """The pointers of one function that come from some given ones and from nothing else."""

    def __init__(
        self, function: Symbol, roots: Iterable[str], is_deep: bool, adopts_new_memory: bool = False
    ) -> None:
        """If it `is_deep`, then a pointer that is loaded through one of them is one too.

        If it `adopts_new_memory`, so is one that may instead be to memory that was just allocated,
        as when a container grows.
        """
        self.instructions = [Instruction.parse(line) for line in function.body.split("\n")]
        self.spills = self._spills()
        roots, sources = set(roots), dict(self._sources(is_deep))
        self.touched = set(roots)
        """Those that come from the given ones on at least one path."""
        while more := {v for v, s in sources.items() if v not in self.touched and s & self.touched}:
            self.touched |= more
        self.found, new = set(self.touched), set[str]()
        if adopts_new_memory:
            new = {each.result for each in self.instructions if _ALLOCATION.search(each.line)}
            while more := {v for v, s in sources.items() if v not in new and s and s <= new}:
                new |= more
        while mixed := {v for v in self.found - roots if sources[v] - self.found - new}:
            self.found -= mixed

    def _spills(self) -> dict[str, set[str]]:
        """For each local variable that only keeps a pointer, what is stored there."""
        slots = (i for i in self.instructions if i.opcode == "alloca" and i.operands[0] == "ptr")
        spills = {slot.result: set[str]() for slot in slots}
        for each in self.instructions:
            if each.opcode == "store" and each.base(1) in spills:
                spills[each.base(1)].add(each.base(0))
                spills.pop(each.base(0), None)
            elif each.opcode not in ("load", "alloca", "") and "@llvm.lifetime" not in each.line:
                for name in locals_in(each.line):
                    spills.pop(name, None)
        return spills

    def _sources(self, is_deep: bool) -> Iterator[tuple[str, set[str]]]:
        for each in self.instructions:
            if each.opcode == "getelementptr":
                yield each.result, {each.base(1)}
            elif each.opcode in ("bitcast", "addrspacecast", "freeze"):
                yield each.result, {each.base(0)}
            elif THREAD_LOCAL in each.line:
                yield each.result, {globals_in(each.line)[1]}
            elif each.opcode in ("phi", "select") and " ptr " in each.line:
                yield each.result, set(_ALTERNATIVES.findall(each.line)) - {"null"}
            elif each.opcode == "load" and each.base(1) in self.spills:
                yield each.result, self.spills[each.base(1)] - {""}
            elif each.opcode == "load" and each.operands[0] == "ptr" and is_deep:
                yield each.result, {each.base(1)}

    def is_followed(self, each: Instruction) -> bool:
        """Whether no derivative can come of an instruction's use of these pointers unseen."""
        used = self.touched.intersection(NAME.findall(each.line)) - {each.result}
        if not used or each.opcode in ("", "icmp"):
            return True
        if not used <= self.found:
            return False
        if each.opcode == "store":
            return each.base(0) not in used or each.base(1) in self.spills
        return each.result in self.touched or each.opcode == "load" or bool(Call.parse(each.line))
