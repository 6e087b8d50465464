"""What links the iterations of a generated loop: what it carries, and the memory it writes."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from xdsl.ir import Attribute, Operation

from xad.analysis.reductions import Accumulation, accumulation, is_reorderable
from xad.analysis.scalar_evolution import ScalarEvolution
from xad.dialects.functions import entry
from xad.dialects.op_info import LOADS, is_pure
from xad.dialects.types import is_float, is_vector
from xad.ir import loops
from xad.ir.accesses import STORES, address, alias_scope
from xad.ir.walk import operations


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
            classes[None if "volatile_" in op.properties else alias_scope(op)].append(op)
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
    evolution = ScalarEvolution()
    return all(
        evolution.is_regular(part, loop)
        for each in classes
        for op in each.accesses
        for part in address(op)
    )


def counted_loops(functions: list[Operation]) -> Iterator[Operation]:
    for function in functions:
        yield from [op for op in operations(entry(function)) if op.name == "scf.for"]
