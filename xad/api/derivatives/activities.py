"""`autodiff` and `fwddiff`: one request on the caller's own memory, with explicit activities."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from xad.api.execution.calls import Passed, callees
from xad.api.modules import in_place
from xad.api.modules.functions import Function
from xad.api.modules.in_place import CopyInOut
from xad.api.modules.pure_calls import to_user_value
from xad.api.signatures.requests import Activity, Mode, Transform
from xad.api.signatures.signature import Array, Parameter, Role, is_differentiable, is_value
from xad.api.traced.tracing import is_concrete
from xad.api.values import arguments, layouts, pytrees
from xad.api.values.conversion import ArgumentError, Converter, derivative
from xad.api.values.layouts import Argument
from xad.errors import XadError
from xad.limits import WIDEST


@dataclass
class Const:
    """An argument with no derivative."""

    value: Any


@dataclass
class Active:
    """In reverse mode, a float or a tensor whose adjoint is returned."""

    value: Any


class Duplicated:
    """An argument and its shadows, one for each lane. In forward mode they are its tangents."""

    def __init__(self, value: Any, *shadows: Any) -> None:
        self.value, self.shadows = value, shadows


@dataclass
class DuplicatedV:
    """An argument and one shadow, whose leading dimension is the lanes."""

    value: Any
    shadow: Any


_ACTIVITIES = {
    Const: Activity.CONST,
    Active: Activity.ACTIVE,
    Duplicated: Activity.DUP,
    DuplicatedV: Activity.DUPV,
}


def _activity(marked: Any, argument: Argument, parameter: Parameter, mode: Mode) -> Activity:
    """Returns the activity that `marked` asks for, after checking it against the parameter."""
    name = parameter.name
    by_value = is_value(parameter.kind)
    may_vary = any(leaf.dtype.kind in "fV" for leaf in argument.leaves)
    if (activity := _ACTIVITIES.get(type(marked))) is None and may_vary:
        raise ArgumentError(
            name, "needs an activity: xad.Const, xad.Active, xad.Duplicated or xad.DuplicatedV"
        )
    if activity in (None, Activity.CONST):
        return Activity.CONST
    if not may_vary:
        raise ArgumentError(name, "has no floats, and so no derivative\n  help: make it xad.Const")
    if activity is Activity.ACTIVE and not (by_value and mode is Mode.REVERSE):
        raise ArgumentError(
            name, "cannot be xad.Active\n  help: make it xad.Duplicated, with a shadow"
        )
    if activity is not Activity.ACTIVE and by_value and mode is Mode.REVERSE:
        raise ArgumentError(
            name, "is passed by value, so no shadow can be added to\n  help: make it xad.Active"
        )
    return activity


def _shapes(value: Any, name: str) -> dict[str, tuple[Any, ...]]:
    """Returns the dtype and the shape of each leaf of `value`, by the leaf's name."""
    pairs = zip(layouts.names(value, name), pytrees.leaves(value), strict=True)
    return {its_name: (leaf.dtype, leaf.shape) for its_name, leaf in pairs}


class _Request:
    """The arguments of one request, checked and placed."""

    def __init__(self, fun: Function, marked: Sequence[Any], mode: Mode) -> None:
        if not isinstance(fun, Function):
            raise XadError(f"xad.{mode} takes a function of a module from xad.load, not {fun!r}")
        self.fun = fun
        self.signature = fun._signature
        self.mode = mode
        if any(parameter.role is Role.RESULT for parameter in self.signature.parameters):
            raise XadError(f"{self.signature} returns a struct\n  help: use xad.jvp or xad.vjp")
        form, marked = arguments.match_form(self.signature, fun._forms[:1], marked, {})
        values = [x.value if type(x) in _ACTIVITIES else x for x in marked]
        converted = arguments.convert(self.signature, form, values, in_place=True)
        if not is_concrete(pytrees.leaves(converted)):
            raise XadError(f"xad.{mode} cannot be transformed\n  help: use xad.jvp or xad.vjp")
        bound = arguments.bind(self.signature, form, converted)
        self.places = in_place.place_arguments(self.signature, form, values, bound, is_dense=True)
        marked = [*marked, *[Const(None)] * (len(self.places) - len(marked))]  # These are extents.
        self.activities: list[Activity] = []
        self.widths: dict[int, str] = {}
        with arguments.reporting_errors(self.signature):
            for each, primal in zip(marked, list(self.places), strict=True):
                self.activities.append(_activity(each, primal.argument, primal.parameter, mode))
                if isinstance(each, Duplicated):
                    self.note_width(len(each.shadows), primal.name)
                    self.places += (self._shadow(x, primal, False) for x in each.shadows)
                elif isinstance(each, DuplicatedV):
                    self.places.append(self._shadow(each.shadow, primal, True))
        in_place.keep_overlaps(self.signature, self.places[len(marked) :])

    def note_width(self, width: int, name: str) -> None:
        """Checks that `name` has a valid number of lanes, and as many as all others have."""
        self.widths.setdefault(width, name)
        if len(self.widths) > 1:
            first, its_name = next(iter(self.widths.items()))
            raise ArgumentError(name, f"has {width} lanes, and '{its_name}' has {first}")
        if not 1 <= width <= WIDEST:
            raise ArgumentError(
                name, f"has {width} lanes, and the width must be from 1 to {WIDEST}"
            )

    def _shadow(self, given: Any, primal: CopyInOut, has_rows: bool) -> CopyInOut:
        """Checks a shadow against its primal, and places it. With `has_rows` it has all lanes."""
        parameter = primal.parameter
        name = f"shadow of {primal.name}"
        value = lane = Converter(self.signature, True).parameter(given, parameter.kind, name)
        if has_rows:
            leaves = pytrees.leaves(value)
            for leaf in leaves:
                self.note_width(len(leaf) if leaf.ndim else 0, name)
            lane = pytrees.with_leaves(value, (leaf[0, ...] for leaf in leaves))
            lane = Converter(self.signature, False).parameter(lane, parameter.kind, name)
        found = _shapes(lane, name)
        for part, (dtype, shape) in _shapes(primal.value, name).items():
            if found.get(part) != (dtype, shape):
                each = " for each lane" if has_rows else ""
                raise ArgumentError(part, f"must hold {dtype} in shape {shape}{each}")
        is_reverse = self.mode is Mode.REVERSE
        if pytrees.is_array(value) and np.shares_memory(value, primal.value):
            if is_reverse or parameter.is_written:
                raise ArgumentError(name, "overlaps the argument itself\n  help: pass a copy")
            value = value.copy()  # To native code, what is its own shadow is a constant.
        argument = Argument(lane, parameter, self.signature)
        return CopyInOut(
            given, value, argument, parameter, name, has_rows, is_reverse, is_dense=True
        )

    def run(self, results: tuple[bool, ...], seeds: Sequence[Array] = ()) -> tuple[Any, ...]:
        """Compiles and calls the derivative. `results` says which results are active."""
        width = next(iter(self.widths), 1)
        transform = Transform(self.mode, tuple(self.activities), results, width=width)
        (callee,) = callees(self.fun._program, self.fun._entry.then(transform))
        passed: list[Passed] = [place.memory.passed for place in self.places]
        found = callee([*passed, *seeds])
        in_place.write_back(self.signature, self.places)
        has_lanes = width > 1 or Activity.DUPV in self.activities
        return tuple(
            to_user_value(rows if has_lanes and flat.per_lane else rows[0, ...])
            for flat, rows in zip(callee.signature.results, found, strict=True)
        )


def fwddiff(fun: Function, *marked: Any) -> tuple[Any, ...]:
    """Runs forward mode in place. Returns the results of `fun`, and then their tangents.

    The shadow of what `fun` writes receives its tangent. With N lanes, each tangent that is
    returned has a leading dimension N.
    """
    request = _Request(fun, marked, Mode.FORWARD)
    return request.run(tuple(is_differentiable(kind.dtype) for kind in request.signature.results))


def autodiff(
    fun: Function, *marked: Any, seed: Any = 1.0, width: int | None = None
) -> tuple[Any, ...]:
    """Runs reverse mode in place. Returns the results, and then the `Active` arguments' adjoints.

    Adjoints are added to the shadows, where those of outputs are the seeds and end as zero. `seed`
    is that of the result, or a tuple for several. It may have a leading dimension for the lanes,
    whose number comes from the shadows or from `width`.
    """
    request = _Request(fun, marked, Mode.REVERSE)
    kinds = request.signature.results
    results = tuple(is_differentiable(kind.dtype) and is_value(kind) for kind in kinds)
    seeded = [kind for kind, is_seeded in zip(kinds, results, strict=True) if is_seeded]
    given = seed if isinstance(seed, tuple) and len(seeded) > 1 else [seed] * len(seeded)
    seeds: list[Array] = []
    with arguments.reporting_errors(request.signature):
        if width is not None:
            request.note_width(width, "width")
        if len(given) != len(seeded):
            raise ArgumentError(
                "seed", f"must have one entry for each of the {len(seeded)} float results"
            )
        for value, kind in zip(given, seeded, strict=True):
            extents = getattr(kind, "shape", ())
            if not all(isinstance(size, int) for size in extents):
                raise ArgumentError(
                    "seed", "is for a result whose shape is not known\n  help: use xad.vjp"
                )
            lanes = (len(value),) if np.ndim(value) == len(extents) + 1 else ()
            if lanes:
                request.note_width(len(value), "seed")
            like = np.zeros((*lanes, *extents), kind.dtype)
            array = np.ascontiguousarray(derivative(value, like, "seed"))
            seeds.append(array.reshape((*(lanes or [1]), *extents)))
    return request.run(results, seeds)
