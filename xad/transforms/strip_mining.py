"""Rewrites a counted loop as strips of iterations, each of which goes through several stages.

Every stage is a loop of its own over the strip, and what one hands to another goes through a small
array. The caller has made sure that memory allows the new order.
"""

from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import islice
from typing import cast

from xdsl.dialects.builtin import i1, i8, i64
from xdsl.ir import Attribute, Block, Operation, OpResult, SSAValue

from xad.dialects.build import Builder, Values, replace
from xad.dialects.functions import enclosing_function, entry
from xad.dialects.layout import size_of
from xad.dialects.op_info import is_pure
from xad.dialects.types import is_float, is_scalar
from xad.graphs import reachable
from xad.ir import loops
from xad.ir.descriptors import from_storable, storable, to_storable
from xad.ir.loops import is_inside, terminator
from xad.ir.tape import region
from xad.ir.walk import operations

_LONGEST_BODY = 600
Stage = Sequence[Operation]
Moves = Sequence[tuple[SSAValue, SSAValue]]
"""Values that cross the edge of a region: each target, with its source."""


def is_worth_stripping(loop: Operation) -> bool:
    beyond = islice(operations(loops.body(loop)), _LONGEST_BODY, None)
    return loops.may_be_long(loop) and not any(beyond)


def inputs_of(op: Operation) -> Iterator[SSAValue]:
    return (x for inner in op.walk() for x in inner.operands if not is_inside(x, op))


class Strips:
    _start: SSAValue
    _length: SSAValue
    """Of the strip that is being written."""

    def __init__(
        self,
        loop: Operation,
        size: int,
        sunk: Collection[Operation] = (),
        indices: Collection[Operation] = (),
    ) -> None:
        """`sunk` are the loops and branches inside that run once for a whole strip, and `indices`
        the loads that any stage may do again."""
        self.loop, self.size, self.sunk, self._indices = loop, size, sunk, indices
        self.made: list[Operation] = []
        """The loop of each stage that has anything to do."""
        self.is_uniform, self.is_cheap = cache(self._is_uniform), cache(self._find_cheap)
        self._uniform: dict[SSAValue, SSAValue] = {}
        self._arrays: dict[SSAValue, SSAValue] = {}
        self._carried: dict[SSAValue, SSAValue] = {}

    @staticmethod
    def around_inner_loops(loop: Operation, size: int) -> "Strips | None":
        """If it has some, and they run alike in all its iterations."""
        inner = [op for op in operations(loops.body(loop)) if op.name in loops.LOOPS]
        sunk = reachable(inner, lambda op: [p for p in [op.parent_op()] if p and p is not loop])
        strips = Strips(loop, size, sunk)
        is_alike = (
            op.name != "scf.while" and all(map(strips.is_uniform, loops.control(op))) for op in sunk
        )
        return strips if inner and all(is_alike) else None

    def _is_uniform(self, value: SSAValue) -> bool:
        """Whether it is the same for all of a strip."""
        if not is_inside(value, self.loop):
            return True
        if isinstance(value, OpResult):
            return is_pure(value.op) and all(map(self.is_uniform, value.op.operands))
        owner = cast(Operation, loops.block_of(value).parent_op())
        return owner in self.sunk and value is loops.induction_variable(owner)

    def _find_cheap(self, value: SSAValue) -> bool:
        """Whether it is an index or an address, which LLVM must see for what it is."""
        if self.is_uniform(value) or value is loops.induction_variable(self.loop):
            return True
        if not isinstance(value, OpResult) or is_float(value.type):
            return False
        is_repeatable = is_pure(value.op) or value.op in self._indices
        return is_repeatable and all(map(self.is_cheap, value.op.operands))

    def is_free(self, op: Operation) -> bool:
        """Whether it belongs to no stage, and is done again wherever it is wanted."""
        return bool(op.results) and all(map(self.is_cheap, op.results))

    def can_stage(self, stages: Sequence[Stage]) -> bool:
        """Whether each carried value keeps to one stage, and only scalars pass between stages."""
        stage_of = {
            inner: n for n, stage in enumerate(stages) for op in stage for inner in op.walk()
        }
        for c in loops.iter_args(self.loop):
            users = (use.operation for use in c.current.uses)
            first, *others = {stage_of.get(cast(Operation, op)) for op in (*users, c.next.owner)}
            if others or first is None or stages[first][0] in self.sunk or self.is_cheap(c.next):
                return False
        values = (result for op in stage_of for result in op.results)
        return all(is_scalar(value.type) or self.is_cheap(value) for value in values)

    def rewrite(self, stages: Sequence[Stage]) -> Operation:
        """Gives the loop over strips."""
        b, count = Builder.at(self.loop), loops.trip_count(self.loop)
        current = loops.body(self.loop).args[1:]

        def strip(b: Builder, number: SSAValue, *carried: SSAValue) -> Values:
            self._start = b.exact("muli", number, self.size)
            self._length = b.arith("minsi", b.exact("subi", count, self._start), self.size)
            self._carried = dict(zip(current, carried, strict=True))
            self._stages(b, stages, ())
            return list(self._carried.values())

        strips = b.arith(
            "divui", b.arith("addi", b.arith("maxsi", count, 0), self.size - 1), self.size
        )
        inner = b.nested(loops.body(self.loop).arg_types)
        new = b.repeat(
            strips, self.loop.operands[3:], inner.finish(strip(inner, *inner.block.args))
        )
        replace(self.loop, new.results)
        return new

    def split(self, block: Block) -> list[Stage]:
        """A block's stages, when the only reason for any is the ops that are sunk."""
        stages: list[list[Operation]] = [[]]
        for op in list(block.ops)[:-1]:
            if op in self.sunk:
                stages += [[op], []]
            else:
                stages[-1].append(op)
        return list(stages)

    def _stages(self, b: Builder, stages: Sequence[Stage], last: Moves) -> None:
        outer = dict(self._uniform)
        for stage, following in zip(stages, [*stages[1:], ()], strict=True):
            if stage and stage[0] in self.sunk:
                self._sink(b, stage[0])
            elif following and following[0] in self.sunk and following[0].name == "scf.for":
                self._run(b, stage, [(c.current, c.initial) for c in loops.iter_args(following[0])])
            else:
                self._run(b, stage, last if stage is stages[-1] else ())
        self._uniform = outer

    def _sink(self, b: Builder, op: Operation) -> None:
        def body(b: Builder, block: Block, targets: Values) -> None:
            moves = list(zip(targets, terminator(block).operands, strict=True))
            self._stages(b, self.split(block), moves)

        if op.name == "scf.if":
            arms = (lambda b, arm=region.block: body(b, arm, op.results) for region in op.regions)
            b.branch(self._once(b, op.operands[0]), *arms)
            return

        def iterate(b: Builder, counter: SSAValue) -> None:
            self._uniform[loops.induction_variable(op)] = counter
            body(b, loops.body(op), loops.body(op).args[1:])

        self._arrays |= {c.final: self._array(c.current) for c in loops.iter_args(op)}
        b.loop(self._once(b, loops.trip_count(op)), iterate)

    def _once(self, b: Builder, value: SSAValue) -> SSAValue:
        if is_inside(value, self.loop) and value not in self._uniform:
            op = cast(OpResult, value).op
            again = b.like(op, [self._once(b, x) for x in op.operands])
            self._uniform |= zip(op.results, again.results, strict=True)
        return self._uniform.get(value, value)

    def _array(self, value: SSAValue) -> SSAValue:
        if value not in self._arrays:
            b = Builder.at_start(entry(enclosing_function(self.loop)))
            self._arrays[value] = b.alloca(b.constant(self.size * size_of(_stored(value))), 64)
        return self._arrays[value]

    def _run(self, around: Builder, stage: Stage, moves: Moves) -> None:
        ops = [op for op in stage if not self.is_free(op)]
        own = {inner for op in ops for inner in op.walk()}
        ending = terminator(loops.body(self.loop))
        carried = [
            c
            for c in loops.iter_args(self.loop)
            if c.next.owner in own or any(use.operation in own for use in c.current.uses)
        ]
        if not (ops or moves):
            return
        b = around.nested([self._start.type, *(c.current.type for c in carried)])
        index = b.resize(b.block.args[0], i64)
        known = dict[SSAValue, SSAValue](
            zip((c.current for c in carried), b.block.args[1:], strict=True)
        )
        known[loops.induction_variable(self.loop)] = b.exact("addi", self._start, b.block.args[0])

        def access(op: Operation, value: SSAValue) -> None:
            if tag := region(
                self.loop, f"strip {list(self._arrays.values()).index(self._array(value))}"
            ):
                op.attributes["xad_alias_scope"] = tag

        def get(value: SSAValue) -> SSAValue:
            if self.is_uniform(value):
                return self._once(around, value)
            if value not in known and self.is_cheap(value):
                op = cast(OpResult, value).op
                known.update(
                    zip(op.results, b.like(op, [*map(get, op.operands)]).results, strict=True)
                )
            if value not in known:
                loaded = b.load(b.offset(self._array(value), index, _stored(value)), _stored(value))
                access(cast(OpResult, loaded).op, value)
                known[value] = from_storable(b, loaded, value.type)
            return known[value]

        def put(target: SSAValue, new: SSAValue) -> None:
            new = b.resize(new, i8, signed=False) if new.type == i1 else to_storable(b, new)
            access(b.store(new, b.offset(self._array(target), index, new.type)), target)

        for op in ops:
            mapping = {x: get(x) for x in inputs_of(op)}
            known.update(zip(op.results, b.insert(op.clone(mapping)).results, strict=True))
            for result in op.results:
                if any(
                    use.operation not in own and use.operation is not ending for use in result.uses
                ):
                    put(result, known[result])
        for target, new in [(target, get(source)) for target, source in moves]:
            put(target, new)
        body = b.finish([get(c.next) for c in carried])
        loop = around.repeat(self._length, [self._carried[c.current] for c in carried], body)
        loop.attributes = dict(self.loop.attributes)
        self.made.append(loop)
        self._carried |= zip((c.current for c in carried), loop.results, strict=True)


def _stored(value: SSAValue) -> Attribute:
    return i8 if value.type == i1 else storable(value.type)
