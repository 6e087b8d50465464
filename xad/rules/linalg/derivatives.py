"""The rule for `linalg.generic` on memrefs, in the forms that `shapes` leaves.

Each derivative is a generic op of its own with one output. So the primal is shared at any width,
operands may be the same memory, and the adjoint of a contraction is two contractions:

    C[i,j] += A[i,k] * B[k,j]    has the adjoint    dA[i,k] += dC[i,j] * B[k,j]
                                                    dB[k,j] += A[i,k] * dC[i,j]
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import cast

from xdsl.dialects.builtin import MemRefType
from xdsl.ir import BlockArgument, Operation, SSAValue

from xad.analysis.analysis_manager import Facts
from xad.analysis.memory_model import Access, ConcreteType
from xad.analysis.overwrites import may_overlap
from xad.analysis.points_to import Memory
from xad.analysis.reductions import additions
from xad.dialects.build import Builder
from xad.dialects.flags import allow
from xad.dialects.layout import size_of
from xad.dialects.marks import Mark
from xad.dialects.ops import MemRefAllocOp, defining_op
from xad.dialects.types import is_float, is_memref, stored_size
from xad.ir.arrays import allocate, allocate_like, load, open_sizes, plain_memref, sizes_of
from xad.ir.generics import Generic, GenericBuilder, Operand, assign, whole
from xad.ir.tape import lend
from xad.rules.accesses import require_shadow_if_read
from xad.rules.add_adjoints import add
from xad.rules.linalg.bodies import (
    AdjointSweep,
    TangentSweep,
    add_product,
    has_costly_result,
    relax,
)
from xad.rules.opaque import OPAQUE
from xad.rules.registry import RULES
from xad.rules.sweeps import Augment, Forward, Reverse, Rule, Sweep

_LINEAR = ("arith.addf", "arith.subf", "arith.negf", "arith.extf", "arith.truncf", "arith.constant")


def _is_differentiable(generic: Generic) -> bool:
    return Mark.CONSTANT_FILL not in generic.op.attributes and is_float(generic.outs[0].scalar)


@contextmanager
def _if_shadowed(s: Sweep, memref: SSAValue) -> Iterator[None]:
    """Makes what is written inside run only if this memory turns out to have a shadow."""
    if not is_memref(memref.type) or (has_memory := s.has_memory(memref)) is None:
        yield
        return
    inner = s.b.nested()
    with s.into(inner):
        yield
    s.b.join(has_memory, inner.finish(), s.b.nested().finish())


class _Site:
    """A generic op, and what the analysis says of it."""

    def __init__(self, op: Operation, facts: Facts) -> None:
        self.generic, self.facts = Generic(op), facts
        self.out, self.old = self.generic.outs[0], self.generic.olds[0]
        accesses = facts.memory.accesses[op]
        self.write = next(access for access in accesses if access.writes)
        self.reads = {access.value: access for access in accesses if not access.writes}
        """The reads, by the body's argument for each. That for None is of the finished output."""
        self.matters = _is_differentiable(self.generic) and facts.has_shadow_address(self.out.value)
        self.active = [
            (x, operand)
            for x, operand in self.generic.read()
            if x in facts.active and x is not self.old
            if not is_memref(operand.value.type) or facts.has_shadow_address(operand.value)
        ]
        """The inputs that carry a derivative."""

    def is_overwritten(self, argument: SSAValue) -> bool:
        """Returns whether this input may be the output as well. That of a reduction cannot be."""
        read = self.reads.get(argument)
        return bool(read and not self.generic.reduced and may_overlap(read, self.write))

    def other_factor(self, argument: SSAValue) -> tuple[BlockArgument, Operand]:
        """Returns, for one factor of a contraction, the other's argument and operand."""
        return next(pair for pair in self.generic.factors if pair[0] is not argument)


class _Tangent(_Site):
    """Writes the generic ops that compute the tangent of one op's output."""

    def __init__(self, op: Operation, s: Forward) -> None:
        super().__init__(op, s.facts)
        self.s = s
        is_in_place = self.old.first_use or any(map(self.is_overwritten, self.generic.body.args))
        self.follows = has_costly_result(self.generic) and not is_in_place
        """Whether it comes after the primal op, and reads its output."""

    def _primals(self) -> list[Operand]:
        return [operand.at(self.s.value(operand.value)) for operand in self.generic.operands]

    def run(self) -> None:
        s, facts = self.s, self.facts
        if not self.matters:
            return
        if not (facts.is_visible(self.out.value) or facts.hides_active(self.write)):
            return
        require_shadow_if_read(self.write, s)
        with _if_shadowed(s, self.out.value):
            target = self.out.at(s.shadow(self.out.value))
            if self.generic.factors and self.generic.reduced:
                for x, operand in self.active:
                    other = self._primals()[self.other_factor(x)[0].index]
                    with _if_shadowed(s, operand.value):
                        pair = [operand.at(s.shadow(operand.value)), other]
                        pair = pair if x is self.generic.factors[0][0] else pair[::-1]
                        self._contract(pair, target)
            elif self.active or not additions(self.generic):
                self._through_body(target)

    def _contract(self, pair: list[Operand], target: Operand) -> None:
        nest = GenericBuilder(self.s.b, target)
        total = add_product(nest.b, *map(nest.read, pair), *nest.olds)
        nest.finish([total], self._primals)

    def _through_body(self, target: Operand) -> None:
        """Writes one generic op whose body is the forward-mode derivative of the primal's."""
        s, generic, nest, primals = (
            self.s,
            self.generic,
            GenericBuilder(self.s.b, target),
            self._primals(),
        )

        def given(value: SSAValue) -> SSAValue | None:
            return nest.read(primals[-1]) if self.follows and value is generic.yielded[0] else None

        body = TangentSweep(s, generic, nest, given)
        body.primals |= zip(generic.body.args, map(nest.read, primals), strict=True)
        body.shadows[self.old] = nest.olds[0]
        for x, operand in self.active:
            shadow = nest.read(operand.at(s.shadow(operand.value)))
            if is_memref(operand.value.type) and (has_memory := s.has_memory(operand.value)):
                is_there = nest.read(whole(has_memory, generic.rank))
                shadow = nest.b.select(is_there, shadow, nest.b.zero(shadow.type))
            body.shadows[x] = shadow
        body.write(generic.body)
        nest.finish([body.shadow(generic.yielded[0])], self._primals)


class _Adjoint(_Site):
    """Writes the generic ops that pass the adjoint of one op's output to its inputs."""

    def __init__(self, op: Operation, s: Reverse) -> None:
        super().__init__(op, s.facts)
        self.s, self.primal = s, cache(self._primal)

    def _shapes(self) -> Iterator[Operand]:
        """Yields the primal arrays, for a new op whose own operands leave a trip count open."""
        arrays = (operand for operand in self.generic.operands if is_memref(operand.value.type))
        return (operand.at(self.s.value(operand.value)) for operand in arrays)

    def _primal(self, argument: BlockArgument) -> Operand:
        """Returns an operand as the op found it: from a copy on the tape, if it has changed."""
        s, operand = self.s, self.generic.operands[argument.index]
        read = self.reads.get(argument)
        is_changed = argument is self.old or self.is_overwritten(argument)
        if read is None or (read in self.facts.reloadable_reads and not is_changed):
            return operand.at(s.value(operand.value))
        b, source = Builder.at(s.first.notes[self.generic.op]), s.first.value(operand.value)
        type = plain_memref(source.type)
        sizes = open_sizes(b, type, sizes_of(b, source))
        copy = lend(b, s.first.tape, sizes, "an array that is overwritten later", type)
        assign(b, source, copy)
        s.first.primals[copy] = copy  # This tells the vectoriser that all lanes share it.
        return operand.at(s.lookup(copy))

    def _through_body(self, nest: GenericBuilder, argument: SSAValue, seed: SSAValue) -> SSAValue:
        def given(value: SSAValue) -> SSAValue | None:
            if isinstance(value, BlockArgument):
                return nest.read_later(value, value.type, lambda: self.primal(value))
            if (
                value is self.generic.yielded[0]
                and self.reads.get(None) in self.facts.reloadable_reads
            ):
                finished = lambda: self.out.at(self.s.value(self.out.value))  # noqa: E731
                return nest.read_later(value, value.type, finished)
            return None

        return AdjointSweep(self.s, self.generic, nest, given).of(argument, seed)

    def _add_share(self, argument: BlockArgument, target: Operand, seed: Operand) -> None:
        """Adds to `target` the adjoint that `seed`, the output's, gives one input."""
        nest = GenericBuilder(self.s.b, target)
        if self.generic.factors:
            pair = [seed, self.primal(self.other_factor(argument)[0])]
            pair = pair if argument is self.generic.factors[0][0] else pair[::-1]
            total = add_product(nest.b, *map(nest.read, pair), *nest.olds)
        else:
            share = self._through_body(nest, argument, nest.read(seed))
            total = add(nest.b, nest.olds[0], share)
        nest.finish([total], self._shapes)

    def _is_first_use(self) -> bool:
        """Returns whether the op is the first to touch its output, whose adjoint is then dead."""
        op, made = self.generic.op, defining_op(self.out.value, MemRefAllocOp)
        if self.facts.is_split or made is None or made.parent is not op.parent:
            return False
        between = cast(Operation, made.next_op)
        while between is not op:
            if any(self.out.value in inner.operands for inner in between.walk()):
                return False
            between = cast(Operation, between.next_op)
        return not self.facts.is_visible(self.out.value)

    def _hand_back(self, shadow: Operand) -> None:
        """Leaves in the output's shadow the adjoint of what the op overwrote."""
        if not (additions(self.generic) or self._is_first_use()):
            nest = GenericBuilder(self.s.b, shadow)
            nest.finish([self._through_body(nest, self.old, nest.olds[0])], self._shapes)

    def run(self) -> None:
        if not (self.matters and self.facts.hides_active(self.write)):
            return
        s, sums = self.s, dict[SSAValue, SSAValue]()
        for x, (value, _) in self.active:
            if not is_memref(value.type):
                sums[x] = allocate(s.b, MemRefType(value.type, []), [])
                s.b.op("memref.store", (s.b.zero(value.type), sums[x]))
        with _if_shadowed(s, self.out.value):
            shadow = seed = self.out.at(s.shadow(self.out.value))
            # If an input's shadow is the output's, the seed must be moved out of it first.
            if is_in_place := any(self.is_overwritten(x) for x, _ in self.active):
                seed = shadow.at(allocate_like(s.b, shadow.value))
                assign(s.b, shadow.value, seed.value)
                self._hand_back(shadow)
            for x, operand in self.active:
                with _if_shadowed(s, operand.value):
                    self._add_share(x, operand.at(sums.get(x) or s.shadow(operand.value)), seed)
            if is_in_place:
                s.b.op("memref.dealloc", [seed.value])
            else:
                self._hand_back(shadow)
        for x, total in sums.items():
            s.add_adjoint(
                self.generic.op.operands[cast(BlockArgument, x).index], load(s.b, total, ())
            )
            s.b.op("memref.dealloc", [total])


class LinalgGenericRule(Rule):
    """The rule for a `linalg.generic` on memrefs."""

    def describe(self, op: Operation, memory: Memory) -> None:
        generic, is_constant = Generic(op), Mark.CONSTANT_FILL in op.attributes

        def access(operand: Operand, value: SSAValue | None, writes: bool) -> Access:
            type = operand.scalar
            place = op, operand.value, stored_size(type), ConcreteType.of(type), writes
            return memory.access(Access(*place, None if is_constant else value, size_of(type)))

        for out, value in zip(generic.outs, generic.yielded, strict=True):
            access(out, value, writes=True)
        is_linear = all(inner.name in _LINEAR for inner in generic.inner) or not _is_differentiable(
            generic
        )
        for x, operand in generic.read():
            if not is_memref(operand.value.type):
                memory.move(operand.value, x)
                continue
            read = access(operand, x, writes=False)
            if not (is_linear or x in generic.olds):  # The adjoint needs its values.
                memory.rereads.append(read)
        if _is_differentiable(generic) and has_costly_result(generic):
            memory.rereads.append(access(generic.outs[0], None, writes=False))
        if not is_constant:
            for inner in generic.inner:
                memory.describe_within(op, inner)

    def check(self, op: Operation, facts: Facts) -> None:
        generic = Generic(op)
        if any(
            x in facts.active and not is_float(x.type)
            for x in (*generic.body.args, *generic.yielded)
        ):
            problem = "this op takes the bits of an active float for an integer"
            raise facts.program.error_at(op, problem, "keep the array as floats")
        if Mark.CONSTANT_FILL in op.attributes:
            return
        for inner in generic.inner:
            (RULES.find(inner, facts.program.symbols) or OPAQUE).check(inner, facts)

    def copy(self, op: Operation, s: Forward) -> Operation:
        """Writes the primal op, with its maths and its sums relaxed where nothing observes them."""
        generic, copy = Generic(op), Generic(s.copy(op))
        for inner in copy.inner:
            relax(generic, inner, s.context, is_observed=Mark.UNOBSERVED not in inner.attributes)
        is_free = all(Mark.UNOBSERVED in inner.attributes for inner in additions(copy))
        if is_free and not s.context.options.strict_fp:
            for inner in additions(copy):
                allow(inner, "reassoc")
        return copy.op

    def tangent(self, op: Operation, s: Forward) -> None:
        tangent = _Tangent(op, s)
        if tangent.follows:
            self.copy(op, s)
            tangent.run()
        else:  # The primal op may overwrite what the tangent needs.
            tangent.run()
            self.copy(op, s)

    def augment(self, op: Operation, s: Augment) -> None:
        site = _Site(op, s.facts)
        if site.matters:
            require_shadow_if_read(site.write, s)
        s.notes[op] = self.copy(op, s)

    def adjoint(self, op: Operation, s: Reverse) -> None:
        _Adjoint(op, s).run()


RULES.add(LinalgGenericRule(), "linalg.generic")
RULES.add(Rule(), "linalg.index")
