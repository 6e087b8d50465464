"""Says what an op does, whichever dialect spells it.

`llvm.fadd` and `arith.addf` are one operation, so `canonical_name` gives both the same name, and
rules that match on it serve both. The op itself stays as it was written, with any flags that
`arith` could not keep.
"""

from typing import Any, cast

from xdsl.dialects.builtin import DenseIntOrFPElementsAttr, FloatAttr, IntegerAttr
from xdsl.ir import Operation, OpResult, SSAValue

from xad.dialects.base import integer_property
from xad.dialects.llvm.attributes import OVERFLOW_FLAGS
from xad.dialects.llvm.intrinsics import intrinsic_name
from xad.dialects.marks import Mark
from xad.dialects.ops import (
    ConstantOp,
    FreezeOp,
    LoadOp,
    StoreOp,
    ZeroOp,
    defining_op,
)
from xad.dialects.types import bits, is_aggregate, is_float

_ARITH = {
    "mlir.constant": "constant", "select": "select", "bitcast": "bitcast",
    "fadd": "addf", "fsub": "subf", "fmul": "mulf", "fdiv": "divf", "frem": "remf",
    "fneg": "negf", "fcmp": "cmpf", "fpext": "extf", "fptrunc": "truncf",
    "add": "addi", "sub": "subi", "mul": "muli", "sdiv": "divsi", "udiv": "divui",
    "srem": "remsi", "urem": "remui", "and": "andi", "or": "ori", "xor": "xori",
    "shl": "shli", "lshr": "shrui", "ashr": "shrsi", "icmp": "cmpi",
    "trunc": "trunci", "zext": "extui", "sext": "extsi",
    "sitofp": "sitofp", "uitofp": "uitofp", "fptosi": "fptosi", "fptoui": "fptoui",
}  # fmt: skip
_CANONICAL_NAMES = {f"llvm.{theirs}": f"arith.{ours}" for theirs, ours in _ARITH.items()} | {
    "llvm.mlir.poison": "ub.poison",
    "llvm.mlir.undef": "ub.poison",
    "llvm.br": "cf.br",
    "llvm.cond_br": "cf.cond_br",
    "llvm.switch": "cf.switch",
    "llvm.return": "func.return",
}
"""`canonical_name` adds the other ops as it meets them, since a build asks it millions of times."""


CONSTANTS = frozenset({
    "arith.constant", "ub.poison", "llvm.mlir.zero", "llvm.mlir.addressof", "memref.get_global",
    "func.constant",
})  # fmt: skip
# The ops that give another memref over the memory of their first operand.
VIEWS = frozenset({
    "memref.cast", "memref.subview", "memref.view", "memref.reinterpret_cast", "memref.reshape",
    "memref.collapse_shape", "memref.expand_shape", "memref.transpose",
    "memref.memory_space_cast", "memref.assume_alignment", "memref.extract_strided_metadata",
    "ad.row",
})  # fmt: skip
_PURE = {
    *CONSTANTS, *VIEWS,
    "llvm.getelementptr", "llvm.ptrtoint", "llvm.inttoptr", "llvm.addrspacecast", "llvm.freeze",
    "llvm.extractvalue", "llvm.insertvalue", "llvm.extractelement", "llvm.insertelement",
    "llvm.shufflevector", "llvm.threadlocal.address", "llvm.ptrmask",
    "memref.dim", "memref.rank", "memref.extract_aligned_pointer_as_index",
    "builtin.unrealized_conversion_cast", "ad.strong_zero_mul", "ad.surrogate", "ad.snapshot_load",
    "ad.complex_part", "linalg.index",
    *(f"tensor.{name}" for name in (
        "empty", "dim", "extract", "insert", "extract_slice", "insert_slice", "cast", "reshape",
        "collapse_shape", "expand_shape",
    )),
    *(f"llvm.{name}" for name in (
        "smax", "smin", "umax", "umin", "abs", "ctlz", "cttz", "ctpop", "bswap", "bitreverse",
        "fshl", "fshr", "scmp", "ucmp", "expect", "is.fpclass", "fmuladd",
        "maxnum", "minnum", "maximum", "minimum", "maximumnum", "minimumnum", "fptosi.sat",
        "fptoui.sat", "usub.sat", "uadd.sat", "ssub.sat", "sadd.sat", "umul.with.overflow",
        "smul.with.overflow", "uadd.with.overflow", "sadd.with.overflow", "ssub.with.overflow",
    )),
}  # fmt: skip
LOADS = frozenset({"llvm.load", "memref.load"})


def canonical_name(op: Operation) -> str:
    """Returns the op's name in `arith`, `cf` or `func` if it has one, or an intrinsic's name."""
    name = op.name
    if name in _CANONICAL_NAMES:
        return _CANONICAL_NAMES[name]
    canonical = intrinsic_name(op) or name
    if name != "llvm.call_intrinsic":  # Only this op's answer depends on more than its name.
        _CANONICAL_NAMES[name] = canonical
    return canonical


def declare_pure(name: str) -> None:
    """Records that the op called `name`, of a user's dialect, is pure."""
    _PURE.add(name)


OPPOSITE_RELATIONS = {"eq": "ne", "ne": "eq", "lt": "ge", "ge": "lt", "gt": "le", "le": "gt"}
"""For the last two letters of an integer predicate, those of its negation."""

SIGNED_EXTREMA = {
    "llvm.smin": "sle",
    "arith.minsi": "sle",
    "llvm.smax": "sge",
    "arith.maxsi": "sge",
}
INTEGER_EXTREMA = SIGNED_EXTREMA | {
    "llvm.umin": "ule", "arith.minui": "ule", "llvm.umax": "uge", "arith.maxui": "uge",
}  # fmt: skip
"""For each minimum and maximum, the predicate that its operands satisfy if it gives the first."""


def is_pure(op: Operation) -> bool:
    """Returns whether the op's results depend only on its operands, and it has no effects."""
    name = canonical_name(op)
    if name == "linalg.generic":  # Only one on tensors has results.
        return bool(op.results) and all(map(is_pure, list(op.regions[0].block.ops)[:-1]))
    if name == "ad.fourier":
        return bool(op.results)
    return name in _PURE or name.startswith(("arith.", "math.")) or Mark.PURE in op.attributes


_CHEAP_MATHS = (
    "fma", "fmuladd", "absf", "fabs", "copysign", "floor", "ceil", "trunc", "round", "roundeven",
    "rint", "nearbyint", "maxnum", "minnum", "sqrt", "rsqrt",
)  # fmt: skip


def is_division_or_root(op: Operation) -> bool:
    """Returns whether it is one of the two slow float ops that processors have instructions for."""
    return canonical_name(op).endswith(("divf", "sqrt"))


def is_transcendental(op: Operation) -> bool:
    """Returns whether `op` is a pure maths function that is compiled to a library call."""
    name = canonical_name(op)
    is_maths = name.startswith("math.") or Mark.PURE in op.attributes
    return is_maths and not name.endswith(_CHEAP_MATHS) and all(map(is_float, op.result_types))


def is_plain_load(op: Operation) -> bool:
    """Returns whether `op` is a load that is neither volatile nor atomic."""
    return isinstance(op, LoadOp) and op.is_plain


def is_plain_store(op: Operation) -> bool:
    """Returns whether `op` is a store that is neither volatile nor atomic."""
    return isinstance(op, StoreOp) and op.is_plain


def producer(value: SSAValue, *kinds: str) -> Operation | None:
    """Returns the op that defines `value`, if its canonical name is one of `kinds`."""
    return value.op if isinstance(value, OpResult) and canonical_name(value.op) in kinds else None


def piece_bits(value: SSAValue) -> int:
    """Returns the width of the smallest field of an integer that only packs other values, or 0.

    Such an integer is marked by a `freeze` with the attribute `Mark.PIECES`.
    """
    freeze = defining_op(value, FreezeOp)
    return integer_property(freeze, Mark.PIECES) if freeze else 0


def constant_of(value: SSAValue) -> int | float | None:
    """Returns the number in a constant, or in a vector of equal constants. Integers are signed."""
    op = value.owner
    if isinstance(op, ZeroOp):
        return None if is_aggregate(value.type) else 0
    if not isinstance(op, ConstantOp):
        return None
    attribute: Any = op.value
    if isinstance(attribute, IntegerAttr | FloatAttr):
        number = attribute.value.data
    elif isinstance(attribute, DenseIntOrFPElementsAttr):
        numbers = set(attribute.get_values())
        number = numbers.pop() if len(numbers) == 1 else None
    else:
        return None
    if isinstance(number, int):
        half = 1 << (bits(value.type) - 1)
        return (number + half) % (2 * half) - half
    return number


def integer_of(value: SSAValue) -> int | None:
    """Returns the signed value of an integer constant, or None for anything else."""
    number = constant_of(value)
    return number if isinstance(number, int) else None


def never_wraps(op: Operation, flag: str) -> bool:
    """Returns whether integer arithmetic has the overflow flag `flag`, "nsw" or "nuw"."""
    flags = cast(Any, op.properties.get("overflowFlags"))
    if isinstance(flags, IntegerAttr):
        return bool(flags.value.data & OVERFLOW_FLAGS[flag])
    return flags is not None and flag in flags.data
