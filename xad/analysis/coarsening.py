"""Bounds the cost of the points-to analysis, by merging the objects that it cannot tell apart.

An inclusion-based analysis takes cubic time where everything may point at everything, as in a pool
of `void *`. So the solver has a budget in proportion to the program's size. A program that stays
within it loses nothing. Each time that the budget runs out, the analysis becomes coarser:

1. A pointer with more than 8 targets is *crowded*. Its targets of each kind, such as blocks from
   `malloc`, become one object, as in Steensgaard's analysis. Such an object loses its fields if it
   is accessed in very many ways. Objects that no crowded pointer reaches stay as they are.
2. A pointer with two targets is crowded, and any object may lose its fields.

A `Coarsening` records these decisions by keys that outlive one graph. The graph in which objects
were merged still has their old cells, so it is thrown away and built again with them merged from
the start.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from functools import cache
from math import inf

from xdsl.ir import Operation

from xad.analysis.memory_model import MemoryObject, ObjectKind
from xad.dialects.functions import callee_name, is_function
from xad.dialects.ops import LLVMGlobalOp
from xad.graphs import reachable
from xad.ir.addresses import initial_addresses
from xad.ir.symbols import Symbols

_MOST_TARGETS = (inf, 8, 1)
"""How many objects a pointer may point at before it is crowded, for each level."""
_STEPS_PER_OP, _FREE_STEPS = 12, 50_000
"""The budget of each level. A step adds a target or an edge, and most programs take 2 for an op."""
_MOST_CELLS = 64
"""An object with more cells may lose its fields: its offsets are then taken modulo a word."""


class Coarsening:
    """The precision that the analysis of one request has given up."""

    def __init__(self, symbols: Symbols) -> None:
        self._symbols = symbols
        self._level = 0
        self._groups: dict[Hashable, list[Hashable]] = {}
        """For the key of each merged allocation or symbol, the keys of all that it is one with."""
        self._merged_depths: dict[Hashable, int] = {}
        """For the key of an argument or a global, the depth from which its pointees are one."""
        self._is_table: dict[str, bool] = {}
        self._kind = cache(self._find_kind)
        self._in_crowds: set[Hashable] = set()
        """The keys of the objects that a crowded pointer has reached."""
        self.folded: set[Hashable] = set()
        """The keys of the objects that have lost their fields."""

    @property
    def most_targets(self) -> float:
        return _MOST_TARGETS[self._level]

    @property
    def has_begun(self) -> bool:
        return self._level > 0

    @property
    def is_coarsest(self) -> bool:
        return self._level == len(_MOST_TARGETS) - 1

    def budget(self, op_count: int) -> float:
        """Returns how many steps the solver may take at this level."""
        return inf if self.is_coarsest else _FREE_STEPS + _STEPS_PER_OP * op_count

    def advance(self) -> None:
        self._level += 1
        self._kind.cache_clear()

    def group(self, key: Hashable) -> Sequence[Hashable]:
        """Returns the keys that share an object with this one. The first names that object."""
        return self._groups.get(key) or (key,)

    def merged_depth(self, root: MemoryObject) -> float:
        """Returns how many pointers from `root` the caller's memory becomes one object."""
        return self._merged_depths.get(root.key, inf)

    def should_fold(self, object: MemoryObject) -> bool:
        """Returns whether an object that still has its fields must now lose them."""
        is_large = len(object.cells) > _MOST_CELLS
        may_fold = self.is_coarsest or object.key in self._in_crowds
        return is_large and may_fold and object.key not in self.folded

    def crowds(self, targets: Iterable[MemoryObject]) -> list[list[MemoryObject]]:
        """Takes note of a crowded pointer's targets, and returns the groups of them to merge."""
        kinds = defaultdict[Hashable, list[MemoryObject]](list)
        for object in targets:
            self._in_crowds.add(object.key)
            if kind := self._kind(object):
                kinds[kind].append(object)
        return [crowd for crowd in kinds.values() if len(crowd) > 1]

    def _find_kind(self, object: MemoryObject) -> Hashable | None:
        """Returns what objects must have in common to be merged, or None if this one never is.

        An argument or a global variable never is, since its shadow is found by its name.
        """
        if object.root and object.depth:
            is_mergeable = object.depth >= self._shallowest_merged(object.root)
            is_allocatable = object.origin is ObjectKind.ALLOCATABLE
            return object.root if is_mergeable and not is_allocatable else None
        if object.origin is ObjectKind.FUNCTION:
            return object.origin
        if object.origin is ObjectKind.CONSTANT:
            return object.origin if self._is_plain_table(str(object.key)) else None
        site = object.key
        if object.origin in (ObjectKind.STACK, ObjectKind.HEAP) and isinstance(site, Operation):
            # A shadow may come from its object's allocator, and be measured by it.
            return object.origin, site.name, callee_name(site), site.result_types
        return None

    def _shallowest_merged(self, root: MemoryObject) -> int:
        """Returns the least depth at which the pointees of `root` may be merged at this level."""
        # The arrays in an argument's own struct are merged last, as most depends on them.
        return 2 if root.origin is ObjectKind.DUP and not self.is_coarsest else 1

    def _is_plain_table(self, name: str) -> bool:
        """Returns whether a constant can have no shadow, because it leads to no variable."""

        def pointees(name: str) -> Iterable[str]:
            op = self._symbols[name]
            return () if is_function(op) else (target for _, target, _ in initial_addresses(op))

        def is_fixed(op: Operation) -> bool:
            is_constant = isinstance(op, LLVMGlobalOp) and op.is_constant
            return is_function(op) or (is_constant and not is_initialised_elsewhere(op))

        if name not in self._is_table:
            # C++'s tables of types lead to the library's variables, but never to active ones.
            names = [name] if name.startswith("_ZT") else reachable([name], pointees)
            self._is_table[name] = all(is_fixed(self._symbols[each]) for each in names)
        return self._is_table[name]

    def merge(
        self, crowd: Sequence[MemoryObject], everything: Iterable[MemoryObject]
    ) -> Sequence[MemoryObject]:
        """Records that a crowd is one object, and returns all the objects that this makes one."""
        if root := crowd[0].root:
            self._merged_depths[root.key] = self._shallowest_merged(root)
            return [object for object in everything if self._kind(object) is root]
        largest, *others = sorted((self.group(o.key) for o in crowd), key=len, reverse=True)
        keys = self._groups.setdefault(largest[0], list(largest))
        for group in others:
            keys += group
            self._groups |= dict.fromkeys(group, keys)
        return crowd


def is_initialised_elsewhere(variable: Operation) -> bool:
    """Returns whether another module, or the host, fills in a global."""
    has_no_body = bool(variable.regions) and variable.regions[0].first_block is None
    is_declared = has_no_body and "value" not in variable.properties
    return is_declared or "externally_initialized" in variable.properties
