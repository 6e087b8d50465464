"""What an op does, whichever dialect spells it.

`llvm.fadd` and `arith.addf` are one operation, so passes match on `kind(op)` and serve both. The
op itself stays as it was written, with flags that `arith` could not keep.
"""

from typing import Any, cast

from xdsl.dialects.builtin import DenseIntOrFPElementsAttr, FloatAttr, IntegerAttr
from xdsl.ir import Operation, OpResult, SSAValue

from xad.dialects.llvm import as_intrinsic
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
_KINDS = {f"llvm.{theirs}": f"arith.{ours}" for theirs, ours in _ARITH.items()} | {
    "llvm.mlir.poison": "ub.poison",
    "llvm.mlir.undef": "ub.poison",
    "llvm.br": "cf.br",
    "llvm.cond_br": "cf.cond_br",
    "llvm.switch": "cf.switch",
    "llvm.return": "func.return",
}

INTEGER_PREDICATES = ("eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge")
FLOAT_PREDICATES = (
    *("false", "oeq", "ogt", "oge", "olt", "ole", "one", "ord"),
    *("ueq", "ugt", "uge", "ult", "ule", "une", "uno", "true"),
)

CONSTANTS = frozenset({
    "arith.constant", "ub.poison", "llvm.mlir.zero", "llvm.mlir.addressof", "memref.get_global",
    "func.constant",
})  # fmt: skip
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
    "ad.complex_part",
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
    """The op's name in `arith`, `cf` or `func` if it has one there; an intrinsic's LLVM name."""
    name = op.name
    if name == "llvm.call_intrinsic" or name.startswith("llvm.intr."):
        return cast(Any, as_intrinsic(op))[0]
    return _KINDS.get(name, name)


def declare_pure(name: str) -> None:
    """For an op of a user's dialect."""
    _PURE.add(name)


def is_pure(op: Operation) -> bool:
    """Whether the op's results depend on its operands alone, and it does nothing else."""
    name = canonical_name(op)
    return name in _PURE or name.startswith(("arith.", "math.")) or "xad_pure" in op.attributes


_CHEAP_MATHS = (
    "fma", "fmuladd", "absf", "fabs", "copysign", "floor", "ceil", "trunc", "round", "roundeven",
    "rint", "nearbyint", "maxnum", "minnum", "sqrt", "rsqrt",
)  # fmt: skip


def is_transcendental(op: Operation) -> bool:
    """Whether it is pure maths that takes a call to a library."""
    name = canonical_name(op)
    is_maths = name.startswith("math.") or "xad_pure" in op.attributes
    return is_maths and not name.endswith(_CHEAP_MATHS) and all(map(is_float, op.result_types))


def _is_plain(access: Operation) -> bool:
    return "volatile_" not in access.properties and not integer_property(access, "ordering")


def is_plain_load(op: Operation) -> bool:
    return op.name in LOADS and _is_plain(op)


def is_plain_store(op: Operation) -> bool:
    return op.name in ("llvm.store", "memref.store") and _is_plain(op)


def integer_property(op: Operation, name: str) -> int:
    """Zero when the op lacks it."""
    found = op.get_attr_or_prop(name)
    return found.value.data if isinstance(found, IntegerAttr) else 0


def producer(value: SSAValue, *kinds: str) -> Operation | None:
    """The op that defines `value`, if it is of one of these kinds."""
    return value.op if isinstance(value, OpResult) and canonical_name(value.op) in kinds else None


def piece_bits(value: SSAValue) -> int:
    """The width of the smallest piece of an integer that is only there to be taken apart, or 0."""
    op = producer(value, "llvm.freeze")
    return integer_property(op, "xad_pieces") if op else 0


def constant_of(value: SSAValue) -> int | float | None:
    """The number that a constant, or a vector of equal constants, holds. Integers are signed."""
    if producer(value, "llvm.mlir.zero"):
        return None if is_aggregate(value.type) else 0
    op = producer(value, "arith.constant")
    attribute = cast(Any, op and op.properties["value"])
    if isinstance(attribute, DenseIntOrFPElementsAttr):
        numbers = set(attribute.get_values())
        number = numbers.pop() if len(numbers) == 1 else None
    else:
        number = attribute.value.data if isinstance(attribute, IntegerAttr | FloatAttr) else None
    if isinstance(number, int):
        half = 1 << (bits(value.type) - 1)
        return (number + half) % (2 * half) - half
    return number


def integer_of(value: SSAValue) -> int | None:
    number = constant_of(value)
    return number if isinstance(number, int) else None


def _exact_divisor(op: Operation) -> int:
    known = integer_of(op.operands[1]) if "isExact" in op.properties else None
    divisor = (
        1 << (known or 0) if canonical_name(op) in ("arith.shrsi", "arith.shrui") else known or 1
    )
    return divisor if 0 < divisor <= 4096 else 1


def divisor_of(value: SSAValue) -> int:
    """A number that divides `value`."""
    gap = producer(value, "arith.subi")
    if gap and all(producer(end, "llvm.ptrtoint") for end in gap.operands):
        # The bytes between two pointers into an array are also divided, to count its elements.
        return max((_exact_divisor(use.operation) for use in value.uses), default=1)
    op = producer(value, "arith.muli", "arith.shli", "arith.andi", "arith.extsi", "arith.extui")
    if op is None or len(op.operands) == 1:
        return divisor_of(op.operands[0]) if op else 1
    known = integer_of(op.operands[1]) or 0
    if canonical_name(op) == "arith.andi":
        return min(max(known & -known, 1), 16)
    factor = (
        1 << known
        if canonical_name(op) == "arith.shli"
        else abs(known) or divisor_of(op.operands[1])
    )
    return factor * divisor_of(op.operands[0]) if factor <= 4096 else 1


def never_wraps(op: Operation, flag: str) -> bool:
    """Whether integer arithmetic has the flag "nsw" or "nuw"."""
    flags = cast(Any, op.properties.get("overflowFlags"))
    if isinstance(flags, IntegerAttr):
        return bool(flags.value.data & {"nsw": 1, "nuw": 2}[flag])
    return flags is not None and flag in flags.data
