"""Takes the cache's checks out of a short loop that steps through a shadow.

What lies between two places that are read is in the same object, so it can be read too. A cache
therefore keeps one span of addresses whole, and widens it before the loop to cover what that reads.
"""

from collections import defaultdict
from functools import partial, reduce
from typing import NamedTuple

from xdsl.dialects.builtin import i1, i64
from xdsl.ir import Operation, SSAValue

from xad.analysis.effects import Effect, has_only
from xad.analysis.scalar_evolution import Affine, ScalarEvolution
from xad.dialects.build import Builder, Values
from xad.dialects.layout import size_of
from xad.dialects.ops import ForOp
from xad.engine.batch.gather_cache import Cache
from xad.engine.batch.interleaving import Interleaving
from xad.engine.batch.writer import Writer
from xad.ir import loops
from xad.ir.slices import SliceCloner

_MOST_OPS = 60
"""The loop is written twice, and a longer one would hardly notice its checks."""
_MOST_GROUPS = 3


class StridedLoads(NamedTuple):
    """Loads whose addresses stay a constant distance apart."""

    lowest: Operation
    pointer: SSAValue
    """A pointer from outside the loop that has the same cache."""
    stride: int
    length: int
    """The bytes that one iteration's loads span."""


def strided_loads(loop: Operation, layout: Interleaving) -> list[StridedLoads]:
    """Returns all of a loop's cached loads, if each iteration is sure to make each of them."""
    *ops, _ = loops.body(loop).ops
    if not isinstance(loop, ForOp) or len(ops) > _MOST_OPS or not has_only(ops, Effect.ACCESS):
        return []
    evolution = ScalarEvolution()
    groups = defaultdict[Affine, dict[int, Operation]](dict)
    for load in (op for op in ops if op in layout.cached):
        address = evolution.affine(load.operands[0], loop)
        size = size_of(load.results[0].type)
        if address is None or address.offset % size or address.stride % size:
            return []
        if not evolution.is_regular(load.operands[0], loop):
            return []
        groups[address._replace(offset=0)][address.offset] = load
    found: list[StridedLoads] = []
    for address, loads in groups.items():
        terms = (evolution.definitions[atom] for atom in address.base.atoms)
        (pointer,) = (term for term in terms if term in layout.cached)
        low, high = min(loads), max(loads)
        length = high - low + size_of(loads[low].results[0].type)
        found.append(StridedLoads(loads[low], pointer, address.stride, length))
    return found if len(found) <= _MOST_GROUPS else []


def cover(w: Writer, loop: Operation, found: list[StridedLoads]) -> SSAValue:
    """Puts all that the loop reads in the caches, and returns whether they had room."""
    b = w.b
    trips = b.resize(w.value(loops.trip_count(loop)), i64)

    def provide(b: Builder, value: SSAValue) -> SSAValue | None:
        if value is loops.induction_variable(loop):
            return b.zero(value.type)
        return None if loops.is_inside(value, loop) else w.wide(value).parts[0]

    def widen(b: Builder) -> Values:
        fits: list[SSAValue] = []
        in_first_iteration = SliceCloner(b, provide, speculates=False)
        for load, pointer, stride, length in found:
            start = b.resize(in_first_iteration(load.operands[0]), i64)
            moved = b.arith("addi", start, b.arith("muli", b.arith("subi", trips, 1), stride))
            low, high = (start, moved) if stride > 0 else (moved, start)
            fits.append(Cache.of(w, load, pointer).cover(b, low, b.arith("addi", high, length)))
        return [reduce(partial(b.arith, "andi"), fits)]

    return b.branch(b.compare("sgt", trips, 0), widen, lambda b: [b.constant(0, i1)])[0]
