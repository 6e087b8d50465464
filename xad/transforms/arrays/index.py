"""Lowers the index dialect to `arith`."""

from functools import partial
from typing import Any, cast

from xdsl.ir import Operation

from xad.dialects.build import Builder, Values
from xad.dialects.types import INDEX, bits
from xad.dialects.upstream.index import BINARY
from xad.transforms.arrays.rewriting import Lowering


def _binary(name: str, op: Operation, b: Builder) -> Values:
    return [b.arith(name, *op.operands)]


def _constant(op: Operation, b: Builder) -> Values:
    return [b.value("arith.constant", (), op.results[0].type, value=op.properties["value"])]


LOWERINGS: dict[str, Lowering] = {
    **{f"index.{own}": partial(_binary, name) for own, name in BINARY.items()},
    "index.cmp": lambda op, b: [b.compare(cast(Any, op.properties["pred"]).data, *op.operands)],
    "index.casts": lambda op, b: [b.value("arith.index_cast", op.operands, *op.result_types)],
    "index.castu": lambda op, b: [b.value("arith.index_castui", op.operands, *op.result_types)],
    "index.constant": _constant,
    "index.bool.constant": _constant,
    "index.sizeof": lambda op, b: [b.constant(bits(INDEX), INDEX)],
}
