"""The index dialect. `transforms/arrays/index.py` lowers it to `arith`."""

from xdsl.dialects.builtin import IndexType, IntegerAttr, i1

from xad.dialects.ops import INTEGER_PREDICATES
from xad.dialects.table.opaque import word_attributes
from xad.dialects.table.ops import MAY_TRAP, PURE, Table
from xad.dialects.table.properties import integer, keywords

PredicateAttr = word_attributes("index", "cmp_predicate")["cmp_predicate"]

BINARY = {
    "add": "addi", "sub": "subi", "mul": "muli", "and": "andi", "or": "ori", "xor": "xori",
    "shl": "shli", "shrs": "shrsi", "shru": "shrui", "maxs": "maxsi", "maxu": "maxui",
    "mins": "minsi", "minu": "minui", "divs": "divsi", "divu": "divui", "rems": "remsi",
    "remu": "remui", "ceildivs": "ceildivsi", "ceildivu": "ceildivui", "floordivs": "floordivsi",
}  # fmt: skip
"""The op of `arith` for each binary op."""

_PREDICATE = keywords({word: PredicateAttr(word) for word in INTEGER_PREDICATES}).required
_BOOLEAN = keywords({"false": IntegerAttr(0, i1), "true": IntegerAttr(1, i1)}).required
_TABLE = Table("index")
_TABLE.add(" ".join(BINARY), "index, index -> index", " %0, %1 {}", MAY_TRAP)
_TABLE.add("cmp", "index, index -> i1", " $pred(%0, %1) {}", PURE, pred=_PREDICATE)
_TABLE.add("casts castu", "I -> J", " %0 {} : !I to !J", PURE)
_TABLE.add("constant", "-> index", " {} $value", PURE, value=integer(IndexType()).required)
_TABLE.add("bool.constant", "-> i1", " {} $value", PURE, value=_BOOLEAN)
_TABLE.add("sizeof", "-> index", " {}", PURE)

INDEX = _TABLE.dialect([PredicateAttr])
