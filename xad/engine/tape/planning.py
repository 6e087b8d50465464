"""Chooses, for all that a reverse sweep needs, between saving it and working it out again.

The choice is a minimum cut over a whole request. A value can be saved, at a price in bytes; or its
op can be run again, at a price in time, and then its operands are needed in turn. A parameter can
be passed again, and then every caller needs its argument. A load from a temporary needs that
to be kept, at a price in bytes too. Each price is weighted by how often its block runs.
"""

from collections.abc import Hashable, Iterator, Sequence
from functools import cache
from itertools import count
from math import inf
from typing import cast

from xdsl.dialects.builtin import FunctionType
from xdsl.ir import Block, BlockArgument, Operation, OpResult, SSAValue

from xad.analysis.decisions import deciding_operands
from xad.analysis.liveness import Liveness
from xad.dialects.ad.internal import TapeDeferOp, TapeKeepOp
from xad.dialects.build import Builder, Values, erase
from xad.dialects.flags import allows
from xad.dialects.functions import entry
from xad.dialects.marks import Mark
from xad.dialects.op_info import CONSTANTS, canonical_name, integer_property, is_pure
from xad.dialects.types import holds_float
from xad.engine.tape import cost_model, snapshots, temporaries
from xad.engine.tape.reuse_primal import share_maths
from xad.engine.tape.sweep_map import Mirrors, parent
from xad.graphs import minimum_cut, reachable
from xad.ir import loops
from xad.ir.loops import LOOPS, block_of, terminator
from xad.ir.tape import Slot, is_short


def _inputs(op: Operation) -> Sequence[SSAValue]:
    return op.operands[op.name == "ad.snapshot_load" :]


def _repeat(op: Operation, b: Builder, inputs: Values) -> Operation:
    if op.name == "ad.snapshot_load":
        return snapshots.read(op, b, *inputs)
    again = b.like(op, inputs)
    for stale in (Mark.RELOADABLE, Mark.OBSERVED, Mark.TEMPORARIES):
        again.attributes.pop(stale, None)
    return again


def _decides(op: Operation) -> bool:
    """Whether it makes a choice that a second evaluation might make the other way.

    What feeds a step such as `floor` is exact in every sweep, unless the source has fast maths.
    """
    if any(map(holds_float, op.result_types)):
        return allows(op, "reassoc") and bool(deciding_operands(op))
    return any(map(holds_float, op.operand_types))


def plan(functions: Sequence[Operation], family: int) -> None:
    _Planner(functions, family).run()


class _Planner:
    def __init__(self, functions: Sequence[Operation], family: int) -> None:
        self.family, self.mirrors = family, Mirrors(functions, family)
        self.frequency = cache(self._frequency)
        self._is_flat = cache(cost_model.is_flat)
        self._in_loops = cost_model.factor_in_loops(functions[0])
        own = (f for f in functions if integer_property(f, Mark.DERIVATIVE_ID) == family)
        self._keepers = list(temporaries.keepers(own))
        self._entered: set[Operation] = set()
        self.recomputed: set[Hashable] = set()
        self.obtained: dict[SSAValue, SSAValue] = {}
        self.cursor: dict[Block, Operation] = {}
        self.numbers = count(max((slot.number for slot in self.mirrors.slots), default=0) + 1)
        share_maths(self.mirrors, family, self.numbers)
        self.saved: dict[SSAValue, SSAValue] = {
            pop.results[0]: push.operands[1] for push, pop in self.mirrors.slots.values()
        }

        self.tapes: dict[Block, tuple[SSAValue, SSAValue]] = {}
        """For each block of the first sweep: its tape, and that of its mirror."""
        for pair in self.mirrors.slots.values():
            self._note_tapes(*pair)
        self.live: set[SSAValue | Operation] = set()
        sources = reachable(self.saved.values(), self._made_from)
        # What leads to a carried value, say, must be worked out whatever else is saved.
        fixed = (x for x in sources if not self.is_free(x) and self.recipe(x) is None)
        self.live = Liveness(functions, fixed).live

    def _made_from(self, value: SSAValue) -> Sequence[SSAValue]:
        recipe = None if self.is_free(value) else self.recipe(value)
        return recipe[1] if recipe else ()

    def _frequency(self, block: Block) -> int:
        owner, outer = cast(Operation, block.parent_op()), parent(block)
        if outer is not None:
            return self.frequency(outer) * (loops.guess_trips(owner) if owner.name in LOOPS else 1)
        if owner in self._entered:
            return loops.MANY
        self._entered.add(owner)
        return (
            sum(
                self._frequency(cast(Block, call.parent))
                for call, _ in self.mirrors.sites.get(owner, ())
            )
            or 1
        )

    def is_free(self, value: SSAValue) -> bool:
        """Whether the reverse sweep has it anyway."""
        block = block_of(value)
        if self.mirrors.block.get(block) is block:
            return True
        if isinstance(value, OpResult):
            return canonical_name(value.op) in CONSTANTS
        return value is block.args[0] and cast(Operation, block.parent_op()).name in LOOPS

    def recipe(self, value: SSAValue) -> tuple[Hashable, Sequence[SSAValue], float] | None:
        """The step that would make `value` again, what that needs, and its price."""
        if isinstance(value, BlockArgument):
            sites = self.mirrors.sites.get(cast(Operation, value.block.parent_op()))
            return (
                ((value,), [call.operands[value.index] for call, _ in sites], cost_model.PASSING)
                if sites
                else None
            )
        op = cast(OpResult, value).op
        if integer_property(op, Mark.RELOADABLE) != self.family and (
            not is_pure(op) or _decides(op)
        ):
            return None
        return op, _inputs(op), self._price_again(op)

    def _price_again(self, op: Operation) -> float:
        block, price = cast(Block, op.parent), cost_model.of_running(op)
        if op not in self.live:  # What only the tape wants costs the same in either sweep.
            return 0
        is_cached = block in self.tapes and is_short(self.tapes[block][0])
        return cost_model.of_running_wide(op) if self._is_flat(block) and not is_cached else price

    def edges(self) -> Iterator[tuple[Hashable, Hashable, float]]:
        pending: list[tuple[Hashable, SSAValue]] = [
            ("needed", value) for value in self.saved.values()
        ]
        seen: set[Hashable] = set()
        while pending:
            user, value = pending.pop()
            value = self.saved.get(value, value)
            if self.is_free(value):
                continue
            yield user, value, inf
            if value in seen:
                continue
            seen.add(value)
            weight, recipe = self.frequency(block_of(value)), self.recipe(value)
            saving = cost_model.of_saving(value) * (self._in_loops if weight > 1 else 1)
            yield value, recipe[0] if recipe else "saved", weight * saving
            if recipe and recipe[0] not in seen:
                step, operands, price = recipe
                seen.add(step)
                yield step, "saved", weight * price
                pending += ((step, operand) for operand in operands)
                for number in temporaries.named_by(step) if isinstance(step, Operation) else ():
                    yield step, number, inf
        for op in self._keepers:
            if not isinstance(op, TapeDeferOp):
                price = cost_model.of_keeping(op.operands[1], isinstance(op, TapeKeepOp))
                (number,) = temporaries.named_by(op)
                yield number, "saved", self.frequency(cast(Block, op.parent)) * price

    def run(self) -> None:
        self.recomputed = minimum_cut(self.edges(), "needed", "saved")
        self.passed: dict[Operation, list[SSAValue]] = {}
        for function, sites in self.mirrors.sites.items():
            self._pass_again(function, sites)
        for function in self.mirrors.functions.values():
            self._rewrite(entry(function))
        for push, pop in self.mirrors.slots.values():
            erase(push)
            erase(pop)
        temporaries.let_go(self._keepers, {x for x in self.recomputed if isinstance(x, int)})

    def _pass_again(self, function: Operation, sites: list[tuple[Operation, Operation]]) -> None:
        reverse = self.mirrors.callee(sites[0][1])
        parameters, block = (
            [p for p in entry(function).args if (p,) in self.recomputed],
            entry(reverse),
        )
        for parameter in parameters:
            self.obtained[parameter] = block.insert_arg(parameter.type, len(block.args))
        reverse.properties["function_type"] = FunctionType.from_lists(
            block.arg_types, terminator(block).operand_types
        )
        for pair in sites if parameters else ():
            self.passed[pair[1]] = [pair[0].operands[parameter.index] for parameter in parameters]
            self._note_tapes(*pair)

    def _note_tapes(self, first: Operation, second: Operation) -> None:
        block = first.parent
        while block and block not in self.tapes and self.mirrors.block[block] is not block:
            self.tapes[block] = first.operands[0], second.operands[0]
            block = parent(block)

    def _rewrite(self, block: Block) -> None:
        """Puts what each op needs from the first sweep just before its first use."""
        for op in list(block.ops):
            self.cursor[block] = op
            if op in self.passed or any(x in self.saved for x in op.operands):
                operands = [self.obtain(x) if x in self.saved else x for x in op.operands]
                op.operands = operands + [self.obtain(x) for x in self.passed.get(op, ())]
            if op.name in LOOPS or op.name == "scf.if":
                for region in op.regions:
                    self._rewrite(region.block)

    def obtain(self, value: SSAValue) -> SSAValue:
        value = self.saved.get(value, value)
        block = block_of(value)
        mirror = self.mirrors.block[block]
        if mirror is block:
            return value
        if value not in self.obtained:
            b, recipe = Builder.at(self.cursor[mirror]), self.recipe(value)
            if isinstance(value, OpResult) and (
                self.is_free(value) or (recipe and value.op in self.recomputed)
            ):
                again = _repeat(value.op, b, [self.obtain(x) for x in _inputs(value.op)])
                self.obtained |= zip(value.op.results, again.results, strict=True)
            elif self.is_free(value):
                last = b.exact("subi", loops.trip_count(cast(Operation, mirror.parent_op())), 1)
                self.obtained[value] = b.exact("subi", last, mirror.args[0])
            else:
                slot = Slot(self.family, next(self.numbers))
                at = (
                    Builder.after(value.op)
                    if isinstance(value, OpResult)
                    else Builder.at_start(block)
                )
                slot.push(at, self.tapes[block][0], value)
                self.obtained[value] = slot.pop(b, self.tapes[block][1], value.type)
        return self.obtained[value]
