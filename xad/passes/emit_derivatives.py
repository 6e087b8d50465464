"""Writes the sweeps, as new functions of the module. See `engine/entry_points.py`."""

from dataclasses import dataclass

from xad.analysis.memory_model import MemoryObject
from xad.engine.derivative import Derivative
from xad.engine.entry_points import write_entries
from xad.engine.overlaps.dispatch import SIZES_TEST, write_sizes_test
from xad.engine.remarks import reasons_for_loads
from xad.passes.base import DerivativePass
from xad.transforms.dce import prune


@dataclass(frozen=True)
class EmitDerivativesPass(DerivativePass):
    """Write the sweeps, which push on the tape all that the reverse sweep uses."""

    name = "emit-derivatives"

    def run(self, derivative: Derivative) -> None:
        reversal = derivative.loop_reversal
        if derivative.options.explain and derivative.request.REVERSE:
            derivative.marks |= reasons_for_loads(derivative.settled_facts)
        derivative.entries = write_entries(reversal)
        facts = derivative.settled_facts
        if facts.assumed_absent:
            test = write_sizes_test(derivative.request, facts)
            derivative.entries = {**derivative.entries, SIZES_TEST: test}
        if reversal.loops or reversal.budgeted:  # Their marks on scratch last for one pruning.
            prune(derivative.generated)
        if derivative.request.is_wide:
            context = derivative.context
            for primals in context.primals:
                derivative.primal_values.update(primals.values())
            derivative.global_shadows = [
                shadow for key, shadow in context.made.items() if isinstance(key, MemoryObject)
            ]
