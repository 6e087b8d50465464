"""Writes the run-time tests that proofs about a kernel rest on."""

from typing import cast

from xdsl.dialects.builtin import i32, i64
from xdsl.ir import Operation, SSAValue

from xad.analysis.gpu.indices import Indices
from xad.dialects.build import Builder
from xad.ir import gpu_calls
from xad.ir.runtime_calls import call_runtime
from xad.ir.slices import SliceCloner
from xad.transforms.loop_versioning import ConditionWriter


class Conditions(ConditionWriter):
    """A writer of tests before the op `site`. Every thread of the launch gets the same answers."""

    def __init__(self, indices: Indices, site: Operation) -> None:
        super().__init__(Builder.at(site), self._write_atom)
        self._atoms = indices.atoms
        self._kernel = kernel = indices.kernel
        self._clone = SliceCloner(self.b, lambda _, x: x if kernel.precedes(x, site) else None)

    def index(self, which: int) -> SSAValue:
        """Returns one of the launch's indices or sizes as an i64."""
        b, symbols = self.b, self._kernel.symbols
        (found,) = call_runtime(b, symbols, gpu_calls.INDEX, [b.constant(which, i32)], i32)
        return b.resize(found, i64, signed=False)

    def _write_atom(self, number: int) -> SSAValue:
        atom, b = self._atoms[number], self.b
        if atom.index is not None:
            return self.index(atom.index)
        if atom.expansion:
            return self.polynomial(atom.expansion)
        if atom.division:
            dividend, divisor = map(self.polynomial, atom.division)
            # The test may run where the division does not, and must not trap there.
            return b.arith("floordivsi", dividend, b.arith("maxsi", divisor, 1))
        return b.resize(self._clone(cast(SSAValue, atom.value)), i64)
