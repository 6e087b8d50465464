"""Builds the function that rehearses one extent, along the short cut or along the general path.

The function takes the trial's state, whose `Flag.GENERAL` says which path to take, and then the
values from before the extent that it needs. It returns the extent's results.
"""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import cast

from xdsl.dialects.builtin import i64
from xdsl.ir import Block, Operation, OpResult, SSAValue

from xad.dialects.build import Builder, Values
from xad.dialects.marks import Mark
from xad.dialects.op_info import is_plain_load, is_plain_store
from xad.dialects.ops import AllocaOp, CmpFOp, ForOp, GEPOp, IfOp, PoisonOp, WhileOp, defining_op
from xad.dialects.types import POINTER, holds_float, is_memref
from xad.graphs import reachable
from xad.ir.descriptors import pointer_to
from xad.ir.loops import induction_variable, terminator
from xad.transforms.shortcuts.agreement import is_count
from xad.transforms.shortcuts.equalities import is_constant, is_logic, tests_equality
from xad.transforms.shortcuts.extent import Extent
from xad.transforms.shortcuts.guard import formulas_of
from xad.transforms.shortcuts.iterations import counts_trips, is_iteration
from xad.transforms.shortcuts.limits import Limit, ZeroLength, variables_of
from xad.transforms.shortcuts.recursion import Owner, OwnerRehearsal
from xad.transforms.shortcuts.rehearsal import placeholder
from xad.transforms.shortcuts.roots import dividing_roots, mirrored
from xad.transforms.shortcuts.stage import Stage
from xad.transforms.shortcuts.state import Field, Flag, field_address, get_flag, set_flag


def _dominates(op: Operation, later: Operation) -> bool:
    """Returns whether `op` has run whenever `later` does."""
    ancestor = cast(Block, op.parent).find_ancestor_op_in_block(later)
    return ancestor is not None and op.is_before_in_block(ancestor)


class Paths(OwnerRehearsal):
    """The rehearsal of an extent. Its body is `entry`, which is not yet in a function."""

    overrides_all = False
    """Whether the general path takes no equality to hold in any stretch, and not only the first."""

    def __init__(self, stage: Stage, owner: Owner, extent: Extent, limit: Limit | None) -> None:
        """`owner` is the function that has the extent."""
        b = Builder(Block(arg_types=[POINTER]), None, extent.first.location)
        state = b.block.args[0]
        self._is_general = get_flag(b, state, Flag.GENERAL)
        super().__init__(stage, b, state, b.constant(0), owner)
        # The constant is only there to mark the end of the prologue.
        self._prologue = Builder.at(cast(OpResult, b.constant(0)).op)
        self._extent = extent
        self.guard = extent.guard
        self.is_head = extent.stop is not None
        """Whether the extent is only the first part of one, which has a trial of its own."""
        self.compares_counts = self.is_head
        """Whether integers must agree, because a longer extent may follow what they steer."""
        self._is_first_trip = True
        """Whether the ops being written are of the innermost stretch, where the equality holds."""
        self.roots = [] if isinstance(limit, ZeroLength) else dividing_roots(extent)
        """The square roots whose sign is open to choice."""
        self.iteration = extent.loop if is_iteration(extent.loop, extent.guard) else None
        """The loop that the short cut leaves, if it may have started at its solution."""
        self._outer: dict[SSAValue, SSAValue] = {}
        self._blocks_with_use: set[Block] = set()
        """The blocks that set `Flag.USED` already."""
        self.inputs: list[SSAValue] = []
        """The values from before the extent that are passed as parameters."""
        self._recomputed = self.guard.formulas | formulas_of(variables_of(limit))
        """LLVM may have hoisted these out of the general path. They are checked as part of it."""
        for variable in variables_of(limit):
            self._recomputed.pop(variable, None)

        if self.iteration:  # The trial asks how far the loop has come.
            self._input(induction_variable(self.iteration))
        tolerances = (op for op in self.guard.comparisons if Mark.STATIONARY in op.attributes)
        self.sizes = [op.lhs for op in tolerances if self.iteration]
        """The sizes of the residual, if the loop is a solver's. They are among the inputs."""
        for size in self.sizes:
            self._recomputed.pop(size, None)
            self._input(size)
        self._is_never_mode = self.picks_no_mode()
        if self._is_never_mode:
            set_flag(b, state, Flag.USED, True)
        self._write_stretches(b)
        self.results = extent.results()
        b.op("func.return", [self.values[result] for result in self.results])
        self._is_watching = self.uses_memory and self._watch()

    def picks_no_mode(self) -> bool:
        """Returns whether the general path counts as using the tested value, whatever it runs."""
        # A tolerance that skips a loop tests a residual, which the loop computes afresh.
        skips_loop = any(isinstance(op, WhileOp) for op in self._extent.first.walk())
        guard = self.guard
        return guard.is_of_norm or guard.ends_solver or (guard.is_approximate and skips_loop)

    @property
    def comparison(self) -> Operation:
        """The op at which errors are reported."""
        return self.guard.comparisons[0]

    @property
    def may_be_stuck(self) -> bool:
        """Whether the loop may end because a value has hit a constant that it cannot leave.

        A product that has become zero does so in any trip, without its derivatives converging.
        """
        operands = (x for comparison in self.guard.comparisons for x in comparison.operands)
        is_exact = not self.guard.is_approximate and any(map(is_constant, operands))
        return is_exact or bool(self.guard.terms)

    def may_steer(self, result: SSAValue) -> bool:
        """Returns whether a result may tell the code after the extent which path was taken."""
        return not (holds_float(result.type) or (self.iteration and counts_trips(result)))

    def may_differ(self, result: SSAValue) -> bool:
        """Returns whether a result is an integer on which the paths need not agree."""
        return is_count(result.type) and not (self.compares_counts and self.may_steer(result))

    def is_restored(self, result: SSAValue) -> bool:
        """Returns whether a result gets the short cut's value back after the general path."""
        return holds_float(result.type) or self.may_differ(result)

    @property
    def may_use_tested_value(self) -> bool:
        """Whether any run can set `Flag.USED`."""
        return bool(self._blocks_with_use) or self._is_watching or self._is_never_mode

    def _write_stretches(self, b: Builder) -> None:
        """Writes each stretch, and between them the remaining trips of a loop that it is in."""
        for stretch in self._extent.stretches:
            for op in stretch.ops:
                self.write(b, op)
            if stretch is self._extent.stretches[-1]:
                return
            owner = stretch.owner
            results = self.operands(b, terminator(stretch.block))
            self._is_first_trip = False
            if isinstance(owner, WhileOp):
                again, *nexts = results
                rest = partial(self.open_loop, loop=owner, initial=nexts)
                results = b.branch(again, rest, lambda _, nexts=nexts: nexts)
                if self.iteration:
                    b.store(b.resize(results[0], i64), field_address(b, self.state, Field.TRIPS))
            elif isinstance(owner, ForOp):
                start = b.arith("addi", self.value(induction_variable(owner)), 1)
                count = b.arith("subi", self.value(owner.ub), start)
                results = self.counted_loop(b, owner, count, results, start)
            self.values |= zip(owner.results, results, strict=True)

    def operands(self, b: Builder, op: Operation) -> list[SSAValue]:
        """Also notes a use of a tested value, and overrides what the guard decides."""
        if b.block not in self._blocks_with_use and self._uses_tested_value(op):
            self._blocks_with_use.add(b.block)
            set_flag(b, self.state, Flag.USED, True)
        goes_on = self.iteration is not None or self._extent.is_search
        is_repeated = goes_on and op in self._extent.overridden
        is_decided = not is_logic(op) and any(map(self.guard.decides, op.operands))
        if not (is_decided and (self._is_first_trip or is_repeated or self.overrides_all)):
            return list(map(self.value, op.operands))
        is_general = self._is_general
        if self.iteration and not self._is_first_trip:
            least = b.load(field_address(b, self.state, Field.LEAST_TRIPS), i64)
            trip = b.resize(self.value(induction_variable(self.iteration)), i64)
            is_general = b.arith("andi", is_general, b.compare("slt", trip, least))
        return [self.guard.overridden(b, x, is_general, self.value) for x in op.operands]

    def _uses_tested_value(self, op: Operation) -> bool:
        """Returns whether an op computes with a value from before the extent that is tested.

        A use counts even if another short cut goes round it, since that has a trial too.
        """
        is_other_short_cut = (
            isinstance(op, IfOp)
            and not self.guard.decides(op.condition)
            and tests_equality(op.condition)
        )
        return any(
            not isinstance(user, CmpFOp) and any(map(self._is_dependent_input, user.operands))
            for user in (op.walk() if is_other_short_cut else [op])
        )

    def compute(self, b: Builder, op: Operation, operands: list[SSAValue]) -> Values:
        results = super().compute(b, op, operands)
        if any(result in self.roots for result in op.results):
            return [mirrored(b, results[0], get_flag(b, self.state, Flag.MIRRORED))]
        return results

    def _is_dependent_input(self, value: SSAValue) -> bool:
        return value not in self.values and value in self.guard.dependent

    def value(self, value: SSAValue) -> SSAValue:
        """Returns the copy of a value from inside the extent or from before it."""
        return self.values.get(value) or self._input(value)

    def _input(self, value: SSAValue) -> SSAValue:
        """Returns what stands for a value from before the extent: a copy, or a new parameter."""
        if value in self._outer:
            return self._outer[value]
        if defining_op(value, PoisonOp):
            self._outer[value] = placeholder(self._prologue, value.type)
        elif value in self._recomputed or is_constant(value) or self._is_scratch(value):
            op = cast(OpResult, value).op
            results = self.compute(self._prologue, op, list(map(self._input, op.operands)))
            self._outer |= zip(op.results, results, strict=True)
        else:
            self.inputs.append(value)
            self._outer[value] = self.entry.insert_arg(value.type, len(self.entry.args))
        return self._outer[value]

    def _is_scratch(self, pointer: SSAValue) -> bool:
        """Returns whether a pointer leads into a local variable that only the extent uses.

        The paths need not agree on what they leave there, so the trial has one of its own.
        """
        if gep := defining_op(pointer, GEPOp):
            return self._is_scratch(gep.ptr)

        def offsets(value: SSAValue) -> Iterator[SSAValue]:
            users = (use.operation for use in value.uses)
            return (op.result for op in users if isinstance(op, GEPOp))

        if not defining_op(pointer, AllocaOp):
            return False
        uses = (use for address in reachable([pointer], offsets) for use in address.uses)
        users = {use.operation for use in uses if not isinstance(use.operation, GEPOp)}
        return users <= self._extent.members.keys() and not self._extent.may_read_leftovers(users)

    def places_of_tested_values(self) -> Iterable[Values]:
        """Yields each pointer, with its indices, that leads to a tested value."""
        for value in self.guard.tested:
            if isinstance(value, OpResult) and is_plain_load(value.op):
                yield value.op.operands
        for value in self.guard.dependent:
            for store in (use.operation for use in value.uses):
                if is_plain_store(store) and _dominates(store, self._extent.first):
                    yield store.operands[1:]

    def _watch(self) -> bool:
        """Makes a load of a tested value count as a use of it. Returns whether there can be any."""
        places = self.places_of_tested_values()
        places = [at for at in places if at[0].type == POINTER or is_memref(at[0].type)]
        for place in places:
            address = pointer_to(self._prologue, list(map(self._input, place)))
            self.runtime(self._prologue, "watch", address)
        return bool(places)
