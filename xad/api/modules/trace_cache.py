"""The warm path of a transformed native function: it runs the primitives of an earlier call again.

Which primitives those are depends only on the arguments' types and shapes, and on their integers.
The first such call checks them, the second is recorded, and the rest skip all the tracing.
"""

from collections.abc import Callable, Hashable, Sequence
from typing import Any

import numpy as np

from xad.api.modules.kept_arguments import has_homes
from xad.api.signatures.signature import Memref, Signature
from xad.api.traced.arrays import Tracer
from xad.api.traced.tracing import Primitive, Trace, Value, Values, open_traces, state_uses
from xad.api.values import pytrees

_MOST_KEYS, _MOST_BYTES = 8, 1 << 20
"""How many recordings a function keeps, and how much each may hold in constants."""


class _Recording(Trace):
    """Numbers each value. `are_arrays` tells which of the outputs are not Python numbers."""

    differentiates = False

    def __init__(self, are_arrays: Sequence[bool]) -> None:
        self._are_arrays = are_arrays
        self._slots: list[Value] = []
        """The constants, with None in the place of each other value."""
        self._steps: list[tuple[Primitive, list[int], int]] = []

    def _slot(self, value: Value, note: int | None = None) -> int:
        """The number of a value. One that has none yet is kept as a constant."""
        if note is None:
            self._slots.append(None if value is None else np.asarray(value))
        return len(self._slots) - 1 if note is None else note

    def _wrap(self, value: Value) -> Value:
        return Tracer(self, value, self._slot(None))

    def process(self, primitive: Primitive, inputs: Values, notes: Sequence[Any]) -> Values:
        numbers = list(map(self._slot, inputs, notes))
        self._steps.append((primitive, numbers, len(self._slots)))
        return list(map(self._wrap, primitive(*inputs)))

    def record(self, call: Callable[..., Any], given: Sequence[Any]) -> Any:
        """The inputs have the first numbers, in order."""
        self._inputs = [n for n, x in enumerate(given) if _varies(x)]
        with self:
            tree = call(*(self._wrap(x) if _varies(x) else x for x in given))
        pairs = [self.unwrap(leaf) for leaf in pytrees.leaves(tree)]
        self._outputs = [self._slot(*pair) for pair in pairs]
        self._tree = pytrees.with_leaves(tree, self._outputs)
        return self._presented([value for value, _ in pairs])

    @property
    def is_small(self) -> bool:
        return sum(x.nbytes for x in self._slots if x is not None) <= _MOST_BYTES

    def _presented(self, values: Values) -> Any:
        def finished(value: Value, number: int, is_array: bool) -> Any:
            if not is_array:
                return np.asarray(value).item()
            is_usable = self._slots[number] is None and value.flags.carray
            return value if is_usable else np.array(value, order="C")

        return pytrees.with_leaves(
            self._tree, map(finished, values, self._outputs, self._are_arrays)
        )

    def replay(self, given: Sequence[Any]) -> Any:
        slots = self._slots.copy()
        slots[: len(self._inputs)] = (np.asarray(given[n]) for n in self._inputs)
        for primitive, inputs, start in self._steps:
            outputs = primitive.run([np.asarray(slots[n]) for n in inputs])
            slots[start : start + len(outputs)] = outputs
        return self._presented([slots[n] for n in self._outputs])


def _varies(value: Any) -> bool:
    return isinstance(value, np.ndarray | float | np.floating)


def _key(value: Any) -> Hashable:
    """None for what is not a plain number or a contiguous array. One integer may be a length."""
    if type(value) is np.ndarray and value.flags.c_contiguous:
        if value.dtype.kind == "f":
            return value.dtype, value.shape
        if value.dtype.kind in "biu" and value.size > 1:  # They must still fit a narrower type.
            low, high = int(value.min(initial=0)), int(value.max(initial=0))
            return value.dtype, value.shape, low < 0, (~low).bit_length(), high.bit_length()
    if isinstance(value, float | np.floating):
        return type(value)
    return (type(value), value) if isinstance(value, int | np.integer | None) else None


class Replays:
    """Those of one function, whose parameters are those of `signature`, if that is native."""

    def __init__(self, signature: Signature | None) -> None:
        self._signature = signature
        self._known: dict[Hashable, _Recording | list[bool] | None] = {}
        # Only a run can tell the shape of such a result, and it may depend on any argument.
        self._applies = signature is not None and not (
            signature.communicates
            or any(isinstance(kind, Memref) and None in kind.shape for kind in signature.results)
        )

    def call(
        self,
        call: Callable[..., Any],
        primals: Sequence[Any],
        tangents: Sequence[Any] = (),
        variant: Hashable = None,
    ) -> Any:
        """`call` of all the arguments. It must be one function for each `variant`."""
        # A native call on nothing but constants would pass the recording by.
        given, applies = (*primals, *tangents), self._applies and any(map(_varies, primals))
        if not applies or open_traces.get() or not all(keys := tuple(map(_key, given))):
            return call(*given)
        if self._signature and has_homes(self._signature, primals):
            return call(*given)
        known = self._known.get(key := (variant, len(primals), keys))
        if isinstance(known, _Recording):
            return known.replay(given)
        if known is not None:
            found = (recording := _Recording(known)).record(call, given)
            self._known[key] = recording if recording.is_small else None
            return found
        outer = state_uses.set(uses := list[bool]())
        try:
            found = call(*given)
        finally:
            state_uses.reset(outer)
        if key not in self._known and not uses:
            if len(self._known) >= _MOST_KEYS:
                self._known.clear()
            self._known[key] = [isinstance(leaf, np.ndarray) for leaf in pytrees.leaves(found)]
        return found
