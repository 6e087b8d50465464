"""Answers questions about activity for the copy of a function that is being given trials.

The request's facts are about the working copies in its call graph, of which one function may have
several. The copy that is rewritten is a clone of them, so its values correspond by position.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from xdsl.ir import Operation, OpResult, SSAValue

from xad.analysis.analysis_manager import Facts
from xad.analysis.points_to import Node
from xad.dialects.functions import entry, symbol_name
from xad.dialects.op_info import constant_of, producer
from xad.dialects.ops import CallOp, LoadOp, defining_op
from xad.graphs import reachable
from xad.ir.walk import operations
from xad.transforms.shortcuts.extent import Extent


class Stakes(NamedTuple):
    """What the analyses know of the derivative that a short cut might lose."""

    is_active: bool
    """Whether the extent computes anything that carries a derivative."""
    may_be_constant: bool
    """Whether a tested value may at times be a constant, as a zero of a sparse matrix is."""


def _values(function: Operation) -> Iterator[SSAValue]:
    """Yields the values of a function, in an order that is the same for all its clones."""
    yield from entry(function).args
    for op in operations(entry(function)):
        yield from op.results
        for region in op.regions:
            for block in region.blocks:
                yield from block.args


class Usage:
    """The facts about one function's values, for a clone that has not been changed yet."""

    def __init__(self, facts: Facts, clone: Operation, is_nested: bool) -> None:
        """A request that `is_nested` in another cannot know which values the outer one varies."""
        self.facts = facts
        self._is_nested = is_nested
        self.values = defaultdict[SSAValue, list[SSAValue]](list)
        """For each value of the clone, the values that the facts are about."""
        self.ops = defaultdict[Operation, list[Operation]](list)
        """The same for each op."""
        for function in facts.program.functions:
            if function.name == symbol_name(clone):
                for own, known in zip(_values(clone), _values(function.op), strict=True):
                    self.values[own].append(known)
                for own, known in zip(operations(entry(clone)), function.ops, strict=True):
                    self.ops[own].append(known)

    def stakes(self, extent: Extent) -> Stakes:
        is_active = self._is_nested or any(map(self.is_active, extent.rehearsed_ops()))
        tested = (known for value in extent.guard.tested for known in self.values[value])
        sources = reachable((x for x in tested if x in self.facts.varied), self._sources)
        return Stakes(is_active, any(node not in self.facts.varied for node in sources))

    def is_varied(self, value: SSAValue) -> bool:
        return any(known in self.facts.varied for known in self.values[value])

    def is_active(self, op: Operation) -> bool:
        """Returns whether an op uses or makes an active value, or calls what has a derivative."""
        facts = self.facts
        for known in self.ops[op]:
            if any(x in facts.active for x in (*known.operands, *known.results)):
                return True
            if isinstance(known, CallOp) and any(map(facts.has_shadow_address, known.operands)):
                return True
        return False

    def _sources(self, node: Node) -> Iterable[Node]:
        """Returns the nodes that make this one a constant zero if they are one."""
        earlier = self.facts.predecessors.get(node, ())
        if not isinstance(node, SSAValue) or defining_op(node, LoadOp):
            return earlier
        if isinstance(node, OpResult) and producer(node, "arith.mulf"):
            return [x for x in node.op.operands if constant_of(x) is None]
        if producer(node, "arith.addf", "arith.subf", "llvm.fmuladd"):
            # A sum of products is zero where a mask or a table of constants has zeros.
            return [x for x in earlier if x in self.facts.varied]
        return [x for x in earlier if x in self.facts.memory.same_bits.get(node, ())]
