"""The arith dialect. `instructions` has the ops that it shares with llvm."""

from xdsl.ir import Attribute, Operation

from xad.backend.export.constants import splat
from xad.backend.export.instructions import FLAGS, print_binaries, print_casts, print_intrinsics
from xad.backend.export.spelling import lanes, shaped_like, type_text
from xad.backend.export.writer import Writer, prints

print_binaries(
    "arith",
    {
        **{"addi": "add", "subi": "sub", "muli": "mul", "andi": "and", "ori": "or", "xori": "xor"},
        **{"divsi": "sdiv", "divui": "udiv", "remsi": "srem", "remui": "urem"},
        **{"shli": "shl", "shrsi": "ashr", "shrui": "lshr"},
        **{"addf": "fadd", "subf": "fsub", "mulf": "fmul", "divf": "fdiv", "remf": "frem"},
    },
)
print_casts(
    "arith",
    {
        **{"extsi": "sext", "extui": "zext", "trunci": "trunc", "extf": "fpext"},
        **{"truncf": "fptrunc", "bitcast": "bitcast"},
        **{name: name for name in ("fptosi", "fptoui", "sitofp", "uitofp")},
    },
)
print_intrinsics(
    "arith",
    {
        **{"minsi": "smin", "maxsi": "smax", "minui": "umin", "maxui": "umax"},
        **{f"{name}f": name for name in ("minimum", "maximum", "minnum", "maxnum")},
    },
)


def _width(type: Attribute) -> int:
    return int(type_text(lanes(type)[1])[1:])


@prints("arith.index_cast", "arith.index_castui", knows=FLAGS)
def _index_cast(w: Writer, op: Operation) -> None:
    (source,), (result,) = op.operands, op.results
    growth = _width(result.type) - _width(source.type)
    if growth == 0:
        w.bind(result, w.value(source))
    else:
        opcode = "trunc" if growth < 0 else "zext" if op.name.endswith("ui") else "sext"
        w.define(op, f"{opcode} {w.typed(source)} to {w.type(result.type)}")


@prints("arith.floordivsi", "arith.ceildivsi", "arith.ceildivui")
def _rounded_division(w: Writer, op: Operation) -> None:
    """Divide towards zero, then step by one if there is a remainder on the side wanted."""
    left, right = op.operands
    type, mask, divisor = w.type(left.type), shaped_like(left.type, "i1"), w.value(right)
    sign, floor = op.name[-2], op.name == "arith.floordivsi"
    quotient = w.compute(f"{sign}div {w.typed(left)}, {divisor}")
    remainder = w.compute(f"{sign}rem {w.typed(left)}, {divisor}")
    step = w.compute(f"icmp ne {type} {remainder}, zeroinitializer")
    if sign == "s":
        signs = w.compute(f"xor {type} {remainder}, {divisor}")
        side = w.compute(f"icmp {'slt' if floor else 'sge'} {type} {signs}, zeroinitializer")
        step = w.compute(f"and {mask} {step}, {side}")
    stepped = w.compute(f"add {type} {quotient}, {splat(-1 if floor else 1, left.type)}")
    w.define(op, f"select {mask} {step}, {type} {stepped}, {type} {quotient}")


@prints("arith.addui_extended")
def _add_with_carry(w: Writer, op: Operation) -> None:
    left, right = op.operands
    total = w.compute(f"add {w.typed(left)}, {w.value(right)}")
    w.bind_parts(op.results, [total, w.compute(f"icmp ugt {w.typed(left)}, {total}")])


@prints("arith.mului_extended", "arith.mulsi_extended")
def _wide_product(w: Writer, op: Operation) -> None:
    type = op.results[0].type
    bits, extend = _width(type), "zext" if op.name == "arith.mului_extended" else "sext"
    wide = shaped_like(type, f"i{2 * bits}")
    left, right = (w.compute(f"{extend} {w.typed(factor)} to {wide}") for factor in op.operands)
    product = w.compute(f"mul {wide} {left}, {right}")
    shift = f"splat (i{2 * bits} {bits})" if lanes(type)[0] else bits
    halves = product, w.compute(f"lshr {wide} {product}, {shift}")
    w.bind_parts(op.results, [w.compute(f"trunc {wide} {h} to {w.type(type)}") for h in halves])
