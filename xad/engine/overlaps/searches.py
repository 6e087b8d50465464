"""Checks the pointers that a function searches for, which the test on entry cannot predict.

    double f(double *x, struct node *registry) {
      double *p = find(registry, "x")->data;   // This may be `x` again.
      ...

By the time that such a pointer is found, it is too late to run the general version. So the forward
sweep compares it with the arguments, and stops the program if it is one of them.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import cast

from xdsl.ir import Block, BlockArgument, Operation, SSAValue

from xad.analysis.aliasing import Pair
from xad.analysis.memory_model import MemoryObject, ObjectKind
from xad.dialects.ops import CallOp, LLVMLoadOp, WhileOp
from xad.dialects.types import POINTER
from xad.graphs import reachable
from xad.rules.sweeps import DiffContext, Forward, Sweep

_SHADOW = "the shadow of an argument"
_REMEDY = "use the argument in its place, or pass the table as enzyme_dup, with a shadow of its own"


def check_searches(context: DiffContext, pairs: Sequence[Pair]) -> None:
    """Adds to `context` a check after each search that may lead to one side of a pair."""
    facts = context.facts
    parameters = facts.program.root.body.args
    suspects = _suspected_arguments(pairs, parameters)
    probes = dict(context.probes)
    compared, handed_on = set[int](), set[int]()
    for op in facts.program.owner if suspects else ():
        if not (isinstance(op, LLVMLoadOp) and op.result.type == POINTER):
            continue
        targets = facts.memory.targets(op.result)
        positions = sorted({each for target in targets for each in suspects.get(target, ())})
        if positions and _follows_search(op):
            stored = [
                n for n in positions if facts.memory.targets(parameters[n]).keys() <= {*targets}
            ]
            check = partial(_require_other_memory, op, positions, stored)
            probes[op] = [*probes.get(op, ()), check]
            compared.update(positions)
            handed_on.update(stored)
            # Otherwise the original function would be called, which has no checks.
            facts.differentiate([facts.program.owner[op]])

    def keep_arguments(s: Forward) -> None:
        """Makes the arguments available to the checks, which may be in callees."""
        for position in sorted(compared):
            context.request_values.define(position, s.value(parameters[position]))
        for position in sorted(handed_on):
            context.request_values.define((_SHADOW, position), s.shadow(parameters[position]))

    context.probes = probes
    context.on_entry = keep_arguments


def _suspected_arguments(
    pairs: Sequence[Pair], parameters: Sequence[SSAValue]
) -> dict[MemoryObject, list[int]]:
    """Returns, for each object behind a loaded pointer, the positions of arguments it may be."""
    suspects = defaultdict[MemoryObject, list[int]](list)
    for one, other in pairs:
        for found, argument in ((one, other), (other, one)):
            position = argument.label
            if found.depth == 0 or not isinstance(position, int):
                continue
            # If the caller gave both a shadow, the search finds the shadow that it intended.
            have_shadows = found.origin is argument.origin is ObjectKind.DUP
            if parameters[position].type == POINTER and not have_shadows:
                suspects[found].append(position)
    return suspects


def _follows_search(load: LLVMLoadOp) -> bool:
    """Returns whether the address of a load comes from a loop of unknown length, or from a call."""

    def inputs(value: SSAValue) -> Sequence[SSAValue]:
        if isinstance(value, BlockArgument):
            return ()
        op = cast(Operation, value.owner)
        return [operand for inner in op.walk() for operand in inner.operands]

    def source(value: SSAValue) -> Operation | None:
        owner = value.owner
        return owner.parent_op() if isinstance(owner, Block) else owner

    sources = map(source, reachable([load.ptr], inputs))
    return any(isinstance(op, (WhileOp, CallOp)) for op in sources)


@contextmanager
def _require_other_memory(
    load: LLVMLoadOp, positions: Sequence[int], stored: Sequence[int], s: Sweep
) -> Iterator[None]:
    """Writes, after a load, the checks that its pointer is none of these arguments.

    The function itself may have put those of `stored` there. They then come with their shadows.
    """
    yield
    b = s.b
    found = s.value(load.result)
    for position in positions:
        is_equal = b.compare("eq", found, s.context.request_values.use(b, position))
        is_same_memory = b.arith("andi", is_equal, b.compare("ne", found, b.zero(POINTER)))
        if position in stored:
            own = s.context.request_values.use(b, (_SHADOW, position))
            is_same_memory = b.arith(
                "andi", is_same_memory, b.compare("ne", s.shadow(load.result), own)
            )
        problem = f"the pointer that is found here is another name for argument {position + 1}"
        b.abort_if(is_same_memory, s.facts.program.describe(load, problem, _REMEDY))
