"""Sorts memory objects into classes, such that accesses to different classes never meet.

Each class becomes an alias scope on the generated accesses, such as "primal 2" or "shadow 2". Two
objects are in one class if an access may go to either, or if the caller may have made them overlap.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from xdsl.ir import SSAValue

from xad.analysis.memory_model import FLOAT_TYPES, MemoryObject
from xad.analysis.overwrites import is_shared, type_chain, types_may_alias
from xad.analysis.points_to import Memory
from xad.graphs import reachable

Classes = dict[MemoryObject, int]


def connected_classes(memory: Memory, groups: Iterable[Sequence[MemoryObject]] = ()) -> Classes:
    """Returns the classes in which each group, and the targets of each access, are together."""
    neighbours: dict[MemoryObject, list[MemoryObject]] = {object: [] for object in memory.objects}
    accessed = ([*memory.targets(a.pointer)] for each in memory.accesses.values() for a in each)
    accessed = (objects for objects in accessed if not _is_choice(objects, memory))
    for first, *others in filter(None, [*groups, *accessed]):
        neighbours[first] += others
        for other in others:
            neighbours[other].append(first)
    classes: Classes = {}
    for number, object in enumerate(memory.objects):
        if object not in classes:
            classes |= dict.fromkeys(reachable([object], neighbours.__getitem__), number)
    return classes


def _is_choice(objects: Sequence[MemoryObject], memory: Memory) -> bool:
    """Returns whether each of several arrays is also written by accesses that can reach no other.

    An access to any of them, such as that to the result after buffers were swapped, is then better
    left in no class than made to join theirs.
    """

    def has_own_stores(object: MemoryObject) -> bool:
        cells = (cell for cell in object.cells.values() if cell.writes and cell.place.stride)
        stores = (
            access for cell in cells if cell.scalar in FLOAT_TYPES for access in cell.accesses
        )
        return any(len(memory.targets(access.pointer)) == 1 for access in stores)

    return len(objects) > 1 and all(map(has_own_stores, objects))


def _is_apart(object: MemoryObject) -> bool:
    """Returns whether the caller has promised that the object's shadow overlaps no other."""
    return object.has_own_shadow and object.is_written and not is_shared(object)


class AliasClasses:
    """The classes of a request's memory, and those of its shadows."""

    def __init__(self, memory: Memory) -> None:
        self._memory = memory

    def scope(self, pointer: SSAValue, is_shadow: bool) -> str | None:
        """Returns the name of the class of an access, or None if it is not in just one."""
        classes = self._shadow if is_shadow else self._primal
        found = {classes[object] for object in self._memory.targets(pointer)}
        if len(found) != 1:
            return None
        number = found.pop()
        kind = "shadow" if is_shadow else "primal"
        return f"{kind} outside" if number is None else f"{kind} {number}"

    @cached_property
    def _primal(self) -> Classes:
        return connected_classes(self._memory, self._overlapping())

    def _overlapping(self) -> Iterator[list[MemoryObject]]:
        """Yields groups of objects that may be other names for each other."""
        shared = list(filter(is_shared, self._memory.objects))
        yield [object for object in shared if not object.is_measured]
        types = {object: set(map(type_chain, object.accesses)) for object in shared}
        for unmeasured in (object for object in shared if not object.is_measured):
            yield [unmeasured] + [
                object
                for object in shared
                if object.is_measured
                and any(types_may_alias(x, y) for x in types[unmeasured] for y in types[object])
            ]

    @cached_property
    def _shadow(self) -> dict[MemoryObject, int | None]:
        """The class of each object's shadow. Those that the caller may overlap are all in None."""
        objects = self._memory.objects
        given = [object for object in objects if object.has_visible_shadow and object.accesses]
        classes = self._primal
        tested = set[int]()
        has_test = any(object.is_measured for object in given)
        if has_test and all(object.is_measured or object.is_allocated for object in given):
            # The test lets the shadows of two inputs overlap, as in `dot(x, x)`.
            classes = connected_classes(self._memory)
            tested = {classes[object] for object in given if object.is_written}
        visible = (object for object in objects if object.has_visible_shadow)
        outside = {classes[object] for object in visible if not _is_apart(object)} - tested
        return {
            object: None if classes[object] in outside else classes[object] for object in objects
        }
