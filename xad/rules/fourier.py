"""The rule for a Fourier transform, which is linear and so saves nothing.

    y += F x     has the tangent     dy += F dx     and the adjoint     dx += F' dy

It serves `ad.fourier` on tensors and on memrefs, and the call that the op is lowered to. A jitted
function that calls native code is differentiated in that last form.
"""

from collections.abc import Callable

from xdsl.dialects.builtin import UnitAttr, f64
from xdsl.ir import Operation, SSAValue

from xad.analysis.memory_model import Access, ConcreteType
from xad.analysis.points_to import Memory
from xad.dialects.ad.internal import FourierOp
from xad.dialects.build import Builder, Values
from xad.dialects.layout import size_of
from xad.rules.accesses import require_shadow_if_read
from xad.rules.registry import RULES
from xad.rules.sweeps import Forward, Reverse, Rule, Sweep


def _transposed(b: Builder, op: Operation, operands: Values) -> Values:
    """Builds the transpose of `op` on other operands, and returns any result."""
    if isinstance(op, FourierOp):
        flags = {} if op.transposed else {"transposed": UnitAttr()}
        types = [operands[1].type] if op.results else []
        return b.op(op.name, operands, types, (), (), **flags).results
    *others, is_transposed = operands
    return b.like(op, [*others, b.arith("xori", is_transposed, 1)]).results


def _write_of(op: Operation, s: Sweep) -> Access:
    return next(access for access in s.facts.memory.accesses[op] if access.writes)


def _on_shadows(
    op: Operation, s: Sweep, write: Callable[[Builder, SSAValue, SSAValue], object]
) -> None:
    """Has `write` build code for the shadows of the source and the target, if both have one."""
    source, target = op.operands[:2]
    are_shadowed = all(map(s.facts.has_shadow_address, (source, target)))
    if not (are_shadowed and (op, "source") in s.facts.active):
        return
    shadows = s.shadow(source), s.shadow(target)
    tests = [test for test in map(s.has_memory, (source, target)) if test]
    if not tests:
        write(s.b, *shadows)
        return
    inner = s.b.nested()
    write(inner, *shadows)
    s.b.join(s.b.arith("andi", tests[0], tests[-1]), inner.finish(), s.b.nested().finish())


class FourierRule(Rule):
    """The rule for a transform. Its operands are the source, the target, and any integers."""

    def describe(self, op: Operation, memory: Memory) -> None:
        source, target = op.operands[:2]
        if op.results:
            memory.compute(source, op.results[0])
            memory.compute(target, op.results[0])
            return
        size, scalar = size_of(f64), ConcreteType.of(f64)
        memory.access(Access(op, target, size, scalar, True, (op, "sum"), size))
        for pointer, name in ((source, "source"), (target, "target")):
            memory.access(Access(op, pointer, size, scalar, False, (op, name), size))
            memory.compute((op, name), (op, "sum"))

    def tangent(self, op: Operation, s: Forward) -> None:
        self.augment(op, s)
        if not op.results:
            integers = s.values(op.operands[2:])
            _on_shadows(op, s, lambda b, source, target: b.like(op, [source, target, *integers]))
        elif s.has_shadow(op.results[0]):
            s.shadows[op.results[0]] = s.b.like(op, list(map(s.shadow, op.operands))).results[0]

    def augment(self, op: Operation, s: Forward) -> None:
        s.copy(op)
        if not op.results and (op, "source") in s.facts.active:
            require_shadow_if_read(_write_of(op, s), s)

    def adjoint(self, op: Operation, s: Reverse) -> None:
        source, target = op.operands[:2]
        if not op.results:
            integers = s.values(op.operands[2:])
            _on_shadows(op, s, lambda b, dx, dy: _transposed(b, op, [dy, dx, *integers]))
        elif adjoint := s.take_adjoint(op.results[0]):
            if source in s.facts.active:
                s.add_adjoint(source, *_transposed(s.b, op, [adjoint, s.take_or_zero(source)]))
            s.add_adjoint(target, adjoint)


RULES.add(FourierRule(), "ad.fourier @xad_fourier")
