"""Decides which arguments the fast path takes, and writes the checks that it makes on them.

It takes numbers, None and contiguous arrays. Most numbers are *variables* of the written function.
A number that the general path may have looked at, such as a length, is *fixed* by a guard.
"""

from collections.abc import Hashable
from typing import Any, NamedTuple

import numpy as np

from xad.api.execution.scripts import Origin, Script
from xad.api.signatures.signature import Array, DType, Kind, Scalar

_CONTIGUOUS_AND_ALIGNED = 0x101
_WRITEABLE = 0x400
"""Flags of NumPy's C interface."""
_EXACT_INTEGERS = 2**53
"""Integers up to this size become floats with a single rounding."""
_INTEGERS = (int, np.integer)
_NUMBERS = (*_INTEGERS, float, np.floating)


def _limits(dtype: DType) -> tuple[float, float]:
    if dtype.kind == "f":
        largest = min(float(np.finfo(dtype).max), _EXACT_INTEGERS)
        return -largest, largest
    return (0, 1) if dtype.kind == "b" else (np.iinfo(dtype).min, np.iinfo(dtype).max)


class Given(NamedTuple):
    """An argument `value` for a parameter of this `kind`, which the script calls `name`."""

    name: str
    value: Any
    kind: Kind
    has_lengths: bool
    """Whether the function has shapes that may depend on its integers."""

    @property
    def is_array(self) -> bool:
        return type(self.value) is np.ndarray

    @property
    def is_fixed(self) -> bool:
        value, dtype = self.value, self.kind.dtype
        if self.is_array:  # Fortran passes its lengths by reference.
            return self.has_lengths and value.size == 1 and value.dtype.kind in "iu"
        if dtype is None or value is None or isinstance(value, bool):
            return True
        is_free_integer = dtype.kind in "iu" and isinstance(value, _INTEGERS)
        return not (dtype.kind == "f" or (is_free_integer and not self.has_lengths))

    def key(self, with_shape: bool) -> Hashable:
        """Returns what alike arguments have in common, or None if the fast path takes none."""
        value = self.value
        if self.is_array:
            if not (value.flags.c_contiguous and value.size and value.dtype.kind in "biufc"):
                return None
            shape = value.shape if with_shape else value.ndim > 0
            return value.dtype, shape, value.item() if self.is_fixed else None
        if value is not None and not isinstance(value, _NUMBERS):
            return None
        return type(value), value if self.is_fixed else None

    def condition(self, script: Script, is_written: bool = False) -> str:
        """Returns the test that an argument is like this one, apart from its shape."""
        name, value, dtype = self.name, self.value, self.kind.dtype
        tests = [f"type({name}) is {script.name_of(type(value))}"]
        if self.is_array:
            flags = _CONTIGUOUS_AND_ALIGNED | _WRITEABLE if is_written else _CONTIGUOUS_AND_ALIGNED
            tests += (
                f"{name}.dtype == {script.name_of(value.dtype)}",
                f"{name}.flags.num & {flags} == {flags}",
            )
            if not value.ndim:
                tests.append(f"not {name}.ndim")
            if self.is_fixed:
                tests.append(f"{name}.size == 1 and {name}.item() == {value.item()}")
            elif (
                isinstance(self.kind, Scalar)
                and self.kind.dtype.kind in "biu"
                and dtype != value.dtype
            ):
                low, high = _limits(self.kind.dtype)  # Under `vmap`, each element is converted.
                tests.append(
                    f"{name}.size and {low} <= int({name}.min()) and int({name}.max()) <= {high}"
                )
        elif self.is_fixed:
            tests.append(f"{name} == {script.name_of(value)}")
        elif dtype is not None and not (isinstance(value, float) and dtype == np.float64):
            low, high = _limits(dtype)
            tests.append(f"{low} <= {name} <= {high}")
        return " and ".join(tests)

    def shape_condition(self) -> str:
        return f"{self.name}.shape == {self.value.shape}" if self.is_array else "True"

    def declare(self, script: Script) -> Array:
        """Returns an example that stands for the argument in `script`. It must not be None."""
        if self.is_array:
            return script.declare(self.name, self.value.copy(), Origin.ARGUMENT)
        example = np.array(self.value, self.kind.dtype)
        if isinstance(self.kind, Scalar):
            return script.declare(self.name, example, Origin.NUMBER)
        return script.temporary(f"array({self.name}, {script.name_of(example.dtype)})", example)
