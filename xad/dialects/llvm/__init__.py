"""The llvm dialect of MLIR 22.

Ops have the names, operand order and properties of MLIR's generic form, and are subclasses of
xDSL's where xDSL has them. Build one with `xad.dialects.build.Builder.op`.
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
_OPS = [op for table in _TABLES for op in table.ops.values()]
LLVM = Dialect("llvm", _OPS, [*TYPES, *ATTRIBUTES])
