"""Native functions as PyTorch operators.

One `torch.autograd.Function` calls any `Operator`, and each of its rules applies it to another.
"""

# pyright: reportMissingImports=false, reportMissingModuleSource=false

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from torch import Tensor

from xad.api.interop.closures import Closure, without_tensors
from xad.api.interop.operators import AbstractArray, Operator, Positions, floats, picked, placed
from xad.api.signatures.signature import Array
from xad.errors import XadError

__all__ = ["wrap"]


@dataclass
class _Step:
    """One application of an operator. It keeps a tape if any inputs are `taped`.

    The application of a reverse operator may instead be given the `pullback` of such a tape.
    """

    operator: Operator
    taped: Positions = ()
    pullback: Callable[..., list[Array]] | None = None

    def __call__(self, *inputs: Array) -> list[Array]:
        if self.taped:
            outputs, self.pullback = self.operator.taped(self.taped, *inputs)
            return outputs
        if self.pullback and self.operator.linear:
            return self.pullback(*inputs[self.operator.linear.start :])
        return self.operator(*inputs)


class _Function(torch.autograd.Function):
    """The autograd function of every operator. Its first argument says which one it runs."""

    @staticmethod
    def forward(step: _Step, *inputs: Tensor) -> tuple[Tensor, ...]:
        arrays = [tensor.numpy(force=True) for tensor in inputs]
        device = next((t.device for t in inputs if t.device.type != "cpu"), "cpu")
        outputs: list[Array] = []
        for output in step(*arrays):
            is_shared = any(np.may_share_memory(output, other) for other in (*arrays, *outputs))
            outputs.append(output.copy() if is_shared or not output.flags.writeable else output)
        return tuple(torch.from_numpy(output).to(device) for output in outputs)

    @staticmethod
    def setup_context(ctx: Any, inputs: tuple[Any, ...], output: tuple[Tensor, ...]) -> None:
        step, *tensors = inputs
        ctx.operator, ctx.taped = step.operator, step.taped
        ctx.set_materialize_grads(False)
        ctx.mark_non_differentiable(*(t for t in output if not t.is_floating_point()))
        # PyTorch drops saved tensors when it has done with the graph, and so the tape.
        holder: Any = torch.empty(0)
        holder.pullback = step.pullback if step.taped else None
        ctx.save_for_backward(*tensors, holder)
        ctx.save_for_forward(*tensors, holder)

    @staticmethod
    def backward(ctx: Any, *cotangents: Tensor | None) -> tuple[Tensor | None, ...]:
        operator: Operator = ctx.operator
        *inputs, holder = ctx.saved_tensors
        active = tuple(i for i in floats(operator.inputs) if ctx.needs_input_grad[i + 1])
        seeds = (
            _zeros(operator.outputs[index]) if (seed := cotangents[index]) is None else seed
            for index in floats(operator.outputs)
        )
        pullback = getattr(holder, "pullback", None) if active == ctx.taped else None
        adjoints = _apply(_Step(operator.reverse(active), pullback=pullback), *inputs, *seeds)
        return None, *placed(adjoints, active, [None] * len(inputs))

    @staticmethod
    def jvp(ctx: Any, _: None, *tangents: Tensor | None) -> tuple[Tensor | None, ...]:  # pyright: ignore
        operator: Operator = ctx.operator
        active = tuple(i for i in floats(operator.inputs) if tangents[i] is not None)
        inputs = *ctx.saved_tensors[:-1], *picked(tangents, active)
        found = _apply(_Step(operator.forward(active)), *inputs)
        return tuple(placed(found, floats(operator.outputs), [None] * len(operator.outputs)))

    @staticmethod
    def vmap(info: Any, in_dims: Sequence[int | None], step: _Step, *inputs: Tensor) -> Any:  # pyright: ignore
        axes = in_dims[1:]
        operator = step.operator.mapped([axis is not None for axis in axes], info.batch_size)
        moved = (t if a is None else t.movedim(a, 0) for t, a in zip(inputs, axes, strict=True))
        outputs = _apply(_Step(operator), *moved)
        return outputs, (0,) * len(outputs)


def _apply(step: _Step, *inputs: Tensor) -> Any:
    return _Function.apply(step, *inputs)


def _zeros(spec: AbstractArray) -> Tensor:
    return torch.from_numpy(np.zeros(*spec))


def _spec(tensor: Tensor, name: str) -> AbstractArray:
    """Returns the type of a tensor, after checking that native code can take it."""
    try:
        dtype = np.dtype(str(tensor.dtype).removeprefix("torch."))
    except TypeError:
        dtype = None
    if dtype is None or dtype.kind not in "biufc" or tensor.layout != torch.strided:
        raise XadError(
            f"{name} cannot take a {tensor.layout} tensor of {tensor.dtype}\n"
            "  help: convert it with .float(), .double() or .to_dense()"
        )
    if tensor.requires_grad and not floats([spec := AbstractArray((), dtype)]):
        raise XadError(
            f"{name} has no derivative with respect to a tensor of {spec.dtype}\n"
            "  help: use float32 or float64, or detach it"
        )
    return AbstractArray(tuple(tensor.shape), dtype)


def _input(leaf: Any) -> Any:
    """Returns a tensor as an operator's input, a known integer as an int, and else None."""
    if not isinstance(leaf, Tensor):
        return None
    if leaf.ndim == 0 and not (leaf.is_floating_point() or leaf.is_complex()):
        with suppress(RuntimeError):  # Under `vmap` it has many values.
            return int(leaf)
    return leaf


def _called(fun: Callable[..., Any], arguments: Any, named: Any) -> Any:
    tree, inputs = without_tensors(arguments, named, _input)
    call = Closure(fun, tree)
    specs = [_spec(tensor, call.name) for tensor in inputs]
    operator, arrange = call.checked_operator(specs, is_eager=True)
    taped = tuple(i for i, tensor in enumerate(inputs) if tensor.requires_grad)
    is_recorded = torch.is_grad_enabled() and operator.has_tape and bool(floats(operator.outputs))
    return arrange(_apply(_Step(operator, taped if is_recorded else ()), *inputs))


def wrap(fun: Callable[..., Any]) -> Callable[..., Any]:
    """Returns `fun`, which xad must be able to transform, as a function on PyTorch's tensors."""

    def function(*arguments: Any, **named: Any) -> Any:
        call: Any = torch.compiler.disable(_called) if torch.compiler.is_compiling() else _called
        return call(fun, arguments, named)

    function.__name__ = getattr(fun, "__name__", "function")
    return function
