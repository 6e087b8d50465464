"""Structured arrays and ctypes structures, taken apart into members and put together again."""

import ctypes
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from xad.api.signatures.signature import ADDRESS, Array, DType

_CTYPES_POINTERS = (ctypes._Pointer, ctypes._CFuncPtr, ctypes.c_void_p, ctypes.c_char_p)  # pyright: ignore


@dataclass(eq=False)
class Address:
    """A pointer to memory of which nothing is known; in an array of structs, one for each."""

    value: int | Array


class RecordMembers(dict[str, Any]):
    """Stands for the structured array or ctypes structure `like`, whose members may be traced."""

    def __init__(self, members: Mapping[str, Any], like: Any) -> None:
        super().__init__(members)
        self.like = like

    def __getattr__(self, name: str) -> Any:
        if name not in self:
            raise AttributeError(name)
        return self[name]


def _dtype_of(ctype: Any) -> DType:
    if issubclass(ctype, ctypes.Array):
        return np.dtype((_dtype_of(ctype._type_), (ctype._length_,)))
    if issubclass(ctype, _CTYPES_POINTERS):
        return ADDRESS
    if not issubclass(ctype, ctypes.Structure):
        return np.dtype(ctype)
    fields = [
        field[:2] for base in reversed(ctype.__mro__) for field in vars(base).get("_fields_", ())
    ]
    layout = {
        "names": [name for name, _ in fields],
        "formats": [_dtype_of(type) for _, type in fields],
        "offsets": [getattr(ctype, name).offset for name, _ in fields],
        "itemsize": ctypes.sizeof(ctype),
    }
    return np.dtype(layout)  # pyright: ignore


def as_records(value: Any) -> Array | None:
    """A structured array over the memory of `value`, if that holds structs."""
    if isinstance(value, ctypes.Structure | ctypes.Array):
        value = np.ndarray((), _dtype_of(type(value)), memoryview(value).cast("B"))
    return (
        np.asarray(value) if isinstance(value, np.ndarray | np.void) and value.dtype.names else None
    )


def pointee(value: Any) -> Any:
    """What a ctypes pointer or `byref` leads to. Anything else is itself."""
    if isinstance(value, ctypes._Pointer) and issubclass(value._type_, ctypes.Structure):  # pyright: ignore
        return value.contents if value else None
    return getattr(value, "_obj", value) if type(value).__name__ == "CArgObject" else value


def address_in(value: Any) -> int | None:
    """That which a ctypes pointer or callback holds."""
    is_pointer = isinstance(value, _CTYPES_POINTERS)
    return ctypes.cast(value, ctypes.c_void_p).value or 0 if is_pointer else None


def _kept_alive(objects: Any) -> Iterator[Any]:
    if isinstance(objects, ctypes.Array | ctypes.Structure):
        yield objects
    elif isinstance(objects, dict | tuple):
        for each in objects.values() if isinstance(objects, dict) else objects:
            yield from _kept_alive(each)


def _target(owner: Any, address: int, ctype: Any) -> Any:
    """Only for what it keeps alive does a structure know how long a member's array is."""
    while owner._b_base_ is not None:
        owner = owner._b_base_
    for kept in _kept_alive(owner._objects):
        if ctypes.addressof(kept) == address and issubclass(ctype, ctypes._Pointer):  # pyright: ignore
            return kept if as_records(kept) is not None else np.ctypeslib.as_array(kept)
    return Address(address) if address else None


def members(value: Any) -> dict[str, Any] | None:
    """Views of the members of `value`, if it holds structs."""
    if (records := as_records(value)) is None:
        return None
    found: dict[str, Any] = {name: records[name] for name in records.dtype.names or ()}
    for name in found if isinstance(value, ctypes.Structure) else ():
        ctype = next(
            f[1] for c in type(value).__mro__ for f in vars(c).get("_fields_", ()) if f[0] == name
        )
        if issubclass(ctype, _CTYPES_POINTERS):
            found[name] = _target(value, int(found[name]), ctype)
        elif issubclass(ctype, ctypes.Structure):
            found[name] = getattr(value, name)
    return found


def _fits(part: Any, field: DType) -> bool:
    """Whether it holds the field's kind of thing. A Jacobian's block may hold structs."""
    if not isinstance(part, np.ndarray | np.generic | int | float):
        return False
    return np.asarray(part).dtype.names == field.base.names


def _structured(dtype: DType, parts: Mapping[str, Any]) -> Array | None:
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
    """Another of the type of `like`, with zero for None. Parts that do not fit stay `RecordMembers`."""
    records = as_records(like)
    assert records is not None
    if isinstance(like, ctypes.Structure):
        made = _structure(like, parts)
    elif (made := _structured(records.dtype, parts)) is not None and isinstance(like, ctypes.Array):
        made = type(like).from_buffer_copy(made.tobytes()) if made.shape == records.shape else made
    return RecordMembers(parts, like) if made is None else made
