"""Decides which arguments the fast path takes, and writes the checks that it makes on them.

It takes numbers, None and contiguous arrays, in any tuples, lists, dicts and dataclasses. Most
numbers are *variables* of the written function. A number that the general path may have looked at,
such as a length, is *fixed* by a guard. For `f({"w": w, "bias": 0.5}, x)` the checks begin:

    if len(given) != 2: return MISS
    [v0, v1] = given
    if not (type(v0) is dict and list(v0) == ["w", "bias"]): return MISS
    [v2, v3] = v0.values()
"""

import dataclasses
from collections.abc import Hashable, Sequence
from typing import Any, NamedTuple

import numpy as np

from xad.api.execution.scripts import NoPlan, Origin, Script
from xad.api.signatures.signature import (
    Array,
    DType,
    Kind,
    Memref,
    Pointer,
    Scalar,
    Signature,
    declared_shape,
)
from xad.api.values import pytrees
from xad.api.values.arguments import call_forms

Path = tuple[Any, ...]
"""The position of an argument, followed by the keys that lead to a part of it."""

STATIC = Pointer(None, False)
"""The kind of a leaf that is fixed, whatever its type is."""

_CONTIGUOUS_AND_ALIGNED = 0x101
_WRITEABLE = 0x400
"""Flags of NumPy's C interface."""
_EXACT_INTEGERS = 2**53
"""Integers up to this size become floats with a single rounding."""
_INTEGERS = (int, np.integer)
_NUMBERS = (*_INTEGERS, float, np.floating)


class Parameters:
    """What the fast path knows of a function's parameters. By default they have no types."""

    has_state = False
    has_lengths = False
    """Whether arrays are checked against integers, or pass their shapes to native code."""

    def kind_of(self, leaf: Any, path: Path, count: int, has_tangents: bool) -> Kind:
        """Returns the kind that a leaf is taken for, in a call that has `count` primals."""
        if type(leaf) is np.ndarray:
            return Pointer(leaf.dtype, False)
        if isinstance(leaf, _NUMBERS):
            return Scalar(np.asarray(leaf).dtype)
        raise NoPlan


class NativeParameters(Parameters):
    """The parameters of a loaded function, whose types its signature gives."""

    def __init__(self, signature: Signature) -> None:
        self.signature = signature
        self.forms = {len(form): form for form in reversed(call_forms(signature))}
        """The form of a call, by the number of its arguments."""
        self.has_state = signature.has_state
        kinds = (*(parameter.kind for parameter in signature.parameters), *signature.results)
        self.has_lengths = any(
            isinstance(kind, Memref) or declared_shape(kind) or getattr(kind, "dimensions", ())
            for kind in kinds
        )

    def kind_of(self, leaf: Any, path: Path, count: int, has_tangents: bool) -> Kind:
        is_plain = leaf is None or type(leaf) is np.ndarray or isinstance(leaf, _NUMBERS)
        if not is_plain or count not in self.forms:
            raise NoPlan
        position, *keys = path
        parameter = self.signature.parameters[self.forms[count][position]]
        # Whether a struct has been kept depends on which object it is, which no guard tests.
        if keys and (parameter.may_be_kept or self.signature.effects.is_opaque):
            raise NoPlan
        kind = parameter.kind
        for key in keys:
            kind = self._part(kind, key)
        return kind

    def _part(self, kind: Kind, key: object) -> Kind:
        """Returns the kind of a member of a struct, or of an item in a list of several."""
        struct = self.signature.struct(kind)
        if isinstance(key, int) and isinstance(kind, Pointer) and (kind.target or struct):
            return kind.target or kind
        for name, _, member, _ in struct.members if struct else ():
            if name == key:
                return Pointer(None, False, struct=member) if isinstance(member, int) else member
        raise NoPlan


def _limits(dtype: DType) -> tuple[float, float]:
    if dtype.kind == "f":
        largest = min(float(np.finfo(dtype).max), _EXACT_INTEGERS)
        return -largest, largest
    return (0, 1) if dtype.kind == "b" else (np.iinfo(dtype).min, np.iinfo(dtype).max)


class Given(NamedTuple):
    """A leaf of the argument at `position`, which has this `kind`. The script calls it `name`."""

    name: str
    value: Any
    kind: Kind
    has_lengths: bool = False
    """Whether the function has shapes that may depend on its integers."""
    position: int = 0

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
        """Returns what alike arguments have in common."""
        value = self.value
        if not self.is_array:
            return type(value), value if self.is_fixed else None
        if not (value.flags.c_contiguous and value.size and value.dtype.kind in "biufc"):
            raise NoPlan
        shape = value.shape if with_shape else value.ndim > 0
        return value.dtype, shape, value.item() if self.is_fixed else None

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


class GivenCall:
    """The arguments of one call as `leaves`. It raises `NoPlan` if the fast path takes none such.

    With `has_tangents`, the second half of `arguments` has a tangent for each of the first.
    """

    def __init__(
        self, arguments: Sequence[Any], parameters: Parameters, has_tangents: bool
    ) -> None:
        self.arguments = tuple(arguments)
        self.count = len(arguments) // 2 if has_tangents else len(arguments)
        """The number of primals."""
        self.script = Script()
        self.leaves: list[Given] = []
        self.containers: list[Hashable] = []
        """The place, the type and the keys of each container among the arguments."""
        self.unpacking = [f"if len(given) != {len(arguments)}: return MISS"]
        """The lines that check the containers, and give each leaf its name."""
        self._parameters = parameters
        self._has_tangents = has_tangents
        self._unpack("given", dict(enumerate(arguments)), ())

    def _unpack(self, source: str, parts: Any, path: Path) -> None:
        """Names each of `parts`, which the expression `source` lists, and reads them."""
        names = [self.script.fresh_name() for _ in parts]
        self.unpacking.append(f"[{', '.join(names)}] = {source}")
        for name, (key, part) in zip(names, parts.items(), strict=True):
            self._read(name, part, (*path, key))

    def _read(self, name: str, tree: Any, path: Path) -> None:
        if (parts := pytrees.members(tree)) is None:
            position, *keys = path
            primal = (position % self.count, *keys)
            kind = self._parameters.kind_of(tree, primal, self.count, self._has_tangents)
            self.leaves.append(Given(name, tree, kind, self._parameters.has_lengths, position))
            return
        name_of = self.script.name_of
        condition = f"type({name}) is {name_of(type(tree))}"
        if isinstance(tree, dict):
            condition += f" and list({name}) == {name_of(list(tree))}"
            source = f"{name}.values()"
        elif isinstance(tree, list) and any(isinstance(part, _NUMBERS) for part in tree):
            raise NoPlan  # A list of numbers is one array.
        elif isinstance(tree, tuple | list):
            condition += f" and len({name}) == {len(tree)}"
            source = name
        elif dataclasses.is_dataclass(tree):
            source = f"[{', '.join(f'{name}.{field}' for field in parts)}]"
        else:
            raise NoPlan
        self.unpacking.append(f"if not ({condition}): return MISS")
        self.containers.append((path, type(tree), *parts))
        self._unpack(source, parts, path)

    def key(self, with_shapes: bool) -> Hashable:
        """Returns what the calls that can share a plan have in common."""
        return *self.containers, *(leaf.key(with_shapes) for leaf in self.leaves)

    def with_leaves(self, values: Sequence[Any]) -> tuple[Any, ...]:
        """Returns the arguments, with one of `values` in place of each leaf."""
        rest = iter(values)
        return pytrees.mapped(lambda _: next(rest), self.arguments)
