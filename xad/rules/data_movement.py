"""Ops that only rearrange values. The same op on the shadows gives the shadow of the result."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial, reduce
from itertools import zip_longest
from math import gcd
from typing import Any, cast

from xdsl.dialects.builtin import StringAttr
from xdsl.ir import Operation, SSAValue

from xad.analysis.analysis_manager import Facts
from xad.analysis.divisibility import divisor_of
from xad.analysis.points_to import Memory
from xad.dialects.build import Builder, Values
from xad.dialects.op_info import VIEWS, canonical_name, producer
from xad.dialects.types import holds_float, is_float, is_pointer, shape
from xad.ir.addresses import base_of, displacement
from xad.ir.symbols import Symbols
from xad.rules.bits.losses import CHECK, fail_if_lost
from xad.rules.registry import EXPANSIONS, RULES, expands
from xad.rules.sweeps import Forward, Reverse, Rule

Transpose = Callable[[Operation, Reverse, SSAValue], None]

_PROMISES = ("overflowFlags", "isExact", "nonNeg", "fastmath", "fastmathFlags")
"""What is true of the primal's bits need not be true of a derivative's."""


@dataclass
class DataMovementRule(Rule):
    data: Sequence[int]
    """The operands that go into the result. The others say how."""
    transpose: Transpose | None = None

    def describe(self, op: Operation, memory: Memory) -> None:
        for index in self.data:
            memory.move(op.operands[index], op.results[0])

    def tangent(self, op: Operation, s: Forward) -> None:
        s.copy(op)
        if not any(map(s.has_shadow, op.results)):
            return
        operands = [
            self._source(x, s) if n in self.data else s.value(x) for n, x in enumerate(op.operands)
        ]
        kept = {name: value for name, value in op.properties.items() if name not in _PROMISES}
        shadow = s.b.op(op.name, operands, op.result_types, (), (), **kept)
        for result, value in zip(op.results, shadow.results, strict=True):
            if s.has_shadow(result):
                s.set_shadow(result, value, not is_pointer(op.operands[self.data[0]].type))

    def _source(self, operand: SSAValue, s: Forward) -> SSAValue:
        return s.shadow_to_move(operand)

    def adjoint(self, op: Operation, s: Reverse) -> None:
        if self.transpose and (adjoint := s.take_adjoint(op.results[0])):
            self.transpose(op, s, adjoint)


class FreezeRule(DataMovementRule):
    def tangent(self, op: Operation, s: Forward) -> None:
        super().tangent(op, s)
        if (message := op.attributes.get(CHECK)) and op.results[0] in s.facts.active:
            fail_if_lost(s.b, s.shadow(op.results[0]), cast(StringAttr, message).data)


class IntToPtrRule(DataMovementRule):
    def check(self, op: Operation, facts: Facts) -> None:
        """The analysis follows an address through additions and masks, and through nothing else."""
        memory, result = facts.memory, op.results[0]
        if [object.site for object in memory.targets(result)] != [op]:
            return
        is_used = any(
            base_of(a.pointer) is result for each in memory.accesses.values() for a in each
        )
        origins = (node for node in facts.before(op.operands) if isinstance(node, SSAValue))
        if is_used and any(facts.has_shadow_address(x) or is_float(x.type) for x in origins):
            raise facts.program.error_at(
                op,
                "this address is worked out in a way that loses track of its shadow",
                "keep it as a pointer, and move it by adding to it",
            )


class AddressRule(DataMovementRule):
    """A pointer or a view derived from the first operand."""

    def _source(self, operand: SSAValue, s: Forward) -> SSAValue:
        return s.shadow(operand)

    def describe(self, op: Operation, memory: Memory) -> None:
        offset, terms = displacement(op) if op.name == "llvm.getelementptr" else (0, [])
        stride = reduce(gcd, (scale * divisor_of(index) for index, scale in terms), 0)
        memory.derive(op.operands[0], op.results[0], offset, stride)
        for index, scale in terms:
            memory.integers.add(index)
            if scale == 1 and producer(op.operands[0], "llvm.mlir.zero"):
                memory.derive(index, op.results[0])

    def tangent(self, op: Operation, s: Forward) -> None:
        base, result = op.operands[0], op.results[0]
        if s.has_shadow(result) and not s.has_shadow(base):  # An integer added to null.
            s.copy(op)
            s.set_shadow(
                result, s.b.like(op, [s.value(base), s.shadow(op.operands[1])]).results[0], True
            )
        else:
            super().tangent(op, s)


def _select(op: Operation, s: Reverse, adjoint: SSAValue) -> None:
    condition, zero = s.value(op.operands[0]), s.b.zero(adjoint.type)
    s.add_adjoint(op.operands[1], s.b.select(condition, adjoint, zero))
    s.add_adjoint(op.operands[2], s.b.select(condition, zero, adjoint))


class SelectRule(DataMovementRule):
    def describe(self, op: Operation, memory: Memory) -> None:
        super().describe(op, memory)
        if holds_float(op.results[0].type):
            memory.discardable += op.operands[1:]


def _convert(op: Operation, s: Reverse, adjoint: SSAValue) -> None:
    source = op.operands[0]
    if canonical_name(op) in ("arith.trunci", "arith.extui"):
        s.add_adjoint(source, s.b.resize(adjoint, source.type, signed=False))
    elif inverse := {"llvm.ptrtoint": "llvm.inttoptr", "llvm.inttoptr": "llvm.ptrtoint"}.get(
        op.name
    ):
        s.add_adjoint(source, s.b.value(inverse, (adjoint,), source.type))
    else:
        s.add_adjoint(source, s.b.bitcast(adjoint, source.type))


def _extract(inverse: str, op: Operation, s: Reverse, adjoint: SSAValue) -> None:
    whole, *index = op.operands
    operands = s.b.zero(whole.type), adjoint, *s.values(index)
    s.add_adjoint(whole, s.b.value(inverse, operands, None, **op.properties))


def _insert(inverse: str, op: Operation, s: Reverse, adjoint: SSAValue) -> None:
    whole, part, *index = op.operands
    index = s.values(index)
    s.add_adjoint(part, s.b.value(inverse, (adjoint, *index), part.type, **op.properties))
    s.add_adjoint(whole, s.b.like(op, (adjoint, s.b.zero(part.type), *index)).results[0])


def _shuffle(op: Operation, s: Reverse, adjoint: SSAValue) -> None:
    """Each round takes back one of the lanes to which a source lane went."""
    mask = list(cast(Any, op.properties["mask"]).get_values())
    width, zero = shape(op.operands[0].type)[0], s.b.zero(adjoint.type)
    for side, source in enumerate(op.operands):
        users = [
            [n for n, m in enumerate(mask) if m == side * width + lane] for lane in range(width)
        ]
        for lanes in zip_longest(*users, fillvalue=len(mask)) if source in s.facts.active else ():
            s.add_adjoint(source, s.b.shuffle(adjoint, zero, lanes))


def _reduce(name: str, op: Operation, b: Builder, _: Symbols) -> Values:
    *start, vector = op.operands
    lanes = [b.lane(vector, n) for n in range(shape(vector.type)[0])]
    return [reduce(partial(b.arith, name), [*start, *lanes])]


RULES.add(SelectRule([1, 2], _select), "arith.select")
RULES.add(
    DataMovementRule([0], _convert),
    "arith.bitcast arith.trunci arith.extui llvm.expect llvm.ssa.copy",
)
RULES.add(FreezeRule([0], _convert), "llvm.freeze")
RULES.add(IntToPtrRule([0], _convert), "llvm.inttoptr")
RULES.add(DataMovementRule([0], _convert), "llvm.ptrtoint")
RULES.add(DataMovementRule([0]), "memref.extract_aligned_pointer_as_index")
RULES.add(DataMovementRule([0], partial(_extract, "llvm.insertvalue")), "llvm.extractvalue")
RULES.add(DataMovementRule([0], partial(_extract, "llvm.insertelement")), "llvm.extractelement")
RULES.add(DataMovementRule([0, 1], partial(_insert, "llvm.extractvalue")), "llvm.insertvalue")
RULES.add(DataMovementRule([0, 1], partial(_insert, "llvm.extractelement")), "llvm.insertelement")
RULES.add(DataMovementRule([0, 1], _shuffle), "llvm.shufflevector")
RULES.add(
    AddressRule([0]),
    "llvm.getelementptr llvm.addrspacecast llvm.threadlocal.address",
    "llvm.launder.invariant.group llvm.strip.invariant.group",
    *VIEWS,
)
for _theirs, _ours in {
    "fadd": "addf", "fmul": "mulf", "fmax": "maxnumf", "fmin": "minnumf",
    "fmaximum": "maximumf", "fminimum": "minimumf",
}.items():  # fmt: skip
    EXPANSIONS.add(partial(_reduce, _ours), f"llvm.vector.reduce.{_theirs}")


@expands("llvm.ptrmask")
def _mask_pointer(op: Operation, b: Builder, _: Symbols) -> Values:
    pointer, mask = op.operands
    address = b.resize(pointer, mask.type)
    return [b.offset(pointer, b.arith("subi", b.arith("andi", address, mask), address))]
