"""Recognises, without a trial, a test that leaves a zero out of a sum of products.

    if (a[i] != 0) { values[count] = a[i]; columns[count] = i; count++; }

A trial cannot mend this, since the general path makes the list longer. Whether a derivative is lost
depends on what the list is for. If zeros stand for missing data, the function jumps there. If the
entries are only ever factors in sums, as those of a sparse matrix are, it is smooth, and the
derivative by each zero is lost.

On a GPU there is no trial for paths that use memory, so a sum that the test guards directly is
recognised here too.
"""

from collections.abc import Iterable, Iterator

from xdsl.ir import Operation, SSAValue, Use

from xad.analysis.analysis_manager import Facts
from xad.analysis.points_to import Node
from xad.dialects.build import Values
from xad.dialects.op_info import canonical_name, constant_of, is_pure, producer
from xad.dialects.ops import AtomicRMWOp, GEPOp, LoadOp, StoreOp, YieldOp, defining_op
from xad.dialects.types import holds_float
from xad.graphs import reachable
from xad.transforms.shortcuts.extent import Extent
from xad.transforms.shortcuts.usage import Usage

_SUMS = ("arith.addf", "arith.subf", "llvm.fmuladd")
_INDEXING = ("llvm.getelementptr", "arith.extsi", "arith.extui", "arith.shli", "arith.muli")
_TO_FLOAT = ("arith.sitofp", "arith.uitofp")


def _is_factor_of_term(use: Use) -> bool:
    """Returns whether a use multiplies the value by another, and the product is added up."""
    product = use.operation
    name = canonical_name(product)
    if name not in ("arith.mulf", "llvm.fmuladd") or use.index > 1:
        return False
    if product.operands[0] is product.operands[1]:  # A square has no slope at zero.
        return False

    def is_addend(use: Use) -> bool:
        is_sum = canonical_name(use.operation) in _SUMS or isinstance(use.operation, AtomicRMWOp)
        return is_sum or _is_factor_of_term(use)

    return name == "llvm.fmuladd" or any(map(is_addend, product.results[0].uses))


def _general_ops(extent: Extent) -> list[Operation]:
    """Returns the ops in the general arm of the extent's first branch."""
    sides = extent.guard.sides(extent.first)
    return [inner for op in sides.general.ops for inner in op.walk()] if sides else []


def skips_term(extent: Extent, usage: Usage) -> bool:
    """Returns whether only the general path adds a multiple of the zero to a sum."""
    if extent.guard.is_series(extent.first):
        return False
    ops = set(_general_ops(extent))
    uses = (use for op in extent.guard.comparisons for use in op.lhs.uses)
    return bool(extent.guard.zeros) and any(
        use.operation in ops and _is_factor_of_term(use) and usage.is_active(use.operation)
        for use in uses
    )


def skips_entry(extent: Extent, usage: Usage) -> bool:
    """Returns whether the general path appends the zero to a list of factors."""
    ops = _general_ops(extent)
    for store in ops:
        if isinstance(store, StoreOp) and store.value in extent.guard.zeros:
            ends = [known for end in _advanced_ends(store, ops) for known in usage.values[end]]
            is_list = bool(ends) and not _is_averaged_over(usage.facts, ends)
            if is_list and _holds_only_factors(usage.facts, usage.ops[store]):
                return True
    return False


def _advanced_ends(store: StoreOp, ops: list[Operation]) -> Iterator[SSAValue]:
    """Yields the new length or end of the list that a store appends to."""

    def parts(value: SSAValue) -> Values:
        op = producer(value, *_INDEXING)
        return op.operands if op else ()

    address = reachable([store.ptr, *store.indices], parts)
    for op in ops:
        is_step = isinstance(op, GEPOp) or canonical_name(op) == "arith.addi"
        if not is_step or op.parent is not store.parent or op.operands[0] not in address:
            continue
        if op.operands[0].owner is store.parent:
            continue  # It is the index of a loop inside the general path.
        is_kept = any(
            isinstance(user, YieldOp) or (isinstance(user, StoreOp) and user.value is op.results[0])
            for user in (use.operation for use in op.results[0].uses)
        )
        if is_kept and all(constant_of(x) is not None for x in op.operands[1:]):
            yield op.results[0]


def _is_averaged_over(facts: Facts, lengths: Iterable[SSAValue]) -> bool:
    """Returns whether the length of a list becomes a float, so that each entry counts."""
    values = (node for node in facts.after(lengths) if isinstance(node, SSAValue))
    return any(canonical_name(use.operation) in _TO_FLOAT for x in values for use in x.uses)


def _holds_only_factors(facts: Facts, stores: Iterable[Operation]) -> bool:
    """Returns whether what these ops store is used, and only ever as a factor in a sum."""

    def copies(node: Node) -> Iterator[Node]:
        for later in facts.memory.successors.get(node, ()):
            is_loaded = not isinstance(later, SSAValue) or defining_op(later, LoadOp)
            if is_loaded or later in facts.memory.same_bits.get(node, ()):
                yield later

    cells = (cell for op in stores for write in facts.memory.accesses[op] for cell in write.cells)
    holders = reachable(cells, copies)
    entries = (x for x in holders if isinstance(x, SSAValue) and holds_float(x.type))
    uses = [
        use
        for entry in entries
        for use in entry.uses
        if is_pure(use.operation)
        and any(x in facts.active and x not in holders for x in use.operation.results)
    ]
    return bool(uses) and all(map(_is_factor_of_term, uses))
