"""Builds and solves the points-to graph of one request.

Rules describe the ops. This module adds what the request itself says: which memory the caller
gives, with a shadow or without, and which values are inputs and outputs.
"""

from collections.abc import Callable, Collection, Mapping

from xdsl.ir import Operation

from xad.analysis.call_graph import CallGraph
from xad.analysis.memory_model import (
    ANYWHERE,
    ObjectKind,
)
from xad.analysis.points_to import Memory
from xad.dialects.ad.requests import RequestOp
from xad.dialects.functions import argument_attributes
from xad.dialects.names import OWN_SHADOW
from xad.dialects.op_info import integer_of
from xad.dialects.ops import IntToPtrOp
from xad.dialects.types import holds_float, holds_pointer


def solve_request(
    request: RequestOp,
    program: CallGraph,
    describe: Callable[[Operation, Memory], None],
    variables: Mapping[int, str],
    overlapping: Collection[int | str | None],
) -> Memory:
    """Returns the solved graph. The parameters are those of `Facts`."""
    # Solving may find callees behind pointers, or copies of a callee that are alike. Either
    # changes the program, so the graph is built again until the program stays as it is.
    while True:
        memory = Memory(program, describe, overlapping)
        _describe_request(request, memory, variables)
        memory.solve()
        _describe_made_up_addresses(memory)
        memory.solve()
        if not memory.is_stale:
            return memory
        for first, *others in memory.equal_copies():
            program.share(first, others)
        program.reopen()


def _describe_made_up_addresses(memory: Memory) -> None:
    """Gives an object to each address that was made from a number, and so could be any."""
    for op in [op for op in memory.program.owner if isinstance(op, IntToPtrOp)]:
        if not memory.targets(op.result) and integer_of(op.input) is None:
            memory.point(op.result, memory.new_object(ObjectKind.CONST, op), ANYWHERE)


def _describe_request(request: RequestOp, memory: Memory, variables: Mapping[int, str]) -> None:
    """Says what the caller gives and takes."""
    root = memory.program.root
    for parameter, activity in zip(root.body.args, request.arg_activities, strict=True):
        attributes = argument_attributes(root.op, parameter.index)
        if holds_pointer(parameter.type):
            is_const = activity.is_const and parameter.index not in memory.overlapping
            origin = ObjectKind.CONST if is_const else ObjectKind.DUP
            object = memory.new_object(origin, label=parameter.index)
            object.is_host = "llvm.nest" in attributes
            object.restrict = "llvm.noalias" in attributes and not memory.overlapping
            object.has_own_shadow = object.restrict and OWN_SHADOW in attributes
            if name := variables.get(parameter.index):
                memory.identify(name, object)
            memory.point(parameter, object)
        if not activity.is_const and (
            holds_float(parameter.type) or not holds_pointer(parameter.type)
        ):
            memory.inputs.append(parameter)
    for value, activity in zip(root.returned, request.result_activities, strict=True):
        if not activity.is_const:
            memory.outputs.append(value)
        memory.watch(value, lambda object, _, shown=activity.is_dup: memory.expose(object, shown))
