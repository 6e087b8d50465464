"""Reads and changes an op's fast-math flags, which `llvm` and `arith` store differently."""

from collections.abc import Iterable
from typing import Any, cast

from xdsl.dialects.arith import FastMathFlagsAttr
from xdsl.dialects.utils import FastMathFlag
from xdsl.ir import Operation

from xad.dialects.llvm import FastMathAttr


def _flags(op: Operation) -> frozenset[FastMathFlag]:
    found = cast(Any, op.properties.get("fastmath") or op.properties.get("fastmathFlags"))
    return frozenset(found.data if found else ())


def allows(op: Operation, flag: str) -> bool:
    """Returns whether `op` has the fast-math flag `flag`, such as "reassoc"."""
    return flag in _flags(op)


def _set_flags(op: Operation, flags: Iterable[FastMathFlag]) -> None:
    if op.name.startswith("llvm."):
        op.properties["fastmathFlags"] = FastMathAttr(tuple(flags))
    else:
        op.properties["fastmath"] = FastMathFlagsAttr(tuple(flags))


def allow(op: Operation, flag: str) -> None:
    """Adds the fast-math flag `flag` to `op`."""
    _set_flags(op, _flags(op) | {FastMathFlag(flag)})


def make_strict(op: Operation) -> None:
    """Removes all the fast-math flags of `op`."""
    if _flags(op):
        _set_flags(op, ())
