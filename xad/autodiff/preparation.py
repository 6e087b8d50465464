"""Makes the working copy of a function: simple ops only, in structured control flow."""

from collections.abc import Callable

from xdsl.dialects.builtin import ArrayAttr, StringAttr
from xdsl.ir import Block, Operation, Region

from xad.dialects.ad.requests import RequestOp
from xad.dialects.build import Builder, Values, replace
from xad.dialects.functions import (
    argument_attributes,
    entry,
    is_defined,
    is_variadic,
    llvm_attributes,
    signature,
    symbol_name,
)
from xad.dialects.layout import align_of, size_of
from xad.dialects.meaning import kind
from xad.dialects.symbols import Symbols, private_function
from xad.normalise.prune import operations, prune
from xad.normalise.regions import structure_function
from xad.rules.registry import EXPANSIONS

_TUNING = ("target-", "tune-cpu", "min-legal-vector-width", "prefer-vector-width", "frame-pointer")
"""The attributes of a function that hold for its derivatives too."""

_PROMISES = frozenset(
    f"llvm.{name}"
    for name in ("lifetime.start", "lifetime.end", "invariant.start", "invariant.end", "assume")
)
"""These may stop being true once memory lives on for the reverse sweep."""


def has_own_derivative(function: Operation) -> bool:
    """Whether calls to it are differentiated by a rule, rather than through its body."""
    return not is_defined(function) or is_variadic(function) or "xad_rules" in function.attributes


def working_copy(
    function: Operation, symbols: Symbols, lower: Callable[[RequestOp, Builder], Values]
) -> Operation:
    """`lower` is given the requests inside the function."""
    inputs, outputs = signature(function)
    if has_own_derivative(function):
        b = Builder(Block(arg_types=inputs), None, function.location)
        b.op("func.return", b.call(function, b.block.args).results)
        region = Region(b.block)
    else:
        region = function.regions[0].clone()
    copy = private_function(symbol_name(function), region, outputs)
    copy.location = function.location
    _inherit(function, copy)
    if not has_own_derivative(function):
        _copy_by_value_arguments(copy)
    for op in list(region.walk()):
        if kind(op) in _PROMISES:
            replace(op, [Builder.at(op).poison(type) for type in op.result_types])
    structure_function(copy)
    for op in list(operations(entry(copy))):
        for stale in ("xad_stable", "xad_site", "xad_undoes", "xad_unseen"):
            op.attributes.pop(stale, None)
        if isinstance(op, RequestOp):
            replace(op, lower(op, Builder.at(op)))
        else:
            _expand(op, symbols)
    prune([copy])
    return copy


def _inherit(function: Operation, copy: Operation) -> None:
    tuning = [item for item in llvm_attributes(function).items() if item[0].startswith(_TUNING)]
    if tuning:
        copy.attributes["passthrough"] = ArrayAttr(
            ArrayAttr(map(StringAttr, item)) for item in tuning
        )
    for name in ("personality", "xad_family", "xad_source"):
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
    if expansion := EXPANSIONS.find(op, symbols):
        results = expansion(op, Builder.at(op), symbols)
        if results is not None:
            replace(op, results)
