"""Checks Python values against a signature, and turns them into numbers and laid-out arrays."""

import numbers
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import as_strided

from xad.api.signature import DType, Memref, Parameter, Pointer, Scalar, Signature
from xad.errors import XadError

Array = np.ndarray[Any, Any]
Value = int | float | Array
"""An argument that native code can take as it is. For a pointer, an integer is an address."""

# Made once, since a union takes longer to build than to test.
_NUMPY_VALUES = np.generic | np.ndarray
_PYTHON_VALUES = list | tuple | int | float
_INTEGERS = int | np.integer


class _Mismatch(Exception):
    """What an argument should have been, to follow the name of its parameter."""


def _described(value: object) -> str:
    if isinstance(value, np.ndarray):
        return f"a {value.dtype} array of shape {value.shape}"
    return repr(value) if isinstance(value, numbers.Number | None) else f"a {type(value).__name__}"


def _number(value: Any, dtype: DType) -> int | float:
    if isinstance(value, _NUMPY_VALUES) and value.ndim == 0:
        value = value.item()
    if dtype.kind == "f":
        if type(value) is not float and not isinstance(value, numbers.Real):
            raise _Mismatch(f"must be a {dtype} number, not {_described(value)}")
        return float(value) if dtype.itemsize == 8 else float(dtype.type(value))
    if not isinstance(value, int):
        raise _Mismatch(f"must be an integer, not {_described(value)}")
    bits = 1 if dtype.kind == "b" else 8 * dtype.itemsize
    lowest = -(1 << bits - 1) if dtype.kind == "i" else 0
    if not lowest <= value < lowest + (1 << bits):
        raise _Mismatch(f"must fit in {dtype}, and {value} does not")
    return value


def _from_list(value: object, dtype: DType) -> Array:
    try:
        found = np.array(value)
    except ValueError:
        raise _Mismatch("must have rows of one length") from None
    if found.size and found.dtype.kind not in ("biuf" if dtype.kind == "f" else "biu"):
        raise _Mismatch(f"must hold {dtype} values, not {found.dtype}")
    array = found.astype(dtype)
    if dtype.kind != "f" and not np.array_equal(array, found):
        raise _Mismatch(f"must hold values that fit in {dtype}")
    return array


def _array(value: Any, dtype: DType | None) -> Array:
    """`value` as an array, which shares its memory if it has any."""
    if isinstance(value, _PYTHON_VALUES):
        if dtype is None:
            raise _Mismatch(
                f"points at a type that is not known, so it cannot take {_described(value)}\n"
                "  help: pass a NumPy array, or declare the function in load(signatures=[...])"
            )
        return _from_list(value, dtype)
    array = np.asarray(value)
    if array.dtype.kind in "OU":
        raise _Mismatch(f"must be an array of {dtype or 'numbers'}, not {_described(value)}")
    if dtype is not None and array.dtype != dtype:
        raise _Mismatch(
            f"must be an array of {dtype}, not of {array.dtype}\n"
            f"  help: convert it with .astype(numpy.{dtype})"
        )
    return array


def _check_shape(array: Array, kind: Pointer | Memref, lengths: dict[str, Any]) -> None:
    """`lengths` has the integer arguments. A length with no value yet takes it from `array`."""
    if kind.shape is None:
        return
    for extent, size in zip(kind.shape, array.shape, strict=False):
        if isinstance(extent, str):
            lengths.setdefault(extent, size)
    wanted = [lengths.get(e) if isinstance(e, str) else e for e in kind.shape]
    if len(wanted) != array.ndim or any(
        extent not in (None, size) for extent, size in zip(wanted, array.shape, strict=True)
    ):
        extents = ", ".join("any" if extent is None else str(extent) for extent in wanted)
        raise _Mismatch(f"must have shape ({extents}{',' * (len(wanted) == 1)}), not {array.shape}")


def _fits(array: Array, kind: Pointer | Memref) -> bool:
    if not array.flags.aligned:
        return False
    if isinstance(kind, Pointer) or kind.strides is None:
        return array.flags.c_contiguous
    return all(
        step % array.itemsize == 0 and wanted in (None, step // array.itemsize)
        for wanted, step in zip(kind.strides, array.strides, strict=True)
    )


def zeros(like: Array, kind: Pointer | Memref) -> Array:
    """A new array of the shape and dtype of `like`, in the layout that `kind` asks for."""
    if isinstance(kind, Pointer) or kind.strides is None:
        return np.zeros(like.shape, like.dtype)
    strides, sizes = [stride or 0 for stride in kind.strides], [max(n, 1) for n in like.shape]
    extent = 1 + sum((size - 1) * abs(stride) for size, stride in zip(sizes, strides, strict=True))
    start = sum((size - 1) * max(-stride, 0) for size, stride in zip(sizes, strides, strict=True))
    for axis in reversed(range(like.ndim)):
        if kind.strides[axis] is None:
            strides[axis], extent = extent, extent * sizes[axis]
    steps = [stride * like.itemsize for stride in strides]
    return as_strided(np.zeros(extent, like.dtype)[start:], like.shape, steps)


def _copied(array: Array, kind: Pointer | Memref) -> Array:
    copy = zeros(array, kind)
    copy[...] = array
    return copy


def _ordered(signature: Signature, given: Sequence[Any], named: Mapping[str, Any]) -> Sequence[Any]:
    if not named and len(given) == len(signature.parameters):
        return given
    rest = [parameter.name for parameter in signature.parameters[len(given) :]]
    if len(given) > len(signature.parameters):
        problem = f"takes {len(signature.parameters)} arguments, not {len(given)}"
    elif unknown := [name for name in named if name not in rest]:
        problem = f"has no parameter '{unknown[0]}' left to give by name"
    elif missing := [f"'{name}'" for name in rest if name not in named]:
        problem = f"is missing {', '.join(missing)}"
    else:
        return [*given, *(named[name] for name in rest)]
    raise XadError(f"{signature} {problem}")


class Arguments:
    """The arguments of one call, checked.

    An array is passed as it is when its layout allows. With `private`, those that the function
    may write are copies, and every memref has the layout of `zeros`, which its shadow will have.
    """

    def __init__(
        self, signature: Signature, given: Sequence[Any], named: Mapping[str, Any], private: bool
    ) -> None:
        self.values: list[Value] = []
        self._private = private
        self._stand_ins: list[tuple[Any, Array]] = []
        self._lengths: dict[str, Any] = {}
        pairs = list(zip(signature.parameters, _ordered(signature, given, named), strict=True))
        for parameter, value in pairs:
            if isinstance(parameter.kind, Scalar) and isinstance(value, _INTEGERS):
                self._lengths[parameter.name] = int(value)
        for parameter, value in pairs:
            try:
                self.values.append(self._convert(parameter, value))
            except (_Mismatch, OverflowError) as problem:
                raise XadError(f"{signature}: '{parameter.name}' {problem}") from None

    def _convert(self, parameter: Parameter, value: Any) -> Value:
        kind = parameter.kind
        if isinstance(kind, Scalar):
            return _number(value, kind.dtype)
        if kind.dtype is None and (value is None or type(value) is int):
            return _number(value or 0, np.dtype(np.uintp))
        array = _array(value, kind.dtype)
        _check_shape(array, kind, self._lengths)
        if self._private:
            shared = not kind.writable and _fits(array, kind) and array.flags.c_contiguous
            return array if shared else _copied(array, kind)
        if kind.writable and not array.flags.writeable:
            raise _Mismatch(
                "is read-only, and the function may write to it\n"
                "  help: pass a copy, or make the parameter const"
            )
        passed = array if _fits(array, kind) else _copied(array, kind)
        if kind.writable and isinstance(value, list):
            self._stand_ins.append((value, passed))
        elif kind.writable and passed is not array:
            self._stand_ins.append((array, passed))
        return passed

    def write_back(self) -> None:
        """Give the caller's lists and strided arrays what the function wrote to their copies."""
        for original, copy in self._stand_ins:
            if isinstance(original, np.ndarray):
                original[...] = copy
            elif not np.array_equal(original, copy):
                original[:] = copy.tolist()
