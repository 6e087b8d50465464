"""Models: routines that are differentiated by way of simpler code that does the same.

A call that carries no derivative must still go to the library. So the call is first moved into a
function of its own, and only the working copy of that function has the model in its place:

    dsymv_(...)   ->   xad_modelled(...)        // Inactive: this function calls dsymv_.
                                                // Active: its working copy has the loops.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from xdsl.dialects.builtin import UnitAttr
from xdsl.ir import Attribute, Block, Operation, SSAValue

from xad.dialects.build import Builder, Values
from xad.dialects.functions import enclosing_function
from xad.dialects.marks import Mark
from xad.dialects.op_info import integer_of
from xad.dialects.types import is_integer
from xad.ir.symbols import Symbols, inherit_tuning, private_function
from xad.rules.blas.code import Code, Scalar
from xad.rules.blas.matrices import Matrix, Packed, vector
from xad.rules.blas.routines import CONJUGATE_NO_TRANSPOSE, OPTIONS


def outline_call(call: Operation, b: Builder, symbols: Symbols) -> Values:
    """Writes a call to a new function that makes `call`, marked for a model to replace it."""
    inner = Builder(Block(arg_types=call.operand_types), None, call.location)
    # Constants go inside, where they spare the model its branches on the layout.
    operands: list[SSAValue] = list(inner.block.args)
    for index, given in enumerate(call.operands):
        if is_integer(given.type) and (known := integer_of(given)) is not None:
            operands[index] = inner.constant(known, given.type)
    marked = inner.like(call, operands)
    marked.attributes[Mark.MODELLED] = UnitAttr()
    inner.op("func.return", marked.results)
    function = private_function(symbols.unused("xad_modelled"), inner.block, call.result_types)
    inherit_tuning(enclosing_function(call), function)
    return b.call(symbols.add(function), call.operands).results


@dataclass
class Arguments:
    """The arguments of a routine, by value. A scalar is an attribute, as in `a.n`."""

    code: Code
    values: Mapping[str, SSAValue]

    def __getattr__(self, name: str) -> Scalar:
        return self.code.scalar(self.values[name])

    def flag(self, name: str) -> Scalar:
        """Returns whether one of CBLAS's options is on: upper, transposed, unit or right."""
        if name not in self.values:
            return False
        c, number = self.code, getattr(self, name)
        is_off = c.equal(number, OPTIONS[name][0])
        if name.startswith("trans"):
            is_off |= c.equal(number, CONJUGATE_NO_TRANSPOSE)
        return is_off ^ True

    def letter(self, name: str, letter: str) -> Scalar:
        """Returns whether one of LAPACK's options is this letter, in either case."""
        return self.code.equal(getattr(self, name) | 32, ord(letter.lower()))

    def vector(self, name: str, length: Scalar, type: Attribute | None = None) -> Matrix:
        c, increment = self.code, f"inc{name.lower()}"
        step = getattr(self, increment) if increment in self.values else 1
        whole = vector(c, self.values[name], length, step, type or c.library.real)
        if increment not in self.values:
            return whole
        # With a negative increment, the first element has the highest address.
        return replace(whole, data=whole.address(c.select(step < 0, 1 - length, 0)))

    def pivots(self, length: Scalar) -> Matrix:
        return self.vector("IPIV", length, self.code.library.integer)

    def matrix(self, name: str, rows: Scalar, columns: Scalar) -> Matrix:
        c, is_by_rows = self.code, self.flag("layout")
        steps = c.swapped(is_by_rows, 1, getattr(self, f"ld{name.lower()}"))
        return Matrix(c, self.values[name], c.library.real, rows, columns, *steps, is_by_rows)

    def packed(self, name: str, order: Scalar) -> Matrix:
        real, is_by_rows = self.code.library.real, self.flag("layout")
        return Packed(self.code, self.values[name], real, order, order, 0, 0, is_by_rows)
