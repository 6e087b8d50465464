"""Finds the temporaries: memory that is allocated again and again, such as in each time step.

    for (t = 0; t < steps; t++) {
      std::vector<double> rate(n);
      ...
    }

Reverse mode should not hold one block and one shadow for each step. The block can be freed on time
unless the tape planner chooses to load from it again. The shadow is only written in the reverse
sweep, in which lifetimes are those of the primal backwards. So two blocks that never live at the
same time can have one shadow between them.
"""

from collections.abc import Collection, Iterable
from functools import cached_property
from typing import TYPE_CHECKING

from xdsl.dialects.builtin import i64
from xdsl.ir import Attribute

from xad.analysis.memory_model import MemoryObject, ObjectKind
from xad.dialects.build import array
from xad.dialects.op_info import integer_property
from xad.dialects.types import POINTER

if TYPE_CHECKING:
    from xad.analysis.analysis_manager import Facts

_ALIGNMENT = 64
"""That of a recycled shadow."""
_SMALLEST = 256
"""In bytes. Anything smaller costs no more than the other things that an iteration tapes."""


class Temporaries:
    """The temporaries of a request, or of one iteration that is reversed by itself."""

    def __init__(self, facts: "Facts") -> None:
        self._facts = facts
        objects = facts.memory.objects if facts.manages_temporaries else ()
        self._numbers = {o: n for n, o in enumerate(objects) if self._is_temporary(o)}

    def __contains__(self, object: MemoryObject) -> bool:
        return object in self._numbers

    def _is_temporary(self, object: MemoryObject) -> bool:
        facts, site = self._facts, object.site
        if site is None or object.origin not in (ObjectKind.HEAP, ObjectKind.STACK):
            return False
        size = object.known_size
        if site.results[0].type != POINTER or (size is not None and size < _SMALLEST):
            return False
        scope = facts.reversal_scope
        once = facts.order.cycles(scope.start) if scope else []
        is_in_scope = scope is None or site in scope.ops
        return is_in_scope and any(cycle not in once for cycle in facts.order.cycles(site))

    @cached_property
    def _optional(self) -> dict[MemoryObject, int]:
        """The temporaries that are kept only in case a plain load is repeated."""
        facts = self._facts
        reread = {cell.object for read in facts.reloadable_reads for cell in read.cells}
        required = reread | facts.memory.retained
        return {o: n for o, n in self._numbers.items() if o in facts.kept and o not in required}

    def names(self, objects: Iterable[MemoryObject]) -> Attribute | None:
        """Returns the numbers of those of these objects that the planner may keep or let go."""
        numbers = [self._optional[object] for object in objects if object in self._optional]
        return array(i64, *numbers) if numbers else None

    def may_let_go(self, objects: Iterable[MemoryObject]) -> bool:
        """Returns whether the planner alone decides if any of these objects is kept."""
        return all(object in self._optional for object in objects if object in self._facts.kept)

    @cached_property
    def recycled(self) -> Collection[MemoryObject]:
        """The objects whose shadows are used again once the primal is freed."""
        facts = self._facts
        found, seen = set[MemoryObject](), set[MemoryObject]()
        for object in self._numbers:
            if object in facts.shadowed and object not in seen:
                # One `free` must do the same for every block that it may be given.
                alike = facts.freed_alike([object])
                seen.update(alike)
                if all(map(self._can_recycle, alike)):
                    found.update(alike)
        return found

    def _can_recycle(self, object: MemoryObject) -> bool:
        facts, memory = self._facts, self._facts.memory
        if facts.request.is_wide or object.site is None or object.is_known_outside:
            return False
        if object.origin is not ObjectKind.STACK and not (
            object.origin is ObjectKind.HEAP and object.frees
        ):
            return False
        # Each thread has a tape of its own, and threads are not reversed in a fixed order.
        if not facts.sharing.ops.isdisjoint([object.site, *object.frees]):
            return False
        is_special = object.has_visible_shadow or object in facts.mapped or object in memory.wiped
        is_plain = object.site.results[0].type == POINTER
        is_plain = is_plain and integer_property(object.site, "alignment") <= _ALIGNMENT
        # The forward sweep writes the shadows of pointers, and the reverse sweep may read them.
        return is_plain and not is_special and not facts.holds_shadows(object)
