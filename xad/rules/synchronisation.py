"""Describes how ops order threads, so that the reverse sweep can order them the other way round.

The forward sweep calls the runtime before such an op, after it, or both. The reverse sweep calls
the same functions, with `_undo` on their names, in the opposite order. Most calls are just an
*event*: it takes a ticket, and its reverse waits until all later tickets for the same key have been
reversed. engine/parallel_rules.py writes the calls.
"""

from dataclasses import dataclass
from typing import NamedTuple

from xdsl.ir import Operation

from xad.analysis.analysis_manager import Facts
from xad.analysis.points_to import Memory
from xad.dialects.functions import callee_name
from xad.dialects.names import demangle
from xad.dialects.op_info import integer_property
from xad.dialects.ops import CallOp, InlineAsmOp, LLVMLoadOp, LLVMStoreOp
from xad.dialects.types import holds_float
from xad.ir.addresses import base_of, symbol_at
from xad.ir.symbols import Symbols
from xad.rules.opaque import OPAQUE, WRITES_INTEGERS, InactiveRule, OpaqueRule, what_reaches
from xad.rules.registry import Table
from xad.rules.sweeps import Rule

EVENT = "xad_threads_event"
EXCLUSION = "xad_threads_claim_all", "xad_threads_release_all"
"""Between calls to these two, no other thread adds to a shadow."""
_ACQUIRE, _RELEASE = 4, 5
"""Two of LLVM's memory orderings, by number. The greater ones both acquire and release."""


class Synchronisation(NamedTuple):
    """How one op orders threads. `before` and `after` name the runtime functions to call."""

    before: str | None = None
    after: str | None = None
    key: int | None = None
    """The operand that names what is locked or waited for."""
    is_vague: bool = False
    """Whether it may release or take any lock, so that all events must be kept in one order."""
    is_always_mirrored: bool = False
    """Whether the calls are needed even where no other thread of the request is running."""


def acquires(key: int | None) -> Synchronisation:
    """Describes an op that takes a lock. Its ticket is taken once it has that."""
    return Synchronisation(None, EVENT, key)


def releases(key: int | None) -> Synchronisation:
    """Describes an op that gives up a lock. Its ticket is taken while it still has that."""
    return Synchronisation(EVENT, None, key)


def exchanges(key: int | None) -> Synchronisation:
    """Describes an op that gives up a lock and takes it again, or waits for other threads."""
    return Synchronisation(EVENT, EVENT, key)


VAGUE = Synchronisation(EVENT, EVENT, is_vague=True)
SYNCHRONISATIONS = Table[Synchronisation]()


def synchronisation_of(op: Operation, rule: Rule, memory: Memory) -> Synchronisation | None:
    """Returns how an op orders threads, or None if it does not.

    Unknown code may do so too, unless the floats that it takes show that it is there to compute.
    """
    if found := SYNCHRONISATIONS.find(op, memory.program.symbols):
        return found
    ordering = integer_property(op, "ordering") or integer_property(op, "success_ordering")
    if ordering >= _ACQUIRE and not _guards_static(op):
        acquiring = ordering != _RELEASE and not isinstance(op, LLVMStoreOp)
        releasing = ordering != _ACQUIRE and not isinstance(op, LLVMLoadOp)
        return Synchronisation(EVENT if releasing else None, EVENT if acquiring else None)
    computes = any(map(holds_float, (*op.operand_types, *op.result_types)))
    return VAGUE if is_unknown_code(op, rule, memory) and not computes else None


def is_unknown_code(op: Operation, rule: Rule, memory: Memory) -> bool:
    """Returns whether an op runs code that has no rule and may write memory."""
    return isinstance(op, (CallOp, InlineAsmOp)) and rule is OPAQUE and op in memory.clobbers


def _guards_static(op: Operation) -> bool:
    """Returns whether it tests the guard of a C++ local static, which is too often for a ticket."""
    return isinstance(op, LLVMLoadOp) and symbol_at(base_of(op.ptr)).startswith("_ZGV")


class WaitRule(InactiveRule):
    """The rule for a call that waits for another thread.

    Among the request's own threads that only orders them. But a thread from outside would do its
    work out of the derivative's sight, which is an error.
    """

    def describe(self, op: Operation, memory: Memory) -> None:
        WRITES_INTEGERS.describe(op, memory)

    def check(self, op: Operation, facts: Facts) -> None:
        if not self.has_company(op, facts) and self.may_lose_work(op, facts):
            raise facts.program.error_at(
                op,
                f"'{demangle(callee_name(op) or '')}' waits for a thread that outlives"
                " the differentiated function, and whose work has no derivative",
                "start and join the threads inside the function, or use OpenMP",
            )

    def has_company(self, op: Operation, facts: Facts) -> bool:
        """Returns whether the request starts the threads that the op may wait for.

        Threads that are never joined may be left over from an earlier, plain call.
        """
        sharing = facts.sharing
        joins = any(callee_name(other) == "pthread_join" for other in facts.program.owner)
        is_team = not any(sharing.forks[site].outlasts for site in sharing.outermost)
        return op in sharing.ops and (joins or is_team)

    def may_lose_work(self, op: Operation, facts: Facts) -> bool:
        """Returns whether a thread from outside could reach anything that has a derivative."""
        is_inactive = facts.program.owner[op].is_inactive
        return not is_inactive and any(
            cell in facts.varied or facts.has_shadow_address(cell)
            for object in facts.memory.objects
            if object.is_known_outside
            for cell in object.cells.values()
        )


def starts_threads(symbols: Symbols) -> bool:
    return "pthread_create" in symbols or "__kmpc_fork_call" in symbols


@dataclass
class UnsupportedRule(OpaqueRule):
    """The rule for a parallel construct that may be used only where nothing is active."""

    construct: str
    remedy: str

    def check(self, op: Operation, facts: Facts) -> None:
        is_beside_adjoints = op in facts.sharing.ops and facts.has_active_threads
        if is_beside_adjoints or what_reaches(op, facts):
            problem = f"{self.construct} meets active data, and has no derivative rule"
            raise facts.program.error_at(op, problem, self.remedy)
