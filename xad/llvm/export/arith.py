"""Prints the arith dialect. `instructions` has the ops that it shares with llvm."""

from xdsl.ir import Attribute, Operation, SSAValue

from xad.llvm.export.constants import splat
from xad.llvm.export.instructions import FLAGS, flags, print_binaries, print_casts, print_intrinsics
from xad.llvm.export.syntax import lanes, shaped_like, type_text
from xad.llvm.export.writer import Writer, prints

print_binaries(
    "arith",
    {
        **{"addi": "add", "subi": "sub", "muli": "mul", "andi": "and", "ori": "or", "xori": "xor"},
        **{"divsi": "sdiv", "divui": "udiv", "remsi": "srem", "remui": "urem"},
        **{"shli": "shl", "shrsi": "ashr", "shrui": "lshr"},
    },
)
print_casts(
    "arith",
    {
        **{"extsi": "sext", "extui": "zext", "trunci": "trunc"},
        **{name: name for name in ("bitcast", "fptosi", "fptoui", "sitofp", "uitofp")},
    },
)
print_intrinsics(
    "arith",
    {
        **{"minsi": "smin", "maxsi": "smax", "minui": "umin", "maxui": "umax"},
        **{f"{name}f": name for name in ("minimum", "maximum", "minnum", "maxnum")},
    },
)


_FLOAT_OPCODES = {f"arith.{name}f": f"f{name}" for name in ("add", "sub", "mul", "div", "rem")}


def _word(number: int, like: Attribute) -> str:
    """Returns `number` as an i32 constant, in every lane if `like` is a vector."""
    return f"splat (i32 {number})" if lanes(like)[0] else str(number)


def _is_bfloat(type: Attribute) -> bool:
    return type_text(lanes(type)[1]) == "bfloat"


def _widen_bfloat(w: Writer, value: SSAValue) -> str:
    """Converts a bfloat to a float by its bits, which leaves LLVM no bfloat to round."""
    single, word, half = (shaped_like(value.type, t) for t in ("float", "i32", "i16"))
    bits = w.compute(f"zext {half} {w.compute(f'bitcast {w.typed(value)} to {half}')} to {word}")
    shifted = w.compute(f"shl {word} {bits}, {_word(16, value.type)}")
    return w.compute(f"bitcast {word} {shifted} to {single}")


def _round_to_bfloat(w: Writer, op: Operation, value: str) -> None:
    """Defines `op` as the bfloat that is nearest to the float `value`, with ties to even.

    On most processors LLVM would call `__truncsfbf2`, which libgcc lacks before version 13.
    """
    type = op.results[0].type
    single, word, half, mask = (shaped_like(type, t) for t in ("float", "i32", "i16", "i1"))

    def apply(opcode: str, left: str, right: int) -> str:
        return w.compute(f"{opcode} {word} {left}, {_word(right, type)}")

    bits = w.compute(f"bitcast {single} {value} to {word}")
    is_odd = apply("and", apply("lshr", bits, 16), 1)
    rounded = w.compute(f"add {word} {apply('add', bits, 0x7FFF)}, {is_odd}")
    # Rounding could turn a NaN into an infinity, so a NaN has its quiet bit set instead.
    is_nan = w.compute(f"fcmp uno {single} {value}, {value}")
    kept = w.compute(
        f"select {mask} {is_nan}, {word} {apply('or', bits, 1 << 22)}, {word} {rounded}"
    )
    top = w.compute(f"trunc {word} {apply('lshr', kept, 16)} to {half}")
    w.define(op, f"bitcast {half} {top} to {w.type(type)}")


@prints(*_FLOAT_OPCODES, knows=FLAGS)
def _float_arithmetic(w: Writer, op: Operation) -> None:
    left, right = op.operands
    opcode = _FLOAT_OPCODES[op.name] + flags(op)
    if not _is_bfloat(left.type):
        return w.define(op, f"{opcode} {w.typed(left)}, {w.value(right)}")
    single = shaped_like(left.type, "float")
    x, y = (_widen_bfloat(w, operand) for operand in op.operands)
    _round_to_bfloat(w, op, w.compute(f"{opcode} {single} {x}, {y}"))


@prints("arith.extf", knows=FLAGS)
def _widen(w: Writer, op: Operation) -> None:
    (source,), (result,) = op.operands, op.results
    if _is_bfloat(source.type) and w.type(result.type) == shaped_like(result.type, "float"):
        return w.bind(result, _widen_bfloat(w, source))
    w.define(op, f"fpext{flags(op)} {w.typed(source)} to {w.type(result.type)}")


@prints("arith.truncf", knows=FLAGS)
def _narrow(w: Writer, op: Operation) -> None:
    (source,), type = op.operands, op.results[0].type
    if _is_bfloat(type) and w.type(source.type) == shaped_like(type, "float"):
        return _round_to_bfloat(w, op, w.value(source))
    w.define(op, f"fptrunc{flags(op)} {w.typed(source)} to {w.type(type)}")


def _width(type: Attribute) -> int:
    return int(type_text(lanes(type)[1])[1:])


@prints("arith.index_cast", "arith.index_castui", knows=FLAGS)
def _index_cast(w: Writer, op: Operation) -> None:
    (source,), (result,) = op.operands, op.results
    growth = _width(result.type) - _width(source.type)
    if growth == 0:
        w.bind(result, w.value(source))
    else:
        extend = "zext" if op.name == "arith.index_castui" else "sext"
        opcode = "trunc" if growth < 0 else extend
        w.define(op, f"{opcode} {w.typed(source)} to {w.type(result.type)}")


@prints("arith.floordivsi", "arith.ceildivsi", "arith.ceildivui")
def _rounded_division(w: Writer, op: Operation) -> None:
    """Divides towards zero, then steps by one if the remainder is on the side wanted."""
    left, right = op.operands
    type = w.type(left.type)
    mask = shaped_like(left.type, "i1")
    divisor = w.value(right)
    sign = "u" if op.name == "arith.ceildivui" else "s"
    floor = op.name == "arith.floordivsi"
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
    bits = _width(type)
    extend = "zext" if op.name == "arith.mului_extended" else "sext"
    wide = shaped_like(type, f"i{2 * bits}")
    left, right = (w.compute(f"{extend} {w.typed(factor)} to {wide}") for factor in op.operands)
    product = w.compute(f"mul {wide} {left}, {right}")
    shift = f"splat (i{2 * bits} {bits})" if lanes(type)[0] else bits
    halves = product, w.compute(f"lshr {wide} {product}, {shift}")
    w.bind_parts(op.results, [w.compute(f"trunc {wide} {h} to {w.type(type)}") for h in halves])
