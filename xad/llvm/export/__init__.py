"""Print a module of builtin, func, arith, math, scf, cf, memref, ub and llvm ops as LLVM IR.

Each op is printed directly, in one walk, with no lowering pass before it. `writer` holds the
machinery, and each dialect's file adds its ops to the table there. An op, property or type that the
table does not know is refused. Only hints are left out, and all debug information.
"""

from collections.abc import Collection

from xdsl.dialects.builtin import ModuleOp

from xad.llvm.export import arith, builtin, calls, cf, llvm, math, memref, scf, views
from xad.llvm.export.symbols import write_module

# Importing these is what fills the writer's table.
_DIALECTS = (arith, builtin, calls, cf, llvm, math, memref, scf, views)

__all__ = ["export_module"]


def export_module(module: ModuleOp, declare_only: Collection[str] = ()) -> str:
    """The LLVM IR text of `module`. The symbols in `declare_only` lose their definitions."""
    return write_module(module, frozenset(declare_only))
