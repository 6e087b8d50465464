"""The rule for the address of a global variable, and the shadows of globals.

A global that comes to hold something active gets a shadow. As a rule that is memory of the
request's own, which starts as zero and goes with the tape, so that requests on several threads do
not meet in it. `_is_static` gives the exceptions, whose shadow is a second global.
"""

from collections.abc import Iterator
from functools import partial
from typing import cast

from xdsl.dialects.builtin import StringAttr, SymbolRefAttr, UnitAttr, i8, i32, i64
from xdsl.ir import Operation, SSAValue

from xad.analysis.analysis_manager import Facts
from xad.analysis.memory_model import MemoryLocation, MemoryObject, ObjectKind, StridedOffset
from xad.analysis.points_to import Memory
from xad.dialects.build import Builder, Values
from xad.dialects.functions import referenced, symbol_name
from xad.dialects.layout import align_of, size_of
from xad.dialects.llvm import LLVMArrayType
from xad.dialects.locations import describe
from xad.dialects.marks import Mark
from xad.dialects.names import demangle
from xad.dialects.op_info import integer_property
from xad.dialects.ops import LLVMGlobalOp, MemRefGlobalOp
from xad.dialects.registry import op_class
from xad.dialects.types import POINTER
from xad.ir.addresses import descriptors_in
from xad.ir.runtime_calls import call_runtime
from xad.ir.symbols import zeroed_global
from xad.ir.tape import lend
from xad.rules.allocation import require_memory
from xad.rules.data_movement import AddressRule
from xad.rules.gpu import clear_on_device
from xad.rules.memref import clear_memref
from xad.rules.opaque import InactiveRule
from xad.rules.registry import RULES
from xad.rules.sweeps import DiffContext, Forward, Rule

_VARIABLES = (ObjectKind.GLOBAL, ObjectKind.CONSTANT)
_SET_BEFORE_USE = ("_ZSt15__once_callable", "_ZSt11__once_call")
"""The thread-local pointers of `std::call_once`, whose shadows need no resetting."""
_ATTRIBUTE_OFFSET, _IS_ALLOCATABLE = 22, 2
"""Where a descriptor of Fortran says what it describes, and the code for an allocatable."""
_USERS = LLVMArrayType(3, i64)
"""Room for `Users` in runtime/bodies/exclusive_use.c."""
_END_USE = "xad_exclusive_use_end"


def _name(op: Operation) -> str:
    """Returns the name of the symbol whose address an op takes."""
    return referenced(op, "global_name") or referenced(op, "name") or referenced(op, "value") or ""


class AddressOfRule(Rule):
    """The rule for the address of a global or a function."""

    def describe(self, op: Operation, memory: Memory) -> None:
        memory.point(op.results[0], memory.symbol(_name(op)))

    def check(self, op: Operation, facts: Facts) -> None:
        if not facts.has_shadow_address(op.results[0]):
            return
        name = _name(op)
        variable = facts.program.symbols[name]
        is_per_thread = "thread_local_" in variable.properties and name not in _SET_BEFORE_USE
        is_served = facts.memory.symbol(name) in facts.mapped
        if is_per_thread and not is_served and op in facts.sharing.inside(facts.sharing.forks):
            raise facts.program.error_at(
                next((use.operation for use in op.results[0].uses), op),
                f"the threadprivate or thread-local '{demangle(name)}' holds active values",
                "declare it inside the parallel region or the thread's function",
            )
        if isinstance(variable, LLVMGlobalOp) and not size_of(variable.global_type):
            raise facts.program.error_at(
                op,
                f"the global '{demangle(name)}' holds active values, but its size is unknown",
                "declare it with its size, or add the source that defines it to the build",
            )

    def tangent(self, op: Operation, s: Forward) -> None:
        s.copy(op)
        (address,), object = op.results, s.facts.memory.symbol(_name(op))
        if object in s.facts.mapped:  # Each thread has its own, so it is found by its address.
            shadow = s.shadows[address] = s.context.shadow_map(s.b).find(s.value(address))
            # Another thread may reverse this, so the answer must be taped.
            del cast(Operation, shadow.owner).attributes[Mark.PURE]
        elif s.has_shadow(address):
            s.shadows[address] = _shadow_address(object, s.context, s.b)


class ThreadLocalRule(AddressRule):
    """The rule for the address of this thread's instance of a variable."""

    def tangent(self, op: Operation, s: Forward) -> None:
        if s.facts.may_be_mapped(op.results[0]):
            s.copy(op)
            s.shadows[op.results[0]] = s.shadow(op.operands[0])
        else:
            super().tangent(op, s)


RULES.add(AddressOfRule(), "llvm.mlir.addressof memref.get_global func.constant")
RULES.add(ThreadLocalRule([0]), "llvm.threadlocal.address")
RULES.add(InactiveRule(), "@xad_exclusive_use_begin")  # Met by a derivative around this one.


def _is_static(object: MemoryObject, facts: Facts) -> bool:
    """Returns whether the shadow of a global must be a global too.

    That is so on a GPU, for a thread-local variable, and if the caller may be left with a pointer
    to the shadow, which must then outlive the request.
    """
    return facts.is_on_device or object.is_thread_local or object in facts.shown_to_caller


def owned_shadows(facts: Facts) -> list[MemoryObject]:
    """Returns the globals whose shadows the request allocates."""
    return [object for object in _with_xad_shadows(facts) if not _is_static(object, facts)]


def _exclusive(facts: Facts) -> list[MemoryObject]:
    """Returns the globals with one static shadow, in which the request keeps derivatives.

    A global that is only read may be used by many threads at once, since its tangent stays zero
    and its adjoint goes nowhere.
    """

    def stores_active(cell: MemoryLocation) -> bool:
        return cell.writes and bool(cell.accesses) and cell in facts.active

    return [
        object
        for object in _with_xad_shadows(facts)
        if object in facts.shown_to_caller and not (facts.is_on_device or object.is_thread_local)
        if any(map(stores_active, object.cells.values()))
    ]


def globals_need_tape(facts: Facts) -> bool:
    """Returns whether `reset_shadows` must be given a tape, even in forward mode."""
    return bool(owned_shadows(facts) or _exclusive(facts))


def _require_exclusive_use(
    object: MemoryObject, context: DiffContext, b: Builder, tape: SSAValue
) -> None:
    """Stops the program if another thread's request has the static shadows, until its tape goes."""
    symbols = context.symbols

    def declare_users() -> Operation:
        return symbols.add(zeroed_global(symbols.unused("xad_shadow_users"), _USERS))

    users = b.address(symbol_name(context.once(_USERS, declare_users)))
    (is_taken,) = call_runtime(b, symbols, "xad_exclusive_use_begin", [users], i32)
    name = demangle(symbol_name(cast(Operation, object.site)))
    problem = (
        f"two threads use the global '{name}' at once, and it has only one shadow, because the"
        " function hands its address to the caller"
    )
    remedy = "pass that memory as an enzyme_dup argument, with a shadow for each thread"
    b.abort_if(b.compare("ne", is_taken, 0), describe(context.facts.request, problem, remedy))
    symbols.declare(_END_USE, [POINTER], None, ["nounwind"])
    b.op("ad.tape_defer", (tape, users), release=SymbolRefAttr(_END_USE))


def _with_xad_shadows(facts: Facts) -> list[MemoryObject]:
    """Returns the globals whose shadows xad resets. One that the program declares is left alone."""
    variables = (o for o in facts.shadowed if o.origin in _VARIABLES and o not in facts.mapped)
    return [object for object in variables if not object.has_declared_shadow]


def _shadow_address(object: MemoryObject, context: DiffContext, b: Builder) -> SSAValue:
    """Returns the shadow of a global: the request's own, the program's, or a new global."""
    variable = cast(Operation, object.site)
    if object in context.request_values:
        return context.request_values.use(b, object)
    if declared := referenced(variable, "xad_shadow"):
        return b.address(declared)
    name = symbol_name(context.once(object, lambda: _declare_shadow(variable, context)))
    if isinstance(variable, MemRefGlobalOp):
        return b.value(
            "memref.get_global", (), variable.properties["type"], name=SymbolRefAttr(name)
        )
    return b.address(name)


def _allocate_shadow(object: MemoryObject, b: Builder, tape: SSAValue) -> SSAValue:
    variable = cast(Operation, object.site)
    purpose = f"the shadow of '{demangle(symbol_name(variable))}'"
    alignment = max(integer_property(variable, "alignment"), 16)
    if isinstance(variable, MemRefGlobalOp):
        return lend(b, tape, (), purpose, variable.properties["type"], alignment)
    alignment = max(alignment, align_of(variable.properties["global_type"]))
    return lend(b, tape, [b.constant(_size(object))], purpose, POINTER, alignment)


def _declare_shadow(variable: Operation, context: DiffContext) -> Operation:
    """Adds a private global of the same type as `variable`."""
    name = context.symbols.unused(f"{symbol_name(variable)}_shadow")
    kept = {
        n: v for n, v in variable.properties.items() if n in ("type", "alignment", "thread_local_")
    }
    if isinstance(variable, LLVMGlobalOp):
        return context.symbols.add(zeroed_global(name, variable.global_type, **kept))
    kept |= {
        "sym_name": StringAttr(name),
        "sym_visibility": StringAttr("private"),
        "initial_value": UnitAttr(),
    }
    return context.symbols.add(op_class("memref.global").create(properties=kept))


def reset_shadows(context: DiffContext, b: Builder, tape: SSAValue | None) -> None:
    """Writes the start of a request, which zeroes each global's shadow but for shadow pointers.

    Forward mode has a `tape` only if it has a use for one.
    """
    facts = context.facts
    if exclusive := _exclusive(facts):
        _require_exclusive_use(exclusive[0], context, b, cast(SSAValue, tape))
    for object in owned_shadows(facts):
        context.request_values.define(object, _allocate_shadow(object, b, cast(SSAValue, tape)))
    for object in _with_xad_shadows(facts):
        variable, shadow = cast(Operation, object.site), _shadow_address(object, context, b)
        if isinstance(variable, MemRefGlobalOp):
            clear_memref(shadow, b)
            continue
        if facts.is_on_device:
            clear_on_device(object, shadow, context, b)
            continue
        size = b.constant(_size(object))
        b.clear(shadow, size)
        for slot, block in _shadow_allocatables(object, shadow, context, b, tape):
            b.store(block, slot)
        if tape and facts.request.REVERSE and facts.needs_wipe(object):
            b.op("ad.tape_zero", (tape, shadow, size))
        for cell in object.cells.values():
            if cell.writes and cell.size == 8:
                _point_at_shadows(cell, shadow, context, b)


def _size(object: MemoryObject) -> int:
    return size_of(cast(Operation, object.site).properties["global_type"])


def _address(object: MemoryObject, b: Builder) -> SSAValue:
    return b.address(symbol_name(cast(Operation, object.site)))


def _point_at_shadows(
    cell: MemoryLocation, shadow: SSAValue, context: DiffContext, b: Builder
) -> None:
    """Gives a pointer in a global its shadow, if on entry it points into a shadowed global.

    The analysis lists the globals that `cell` may point into, and the code written here tests which
    one it does.
    """
    targets = {
        target: place
        for target, place in context.facts.memory.targets(cell).items()
        if target.origin in _VARIABLES and target in context.facts.shadowed
    }
    # If the analysis has lost the cell's position, try every aligned word.
    first, stride = cell.place if cell.place.stride % 8 == 0 else (0, 8)

    def fill_slot(b: Builder, index: SSAValue) -> None:
        offset = b.exact("addi", b.exact("muli", index, stride), first)
        now = b.load(b.offset(_address(cell.object, b), offset), POINTER)
        slot = b.offset(shadow, offset)
        found = b.load(slot, POINTER)
        for bound in ("ule", "ult"):  # The end of one global may be the start of another.
            for target, place in targets.items():
                gap = b.arith("subi", b.resize(now, i64), b.resize(_address(target, b), i64))
                phase = b.arith("remui", gap, place.stride) if place.stride else gap
                fits = b.compare(bound, gap, _size(target)), b.compare("eq", phase, place.offset)
                moved = b.offset(_shadow_address(target, context, b), gap)
                found = b.select(b.arith("andi", *fits), moved, found)
        b.store(found, slot)

    room = _size(cell.object) - 8 - first
    if targets and stride:
        b.loop(b.constant(room // stride + 1), fill_slot)
    elif targets and first >= 0 and room >= 0:
        fill_slot(b, b.constant(0))


def _shadow_allocatables(
    object: MemoryObject, shadow: SSAValue, context: DiffContext, b: Builder, tape: SSAValue | None
) -> Iterator[tuple[SSAValue, SSAValue]]:
    """Gives a shadow to each Fortran allocatable that a global already owns on entry.

    Yields the place in the global's shadow for each one's pointer, and the zeroed shadow.
    """
    facts, variable = context.facts, cast(Operation, object.site)
    for offset in descriptors_in(variable):
        cells = (cell for cell in object.near(StridedOffset(offset), 8) if cell.writes)
        arrays = {array for cell in cells for array in facts.memory.targets(cell)}
        if any(
            array.origin is ObjectKind.ALLOCATABLE and array in facts.shadowed for array in arrays
        ):
            descriptor = b.offset(_address(object, b), offset)
            slot = b.offset(shadow, offset)
            attribute = b.load(b.offset(descriptor, _ATTRIBUTE_OFFSET), i8)
            (new,) = b.branch(
                b.compare("eq", attribute, _IS_ALLOCATABLE),
                partial(_shadow_array, descriptor, arrays, context, cast(SSAValue, tape)),
                lambda b: [b.zero(POINTER)],
            )
            yield slot, new


def _shadow_array(
    descriptor: SSAValue,
    arrays: set[MemoryObject],
    context: DiffContext,
    tape: SSAValue,
    b: Builder,
) -> Values:
    """Writes the allocation of a zeroed shadow for an allocatable, or null if it has no memory.

    Its size is known, so this costs less than the shadow map would.
    """

    def allocate(b: Builder) -> Values:
        (size,) = call_runtime(b, context.symbols, "malloc_usable_size", [array], i64)
        if any(each in facts.heap_shadows for each in arrays):
            (new,) = call_runtime(b, context.symbols, "malloc", [size], POINTER)
            require_memory(b, new, array)
        elif facts.request.REVERSE:
            new = lend(b, tape, [size], "the shadow of an allocatable array")
        else:
            new = context.shadow_map(b).allocate(size)
        b.clear(new, size)
        if facts.request.REVERSE and any(map(facts.needs_wipe, arrays)):
            b.op("ad.tape_zero", (tape, new, size))
        return [new]

    facts, array, null = context.facts, b.load(descriptor, POINTER), b.zero(POINTER)
    return b.branch(b.compare("ne", array, null), allocate, lambda _: [null])
