"""Takes structured arrays and ctypes structures apart into members, and rebuilds them."""

import ctypes
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from xad.api.signatures.signature import ADDRESS, Array, DType

_CTYPES_POINTERS = (ctypes._Pointer, ctypes._CFuncPtr, ctypes.c_void_p, ctypes.c_char_p)  # pyright: ignore


@dataclass(eq=False)
class Address:
    """A pointer to memory of which nothing is known. An array of structs has an array of them."""

    value: int | Array


class RecordMembers(dict[str, Any]):
    """A dict that stands for the record or ctypes structure `like`, and can hold traced values."""

    def __init__(self, members: Mapping[str, Any], like: Any) -> None:
        super().__init__(members)
        self.like = like

    def __getattr__(self, name: str) -> Any:
        if name not in self:
            raise AttributeError(name)
        return self[name]


def _fields_of(ctype: Any) -> list[tuple[str, Any]]:
    """Returns the name and the type of each field of a ctypes structure, inherited ones first."""
    bases = reversed(ctype.__mro__)
    return [field[:2] for base in bases for field in vars(base).get("_fields_", ())]


def _dtype_of(ctype: Any) -> DType:
    """Returns the dtype that has the layout of a ctypes type, with addresses for its pointers."""
    if issubclass(ctype, ctypes.Array):
        return np.dtype((_dtype_of(ctype._type_), (ctype._length_,)))
    if issubclass(ctype, _CTYPES_POINTERS):
        return ADDRESS
    if not issubclass(ctype, ctypes.Structure):
        return np.dtype(ctype)
    fields = _fields_of(ctype)
    layout = {
        "names": [name for name, _ in fields],
        "formats": [_dtype_of(type) for _, type in fields],
        "offsets": [getattr(ctype, name).offset for name, _ in fields],
        "itemsize": ctypes.sizeof(ctype),
    }
    return np.dtype(layout)  # pyright: ignore


def as_records(value: Any) -> Array | None:
    """Returns a structured array over the memory of `value`, if that holds structs."""
    if isinstance(value, ctypes.Structure | ctypes.Array):
        value = np.ndarray((), _dtype_of(type(value)), memoryview(value).cast("B"))
    return (
        np.asarray(value) if isinstance(value, np.ndarray | np.void) and value.dtype.names else None
    )


def pointee(value: Any) -> Any:
    """Returns what a ctypes pointer to a structure or a `byref` leads to, or else `value`."""
    if isinstance(value, ctypes._Pointer) and issubclass(value._type_, ctypes.Structure):  # pyright: ignore
        return value.contents if value else None
    return getattr(value, "_obj", value) if type(value).__name__ == "CArgObject" else value


def address_in(value: Any) -> int | None:
    """Returns the address that a ctypes pointer or callback holds, or None for any other value."""
    if not isinstance(value, _CTYPES_POINTERS):
        return None
    return ctypes.cast(value, ctypes.c_void_p).value or 0


def _kept_alive(objects: Any) -> Iterator[Any]:
    """Yields the arrays and structures in the `_objects` of a ctypes object."""
    if isinstance(objects, ctypes.Array | ctypes.Structure):
        yield objects
    elif isinstance(objects, dict | tuple):
        for each in objects.values() if isinstance(objects, dict) else objects:
            yield from _kept_alive(each)


def _target(owner: Any, address: int, ctype: Any) -> Any:
    """Returns what a pointer member of `owner` leads to.

    Its length is known only if the structure keeps the target alive. Otherwise it is an `Address`.
    """
    while owner._b_base_ is not None:
        owner = owner._b_base_
    for kept in _kept_alive(owner._objects):
        if ctypes.addressof(kept) == address and issubclass(ctype, ctypes._Pointer):  # pyright: ignore
            return kept if as_records(kept) is not None else np.ctypeslib.as_array(kept)
    return Address(address) if address else None


def members(value: Any) -> dict[str, Any] | None:
    """Returns views of the members of `value`, or None if it holds no structs."""
    if (records := as_records(value)) is None:
        return None
    found: dict[str, Any] = {name: records[name] for name in records.dtype.names or ()}
    if not isinstance(value, ctypes.Structure):
        return found
    for name, ctype in _fields_of(type(value)):
        if issubclass(ctype, _CTYPES_POINTERS):
            found[name] = _target(value, int(found[name]), ctype)
        elif issubclass(ctype, ctypes.Structure):
            found[name] = getattr(value, name)
    return found


def _fits(part: Any, field: DType) -> bool:
    """Returns whether `part` can be stored in such a field. A Jacobian's block may hold structs."""
    if not isinstance(part, np.ndarray | np.generic | int | float):
        return False
    return np.asarray(part).dtype.names == field.base.names


def _structured(dtype: DType, parts: Mapping[str, Any]) -> Array | None:
    """Returns a structured array of `parts`, or None if they do not make one."""
    given = {
        name: part.value if isinstance(part, Address) else part for name, part in parts.items()
    }
    given = {name: part for name, part in given.items() if part is not None}
    if not all(_fits(part, dtype[name]) for name, part in given.items()):
        return None
    shapes = {np.shape(x)[: np.ndim(x) - dtype[name].ndim] for name, x in given.items()}
    if len(shapes) != 1 or any(
        np.shape(x) != min(shapes) + dtype[n].shape for n, x in given.items()
    ):
        return None
    records = np.zeros(shapes.pop(), dtype)
    for name, part in given.items():
        records[name] = part
    return records


def _structure(like: ctypes.Structure, parts: Mapping[str, Any]) -> ctypes.Structure | None:
    """Returns a ctypes structure of `parts`, or None if they do not make one."""
    made = type(like).from_buffer_copy(bytes(ctypes.sizeof(like)))
    views = np.ndarray((), _dtype_of(type(like)), memoryview(made).cast("B"))
    for name, part in parts.items():
        part = part.value if isinstance(part, Address) else part
        is_pointer = isinstance(getattr(made, name), ctypes._Pointer)  # pyright: ignore
        if is_pointer and isinstance(part, ctypes.Structure):
            part = ctypes.pointer(part)
        elif is_pointer and isinstance(part, np.ndarray):
            if part.ndim != 1 or part.dtype.names:
                return None
            part = np.ctypeslib.as_ctypes(np.array(part))
        if _fits(part, views[name].dtype) and np.shape(part) == views[name].shape:
            views[name] = part
        elif isinstance(part, ctypes.Structure | ctypes.Array | ctypes._Pointer):  # pyright: ignore
            try:
                setattr(made, name, part)
            except TypeError:
                return None
        elif part is not None:
            return None
    return made


def rebuild(like: Any, parts: Mapping[str, Any]) -> Any:
    """Returns `parts` in the type of `like`, with zero for None, or else as `RecordMembers`."""
    records = as_records(like)
    assert records is not None
    if isinstance(like, ctypes.Structure):
        made = _structure(like, parts)
    elif (made := _structured(records.dtype, parts)) is not None and isinstance(like, ctypes.Array):
        made = type(like).from_buffer_copy(made.tobytes()) if made.shape == records.shape else made
    return RecordMembers(parts, like) if made is None else made
