"""The tensor dialect. A tensor of static shape is one flat vector."""

from collections.abc import Sequence
from typing import Any, cast

from xdsl.ir import Operation, SSAValue

from xad.backend.export.writer import Writer, prints


def _position(w: Writer, tensor: SSAValue, indices: Sequence[SSAValue]) -> str:
    position = "0"
    for size, index in zip(cast(Any, tensor.type).get_shape(), indices, strict=True):
        position = w.compute(
            f"add i64 {w.compute(f'mul i64 {position}, {size}')}, {w.value(index)}"
        )
    return f"i64 {position}"


@prints("tensor.empty", "tensor.from_elements")
def _from_elements(w: Writer, op: Operation) -> None:
    type, whole = w.type(op.results[0].type), "zeroinitializer"
    for position, scalar in enumerate(op.operands):
        whole = w.compute(f"insertelement {type} {whole}, {w.typed(scalar)}, i64 {position}")
    w.bind(op.results[0], whole)


@prints("tensor.extract")
def _extract(w: Writer, op: Operation) -> None:
    tensor, *indices = op.operands
    w.define(op, f"extractelement {w.typed(tensor)}, {_position(w, tensor, indices)}")


@prints("tensor.insert")
def _insert(w: Writer, op: Operation) -> None:
    scalar, tensor, *indices = op.operands
    position = _position(w, tensor, indices)
    w.define(op, f"insertelement {w.typed(tensor)}, {w.typed(scalar)}, {position}")
