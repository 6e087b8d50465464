"""Calls native code. Each function gets a thunk that reads its arguments from one block of memory.

So Python needs no calling convention: the thunk is LLVM IR, and calls as the function's IR expects.
"""

import ctypes
import struct
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from xad.api.arguments import Array, Value
from xad.api.signature import DType, Kind, Memref, Pointer, Scalar, Signature
from xad.errors import XadError

_SLOT = 8
_ADDRESS, _INDEX = np.dtype(np.uintp), np.dtype(np.int64)
_FLOATS = {2: "half", 4: "float", 8: "double"}
_THUNK = ctypes.CFUNCTYPE(ctypes.c_bool, ctypes.c_char_p, ctypes.c_char_p)

_CATCH = """
thrown:
  %exception = landingpad { ptr, i32 } catch ptr null
  %object = extractvalue { ptr, i32 } %exception, 0
  call ptr @__cxa_begin_catch(ptr %object)
  call void @__cxa_end_catch()
  ret i1 false
}
declare i32 @__gxx_personality_v0(...)
declare ptr @__cxa_begin_catch(ptr)
declare void @__cxa_end_catch()
"""


def llvm_type(kind: Kind) -> str:
    if isinstance(kind, Pointer):
        return "ptr"
    if isinstance(kind, Memref):
        arrays = f", [{len(kind.shape)} x i64]" * 2 if kind.shape else ""
        return f"{{ ptr, ptr, i64{arrays} }}"
    if kind.dtype.kind == "f":
        return _FLOATS[kind.dtype.itemsize]
    return "i1" if kind.dtype.kind == "b" else f"i{8 * kind.dtype.itemsize}"


def llvm_parameter(kind: Kind) -> str:
    """The type of a scalar or a pointer, with the widening that C expects of small integers."""
    if isinstance(kind, Scalar) and kind.dtype.kind != "f" and kind.dtype.itemsize < 4:
        return f"{llvm_type(kind)} {'signext' if kind.dtype.kind == 'i' else 'zeroext'}"
    return llvm_type(kind)


def llvm_result(results: Sequence[Kind]) -> str:
    types = ", ".join(map(llvm_type, results))
    return f"{{ {types} }}" if len(results) > 1 else types or "void"


def _fields(kind: Kind) -> list[Scalar | Pointer]:
    """The scalars and addresses that a value is made of: for a memref, its descriptor."""
    if not isinstance(kind, Memref):
        return [kind]
    return [Pointer(None, True)] * 2 + [Scalar(_INDEX)] * (1 + 2 * len(kind.shape))


def _layout(kinds: Iterable[Kind]) -> struct.Struct:
    """A block that gives each field a slot of its own."""
    dtypes: list[DType] = [
        field.dtype if isinstance(field, Scalar) else _ADDRESS
        for kind in kinds
        for field in _fields(kind)
    ]
    return struct.Struct("".join(f"{dtype.char}{_SLOT - dtype.itemsize}x" for dtype in dtypes))


def thunk(signature: Signature, catch: bool) -> str:
    """IR for `xad_thunk`, which calls `xad_callee`. With `catch`, it stops C++ exceptions."""
    fields = [field for parameter in signature.parameters for field in _fields(parameter.kind)]
    lines: list[str] = []
    for slot, field in enumerate(fields):
        lines.append(f"%in{slot} = getelementptr i64, ptr %arguments, i64 {slot}")
        lines.append(f"%a{slot} = load {llvm_type(field)}, ptr %in{slot}, align 1")
    result = llvm_result(signature.results)
    operands = ", ".join(f"{llvm_parameter(field)} %a{slot}" for slot, field in enumerate(fields))
    call = f"{result} @xad_callee({operands})"
    call = f"invoke {call} to label %done unwind label %thrown\ndone:" if catch else f"call {call}"
    lines.append(f"%result = {call}" if signature.results else call)
    slot = 0
    for index, kind in enumerate(signature.results):
        value = "%result"
        if len(signature.results) > 1:
            lines.append(f"{(value := f'%r{index}')} = extractvalue {result} %result, {index}")
        lines.append(f"%out{index} = getelementptr i64, ptr %results, i64 {slot}")
        lines.append(f"store {llvm_type(kind)} {value}, ptr %out{index}, align 1")
        slot += len(_fields(kind))
    personality = "personality ptr @__gxx_personality_v0" if catch else ""
    head = f"define zeroext i1 @xad_thunk(ptr %arguments, ptr %results) {personality} {{"
    tail = _CATCH if catch else "}"
    return "\n".join(["declare void @xad_callee()", head, *lines, "ret i1 true", tail])


def _descriptor(array: Array, kind: Memref) -> list[int]:
    offset = kind.offset or 0
    base = array.ctypes.data - offset * array.itemsize
    return [base, base, offset, *array.shape, *(step // array.itemsize for step in array.strides)]


def _described_array(fields: Sequence[int], dtype: DType) -> Array:
    """A copy of the memref whose descriptor is `fields`."""
    _, base, offset, *extents = fields
    shape, strides = extents[: len(extents) // 2], extents[len(extents) // 2 :]
    if 0 in shape:
        return np.empty(shape, dtype)
    first = (ctypes.c_char * dtype.itemsize).from_address(base + offset * dtype.itemsize)
    steps = [stride * dtype.itemsize for stride in strides]
    return np.lib.stride_tricks.as_strided(
        np.frombuffer(memoryview(first), dtype), shape, steps
    ).copy()


class Callee:
    """The thunk at `address`. A C++ exception that it stops becomes an `XadError`."""

    def __init__(self, signature: Signature, address: int) -> None:
        self._signature = signature
        self._kinds = [parameter.kind for parameter in signature.parameters]
        self._arguments, self._results = _layout(self._kinds), _layout(signature.results)
        self._block = ctypes.c_char * self._results.size
        self._thunk = _THUNK(address)

    def __call__(self, values: Sequence[Value]) -> list[Any]:
        """The results. Other Python threads run meanwhile."""
        fields: list[int | float] = []
        for kind, value in zip(self._kinds, values, strict=True):
            if not isinstance(value, np.ndarray):
                fields.append(value)
            elif isinstance(kind, Memref):
                fields += _descriptor(value, kind)
            else:
                fields.append(value.ctypes.data)
        block = self._block()
        if not self._thunk(self._arguments.pack(*fields), block):
            raise XadError(f"{self._signature} threw a C++ exception")
        returned = iter(self._results.unpack(block))
        return [
            _described_array([next(returned) for _ in _fields(kind)], kind.dtype)
            if isinstance(kind, Memref)
            else next(returned)
            for kind in self._signature.results
        ]
