"""Finds the blocks and the innermost loops of a function."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from xad.graphs import components
from xad.llvm.text.instructions import Instruction, parse_all
from xad.llvm.text.module import Symbol
from xad.llvm.text.syntax import LOCAL

_LABEL = re.compile(rf"({LOCAL[1:]}):")
_TARGET = re.compile(rf"label ({LOCAL})")

Blocks = dict[str, list[Instruction]]
"""The instructions of each block, by its label, which starts with `%`."""


@dataclass
class Loop:
    """A loop with one way in, one back edge, and no loop inside it."""

    blocks: Blocks
    """The header comes first, and each other block comes after those that lead to it."""
    header: str
    latch: str


def successors(block: list[Instruction]) -> list[str]:
    return _TARGET.findall(block[-1].line)


def innermost_loops(function: Symbol) -> list[Loop]:
    """Returns the innermost loops of a function that LLVM has printed."""
    label = "the entry"  # It may have no label, and no branch leads to it.
    blocks: Blocks = {}
    for each in parse_all(function.body):
        if each.opcode:
            blocks.setdefault(label, []).append(each)
        elif found := _LABEL.match(each.line):
            label = f"%{found[1]}"
    return list(_loops_in(blocks, next(iter(blocks))))


def _cycles(blocks: Blocks, start: str) -> list[list[str]]:
    """Returns the strongly connected components from `start` on, without the edges back to it."""

    def forward(label: str) -> list[str]:
        return [each for each in successors(blocks[label]) if each in blocks and each != start]

    return components([start], forward)


def _loops_in(blocks: Blocks, start: str) -> Iterator[Loop]:
    for members in _cycles(blocks, start):
        if len(members) == 1 and members[0] not in {*successors(blocks[members[0]])} - {start}:
            continue
        inside = {label: blocks[label] for label in members}
        outside = (block for label, block in blocks.items() if label not in inside)
        headers = {each for block in outside for each in successors(block) if each in inside}
        if len(headers) != 1:
            continue
        (header,) = headers
        order = _cycles(inside, header)
        latches = [label for label in members if header in successors(blocks[label])]
        repeats = (label in successors(blocks[label]) for label in members if label != header)
        if len(order) < len(members) or any(repeats):
            yield from _loops_in(inside, header)
        elif len(latches) == 1:
            yield Loop({label: blocks[label] for (label,) in order}, header, latches[0])
