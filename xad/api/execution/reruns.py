"""Runs a function again for a derivative, without its side effects happening twice.

A rerun starts from the variables that the first run started from, prints nothing, and leaves the
variables as it found them. State that cannot be copied, such as a library's or the heap's, may have
moved on, so then the rerun's outputs are checked against the first run's.
"""

import ctypes
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np

from xad.api.compiling.guard import muted
from xad.api.compiling.program import Program
from xad.api.execution import generators
from xad.api.signatures.signature import Array, Signature, Variable
from xad.api.traced.operations import with_leading
from xad.api.traced.tracing import Primitive, Values
from xad.api.values.layouts import Layout, has_address
from xad.errors import XadError

state_lock = threading.RLock()
"""Held while a program's variables do not have the values that the program left in them."""


class Storage(NamedTuple):
    """The memory of a variable of a loaded program."""

    address: int
    size: int


_GENERATORS = Storage(0, 0)
"""Stands for the state of the C library's generators."""

Contents = dict[Storage, bytes]


def contents_of(places: Sequence[Storage]) -> Contents:
    """Returns a copy of the bytes in each of `places`."""
    return {
        place: ctypes.string_at(*place) if place.address else generators.saved() for place in places
    }


@dataclass(frozen=True)
class State:
    """The state that some calls use: their `Effects`, with the variables found in this process.

    It is true if there is any state. `places` are the variables that can be copied, `written` are
    those that the calls may write, and `floats` are those that may hold floats.
    """

    name: str = ""
    places: frozenset[Storage] = frozenset()
    written: frozenset[Storage] = frozenset()
    floats: frozenset[Storage] = frozenset()
    is_opaque: bool = False
    is_changing: bool = False
    draws_from: str = ""
    may_store_floats: bool = False
    """Whether it may leave floats for a later call, in variables or in memory behind them."""

    @staticmethod
    def of(program: Program, signature: Signature, arguments: Sequence[Layout] = ()) -> "State":
        """Returns the state of a call that has these arguments.

        Memory that is passed by its address alone is state too, unless it is an MPI handle.
        """
        effects = signature.effects
        if not any(effects) and all(type(layout) is int for layout in arguments):
            return _NO_STATE
        found = {Storage(program.address(v.name), v.size): v for v in effects.variables}
        handles = [
            parameter
            for parameter, layout in zip(signature.parameters, arguments, strict=False)
            if has_address(layout) and not getattr(parameter.kind, "alias", "")
        ]
        is_opaque = bool(handles) or any(not place.address for place in found)
        may_store_floats = (
            any(variable.is_written and variable.has_floats for variable in effects.variables)
            or (effects.is_opaque and bool(signature.written_globals))
            or any(handle.is_written or signature.writes_beyond for handle in handles)
        )
        found = {place: variable for place, variable in found.items() if place.address}
        if effects.uses_c_generators:
            found[_GENERATORS] = Variable("", 0, is_written=True, has_floats=False)
        return State(
            str(signature),
            frozenset(found),
            frozenset(place for place, variable in found.items() if variable.is_written),
            frozenset(place for place, variable in found.items() if variable.has_floats),
            effects.is_opaque or is_opaque,
            effects.is_changing or is_opaque,
            effects.draws_from,
            may_store_floats,
        )

    def __or__(self, other: "State") -> "State":
        return State(
            self.name or other.name,
            self.places | other.places,
            self.written | other.written,
            self.floats | other.floats,
            self.is_opaque or other.is_opaque,
            self.is_changing or other.is_changing,
            self.draws_from or other.draws_from,
            self.may_store_floats or other.may_store_floats,
        )

    def __bool__(self) -> bool:
        return bool(self.places) or self.is_opaque or self.is_changing

    def snapshot(self, most_bytes: int | None = None) -> "Snapshot":
        """Copies the variables. If they take over `most_bytes`, they count as opaque instead."""
        if most_bytes is not None and sum(place.size for place in self.places) > most_bytes:
            return Snapshot(replace(self, is_opaque=True))
        return Snapshot(self, contents_of(list(self.places)))


_NO_STATE = State()


def _fill(contents: Contents, present: Contents) -> None:
    """Restores `contents`. It writes only what differs, since other threads may read the rest."""
    for place, data in contents.items():
        if data == present[place]:
            continue
        if place == _GENERATORS:
            generators.restore(data)
        else:
            ctypes.memmove(place.address, data, place.size)


@dataclass(frozen=True)
class Snapshot:
    """The contents that the variables of `state` had at some time."""

    state: State
    contents: Contents = field(default_factory=Contents)

    @contextmanager
    def rerunning(self) -> Iterator[None]:
        """Makes the calls in the `with` block run as they would have then, and leave no trace."""
        if source := self.state.draws_from:
            raise self._unrepeatable(f"it draws from '{source}', whose state xad cannot put back")
        with state_lock if self.contents else nullcontext(), muted():
            present = contents_of(list(self.contents))
            _fill(self.contents, present)
            try:
                yield
            finally:
                _fill(present, contents_of(list(present)))

    def check(self, first: Sequence[Array], second: Sequence[Array]) -> None:
        """Raises unless the outputs of a rerun agree with those of the first run."""
        if not agree(first, second):
            raise self._unrepeatable("it gave other results then, from state that xad cannot copy")

    def _unrepeatable(self, reason: str) -> XadError:
        return XadError(
            f"this derivative has to run {self.state.name} again, and {reason}\n"
            "  help: pass random numbers, a seed or a setting as an argument; or keep to grad, "
            "jvp, vjp and jacrev, which run it once"
        )


def perturbed(x: Array, direction: int = 1) -> Array:
    """Returns floats about 1% from those of `x`, to find out whether a call leaves a trace."""
    if x.dtype.kind != "f":
        return x
    return (x + direction * 2.0**-7 * (np.abs(x) + 1)).astype(x.dtype)


def agree(first: Sequence[Array], second: Sequence[Array]) -> bool:
    """Returns whether two runs gave the same outputs, but for the order in which threads add."""

    def is_close(a: Array, b: Array) -> bool:
        if a.dtype.kind != "f":
            return bool(np.all(a == b))
        tolerance = np.finfo(a.dtype).eps ** 0.7  # About 1e-11 in float64, and 1e-5 in float32.
        size = np.abs(a).max(initial=0, where=np.isfinite(a))
        return np.allclose(a, b, rtol=0, atol=tolerance * size, equal_nan=True)

    return all(is_close(np.asarray(a), np.asarray(b)) for a, b in zip(first, second, strict=True))


@dataclass
class Inspection(Primitive):
    """A primitive with no outputs, which shows the arrays inside traced values to `look`.

    `look` also gets the number of leading dimensions that the traces had hidden.
    """

    look: Callable[[Values, int], None]
    rank: int = 0

    def run(self, inputs: Values) -> Values:
        self.look(inputs, self.rank)
        return []

    def batch(self, inputs: Values, mapped: Sequence[bool]) -> tuple[Values, Sequence[bool]]:
        return replace(self, rank=self.rank + 1)(*with_leading(inputs, mapped)), []
