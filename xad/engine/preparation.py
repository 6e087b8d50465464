"""Makes working copies: private copies of functions, with simple ops in structured control flow.

The user's functions never change, because a call that carries no derivative still goes to them.
Each public function here is the body of one pass, in the order of the pipeline.
"""

from collections.abc import Callable, Iterator

from xdsl.ir import Block, Operation, Region

from xad.dialects.ad.requests import RequestOp
from xad.dialects.build import Builder, Values, replace
from xad.dialects.functions import argument_attributes, callee_name, entry, signature, symbol_name
from xad.dialects.layout import align_of, size_of
from xad.dialects.marks import Mark
from xad.dialects.op_info import canonical_name
from xad.dialects.ops import CallOp, FunctionOp, InvokeOp
from xad.engine.custom import expand_likeness, is_custom
from xad.graphs import reachable
from xad.ir.registrations import has_own_derivative
from xad.ir.symbols import Symbols, inherit_tuning, private_function
from xad.ir.walk import operations
from xad.rules.linalg import simplify_generics
from xad.rules.locked_atomics import lock_atomics
from xad.rules.opaque import mark_inactive
from xad.rules.registry import EXPANSIONS
from xad.rules.string_conversion import moves_characters
from xad.transforms.canonicalise_scf import structure_function
from xad.transforms.checkpoint_markers import hoist_numbers, raise_markers
from xad.transforms.dce import prune
from xad.transforms.intervals import align_intervals
from xad.transforms.kinks import align_kinks
from xad.transforms.last_steps import align_last_steps
from xad.transforms.local_throws import branch_to_handlers
from xad.transforms.nesting_limit import check_depth
from xad.transforms.squared_roots import cancel_squared_roots
from xad.transforms.ties import part_ties
from xad.transforms.unify_exits import returning_blocks

LowerRequest = Callable[[RequestOp, Builder], Values]
"""Writes the code that answers a request, and returns its results."""

_PROMISES = frozenset(
    f"llvm.{name}"
    for name in ("lifetime.start", "lifetime.end", "invariant.start", "invariant.end", "assume")
)
"""Intrinsics that may stop being true once memory lives on for the reverse sweep."""

_STALE_MARKS = (Mark.RELOADABLE, Mark.CALL_SITE, Mark.REVERSES, Mark.UNOBSERVED, Mark.OBSERVED)
"""What was found about the ops of an inner derivative, and need not hold in the outer one."""


def clone_callees(name: str, symbols: Symbols, is_reverse: bool) -> list[Operation]:
    """Returns copies of a function and of those that it calls by name, with its own first.

    The targets of indirect calls and of fork calls are copied when the analysis finds them.
    """
    copies = list[Operation]()

    def clone(name: str) -> Iterator[str]:
        copy = clone_function(symbols[name], symbols, is_reverse)
        copies.append(copy)
        for callee in _direct_callees(copy, symbols):
            if not has_own_derivative(callee, is_reverse):
                yield symbol_name(callee)

    reachable([name], clone)
    return copies


def _direct_callees(function: Operation, symbols: Symbols) -> Iterator[Operation]:
    # What is called only on the way to a throw or an exit is never differentiated.
    for block in returning_blocks(entry(function)):
        for op in block.walk():
            if isinstance(op, (CallOp, InvokeOp)) and Mark.INTEGERS_ONLY not in op.attributes:
                callee = symbols.get(callee_name(op) or "")
                if isinstance(callee, FunctionOp):
                    yield callee


def clone_function(function: Operation, symbols: Symbols, is_reverse: bool) -> Operation:
    """Returns a private `func.func` that does what `function` does, with markers as ops."""
    inputs, outputs = signature(function)
    has_rule = has_own_derivative(function, is_reverse)
    if has_rule:  # Rules apply to calls, so the copy is one call.
        b = Builder(Block(arg_types=inputs), None, function.location)
        b.op("func.return", b.call(function, b.block.args).results)
        region = Region(b.block)
    else:
        region = function.regions[0].clone()
    copy = private_function(symbol_name(function), region, outputs)
    copy.location = function.location
    _inherit_attributes(function, copy)
    if not has_rule:
        _copy_by_value_arguments(copy)
        branch_to_handlers(copy, symbols)
    for op in list(region.walk()):
        if canonical_name(op) in _PROMISES:
            replace(op, [Builder.at(op).poison(type) for type in op.result_types])
    simplify_generics(region, symbols)
    raise_markers(region)
    return copy


def _inherit_attributes(function: Operation, copy: Operation) -> None:
    inherit_tuning(function, copy)
    for name in ("personality", Mark.DERIVATIVE_ID, "xad_source"):
        if value := function.get_attr_or_prop(name):
            copy.attributes[name] = value
    if "arg_attrs" in function.properties:
        copy.properties["arg_attrs"] = function.properties["arg_attrs"]


def _copy_by_value_arguments(function: Operation) -> None:
    """Spells out the copy that `byval` implies, so that it has a derivative."""
    b = Builder.at_start(entry(function))
    for argument in entry(function).args:
        if type := argument_attributes(function, argument.index).get("llvm.byval"):
            size = b.constant(size_of(type))
            own = b.alloca(size, max(align_of(type), 16))
            argument.replace_all_uses_with(own)
            b.move(own, argument, size)


def structure_copy(copy: Operation) -> None:
    """Rewrites the control flow of a copy as `scf.if` and loops that count from zero."""
    structure_function(copy)
    check_depth(copy)
    hoist_numbers(copy)


def expand_library_calls(copy: Operation, symbols: Symbols, is_reverse: bool) -> None:
    """Rewrites a structured copy until each op has a rule, is a request, or is opaque."""
    lock_atomics(copy, symbols)
    for op in list(operations(entry(copy))):
        for name in _STALE_MARKS:
            op.attributes.pop(name, None)
        results = _expand(op, symbols, is_reverse)
        if results is not None:
            replace(op, results)
    prune([copy])
    align_last_steps(copy)
    aligned = align_kinks(copy)
    part_ties(copy, aligned)
    align_intervals(copy, aligned)
    cancel_squared_roots(copy)


def _expand(op: Operation, symbols: Symbols, is_reverse: bool) -> Values | None:
    """Writes simpler ops that replace `op` and returns their results, or None if `op` stays."""
    if is_custom(op, symbols, is_reverse):
        return expand_likeness(op, Builder.at(op), symbols, is_reverse)
    if moves_characters(op):
        mark_inactive(op)
    elif expansion := EXPANSIONS.find(op, symbols):
        return expansion(op, Builder.at(op), symbols)
    return None


def lower_nested_requests(copy: Operation, lower: LowerRequest) -> None:
    """Replaces each request in a structured copy with the code that answers it."""
    requests = [op for op in operations(entry(copy)) if isinstance(op, RequestOp)]
    for request in requests:
        replace(request, lower(request, Builder.at(request)))
    if requests:
        prune([copy])


def working_copy(
    function: Operation, symbols: Symbols, lower: LowerRequest, is_reverse: bool
) -> Operation:
    """Returns a working copy in one step, for code that is vectorised but not differentiated."""
    copy = clone_function(function, symbols, is_reverse)
    structure_copy(copy)
    expand_library_calls(copy, symbols, is_reverse)
    lower_nested_requests(copy, lower)
    return copy
