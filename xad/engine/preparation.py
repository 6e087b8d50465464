"""Makes the working copy of a function: simple ops only, in structured control flow."""

from collections.abc import Callable, Sequence

from xdsl.ir import Block, Operation, Region

from xad.dialects.ad.requests import RequestOp
from xad.dialects.build import Builder, Values, replace
from xad.dialects.functions import (
    argument_attributes,
    entry,
    signature,
    symbol_name,
)
from xad.dialects.layout import align_of, size_of
from xad.dialects.op_info import canonical_name
from xad.engine.custom import expand_likeness, is_custom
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
from xad.transforms.nesting_limit import check_depth
from xad.transforms.outline_parallel import launch_teams
from xad.transforms.ties import part_ties

_PROMISES = frozenset(
    f"llvm.{name}"
    for name in ("lifetime.start", "lifetime.end", "invariant.start", "invariant.end", "assume")
)
"""These may stop being true once memory lives on for the reverse sweep."""


def working_copy(
    function: Operation,
    symbols: Symbols,
    lower: Callable[[RequestOp, Builder], Values],
    is_reverse: bool,
    rewrites: Sequence[Callable[[Operation], None]] = (),
    has_teams: bool = False,
) -> Operation:
    """`lower` is given the requests inside the function, and `rewrites` the finished copy.

    Unless it `has_teams`, an `scf.parallel` runs on one thread.
    """
    inputs, outputs = signature(function)
    if has_own_derivative(function, is_reverse):
        b = Builder(Block(arg_types=inputs), None, function.location)
        b.op("func.return", b.call(function, b.block.args).results)
        region = Region(b.block)
    else:
        region = function.regions[0].clone()
    copy = private_function(symbol_name(function), region, outputs)
    copy.location = function.location
    _inherit(function, copy)
    if not has_own_derivative(function, is_reverse):
        _copy_by_value_arguments(copy)
    for op in list(region.walk()):
        if canonical_name(op) in _PROMISES:
            replace(op, [Builder.at(op).poison(type) for type in op.result_types])
    simplify_generics(region, symbols)
    raise_markers(region)
    if has_teams:
        launch_teams(copy, symbols)
    structure_function(copy)
    check_depth(copy)
    lock_atomics(copy, symbols)
    hoist_numbers(copy)
    for op in list(operations(entry(copy))):
        for stale in ("xad_reloadable", "xad_site", "xad_undoes", "xad_unobserved", "xad_seen"):
            op.attributes.pop(stale, None)
        if isinstance(op, RequestOp):
            replace(op, lower(op, Builder.at(op)))
        elif is_custom(op, symbols, is_reverse):
            if results := expand_likeness(op, Builder.at(op), symbols, is_reverse):
                replace(op, results)
        else:
            _expand(op, symbols)
    prune([copy])
    part_ties(copy)
    for rewrite in rewrites:
        rewrite(copy)
    return copy


def _inherit(function: Operation, copy: Operation) -> None:
    inherit_tuning(function, copy)
    for name in ("personality", "xad_derivative_id", "xad_source"):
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


def _expand(op: Operation, symbols: Symbols) -> None:
    if moves_characters(op):
        mark_inactive(op)
    elif expansion := EXPANSIONS.find(op, symbols):
        results = expansion(op, Builder.at(op), symbols)
        if results is not None:
            replace(op, results)
