"""The complex dialect."""

from xdsl.dialects.builtin import ArrayAttr, FloatAttr
from xdsl.dialects.complex import Complex

from xad.dialects.table.ops import PURE, Table
from xad.dialects.table.properties import Property
from xad.dialects.upstream.arith import FASTMATH

_TABLE = Table("complex", Complex)

for _names, _signature, _syntax in (
    ("add sub mul div pow atan2", "Z, Z -> Z", " %0, %1 $fastmath {} : !Z"),
    ("neg conj exp expm1 log log1p sqrt rsqrt sign", "Z -> Z", " %0 $fastmath {} : !Z"),
    ("sin cos tan tanh", "Z -> Z", " %0 $fastmath {} : !Z"),
    ("re im abs angle", "Z -> part(Z)", " %0 $fastmath {} : !Z"),
    ("powi", "Z, I -> Z", " %0, %1 $fastmath {} : !Z, !I"),
):
    _TABLE.add(_names, _signature, _syntax, PURE, fastmath=FASTMATH)

_TABLE.add("create", "part(Z), part(Z) -> Z", " %0, %1 {} : !Z", PURE)
_TABLE.add("eq neq", "Z, Z -> i1", " %0, %1 {} : !Z", PURE)
_PAIR = Property(ArrayAttr, allows=lambda pair: [type(part) for part in pair] == [FloatAttr] * 2)
_TABLE.add("constant", "-> Z", " $value {} : !Z", PURE, value=_PAIR.required)

COMPLEX = _TABLE.dialect()
