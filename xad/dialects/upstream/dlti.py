"""The dlti dialect: the data layout that MLIR attaches to a module, carried along as text."""

from xdsl.ir import Dialect

from xad.dialects.table.opaque import opaque_attributes

_NAMES = "dl_entry dl_spec function_pointer_alignment map target_device_spec target_system_spec"
DLTI = Dialect("dlti", [], [*opaque_attributes("dlti", _NAMES).values()])
