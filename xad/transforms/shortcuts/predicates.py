"""Inlines the functions that hand back the outcome of an equality, as `is_identity` does.

A short cut is found only if its equality is in the function that has the two paths. The front end
has LLVM inline the shortest predicates. Here it is known which equalities are on active values, so
those of any length can follow at no cost to other code.
"""

from functools import cache

from xdsl.ir import Block, Operation, SSAValue

from xad.analysis.analysis_manager import Facts
from xad.analysis.call_graph import CallGraphNode
from xad.dialects.ad.internal import LeaveOp, TryOp
from xad.dialects.build import Builder
from xad.dialects.functions import entry, llvm_attributes, symbol_name
from xad.dialects.marks import Mark
from xad.dialects.op_info import integer_of
from xad.dialects.ops import AllocaOp, CallOp, StoreOp, StructuredOp
from xad.dialects.types import is_integer
from xad.graphs import reachable
from xad.ir import loops
from xad.ir.data_flow import forwarded_from
from xad.ir.walk import operations
from xad.transforms.inline import inline
from xad.transforms.shortcuts.convergence import size_tests
from xad.transforms.shortcuts.equalities import value_when_equal
from xad.transforms.shortcuts.stage import Prepare


def _deciders(value: SSAValue) -> list[SSAValue]:
    """Returns the integers that an integer is computed from, or chosen by."""
    owner = value.owner
    op = owner.parent_op() if isinstance(owner, Block) else owner
    if isinstance(op, StructuredOp):
        sources = [*loops.control(op), *forwarded_from(value)]
    else:
        sources = [] if isinstance(owner, Block) else owner.operands
    return [x for x in sources if is_integer(x.type)]


def _can_be_inlined(function: CallGraphNode, facts: Facts) -> bool:
    """Returns whether a function only finds integers, and does nothing that has a derivative.

    So the status of a routine that does the real work does not count.
    """
    if function.is_inactive or function is facts.program.root:
        return False
    # Its own unwinding code would go past the cleanups of the function that it was inlined in.
    may_unwind = "nounwind" not in llvm_attributes(facts.program.symbols[function.name])
    if may_unwind and any(isinstance(op, (LeaveOp, TryOp)) for op in function.ops):
        return False
    allocations = (op for op in function.ops if isinstance(op, AllocaOp))
    return (
        all(is_integer(x.type) for x in function.returned)
        and all(op.parent is function.body and integer_of(op.size) for op in allocations)
        and facts.active.isdisjoint(function.values())
        and function.name not in {each.name for each in facts.program.reach(function.ops)}
    )


def _find_predicates(facts: Facts, is_nested: bool) -> set[str]:
    @cache
    def is_predicate(function: CallGraphNode) -> bool:
        if not _can_be_inlined(function, facts):
            return False
        stored = (op.value for op in function.ops if isinstance(op, StoreOp))
        outputs = [*function.returned, *(x for x in stored if is_integer(x.type))]
        owners = (x.owner for x in reachable(outputs, _deciders))
        return any(is_outcome(op) for op in owners if isinstance(op, Operation))

    def is_outcome(op: Operation) -> bool:
        if value_when_equal(op) is not None:
            return is_nested or any(x in facts.varied for x in op.operands)
        if any(size_tests(op.results, facts)):  # It may tell a solver that it has converged.
            return True
        return any(map(is_predicate, facts.program.callees.get(op, {}).values()))

    return {function.name for function in facts.program.functions if is_predicate(function)}


def with_predicates_inlined(facts: Facts, prepare: Prepare, is_nested: bool) -> Prepare | None:
    """Returns a `prepare` whose working copies call no predicates, or None if there are none."""
    predicates = _find_predicates(facts, is_nested)
    if not predicates:
        return None
    functions = {function.name: function.op for function in facts.program.functions}

    def flattened(name: str) -> Operation:
        copy = functions[name].clone()
        for call in [op for op in operations(entry(copy)) if isinstance(op, CallOp)]:
            if call.callee_name in predicates and Mark.FORK_CALL not in call.attributes:
                callee = flattened(call.callee_name)
                # In a loop of the caller, each trip would otherwise take more of the stack.
                for op in [op for op in entry(callee).ops if isinstance(op, AllocaOp)]:
                    start = Builder.at_start(entry(copy))
                    op.size = start.constant(integer_of(op.size) or 0, op.size.type)
                    op.detach()
                    start.insert(op)
                inline(call, callee.regions[0], call.arguments)
        return copy

    def prepared(function: Operation) -> Operation:
        name = symbol_name(function)
        return flattened(name) if name in functions else prepare(function)

    return prepared
