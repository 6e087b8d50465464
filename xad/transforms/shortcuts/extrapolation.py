"""Finds the derivative that a short cut lacks at a special value, by Richardson extrapolation.

For `x == 0 ? 1 : expm1(x) / x` the *gap*, which is the general path's result less the short cut's,
is `x / 2 + x^2 / 6 + ...`. It is sampled at steps that halve, on both sides of the special value,
and `xad_trial_coefficient` in trials.c fits its Taylor coefficients. A fit is NaN if the gap does
not close, and infinite if there is a slope that cannot be found accurately.
"""

from collections.abc import Sequence
from math import inf, nan

from xdsl.dialects.builtin import f64, i1
from xdsl.ir import SSAValue

from xad.dialects.build import Builder, Values
from xad.dialects.locations import describe
from xad.dialects.types import bits, holds_float
from xad.ir.runtime_calls import call_runtime
from xad.transforms.shortcuts.agreement import (
    agree,
    all_of,
    any_of,
    convert,
    is_count,
    is_one_float,
    magnitude,
)
from xad.transforms.shortcuts.runs import Runner
from xad.transforms.shortcuts.state import Field, Loads, field_address

_STEPS = 24
_STEPS_AT_HIT = 8
"""A cache may be hit often, and its function has no zero over zero to cancel."""
_FIRST_STEP = 2.0**-3
_SCALES = 7
_NEXT_SCALE = 2.0**-16
"""A run of steps that finds no limit is followed by one that is smaller by this factor."""
_NO_LIMIT = "this short cut stands for a limit, whose derivative cannot be found accurately"
_NO_LIMIT_REMEDY = "have the short cut give the first terms of a series, such as 1 + x / 2"
_JUMP = "this short cut avoids zero over zero, but one of its results is not the limit there"
_JUMP_REMEDY = "divide later, as by keeping the two sums of a mean and dividing after the loop"


def _are_finite(b: Builder, values: Values) -> SSAValue:
    return all_of(b, [b.compare("olt", magnitude(b, x), inf) for x in values])


def _is_better_fit(b: Builder, new: SSAValue, old: SSAValue) -> SSAValue:
    """Emits a test that a fit replaces an earlier one. A zero does not replace a lost slope."""
    has_found_slope = b.arith("andi", b.compare("oeq", old, inf), b.compare("one", new, 0))
    return b.arith("ori", b.compare("uno", old, old), has_found_slope)


class Extrapolation:
    """Emits the search for the Taylor coefficients of the gap by one variable."""

    def __init__(
        self, runner: Runner, short: Values, variable: SSAValue, order: int, is_hit: bool = False
    ) -> None:
        """`short` has the short cut's results, and `variable` is a parameter of the trial.

        If the short cut `is_hit` in a cache, the variable is also moved where it was loaded from.
        """
        self._is_hit = is_hit
        self._steps = _STEPS_AT_HIT if is_hit else _STEPS
        self._runner = runner
        self._floats = [x for x in short if is_one_float(x)]
        self._variable = variable
        self._type = variable.type
        self._order = order

    def coefficients(self, b: Builder, has_jump: SSAValue, others: Sequence[Values] = ()) -> Values:
        """Emits `order` coefficients for each float result, at whatever scale its gap closes.

        Then come, for each of `others`, the derivatives of the slopes as those parameters move.
        If the general path has a finite derivative at the point, and so `has_jump`, a result whose
        gap closes by chance goes with the others and gets none.
        """
        first_step = self._first_step(b)
        found = self._fit_at_any_scale(b, first_step)
        slopes = found[:: self._order]
        is_apart = b.arith("andi", has_jump, b.negation(_are_finite(b, found)))
        for slope in slopes:
            is_lost = b.arith("andi", b.compare("oeq", slope, inf), b.negation(is_apart))
            self._abort_if(b, is_lost, _NO_LIMIT, _NO_LIMIT_REMEDY)
        if len(slopes) > 1:
            has_slope = any_of(b, [b.compare("one", slope, 0) for slope in slopes])
            is_mixed = all_of(b, [has_slope, b.negation(_are_finite(b, slopes))])
            b.when(
                b.arith("andi", is_mixed, b.negation(has_jump)),
                lambda b: self._refuse_other_limit(b, first_step, slopes),
            )
        coefficients = list[SSAValue]()
        types = (x.type for x in self._floats for _ in range(self._order))
        for fit, type in zip(found, types, strict=True):
            is_usable = b.arith("andi", _are_finite(b, [fit]), b.negation(is_apart))
            coefficients.append(convert(b, b.select(is_usable, fit, b.zero(f64)), type))
        if others:
            closes = [b.arith("andi", _are_finite(b, [x]), b.negation(is_apart)) for x in slopes]
            coefficients += self._mixed(b, first_step, closes, others)
        return coefficients

    def _mixed(
        self, b: Builder, first_step: SSAValue, closes: Values, others: Sequence[Values]
    ) -> Values:
        """Emits the mixed coefficients, which are zero for a result unless its gap `closes`."""

        def search(b: Builder, index: SSAValue, *known: SSAValue) -> Values:
            mixed = _MixedExtrapolation(b, self, others, index)
            found = list[SSAValue]()
            for fit, is_limit in zip(mixed._fit_at_any_scale(b, first_step), closes, strict=True):
                is_lost = b.arith("andi", is_limit, b.compare("oeq", fit, inf))
                self._abort_if(b, is_lost, _NO_LIMIT, _NO_LIMIT_REMEDY)
                is_usable = b.arith("andi", is_limit, _are_finite(b, [fit]))
                found.append(b.select(is_usable, b.arith("divf", fit, mixed.shift), b.zero(f64)))
            return [*known[len(found) :], *found]

        floats = self._floats * len(others)
        count = b.select(any_of(b, closes), b.constant(len(others)), b.constant(0))
        results = b.loop(count, search, [b.zero(f64)] * len(floats))
        return [convert(b, x, like.type) for x, like in zip(results, floats, strict=True)]

    def slopes_if_found(self, b: Builder) -> Values:
        """Emits the first coefficient for each float result, or zero where none is found."""
        slopes = self._fit(b, b.constant(_FIRST_STEP, self._type))[:: self._order]
        usable = (b.select(_are_finite(b, [slope]), slope, b.zero(f64)) for slope in slopes)
        return [convert(b, slope, x.type) for slope, x in zip(usable, self._floats, strict=True)]

    def _abort_if(self, b: Builder, condition: SSAValue, problem: str, remedy: str) -> None:
        b.abort_if(condition, describe(self._runner.paths.comparison, problem, remedy))

    def _fit_at_any_scale(self, b: Builder, first_step: SSAValue) -> Values:
        """Emits fits from ever smaller first steps, until all are finite."""

        def refine(b: Builder, _: SSAValue, step: SSAValue, *known: SSAValue) -> Values:
            def fit(b: Builder) -> Values:
                pairs = zip(known, self._fit(b, step), strict=True)
                return [b.select(_is_better_fit(b, new, old), new, old) for old, new in pairs]

            is_distinct = b.compare("one", b.arith("addf", self._variable, step), self._variable)
            is_open = b.arith("andi", is_distinct, b.negation(_are_finite(b, known)))
            found = b.branch(is_open, fit, lambda _: known)
            return [b.arith("mulf", step, b.constant(_NEXT_SCALE, self._type)), *found]

        unknown = [b.constant(nan, f64)] * (len(self._floats) * self._order)
        return b.loop(b.constant(_SCALES), refine, [first_step, *unknown])[1:]

    def _refuse_other_limit(self, b: Builder, first_step: SSAValue, slopes: Values) -> None:
        """Stops the program if a result without a slope has a limit that is not the short cut's.

        Later code may cancel that jump, as the second trip of a running mean does. The slopes of
        the other results would then be only a part of the derivative.
        """
        scale = 2.0**-20 if bits(self._type) >= 64 else 2.0**-10
        samples = [
            self._gaps(b, b.arith("mulf", first_step, b.constant(factor, self._type)))
            for factor in (scale, -scale, scale / 16)
        ]
        for slope, gap, *others in zip(slopes, *samples, strict=True):
            slack = b.arith("mulf", magnitude(b, gap), b.constant(0.01, f64))
            changes = (magnitude(b, b.arith("subf", gap, other)) for other in others)
            is_steady = all_of(b, [b.compare("olt", change, slack) for change in changes])
            has_other_limit = b.arith("andi", b.compare("uno", slope, slope), is_steady)
            self._abort_if(b, has_other_limit, _JUMP, _JUMP_REMEDY)

    def _first_step(self, b: Builder) -> SSAValue:
        """Emits a step that is large enough for the gap to stand out from rounding, if any is."""
        type = self._type
        size = b.value("arith.maxnumf", (magnitude(b, self._variable), b.constant(1.0, type)))
        usual = b.arith("mulf", size, b.constant(_FIRST_STEP, type))
        faint = b.constant(2.0**-30 if bits(type) >= 64 else 2.0**-14, f64)

        def widen(b: Builder, _: SSAValue, step: SSAValue, is_too_small: SSAValue) -> Values:
            def probe(b: Builder) -> Values:
                tests = list[SSAValue]()
                for value, gap in zip(self._floats, self._gaps(b, step), strict=True):
                    bound = b.arith("mulf", magnitude(b, convert(b, value, f64)), faint)
                    tests.append(b.compare("ole", magnitude(b, gap), bound))
                is_faint = all_of(b, tests)
                wider = b.arith("divf", step, b.constant(_NEXT_SCALE, type))
                return [b.select(is_faint, wider, step), is_faint]

            return b.branch(is_too_small, probe, lambda _: [step, is_too_small])

        step, is_too_small = b.loop(b.constant(_SCALES - 1), widen, [usual, b.constant(1, i1)])
        return b.select(is_too_small, usual, step)

    def _fit(self, b: Builder, first_step: SSAValue) -> Values:
        """Samples the gaps on both sides from `first_step` down, and fits coefficients to them."""
        type = self._type
        start = Builder.at_start(self._runner.entry)
        tables = [start.alloca(start.constant(2 * self._steps * 8)) for _ in self._floats]

        def sample(b: Builder, index: SSAValue, step: SSAValue) -> Values:
            for table, gap in zip(tables, self._gaps(b, step), strict=True):
                b.store(gap, b.offset(table, index, f64))
            # The steps are h, -h, h / 2, -h / 2, and so on.
            is_above = b.compare("ogt", step, 0)
            factor = b.select(is_above, b.constant(-1.0, type), b.constant(-0.5, type))
            return [b.arith("mulf", step, factor)]

        b.loop(b.constant(2 * self._steps), sample, [first_step])
        symbols = self._runner.paths.stage.symbols
        coefficients = list[SSAValue]()
        for table, value in zip(tables, self._floats, strict=True):
            width = min(bits(type), bits(value.type)) // 8
            for power in range(1, self._order + 1):
                numbers = convert(b, first_step, f64), convert(b, value, f64)
                arguments = table, *numbers, *map(b.constant, (self._steps, width, power))
                coefficients += call_runtime(b, symbols, "xad_trial_coefficient", arguments, f64)
        return coefficients

    def _gaps(self, b: Builder, step: SSAValue) -> Values:
        """Emits each float's gap when the variable moves by `step`, or NaN if a path fails."""
        return self._gaps_from(b, self._runner.inputs, step)

    def _gaps_from(self, b: Builder, start: Values, step: SSAValue) -> Values:
        runner = self._runner
        variable = start[runner.inputs.index(self._variable)]
        inputs = runner.replacing(start, self._variable, b.arith("addf", variable, step))
        loads = Loads.TESTED_SHIFTED if self._is_hit else Loads.EXACT
        b.store(convert(b, step, f64), field_address(b, runner.state, Field.SHIFT))
        short = runner.short_cut(b, inputs, loads)
        general = runner.general_path(b, inputs, loads)
        pairs = list(zip(short.results, general.results, strict=True))
        tests = [agree(b, x, y) for x, y in pairs if not (holds_float(x.type) or is_count(x.type))]
        is_sound = all_of(b, [short.is_sound, general.is_sound, *tests])
        gaps = [convert(b, b.arith("subf", y, x), f64) for x, y in pairs if is_one_float(x)]
        return [b.select(is_sound, gap, b.constant(nan, f64)) for gap in gaps]


class _MixedExtrapolation(Extrapolation):
    """Emits the search for how much the slope changes when other parameters move by `shift`.

    At `r == 0`, the slope of `expm1(r * t) / r` is `t * t / 2`, so a Hessian needs its derivative
    by `t`. In place of the gap this samples its central difference in both directions.
    """

    def __init__(
        self, b: Builder, plain: Extrapolation, others: Sequence[Values], index: SSAValue
    ) -> None:
        """The parameters that move are `others[index]`."""
        super().__init__(plain._runner, plain._floats, plain._variable, order=1)
        self.shift = b.zero(f64)
        self._shifts: dict[SSAValue, SSAValue] = {}
        for position, parameters in enumerate(others):
            size = magnitude(b, convert(b, parameters[0], f64))
            size = b.select(b.compare("ogt", size, 0), size, b.constant(1.0, f64))
            fraction = 2.0**-14 if bits(parameters[0].type) >= 64 else 2.0**-5
            shift = b.arith("mulf", size, b.constant(fraction, f64))
            is_chosen = b.compare("eq", index, position)
            self.shift = b.select(is_chosen, shift, self.shift)
            self._shifts |= dict.fromkeys(parameters, b.select(is_chosen, shift, b.zero(f64)))

    def _gaps(self, b: Builder, step: SSAValue) -> Values:
        def add_corner(b: Builder, corner: SSAValue, *totals: SSAValue) -> Values:
            def sign(bit: int) -> SSAValue:
                is_set = b.compare("ne", b.arith("andi", corner, bit), 0)
                return b.select(is_set, b.constant(-1.0, f64), b.constant(1.0, f64))

            along, across = sign(1), sign(2)
            start = [
                b.arith("addf", x, convert(b, b.arith("mulf", self._shifts[x], across), x.type))
                if x in self._shifts
                else x
                for x in self._runner.inputs
            ]
            gaps = self._gaps_from(b, start, b.arith("mulf", step, convert(b, along, step.type)))
            weight = b.arith("mulf", b.arith("mulf", along, across), b.constant(0.25, f64))
            terms = (b.arith("mulf", gap, weight) for gap in gaps)
            return [b.arith("addf", *pair) for pair in zip(totals, terms, strict=True)]

        return b.loop(b.constant(4), add_corner, [b.zero(f64)] * len(self._floats))
