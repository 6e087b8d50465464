"""The warm path: a call that is like the last one skips all that has been worked out for that.

It takes plain numbers and contiguous arrays only. Anything else misses, and goes the general way,
which also reports what is wrong.
"""

import ctypes
import struct
from collections.abc import Sequence
from typing import Any, Self

import numpy as np

from xad.api.compiling.thunks import WORD
from xad.api.execution.calls import DATA, Callee, extents, returned_array
from xad.api.execution.kernels import Buffer, Output, PureFunction
from xad.api.modules.pure_calls import Application, declared_outputs, finished
from xad.api.signatures.signature import DType, Extent, Kind, Memref, Scalar, Shape
from xad.api.values.arguments import Form
from xad.api.values.layouts import Argument

_CONTIGUOUS_AND_ALIGNED, _WRITEABLE = 0x101, 0x400
"""Flags of NumPy's C interface."""


def missed(given: Sequence[Any]) -> list[Any] | None:
    """Stands in where there is no shortcut."""
    return None


def _format(kind: Kind) -> str:
    if isinstance(kind, Scalar):
        return f"{kind.dtype.char}{WORD - kind.dtype.itemsize}x"
    return f"{3 + 2 * len(getattr(kind, 'shape', ()))}q"


def _lengths(kind: Kind) -> Sequence[Extent]:
    return getattr(kind, "shape", None) or getattr(kind, "dimensions", ())


def _is_plain(value: Any, argument: Argument, kind: Kind) -> bool:
    if not isinstance(argument.layout, int) or getattr(kind, "strides", None):
        return False
    if type(value) is np.ndarray:
        is_laid_out = value.flags.num & _CONTIGUOUS_AND_ALIGNED == _CONTIGUOUS_AND_ALIGNED
        return is_laid_out and argument.value is value and not isinstance(kind, Scalar)
    return isinstance(value, int | float | np.integer | np.floating) and kind.dtype is not None


class Shortcut:
    """Gives the outputs as a list, or None if the arguments are not like `given`.

    Each native parameter is one of `cells`, whose source is a position in `bound`.
    """

    def __init__(
        self,
        callee: Callee,
        cells: Sequence[Buffer],
        outputs: Sequence[Output],
        bound: Sequence[Any],
        form: Form,
        given: Sequence[Any],
        in_place: bool,
    ) -> None:
        self._callee, self._types = callee, tuple(map(type, given))
        kinds = [slot.kind for slot in callee.stage.parameters]
        self._guard([kinds[n] for n in form], given, in_place)
        self._words: list[Any] = [0, 1]
        self._numbers: list[tuple[int, int]] = []
        self._shared: list[tuple[int, int]] = []
        self._made: list[tuple[int, int | None, bool, Any, DType]] = []
        formats, places = ["2q"], dict[int, int]()
        results = [slot.kind for slot in callee.stage.results]
        count = callee.starts[-1]
        for number, (cell, kind) in enumerate(zip(cells, kinds, strict=True)):
            word, value = len(self._words), np.asarray(bound[cell.source])
            position = form.index(cell.source) if cell.source in form else None
            if isinstance(kind, Scalar):
                formats.append(f"{WORD}x{_format(kind)}")
                self._words.append(value.item())
                self._numbers += [] if position is None else [(word, position)]
                continue
            self._words += 0, 0, *extents(value[None], kind)
            formats.append(f"{len(self._words) - word}q")
            is_array = position is not None and type(given[position]) is np.ndarray
            if position is not None and is_array and (in_place or not cell.is_written):
                self._shared.append((word, position))
                places[number] = -len(given) + position
                continue
            places[number] = count + len(self._made)
            is_blank = cell.is_blank or (position is None and not value.any())
            example = value.shape if is_blank else value
            self._made.append(
                (
                    word,
                    position if is_array or not is_blank else None,
                    is_blank,
                    example,
                    value.dtype,
                )
            )
        self._pack = struct.Struct("".join(formats)).pack
        self._unpack = struct.Struct("".join(map(_format, results))).unpack
        self._block = ctypes.c_char * (WORD * count)
        self._memrefs = [
            (start, end, kind)
            for start, end, kind in zip(callee.starts, callee.starts[1:], results, strict=False)
            if isinstance(kind, Memref)
        ]
        self._picks = [callee.starts[n] if is_result else places[n] for n, is_result in outputs]

    def _guard(self, kinds: Sequence[Kind], given: Sequence[Any], in_place: bool) -> None:
        has_lengths = any(
            isinstance(extent, str)
            for slot in self._callee.stage.parameters
            for extent in _lengths(slot.kind)
        )
        self._arrays: list[tuple[int, DType, int, Shape | None]] = []
        self._fixed: list[tuple[int, Any]] = []
        for position, (kind, value) in enumerate(zip(kinds, given, strict=True)):
            if isinstance(value, np.ndarray) and not isinstance(kind, Scalar):
                flags = _CONTIGUOUS_AND_ALIGNED | _WRITEABLE * (in_place and kind.writable)
                shape = value.shape if kind.shape is not None or _lengths(kind) else None
                self._arrays.append((position, value.dtype, flags, shape))
                if has_lengths and value.size == 1 and value.dtype.kind in "iu":
                    self._fixed.append((position, value.copy()))
            elif kind.dtype is not None and kind.dtype.kind != "f":
                is_checked = isinstance(kind, Scalar) and kind.dtype.kind != "b"
                self._fixed += [(position, value)] * (has_lengths or not is_checked)

    def __call__(self, given: Sequence[Any]) -> list[Any] | None:
        if tuple(map(type, given)) != self._types:
            return None
        for position, dtype, flags, shape in self._arrays:
            x = given[position]
            if x.dtype is not dtype or x.flags.num & flags != flags:
                return None
            if shape is not None and x.shape != shape:
                return None
        for position, value in self._fixed:
            if given[position] != value:
                return None
        words, made, callee = self._words.copy(), [], self._callee
        for word, position in self._numbers:
            words[word] = given[position]
        for word, position in self._shared:
            words[word] = id(given[position]) + DATA
        for word, position, is_blank, example, dtype in self._made:
            if is_blank:
                x = np.zeros(example if position is None else given[position].shape, dtype)
            else:
                x = np.array(example if position is None else given[position], dtype)
            made.append(x)
            words[word] = id(x) + DATA
        try:
            arguments, results = self._pack(*words), self._block()
        except (struct.error, OverflowError):
            return None
        if callee.turn is None:
            outcome = callee.thunk(arguments, results)
        else:
            with callee.turn:
                outcome = callee.thunk(arguments, results)
        if outcome:
            raise callee.failure(outcome)
        values = [*self._unpack(results), *made, *given]
        for start, end, kind in self._memrefs:
            values[start] = finished(returned_array(values[start:end], kind))
        return list(map(values.__getitem__, self._picks))

    @staticmethod
    def _applies(
        callee: Callee, bound: Sequence[Argument], form: Form, given: Sequence[Any]
    ) -> bool:
        values, slots = dict(zip(form, given, strict=True)), callee.stage.parameters
        return all(
            _is_plain(values.get(n, argument.value), argument, slots[n].kind)
            for n, argument in enumerate(bound)
        )

    @classmethod
    def of_call(
        cls, callee: Callee, bound: Sequence[Argument], form: Form, given: Sequence[Any]
    ) -> Self | None:
        """For the function itself, on the caller's memory."""
        positions = declared_outputs(callee.function)
        if not cls._applies(callee, bound, form, given) or not all(
            bound[n].value.ndim for n in positions
        ):
            return None
        cells = [Buffer(n, False, False) for n in range(len(bound))]
        outputs = [Output(n, is_result=True) for n in range(len(callee.stage.results))]
        outputs += map(Output, positions)
        return cls(callee, cells, outputs, [a.value for a in bound], form, given, in_place=True)

    @classmethod
    def of_gradient(
        cls,
        application: Application,
        kernel: PureFunction,
        positions: Sequence[int],
        given: Sequence[Any],
    ) -> Self | None:
        """For the reverse `kernel` of a function of one result: any value, then these adjoints."""
        form, bound = application.form, application.bound
        is_simple = application.call.kernel.outputs == [Output(0, is_result=True)]
        if not (is_simple and cls._applies(kernel.callee, bound, form, given)):
            return None
        places = [*range(kernel.values), *(kernel.places[form[n]] for n in positions)]
        if None in places:
            return None
        outputs = [kernel.outputs[place or 0] for place in places]
        seed = np.ones((), application.signature.results[0].dtype)
        values = [*application.inputs, seed]
        return cls(kernel.callee, kernel.cells, outputs, values, form, given, in_place=False)
