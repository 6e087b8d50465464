"""The function that decides, where an equality holds, which path is to be differentiated."""

from collections.abc import Sequence
from functools import partial
from math import inf, nan
from typing import NamedTuple, cast

from xdsl.dialects.builtin import UnitAttr, f64, i1, i32, i64
from xdsl.ir import Attribute, Block, Operation, SSAValue

from xad.dialects.build import Builder, Values
from xad.dialects.locations import describe
from xad.dialects.types import bits, holds_float, is_float, is_vector
from xad.ir.loops import induction_variable
from xad.ir.runtime_calls import call_runtime
from xad.transforms.shortcuts.agreement import agree, all_of, is_count, is_restored, magnitude
from xad.transforms.shortcuts.iterations import EARLY_TRIPS, MOST_TRIPS, nudged
from xad.transforms.shortcuts.limits import (
    Limit,
    SpecialValue,
    ZeroLength,
    tiny_length,
    variables_of,
)
from xad.transforms.shortcuts.paths import Paths
from xad.transforms.shortcuts.rehearsal import Count, Flag, Loads, get_flag, set_flag

_STATE_BYTES = 4096
"""trials.c checks that its state fits."""
_HEADER_BYTES = 24
"""The flags and the counts, which are all the state of paths that use no memory."""
_STEPS = 24
_FIRST_STEP = 2.0**-3
_SCALES = 7
_NEXT_SCALE = 2.0**-16
"""A run of steps that finds no limit is followed by one that is smaller by this factor."""
_NO_LIMIT = "this short cut stands for a limit, whose derivative cannot be found accurately"
_NO_LIMIT_REMEDY = "have the short cut give the first terms of a series, such as 1 + x / 2"
_JUMP = "this short cut avoids zero over zero, but one of its results is not the limit there"
_JUMP_REMEDY = "divide later, as by keeping the two sums of a mean and dividing after the loop"


class Verdict(NamedTuple):
    """The results of a trial, in order. All are zero if the short cut stands."""

    is_general: SSAValue
    is_lengthened: SSAValue
    """Whether the general path needs a tiny length in place of zero."""
    has_shadow_address: SSAValue
    """Whether it needs the other sign for the square roots by which it divides."""
    least_trips: SSAValue
    """How often an iteration goes round before an equality may end it."""
    patches: SSAValue
    """What `xad_trial_restore` takes to put the short cut's own values in memory, or zero."""
    values: Values
    """The short cut's value for each result that is restored."""
    coefficients: Values
    """For each result that is one float, the Taylor coefficients that the short cut lacks."""

    def flat(self) -> list[SSAValue]:
        options = self.is_general, self.is_lengthened, self.has_shadow_address, self.least_trips
        return [*options, self.patches, *self.values, *self.coefficients]

    @staticmethod
    def of(results: Values, count: int) -> "Verdict":
        """`count` is the number of values."""
        general, lengthened, mirrored, trips, patches, *rest = results
        return Verdict(general, lengthened, mirrored, trips, patches, rest[:count], rest[count:])


def is_one_float(value: SSAValue) -> bool:
    return is_float(value.type) and not is_vector(value.type)


def convert(b: Builder, value: SSAValue, type: Attribute) -> SSAValue:
    if value.type == type:
        return value
    return b.value("arith.extf" if bits(type) > bits(value.type) else "arith.truncf", [value], type)


def _are_finite(b: Builder, values: Values) -> SSAValue:
    return all_of(b, [b.compare("olt", magnitude(b, x), inf) for x in values])


def _any_of(b: Builder, tests: Values) -> SSAValue:
    return b.negation(all_of(b, [b.negation(test) for test in tests]))


def _says_more(b: Builder, new: SSAValue, old: SSAValue) -> SSAValue:
    """Whether a fit is to replace an earlier one. A zero does not answer for a lost slope."""
    has_found_slope = b.arith("andi", b.compare("oeq", old, inf), b.compare("one", new, 0))
    return b.arith("ori", b.compare("uno", old, old), has_found_slope)


class Trial:
    """Writes that function. It takes the inputs of `paths`, and gives a `Verdict`."""

    def __init__(self, paths: Paths, limit: Limit | None, order: int, like: Operation) -> None:
        """`order` is that of the highest derivative that may be taken."""
        self._paths, self._limit, self.order = paths, limit, order
        types = [result.type for result in paths.results]
        is_heavy = paths.uses_memory or bool(paths.iteration) or isinstance(limit, SpecialValue)
        define = partial(
            paths.stage.define, like=like, is_inlined=paths.stage.is_on_device or not is_heavy
        )
        self._run = define("xad_paths", paths.entry, types)
        b = Builder(Block(arg_types=[x.type for x in paths.inputs]), None, like.location)
        self._inputs = list[SSAValue](b.block.args)
        self._state = b.alloca(b.constant(_STATE_BYTES if paths.uses_memory else _HEADER_BYTES))
        verdict = self._write(b).flat()
        b.op("func.return", verdict)
        outputs = [value.type for value in verdict]
        self.function = define("xad_trial_of_paths", b.block, outputs)
        self.function.attributes["xad_library"] = UnitAttr()

    def _write(self, b: Builder) -> Verdict:
        self._runtime(b, "begin")
        self._set_least_trips(b, b.constant(0))
        short, _ = self._take(b, False, self._inputs)
        self._runtime(b, "keep")
        is_sound = b.negation(get_flag(b, self._state, Flag.FAILED))
        least_trips = self._settling_trips(b, short, is_sound)
        is_general, has_jump = b.branch(
            b.compare("sgt", least_trips, 0),
            lambda b: [is_sound, b.constant(0, i1)],
            lambda b: [
                b.arith("andi", is_sound, self._matches(b, short, self._inputs)),
                b.negation(get_flag(b, self._state, Flag.FAILED)),
            ],
        )
        is_lengthened = has_shadow_address = b.constant(0, i1)
        if self._paths.roots:
            (has_shadow_address,) = b.branch(
                b.arith("andi", is_sound, b.negation(is_general)),
                lambda b: [self._matches(b, short, self._inputs, has_shadow_address=True)],
                lambda b: [b.constant(0, i1)],
            )
            is_general = b.arith("ori", is_general, has_shadow_address)
        is_open, coefficients = b.arith("andi", is_sound, b.negation(is_general)), ()
        if isinstance(self._limit, ZeroLength):
            (is_lengthened,) = b.branch(
                is_open, lambda b: [self._matches_at_tiny_length(b, short)], lambda _: [is_open]
            )
            is_general = b.arith("ori", is_general, is_lengthened)
        elif isinstance(self._limit, SpecialValue):
            variables = list(map(self._parameter, variables_of(self._limit)))
            floats = [x for x in short if is_one_float(x) for _ in range(self.order)]
            coefficients = b.branch(
                is_open,
                lambda b: [c for x in variables for c in self._extrapolate(b, short, x, has_jump)],
                lambda b: [b.zero(x.type) for x in floats * len(variables)],
            )
        ending = self._runtime(b, "end", b.resize(is_general, i32, signed=False), result=i64)
        patches = ending[0] if ending else b.constant(0)
        values = [value for value in short if is_restored(value)]
        options = is_general, is_lengthened, has_shadow_address, least_trips
        return Verdict(*options, patches, values, coefficients)

    def _set_least_trips(self, b: Builder, count: SSAValue) -> None:
        b.store(count, b.offset(self._state, int(Count.LEAST_TRIPS)))

    def _settling_trips(self, b: Builder, short: Values, is_sound: SSAValue) -> SSAValue:
        """How often an iteration should go round for its derivatives to converge.

        It is zero unless the general path, going round so often, gives what the short cut gave.
        """
        if not (loop := self._paths.iteration):
            return b.constant(0)
        trips_so_far = b.resize(self._parameter(induction_variable(loop)), i64)

        def attempt(b: Builder, least: SSAValue) -> SSAValue:
            self._set_least_trips(b, least)
            is_same = self._matches(b, short, self._inputs)
            self._set_least_trips(b, b.constant(0))
            return b.select(is_same, least, b.constant(0))

        def measure(b: Builder) -> Values:
            self._take(b, True, nudged(b, self._inputs), Loads.NUDGED)
            trips = b.load(b.offset(self._state, int(Count.TRIPS)), i64)
            has_failed = get_flag(b, self._state, Flag.FAILED)
            trips = b.select(has_failed, b.arith("minsi", trips, MOST_TRIPS), trips)
            found = attempt(b, trips)
            # A loop that reports having run out agrees only if the equality ends its last trip.
            return b.branch(
                b.compare("sgt", found, 0),
                lambda _: [found],
                lambda b: [attempt(b, b.arith("subi", trips, 1))],
            )

        is_open = is_sound
        if not self._paths.may_be_stuck:
            is_open = b.arith("andi", is_sound, b.compare("slt", trips_so_far, EARLY_TRIPS))
        return b.branch(is_open, measure, lambda b: [b.constant(0)])[0]

    def _runtime(
        self, b: Builder, verb: str, *arguments: SSAValue, result: Attribute | None = None
    ) -> Values:
        """Calls a function of trials.c, unless the paths use no memory."""
        if not self._paths.uses_memory:
            return ()
        symbols, name = self._paths.stage.symbols, f"xad_trial_{verb}"
        return call_runtime(b, symbols, name, (self._state, *arguments), result)

    def _take(
        self,
        b: Builder,
        is_general: bool,
        inputs: Values,
        loads: Loads = Loads.EXACT,
        has_shadow_address: bool = False,
    ) -> tuple[Values, SSAValue]:
        """Rehearses one path. Gives its results, and a test that it did not fail."""
        chosen = {Flag.GENERAL: is_general, Flag.MIRRORED: has_shadow_address}
        for flag in Flag:
            set_flag(b, self._state, flag, int(chosen.get(flag, False)))
        self._runtime(b, "start", b.constant(int(loads), i32))
        results = b.call(self._run, [self._state, *inputs]).results
        return results, b.negation(get_flag(b, self._state, Flag.FAILED))

    def _matches(
        self,
        b: Builder,
        short: Values,
        inputs: Values,
        loads: Loads = Loads.EXACT,
        has_shadow_address: bool = False,
    ) -> SSAValue:
        """A test that the general path, on these inputs, gives what the short cut gave."""
        general, is_sound = self._take(b, True, inputs, loads, has_shadow_address)
        tests = [is_sound, get_flag(b, self._state, Flag.USED)]
        tests += (
            agree(b, x, y) for x, y in zip(short, general, strict=True) if not is_count(x.type)
        )
        tests += (b.compare("ne", x, 0) for x in self._runtime(b, "agrees", result=i32))
        return all_of(b, tests)

    def _parameter(self, input: SSAValue) -> SSAValue:
        return self._inputs[self._paths.inputs.index(input)]

    def _replacing(self, inputs: Values, parameter: SSAValue, value: SSAValue) -> list[SSAValue]:
        index = self._inputs.index(parameter)
        return [*inputs[:index], value, *inputs[index + 1 :]]

    def _matches_at_tiny_length(self, b: Builder, short: Values) -> SSAValue:
        """It is tried with tiny components too, which rules out a jump such as `w / |w|`."""

        def lifted(x: SSAValue) -> SSAValue:
            tiny = b.constant(tiny_length(x.type), x.type)
            return b.select(b.compare("oeq", x, 0), tiny, x)

        limit = cast(ZeroLength, self._limit)
        stand_in, nearest = limit.stand_in(b), limit.nearest(b)
        variable = self._parameter(limit.variable)
        nearby = [lifted(x) if is_float(x.type) else x for x in self._inputs]
        is_continuous = self._matches(
            b, short, self._replacing(nearby, variable, nearest), Loads.ZEROS_LIFTED
        )
        is_same = self._matches(b, short, self._replacing(self._inputs, variable, stand_in))
        return b.arith("andi", is_continuous, is_same)

    def _extrapolate(
        self, b: Builder, short: Values, variable: SSAValue, has_jump: SSAValue
    ) -> Values:
        """The Taylor coefficients of the gap between the paths, at whatever scale it closes.

        If the general path has a finite derivative at the point, and so `has_jump`, a result whose
        gap closes by chance goes with the others and gets none.
        """
        type, floats = variable.type, [x for x in short if is_one_float(x)]
        unknown = [b.constant(nan, f64)] * (len(floats) * self.order)

        def refine(b: Builder, _: SSAValue, first: SSAValue, *known: SSAValue) -> Values:
            def fit(b: Builder) -> Values:
                pairs = zip(known, self._fit(b, short, variable, first), strict=True)
                return [b.select(_says_more(b, new, old), new, old) for old, new in pairs]

            is_distinct = b.compare("one", b.arith("addf", variable, first), variable)
            is_open = b.arith("andi", is_distinct, b.negation(_are_finite(b, known)))
            found = b.branch(is_open, fit, lambda _: known)
            return [b.arith("mulf", first, b.constant(_NEXT_SCALE, type)), *found]

        first = self._first_step(b, short, variable)
        _, *found = b.loop(b.constant(_SCALES), refine, [first, *unknown])
        is_apart = b.arith("andi", has_jump, b.negation(_are_finite(b, found)))
        for slope in found[:: self.order]:
            is_lost = b.arith("andi", b.compare("oeq", slope, inf), b.negation(is_apart))
            b.abort_if(is_lost, describe(self._paths.comparison, _NO_LIMIT, _NO_LIMIT_REMEDY))
        if len(floats) > 1:
            slopes = found[:: self.order]
            has_slope = _any_of(b, [b.compare("one", slope, 0) for slope in slopes])
            is_mixed = all_of(b, [has_slope, b.negation(_are_finite(b, slopes))])
            b.when(
                b.arith("andi", is_mixed, b.negation(has_jump)),
                lambda b: self._refuse_other_limit(b, short, variable, first, slopes),
            )
        types = (x.type for x in floats for _ in range(self.order))
        usable = (b.arith("andi", _are_finite(b, [x]), b.negation(is_apart)) for x in found)
        return [
            convert(b, b.select(is_usable, x, b.zero(f64)), type)
            for x, is_usable, type in zip(found, usable, types, strict=True)
        ]

    def _refuse_other_limit(
        self, b: Builder, short: Values, variable: SSAValue, first: SSAValue, slopes: Values
    ) -> None:
        """Stops the program if a result without a slope has a limit that is not the short cut's.

        Later code may cancel that jump, as the second trip of a running mean does. The slopes of
        the other results would then be only a part of the derivative.
        """
        type, floats = variable.type, [n for n, x in enumerate(short) if is_one_float(x)]
        scale = 2.0**-20 if bits(type) >= 64 else 2.0**-10
        samples = list[Values]()
        for factor in (scale, -scale, scale / 16):
            moved = b.arith("addf", variable, b.arith("mulf", first, b.constant(factor, type)))
            samples.append(self._gaps(b, self._replacing(self._inputs, variable, moved), floats))
        for slope, gap, *others in zip(slopes, *samples, strict=True):
            slack = b.arith("mulf", magnitude(b, gap), b.constant(0.01, f64))
            changes = (magnitude(b, b.arith("subf", gap, other)) for other in others)
            is_steady = all_of(b, [b.compare("olt", change, slack) for change in changes])
            has_other_limit = b.arith("andi", b.compare("uno", slope, slope), is_steady)
            b.abort_if(has_other_limit, describe(self._paths.comparison, _JUMP, _JUMP_REMEDY))

    def _first_step(self, b: Builder, short: Values, variable: SSAValue) -> SSAValue:
        """A step that is large enough for the gap to stand out from rounding, if any is."""
        type, floats = variable.type, [n for n, x in enumerate(short) if is_one_float(x)]
        size = b.value("arith.maxnumf", (magnitude(b, variable), b.constant(1.0, type)))
        usual = b.arith("mulf", size, b.constant(_FIRST_STEP, type))
        faint = b.constant(2.0**-30 if bits(type) >= 64 else 2.0**-14, f64)

        def widen(b: Builder, _: SSAValue, step: SSAValue, is_lost: SSAValue) -> Values:
            def probe(b: Builder) -> Values:
                inputs = self._replacing(self._inputs, variable, b.arith("addf", variable, step))
                tests = list[SSAValue]()
                for n, gap in zip(floats, self._gaps(b, inputs, floats), strict=True):
                    bound = b.arith("mulf", magnitude(b, convert(b, short[n], f64)), faint)
                    tests.append(b.compare("ole", magnitude(b, gap), bound))
                is_faint = all_of(b, tests)
                wider = b.arith("divf", step, b.constant(_NEXT_SCALE, type))
                return [b.select(is_faint, wider, step), is_faint]

            return b.branch(is_lost, probe, lambda _: [step, is_lost])

        step, is_lost = b.loop(b.constant(_SCALES - 1), widen, [usual, b.constant(1, i1)])
        return b.select(is_lost, usual, step)

    def _fit(self, b: Builder, short: Values, variable: SSAValue, first: SSAValue) -> Values:
        """Samples the gap on both sides from the step `first` down, and fits coefficients to it."""
        type, floats = variable.type, [n for n, x in enumerate(short) if is_one_float(x)]
        start = Builder.at_start(cast(Block, self._state.owner.parent))
        tables = [start.alloca(start.constant(2 * _STEPS * 8)) for _ in floats]

        def sample(b: Builder, index: SSAValue, step: SSAValue) -> Values:
            inputs = self._replacing(self._inputs, variable, b.arith("addf", variable, step))
            for table, gap in zip(tables, self._gaps(b, inputs, floats), strict=True):
                b.store(gap, b.offset(table, index, f64))
            is_above = b.compare("ogt", step, 0)
            factor = b.select(is_above, b.constant(-1.0, type), b.constant(-0.5, type))
            return [b.arith("mulf", step, factor)]

        b.loop(b.constant(2 * _STEPS), sample, [first])
        coefficients = list[SSAValue]()
        for table, value in zip(tables, (short[n] for n in floats), strict=True):
            width = min(bits(type), bits(value.type)) // 8
            for power in range(1, self.order + 1):
                numbers = convert(b, first, f64), convert(b, value, f64)
                arguments = table, *numbers, *map(b.constant, (_STEPS, width, power))
                symbols = self._paths.stage.symbols
                coefficients += call_runtime(b, symbols, "xad_trial_coefficient", arguments, f64)
        return coefficients

    def _gaps(self, b: Builder, inputs: Values, floats: Sequence[int]) -> Values:
        """How much more the general path gives than the short cut. NaN if either fails."""
        short, is_short_sound = self._take(b, False, inputs)
        general, is_general_sound = self._take(b, True, inputs)
        pairs = list(zip(short, general, strict=True))
        tests = [agree(b, x, y) for x, y in pairs if not holds_float(x.type)]
        is_sound = all_of(b, [is_short_sound, is_general_sound, *tests])
        gaps = (convert(b, b.arith("subf", general[n], short[n]), f64) for n in floats)
        return [b.select(is_sound, gap, b.constant(float("nan"), f64)) for gap in gaps]
