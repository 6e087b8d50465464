"""MLIR 22's llvm dialect. It takes the place of xDSL's, whose types it shares.

Ops have the names, operand order and properties of MLIR's generic form. Build one with
`xad.dialects.registry.op_class(name).create(...)`.
"""

from xdsl.ir import Dialect

from xad.dialects.llvm.attributes import (
    ATTRIBUTES,
    CallingConventionAttr,
    FastMathAttr,
    LinkageAttr,
    TailCallKindAttr,
)
from xad.dialects.llvm.control import CONTROL
from xad.dialects.llvm.intrinsics import INTRINSICS, Intrinsic, as_intrinsic
from xad.dialects.llvm.memory import MEMORY
from xad.dialects.llvm.symbols import SYMBOLS
from xad.dialects.llvm.types import (
    TYPES,
    LLVMArrayType,
    LLVMFunctionType,
    LLVMPointerType,
    LLVMStructType,
    LLVMVoidType,
)
from xad.dialects.llvm.values import VALUES

__all__ = [
    "LLVM",
    "CallingConventionAttr",
    "FastMathAttr",
    "Intrinsic",
    "LLVMArrayType",
    "LLVMFunctionType",
    "LLVMPointerType",
    "LLVMStructType",
    "LLVMVoidType",
    "LinkageAttr",
    "TailCallKindAttr",
    "as_intrinsic",
]

_TABLES = (VALUES, MEMORY, CONTROL, SYMBOLS, INTRINSICS)
LLVM = Dialect("llvm", [op for t in _TABLES for op in t.ops.values()], [*TYPES, *ATTRIBUTES])
