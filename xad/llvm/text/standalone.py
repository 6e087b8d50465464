"""Prints some symbols of a module as a module of their own, whose text depends on no others.

LLVM numbers metadata and groups of attributes across a whole module, and xad numbers its alias
scopes across a whole derivative. An edit anywhere would so change the text of every function. Here
each of those is numbered again in the order of its first use, and what is not used is left out.
"""

import re
from collections.abc import Iterator, Sequence

from xad.graphs import reachable
from xad.llvm.text.instructions import without_debug_records
from xad.llvm.text.module import Symbol, TextModule
from xad.llvm.text.syntax import NAME, STRING, locals_in, rename_globals

_NUMBERED = re.compile(rf"!\d+|#\d+|{STRING}")
_POSITIONS = re.compile(rf"!(?:dbg|DIAssignID|heapallocsite) !\d+|{STRING}")
_GAP = re.compile(r",? \0")
_SCOPE = re.compile(rf"!\{{!{STRING}(?P<rest>(?:, (?P<parent>!\d+), i64 0)?\}})")
_ROOT_OF_SCOPES = re.compile(r'!\{!"xad\d[^"]*"\}')
_DEBUG_NODE = ("!DI", "distinct !DI")


def standalone_text(
    module: TextModule, symbols: Sequence[Symbol], label: str, keeps_debug_information: bool
) -> str:
    """Returns a module of `symbols`, which must refer to no others.

    Two such modules may be linked again only if they have different `label`s.
    """
    code = "\n".join(map(str, symbols))
    lists = [line for line in module.metadata.lines if not line[1].isdigit()]
    if not keeps_debug_information:
        code = _without_positions(without_debug_records(code))
        lists = [line for line in lists if not line.startswith("!llvm.dbg.")]
    numbering = _Numbering(module, label, keeps_debug_information)
    pieces = [numbering.applied_to(piece) for piece in (code, *lists)]
    names = {symbol.name for symbol in symbols}
    nodes = [
        rename_globals(node, lambda name: name if name in names else "null")
        if "@" in node
        else node
        for node in numbering.nodes()
    ]
    preamble = _preamble(module, symbols, "\n".join([code, *nodes]))
    return "\n".join([*preamble, *pieces, *numbering.groups(), *nodes, ""])


def _without_positions(code: str) -> str:
    # A null marks each place, since a pattern that began with the separator would be slow to find.
    marked = _POSITIONS.sub(lambda found: found[0] if found[0][0] == '"' else "\0", code)
    return _GAP.sub("", marked) if "\0" in marked else marked


def _preamble(module: TextModule, symbols: Sequence[Symbol], text: str) -> list[str]:
    """Returns the module's settings, with the comdats of `symbols` and the types in `text`."""
    types = module.named_types()
    # Values are spelled as types are, and are far more. Their first letters rule most of them out.
    starts = "|".join(sorted({re.escape(name[1:3]) for name in types}))
    named = types.keys() & re.findall(f"%(?={starts}){NAME}", text) if types else ()
    used = reachable(named, lambda name: locals_in(types[name]))
    comdats = {symbol.comdat for symbol in symbols}
    settings = [line for line in module.preamble if not line.startswith(("%", "$"))]
    kept = [line for line in module.preamble if line.rpartition(" = comdat ")[0] in comdats - {""}]
    return [*settings, *sorted(kept), *(f"{name} = type {types[name]}" for name in sorted(used))]


class _Numbering:
    """New numbers for the nodes of metadata and the groups of attributes that some text uses."""

    def __init__(self, module: TextModule, label: str, keeps_debug_information: bool) -> None:
        self._module = module
        self._label = label
        self._keeps_debug_information = keeps_debug_information
        self._numbers: dict[str, str] = {}
        self._old: dict[str, list[str]] = {"!": [], "#": []}
        """The old references to nodes and to groups, in their new order."""

    def applied_to(self, text: str) -> str:
        return _NUMBERED.sub(self._renumbered, text)

    def _renumbered(self, token: re.Match[str]) -> str:
        old = token[0]
        if old[0] == '"':
            return old
        if old not in self._numbers:
            same_kind = self._old[old[0]]
            self._numbers[old] = f"{old[0]}{len(same_kind)}"
            same_kind.append(old)
        return self._numbers[old]

    def groups(self) -> Iterator[str]:
        """Yields the definition of each group that has been used."""
        for old in self._old["#"]:
            words = " ".join(self._module.attributes(f" {old}"))
            yield f"attributes {self._numbers[old]} = {{ {words} }}"

    def nodes(self) -> Iterator[str]:
        """Yields the definition of each node that has been used, or that such a node uses."""
        for old in self._old["!"]:  # The list grows meanwhile.
            yield f"{self._numbers[old]} = {self.applied_to(self._node(old))}"

    def _node(self, old: str) -> str:
        """Returns the text of a node, which still has the old numbers."""
        metadata = self._module.metadata
        text = metadata.text(old)
        if found := _SCOPE.fullmatch(text):
            # Alias scopes are the children of a root of TBAA, and only their names tell them apart.
            # With the label, the roots of two modules differ, and so say nothing of one another.
            root = metadata.text(found["parent"]) if found["parent"] else text
            if _ROOT_OF_SCOPES.fullmatch(root):
                return f'!{{!"xad{self._numbers[old][1:]} of part {self._label}"{found["rest"]}'
        if self._keeps_debug_information or text.endswith(", i64 0}"):  # Most nodes are TBAA's.
            return text
        # The hints for a loop include its position.
        items = metadata.items(old)
        kept = [item for item in items if not self._is_debug_node(item)]
        return text if kept == items else f"{text.partition('{')[0]}{{{', '.join(kept)}}}"

    def _is_debug_node(self, item: str) -> bool:
        is_reference = item[0] == "!" and item[1:].isdigit()
        return (self._module.metadata.text(item) if is_reference else item).startswith(_DEBUG_NODE)
