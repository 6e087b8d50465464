"""Turns each `linalg.generic` into loops in an order that vectorises, or into a matrix product."""

from collections.abc import Sequence

from xdsl.dialects.builtin import f32, f64
from xdsl.ir import Attribute, Operation

from xad.analysis.decisions import STEERS
from xad.analysis.reductions import additions
from xad.dialects.affine_maps import plain_axes
from xad.dialects.build import Builder, erase, replace
from xad.dialects.flags import allow, allows
from xad.dialects.names import ANY_WIDTH, ONLY_IN_TAIL
from xad.dialects.ops import GenericOp
from xad.ir.arrays import Size
from xad.ir.generics import Generic
from xad.ir.linalg_to_loops import write_nest
from xad.ir.symbols import Symbols
from xad.transforms.arrays.contractions import product_in

_SHORT = 4
"""A loop with fewer iterations than this is not worth vectorising."""
_EXP_UNDERFLOWS: dict[Attribute, float] = {f32: -104.0, f64: -746.0}
"""The arguments below which `exp` is zero."""


def lower_generics(symbols: Symbols, strict_fp: bool, is_wide: bool) -> None:
    """Lowers every generic op. `is_wide` picks the matrix product for 512-bit registers."""
    for op in [op for op in symbols.module.walk() if ANY_WIDTH in op.attributes and not strict_fp]:
        _use_vector_maths(op)
    walk = symbols.module.walk(region_first=True)
    for op in [op for op in walk if isinstance(op, GenericOp)]:
        _lower(op, symbols, strict_fp, is_wide)
        erase(op)


def _use_vector_maths(op: Operation) -> None:
    allow(op, "afn")
    limit = _EXP_UNDERFLOWS.get(op.results[0].type)
    if op.name != "math.exp" or ONLY_IN_TAIL in op.attributes or limit is None:
        return
    # libmvec goes lane by lane for such arguments, of which a masked softmax has many.
    b = Builder.at(op)
    (x,) = op.operands
    zero, underflows = b.zero(x.type), b.compare("olt", x, limit)
    rest = b.like(op, [b.select(underflows, zero, x)]).results[0]
    replace(op, [b.select(underflows, zero, rest)])


def _lower(op: Operation, symbols: Symbols, strict_fp: bool, is_wide: bool) -> None:
    generic = Generic(op)
    b = Builder.at(op)
    is_contraction = bool(generic.factors and generic.reduced) and not strict_fp
    # The library gives each copy of a product the same last bits, but LLVM's vectoriser may not.
    if is_contraction and STEERS not in op.attributes:
        for inner in generic.inner:
            allow(inner, "contract")
            allow(inner, "reassoc")
    may_reorder = bool(additions(generic)) and all(
        allows(inner, "reassoc") for inner in additions(generic)
    )
    trips = generic.trips(b)
    order = _order(generic, trips, may_reorder)
    if not ((may_reorder or is_contraction) and (product := product_in(generic, trips))):
        write_nest(generic, b, order)
    elif is_large := product.is_large(b, trips):
        b.branch(
            is_large,
            lambda b: product.write(b, symbols, trips, is_wide),
            lambda b: write_nest(generic, b, order),
        )
    else:
        product.write(b, symbols, trips, is_wide)


def _order(generic: Generic, trips: Sequence[Size], may_reorder: bool) -> list[int]:
    """Returns the loops from the outside in, with the best one to vectorise innermost.

    Unless `may_reorder`, each element of an output meets its terms in the order that was written.
    """
    loops = list(range(generic.rank))
    is_plain = all(None not in plain_axes(out.map) for out in generic.outs)
    if not (loops and generic.is_pure and (is_plain or may_reorder)) or generic.has_recurrence:
        return loops

    def merit(loop: int) -> tuple[bool, int, int]:
        """Rates `loop` as the innermost, which should step through memory element by element."""
        inputs = [operand for argument, operand in generic.read() if argument not in generic.olds]
        score = 0
        for operand in (*inputs, *generic.outs):
            moves = [loop in index.used_dims() for index in operand.map.results]
            if any(moves[:-1]):
                score -= 3  # A strided access.
            elif any(moves):
                score += 1  # A contiguous one.
        if loop in generic.reduced and not may_reorder:
            score -= 2  # A sum that must stay in order cannot be vectorised.
        size = trips[loop]
        return not isinstance(size, int) or size >= _SHORT, score, loop

    allowed = [loop for loop in loops if may_reorder or loop not in generic.reduced[:-1]]
    inner = max(allowed, key=merit)
    outer = [loop for loop in loops if loop != inner]
    if inner in generic.reduced:
        outer.sort(key=generic.reduced.__contains__)
    return [*outer, inner]
