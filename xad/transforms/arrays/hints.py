"""Tells LLVM how to treat the loops of a generic op, where it would choose badly by itself."""

from collections.abc import Sequence

from xdsl.dialects.builtin import UnitAttr
from xdsl.ir import Attribute

from xad.dialects.affine_maps import plain_axes
from xad.dialects.build import integer
from xad.dialects.layout import size_of
from xad.dialects.names import INDEPENDENT, INTERLEAVE, KEEP_ROLLED
from xad.ir.arrays import Size
from xad.ir.generics import Generic
from xad.ir.linalg_to_loops import Hints

_UNROLLED_TOO_EARLY = range(8, 101)
"""The trip counts that fill a vector, and that LLVM may yet unroll in full before it vectorises."""
_LONG_BODY = 30
"""In ops, with the constants among them."""
_MANY_TRIPS = 16
"""With so many trips of a vector loop, the iterations that are left over cost little."""


def loop_hints(
    generic: Generic, order: Sequence[int], trips: Sequence[Size], is_wide: bool
) -> Hints:
    """Returns the attributes for the loops in `order`. `is_wide` stands for AVX-512."""
    if not order or generic.has_vectors or any(op.regions for op in generic.inner):
        return {}
    *outer, inner = order
    hints = {inner: _innermost_hints(generic, inner, trips[inner], is_wide)}
    # To unroll the loops around vector code would only make the build slow.
    if KEEP_ROLLED in hints[inner]:
        hints |= {loop: {KEEP_ROLLED: UnitAttr()} for loop in outer}
    return hints


def _innermost_hints(
    generic: Generic, loop: int, size: Size, is_wide: bool
) -> dict[str, Attribute]:
    hints: dict[str, Attribute] = {}
    # An output either moves on in each iteration, or is carried and so not accessed at all.
    is_apart = all(
        loop in plain_axes(out.map) or (old.first_use and loop not in out.map.used_dims())
        for out, old in zip(generic.outs, generic.olds, strict=True)
    )
    if is_apart and generic.is_pure and not generic.has_recurrence:
        hints[INDEPENDENT] = UnitAttr()
    if not isinstance(size, int):
        return hints
    lanes = max((64 if is_wide else 32) // max(size_of(out.scalar) for out in generic.outs), 1)
    if size in _UNROLLED_TOO_EARLY:
        hints[KEEP_ROLLED] = UnitAttr()
    # LLVM would give one vector at a time to a loop that is kept rolled, and to a long body, whose
    # chain of dependent ops then leaves most of the processor idle.
    if KEEP_ROLLED in hints or len(generic.inner) > _LONG_BODY:
        counts = (n for n in (4, 2) if size % (n * lanes) == 0 or size > _MANY_TRIPS * n * lanes)
        if count := next(counts, None):
            hints[INTERLEAVE] = integer(count)
    return hints
