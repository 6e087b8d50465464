"""The cf dialect."""

from xdsl.dialects.cf import Cf

from xad.dialects.table import pieces
from xad.dialects.table.ops import Table
from xad.dialects.table.properties import STRING

_TABLE = Table("cf", Cf, cases=pieces.switch_cases(leading_comma=True))

_TABLE.add("assert", "i1 ->", " %0, $msg {}", msg=STRING.required)
pieces.add_branches(_TABLE)
_TABLE.add(
    "switch",
    "I, T*, T* ->; any successors",
    " %0 : !I, [default: ^0:1&cases] {}",
    (),
    pieces.check_switch,
    **pieces.SWITCH_PROPERTIES,
)

CF = _TABLE.dialect()
