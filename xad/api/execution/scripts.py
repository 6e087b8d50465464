"""Writes the actions of a call down as a Python function, which repeats them with no overhead.

A `Script` is an `Executor` that watches a call on example arrays. For the gradient of
`double f(const double *x, int n)`, it writes the equivalent of this:

    def plan(given):
        if len(given) != 2: return MISS
        x, n = given
        if not (type(x) is ndarray and x.dtype is float64 and ...): return MISS
        if not (type(n) is int and -2147483648 <= n <= 2147483647): return MISS
        dx = zeros(x.shape, float64)
        if message := thunk(pack(0, 1, ..., id(x) + DATA, 0, 0, n, id(dx) + DATA, ...)): raise ...
        return dx

Reshaping, slicing and transposing cost nothing, since an array is known by where it lies in one of
the script's variables. An array that lies in none has been computed behind the script's back. It
is never taken for a constant: the whole step that used it is kept as a call of its general code.
"""

import struct
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from enum import Enum, auto
from itertools import count
from typing import Any, NamedTuple

import numpy as np

from xad.api.compiling.thunks import WORD
from xad.api.execution.calls import (
    DATA,
    Callee,
    Executor,
    Passed,
    aligned,
    apart,
    descriptor_words,
    executor,
    signed,
)
from xad.api.signatures.signature import Array, DType, Scalar, Shape
from xad.api.values.layouts import is_dense, row_stride

MISS = object()
"""What a written function returns, before it has done anything, if its guards fail."""

_FEWEST_ALIGNED = 1 << 14
"""In bytes. A constant of this size gains from starting at a cache line, as a basis does."""

Step = Callable[[Sequence[Array]], Sequence[Array]]


class NoPlan(Exception):
    """Raised for a call that a script cannot follow, and that must go the general way."""


class Origin(Enum):
    """Where the contents of a variable come from."""

    NUMBER = auto()
    """A Python or NumPy number that the caller passes. Its example is an array of no dimensions."""
    ARGUMENT = auto()
    CONSTANT = auto()
    TEMPORARY = auto()


class _Variable(NamedTuple):
    """A name in the script, with a contiguous example that owns its memory."""

    name: str
    example: Array
    origin: Origin

    def offset_of(self, view: Array) -> int:
        return view.ctypes.data - self.example.ctypes.data

    def is_all_of(self, view: Array) -> bool:
        """Returns whether `view` has exactly the variable's elements, in their order."""
        is_dense = view.flags.c_contiguous and view.dtype == self.example.dtype
        return is_dense and view.size == self.example.size and not self.offset_of(view)


def _owned(array: Array) -> Array:
    """Returns the array as every variable holds one: contiguous, aligned and writable."""
    return array if array.flags.carray else np.array(array, order="C")


def _aligned_example(count: int, dtype: DType) -> Array:
    """Returns an aligned vector that is the `base` of all its views, as a variable must be."""
    return np.frombuffer(aligned(count, dtype).data, dtype)


class Script(Executor):
    """A function that is being written."""

    def __init__(self) -> None:
        self.is_dry = False
        """Whether native calls are written but not made."""
        self._lines: list[str] = []
        self._indent = ""
        self._names = count()
        self._variables: dict[int, _Variable] = {}
        self._globals: dict[str, Any] = {"MISS": MISS, "ndarray": np.ndarray, "owned": _owned}
        self._globals |= {"array": np.array, "empty": np.empty, "zeros": np.zeros}
        self._is_followed = True
        self.uses_shapes = False
        """Whether what has been written holds only for arrays of the examples' shapes."""

    # Text

    def fresh_name(self) -> str:
        return f"v{next(self._names)}"

    def name_of(self, value: object) -> str:
        """Returns a name by which the script can use a Python object."""
        name = self.fresh_name()
        self._globals[name] = value
        return name

    def emit(self, line: str) -> None:
        self._lines.append(self._indent + line)

    def guard(self, condition: str) -> None:
        self.emit(f"if not ({condition}): return MISS")

    @contextmanager
    def block(self, header: str) -> Iterator[None]:
        """Indents what is written meanwhile under `header`, such as a nested function's."""
        self.emit(header)
        self._indent += " "
        yield
        self._indent = self._indent[:-1]

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Makes this script the current executor."""
        outer = executor.set(self)
        try:
            yield
        finally:
            executor.reset(outer)

    def compile(self, preamble: Sequence[str] = ()) -> Callable[[Sequence[Any]], Any]:
        """Returns the function of one parameter, `given`, that has been written."""
        if not self._is_followed:
            raise NoPlan
        body = "".join(f"\n {line}" for line in (*preamble, *self._lines))
        exec(compile(f"def plan(given):{body}", "<xad fast path>", "exec"), self._globals)
        return self._globals.pop("plan")

    @property
    def constant_bytes(self) -> int:
        return sum(x.nbytes for x in self._globals.values() if isinstance(x, np.ndarray))

    # Variables

    def declare(self, name: str, example: Array, origin: Origin) -> Array:
        """Makes `example`, which must own its memory, stand for the variable `name`."""
        self._variables[id(example)] = _Variable(name, example, origin)
        return example

    def constant(self, value: Any) -> Array:
        """Returns a copy of `value` that the script knows as a constant."""
        value = np.asarray(value)
        self.uses_shapes |= value.ndim > 0
        if value.nbytes < _FEWEST_ALIGNED:
            return self.declare(self.fresh_name(), value.copy(), Origin.CONSTANT)
        room = self.declare(
            self.fresh_name(), _aligned_example(value.size, value.dtype), Origin.CONSTANT
        )
        room.reshape(value.shape)[...] = value
        return room.reshape(value.shape)

    def temporary(self, expression: str, example: Array) -> Array:
        name = self.fresh_name()
        self.emit(f"{name} = {expression}")
        return self.declare(name, example, Origin.TEMPORARY)

    def _find(self, view: Array) -> _Variable | None:
        owner: Any = view
        while isinstance(owner, np.ndarray) and id(owner) not in self._variables:
            owner = owner.base
        return self._variables.get(id(owner)) if view.size else None

    def _is_constant(self, view: Array) -> bool:
        variable = self._find(view)
        return variable is not None and variable.origin is Origin.CONSTANT

    def _variable(self, view: Array) -> _Variable:
        """Returns the variable that holds `view`. If none does, the current step is spoilt."""
        variable = self._find(view)
        if variable is None:
            self._is_followed = False
            return _Variable("unknown", view, Origin.TEMPORARY)
        if variable.origin is Origin.CONSTANT:
            self._globals[variable.name] = variable.example
        return variable

    def _array_name(self, variable: _Variable) -> str:
        if variable.origin is Origin.NUMBER:
            return f"array({variable.name}, {self.name_of(variable.example.dtype)})"
        return variable.name

    def view(self, view: Array) -> str:
        """Returns an expression for an array that lies where `view` does."""
        variable = self._variable(view)
        name = self._array_name(variable)
        if variable.is_all_of(view) and view.shape == variable.example.shape:
            return name
        self.uses_shapes |= variable.example.ndim > 0
        if variable.is_all_of(view):
            return f"{name}.reshape({view.shape})"
        if variable.is_all_of(view.T):
            return f"{name}.reshape({view.T.shape}).T"
        dtype = self.name_of(view.dtype)
        return f"ndarray({view.shape}, {dtype}, {name}, {variable.offset_of(view)}, {view.strides})"

    def call(self, function: Callable[..., Any], *arrays: Array) -> str:
        """Returns an expression that calls `function`."""
        self.uses_shapes = True
        return f"{self.name_of(function)}({', '.join(map(self.view, arrays))})"

    def output(self, value: Array, is_array: bool, keeps_order: bool = False) -> str:
        """Returns an expression for `value` as a Python number, or as an array for the caller.

        The array is in C's order, unless it `keeps_order`.
        """
        variable = self._variable(value)
        if is_array:
            is_ready = is_dense(value) if keeps_order else value.flags.c_contiguous
            is_own = variable.origin is Origin.TEMPORARY and is_ready
            return self.view(value) if is_own else f"{self.view(value)}.copy()"
        unpack = self.name_of(struct.Struct(value.dtype.char).unpack_from)
        return f"{unpack}({self._array_name(variable)}, {variable.offset_of(value)})[0]"

    # The actions of an executor

    def _whole_row(self, rows: Array) -> Array | None:
        """Returns the example of the variable that is the only row of `rows`, if one is."""
        variable = self._find(rows)
        if variable and variable.is_all_of(rows) and rows.shape[1:] == variable.example.shape:
            return variable.example
        return None

    def empty(self, shape: Shape, dtype: DType) -> Array:
        example = np.empty(shape, dtype)
        if not example.size:  # Nothing will refer to it.
            return example
        return self.temporary(f"empty({shape}, {self.name_of(dtype)})", example)

    def aligned(self, count: int, dtype: DType) -> Array:
        self.uses_shapes = True
        expression = f"{self.name_of(aligned)}({count}, {self.name_of(dtype)})"
        return self.temporary(expression, _aligned_example(count, dtype))

    def zeros(self, like: Array, rows: int, is_written: bool = True) -> Array:
        example = super().zeros(like, rows)
        if not is_written:
            return self.constant(example)
        dtype = self.name_of(like.dtype)
        if rows == 1 and (row := self._whole_row(like)) is not None:
            return self.temporary(f"zeros({self.view(row)}.shape, {dtype})", np.zeros_like(row))[
                None
            ]
        self.uses_shapes = True
        return self.temporary(f"zeros({example.shape}, {dtype})", example)

    def copy(self, array: Array, rows: int, is_written: bool = True) -> Array:
        example = super().copy(array, rows)
        if self._is_constant(array) and not is_written:
            return self.constant(example)
        if self._is_constant(array) and not example.view(np.uint8).any():
            return self.zeros(example, rows)
        if rows == 1 and (row := self._whole_row(array)) is not None:
            return self.temporary(f"{self.view(row)}.copy()", row.copy())[None]
        if rows == len(array):
            return self.temporary(f"{self.view(array)}.copy()", example)
        return self.temporary(f"{self.view(array)}.repeat({rows}, 0)", example)

    def apart(self, array: Array, others: Sequence[Array]) -> Array:
        if self._is_constant(array):
            return array
        name = self.fresh_name()
        self.emit(f"{name} = {self.call(apart, array, *others)}")
        return self.declare(name, array.copy(), Origin.ARGUMENT)  # It may still be the caller's.

    def assign(self, target: Array, source: Array | int) -> None:
        super().assign(target, source)
        value = source if isinstance(source, int) else self.view(source)
        self.emit(f"{self.view(target)}[...] = {value}")

    def act(self, function: Callable[..., None], *arrays: Array) -> None:
        function(*arrays)
        self.emit(self.call(function, *arrays))

    def derive(self, function: Callable[[Array], Array], array: Array) -> Array:
        result = function(array)
        if self._find(result):
            return result
        if self._is_constant(array):
            return self.constant(result)
        return self.temporary(f"owned({self.call(function, array)})", np.array(result, order="C"))

    def _source(self, rows: Array) -> str:
        """Returns an expression for the source of `rows` in a thunk's block."""
        variable = self._find(rows)
        if variable and variable.origin is Origin.CONSTANT:
            self._globals[variable.name] = variable.example
            self.name_of((rows,))  # This keeps the view alive.
            return str(id(rows) + DATA)
        if variable and variable.origin is not Origin.NUMBER and not variable.offset_of(rows):
            return f"id({variable.name}) + {DATA}"
        name = self.fresh_name()
        self.emit(f"{name} = {self.view(rows)}")
        return f"id({name}) + {DATA}"

    def launch(
        self, callee: Callee, arguments: Sequence[Passed], items: range, records: Array
    ) -> None:
        """Writes the packing of a thunk's block, the call, and the check for an error."""
        if not self.is_dry:
            super().launch(callee, arguments, items, records)
        layout = "3q"
        words: list[object] = [items.start, items.stop]
        # Even with no results, the thunk reads an address at their source.
        words.append(self._source(records if records.size else self.constant(0)))
        for flat, passed in zip(callee.signature.parameters, arguments, strict=True):
            variable = None if isinstance(passed, int) else self._find(passed)
            if isinstance(passed, int):
                layout += "2q"
                words += 0, signed(passed)
            elif variable and variable.origin is Origin.NUMBER and isinstance(flat.kind, Scalar):
                layout += f"q{passed.dtype.char}{WORD - passed.itemsize}x"
                words += 0, variable.name
            else:
                extents = descriptor_words(passed, flat.kind)
                layout += f"{2 + len(extents)}q"
                words += self._source(passed), row_stride(passed), *extents
        block = f"{self.name_of(struct.Struct(layout).pack)}({', '.join(map(str, words))})"
        call = f"message = {self.name_of(callee.thunk)}({block})"
        self.emit(f"with {self.name_of(callee.lock)}: {call}" if callee.lock else call)
        self.emit(f"if message: raise {self.name_of(callee.error)}(message)")

    def step(self, run: Step, inputs: Sequence[Array], can_inline: bool) -> Sequence[Array]:
        """Runs a step, and writes down its actions if it `can_inline`, or else a call of it."""
        if can_inline:
            start = len(self._lines)
            was_followed = self._is_followed
            with self.watching():
                outputs = run(inputs)
            if self._is_followed and all(map(self._find, outputs)):
                return outputs
            del self._lines[start:]
            self._is_followed = was_followed
        else:
            outputs = run(inputs)
        name = self.fresh_name()
        self.emit(f"{name} = {self.call(lambda *arrays: run(arrays), *inputs)}")
        return [
            self.temporary(f"owned({name}[{index}])", np.array(output, order="C"))
            for index, output in enumerate(outputs)
        ]
