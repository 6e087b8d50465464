"""Answers a request: analyses what it reaches, and writes the function that it stands for."""

import sys
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from functools import cache, partial
from itertools import count
from typing import Any, cast

from xdsl.dialects.builtin import StringAttr, UnitAttr
from xdsl.ir import Operation

from xad.analysis.aliasing import possible_aliases
from xad.analysis.analysis_manager import Facts
from xad.analysis.call_graph import CallGraph
from xad.analysis.const_memory import doubt_presumed_inputs, map_scratch
from xad.analysis.effects import named_addresses
from xad.analysis.memory_model import ConcreteType
from xad.analysis.observed_values import mark_unobserved
from xad.analysis.points_to import Memory
from xad.analysis.provenance import Provenance, provenances
from xad.dialects.ad.requests import AugmentOp, BatchOp, FwdsplitOp, RequestOp, ReverseOp
from xad.dialects.build import Builder, Values, erase
from xad.dialects.functions import CALLS, argument_attributes, callee_name, referenced, symbol_name
from xad.dialects.locations import error_at
from xad.dialects.op_info import integer_property
from xad.engine.batch.wrappers import Entry
from xad.engine.batches import loop_over_lanes, vectorised
from xad.engine.calls import CALL
from xad.engine.custom import custom_rule
from xad.engine.entry_points import write_entries
from xad.engine.fork_join import LAUNCHES
from xad.engine.loop_reversal import Strategy
from xad.engine.losses import check_losses
from xad.engine.overlaps.dispatch import ONLY_READS
from xad.engine.overlaps.owners import bind_arguments, owner_rules
from xad.engine.overlaps.searches import check_searches
from xad.engine.overlaps.versions import Overlap, Version, Versions
from xad.engine.parallel_rules import concurrent_rules
from xad.engine.preparation import working_copy
from xad.engine.remarks import explain, forget_reasons, reasons_for_loads
from xad.engine.split_forward import is_replayed
from xad.engine.vector_mode import nested_callees, widen
from xad.errors import XadError
from xad.ir.fork_calls import LAUNCH
from xad.ir.registrations import has_own_derivative
from xad.ir.symbols import Symbols
from xad.pipeline_options import PipelineOptions
from xad.rules.accesses import hint_array
from xad.rules.atomics import INTEGER_ATOMICS
from xad.rules.opaque import OPAQUE, WRITES_INTEGERS, InactiveRule
from xad.rules.registry import RULES
from xad.rules.sweeps import DiffContext, Rule
from xad.transforms.argminmax import track_argminmax
from xad.transforms.dce import prune
from xad.transforms.idioms import with_idioms_rewritten
from xad.transforms.interchange_recurrences import interchange_recurrences
from xad.transforms.licm import hoist_invariants
from xad.transforms.shortcuts.rewriting import with_trials

_MOST_OPS_TO_VERSION = 10_000
"""A larger request gets no second version for overlapping memory, since it takes long to build."""


class Differentiator:
    def __init__(
        self, symbols: Symbols, improve: Callable[[list[Operation]], None], options: PipelineOptions
    ) -> None:
        """`improve` is given the functions of each request, before any other request sees them."""
        self.symbols, self._improve, self._options = symbols, improve, options
        used = (
            integer_property(op, "family") for op in symbols.module.walk() if op.name == "ad.push"
        )
        self._tape_ids = count(max(used, default=0) + 1)
        for op in symbols.module.walk():
            if isinstance(op, FwdsplitOp):
                symbols[op.function_name].attributes["xad_replayed"] = UnitAttr()
        self._answers: dict[Hashable, Versions | None] = {}
        self._batches: dict[Hashable, Entry | None] = {}
        self._has_checkpoints = "xad_checkpoint" in symbols or any(
            "checkpoint" in name for op in symbols.module.walk() for name in op.attributes
        )
        self._nested = nested_callees(symbols.module, symbols)

    def lower(self, request: RequestOp, b: Builder) -> Values:
        """Writes a call that does what `request` asks."""
        if isinstance(request, BatchOp):
            return loop_over_lanes(request, b, self.symbols)
        is_split = isinstance(request, AugmentOp | ReverseOp)
        results = (
            [a.is_const for a in request.result_activities] if is_split else request.result_activity
        )
        key = (is_split or request.name, request.callee, request.arg_activity, *results)
        given = provenances(request, self.symbols)
        variables = self._named_arguments(request, given)
        key += request.lane_count, request.is_wide, *variables.items()
        if key not in self._answers:
            self._answers[key] = None
            usual = self._answer(request, variables)
            general = partial(self._answer_overlap, request, variables, usual.facts)
            self._answers[key] = Versions(usual, general)
        if (answer := self._answers[key]) is None:
            raise error_at(
                request,
                "this derivative is asked for inside the function that it differentiates",
                "move the request out of that function",
            )
        return answer.call(request, given, b)

    def _named_arguments(self, request: RequestOp, given: Sequence[Provenance]) -> dict[int, str]:
        """The arguments that are globals which the function also uses by name."""
        variables = {n: each.variable for n, each in enumerate(given) if each.variable}
        function = self.symbols[request.function_name]
        addresses = named_addresses([function], self.symbols) if variables else ()
        named = {referenced(op, "global_name") for op in addresses}
        return {n: name for n, name in variables.items() if name in named}

    def batch(self, request: BatchOp, b: Builder, relaxes_maths: bool) -> Values:
        """Like `lower`, for a batch that will not be differentiated and so may be vector code."""
        key = request.callee, request.arg_activity, request.result_activity, request.lane_count
        if key not in self._batches:
            rule, family = (
                cache(partial(self._find_rule, is_reverse=False)),
                self._tape_ids.__next__,
            )
            self._batches[key] = vectorised(
                request, self.symbols, self.lower, rule, family, relaxes_maths
            )
        if not (entry := self._batches[key]):
            return self.lower(request, b)
        return [x for lanes in entry.call(b, request.operands) for x in lanes]

    def _find_rule(self, op: Operation, is_reverse: bool) -> Rule:
        if ONLY_READS in op.attributes:
            return InactiveRule()
        if "xad_integers_only" in op.attributes:
            return INTEGER_ATOMICS.get(op.name, WRITES_INTEGERS)
        if LAUNCH in op.attributes:
            return LAUNCHES
        callee = self.symbols.get(callee_name(op) or "") if op.name in CALLS else None
        if op.name in CALLS and not (callee and has_own_derivative(callee, is_reverse)):
            return CALL
        if rule := custom_rule(op, self.symbols, is_reverse):
            return rule
        rule = None if "xad_opaque" in op.attributes else RULES.find(op, self.symbols)
        return rule or OPAQUE

    def _answer_overlap(
        self, request: RequestOp, variables: Mapping[int, str], usual: Facts, overlap: Overlap
    ) -> Version | None:
        """None where an overlap must be an error instead."""
        is_too_long = len(usual.program.owner) > _MOST_OPS_TO_VERSION
        is_nested = request.function_name in self._nested
        if is_too_long or is_nested or is_replayed(usual) or usual.is_on_device:
            return None
        try:
            return self._answer(request, variables, overlap)
        except XadError:  # With more memory active, it may meet what has no derivative.
            return None

    def _answer(
        self, request: RequestOp, variables: Mapping[int, str], overlap: Overlap | None = None
    ) -> Version:
        options = self._options.for_overlaps() if overlap else self._options

        def lower_inner(inner: RequestOp, b: Builder) -> Values:
            if isinstance(inner, FwdsplitOp):
                problem = "__enzyme_fwdsplit cannot itself be differentiated"
                raise error_at(inner, problem, "use __enzyme_fwddiff here", [request])
            return self.lower(inner, b)

        mode = {"is_reverse": request.REVERSE}
        prepare = partial(
            working_copy,
            symbols=self.symbols,
            lower=lower_inner,
            rewrites=list(self._rewrites(request, options)),
            has_teams=self._allows_teams(request),
            **mode,
        )
        rule = cache(partial(self._find_rule, **mode))

        def describe_op(op: Operation, memory: Memory) -> None:
            owner = memory.program.owner[op]
            if op is owner.body.first_op:
                _hint_parameters(owner.op, memory)
            rule(op).describe(op, memory)

        def analyse(program: CallGraph) -> Facts:
            return Facts(
                request, program, describe_op, variables, overlap.labels if overlap else ()
            )

        facts = analyse(CallGraph(self.symbols, request, prepare))
        if rewritten := with_trials(facts, prepare, request.function_name in self._nested):
            facts = analyse(CallGraph(self.symbols, request, rewritten))
        facts = with_idioms_rewritten(facts, analyse)
        program = facts.program
        doubt_presumed_inputs(facts)
        map_scratch(facts)
        if is_replayed(facts):  # The log must not depend on what is active.
            facts.differentiated = dict.fromkeys(program.functions)
        if options.uses("hoist"):
            hoist_invariants(facts.memory)
        for function in program.functions:
            for op in function.ops:
                rule(op).check(op, facts)
        probes = check_losses(facts, rule)
        mark_unobserved(facts)
        new_tape_id = self._tape_ids.__next__
        rules = concurrent_rules(facts, rule) if request.REVERSE else rule
        context = DiffContext(facts, self.symbols, rules, new_tape_id, new_tape_id(), options)
        context.probes = probes
        aliases = [] if overlap else possible_aliases(facts)
        check_searches(context, aliases)
        if overlap:
            context.rule = owner_rules(facts, rules)
            context.on_entry = partial(bind_arguments, given=overlap.given)
        try:
            return Version(self._write(context), facts, context.tape_id, aliases)
        except XadError:
            for function in context.generated:
                erase(self.symbols.pop(symbol_name(function)))
            raise

    def _allows_teams(self, request: RequestOp) -> bool:
        """Threads would keep a derivative from being reversed again, replayed or checkpointed."""
        name = request.function_name
        is_plain = name not in self._nested and "xad_replayed" not in self.symbols[name].attributes
        return is_plain and not self._has_checkpoints

    def _rewrites(
        self, request: RequestOp, options: PipelineOptions
    ) -> Iterator[Callable[[Operation], None]]:
        """Those of the primal that make its derivative cheaper."""
        uses, name = options.uses, request.function_name
        if (
            uses("winners")
            and request.REVERSE
            and "xad_replayed" not in self.symbols[name].attributes
        ):
            yield track_argminmax
        is_plain = request.name == "ad.autodiff" and not (request.is_wide or name in self._nested)
        if uses("abreast") and is_plain:
            yield interchange_recurrences

    def _write(self, context: DiffContext) -> Mapping[str, Operation | Entry]:
        facts, request = context.facts, context.facts.request
        is_nested, reasons = request.function_name in self._nested, dict[Operation, Any]()
        context.marks = reasons
        strategy = Strategy(context, is_nested)
        if context.options.explain and request.REVERSE:
            reasons |= reasons_for_loads(facts)
        entries = write_entries(strategy)
        for function in entries.values():
            del function.attributes["xad_internal"]
        if strategy.loops:
            prune(context.generated)
        self._improve(context.generated)
        if context.options.explain:
            print(*explain(facts, context.generated, strategy.loops), sep="\n", file=sys.stderr)
            forget_reasons(context.generated)
        return widen(request, context, entries, is_nested) if request.is_wide else entries


def _hint_parameters(function: Operation, memory: Memory) -> None:
    for parameter in function.regions[0].block.args:
        if pointee := argument_attributes(function, parameter.index).get("xad.pointee"):
            hint_array(memory, parameter, ConcreteType.named(cast(StringAttr, pointee).data))
