"""Answers each request that can have a high-level derivative, and leaves the others as they are."""

from collections.abc import Hashable, Sequence
from dataclasses import replace as with_fields
from typing import NamedTuple

from xdsl.dialects.builtin import ModuleOp, StringAttr, SymbolRefAttr, UnitAttr
from xdsl.ir import Operation

from xad.analysis.aliasing import Pair
from xad.analysis.decisions import STEERS
from xad.dialects.ad.requests import AutodiffOp, BatchOp, FwddiffOp, RequestOp
from xad.dialects.build import Builder, erase, replace
from xad.dialects.functions import signature, symbol_name
from xad.dialects.locations import frames
from xad.dialects.marks import Mark
from xad.dialects.names import SHORT_CUT
from xad.dialects.ops import FuncOp, GenericOp
from xad.dialects.types import is_tensor
from xad.engine.high_level import finishing, scope
from xad.engine.high_level.overlaps import check_overlaps
from xad.engine.high_level.widening import call_widened
from xad.engine.preparation import structure_copy
from xad.engine.requests import Differentiator, Step
from xad.ir.reachability import reachable_ops
from xad.pipeline_options import PipelineOptions
from xad.rules.linalg import simplify_generics
from xad.transforms.arrays import lowering, tensors
from xad.transforms.arrays.aliasing import mark_overlaps
from xad.transforms.arrays.batches import call_in_order
from xad.transforms.arrays.fusion import fuse
from xad.transforms.arrays.generalise import generalise
from xad.transforms.arrays.rewriting import rewrite, values_in
from xad.transforms.arrays.short_cuts import gather_short_cuts
from xad.transforms.inline import inlined_copy
from xad.transforms.simplify import simplify

_NEED_RUNTIME = frozenset({"snapshot", "undo"})
"""The optimisations of the tape that keep raw bytes on it."""
_AFFINE_NESTS = ("affine.for", "affine.load", "affine.store")


class _Answer(NamedTuple):
    """A finished derivative, and the pairs of its memrefs that must not overlap."""

    function: Operation
    aliases: Sequence[Pair]


class HighLevelDifferentiator:
    """The high-level derivatives of one module.

    If they are for `native` code, only functions on tensors get one. Loops over memory gain more
    from the run-time tape and from the passes that tune them.
    """

    def __init__(
        self, module: ModuleOp, steps: Sequence[Step], options: PipelineOptions, native: bool
    ) -> None:
        self._engine = Differentiator(module, steps)
        self._symbols = self._engine.symbols
        self._options = options
        self._native = native
        self._requests = [op for op in module.walk() if isinstance(op, RequestOp)]
        outer = (op for op in self._requests if not self._is_batch_of_calls(op))
        inner = (each for op in outer for each in self._requests_in(op.function_name))
        self._inner = set[Operation](inner)
        """The requests that are inside a function which another request takes."""
        self._seen: set[RequestOp] = set()
        self._answers: dict[Hashable, _Answer | None] = {}

    def run(self) -> None:
        for request in self._requests:
            self._lower(request)
        left = (op for op in self._symbols.module.walk() if isinstance(op, RequestOp))
        for name in dict.fromkeys(request.function_name for request in left):
            if scope.may_split_short_cut(name, self._symbols):
                self._inline_calls(name)

    def _inline_calls(self, name: str) -> None:
        """Has the requests that are left on a function take a copy into which all is inlined.

        A test and its selection may be in different functions, as they are in JAX's `where`.
        """
        copy = inlined_copy(name, self._symbols, lowering.lower_shorthands)
        copy.properties["sym_name"] = StringAttr(self._symbols.unused(f"{name}_inlined"))
        copy.attributes["xad_source"] = StringAttr(name)
        self._symbols.add(copy)
        for op in self._symbols.module.walk():
            if isinstance(op, RequestOp) and op.function_name == name:
                op.properties["callee"] = SymbolRefAttr(symbol_name(copy))

    def _requests_in(self, name: str) -> list[RequestOp]:
        return [op for op in reachable_ops([name], self._symbols) if isinstance(op, RequestOp)]

    def _has_tensors(self, request: RequestOp) -> bool:
        inputs, outputs = signature(self._symbols[request.function_name])
        return any(map(is_tensor, (*inputs, *outputs)))

    def _is_batch_of_calls(self, request: RequestOp) -> bool:
        return isinstance(request, BatchOp) and self._has_tensors(request)

    def _lower(self, request: RequestOp) -> None:
        """Replaces a request with a call if it can, after those in the function that it takes."""
        if request in self._seen:
            return
        self._seen.add(request)
        name = request.function_name
        function = self._symbols[name]
        if not isinstance(function, FuncOp):
            return
        for inner in self._requests_in(name):
            self._lower(inner)
        if self._is_batch_of_calls(request):
            replace(request, call_in_order(request, function, function, Builder.at(request)))
            return
        is_last = request not in self._inner
        is_vectorised = request.is_wide and self._native
        if request.is_wide and not self._has_tensors(request):
            return
        if is_vectorised and not is_last:  # The rules here do not take vectors.
            return
        if not isinstance(request, (AutodiffOp, FwddiffOp)):
            return
        key = request.name, name, request.arg_activity, request.result_activity, is_last
        if key not in self._answers:
            self._answers[key] = self._answer(request, is_last)
        if answer := self._answers[key]:
            check_overlaps(request, answer.aliases, self._symbols)
            b = Builder.at(request)
            if is_vectorised:
                if (results := call_widened(request, answer.function, self._symbols)) is not None:
                    replace(request, results)
            elif request.is_wide:
                replace(request, call_in_order(request, function, answer.function, b))
            else:
                replace(request, b.call(answer.function, request.operands).results)

    def _answer(self, request: RequestOp, is_last: bool) -> _Answer | None:
        """Writes the derivative for one lane of a request, or returns None if it cannot."""
        symbols, name = self._symbols, request.function_name
        sources = list(reachable_ops([name], symbols))
        functions = (op for op in sources if isinstance(op, FuncOp))
        on_tensors = any(is_tensor(x.type) for op in functions for x in values_in(op))
        if (self._native and not on_tensors) or not scope.is_high_level(name, symbols):
            return None
        if (copy := self._prepare(request)) is None:
            return None
        # The engine takes the function from the module, so the copy stands in for a while.
        original = symbols[name]
        symbols[name] = copy
        try:
            lane = request.for_one_lane(copy)
            Builder.at(request).insert(lane)
            derivative = self._engine.answer(lane, self._engine_options())
            aliases = derivative.aliases
            erase(lane)
        finally:
            symbols[name] = original
        function = finishing.merge_sweeps(derivative, on_tensors)
        if self._native:
            _keep_in_order(function, sources)
        finishing.tidy(function, symbols, self._options.uses("elementwise"), is_last)
        if not self._native and Mark.DERIVATIVE_ID not in function.attributes:
            is_affine = any(op.name in _AFFINE_NESTS for op in sources)
            finishing.make_idiomatic(function, is_affine)
        if not is_last:  # Errors in an outer derivative keep naming the user's function.
            function.attributes["xad_source"] = StringAttr(name)
        return _Answer(function, aliases)

    def _engine_options(self) -> PipelineOptions:
        # A fused loop hands its sums on through a pointer.
        without = _NEED_RUNTIME if self._native else _NEED_RUNTIME | {"fuse"}
        return with_fields(self._options, without=self._options.without | without)

    def _prepare(self, request: RequestOp) -> Operation | None:
        """Returns a copy of its function in the form that the rules take, if it has one."""
        symbols, name = self._symbols, request.function_name
        copy = inlined_copy(name, symbols, lowering.lower_shorthands)
        generalise(copy, symbols)
        rewrite(copy, tensors.LOWERINGS)
        if self._native and scope.has_scalar_loop(copy):
            return None
        mark_overlaps(copy, symbols)
        bodies = (op.body for op in copy.walk() if isinstance(op, GenericOp))
        if any(op.regions for body in bodies for op in body.ops):
            simplify_generics(copy.regions[0], symbols)  # Their loops must be structured too.
        structure_copy(copy)
        rewrite(copy, tensors.LOWERINGS)  # Structuring may have made poison tensors.
        simplify(copy)
        if self._options.uses("elementwise"):
            fuse(copy)
        gather_short_cuts(copy, scope.activity_test(copy, request.arg_activities))
        if any(SHORT_CUT in op.attributes for op in copy.walk()):
            return None
        simplify_generics(copy.regions[0], symbols)
        simplify(copy)
        return None if scope.needs_trials(copy, request.arg_activities) else copy


def _keep_in_order(derivative: Operation, sources: Sequence[Operation]) -> None:
    """Marks the user's contractions whose copies steer a decision, so that both round alike."""
    marked = (
        op for op in derivative.walk() if isinstance(op, GenericOp) and STEERS in op.attributes
    )
    positions = {frames(op)[0].position for op in marked}
    for op in sources if positions else ():
        if op.dialect_name() == "linalg" and op.regions and frames(op)[0].position in positions:
            op.attributes[STEERS] = UnitAttr()
