"""Derivatives for the ops of other xDSL dialects. docs/extending.md has the manual.

What is registered here holds for every pass that this process runs afterwards.
"""

from collections.abc import Callable, Container

from xdsl.ir import Operation

from xad.analysis.points_to import Memory
from xad.dialects.op_info import declare_pure
from xad.dialects.registry import make_context
from xad.dialects.types import is_float
from xad.errors import XadError
from xad.frontend.mlir import parse_mlir
from xad.rules.elementary import ElementaryRule
from xad.rules.registry import RULES
from xad.rules.terms import MATH_OPS, Term, libm
from xad.transforms.arrays.decompositions import DEFINITIONS

__all__ = ["Term", "define", "maths", "partials", "term_of"]


class _Checked(ElementaryRule):
    """An operand that had no partial would lose its derivative in silence."""

    def describe(self, op: Operation, memory: Memory) -> None:
        types = {x.type for x, partial in zip(op.operands, self.partials, strict=False) if partial}
        if len(op.operands) != len(self.partials):
            problem = f"{len(op.operands)} operands, but {len(self.partials)} partial derivatives"
        elif len(op.results) != 1 or not (
            is_float(*op.result_types) and types <= {*op.result_types}
        ):
            problem = "partial derivatives, but not one float result of its operands' type"
        else:
            return super().describe(op, memory)
        remedy = "give xad.extend.partials one for each operand, or use xad.extend.define"
        raise memory.program.error_at(op, f"'{op.name}' has {problem}", remedy)


def _require_own(op: type[Operation]) -> None:
    if op.dialect_name() in make_context().registered_dialect_names:
        raise XadError(
            f"error: '{op.name}' belongs to a dialect that xad knows\n"
            "  help: register derivatives for the ops of your own dialect"
        )


def partials(
    op: type[Operation], *each: Callable[..., Term | float] | None, poles: Container[int] = ()
) -> None:
    """Gives an op on floats, with one result and no effects, a partial derivative for each operand.

    Each takes the operands and then the result, as terms. None stands for zero. `poles` lists the
    operands at some value of which the result or a partial is not finite.
    """
    _require_own(op)
    declare_pure(op.name)
    RULES.add(_Checked(each, poles), op.name)


def define(op: type[Operation], function: Callable[[Operation], str]) -> None:
    """Says what an op does, as the text of one `func.func` with its operands' and results' types.

    The op is replaced by that function's body, which is then differentiated like any other code.
    """
    _require_own(op)
    source = f"<definition of {op.name}>"
    DEFINITIONS[op.name] = lambda use, context: parse_mlir(function(use), source, context)


def maths(name: str) -> Callable[..., Term]:
    """A function of C's math.h, such as "exp" or "pow", on terms."""
    if name not in MATH_OPS:
        raise XadError(f"error: there is no function '{name}'\n  help: use {', '.join(MATH_OPS)}")
    return libm(name)


def term_of(op: type[Operation], first: Term, *others: Term | float) -> Term:
    """The result of a new op of this kind, which has the type of its first operand."""

    def write() -> Operation:
        b, operands = first.writer.b, [first.value, *(first.like(x).value for x in others)]
        return b.insert(
            op.create(operands=operands, result_types=[first.type], location=b.location)
        )

    return Term(first.writer, first.type, lambda: write().results[0])
