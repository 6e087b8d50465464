"""The rule for `linalg.generic` on tensors, in the forms that `shapes` leaves.

The derivatives are the same generic ops as on memrefs, but a tensor never changes. So nothing is
copied or cleared, and the first share of an adjoint is written without being added to zeros:

    %y = generic(%x) { tanh x }    has the adjoint    %dx = generic(%dy, %y) { dy * (1 - y * y) }
"""

from collections.abc import Iterator

from xdsl.ir import BlockArgument, Operation, SSAValue

from xad.analysis.points_to import Memory
from xad.analysis.reductions import additions
from xad.dialects.affine_maps import is_permutation
from xad.dialects.marks import Mark
from xad.dialects.types import is_tensor
from xad.ir.arrays import allocate, empty, load, sizes_of
from xad.ir.generics import Generic, GenericBuilder, Operand, zeros_like
from xad.rules.add_adjoints import add
from xad.rules.linalg.bodies import AdjointSweep, TangentSweep, add_product, has_costly_result
from xad.rules.linalg.derivatives import LinalgGenericRule
from xad.rules.sweeps import Augment, Forward, Reverse, Sweep


def _is_sum(generic: Generic) -> bool:
    """Returns whether the op adds to its output. Any other op writes each element once."""
    return bool(additions(generic))


def _active_inputs(generic: Generic, s: Sweep) -> list[tuple[BlockArgument, Operand]]:
    """Returns the operands that carry a derivative into the body, apart from a sum so far."""
    skipped = generic.olds if _is_sum(generic) else ()
    return [(x, y) for x, y in generic.read() if x in s.facts.active and x not in skipped]


def _tangent(generic: Generic, s: Forward) -> SSAValue:
    """Writes the tangent of the op's result, after the copy of the op itself."""
    (out,), (result,) = generic.outs, generic.op.results
    primals = [operand.at(s.value(operand.value)) for operand in generic.operands]
    active = _active_inputs(generic, s)
    if _is_sum(generic):
        tangent = s.shadow(out.value)
    else:
        tangent = allocate(s.b, result.type, sizes_of(s.b, s.value(result)))
    if generic.factors:
        for argument, operand in active:
            nest = GenericBuilder(s.b, out.at(tangent))
            pair = [
                operand.at(s.shadow(operand.value)) if x is argument else primals[x.index]
                for x, _ in generic.factors
            ]
            total = add_product(nest.b, *map(nest.read, pair), *nest.olds)
            (tangent,) = nest.finish([total], lambda: primals).results
        return tangent

    nest = GenericBuilder(s.b, out.at(tangent))

    def given(value: SSAValue) -> SSAValue | None:
        is_known = value is generic.yielded[0] and has_costly_result(generic)
        return nest.read(out.at(s.value(result))) if is_known else None

    body = TangentSweep(s, generic, nest, given)
    body.primals |= zip(generic.body.args, map(nest.read, primals), strict=True)
    if _is_sum(generic):
        body.shadows[generic.olds[0]] = nest.olds[0]
    for argument, operand in active:
        body.shadows[argument] = nest.read(operand.at(s.shadow(operand.value)))
    body.write(generic.body)
    return nest.finish([body.shadow(generic.yielded[0])], lambda: primals).results[0]


class _Adjoint:
    """Writes the generic ops that pass the adjoint of one op's result to its operands."""

    def __init__(self, generic: Generic, s: Reverse, seed: SSAValue) -> None:
        self.generic = generic
        self.s = s
        self.seed = generic.outs[0].at(seed)

    def run(self) -> None:
        s = self.s
        for argument, operand in _active_inputs(self.generic, s):
            value = operand.value
            if not is_tensor(value.type):
                start = zeros_like(s.b, empty(s.b, value.type, []))
                s.add_adjoint(value, load(s.b, self._add_share(argument, operand.at(start)), ()))
            elif value in s.adjoints or not is_permutation(operand.map):
                s.add_adjoint(value, self._add_share(argument, operand.at(s.take_or_zero(value))))
            else:
                nest = GenericBuilder(s.b, self._blank(operand))
                made = nest.finish([self._share(nest, argument)], self._blanks)
                s.add_adjoint(value, made.results[0])
        if _is_sum(self.generic):
            s.add_adjoint(self.generic.outs[0].value, self.seed.value)

    def _primal(self, operand: Operand) -> Operand:
        return operand.at(self.s.value(operand.value))

    def _blank(self, operand: Operand) -> Operand:
        """Builds an operand that has the sizes of a primal one, and none of its elements."""
        return operand.at(allocate(self.s.b, operand.value.type, self.s.sizes(operand.value)))

    def _blanks(self) -> Iterator[Operand]:
        return (self._blank(x) for x in self.generic.operands if is_tensor(x.value.type))

    def _share(self, nest: GenericBuilder, argument: BlockArgument) -> SSAValue:
        """Writes, in the body of `nest`, what one iteration gives to the adjoint of an input."""
        generic = self.generic

        def given(value: SSAValue) -> SSAValue | None:
            if isinstance(value, BlockArgument):
                source = generic.operands[value.index]
            elif value is generic.yielded[0] and has_costly_result(generic):
                source = generic.outs[0].at(generic.op.results[0])
            else:
                return None
            return nest.read_later(value, value.type, lambda: self._primal(source))

        return AdjointSweep(self.s, generic, nest, given).of(argument, nest.read(self.seed))

    def _add_share(self, argument: BlockArgument, target: Operand) -> SSAValue:
        nest = GenericBuilder(self.s.b, target)
        if factors := self.generic.factors:
            pair = [self.seed if x is argument else self._primal(y) for x, y in factors]
            total = add_product(nest.b, *map(nest.read, pair), *nest.olds)
        else:
            total = add(nest.b, nest.olds[0], self._share(nest, argument))
        return nest.finish([total], self._blanks).results[0]


class TensorGenericRule(LinalgGenericRule):
    """The rule for a `linalg.generic` that has results."""

    def describe(self, op: Operation, memory: Memory) -> None:
        if Mark.CONSTANT_FILL in op.attributes:
            return
        generic = Generic(op)
        for argument, operand in generic.read():
            memory.compute(operand.value, argument)
        for inner in generic.inner:
            memory.describe_within(op, inner)
        for value, result in zip(generic.yielded, op.results, strict=True):
            memory.compute(value, result)
        if _is_sum(generic):  # The next iteration starts from the total so far.
            memory.compute(generic.yielded[0], generic.olds[0])

    def tangent(self, op: Operation, s: Forward) -> None:
        self.copy(op, s)
        if s.has_shadow(op.results[0]):
            s.shadows[op.results[0]] = _tangent(Generic(op), s)

    def augment(self, op: Operation, s: Augment) -> None:
        self.copy(op, s)

    def adjoint(self, op: Operation, s: Reverse) -> None:
        if seed := s.take_adjoint(op.results[0]):
            _Adjoint(Generic(op), s, seed).run()


GENERIC_ON_TENSORS = TensorGenericRule()
