"""A module's numbered metadata. A node is parsed only when asked for, as most never are."""

import re
from collections.abc import Iterator
from functools import cached_property

from xad.frontend.text.syntax import split, unquote

Node = dict[str, str]
"""The fields of a node of debug information, and under 'kind' its class."""


class Metadata:
    def __init__(self, lines: list[str]) -> None:
        self.lines = lines
        self._nodes: dict[str, Node] = {}
        self._chains: dict[str, list[str]] = {}

    @cached_property
    def _texts(self) -> dict[str, str]:
        return dict(line.split(" = ", 1) for line in self.lines)

    def add(self, text: str) -> str:
        """Add a node, and return the reference to it."""
        reference = f"!{len(self.lines)}"
        self.lines.append(f"{reference} = {text}")
        self._texts[reference] = text
        return reference

    def items(self, reference: str) -> list[str]:
        """The elements of a plain node, `!{...}`."""
        return split(self._texts[reference].removeprefix("distinct ")[2:-1])

    def node(self, reference: str) -> Node:
        """A node of debug information, which is empty for `null` or no reference."""
        if reference not in self._nodes:
            text = self._texts.get(reference, reference).removeprefix("distinct ")
            fields: Node = {}
            if found := re.fullmatch(r"!(\w+)\((.*)\)", text):
                fields = {k: v for k, _, v in (item.partition(": ") for item in split(found[2]))}
                fields["kind"] = found[1]
            self._nodes[reference] = fields
        return self._nodes[reference]

    def inlined_chain(self, location: str) -> Iterator[Node]:
        """A `DILocation`, and then those of the calls that it was inlined through."""
        while node := self.node(location):
            yield node
            location = node.get("inlinedAt", "")

    def subprogram(self, scope: str) -> Node:
        """The function that `scope` is, or is inside."""
        while (node := self.node(scope)) and node["kind"] != "DISubprogram":
            scope = node.get("scope", "")
        return node

    def alias_chain(self, tag: str) -> list[str]:
        """The names from the root of a TBAA tree down to the type that `tag` accesses.

        It is empty for the experimental form of TBAA, in which types have sizes.
        """
        if tag not in self._chains:
            self._chains[tag] = self._alias_chain(tag)
        return self._chains[tag]

    def _alias_chain(self, tag: str) -> list[str]:
        chain, items = list[str](), self.items(tag)
        reference = tag if items[0].startswith('!"') else items[1]
        while reference:
            items = self.items(reference)
            if not items or not items[0].startswith('!"'):
                return []
            chain.append(unquote(items[0][1:]))
            reference = items[1] if len(items) > 1 else ""
        return chain[::-1]
