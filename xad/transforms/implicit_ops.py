"""Turns `ad.fixed_point` and `ad.root` into calls, so that no other pass need know them.

The new function finds the solution. It counts as a library's, so a derivative uses its rule (in
`rules/implicit.py`) and not its body. An attribute names the function that gives the equation.
"""

from xdsl.dialects.builtin import UnitAttr
from xdsl.ir import Block

from xad.dialects.ad.implicit import FixedPointOp, RootOp
from xad.dialects.build import Builder, erase
from xad.ir.symbols import Symbols, private_function


def lower_implicit_op(op: FixedPointOp | RootOp, symbols: Symbols) -> None:
    b = Builder(Block(arg_types=op.operand_types), None, op.location)
    if isinstance(op, RootOp):
        equation = op.residual
        b.call(symbols[op.solve.root_reference.data], b.block.args)
    else:
        equation = op.step
        body = b.nested()
        (again,) = body.call(symbols[equation.root_reference.data], b.block.args).results
        b.repeat_while([], body.block, again, [])
    b.op("func.return")
    function = private_function(symbols.unused("xad_implicit"), b.block, ())
    function.attributes |= {"xad_library": UnitAttr(), "xad_equation": equation}
    Builder.at(op).call(symbols.add(function), op.operands)
    erase(op)
