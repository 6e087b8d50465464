"""The caller's memory that active values pass through, though it may have been given no shadow.

The request's shadow map stands in for the missing shadow. Where it cannot, the write is refused.
"""

from collections.abc import Callable, Iterator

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
    """Whether it moves something active, or the address of something that has a shadow."""
    if cell in facts.active:
        return True
    if not facts.has_shadow_address(cell):
        return False
    value = access.value
    return cell.scalar is ConcreteType.POINTER or (
        isinstance(value, SSAValue) and facts.scalars.is_address(value)
    )


def is_read_back(facts: Facts, write: Access, where: Callable[[MemoryObject], bool]) -> bool:
    """Whether `write` may leave, in one of these objects, something that a derivative needs."""
    if write.value is None:  # A copy's source has the cells that are read by way of it.
        sources = [(c, a) for a in facts.memory.accesses[write.op] if not a.writes for c in a.cells]
    else:
        sources = [(cell, write) for cell in write.cells]
        if not (write.value in facts.active or facts.has_shadow_address(write.value)):
            return False
    return any(_carries(facts, *source) for source in sources) and any(
        _carries(facts, read, load) and facts.order.may_follow(load.op, write.op)
        for cell in write.cells
        if where(cell.object)
        for read in cell.opposite
        for load in read.accesses
    )


def is_read_as_pointer(facts: Facts, write: Access) -> bool:
    """Whether a pointer that has a shadow may later be read from the bytes that `write` writes."""
    return any(
        read.scalar is ConcreteType.POINTER
        and facts.has_shadow_address(read)
        and facts.order.may_follow(load.op, write.op)
        for cell in write.cells
        for read in cell.opposite
        for load in read.accesses
    )


def _writes(facts: Facts) -> Iterator[Access]:
    return (a for accesses in facts.memory.accesses.values() for a in accesses if a.writes)


def _losses(facts: Facts) -> Iterator[Access]:
    """A write that may also go to memory with a shadow is left to be checked at run time."""
    for write in _writes(facts):
        if not facts.has_shadow_address(write.pointer) and is_read_back(facts, write, _is_constant):
            yield write


def doubt_presumed_inputs(facts: Facts) -> None:
    """Those that would have the request refused are taken to be constant."""
    losses = _losses(facts) if facts.memory.presumed else ()
    cells = (c for write in losses for a in facts.memory.accesses[write.op] for c in a.cells)
    if doubted := facts.memory.presumed & facts.before(cells).keys():
        facts.take_as_constant(doubted)


def map_scratch(facts: Facts) -> None:
    """Decides which memory the shadow map serves, and refuses the writes that it cannot.

    Memory that holds a pointer to mapped memory may need a shadow in turn, so this repeats.
    """
    arguments = facts.request.arg_activities
    facts.add_mapped(
        object
        for object in facts.memory.objects
        if object.root and object.root.label in facts.memory.overlapping
        if object.depth or (isinstance(object.label, int) and arguments[object.label].is_const)
    )
    while found := {
        object: None
        for write in _writes(facts)
        for object in _needing_shadow(facts, write)
        if _can_map(facts, object)
    }:
        facts.add_mapped(found)
    for write in _losses(facts):
        raise facts.program.error_at(write.op, *_NO_SHADOW)


def _needing_shadow(facts: Facts, write: Access) -> list[MemoryObject]:
    """The objects, not yet mapped, that might lose a derivative which `write` puts in them."""
    targets = facts.memory.targets(write.pointer)
    unsure = [o for o in targets if _may_come_without_shadow(o) and o not in facts.mapped]
    if unsure and _is_output(facts, write):
        return unsure
    return [o for o in unsure if is_read_back(facts, write, lambda other, o=o: other is o)]


def _may_come_without_shadow(object: MemoryObject) -> bool:
    return _is_constant(object) or object.depth > 0


def _can_map(facts: Facts, object: MemoryObject) -> bool:
    """Not a library's own memory, nor what a memref of memrefs leads to, nor anything on a GPU."""
    root, memory = object.root or object, facts.memory
    if facts.is_on_device or root in (memory.unknown, memory.text):
        return False
    accesses = (access for cell in object.cells.values() for access in cell.accesses)
    return not (object.depth and any(is_memref(access.pointer.type) for access in accesses))


def _stores_active_float(facts: Facts, write: Access) -> bool:
    if write.value is not None:
        may_be_float = write.scalar in FLOAT_TYPES or write.scalar is ConcreteType.OUTSIDE
        return may_be_float and write.value in facts.active
    sources = (c for a in facts.memory.accesses[write.op] if not a.writes for c in a.cells)
    return any(cell.scalar in FLOAT_TYPES and cell in facts.active for cell in sources)


def _is_output(facts: Facts, write: Access) -> bool:
    """Whether it stores an active float where the caller's shadow struct may have a seed for it."""
    is_behind_struct = any(
        object.origin is ObjectKind.DUP and object.depth
        for object in facts.memory.targets(write.pointer)
    )
    return is_behind_struct and _stores_active_float(facts, write)


def missing_shadow_error(facts: Facts, write: Access) -> str | None:
    """The message with which to stop if `write` turns out to have no shadow, if that matters."""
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
