"""Writes a copy of each function of a unit that runs all lanes at once.

Where lanes disagree about a branch or a loop, all go every way that any does, under a mask.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from itertools import count
from typing import cast

from xdsl.dialects.builtin import ArrayAttr, StringAttr, VectorType, i1, i64
from xdsl.ir import Attribute, Block, Operation, SSAValue

from xad.dialects.ad.internal import AbortIfOp, EndTryOp, PopOp, PushOp, TapeRecycleOp, TryOp
from xad.dialects.build import Builder, Values, erase, integer
from xad.dialects.functions import enclosing_function, entry, llvm_attributes, symbol_name
from xad.dialects.marks import Mark
from xad.dialects.op_info import integer_property, is_plain_store, is_pure
from xad.dialects.ops import CallOp, ForOp, IfOp, StructuredOp
from xad.dialects.types import element
from xad.engine.batch.allocation import free, write_allocation
from xad.engine.batch.arithmetic import write_arithmetic
from xad.engine.batch.fission import run_primal_ahead
from xad.engine.batch.gather_cache import Cache
from xad.engine.batch.gather_cache_ranges import cover, strided_loads
from xad.engine.batch.inline_recursion import inline_once
from xad.engine.batch.interleave_reductions import rotate_sums
from xad.engine.batch.memory import summand, update_from, write_memory_op, write_shared_sum
from xad.engine.batch.rows import interleaving_with_rows
from xad.engine.batch.shape_analysis import Shapes, Unvectorisable, VectorisationUnit, carried_args
from xad.engine.batch.writer import Writer
from xad.ir import loops
from xad.ir.data_flow import inputs_of
from xad.ir.lanes import Lanes, VectorShape, WideValue
from xad.ir.loops import terminator
from xad.ir.symbols import private_function
from xad.ir.tape import Slot, slot_of


def _target(function: Operation) -> list[str | None]:
    """Returns what decides which vector registers a function has."""
    return [llvm_attributes(function).get(name) for name in ("target-cpu", "target-features")]


def _is_effect(op: Operation) -> bool:
    """Returns whether an op may change the primal's memory."""
    is_call = isinstance(op, CallOp) and not (is_pure(op) or Mark.INTEGERS_ONLY in op.attributes)
    return is_call or is_plain_store(op)


class Vectoriser:
    """The analyses of a unit, and the new function for each of its own."""

    def __init__(
        self,
        unit: VectorisationUnit,
        roots: Mapping[Operation, Sequence[VectorShape]],
        rename_tape: Callable[[int], int] = lambda number: number,
    ) -> None:
        """`roots` are called from outside, with parameters in these shapes."""
        given: dict[SSAValue, VectorShape] = {
            x: shape
            for root, shapes in roots.items()
            for x, shape in zip(entry(root).args, shapes, strict=True)
        }
        returned = [x for root in roots for x in terminator(entry(root)).operands]
        if unit.is_final_tangent:
            run_primal_ahead(Shapes(unit, given))
            rotate_sums(Shapes(unit, given))
        self.unit = unit
        self.shapes = Shapes(unit, given)
        self._rename_tape = rename_tape
        self.layout = interleaving_with_rows(self.shapes, list(given), returned)
        self.made: dict[Operation, Operation] = {}
        self._slots: dict[tuple[Slot, int], Slot] = {}
        self._numbers = count()
        self.in_scalars = {
            callee
            for op in unit.ops
            if (callee := unit.callee(op)) and _target(callee) != _target(enclosing_function(op))
        }
        """Functions whose callers have other vector registers, and so must pass them scalars."""

    def slot(self, old: Slot, part: int) -> Slot:
        """Returns the tape slot for one part of what an old slot held."""
        if (old, part) not in self._slots:
            self._slots[old, part] = Slot(self._rename_tape(old.tape_id), next(self._numbers))
        return self._slots[old, part]

    def part_types(self, values: Iterable[SSAValue]) -> list[Attribute]:
        lanes = Lanes(self.unit.width, Block(), self.unit.keeps_memrefs)
        return [t for x in values for t in lanes.part_types(x.type, self.layout.shape(x))]

    def signature(self, function: Operation) -> tuple[list[Attribute], list[Attribute]]:
        """Returns the types of the parts that a function takes, with any mask last, and gives."""
        body = entry(function)
        inputs = self.part_types(body.args)
        if self.shapes[body]:
            inputs.append(VectorType(i1, [self.unit.width]))
        return inputs, self.part_types(terminator(body).operands)

    def declare(
        self, like: Operation, role: str, inputs: Sequence[Attribute], outputs: Sequence[Attribute]
    ) -> Operation:
        """Adds an empty function that is named and tuned after another."""
        name = self.unit.symbols.unused(f"{symbol_name(like)}_{role}")
        function = private_function(name, Block(arg_types=inputs), outputs)
        function.location, function.attributes = like.location, dict(like.attributes)
        function.attributes.setdefault("xad_source", StringAttr(symbol_name(like)))
        if tape_id := integer_property(like, Mark.DERIVATIVE_ID):
            function.attributes[Mark.DERIVATIVE_ID] = integer(self._rename_tape(tape_id))
        if tuning := cast(ArrayAttr[Attribute] | None, like.attributes.get("passthrough")):
            # This attribute would have LLVM split vectors that the machine has registers for.
            kept = (item for item in tuning if "min-legal-vector-width" not in str(item))
            function.attributes["passthrough"] = ArrayAttr(kept)
        return self.unit.symbols.add(function)

    def run(self) -> None:
        """Adds the new functions to the module: all of them, or none."""
        for function in self.unit.functions.values():
            sides = (self._passed(function, side) for side in self.signature(function))
            self.made[function] = self.declare(function, f"x{self.unit.width}", *sides)
        try:
            for old, new in self.made.items():
                _FunctionWriter(self, Builder(entry(new), None, old.location)).function(old)
        except Unvectorisable:
            for new in self.made.values():
                erase(self.unit.symbols.pop(symbol_name(new)))
            raise
        if not self._slots:  # A slot of a tape has one push and one pop, which cannot be copied.
            for new in self.made.values():
                inline_once(new, self.unit.symbols)

    def _is_split(self, function: Operation, type: Attribute) -> bool:
        """Returns whether a part of this type is passed to or from a function as N scalars."""
        return function in self.in_scalars and type == VectorType(element(type), [self.unit.width])

    def _passed(self, function: Operation, types: Sequence[Attribute]) -> list[Attribute]:
        """Returns the types of what `split` gives."""
        passed: list[Attribute] = []
        for type in types:
            passed += (
                [element(type)] * self.unit.width if self._is_split(function, type) else [type]
            )
        return passed

    def split(self, b: Builder, function: Operation, parts: Values) -> list[SSAValue]:
        """Returns parts as they are passed to or from a function."""
        passed: list[SSAValue] = []
        for part in parts:
            if self._is_split(function, part.type):
                passed += (b.lane(part, lane) for lane in range(self.unit.width))
            else:
                passed.append(part)
        return passed

    def rejoin(
        self, b: Builder, function: Operation, types: Sequence[Attribute], passed: Values
    ) -> list[SSAValue]:
        """Undoes `split`, for parts of these types."""
        rest = iter(passed)
        lanes = range(self.unit.width)
        return [
            b.vector(t, [next(rest) for _ in lanes]) if self._is_split(function, t) else next(rest)
            for t in types
        ]

    def call(
        self,
        b: Builder,
        lanes: Lanes,
        function: Operation,
        arguments: Iterable[WideValue],
        mask: SSAValue | None = None,
    ) -> tuple[Operation, list[WideValue]]:
        """Writes a call to the vectorised `function`, and returns it and its results."""
        body = entry(function)
        shape = self.layout.shape
        pairs = zip(arguments, body.args, strict=True)
        parts = [part for wide, x in pairs for part in lanes.parts(b, wide, shape(x))]
        if self.shapes[body]:
            parts.append(lanes.everyone(b, mask))
        call = b.call(self.made[function], self.split(b, function, parts))
        results = iter(self.rejoin(b, function, self.signature(function)[1], call.results))
        return call, [lanes.take(results, x.type, shape(x)) for x in terminator(body).operands]


class _FunctionWriter(Writer):
    """The writer of one function, which handles control flow, calls and the tape itself."""

    def __init__(self, vectoriser: Vectoriser, b: Builder) -> None:
        super().__init__(vectoriser.layout, b)
        self.vectoriser = vectoriser

    def function(self, old: Operation) -> None:
        vectoriser = self.vectoriser
        body = entry(old)
        parts = vectoriser.rejoin(self.b, old, vectoriser.signature(old)[0], self.b.block.args)
        self.mask = parts.pop() if vectoriser.shapes[body] else None
        self.receive(body.args, parts)
        returned = self.write(body)
        parts = self.send(returned, self.shapes(returned))
        for memory in self.heap:
            free(self.b, self.unit, memory)
        self.b.op("func.return", vectoriser.split(self.b, old, parts))

    def write(self, block: Block) -> Values:
        """Writes all of a block but its terminator, whose operands it returns."""
        op = cast(Operation, block.first_op)
        last = terminator(block)
        while op is not last:
            self.b.location = op.location
            written = self._update(op)
            if written is None:
                self._op(op)
                written = op
            op = cast(Operation, written.next_op)
        return last.operands

    def _varies(self, op: Operation) -> bool:
        return any(self.vectoriser.shapes[x] for x in (*inputs_of(op), *op.results))

    def _update(self, load: Operation) -> Operation | None:
        """Writes a whole update of memory that lanes may share, if one starts at this op.

        Each lane must store before the next loads, or an addition would be lost. Returns the last
        op of the update, or None if nothing was written.
        """
        if not self.unit.adds_up or not (ops := update_from(load)):
            return None
        if self.layout.is_private(load.operands[0]):
            return None
        if load in self.layout.cached and not self.mask:
            (addend,) = self.columns(cast(SSAValue, summand(ops)))
            Cache.of(self, load, load.operands[0]).add(self.b, addend, self.is_covered)
        elif any(map(self.layout.shape, load.operands)):
            for op in ops:
                if not self._varies(op):
                    self.copy(op)
            self.lane_by_lane([op for op in ops if self._varies(op)])
        elif self.unit.is_batch and (extra := summand(ops)):
            write_shared_sum(self, ops, extra)
        else:
            return None
        return ops[-1]

    def _op(self, op: Operation) -> None:
        """Writes one op: once if the lanes share it, as vector code if it can, or lane by lane."""
        if op.name.startswith(("ad.tape_", "ad.push", "ad.pop")) and any(
            map(self.layout.shape, op.operands[:1])
        ):
            raise Unvectorisable(op, "keeps a tape in memory that has a shadow")
        if isinstance(op, TapeRecycleOp):
            raise Unvectorisable(op, "recycles a shadow")
        if self.unit.is_batch and isinstance(op, (TryOp, EndTryOp)):
            pass  # Independent lanes call nothing that throws.
        elif isinstance(op, StructuredOp):
            self._structure(op)
        elif callee := self.unit.callee(op):
            arguments = map(self.wide, op.operands)
            call, results = self.vectoriser.call(self.b, self.lanes, callee, arguments, self.mask)
            call.attributes |= op.attributes
            for old, wide in zip(op.results, results, strict=True):
                self.define(old, wide)
        elif isinstance(op, (PushOp, PopOp)):
            self._tape(op)
        elif not self._varies(op):
            if self.mask and not self.unit.is_batch and _is_effect(op):
                raise Unvectorisable(op, "changes the primal in a way that depends on a shadow")
            self.copy(op)
        elif isinstance(op, AbortIfOp):
            failing = self.lanes.narrow(self.b, self.mask, *self.columns(op.condition))
            self.b.like(op, [self.lanes.any(self.b, failing)])
        elif not (
            write_arithmetic(self, op) or write_memory_op(self, op) or write_allocation(self, op)
        ):
            self.lane_by_lane([op])

    def _tape(self, op: PushOp | PopOp) -> None:
        """Writes a push or a pop for each part of the value."""
        tape = self.value(op.tape)
        slot = partial(self.vectoriser.slot, slot_of(op))
        shape = self.layout.shape(slot_of(op))
        if isinstance(op, PopOp):
            types = enumerate(self.lanes.part_types(op.value.type, shape))
            self.receive(op.results, [slot(n).pop(self.b, tape, type) for n, type in types])
        else:
            for n, part in enumerate(self.send([op.value], [shape])):
                slot(n).push(self.b, tape, part)

    def _structure(self, op: Operation) -> None:
        shapes = self.vectoriser.shapes
        if not shapes.diverges(op):
            return self._branch(op) if isinstance(op, IfOp) else self._loop(op)
        if shapes.runs_both_ways(op):
            raise Unvectorisable(op, "writes and reads a tape where lanes go different ways")
        return self._masked_branch(op) if isinstance(op, IfOp) else self._masked_loop(op)

    def _arm(self, block: Block, results: Values, b: Builder, mask: SSAValue | None) -> Values:
        with self.into(b, mask):
            return self.send(self.write(block), self.shapes(results))

    def _branch(self, op: IfOp) -> None:
        arms = (
            lambda b, block=region.block: self._arm(block, op.results, b, self.mask)
            for region in op.regions
        )
        self.receive(op.results, self.b.branch(self.value(op.condition), *arms))

    def _masked_branch(self, op: IfOp) -> None:
        """Writes both arms, each of which runs if any lane takes it, and blends their results."""
        (condition,) = self.columns(op.condition)
        # The second arm's pushes are on top of the first's.
        if self.vectoriser.shapes.runs_backwards(op):
            no = self._masked_arm(op, condition, False)
            yes = self._masked_arm(op, condition, True)
        else:
            yes = self._masked_arm(op, condition, True)
            no = self._masked_arm(op, condition, False)
        for result, if_true, if_false in zip(op.results, yes, no, strict=True):
            self.define(result, self.lanes.blend(self.b, condition, if_true, if_false))

    def _masked_arm(self, op: IfOp, condition: SSAValue, outcome: bool) -> list[WideValue]:
        b = self.b
        lanes = self.lanes
        block = (op.true_region if outcome else op.false_region).block
        if block.first_op is block.last_op:
            return [self.wide(value) for value in terminator(block).operands]

        def skip(b: Builder) -> Values:
            return [part for x in op.results for part in lanes.zero(b, x.type, VectorShape.VARYING)]

        mask = lanes.narrow(b, self.mask, condition if outcome else b.negation(condition))
        run = partial(self._arm, block, op.results, mask=mask)
        parts = iter(b.branch(lanes.any(b, mask), run, skip))
        return [lanes.take(parts, result.type, VectorShape.VARYING) for result in op.results]

    def _loop(self, op: Operation) -> None:
        """Writes a loop that all lanes run alike. It may get a version that checks no caches."""

        def version(b: Builder, is_covered: bool) -> Values:
            with self.into(b, None):
                self.is_covered = is_covered
                return self._repeat(op)

        if not self.mask and (loads := strided_loads(op, self.layout)):
            arms = (partial(version, is_covered=is_covered) for is_covered in (True, False))
            parts = self.b.branch(cover(self, op, loads), *arms)
        else:
            parts = self._repeat(op)
        self.receive(op.results, parts)

    def _repeat(self, op: Operation) -> Values:
        block = loops.body(op)
        args = loops.iter_args(op)
        shapes = self.shapes(arg.current for arg in args)
        start = self.send((arg.initial for arg in args), shapes)
        types = [part.type for part in start]
        if isinstance(op, ForOp):
            types.insert(0, loops.induction_variable(op).type)
        inner = self.b.nested(types)
        with self.into(inner, self.mask):
            self.receive(block.args, inner.block.args)
            self.write(block)
            nexts = self.send((arg.next for arg in args), shapes)
        if isinstance(op, ForOp):
            loop = self.b.repeat(self.value(loops.trip_count(op)), start, inner.finish(nexts))
        else:
            loop = self.b.repeat_while(start, inner.block, self.value(loops.control(op)[0]), nexts)
        loop.attributes |= op.attributes
        return loop.results

    def _iterate(self, op: Operation, b: Builder, mask: SSAValue, parts: Values) -> list[SSAValue]:
        """Writes one iteration, after which the lanes that sat it out carry what they did
        before."""
        carried = carried_args(op)
        with self.into(b, mask):
            self.receive((arg.current for arg in carried), parts)
            self.write(loops.body(op))
            blends = [
                self.lanes.blend(b, mask, self.wide(arg.next), self.wide(arg.current))
                for arg in carried
            ]
        return [part for blend in blends for part in blend.parts]

    def _masked_loop(self, op: Operation) -> None:
        carried = carried_args(op)
        start = self.send((arg.initial for arg in carried), [VectorShape.VARYING] * len(carried))
        write = self._masked_for if isinstance(op, ForOp) else self._masked_while
        self.receive(op.results, write(op, start))

    def _masked_for(self, op: Operation, start: Values) -> Values:
        """Writes a loop for as many trips as any lane makes.

        The lanes start together. Or they end together, to mirror a loop in which they started so.
        """
        b = self.b
        lanes = self.lanes
        induction = loops.induction_variable(op)
        (trips,) = self.columns(loops.trip_count(op))
        trips = b.arith("maxsi", lanes.narrow(b, self.mask, trips), 0)
        most = b.loop(
            b.constant(lanes.width),
            lambda b, n, so_far: [b.arith("maxsi", so_far, b.lane(trips, n))],
            [b.constant(0)],
        )[0]

        def iterate(b: Builder, index: SSAValue, *parts: SSAValue) -> Values:
            indices = lanes.splat(b, index)
            if self.layout.shape(induction):
                indices = b.arith("subi", indices, b.arith("subi", lanes.splat(b, most), trips))
                self.wides[induction] = lanes.varying(b, induction.type, [indices])
            else:
                self.uniforms[induction] = b.resize(index, induction.type)
            # As unsigned, the negative index of a lane that has yet to start is out of range too.
            return self._iterate(op, b, b.compare("ult", indices, trips), parts)

        return b.loop(most, iterate, start)

    def _masked_while(self, op: Operation, start: Values) -> Values:
        """Writes a loop that goes on while any lane does. Its first result is each lane's trip
        count."""
        b = self.b
        lanes = self.lanes
        induction = loops.iter_args(op)[0]
        trips = b.zero(lanes.column_type(i64))
        start = [self.value(induction.initial), lanes.everyone(b, self.mask), trips, *start]
        inner = b.nested(x.type for x in start)
        self.uniforms[induction.current], mask, trips, *parts = inner.block.args
        nexts = self._iterate(op, inner, mask, parts)
        trips = inner.select(
            mask, lanes.splat(inner, inner.resize(self.value(induction.next), i64)), trips
        )
        mask = lanes.narrow(inner, mask, *lanes.columns(inner, self.wide(loops.control(op)[0])))
        nexts = [self.value(induction.next), mask, trips, *nexts]
        return b.repeat_while(start, inner.block, lanes.any(inner, mask), nexts).results[2:]
