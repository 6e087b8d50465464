"""Fast-math flags, which `llvm` and the other dialects spell differently."""

from typing import Any, cast

from xdsl.dialects.arith import FastMathFlagsAttr
from xdsl.dialects.utils import FastMathFlag
from xdsl.ir import Operation

from xad.dialects.llvm import FastMathAttr


def _flags(op: Operation) -> frozenset[FastMathFlag]:
    found = cast(Any, op.properties.get("fastmath") or op.properties.get("fastmathFlags"))
    return frozenset(found.data if found else ())


def allows(op: Operation, flag: str) -> bool:
    return flag in _flags(op)


def allow(op: Operation, flag: str) -> None:
    flags = tuple(_flags(op) | {FastMathFlag(flag)})
    if op.name.startswith("llvm."):
        op.properties["fastmathFlags"] = FastMathAttr(flags)
    else:
        op.properties["fastmath"] = FastMathFlagsAttr(flags)


def make_strict(op: Operation) -> None:
    """Takes away all its fast-math flags."""
    if not _flags(op):
        return
    if op.name.startswith("llvm."):
        op.properties["fastmathFlags"] = FastMathAttr(())
    else:
        op.properties["fastmath"] = FastMathFlagsAttr(())
