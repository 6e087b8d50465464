"""Stops the program where a trial cannot take the general path, but the short cut loses a slope.

    if (w == 0) continue;
    printf("%d\\n", i);
    total += w * x[i];

At `w == 0` the general path must not run, since it would print. Yet `total` depends on `w`. The
same happens if the general path leaves other values in workspace, or if a limit goes straight to
memory.

The audit runs both paths leniently, so that they skip what cannot be rehearsed. It moves the
tested value a little to either side, and measures the gap between the outputs that agree at the
point. A gap that is proportional to the step is a lost derivative. A jump, a kink or a gap of
second order is not, and the short cut then stands. Where a second derivative is taken, those last
two are losses as well: the leading zeros that a scaled norm skips leave a kink, which is squared.
"""

from math import nan

from xdsl.dialects.builtin import f64, i1, i32, i64
from xdsl.ir import SSAValue

from xad.dialects.build import Builder, Values
from xad.dialects.locations import describe, frames, is_in_user_code
from xad.dialects.op_info import producer
from xad.dialects.types import bits
from xad.ir.loops import induction_variable
from xad.transforms.shortcuts.agreement import (
    all_of,
    any_of,
    are_close,
    convert,
    is_one_float,
    magnitude,
)
from xad.transforms.shortcuts.equalities import is_size, squared_terms
from xad.transforms.shortcuts.runs import Runner
from xad.transforms.shortcuts.state import Field, Flag, Loads, field_address, get_flag, set_flag

_SCALE_RATIO = 16
"""The ratio of the two steps. It is large enough to tell `x log|x|` from a straight line."""
_PROBLEM = (
    "at this exact value a short cut loses a derivative, and the general path cannot be taken in"
    " its place, since that prints, calls unknown code, changes other memory or divides by zero"
)
_PROBLEM_AT_SECOND_ORDER = (
    "at this exact value a short cut loses a second derivative, and the general path cannot be"
    " taken in its place"
)
_REMEDY = (
    "remove the test, move such work out of the code that it skips, or test data that is not active"
)


class Audit:
    """Emits the audit of one short cut."""

    def __init__(
        self, runner: Runner, order: int, is_extrapolated: bool, may_be_constant: bool
    ) -> None:
        """If the short cut `is_extrapolated`, its results have been given their slopes already.

        A tested value that `may_be_constant`, as a zero of a sparse matrix is, may have no
        derivative to lose. It is then audited only if an op had to be skipped.
        """
        self._runner = runner
        self._order = order
        self._paths = runner.paths
        self._state = runner.state
        self._is_extrapolated = is_extrapolated
        guard = runner.paths.guard
        # An iteration's other outputs, such as its residuals, differ for good reason. A norm cannot
        # be moved in step with all its components, and a path that recomputes it would show a gap.
        is_size_test = guard.is_approximate or any(is_size(op.lhs) for op in guard.comparisons)
        # The model of a library's function may supply the slope after the function has run.
        innermost = frames(runner.paths.comparison)[:1]
        is_in_library = not any(is_in_user_code(frame.position) for frame in innermost)
        self._needs_skip = (
            may_be_constant or is_size_test or is_in_library or runner.paths.iteration is not None
        )

    def write(self, b: Builder) -> None:
        """Emits the audit. An unknown integer may be a status or a length, so 0 and 1 are tried."""

        def attempt(b: Builder, guess: SSAValue) -> None:
            is_first = b.compare("eq", guess, 0)
            set_flag(b, self._state, Flag.GUESSES_ONE, b.negation(is_first))
            has_skipped = get_flag(b, self._state, Flag.SKIPPED)
            is_needed = has_skipped if self._needs_skip else b.arith("ori", is_first, has_skipped)
            b.when(is_needed, self._check)

        set_flag(b, self._state, Flag.LENIENT, True)
        b.loop(b.constant(2), attempt)

    def _check(self, b: Builder) -> None:
        runner = self._runner
        short = runner.reference(b, runner.inputs)
        general = runner.general_path(b, runner.inputs)
        has_no_jump = [b.compare("ne", x, 0) for x in runner.runtime(b, "set_apart", result=i32)]
        agrees = all_of(b, [runner.results_agree(b, short.results, general), *has_no_jump])
        if self._paths.iteration and not self._paths.guard.is_approximate:
            # A loop that starts at its solution comes back to it from nearby, and shows no gap.
            trip = b.resize(runner.parameter(induction_variable(self._paths.iteration)), i64)
            self._abort_if(b, all_of(b, [short.is_sound, agrees, b.compare("eq", trip, 0)]))
        may_be_limit = b.negation(general.is_sound)
        is_continuous = b.arith("andi", short.is_sound, b.arith("ori", agrees, may_be_limit))
        b.when(is_continuous, self._check_gap)

    def _abort_if(self, b: Builder, condition: SSAValue, problem: str = _PROBLEM) -> None:
        message = describe(self._paths.comparison, problem, _REMEDY, in_own_code=True)
        b.abort_if(condition, message)

    def _check_gap(self, b: Builder) -> None:
        """Emits the errors for a gap that has the shape of a lost derivative at two scales."""

        def sample(b: Builder, _: SSAValue, step: SSAValue, *earlier: SSAValue) -> Values:
            slope = b.arith("divf", self._gap(b, step), step)
            # The steps are h, -h, h / 16 and -h / 16.
            shrink = b.constant(-1 / _SCALE_RATIO, f64)
            factor = b.select(b.compare("ogt", step, 0), b.constant(-1.0, f64), shrink)
            return [b.arith("mulf", step, factor), *earlier[1:], slope]

        unknown = [b.constant(nan, f64)] * 4
        _, *slopes = b.loop(b.constant(4), sample, [self._first_step(b), *unknown])
        far_above, far_below, above, below = slopes
        near = b.arith("addf", above, below)
        far = b.arith("addf", far_above, far_below)

        bend = b.arith("subf", above, below)

        def is_small(value: SSAValue, fraction: float, beside: SSAValue) -> SSAValue:
            bound = b.arith("mulf", magnitude(b, beside), b.constant(fraction, f64))
            return b.compare("olt", magnitude(b, value), bound)

        is_steady = is_small(b.arith("subf", far, near), 0.02, near)
        self._abort_if(b, b.arith("andi", is_steady, is_small(bend, 0.1, near)))
        if self._order > 1:
            # The bend of a kink is the same at both scales. A parabola's grows with the step.
            far_bend = b.arith("subf", far_above, far_below)
            parabola = b.arith("mulf", bend, b.constant(_SCALE_RATIO, f64))
            fits = [is_small(b.arith("subf", far_bend, x), 0.02, x) for x in (bend, parabola)]
            self._abort_if(b, any_of(b, fits), _PROBLEM_AT_SECOND_ORDER)

    def _moved_inputs(self) -> list[SSAValue]:
        """Returns the inputs that are moved. Of the two sides of `a == b`, only `a` is."""
        guard = self._paths.guard
        if self._paths.iteration:  # Moving what a residual is made of would move the solution.
            moved = {op.lhs for op in guard.comparisons}
        else:
            differences = filter(None, (producer(x, "arith.subf") for x in guard.tested))
            pairs = [op.operands for op in (*guard.comparisons, *differences)]
            moved = set(guard.tested) - {right for left, right in pairs if left in guard.tested}
        return [x for x in self._paths.inputs if x in moved and is_one_float(x)]

    def _first_step(self, b: Builder) -> SSAValue:
        """Emits a step that is small beside the tested values, but far above their rounding."""
        size = b.constant(1.0, f64)
        for value in self._moved_inputs():
            own = magnitude(b, convert(b, self._runner.parameter(value), f64))
            size = b.value("arith.maxnumf", (size, own))
        is_double = bits(self._paths.comparison.operands[0].type) >= 64
        return b.arith("mulf", size, b.constant(2.0**-12 if is_double else 2.0**-5, f64))

    def _shifted_inputs(self, b: Builder, step: SSAValue) -> Values:
        inputs = self._runner.inputs
        for value in self._moved_inputs():
            shift = convert(b, step, value.type)
            if squared_terms(value):
                shift = b.arith("mulf", shift, shift)
            elif is_size(value):
                shift = magnitude(b, shift)
            parameter = self._runner.parameter(value)
            inputs = self._runner.replacing(inputs, parameter, b.arith("addf", parameter, shift))
        return inputs

    def _gap(self, b: Builder, step: SSAValue) -> SSAValue:
        """Emits a weighted sum of the gaps in all outputs at one step, or NaN if a path fails."""
        runner = self._runner
        inputs = self._shifted_inputs(b, step)
        b.store(step, field_address(b, self._state, Field.SHIFT))
        loads = Loads.EXACT if self._paths.iteration else Loads.TESTED_SHIFTED
        was_skipping = get_flag(b, self._state, Flag.SKIPPED)
        set_flag(b, self._state, Flag.SKIPPED, False)
        short = runner.reference(b, inputs, loads)
        general = runner.general_path(b, inputs, loads)
        has_skipped = get_flag(b, self._state, Flag.SKIPPED)
        set_flag(b, self._state, Flag.SKIPPED, b.arith("ori", was_skipping, has_skipped))

        # Extrapolation gives up on a path that skips an op.
        counts_results = has_skipped if self._is_extrapolated else b.constant(1, i1)
        (total,) = runner.runtime(b, "gap", result=f64) or [b.zero(f64)]
        for index, (x, y) in enumerate(zip(short.results, general.results, strict=True)):
            if is_one_float(x):
                # Unequal weights keep equal and opposite gaps from cancelling.
                weight = b.constant(1 / (index + 1.5), f64)
                gap = b.arith("mulf", convert(b, b.arith("subf", y, x), f64), weight)
                counts = b.arith("andi", counts_results, b.negation(are_close(b, x, y)))
                total = b.arith("addf", total, b.select(counts, gap, b.zero(f64)))
        is_sound = b.arith("andi", short.is_sound, general.is_sound)
        return b.select(is_sound, total, b.constant(nan, f64))
