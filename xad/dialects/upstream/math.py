"""The math dialect."""

from xdsl.dialects.math import Math

from xad.dialects.table.ops import PURE, Table
from xad.dialects.upstream.arith import FASTMATH

_TABLE = Table("math", Math, inherit=True)

_UNARY = """absf acos acosh asin asinh atan atanh cbrt ceil cos cosh erf erfc exp exp2 expm1 floor
log log10 log1p log2 round roundeven rsqrt sin sinh sqrt tan tanh trunc"""
for _names, _signature, _syntax in (
    (_UNARY, "F -> F", " %0 $fastmath {} : !F"),
    ("sincos", "F -> F, F", " %0 $fastmath {} : !F"),
    ("atan2 copysign powf", "F, F -> F", " %0, %1 $fastmath {} : !F"),
    ("fpowi", "F, I -> F", " %0, %1 $fastmath {} : !F, !I"),
    ("fma", "F, F, F -> F", " %0, %1, %2 $fastmath {} : !F"),
    ("clampf", "F, F, F -> F", " %0 to [%1, %2] $fastmath {} : !F"),
    ("isfinite isinf isnan isnormal", "F -> bool(F)", " %0 {} : !F"),
):
    _TABLE.add(_names, _signature, _syntax, PURE, fastmath=FASTMATH)

_TABLE.add("absi ctlz ctpop cttz", "I -> I", " %0 {} : !I", PURE)
_TABLE.add("ipowi", "I, I -> I", " %0, %1 {} : !I", PURE)

MATH = _TABLE.dialect()
