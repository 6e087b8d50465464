"""The function that decides, where an equality holds, which path is to be differentiated."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple, cast

from xdsl.dialects.builtin import UnitAttr, f64, i1, i32, i64
from xdsl.ir import Attribute, Block, Operation, SSAValue

from xad.dialects.build import Builder, Values
from xad.dialects.runtime_calls import call_runtime
from xad.dialects.types import bits, holds_float, is_float, is_vector
from xad.engine.shortcuts.agreement import agree, all_of, is_count, is_restored
from xad.engine.shortcuts.limits import Limit, SpecialValue, ZeroLength, tiny_length
from xad.engine.shortcuts.paths import Paths
from xad.engine.shortcuts.rehearsal import Flag, get_flag, set_flag

_STATE_BYTES = 4096
"""trials.c checks that its state fits."""
_STEPS = 24
_FIRST_STEP = 2.0**-3


class Verdict(NamedTuple):
    """The results of a trial, in order. All are zero if the short cut stands."""

    is_general: SSAValue
    is_lengthened: SSAValue
    """Whether the general path needs a tiny length in place of zero."""
    patches: SSAValue
    """What `xad_trial_restore` takes to put the short cut's own values in memory, or zero."""
    values: Values
    """The short cut's value for each result that is restored."""
    coefficients: Values
    """For each result that is one float, the Taylor coefficients that the short cut lacks."""

    def flat(self) -> list[SSAValue]:
        return [self.is_general, self.is_lengthened, self.patches, *self.values, *self.coefficients]

    @staticmethod
    def of(results: Values, count: int) -> "Verdict":
        """`count` is the number of values."""
        is_general, is_lengthened, patches, *rest = results
        return Verdict(is_general, is_lengthened, patches, rest[:count], rest[count:])


def is_one_float(value: SSAValue) -> bool:
    return is_float(value.type) and not is_vector(value.type)


def convert(b: Builder, value: SSAValue, type: Attribute) -> SSAValue:
    if value.type == type:
        return value
    return b.value("arith.extf" if bits(type) > bits(value.type) else "arith.truncf", [value], type)


class Trial:
    """Writes that function. It takes the inputs of `paths`, and gives a `Verdict`."""

    def __init__(self, paths: Paths, limit: Limit | None, order: int, like: Operation) -> None:
        """`order` is that of the highest derivative that may be taken."""
        self._paths, self._limit, self.order = paths, limit, order
        types = [result.type for result in paths.results]
        is_light = not (paths.uses_memory or isinstance(limit, SpecialValue))
        define = partial(paths.stage.define, like=like, is_inlined=is_light)
        self._run = define("xad_paths", paths.entry, types)
        b = Builder(Block(arg_types=[x.type for x in paths.inputs]), None, like.location)
        self._inputs: Values = b.block.args
        self._state = b.alloca(b.constant(_STATE_BYTES if paths.uses_memory else len(Flag)))
        verdict = self._write(b).flat()
        b.op("func.return", verdict)
        outputs = [value.type for value in verdict]
        self.function = define("xad_trial_of_paths", b.block, outputs)
        self.function.attributes["xad_library"] = UnitAttr()

    def _write(self, b: Builder) -> Verdict:
        self._runtime(b, "begin")
        short, _ = self._take(b, False, self._inputs)
        self._runtime(b, "keep")
        is_sound = b.negation(get_flag(b, self._state, Flag.FAILED))
        is_general = b.arith("andi", is_sound, self._matches(b, short, self._inputs))
        is_open = b.arith("andi", is_sound, b.negation(is_general))
        is_lengthened, coefficients = b.constant(0, i1), ()
        if isinstance(self._limit, ZeroLength):
            (is_lengthened,) = b.branch(
                is_open, lambda b: [self._matches_at_tiny_length(b, short)], lambda _: [is_open]
            )
            is_general = b.arith("ori", is_general, is_lengthened)
        elif isinstance(self._limit, SpecialValue):
            floats = [x for x in short if is_one_float(x) for _ in range(self.order)]
            coefficients = b.branch(
                is_open,
                lambda b: self._extrapolate(b, short),
                lambda b: [b.zero(x.type) for x in floats],
            )
        ending = self._runtime(b, "end", b.resize(is_general, i32, signed=False), result=i64)
        patches = ending[0] if ending else b.constant(0)
        values = [value for value in short if is_restored(value)]
        return Verdict(is_general, is_lengthened, patches, values, coefficients)

    def _runtime(
        self, b: Builder, verb: str, *arguments: SSAValue, result: Attribute | None = None
    ) -> Values:
        """Calls a function of trials.c, unless the paths use no memory."""
        if not self._paths.uses_memory:
            return ()
        symbols, name = self._paths.stage.symbols, f"xad_trial_{verb}"
        return call_runtime(b, symbols, name, (self._state, *arguments), result)

    def _take(
        self, b: Builder, is_general: bool, inputs: Values, lifts_zeros: bool = False
    ) -> tuple[Values, SSAValue]:
        """Rehearses one path. Gives its results, and a test that it did not fail."""
        for flag in Flag:
            set_flag(b, self._state, flag, int(is_general and flag is Flag.GENERAL))
        self._runtime(b, "start", b.constant(int(lifts_zeros), i32))
        results = b.call(self._run, [self._state, *inputs]).results
        return results, b.negation(get_flag(b, self._state, Flag.FAILED))

    def _matches(
        self, b: Builder, short: Values, inputs: Values, lifts_zeros: bool = False
    ) -> SSAValue:
        """A test that the general path, on these inputs, gives what the short cut gave."""
        general, is_sound = self._take(b, True, inputs, lifts_zeros)
        tests = [is_sound, get_flag(b, self._state, Flag.USED)]
        tests += (
            agree(b, x, y) for x, y in zip(short, general, strict=True) if not is_count(x.type)
        )
        tests += (b.compare("ne", x, 0) for x in self._runtime(b, "agrees", result=i32))
        return all_of(b, tests)

    def _with_variable(self, inputs: Values, value: SSAValue) -> list[SSAValue]:
        index = self._paths.inputs.index(cast(Limit, self._limit).variable)
        return [*inputs[:index], value, *inputs[index + 1 :]]

    def _matches_at_tiny_length(self, b: Builder, short: Values) -> SSAValue:
        """It is tried with tiny components too, which rules out a jump such as `w / |w|`."""

        def lifted(x: SSAValue) -> SSAValue:
            tiny = b.constant(tiny_length(x.type), x.type)
            return b.select(b.compare("oeq", x, 0), tiny, x)

        stand_in = cast(ZeroLength, self._limit).stand_in(b)
        square = b.constant(tiny_length(stand_in.type) ** 2, stand_in.type)
        nearby = [lifted(x) if is_float(x.type) else x for x in self._inputs]
        is_continuous = self._matches(b, short, self._with_variable(nearby, square), True)
        is_same = self._matches(b, short, self._with_variable(self._inputs, stand_in))
        return b.arith("andi", is_continuous, is_same)

    def _extrapolate(self, b: Builder, short: Values) -> Values:
        """Samples the gap between the paths on both sides, and gives its Taylor coefficients."""
        variable = self._inputs[self._paths.inputs.index(cast(Limit, self._limit).variable)]
        type, floats = variable.type, [n for n, x in enumerate(short) if is_one_float(x)]
        size = b.value("arith.maxnumf", (b.value("math.absf", (variable,)), b.constant(1.0, type)))
        first = b.arith("mulf", size, b.constant(_FIRST_STEP, type))
        start = Builder.at_start(cast(Block, self._state.owner.parent))
        tables = [start.alloca(start.constant(2 * _STEPS * 8)) for _ in floats]

        def sample(b: Builder, index: SSAValue, step: SSAValue) -> Values:
            inputs = self._with_variable(self._inputs, b.arith("addf", variable, step))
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
                (found,) = call_runtime(b, symbols, "xad_trial_coefficient", arguments, f64)
                coefficients.append(convert(b, found, value.type))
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
