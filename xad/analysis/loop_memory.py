"""What a generated loop does to memory, and whether its iterations can be reordered.

Generated code marks each access with an alias scope, and different scopes never meet. Additions to
shadows commute, which LLVM cannot know. So where a loop does nothing else to a scope, they may be
merged, put off and reordered whatever their addresses turn out to be.
"""

from collections.abc import Iterator
from functools import cache, cached_property, partial
from itertools import starmap

from xdsl.ir import Attribute, Operation

from xad.analysis.dependences import (
    DEPENDENT,
    Dependence,
    Dependences,
    Reference,
    references,
    union,
)
from xad.analysis.effects import Effect, has_only
from xad.analysis.polynomials import Polynomial
from xad.analysis.program_view import ProgramView
from xad.analysis.reductions import Accumulation, accumulation, is_reorderable
from xad.analysis.scalar_evolution import ScalarEvolution
from xad.dialects.functions import entry
from xad.dialects.ops import AccessOp, ForOp, LoadOp, LoopOp, StoreOp
from xad.dialects.types import is_float, is_vector
from xad.ir import loops
from xad.ir.accesses import access_size, address, alias_scope
from xad.ir.walk import operations

VECTORISED = "xad_vectorised"
"""Marks a loop that xad has made vector code of."""
SCALAR = "xad_scalar"
"""Marks a loop that LLVM is to leave scalar."""

_MOST_PAIRS = 600
"""Of references in one scope. More would take too long to test, and some pair would fail."""


class LoopMemory(ProgramView):
    """The accesses of one counted loop, those of its inner loops included."""

    def __init__(self, loop: Operation) -> None:
        super().__init__()
        self.loop = loop
        self.ops = list(operations(loops.body(loop)))
        self.accesses = [op for op in self.ops if isinstance(op, (LoadOp, StoreOp))]
        self.written = {alias_scope(op) for op in self.accesses if isinstance(op, StoreOp)}
        self.evolution = ScalarEvolution(self)
        self._dependences = Dependences(self.evolution)
        self.carried_in = cache(self._find_carried)

    @cached_property
    def is_simple(self) -> bool:
        """Whether it only computes, branches, counts and accesses memory of known scopes."""
        is_scoped = not self.written or all(map(alias_scope, self.accesses))
        return is_scoped and has_only(self.ops, Effect.ACCESS | Effect.COUNTED_CONTROL)

    @cached_property
    def is_innermost(self) -> bool:
        return not any(isinstance(op, LoopOp) for op in self.ops)

    @cached_property
    def is_indirect(self) -> bool:
        """Whether some address does not move in equal steps, as `x[k[i]]` does not."""
        parts = (self.evolution[part] for op in self.accesses for part in address(op))
        return any(self.evolution.step(part, self.loop) is None for part in parts)

    @cached_property
    def sums(self) -> dict[Operation, Accumulation]:
        """The accumulation that each op is a part of."""
        found = filter(None, map(accumulation, self.accesses))
        return {op: each for each in found for op in each}

    @cached_property
    def ordered_scopes(self) -> set[Attribute | None]:
        """The scopes that the loop writes, and does more to than accumulate."""
        return {alias_scope(op) for op in self.accesses if op not in self.sums} & self.written

    def free_sums(self) -> list[Accumulation]:
        """Returns the accumulations that every iteration makes, to memory with no other use."""
        return [
            each
            for each in dict.fromkeys(self.sums.values())
            if each.store.parent_op() is self.loop
            and alias_scope(each.store) not in self.ordered_scopes
        ]

    @property
    def has_overlapping_records(self) -> bool:
        """Whether two iterations add to one field of an array of structs, as a 1D mesh's do."""
        offsets = dict[tuple[Polynomial, int, int], int]()
        for store in (op for op in self.sums if isinstance(op, StoreOp)):
            place = self.evolution.affine(store.ptr, self.loop)
            if place and abs(place.stride) > access_size(store):
                field = place.base, place.stride, place.offset % place.stride
                if offsets.setdefault(field, place.offset) != place.offset:
                    return True
        return False

    def reads_constant_memory(self, load: LoadOp) -> bool:
        is_unwritten = alias_scope(load) not in self.written and self.is_simple
        return is_unwritten and self.loop.is_ancestor(load)

    @cached_property
    def backward_dependence(self) -> Dependence:
        """Whether an op may need an op that is not before it to have run in an earlier iteration.

        Without that, iterations can run in lock step. An inner loop puts any op before any other.
        """
        return self._carried(is_backward=True) if self.is_innermost else self.dependence

    @cached_property
    def dependence(self) -> Dependence:
        """Whether the order of the iterations matters to memory."""
        return self._carried(is_backward=False)

    @cached_property
    def is_independent(self) -> bool:
        """Whether `dependence` is absent, which is quicker to find out than its condition."""
        if not self.is_simple:
            return False
        may_meet = partial(self._dependences.may_meet, directions={self.loop: "<"})
        by_scope = (self._pairs(scope, is_backward=False) for scope in self._scopes_to_test())
        return all(len(x) <= _MOST_PAIRS and not any(starmap(may_meet, x)) for x in by_scope)

    def _carried(self, is_backward: bool) -> Dependence:
        if not self.is_simple:
            return DEPENDENT
        scopes = self._scopes_to_test()
        return union(self.carried_in(scope, is_backward=is_backward) for scope in scopes)

    def _scopes_to_test(self) -> list[Attribute | None]:
        """Returns the `ordered_scopes`, in the order of their first accesses."""
        scopes = dict.fromkeys(map(alias_scope, self.accesses))
        return [scope for scope in scopes if scope in self.ordered_scopes]

    @cached_property
    def _references(self) -> dict[Attribute | None, list[Reference]]:
        """Those of each scope. An accumulation's store stands for its load as well."""
        scopes = dict[Attribute | None, list[Reference]]()
        for op in self.accesses:
            if not (isinstance(op, LoadOp) and op in self.sums):
                scopes.setdefault(alias_scope(op), []).extend(references(op) or ())
        return scopes

    def _pairs(
        self, scope: Attribute | None, is_backward: bool
    ) -> list[tuple[Reference, Reference]]:
        """Returns the references to one scope whose order may matter, the earlier one first."""
        found = self._references[scope]
        return [
            (earlier, later)
            for position, earlier in enumerate(found)
            for later in (found[: position + 1] if is_backward else found)
            if earlier.writes or later.writes
            if not (earlier.op in self.sums and later.op in self.sums)
        ]

    def _find_carried(self, scope: Attribute | None, is_backward: bool) -> Dependence:
        """Returns the dependence that the loop carries through one scope."""
        pairs = self._pairs(scope, is_backward)
        if len(pairs) > _MOST_PAIRS:
            return DEPENDENT
        return union(self._dependences.carried_by(self.loop, *pair) for pair in pairs)


def will_vectorise(loop: Operation) -> bool:
    """Returns whether a loop is vector code, or LLVM is likely to make it so."""
    if VECTORISED in loop.attributes:
        return True
    if not isinstance(loop, ForOp) or SCALAR in loop.attributes:
        return False
    memory = LoopMemory(loop)
    if not (memory.is_innermost and memory.is_simple):
        return False
    if any(is_vector(type) for op in memory.ops for type in op.result_types):
        return False
    floats = (arg for arg in loops.iter_args(loop) if is_float(arg.next.type))
    changing: Iterator[AccessOp] = (x for x in memory.accesses if alias_scope(x) in memory.written)
    evolution = ScalarEvolution()
    is_regular = all(evolution.is_regular(part, loop) for op in changing for part in address(op))
    if not (is_regular and all(map(is_reorderable, floats))):
        return False
    return not (memory.has_overlapping_records or memory.backward_dependence.is_unconditional)


def counted_loops(functions: list[Operation]) -> Iterator[ForOp]:
    """Yields the `scf.for` ops of these functions, each before those inside it."""
    for function in functions:
        yield from [op for op in operations(entry(function)) if isinstance(op, ForOp)]
