"""Has the code in an extent take the general path where its trial says so."""

from functools import partial, reduce
from itertools import islice
from typing import cast

from xdsl.dialects.builtin import UnitAttr, i1, i64
from xdsl.ir import Attribute, Operation, OpResult, SSAValue, SSAValues

from xad.dialects.build import Builder, Values
from xad.dialects.layout import fields
from xad.dialects.marks import Mark
from xad.dialects.op_info import producer
from xad.dialects.types import is_aggregate, is_float
from xad.ir.loops import induction_variable, terminator
from xad.ir.runtime_calls import call_runtime
from xad.rules.surrogates import surrogate
from xad.transforms.shortcuts.agreement import is_count, is_restored
from xad.transforms.shortcuts.equalities import formulas_of, is_logic
from xad.transforms.shortcuts.extent import Extent, Stretch
from xad.transforms.shortcuts.limits import Limit, SpecialValue, ZeroLength, parts_of, recompute
from xad.transforms.shortcuts.paths import Paths
from xad.transforms.shortcuts.rehearsal import blank
from xad.transforms.shortcuts.roots import mirrored
from xad.transforms.shortcuts.trial import Trial, Verdict, convert, is_one_float


def _add_results(op: Operation, types: list[Attribute]) -> Values:
    added = [OpResult(type, op, len(op.results) + n) for n, type in enumerate(types)]
    op.results = SSAValues((*op.results, *added))
    return added


def _append_operands(op: Operation, values: Values) -> None:
    op.operands = [*op.operands, *values]


def _out_of_branch(stretch: Stretch, values: Values) -> Values:
    """Makes values of one arm into results of its branch. The other arm gives zeros."""
    for region in stretch.owner.regions:
        last = terminator(region.block)
        is_own = region.block is stretch.block
        b = Builder.at(last)
        _append_operands(last, values if is_own else [blank(b, x.type) for x in values])
    return _add_results(stretch.owner, [x.type for x in values])


def _carry(loop: Operation, type: Attribute) -> SSAValue:
    """Has a loop carry one more value, from zero. The caller supplies its next value."""
    body, *backs = (region.block for region in loop.regions)
    _append_operands(loop, [blank(Builder.at(loop), type)])
    for back in backs:
        _append_operands(terminator(back), [back.insert_arg(type, len(back.args))])
    return body.insert_arg(type, len(body.args))


def _out_of_loop(stretch: Stretch, values: Values, earlier: Values) -> Values:
    """The values of the iteration that took the general path, or else of the last one.

    The loop carries them as `earlier`, of which the first says whether one has taken it.
    """
    last = terminator(stretch.block)
    b = Builder.at(last)
    _append_operands(last, list(map(partial(b.select, earlier[0]), earlier, values)))
    return _add_results(stretch.owner, [x.type for x in values])


def _with_value(b: Builder, value: SSAValue, model: SSAValue) -> SSAValue:
    """`value`, with the derivatives of `model`, for any type."""
    if is_aggregate(value.type):
        members = range(len(fields(value.type)))
        pairs = ((b.extract(value, n), b.extract(model, n)) for n in members)
        return b.pack(value.type, (_with_value(b, *pair) for pair in pairs))
    if is_float(value.type):
        return surrogate(b, value, model)
    return value if is_count(value.type) else model


def _series(b: Builder, coefficients: Values, distance: SSAValue) -> SSAValue:
    """A power series that has no constant term."""
    *lower, total = coefficients
    x = convert(b, distance, total.type)
    for coefficient in reversed(lower):
        total = b.arith("addf", coefficient, b.arith("mulf", total, x))
    return b.arith("mulf", total, x)


class Detour:
    def __init__(self, extent: Extent, paths: Paths, limit: Limit | None, trial: Trial) -> None:
        self._extent, self._paths, self._limit, self._trial = extent, paths, limit, trial
        self._results = [result for result in paths.results if is_restored(result)]

    def write(self) -> None:
        extent, b = self._extent, Builder.at(self._extent.first)
        is_met = self._is_short_cut(b)
        # A loop that goes round again at each equality might never end, so it asks only once.
        was_general = _carry(extent.loop, i1) if extent.loop else b.constant(0, i1)
        is_met = b.arith("andi", is_met, b.negation(was_general))
        if extent.loop and extent.guard.is_approximate:
            is_met = b.arith("andi", is_met, b.compare("eq", induction_variable(extent.loop), 0))
        asking, skipping = b.nested(), b.nested()
        found = self._ask(asking).flat()
        arms = asking.finish(found), skipping.finish([blank(skipping, x.type) for x in found])
        values: Values = b.join(b.rarely(is_met), *arms).results
        verdict, earlier = Verdict.of(values, len(self._results)), [was_general]
        if extent.loop:
            earlier += [_carry(extent.loop, x.type) for x in values[1:]]
        if loop := self._paths.iteration:
            least = Verdict.of(earlier, len(self._results)).least_trips
            is_early = b.compare("slt", b.resize(induction_variable(loop), i64), least)
            verdict = verdict._replace(is_general=b.arith("ori", verdict.is_general, is_early))
        self._redirect(b, verdict)
        for stretch in extent.stretches[:-1]:
            if stretch.owner is extent.loop:
                values = _out_of_loop(stretch, values, earlier)
            else:
                values = _out_of_branch(stretch, values)
        self._restore(Builder.at(extent.stretches[-1].end), Verdict.of(values, len(self._results)))

    def _is_short_cut(self, b: Builder) -> SSAValue:
        """A test that the first decision would go another way if no equality held."""
        guard, first = self._extent.guard, self._extent.first
        conditions = [x for x in first.operands if x.type == i1 and guard.decides(x)]
        changes = (
            b.arith("xori", x, guard.overridden(b, x, b.constant(1, i1))) for x in conditions
        )
        return reduce(partial(b.arith, "ori"), changes, b.constant(0, i1))

    def _ask(self, b: Builder) -> Verdict:
        """Calls the trial. In place of coefficients, gives the term that each float lacks."""
        call = b.call(self._trial.function, self._paths.inputs)
        if not self._paths.uses_memory:
            call.attributes[Mark.PURE] = UnitAttr()
        verdict = Verdict.of(call.results, len(self._results))
        if not isinstance(self._limit, SpecialValue):
            return verdict
        coefficients, order = iter(verdict.coefficients), self._trial.order
        terms = list[list[SSAValue]]()
        for part in parts_of(self._limit):
            distance = part.distance(b)
            floats = filter(is_one_float, self._results)
            terms.append([_series(b, list(islice(coefficients, order)), distance) for _ in floats])
        sums = [reduce(partial(b.arith, "addf"), column) for column in zip(*terms, strict=True)]
        return verdict._replace(coefficients=sums)

    def _redirect(self, b: Builder, verdict: Verdict) -> None:
        extent, guard = self._extent, self._extent.guard
        known: dict[SSAValue, SSAValue] = {}
        if isinstance(limit := self._limit, ZeroLength):
            stand_in = limit.stand_in(b)
            known[limit.variable] = b.select(verdict.is_lengthened, stand_in, limit.variable)
        for root in self._paths.roots:
            if root.owner in extent.members:
                uses = list(root.uses)
                at = Builder.after(cast(OpResult, root).op)
                chosen = mirrored(at, root, verdict.has_shadow_address)
                for use in uses:
                    use.operation.operands[use.index] = chosen
            else:
                known[root] = mirrored(b, root, verdict.has_shadow_address)
        formulas = {x: None for x in formulas_of(known) if x.owner not in extent.members}
        for op in extent.overridden:
            if not is_logic(op):
                at = Builder.at(op)
                operands = (recompute(b, x, formulas, known) for x in op.operands)
                op.operands = [guard.overridden(at, x, verdict.is_general) for x in operands]
        # A later trial of the same equality may look at what an arm left undefined.
        for op in (op for op in extent.overridden if op.name == "scf.yield"):
            at = Builder.at(op)
            op.operands = [
                blank(at, x.type) if producer(x, "ub.poison") else x for x in op.operands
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
        terms = dict(zip(filter(is_one_float, self._results), verdict.coefficients, strict=False))
        for result, short in zip(self._results, verdict.values, strict=True):
            uses = [use for use in result.uses if use.operation not in self._extent.members]
            model = b.arith("addf", result, terms[result]) if result in terms else result
            restored = _with_value(b, b.select(verdict.is_general, short, result), model)
            for use in uses:
                use.operation.operands[use.index] = restored
