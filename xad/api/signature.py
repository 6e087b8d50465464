"""What a foreign function takes and returns, whichever language it came from."""

from dataclasses import dataclass
from typing import Any

import numpy as np

DType = np.dtype[Any]
Extent = int | str | None
"""The length of one dimension: a number, the name of a length, or anything."""

_DIFFERENTIABLE = (np.dtype(np.float32), np.dtype(np.float64))


@dataclass(frozen=True)
class Scalar:
    """A number. An address that is returned is a `uintp`."""

    dtype: DType


@dataclass(frozen=True)
class Pointer:
    """The address of contiguous elements. With no dtype it points at anything, such as a struct."""

    dtype: DType | None
    writable: bool
    shape: tuple[Extent, ...] | None = None


@dataclass(frozen=True)
class Memref:
    """An MLIR memref. Strides and offset count elements; no strides means rows are contiguous."""

    dtype: DType
    writable: bool
    shape: tuple[int | None, ...]
    strides: tuple[int | None, ...] | None = None
    offset: int | None = 0


Kind = Scalar | Pointer | Memref


@dataclass(frozen=True)
class Parameter:
    name: str
    kind: Kind


@dataclass(frozen=True)
class Signature:
    """`symbol` is the linker's name for the function, and `name` is the user's."""

    name: str
    symbol: str
    parameters: tuple[Parameter, ...]
    results: tuple[Scalar | Memref, ...]

    def __str__(self) -> str:
        return f"{self.name}({', '.join(parameter.name for parameter in self.parameters)})"


def is_differentiable(dtype: DType | None) -> bool:
    return dtype is not None and dtype in _DIFFERENTIABLE
