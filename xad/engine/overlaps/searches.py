"""Checks the pointers that a function searches for, which the test on entry cannot foresee.

A registry or a map may lead to the very array that is also an argument. By the time the pointer is
found it is too late to run the other version, so the request stops.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import cast

from xdsl.ir import Block, BlockArgument, Operation, SSAValue

from xad.analysis.aliasing import Pair
from xad.analysis.memory_model import MemoryObject, ObjectKind
from xad.dialects.functions import CALLS
from xad.dialects.types import POINTER
from xad.graphs import reachable
from xad.rules.sweeps import DiffContext, Forward, Sweep

_REMEDY = "use the argument in its place, or pass the table as enzyme_dup, with a shadow of its own"


def check_searches(context: DiffContext, pairs: Sequence[Pair]) -> None:
    facts, parameters = context.facts, context.facts.program.root.body.args
    arguments = dict[MemoryObject, list[int]]()
    for name, other in (order for pair in pairs for order in (pair, pair[::-1])):
        is_argument = isinstance(other.label, int) and parameters[other.label].type == POINTER
        if name.depth and is_argument and not (name.origin is other.origin is ObjectKind.DUP):
            arguments.setdefault(name, []).append(cast(int, other.label))
    probes, positions = dict(context.probes), set[int]()
    for load in (op for op in facts.program.owner if arguments and op.name == "llvm.load"):
        targets = facts.memory.targets(load.results[0])
        rivals = sorted({n for name in targets for n in arguments.get(name, ())})
        if rivals and load.results[0].type == POINTER and _follows_search(load):
            probes[load] = [*probes.get(load, ()), partial(_require_other_memory, load, rivals)]
            positions.update(rivals)
            facts.differentiate([facts.program.owner[load]])

    def keep_arguments(s: Forward) -> None:
        for position in sorted(positions):
            context.request_values.define(position, s.value(parameters[position]))

    context.probes, context.on_entry = probes, keep_arguments


def _follows_search(load: Operation) -> bool:
    """Whether its address comes from a loop of unknown length, or from a call."""

    def maker(value: SSAValue) -> Operation | None:
        owner = value.owner
        return owner.parent_op() if isinstance(owner, Block) else owner

    def inputs(value: SSAValue) -> Sequence[SSAValue]:
        if isinstance(value, BlockArgument):
            return ()
        op = cast(Operation, value.owner)
        return [x for inner in op.walk() for x in inner.operands] if op.regions else op.operands

    makers = map(maker, reachable(load.operands, inputs))
    return any(op and (op.name == "scf.while" or op.name in CALLS) for op in makers)


@contextmanager
def _require_other_memory(load: Operation, positions: Sequence[int], s: Sweep) -> Iterator[None]:
    yield
    b, found = s.b, s.value(load.results[0])
    for position in positions:
        is_same = b.compare("eq", found, s.context.request_values.use(b, position))
        is_same = b.arith("andi", is_same, b.compare("ne", found, b.zero(POINTER)))
        problem = f"the pointer that is found here is another name for argument {position + 1}"
        b.abort_if(is_same, s.facts.program.describe(load, problem, _REMEDY))
