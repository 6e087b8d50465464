"""Checks Python values against the types of parameters, and gives them those types.

Shapes are not checked here, since under `vmap` a value still has its extra dimensions.
"""

import numbers
import os
import sys
from collections.abc import Mapping
from typing import Any

import numpy as np

from xad.api.signatures import lengths
from xad.api.signatures.signature import (
    ADDRESS,
    Array,
    DType,
    Kind,
    Member,
    Memref,
    Pointer,
    Scalar,
    Signature,
    Struct,
)
from xad.api.traced import operations
from xad.api.traced.tracing import Traced, Value, as_value, is_concrete
from xad.api.values import pytrees, records
from xad.api.values.pytrees import describe
from xad.api.values.records import Address, RecordMembers


class ArgumentError(Exception):
    """An error whose arguments are the name of a parameter or member, and what is wrong."""


def _numbers(value: Any, dtype: DType, name: str) -> Value:
    """Converts a number or a list of them to `dtype`, unless that would change an integer."""
    is_list = isinstance(value, list | tuple)
    if is_list and not is_concrete(pytrees.leaves(value) if _may_be_traced(value) else ()):
        value = operations.stack(value)
    try:
        found = value if isinstance(value, Traced) else np.asarray(value)
    except ValueError:
        raise ArgumentError(name, "must have rows of one length") from None
    if found.dtype.kind == "O" and isinstance(value, numbers.Real):
        if isinstance(value, int) and (dtype.kind != "f" or abs(int(value)) > sys.float_info.max):
            raise ArgumentError(name, f"must fit in {dtype}, and is too large")
        found = np.asarray(float(value))
    if found.size and found.dtype.kind not in ("biuf" if dtype.kind == "f" else "biu"):
        if dtype.kind == "c" and found.dtype.kind in "fc":
            return operations.cast(found, dtype)
        wanted = f"a {dtype} number" if dtype.kind == "f" else "an integer"
        problem = f"must be {wanted}, not {describe(value)}"
        raise ArgumentError(
            name, f"must hold {dtype} values, not {found.dtype}" if is_list else problem
        )
    array = operations.cast(found, dtype)
    if (
        dtype.kind in "biu"
        and is_concrete([array])
        and array is not found
        and (array != found).any()
    ):
        problem = f"must fit in {dtype}, and {value} does not"
        raise ArgumentError(
            name, f"must hold values that fit in {dtype}" if found.ndim else problem
        )
    return array


def _may_be_traced(items: Any) -> bool:
    """Returns False for a list of plain numbers, quickly, since such lists may be long."""
    return not set(map(type, items)) <= {int, float}


def _array(value: Any, dtype: DType | None, name: str) -> Value:
    """Returns `value` as an array, which shares its memory if it has any. No array is cast."""
    is_python = isinstance(value, list | tuple | int | float)
    if dtype is None and is_python:
        raise ArgumentError(
            name,
            f"points at a type that is not known to be numbers, and is given {describe(value)}\n"
            "  help: pass a NumPy array or a struct's members as a dict, or declare the function "
            "in load(signatures=[...])",
        )
    if dtype is not None and (is_python or (isinstance(value, Traced) and not value.ndim)):
        return _numbers(value, dtype, name)
    # Native code takes an array's memory as it is, whatever arithmetic its class has.
    is_memory = isinstance(value, np.ndarray) and not value.dtype.hasobject
    try:
        array = np.asarray(value) if is_memory else as_value(value)
    except (ValueError, TypeError, RuntimeError) as error:
        raise ArgumentError(
            name, f"is {describe(value)}, which NumPy cannot read: {error}"
        ) from None
    if array.dtype.kind in "OU":
        remedy = "\n  help: for a null pointer, pass ctypes.c_void_p()" if value is None else ""
        raise ArgumentError(
            name, f"must be an array of {dtype or 'numbers'}, not {describe(value)}{remedy}"
        )
    if array is not value and isinstance(value, np.ndarray) and np.ma.is_masked(value):
        raise ArgumentError(
            name, "has a mask, which native code would ignore\n  help: use .filled()"
        )
    if dtype is not None and array.dtype != dtype:
        raise ArgumentError(
            name,
            f"must be an array of {dtype}, not of {array.dtype}\n"
            f"  help: convert it with .astype(numpy.{dtype})",
        )
    return array


def _pointed(value: Any, dtype: DType, name: str) -> Value | Address:
    """Converts what a pointer to numbers takes besides arrays: text, null and `ctypes.byref`."""
    if isinstance(value, str | bytes) and dtype.kind in "iu" and dtype.itemsize == 1:
        return np.frombuffer(os.fsencode(value) + b"\0", dtype)
    if records.address_in(value) == 0 or (isinstance(value, Address) and not np.any(value.value)):
        return Address(0)
    return _array(records.pointee(value), dtype, name)


def derivative(value: Any, like: Value, name: str) -> Value:
    """Checks and converts `value` as a tangent or a cotangent of `like`."""
    convert = _numbers if getattr(value, "ndim", None) == 0 else _array
    array = convert(value, like.dtype, name)
    if problem := lengths.mismatch(like.shape, array.shape):
        raise ArgumentError(name, problem)
    return array


def _handle(value: Any, kind: Scalar | Pointer, name: str) -> Any:
    """Returns the handle in an object of mpi4py, and any other value as it is."""
    classes = [c.__name__ for c in type(value).__mro__ if c.__module__.startswith("mpi4py")]
    if not (classes and kind.alias):
        return value
    if kind.alias.removeprefix("MPI_") not in classes:
        raise ArgumentError(name, f"must be an {kind.alias}, not {describe(value)}")
    word = np.array(value.handle % 2**64, np.uint64)
    # A handle is an int in MPICH, and an address in Open MPI.
    is_int = sys.modules["mpi4py.MPI"]._sizeof(value) < ADDRESS.itemsize
    if is_int != isinstance(kind, Scalar):
        raise ArgumentError(
            name,
            "comes from another MPI library than the one that the code was compiled for\n"
            "  help: load it with the flags of the MPI that mpi4py uses",
        )
    return word.astype(kind.dtype or ADDRESS).item()


def match_members(
    value: Any, parts: Mapping[Any, Any], struct: Struct, name: str
) -> dict[Any, Member]:
    """Returns the member of `struct` for each key. Only a record's fields may have other names."""
    by_name = {member.name: member for member in struct.members}
    if parts.keys() == by_name.keys():
        return {key: by_name[key] for key in parts}
    is_record = isinstance(value, RecordMembers) or records.as_records(value) is not None
    if is_record and len(parts) == len(by_name) and parts.keys().isdisjoint(by_name):
        return dict(zip(parts, struct.members, strict=True))
    missing = [f"lacks '{key}'" for key in by_name if key not in parts]
    problem = [*missing, *(f"has {key!r}" for key in parts if key not in by_name)][0]
    raise ArgumentError(
        name, f"{problem}, and the members of {struct.name} are {', '.join(by_name)}"
    )


def _is_sequence(value: Any) -> bool:
    return isinstance(value, list | tuple) and not hasattr(value, "_fields")


def _has_layout(dtype: DType, struct: Struct, signature: Signature) -> bool:
    """Returns whether a structured dtype has exactly the layout of `struct`."""
    names = dtype.names or ()
    own = tuple(member.name for member in struct.members)
    if dtype.itemsize != struct.size or len(names) != len(own):
        return False
    for key, (_, offset, kind, shape) in zip(names, struct.members, strict=True):
        type, place = dtype.fields[key][:2]  # pyright: ignore
        while type.base is not type and type.base != type:
            shape, type = shape[len(type.shape) :], type.base
        if isinstance(kind, int):
            fits = _has_layout(type, signature.structs[kind], signature)
        else:
            fits = type == (kind.dtype if isinstance(kind, Scalar) else ADDRESS)
        if place != offset or shape or not fits:
            return False
    return names == own or set(names).isdisjoint(own)


class Converter:
    """Converts the values for one function's parameters.

    With `in_place`, records that have a struct's own layout stay whole, as opaque memory.
    """

    def __init__(self, signature: Signature, in_place: bool) -> None:
        self._signature, self._in_place = signature, in_place

    def parameter(self, value: Any, kind: Kind, name: str, is_by_value: bool = False) -> Any:
        """Returns `value` as an array, a NumPy number, an `Address`, or a tree of those."""
        ready_type = kind.dtype.type if isinstance(kind, Scalar) else np.ndarray
        is_ready = isinstance(value, Traced) or type(value) is ready_type
        if is_ready and kind.dtype is not None and value.dtype == kind.dtype:
            return value  # Each transformation converts again what the last has converted.
        if isinstance(kind, Scalar):
            number = _numbers(_handle(value, kind, name), kind.dtype, name)
            return number[()] if isinstance(number, np.ndarray) else number
        if kind.dtype is None:
            assert isinstance(kind, Pointer)
            return self._other_pointer(value, kind, name, is_by_value)
        if isinstance(value, np.ndarray | Traced | list) or isinstance(kind, Memref):
            return _array(value, kind.dtype, name)
        return _pointed(value, kind.dtype, name)

    def _other_pointer(self, value: Any, kind: Pointer, name: str, is_by_value: bool) -> Any:
        """Converts the value for a pointer to structs, to pointers, or to an unknown type."""
        struct = self._signature.struct(kind)
        value = records.pointee(_handle(value, kind, name))
        if (address := records.address_in(value)) is not None:
            value = address
        if kind.target and _is_sequence(value):
            return [self.parameter(x, kind.target, f"{name}[{n}]") for n, x in enumerate(value)]
        if not is_by_value and (value is None or type(value) in (int, Address)):
            return self._address(value, name)
        whole = records.as_records(value)
        if whole is not None and (
            struct is None or (self._in_place and _has_layout(whole.dtype, struct, self._signature))
        ):
            return whole.view(f"V{whole.itemsize}")
        items = value if _is_sequence(value) else [value]
        if struct and (is_by_value or any(map(pytrees.members, items))):
            return self._struct(value, struct, name)

        # What is left is an array that stands for raw memory.
        array = _array(value, None, name)
        if kind.holds_addresses and array.dtype.kind in "fc":
            wanted = "a dict" if struct else "an address"
            raise ArgumentError(
                name,
                f"points at code or at memory that holds addresses, and is {describe(array)}\n"
                f"  help: pass {'a list of arrays' if kind.target else wanted}, or wrap the "
                "function in one that takes only arrays",
            )
        # A struct whose members all have one dtype takes an array of that, or of bytes.
        dtypes = {getattr(m.kind, "dtype", None) for m in struct.members} if struct else set()
        if len(dtypes) == 1 and None not in dtypes and array.dtype.kind in "fi":
            return _array(array, dtypes.pop(), name) if array.dtype.itemsize > 1 else array
        return array

    def _address(self, value: Any, name: str) -> Address:
        if isinstance(value, Address | None):
            return value or Address(0)
        address = _numbers(value, ADDRESS, name)
        return Address(address if address.ndim else int(address))

    def _struct(self, value: Any, struct: Struct, name: str) -> Any:
        """Converts one struct, or several that are given as a list or as records."""
        if (parts := pytrees.members(value)) is None:
            raise ArgumentError(
                name,
                "passes a struct by value, so it must be a dict, a dataclass, a record or a ctypes "
                f"structure, not {describe(value)}",
            )
        if _is_sequence(value):
            return [self._struct(part, struct, f"{name}[{n}]") for n, part in parts.items()]
        like = value.like if isinstance(value, RecordMembers) else value
        is_record = records.as_records(like) is not None
        made = {
            key: self._member(parts[key], member, f"{name}.{member.name}", is_record)
            for key, member in match_members(value, parts, struct, name).items()
        }
        return RecordMembers(made, like) if is_record else pytrees.rebuild(value, made)

    def _member(self, value: Any, member: Member, name: str, is_in_record: bool) -> Any:
        if isinstance(kind := member.kind, int):
            return self._struct(value, self._signature.structs[kind], name)
        if isinstance(kind, Scalar):
            is_array = member.shape or is_in_record
            return (
                _array(value, kind.dtype, name) if is_array else self.parameter(value, kind, name)
            )
        is_column = is_in_record and getattr(value, "dtype", None) == ADDRESS
        if is_column or isinstance(value, Address | None):
            return self._address(value, name)
        return self.parameter(value, kind, name)


def blank(struct: Struct, signature: Signature) -> dict[str, Any]:
    """Returns a struct of zeros, in which pointers are numbers."""

    def zero(kind: Scalar | Pointer | int, shape: tuple[int, ...]) -> Array | Any:
        if not isinstance(kind, int):
            return np.zeros(shape, kind.dtype if isinstance(kind, Scalar) else ADDRESS)
        if shape:
            return [zero(kind, shape[1:]) for _ in range(shape[0])]
        return blank(signature.structs[kind], signature)

    return {member.name: zero(member.kind, member.shape) for member in struct.members}
