"""Addresses as linear functions of a loop's counter."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from xdsl.ir import Operation, OpResult, SSAValue

from xad.dialects.op_info import canonical_name, integer_of, is_pure, never_wraps
from xad.dialects.types import bits, is_vector
from xad.ir import loops
from xad.ir.addresses import displacement

_Sum = Counter[SSAValue | None]
"""Each term with its factor. None stands for 1."""


class Affine(NamedTuple):
    """`base + offset + stride * counter`, where `base` is the same in every iteration."""

    base: frozenset[tuple[SSAValue | None, int]]
    offset: int
    stride: int


def _parts(op: Operation) -> Sequence[tuple[SSAValue | None, int]] | None:
    """The op's result as a sum, if that is exact."""
    name, operands = canonical_name(op), op.operands
    if name == "llvm.getelementptr":
        constant, terms = displacement(op)
        return [(operands[0], 1), (None, constant), *terms]
    if name in ("arith.extsi", "arith.index_cast") or "nonNeg" in op.properties:
        return [(operands[0], 1)]
    if name == "arith.ori" and "isDisjoint" in op.properties:
        return [(operands[0], 1), (operands[1], 1)]
    if (
        name == "arith.select"
        or not name.startswith("arith.")
        or not (bits(op.results[0].type) == 64 or never_wraps(op, "nsw"))
    ):
        return None
    known = integer_of(operands[-1]) if operands else None
    match name:
        case "arith.trunci":
            return [(operands[0], 1)]
        case "arith.addi" | "arith.subi":
            return [(operands[0], 1), (operands[1], 1 if name == "arith.addi" else -1)]
        case "arith.muli" | "arith.shli" if known is not None:
            return [(operands[0], known if name == "arith.muli" else 1 << known % 64)]
        case _:
            return None


class Affines:
    def __init__(self, loop: Operation) -> None:
        self._loop, self._sums = loop, dict[SSAValue, _Sum]()
        self.is_regular = cache(self._is_regular)

    def _sum(self, value: SSAValue | None) -> _Sum:
        known = 1 if value is None else integer_of(value)
        if value is None or known is not None:
            return Counter({None: known or 0})
        if value not in self._sums:
            parts = _parts(value.op) if isinstance(value, OpResult) else None
            total = self._sums[value] = Counter() if parts else Counter([value])
            for part, factor in parts or ():
                total.update({term: n * factor for term, n in self._sum(part).items()})
        return self._sums[value]

    def of(self, value: SSAValue) -> Affine | None:
        terms = {term: factor for term, factor in self._sum(value).items() if factor}
        offset, stride = terms.pop(None, 0), terms.pop(loops.induction_variable(self._loop), 0)
        if is_vector(value.type) or any(t and loops.is_inside(t, self._loop) for t in terms):
            return None
        return Affine(frozenset(terms.items()), offset, stride)

    def _is_regular(self, value: SSAValue) -> bool:
        """Whether it is worked out from the counter alone, though perhaps not linearly."""
        if value is loops.induction_variable(self._loop) or not loops.is_inside(value, self._loop):
            return True
        return (
            isinstance(value, OpResult)
            and is_pure(value.op)
            and all(map(self.is_regular, value.op.operands))
        )
