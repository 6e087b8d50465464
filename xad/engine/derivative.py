"""A derivative on its way through the passes: its IR, and the analyses that the passes share.

The IR is working copies of the functions that a request reaches, and later the sweeps that are
written from them, which are functions of the module. Each analysis is computed from that IR when a
pass first asks for it, and is kept for the passes that follow. A pass that starts from text
therefore gets the same answers, only more slowly.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, cached_property, partial
from typing import TYPE_CHECKING, cast

from xdsl.dialects.builtin import StringAttr
from xdsl.ir import Attribute, Operation, SSAValue

from xad.analysis.aliasing import Pair, possible_aliases
from xad.analysis.analysis_manager import Facts
from xad.analysis.call_graph import CallGraph
from xad.analysis.const_memory import doubt_presumed_inputs, map_scratch
from xad.analysis.memory_model import ConcreteType
from xad.analysis.points_to import Memory
from xad.analysis.predictability import Predictability
from xad.dialects.ad.requests import RequestOp
from xad.dialects.functions import argument_attributes, entry, symbol_name
from xad.dialects.marks import Mark
from xad.engine.batch.wrappers import Entry
from xad.engine.error_estimates import error_rules
from xad.engine.loop_reversal import LoopReversal
from xad.engine.losses import check_losses
from xad.engine.overlaps.owners import bind_arguments, owner_rules
from xad.engine.overlaps.searches import check_searches
from xad.engine.overlaps.versions import Overlap
from xad.engine.parallel_rules import concurrent_rules
from xad.engine.rule_lookup import find_rule
from xad.engine.split_forward import is_replayed
from xad.ir.loops import asks_for_checkpoints
from xad.ir.reachability import reachable_ops
from xad.pipeline_options import PipelineOptions
from xad.rules.access_types import hint_array
from xad.rules.sweeps import DiffContext, Probes
from xad.transforms.checkpoint_markers import is_marker

if TYPE_CHECKING:
    from xad.engine.requests import Differentiator

CLONED = "clone-callees"
"""The stage of a new derivative."""


class Derivative:
    """One version of the derivative that some equal requests ask for."""

    def __init__(
        self,
        differentiator: "Differentiator",
        id: int,
        request: RequestOp,
        variables: Mapping[int, str],
        options: PipelineOptions,
        overlap: Overlap | None = None,
    ) -> None:
        self.differentiator = differentiator
        self.symbols = differentiator.symbols
        self.id = id
        """Names its tape, and marks the functions that are written for it."""
        self.options = options
        self.request = request
        """The first of the requests, at which errors point."""
        self.variables = variables
        """The globals that arguments are known to be, by the arguments' positions."""
        self.overlap = overlap
        """What this version must allow for, if it is the one for overlapping memory."""
        self.rule = cache(partial(find_rule, symbols=self.symbols, is_reverse=request.REVERSE))
        self.marks: dict[Operation, dict[str, Attribute]] = {}
        """Attributes that the forward sweep puts on its copies of some primal ops."""

        # What passes have decided. `derivative_text` says how each of these is written in the IR.
        self.stage = CLONED
        """The name of the last pass that it has been through."""
        self.copies: list[Operation] = []
        """The working copies, which have no parent. That of the request's function comes first."""
        self.callees: dict[Operation, dict[str, Operation]] = {}
        """For each call, the copy of each function that it may go to."""
        self.separate: frozenset[str] = frozenset()
        """The paths of the caller's objects that this version takes not to overlap."""
        self.generated: list[Operation] = []
        """The functions that have been written for this derivative."""
        self.entries: Mapping[str, Operation | Entry] = {}
        """The functions that requests call, by the name of the request op."""
        self.primal_values: set[SSAValue] = set()
        """The values in the generated functions that all lanes will share."""
        self.global_shadows: list[Operation] = []
        """The globals that were made as shadows, of which each lane will need its own."""

    @property
    def is_nested(self) -> bool:
        """Whether another request may differentiate this derivative again."""
        return self.request.function_name in self.differentiator.nested

    @property
    def may_be_replayed(self) -> bool:
        """Whether some `ad.fwdsplit` names the same function, and so may use this one's tape."""
        return Mark.REPLAYED in self.symbols[self.request.function_name].attributes

    @cached_property
    def reaches_checkpoints(self) -> bool:
        """Whether a loop in the function, or in one that it names, asks to be checkpointed."""
        ops = reachable_ops([self.request.function_name], self.symbols)
        return any(is_marker(op) or asks_for_checkpoints(op) for op in ops)

    # The analyses, each of which builds on those above it.

    @cached_property
    def facts(self) -> Facts:
        """The memory and activity analysis. A pass that rewrites a copy sets this anew."""
        if self.callees:  # An earlier pass has given each call its copy.
            root = {self.request: {self.request.function_name: self.copies[0]}}
            program = CallGraph(self.symbols, self.request, self.prepare, self.callees | root)
            return self.analyse(program)
        unused = {symbol_name(copy): copy for copy in self.copies}

        def prepare(function: Operation) -> Operation:
            return unused.pop(symbol_name(function), None) or self.prepare(function)

        return self.analyse(self.call_graph(prepare))

    @cached_property
    def settled_facts(self) -> Facts:
        """The facts once it is decided what has a shadow. No op may be added after this."""
        facts = self.facts
        if self.separate:
            facts.can_test_on_entry = Predictability(facts).is_known_on_entry
        doubt_presumed_inputs(facts)
        map_scratch(facts)
        facts.is_batched = self.request.function_name in self.differentiator.batched
        if is_replayed(facts):  # The log must not depend on what is active.
            facts.differentiated = dict.fromkeys(facts.program.functions)
        return facts

    @cached_property
    def probes(self) -> Probes:
        """The run-time checks for lost derivatives. A loss that is certain raises an error."""
        return check_losses(self.settled_facts, self.rule)

    @cached_property
    def aliases(self) -> Sequence[Pair]:
        """The pairs of the caller's objects that this version takes not to overlap."""
        return [] if self.overlap else possible_aliases(self.settled_facts)

    @cached_property
    def context(self) -> DiffContext:
        """What the sweeps share, with every loop taped."""
        facts = self.settled_facts
        probes = self.probes
        rules = concurrent_rules(facts, self.rule) if self.request.REVERSE else self.rule
        if Mark.ESTIMATES_ERROR in self.request.attributes:
            rules = error_rules(facts, rules)
        new_tape_id = self.differentiator.new_tape_id
        context = DiffContext(facts, self.symbols, rules, new_tape_id, self.id, self.options)
        context.generated = self.generated
        context.probes = probes
        context.marks = self.marks
        check_searches(context, self.aliases)
        if self.overlap:
            context.rule = owner_rules(facts, rules)
            context.on_entry = partial(bind_arguments, given=self.overlap.given)
        return context

    @cached_property
    def loop_reversal(self) -> LoopReversal:
        """The rules by which the loops are reversed as their `#ad.reversal` attributes say."""
        return LoopReversal(self.context, self.is_nested, follows_attributes=True)

    # For the passes that analyse again.

    def prepare(self, function: Operation) -> Operation:
        """Returns a working copy of a callee that only the analysis has found."""
        return self.differentiator.prepare(function, self)

    def call_graph(self, prepare: Callable[[Operation], Operation]) -> CallGraph:
        """Returns a new call graph, whose first copy of each function comes from `prepare`."""
        program = CallGraph(
            self.symbols, self.request, prepare, {}, not self.options.uses("context")
        )
        if "facts" in vars(self):  # The finer analyses would only run out of budget again.
            program.coarsening = self.facts.program.coarsening
        return program

    def analyse(self, program: CallGraph) -> Facts:
        """Analyses a call graph, and makes its functions the working copies."""
        overlapping = self.overlap.labels if self.overlap else ()
        facts = Facts(self.request, program, self._describe, self.variables, overlapping)
        facts.take_as_separate(self.separate)
        facts.tests_elements = self.options.uses("reload") and not facts.is_on_device
        self.copies = [function.op for function in program.functions]
        self.callees = program.assignment()
        del self.callees[self.request]
        return facts

    def analyse_again(self) -> None:
        """Brings the facts up to date, after a rewrite that left each call its callee."""
        program = self.facts.program
        program.reopen()
        self.facts = self.analyse(program)

    def _describe(self, op: Operation, memory: Memory) -> None:
        owner = memory.program.owner[op]
        if op is owner.body.first_op:
            _hint_parameters(owner.op, memory)
        self.rule(op).describe(op, memory)


def _hint_parameters(function: Operation, memory: Memory) -> None:
    """Tells the analysis what the source declares that each parameter points at."""
    for parameter in entry(function).args:
        if pointee := argument_attributes(function, parameter.index).get("xad.pointee"):
            hint_array(memory, parameter, ConcreteType.named(cast(StringAttr, pointee).data))
