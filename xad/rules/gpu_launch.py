"""The rule for MLIR's `gpu.launch`, and for the ops inside one.

The derivative of a launch is another launch, in which each thread makes a request of its own. No
tape passes from one launch to another. Instead the forward sweep copies the buffers that will not
stay as the kernel found them, and the adjoint's threads run the kernel again on those copies.
"""

import re
from typing import Any, cast

from xdsl.dialects.builtin import MemRefType, NoneAttr, i32
from xdsl.ir import Attribute, Block, Operation, SSAValue

from xad.analysis.analysis_manager import Facts
from xad.analysis.memory_model import Access, ConcreteType
from xad.analysis.points_to import Memory
from xad.dialects.ad.requests import Activity, AutodiffOp, FwddiffOp
from xad.dialects.build import Builder, Values, array, integer
from xad.dialects.layout import size_of
from xad.dialects.op_info import integer_of
from xad.dialects.types import (
    INDEX,
    contents,
    holds_float,
    holds_pointer,
    is_float,
    is_memref,
    shape,
)
from xad.ir import gpu_launches
from xad.ir.arrays import dimensions
from xad.ir.gpu_launches import SIZES, Kernel, kernel_of
from xad.ir.symbols import Symbols, private_function
from xad.ir.tape import lend
from xad.rules.add_adjoints import add
from xad.rules.atomics import MEMREF_ADDF
from xad.rules.gpu import MeetingRule, mark_pure
from xad.rules.memref import clear_memref
from xad.rules.registry import EXPANSIONS, RULES
from xad.rules.sweeps import Augment, Forward, Reverse, Rule, Sweep

_OVERLAP = (
    "this launch writes to a buffer that it also has by another name",
    "pass each buffer once",
)


def _kernel(op: Operation, symbols: Symbols) -> Kernel:
    return cast(Kernel, kernel_of(op, symbols))


def _clear_together(buffers: Values, b: Builder) -> None:
    """Has a block's first thread zero these buffers, and the others wait for it."""
    from xad.dialects.upstream import gpu  # Not at the top, as the dialect is slow to load.

    first, second, third = (gpu.query(b, "gpu.thread_id", axis) for axis in range(3))
    is_first = b.compare("eq", b.arith("ori", b.arith("ori", first, second), third), 0)
    b.when(is_first, lambda b: [clear_memref(buffer, b) for buffer in buffers])
    b.op("gpu.barrier")


class _KernelRequest:
    """Gathers the operands of the request that each thread of a derivative's launch makes."""

    def __init__(self, arguments: Values, is_reverse: bool) -> None:
        self._arguments = iter(arguments)
        self._is_reverse = is_reverse
        self.operands: list[SSAValue] = []
        self.activities: list[Activity] = []
        self.writes: list[bool] = []
        """For each operand of the new launch, whether it is written."""
        self.totals: list[SSAValue] = []
        """The buffers in which the adjoints of scalars are summed over the threads."""
        self.shared_shadows: list[SSAValue] = []

    def add_operand(self, primal: SSAValue, has_partner: bool, is_written: bool) -> None:
        self.operands.append(next(self._arguments))
        self.writes.append(is_written)
        if not has_partner:
            self.activities.append(Activity.CONST)
            return
        self.writes.append(is_written or self._is_reverse)
        if self._is_reverse and not is_memref(primal.type):
            self.totals.append(next(self._arguments))
            self.activities.append(Activity.ACTIVE)
        else:
            self.operands.append(next(self._arguments))
            self.activities.append(Activity.DUP)

    def add_shared_memory(self, has_shadow: bool) -> None:
        self.operands.append(next(self._arguments))
        self.activities.append(Activity.DUP if has_shadow else Activity.CONST)
        if has_shadow:
            self.shared_shadows.append(next(self._arguments))
            self.operands.append(self.shared_shadows[-1])


def _launch_derivative(
    op: Operation, s: Sweep, primals: Values, partners: list[SSAValue | None]
) -> None:
    """Writes a kernel that differentiates the one that `op` launches, and launches it.

    An operand's partner is its shadow, or for a float in reverse mode a buffer for its adjoint.
    """
    symbols, is_reverse = s.context.symbols, isinstance(s, Reverse)
    kernel = _kernel(op, symbols)
    given = [x for pair in zip(primals, partners, strict=True) for x in pair if x]
    shared: list[Attribute] = []
    for type in kernel.shared:
        shared += [type, type] if holds_float(contents(type)) else [type]
    b = Builder(Block(arg_types=[*(x.type for x in given), *shared]), None, op.location)
    parts = _KernelRequest(b.block.args, is_reverse)
    for primal, partner, is_written in zip(primals, partners, kernel.writes, strict=True):
        parts.add_operand(primal, partner is not None, is_written)
    for type in kernel.shared:
        parts.add_shared_memory(holds_float(contents(type)))

    if parts.shared_shadows:
        _clear_together(parts.shared_shadows, b)
    kind = AutodiffOp if is_reverse else FwddiffOp
    types = [contents(total.type) for total in parts.totals]
    request = b.insert(kind(kernel.function, parts.operands, parts.activities, (), types))
    request.location = op.location
    for adjoint, total in zip(request.results, parts.totals, strict=True):
        b.value("memref.atomic_rmw", (adjoint, total), kind=integer(MEMREF_ADDF))
    b.op("func.return")

    name = symbols.unused(f"{kernel.function}_{'adjoint' if is_reverse else 'tangent'}")
    symbols.add(private_function(name, b.block, ()))
    derivative = Kernel(name, parts.writes, shared, kernel.is_repeatable)
    derivative.launch(s.b, symbols, [*s.values(op.operands[:SIZES]), *given])


def _sizes(b: Builder, buffer: SSAValue) -> list[SSAValue]:
    """Returns the sizes of a memref that its type leaves open."""
    return [
        size for size, n in zip(dimensions(b, buffer), shape(buffer.type), strict=True) if n < 0
    ]


class LaunchRule(Rule):
    """The rule for a launch, whose operands are the sizes of its grid and then its arguments."""

    def describe(self, op: Operation, memory: Memory) -> None:
        """Assumes that anything that the kernel reads may reach anything that it writes."""
        given = op.operands[SIZES:]
        for value, writes in zip(given, _kernel(op, memory.program.symbols).writes, strict=True):
            if not is_memref(value.type):
                if holds_float(value.type):
                    memory.compute(value, op)
                continue
            size, scalar = size_of(contents(value.type)), ConcreteType.of(contents(value.type))
            data = op if holds_float(contents(value.type)) else None
            memory.rereads.append(memory.access(Access(op, value, size, scalar, False, data, size)))
            if writes:
                memory.access(Access(op, value, size, scalar, True, data, size))

    def check(self, op: Operation, facts: Facts) -> None:
        if not self._is_active(op, facts):
            return
        if facts.request.is_wide:
            problem, remedy = "a launch can have no width", "make one request for each lane"
            raise facts.program.error_at(op, problem, remedy)
        if facts.request.REVERSE and not _kernel(op, facts.program.symbols).is_repeatable:
            problem = (
                "this launch uses what an atomic gives, or has an effect, so it cannot run again"
            )
            raise facts.program.error_at(
                op, problem, "do that in a launch that has no active values"
            )
        for value in op.operands:
            is_indirect = holds_pointer(
                contents(value.type) if is_memref(value.type) else value.type
            )
            if is_indirect or (facts.has_shadow_address(value) and facts.may_lack_shadow(value)):
                problem = "this launch uses memory whose shadow is not known when it is compiled"
                raise facts.program.error_at(
                    op, problem, "give it memrefs of numbers, each either always 'dup' or never"
                )

    @staticmethod
    def _is_active(op: Operation, facts: Facts) -> bool:
        return any(facts.has_shadow_address(x) or x in facts.active for x in op.operands[SIZES:])

    def tangent(self, op: Operation, s: Forward) -> None:
        if not self._is_active(op, s.facts):
            return super().tangent(op, s)
        given = op.operands[SIZES:]
        shadows = [s.shadow(x) if s.has_shadow(x) else None for x in given]
        _launch_derivative(op, s, s.values(given), shadows)

    def augment(self, op: Operation, s: Augment) -> None:
        """Copies each buffer that will have changed by the reverse sweep, and then launches."""
        accesses = s.facts.memory.accesses[op] if self._is_active(op, s.facts) else []
        written = [access.pointer for access in accesses if access.writes]
        for read in (access for access in accesses if not access.writes):
            buffer = s.value(read.pointer)
            for other in written:
                if other is not read.pointer:
                    addresses = (
                        s.b.value("memref.extract_aligned_pointer_as_index", (x,), INDEX)
                        for x in (buffer, s.value(other))
                    )
                    s.b.abort_if(
                        s.b.compare("eq", *addresses), s.facts.program.describe(op, *_OVERLAP)
                    )
            if read in s.facts.reloadable_reads and read.pointer not in written:
                continue
            if not isinstance(cast(Any, buffer.type).layout, NoneAttr):
                problem = "this launch's adjoint needs a copy of a memref that has a layout"
                raise s.facts.program.error_at(op, problem, "take the view inside the launch")
            copy = lend(s.b, s.tape, _sizes(s.b, buffer), "what a launch found", buffer.type)
            s.b.op("memref.copy", (buffer, copy))
            s.notes[op, read.pointer] = copy
        s.copy(op)

    def adjoint(self, op: Operation, s: Reverse) -> None:
        if not self._is_active(op, s.facts):
            return
        b, given, temporaries = s.b, op.operands[SIZES:], list[SSAValue]()

        def allocate(type: Any, sizes: Values) -> SSAValue:  # noqa: ANN401
            segments = array(i32, len(sizes), 0)
            temporaries.append(b.value("memref.alloc", sizes, type, operandSegmentSizes=segments))
            return temporaries[-1]

        def primal(value: SSAValue, is_written: bool) -> SSAValue:
            """Returns an operand as the kernel found it, in a copy if the kernel writes it.

            A tape can be reversed twice, so what it holds must not be written.
            """
            saved = s.first.notes.get((op, value))
            found = s.lookup(saved) if saved else s.value(value)
            if not is_written:
                return found
            scratch = allocate(found.type, _sizes(b, found))
            b.op("memref.copy", (found, scratch))
            return scratch

        def partner(value: SSAValue) -> SSAValue | None:
            if value not in s.facts.active:
                return s.shadow(value) if s.facts.has_shadow_address(value) else None
            total = allocate(MemRefType(value.type, []), ())
            clear_memref(total, b)
            return total

        writes = _kernel(op, s.context.symbols).writes
        partners = list(map(partner, given))
        _launch_derivative(op, s, list(map(primal, given, writes)), partners)
        for value, total in zip(given, partners, strict=True):
            if total and value in s.facts.active:
                s.add_adjoint(value, b.value("memref.load", (total,), value.type))
        for temporary in temporaries:
            b.op("memref.dealloc", (temporary,))


class ShuffleRule(Rule):
    """The rule for `gpu.shuffle`, in which a lane whose source is out of range keeps its value."""

    def describe(self, op: Operation, memory: Memory) -> None:
        memory.move(op.operands[0], op.results[0], addresses=False)

    def check(self, op: Operation, facts: Facts) -> None:
        if op.results[0] in facts.active and not is_float(op.results[0].type):
            problem = "an active value is shuffled as an integer"
            raise facts.program.error_at(op, problem, "shuffle it as a float")

    def tangent(self, op: Operation, s: Forward) -> None:
        s.copy(op)
        if s.has_shadow(op.results[0]):
            operands = s.shadow(op.operands[0]), *s.values(op.operands[1:])
            s.shadows[op.results[0]] = s.b.like(op, operands).results[0]

    def adjoint(self, op: Operation, s: Reverse) -> None:
        from xad.dialects.upstream.gpu import ShuffleMode, ShuffleModeAttr

        if (adjoint := s.take_adjoint(op.results[0])) is None:
            return
        b, mode = s.b, cast(ShuffleModeAttr, op.properties["mode"]).data
        (offset, width), zero = s.values(op.operands[1:]), s.b.zero(adjoint.type)

        def shuffle(b: Builder, how: ShuffleMode, value: SSAValue, by: SSAValue) -> Values:
            types = [value.type, op.results[1].type]
            return b.op("gpu.shuffle", (value, by, width), types, mode=ShuffleModeAttr(how)).results

        # With a constant offset each lane has at most one reader, so the inverse shuffle will do.
        if mode is not ShuffleMode.INDEXED and integer_of(op.operands[1]) is not None:
            inverses = {ShuffleMode.UP: ShuffleMode.DOWN, ShuffleMode.DOWN: ShuffleMode.UP}
            is_read = s.value(op.results[1])
            sent, arrives = shuffle(
                b, inverses.get(mode) or mode, b.select(is_read, adjoint, zero), offset
            )
            s.add_adjoint(
                op.operands[0],
                add(b, b.select(arrives, sent, zero), b.select(is_read, zero, adjoint)),
            )
            return
        # Otherwise each lane asks every other whether it was the one that was read.
        lane = b.resize(b.value("gpu.lane_id", (), INDEX), i32)
        source = b.select(s.value(op.results[1]), shuffle(b, mode, lane, offset)[0], lane)

        def gather(b: Builder, reader: SSAValue, total: SSAValue) -> Values:
            theirs, sent = (
                shuffle(b, ShuffleMode.INDEXED, x, b.resize(reader, i32))[0]
                for x in (source, adjoint)
            )
            return [add(b, total, b.select(b.compare("eq", theirs, lane), sent, zero))]

        s.add_adjoint(op.operands[0], *b.loop(b.resize(width, INDEX), gather, [zero]))


RULES.add(LaunchRule(), re.compile(f"@{gpu_launches.PREFIX}.*"))
RULES.add(ShuffleRule(), "gpu.shuffle")
RULES.add(MeetingRule(), "gpu.barrier")
EXPANSIONS.add(mark_pure, "gpu.thread_id gpu.block_id gpu.global_id gpu.lane_id")
EXPANSIONS.add(mark_pure, "gpu.block_dim gpu.grid_dim")
