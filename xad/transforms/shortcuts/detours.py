"""Rewrites an extent so that it calls its trial, and takes the general path if the trial says so.

    if (a != 0) y += a * x;

becomes, in effect:

    verdict = a == 0 ? trial(a, x, y) : zeros;
    if (a != 0 || verdict.is_general) y += a * x;
    y = surrogate(verdict.is_general ? verdict.y : y, y);

The last line gives `y` the short cut's value and the general path's derivative.
"""

from collections.abc import Iterable
from functools import partial, reduce
from itertools import islice, pairwise
from typing import NamedTuple, cast

from xdsl.dialects.builtin import UnitAttr, i1, i64
from xdsl.ir import Attribute, Operation, OpResult, SSAValue

from xad.dialects.build import Builder, Values, add_results
from xad.dialects.layout import fields
from xad.dialects.marks import Mark
from xad.dialects.ops import PoisonOp, YieldOp, defining_op
from xad.dialects.types import is_aggregate, is_float
from xad.ir.loops import add_iter_args, induction_variable, terminator
from xad.ir.runtime_calls import call_runtime
from xad.rules.surrogates import surrogate
from xad.transforms.shortcuts.agreement import all_of, any_of, convert, is_count, is_one_float
from xad.transforms.shortcuts.equalities import has_tiny_bound, is_logic
from xad.transforms.shortcuts.extent import Extent, Stretch
from xad.transforms.shortcuts.guard import formulas_of
from xad.transforms.shortcuts.iterations import stands_for_zero
from xad.transforms.shortcuts.limits import Limit, SpecialValue, ZeroLength, recompute
from xad.transforms.shortcuts.paths import Paths
from xad.transforms.shortcuts.rehearsal import placeholder
from xad.transforms.shortcuts.roots import mirrored
from xad.transforms.shortcuts.trial import Trial, Verdict


def takes_short_cut(b: Builder, extent: Extent) -> SSAValue:
    """Emits a test that the extent's first decision would go another way if no equality held."""
    guard = extent.guard
    conditions = [x for x in extent.first.operands if x.type == i1 and guard.decides(x)]
    changes = (b.arith("xori", x, guard.overridden(b, x, b.constant(1, i1))) for x in conditions)
    return reduce(partial(b.arith, "ori"), changes, b.constant(0, i1))


def _append_operands(op: Operation, values: Values) -> None:
    op.operands = [*op.operands, *values]


def _out_of_branch(stretch: Stretch, values: Values) -> Values:
    """Makes values of one arm into results of its branch. The other arm gives zeros."""
    for region in stretch.owner.regions:
        last = terminator(region.block)
        if region.block is stretch.block:
            _append_operands(last, values)
        else:
            _append_operands(last, [placeholder(Builder.at(last), x.type) for x in values])
    return add_results(stretch.owner, [x.type for x in values])


def _carry(loop: Operation, type: Attribute) -> SSAValue:
    """Makes a loop carry one more value, from zero. `_out_of_loop` supplies its next value."""
    return add_iter_args(loop, [placeholder(Builder.at(loop), type)])[0].current


def _out_of_loop(stretch: Stretch, values: Values, earlier: Values) -> Values:
    """Returns the values of the iteration that took the general path, or else of the last one.

    The loop carries them as `earlier`, of which the first says whether one has taken it.
    """
    last = terminator(stretch.block)
    b = Builder.at(last)
    was_general = earlier[0]
    pairs = zip(earlier, values, strict=True)
    kept = [b.select(was_general, old, new) for old, new in pairs]
    last.operands = [*last.operands[: -len(kept)], *kept]
    return stretch.owner.results[-len(kept) :]


def _with_value(b: Builder, value: SSAValue, model: SSAValue) -> SSAValue:
    """Emits `value` with the derivatives of `model`, for any type."""
    if is_aggregate(value.type):
        members = range(len(fields(value.type)))
        pairs = ((b.extract(value, n), b.extract(model, n)) for n in members)
        return b.pack(value.type, (_with_value(b, *pair) for pair in pairs))
    if is_float(value.type):
        return surrogate(b, value, model)
    # A pointer has to keep its shadow. The trial found it to be the same on both paths.
    return value if is_count(value.type) else model


def _series(b: Builder, coefficients: Values, distance: SSAValue) -> SSAValue:
    """Emits a power series that has no constant term, by Horner's rule."""
    *lower, total = coefficients
    x = convert(b, distance, total.type)
    for coefficient in reversed(lower):
        total = b.arith("addf", coefficient, b.arith("mulf", total, x))
    return b.arith("mulf", total, x)


class Written(NamedTuple):
    """What later rewrites need of a detour."""

    gate: Operation
    """An `andi` whose second operand can hold the trial back."""
    is_final: SSAValue
    """Whether the trial has left nothing for that of a longer extent to do."""


class Detour:
    """The rewrite of one extent."""

    def __init__(self, extent: Extent, paths: Paths, limit: Limit | None, trial: Trial) -> None:
        self._extent = extent
        self._paths = paths
        self._limit = limit
        self._trial = trial
        self._results = [result for result in paths.results if paths.is_restored(result)]

    def _verdict(self, values: Values) -> Verdict:
        return Verdict.of(values, len(self._results))

    def write(self, is_due: SSAValue) -> Written:
        """Rewrites the extent, whose trial runs if it `is_due`."""
        extent = self._extent
        b = Builder.at(extent.first)
        # A loop that goes round again at each equality might never end, so it asks only once.
        was_general = _carry(extent.loop, i1) if extent.loop else b.constant(0, i1)
        is_due = b.arith("andi", is_due, b.negation(was_general))
        if extent.guard.is_approximate or extent.guard.ends_solver:
            is_due = b.arith("andi", is_due, self._is_at_special_point(b))
        gate = b.op("arith.andi", [is_due, b.constant(1, i1)], [i1])
        values = self._ask_if(b, gate.results[0])

        verdict = self._verdict(values)
        is_final = b.arith("ori", verdict.is_final, was_general)
        earlier = [was_general]
        if extent.loop:
            earlier += [_carry(extent.loop, x.type) for x in values[1:]]
        if loop := self._paths.iteration:
            least = self._verdict(earlier).least_trips
            is_early = b.compare("slt", b.resize(induction_variable(loop), i64), least)
            verdict = verdict._replace(is_general=b.arith("ori", verdict.is_general, is_early))
        elif extent.is_search:
            verdict = verdict._replace(is_general=b.arith("ori", verdict.is_general, was_general))
        self._redirect(b, verdict)

        # The verdict is needed again where the extent ends.
        for stretch, outer in pairwise(extent.stretches):
            if stretch.owner is extent.loop:
                values = _out_of_loop(stretch, values, earlier)
            else:
                values = _out_of_branch(stretch, values)
            if self._paths.overrides_all:
                ops = [inner for op in outer.ops for inner in op.walk()]
                ends = [] if outer is extent.stretches[-1] else [outer.end]
                self._override([*ops, *ends], self._verdict(values).is_general)
        self._restore(Builder.at(extent.stretches[-1].end), self._verdict(values))
        return Written(gate, is_final)

    def _is_at_special_point(self, b: Builder) -> SSAValue:
        """Emits a test that a tolerance is met for another reason than that a loop converged."""
        guard, loop = self._extent.guard, self._extent.loop
        is_first = b.compare("eq", induction_variable(loop), 0) if loop else b.constant(1, i1)
        tests = [b.compare("oeq", term, 0) for term in guard.terms]
        for comparison in guard.comparisons:
            holds = b.compare(
                "ne", comparison.result, 1 if guard.general_side(comparison.result) else 0
            )
            if Mark.TOLERANCE in comparison.attributes:
                tests.append(all_of(b, [holds, is_first, stands_for_zero(b, comparison)]))
            elif has_tiny_bound(comparison):
                tests.append(b.arith("andi", holds, is_first))
            elif comparison.lhs not in guard.terms:
                tests.append(holds)
        return any_of(b, tests)

    def _ask_if(self, b: Builder, condition: SSAValue) -> Values:
        """Emits the trial's flat verdict if a condition holds, and otherwise zeros."""
        asking, skipping = b.nested(), b.nested()
        found = self._ask(asking).flat()
        zeros = [placeholder(skipping, x.type) for x in found]
        return b.join(b.rarely(condition), asking.finish(found), skipping.finish(zeros)).results

    def _ask(self, b: Builder) -> Verdict:
        """Calls the trial. In place of coefficients, returns the term that each float lacks."""
        call = b.call(self._trial.function, self._paths.inputs)
        if not self._paths.uses_memory:
            call.attributes[Mark.PURE] = UnitAttr()
        verdict = self._verdict(call.results)
        if not (self._limit and verdict.coefficients):
            return verdict
        coefficients = iter(verdict.coefficients)
        order = self._trial.order
        terms_by_part = list[list[SSAValue]]()
        floats = list(filter(is_one_float, self._results))
        distances = self._limit.distances(b)
        for distance in distances:
            terms_by_part.append(
                [_series(b, list(islice(coefficients, order)), distance) for _ in floats]
            )
        for other in self._trial.others:
            (change,) = SpecialValue(other).distances(b)
            slopes = [_series(b, [next(coefficients)], change) for _ in floats]
            terms_by_part.append([_series(b, [slope], distances[0]) for slope in slopes])
        terms_by_float = zip(*terms_by_part, strict=True)
        sums = [reduce(partial(b.arith, "addf"), terms) for terms in terms_by_float]
        return verdict._replace(coefficients=sums)

    def _replacements(self, b: Builder, verdict: Verdict) -> dict[SSAValue, SSAValue]:
        """Emits the tiny length and mirrored roots. Returns those from before the extent."""
        replacements: dict[SSAValue, SSAValue] = {}
        if isinstance(self._limit, ZeroLength):
            variable = self._limit.variable
            stand_in = self._limit.stand_in(b)
            if self._trial.keeps_squared_length:
                stand_in = surrogate(b, stand_in, variable)
            replacements[variable] = b.select(verdict.is_lengthened, stand_in, variable)
        for root in self._paths.roots:
            if root.owner in self._extent.members:
                uses = list(root.uses)
                after_root = Builder.after(cast(OpResult, root).op)
                chosen = mirrored(after_root, root, verdict.is_mirrored)
                for use in uses:
                    use.operation.operands[use.index] = chosen
            else:
                replacements[root] = mirrored(b, root, verdict.is_mirrored)
        return replacements

    def _redirect(self, b: Builder, verdict: Verdict) -> None:
        """Makes the extent's ops take the path, and use the values, that the verdict chose."""
        extent = self._extent
        known = self._replacements(b, verdict)
        formulas = {x: None for x in formulas_of(known) if x.owner not in extent.members}
        for op in extent.overridden:
            if not is_logic(op):
                op.operands = [recompute(b, x, formulas, known) for x in op.operands]
        self._override(extent.overridden, verdict.is_general)
        # A later trial of the same equality may look at what an arm left undefined.
        for op in extent.overridden:
            if isinstance(op, YieldOp):
                at = Builder.at(op)
                op.operands = [
                    placeholder(at, x.type) if defining_op(x, PoisonOp) else x for x in op.operands
                ]

    def _override(self, ops: Iterable[Operation], is_general: SSAValue) -> None:
        """Makes these ops take no equality to hold if `is_general` does."""
        for op in ops:
            if not is_logic(op):
                at = Builder.at(op)
                op.operands = [
                    self._extent.guard.overridden(at, x, is_general) for x in op.operands
                ]

    def _restore(self, b: Builder, verdict: Verdict) -> None:
        """Puts back the short cut's own values, which may differ in their last bits or sign."""
        if self._paths.uses_memory:
            restore = partial(
                call_runtime,
                symbols=self._paths.stage.symbols,
                name="xad_trial_restore",
                arguments=[verdict.patches],
            )
            b.when(b.compare("ne", verdict.patches, 0), restore)
        # There are no terms unless the short cut stands for a limit at a special value.
        terms = dict(zip(filter(is_one_float, self._results), verdict.coefficients, strict=False))
        for result, short in zip(self._results, verdict.values, strict=True):
            uses = [use for use in result.uses if use.operation not in self._extent.members]
            model = b.arith("addf", result, terms[result]) if result in terms else result
            restored = _with_value(b, b.select(verdict.is_general, short, result), model)
            for use in uses:
                use.operation.operands[use.index] = restored
