"""The data structures of the points-to analysis.

A `MemoryObject` stands for all the memory from one source, such as a call to `malloc`. A pointer
points at objects, at a `StridedOffset` in each. An `Access` is one op's read or write. The accesses
of one shape at one place share a `MemoryLocation`, or cell, which is a node of the graph.

    struct { double x; int n; } *p = malloc(...);  // One object.
    p[i].x = v;                                    // A write cell: offset 0, stride 16, f64.
    use(p[3].x);                                   // A read cell at offset 48, which overlaps it.
    use(p[j].n);                                   // A read cell that does not.
"""

from collections.abc import Hashable
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from math import gcd, prod
from typing import NamedTuple, cast

from xdsl.dialects.builtin import bf16, f16, f32, f64, f80, f128
from xdsl.ir import Attribute, Operation, SSAValue

from xad.dialects.ad.internal import TapeNewOp
from xad.dialects.op_info import integer_of
from xad.dialects.types import element, is_float, is_pointer, leaves
from xad.ir.accesses import tbaa_path


class StridedOffset(NamedTuple):
    """The byte offsets `offset + k * stride` for every k. A stride of 0 means just the one."""

    offset: int = 0
    stride: int = 0

    def moved(self, offset: int, stride: int = 0) -> "StridedOffset":
        """Returns the offsets after adding `offset` and any multiple of `stride`."""
        if not (offset or stride):
            return self
        stride = gcd(self.stride, stride)
        offset += self.offset
        return StridedOffset(offset % stride if stride else offset, stride)

    def joined(self, other: "StridedOffset") -> "StridedOffset":
        """Returns the smallest set of this form that holds both. It is `self` if that will do."""
        stride = gcd(self.stride, other.stride, other.offset - self.offset)
        return self if stride == self.stride else StridedOffset(self.offset % stride, stride)


ANYWHERE = StridedOffset(0, 1)
DEEPEST_POINTEE = 7
"""The caller's memory is merged beyond this many pointers, so that a linked list is finite."""

Size = int | None
"""In bytes. None reaches to the end of the object."""


def overlap(a: StridedOffset, a_size: Size, b: StridedOffset, b_size: Size) -> bool:
    """Returns whether two accesses to one object may have a byte in common."""
    stride = gcd(a.stride, b.stride)
    gap = b.offset - a.offset
    if not stride:
        return (a_size is None or gap < a_size) and (b_size is None or -gap < b_size)
    if a_size is None or b_size is None:
        return True
    return gap % stride < a_size or -gap % stride < b_size


class ConcreteType(StrEnum):
    """What an access takes some bytes to be."""

    F16 = "f16"
    BF16 = "bf16"
    F32 = "f32"
    F64 = "f64"
    F80 = "f80"
    F128 = "f128"
    POINTER = "pointer"
    INTEGER = "integer"
    """The source declares the bytes to be an integer."""
    BITS = "bits"
    """The bytes may be anything, since compilers move floats and pointers as integers."""
    OUTSIDE = "outside"
    """The bytes are whatever the caller puts there or reads back."""

    @staticmethod
    def of(type: Attribute) -> "ConcreteType":
        """Returns the type that all scalars in an IR type have, or BITS if they differ."""
        found: set[ConcreteType] = set()
        for leaf in leaves(type):
            if is_pointer(leaf):
                found.add(ConcreteType.POINTER)
            elif is_float(leaf):
                found.add(_FLOAT_SCALARS.get(element(leaf), ConcreteType.BITS))
            else:
                found.add(ConcreteType.BITS)
        return found.pop() if len(found) == 1 else ConcreteType.BITS

    @staticmethod
    def named(c_type: str) -> "ConcreteType":
        """Returns the type for a name in clang's TBAA, such as "any pointer" or "p1 double"."""
        if c_type.endswith(" pointer") or (c_type[:1] == "p" and c_type[1:2].isdigit()):
            return ConcreteType.POINTER
        return _C_SCALARS.get(c_type, ConcreteType.BITS)


FLOAT_TYPES: dict[ConcreteType, Attribute] = {
    ConcreteType.F16: f16,
    ConcreteType.F32: f32,
    ConcreteType.F64: f64,
    ConcreteType.F80: f80,
    ConcreteType.F128: f128,
    ConcreteType.BF16: bf16,
}
_FLOAT_SCALARS = {type: scalar for scalar, type in FLOAT_TYPES.items()}
_C_SCALARS = {
    "float": ConcreteType.F32,
    "double": ConcreteType.F64,
    "long double": ConcreteType.F80,
} | dict.fromkeys(
    ("bool", "_Bool", "short", "int", "long", "long long", "__int128"), ConcreteType.INTEGER
)


def declared_type(access: Operation) -> ConcreteType:
    """Returns the type that the source gives the bytes of a load or a store, or else BITS."""
    names = tbaa_path(access)
    return ConcreteType.named(names[-1]) if names else ConcreteType.BITS


class ObjectKind(Enum):
    """Where an object's memory comes from."""

    STACK = auto()
    HEAP = auto()
    TAPE = auto()
    GLOBAL = auto()
    ALLOCATABLE = auto()
    """The block that a Fortran global owned before the request."""
    CONSTANT = auto()
    FUNCTION = auto()
    DUP = auto()
    """The caller's memory, given with a shadow."""
    CONST = auto()
    """The caller's or a library's memory, with no shadow."""


@dataclass(eq=False)
class MemoryObject:
    """All the memory that comes from one allocation site, one global or one argument."""

    origin: ObjectKind
    site: Operation | None = None
    """The allocation or the symbol, unless it stands for several (see `coarsening.py`)."""
    key: Hashable = None
    """What names it in every graph of one program."""
    functions: list[Operation] = field(default_factory=list)
    """The functions that it stands for."""
    root: "MemoryObject | None" = None
    """For memory that was there before: the argument or global from which pointers lead to it."""
    extent: tuple[SSAValue | int, ...] = ()
    """The factors of an allocation's size in bytes, if they are known."""
    depth: int = 0
    """How many pointers lead from the root to it, or `DEEPEST_POINTEE` if it is merged."""
    holder: "tuple[MemoryObject, StridedOffset] | None" = None
    """Where a pointer to it was first found."""
    label: int | str | None = None
    """For an argument its position, and for a global its name."""
    comes_with_shadow: bool = False
    """The program supplies its shadow: with an argument, or declared for a global."""
    holds_only_addresses: bool = False
    """It is a function, or a constant table of pointers."""
    is_host: bool = False
    """It is the hidden argument that leads an internal procedure to its host's variables."""
    restrict: bool = False
    """It is an argument that the source promises overlaps no other."""
    has_own_shadow: bool = False
    """It is an argument whose shadow, the caller promises, overlaps no other if it is written."""
    path: str = ""
    """For the caller's memory, a name that is the same in every analysis of the request."""
    separate_class: int | None = None
    """If set, a test on entry has shown that no write to another such class can reach it."""
    escapes: bool = False
    """The caller can reach it afterwards."""
    has_visible_shadow: bool = False
    """The caller can reach its shadow."""
    leaks: bool = False
    """Unknown code has its address."""
    cells: dict[tuple[StridedOffset, Size, ConcreteType, bool], "MemoryLocation"] = field(
        default_factory=dict
    )
    _by_word: dict[int, list["MemoryLocation"]] = field(default_factory=dict)
    """The small cells at fixed offsets, by each 8-byte word that they touch. This index keeps the
    analysis of a large struct from taking quadratic time."""
    _unindexed: list["MemoryLocation"] = field(default_factory=list)
    copies: dict[tuple["Copy", StridedOffset], None] = field(default_factory=dict)
    """The copies into it, each with where it starts."""
    frees: list[Operation] = field(default_factory=list)

    @property
    def is_measured(self) -> bool:
        return self.separate_class is not None

    @property
    def known_size(self) -> int | None:
        """The bytes in an allocation, if that is a constant."""
        factors = [x if isinstance(x, int) else integer_of(x) for x in self.extent]
        return prod(cast(list[int], factors)) if factors and None not in factors else None

    @property
    def accesses(self) -> list["Access"]:
        return list({access: None for cell in self.cells.values() for access in cell.accesses})

    @property
    def is_written(self) -> bool:
        return any(cell.writes and cell.accesses for cell in self.cells.values())

    @property
    def is_known_outside(self) -> bool:
        """Whether code outside the request may see it: the caller's, or unknown code."""
        return self.escapes or self.leaks

    @property
    def is_allocated(self) -> bool:
        return self.origin in (ObjectKind.STACK, ObjectKind.HEAP, ObjectKind.TAPE)

    @property
    def has_declared_shadow(self) -> bool:
        """Whether it is a global for which the program names another as the shadow."""
        return self.site is not None and "xad_shadow" in self.site.attributes

    @property
    def is_tape(self) -> bool:
        return isinstance(self.site, TapeNewOp)

    @property
    def is_thread_local(self) -> bool:
        return self.site is not None and "thread_local_" in self.site.properties

    def near(self, place: StridedOffset, size: Size) -> list["MemoryLocation"]:
        """Returns the cells that overlap these bytes."""
        words = _words(place, size)
        if words is None:
            candidates = self.cells.values()
        else:
            indexed = dict.fromkeys(cell for word in words for cell in self._by_word.get(word, ()))
            candidates = [*indexed, *self._unindexed]
        return [cell for cell in candidates if overlap(place, size, cell.place, cell.size)]

    def add_cell(self, cell: "MemoryLocation") -> None:
        self.cells[cell.place, cell.size, cell.scalar, cell.writes] = cell
        words = _words(cell.place, cell.size)
        for word in words or ():
            self._by_word.setdefault(word, []).append(cell)
        if words is None:
            self._unindexed.append(cell)


def _words(place: StridedOffset, size: Size) -> range | None:
    """Returns the 8-byte words that some bytes touch, or None if they are many or not fixed."""
    if place.stride or size is None or size > 64:
        return None
    return range(place.offset // 8, (place.offset + size + 7) // 8)


@dataclass(eq=False)
class MemoryLocation:
    """The reads, or the writes, of one shape at one place. Data flows from writes to reads."""

    object: MemoryObject
    place: StridedOffset
    size: Size
    scalar: ConcreteType
    writes: bool
    precision: float = 0
    """How closely its accesses pick their bytes: by their stride, or infinite for one field."""
    accesses: dict["Access", None] = field(default_factory=dict)
    opposite: list["MemoryLocation"] = field(default_factory=list)
    """The writes that overlap a read, or the reads that overlap a write."""


@dataclass(eq=False)
class Access:
    """One op's reading or writing through one pointer."""

    op: Operation
    pointer: SSAValue
    size: Size
    scalar: ConcreteType
    writes: bool
    value: object = None
    """The node whose data is written, or that receives what is read."""
    stride: int = 0
    """The size of an element, if it may reach any element of an array."""
    cells: list[MemoryLocation] = field(default_factory=list)

    @property
    def opposite(self) -> list["Access"]:
        """The writes that may overlap a read, or the reads that may overlap a write."""
        cells = (other for cell in self.cells for other in cell.opposite)
        return list({access: None for cell in cells for access in cell.accesses})


@dataclass(eq=False)
class Copy:
    """A block copy. The cells of `source` are those that something reads by way of `target`."""

    target: Access
    source: Access
