"""Recognises the predefined datatypes and operations that are worth knowing at compile time.

MPICH's handles are integers, and Open MPI's are the addresses of globals. The runtime knows them
all, and deals with any that are not recognised here.
"""

from typing import NamedTuple

from xdsl.ir import SSAValue

from xad.analysis.memory_model import ConcreteType
from xad.dialects.op_info import integer_of
from xad.ir.addresses import symbol_at


class Datatype(NamedTuple):
    name: str
    scalar: ConcreteType
    """BITS for one that may stand for floats, but has no derivative."""
    size: int


_DATATYPES = {
    0x4C00080B: Datatype("DOUBLE", ConcreteType.F64, 8),
    0x4C00040A: Datatype("FLOAT", ConcreteType.F32, 4),
    0x4C00081F: Datatype("DOUBLE_PRECISION", ConcreteType.F64, 8),
    0x4C000829: Datatype("REAL8", ConcreteType.F64, 8),
    0x4C00041C: Datatype("REAL", ConcreteType.F32, 4),
    0x4C00010D: Datatype("BYTE", ConcreteType.BITS, 1),
    0x4C00010F: Datatype("PACKED", ConcreteType.BITS, 1),
    0x4C00100C: Datatype("LONG_DOUBLE", ConcreteType.BITS, 16),
    0x8C000000: Datatype("FLOAT_INT", ConcreteType.BITS, 8),
    0x8C000001: Datatype("DOUBLE_INT", ConcreteType.BITS, 16),
} | {
    # MPICH keeps the size of a basic type in the second byte of its handle.
    number: Datatype(name, ConcreteType.INTEGER, number >> 8 & 0xFF)
    for name, number in {
        "CHAR": 0x4C000101, "SIGNED_CHAR": 0x4C000118, "UNSIGNED_CHAR": 0x4C000102,
        "SHORT": 0x4C000203, "UNSIGNED_SHORT": 0x4C000204, "INT": 0x4C000405,
        "UNSIGNED": 0x4C000406, "LONG": 0x4C000807, "UNSIGNED_LONG": 0x4C000808,
        "LONG_LONG_INT": 0x4C000809, "UNSIGNED_LONG_LONG": 0x4C000819, "INT8_T": 0x4C000137,
        "INT16_T": 0x4C000238, "INT32_T": 0x4C000439, "INT64_T": 0x4C00083A, "UINT8_T": 0x4C00013B,
        "UINT16_T": 0x4C00023C, "UINT32_T": 0x4C00043D, "UINT64_T": 0x4C00083E,
        "C_BOOL": 0x4C00013F, "CXX_BOOL": 0x4C000133, "2INT": 0x4C000816, "INTEGER": 0x4C00041B,
        "LOGICAL": 0x4C00041D, "CHARACTER": 0x4C00011A,
    }.items()
}  # fmt: skip
_OPERATIONS = dict(
    enumerate("MAX MIN SUM PROD LAND BAND LOR BOR LXOR BXOR MINLOC MAXLOC".split(), 0x58000001)
)


def _number(handle: SSAValue) -> int:
    return (integer_of(handle) or 0) & 0xFFFFFFFF


def datatype(handle: SSAValue) -> Datatype | None:
    """Returns the predefined datatype that a handle is, if that is known."""
    named = (t for t in _DATATYPES.values() if symbol_at(handle) == f"ompi_mpi_{t.name.lower()}")
    return next(named, _DATATYPES.get(_number(handle)))


def operation(handle: SSAValue) -> str | None:
    """Returns the name of the predefined operation that a handle is, such as "SUM", if known."""
    named = (n for n in _OPERATIONS.values() if symbol_at(handle) == f"ompi_mpi_op_{n.lower()}")
    return next(named, _OPERATIONS.get(_number(handle)))


def is_constant(handle: SSAValue) -> bool:
    return integer_of(handle) is not None or bool(symbol_at(handle))
