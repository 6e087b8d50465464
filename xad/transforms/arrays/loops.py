"""Turns each `linalg.generic` into loops in an order that vectorises, or into a matrix product."""

from collections.abc import Sequence

from xdsl.ir import Operation

from xad.analysis.decisions import STEERS
from xad.analysis.reductions import additions
from xad.dialects.affine_maps import plain_axes
from xad.dialects.build import Builder, erase
from xad.dialects.flags import allow, allows
from xad.dialects.names import ANY_WIDTH
from xad.dialects.op_info import constant_of
from xad.dialects.ops import GenericOp, MemRefAllocOp, defining_op
from xad.ir.arrays import Size
from xad.ir.data_flow import inputs_of
from xad.ir.generics import Generic
from xad.ir.linalg_to_loops import Span, write_nest
from xad.ir.symbols import Symbols
from xad.ir.walk import ops_between
from xad.transforms.arrays.contractions import product_in
from xad.transforms.arrays.hints import loop_hints
from xad.transforms.arrays.jamming import jam_for
from xad.transforms.arrays.joining import join_loops
from xad.transforms.arrays.maths import use_vector_maths
from xad.transforms.arrays.sorting import is_long_ranking, write_ranking
from xad.transforms.arrays.threading import share_among_threads

_SHORT = 4
"""A loop with fewer iterations than this is not worth vectorising."""


def lower_generics(symbols: Symbols, strict_fp: bool, is_wide: bool, loops_only: bool) -> None:
    """Lowers every generic op. `is_wide` picks the matrix product for 512-bit registers.

    With `loops_only`, no op becomes a matrix product or is shared among threads.
    """
    for op in [op for op in symbols.module.walk() if ANY_WIDTH in op.attributes and not strict_fp]:
        use_vector_maths(op)
    # Later ops go first, so that a product still finds the fill before it.
    walk = symbols.module.walk(reverse=True, region_first=True)
    for op in [op for op in walk if isinstance(op, GenericOp)]:
        if op.parent is None:
            continue
        if is_long_ranking(Generic(op)):
            write_ranking(Generic(op), Builder.at(op))
            erase(op)
        else:
            _lower(join_loops(Generic(op)), symbols, strict_fp, is_wide, loops_only)


def _lower(
    generic: Generic, symbols: Symbols, strict_fp: bool, is_wide: bool, loops_only: bool
) -> None:
    op = generic.op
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

    def write_loops(b: Builder, generic: Generic, span: Span | None = None) -> None:
        write_nest(generic, b, order, span, loop_hints(generic, order, trips, is_wide))

    if loops_only:
        write_loops(b, generic)
    elif jam := jam_for(generic, trips, is_wide):
        share_among_threads(b, generic, [jam.loop], jam.write)
    elif not ((may_reorder or is_contraction) and (product := product_in(generic, trips))):
        share_among_threads(b, generic, order, write_loops)
    elif is_large := product.is_large(b, trips):
        b.branch(
            is_large,
            lambda b: product.write(b, symbols, is_wide, adds=True),
            lambda b: write_loops(b, generic),
        )
    else:
        clearing = _clearing(generic) if product.writes_once else None

        def write_calls(b: Builder, generic: Generic, span: Span | None) -> None:
            product._replace(generic=generic).write(b, symbols, is_wide, not clearing, span)

        share_among_threads(b, generic, product.others, write_calls)
        if clearing:
            erase(clearing)
    erase(op)


def _clearing(generic: Generic) -> Operation | None:
    """Returns the fill that sets all of an op's output to zero, if nothing can have read that."""
    out = generic.outs[0].value
    allocation = defining_op(out, MemRefAllocOp)
    if allocation is None or allocation.parent is not generic.op.parent:
        return None
    # Only the allocation's own users can make another name for its memory.
    users = [op for op in ops_between(allocation, generic.op) if out in inputs_of(op)]
    if len(users) != 1 or not isinstance(users[0], GenericOp):
        return None
    number = Generic(users[0]).fill_value
    return users[0] if number and constant_of(number) == 0 else None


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
