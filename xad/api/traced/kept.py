"""Tracks which of the caller's arrays native code may reach by a pointer of its own.

A plain call works on the caller's memory, and may keep the address. A transformation works on
copies, in which such a pointer would not see what happens to the argument. So it runs the function
in the *home* of that argument, which is the caller's array itself.
"""

import ctypes
import weakref
from collections import deque
from collections.abc import Hashable
from contextlib import suppress
from typing import Any, NamedTuple

import numpy as np

from xad.api.signatures.signature import Array


class Keeper(NamedTuple):
    """A function that was passed an array, and is not seen to let go of its address."""

    program: Hashable
    name: str


_CTYPES = (ctypes.Array, ctypes.Structure)
_keepers: dict[int, set[Keeper]] = {}
"""The keepers of each object that owns memory, by its identity, for as long as it lives."""
_homes: dict[int, Array] = {}
"""The home of each copy that stands for a kept array, by the copy's identity."""
_addresses = deque[int](maxlen=64)
"""The latest addresses that were kept with no array to go by."""


def _forget_with(thing: object, table: dict[int, Any]) -> None:
    weakref.finalize(thing, table.pop, id(thing), None).atexit = False


def _owner(memory: Any) -> Any:
    """Returns the object of which `memory` is a view."""
    while True:
        if isinstance(memory, np.ndarray):
            base = memory.base
        elif isinstance(memory, memoryview):
            base = memory.obj
        else:
            base = getattr(memory, "_b_base_", None)
        if base is None:
            return memory
        memory = base


def note_array(array: Array, keeper: Keeper | None) -> None:
    """Notes that `array` may be kept. It has no `keeper` if it was only a struct's member."""
    owner = _owner(array)
    if id(owner) not in _keepers:
        with suppress(TypeError):  # Such as `bytes`, which is foreign to NumPy and needs no entry.
            _forget_with(owner, _keepers)
            _keepers[id(owner)] = set()
    if keeper is not None and id(owner) in _keepers:
        _keepers[id(owner)].add(keeper)


def note_address(address: int) -> None:
    if address not in _addresses:
        _addresses.append(address)


def keepers_of(memory: object) -> frozenset[Keeper]:
    """Returns the keepers of an array or a ctypes object, or of any other view of its owner."""
    return frozenset(_keepers.get(id(_owner(_homes.get(id(memory), memory))), ()))


def home_of(value: object) -> Array | None:
    """Returns the array that `value` is or stands for, if native code may point into it."""
    if not isinstance(value, np.ndarray):
        return None
    if id(value) in _homes:
        return _homes[id(value)]
    owner = _owner(value)
    # An array over a ctypes object is how Python sees the program's own memory.
    if id(owner) in _keepers or isinstance(owner, _CTYPES):
        return value
    # Another library's memory, such as a tensor's, gets a new owner each time NumPy sees it.
    if _keepers and not isinstance(owner, np.ndarray):
        return value
    if _addresses:
        start = value.ctypes.data
        if any(start <= address < start + value.nbytes for address in tuple(_addresses)):
            return value
    return None


def stand_in(contents: Array, original: object) -> Array:
    """Returns a copy of `contents`, which has the home of `original` if that has one."""
    copy = np.array(contents)
    if (home := home_of(original)) is not None:
        _homes[id(copy)] = home
        _forget_with(copy, _homes)
    return copy
