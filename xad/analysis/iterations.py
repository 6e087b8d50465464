"""What links the iterations of a generated loop: what it carries, and the memory it writes."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from xdsl.ir import Attribute, Operation, SSAValue

from xad.analysis.affine import Affines
from xad.dialects.flags import allows
from xad.dialects.functions import entry
from xad.dialects.op_info import LOADS, canonical_name, is_plain_load, is_pure, producer
from xad.dialects.types import is_float, is_vector, stored_size
from xad.ir import loops
from xad.ir.loops import IterArg
from xad.ir.walk import operations

STORES = frozenset({"llvm.store", "memref.store"})


def address(access: Operation) -> tuple[SSAValue, ...]:
    """A pointer, or a memref and its indices."""
    return tuple(access.operands[access.name in STORES :])


def access_size(access: Operation) -> int:
    """The bytes that a load or a store touches."""
    return stored_size((access.operands if access.name in STORES else access.results)[0].type)


def alias_class(access: Operation) -> Attribute | None:
    return access.attributes.get("xad_alias_scope")


class Accumulation(NamedTuple):
    """`*address += addend`, in which the order of the additions is free."""

    load: Operation
    add: Operation
    store: Operation

    @property
    def addend(self) -> SSAValue:
        return self.add.operands[1]


def accumulation(store: Operation) -> Accumulation | None:
    add = producer(store.operands[0], "arith.addf") if store.name in STORES else None
    load = producer(add.operands[0], *LOADS) if add and allows(add, "reassoc") else None
    if not (add and load and is_plain_load(load) and alias_class(store)):
        return None
    if address(load) != address(store) or not all(
        op.results[0].has_one_use() for op in (load, add)
    ):
        return None
    step = load.next_op
    while step and step is not store:
        if not is_pure(step) and alias_class(step) in (None, alias_class(store)):
            return None
        step = step.next_op
    return Accumulation(load, add, store) if step else None


def summing_ops(carried: IterArg) -> list[Operation] | None:
    """If a loop only adds to this value, the ops that add."""
    chain, value = list[Operation](), carried.current
    while (use := value.get_unique_use()) and value is not carried.next:
        positions = _ADDING.get(canonical_name(use.operation), ())
        if use.index not in positions:
            return None
        chain.append(use.operation)
        value = use.operation.results[0]
    return chain if value is carried.next and value.has_one_use() else None


_ADDING = {"arith.addf": (0, 1), "arith.subf": (0,), "llvm.fmuladd": (2,)}


def is_reorderable(carried: IterArg) -> bool:
    """Whether the value comes out the same whatever the order of the iterations."""
    if carried.next is carried.current:
        return True
    chain = summing_ops(carried)
    return chain is not None and all(allows(op, "reassoc") for op in chain)


@dataclass
class AliasSetAccesses:
    """A loop's accesses to one alias class."""

    sums: list[Accumulation] = field(default_factory=list)
    others: list[Operation] = field(default_factory=list)

    @property
    def accesses(self) -> list[Operation]:
        return [*(each.store for each in self.sums), *self.others]


def written_classes(loop: Operation, may_nest: bool = False) -> list[AliasSetAccesses] | None:
    """For a loop that only computes, loads and stores, or `may_nest` loops. Otherwise None."""
    structure = ("scf.if", "scf.yield", "scf.for")[: 2 + may_nest]
    classes: dict[Attribute | None, list[Operation]] = defaultdict(list)
    for op in operations(loops.body(loop)):
        if op.name in STORES or op.name in LOADS:
            classes[None if "volatile_" in op.properties else alias_class(op)].append(op)
        elif not (is_pure(op) or op.name in structure):
            return None
    found: list[AliasSetAccesses] = []
    for accesses in classes.values():
        if any(op.name in STORES for op in accesses):
            sums = [each for op in accesses if (each := accumulation(op))]
            summing = {op for each in sums for op in each}
            found.append(AliasSetAccesses(sums, [op for op in accesses if op not in summing]))
    return None if None in classes else found


def will_vectorise(loop: Operation) -> bool:
    has_vectors = any(map(is_vector, (t for op in loops.body(loop).ops for t in op.result_types)))
    classes = written_classes(loop) if loop.name == "scf.for" and not has_vectors else None
    if classes is None or not all(
        is_reorderable(c) for c in loops.iter_args(loop) if is_float(c.next.type)
    ):
        return False
    affines = Affines(loop)
    return all(
        all(map(affines.is_regular, address(op))) for each in classes for op in each.accesses
    )


def counted_loops(functions: list[Operation]) -> Iterator[Operation]:
    for function in functions:
        yield from [op for op in operations(entry(function)) if op.name == "scf.for"]
