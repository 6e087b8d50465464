"""The `tensor` dialect's ops on single elements."""

from xdsl.ir import Operation, SSAValue

from xad.analysis.memory import Memory
from xad.dialects.tensors import elements
from xad.rules.registry import RULES
from xad.rules.sweeps import Forward, Reverse, Rule
from xad.rules.values import Rearrange


def _extract(op: Operation, s: Reverse, adjoint: SSAValue) -> None:
    whole, *indices = op.operands
    operands = adjoint, s.b.zero(whole.type), *s.values(indices)
    s.give(whole, s.b.value("tensor.insert", operands, whole.type))


def _insert(op: Operation, s: Reverse, adjoint: SSAValue) -> None:
    part, whole, *indices = op.operands
    indices = s.values(indices)
    s.give(part, s.b.value("tensor.extract", (adjoint, *indices), part.type))
    s.give(whole, s.b.like(op, (s.b.zero(part.type), adjoint, *indices)).results[0])


class FromElements(Rule):
    def describe(self, op: Operation, memory: Memory) -> None:
        for operand in op.operands:
            memory.move(operand, op.results[0])

    def tangent(self, op: Operation, s: Forward) -> None:
        s.copy(op)
        if s.has_shadow(op.results[0]):
            s.shadows[op.results[0]] = s.b.like(op, list(map(s.shadow, op.operands))).results[0]

    def adjoint(self, op: Operation, s: Reverse) -> None:
        if adjoint := s.take(op.results[0]):
            for operand, share in zip(op.operands, elements(s.b, adjoint), strict=True):
                s.give(operand, share)


RULES.add(Rule(), "tensor.empty")
RULES.add(FromElements(), "tensor.from_elements")
RULES.add(Rearrange([0], _extract), "tensor.extract")
RULES.add(Rearrange([0, 1], _insert), "tensor.insert")
