"""Moves the primal's accesses to invariant addresses out of its loops, before differentiation.

LLVM leaves those for which it cannot tell two buffers or two elements apart. A load that stays in a
loop costs a tape entry and an addition to its shadow in every iteration. A sum that stays in
memory, as in `c[i][j] += a[i][k] * b[k][j]`, also hides that the loop is a reduction.
"""

from collections import defaultdict

from xdsl.ir import Operation, SSAValue

from xad.analysis.analysis_manager import Facts
from xad.analysis.dependences import Dependences, references
from xad.analysis.effects import Effect, has_only
from xad.analysis.scalar_evolution import ScalarEvolution
from xad.dialects.build import Builder, erase, redirect, replace
from xad.dialects.marks import Mark
from xad.dialects.op_info import is_plain_load, is_pure
from xad.dialects.ops import AccessOp, LoadOp, StoreOp, WhileOp
from xad.ir import loops
from xad.ir.accesses import accessed_value, address
from xad.ir.walk import operations


def hoist_invariants(facts: Facts) -> bool:
    """Returns whether it also promoted memory to registers, which outdates the facts."""
    has_promoted = False
    for function in facts.program.functions:
        for op in reversed(function.ops):
            if isinstance(op, WhileOp) or Mark.ALWAYS_RUNS in op.attributes:
                has_promoted |= _Hoister(op, facts).run()
    return has_promoted


class _Hoister:
    """Works on a loop that runs at least once."""

    def __init__(self, loop: Operation, facts: Facts) -> None:
        self.loop, self.facts = loop, facts
        self.ops = list(operations(loops.body(loop)))
        self.accesses = [op for op in self.ops if isinstance(op, (LoadOp, StoreOp))]
        self.stores = [op for op in self.accesses if isinstance(op, StoreOp)]
        self.dependences = Dependences(ScalarEvolution(facts.view))

    def run(self) -> bool:
        # An atomic store does not keep a later load from moving up, as an atomic load would.
        others = (op for op in self.ops if not isinstance(op, StoreOp))
        if not has_only(others, Effect.LOAD | Effect.CONTROL):
            return False
        places = defaultdict[tuple[SSAValue, ...], list[AccessOp]](list)
        for op in list(loops.body(self.loop).ops):
            if isinstance(op, (LoadOp, StoreOp)) and self._is_invariant(address(op)):
                if is_plain_load(op) and not self._meets(op, self.stores):
                    _move(op, Builder.at(self.loop))
                    self.accesses.remove(op)
                else:
                    places[address(op)].append(op)
            elif is_pure(op) and self._is_invariant(tuple(op.operands)):
                _move(op, Builder.at(self.loop))
        promoted = [accesses for accesses in places.values() if self._can_promote(accesses)]
        for accesses in promoted:
            self._promote(accesses)
        return bool(promoted)

    def _is_invariant(self, values: tuple[SSAValue, ...]) -> bool:
        return not any(loops.is_inside(value, self.loop) for value in values)

    def _meets(self, access: AccessOp, others: list[LoadOp | StoreOp] | list[StoreOp]) -> bool:
        """Returns whether an access may touch what another does, in any iteration of the loop."""
        for other in others:
            if self.facts.view.may_alias(access, other):
                first, second = references(access), references(other)
                if not (first and second and self.facts.tests_elements):
                    return True
                if self.dependences.may_meet(first[0], second[0], {self.loop: "*"}):
                    return True
        return False

    def _can_promote(self, accesses: list[AccessOp]) -> bool:
        """Returns whether these accesses to one place include a store, and alone touch it."""
        if not any(isinstance(op, StoreOp) for op in accesses):
            return False
        types = {accessed_value(op).type for op in accesses}
        if len(types) > 1 or not all(op.is_plain for op in self.accesses):
            return False
        return not self._meets(accesses[0], [op for op in self.accesses if op not in accesses])

    def _carrying(self, value: SSAValue) -> loops.IterArg | None:
        return next((arg for arg in loops.iter_args(self.loop) if arg.next is value), None)

    def _promote(self, accesses: list[AccessOp]) -> None:
        """Keeps a place in a register.

        The first load and the last store are moved out of the loop, so the facts still cover them.
        """
        last = [op for op in accesses if isinstance(op, StoreOp)][-1]
        if isinstance(first := accesses[0], LoadOp):
            uses, accesses = list(first.result.uses), accesses[1:]
            _move(first, Builder.at(self.loop))
            (carried,) = loops.add_iter_args(self.loop, first.results)
            redirect(uses, carried.current)
        elif len(accesses) == 1 and (kept := self._carrying(last.value)):
            # LLVM has put the value in a register, but could not sink the store.
            last.value = kept.final
            return _move(last, Builder.after(self.loop))
        else:
            (carried,) = loops.add_iter_args(
                self.loop, [Builder.at(self.loop).zero(last.value.type)]
            )
        value = carried.current
        for op in accesses:
            if isinstance(op, StoreOp):
                value = op.value
                if op is not last:
                    erase(op)
            else:
                replace(op, [value])
        ending = loops.terminator(loops.body(self.loop))
        ending.operands[len(ending.operands) - 1] = value
        last.value = carried.final
        _move(last, Builder.after(self.loop))


def _move(op: Operation, b: Builder) -> None:
    op.detach()
    b.insert(op)
