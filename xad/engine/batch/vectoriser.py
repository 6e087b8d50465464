"""Writes a copy of each function of a unit that runs all lanes at once.

Where lanes disagree about a branch or a loop, all go every way that any does, under a mask.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from itertools import count
from typing import cast

from xdsl.dialects.builtin import ArrayAttr, StringAttr, i1, i64
from xdsl.ir import Attribute, Block, Operation, SSAValue

from xad.dialects.build import Builder, Values, erase, integer
from xad.dialects.functions import CALLS, enclosing_function, entry, llvm_attributes, symbol_name
from xad.dialects.op_info import integer_property, is_plain_store, is_pure
from xad.dialects.types import element, is_vector
from xad.engine.batch.allocation import free, write_allocation
from xad.engine.batch.arithmetic import write_arithmetic
from xad.engine.batch.fission import run_primal_ahead
from xad.engine.batch.gather_cache_ranges import cover, walks_of
from xad.engine.batch.inline_recursion import inline_once
from xad.engine.batch.interleave_reductions import rotate_sums
from xad.engine.batch.interleaving import Interleaving
from xad.engine.batch.memory import summand, update_from, write_memory_op, write_shared_sum
from xad.engine.batch.shape_analysis import Forms, Unvectorisable, VectorisationUnit
from xad.engine.batch.writer import Writer
from xad.ir import loops
from xad.ir.data_flow import inputs_of
from xad.ir.lanes import Lanes, VectorShape, WideValue
from xad.ir.loops import LOOPS, terminator
from xad.ir.symbols import private_function
from xad.ir.tape import Slot, slot_of


def _target(function: Operation) -> list[str | None]:
    return [llvm_attributes(function).get(name) for name in ("target-cpu", "target-features")]


def _is_effect(op: Operation) -> bool:
    is_call = op.name in CALLS and not (is_pure(op) or "xad_integers_only" in op.attributes)
    return is_call or is_plain_store(op)


class Vectoriser:
    def __init__(
        self,
        unit: VectorisationUnit,
        roots: Mapping[Operation, Sequence[VectorShape]],
        family: Callable[[int], int] = lambda number: number,
    ) -> None:
        """`roots` are called from outside, with parameters in these forms.

        `family` renames tapes.
        """
        given: dict[SSAValue, VectorShape] = {
            x: form
            for root, forms in roots.items()
            for x, form in zip(entry(root).args, forms, strict=True)
        }
        returned = [x for root in roots for x in terminator(entry(root)).operands]
        if unit.is_final_tangent:
            run_primal_ahead(Forms(unit, given))
            rotate_sums(Forms(unit, given))
        self.unit, self.forms, self.family = unit, Forms(unit, given), family
        self.layout = Interleaving(self.forms, [*given, *returned])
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
        if (old, part) not in self._slots:
            self._slots[old, part] = Slot(self.family(old.family), next(self._numbers))
        return self._slots[old, part]

    def part_types(self, values: Iterable[SSAValue]) -> list[Attribute]:
        lanes = Lanes(self.unit.width, Block(), self.unit.keeps_memrefs)
        return [t for x in values for t in lanes.part_types(x.type, self.layout.form(x))]

    def signature(self, function: Operation) -> tuple[list[Attribute], list[Attribute]]:
        """The types of the parts that it takes, after them any mask, and of those that it gives."""
        body, mask = entry(function), Lanes(self.unit.width, Block()).column_type(i1)
        inputs = self.part_types(body.args) + [mask] * bool(self.forms[body])
        return inputs, self.part_types(terminator(body).operands)

    def declare(
        self, like: Operation, role: str, inputs: Sequence[Attribute], outputs: Sequence[Attribute]
    ) -> Operation:
        name = self.unit.symbols.unused(f"{symbol_name(like)}_{role}")
        function = private_function(name, Block(arg_types=inputs), outputs)
        function.location, function.attributes = like.location, dict(like.attributes)
        function.attributes.setdefault("xad_source", StringAttr(symbol_name(like)))
        if family := integer_property(like, "xad_derivative_id"):
            function.attributes["xad_derivative_id"] = integer(self.family(family))
        if tuning := cast(ArrayAttr[Attribute] | None, like.attributes.get("passthrough")):
            # It would have LLVM split vectors that the machine has registers for.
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
        is_column = is_vector(type) and type == Lanes(self.unit.width, Block()).column_type(
            element(type)
        )
        return is_column and function in self.in_scalars

    def _passed(self, function: Operation, types: Sequence[Attribute]) -> list[Attribute]:
        return [
            passed
            for t in types
            for passed in ([element(t)] * self.unit.width if self._is_split(function, t) else [t])
        ]

    def split(self, b: Builder, function: Operation, parts: Values) -> list[SSAValue]:
        lanes = range(self.unit.width)
        return [
            passed
            for x in parts
            for passed in (
                [b.lane(x, n) for n in lanes] if self._is_split(function, x.type) else [x]
            )
        ]

    def rejoin(
        self, b: Builder, function: Operation, types: Sequence[Attribute], passed: Values
    ) -> list[SSAValue]:
        rest, lanes = iter(passed), range(self.unit.width)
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
        """Calls the vectorised `function`. Gives the call and its results."""
        body, form = entry(function), self.layout.form
        pairs = zip(arguments, body.args, strict=True)
        parts = [part for wide, x in pairs for part in lanes.parts(b, wide, form(x))]
        parts += [lanes.everyone(b, mask)] if self.forms[body] else []
        call = b.call(self.made[function], self.split(b, function, parts))
        results = iter(self.rejoin(b, function, self.signature(function)[1], call.results))
        return call, [lanes.take(results, x.type, form(x)) for x in terminator(body).operands]


class _FunctionWriter(Writer):
    def __init__(self, vectoriser: Vectoriser, b: Builder) -> None:
        super().__init__(vectoriser.layout, b)
        self.vectoriser = vectoriser

    def function(self, old: Operation) -> None:
        v, body = self.vectoriser, entry(old)
        parts = v.rejoin(self.b, old, v.signature(old)[0], self.b.block.args)
        self.mask = parts.pop() if v.forms[body] else None
        self.receive(body.args, parts)
        returned = self.write(body)
        parts = self.send(returned, self.forms(returned))
        for memory in self.heap:
            free(self.b, self.unit, memory)
        self.b.op("func.return", v.split(self.b, old, parts))

    def write(self, block: Block) -> Values:
        """Writes all of a block but its terminator, whose operands it gives."""
        op, last = cast(Operation, block.first_op), terminator(block)
        while op is not last:
            self.b.location = op.location
            op = cast(Operation, (self._update(op) or self._op(op) or op).next_op)
        return last.operands

    def _varies(self, op: Operation) -> bool:
        return any(self.vectoriser.forms[x] for x in (*inputs_of(op), *op.results))

    def _update(self, load: Operation) -> Operation | None:
        """Each lane finishes adding to memory before the next starts. Gives the last op written."""
        if not self.unit.adds_up or not (ops := update_from(load)):
            return None
        if self.layout.is_private(load.operands[0]):
            return None
        if any(map(self.layout.form, load.operands)):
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
        if op.name.startswith(("ad.tape_", "ad.push", "ad.pop")) and any(
            map(self.layout.form, op.operands[:1])
        ):
            raise Unvectorisable(op, "keeps a tape in memory that has a shadow")
        if self.unit.is_batch and op.name in ("ad.try", "ad.end_try"):
            pass  # Independent lanes call nothing that throws.
        elif op.name == "scf.if" or op.name in LOOPS:
            self._structure(op)
        elif callee := self.unit.callee(op):
            arguments = map(self.wide, op.operands)
            call, results = self.vectoriser.call(self.b, self.lanes, callee, arguments, self.mask)
            call.attributes |= op.attributes
            for old, wide in zip(op.results, results, strict=True):
                self.define(old, wide)
        elif op.name in ("ad.push", "ad.pop"):
            self._tape(op)
        elif not self._varies(op):
            if self.mask and not self.unit.is_batch and _is_effect(op):
                raise Unvectorisable(op, "changes the primal in a way that depends on a shadow")
            self.copy(op)
        elif op.name == "ad.abort_if":
            failing = self.lanes.narrow(self.b, self.mask, *self.columns(op.operands[0]))
            self.b.like(op, [self.lanes.any(self.b, failing)])
        elif not any(w(self, op) for w in (write_arithmetic, write_memory_op, write_allocation)):
            self.lane_by_lane([op])

    def _tape(self, op: Operation) -> None:
        old, tape, slot = slot_of(op), self.value(op.operands[0]), self.vectoriser.slot
        form = self.layout.form(old)
        if op.results:
            types = enumerate(self.lanes.part_types(op.results[0].type, form))
            self.receive(op.results, [slot(old, n).pop(self.b, tape, t) for n, t in types])
        else:
            for n, part in enumerate(self.send(op.operands[1:], [form])):
                slot(old, n).push(self.b, tape, part)

    def _structure(self, op: Operation) -> None:
        forms = self.vectoriser.forms
        if not forms.diverges(op):
            return self._branch(op) if op.name == "scf.if" else self._loop(op)
        if forms.runs_both_ways(op):
            raise Unvectorisable(op, "writes and reads a tape where lanes go different ways")
        return self._masked_branch(op) if op.name == "scf.if" else self._masked_loop(op)

    def _arm(self, block: Block, results: Values, b: Builder, mask: SSAValue | None) -> Values:
        with self.into(b, mask):
            return self.send(self.write(block), self.forms(results))

    def _branch(self, op: Operation) -> None:
        arms = (
            lambda b, block=region.block: self._arm(block, op.results, b, self.mask)
            for region in op.regions
        )
        self.receive(op.results, self.b.branch(self.value(op.operands[0]), *arms))

    def _masked_branch(self, op: Operation) -> None:
        b, lanes, (condition,) = self.b, self.lanes, self.columns(op.operands[0])
        sides: dict[int, list[WideValue]] = {}

        def skip(b: Builder) -> Values:
            return [part for x in op.results for part in lanes.zero(b, x.type, VectorShape.VARYING)]

        for side in (1, 0) if self.vectoriser.forms.runs_backwards(op) else (0, 1):
            block = op.regions[side].block
            if block.first_op is block.last_op:
                sides[side] = [self.wide(x) for x in terminator(block).operands]
                continue
            mask = lanes.narrow(b, self.mask, b.negation(condition) if side else condition)
            parts = iter(
                b.branch(
                    lanes.any(b, mask),
                    lambda b, block=block, mask=mask: self._arm(block, op.results, b, mask),
                    skip,
                )
            )
            sides[side] = [lanes.take(parts, x.type, VectorShape.VARYING) for x in op.results]
        for result, yes, no in zip(op.results, sides[0], sides[1], strict=True):
            self.define(result, lanes.blend(b, condition, yes, no))

    def _loop(self, op: Operation) -> None:
        def version(b: Builder, is_covered: bool) -> Values:
            with self.into(b, None):
                self.is_covered = is_covered
                return self._repeat(op)

        if not self.mask and (walks := walks_of(op, self.layout)):
            arms = (partial(version, is_covered=is_covered) for is_covered in (True, False))
            parts = self.b.branch(cover(self, op, walks), *arms)
        else:
            parts = self._repeat(op)
        self.receive(op.results, parts)

    def _repeat(self, op: Operation) -> Values:
        block, is_counted = loops.body(op), op.name == "scf.for"
        initial, current, following = ([c[n] for c in loops.iter_args(op)] for n in range(3))
        forms = self.forms(current)
        start = self.send(initial, forms)
        inner = self.b.nested(x.type for x in (*block.args[:is_counted], *start))
        with self.into(inner, self.mask):
            self.receive(block.args, inner.block.args)
            self.write(block)
            nexts = self.send(following, forms)
        if is_counted:
            loop = self.b.repeat(self.value(loops.trip_count(op)), start, inner.finish(nexts))
        else:
            loop = self.b.repeat_while(start, inner.block, self.value(loops.control(op)[0]), nexts)
        loop.attributes |= op.attributes
        return loop.results

    def _iterate(self, op: Operation, b: Builder, mask: SSAValue, parts: Values) -> list[SSAValue]:
        """One iteration, after which the lanes that sat it out carry what they did before."""
        carried = loops.iter_args(op)[op.name == "scf.while" :]
        with self.into(b, mask):
            self.receive((c.current for c in carried), parts)
            self.write(loops.body(op))
            blends = [
                self.lanes.blend(b, mask, self.wide(c.next), self.wide(c.current)) for c in carried
            ]
        return [part for blend in blends for part in blend.parts]

    def _masked_loop(self, op: Operation) -> None:
        carried = loops.iter_args(op)[op.name == "scf.while" :]
        start = self.send((c.initial for c in carried), [VectorShape.VARYING] * len(carried))
        write = self._masked_for if op.name == "scf.for" else self._masked_while
        self.receive(op.results, write(op, start))

    def _masked_for(self, op: Operation, start: Values) -> Values:
        """Lanes start together; or end together, to mirror a loop in which they started so."""
        b, lanes, counter = self.b, self.lanes, loops.induction_variable(op)
        (trips,) = self.columns(loops.trip_count(op))
        trips = b.arith("maxsi", lanes.narrow(b, self.mask, trips), 0)
        most = b.loop(
            b.constant(lanes.width),
            lambda b, n, so_far: [b.arith("maxsi", so_far, b.lane(trips, n))],
            [b.constant(0)],
        )[0]

        def iterate(b: Builder, index: SSAValue, *parts: SSAValue) -> Values:
            indices = lanes.splat(b, index)
            if self.layout.form(counter):
                indices = b.arith("subi", indices, b.arith("subi", lanes.splat(b, most), trips))
                self.wides[counter] = lanes.spread(b, counter.type, [indices])
            else:
                self.uniforms[counter] = b.resize(index, counter.type)
            return self._iterate(op, b, b.compare("ult", indices, trips), parts)

        return b.loop(most, iterate, start)

    def _masked_while(self, op: Operation, start: Values) -> Values:
        b, lanes, counter = self.b, self.lanes, loops.iter_args(op)[0]
        trips = b.zero(lanes.column_type(i64))
        start = [self.value(counter.initial), lanes.everyone(b, self.mask), trips, *start]
        inner = b.nested(x.type for x in start)
        self.uniforms[counter.current], mask, trips, *parts = inner.block.args
        nexts = self._iterate(op, inner, mask, parts)
        trips = inner.select(
            mask, lanes.splat(inner, inner.resize(self.value(counter.next), i64)), trips
        )
        mask = lanes.narrow(inner, mask, *lanes.columns(inner, self.wide(loops.control(op)[0])))
        nexts = [self.value(counter.next), mask, trips, *nexts]
        return b.repeat_while(start, inner.block, lanes.any(inner, mask), nexts).results[2:]
