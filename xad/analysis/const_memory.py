"""Finds the caller's memory that active values pass through, though it may have no shadow.

    double f(double x, double *scratch) {   // The request marks `scratch` as constant.
      scratch[0] = x * x;
      return sin(scratch[0]);
    }

The derivative would be lost in `scratch`. So the request's shadow map stands in for the missing
shadow. Where it cannot, the write is an error.
"""

from collections.abc import Callable, Iterable, Iterator

from xdsl.ir import SSAValue

from xad.analysis.analysis_manager import Facts
from xad.analysis.memory_model import (
    FLOAT_TYPES,
    Access,
    ConcreteType,
    MemoryLocation,
    MemoryObject,
    ObjectKind,
)
from xad.dialects.types import is_memref

_NO_SHADOW = (
    "an active value is stored in memory that has no shadow, and is read back later",
    "pass that memory as enzyme_dup ('dup' in MLIR) with a zeroed shadow, or allocate it inside the"
    " function",
)
_OWN_SHADOW = (
    "an active value is stored through a pointer whose shadow is that same pointer",
    "build the shadow struct so that this field leads to zeroed memory of its own, not to the"
    " primal's; a null pointer there says that the derivative is not wanted",
)


def _carries(facts: Facts, cell: MemoryLocation, access: Access) -> bool:
    """Returns whether an access moves something active, or a pointer that has a shadow."""
    if cell in facts.active:
        return True
    if not facts.has_shadow_address(cell):
        return False
    value = access.value
    return cell.scalar is ConcreteType.POINTER or (
        isinstance(value, SSAValue) and facts.types.is_address(value)
    )


def _source_cells(facts: Facts, copy: Access) -> list[tuple[MemoryLocation, Access]]:
    """Returns the cells of a copy's source that something reads by way of its target."""
    reads = (access for access in facts.memory.accesses[copy.op] if not access.writes)
    return [(cell, read) for read in reads for cell in read.cells]


def _reads_of(written: Iterable[MemoryLocation]) -> Iterator[tuple[MemoryLocation, Access]]:
    """Yields the reads that overlap these writes, each with its cell."""
    for cell in written:
        for read_cell in cell.opposite:
            for read in read_cell.accesses:
                yield read_cell, read


def is_read_back(facts: Facts, write: Access, where: Callable[[MemoryObject], bool]) -> bool:
    """Returns whether `write` may leave what a derivative needs in one of certain objects."""
    if write.value is None:
        sources = _source_cells(facts, write)
    elif write.value in facts.active or facts.has_shadow_address(write.value):
        sources = [(cell, write) for cell in write.cells]
    else:
        return False
    return any(_carries(facts, *source) for source in sources) and any(
        _carries(facts, cell, read) and facts.order.may_follow(read.op, write.op)
        for cell, read in _reads_of(cell for cell in write.cells if where(cell.object))
    )


def is_read_as_pointer(facts: Facts, write: Access) -> bool:
    """Returns whether a pointer that has a shadow may later be read from what `write` writes."""
    return any(
        cell.scalar is ConcreteType.POINTER
        and facts.has_shadow_address(cell)
        and facts.order.may_follow(read.op, write.op)
        for cell, read in _reads_of(write.cells)
    )


def _writes(facts: Facts) -> Iterator[Access]:
    return (a for accesses in facts.memory.accesses.values() for a in accesses if a.writes)


def _losses(facts: Facts) -> Iterator[Access]:
    """Yields the writes that would lose a derivative.

    A write that may also go to memory with a shadow is left to be checked at run time.
    """
    for write in _writes(facts):
        if not facts.has_shadow_address(write.pointer) and is_read_back(facts, write, _is_constant):
            yield write


def doubt_presumed_inputs(facts: Facts) -> None:
    """Takes as constant the presumed inputs whose derivative would be lost, which is an error."""
    if not facts.memory.presumed:
        return
    accesses = [access for write in _losses(facts) for access in facts.memory.accesses[write.op]]
    causes = facts.before(cell for access in accesses for cell in access.cells)
    if doubted := facts.memory.presumed & causes.keys():
        facts.take_as_constant(doubted)


def map_scratch(facts: Facts) -> None:
    """Decides which memory the shadow map serves, and raises an error at a write that it cannot."""
    facts.add_mapped(object for object in facts.memory.objects if _may_be_alias(facts, object))
    # Memory that holds a pointer to mapped memory may need a shadow in turn, so this repeats.
    while True:
        needing = (object for write in _writes(facts) for object in _needing_shadow(facts, write))
        found = [object for object in dict.fromkeys(needing) if _can_map(facts, object)]
        if not found:
            break
        facts.add_mapped(found)
    if private := _private_to_team_members(facts):
        facts.add_mapped(private)
    for write in _losses(facts):
        raise facts.program.error_at(write.op, *_NO_SHADOW)


def _private_to_team_members(facts: Facts) -> list[MemoryObject]:
    """Returns the shadowed thread-local variables that the map must serve, as OpenMP's threads use
    them.

    The request could reset a thread-local shadow only for its own thread. A thread that it starts
    is not served, as its variables may take the addresses of those of one that has ended.
    """
    variables = [o for o in facts.shadowed if o.is_thread_local and not o.has_declared_shadow]
    if not variables or any(f.runner == "xad_threads_start" for f in facts.sharing.forks.values()):
        return []

    def needs_only_zeros(variable: MemoryObject) -> bool:
        """Returns whether its shadow may start as zero, and end with the request."""
        named = (ObjectKind.GLOBAL, ObjectKind.CONSTANT, ObjectKind.ALLOCATABLE)
        pointees = (o for o in facts.memory.pointees(variable) if o in facts.shadowed)
        return variable not in facts.shown_to_caller and all(
            o.origin not in named for o in pointees
        )

    threads = facts.sharing.inside(facts.sharing.forks)
    used = {object for op in threads for x in op.results for object in facts.memory.targets(x)}
    return [variable for variable in variables if variable in used and needs_only_zeros(variable)]


def _may_be_alias(facts: Facts, object: MemoryObject) -> bool:
    """Returns whether the object overlaps another in this version, and may have no shadow."""
    if object.root is None or object.root.label not in facts.memory.overlapping:
        return False
    is_const = isinstance(object.label, int) and facts.request.arg_activities[object.label].is_const
    return object.depth > 0 or is_const


def _needing_shadow(facts: Facts, write: Access) -> list[MemoryObject]:
    """Returns the unmapped objects that might lose a derivative which `write` puts in them."""
    targets = facts.memory.targets(write.pointer)
    unsure = [o for o in targets if _may_come_without_shadow(o) and o not in facts.mapped]
    unsure = [object for object in unsure if object not in facts.surely_shadowed]
    if unsure and _is_output(facts, write):
        return unsure
    return [o for o in unsure if is_read_back(facts, write, lambda other, o=o: other is o)]


def _may_come_without_shadow(object: MemoryObject) -> bool:
    return _is_constant(object) or object.depth > 0


def _can_map(facts: Facts, object: MemoryObject) -> bool:
    """Returns whether the shadow map can serve the object.

    It cannot serve a library's own memory, what a memref of memrefs leads to, or anything on a GPU.
    """
    root, memory = object.root or object, facts.memory
    if facts.is_on_device or root in (memory.unknown, memory.text):
        return False
    return not (object.depth and any(is_memref(each.pointer.type) for each in object.accesses))


def _stores_active_float(facts: Facts, write: Access) -> bool:
    if write.value is not None:
        may_be_float = write.scalar in FLOAT_TYPES or write.scalar is ConcreteType.OUTSIDE
        return may_be_float and write.value in facts.active
    sources = _source_cells(facts, write)
    return any(cell.scalar in FLOAT_TYPES and cell in facts.active for cell, _ in sources)


def _is_output(facts: Facts, write: Access) -> bool:
    """Returns whether an active float is stored where the caller's shadow may hold a seed."""
    is_behind_struct = any(
        object.origin is ObjectKind.DUP and object.depth
        for object in facts.memory.targets(write.pointer)
    )
    return is_behind_struct and _stores_active_float(facts, write)


def missing_shadow_error(facts: Facts, write: Access) -> str | None:
    """Returns the message to stop with if `write` finds no shadow, or None if that is harmless."""
    targets = facts.memory.targets(write.pointer)

    def is_unmapped(object: MemoryObject) -> bool:
        return _is_constant(object) and object not in facts.mapped

    if is_read_back(facts, write, is_unmapped):
        problem = _NO_SHADOW
    elif not all(object in facts.shadowed for object in targets):
        return None
    elif all(o in facts.mapped for o in targets if o.depth) and _is_output(facts, write):
        problem = _OWN_SHADOW
    elif _stores_active_float(facts, write) and is_read_back(facts, write, lambda o: o.depth > 0):
        problem = _NO_SHADOW
    else:
        return None
    return facts.program.describe(write.op, *problem)


def _is_constant(object: MemoryObject) -> bool:
    return object.origin is ObjectKind.CONST
