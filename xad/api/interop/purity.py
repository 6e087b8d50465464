"""Stops an operator whose results depend on state that it, or anything else, changes.

A framework takes an operator for a pure function: it runs one again for a derivative, drops or
merges calls, and follows derivatives only through arguments and results. Scratch space, caches and
counters do no harm, and no analysis tells them from state that matters. So a run of a function that
has state is repeated from the other states that it might have met, and the results must agree.
"""

from collections.abc import Callable, Sequence
from contextlib import nullcontext, suppress
from dataclasses import replace

from xad.api.execution import reruns, trials
from xad.api.execution.reruns import Contents, Snapshot, State, agree, contents_of, perturbed
from xad.api.signatures.signature import Array
from xad.errors import XadError

Function = Callable[[Sequence[Array]], list[Array]]

_left: Contents = {}
"""What operators have left in the variables that they write."""
_untouched: Contents = {}
"""What those variables would hold if no operator had run."""


class PurityCheck:
    """Runs and checks the operators that come from one call of a wrapped function.

    With `is_eager`, the framework runs the call itself exactly once. A Python function may have
    state that xad cannot see at all.
    """

    def __init__(self, state: State, is_eager: bool, is_python: bool) -> None:
        self._state = state
        self._is_eager = is_eager
        self._is_python = is_python
        self._called = self._last_started = state.snapshot()
        self._last: tuple[Function, Sequence[Array], list[Array]] | None = None

    def _error(self, reason: str) -> XadError:
        return XadError(
            f"{self._state.name} {reason}, which the framework cannot follow\n"
            "  help: pass state, settings and random numbers as arguments, and return what changes"
        )

    def primal(self, function: Function, inputs: Sequence[Array], run: Function) -> list[Array]:
        """Returns the outputs of `run`, which does what `function` does and may keep a tape."""
        state = self._state
        if state.draws_from and not self._is_eager:
            raise self._error(f"draws from '{state.draws_from}'")
        outputs = self._compared(function, inputs, run, is_primal=True)
        if state.draws_from and state.may_store_floats:
            self._check_earlier_calls(run, inputs)
        if state.is_opaque or self._is_python:
            self._last = function, [x.copy() for x in inputs], [y.copy() for y in outputs]
        return outputs

    def _check_earlier_calls(self, run: Function, inputs: Sequence[Array]) -> None:
        """Tries in forks whether an earlier call's inputs matter. `run` has been compiled."""

        def after(earlier: Sequence[Array]) -> list[Array]:
            run(earlier)
            return run(inputs)

        changed = list(map(perturbed, inputs))
        same = trials.attempt(self._state, lambda: after(inputs))
        other = trials.attempt(self._state, lambda: after(changed))
        if same is not None and other is not None and not agree(same, other):
            raise self._error("depends on what an earlier call leaves in its variables")

    def derivative(self, function: Function, inputs: Sequence[Array]) -> list[Array]:
        """Returns the outputs of a derivative that runs the function again."""
        self._repeat_last()
        if not self._state:
            return function(inputs)
        with (
            reruns.state_lock if self._state.places else nullcontext(),
            self._state.snapshot().rerunning(),
        ):
            return self._compared(function, inputs, function, is_primal=False)

    def before_pullback(self) -> None:
        """Checks the last call, since a tape knows nothing of what came from an earlier one."""
        if self._state.is_opaque and self._state.is_changing and not self._state.draws_from:
            self._repeat_last()

    def _repeat_last(self) -> None:
        """Raises unless the last call still gives the outputs that it gave."""
        if self._last is not None:
            function, inputs, outputs = self._last
            with self._state.snapshot().rerunning():
                if not agree(outputs, function(inputs)):
                    raise self._error("now gives other results for the same arguments")

    def _compared(
        self, function: Function, inputs: Sequence[Array], run: Function, is_primal: bool
    ) -> list[Array]:
        """Returns the outputs of `run`, which must not depend on variables that have changed."""
        state = self._state
        if not state.places or state.draws_from:
            return run(inputs)
        with reruns.state_lock:
            start = state.snapshot()
            untouched = self._without_operators(start)
            outputs = run(inputs)
            if is_primal:
                self._last_started = start
                _left.update(contents_of(list(state.written)))
                _untouched.update({place: untouched.contents[place] for place in state.written})
                # Only floats carry a derivative from one call to the next.
                if self._is_eager and not state.floats & _left.keys():
                    return outputs
            others = [untouched] if is_primal else [untouched, self._called, self._last_started]
            self._compare(function, inputs, outputs, start, others)
        return outputs

    def _without_operators(self, start: Snapshot) -> Snapshot:
        """Returns what the variables would hold now if no operator had run.

        Once a plain call has changed them, what they hold is a new beginning.
        """
        known = [place for place in start.contents if place in _left]
        if any(start.contents[place] != _left[place] for place in known):
            for place in known:
                del _left[place], _untouched[place]
            return start
        return replace(start, contents=start.contents | {p: _untouched[p] for p in known})

    def _compare(
        self,
        function: Function,
        inputs: Sequence[Array],
        outputs: list[Array],
        start: Snapshot,
        others: list[Snapshot],
    ) -> None:
        """Raises unless `function` gives `outputs` from each of the `others` too."""
        tried: list[Contents] = [start.contents]
        for other in others:
            if other.contents not in tried:
                tried.append(other.contents)
                with other.rerunning():
                    if not agree(outputs, function(inputs)):
                        raise self._error("depends on variables that change from call to call")
        if len(tried) == 1 and self._state.written:
            # At zero, say, a run may leave the variables as they were and still have used them.
            with start.rerunning():
                with suppress(XadError):
                    function(list(map(perturbed, inputs)))
                if not agree(outputs, function(inputs)):
                    raise self._error("depends on what an earlier call leaves in its variables")
