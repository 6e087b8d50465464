"""The `llvm.intr` ops, and a view that covers both them and `llvm.call_intrinsic`.

MLIR has an op for some of LLVM's intrinsics, and stores their immediate arguments as properties.
Any intrinsic can also be called by name. `as_intrinsic` gives both forms as LLVM's call.
"""

import re
from functools import cache
from typing import NamedTuple, cast

from xdsl.dialects import llvm as xdsl_llvm
from xdsl.dialects.builtin import FloatAttr, IntegerAttr, StringAttr, f64, i64
from xdsl.ir import Operation, SSAValue

from xad.dialects.llvm.control import BUNDLES, bundles
from xad.dialects.llvm.values import FASTMATH
from xad.dialects.table.functions import PARAMETER_ATTRIBUTES
from xad.dialects.table.ops import PURE, Table
from xad.dialects.table.properties import ANY, INTEGER, Property, integer
from xad.dialects.table.signature import SEGMENTS, integers

INTRINSICS = Table("llvm.intr", xdsl_llvm.LLVM, bundles=bundles(1))
_add = INTRINSICS.add
_CALL = "(%0) {} : !fn"
_CALL2 = "(%0, %1) {} : !fn"
_CALL3 = "(%0, %1, %2) {} : !fn"
_IMMEDIATE = INTEGER.required

_add(
    """acos asin atan ceil cos cosh exp exp10 exp2 fabs floor log log10 log2 nearbyint rint round
    roundeven sin sinh sqrt tan tanh trunc""",
    "F -> F",
    _CALL,
    PURE,
    fastmathFlags=FASTMATH,
)
for _names, _signature, _syntax in (
    ("atan2 copysign maximum maxnum minimum minnum pow", "F, F -> F", _CALL2),
    ("fma fmuladd", "F, F, F -> F", _CALL3),
    ("ldexp powi", "F, I -> F", _CALL2),
    ("frexp sincos", "F -> T", _CALL),
    ("vector.reduce.fmax vector.reduce.fmaximum", "V -> element(V)", _CALL),
    ("vector.reduce.fmin vector.reduce.fminimum", "V -> element(V)", _CALL),
    ("vector.reduce.fadd vector.reduce.fmul", "F, V -> F", ""),
):
    _add(_names, _signature, _syntax, PURE, fastmathFlags=FASTMATH)

_add("llrint llround lrint lround", "F -> I", _CALL, PURE)
_add("bitreverse bswap ctpop", "I -> I", _CALL, PURE)
_add("smax smin umax umin", "I, I -> I", _CALL2, PURE)
_add("sadd.sat sshl.sat ssub.sat uadd.sat ushl.sat usub.sat", "I, I -> I", _CALL2, PURE)
_add("scmp ucmp", "I, I -> J", _CALL2, PURE)
_add("fshl fshr", "I, I, I -> I", _CALL3, PURE)
_add("abs", "I -> I", "", PURE, is_int_min_poison=_IMMEDIATE)
_add("ctlz cttz", "I -> I", "", PURE, is_zero_poison=_IMMEDIATE)
_add("is.fpclass", "F -> bool(F)", "", PURE, bit=_IMMEDIATE)
_add("is.constant", "T -> i1", "", PURE)
for _name in ("sadd", "smul", "ssub", "uadd", "umul", "usub"):
    _add(f"{_name}.with.overflow", "I, I -> T", "", PURE)
for _name in ("add", "and", "mul", "or", "smax", "smin", "umax", "umin", "xor"):
    _add(f"vector.reduce.{_name}", "V -> element(V)", "", PURE)
_add("vector.interleave2", "V, V -> W", "", PURE)
_add("vector.deinterleave2", "V -> T", "", PURE)
_add("vector.extract", "V -> W", " %0[$pos] {} : !W from !V", PURE, pos=integer(i64).required)
_add("vector.insert", "V, W -> V", " %1, %0[$pos] {} : !W into !V", PURE, pos=integer(i64).required)
_add("stepvector", "-> V", " {} : !V", PURE)
_add("vscale", "-> I", "", PURE)
_add("get.active.lane.mask", "I, J -> B", " %0, %1 {} : !I, !J to !B", PURE)

_COPY = {"isVolatile": _IMMEDIATE} | PARAMETER_ATTRIBUTES
_add("memcpy memmove", "P, Q, I ->", **_COPY)
_add("memset", "P, I, J ->", **_COPY)
_add("memcpy.inline", "P, Q ->", len=_IMMEDIATE, **_COPY)
_add("memset.inline", "P, I ->", len=_IMMEDIATE, **_COPY)
_add("prefetch", "P ->", rw=_IMMEDIATE, hint=_IMMEDIATE, cache=_IMMEDIATE)
_add("masked.load", "P, B, V? -> W", " %0, %1`, %2` {} : !fn", alignment=INTEGER, nontemporal=ANY)
_add("masked.gather", "P, B, V? -> W", " %0, %1`, %2` {} : !fn", alignment=INTEGER)
_add("masked.store masked.scatter", "V, P, B ->", " %0, %1, %2 {} : !V, !B into !P", alignment=ANY)
_add("masked.expandload", "P, B, V -> V", **PARAMETER_ATTRIBUTES)
_add("masked.compressstore", "V, P, B ->", **PARAMETER_ATTRIBUTES)

_SIZE = integer(i64).required
_add("lifetime.start lifetime.end stackrestore vastart vaend", "P ->", " %0 {} : !P")
_add("invariant.start", "P -> ptr", " $size, %0 {} : !P", size=_SIZE)
_add("invariant.end", "ptr, P ->", " %0, $size, %1 {} : !P", size=_SIZE)
_add("launder.invariant.group strip.invariant.group ssa.copy", "T -> T", " %0 {} : !T")
_add("stacksave", "-> P", " {} : !P")
_add("vacopy", "P, Q ->", " %1 to %0 {} : !Q, !P")
_add("ptrmask", "P, I -> P", " %0, %1 {} : !fn", PURE)
_add("threadlocal.address", "P -> P", "", PURE)
_add("eh.typeid.for", "P -> I", " %0 {} : !fn")
_add("annotation ptr.annotation var.annotation", "T* -> T?")

_add("trap debugtrap", "->", " {}")
_add("ubsantrap", "->", " <{failureKind = $failureKind}> {}", failureKind=_IMMEDIATE)
_add("assume", "i1, T* ->", " %0 &bundles : i1 {}", **BUNDLES)
_add("expect", "I, I -> I", " %0, %1 {} : !I", PURE)
_add(
    "expect.with.probability",
    "I, I -> I",
    " %0, %1, $prob {} : !I",
    PURE,
    prob=Property(
        FloatAttr,
        lambda parser: FloatAttr(parser.parse_float(), f64),
        lambda printer, value: value.print_without_type(printer),
    ).required,
)

_TRAILING_IMMEDIATES = (
    "is_int_min_poison is_zero_poison bit pos len isVolatile rw hint cache failureKind prob".split()
)
"""The properties that LLVM takes as arguments after the operands, in order."""

_RENAMED = {"vastart": "va_start", "vaend": "va_end", "vacopy": "va_copy"}
# An overloaded intrinsic's name ends in its types, as in `llvm.memcpy.p0.p0.i64`.
_TYPE_SUFFIXES = re.compile(r"(\.((nx)?v\d+|a\d+)*([pif]\d+|bf16|ppcf128))*$|\.sl?_.*")


class Intrinsic(NamedTuple):
    """A call to one of LLVM's intrinsics."""

    name: str
    """LLVM's name without its type suffixes, such as "llvm.memcpy"."""
    arguments: list[SSAValue | IntegerAttr | FloatAttr]
    """The arguments in LLVM's order. Only `llvm.expect.with.probability` has a float among them."""


@cache
def _without_suffixes(name: str) -> str:
    return _TYPE_SUFFIXES.sub("", name, count=1)


def intrinsic_name(op: Operation) -> str | None:
    """Returns LLVM's name, without type suffixes, for the intrinsic that `op` calls, if any."""
    if op.name == "llvm.call_intrinsic":
        return _without_suffixes(cast(StringAttr, op.properties["intrin"]).data)
    if op.name in INTRINSICS.ops:
        stem = op.name.removeprefix("llvm.intr.")
        return "llvm." + _RENAMED.get(stem, stem)
    return None


def as_intrinsic(op: Operation) -> Intrinsic | None:
    """Returns the call to an intrinsic that `op` stands for, if any, without operand bundles."""
    name = intrinsic_name(op)
    if name is None:
        return None
    arguments: list[SSAValue | IntegerAttr | FloatAttr] = list(op.operands)
    if op.name == "llvm.call_intrinsic":
        sizes = integers(op.properties.get(SEGMENTS))
        return Intrinsic(name, arguments[: sizes[0]] if sizes else arguments)
    if name == "llvm.assume":
        del arguments[1:]
    # `invariant.start` and `invariant.end` take their size before the last operand.
    if isinstance(size := op.properties.get("size"), IntegerAttr):
        arguments.insert(-1, size)
    for property in _TRAILING_IMMEDIATES:
        if isinstance(value := op.properties.get(property), IntegerAttr | FloatAttr):
            arguments.append(value)
    return Intrinsic(name, arguments)
