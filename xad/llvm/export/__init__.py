"""Prints a module of builtin, func, arith, math, scf, cf, memref, ub and llvm ops as LLVM IR.

Each op is printed directly, in one walk, with no lowering pass before it. `writer` holds the
machinery, and each dialect's file registers a printer there for each of its ops. A printer takes
the function's `Writer`, always called `w`, and the op.

An op, property or type that has no printer is an error. Only optimisation hints and debug
information are left out.
"""

from collections.abc import Collection

from xdsl.dialects.builtin import ModuleOp

from xad.llvm.export import arith, builtin, calls, cf, llvm, math, memref, scf, views
from xad.llvm.export.symbols import write_module

# Importing these is what fills the writer's table.
_DIALECTS = (arith, builtin, calls, cf, llvm, math, memref, scf, views)

__all__ = ["export_module"]


def export_module(module: ModuleOp, declare_only: Collection[str] = ()) -> str:
    """Returns the LLVM IR text of `module`. The symbols in `declare_only` are only declared."""
    return write_module(module, frozenset(declare_only))
