"""The ub dialect, which xDSL already has in full."""

from xdsl.dialects import ub

from xad.dialects.table.ops import Table

_TABLE = Table("ub", ub.UB, inherit=True)
_TABLE.keep(" ".join(op.name.removeprefix("ub.") for op in ub.UB.operations))

UB = _TABLE.dialect(ub.UB.attributes)
