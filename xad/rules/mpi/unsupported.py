"""The rules for the rest of MPI, which has no derivative: what may stay, and what is refused."""

import re

from xdsl.ir import Operation

from xad.analysis.analysis_manager import Facts
from xad.analysis.memory_model import Access, ConcreteType
from xad.analysis.points_to import Memory
from xad.dialects.functions import callee_name
from xad.dialects.types import is_pointer
from xad.rules.mpi import handles
from xad.rules.mpi.routines import keys
from xad.rules.mpi.runtime import PREFIX
from xad.rules.opaque import InactiveRule, OpaqueRule
from xad.rules.registry import RULES
from xad.rules.sweeps import Rule

_UNSEEN = re.compile(
    r"p?mpi_(start(all)?|i?m?recv|i?sendrecv(_replace)?|p?recv_init|request_get_status|unpack"
    r"|r?get(_accumulate)?|fetch_and_op|compare_and_swap|win_shared_query)(_c|_f08\w*)?_?"
)
"""These may bring active data without being given a pointer to any."""
_ENDS = re.compile(r"p?mpi_(init|init_thread|finalize)(_f08)?_?")
_REMEDY = (
    "use the routines that docs/mpi.md lists; if no derivative passes through this call, move it"
    " into a function that is declared inactive with __enzyme_inactivefn"
)


def _moves_integers(op: Operation, least_size: int = 1) -> bool:
    """Returns whether a call has datatypes, and all are integers of at least this size."""
    known = [type for type in map(handles.datatype, op.operands) if type]
    return bool(known) and all(
        t.scalar is ConcreteType.INTEGER and t.size >= least_size for t in known
    )


class UnsupportedRule(OpaqueRule):
    """The rule for a routine that has no derivative.

    If any rank would send active data this way, the build of that rank's derivative fails.
    """

    def check(self, op: Operation, facts: Facts) -> None:
        name, program = callee_name(op) or "", facts.program
        if _ENDS.fullmatch(name.lower()):
            problem = f"'{name}' is called in the differentiated function"
            raise program.error_at(op, problem, "call it outside: derivatives need MPI throughout")
        if program.owner[op].is_inactive:
            return
        pointers = (x for x in op.operands if is_pointer(x.type))
        # Characters may be the bytes of anything.
        if any(map(facts.reaches_varied, pointers)) and not _moves_integers(op, least_size=2):
            problem = f"active data reaches '{name}', which has no derivative rule"
        elif _UNSEEN.fullmatch(name.lower()) and not _moves_integers(op):
            problem = f"active data may arrive through '{name}', which has no derivative rule"
        else:
            return
        raise program.error_at(op, problem, _REMEDY)


class ClockRule(InactiveRule):
    """The rule for `MPI_Wtime`, whose result a checkpointed loop logs with its messages."""


class RuntimeCallRule(Rule):
    """The rule that refuses a call to the runtime, which only a higher derivative meets."""

    def check(self, op: Operation, facts: Facts) -> None:
        problem = "the derivative of an MPI call cannot itself be differentiated"
        remedy = "take higher derivatives of the parts between the messages, or use differences"
        raise facts.program.error_at(op, problem, remedy)


class NewCommRule(Rule):
    """The rule for the call that tells the runtime of a communicator that the program has made."""

    def describe(self, op: Operation, memory: Memory) -> None:
        memory.access(Access(op, op.operands[0], 8, ConcreteType.INTEGER, False))


RULES.add(ClockRule(), keys("Wtime Wtick"), "@mpi_wtime_ @mpi_wtick_")
RULES.add(NewCommRule(), f"@{PREFIX}made")
RULES.add(RuntimeCallRule(), re.compile(rf"@{PREFIX}\w+"))
RULES.add(UnsupportedRule(), re.compile(r"@(P?MPIX?_\w+|p?mpi_\w+_)"))
