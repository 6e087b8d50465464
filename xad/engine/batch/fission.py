"""Splits a loop in two, so that LLVM can vectorise its primal across iterations.

What the lanes share never depends on what varies between them. So for each strip of iterations a
first loop does the shared work and saves the partial derivatives, and a second does the work of
the lanes:

    for (j ...) partial[j] = cos(x[start + j]);
    for (j ...) dy[start + j][0:width] = partial[j] * dx[start + j][0:width];

With nothing to save there are no strips.
"""

from typing import cast

from xdsl.dialects.builtin import i64
from xdsl.ir import Block, Operation, OpResult, SSAValue

from xad.analysis.effects import Effect, has_only
from xad.analysis.reductions import float_sum_chain
from xad.dialects.build import Builder, Values, replace
from xad.dialects.marks import Mark
from xad.dialects.op_info import (
    canonical_name,
    is_plain_load,
    is_plain_store,
    is_pure,
    is_transcendental,
)
from xad.dialects.ops import ForOp, IfOp, YieldOp
from xad.dialects.types import INDEX, is_float, is_scalar
from xad.engine.batch.factor_products import drop_guards, merge_multiples
from xad.engine.batch.shape_analysis import Shapes
from xad.ir import loops
from xad.ir.accesses import address
from xad.ir.loops import is_inside, terminator
from xad.ir.slices import SliceCloner, Slicer
from xad.ir.walk import operations
from xad.transforms.strip_mining import Strip, StripArrays, initial_values, strip_mine

_STRIP = 64
_MOST_SAVED = 96
"""The most arrays for one loop. That many doubles take 48 kB of stack."""
_SLOW = ("arith.divf", "math.sqrt", "llvm.sqrt")


def run_primal_ahead(shapes: Shapes) -> None:
    """Splits the loops of a unit that gain from it. `shapes` is out of date afterwards."""
    unit = shapes.unit
    for loop in [op for op in unit.ops if isinstance(op, ForOp) and _can_split(op, shapes)]:
        if _has_slow_primal(loop, shapes):
            drop_guards(loop, shapes)
            merge_multiples(loops.body(loop), shapes)
            most_saved = _MOST_SAVED
        elif _has_primal_sum(loop, shapes):
            # Each of its additions would wait for the last. That pays only for a free split.
            most_saved = 0
        else:
            continue
        splitter = _Splitter(loop, shapes)
        if len(splitter.saved) <= most_saved and all(map(_can_be_saved, splitter.saved)):
            splitter.run()
    del unit.ops


def _varies(op: Operation, shapes: Shapes) -> bool:
    return any(shapes[value] for value in (*op.operands, *op.results))


def _can_split(loop: Operation, shapes: Shapes) -> bool:
    if shapes[loops.body(loop)] or Mark.REVERSE_LOOP in loop.attributes:
        return False
    ops = [op for op in operations(loops.body(loop)) if not isinstance(op, YieldOp)]
    return (
        has_only(ops, Effect.ACCESS | Effect.BRANCH)
        and not any(shapes.diverges(op) for op in ops if isinstance(op, IfOp))
        and all(shapes[arg.current] or float_sum_chain(arg) for arg in loops.iter_args(loop))
        and any(_varies(op, shapes) for op in ops)
    )


def _has_slow_primal(loop: Operation, shapes: Shapes) -> bool:
    shared = (op for op in operations(loops.body(loop)) if not _varies(op, shapes))
    return any(is_transcendental(op) or canonical_name(op) in _SLOW for op in shared)


def _has_primal_sum(loop: Operation, shapes: Shapes) -> bool:
    return any(is_float(arg.next.type) and not shapes[arg.current] for arg in loops.iter_args(loop))


def _can_be_saved(value: SSAValue) -> bool:
    return is_scalar(value.type) and value.type != INDEX


class _Splitter:
    """The rewrite of one loop into its shared half and its varying half."""

    def __init__(self, loop: Operation, shapes: Shapes) -> None:
        self._loop = loop
        self._shapes = shapes
        self._arrays = StripArrays(loop, _STRIP)
        ops = list(operations(loops.body(loop)))
        self._has_stores = any(map(is_plain_store, ops))
        self._from_index = Slicer.out_of(loop, [loops.induction_variable(loop)], is_pure)
        needed = (value for op in ops for value in self._lane_inputs(op))
        self.saved = dict.fromkeys(x for x in needed if not (shapes[x] or self._is_cheap(x)))
        """The shared values that the first half saves for the second."""

    def _lane_inputs(self, op: Operation) -> Values:
        """Returns the operands of `op` that the varying half needs."""
        if isinstance(op, YieldOp):
            results = cast(Operation, op.parent_op()).results
            return self._in_half(op.operands, results, is_varying=True)
        return op.operands if isinstance(op, IfOp) or _varies(op, self._shapes) else ()

    def _is_cheap(self, value: SSAValue) -> bool:
        """Returns whether a value is from outside the loop, or as cheap to recompute as to save."""
        if not isinstance(value, OpResult) or not is_inside(value, self._loop):
            return self._from_index.can_compute(value)
        if is_plain_load(value.op) and not self._has_stores:
            return all(map(self._from_index.can_compute, address(value.op)))
        is_float_arithmetic = is_float(value.type) and bool(value.op.operands)
        return not is_float_arithmetic and self._from_index.can_compute(value)

    def _in_half(self, values: Values, results: Values, is_varying: bool) -> list[SSAValue]:
        """Returns those of `values` whose counterpart in `results` belongs to one half."""
        pairs = zip(values, results, strict=True)
        return [value for value, result in pairs if bool(self._shapes[result]) == is_varying]

    def _write_block(
        self, get: SliceCloner, block: Block, index: SSAValue, is_varying: bool
    ) -> Values:
        """Writes one half of a block, and returns that half of what the block yields."""

        def save(values: Values) -> None:
            for value in values:
                if value in self.saved and not is_varying:
                    self._arrays.store(get.b, value, index, get(value))

        save(block.args)
        for op in list(block.ops)[:-1]:
            if isinstance(op, IfOp):
                yes, no = (arm.block for arm in op.regions)
                results = get.b.branch(
                    get(op.condition),
                    lambda b, arm=yes: self._write_block(get.nested(b), arm, index, is_varying),
                    lambda b, arm=no: self._write_block(get.nested(b), arm, index, is_varying),
                )
                olds = self._in_half(op.results, op.results, is_varying)
                get.clones.update(zip(olds, results, strict=True))
            elif _varies(op, self._shapes) == is_varying:
                get.clone(op)
            save(op.results)
        results = cast(Operation, block.parent_op()).results
        return [get(x) for x in self._in_half(terminator(block).operands, results, is_varying)]

    def _write_half(self, b: Builder, strip: Strip, is_varying: bool) -> Values:
        loop, body = self._loop, loops.body(self._loop)

        def iterate(b: Builder, position: SSAValue, *carried: SSAValue) -> Values:
            index = b.resize(position, i64)

            def provide(b: Builder, value: SSAValue) -> SSAValue | None:
                if not is_inside(value, loop):
                    return value
                return self._arrays.load(b, value, index) if value in self.saved else None

            currents = self._in_half(body.args[1:], loop.results, is_varying)
            given = dict(zip(currents, carried, strict=True))
            given[loops.induction_variable(loop)] = b.exact("addi", strip.start, position)
            get = SliceCloner(b, provide, given, speculates=False)
            return self._write_block(get, body, index, is_varying)

        return b.loop(strip.length, iterate, self._in_half(strip.initial, loop.results, is_varying))

    def _write_strip(self, b: Builder, strip: Strip) -> Values:
        results = self._loop.results
        finals: dict[SSAValue, SSAValue] = {}
        for is_varying in (False, True):
            olds = self._in_half(results, results, is_varying)
            finals.update(zip(olds, self._write_half(b, strip, is_varying), strict=True))
        return [finals[result] for result in results]

    def run(self) -> None:
        loop, unit = self._loop, self._shapes.unit
        if self.saved:
            cast(set[SSAValue], unit.shared).update(map(self._arrays.array, self.saved))
            unit.strips.add(strip_mine(loop, _STRIP, self._write_strip))
        else:
            whole = Strip(loop.operands[0], loops.trip_count(loop), initial_values(loop))
            replace(loop, self._write_strip(Builder.at(loop), whole))
