"""The layout of Rust's types, as rustc's debug information gives it.

LLVM's types do not show an enum's variants, which `rust_variants.py` needs. A `type` here is a
reference to a node of metadata, such as "!12". Sizes and offsets are in bytes.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from xad.llvm.text.metadata import Metadata, Node
from xad.llvm.text.syntax import unquote


class Member(NamedTuple):
    """A field of a struct, or the tag or the fields of an enum."""

    offset: int
    type: str


class Variant(NamedTuple):
    """One variant of an enum: the value of the tag that selects it, and a struct of its fields."""

    tag: int | None
    """None for the variant that every other value of the tag stands for."""
    fields: Member


class Enum(NamedTuple):
    """An enum whose variants have fields, with the place of the tag that tells them apart."""

    type: str
    tag: Member | None
    """An enum of one variant has none."""
    variants: list[Variant]


class Elements(NamedTuple):
    """Where a `Vec`, a slice or a `Box` keeps the address and the number of its elements."""

    type: str
    """The type of one element."""
    address: int
    """The offset of the pointer to the elements. The next two are offsets as well."""
    length: int | None
    """None for a `Box` of one value."""
    capacity: int | None = None
    """Only a `Vec` has one."""


class RustTypes:
    """Answers questions about types, each of which is a reference to a node of `metadata`."""

    def __init__(self, metadata: Metadata) -> None:
        self.metadata = metadata

    def _listed(self, node: Node, key: str) -> list[Node]:
        """Returns the nodes of the list that the field `key` of `node` refers to."""
        return [self.metadata.node(item) for item in self.metadata.items(node.get(key, ""))]

    @staticmethod
    def _member(node: Node) -> Member:
        return Member(int(node.get("offset", 0)) // 8, node["baseType"])

    def kind(self, type: str) -> str:
        """Returns float, integer, enumeration, pointer, array, structure, union or subroutine."""
        node = self.metadata.node(type)
        if node.get("kind") == "DIBasicType":
            return "float" if node.get("encoding") == "DW_ATE_float" else "integer"
        return node.get("tag", "subroutine").removeprefix("DW_TAG_").removesuffix("_type")

    def name(self, type: str) -> str:
        return unquote(self.metadata.node(type).get("name", ""))

    def size(self, type: str) -> int:
        return int(self.metadata.node(type).get("size", 0)) // 8

    def alignment(self, type: str) -> int:
        """Returns the alignment in bytes. rustc omits that of a number, which is its size."""
        return int(self.metadata.node(type).get("align", 0)) // 8 or self.size(type)

    def base(self, type: str) -> str:
        """Returns the type that a pointer points at, or that an array is of."""
        return self.metadata.node(type).get("baseType", "")

    def parameters(self, reference: str) -> list[str]:
        """Returns the types that a generic type or function is given."""
        listed = self._listed(self.metadata.node(reference), "templateParams")
        return [node["type"] for node in listed]

    def members(self, type: str) -> dict[str, Member]:
        listed = self._listed(self.metadata.node(type), "elements")
        members = (node for node in listed if node.get("tag") == "DW_TAG_member")
        return {unquote(node["name"]): self._member(node) for node in members}

    def enum(self, type: str) -> Enum:
        """Returns `type` as an enum, which has no variants unless some of them have fields."""
        for part in self._listed(self.metadata.node(type), "elements"):
            if part.get("tag") == "DW_TAG_variant_part":
                tag = self.metadata.node(part.get("discriminator", ""))
                variants = [
                    Variant(
                        int(n["extraData"].split()[-1]) if "extraData" in n else None,
                        self._member(n),
                    )
                    for n in self._listed(part, "elements")
                ]
                return Enum(type, self._member(tag) if tag else None, variants)
        return Enum(type, None, [])

    def elements(self, type: str) -> Elements | None:
        """Returns where a `Vec`, a slice or a `Box` keeps its elements, or None for others."""
        members = self.members(type)
        name = self.name(type)
        if members.keys() == {"data_ptr", "length"}:
            address = members["data_ptr"]
            return Elements(self.base(address.type), address.offset, members["length"].offset)
        if name.startswith("Vec<") and members.keys() == {"buf", "len"}:
            address = next(self._pointer_offsets(type, 0))
            capacity = next(self._field_offsets("cap", type, 0))
            return Elements(self.parameters(type)[0], address, members["len"].offset, capacity)
        if self.kind(type) == "pointer" and name.startswith("alloc::boxed::Box<"):
            return Elements(self.base(type), 0, None)
        return None

    def _pointer_offsets(self, type: str, start: int) -> Iterator[int]:
        """Yields the offset of each pointer, at any depth, in a value that lies at `start`."""
        if self.kind(type) == "pointer":
            yield start
        for member in self.members(type).values():
            yield from self._pointer_offsets(member.type, start + member.offset)

    def _field_offsets(self, wanted: str, type: str, start: int) -> Iterator[int]:
        """Does the same for each field whose name is `wanted`."""
        for name, member in self.members(type).items():
            if name == wanted:
                yield start + member.offset
            yield from self._field_offsets(wanted, member.type, start + member.offset)

    def leads_to(self, type: str, is_wanted: Callable[[str], bool]) -> bool:
        """Returns whether a value of `type` may be, hold or point at one of a wanted type."""
        seen: set[str] = set()
        pending = [type]
        while pending:
            if (type := pending.pop()) and type not in seen:
                if is_wanted(type):
                    return True
                seen.add(type)
                pending += (member.type for member in self.members(type).values())
                pending += (variant.fields.type for variant in self.enum(type).variants)
                pending.append(self.base(type))
                # A container with an untyped pointer names its elements only in this way.
                if self.name(type).startswith("PhantomData<"):
                    pending += self.parameters(type)
        return False

    def leads_to_floats(self, type: str) -> bool:
        return self.leads_to(type, lambda each: self.kind(each) == "float")

    def has_pointers(self, type: str) -> bool:
        return self.leads_to(type, lambda each: self.kind(each) == "pointer")

    def is_enum_with_floats(self, type: str) -> bool:
        """Returns whether `type` is an enum with floats, other than a nullable pointer."""
        fields = (self.members(each.fields.type).values() for each in self.enum(type).variants)
        held = [(self.kind(each.type), self.size(each.type)) for some in fields for each in some]
        # As in `Option<&T>`, whose one field fills the enum and leaves no room for a tag.
        is_nullable_pointer = held == [("pointer", self.size(type))]
        return bool(held) and not is_nullable_pointer and self.leads_to_floats(type)
