"""Says when a slice of a tensor can be a view of its buffer, though that may later be written."""

from collections.abc import Iterator

from xdsl.ir import Operation, SSAValue

from xad.dialects.ops import GenericOp
from xad.ir.arrays import window_of
from xad.ir.generics import Generic


def _ops_after(start: Operation, end: Operation) -> Iterator[Operation]:
    """Yields the ops of a block that follow `start`, up to and including `end`."""
    op: Operation | None = start
    while op and op is not end:
        if op := op.next_op:
            yield op


def _uses(op: Operation, tensor: SSAValue) -> bool:
    return any(tensor in inner.operands for inner in op.walk())


def write_back(extraction: Operation) -> Operation | None:
    """Returns the insertion, if a slice is only taken out for a generic op and put back.

    %part = tensor.extract_slice %t[%i] [4] [1]
    %sum = linalg.generic ins(%x) outs(%part)
    %new = tensor.insert_slice %sum into %t[%i] [4] [1]
    """
    source, (part,) = extraction.operands[0], extraction.results
    update = part.get_user_of_unique_use()
    if not isinstance(update, GenericOp) or len(update.results) != 1:
        return None
    insertion = update.results[0].get_user_of_unique_use()
    if insertion is None or insertion.name != "tensor.insert_slice":
        return None
    is_in_place = (
        update.operands[-1] is part
        and insertion.operands[1] is source
        and extraction.parent is update.parent is insertion.parent
        and window_of(insertion) == window_of(extraction)
    )
    if not is_in_place:
        return None
    others = (op for op in _ops_after(extraction, insertion) if op is not insertion)
    return None if any(_uses(op, source) for op in others) else insertion


def _only_reads(op: Operation, tensor: SSAValue) -> bool:
    """Returns whether `op` neither takes the tensor's buffer over, nor makes a view of it."""
    if isinstance(op, GenericOp):
        return all(out.value is not tensor for out in Generic(op).outs)
    if op.name == "tensor.insert_slice":
        return op.operands[1] is not tensor
    return op.name in ("tensor.extract", "tensor.dim")


def is_stable_until(extraction: Operation, last: Operation) -> bool:
    """Returns whether a slice is only read, and its source too, until its `last` use."""
    source, (part,) = extraction.operands[0], extraction.results
    for op in _ops_after(extraction, last):
        if _uses(op, part) and not _only_reads(op, part):
            return False
        is_other_slice = op.name == extraction.name and write_back(op) is None
        if _uses(op, source) and not (is_other_slice or _only_reads(op, source)):
            return False
    return True
