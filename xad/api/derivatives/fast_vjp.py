"""The fast path of `vjp`. Its plan runs the forward sweep, and returns closures over the tape."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np

from xad.api.derivatives.linearise import Argnums, FlatCall, NativeVjp
from xad.api.execution.scripts import MISS, NoPlan, Script
from xad.api.execution.tapes import Sweeps, Tape, split_derivative
from xad.api.modules.fast_path import FastPath, OutputForm, Plan, source_of
from xad.api.modules.functions import Function
from xad.api.modules.guards import Given, GivenCall
from xad.api.modules.plain_calls import native_inputs
from xad.api.modules.pure_calls import PureCall
from xad.api.signatures.signature import Array, Pointer, Scalar, is_differentiable


class _Pullback:
    """Runs a plan's reverse sweep, or the general pullback for a cotangent that fails its guards.

    `general` has to run the function again, which nobody can tell, since that has no state.
    """

    def __init__(
        self, general: Callable[..., Any], reverse: Plan, free: Callable[[], None], *primals: Any
    ) -> None:
        self._tape = Tape(reverse, free)
        self._general = general
        self._primals = primals
        self._pullback: Callable[[Any], Any] | None = None

    def __call__(self, cotangent: Any) -> Any:
        adjoints = self._tape.reverse(cotangent)
        if adjoints is not MISS:
            return adjoints
        self._pullback = pullback = self._pullback or self._general(*self._primals)[1]
        return pullback(cotangent)


class VjpFastPath(FastPath):
    """The fast path of `general`, which is `vjp` of `fun` with respect to `argnums`."""

    is_dry = True

    def __init__(self, fun: Function, argnums: Argnums | None, general: Callable[..., Any]) -> None:
        super().__init__(fun._parameters, general)
        self._fun = fun
        self._argnums = argnums

    def write(self, call: GivenCall, forms: Sequence[OutputForm]) -> None:
        """Writes the forward sweep, with the reverse sweep and the release as nested functions."""
        if call.containers:  # Nothing would keep alive the arrays that a struct points at.
            raise NoPlan
        script, given = call.script, call.leaves
        point = FlatCall(self._fun, call.arguments, {}, self._argnums)
        fused = NativeVjp(point)
        assert isinstance(fused.call, PureCall)
        primitive = fused.call.primitive
        derivative = split_derivative(primitive.pure, fused.active)
        if derivative is None or primitive.state or primitive.communicates:
            raise NoPlan
        for each in given:
            if each.is_array:  # The caller may change it before the reverse sweep reads it.
                script.emit(f"{each.name} = {each.name}.copy()")
        form = fused.call.form
        inputs = [x for (x,) in native_inputs(call, self._fun._signature, form, fused.call.bound)]
        with script.watching():
            sweeps = Sweeps(derivative, primitive.placement, inputs)
            values = [script.output(y, y.ndim > 0) for y in sweeps.outputs]
            with script.block("def free():"):
                sweeps.free()
            with script.block("def reverse(cotangent):"):
                seeds = _declare_cotangents(script, sweeps.outputs)
                outputs = [*sweeps.outputs, *sweeps.reverse(seeds)]
                adjoints: list[str] = []
                for position, leaf in zip(point.positions, point.leaves, strict=True):
                    index = derivative.derivative_outputs[form[position]]
                    is_array = isinstance(leaf, np.ndarray)
                    adjoints.append(
                        "None" if index is None else script.output(outputs[index], is_array)
                    )
                script.emit(f"return {source_of(script, (0,) * len(adjoints), adjoints)}")
        names = ", ".join(each.name for each in given)
        pullback = f"{script.name_of(partial(_Pullback, self.general))}(reverse, free, {names})"
        script.emit(f"return {source_of(script, fused.tree, values)}, {pullback}")


def _declare_cotangents(script: Script, outputs: Sequence[Array]) -> list[Array]:
    """Writes the guards on `cotangent`, and returns an example seed for each float output."""
    if len(outputs) != 1:
        script.guard(f"type(cotangent) is tuple and len(cotangent) == {len(outputs)}")
    seeds: list[Array] = []
    for index, output in enumerate(outputs):
        name = script.fresh_name()
        script.emit(f"{name} = cotangent" if len(outputs) == 1 else f"{name} = cotangent[{index}]")
        if not is_differentiable(output.dtype):
            script.guard(f"{name} is None")
            continue
        if output.ndim:
            seed = Given(name, np.zeros_like(output), Pointer(output.dtype, False))
        else:
            seed = Given(name, 0.0, Scalar(output.dtype))
            script.emit(f"if isinstance({name}, float): {name} = float({name})")
        script.guard(f"{seed.condition(script)} and {seed.shape_condition()}")
        seeds.append(seed.declare(script))
    return seeds
