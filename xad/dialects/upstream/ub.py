"""The ub dialect, which xDSL already has in full."""

from xdsl.dialects import ub

from xad.dialects.table.ops import Table

UB = Table("ub", ub.UB).dialect()
