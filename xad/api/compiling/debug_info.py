"""Reads the names and types of functions' parameters from the debug information in LLVM text."""

import re
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from xad.api.signatures.signature import DType, Member, Pointer, Scalar, Struct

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
_STRUCTS = ("DW_TAG_structure_type", "DW_TAG_class_type")
_ARRAY = "DW_TAG_array_type"

SourceType = Scalar | Pointer | int | None
"""A number, a pointer, a position among the structs, or a type that Python has nothing for."""


class SourceFunction(NamedTuple):
    """A function as its source declares it. `results` is empty for void, and names may be too."""

    parameters: list[tuple[str, SourceType]]
    results: list[SourceType]
    structs: tuple[Struct, ...]
    is_fortran: bool


def _unquoted(text: str) -> str:
    escaped = re.sub(rb"\\(\w\w)", lambda code: bytes.fromhex(code[1].decode()), text.encode())
    return escaped.decode(errors="replace").strip('"')


class DebugInfo:
    """The metadata of one module, which is parsed as it is needed."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._lines = dict(re.findall(r"^(!\d+) = (.*)", text, re.M))

    def node(self, reference: str | None) -> Node:
        """Returns the fields of a node such as `!12`, or none if there is no such node."""
        line = self._lines.get(reference or "", "")
        return {name: _unquoted(value) for name, value in _FIELD.findall(line)}

    def listed(self, reference: str | None) -> list[str]:
        """Returns the references in a list node."""
        return re.findall(r"!\d+|null", self._lines.get(reference or "", ""))

    @cached_property
    def _parameters(self) -> dict[tuple[str, int], str]:
        """The variable of each parameter, by its subprogram and position."""
        pattern = r'^(!\d+) = !DILocalVariable\(name: "[^"]*", arg: (\d+), scope: (!\d+)'
        found = re.findall(pattern, self._text, re.M)
        return {(scope, int(number) - 1): variable for variable, number, scope in found}

    def _parameter(self, subprogram: str, position: int) -> Node:
        return self.node(self._parameters.get((subprogram, position)))

    def counts(self, subprogram: str, position: int, is_fortran: bool) -> list[str]:
        """Returns each dimension of an array parameter in C's order: a number, a variable or ""."""
        types = _Types(self, is_fortran)
        found = list[str]()
        node = types.stripped(self._parameter(subprogram, position).get("type"))[0]
        if is_pointer := node.get("tag") in _POINTERS:
            node = types.stripped(node.get("baseType"))[0]
        while node.get("tag") == _ARRAY and "flags" not in node:
            found += (self.node(each).get("count", "") for each in self.listed(node["elements"]))
            node = types.stripped(node.get("baseType"))[0]
        if is_fortran:
            return found[::-1]
        return ["", *found] if is_pointer and found else found  # C drops the outermost size.

    def name(self, subprogram: str) -> str | None:
        return self.node(subprogram).get("name")

    def position(self, subprogram: str) -> str:
        """Returns the file and line of a function, or "" if they are not known."""
        node = self.node(subprogram)
        file = self.node(node.get("file")).get("filename")
        return f"{file}:{node['line']}" if file and "line" in node else ""

    def function(self, subprogram: str) -> SourceFunction | None:
        """Returns the declaration of a function, or None if only line tables were recorded."""
        node = self.node(subprogram)
        if not (references := self.listed(self.node(node.get("type")).get("types"))):
            return None
        is_fortran = "Fortran" in self.node(node.get("unit")).get("language", "")
        types = _Types(self, is_fortran)
        (result, *given) = references
        parameters = [
            (self._parameter(subprogram, index).get("name", ""), types.by_value(reference))
            for index, reference in enumerate(given)
        ]
        results = [] if result == "null" else [types.by_value(result)]
        return SourceFunction(parameters, results, tuple(types.structs), is_fortran)


class _Types:
    """Reads the types of one function, and gathers the `structs` that they lead to."""

    def __init__(self, info: DebugInfo, is_fortran: bool) -> None:
        self._info, self._is_fortran = info, is_fortran
        self._positions: dict[str, int | None] = {}
        self.structs: list[Struct] = []

    def stripped(self, reference: str | None) -> tuple[Node, bool, str]:
        """Returns the type under typedefs and qualifiers, whether it is const, and any MPI name."""
        node = self._info.node(reference)
        const = False
        alias = ""
        while node.get("tag") in _TRANSPARENT:
            const |= node["tag"] == "DW_TAG_const_type"
            alias = node["name"] if node.get("name", "").startswith("MPI_") else alias
            node = self._info.node(node.get("baseType"))
        return node, const, alias

    def _pointer_to(self, reference: str | None, alias: str = "") -> Pointer:
        """Returns the kind of a pointer to this type, which may be an array of a fixed layout."""
        node, const, _ = self.stripped(reference)
        if node.get("tag") == _ARRAY and "dataLocation" not in node:
            inner = self._pointer_to(node.get("baseType"))
            return replace(inner, writable=inner.writable and not const)
        struct = None if alias else self._struct(node)
        target = self._type(reference) if node.get("tag") in _POINTERS and not alias else None
        target = target if isinstance(target, Pointer) and target.is_typed else None
        return Pointer(
            _dtype(node), not const, None, struct, alias, target, self._holds_addresses(node)
        )

    def _holds_addresses(self, node: Node) -> bool:
        """Returns whether the type is code or a descriptor, or has a pointer anywhere in it."""
        tag = node.get("tag")
        if tag in _POINTERS or "types" in node or "dataLocation" in node:
            return True
        parts = [node] if tag == _ARRAY else []
        if tag in _STRUCTS:
            members = map(self._info.node, self._info.listed(node.get("elements")))
            parts = [m for m in members if "StaticMember" not in m.get("flags", "")]
        return any(self._holds_addresses(self.stripped(p.get("baseType"))[0]) for p in parts)

    def _type(self, reference: str | None) -> SourceType:
        node, _, alias = self.stripped(reference)
        if node.get("tag") in _POINTERS:
            found = self._pointer_to(node.get("baseType"), alias)
            return (
                replace(found, writable=False) if _RUST_CONST.match(node.get("name", "")) else found
            )
        return self._struct(node) if (dtype := _dtype(node)) is None else Scalar(dtype, alias)

    def by_value(self, reference: str) -> SourceType:
        """Returns the type of a parameter or result, or None for a class with its own copying."""
        node = self.stripped(reference)[0]
        if "dataLocation" in node:
            return self._assumed_shape(node)
        if node.get("tag") == _ARRAY and "flags" not in node:
            found = self._pointer_to(reference)
            return None if found.dtype is None and found.struct is None else found
        return None if "PassByReference" in node.get("flags", "") else self._type(reference)

    def _assumed_shape(self, node: Node) -> Pointer | None:
        """Returns the kind of an array that has a descriptor, if it is an assumed-shape one."""
        dtype = _dtype(self.stripped(node.get("baseType"))[0])
        may_be_replaced = node.keys() & {"allocated", "associated", "rank"}
        if node.get("tag") != _ARRAY or may_be_replaced or dtype is None or dtype.kind not in "if":
            return None
        shape = (None,) * len(self._info.listed(node["elements"]))
        return Pointer(dtype, True, shape, is_reversed=True, has_descriptor=True)

    def _struct(self, node: Node) -> int | None:
        """Returns the position of a struct among `structs`, or None if any member is unknown."""
        if node.get("tag") not in _STRUCTS or "size" not in node or "vtableHolder" in node:
            return None
        if (key := str(node)) not in self._positions:
            # It is listed before its members are read, since one may point at the struct itself.
            self._positions[key] = position = len(self.structs)
            self.structs.append(Struct(node.get("name", "struct"), int(node["size"]) // 8, ()))
            if members := self._members(node):
                self.structs[position] = self.structs[position]._replace(members=members)
            else:
                self._positions[key] = None
        return self._positions[key]

    def _members(self, struct: Node) -> tuple[Member, ...]:
        """Returns the members with those of base classes, or none if any cannot be described."""
        found: list[Member] = []
        for node in map(self._info.node, self._info.listed(struct.get("elements"))):
            tag, flags = node.get("tag"), node.get("flags", "")
            if tag not in ("DW_TAG_member", "DW_TAG_inheritance") or "StaticMember" in flags:
                if tag == "DW_TAG_variant_part":
                    return ()
                continue
            offset = int(node.get("offset", 0)) // 8
            (kind, shape) = self._inline(node["baseType"])
            if kind is None or "BitField" in flags or (shape and isinstance(kind, Pointer)):
                return ()
            if tag == "DW_TAG_member" and "name" in node:
                found.append(Member(node["name"], offset, kind, shape))
            elif isinstance(kind, int) and (inherited := self.structs[kind].members):
                found += (each._replace(offset=offset + each.offset) for each in inherited)
            else:
                return ()
        return tuple(found) if len({member.name for member in found}) == len(found) else ()

    def _inline(self, reference: str) -> tuple[SourceType, tuple[int, ...]]:
        """Returns the type of a member's elements, and its shape in C's order."""
        node = self.stripped(reference)[0]
        if node.get("tag") != _ARRAY:
            return self._type(reference), ()
        counts = [self._info.node(r).get("count", "") for r in self._info.listed(node["elements"])]
        if "dataLocation" in node or not all(map(str.isdecimal, counts)):
            return None, ()
        kind, inner = self._inline(node["baseType"])
        return kind, (*map(int, counts[:: -1 if self._is_fortran else 1]), *inner)


def _dtype(node: Node) -> DType | None:
    try:
        return np.dtype(f"{_ENCODINGS[node['encoding']]}{int(node['size']) // 8}")
    except (KeyError, TypeError):
        return None
