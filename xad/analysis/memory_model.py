"""The vocabulary of the memory analysis: objects, places in them, and what is kept there."""

from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from math import gcd
from typing import NamedTuple

from xdsl.dialects.builtin import bf16, f16, f32, f64, f80, f128
from xdsl.ir import Attribute, Operation, SSAValue

from xad.dialects.types import element, is_float, is_pointer, leaves


class StridedOffset(NamedTuple):
    """The byte offsets `offset + k * stride` for every k. A stride of 0 means just the one."""

    offset: int = 0
    stride: int = 0

    def moved(self, offset: int, stride: int = 0) -> "StridedOffset":
        if not (offset or stride):
            return self
        stride, offset = gcd(self.stride, stride), self.offset + offset
        return StridedOffset(offset % stride if stride else offset, stride)

    def joined(self, other: "StridedOffset") -> "StridedOffset":
        stride = gcd(self.stride, other.stride, other.offset - self.offset)
        return self if stride == self.stride else StridedOffset(self.offset % stride, stride)


ANYWHERE = StridedOffset(0, 1)
DEEPEST_POINTEE = 3

Size = int | None
"""In bytes. None reaches to the end of the object."""


def overlap(a: StridedOffset, a_size: Size, b: StridedOffset, b_size: Size) -> bool:
    stride, gap = gcd(a.stride, b.stride), b.offset - a.offset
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
    """Declared so by the source."""
    BITS = "bits"
    """Anything: compilers move floats and pointers as integers."""
    OUTSIDE = "outside"
    """Whatever the caller puts there or reads back."""

    @staticmethod
    def of(type: Attribute) -> "ConcreteType":
        found = {
            _FLOAT_SCALARS.get(element(leaf), ConcreteType.BITS) if is_float(leaf)
            else ConcreteType.POINTER if is_pointer(leaf)
            else ConcreteType.BITS
            for leaf in leaves(type)
        }  # fmt: skip
        return found.pop() if len(found) == 1 else ConcreteType.BITS

    @staticmethod
    def named(c_type: str) -> "ConcreteType":
        """For a type as C's alias analysis names it."""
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


class ObjectKind(Enum):
    STACK = auto()
    HEAP = auto()
    TAPE = auto()
    GLOBAL = auto()
    ALLOCATABLE = auto()
    """The block that a Fortran global owned before the request."""
    CONSTANT = auto()
    FUNCTION = auto()
    DUP = auto()
    """The caller's, and given with a shadow."""
    CONST = auto()
    """The caller's or a library's, with no shadow."""


@dataclass(eq=False)
class MemoryObject:
    """All the memory that comes from one allocation site, one global or one way in."""

    origin: ObjectKind
    site: Operation | None = None
    """The allocation or the symbol."""
    root: "MemoryObject | None" = None
    """For memory that was there before: the argument or global from which pointers lead to it."""
    extent: tuple[SSAValue | int, ...] = ()
    """The factors of an allocation's size in bytes, if they are known."""
    depth: int = 0
    """How many pointers lead from the root to it, up to `DEEPEST_POINTEE`."""
    holder: "tuple[MemoryObject, StridedOffset] | None" = None
    """Where a pointer to it was first found."""
    label: int | str | None = None
    """For an argument its position, and for a global its name."""
    comes_with_shadow: bool = False
    """The program supplies its shadow: with an argument, or declared for a global."""
    is_host: bool = False
    """It is the hidden argument that leads an internal procedure to its host's variables."""
    restrict: bool = False
    is_measured: bool = False
    """A test on entry has shown that it overlaps no other memory that is measured."""
    escapes: bool = False
    """The caller can reach it afterwards."""
    has_visible_shadow: bool = False
    """The caller can reach its shadow."""
    leaks: bool = False
    """Unknown code has its address."""
    cells: dict[tuple[StridedOffset, Size, ConcreteType, bool], "MemoryLocation"] = field(
        default_factory=dict
    )
    exact: dict[int, list["MemoryLocation"]] = field(default_factory=dict)
    """The small cells at one offset, by each 8-byte word that they touch."""
    spread: list["MemoryLocation"] = field(default_factory=list)
    """The other cells."""
    copies: list[tuple["Copy", StridedOffset]] = field(default_factory=list)
    frees: list[Operation] = field(default_factory=list)

    @property
    def is_allocated(self) -> bool:
        return self.origin in (ObjectKind.STACK, ObjectKind.HEAP, ObjectKind.TAPE)

    @property
    def has_declared_shadow(self) -> bool:
        """Whether it is a global for which the program names another as the shadow."""
        return self.site is not None and "xad_shadow" in self.site.attributes

    @property
    def is_tape(self) -> bool:
        return self.site is not None and self.site.name == "ad.tape_new"

    @property
    def is_thread_local(self) -> bool:
        return self.site is not None and "thread_local_" in self.site.properties

    def near(self, place: StridedOffset, size: Size) -> list["MemoryLocation"]:
        """The cells that overlap these bytes."""
        words = _words(place, size)
        if words is None:
            candidates = self.cells.values()
        else:
            candidates = [
                *dict.fromkeys(c for w in words for c in self.exact.get(w, ())),
                *self.spread,
            ]
        return [cell for cell in candidates if overlap(place, size, cell.place, cell.size)]

    def index(self, cell: "MemoryLocation") -> None:
        self.cells[cell.place, cell.size, cell.scalar, cell.writes] = cell
        words = _words(cell.place, cell.size)
        for word in words or ():
            self.exact.setdefault(word, []).append(cell)
        if words is None:
            self.spread.append(cell)


def _words(place: StridedOffset, size: Size) -> range | None:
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
    """Set when it reaches any element of an array."""
    cells: list[MemoryLocation] = field(default_factory=list)


@dataclass(eq=False)
class Copy:
    target: Access
    source: Access
    """Its cells are those that something reads by way of the target."""
