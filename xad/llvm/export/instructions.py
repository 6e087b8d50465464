"""Prints the arithmetic that the arith and llvm dialects both have, and its flags."""

from collections.abc import Mapping

from xdsl.dialects.builtin import IntegerAttr
from xdsl.ir import Operation

from xad.dialects.llvm.attributes import FCMP_PREDICATES, ICMP_PREDICATES, OVERFLOW_FLAGS
from xad.dialects.ops import CmpIOp
from xad.llvm.export.constants import constant
from xad.llvm.export.syntax import choice, lanes, number, prop
from xad.llvm.export.writer import Printer, Writer, prints

FLAGS = "fastmath fastmathFlags overflowFlags isExact isDisjoint nonNeg"

_UNIT_FLAGS = {"isExact": " exact", "isDisjoint": " disjoint", "nonNeg": " nneg"}


def flags(op: Operation) -> str:
    """Returns the fast-math, overflow and exactness flags of `op`, each after a space."""
    text = ""
    for name in op.properties:
        if name in _UNIT_FLAGS:
            text += _UNIT_FLAGS[name]
        elif name == "overflowFlags" and isinstance(op.properties[name], IntegerAttr):
            text += "".join(f" {f}" for f, bit in OVERFLOW_FLAGS.items() if number(op, name) & bit)
        elif name in ("overflowFlags", "fastmath", "fastmathFlags"):
            text += "".join(sorted(f" {flag.value}" for flag in prop(op, name).data))
    return text


def float_flags(w: Writer, op: Operation) -> str:
    """Returns the `flags` of a call or a select, which LLVM allows only on a float result."""
    # These letters start half, bfloat, float and fp128, double, and x86_fp80.
    floating = len(op.results) == 1 and w.type(lanes(op.results[0].type)[1])[0] in "hbfdx"
    return flags(op) if floating else ""


def _call_intrinsic(w: Writer, op: Operation, name: str, *more: str) -> None:
    """Prints `op` as the intrinsic `llvm.<name>` of its operands, and then of `more`."""
    result, arguments = w.type(op.results[0].type), ", ".join([w.operands(op), *more])
    w.define(op, f"call{float_flags(w, op)} {result} @llvm.{name}({arguments})")


def _binary(opcode: str) -> Printer:
    def printer(w: Writer, op: Operation) -> None:
        left, right = op.operands
        w.define(op, f"{opcode}{flags(op)} {w.typed(left)}, {w.value(right)}")

    return printer


def _cast(opcode: str) -> Printer:
    def printer(w: Writer, op: Operation) -> None:
        w.define(op, f"{opcode}{flags(op)} {w.operands(op)} to {w.type(op.results[0].type)}")

    return printer


def print_binaries(dialect: str, opcodes: Mapping[str, str]) -> None:
    """Registers printers for binary ops. `opcodes` maps each op's name to LLVM's."""
    for name, opcode in opcodes.items():
        prints(f"{dialect}.{name}", knows=FLAGS)(_binary(opcode))


def print_casts(dialect: str, opcodes: Mapping[str, str]) -> None:
    """Registers printers for casts. `opcodes` maps each op's name to LLVM's."""
    for name, opcode in opcodes.items():
        prints(f"{dialect}.{name}", knows=FLAGS)(_cast(opcode))


def print_intrinsics(dialect: str, intrinsics: Mapping[str, str], *more: str) -> None:
    """Registers printers for ops that are intrinsics, with the further arguments `more`."""
    for name, intrinsic in intrinsics.items():
        prints(f"{dialect}.{name}", knows=FLAGS)(
            lambda w, op, intrinsic=intrinsic: _call_intrinsic(w, op, intrinsic, *more)
        )


@prints("arith.constant", "llvm.mlir.constant", knows="value")
def _constant(w: Writer, op: Operation) -> None:
    w.bind(op.results[0], constant(prop(op, "value"), op.results[0].type))


@prints("arith.negf", "llvm.fneg", knows=FLAGS)
def _negate(w: Writer, op: Operation) -> None:
    w.define(op, f"fneg{flags(op)} {w.operands(op)}")


@prints("arith.cmpi", "llvm.icmp", "arith.cmpf", "llvm.fcmp", knows=f"predicate {FLAGS}")
def _compare(w: Writer, op: Operation) -> None:
    integer = isinstance(op, CmpIOp)
    opcode, table = ("icmp", ICMP_PREDICATES) if integer else ("fcmp", FCMP_PREDICATES)
    left, right = op.operands
    predicate = choice(table, op, "predicate")
    w.define(op, f"{opcode}{flags(op)} {predicate} {w.typed(left)}, {w.value(right)}")


@prints("arith.select", "llvm.select", knows=FLAGS)
def _select(w: Writer, op: Operation) -> None:
    """Prints a select. A memref has one for each field of its descriptor."""
    condition, chosen, other = op.operands
    head = f"select{float_flags(w, op)} {w.typed(condition)}"
    parts = zip(w.state.part_types([chosen.type]), w.parts([chosen]), w.parts([other]), strict=True)
    selected = [w.compute(f"{head}, {type} {yes}, {type} {no}") for type, yes, no in parts]
    w.bind_parts(op.results, selected)
