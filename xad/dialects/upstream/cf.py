"""The cf dialect."""

from xdsl.dialects.cf import Cf

from xad.dialects.table import directives
from xad.dialects.table.ops import Table
from xad.dialects.table.properties import STRING

_TABLE = Table("cf", Cf, inherit=True, cases=directives.switch_cases(leading_comma=True))

_TABLE.add("assert", "i1 ->", " %0, $msg {}", msg=STRING.required)
directives.add_branches(_TABLE)
_TABLE.add(
    "switch",
    "I, T*, T* ->; any successors",
    " %0 : !I, [default: ^0:1&cases] {}",
    (),
    directives.check_switch,
    **directives.SWITCH_PROPERTIES,
)

CF = _TABLE.dialect()
