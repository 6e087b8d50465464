"""The trace of `jit`, which records each primitive as a node of a graph and runs nothing."""

from collections.abc import Hashable, Sequence
from contextvars import Token
from dataclasses import dataclass
from math import prod
from typing import Any, Self

import numpy as np

from xad.api.execution.lanes import leading_shape
from xad.api.execution.native_calls import NativeCall
from xad.api.signatures.signature import Array, DType, Shape
from xad.api.staging.foreign_calls import ForeignCall
from xad.api.traced import operations
from xad.api.traced.arrays import Tracer
from xad.api.traced.elementwise import Elementwise, Extreme, Where
from xad.api.traced.indexing import CheckedIndices
from xad.api.traced.operations import (
    Broadcast,
    Concatenate,
    Contract,
    Linear,
    Slice,
    Sum,
    Update,
    blank,
)
from xad.api.traced.refusals import refuse
from xad.api.traced.tracing import (
    Primitive,
    Trace,
    Traced,
    Value,
    Values,
    WithRule,
    as_value,
    staging,
)

_COMPILABLE = (Linear, Contract, Elementwise, Extreme, CheckedIndices)
_LONGEST_SINGLE_SUM = 4096
"""A longer sum is taken in double precision, since NumPy's pairwise sums lose few digits."""
_MOST_PARTS = 4
_FEWEST_SPLIT = 64
"""Limits on the concatenations that are worked on part by part, which makes more code."""


@dataclass(frozen=True)
class Input:
    """The function's parameter at this position."""

    position: int


@dataclass(frozen=True)
class Literal:
    """One number, as its bytes, by which -0.0 differs from 0.0 and a NaN equals itself."""

    data: bytes


@dataclass(frozen=True)
class Written:
    """What a `ForeignCall` leaves in its operand at this position."""

    position: int


@dataclass(eq=False)
class Node:
    """An array, and how it is made. `op` is a primitive, or one of the classes above."""

    op: Any
    operands: tuple["Node", ...]
    shape: Shape
    dtype: DType

    @property
    def size(self) -> int:
        return prod(self.shape)


def _without_repeats(array: Array) -> Array:
    """Returns `array` with size 1 along each axis on which it is constant."""
    bits = array.view(f"u{array.itemsize}")
    for axis in range(array.ndim):
        first = (*[slice(None)] * axis, slice(1))
        if not bits.strides[axis] or (bits == bits[first]).all():
            bits = bits[first]
    return bits.view(array.dtype)


def _is_own_window(update: Update, whole: Node, part: Node) -> bool:
    """Returns whether an update puts back what is there, as the last step of `u[1:] += x` does."""
    return part.op == Slice(update.ranges) and part.operands == (whole,)


class Stager(Trace):
    """A trace whose note on each value is its `Node`. The values themselves are blank.

    `inputs` has a node for each parameter. After the caller's arguments come the `captured` values:
    constant arrays, and values of other traces that the function took from its surroundings.
    """

    differentiates = False

    def __init__(self) -> None:
        self.nodes: list[Node] = []
        self.inputs: list[Node] = []
        self.captured: list[Value] = []
        self.has_rules = False
        """Whether a function with a custom rule was called, which the engine knows nothing of."""
        self._known: dict[Hashable, Node] = {}
        self._outer_stager: Token[Trace | None]

    def __enter__(self) -> Self:
        self._outer_stager = staging.set(self)
        return super().__enter__()

    def __exit__(self, *details: Any) -> None:
        staging.reset(self._outer_stager)
        super().__exit__(*details)

    def _node(self, op: Any, operands: Sequence[Node], like: Value) -> Node:
        """Returns the node for `op`, which is an earlier one if that computes the same."""
        if like.dtype.kind not in "biuf" or like.dtype == np.float16 or not like.dtype.isnative:
            refuse(f"an array of {like.dtype} under jit", "keep to float32, float64 and integers")
        key = op, *operands, like.shape, like.dtype
        if key not in self._known:
            self._known[key] = Node(op, tuple(operands), like.shape, like.dtype)
            self.nodes.append(self._known[key])
        return self._known[key]

    def _wrap(self, node: Node) -> Value:
        # An empty array has no contents to compute, so no later step has to allow for one.
        if not node.size:
            return np.empty(node.shape, node.dtype)
        return Tracer(self, blank(node.shape, node.dtype), node)

    def parameter(self, like: Value) -> Value:
        """Adds a parameter with the shape and dtype of `like`, and returns what stands for it."""
        self.inputs.append(self._node(Input(len(self.inputs)), (), like))
        traced = self._wrap(self.inputs[-1])
        if isinstance(traced, Tracer):  # Any parameter may be differentiated later.
            traced.origins = frozenset([object()])
        return traced

    def _capture(self, key: Hashable, value: Value) -> Node:
        if key not in self._known:
            self.captured.append(value)
            self.parameter(value)
            self._known[key] = self.inputs[-1]
        return self._known[key]

    def node_of(self, x: Any) -> Node:
        """Returns the node for any value. A constant array is copied, since it may change."""
        value, note = self.unwrap(as_value(x))
        if note is not None:
            return note
        if isinstance(value, Traced):
            return self._capture(id(value), value)
        if not value.size or value.dtype.kind not in "biuf":
            return self._node(Literal(bytes(value.itemsize)), (), value)
        core = _without_repeats(value)
        data = core.tobytes()
        if core.size == 1:
            node = self._node(Literal(data), (), core)
        else:
            copy = np.frombuffer(data, core.dtype).reshape(core.shape)
            node = self._capture((data, core.shape, core.dtype), copy)
        if core.shape == value.shape:
            return node
        return self._node(Broadcast(core.shape, value.shape), [node], value)

    def process(self, primitive: Primitive, inputs: Values, notes: Sequence[Any]) -> Values:
        pairs = zip(inputs, notes, strict=True)
        values = [x if note is None else self._wrap(note) for x, note in pairs]
        if isinstance(primitive, WithRule):
            self.has_rules = True
            return primitive.function(values)
        if isinstance(primitive, NativeCall):
            return self._call(primitive, values)
        if not isinstance(primitive, _COMPILABLE):
            refuse(
                "this derivative of a function with side effects under jit",
                "apply the transformation to the jitted function, as in xad.grad(xad.jit(f))",
            )
        (like,) = primitive.blank_outputs([blank(x.shape, x.dtype) for x in values])
        if not like.size:
            return [np.empty(like.shape, like.dtype)]
        is_long_sum = (
            isinstance(primitive, Sum) and values[0].size > _LONGEST_SINGLE_SUM * like.size
        )
        if is_long_sum and like.dtype == np.float32:
            (total,) = primitive(operations.cast(values[0], np.float64))
            return [operations.cast(total, np.float32)]
        is_choice = isinstance(primitive, Where) and isinstance(values[0], np.ndarray)
        if is_choice and (condition := _without_repeats(values[0])).size == 1:
            return [self._wrap(self.node_of(values[1] if condition.item() else values[2]))]
        if isinstance(primitive, Concatenate):
            values = [x for x in values if x.size]
        operands = list(map(self.node_of, values))
        if isinstance(primitive, Update) and _is_own_window(primitive, *operands):
            return [self._wrap(operands[0])]
        if (by_parts := self._by_parts(primitive, operands, like)) is not None:
            return [by_parts]
        return [self._wrap(self._node(primitive, operands, like))]

    def _by_parts(self, primitive: Primitive, operands: Sequence[Node], like: Value) -> Value:
        """Applies arithmetic or a sum to each part of a concatenation, or else returns None.

        The parts of `np.sum(np.concatenate([a, b]) ** 2)` are then never stored.
        """
        joined = [x for x in operands if isinstance(x.op, Concatenate)]
        if not joined or len(joined[0].operands) > _MOST_PARTS or joined[0].size < _FEWEST_SPLIT:
            return None
        axis, parts = joined[0].op.axis, joined[0].operands
        if isinstance(primitive, Sum) and like.shape[axis] == 1:
            return operations.total([operations.sum_to(self._wrap(x), like.shape) for x in parts])
        shapes = [part.shape for part in parts]
        are_alike = all([part.shape for part in x.operands] == shapes for x in joined)
        if not (isinstance(primitive, Elementwise | Where) and are_alike):
            return None
        results: list[Value] = []
        start = 0
        for number, shape in enumerate(shapes):
            key = slice(start, start + shape[axis])
            start = key.stop
            pieces = (
                self._wrap(x.operands[number])
                if x in joined
                else operations.along(self._wrap(x), axis, key)
                for x in operands
            )
            results += primitive(*pieces)
        return operations.concatenate(results, axis)

    def _call(self, primitive: NativeCall, inputs: Values) -> Values:
        """Records a native call. Its operands are the buffers, and then room for the results."""
        pure, rank = primitive.pure, primitive.rank
        leading = leading_shape(inputs, rank)
        operands: list[Value] = []
        for buffer in pure.buffers:
            x = inputs[buffer.source]
            x = blank(x.shape, x.dtype) if buffer.is_zeroed else x
            is_shared = prod(x.shape[:rank]) == 1 and not buffer.is_written
            operands.append(x if is_shared else operations.broadcast(x, leading + x.shape[rank:]))
        call = ForeignCall(primitive, prod(leading), [x.shape[rank:] for x in operands])
        operands += (np.zeros(leading, flat.kind.dtype) for flat in call.results)
        nodes = list(map(self.node_of, operands))
        made = self._node(call, nodes, blank((), np.dtype(bool)))
        outputs: list[Value] = []
        for position, is_result in pure.outputs:
            at = len(pure.buffers) + position if is_result else position
            after = self._wrap(self._node(Written(at), [made], operands[at]))
            outputs.append(operations.broadcast(after, leading + after.shape[rank:]))
        return outputs
