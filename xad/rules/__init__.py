"""Derivatives, a file for each dialect or library. Importing a file registers its rules."""

from xad.rules import (
    accesses,
    allocation,
    arith,
    assembly,
    blas,
    complex,
    copies,
    cxx,
    fortran,
    globals,
    integers,
    libc,
    libm,
    llvm,
    memref,
    punning,
    rust,
    tape,
    tensor,
    text,
    values,
    vectors,
    x86,
)

__all__ = [
    "accesses", "allocation", "arith", "assembly", "blas", "complex", "copies", "cxx", "fortran", "globals",
    "integers", "libc", "libm", "llvm", "memref", "punning", "rust", "tape", "tensor", "text", "values",
    "vectors", "x86",
]  # fmt: skip
