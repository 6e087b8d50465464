"""Gives a finished derivative its width: the shadows vary by lane, and the primal is shared."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import permutations

from xdsl.ir import Operation, SSAValue

from xad.analysis.effects import has_side_effects, is_only_written
from xad.dialects.ad.requests import OPS, Activity, AugmentOp, RequestOp
from xad.dialects.build import Builder, erase
from xad.dialects.functions import (
    CALLS,
    callee_name,
    entry,
    is_defined,
    is_variadic,
    referenced,
    symbol_name,
)
from xad.dialects.layout import size_of
from xad.dialects.locations import describe, error_at
from xad.dialects.names import demangle
from xad.dialects.types import POINTER, holds_pointer
from xad.engine.batch.shape_analysis import Unvectorisable, VectorisationUnit
from xad.engine.batch.wrappers import Entry, vectorise
from xad.engine.batches import sides_of
from xad.engine.custom import Custom
from xad.engine.rehearsals import rehearsal
from xad.ir.symbols import Symbols
from xad.rules.allocation import AllocationRule, ReleaseRule
from xad.rules.elementary import ElementaryRule
from xad.rules.registry import EXPANSIONS, RULES
from xad.rules.sweeps import DiffContext, Rule

_ONE_BY_ONE = "make one request for each lane"


def _is_known_routine(symbols: Symbols, call: Operation) -> bool:
    """Returns whether the rules know a call to do only maths or memory management."""
    if EXPANSIONS.find(call, symbols):
        return True
    return isinstance(RULES.find(call, symbols), AllocationRule | ReleaseRule | ElementaryRule)


def _obstacles(op: Operation, rule: Custom, context: DiffContext) -> Iterator[str]:
    """A rule runs once for each lane, and the function with it. That must not show."""
    facts, targets = context.facts, context.facts.memory.targets
    if any(map(holds_pointer, op.result_types)):
        yield "returns a pointer"
    if has_side_effects(
        rule.function, context.symbols, partial(_is_known_routine, context.symbols)
    ):
        yield "has side effects"
    for index, pointer in enumerate(op.operands):
        if not rule.writes[index]:
            continue
        others = (x for n, x in enumerate(op.operands) if n != index and not rule.writes[n])
        is_read = any(not targets(x).keys().isdisjoint(targets(pointer)) for x in others)
        if is_read or not is_only_written(rule.function, index):
            yield f"may both read and write the memory of argument {index + 1}"
        elif not facts.has_shadow_address(pointer) or facts.may_lack_shadow(pointer):
            yield f"writes through argument {index + 1}, which may have no shadow"


def _rules(context: DiffContext) -> Iterator[Custom]:
    """The registered rules that the derivative uses, if each can serve several lanes."""
    facts = context.facts
    for op in (op for function in facts.differentiated for op in function.ops):
        if isinstance(rule := context.rule(op), Custom) and rule.is_needed(op, facts):
            for obstacle in _obstacles(op, rule, context):
                name = demangle(symbol_name(rule.function))
                problem = (
                    f"the rule for '{name}' cannot run once for each lane: '{name}' {obstacle}"
                )
                raise facts.program.error_at(op, problem, _ONE_BY_ONE)
            yield rule


def _can_rehearse(rule: Custom) -> bool:
    """Whether the function has a body, input and output arrays, and its arguments are at hand."""
    if not is_defined(rule.function) or is_variadic(rule.function):
        return False
    parameters = list(zip(entry(rule.function).args, entry(rule.adapters[0]).args, strict=False))
    roles = zip(parameters, rule.writes, strict=True)
    kinds = {bool(writes) for (own, _), writes in roles if own.type == POINTER}
    # An adapter is given a zero for an argument that it does not use.
    return len(kinds) == 2 and all(given.first_use for own, given in parameters if own.first_use)


def _refuse_updates_in_place(rule: Custom, context: DiffContext) -> None:
    """Checks at run time that no input of the rule overlaps its output.

    Two arguments of the request may turn out to be one array. The second lane would then start from
    what the first had written.
    """
    adapter, name = symbol_name(rule.adapters[0]), demangle(symbol_name(rule.function))
    problem = f"the rule for '{name}' cannot run once for each lane: '{name}' works in place here"
    ops = (op for function in context.generated for op in function.walk())
    outputs = [bool(writes) for writes in rule.writes]
    for call in [op for op in ops if op.name in CALLS and callee_name(op) == adapter]:
        b, given = Builder.at(call), zip(call.operands, rule.writes, strict=False)
        message = describe(call, problem, _ONE_BY_ONE, [context.facts.request])
        if _can_rehearse(rule):
            dry_run = rehearsal(rule.function, outputs, message, context.symbols)
            b.call(dry_run, call.operands[: len(outputs)])
        pointers = [(pointer, writes) for pointer, writes in given if pointer.type == POINTER]
        for (target, writes), (source, also_writes) in permutations(pointers, 2):
            if writes and not also_writes:
                is_given = b.compare("ne", target, b.zero(POINTER))
                is_same = b.arith("andi", is_given, b.compare("eq", target, source))
                b.abort_if(is_same, message)


def _declared_shadows(request: RequestOp, context: DiffContext) -> Iterator[tuple[str, int]]:
    """The shadows that the program declares for its globals, and the size of one lane of each."""
    for variable in (object.site for object in context.facts.shadowed if object.site):
        if name := referenced(variable, "xad_shadow"):
            size, room = (
                size_of(each.properties["global_type"])
                for each in (variable, context.symbols[name])
            )
            if 0 < room < size * request.lane_count:
                problem = f"'{demangle(name)}' is too small to shadow a global at this width"
                raise error_at(
                    request, problem, f"make it an array of {request.lane_count} shadows"
                )
            yield name, size


def _sibling(request: RequestOp, name: str) -> RequestOp:
    """The request as the function called `name` serves it. A first sweep gives every primal."""
    results = request.result_activities
    if name == AugmentOp.name:
        results = [Activity(activity.replace("noneed", "")) for activity in results]
    kind = next(op for op in OPS if op.name == name)
    return kind(request.function_name, (), request.arg_activities, results, (), request.lane_count)


def wide_entry(
    request: RequestOp, name: str, function: Operation, symbols: Symbols, is_nested: bool
) -> Entry:
    """Returns the entry for a function that `widen` wrote earlier for the request op `name`."""
    unit = VectorisationUnit(
        symbols, request.lane_count, {}, lambda _: Rule(), keeps_memrefs=is_nested
    )
    return Entry(function, sides_of(_sibling(request, name), symbols), unit)


def widen(
    context: DiffContext,
    entries: Mapping[str, Operation],
    primal_values: set[SSAValue],
    shadows: Sequence[Operation],
    is_nested: bool,
) -> dict[str, Entry]:
    """Replaces all that `context` generated, and the globals `shadows` that were made for it."""
    symbols, request = context.symbols, context.facts.request
    rules = {symbol_name(rule.adapters[0]): rule for rule in _rules(context)}
    for rule in rules.values():
        _refuse_updates_in_place(rule, context)
    unit = VectorisationUnit(
        symbols,
        request.lane_count,
        {symbol_name(function): function for function in context.generated},
        context.rule,
        shared=primal_values,
        own_globals=set(map(symbol_name, shadows)),
        lane_arrays=dict(_declared_shadows(request, context)),
        repeated=rules.keys(),
        adds_up=request.REVERSE,
        is_final_tangent=not (request.REVERSE or is_nested),
        keeps_memrefs=is_nested,
    )
    roots = {f: sides_of(_sibling(request, name), symbols) for name, f in entries.items()}
    try:
        made = vectorise(unit, roots)
    except Unvectorisable as obstacle:
        op, what = obstacle.args
        raise error_at(
            op, f"this {what}, so it can have no width", _ONE_BY_ONE, [request]
        ) from None
    for old in (*context.generated, *shadows):
        erase(symbols.pop(symbol_name(old)))
    return {name: made[function] for name, function in entries.items()}
