"""The ops that solve an equation, and ask for the derivative of its solution.

    ad.fixed_point @step(%z, %x) : memref<4xf64>, f64
    ad.root @solve, @residual(%z, %x) : memref<4xf64>, f64

The first operand holds the unknowns: a guess before the op, and the solution after it.
"""

from collections.abc import Sequence

from xdsl.dialects.builtin import (
    FlatSymbolRefAttrConstr,
    MemRefType,
    NoneAttr,
    SymbolRefAttr,
    f32,
    f64,
    i1,
)
from xdsl.ir import Attribute, Operation
from xdsl.irdl import irdl_op_definition, prop_def, var_operand_def
from xdsl.traits import SymbolTable
from xdsl.utils.exceptions import VerifyException

from xad.dialects.base import IRDLOp
from xad.dialects.functions import is_function, signature
from xad.dialects.types import contents


def _verify_unknowns(op: Operation) -> None:
    type = op.operand_types[0] if op.operands else None
    is_dense = isinstance(type, MemRefType) and isinstance(type.layout, NoneAttr)
    if not (type and is_dense and contents(type) in (f32, f64)):
        raise VerifyException(
            "the unknowns must be a memref of f32 or f64 with the identity layout"
        )


def _verify_callee(
    op: Operation, name: SymbolRefAttr, inputs: Sequence[Attribute], outputs: Sequence[Attribute]
) -> None:
    function = SymbolTable.lookup_symbol(op, name)
    if not (function and is_function(function)) or signature(function) != (inputs, outputs):
        given, wanted = (", ".join(map(str, types)) for types in (inputs, outputs))
        raise VerifyException(f"{name} must be a function of type ({given}) -> ({wanted})")


@irdl_op_definition
class FixedPointOp(IRDLOp):
    """Calls `step` on the operands until it returns false. It updates the unknowns in place."""

    name = "ad.fixed_point"
    step = prop_def(FlatSymbolRefAttrConstr)
    arguments = var_operand_def()
    assembly_format = "$step `(` $arguments `)` attr-dict `:` type($arguments)"

    def verify_(self) -> None:
        _verify_unknowns(self)
        _verify_callee(self, self.step, tuple(self.operand_types), (i1,))


@irdl_op_definition
class RootOp(IRDLOp):
    """Calls `solve` on the operands, which must find unknowns at which `residual` gives zeros.

    `residual` takes a zeroed memref to fill, like that of the unknowns, and then the operands.
    """

    name = "ad.root"
    solve = prop_def(FlatSymbolRefAttrConstr)
    residual = prop_def(FlatSymbolRefAttrConstr)
    arguments = var_operand_def()
    assembly_format = "$solve `,` $residual `(` $arguments `)` attr-dict `:` type($arguments)"

    def verify_(self) -> None:
        _verify_unknowns(self)
        types = tuple(self.operand_types)
        _verify_callee(self, self.solve, types, ())
        _verify_callee(self, self.residual, (types[0], *types), ())


OPS = (FixedPointOp, RootOp)
