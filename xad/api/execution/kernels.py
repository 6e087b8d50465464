"""A native function as a pure map from arrays to arrays, and its derivatives, which are such too.

A kernel says how its inputs fill the memory that native code works in, and where its outputs are
found afterwards. Nothing here depends on shapes, so one kernel serves calls of every size.
"""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, TypeVar

from xad.api.compiling.program import Program
from xad.api.execution.calls import Callee, callees
from xad.api.signatures.requests import (
    Activity,
    Entry,
    Mode,
    NativeSignature,
    Transform,
    derivative_activity,
)
from xad.api.signatures.signature import is_differentiable, is_value
from xad.errors import XadError

T = TypeVar("T")


class Buffer(NamedTuple):
    """A number or an array that native code is given: a copy of an input, or zeros like one."""

    source: int
    is_float: bool
    is_written: bool
    is_blank: bool = False


class NativeParameter(NamedTuple):
    """A native parameter. It has the layout of one of the user's arguments, unless it is a seed."""

    argument: int | None
    cells: range


class Output(NamedTuple):
    """One of the native results, or else what a cell holds after the call."""

    position: int
    is_result: bool = False


@dataclass(eq=False)
class PureFunction:
    """A derivative's inputs, ports and cells begin with those of the kernel that it is `of`."""

    program: Program
    entry: Entry
    inputs: int
    cells: list[Buffer]
    ports: list[NativeParameter]
    outputs: list[Output]
    of: "PureFunction | None" = None
    places: list[int | None] = field(default_factory=list)
    """The output that is the tangent of each output of `of`, or the adjoint of each input."""
    _made: dict[Hashable, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.stage: NativeSignature = self.entry.stages()[0]

    def once(self, key: Hashable, make: Callable[[], T]) -> T:
        return self._made[key] if key in self._made else self._made.setdefault(key, make())

    @property
    def root(self) -> "PureFunction":
        """That of the user's function."""
        return self.of.root if self.of else self

    @property
    def values(self) -> int:
        """How many of the outputs, at the start, are not derivatives of the last step."""
        return len(self.outputs) - sum(place is not None for place in self.places)

    def is_float(self, output: Output) -> bool:
        if output.is_result:
            return is_differentiable(self.stage.results[output.position].kind.dtype)
        return self.cells[output.position].is_float

    def can_seed(self, output: Output) -> bool:
        is_memory = output.is_result and not is_value(self.stage.results[output.position].kind)
        return self.is_float(output) and not is_memory

    def forward(self, active: tuple[bool, ...]) -> "PureFunction":
        """It takes a tangent for each `active` input, and gives the outputs and their tangents."""
        return self.once(active, lambda: _Derivative(self, active).forward())

    def reverse(
        self, active: tuple[bool, ...], seeded: tuple[bool, ...], keeps: bool
    ) -> "PureFunction":
        """It takes a cotangent for each `seeded` output, and gives adjoints of `active` inputs."""
        key = active, seeded, keeps
        return self.once(key, lambda: _Derivative(self, active).reverse(seeded, keeps))

    @property
    def callee(self) -> Callee:
        return self.once("callee", lambda: Callee(self.program, self.entry, self.stage))

    def _if_possible(self, key: Hashable, steps: Callable[[], Sequence[Transform]]) -> list[Callee]:
        """Each of these is a faster way to what `callee` can do, so a refusal is no failure."""

        def make() -> list[Callee]:
            try:
                return callees(self.program, replace(self.entry, steps=tuple(steps())))
            except XadError:
                return []

        return self.once(key, make)

    def wide(self, width: int) -> list[Callee]:
        def steps() -> Sequence[Transform]:
            *others, last = self.entry.steps
            stacked = (Activity.DUPV if a is Activity.DUP else a for a in last.arguments)
            return *others, replace(last, arguments=tuple(stacked), width=width)

        return self._if_possible(("wide", width), steps)

    def batched(self, varies: tuple[bool, ...], width: int) -> list[Callee]:
        activities = tuple(Activity.BUFFER if each else Activity.SCALAR for each in varies)
        step = Transform(Mode.BATCH, activities, width=width)
        return self._if_possible(step, lambda: (*self.entry.steps, step))

    def split(self) -> list[Callee]:
        *others, last = self.entry.steps
        return self._if_possible("split", lambda: (*others, replace(last, mode=Mode.AUGMENT)))


class _Derivative:
    """Extends a kernel with the shadows of one more request."""

    def __init__(self, of: PureFunction, active: Sequence[bool]) -> None:
        self.of, self.active = of, active
        self.inputs, self.cells, self.ports = of.inputs, list(of.cells), list(of.ports)
        self.shadows: dict[int, int] = {}

    def _new_input(self) -> int:
        self.inputs += 1
        return self.inputs - 1

    def _is_active(self, cell: Buffer) -> bool:
        return cell.is_float and not cell.is_blank and self.active[cell.source]

    def _add_port(self, argument: int | None, cells: Sequence[Buffer]) -> range:
        self.cells += cells
        self.ports.append(
            NativeParameter(argument, range(len(self.cells) - len(cells), len(self.cells)))
        )
        return self.ports[-1].cells

    def _add_shadows(self, mode: Mode, contents: dict[int, int]) -> tuple[Activity, ...]:
        """`contents` has the input that fills the shadow of a cell.

        Floats that are written have a shadow even if nobody asked, since derivatives may pass
        through them. In the shadow of a struct, all that is not a float is as in the struct.
        """

        def shadow(number: int) -> Buffer:
            cell, source = self.cells[number], contents.get(number)
            if not cell.is_float:
                return cell
            is_written = cell.is_written or mode is not Mode.FORWARD
            return Buffer(
                cell.source if source is None else source, True, is_written, source is None
            )

        activities: list[Activity] = []
        for port, slot in zip(self.of.ports, self.of.stage.parameters, strict=True):
            cells = (self.cells[number] for number in port.cells)
            varies = any(self._is_active(c) or (c.is_float and c.is_written) for c in cells)
            activity = derivative_activity(slot.kind, mode, False) if varies else Activity.CONST
            if activity is Activity.DUP:
                made = self._add_port(port.argument, list(map(shadow, port.cells)))
                self.shadows |= zip(port.cells, made, strict=True)
            activities.append(activity)
        return tuple(activities)

    def _kernel(self, step: Transform, derivatives: Sequence[Output | None]) -> PureFunction:
        outputs, places = self.of.outputs * step.keeps, list[int | None]()
        for output in derivatives:
            places.append(None if output is None else len(outputs))
            outputs += [output] if output else []
        of = self.of
        return PureFunction(
            of.program,
            of.entry.then(step),
            self.inputs,
            self.cells,
            self.ports,
            outputs,
            of,
            places,
        )

    def forward(self) -> PureFunction:
        of = self.of
        tangents = {n: self._new_input() for n, is_active in enumerate(self.active) if is_active}
        contents = {n: tangents[c.source] for n, c in enumerate(of.cells) if self._is_active(c)}
        activities = self._add_shadows(Mode.FORWARD, contents)
        floats = tuple(is_differentiable(slot.kind.dtype) for slot in of.stage.results)

        def tangent(output: Output) -> Output | None:
            if output.is_result:
                return Output(len(floats) + sum(floats[: output.position]), True)
            return (
                Output(self.shadows[output.position]) if output.position in self.shadows else None
            )

        tangents = [tangent(output) if of.is_float(output) else None for output in of.outputs]
        return self._kernel(Transform(Mode.FORWARD, activities, floats), tangents)

    def reverse(self, seeded: Sequence[bool], keeps: bool) -> PureFunction:
        of = self.of
        pairs = zip(of.outputs, seeded, strict=True)
        seeds = {output: self._new_input() for output, is_seeded in pairs if is_seeded}
        if not all(map(of.can_seed, seeds)):
            raise XadError(
                f"{of.entry.function}: reverse mode cannot seed a memref that is returned\n"
                "  help: use forward mode, return a tensor, or write to an argument"
            )
        contents = {output.position: n for output, n in seeds.items() if not output.is_result}
        activities = self._add_shadows(Mode.REVERSE, contents)
        results = tuple(Output(n, True) in seeds for n in range(len(of.stage.results)))
        for position in (n for n, is_seeded in enumerate(results) if is_seeded):
            self._add_port(None, [Buffer(seeds[Output(position, True)], True, False)])
        found = {number: Output(shadow) for number, shadow in self.shadows.items()}
        by_value = (p for p, a in zip(of.ports, activities, strict=True) if a is Activity.ACTIVE)
        for position, port in enumerate(by_value, len(results) * keeps):
            found[port.cells[0]] = Output(position, True)
        adjoints = {c.source: found[n] for n, c in enumerate(of.cells) if self._is_active(c)}
        step = Transform(Mode.REVERSE, activities, results, keeps)
        return self._kernel(step, [adjoints.get(number) for number in range(of.inputs)])
