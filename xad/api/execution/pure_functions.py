"""Describes a native function as a pure map from arrays to arrays, and derives more of them.

A `PureFunction` says how its inputs fill the buffers that native code works in, and where its
outputs are found afterwards. For `void scale(double *x, double k)` there are two inputs, two
buffers, and one output, which is the first buffer. Its reverse derivative has one more input, the
cotangent, which fills one more buffer, the shadow of `x`.

Nothing here depends on shapes, so one description serves calls of every size.
"""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from xad.api.compiling.program import Program
from xad.api.execution.calls import Callee, callees
from xad.api.signatures.requests import Activity, Entry, Mode, NativeSignature, Transform
from xad.api.signatures.signature import is_differentiable, is_value
from xad.errors import XadError

T = TypeVar("T")


class Buffer(NamedTuple):
    """A number or an array that native code is given. It starts as the input numbered `source`."""

    source: int
    is_float: bool
    is_written: bool
    is_zeroed: bool = False
    """Whether it takes only its shape from the input, and starts as zeros."""


class NativeParameter(NamedTuple):
    """A parameter of the native function, and its buffers. A struct has one for each leaf."""

    argument: int | None
    """The position of the user's argument whose layout it has, or None for a seed."""
    buffers: range


class Output(NamedTuple):
    """One of the native results, or else the contents of a buffer after the call."""

    position: int
    is_result: bool = False


@dataclass(eq=False)
class PureFunction:
    """A native function as a pure map from arrays to arrays.

    The inputs, parameters and buffers of a derivative begin with those of its `primal`.
    """

    program: Program
    entry: Entry
    input_count: int
    buffers: list[Buffer]
    parameters: list[NativeParameter]
    outputs: list[Output]
    primal: "PureFunction | None" = None
    derivative_outputs: list[int | None] = field(default_factory=list)
    """The output that is the tangent of each primal output, or the adjoint of each primal input."""
    _cache: dict[Hashable, Any] = field(default_factory=dict)

    def _cached(self, key: Hashable, make: Callable[[], T]) -> T:
        return self._cache[key] if key in self._cache else self._cache.setdefault(key, make())

    @cached_property
    def native(self) -> NativeSignature:
        return self.entry.native_signatures()[0]

    @property
    def root(self) -> "PureFunction":
        """The user's own function, under all the derivatives."""
        return self.primal.root if self.primal else self

    @cached_property
    def value_count(self) -> int:
        """The number of outputs, at the start, that are not derivatives of the last transform."""
        return len(self.outputs) - len([n for n in self.derivative_outputs if n is not None])

    @property
    def primal_input_count(self) -> int:
        """The number of inputs, at the start, that are not the last transform's directions."""
        return (self.primal or self).input_count

    def is_float(self, output: Output) -> bool:
        if output.is_result:
            return is_differentiable(self.native.results[output.position].kind.dtype)
        return self.buffers[output.position].is_float

    def can_seed(self, output: Output) -> bool:
        """Returns whether reverse mode takes a cotangent for it. A returned memref has none."""
        is_memory = output.is_result and not is_value(self.native.results[output.position].kind)
        return self.is_float(output) and not is_memory

    def forward(self, active: tuple[bool, ...], returns_primal: bool = True) -> "PureFunction":
        """Returns the function that also takes a tangent for each `active` input.

        It gives the outputs, if `returns_primal`, and then their tangents.
        """
        return self._cached(
            (active, returns_primal),
            lambda: _DerivativeBuilder(self, active).forward(returns_primal),
        )

    def reverse(
        self, active: tuple[bool, ...], seeded: tuple[bool, ...], returns_primal: bool
    ) -> "PureFunction":
        """Returns the function that also takes a cotangent for each `seeded` output.

        It gives the outputs, if `returns_primal`, and then the adjoints of the `active` inputs.
        """
        return self._cached(
            (active, seeded, returns_primal),
            lambda: _DerivativeBuilder(self, active).reverse(seeded, returns_primal),
        )

    @property
    def callee(self) -> Callee:
        return self._cached("callee", lambda: Callee(self.program, self.entry, self.native))

    def _try_compiling(self, *transforms: Transform) -> list[Callee]:
        """Compiles a faster way to what `callee` can do, or returns no callees if that fails."""

        def compile_them() -> list[Callee]:
            try:
                return callees(self.program, replace(self.entry, transforms=transforms))
            except XadError:
                return []

        return self._cached(("callees", transforms), compile_them)

    def shadows(self) -> dict[int, NativeParameter]:
        """Returns the shadows of the last transform, by the positions of their primals."""
        assert self.primal is not None
        activities = self.entry.transforms[-1].arguments
        duplicated = (n for n, activity in enumerate(activities) if activity is Activity.DUP)
        return dict(zip(duplicated, self.parameters[len(self.primal.parameters) :], strict=False))

    def _starts_as_zeros(self, parameter: NativeParameter) -> bool:
        buffers = (self.buffers[number] for number in parameter.buffers)
        return all(buffer.is_zeroed and buffer.is_written for buffer in buffers)

    def wide(self, width: int, has_dense_rows: bool) -> Callee:
        """Returns this derivative with `width` lanes, or with one if they would fail."""
        *others, last = self.entry.transforms
        stacked = tuple(Activity.DUPV if a is Activity.DUP else a for a in last.arguments)
        last = replace(last, arguments=stacked, width=width, has_dense_rows=has_dense_rows)
        zeros = (n for n, shadow in self.shadows().items() if self._starts_as_zeros(shadow))
        found = self._try_compiling(*others, replace(last, zero_shadows=tuple(zeros)))
        return found[0] if found else self.callee

    def batched(self, varies: Sequence[bool], width: int) -> list[Callee]:
        """Returns a batch over the parameters that vary, and the function for leftover items."""
        activities = tuple(Activity.BUFFER if each else Activity.SCALAR for each in varies)
        batch = Transform(Mode.BATCH, activities, width=width)
        return self._try_compiling(*self.entry.transforms, batch)

    def split(self) -> list[Callee]:
        """Returns the two sweeps of this reverse derivative, and the function that frees a tape."""
        *others, last = self.entry.transforms
        return self._try_compiling(*others, replace(last, mode=Mode.AUGMENT))


class _DerivativeBuilder:
    """Extends a pure function with the inputs and shadows of one more derivative."""

    def __init__(self, primal: PureFunction, active: Sequence[bool]) -> None:
        self.primal = primal
        self.active = active
        self.input_count = primal.input_count
        self.buffers = list(primal.buffers)
        self.parameters = list(primal.parameters)
        self.shadows: dict[int, int] = {}
        """The number of the shadow of each buffer that has one."""

    def _new_input(self) -> int:
        self.input_count += 1
        return self.input_count - 1

    def _is_active(self, buffer: Buffer) -> bool:
        return buffer.is_float and not buffer.is_zeroed and self.active[buffer.source]

    def _add_parameter(self, argument: int | None, buffers: Sequence[Buffer]) -> range:
        numbers = range(len(self.buffers), len(self.buffers) + len(buffers))
        self.buffers += buffers
        self.parameters.append(NativeParameter(argument, numbers))
        return numbers

    def _add_shadows(self, mode: Mode, sources: dict[int, int]) -> tuple[Activity, ...]:
        """Adds the shadow parameters, and returns the activity of each primal parameter.

        `sources` has the input that fills the shadow of a buffer. Any other shadow starts as zeros.
        """

        def shadow(number: int) -> Buffer:
            buffer = self.buffers[number]
            if not buffer.is_float:  # In the shadow of a struct, such a member is as in the struct.
                return buffer
            is_written = buffer.is_written or mode is not Mode.FORWARD
            source = sources.get(number, buffer.source)
            return Buffer(source, True, is_written, is_zeroed=number not in sources)

        activities: list[Activity] = []
        for parameter, flat in zip(
            self.primal.parameters, self.primal.native.parameters, strict=True
        ):
            buffers = (self.buffers[number] for number in parameter.buffers)
            # Derivatives may pass through floats that are written, even if nobody asked for theirs.
            if not any(self._is_active(b) or (b.is_float and b.is_written) for b in buffers):
                activities.append(Activity.CONST)
            elif is_value(flat.kind) and mode is not Mode.FORWARD:
                activities.append(Activity.ACTIVE)
            else:
                activities.append(Activity.DUP)
                added = self._add_parameter(
                    parameter.argument, list(map(shadow, parameter.buffers))
                )
                self.shadows |= zip(parameter.buffers, added, strict=True)
        return tuple(activities)

    def _build(self, transform: Transform, derivatives: Sequence[Output | None]) -> PureFunction:
        """Returns the derivative. `derivatives` says where each tangent or adjoint is found."""
        outputs = list(self.primal.outputs) if transform.returns_primal else []
        derivative_outputs: list[int | None] = []
        for output in derivatives:
            derivative_outputs.append(None if output is None else len(outputs))
            if output is not None:
                outputs.append(output)
        return PureFunction(
            self.primal.program,
            self.primal.entry.then(transform),
            self.input_count,
            self.buffers,
            self.parameters,
            outputs,
            self.primal,
            derivative_outputs,
        )

    def forward(self, returns_primal: bool) -> PureFunction:
        primal = self.primal
        tangents = {n: self._new_input() for n, is_active in enumerate(self.active) if is_active}
        sources = {
            n: tangents[b.source] for n, b in enumerate(primal.buffers) if self._is_active(b)
        }
        activities = self._add_shadows(Mode.FORWARD, sources)
        has_tangent = tuple(is_differentiable(flat.kind.dtype) for flat in primal.native.results)

        def tangent(output: Output) -> Output | None:
            if not primal.is_float(output):
                return None
            if output.is_result:  # The tangents of the results follow all the results.
                start = len(has_tangent) if returns_primal else 0
                return Output(start + has_tangent[: output.position].count(True), True)
            shadow = self.shadows.get(output.position)
            return None if shadow is None else Output(shadow)

        transform = Transform(Mode.FORWARD, activities, has_tangent, returns_primal)
        return self._build(transform, list(map(tangent, primal.outputs)))

    def reverse(self, seeded: Sequence[bool], returns_primal: bool) -> PureFunction:
        primal = self.primal
        pairs = zip(primal.outputs, seeded, strict=True)
        seeds = {output: self._new_input() for output, is_seeded in pairs if is_seeded}
        if not all(map(primal.can_seed, seeds)):
            raise XadError(
                f"{primal.entry.function}: reverse mode cannot seed a memref that is returned\n"
                "  help: use forward mode, return a tensor, or write to an argument"
            )
        # A buffer's seed goes in its shadow, and a result's is one more parameter.
        sources = {output.position: n for output, n in seeds.items() if not output.is_result}
        activities = self._add_shadows(Mode.REVERSE, sources)
        results = [Output(n, is_result=True) for n in range(len(primal.native.results))]
        for result in results:
            if result in seeds:
                self._add_parameter(None, [Buffer(seeds[result], is_float=True, is_written=False)])

        # An adjoint is found in a shadow, or among the results if its argument is passed by value.
        found = {number: Output(shadow) for number, shadow in self.shadows.items()}
        by_value = (
            parameter
            for parameter, activity in zip(primal.parameters, activities, strict=True)
            if activity is Activity.ACTIVE
        )
        for position, parameter in enumerate(by_value, len(results) if returns_primal else 0):
            found[parameter.buffers[0]] = Output(position, is_result=True)
        adjoints = {b.source: found[n] for n, b in enumerate(primal.buffers) if self._is_active(b)}
        has_seed = tuple(result in seeds for result in results)
        transform = Transform(Mode.REVERSE, activities, has_seed, returns_primal)
        return self._build(transform, [adjoints.get(n) for n in range(primal.input_count)])
