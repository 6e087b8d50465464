"""Activity analysis: which values carry a derivative, and which memory has a shadow.

A node of the points-to graph is active if it both depends on an input (it is varied) and affects an
output (it is useful). With `x` as the input and the result as the output:

    double a = x * x;    // Varied and useful, so active.
    double b = sin(x);   // Varied, but not useful.
    double c = 2 * k;    // Useful, but not varied.
    print(b);
    return a + c;

Memory has a shadow if it holds something active, or holds a pointer to memory that has a shadow.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from xdsl.ir import SSAValue, Use

from xad.analysis.call_graph import CallGraphNode
from xad.analysis.memory_model import (
    FLOAT_TYPES,
    MemoryLocation,
    MemoryObject,
    ObjectKind,
    declared_type,
)
from xad.analysis.points_to import Memory, Node
from xad.dialects.functions import symbol_name
from xad.dialects.ops import LLVMLoadOp, LLVMStoreOp
from xad.dialects.types import holds_float, is_float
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
    """Returns whether xad or the caller could provide a shadow for the object."""
    if object.origin is ObjectKind.CONSTANT and object.site:
        # A constant table needs one if it leads to active globals. C++'s tables of types never do.
        return not symbol_name(object.site).startswith("_ZT")
    return object.origin in _SHADOWABLE


def _accesses_float(use: Use) -> bool:
    """Returns whether an operand is the address of a load or a store of a declared float."""
    op = use.operation
    if not isinstance(op, (LLVMLoadOp, LLVMStoreOp)):
        return False
    value = op.result if isinstance(op, LLVMLoadOp) else op.value
    return is_float(value.type) and declared_type(op) in FLOAT_TYPES


def is_float_node(node: Node) -> bool:
    """Returns whether a value or a memory location is known to hold floats."""
    if isinstance(node, MemoryLocation):
        return node.scalar in FLOAT_TYPES
    return isinstance(node, SSAValue) and holds_float(node.type)


def _declared_inactive(memory: Memory) -> set[Node]:
    """Returns the nodes of the functions and the variables that the user marked as inactive."""
    found: set[Node] = set()
    for function in memory.program.functions:
        if function.is_inactive:
            found.update(function.values())
    for object in memory.objects:
        site = (object.root or object).site
        if site and "xad_inactive" in site.attributes:
            found.update(object.cells.values())
    return found


class Activities:
    """The activity of every node of one solved points-to graph."""

    def __init__(self, memory: Memory) -> None:
        self.memory = memory
        self.predecessors: dict[Node, list[Node]] = defaultdict(list)
        for source, targets in memory.successors.items():
            for target in targets:
                self.predecessors[target].append(source)
        inactive = _declared_inactive(memory)

        def influenced(node: Node) -> Iterable[Node]:
            return (other for other in memory.successors.get(node, ()) if other not in inactive)

        self.varied = reachable(memory.inputs, influenced)
        self.useful = self.before(memory.outputs)
        self.active = self.varied.keys() & self.useful.keys()
        self.mapped: dict[MemoryObject, None] = {}
        """The caller's memory whose shadow, where the caller gives none, is in the shadow map."""
        self.shadowed = self._shadowed()

    def add_mapped(self, objects: Iterable[MemoryObject]) -> None:
        """Gives these objects shadows from the shadow map. No decision may have been made yet."""
        self.mapped |= dict.fromkeys(objects)
        self.shadowed = self._shadowed()
        # A function that only returns a pointer to such memory now needs a derivative.
        vars(self).pop("differentiated", None)

    def after(self, nodes: Iterable[Node]) -> dict[Node, None]:
        """Returns these nodes and all that they can influence."""
        return reachable(nodes, lambda node: self.memory.successors.get(node, ()))

    def before(self, nodes: Iterable[Node]) -> dict[Node, None]:
        """Returns these nodes and all that can influence them."""
        return reachable(nodes, lambda node: self.predecessors.get(node, ()))

    @cached_property
    def useful_as_floats(self) -> dict[Node, None]:
        """The useful nodes that hold floats, or whose bits become one on the way to an output."""
        return self.before(filter(is_float_node, self.useful))

    def _shadowed(self) -> dict[MemoryObject, None]:
        """Returns the objects that have a shadow."""
        holders: dict[MemoryObject, list[MemoryObject]] = defaultdict(list)
        objects = [o for o in self.memory.objects if _can_have_shadow(o) or o in self.mapped]
        for object in objects:
            for pointee in self.memory.pointees(object):
                holders[pointee].append(object)
        starts = [o for o in objects if o.has_visible_shadow or o.is_tape or self.holds_active(o)]
        return reachable([*starts, *self.mapped], holders.__getitem__)

    def holds_active(self, object: MemoryObject) -> bool:
        return any(cell in self.active for cell in object.cells.values())

    def holds_shadows(self, object: MemoryObject) -> bool:
        """Returns whether the object's shadow keeps the shadows of pointers."""
        return any(map(self.has_shadow_address, object.cells.values()))

    def has_shadow_address(self, node: Node) -> bool:
        """Returns whether the node may point at memory that has a shadow."""
        return any(object in self.shadowed for object in self.memory.targets(node))

    def may_lack_shadow(self, pointer: SSAValue) -> bool:
        """Returns whether a pointer with a shadow may, at run time, point at constant memory.

        Its shadow then equals it. Behind an argument's first level of pointers, that is up to the
        caller.
        """
        lacking = [o for o in self.memory.targets(pointer) if not self._always_has_shadow(o)]
        # A blurred pointer seems to reach code and vtables, which no access to a float does.
        if lacking and all(object.holds_only_addresses for object in lacking):
            return not (pointer.first_use and all(map(_accesses_float, pointer.uses)))
        return bool(lacking)

    def _always_has_shadow(self, object: MemoryObject) -> bool:
        if object.origin is not ObjectKind.DUP and object in self.mapped:
            return True
        return object in self.shadowed and (not object.depth or object in self.surely_shadowed)

    @cached_property
    def surely_shadowed(self) -> set[MemoryObject]:
        """The objects behind the caller's structs whose shadows the test on entry requires."""

        def has_active_floats(object: MemoryObject) -> bool:
            floats = (cell for cell in object.cells.values() if cell.scalar in FLOAT_TYPES)
            return any(cell.accesses and cell in self.active for cell in floats)

        def holders(object: MemoryObject) -> list[MemoryObject]:
            return [object.holder[0]] if object.holder else []

        given = {o for o in self.memory.objects if o.is_measured and o.origin is ObjectKind.DUP}
        return given.intersection(reachable(filter(has_active_floats, given), holders))

    def may_be_mapped(self, pointer: Node) -> bool:
        """Returns whether the pointer's shadow is in the shadow map, should it come with none."""
        return any(object in self.mapped for object in self.memory.targets(pointer))

    def reaches_varied(self, pointer: SSAValue) -> bool:
        """Returns whether a float that depends on an input can be read by way of this pointer."""
        objects = reachable(self.memory.targets(pointer), self.memory.pointees)
        return any(cell in self.varied for object in objects for cell in object.cells.values())

    @cached_property
    def differentiated(self) -> dict[CallGraphNode, None]:
        """The functions that need a derivative. Calls to the others stay as they are."""

        def matters(function: CallGraphNode) -> bool:
            return any(v in self.active or self.has_shadow_address(v) for v in function.values())

        program = self.memory.program
        return self._with_callers([program.root, *filter(matters, program.functions)])

    def differentiate(self, functions: Iterable[CallGraphNode]) -> None:
        """Records that these functions, and so their callers, need a derivative after all."""
        self.differentiated.update(self._with_callers(functions))

    def _with_callers(self, functions: Iterable[CallGraphNode]) -> dict[CallGraphNode, None]:
        owner = self.memory.program.owner  # It lacks the request, which is the root's first site.
        return reachable(functions, lambda f: (owner[site] for site in f.sites if site in owner))
