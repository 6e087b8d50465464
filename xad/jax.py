"""Native functions as JAX functions.

One primitive calls any `Operator`, and each of its rules binds the primitive again to another.
"""

# pyright: reportMissingImports=false, reportMissingModuleSource=false

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

import jax
import jax.core
import jax.numpy as jnp
import numpy as np
from jax.extend.core import Primitive
from jax.interpreters import ad, batching, mlir

from xad.api.interop import custom_calls
from xad.api.interop.closures import Closure, without_tensors
from xad.api.interop.operators import AbstractArray, Operator, floats, picked, placed
from xad.errors import XadError

__all__ = ["wrap"]

_ENABLE_X64 = '  help: JAX has 64-bit arrays only after jax.config.update("jax_enable_x64", True)'
_TARGET = "xad_thunk"

_call = Primitive("xad_call")
_call.multiple_results = True


def _evaluate(*inputs: Any, operator: Operator) -> list[Any]:
    return list(map(jnp.asarray, operator(*inputs)))


def _shapes(*_: Any, operator: Operator) -> list[Any]:
    return [jax.core.ShapedArray(*spec) for spec in operator.outputs]


def _call_back(*inputs: Any, operator: Operator) -> list[Any]:
    outputs = [jax.ShapeDtypeStruct(*spec) for spec in operator.outputs]
    return jax.pure_callback(operator, outputs, *inputs)


@cache
def _register_handler() -> None:
    jax.ffi.register_ffi_target(_TARGET, jax.ffi.pycapsule(custom_calls.handler()), platform="cpu")


def _call_natively(*inputs: Any, operator: Operator) -> Sequence[Any]:
    if (target := custom_calls.target_of(operator)) is None:
        return _call_back(*inputs, operator=operator)
    _register_handler()
    outputs = [jax.ShapeDtypeStruct(*spec) for spec in operator.outputs]
    return jax.ffi.ffi_call(_TARGET, outputs)(*inputs, target=np.int64(target.ctypes.data))


def _jvp(primals: Sequence[Any], tangents: Sequence[Any], *, operator: Operator) -> tuple[Any, Any]:
    outputs = _call.bind(*primals, operator=operator)
    found = [ad.Zero(jax.typeof(output).to_tangent_aval()) for output in outputs]
    active = tuple(i for i in floats(operator.inputs) if not isinstance(tangents[i], ad.Zero))
    if active and (kept := floats(operator.outputs)):
        given = *primals, *picked(tangents, active)
        found = placed(_call.bind(*given, operator=operator.forward(active)), kept, found)
    return outputs, found


def _transpose(cotangents: Sequence[Any], *inputs: Any, operator: Operator) -> list[Any]:
    linear = operator.linear
    if linear is None or any(map(ad.is_undefined_primal, inputs[: linear.start])):
        raise XadError(f"{operator} is not known to be linear, so JAX cannot transpose it")
    given = *inputs[: linear.start], *map(ad.instantiate_zeros, cotangents)
    found = [None] * linear.start + list(_call.bind(*given, operator=linear.transposed()))
    return [c if ad.is_undefined_primal(x) else None for c, x in zip(found, inputs, strict=True)]


def _batch(inputs: Sequence[Any], axes: Sequence[Any], *, operator: Operator) -> tuple[Any, Any]:
    size = next(x.shape[axis] for x, axis in zip(inputs, axes, strict=True) if axis is not None)
    # Linear inputs are all stacked, so that the transpose has nothing to sum.
    start = operator.linear.start if operator.linear else len(inputs)
    stacked = [axis is not None or index >= start for index, axis in enumerate(axes)]
    given = (
        batching.bdim_at_front(x, axis, size) if has else x
        for x, axis, has in zip(inputs, axes, stacked, strict=True)
    )
    outputs = _call.bind(*given, operator=operator.mapped(stacked, size))
    return outputs, [0] * len(outputs)


_call.def_impl(_evaluate)
_call.def_abstract_eval(_shapes)
mlir.register_lowering(_call, mlir.lower_fun(_call_back, multiple_results=True))
mlir.register_lowering(_call, mlir.lower_fun(_call_natively, multiple_results=True), "cpu")
ad.primitive_jvps[_call] = _jvp
ad.primitive_transposes[_call] = _transpose
batching.primitive_batchers[_call] = _batch


def _input(leaf: Any) -> Any:
    """Returns an array as an operator's input, a known integer as an int, and else None."""
    if isinstance(leaf, jax.core.Tracer):
        return leaf
    if not isinstance(leaf, jax.Array):
        return None
    return int(leaf) if leaf.ndim == 0 and leaf.dtype.kind in "iu" else leaf


def wrap(fun: Callable[..., Any]) -> Callable[..., Any]:
    """Returns `fun`, which xad must be able to transform, as a function that JAX can transform."""

    def function(*arguments: Any, **named: Any) -> Any:
        tree, inputs = without_tensors(arguments, named, _input)
        call = Closure(fun, tree)
        try:
            operator, arrange = call.checked_operator(list(map(AbstractArray.of, inputs)))
        except XadError as error:
            if jax.dtypes.canonicalize_dtype(np.float64) == np.float64 or "64" not in str(error):
                raise
            raise XadError(f"{str(error).splitlines()[0]}\n{_ENABLE_X64}") from None
        for spec in operator.outputs:
            if None in spec.shape:
                raise XadError(
                    f"the shape of an output of {operator} depends on an integer that JAX traces\n"
                    "  help: name that argument in jax.jit's static_argnums"
                )
            if jax.dtypes.canonicalize_dtype(spec.dtype) != spec.dtype:
                raise XadError(f"{operator} gives {spec.dtype} values\n{_ENABLE_X64}")
        return arrange(_call.bind(*inputs, operator=operator))

    function.__name__ = getattr(fun, "__name__", "function")
    return function
