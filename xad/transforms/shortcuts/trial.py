"""Builds the function that decides, where an equality holds, which path is differentiated.

The function rehearses the short cut, and then the general path in up to four ways, until one gives
the same: as an iteration with more trips, as it is, with the other sign for its square roots, and
with a tiny length in place of zero. If none does, the short cut stands. Its missing slope may then
be extrapolated, and it is audited.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from xdsl.dialects.builtin import UnitAttr, i1, i32, i64
from xdsl.ir import Block, Operation, SSAValue

from xad.dialects.build import Builder, Values
from xad.dialects.types import is_float
from xad.ir.loops import induction_variable
from xad.transforms.shortcuts.agreement import all_of, any_of, is_one_float
from xad.transforms.shortcuts.audit import Audit
from xad.transforms.shortcuts.equalities import squared_terms
from xad.transforms.shortcuts.extrapolation import Extrapolation
from xad.transforms.shortcuts.iterations import EARLY_TRIPS, FEW_TRIPS, MOST_TRIPS, nudged
from xad.transforms.shortcuts.limits import (
    CacheHit,
    Limit,
    SpecialValue,
    ZeroAngle,
    ZeroLength,
    tiny_length,
    variables_of,
)
from xad.transforms.shortcuts.paths import Paths
from xad.transforms.shortcuts.runs import Run, Runner
from xad.transforms.shortcuts.stalls import stall_error
from xad.transforms.shortcuts.state import Field, Flag, Loads, field_address, get_flag, set_flag
from xad.transforms.shortcuts.usage import Stakes


class Verdict(NamedTuple):
    """The results of a trial, in order. All zeros mean that the short cut stands as it is."""

    is_general: SSAValue
    is_final: SSAValue
    """Whether the paths go on in the same way, so that a longer extent needs no trial."""
    is_lengthened: SSAValue
    """Whether the general path needs a tiny length in place of zero."""
    is_mirrored: SSAValue
    """Whether it needs the other sign for the square roots by which it divides."""
    least_trips: SSAValue
    """How many trips an iteration takes before an equality may end it."""
    patches: SSAValue
    """What `xad_trial_restore` takes to put the short cut's own values in memory, or zero."""
    values: Values
    """The short cut's value for each result that is restored."""
    coefficients: Values
    """For each result that is one float, the Taylor coefficients that the short cut lacks. The
    mixed ones for each of `Trial.others` follow."""

    def flat(self) -> list[SSAValue]:
        *scalars, values, coefficients = self
        return [*scalars, *values, *coefficients]

    @staticmethod
    def of(results: Values, count: int) -> "Verdict":
        """Returns the verdict whose `flat` form is `results`, and which has `count` values."""
        general, final, lengthened, mirrored, trips, patches, *rest = results
        options = general, final, lengthened, mirrored, trips
        return Verdict(*options, patches, rest[:count], rest[count:])


def _test_if(b: Builder, condition: SSAValue, test: Callable[[Builder], SSAValue]) -> SSAValue:
    """Emits `condition && test()`, where the test runs only if the condition holds."""
    return b.branch(condition, lambda b: [test(b)], lambda b: [b.constant(0, i1)])[0]


def _other_variables(paths: Paths, limit: Limit | None) -> list[SSAValue]:
    """Returns the floats that a limit at one real number may depend on, besides that number."""
    if type(limit) is not SpecialValue or limit.other_part or squared_terms(limit.variable):
        return []
    return [x for x in paths.inputs if is_one_float(x) and x is not limit.variable]


class Trial:
    """Writes the trial's `function`, which takes the inputs of `paths` and returns a `Verdict`."""

    def __init__(
        self,
        paths: Paths,
        limit: Limit | None,
        order: int,
        stakes: Stakes,
        like: Operation,
        has_sequel: bool = False,
    ) -> None:
        """`order` is that of the highest derivative that may be taken.

        A trial `has_sequel` if that of a longer extent follows it, unless its verdict is final.
        """
        self._has_sequel = has_sequel
        self._paths = paths
        self._limit = limit
        self._stakes = stakes
        self.order = order
        is_second_order = order > 1 and not paths.stage.is_on_device
        self._is_audited = stakes.is_active and (paths.uses_memory or is_second_order)
        # A squared length has no first derivative at zero, but it has a second.
        is_curved = order > 1 and isinstance(limit, ZeroLength) and not isinstance(limit, ZeroAngle)
        self._fits_squared_length = is_curved and is_second_order and not paths.uses_memory
        self.keeps_squared_length = is_curved and not self._fits_squared_length
        """Whether the tiny length is to have the derivatives of the real one.

        The general path may cancel them badly, so a fitted slope is better where there can be one.
        """
        self.others = _other_variables(paths, limit) if is_second_order else []
        """The inputs by which the slope at a special value has to be differentiated in turn."""
        is_large = paths.uses_memory or bool(paths.iteration) or isinstance(limit, SpecialValue)
        is_large = is_large or is_second_order
        define = partial(
            paths.stage.define, like=like, is_inlined=paths.stage.is_on_device or not is_large
        )
        run = define("xad_paths", paths.entry, [result.type for result in paths.results])
        b = Builder(Block(arg_types=[x.type for x in paths.inputs]), None, like.location)
        self._runner = Runner(b, paths, run)
        verdict = self._write(b).flat()
        b.op("func.return", verdict)
        self.function = define("xad_trial_of_paths", b.block, [value.type for value in verdict])
        # The mark keeps the analyses out of its body.
        self.function.attributes["xad_library"] = UnitAttr()

    def _write(self, b: Builder) -> Verdict:
        runner, limit = self._runner, self._limit
        runner.runtime(b, "begin")
        set_flag(b, runner.state, Flag.SKIPPED, False)
        set_flag(b, runner.state, Flag.TAKES_NORMS, self._paths.guard.ends_solver)
        self._set_least_trips(b, b.constant(0))
        short = runner.reference(b, runner.inputs)

        def is_open(b: Builder, is_general: SSAValue) -> SSAValue:
            return b.arith("andi", short.is_sound, b.negation(is_general))

        least_trips = self._settling_trips(b, short)
        is_general, is_finite, results_agree = b.branch(
            b.compare("sgt", least_trips, 0),
            lambda b: [short.is_sound, b.constant(0, i1), short.is_sound],
            lambda b: self._compare_as_written(b, short),
        )
        is_mirrored = is_lengthened = b.constant(0, i1)
        if self._paths.roots:
            test = partial(
                runner.matches, short=short.results, inputs=runner.inputs, is_mirrored=True
            )
            is_mirrored = _test_if(b, is_open(b, is_general), test)
            is_general = b.arith("ori", is_general, is_mirrored)
        coefficients: Values = ()
        if isinstance(limit, ZeroLength):
            test = partial(self._matches_at_tiny_length, limit=limit, short=short.results)
            is_lengthened = _test_if(b, is_open(b, is_general), test)
            is_general = b.arith("ori", is_general, is_lengthened)
            if self._fits_squared_length:
                coefficients = self._fit_squared_length(b, limit, short.results, is_lengthened)
        elif isinstance(limit, SpecialValue):
            is_needed = is_open(b, is_general)
            if isinstance(limit, CacheHit):
                is_needed = b.arith("andi", is_needed, results_agree)
            coefficients = self._extrapolate(b, short.results, is_needed, is_finite)

        is_final = b.constant(0, i1)
        if self._has_sequel:
            has_slope = any_of(b, [b.compare("one", x, 0) for x in coefficients])
            is_settled = b.arith("ori", is_general, has_slope)
            has_rejoined = _test_if(b, b.negation(is_settled), self._has_rejoined)
            is_final = b.arith("ori", is_settled, has_rejoined)

        if self._is_audited:
            # Two paths that both ran, and gave different results, need no second look.
            is_unclear = b.arith("ori", results_agree, b.negation(is_finite))
            is_unclear = b.arith("ori", is_unclear, b.negation(short.is_sound))
            if self._paths.is_head:  # Otherwise the audit is left to the sequel.
                is_unclear = b.arith("andi", is_unclear, is_final)
            is_extrapolated = isinstance(limit, SpecialValue)
            # A cache's key is often the very value that is looked up, and then nothing is lost.
            may_lose_nothing = self._stakes.may_be_constant or isinstance(limit, CacheHit)
            audit = Audit(runner, self.order, is_extrapolated, may_lose_nothing)
            b.when(b.arith("andi", is_unclear, b.negation(is_general)), audit.write)

        ending = runner.runtime(b, "end", b.resize(is_general, i32, signed=False), result=i64)
        patches = ending[0] if ending else b.constant(0)
        pairs = zip(self._paths.results, short.results, strict=True)
        values = [value for result, value in pairs if self._paths.is_restored(result)]
        options = is_general, is_final, is_lengthened, is_mirrored, least_trips
        return Verdict(*options, patches, values, coefficients)

    def _compare_as_written(self, b: Builder, short: Run) -> Values:
        """Emits whether the general path matches, did not fail, and gave the same results."""
        runner = self._runner
        general = runner.general_path(b, runner.inputs)
        results_agree = runner.results_agree(b, short.results, general)
        matches = b.arith("andi", results_agree, runner.memory_agrees(b))
        return [b.arith("andi", short.is_sound, matches), general.is_sound, results_agree]

    def _has_rejoined(self, b: Builder) -> SSAValue:
        """Emits a test that a longer extent would only have both paths run the same code.

        That may still make them agree if they differ in nothing but workspace, which it overwrites.
        """
        runner = self._runner
        set_flag(b, runner.state, Flag.LENIENT, True)
        short = runner.reference(b, runner.inputs)
        general = runner.general_path(b, runner.inputs)
        has_no_jump = [b.compare("ne", x, 0) for x in runner.runtime(b, "set_apart", result=i32)]
        results_agree = runner.results_agree(b, short.results, general)
        memory_differs = b.negation(runner.memory_agrees(b))
        is_workspace = all_of(b, [results_agree, memory_differs, *has_no_jump])
        control_agrees = runner.control_agrees(b, short.results, general)
        return all_of(b, [short.is_sound, control_agrees, b.negation(is_workspace)])

    def _set_least_trips(self, b: Builder, count: SSAValue) -> None:
        b.store(count, field_address(b, self._runner.state, Field.LEAST_TRIPS))

    def _settling_trips(self, b: Builder, short: Run) -> SSAValue:
        """Emits the number of trips that an iteration needs for its derivatives to converge.

        It is zero unless the general path, with that many trips, gives what the short cut gave.
        """
        if not (loop := self._paths.iteration):
            return b.constant(0)
        runner = self._runner
        trips_so_far = b.resize(runner.parameter(induction_variable(loop)), i64)

        def attempt(b: Builder, least: SSAValue) -> SSAValue:
            self._set_least_trips(b, least)
            is_same = runner.matches(b, short.results, runner.inputs)
            self._set_least_trips(b, b.constant(0))
            return b.select(is_same, least, b.constant(0))

        def measure(b: Builder) -> Values:
            runner.general_path(b, nudged(b, runner.inputs), Loads.NUDGED)
            trips = b.load(field_address(b, runner.state, Field.TRIPS), i64)
            has_failed = get_flag(b, runner.state, Flag.FAILED)
            trips = b.select(has_failed, b.arith("minsi", trips, MOST_TRIPS), trips)
            found = attempt(b, trips)
            # A loop that reports having run out agrees only if the equality ends its last trip.
            (found,) = b.branch(
                b.compare("sgt", found, 0),
                lambda _: [found],
                lambda b: [attempt(b, b.arith("subi", trips, 1))],
            )
            is_long = b.arith("andi", b.negation(has_failed), b.compare("sgt", trips, FEW_TRIPS))
            self._refuse_singular_steps(b, b.arith("andi", is_long, b.compare("sle", found, 0)))
            return [found]

        is_open = short.is_sound
        if not self._paths.may_be_stuck:
            is_open = b.arith("andi", is_open, b.compare("slt", trips_so_far, EARLY_TRIPS))
        return b.branch(is_open, measure, lambda b: [b.constant(0)])[0]

    def _refuse_singular_steps(self, b: Builder, needs_steps: SSAValue) -> None:
        """Stops a solver that works nearby but fails at its solution, as the secant method does."""
        guard = self._paths.guard
        if guard.is_stationary and self._stakes.is_active:
            sizes = (self._runner.parameter(x) for x in self._paths.sizes)
            is_exact = all_of(b, [b.compare("oeq", size, 0) for size in sizes])
            has_failed = get_flag(b, self._runner.state, Flag.FAILED)
            b.abort_if(
                all_of(b, [needs_steps, is_exact, has_failed]), stall_error(guard.comparisons[0])
            )

    def _matches_at_tiny_length(self, b: Builder, limit: ZeroLength, short: Values) -> SSAValue:
        """Emits a test that the general path matches when the length is tiny and not zero.

        It is also tried with tiny components, which rules out a jump such as `w / |w|`.
        """

        def lifted(x: SSAValue) -> SSAValue:
            tiny = b.constant(tiny_length(x.type), x.type)
            return b.select(b.compare("oeq", x, 0), tiny, x)

        runner = self._runner
        variable = runner.parameter(limit.variable)
        nearby = [lifted(x) if is_float(x.type) else x for x in runner.inputs]
        nearby = runner.replacing(nearby, variable, limit.nearest(b))
        is_continuous = runner.matches(b, short, nearby, Loads.ZEROS_LIFTED)
        # This run comes last, because the patches that trials.c keeps are those of the last one.
        lengthened = runner.replacing(runner.inputs, variable, limit.stand_in(b))
        return b.arith("andi", is_continuous, runner.matches(b, short, lengthened))

    def _fit_squared_length(
        self, b: Builder, limit: ZeroLength, short: Values, is_needed: SSAValue
    ) -> Values:
        """Emits each float's coefficients by the squared length. Only the first can matter."""
        variable = self._runner.parameter(limit.variable)
        slopes = b.branch(
            is_needed,
            Extrapolation(self._runner, short, variable, order=1).slopes_if_found,
            lambda b: [b.zero(x.type) for x in short if is_one_float(x)],
        )
        return [x for slope in slopes for x in (slope, b.zero(slope.type))]

    def _extrapolate(
        self, b: Builder, short: Values, is_needed: SSAValue, has_jump: SSAValue
    ) -> Values:
        """Emits the coefficients for each variable of the limit, or zeros if none is needed."""
        variables = [self._runner.parameter(x) for x in variables_of(self._limit)]
        # The special value moves with the target, if the variable is compared with one.
        target = self._limit.target if isinstance(self._limit, SpecialValue) else None
        others = [
            [self._runner.parameter(x), *(variables if x is target else ())] for x in self.others
        ]

        def search(b: Builder) -> Values:
            is_hit = isinstance(self._limit, CacheHit)
            searches = (
                Extrapolation(self._runner, short, x, self.order, is_hit) for x in variables
            )
            return [value for each in searches for value in each.coefficients(b, has_jump, others)]

        types = [x.type for x in short if is_one_float(x) for _ in range(self.order)]
        types = types * len(variables) + [x.type for x in short if is_one_float(x)] * len(others)
        return b.branch(is_needed, search, lambda b: [b.zero(type) for type in types])
