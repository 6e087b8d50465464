"""Makes the locations of ops from LLVM's debug information."""

from pathlib import PurePosixPath

from xdsl.dialects.builtin import (
    CallSiteLoc,
    FileLineColLoc,
    IntAttr,
    LocationAttr,
    NameLoc,
    StringAttr,
)

from xad.llvm.text.metadata import Node
from xad.llvm.text.module import TextModule
from xad.llvm.text.syntax import unquote


def _place(file: StringAttr, line: str, column: str = "0") -> FileLineColLoc:
    return FileLineColLoc.new((file, IntAttr(int(line)), IntAttr(int(column))))


class Locations:
    """A cache of the locations for one module's debug metadata."""

    def __init__(self, source: TextModule) -> None:
        self._metadata = source.metadata
        self._file = StringAttr(source.setting("source_filename"))
        self._scopes: dict[str, tuple[StringAttr, StringAttr]] = {}
        self._locations: dict[str, LocationAttr] = {}
        self.whole_file = _place(self._file, "0")

    def _path(self, scope: Node, function: Node) -> StringAttr:
        """Returns the file of `scope`, relative to where the compiler ran if it is under that."""
        node = self._metadata.node
        file = node(scope.get("file", ""))
        main = node(function.get("unit", "")).get("file", "")
        if not file:
            return self._file
        name = unquote(file["filename"])
        if file["directory"] != node(main).get("directory"):
            name = str(PurePosixPath(unquote(file["directory"]), name))
        return StringAttr(name)

    def _within(self, scope: str, line: str, column: str) -> LocationAttr:
        """Returns the location of a line and column in `scope`, named after its function."""
        if scope not in self._scopes:
            function = self._metadata.subprogram(scope)
            name = StringAttr(unquote(function.get("name", "")))
            self._scopes[scope] = name, self._path(self._metadata.node(scope), function)
        name, file = self._scopes[scope]
        if line == "0":  # The optimiser merged code from several lines of the scope.
            line, column = self._metadata.node(scope).get("line", "0"), "0"
        return NameLoc.new((name, _place(file, line, column)))

    def of_function(self, subprogram: str) -> LocationAttr:
        return self._within(subprogram, "0", "0") if subprogram else self.whole_file

    def of_instruction(self, reference: str) -> LocationAttr:
        """Returns the location for a `!dbg` reference, with the calls it was inlined at."""
        pending: list[str] = []
        outer = reference
        while outer and outer not in self._locations:
            pending.append(outer)
            outer = self._metadata.node(outer).get("inlinedAt", "")
        for inner in reversed(pending):
            node = self._metadata.node(inner)
            place = self._within(node["scope"], node.get("line", "0"), node.get("column", "0"))
            if outer:
                place = CallSiteLoc.new((place, self._locations[outer]))
            self._locations[inner] = place
            outer = inner
        return self._locations[reference]
