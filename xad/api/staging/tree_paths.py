"""The fast path of jitted functions, whose arguments are trees and have no declared types.

The ordinary fast path takes a flat list of numbers and arrays. For each structure of the arguments
this writes a function that checks the structure and hands its leaves on:

    def plan(given):
        if len(given) != 2: return MISS
        [a0, a1] = given
        if not (type(a0) is dict and list(a0) == ["w", "b"]): return MISS
        return flat.plan([a0["w"], a0["b"], a1])
"""

import dataclasses
from collections.abc import Callable, Hashable, Sequence
from typing import Any

import numpy as np

from xad.api.execution.scripts import Script
from xad.api.modules.fast_path import Plan, TracedFastPath, always_miss
from xad.api.signatures.signature import Effects, Kind, Parameter, Pointer, Scalar, Signature
from xad.api.traced.arrays import standing_for
from xad.api.traced.tracing import is_weak, open_traces
from xad.api.values import pytrees

_MOST_STRUCTURES = 16


class _Unsupported(Exception):
    """Raised for arguments that only the general path takes."""


class _Reader:
    """Reads the structure of one call's arguments, and writes the checks that others have it."""

    def __init__(self) -> None:
        self.script = Script()
        self.key: list[Hashable] = []
        self.values: list[Any] = []
        self.sources: list[str] = []
        self.kinds: list[Kind] = []

    def read(self, source: str, tree: Any, is_static: Callable[[Any], bool]) -> Callable[..., Any]:
        """Returns a function that makes such a tree again, given an iterator over the leaves."""
        script = self.script
        same_type = f"type({source}) is {script.name_of(type(tree))}"
        self.key.append(type(tree))
        if (parts := pytrees.members(tree)) is None:
            return self._leaf(source, tree, same_type, is_static(tree))
        if isinstance(tree, dict):
            script.guard(f"{same_type} and list({source}) == {script.name_of(list(tree))}")
            sources = [f"{source}[{script.name_of(key)}]" for key in parts]
        elif isinstance(tree, tuple | list):
            # A list of numbers is one array.
            if isinstance(tree, list) and not all(map(np.ndim, pytrees.leaves(tree))):
                raise _Unsupported
            script.guard(f"{same_type} and len({source}) == {len(tree)}")
            sources = [f"{source}[{n}]" for n in range(len(tree))]
        elif dataclasses.is_dataclass(tree):
            script.guard(same_type)
            sources = [f"{source}.{name}" for name in parts]
        else:
            raise _Unsupported
        self.key.append(tuple(parts))
        pairs = zip(parts.items(), sources, strict=True)
        makers = {key: self.read(its, part, is_static) for (key, part), its in pairs}
        like = pytrees.rebuild(tree, dict.fromkeys(parts))
        return lambda rest: pytrees.rebuild(like, {key: make(rest) for key, make in makers.items()})

    def _leaf(self, source: str, leaf: Any, same_type: str, is_static: bool) -> Callable[..., Any]:
        if is_static:
            is_zero = isinstance(leaf, float) and leaf == 0  # A guard would not see its sign.
            if is_zero or hasattr(leaf, "__array__") or not isinstance(leaf, Hashable):
                raise _Unsupported
            self.script.guard(f"{same_type} and {source} == {self.script.name_of(leaf)}")
            self.key.append(leaf)
            return lambda rest: leaf
        dtype = np.asarray(leaf).dtype
        kind = Pointer(dtype, False) if isinstance(leaf, np.ndarray) else Scalar(dtype)
        self.key.append(dtype)
        self.values.append(leaf)
        self.sources.append(source)
        self.kinds.append(kind)
        if is_weak(leaf):
            return lambda rest: standing_for(next(rest), leaf)
        return next


class TreeFastPath:
    """The fast path of `general`. It has the interface of a `FastPath`.

    `is_static` takes an argument's position, the number of arguments, and a leaf of that argument.
    """

    def __init__(
        self,
        general: Callable[..., Any],
        is_static: Callable[[int, int, Any], bool],
        has_state: Callable[[], bool],
    ) -> None:
        self.plan: Plan = always_miss
        self._general = general
        self._is_static = is_static
        self._has_state = has_state
        self._paths: dict[Hashable, tuple[Plan, TracedFastPath, Callable[..., Any]]] = {}

    def _read(self, given: Sequence[Any], copies: int) -> tuple[_Reader, list[Callable[..., Any]]]:
        reader = _Reader()
        count = len(given) // copies

        def is_static(position: int, leaf: Any) -> bool:
            # What `jvp` does with an integer depends on its value, and on that of its tangent.
            is_direction = copies > 1 and type(leaf) is int
            return is_direction or self._is_static(position % count, count, leaf)

        makers = [
            reader.read(f"a{n}", tree, lambda leaf, n=n: is_static(n, leaf))
            for n, tree in enumerate(given)
        ]
        return reader, makers

    def fall_back(self, given: Sequence[Any], general: Callable[..., Any], copies: int = 1) -> Any:
        if open_traces.get():
            return general(*given)
        try:
            reader, makers = self._read(given, copies)
        except _Unsupported:
            return general(*given)
        key = tuple(reader.key)
        if key in self._paths:
            self.plan, path, flat = self._paths[key]
            return path.fall_back(reader.values, flat)
        result = general(*given)  # Only now is it known whether the function has state.

        def flat(*leaves: Any) -> Any:
            rest = iter(leaves)
            return self._general(*(make(rest) for make in makers))

        parameters = tuple(Parameter("", kind) for kind in reader.kinds)
        effects = Effects(is_opaque=self._has_state())
        path = TracedFastPath(Signature("", "", parameters, (), effects=effects), flat)
        script = reader.script
        script.emit(f"return {script.name_of(path)}.plan([{', '.join(reader.sources)}])")
        names = ", ".join(f"a{n}" for n in range(len(given)))
        plan = script.compile([f"if len(given) != {len(given)}: return MISS", f"[{names}] = given"])
        if len(self._paths) >= _MOST_STRUCTURES:
            self._paths.clear()
        self._paths[key] = plan, path, flat
        return result
