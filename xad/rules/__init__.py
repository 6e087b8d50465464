"""Derivatives, a file for each dialect or library. Importing a file registers its rules."""

# pyright: reportUnusedImport=false
from xad.rules import (  # noqa: F401
    accesses,
    allocation,
    arith,
    assembly,
    atomics,
    blas,
    complex,
    copies,
    cxx,
    fortran,
    globals,
    integers,
    libc,
    libm,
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
