"""Registers derivatives for the ops of other xDSL dialects. docs/extending.md is the manual.

A registration holds for every pass that this process runs afterwards.
"""

from collections.abc import Callable, Container

from xdsl.ir import Operation

from xad.analysis.points_to import Memory
from xad.dialects.op_info import declare_pure
from xad.dialects.registry import make_context, optional_op_class
from xad.dialects.types import is_float
from xad.errors import XadError
from xad.frontend.mlir import parse_mlir
from xad.rules.elementary import ElementaryRule
from xad.rules.registry import RULES
from xad.rules.terms import MATH_OPS, Term, libm
from xad.transforms.arrays.decompositions import DEFINITIONS

__all__ = ["Term", "define", "maths", "partials", "term_of"]


class _UserElementaryRule(ElementaryRule):
    """A user's rule, which is checked against each op that it is applied to.

    An operand that had no partial would otherwise lose its derivative in silence.
    """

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
    """Raises an error if `op` belongs to one of xad's dialects, whose rules are fixed."""
    if op.dialect_name() in make_context().registered_dialect_names:
        raise XadError(
            f"error: '{op.name}' belongs to a dialect that xad knows\n"
            "  help: register derivatives for the ops of your own dialect"
        )


def partials(
    op: type[Operation], *each: Callable[..., Term | float] | None, poles: Container[int] = ()
) -> None:
    """Registers a partial derivative for each operand of a pure op with one float result.

    Each partial takes the operands and then the result, as terms. None stands for zero. `poles`
    lists the operands at some value of which the result or a partial is not finite.
    """
    _require_own(op)
    declare_pure(op.name)
    RULES.add(_UserElementaryRule(each, poles), op.name)


def define(op: type[Operation], function: Callable[[Operation], str]) -> None:
    """Defines `op` by `function`, which returns the text of a `func.func` with the op's types.

    Each such op is replaced by that function's body, which is then differentiated like any other
    code.
    """
    _require_own(op)
    source = f"<definition of {op.name}>"
    DEFINITIONS[op.name] = lambda use, context: parse_mlir(function(use), source, context)


def maths(name: str) -> Callable[..., Term]:
    """Returns a function of C's math.h, such as "exp" or "pow", that works on terms."""
    if name not in MATH_OPS:
        raise XadError(f"error: there is no function '{name}'\n  help: use {', '.join(MATH_OPS)}")
    return libm(name)


def term_of(op: type[Operation], first: Term, *others: Term | float) -> Term:
    """Returns the result of a new op of the class `op`, which has the type of its first operand."""

    def write() -> Operation:
        b = first.writer.b
        operands = [first.value, *(first.like(other).value for other in others)]
        kind = optional_op_class(op.name) or op  # `op` may be xDSL's class for one of xad's ops.
        return b.insert(
            kind.create(operands=operands, result_types=[first.type], location=b.location)
        )

    return Term(first.writer, first.type, lambda: write().results[0])
