"""Native functions as TensorFlow ops. The gradient of each `Operator` is the op of another."""

# pyright: reportMissingImports=false, reportMissingModuleSource=false

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import tensorflow as tf

from xad.api.interop.closures import Closure, without_tensors
from xad.api.interop.operators import AbstractArray, Operator, floats, placed
from xad.errors import XadError

__all__ = ["wrap"]


def _run(operator: Operator, inputs: Sequence[Any]) -> list[Any]:
    """Calls `operator` at once, or adds a call of it to the graph that is being built."""
    if tf.executing_eagerly():
        return list(map(tf.constant, operator(*inputs)))
    types = [tf.as_dtype(spec.dtype) for spec in operator.outputs]

    def function(*arrays: Any) -> Any:
        outputs = operator(*arrays)
        return outputs[0] if len(outputs) == 1 else outputs

    outputs: Any = tf.numpy_function(function, list(inputs), types, stateful=False)
    outputs = tf.nest.flatten(outputs) if types else []
    return [tf.ensure_shape(t, s.shape) for t, s in zip(outputs, operator.outputs, strict=True)]


def _apply(operator: Operator, inputs: Sequence[Any]) -> list[Any]:
    """Runs `operator` as an op whose gradient is the op of its reverse operator."""
    active, kept = floats(operator.inputs), floats(operator.outputs)
    if not (active and kept):
        return _run(operator, inputs)

    @tf.custom_gradient
    def op(*given: Any) -> tuple[list[Any], Callable[..., list[Any]]]:
        def gradient(*cotangents: Any) -> list[Any]:
            seeds = [
                tf.zeros_like(outputs[i]) if cotangents[i] is None else cotangents[i] for i in kept
            ]
            adjoints = _apply(
                operator.reverse(active), [*inputs, *map(tf.convert_to_tensor, seeds)]
            )
            return placed(adjoints, active, [None] * len(inputs))

        outputs = _run(operator, given)
        return outputs, gradient

    return list(op(*inputs))


def _input(leaf: Any) -> Any:
    """Returns a tensor as an operator's input, a known integer as an int, and else None."""
    if not (tf.is_tensor(leaf) or hasattr(leaf, "__tf_tensor__")):
        return None
    tensor = tf.convert_to_tensor(leaf)
    is_integer = tensor.shape.rank == 0 and tensor.dtype.is_integer
    known = tf.get_static_value(tensor) if is_integer else None
    return tensor if known is None else int(known)


def _spec(tensor: Any, name: str) -> AbstractArray:
    if tensor.shape.rank is None:
        raise XadError(
            f"{name} needs the rank of each tensor\n  help: give it with tf.ensure_shape, "
            "or in the input_signature; a dimension may be None"
        )
    return AbstractArray(tuple(tensor.shape), np.dtype(tensor.dtype.as_numpy_dtype))


def wrap(fun: Callable[..., Any]) -> Callable[..., Any]:
    """Returns `fun`, which xad must be able to transform, as an op for tapes and `tf.function`."""

    @tf.autograph.experimental.do_not_convert
    def function(*arguments: Any, **named: Any) -> Any:
        tree, inputs = without_tensors(arguments, named, _input)
        call = Closure(fun, tree)
        specs = [_spec(tensor, call.name) for tensor in inputs]
        operator, arrange = call.checked_operator(specs, tf.executing_eagerly())
        return arrange(_apply(operator, inputs))

    function.__name__ = getattr(fun, "__name__", "function")
    return function
