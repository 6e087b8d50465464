"""Chooses, for each value that a reverse sweep needs, between saving it and recomputing it.

    x = p[i];  t = k * x;  push x;  push t      ->      x = p[i];  t = k * x;  push x
    pop t;  pop x;  ...                                 pop x;  t = k * x;  ...

The choice is a minimum cut over a whole request. There are three ways to have a value:

- It is saved, at a cost in bytes.
- Its op runs again, at a cost in time, and then the op's operands are needed in turn. If that op
  loads from a temporary, the temporary must be kept, which costs bytes too.
- A parameter is passed to the reverse function too, and then each caller needs its argument.

Each cost is weighted by how often its block runs. The graph has an edge from a value to its
*recipe*, whose capacity is the cost of saving the value, and one from the recipe to the sink, whose
capacity is the cost of following it. What a recipe needs hangs on it by edges that cannot be cut.
So the recipes on the source's side of the cut are those to follow.
"""

from collections.abc import Hashable, Iterator, Sequence
from functools import cache
from itertools import count
from math import inf
from typing import NamedTuple, cast

from xdsl.dialects.builtin import FunctionType
from xdsl.ir import Block, BlockArgument, Operation, OpResult, SSAValue

from xad.analysis.decisions import deciding_operands
from xad.analysis.liveness import Liveness
from xad.dialects.ad.internal import SnapshotLoadOp, TapeDeferOp, TapeKeepOp
from xad.dialects.build import Builder, Values, erase
from xad.dialects.flags import allows
from xad.dialects.functions import entry
from xad.dialects.marks import Mark
from xad.dialects.op_info import CONSTANTS, canonical_name, integer_property, is_pure
from xad.dialects.ops import LoopOp, StructuredOp
from xad.dialects.types import holds_float
from xad.engine.tape import cost_model, snapshots, temporaries
from xad.engine.tape.reuse_primal import share_maths
from xad.engine.tape.sweep_map import CallPair, SweepMap, enclosing_block
from xad.graphs import minimum_cut, reachable
from xad.ir import loops
from xad.ir.loops import block_of, terminator
from xad.ir.tape import Slot, is_short

_SOURCE = "needed"
_SINK = "saved"

Edge = tuple[Hashable, Hashable, float]


def plan(functions: Sequence[Operation], tape_id: int) -> None:
    """Replaces the slots of one tape with the cheapest mix of slots and recomputation."""
    tape = _Tape(functions, tape_id)
    own = (f for f in functions if integer_property(f, Mark.DERIVATIVE_ID) == tape_id)
    keepers = list(temporaries.keepers(own))
    chosen = minimum_cut(_CostGraph(tape, functions).edges(keepers), _SOURCE, _SINK)
    _Rewriter(tape, chosen).rewrite()
    # A temporary's node in the graph is its number.
    temporaries.let_go(keepers, {node for node in chosen if isinstance(node, int)})


class _Passing(NamedTuple):
    """The recipe that passes a parameter of a forward function to its reverse function too."""

    parameter: BlockArgument


Recipe = Operation | _Passing
"""A way to have a value of the forward sweep again, without saving it."""


class _Handles(NamedTuple):
    """The values that stand for the tape in a block of the forward sweep, and in its mirror."""

    forward: SSAValue
    reverse: SSAValue


class _Tape:
    """The slots of a tape before planning, and the ways in which their values could be had."""

    def __init__(self, functions: Sequence[Operation], id: int) -> None:
        self.id = id
        self.sweeps = SweepMap(functions, id)
        last_number = max((slot.number for slot in self.sweeps.slots), default=0)
        self.slot_numbers = count(last_number + 1)
        share_maths(self.sweeps, id, self.slot_numbers)
        self.pushed: dict[SSAValue, SSAValue] = {
            pop.results[0]: push.operands[1] for push, pop in self.sweeps.slots.values()
        }
        """For the result of each pop, the value that was pushed."""
        self.handles: dict[Block, _Handles] = {}
        for push, pop in self.sweeps.slots.values():
            self.note_handles(push, pop)

    def note_handles(self, forward: Operation, reverse: Operation) -> None:
        """Records, for the blocks around an op, the tapes that it and its reverse take first."""
        block = forward.parent
        while block and block not in self.handles and self.sweeps.mirror[block] is not block:
            self.handles[block] = _Handles(forward.operands[0], reverse.operands[0])
            block = enclosing_block(block)

    def is_free(self, value: SSAValue) -> bool:
        """Returns whether the reverse sweep can have a value at no cost.

        It can if the value is still in scope, is a constant, or is an induction variable.
        """
        block = block_of(value)
        if self.sweeps.mirror.get(block) is block:
            return True
        if isinstance(value, OpResult):
            return canonical_name(value.op) in CONSTANTS
        return value is block.args[0] and isinstance(block.parent_op(), LoopOp)

    def recipe(self, value: SSAValue) -> Recipe | None:
        """Returns the recipe for a value, or None if it can only be saved."""
        if isinstance(value, BlockArgument):
            is_parameter = cast(Operation, value.block.parent_op()) in self.sweeps.calls
            return _Passing(value) if is_parameter else None
        op = cast(OpResult, value).op
        is_reloadable = integer_property(op, Mark.RELOADABLE) == self.id
        return op if is_reloadable or (is_pure(op) and not _may_decide_otherwise(op)) else None

    def inputs(self, recipe: Recipe) -> Sequence[SSAValue]:
        """Returns the values that a recipe needs."""
        if isinstance(recipe, _Passing):
            parameter = recipe.parameter
            calls = self.sweeps.calls[cast(Operation, parameter.block.parent_op())]
            return [call.forward.operands[parameter.index] for call in calls]
        if isinstance(recipe, SnapshotLoadOp):  # Reloading does not need the value first loaded.
            return recipe.origin, recipe.address
        return recipe.operands


def _may_decide_otherwise(op: Operation) -> bool:
    """Returns whether an op makes a choice that a second evaluation might make the other way.

    What feeds a step such as `floor` is exact in every sweep, unless the source has fast maths.
    """
    if any(map(holds_float, op.result_types)):
        return allows(op, "reassoc") and bool(deciding_operands(op))
    return any(map(holds_float, op.operand_types))


class _CostGraph:
    """The graph whose minimum cut is the plan."""

    def __init__(self, tape: _Tape, functions: Sequence[Operation]) -> None:
        self._tape = tape
        self._frequency = cache(self._find_frequency)
        self._entered: set[Operation] = set()
        self._is_vectorisable = cache(cost_model.is_vectorisable)
        self._factor_in_loops = cost_model.factor_in_loops(functions[0])
        self._live = Liveness(functions, self._without_recipe()).live
        """What the forward sweep must compute, whatever the plan is."""

    def _without_recipe(self) -> Iterator[SSAValue]:
        """Yields the values that may be needed and can only be saved, such as iter args."""
        tape = self._tape

        def inputs(value: SSAValue) -> Sequence[SSAValue]:
            recipe = None if tape.is_free(value) else tape.recipe(value)
            return () if recipe is None else tape.inputs(recipe)

        for value in reachable(tape.pushed.values(), inputs):
            if not tape.is_free(value) and tape.recipe(value) is None:
                yield value

    def edges(self, keepers: Sequence[Operation]) -> Iterator[Edge]:
        """Yields each edge with its capacity. `keepers` are the ops that keep temporaries."""
        tape = self._tape
        pending: list[tuple[Hashable, SSAValue]] = [(_SOURCE, x) for x in tape.pushed.values()]
        seen: set[Hashable] = set()
        while pending:
            user, value = pending.pop()
            value = tape.pushed.get(value, value)
            if tape.is_free(value):
                continue
            yield user, value, inf
            if value in seen:
                continue
            seen.add(value)
            frequency = self._frequency(block_of(value))
            saving = cost_model.of_saving(value) * (self._factor_in_loops if frequency > 1 else 1)
            recipe = tape.recipe(value)
            yield value, _SINK if recipe is None else recipe, frequency * saving
            if recipe is None or recipe in seen:  # One op may give several values.
                continue
            seen.add(recipe)
            yield recipe, _SINK, frequency * self._cost_of(recipe)
            pending += ((recipe, operand) for operand in tape.inputs(recipe))
            if not isinstance(recipe, _Passing):
                yield from ((recipe, number, inf) for number in temporaries.named_by(recipe))
        for op in keepers:
            if not isinstance(op, TapeDeferOp):
                cost = cost_model.of_keeping(op.operands[1], is_on_heap=isinstance(op, TapeKeepOp))
                (number,) = temporaries.named_by(op)
                yield number, _SINK, self._frequency(cast(Block, op.parent)) * cost

    def _cost_of(self, recipe: Recipe) -> float:
        if isinstance(recipe, _Passing):
            return cost_model.PASSING
        if recipe not in self._live:  # Only the tape wants it, so it just moves to the other sweep.
            return 0
        block = cast(Block, recipe.parent)
        # A vector loop also saves faster if its tape stays in the cache, so neither side gains.
        handles = self._tape.handles.get(block)
        is_cached = handles is not None and is_short(handles.forward)
        if self._is_vectorisable(block) and not is_cached:
            return cost_model.of_running_vectorised(recipe)
        return cost_model.of_running(recipe)

    def _find_frequency(self, block: Block) -> int:
        """Returns a guess at how often a block runs in one request."""
        owner = cast(Operation, block.parent_op())
        if (outer := enclosing_block(block)) is not None:
            trips = loops.guess_trips(owner) if isinstance(owner, LoopOp) else 1
            return self._frequency(outer) * trips
        if owner in self._entered:  # A function that is met again is taken to be recursive.
            return loops.MANY
        self._entered.add(owner)
        calls = self._tape.sweeps.calls.get(owner, ())
        return sum(self._find_frequency(cast(Block, call.forward.parent)) for call in calls) or 1


class _Rewriter:
    """Carries out a plan. It writes new slots and recomputations, and erases all the old slots."""

    def __init__(self, tape: _Tape, chosen: set[Hashable]) -> None:
        self._tape = tape
        self._sweeps = tape.sweeps
        self._chosen = chosen
        self._obtained: dict[SSAValue, SSAValue] = {}
        """What stands in the reverse sweep for each value of the forward sweep."""
        self._new_arguments: dict[Operation, list[SSAValue]] = {}
        """The values of the forward sweep that each call in the reverse sweep must pass on."""
        self._cursor: dict[Block, Operation] = {}
        """The op that the rewrite has reached, in each block that it is inside."""

    def rewrite(self) -> None:
        for function, calls in self._sweeps.calls.items():
            self._pass_parameters(function, calls)
        for function in self._sweeps.functions.values():
            self._rewrite_block(entry(function))
        for push, pop in self._sweeps.slots.values():
            erase(push)
            erase(pop)

    def _pass_parameters(self, function: Operation, calls: list[CallPair]) -> None:
        """Gives the reverse of a forward function those of its parameters that the plan chose."""
        parameters = [x for x in entry(function).args if _Passing(x) in self._chosen]
        reverse = self._sweeps.callee(calls[0].reverse)
        body = entry(reverse)
        for parameter in parameters:
            self._obtained[parameter] = body.insert_arg(parameter.type, len(body.args))
        reverse.properties["function_type"] = FunctionType.from_lists(
            body.arg_types, terminator(body).operand_types
        )
        if parameters:
            for call in calls:
                arguments = [call.forward.operands[parameter.index] for parameter in parameters]
                self._new_arguments[call.reverse] = arguments
                self._tape.note_handles(*call)

    def _rewrite_block(self, block: Block) -> None:
        """Replaces each use of a pop, and obtains each value just before its first use."""
        pushed = self._tape.pushed
        for op in list(block.ops):
            self._cursor[block] = op
            if op in self._new_arguments or any(x in pushed for x in op.operands):
                operands = [self._obtain(x) if x in pushed else x for x in op.operands]
                op.operands = operands + [self._obtain(x) for x in self._new_arguments.get(op, ())]
            if isinstance(op, StructuredOp):
                for region in op.regions:
                    self._rewrite_block(region.block)

    def _obtain(self, value: SSAValue) -> SSAValue:
        """Returns a value of the forward sweep as the reverse sweep has it."""
        value = self._tape.pushed.get(value, value)
        block = block_of(value)
        mirror = self._sweeps.mirror[block]
        if mirror is block:
            return value
        if value in self._obtained:
            return self._obtained[value]
        b = Builder.at(self._cursor[mirror])
        is_free = self._tape.is_free(value)
        if isinstance(value, OpResult) and (is_free or value.op in self._chosen):
            inputs = [self._obtain(x) for x in self._tape.inputs(value.op)]
            copy = _recompute(value.op, b, inputs)
            self._obtained |= zip(value.op.results, copy.results, strict=True)
        elif is_free:  # It is an induction variable. The reverse loop's also counts up from 0.
            last = b.exact("subi", loops.trip_count(cast(Operation, mirror.parent_op())), 1)
            self._obtained[value] = b.exact("subi", last, mirror.args[0])
        else:
            self._obtained[value] = self._save(value, b)
        return self._obtained[value]

    def _save(self, value: SSAValue, b: Builder) -> SSAValue:
        """Writes a push where a value is defined, and its pop at `b`."""
        block = block_of(value)
        handles = self._tape.handles[block]
        slot = Slot(self._tape.id, next(self._tape.slot_numbers))
        at = Builder.after(value.op) if isinstance(value, OpResult) else Builder.at_start(block)
        slot.push(at, handles.forward, value)
        return slot.pop(b, handles.reverse, value.type)


def _recompute(op: Operation, b: Builder, inputs: Values) -> Operation:
    """Writes an op of the forward sweep again, without the marks that held only there."""
    if isinstance(op, SnapshotLoadOp):
        return snapshots.read(op, b, *inputs)
    copy = b.like(op, inputs)
    for stale in (Mark.RELOADABLE, Mark.OBSERVED, Mark.TEMPORARIES):
        copy.attributes.pop(stale, None)
    return copy
