"""A module's numbered metadata. A node is parsed only when asked for, as most never are."""

import re
from collections.abc import Iterator
from functools import cached_property

from xad.llvm.text.syntax import split, unquote

Node = dict[str, str]
"""The fields of a node of debug information, and under 'kind' its class."""


class Metadata:
    """The lines of a module that define metadata. A reference to a node is like "!7"."""

    def __init__(self, lines: list[str]) -> None:
        self.lines = lines
        self._nodes: dict[str, Node] = {}
        self._chains: dict[str, list[str]] = {}

    @cached_property
    def _texts(self) -> dict[str, str]:
        return dict(line.split(" = ", 1) for line in self.lines)

    def add(self, text: str) -> str:
        """Adds a node, and returns the reference to it."""
        reference = f"!{len(self.lines)}"
        self.lines.append(f"{reference} = {text}")
        self._texts[reference] = text
        return reference

    def text(self, reference: str) -> str:
        return self._texts[reference]

    def redefine(self, reference: str, text: str) -> None:
        """Replaces a node that `add` has made, before anything has read it."""
        self.lines[int(reference[1:])] = f"{reference} = {text}"
        self._texts[reference] = text

    def items(self, reference: str) -> list[str]:
        """Returns the elements of a plain node, `!{...}`. Any other node has none."""
        text = self._texts.get(reference, "").removeprefix("distinct ")
        return split(text[2:-1]) if text.startswith("!{") else []

    def set_module_flag(self, name: str, value: str) -> None:
        """Gives a flag such as "PIE Level" another value, if the module has that flag."""
        for reference in self.items("!llvm.module.flags"):
            behaviour, key, _ = self.items(reference)
            if key == f'!"{name}"':
                position = self.lines.index(f"{reference} = {self._texts[reference]}")
                self._texts[reference] = f"!{{{behaviour}, {key}, {value}}}"
                self.lines[position] = f"{reference} = {self._texts[reference]}"

    def node(self, reference: str) -> Node:
        """Returns a node of debug information, which is empty for `null` or no reference."""
        if reference not in self._nodes:
            text = self._texts.get(reference, reference).removeprefix("distinct ")
            fields: Node = {}
            if found := re.fullmatch(r"!(\w+)\((.*)\)", text):
                for item in split(found[2]):
                    key, _, value = item.partition(": ")
                    fields[key] = value
                fields["kind"] = found[1]
            self._nodes[reference] = fields
        return self._nodes[reference]

    def chain(self, reference: str, field: str) -> Iterator[Node]:
        """Yields a node, the one that its `field` names, and so on, until a cycle or the end."""
        seen: set[str] = set()
        while reference not in seen and (node := self.node(reference)):
            yield node
            seen.add(reference)
            reference = node.get(field, "")

    def inlined_chain(self, location: str) -> Iterator[Node]:
        """Yields a `DILocation`, and then those of the calls that it was inlined through."""
        return self.chain(location, "inlinedAt")

    def subprogram(self, scope: str) -> Node:
        """Returns the function that `scope` is, or is inside."""
        outer = (node for node in self.chain(scope, "scope") if node["kind"] == "DISubprogram")
        return next(outer, {})

    def alias_chain(self, tag: str) -> list[str]:
        """Returns the names from the root of a TBAA tree down to the type that `tag` accesses.

        The list is empty for the experimental form of TBAA, in which types have sizes.
        """
        if tag not in self._chains:
            self._chains[tag] = self._alias_chain(tag)
        return self._chains[tag]

    def _alias_chain(self, tag: str) -> list[str]:
        chain: list[str] = []
        items = self.items(tag)
        # A tag is (base type, accessed type, offset). In the oldest form it is the type itself.
        reference = items[1] if items[1:] and not items[0].startswith('!"') else tag
        while reference:
            items = self.items(reference)
            if not items or not items[0].startswith('!"') or len(chain) > len(self.lines):
                return []
            chain.append(unquote(items[0][1:]))
            reference = items[1] if len(items) > 1 else ""
        return chain[::-1]
