"""Describes what a native function takes, returns and does, whichever language it came from."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple

import numpy as np

DType = np.dtype[Any]
Array = np.ndarray[Any, Any]
Shape = tuple[int, ...]
Extent = int | str | None
"""The length of one dimension: a number, an expression in named lengths, or anything."""

ADDRESS = np.dtype(np.uintp)
_DIFFERENTIABLE = (np.dtype(np.float32), np.dtype(np.float64))


@dataclass(frozen=True)
class Scalar:
    """The kind of a number. A returned address is a `uintp`. `alias` names its typedef."""

    dtype: DType
    alias: str = ""


@dataclass(frozen=True)
class Pointer:
    """The kind of a pointer: to numbers of `dtype`, to structs, or with neither to anything.

    `struct` is a position in the signature's `structs`, so that a struct can point at its own type.
    `shape` comes from a declared prototype.
    """

    dtype: DType | None
    writable: bool
    shape: tuple[Extent, ...] | None = None
    struct: int | None = None
    alias: str = ""
    target: "Pointer | None" = None
    """The kind of what it points at, if that is pointers to numbers or structs."""
    holds_addresses: bool = False
    """Whether it points at code, or at memory with a pointer in it."""
    dimensions: tuple[Extent, ...] = ()
    """The sizes in the source, in C's order. Unlike `shape`, they admit a flat or longer array."""
    is_reversed: bool = False
    """Whether the source has the dimensions in the other order, as Fortran does."""
    has_descriptor: bool = False
    """Whether it is an assumed-shape array of Fortran's. Its `shape` names `EXTENT` parameters."""

    @property
    def is_typed(self) -> bool:
        return not (self.dtype is None and self.struct is None and self.target is None)


@dataclass(frozen=True)
class Memref:
    """The kind of an MLIR memref. Strides and offset count elements, and no strides means C's
    order.

    A tensor is passed as a memref that is only read, and returned as one that the caller must free.
    """

    dtype: DType
    writable: bool
    shape: tuple[Extent, ...]
    strides: tuple[int | None, ...] | None = None
    offset: int | None = 0
    is_tensor: bool = False


Kind = Scalar | Pointer | Memref


class Member(NamedTuple):
    """A member of a struct. An int `kind` names another struct, and a shape makes it an array."""

    name: str
    offset: int
    kind: Scalar | Pointer | int
    shape: Shape = ()


class Struct(NamedTuple):
    """The layout of a struct. It has no members if any of them cannot be described."""

    name: str
    size: int
    members: tuple[Member, ...]


class Role(StrEnum):
    """What a prototype declares a parameter to be for."""

    UNDECLARED = ""
    OUT = "out"
    INOUT = "inout"
    SCRATCH = "scratch"
    RESULT = "result"
    """Room for a struct that the function returns. No caller passes it."""
    EXTENT = "extent"
    """A size of an assumed-shape array, which no caller passes. These follow all the others."""


HIDDEN = (Role.RESULT, Role.EXTENT)


class AbiPart(NamedTuple):
    """One of the LLVM values in which a struct is passed or returned by value."""

    type: str
    offset: int


@dataclass(frozen=True)
class Parameter:
    """One parameter. A struct that is passed by value has the kind of a pointer to it.

    Only such a struct has `abi_parts`, which are empty if it is passed in memory.
    """

    name: str
    kind: Kind
    role: Role = Role.UNDECLARED
    abi_parts: tuple[AbiPart, ...] | None = None
    is_only_read: bool = False
    """Whether the code is seen not to write through it, even though its type allows that."""
    may_be_kept: bool = False
    """Whether this address, or one that it leads to, may be stored where a later call finds it."""

    @property
    def is_written(self) -> bool:
        return not isinstance(self.kind, Scalar) and self.kind.writable and not self.is_only_read


class Variable(NamedTuple):
    """A global that holds only numbers, and that something in the program may write."""

    name: str
    size: int
    is_written: bool
    """Whether this function may write it."""
    has_floats: bool


class Effects(NamedTuple):
    """The state that a function depends on and changes, besides its arguments."""

    variables: tuple[Variable, ...] = ()
    is_opaque: bool = False
    """Whether it may use state that cannot be copied: the heap's, a library's or a file's."""
    is_changing: bool = False
    """Whether it may change any state, or print."""
    draws_from: str = ""
    """A library's generator of random numbers that it uses and does not seed, if that is opaque."""
    uses_c_generators: bool = False
    """Whether it draws from `rand`, `drand48` or their like, whose state can be copied."""


@dataclass(frozen=True)
class Signature:
    """The description of one function. `symbol` is the linker's name, and `name` is the user's."""

    name: str
    symbol: str
    parameters: tuple[Parameter, ...]
    results: tuple[Scalar | Memref, ...]
    structs: tuple[Struct, ...] = ()
    writes_beyond: bool = True
    """Whether it may write through pointers that it finds in memory."""
    globals: tuple[str, ...] = ()
    """The variables that it uses, and that may hold floats or lead to them."""
    written_globals: tuple[str, ...] = ()
    effects: Effects = Effects()  # noqa: RUF009
    communicates: bool = False
    """Whether derivatives may come from other processes, whatever its arguments have."""
    has_mode_rules: bool = False
    """Whether its program registers rules for each mode apart, which may then disagree."""
    has_costly_primal: bool = False
    """Whether it gains from many lanes, which share its elementary functions or its matrices."""
    position: str = ""
    """The file and the line of its definition, if they are known."""

    @property
    def has_state(self) -> bool:
        return bool(self.globals) or any(self.effects)

    def struct(self, kind: Kind) -> Struct | None:
        """Returns the struct that `kind` points at, if its members are known."""
        if not isinstance(kind, Pointer) or kind.struct is None:
            return None
        struct = self.structs[kind.struct]
        return struct if struct.members else None

    def __str__(self) -> str:
        names = (p.name for p in self.parameters if p.role not in HIDDEN)
        return f"{self.name}({', '.join(names)})"


def is_differentiable(dtype: DType | None) -> bool:
    return dtype is not None and dtype in _DIFFERENTIABLE


def declared_shape(kind: Kind) -> tuple[Extent, ...]:
    """Returns the shape that a prototype or a memref type gives. It is empty if there is none."""
    return () if isinstance(kind, Scalar) else kind.shape or ()


def is_strided(kind: Kind) -> bool:
    """Returns whether `kind` is a memref whose type has strides."""
    return isinstance(kind, Memref) and bool(kind.strides)


def is_value(kind: Kind) -> bool:
    """Returns whether the derivative of such a parameter is a value, and not shadow memory."""
    return isinstance(kind, Scalar) or (isinstance(kind, Memref) and kind.is_tensor)
