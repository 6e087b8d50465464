"""Turns each `linalg.generic` into loops in an order that vectorises, or into a matrix product."""

from collections.abc import Sequence

from xdsl.ir import Operation

from xad.analysis.decisions import STEERS
from xad.analysis.reductions import additions
from xad.dialects.affine_maps import plain_axes
from xad.dialects.build import Builder, erase
from xad.dialects.flags import allow, allows
from xad.ir.arrays import Size
from xad.ir.generics import Generic
from xad.ir.linalg_to_loops import write_nest
from xad.ir.symbols import Symbols
from xad.transforms.arrays.contractions import product_in

_SHORT = 4


def lower_generics(symbols: Symbols, strict_fp: bool, is_wide: bool) -> None:
    walk = symbols.module.walk(region_first=True)
    for op in [op for op in walk if op.name == "linalg.generic"]:
        _lower(op, symbols, strict_fp, is_wide)
        erase(op)


def _lower(op: Operation, symbols: Symbols, strict_fp: bool, is_wide: bool) -> None:
    g, b = Generic(op), Builder.at(op)
    is_contraction = bool(g.factors and g.reduced) and not strict_fp
    # The library gives each copy of a product the same last bits, but LLVM's vectoriser may not.
    if is_contraction and STEERS not in op.attributes:
        for inner in g.inner:
            allow(inner, "contract")
            allow(inner, "reassoc")
    is_free = bool(additions(g)) and all(allows(inner, "reassoc") for inner in additions(g))
    trips = g.trips(b)
    order = _order(g, trips, is_free)
    if not ((is_free or is_contraction) and (product := product_in(g, trips))):
        write_nest(g, b, order)
    elif is_large := product.is_large(b, trips):
        b.branch(
            is_large,
            lambda b: product.write(b, symbols, trips, is_wide),
            lambda b: write_nest(g, b, order),
        )
    else:
        product.write(b, symbols, trips, is_wide)


def _order(g: Generic, trips: Sequence[Size], is_free: bool) -> list[int]:
    """Unless `is_free`, each element of an output meets its terms in the order that was written."""
    loops = list(range(g.rank))
    is_plain = all(None not in plain_axes(out.map) for out in g.outs)
    if not (loops and g.is_pure and (is_plain or is_free)) or g.has_recurrence:
        return loops

    def merit(loop: int) -> tuple[bool, int, int]:
        """As the innermost loop, which should step through memory one element at a time."""
        size, score = trips[loop], 0
        for operand in (*(operand for x, operand in g.read() if x not in g.olds), *g.outs):
            moves = [loop in index.used_dims() for index in operand.map.results]
            score += -3 if any(moves[:-1]) else int(any(moves))
        is_serial = loop in g.reduced and not is_free
        return not isinstance(size, int) or size >= _SHORT, score - 2 * is_serial, loop

    allowed = [loop for loop in loops if is_free or loop not in g.reduced[:-1]]
    inner = max(allowed, key=merit)
    outer = [loop for loop in loops if loop != inner]
    if inner in g.reduced:
        outer.sort(key=g.reduced.__contains__)
    return [*outer, inner]
