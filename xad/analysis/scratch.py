"""Derivatives that would be lost in memory with no shadow, because it is written and read back."""

from collections.abc import Callable, Iterator

from xdsl.ir import SSAValue

from xad.analysis.cells import FLOAT_TYPES, Access, Cell, Object, Origin, Scalar
from xad.analysis.facts import Facts

PROBLEM = "an active value is stored in memory that has no shadow, and is read back later"
_REMEDY = (
    "pass that memory as enzyme_dup ('dup' in MLIR) with a zeroed shadow, or allocate it inside the"
    " function; in a shadow struct, point each scratch field at zeroed memory of its own"
)
_REMEDY_FOR_GLOBAL = (
    "memory that a global or static pointer already leads to has no shadow: use a global array,"
    " allocate it anew in each call, or pass it as an enzyme_dup argument"
)


def remedy(write: Access) -> str:
    roots = (cell.object.root for cell in write.cells if cell.object.depth)
    is_behind_global = any(root and root.origin is Origin.GLOBAL for root in roots)
    return _REMEDY_FOR_GLOBAL if is_behind_global else _REMEDY


def _carries(facts: Facts, cell: Cell, access: Access) -> bool:
    """Whether it moves something active, or the address of something that has a shadow."""
    if cell in facts.active:
        return True
    if not facts.is_mirrored(cell):
        return False
    value = access.value
    return cell.scalar is Scalar.POINTER or (
        isinstance(value, SSAValue) and facts.scalars.is_address(value)
    )


def is_read_back(facts: Facts, write: Access, where: Callable[[Object], bool]) -> bool:
    """Whether `write` may leave, in one of these objects, something that a derivative needs."""
    if write.value is None:  # A copy's source has the cells that are read by way of it.
        sources = [(c, a) for a in facts.memory.accesses[write.op] if not a.writes for c in a.cells]
    else:
        sources = [(cell, write) for cell in write.cells]
        if not (write.value in facts.active or facts.is_mirrored(write.value)):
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
        read.scalar is Scalar.POINTER
        and facts.is_mirrored(read)
        and facts.order.may_follow(load.op, write.op)
        for cell in write.cells
        for read in cell.opposite
        for load in read.accesses
    )


def _losses(facts: Facts) -> Iterator[Access]:
    """A write that may also go to memory with a shadow is left to be checked at run time."""
    for accesses in facts.memory.accesses.values():
        for write in accesses:
            if (
                write.writes
                and not facts.is_mirrored(write.pointer)
                and is_read_back(facts, write, _is_constant)
            ):
                yield write


def doubt_presumed_inputs(facts: Facts) -> None:
    """Those that would have the request refused are taken to be constant."""
    losses = _losses(facts) if facts.memory.presumed else ()
    cells = (c for write in losses for a in facts.memory.accesses[write.op] for c in a.cells)
    if doubted := facts.memory.presumed & facts.before(cells).keys():
        facts.take_as_constant(doubted)


def refuse_constant_scratch(facts: Facts) -> None:
    for write in _losses(facts):
        raise facts.program.refusal(write.op, PROBLEM, remedy(write))


def needs_run_time_check(facts: Facts, write: Access) -> bool:
    """Behind an argument's first level, it is the caller who says whether there is a shadow."""
    if is_read_back(facts, write, lambda o: o.origin in (Origin.CONST, Origin.ALLOCATABLE)):
        return True
    is_float = write.scalar in FLOAT_TYPES or any(
        cell.scalar in FLOAT_TYPES
        for read in facts.memory.accesses[write.op]
        for cell in read.cells
    )
    all_shadowed = all(object in facts.shadowed for object in facts.memory.targets(write.pointer))
    return is_float and all_shadowed and is_read_back(facts, write, lambda object: object.depth > 0)


def _is_constant(object: Object) -> bool:
    return object.origin is Origin.CONST
