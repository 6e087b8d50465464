"""Calls native code through its thunks. compiling/thunks.py describes the block that they read.

Code in this package allocates, copies and calls through the current `Executor`. The default one
just does so, and a `Script` also writes each action down for the fast path.
"""

import ctypes
import re
import struct
import threading
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from contextvars import ContextVar
from itertools import accumulate
from math import prod
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np

from xad.api.compiling.program import Program
from xad.api.compiling.thunks import SHARED_STATE, copied_shape, result_words, thunk_symbol
from xad.api.signatures.requests import Entry, NativeSignature
from xad.api.signatures.signature import Array, DType, Kind, Memref, Shape
from xad.api.values.layouts import row_major_strides, row_stride
from xad.errors import XadError

Passed = Array | int
"""A native argument: an array with a leading dimension of rows, or an address."""

DATA = object.__basicsize__
"""The offset in an array object at which NumPy's C interface keeps the address of the elements.

A thunk reads the address there, which is many times faster than `array.ctypes.data`.
"""

CACHE_LINE = 64

_word_at = ctypes.c_size_t.from_address
_THUNK = ctypes.CFUNCTYPE(ctypes.c_void_p, ctypes.c_char_p)
_free = ctypes.CFUNCTYPE(None, ctypes.c_void_p)(("free", ctypes.CDLL(None)))
_ADVICE_ON_OVERLAPS = re.compile(r"help: .*enzyme_dup, with shadows that overlap.*")
_PYTHON_ADVICE_ON_OVERLAPS = (
    "help: pass a copy of the array, if native code need not see that it is the same memory; or "
    "have the function set its own pointers from its arguments; or, in xad.autodiff and "
    "xad.fwddiff, pass each name as Duplicated, with shadows that overlap in the same way"
)
_START_WITHOUT_LINE = re.compile(r"([^:\n]*: )?error: ")
"""Matches the start of an error in a request that Python made, which has no source line."""
_program_locks: WeakKeyDictionary[Program, AbstractContextManager[Any]] = WeakKeyDictionary()


def descriptor_words(rows: Array, kind: Kind) -> list[int]:
    """Returns the sizes and strides in the descriptor of each row, if `kind` is a memref."""
    if not isinstance(kind, Memref):
        return []
    shape = rows.shape[1:]
    if kind.strides is None:  # NumPy's strides mean nothing where a size is 1.
        return [*shape, *row_major_strides(shape, 1)]
    return [*shape, *(stride // rows.itemsize for stride in rows.strides[1:])]


class _ReturnedMemref:
    """Shows a returned memref to NumPy. A tensor's memory is freed with the last view of it."""

    def __init__(self, descriptor: Sequence[int], kind: Memref) -> None:
        allocation, base, offset, *rest = descriptor
        rank = len(kind.shape)
        itemsize = kind.dtype.itemsize
        self._allocation = allocation if kind.is_tensor else None
        self._free = _free  # At exit, the module's names may go before this object does.
        address = base + offset * itemsize
        self.__array_interface__ = {
            "version": 3,
            "typestr": kind.dtype.str,
            "data": (address or itemsize, False),  # NumPy rejects null, even with no elements.
            "shape": tuple(rest[:rank]),
            "strides": tuple(stride * itemsize for stride in rest[rank:]),
        }

    def __del__(self) -> None:
        self._free(self._allocation)


def returned_array(descriptor: Array, kind: Memref) -> Array:
    """Returns a tensor result as an array that owns it, and a memref result as a copy."""
    array = np.asarray(_ReturnedMemref(descriptor.tolist(), kind))
    return array if kind.is_tensor else array.copy()


class Callee:
    """One native function of an entry, which is compiled if need be. Its calls release the GIL."""

    def __init__(self, program: Program, entry: Entry, signature: NativeSignature) -> None:
        code = program.code(entry)
        self.signature = signature
        self.function = entry.function
        self.thunk = _THUNK(code.find(thunk_symbol(signature)) or 0)
        self.lock: AbstractContextManager[Any] | None = None
        """Held during a call, if the shadow of one of the program's globals is itself a global."""
        if code.find(SHARED_STATE):
            self.lock = _program_locks.setdefault(program, threading.RLock())
        self._starts = [0, *accumulate(result_words(flat.kind) for flat in signature.results)]

    def error(self, message: int) -> XadError:
        """Returns the error whose text a thunk has returned, and frees the text."""
        text = ctypes.string_at(message).decode(errors="replace").rstrip()
        _free(message)
        text = _ADVICE_ON_OVERLAPS.sub(_PYTHON_ADVICE_ON_OVERLAPS, text)
        if self.function.position and (start := _START_WITHOUT_LINE.match(text)):
            text = f"{self.function.position}: error: {self.function}: {text[start.end() :]}"
        return XadError(f"{self.function}{text}" if text.startswith(" ") else text)

    def new_records(self, rows: int) -> Array:
        """Returns room for the results, with a record for each lane of each item."""
        return executor.get().empty((rows, self._starts[-1]), np.dtype(np.int64))

    def result_words(self, records: Array, index: int) -> Array:
        """Returns a view of the words of one result, with a row for each value that it has."""
        step = 1 if self.signature.results[index].per_lane else self.signature.width
        return records[::step, self._starts[index] : self._starts[index + 1]]

    def result(self, records: Array, index: int) -> Array:
        """Returns one result, with a row for each item, or for each lane if it varies by lane."""
        kind = self.signature.results[index].kind
        words = self.result_words(records, index)
        if isinstance(kind, Memref) and (shape := copied_shape(kind)) is not None:
            return words.view(kind.dtype)[:, : prod(shape)].reshape(len(words), *shape)
        if isinstance(kind, Memref):
            return executor.get().derive(lambda rows: self._stacked(rows, kind), words)
        return words.view(np.int64 if kind.dtype is None else kind.dtype)[:, 0]

    def results(self, records: Array) -> list[Array]:
        return [self.result(records, index) for index in range(len(self.signature.results))]

    def _stacked(self, descriptors: Array, kind: Memref) -> Array:
        arrays = [returned_array(descriptor, kind) for descriptor in descriptors]
        if len({array.shape for array in arrays}) > 1:
            raise XadError(f"{self.function} returns arrays of several shapes within one batch")
        if not arrays:
            return np.empty([0, *(n if isinstance(n, int) else 0 for n in kind.shape)], kind.dtype)
        return np.stack(arrays) if len(arrays) > 1 else arrays[0][None]

    def __call__(self, arguments: Sequence[Passed], count: int = 1) -> list[Array]:
        """Makes the call for `count` items, and returns the rows of each result."""
        records = self.new_records(count * self.signature.width)
        executor.get().launch(self, arguments, range(count), records)
        return self.results(records)


def callees(program: Program, entry: Entry) -> list[Callee]:
    return [Callee(program, entry, signature) for signature in entry.native_signatures()]


def signed(address: int) -> int:
    """Returns the signed 64-bit word that has the bits of `address`."""
    return address - 2**64 if address >= 2**63 else address


def apart(array: Array, *others: Array) -> Array:
    return array.copy() if any(np.may_share_memory(array, other) for other in others) else array


def aligned(count: int, dtype: DType) -> Array:
    """Returns a new vector that starts at a cache line."""
    room = np.empty(count + CACHE_LINE, dtype)
    start = -_word_at(id(room) + DATA).value % CACHE_LINE // dtype.itemsize
    return room[start : start + count]


class Executor:
    """Performs the actions that a native call is made of. Every array has a dimension of rows."""

    def empty(self, shape: Shape, dtype: DType) -> Array:
        return np.empty(shape, dtype)

    def aligned(self, count: int, dtype: DType) -> Array:
        return aligned(count, dtype)

    def zeros(self, like: Array, rows: int, is_written: bool = True) -> Array:
        """Returns `rows` rows of zeros, each with the shape and dtype of a row of `like`."""
        return np.zeros((rows, *like.shape[1:]), like.dtype)

    def copy(self, array: Array, rows: int, is_written: bool = True) -> Array:
        """Returns a contiguous copy that has `rows` rows. A single row is repeated."""
        copy = np.empty((rows, *array.shape[1:]), array.dtype)
        copy[...] = array
        return copy

    def apart(self, array: Array, others: Sequence[Array]) -> Array:
        """Returns `array`, or a copy if it may overlap any of `others`."""
        return apart(array, *others)

    def assign(self, target: Array, source: Array | int) -> None:
        target[...] = source

    def act(self, function: Callable[..., None], *arrays: Array) -> None:
        """Calls a function that may write to `arrays` or raise, and that uses no other array."""
        function(*arrays)

    def derive(self, function: Callable[[Array], Array], array: Array) -> Array:
        """Returns `function(array)`. The function must use no other array, and write to none."""
        return function(array)

    def launch(
        self, callee: Callee, arguments: Sequence[Passed], items: range, records: Array
    ) -> None:
        """Calls `callee` for each of `items`, which puts its results in its rows of `records`."""
        words = [items.start, items.stop, id(records) + DATA]
        for flat, passed in zip(callee.signature.parameters, arguments, strict=True):
            if isinstance(passed, int):
                words += 0, signed(passed)
            else:
                words += id(passed) + DATA, row_stride(passed), *descriptor_words(passed, flat.kind)
        with callee.lock or nullcontext():
            if message := callee.thunk(struct.pack(f"{len(words)}q", *words)):
                raise callee.error(message)


executor = ContextVar("executor", default=Executor())  # noqa: B039 (It has no state.)
