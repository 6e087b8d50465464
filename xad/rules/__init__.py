"""Derivatives, a file for each dialect or library. Importing a file registers its rules."""

from xad.rules import (
    accesses,
    allocation,
    arith,
    copies,
    cxx,
    globals,
    integers,
    libc,
    libm,
    llvm,
    memref,
    tape,
    values,
)

__all__ = [
    "accesses", "allocation", "arith", "copies", "cxx", "globals", "integers", "libc", "libm",
    "llvm", "memref", "tape", "values",
]  # fmt: skip
