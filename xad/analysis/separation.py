"""Decides which of the caller's objects a test on entry can show to be separate.

Few programs say `restrict`, so a store to one argument may overwrite any other, and the reverse
sweep cannot load anything again. But the arrays are nearly always separate. The fast version of a
derivative takes that for granted, for the objects whose every access is measurable.
"""

from collections.abc import Collection, Iterable, Iterator

from xdsl.ir import Operation, SSAValue

from xad.analysis.address_slice import AddressSlice, has_whole_extent
from xad.analysis.analysis_manager import Facts
from xad.analysis.memory_model import FLOAT_TYPES, Access, MemoryObject, ObjectKind
from xad.analysis.overwrites import is_shared, type_chain, types_may_alias
from xad.analysis.scalar_evolution import is_induction_variable
from xad.dialects.layout import size_of
from xad.dialects.ops import LLVMGlobalOp, LLVMLoadOp


def _can_be_measured(object: MemoryObject, facts: Facts) -> bool:
    root = object.root
    if root is None or root.label is None or object.origin is ObjectKind.CONSTANT:
        return False
    if root.is_thread_local or root.has_declared_shadow or not object.accesses:
        return False
    if facts.memory.is_blurred(object):  # A test would have to follow most of the program.
        return False
    if has_whole_extent(object, facts):
        # A memref's shadow may have other strides, and a global may be declared with no length.
        return isinstance(object.site, LLVMGlobalOp) and size_of(object.site.global_type) > 0
    return True


def measure_all(
    facts: Facts, objects: Iterable[MemoryObject]
) -> tuple[AddressSlice, set[MemoryObject]]:
    """Returns a slice for these objects, and those of them that it measures in full."""
    memory = facts.memory
    candidates = [object for object in objects if _can_be_measured(object, facts)]
    by_accesses = [object for object in candidates if not has_whole_extent(object, facts)]
    distrusted = set[Operation]()
    while True:
        slice = AddressSlice(facts, by_accesses, distrusted, overshoots=True)
        lost = {object for access in slice.unmeasured for object in memory.targets(access.pointer)}
        measurable = {o for o in candidates if o not in lost or has_whole_extent(o, facts)}
        # The slice loads sizes and indices ahead of time, so nothing else may write to them.
        loads = (op for op in slice.needed if isinstance(op, LLVMLoadOp))
        # Nor may it load anything for an iteration that the program might not reach.
        unreached = slice.following(slice.overshot)
        doubtful: set[Operation] = {
            op
            for op in loads
            if op.result in slice.needed
            and (op.result in unreached or _may_change(op, measurable, facts))
        }
        # What a skipped load gives may be garbage, which must not decide how long a loop runs.
        for load in slice.guessed_loads:
            values = (x for x in slice.following(load.results) if isinstance(x, SSAValue))
            if any(map(is_induction_variable, values)):
                doubtful.add(load)
        for copy, needs in slice.copies.items():
            if any(x in unreached for x in needs) or _may_change(copy, measurable, facts):
                doubtful.add(copy)
        if not doubtful:
            return slice, measurable
        distrusted |= doubtful


def _may_change(load: Operation, measurable: set[MemoryObject], facts: Facts) -> bool:
    """Returns whether what a load reads may have been written under a name that is not tested."""
    (read,) = (access for access in facts.memory.accesses[load] if not access.writes)
    for object in filter(is_shared, facts.memory.targets(read.pointer)):
        if any(facts.order.may_follow(load, op) for op in facts.memory.clobbers):
            return True
        for other, write in _shared_writes(facts):
            is_tested = other is object or {object, other} <= measurable
            if not is_tested and types_may_alias(type_chain(read), type_chain(write)):
                return True
    return False


def _shared_writes(facts: Facts) -> Iterator[tuple[MemoryObject, Access]]:
    for object in filter(is_shared, facts.memory.objects):
        yield from ((object, access) for access in object.accesses if access.writes)


def separable_objects(facts: Facts) -> set[MemoryObject]:
    """Returns the objects for a fast version to take as separate, if that would be faster."""
    if not _would_gain([o for o in facts.memory.objects if _can_be_measured(o, facts)], facts):
        return set()
    measurable = measure_all(facts, facts.memory.objects)[1]
    return measurable if _would_gain(measurable, facts) else set()


def _would_gain(objects: Collection[MemoryObject], facts: Facts) -> bool:
    """Returns whether a loop writes floats to these objects, or reads some that may be overwritten.

    Even one `*result = sum` at the end would have every input of the loop saved on the tape.
    """

    def floats(objects: Iterable[MemoryObject]) -> list[Access]:
        return [x for object in objects for x in object.accesses if x.scalar in FLOAT_TYPES]

    def is_repeated(access: Access) -> bool:
        return bool(facts.view.loops_around(access.op))

    if any(access.writes and is_repeated(access) for access in floats(objects)):
        return True
    shared = floats(filter(is_shared, objects))
    return any(access.writes for access in shared) and any(map(is_repeated, shared))
