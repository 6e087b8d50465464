"""The C++ runtime, and the parts of its standard libraries that are not in their headers."""

import re

from xad.analysis.cells import Origin
from xad.rules.allocation import Allocation, Release
from xad.rules.opaque import WRITES_INTEGERS, Inert
from xad.rules.registry import RULES

RULES.add(Allocation(Origin.HEAP, [0]), re.compile(r"@_Zn[wa]m.*"))
RULES.add(Release(), re.compile(r"@_Zd[la]Pv.*"))
RULES.add(WRITES_INTEGERS, "@__cxa_guard_acquire @__cxa_guard_release @__cxa_guard_abort")
RULES.add(Inert(within=0), "@__dynamic_cast")

# Output streams, locales and clocks.
RULES.add(
    Inert(),
    re.compile(r"@_Z(NK?So|St\d+__ostream_insert|St4endl|St5flush|StlsI.*basic_ostream).*"),
    re.compile(r"@_ZNK?St(3__1)?(\d+(basic_ostream|basic_ios|ios_base|ctype|locale|chrono)).*"),
)
