"""Emits the calls by which a trial runs one of its two paths, and compares the outcomes."""

from typing import NamedTuple

from xdsl.dialects.builtin import f64, i32
from xdsl.ir import Attribute, Operation, SSAValue

from xad.dialects.build import Builder, Values
from xad.ir.runtime_calls import call_runtime
from xad.transforms.shortcuts.agreement import agree, all_of
from xad.transforms.shortcuts.paths import Paths
from xad.transforms.shortcuts.state import (
    HEADER_BYTES,
    STATE_BYTES,
    Field,
    Flag,
    Loads,
    field_address,
    get_flag,
    is_sound,
    set_flag,
)

_SOLVER_SLACK = 2.0**-10
"""How far, relatively, further trips may move the results of a solver that has converged."""


class Run(NamedTuple):
    """The outcome of one path."""

    results: Values
    is_sound: SSAValue
    """Whether the path did not fail."""


class Runner:
    """Calls the function of `Paths` from the body of a trial."""

    def __init__(self, b: Builder, paths: Paths, function: Operation) -> None:
        """`b` is at the start of the trial, and `function` has the body of `paths`."""
        self.paths = paths
        self._function = function
        self._slack = _SOLVER_SLACK if paths.guard.is_stationary else 0
        self.inputs = list[SSAValue](b.block.args)
        """The trial's parameters, which go with `paths.inputs`."""
        self.entry = b.block
        self.state = b.alloca(b.constant(STATE_BYTES if paths.uses_memory else HEADER_BYTES))

    def parameter(self, input: SSAValue) -> SSAValue:
        """Returns the trial's parameter for one of `paths.inputs`."""
        return self.inputs[self.paths.inputs.index(input)]

    def replacing(self, inputs: Values, parameter: SSAValue, value: SSAValue) -> list[SSAValue]:
        """Returns `inputs` with `value` in the position of `parameter`."""
        index = self.inputs.index(parameter)
        return [*inputs[:index], value, *inputs[index + 1 :]]

    def runtime(
        self, b: Builder, verb: str, *arguments: SSAValue, result: Attribute | None = None
    ) -> Values:
        """Calls a function of trials.c, unless the paths use no memory."""
        if not self.paths.uses_memory:
            return ()
        name = f"xad_trial_{verb}"
        return call_runtime(b, self.paths.stage.symbols, name, (self.state, *arguments), result)

    def _run(
        self, b: Builder, inputs: Values, loads: Loads, is_general: bool, is_mirrored: bool
    ) -> Run:
        set_flag(b, self.state, Flag.FAILED, False)
        set_flag(b, self.state, Flag.USED, False)
        set_flag(b, self.state, Flag.GENERAL, is_general)
        set_flag(b, self.state, Flag.MIRRORED, is_mirrored)
        if loads is not Loads.TESTED_SHIFTED:
            b.store(b.zero(f64), field_address(b, self.state, Field.SHIFT))
        self.runtime(b, "start", b.constant(loads.value, i32))
        results = b.call(self._function, [self.state, *inputs]).results
        return Run(results, is_sound(b, self.state))

    def short_cut(self, b: Builder, inputs: Values, loads: Loads = Loads.EXACT) -> Run:
        """Rehearses the short cut."""
        return self._run(b, inputs, loads, is_general=False, is_mirrored=False)

    def reference(self, b: Builder, inputs: Values, loads: Loads = Loads.EXACT) -> Run:
        """Rehearses the short cut, and keeps its stores for later runs to be compared with."""
        results = self.short_cut(b, inputs, loads).results
        self.runtime(b, "keep")
        return Run(results, is_sound(b, self.state))

    def general_path(
        self, b: Builder, inputs: Values, loads: Loads = Loads.EXACT, is_mirrored: bool = False
    ) -> Run:
        """Rehearses the general path."""
        return self._run(b, inputs, loads, is_general=True, is_mirrored=is_mirrored)

    def results_agree(self, b: Builder, short: Values, general: Run) -> SSAValue:
        """Emits a test that the general path, just run, gave the short cut's results."""
        tests = [general.is_sound, get_flag(b, self.state, Flag.USED)]
        triples = zip(self.paths.results, short, general.results, strict=True)
        pairs = ((x, y) for own, x, y in triples if not self.paths.may_differ(own))
        tests += (agree(b, x, y, self._slack) for x, y in pairs)
        return all_of(b, tests)

    def control_agrees(self, b: Builder, short: Values, general: Run) -> SSAValue:
        """Emits a test that two paths gave the same flags, indices and addresses."""
        triples = zip(self.paths.results, short, general.results, strict=True)
        return all_of(b, [agree(b, x, y) for own, x, y in triples if self.paths.may_steer(own)])

    def memory_agrees(self, b: Builder) -> SSAValue:
        """Emits a test that the path just run leaves memory as the reference does."""
        answers = self.runtime(b, "agrees", b.constant(self._slack, f64), result=i32)
        return all_of(b, [b.compare("ne", x, 0) for x in answers])

    def matches(
        self,
        b: Builder,
        short: Values,
        inputs: Values,
        loads: Loads = Loads.EXACT,
        is_mirrored: bool = False,
    ) -> SSAValue:
        """Emits a test that the general path, on these inputs, gives what the short cut gave."""
        general = self.general_path(b, inputs, loads, is_mirrored)
        return b.arith("andi", self.results_agree(b, short, general), self.memory_agrees(b))
