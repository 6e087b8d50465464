"""The rules for what is left of Kokkos's library once frontend/prepare/libraries has modelled it.

Those are its allocator, its queries, and the instances of its execution spaces. An instance leads
to each thread's scratch, through which reductions and scans pass active values. That is described
as const memory, so the shadow map serves it.
"""

from xdsl.ir import Operation

from xad.analysis.analysis_manager import Facts
from xad.analysis.memory_model import MemoryObject, ObjectKind
from xad.analysis.points_to import Memory
from xad.dialects.functions import callee_name
from xad.dialects.types import POINTER
from xad.ir import kokkos_names as names
from xad.ir.kokkos_names import in_kokkos
from xad.rules.allocation import AllocationRule, ReleaseRule
from xad.rules.opaque import InactiveRule
from xad.rules.registry import RULES
from xad.rules.sweeps import Forward
from xad.rules.synchronisation import SYNCHRONISATIONS, acquires


class IdempotentRule(InactiveRule):
    """The rule for a call that a checkpointed loop may simply make again."""

    def can_rerun(self, op: Operation) -> bool:
        return True


class InstanceRule(IdempotentRule):
    """The rule for a call that gives the one default instance of an execution space."""

    def describe(self, op: Operation, memory: Memory) -> None:
        memory.point(op.results[0], memory.library_state(callee_name(op) or ""))


class ScratchRule(IdempotentRule):
    """The rule for a call that gives a part of some thread's scratch.

    Threads reach each other's scratch by several routes, which the analysis would take for as many
    blocks. So one object stands for that part of every thread's.
    """

    def describe(self, op: Operation, memory: Memory) -> None:
        part = next(each for each in names.SCRATCH_PARTS if each in (callee_name(op) or ""))
        scratch = memory.library_state(part)
        memory.wiped.add(scratch)  # A later kernel may need more, and free it.
        memory.point(op.results[0], scratch)

    def tangent(self, op: Operation, s: Forward) -> None:
        s.copy(op)
        if s.facts.may_be_mapped(op.results[0]):
            s.set_shadow(op.results[0], s.b.zero(POINTER), may_be_null=True)


class RearrangementRule(IdempotentRule):
    """The rule for a call that may replace or rearrange the scratch behind an instance."""

    def describe(self, op: Operation, memory: Memory) -> None:
        def wipe(object: MemoryObject, _: object) -> None:
            if object not in memory.wiped:
                memory.wiped.add(object)
                memory.watch(memory.contents(object), wipe)

        memory.watch(op.operands[0], wipe)


class StartOrEndRule(InactiveRule):
    """The rule that refuses `Kokkos::initialize` and `finalize`. The tape may outlast the call."""

    def check(self, op: Operation, facts: Facts) -> None:
        problem = "Kokkos is initialised or finalised in the differentiated function"
        remedy = "do that outside: a derivative needs Kokkos throughout"
        raise facts.program.error_at(op, problem, remedy)


RULES.add(StartOrEndRule(), in_kokkos(names.STARTS_OR_ENDS))
RULES.add(AllocationRule(ObjectKind.HEAP, [1]), names.ALLOCATE)
RULES.add(ReleaseRule(pointer=1), names.DEALLOCATE)
RULES.add(AllocationRule(ObjectKind.HEAP, [2]), in_kokkos(names.ALLOCATES_TRACKED))
RULES.add(ReleaseRule(), in_kokkos(names.FREES_TRACKED))
RULES.add(InstanceRule(), in_kokkos(names.GIVES_INSTANCE))
RULES.add(ScratchRule(), names.GIVES_SCRATCH)
RULES.add(RearrangementRule(), in_kokkos(names.RESIZES_SCRATCH, names.FORMS_TEAM))
RULES.add(IdempotentRule(), in_kokkos(names.ASKS))
RULES.add(InactiveRule(), in_kokkos(names.HOUSEKEEPING, names.WAITS))
SYNCHRONISATIONS.add(acquires(None), in_kokkos(names.WAITS))
