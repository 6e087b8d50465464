"""What carries a derivative, and what has a shadow.

A node is active if it both depends on an input (it is varied) and affects an output (it is useful).
Memory has a shadow if it holds something active, or leads to memory that has one.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from xdsl.ir import SSAValue

from xad.analysis.call_graph import CallGraphNode
from xad.analysis.memory_model import MemoryLocation, MemoryObject, ObjectKind
from xad.analysis.points_to import Memory, Node
from xad.dialects.functions import symbol_name
from xad.graphs import reachable

_SHADOWABLE = (
    ObjectKind.STACK,
    ObjectKind.HEAP,
    ObjectKind.TAPE,
    ObjectKind.GLOBAL,
    ObjectKind.ALLOCATABLE,
    ObjectKind.DUP,
)


def _can_have_shadow(object: MemoryObject) -> bool:
    """A constant table needs one if it leads to active globals. C++'s tables of types never do."""
    if object.origin is ObjectKind.CONSTANT and object.site:
        return not symbol_name(object.site).startswith("_ZT")
    return object.origin in _SHADOWABLE


class Activities:
    def __init__(self, memory: Memory) -> None:
        self.memory = memory
        self.predecessors: dict[Node, list[Node]] = defaultdict(list)
        for source, targets in memory.successors.items():
            for target in targets:
                self.predecessors[target].append(source)
        constant: set[Node] = {
            v for f in memory.program.functions if f.is_inactive for v in f.values()
        }
        for object in memory.objects:
            site = (object.root or object).site
            if site and "xad_inactive" in site.attributes:
                constant.update(object.cells.values())
        self.varied = reachable(
            memory.inputs, lambda n: (m for m in memory.successors.get(n, ()) if m not in constant)
        )
        self.useful = self.before(memory.outputs)
        self.active = self.varied.keys() & self.useful.keys()
        self.mapped: dict[MemoryObject, None] = {}
        """The caller's memory whose shadow, where the caller gives none, is in the shadow map."""
        self.shadowed = self._shadowed()

    def add_mapped(self, objects: Iterable[MemoryObject]) -> None:
        """Before any decision is made."""
        self.mapped |= dict.fromkeys(objects)
        self.shadowed = self._shadowed()
        vars(self).pop(
            "differentiated", None
        )  # A function that only returns such a pointer now is.

    def after(self, nodes: Iterable[Node]) -> dict[Node, None]:
        return reachable(nodes, lambda node: self.memory.successors.get(node, ()))

    def before(self, nodes: Iterable[Node]) -> dict[Node, None]:
        return reachable(nodes, lambda node: self.predecessors.get(node, ()))

    def _shadowed(self) -> dict[MemoryObject, None]:
        holders: dict[MemoryObject, list[MemoryObject]] = defaultdict(list)
        objects = [o for o in self.memory.objects if _can_have_shadow(o) or o in self.mapped]
        for object in objects:
            for cell in object.cells.values():
                for pointee in self.memory.targets(cell):
                    holders[pointee].append(object)
        starts = [o for o in objects if o.has_visible_shadow or o.is_tape or self.holds_active(o)]
        return reachable([*starts, *self.mapped], holders.__getitem__)

    def holds_active(self, object: MemoryObject) -> bool:
        return any(cell in self.active for cell in object.cells.values())

    def holds_shadows(self, object: MemoryObject) -> bool:
        """Whether its shadow keeps the shadows of pointers."""
        return any(map(self.has_shadow_address, object.cells.values()))

    def has_shadow_address(self, node: Node) -> bool:
        """Whether it may point at memory that has a shadow, and so has a shadow address."""
        return any(object in self.shadowed for object in self.memory.targets(node))

    def may_lack_shadow(self, pointer: SSAValue) -> bool:
        """Whether a mirrored pointer may turn out, at run time, to point at constant memory.

        Its shadow then equals it. Behind an argument's first level that is for the caller to say.
        """
        return not all(map(self._always_has_shadow, self.memory.targets(pointer)))

    def _always_has_shadow(self, object: MemoryObject) -> bool:
        if object.origin is not ObjectKind.DUP and object in self.mapped:
            return True
        return object in self.shadowed and not object.depth

    def may_be_mapped(self, pointer: Node) -> bool:
        """Whether its shadow is to be looked up in the shadow map, should it come with none."""
        return any(object in self.mapped for object in self.memory.targets(pointer))

    def reaches_varied(self, pointer: SSAValue) -> bool:
        """Whether a float that depends on an input can be read by way of this pointer."""

        def cells(object: MemoryObject) -> Iterable[MemoryLocation]:
            return object.cells.values()

        objects = reachable(
            self.memory.targets(pointer),
            lambda object: (o for cell in cells(object) for o in self.memory.targets(cell)),
        )
        return any(cell in self.varied for object in objects for cell in cells(object))

    @cached_property
    def differentiated(self) -> dict[CallGraphNode, None]:
        """The functions that need a derivative. Calls to the others stay as they are."""

        def matters(function: CallGraphNode) -> bool:
            return any(v in self.active or self.has_shadow_address(v) for v in function.values())

        program = self.memory.program
        return self._with_callers([program.root, *filter(matters, program.functions)])

    def differentiate(self, functions: Iterable[CallGraphNode]) -> None:
        self.differentiated.update(self._with_callers(functions))

    def _with_callers(self, functions: Iterable[CallGraphNode]) -> dict[CallGraphNode, None]:
        owner = self.memory.program.owner
        return reachable(functions, lambda f: (owner[site] for site in f.sites if site in owner))
