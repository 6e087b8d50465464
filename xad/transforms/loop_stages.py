"""Distributes a counted loop into stages, each a loop of its own over a strip of iterations.

    for (i = 0; i < n; i++) y[k[i]] += sin(x[i]);
    // becomes, for each strip,
    for (j = 0; j < length; j++) t[j] = sin(x[start + j]);
    for (j = 0; j < length; j++) y[k[start + j]] += t[j];

An inner loop or branch that runs alike in all iterations can be interchanged with the strip: it
then runs once, and has stages inside it. The caller checks that memory allows the new order.
"""

from collections.abc import Collection, Sequence
from typing import cast

from xdsl.dialects.builtin import i64
from xdsl.ir import Block, Operation, SSAValue

from xad.dialects.build import Builder, Values
from xad.dialects.op_info import is_pure
from xad.dialects.ops import ForOp, IfOp, LoopOp, WhileOp
from xad.dialects.types import is_float, is_scalar
from xad.graphs import reachable
from xad.ir import loops
from xad.ir.data_flow import inputs_of
from xad.ir.loops import terminator
from xad.ir.slices import SliceCloner, Slicer
from xad.ir.tape import region
from xad.ir.walk import operations
from xad.transforms.strip_mining import Strip, StripArrays, strip_mine

Stage = Sequence[Operation]
Moves = Sequence[tuple[SSAValue, SSAValue]]
"""Values that cross the edge of a region: each target, with its source."""


class _ScopedArrays(StripArrays):
    """Arrays that each have an alias scope, so that LLVM needs no checks to vectorise a stage."""

    def annotate(self, access: Operation, value: SSAValue) -> None:
        number = list(self.arrays.values()).index(self.array(value))
        if scope := region(self._function, f"strip {number}"):
            access.attributes["xad_alias_scope"] = scope


class StagedLoop:
    """A counted loop that may be rewritten as stages over strips of `size` iterations."""

    _strip: Strip
    _carried: dict[SSAValue, SSAValue]
    """While a strip is written, what stands for each value that the loop carries."""

    def __init__(
        self,
        loop: Operation,
        size: int,
        interchanged: Collection[Operation] = (),
        repeatable_loads: Collection[Operation] = (),
    ) -> None:
        """`interchanged` are the loops and branches inside that run once for a whole strip. Any
        stage may repeat the `repeatable_loads`, if they give indices."""
        self.loop = loop
        self.size = size
        self.interchanged = interchanged
        self.stage_loops: list[Operation] = []
        """After `rewrite`, the loop of each stage that has anything to do."""
        self._arrays = _ScopedArrays(loop, size)

        def is_index_op(op: Operation) -> bool:
            is_repeatable = is_pure(op) or op in repeatable_loads
            return is_repeatable and not any(map(is_float, op.result_types))

        index = loops.induction_variable(loop)
        inner = [loops.induction_variable(op) for op in interchanged if isinstance(op, LoopOp)]
        self.is_uniform = Slicer.out_of(loop, inner, is_pure).can_compute
        """Returns whether a value is the same in all iterations of a strip."""
        self.is_cheap = Slicer(lambda x: x is index or self.is_uniform(x), is_index_op).can_compute
        """Returns whether a value is uniform, or an index or address. Each stage recomputes those,
        since LLVM must see how they step."""

    @staticmethod
    def around_inner_loops(loop: Operation, size: int) -> "StagedLoop | None":
        """Returns the loop set to interchange its inner loops, if those always run alike."""

        def parent_within(op: Operation) -> list[Operation]:
            parent = cast(Operation, op.parent_op())
            return [] if parent is loop else [parent]

        inner = [op for op in operations(loops.body(loop)) if isinstance(op, LoopOp)]
        staged = StagedLoop(loop, size, reachable(inner, parent_within))
        for op in staged.interchanged:
            if isinstance(op, WhileOp) or not all(map(staged.is_uniform, loops.control(op))):
                return None
        return staged if inner else None

    def is_free(self, op: Operation) -> bool:
        """Returns whether the op belongs to no stage, and is recomputed wherever it is needed."""
        return bool(op.results) and all(map(self.is_cheap, op.results))

    def split(self, block: Block) -> list[Stage]:
        """Returns a block's stages, when the only reason for any is the interchanged ops."""
        stages: list[list[Operation]] = [[]]
        for op in list(block.ops)[:-1]:
            if op in self.interchanged:
                stages += [[op], []]
            else:
                stages[-1].append(op)
        return list(stages)

    def can_stage(self, stages: Sequence[Stage]) -> bool:
        """Returns whether each carried value keeps to one stage, and only scalars pass between."""
        stage_of: dict[object, int] = {}
        for number, stage in enumerate(stages):
            for op in stage:
                stage_of.update(dict.fromkeys(op.walk(), number))
        for arg in loops.iter_args(self.loop):
            users = [use.operation for use in arg.current.uses]
            number, *others = {stage_of.get(op) for op in (*users, arg.next.owner)}
            if others or number is None or self.is_cheap(arg.next):
                return False
            if stages[number][0] in self.interchanged:
                return False
        results = (result for op in stage_of for result in cast(Operation, op).results)
        return all(is_scalar(result.type) or self.is_cheap(result) for result in results)

    def rewrite(self, stages: Sequence[Stage]) -> Operation:
        """Replaces the loop, and returns the loop over strips."""

        def write_strip(b: Builder, strip: Strip) -> Values:
            self._strip = strip
            currents = (arg.current for arg in loops.iter_args(self.loop))
            self._carried = dict(zip(currents, strip.initial, strict=True))
            self._write_stages(SliceCloner.out_of(self.loop, b, speculates=False), stages, ())
            return list(self._carried.values())

        return strip_mine(self.loop, self.size, write_strip)

    def _write_stages(self, uniform: SliceCloner, stages: Sequence[Stage], last: Moves) -> None:
        """Writes a block's stages where `uniform` writes the values that the strip shares."""
        for stage, following in zip(stages, [*stages[1:], ()], strict=True):
            if stage and stage[0] in self.interchanged:
                self._write_interchanged(uniform, stage[0])
            elif (
                following and following[0] in self.interchanged and isinstance(following[0], ForOp)
            ):
                starts = [(arg.current, arg.initial) for arg in loops.iter_args(following[0])]
                self._write_stage(uniform, stage, starts)
            else:
                self._write_stage(uniform, stage, last if stage is stages[-1] else ())

    def _write_interchanged(self, uniform: SliceCloner, op: Operation) -> None:
        """Writes an inner loop or branch. What it carries or yields is kept in arrays."""

        def write_block(inner: SliceCloner, block: Block, targets: Values) -> None:
            moves = list(zip(targets, terminator(block).operands, strict=True))
            self._write_stages(inner, self.split(block), moves)

        if isinstance(op, IfOp):
            yes, no = (arm.block for arm in op.regions)
            uniform.b.branch(
                uniform(op.condition),
                lambda b: write_block(uniform.nested(b), yes, op.results),
                lambda b: write_block(uniform.nested(b), no, op.results),
            )
            return

        def iterate(b: Builder, index: SSAValue) -> None:
            inner = uniform.nested(b, {loops.induction_variable(op): index})
            write_block(inner, loops.body(op), [arg.current for arg in loops.iter_args(op)])

        for arg in loops.iter_args(op):
            self._arrays.arrays[arg.final] = self._arrays.array(arg.current)
        uniform.b.loop(uniform(loops.trip_count(op)), iterate)

    def _write_stage(self, uniform: SliceCloner, stage: Stage, moves: Moves) -> None:
        """Writes the loop that runs one stage, and then makes `moves`, for each iteration."""
        ops = [op for op in stage if not self.is_free(op)]
        if not (ops or moves):
            return
        own = {inner for op in ops for inner in op.walk()}
        carried = [
            arg
            for arg in loops.iter_args(self.loop)
            if arg.next.owner in own or any(use.operation in own for use in arg.current.uses)
        ]
        currents = [arg.current for arg in carried]
        b = uniform.b.nested([self._strip.start.type, *(value.type for value in currents)])
        position, *arguments = b.block.args
        index = b.resize(position, i64)

        def provide(b: Builder, value: SSAValue) -> SSAValue | None:
            if self.is_uniform(value):
                return uniform(value)
            return None if self.is_cheap(value) else self._arrays.load(b, value, index)

        get = SliceCloner(b, provide, dict(zip(currents, arguments, strict=True)), speculates=False)
        iteration = b.exact("addi", self._strip.start, position)
        get.clones[loops.induction_variable(self.loop)] = iteration
        ending = terminator(loops.body(self.loop))
        for op in ops:
            clone = b.insert(op.clone({value: get(value) for value in inputs_of(op)}))
            for result, new in zip(op.results, clone.results, strict=True):
                get.clones[result] = new
                users = (use.operation for use in result.uses)
                if any(user not in own and user is not ending for user in users):
                    self._arrays.store(b, result, index, new)
        # All sources are read before any target is written, since a loop may swap two values.
        for target, new in [(target, get(source)) for target, source in moves]:
            self._arrays.store(b, target, index, new)
        body = b.finish([get(arg.next) for arg in carried])
        loop = uniform.b.repeat(self._strip.length, [self._carried[x] for x in currents], body)
        loop.attributes = dict(self.loop.attributes)
        self.stage_loops.append(loop)
        self._carried.update(zip(currents, loop.results, strict=True))
