"""Makes the overlaps of two sets of intervals add up where their edges coincide.

    overlap = fmin(a[i + 1], b[j + 1]) - fmax(a[i], b[j]);
    if (overlap > 0) mass += overlap * density[i];

Where `a[i] == b[j]`, four overlaps have a tie, each in a different op. The sum is right only if all
take `a` to be on the same side. So `a` counts as slightly larger: the minimum has the derivative of
`b`, the maximum has that of `a`, and an empty overlap counts if it is from `b` up to `a`.
"""

from collections.abc import Collection
from typing import NamedTuple, cast

from xdsl.dialects.builtin import UnitAttr, i1
from xdsl.ir import Operation, SSAValue, Use

from xad.analysis.reductions import MAXIMA, MINIMA
from xad.dialects.ad.internal import SurrogateOp
from xad.dialects.build import Builder, redirect
from xad.dialects.functions import entry
from xad.dialects.marks import Mark
from xad.dialects.op_info import canonical_name, constant_of, producer
from xad.dialects.ops import CmpFOp, SelectOp, defining_op
from xad.dialects.types import with_element
from xad.ir.signed_sums import SignedSum, as_sum, excess_of, holds_at_tie
from xad.ir.walk import operations
from xad.rules.surrogates import give_model
from xad.transforms.ties import as_extreme


class _End(NamedTuple):
    """One end of an overlap, which is the minimum or the maximum of an edge from each set."""

    value: SSAValue
    op: Operation
    is_maximum: bool
    upper: SSAValue
    """The edge that counts as slightly larger."""
    lower: SSAValue

    def is_lower_edge(self, b: Builder) -> SSAValue:
        """Emits a test that the end is at `lower`. It passes over a NaN as the end itself does."""
        if self.is_maximum:
            return b.compare("ugt", self.value, self.upper)
        return b.compare("oge", self.value, self.lower)


class _Overlap(NamedTuple):
    """The two ends of an overlap. One is None if it is plainly an edge of a fixed grid."""

    start: _End | None
    stop: _End | None
    sign: int
    """The sign that the overlap's length has in the sum where it was found."""
    may_be_clamp: bool = False
    """Whether it looks like any clamp, and so counts only beside overlaps with the same edge."""

    @property
    def ends(self) -> list[_End]:
        return [end for end in (self.start, self.stop) if end]

    def is_opening(self, b: Builder) -> SSAValue:
        """Emits a test that the overlap grows as the upper edges do."""
        if self.stop is None:
            return b.constant(0, with_element(self.ends[0].value.type, i1))
        stops_at_upper = b.negation(self.stop.is_lower_edge(b))
        if self.start is None:
            return stops_at_upper
        return b.arith("andi", stops_at_upper, self.start.is_lower_edge(b))


def _is_fixed(edge: SSAValue) -> bool:
    """Returns whether a float is made of constants and integers alone."""
    if op := producer(edge, "arith.addf", "arith.mulf", "llvm.fmuladd", *MAXIMA, *MINIMA):
        return all(map(_is_fixed, op.operands))
    return constant_of(edge) is not None or bool(producer(edge, "arith.sitofp", "arith.uitofp"))


def _as_end(value: SSAValue) -> _End | None:
    plain = value
    while model := defining_op(plain, SurrogateOp):  # `ties` may have given it a side already.
        plain = model.value
    op = producer(plain, "arith.select", *MAXIMA, *MINIMA)
    extreme = as_extreme(op, plain) if op else None
    if op is None or extreme is None or _is_fixed(plain):
        return None
    # A program names the two sets in the same order each time, but LLVM puts a constant second.
    return _End(value, op, extreme.is_maximum, *sorted(op.operands[-2:], key=_is_fixed))


def _as_overlap(total: SignedSum) -> _Overlap | None:
    terms = [x for x, count in total.items() if count and constant_of(x) != 0]
    moving = [x for x in terms if not _is_fixed(x)] if len(terms) <= 2 else []
    ends = [end for end in map(_as_end, moving) if end]
    start = next((end for end in ends if end.is_maximum), None)
    stop = next((end for end in ends if not end.is_maximum), None)
    if start and stop:
        is_difference = total[start.value] == -total[stop.value]
        return _Overlap(start, stop, total[stop.value]) if is_difference else None
    if not (len(moving) == len(ends) == 1 and _is_fixed(ends[0].lower)):
        return None
    if start:
        return _Overlap(start, None, -total[start.value], may_be_clamp=True)
    return _Overlap(None, stop, total[ends[0].value], may_be_clamp=len(terms) == 1)


def _is_measured(overlap: _Overlap) -> bool:
    """Returns whether the program computes the length of an overlap, besides testing it."""
    users = (use.operation for use in overlap.ends[0].value.uses)
    sums = (op.results[0] for op in users if canonical_name(op) in ("arith.addf", "arith.subf"))
    return overlap._replace(sign=1) in (_as_overlap(as_sum(x, depth=1)) for x in sums)


def _clipped_value(op: Operation) -> SSAValue | None:
    """Returns the `x` in `fmax(x, 0)`."""
    if canonical_name(op) not in MAXIMA:
        return None
    zero, value = sorted(op.operands, key=lambda x: constant_of(x) is None)
    return value if constant_of(zero) == 0 else None


def _overlap_in(op: Operation) -> _Overlap | None:
    """Returns the overlap whose length an op tests, or clips at zero."""
    if isinstance(op, CmpFOp):
        overlap = _as_overlap(excess_of(op))
        return overlap if overlap and (overlap.may_be_clamp or _is_measured(overlap)) else None
    length = _clipped_value(op)
    overlap = _as_overlap(as_sum(length)) if length else None
    return overlap if overlap and overlap.sign > 0 else None


def _align_end(end: _End) -> None:
    give_model(end.value, lambda b: b.select(end.is_lower_edge(b), end.lower, end.upper))


def _align_test(test: CmpFOp, overlap: _Overlap) -> None:
    """Makes a test that skips an empty overlap a short cut, if that overlap is opening."""
    uses = list[Use]()
    for use in list(test.result.uses):
        if _is_ramp(user := use.operation, overlap):  # It needs no trial.
            _align_ramp(user, next(x for x in user.operands[1:] if constant_of(x) != 0), overlap)
        else:
            uses.append(use)
    if not uses or (overlap.sign > 0) == holds_at_tie(test):
        return
    b = Builder.after(test)
    contrary = b.like(test, test.operands)
    contrary.attributes[Mark.CONTRARY] = UnitAttr()
    outcome = b.select(overlap.is_opening(b), contrary.results[0], test.result)
    redirect(uses, outcome)


def _is_ramp(op: Operation, overlap: _Overlap) -> bool:
    """Returns whether an op selects between the length of an overlap and zero."""
    lengths = [x for x in op.operands[1:] if constant_of(x) != 0]
    is_choice = isinstance(op, SelectOp) and len(lengths) == 1
    return is_choice and _as_overlap(as_sum(lengths[0])) == overlap._replace(sign=1)


def _align_ramp(ramp: Operation, length: SSAValue, overlap: _Overlap) -> None:
    """Gives `fmax(length, 0)` the derivative of an empty overlap only if that is opening."""

    def model(b: Builder) -> SSAValue:
        tests = b.compare("oge", length, 0), b.compare("ogt", length, 0)
        return b.select(b.select(overlap.is_opening(b), *tests), length, b.zero(length.type))

    give_model(ramp.results[0], model)


def align_intervals(function: Operation, aligned: Collection[Operation]) -> None:
    """Rewrites each overlap of two intervals that a function tests, or clips at zero.

    The ops that are `aligned` follow a comparison of the same numbers, and keep that side.
    """
    found = [(op, overlap) for op in operations(entry(function)) if (overlap := _overlap_in(op))]
    edges = {end.upper for _, each in found if not each.may_be_clamp for end in each.ends}
    found = [(op, overlap) for op, overlap in found if overlap.ends[0].upper in edges]
    for op, overlap in found:
        if isinstance(op, CmpFOp):
            _align_test(op, overlap)
        else:
            _align_ramp(op, cast(SSAValue, _clipped_value(op)), overlap)
    for end in dict.fromkeys(end for _, overlap in found for end in overlap.ends):
        if end.op not in aligned:
            _align_end(end)
