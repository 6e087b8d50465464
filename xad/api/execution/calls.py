"""Calls native code through its thunks; see thunks.py for the block that they read."""

import ctypes
import re
import struct
import threading
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from itertools import accumulate
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np

from xad.api.compiling.program import Program
from xad.api.compiling.thunks import SHARED_STATE, WORD, result_words, thunk_symbol
from xad.api.signatures.requests import Entry, NativeSignature
from xad.api.signatures.signature import Array, Kind, Memref
from xad.api.values.layouts import step_of
from xad.errors import XadError

Passed = Array | int
"""The rows of an argument, or an address."""

DATA = object.__basicsize__
"""Where in an array object NumPy's C interface keeps the address of the elements.

A thunk reads it there, which takes a small part of the time that `array.ctypes.data` does.
"""

_THUNK = ctypes.CFUNCTYPE(ctypes.c_void_p, ctypes.c_char_p, ctypes.c_void_p)
_free = ctypes.CFUNCTYPE(None, ctypes.c_void_p)(("free", ctypes.CDLL(None)))
_ADVICE_ON_OVERLAPS = re.compile(r"help: .*enzyme_dup, with shadows that overlap.*")
_PYTHON_ADVICE_ON_OVERLAPS = (
    "help: pass a copy of the array, if native code need not see that it is the same memory; or "
    "have the function set its own pointers from its arguments; or, in xad.autodiff and "
    "xad.fwddiff, pass each name as Duplicated, with shadows that overlap in the same way"
)
_START_WITHOUT_LINE = re.compile(r"([^:\n]*: )?error: ")
"""That of an error in a request that Python made, which is on no line of the source."""
_NO_TURN = nullcontext()
_turns: WeakKeyDictionary[Program, AbstractContextManager[Any]] = WeakKeyDictionary()


def extents(rows: Array, kind: Kind) -> list[int]:
    """The sizes and strides in the descriptor of each row, if that is a memref."""
    if not isinstance(kind, Memref):
        return []
    strides = [step // rows.itemsize for step in rows.strides[1:]]
    if kind.strides is None:  # NumPy's strides mean nothing where a size is 1.
        strides = [*accumulate(rows.shape[:1:-1], lambda a, b: a * b, initial=1)][: len(strides)]
        strides.reverse()
    return [*rows.shape[1:], *strides]


class _Returned:
    """A memref, as NumPy takes it in. The memory of a tensor is freed with the last view of it."""

    def __init__(self, descriptor: Sequence[int], kind: Memref) -> None:
        allocation, base, offset, *rest = descriptor
        rank, size = len(kind.shape), kind.dtype.itemsize
        self._allocation, self._free = allocation if kind.is_tensor else None, _free
        self.__array_interface__ = {
            "version": 3,
            "typestr": kind.dtype.str,
            "data": (base + offset * size or size, False),
            "shape": tuple(rest[:rank]),
            "strides": tuple(stride * size for stride in rest[rank:]),
        }

    def __del__(self) -> None:
        self._free(self._allocation)


def returned_array(descriptor: Sequence[int], kind: Memref) -> Array:
    array = np.asarray(_Returned(descriptor, kind))
    return array if kind.is_tensor else array.copy()


class Callee:
    """One stage of an entry, which is compiled now if need be. Other threads run while it does."""

    def __init__(self, program: Program, entry: Entry, stage: NativeSignature) -> None:
        code, self.stage, self.function = program.code(entry), stage, entry.function
        self.thunk = _THUNK(code.find(thunk_symbol(stage)) or 0)
        self.turn: AbstractContextManager[Any] | None = None
        """Held during a call, if the shadow of one of the program's globals is itself a global."""
        if code.find(SHARED_STATE):
            self.turn = _turns.setdefault(program, threading.RLock())
        self.starts = [0, *accumulate(result_words(slot.kind) for slot in stage.results)]

    def failure(self, outcome: int) -> XadError:
        """The error for what a thunk has returned, if that is not null."""
        text = ctypes.string_at(outcome).decode(errors="replace").rstrip()
        _free(outcome)
        text = _ADVICE_ON_OVERLAPS.sub(_PYTHON_ADVICE_ON_OVERLAPS, text)
        if self.function.position and (start := _START_WITHOUT_LINE.match(text)):
            text = f"{self.function.position}: error: {self.function}: {text[start.end() :]}"
        return XadError(f"{self.function}{text}" if text.startswith(" ") else text)

    def __call__(self, arguments: Sequence[Passed], items: range = range(1)) -> list[Array]:
        """The rows of each result."""
        words, width = [items.start, items.stop], self.stage.width
        for slot, passed in zip(self.stage.parameters, arguments, strict=True):
            if isinstance(passed, int):
                words += 0, passed - (passed >> 63 << 64)
            else:
                words += id(passed) + DATA, step_of(passed), *extents(passed, slot.kind)
        records = np.empty((items.stop * width, self.starts[-1]), np.int64)
        with self.turn or _NO_TURN:
            if outcome := self.thunk(struct.pack(f"{len(words)}q", *words), records.ctypes.data):
                raise self.failure(outcome)
        records = records[items.start * width :]
        return [
            self._rows(records[:: 1 if slot.per_lane else width, start:end], slot.kind)
            for slot, start, end in zip(
                self.stage.results, self.starts, self.starts[1:], strict=False
            )
        ]

    def _rows(self, words: Array, kind: Kind) -> Array:
        if not isinstance(kind, Memref):
            dtype = np.dtype(np.int64) if kind.dtype is None else kind.dtype
            return words[:, 0].copy().view(dtype)[:: WORD // dtype.itemsize].copy()
        arrays = [returned_array(descriptor, kind) for descriptor in words.tolist()]
        if len({array.shape for array in arrays}) > 1:
            raise XadError(f"{self.function} returns arrays of several shapes within one batch")
        if not arrays:
            return np.empty([0, *(n if isinstance(n, int) else 0 for n in kind.shape)], kind.dtype)
        return np.stack(arrays) if len(arrays) > 1 else arrays[0][None]


def callees(program: Program, entry: Entry) -> list[Callee]:
    return [Callee(program, entry, stage) for stage in entry.stages()]
