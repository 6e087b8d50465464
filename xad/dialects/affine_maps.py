"""Helpers that parse, build and inspect affine maps."""

from collections.abc import Iterable
from typing import Any

from xdsl.dialects.builtin import AffineMapAttr, ArrayAttr
from xdsl.ir import Attribute
from xdsl.ir.affine import (
    AffineBinaryOpExpr,
    AffineBinaryOpKind,
    AffineDimExpr,
    AffineExpr,
    AffineMap,
)
from xdsl.parser.affine_parser import AffineParser
from xdsl.utils.mlir_lexer import MLIRToken

_KINDS = {kind.get_token(): kind for kind in AffineBinaryOpKind}


class SemiAffineParser(AffineParser):
    """A parser that, like MLIR's but unlike xDSL's, allows multiplying and dividing by symbols."""

    def _create_binop_expr(self, lhs: AffineExpr, rhs: AffineExpr, binop: MLIRToken) -> AffineExpr:
        if binop.text in ("+", "-"):
            return super()._create_binop_expr(lhs, rhs, binop)
        return AffineBinaryOpExpr(_KINDS[binop.text], lhs, rhs)


def projection(rank: int, axes: Iterable[int]) -> AffineMap:
    """Returns the map that picks `axes` out of `rank` dimensions."""
    return AffineMap(rank, 0, tuple(map(AffineExpr.dimension, axes)))


def plain_axes(map: AffineMap) -> list[int | None]:
    """Returns for each result the dimension that it is, or None if it is any other expression."""
    return [x.position if isinstance(x, AffineDimExpr) else None for x in map.results]


def is_permutation(map: AffineMap) -> bool:
    return len(map.results) == map.num_dims and set(plain_axes(map)) == set(range(map.num_dims))


def is_linear(expression: AffineExpr) -> bool:
    """Returns whether the expression only adds and multiplies, with no division or modulo."""
    kinds = {x.kind for x in expression.dfs() if isinstance(x, AffineBinaryOpExpr)}
    return kinds <= {AffineBinaryOpKind.Add, AffineBinaryOpKind.Mul}


def maps_attribute(maps: Iterable[AffineMap]) -> Attribute:
    return ArrayAttr(map(AffineMapAttr, maps))


def maps_in(attribute: Any) -> list[AffineMap]:  # noqa: ANN401
    """Returns the maps in an array of `AffineMapAttr`."""
    return [each.data for each in attribute]
