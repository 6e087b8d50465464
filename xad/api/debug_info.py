"""Reads the names and types of functions' parameters from the debug information in LLVM text."""

import re
from functools import cached_property
from typing import NamedTuple

import numpy as np

from xad.api.signature import DType

Node = dict[str, str]
"""The fields of a metadata node, as text."""

_FIELD = re.compile(r'(\w+): ("[^"]*"|[^,)]*)')
_ENCODINGS = {
    "DW_ATE_float": "f",
    "DW_ATE_complex_float": "c",
    "DW_ATE_signed": "i",
    "DW_ATE_signed_char": "i",
    "DW_ATE_unsigned": "u",
    "DW_ATE_unsigned_char": "u",
    "DW_ATE_UTF": "u",
    "DW_ATE_boolean": "b",
}
_POINTERS = ("DW_TAG_pointer_type", "DW_TAG_reference_type", "DW_TAG_rvalue_reference_type")
_TRANSPARENT = tuple(
    f"DW_TAG_{tag}"
    for tag in ("typedef", "const_type", "volatile_type", "restrict_type", "enumeration_type")
)
_RUST_CONST = re.compile(r"\*const |&(?!mut )")


class SourceType(NamedTuple):
    """A number, a pointer to numbers or to something else, or else a value of some other type."""

    dtype: DType | None
    is_pointer: bool = False
    is_const: bool = False

    @property
    def is_aggregate(self) -> bool:
        return self.dtype is None and not self.is_pointer


class SourceFunction(NamedTuple):
    """`result` is None for void. A parameter that has no name has an empty one."""

    parameters: list[tuple[str, SourceType]]
    result: SourceType | None


def _unquoted(text: str) -> str:
    escaped = re.sub(rb"\\(\w\w)", lambda code: bytes.fromhex(code[1].decode()), text.encode())
    return escaped.decode(errors="replace").strip('"')


class DebugInfo:
    """The metadata of one module, read as it is needed."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._lines = dict(re.findall(r"^(!\d+) = (.*)", text, re.M))

    def _node(self, reference: str | None) -> Node:
        line = self._lines.get(reference or "", "")
        return {name: _unquoted(value) for name, value in _FIELD.findall(line)}

    @cached_property
    def _parameter_names(self) -> dict[tuple[str, int], str]:
        pattern = r'!DILocalVariable\(name: ("[^"]*"), arg: (\d+), scope: (!\d+)'
        found = re.findall(pattern, self._text)
        return {(scope, int(number) - 1): _unquoted(name) for name, number, scope in found}

    def name(self, subprogram: str) -> str | None:
        return self._node(subprogram).get("name")

    def _stripped(self, reference: str | None) -> tuple[Node, bool]:
        """The type under typedefs and qualifiers, and whether one of them is const."""
        node, const = self._node(reference), False
        while node.get("tag") in _TRANSPARENT:
            const |= node["tag"] == "DW_TAG_const_type"
            node = self._node(node.get("baseType"))
        return node, const

    def _elements(self, reference: str | None) -> SourceType:
        """A pointer to `reference`, which may be an array of a fixed layout."""
        node, const = self._stripped(reference)
        is_array = node.get("tag") == "DW_TAG_array_type" and "dataLocation" not in node
        if is_array:
            inner = self._elements(node.get("baseType"))
            return inner._replace(is_const=const or inner.is_const)
        return SourceType(_dtype(node), True, const)

    def _type(self, reference: str) -> SourceType:
        node, _ = self._stripped(reference)
        if node.get("tag") in _POINTERS:
            found = self._elements(node.get("baseType"))
            shared = _RUST_CONST.match(node.get("name", "")) is not None
            return found._replace(is_const=found.is_const or shared)
        is_fortran_array = node.get("tag") == "DW_TAG_array_type" and "flags" not in node
        if is_fortran_array and (found := self._elements(reference)).dtype is not None:
            return found
        return SourceType(_dtype(node))

    def function(self, subprogram: str) -> SourceFunction | None:
        """None if only line tables were recorded."""
        types = self._node(self._node(subprogram).get("type")).get("types", "")
        references = re.findall(r"!\d+|null", self._lines.get(types, ""))
        if not references:
            return None
        result, *parameters = references
        return SourceFunction(
            [
                (self._parameter_names.get((subprogram, index), ""), self._type(reference))
                for index, reference in enumerate(parameters)
            ],
            None if result == "null" else self._type(result),
        )


def _dtype(node: Node) -> DType | None:
    try:
        return np.dtype(f"{_ENCODINGS[node['encoding']]}{int(node['size']) // 8}")
    except (KeyError, TypeError):
        return None
