"""Exports to LLVM IR the casts that change no bits, and `unreachable`."""

from xdsl.ir import Operation

from xad.llvm.export.syntax import Unsupported
from xad.llvm.export.writer import Writer, prints


@prints("builtin.unrealized_conversion_cast")
def _same_value(w: Writer, op: Operation) -> None:
    """Gives each result its operand's name, if LLVM has one type for both, as for index and i64."""
    if [*map(w.type, op.operand_types)] != [*map(w.type, op.result_types)]:
        sides = (", ".join(map(str, types)) for types in (op.operand_types, op.result_types))
        raise Unsupported(
            "cannot compile a cast from ({}) to ({})".format(*sides), "use an op that converts"
        )
    for source, result in zip(op.operands, op.results, strict=True):
        w.bind(result, w.value(source))


@prints("ub.unreachable", "llvm.unreachable")
def _unreachable(w: Writer, op: Operation) -> None:
    w.do("unreachable")
