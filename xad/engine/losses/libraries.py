"""Finds active globals that code with no body may read, by name or by calling back.

`rules/opaque.py` refuses such a call when the global has a shadow. Here it has none, because
nothing in sight reads it, but an output depends on what the call gives.
"""

from collections.abc import Iterator
from functools import partial
from typing import cast

from xdsl.dialects.builtin import i1
from xdsl.ir import Operation

from xad.analysis.analysis_manager import Facts
from xad.analysis.memory_model import MemoryObject, ObjectKind
from xad.dialects.functions import call_arguments, callee_name, is_defined, symbol_name
from xad.dialects.names import demangle
from xad.dialects.ops import (
    CallOp,
)
from xad.engine.losses.flows import (
    accesses_to,
    diagnostic,
    hands_on_varied,
    is_read_after,
    pointed_at,
)
from xad.engine.losses.ledger import Ledger
from xad.engine.recompute import Rules
from xad.errors import XadError
from xad.ir.outside_use import CALLED_BACK, NAMED_OUTSIDE
from xad.ir.reachability import reachable_symbols
from xad.rules.opaque import OPAQUE, may_read_globals
from xad.rules.sweeps import Sweep

_REMEDY = (
    "add the source that defines the function to the build, or pass the value as an argument of a"
    " function that has a rule; if it is meant to be a constant, declare the function inactive"
)


def check_library_globals(facts: Facts, rules: Rules, ledger: Ledger) -> None:
    """Refuses such a direct call. A call through a pointer is checked when it runs."""
    program = facts.program
    variables = [object for object in facts.memory.objects if object.origin is ObjectKind.GLOBAL]
    for op in program.owner if variables else ():
        if not isinstance(op, CallOp) or program.owner[op].is_inactive:
            continue
        name = callee_name(op)
        is_unknown = rules(op) is OPAQUE if name else op in facts.memory.clobbers
        if not (is_unknown and may_read_globals(op, program.symbols)):
            continue
        visible = list(_visible(facts, op, variables))
        lost = next((object for object in visible if _is_varied_at(facts, object, op)), None)
        if lost is None or not _matters(facts, op, visible):
            continue
        variable = demangle(symbol_name(cast(Operation, lost.site)))
        callee = f"'{demangle(name)}'" if name else "a function outside the program"
        problem = (
            f"the active global '{variable}' may be read by {callee}, which has no derivative,"
            " and an output depends on what that gives"
        )
        message = diagnostic(facts, op, problem, _REMEDY)
        if name:
            raise XadError(message)
        ledger.before(op, partial(_stop_if_unknown, op, message))


def _visible(facts: Facts, op: Operation, variables: list[MemoryObject]) -> Iterator[MemoryObject]:
    """Yields the globals that a call may use."""
    callee = facts.program.symbols.get(callee_name(op) or "")
    roots = [symbol_name(callee)] if callee and is_defined(callee) else []
    used = reachable_symbols(roots, facts.program.symbols)
    given = (object for x in call_arguments(op) for object in facts.memory.targets(x))
    calls_back = any(o.origin is ObjectKind.FUNCTION for o in pointed_at(facts.memory, given))
    marks = {NAMED_OUTSIDE, CALLED_BACK} if calls_back else {NAMED_OUTSIDE}
    for object in variables:
        variable = cast(Operation, object.site)
        if not marks.isdisjoint(variable.attributes) or symbol_name(variable) in used:
            yield object


def _is_varied_at(facts: Facts, variable: MemoryObject, op: Operation) -> bool:
    """Returns whether a global, or memory behind it, may be varied when `op` runs."""
    own = (o for o in facts.memory.objects if o.root is variable)
    return "xad_inactive" not in cast(Operation, variable.site).attributes and any(
        facts.order.may_follow(op, write.op) and hands_on_varied(facts, write)
        for _, write in accesses_to(own, writes=True)
    )


def _matters(facts: Facts, op: Operation, visible: list[MemoryObject]) -> bool:
    """Whether an output depends on a float that the call returns or may write."""
    if any(result in facts.useful_as_floats for result in op.results):
        return True
    given = (o for x in (*call_arguments(op), *op.results) for o in facts.memory.targets(x))
    reached = pointed_at(facts.memory, [*given, *visible])
    return is_read_after(facts, (o for o in reached if o.origin is not ObjectKind.CONSTANT), op)


def _stop_if_unknown(op: Operation, message: str, s: Sweep) -> None:
    """Stops the program unless an indirect call goes to a function that was analysed."""
    is_unknown = s.b.constant(1, i1)
    for name in s.facts.program.callees.get(op, ()):
        differs = s.b.compare("ne", s.value(op.operands[0]), s.b.address(name))
        is_unknown = s.b.arith("andi", is_unknown, differs)
    s.b.abort_if(is_unknown, message)
