"""The rules for ops that only rearrange values: selects, casts, shuffles and address arithmetic.

These are linear, so the same op on the shadows gives the shadow of the result. The adjoint is the
op's transpose: that of an extraction is an insertion into zeros, for example.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial, reduce
from itertools import zip_longest
from math import gcd
from typing import cast

from xdsl.dialects.builtin import StringAttr
from xdsl.ir import Operation, SSAValue

from xad.analysis.analysis_manager import Facts
from xad.analysis.divisibility import divisor_of
from xad.analysis.memory_model import Access
from xad.analysis.points_to import Memory
from xad.dialects.build import Builder, Values
from xad.dialects.functions import is_function
from xad.dialects.marks import Mark
from xad.dialects.op_info import VIEWS, canonical_name, integer_of
from xad.dialects.ops import (
    CallOp,
    GEPOp,
    IntToPtrOp,
    LoadOp,
    PtrToIntOp,
    SelectOp,
    ShuffleVectorOp,
    ZeroOp,
    defining_op,
)
from xad.dialects.types import holds_float, is_float, is_pointer, shape
from xad.graphs import reachable
from xad.ir.addresses import base_of, displacement, symbol_at
from xad.ir.data_flow import forwarded_to
from xad.ir.symbols import Symbols
from xad.rules.bits.losses import fail_if_lost
from xad.rules.registry import EXPANSIONS, RULES, expands
from xad.rules.sweeps import Forward, Reverse, Rule

Transpose = Callable[[Operation, Reverse, SSAValue], None]
"""Passes the adjoint of an op's result, which is its last argument, back to the operands."""

_PROMISES = ("overflowFlags", "isExact", "nonNeg", "fastmath", "fastmathFlags")
"""Flags that are true of the primal's bits, and need not be true of a derivative's."""
_INVERSE_CASTS = {"llvm.ptrtoint": "llvm.inttoptr", "llvm.inttoptr": "llvm.ptrtoint"}


@dataclass
class DataMovementRule(Rule):
    """The rule for an op whose result is made of the bits of some of its operands."""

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
        may_be_null = not is_pointer(op.operands[self.data[0]].type)
        for result, value in zip(op.results, shadow.results, strict=True):
            if s.has_shadow(result):
                s.set_shadow(result, value, may_be_null)

    def _source(self, operand: SSAValue, s: Forward) -> SSAValue:
        return s.shadow_to_move(operand)

    def adjoint(self, op: Operation, s: Reverse) -> None:
        if self.transpose and (adjoint := s.take_adjoint(op.results[0])):
            self.transpose(op, s, adjoint)


class FreezeRule(DataMovementRule):
    """The rule for `llvm.freeze`, on which `bits/losses.py` may have asked for a run-time check."""

    def tangent(self, op: Operation, s: Forward) -> None:
        super().tangent(op, s)
        if (message := op.attributes.get(Mark.CHECKS_BITS)) and op.results[0] in s.facts.active:
            fail_if_lost(s.b, s.shadow(op.results[0]), cast(StringAttr, message).data)


def _loads_callee(access: Access) -> bool:
    """Returns whether it reads a pointer that is only called, and so needs no shadow.

    A call through a pointer to a member has such a load, which takes the first word of any object
    for its vtable.
    """
    if access.writes or not isinstance(access.value, SSAValue):
        return False

    def copies(value: SSAValue) -> Iterator[SSAValue]:
        for use in value.uses:
            yield from forwarded_to(use)

    return all(
        forwarded_to(use)
        or (isinstance(use.operation, CallOp) and use.operation.callee_pointer is x)
        for x in reachable([access.value], copies)
        for use in x.uses
    )


class IntToPtrRule(DataMovementRule):
    """The rule for `llvm.inttoptr`."""

    def check(self, op: Operation, facts: Facts) -> None:
        """Refuses an address that the analysis has lost: it follows only additions and masks."""
        memory, result = facts.memory, op.results[0]
        if [object.site for object in memory.targets(result)] != [op]:
            return
        accesses = (access for each in memory.accesses.values() for access in each)
        is_used = any(base_of(a.pointer) is result and not _loads_callee(a) for a in accesses)
        origins = (node for node in facts.before(op.operands) if isinstance(node, SSAValue))
        if is_used and any(facts.has_shadow_address(x) or is_float(x.type) for x in origins):
            raise facts.program.error_at(
                op,
                "this address is worked out in a way that loses track of its shadow",
                "keep it as a pointer, and move it by adding to it",
            )


def _describe_member_call(op: GEPOp, distance: SSAValue, memory: Memory) -> bool:
    """Describes adding half of a C++ member pointer to an address, or else returns False.

    A call through `{function, adjustment}` moves its object by the second, and if the first is odd,
    takes that for an offset in the vtable. Either would blur all fields. But the adjustment is
    nearly always 0, and the function's address is even.
    """

    def is_zero(value: SSAValue) -> bool:
        return integer_of(value) == 0

    def is_aligned_function(value: SSAValue) -> bool:
        address = defining_op(value, PtrToIntOp)
        symbol = memory.program.symbols.get(symbol_at(address.input)) if address else None
        return symbol is not None and is_function(symbol)

    if (load := defining_op(distance, LoadOp)) is None:
        return False
    blur = partial(memory.derive, op.ptr, op.result, 0, 1)
    if any(isinstance(u.operation, CallOp) and u.operation.callee_pointer for u in op.result.uses):
        memory.derive(op.ptr, op.result)
        memory.unless_always(load, is_zero, blur)
    elif defining_op(op.ptr, LoadOp) and any(
        isinstance(u.operation, IntToPtrOp) for u in distance.uses
    ):
        memory.unless_always(load, is_aligned_function, blur)
    else:
        return False
    return True


class AddressRule(DataMovementRule):
    """The rule for a pointer or a view that is derived from the first operand."""

    def _source(self, operand: SSAValue, s: Forward) -> SSAValue:
        return s.shadow(operand)

    def describe(self, op: Operation, memory: Memory) -> None:
        offset, terms = displacement(op) if isinstance(op, GEPOp) else (0, [])
        stride = reduce(gcd, (scale * divisor_of(index) for index, scale in terms), 0)
        adds_bytes = isinstance(op, GEPOp) and not offset and [scale for _, scale in terms] == [1]
        if not (adds_bytes and _describe_member_call(cast(GEPOp, op), terms[0][0], memory)):
            memory.derive(op.operands[0], op.results[0], offset, stride)
        for index, scale in terms:
            memory.integers.add(index)
            # LLVM may spell `inttoptr x` as the address x bytes from null.
            if scale == 1 and defining_op(op.operands[0], ZeroOp):
                memory.derive(index, op.results[0])

    def tangent(self, op: Operation, s: Forward) -> None:
        base, result = op.operands[0], op.results[0]
        if s.has_shadow(result) and not s.has_shadow(base):  # An integer added to null.
            s.copy(op)
            shadow = s.b.like(op, [s.value(base), s.shadow(op.operands[1])]).results[0]
            s.set_shadow(result, shadow, may_be_null=True)
        else:
            super().tangent(op, s)


def _select(op: Operation, s: Reverse, adjoint: SSAValue) -> None:
    assert isinstance(op, SelectOp)
    condition, zero = s.value(op.condition), s.b.zero(adjoint.type)
    s.add_adjoint(op.true_value, s.b.select(condition, adjoint, zero))
    s.add_adjoint(op.false_value, s.b.select(condition, zero, adjoint))


class SelectRule(DataMovementRule):
    """The rule for a select, which gives a zero adjoint to a value that may be infinite or NaN."""

    def describe(self, op: Operation, memory: Memory) -> None:
        super().describe(op, memory)
        if holds_float(op.results[0].type):
            memory.discardable += op.operands[1:]


def _convert(op: Operation, s: Reverse, adjoint: SSAValue) -> None:
    source = op.operands[0]
    if canonical_name(op) in ("arith.trunci", "arith.extui"):
        s.add_adjoint(source, s.b.resize(adjoint, source.type, signed=False))
    elif inverse := _INVERSE_CASTS.get(op.name):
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
    """Transposes a shuffle. A lane that went to several places takes a shuffle for each."""
    assert isinstance(op, ShuffleVectorOp)
    mask = op.lanes
    width, zero = shape(op.v1.type)[0], s.b.zero(adjoint.type)
    for start, source in ((0, op.v1), (width, op.v2)):
        if source not in s.facts.active:
            continue
        users = [
            [place for place, chosen in enumerate(mask) if chosen == start + lane]
            for lane in range(width)
        ]
        # The index after the adjoint's last lane selects from `zero`.
        for lanes in zip_longest(*users, fillvalue=len(mask)):
            s.add_adjoint(source, s.b.shuffle(adjoint, zero, lanes))


def _reduce(name: str, op: Operation, b: Builder, _: Symbols) -> Values:
    """Expands a reduction over a vector's lanes into a chain of scalar ops."""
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
    "llvm.getelementptr llvm.addrspacecast",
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
    """Expands a mask on a pointer into an offset, by which its shadow then moves too."""
    pointer, mask = op.operands
    address = b.resize(pointer, mask.type)
    return [b.offset(pointer, b.arith("subi", b.arith("andi", address, mask), address))]
