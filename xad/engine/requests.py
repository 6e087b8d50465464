"""Takes the requests of a module through the steps that answer them.

Equal requests share a `Derivative`. The pipeline applies one step at a time to all derivatives,
but two things cannot wait for it, and have the remaining steps run at once by `Differentiator`:

- A request inside differentiated code, whose derivative must exist before the outer one is made.
- A further version of a derivative, the need for which is known only where it is called.
"""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from functools import cache, cached_property, partial
from itertools import count
from typing import ClassVar

from xdsl.dialects.builtin import ModuleOp, UnitAttr
from xdsl.ir import Operation

from xad.analysis.provenance import provenances
from xad.dialects.ad.attributes import AnsweredByAttr
from xad.dialects.ad.internal import DerivativeOp, PushOp
from xad.dialects.ad.requests import AugmentOp, BatchOp, FwdsplitOp, RequestOp, ReverseOp
from xad.dialects.build import Builder, Values, erase, replace
from xad.dialects.functions import symbol_name
from xad.dialects.locations import error_at
from xad.dialects.marks import Mark
from xad.dialects.op_info import integer_property
from xad.engine import derivative_text
from xad.engine.batch.wrappers import Entry
from xad.engine.batches import loop_over_lanes, vectorised
from xad.engine.derivative import CLONED, Derivative
from xad.engine.overlaps.versions import Overlap, Version, Versions
from xad.engine.preparation import clone_callees, clone_function
from xad.engine.rule_lookup import find_rule
from xad.engine.split_forward import is_replayed
from xad.errors import XadError
from xad.ir.reachability import batched_callees, named_addresses, nested_callees
from xad.ir.symbols import Symbols, keep_out_of_line
from xad.ir.tape import derivatives, slot_of
from xad.pipeline_options import NAIVE, PipelineOptions

_MOST_OPS_TO_OPTIMISE_TWICE = 250
_MOST_OPS_TO_VERSION = 10_000
"""A larger request gets no second version for overlapping memory, since it takes long to build."""


class Step(ABC):
    """What the engine needs of a pass that works on one derivative at a time."""

    name: ClassVar[str]
    optimisation: ClassVar[str | None] = None
    """The name by which `--without` leaves it out. A step that has none is required."""

    @abstractmethod
    def run(self, derivative: Derivative) -> None:
        """Applies the step to a derivative."""

    def prepare(self, copy: Operation, derivative: Derivative) -> None:  # noqa: B027
        """Applies the step to one working copy, if it works on each by itself."""


class Differentiator:
    """The derivatives of a module. Passes that share one of these share their analyses."""

    def __init__(self, module: ModuleOp, steps: Sequence[Step]) -> None:
        self.symbols = Symbols(module)
        self._steps = steps
        self._stages = [CLONED, *(step.name for step in steps)]
        saved = {op.id: op for op in module.ops if isinstance(op, DerivativeOp)}
        for op in saved.values():
            op.detach()
        self._requests = [op for op in module.walk() if isinstance(op, RequestOp)]
        self.nested = nested_callees(self._requests, self.symbols)
        """The functions whose derivatives may be differentiated again."""
        self.batched = batched_callees(self._requests, self.symbols)
        """The functions whose derivatives may be vectorised by an `ad.batch` around them."""
        self.derivatives: dict[int, Derivative] = {}
        """The derivatives that the pipeline works on, by their ids."""
        self._by_key: dict[Hashable, Derivative] = {}
        self._versions: dict[Derivative, Versions] = {}
        self._batches: dict[Hashable, Entry | None] = {}
        self._running: set[Derivative] = set()
        self._restore(saved)

    def _restore(self, saved: Mapping[int, DerivativeOp]) -> None:
        """Takes up the derivatives that earlier passes left in the module."""
        for request in self._requests:
            id = _answered_by(request)
            if id is None or id in self.derivatives:
                continue
            op = saved.get(id)
            if not (op and op.callee == request.callee and op.last_pass.data in self._stages):
                problem = f"no pass has left an 'ad.derivative {id}' for this request"
                raise error_at(request, problem, f"remove its attribute '{AnsweredByAttr.name}'")
            variables = self._named_arguments(request)
            self.derivatives[id] = Derivative(self, id, request, variables, op.options.data)
            is_widened = request.is_wide and op.last_pass.data == self._stages[-1]
            derivative_text.restore(self.derivatives[id], op, is_widened)

    def save(self) -> None:
        """Puts the derivatives into the module as `ad.derivative` ops. Call it last."""
        self.symbols.module.body.block.add_ops(map(derivative_text.save, self.derivatives.values()))

    @cached_property
    def _tape_ids(self) -> "count[int]":
        module = self.symbols.module
        used = list(self.derivatives)
        for function in derivatives(module):
            used.append(integer_property(function, Mark.DERIVATIVE_ID))
        used += (slot_of(op).tape_id for op in module.walk() if isinstance(op, PushOp))
        return count(max(used, default=0) + 1)

    def new_tape_id(self) -> int:
        """Returns an id that no derivative and no tape of the module has."""
        return next(self._tape_ids)

    # From requests to derivatives

    def start(self, options: PipelineOptions) -> None:
        """Starts a derivative for each distinct request, and links the requests to them."""
        for request in self._requests:
            if isinstance(request, FwdsplitOp):
                self.symbols[request.function_name].attributes[Mark.REPLAYED] = UnitAttr()
        started = dict[Derivative, None]()
        for request in self._requests:
            if not isinstance(request, BatchOp) and _answered_by(request) is None:
                derivative = self._derivative_for(request, options)
                request.attributes[AnsweredByAttr.name] = AnsweredByAttr(derivative.id)
                started[derivative] = None
        # Only now, so that the requests in the copies are linked too.
        for derivative in started:
            self.derivatives[derivative.id] = derivative
            self._clone_callees(derivative)

    def _derivative_for(self, request: RequestOp, options: PipelineOptions) -> Derivative:
        """Returns the derivative that serves a request and all that are equal to it."""
        if (number := _answered_by(request)) is not None:
            return self.derivatives[number]
        variables = self._named_arguments(request)
        if isinstance(request, (AugmentOp, ReverseOp)):
            # The two halves of split mode are made together, whichever primals each wants.
            mode = "split", *(activity.is_const for activity in request.result_activities)
        else:
            mode = request.name, request.result_activity
        width = request.lane_count, request.is_wide
        marks = (
            Mark.ESTIMATES_ERROR in request.attributes,
            request.attributes.get(Mark.DENSE_ARGUMENTS),
        )
        key = mode, marks, request.callee, request.arg_activity, width, *variables.items()
        if key not in self._by_key:
            self._by_key[key] = Derivative(self, self.new_tape_id(), request, variables, options)
        return self._by_key[key]

    def _named_arguments(self, request: RequestOp) -> dict[int, str]:
        """Returns the arguments that are globals which the function also uses by name."""
        given = provenances(request, self.symbols)
        variables = {n: each.variable for n, each in enumerate(given) if each.variable}
        if not variables:
            return {}
        addresses = named_addresses([self.symbols[request.function_name]], self.symbols)
        named = {op.symbol_name for op in addresses}
        return {n: name for n, name in variables.items() if name in named}

    def _clone_callees(self, derivative: Derivative) -> None:
        request = derivative.request
        derivative.copies = clone_callees(request.function_name, self.symbols, request.REVERSE)

    # Running steps

    def apply(self, step: Step) -> None:
        """Applies a step to every derivative of the module that is not finished."""
        position = self._stages.index(step.name)
        for derivative in self.derivatives.values():
            if not self._is_finished(derivative):
                self._check_order(derivative, step.name, position)
                self._advance(derivative, step)

    def _check_order(self, derivative: Derivative, name: str, position: int) -> None:
        """Raises an error unless the pass at `position` can come next for this derivative."""
        stage = derivative.stage
        done = self._stages.index(stage)
        remedy = "docs/mlir.md lists the passes in their order"
        if position <= done:
            raise error_at(derivative.request, f"--{name} cannot follow --{stage}", remedy)
        for skipped in self._steps[done : position - 1]:
            if skipped.optimisation is None:
                problem = f"--{skipped.name} must run before --{name}"
                raise error_at(derivative.request, problem, remedy)

    def _advance(self, derivative: Derivative, step: Step) -> None:
        self._running.add(derivative)
        try:
            if _is_enabled(step, derivative):
                step.run(derivative)
        finally:
            self._running.remove(derivative)
        derivative.stage = step.name

    def _is_finished(self, derivative: Derivative) -> bool:
        return derivative.stage == self._stages[-1]

    def prepare(self, function: Operation, derivative: Derivative) -> Operation:
        """Returns a working copy of `function` that has caught up with the derivative's others."""
        copy = clone_function(function, self.symbols, derivative.request.REVERSE)
        for step in self._steps:
            if _is_enabled(step, derivative):
                step.prepare(copy, derivative)
        return copy

    def _answer(self, derivative: Derivative) -> Version:
        """Runs the steps that a derivative has yet to go through."""
        if not derivative.copies:
            self._clone_callees(derivative)
        for step in self._steps[self._stages.index(derivative.stage) :]:
            self._advance(derivative, step)
        facts = derivative.context.facts
        return Version(derivative.entries, facts, derivative.id, derivative.aliases)

    def answer(self, request: RequestOp, options: PipelineOptions) -> Derivative:
        """Writes the derivative for one request, and leaves it to the caller to call that."""
        derivative = Derivative(self, self.new_tape_id(), request, {}, options)
        self._answer(derivative)
        return derivative

    def _answer_usual(self, fast: Derivative) -> Version:
        """Returns the version that runs if the test of a fast one fails.

        It seldom runs, so unless it is small it is made to be quick to build.
        """
        is_small = len(fast.facts.program.owner) <= _MOST_OPS_TO_OPTIMISE_TWICE
        compact = None if is_small else self._answer_again(fast, fast.options.compact(), None)
        options = fast.options.without_separation()
        return compact or self._answer(
            Derivative(self, self.new_tape_id(), fast.request, fast.variables, options)
        )

    def _answer_overlap(self, usual: Derivative, overlap: Overlap) -> Version | None:
        """Returns the version for overlapping memory, or None if an overlap must be an error."""
        facts = usual.facts
        is_too_long = len(facts.program.owner) > _MOST_OPS_TO_VERSION
        if is_too_long or usual.is_nested or is_replayed(facts) or facts.is_on_device:
            return None
        if Mark.DENSE_ARGUMENTS in usual.request.attributes:  # It would keep them in a table.
            return None
        return self._answer_again(usual, usual.options.for_overlaps(), overlap)

    def _answer_again(
        self, first: Derivative, options: PipelineOptions, overlap: Overlap | None
    ) -> Version | None:
        """Returns a further version that is little optimised, or None if it cannot be had."""
        derivative = Derivative(
            self, self.new_tape_id(), first.request, first.variables, options, overlap
        )
        try:
            version = self._answer(derivative)
        except XadError:  # With more memory active, it may meet what has no derivative.
            for function in derivative.generated:
                erase(self.symbols.pop(symbol_name(function)))
            return None
        for function in derivative.generated:
            function.attributes[Mark.FALLBACK] = UnitAttr()
            if overlap is None:
                keep_out_of_line(function, "optsize")
        return version

    # From requests to calls

    def lower(self, request: RequestOp, b: Builder, options: PipelineOptions = NAIVE) -> Values:
        """Writes a call that does what `request` asks, and returns its results.

        `options` are for a request that `start` has not seen.
        """
        if isinstance(request, BatchOp):
            return loop_over_lanes(request, b, self.symbols)
        derivative = self._derivative_for(request, options)
        if derivative in self._running:
            raise error_at(
                request,
                "this derivative is asked for inside the function that it differentiates",
                "move the request out of that function",
            )
        if derivative not in self._versions:
            general = partial(self._answer_overlap, derivative)
            usual = partial(self._answer_usual, derivative)
            self._versions[derivative] = Versions(self._answer(derivative), usual, general)
        return self._versions[derivative].call(request, provenances(request, self.symbols), b)

    def lower_requests(self) -> None:
        """Replaces the requests that `start` linked, and forgets their derivatives."""
        if not self.derivatives:
            return
        for derivative in self.derivatives.values():
            self._check_order(derivative, "lower-requests", len(self._stages))
        # Not `self._requests`: outlining may have copied a request into a new function.
        for op in list(self.symbols.module.walk()):
            if isinstance(op, RequestOp) and _answered_by(op) is not None:
                replace(op, self.lower(op, Builder.at(op)))
        self.derivatives.clear()
        self._by_key.clear()
        self._requests = [request for request in self._requests if request.parent]

    def lower_batch(self, request: BatchOp, b: Builder, relaxes_maths: bool) -> Values:
        """Like `lower`, for a batch that will not be differentiated and so may be vector code."""
        key = request.callee, request.arg_activity, request.result_activity, request.lane_count
        if key not in self._batches:
            rule = cache(partial(find_rule, symbols=self.symbols, is_reverse=False))
            self._batches[key] = vectorised(
                request, self.symbols, self.lower, rule, self.new_tape_id, relaxes_maths
            )
        entry = self._batches[key]
        if entry is None:
            return self.lower(request, b)
        return [value for lanes in entry.call(b, request.operands) for value in lanes]


def _answered_by(request: RequestOp) -> int | None:
    link = request.attributes.get(AnsweredByAttr.name)
    return link.data if isinstance(link, AnsweredByAttr) else None


def _is_enabled(step: Step, derivative: Derivative) -> bool:
    return step.optimisation is None or derivative.options.uses(step.optimisation)
