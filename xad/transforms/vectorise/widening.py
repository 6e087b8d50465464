"""Writes the body of a loop for a group of consecutive iterations, one to each lane of a vector.

A value that is the same in all lanes stays a scalar. Index arithmetic is written only as it is
wanted: for one lane to find an address, or as a vector if it feeds other arithmetic. Where lanes
disagree about a branch, both arms run under masks.
"""

from collections.abc import Callable, Collection
from copy import copy

from xdsl.dialects.builtin import (
    DenseIntOrFPElementsAttr,
    UnitAttr,
    VectorType,
    f64,
    i1,
    i8,
    i32,
    i64,
)
from xdsl.dialects.llvm import FastMathAttr
from xdsl.ir import Attribute, Block, Operation, OpResult, SSAValue

from xad.analysis.loop_memory import VECTORISED
from xad.analysis.reductions import Accumulation
from xad.dialects.build import Builder, Values, integer
from xad.dialects.op_info import canonical_name, integer_property
from xad.dialects.ops import AccessOp, ForOp, IfOp, LoadOp, StoreOp
from xad.dialects.types import element, is_float
from xad.ir import loops
from xad.ir.accesses import access_size, accessed_value
from xad.ir.lanes import Lanes, is_elementwise
from xad.ir.runtime_calls import scratch
from xad.ir.slices import DIVISIONS, SliceCloner, is_speculatable
from xad.rules.add_adjoints import REORDERABLE, add
from xad.transforms.vectorise.shapes import Layout, LoopShapes

_SHORT_ARM = 12
"""An arm of at most so many ops runs even if no lane takes it, which saves a branch."""


def horizontal_sum(b: Builder, start: SSAValue, vector: SSAValue) -> SSAValue:
    """Returns `start` plus all the lanes of `vector`, in any order."""
    if not is_float(start.type):
        return b.arith("addi", start, b.value("llvm.intr.vector.reduce.add", [vector], start.type))
    flags = FastMathAttr(REORDERABLE.data)
    return b.value("llvm.intr.vector.reduce.fadd", (start, vector), fastmathFlags=flags)


def lanes_below(b: Builder, count: SSAValue, width: int) -> SSAValue:
    """Returns the mask of the first `count` lanes."""
    numbers = _lane_numbers(b, width)
    return b.compare("slt", numbers, b.splat(count, numbers.type))


def _lane_numbers(b: Builder, width: int) -> SSAValue:
    type = VectorType(i64, [width])
    numbers = DenseIntOrFPElementsAttr.from_list(type, list(range(width)))
    return b.value("arith.constant", (), type, value=numbers)


class Widener:
    """A writer of one block of the loop. `nested` gives the writer of a block inside it."""

    def __init__(
        self,
        shapes: LoopShapes,
        b: Builder,
        lanes: Lanes,
        first: SSAValue,
        mask: SSAValue | None,
        skipped: Collection[Operation],
    ) -> None:
        """Lane 0 runs the iteration `first`. `mask` has the lanes that run, or is None for all.

        The accumulations whose stores are in `skipped` are left to the caller.
        """
        self.shapes, self.b, self.lanes, self.mask = shapes, b, lanes, mask
        self._first, self._skipped = first, skipped
        self._first_lane_runs = True
        self._scalars: dict[SSAValue, SSAValue] = {}
        self.vectors: dict[SSAValue, SSAValue] = {}
        self._first_lane = self._in_lane(b, None)

    def nested(self, b: Builder) -> "Widener":
        inner = copy(self)
        inner.b, inner._scalars, inner.vectors = b, dict(self._scalars), dict(self.vectors)
        inner._first_lane = inner._in_lane(b, None)
        return inner

    def vector(self, value: SSAValue) -> SSAValue:
        """Returns a value of the loop, for all lanes."""
        if value not in self.vectors:
            b = self.b
            if value not in self.shapes.varying:
                self.vectors[value] = self.lanes.splat(b, self._scalar(value))
            elif isinstance(value, OpResult):
                self._widen(value.op)
            else:
                step = "subi" if self.shapes.is_mirrored else "addi"
                numbers = _lane_numbers(b, self.lanes.width)
                self.vectors[value] = b.arith(step, self.lanes.splat(b, self._first), numbers)
        return self.vectors[value]

    def write(self, block: Block) -> Values:
        """Writes all of a block but its terminator, and returns the operands of that."""
        shapes = self.shapes
        for op in list(block.ops)[:-1]:
            self.b.location = op.location
            if update := shapes.memory.sums.get(op):
                if op is update.store and op not in self._skipped:
                    self.accumulate(update, self.vector(update.addend), self.mask)
            elif isinstance(op, IfOp):
                self._branch(op)
            elif isinstance(op, ForOp):
                self._loop(op)
            elif isinstance(op, StoreOp):
                self._store(op, self.vector(op.value), self.mask)
            elif not shapes.varies(op):
                new = self.b.like(op, [self._scalar(x) for x in op.operands])
                self._scalars.update(zip(op.results, new.results, strict=True))
            elif isinstance(op, LoadOp):
                self.vectors[op.result] = self._load(op, self.mask)
            elif not _is_index_arithmetic(op):
                self._widen(op)
        return loops.terminator(block).operands

    def _scalar(self, value: SSAValue) -> SSAValue:
        return self._scalars.get(value, value)

    def _in_lane(self, b: Builder, lane: SSAValue | None) -> SliceCloner:
        """Returns a function that writes values for one lane, or for lane 0."""

        def provide(b: Builder, value: SSAValue) -> SSAValue | None:
            if value not in self.shapes.varying:
                return self._scalar(value)
            if value is loops.induction_variable(self.shapes.loop):
                step = "subi" if self.shapes.is_mirrored else "addi"
                return b.exact(step, self._first, lane or 0)
            if isinstance(value, OpResult) and _is_index_arithmetic(value.op):
                return None
            return b.lane(self.vectors[value], lane or 0)

        return SliceCloner(b, provide)

    def _for_each_lane(
        self, type: Attribute | None, action: Callable[[SliceCloner, SSAValue], SSAValue | None]
    ) -> Values:
        """Writes a loop over the lanes, which LLVM unrolls. With a type it gives a vector."""

        def visit(b: Builder, lane: SSAValue, *vector: SSAValue) -> Values:
            scalar = action(self._in_lane(b, lane), lane)
            return [b.value("llvm.insertelement", (*vector, scalar, lane))] if scalar else []

        start = [self.b.poison(self.lanes.column_type(type))] if type else []
        return self.b.loop(self.b.constant(self.lanes.width), visit, start)

    def _widen(self, op: Operation) -> None:
        if canonical_name(op) == "llvm.expect":
            self.vectors[op.results[0]] = self.vector(op.operands[0])
        elif _is_short_division(op):
            self.vectors[op.results[0]] = self._divide(op)
        elif is_elementwise(op):
            new = self.lanes.elementwise(self.b, op, [*map(self.vector, op.operands)], self.mask)
            self.vectors.update(zip(op.results, new.results, strict=True))
        else:
            for result in op.results:

                def compute(
                    scalars: SliceCloner, _: SSAValue, value: SSAValue = result
                ) -> SSAValue:
                    scalars.clone(op)
                    return scalars(value)

                (self.vectors[result],) = self._for_each_lane(result.type, compute)

    def _divide(self, op: Operation) -> SSAValue:
        """Divides 32-bit integers as doubles, which is exact. They have no vector division."""
        b, name = self.b, canonical_name(op)
        lhs, rhs = map(self.vector, op.operands)
        sign, doubles = "s" if name.endswith("si") else "u", self.lanes.column_type(f64)
        ratio = b.arith("divf", *(b.value(f"arith.{sign}itofp", [x], doubles) for x in (lhs, rhs)))
        quotient = b.value(f"arith.fpto{sign}i", [ratio], lhs.type)
        if name.startswith("arith.div"):
            return quotient
        return b.arith("subi", lhs, b.arith("muli", quotient, rhs))

    # Memory

    def accumulate(self, update: Accumulation, addend: SSAValue, mask: SSAValue | None) -> None:
        """Adds each lane of `addend` where the accumulation would in that lane's iteration."""
        b, (load, _, store) = self.b, update
        assert isinstance(load, LoadOp) and isinstance(store, StoreOp)
        if self.shapes.is_contiguous(store):
            self._store(store, add(b, self._load(load, mask), addend), mask)
        elif self.shapes.layout(store) is Layout.UNIFORM:
            pointer = self._scalar(store.ptr)
            addend = b.select(mask, addend, b.zero(addend.type)) if mask else addend
            (old,) = b.like(load, [pointer]).results
            b.like(store, (horizontal_sum(b, old, addend), pointer))
        else:
            # Two lanes may add to one place, so each finishes before the next starts.
            def add_lane(scalars: SliceCloner, lane: SSAValue) -> None:
                inner, pointer = scalars.b, self._lane_address(store, scalars, lane)
                (old,) = inner.like(load, [pointer]).results
                inner.like(store, (add(inner, old, inner.lane(addend, lane)), pointer))

            self._for_each_lane(None, add_lane)

    def _lane_address(self, access: AccessOp, scalars: SliceCloner, lane: SSAValue) -> SSAValue:
        """Returns a lane's address. One that is off gets a spare word, which saves a branch."""
        b, pointer = scalars.b, scalars(access.ptr)
        if self.mask is None:
            return pointer
        spare = scratch(Builder.at(self.shapes.loop), 8)
        return b.select(b.lane(self.mask, lane), pointer, spare)

    def _lowest_address(self, access: AccessOp) -> SSAValue:
        """Returns the start of the memory of a contiguous access, whichever lanes are on."""
        b, size = self.b, access_size(access)
        ascends = self.shapes.layout(access) is Layout.ASCENDING
        if self._first_lane_runs or self.shapes.evolution.is_exact(access.ptr) or not self.mask:
            pointer = self._first_lane(access.ptr)
            return (
                pointer
                if ascends
                else b.displace(pointer, b.constant((1 - self.lanes.width) * size))
            )
        # In a lane that is off, an unsigned index such as `i - 1` may have wrapped.
        lane = self.lanes.first_active(b, self.mask)
        pointer = self._in_lane(b, lane)(access.ptr)
        position = lane if ascends else b.arith("subi", b.constant(self.lanes.width - 1), lane)
        return b.displace(pointer, b.arith("muli", position, -size))

    def _in_memory_order(self, access: AccessOp, vector: SSAValue) -> SSAValue:
        if self.shapes.layout(access) is Layout.ASCENDING:
            return vector
        return self.b.shuffle(vector, vector, range(self.lanes.width)[::-1])

    def _access(
        self, like: AccessOp, name: str, operands: Values, types: list[Attribute]
    ) -> Values:
        known = max(1, min(integer_property(like, "alignment"), access_size(like)))
        alignment = integer(known, i32 if name.startswith("llvm.intr.") else i64)
        new = self.b.op(name, operands, types, alignment=alignment)
        new.attributes |= like.attributes
        return new.results

    def _load(self, op: LoadOp, mask: SSAValue | None) -> SSAValue:
        b = self.b
        if not self.shapes.is_contiguous(op):

            def load_lane(scalars: SliceCloner, lane: SSAValue) -> SSAValue:
                return scalars.b.like(op, [self._lane_address(op, scalars, lane)]).results[0]

            return self._for_each_lane(op.result.type, load_lane)[0]
        pointer, type = self._lowest_address(op), self._stored_type(op)
        if mask:
            operands = pointer, self._in_memory_order(op, mask), b.zero(type)
            (loaded,) = self._access(op, "llvm.intr.masked.load", operands, [type])
        else:
            (loaded,) = self._access(op, "llvm.load", [pointer], [type])
        loaded = self._in_memory_order(op, loaded)
        return b.compare("ne", b.arith("andi", loaded, 1), 0) if op.result.type == i1 else loaded

    def _store(self, op: StoreOp, vector: SSAValue, mask: SSAValue | None) -> None:
        if not self.shapes.is_contiguous(op):

            def store_lane(scalars: SliceCloner, lane: SSAValue) -> None:
                pointer = self._lane_address(op, scalars, lane)
                scalars.b.like(op, (scalars.b.lane(vector, lane), pointer))

            self._for_each_lane(None, store_lane)
            return
        if element(vector.type) == i1:
            vector = self.b.value("arith.extui", [vector], self._stored_type(op))
        operands = [self._in_memory_order(op, vector), self._lowest_address(op)]
        if mask:
            self._access(
                op, "llvm.intr.masked.store", [*operands, self._in_memory_order(op, mask)], []
            )
        else:
            self._access(op, "llvm.store", operands, [])

    def _stored_type(self, access: AccessOp) -> Attribute:
        """Returns the vector type in memory, where an i1 takes a byte and not a bit."""
        type = accessed_value(access).type
        return self.lanes.column_type(i8 if type == i1 else type)

    # Control flow

    def _send(self, values: Values, targets: Values) -> list[SSAValue]:
        """Returns values as they cross the edge of a region: vectors, if their targets vary."""
        return [
            self.vector(value) if target in self.shapes.varying else self._scalar(value)
            for value, target in zip(values, targets, strict=True)
        ]

    def _receive(self, targets: Values, values: Values) -> None:
        for target, value in zip(targets, values, strict=True):
            (self.vectors if target in self.shapes.varying else self._scalars)[target] = value

    def _branch(self, op: IfOp) -> None:
        b = self.b
        if not self.shapes.diverges(op):
            arms = [self.nested(b.nested()) for _ in op.regions]
            regions = [
                arm.b.finish(arm._send(arm.write(region.block), op.results))
                for arm, region in zip(arms, op.regions, strict=True)
            ]
            self._receive(op.results, b.join(self._scalar(op.condition), *regions).results)
            return
        condition = self.vector(op.condition)
        taken = self._masked_arm(op, op.true_region.block, condition)
        others = self._masked_arm(op, op.false_region.block, b.negation(condition))
        self._receive(
            op.results, [b.select(condition, *pair) for pair in zip(taken, others, strict=True)]
        )

    def _masked_arm(self, op: IfOp, block: Block, condition: SSAValue) -> Values:
        mask = self.lanes.narrow(self.b, self.mask, condition)

        def run(b: Builder) -> Values:
            arm = self.nested(b)
            arm.mask, arm._first_lane_runs = mask, False
            return arm._send(arm.write(block), op.results)

        def skip(b: Builder) -> Values:
            return [b.zero(self.lanes.column_type(type)) for type in op.result_types]

        ops = list(block.ops)[:-1]
        if len(ops) <= _SHORT_ARM and all(map(self._can_run_for_no_lane, ops)):
            return run(self.b)
        return self.b.branch(self.lanes.any(self.b, mask), run, skip)

    def _can_run_for_no_lane(self, op: Operation) -> bool:
        if isinstance(op, AccessOp):
            return self.shapes.is_contiguous(op) and self.shapes.evolution.is_exact(op.ptr)
        return is_speculatable(op)

    def _loop(self, op: ForOp) -> None:
        index, *current = loops.body(op).args
        initial = self._send(op.iter_args, current)
        inner = self.nested(self.b.nested(value.type for value in (index, *initial)))
        inner._receive(loops.body(op).args, inner.b.block.args)
        body = inner.b.finish(inner._send(inner.write(loops.body(op)), current))
        new = self.b.repeat(self._scalar(op.ub), initial, body)
        new.attributes[VECTORISED] = UnitAttr()
        self._receive(op.results, new.results)


def _is_short_division(op: Operation) -> bool:
    is_division = canonical_name(op) in {f"arith.{name}" for name in DIVISIONS}
    return is_division and op.results[0].type == i32 and not is_speculatable(op)


def _is_index_arithmetic(op: Operation) -> bool:
    has_floats = any(map(is_float, (*op.operand_types, *op.result_types)))
    return is_speculatable(op) and not has_floats
