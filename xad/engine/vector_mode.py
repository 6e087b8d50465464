"""Vector mode: gives a finished derivative its width.

The derivative is written for one lane, and then vectorised. The shadows vary by lane, and the
primal is shared, so it runs only once. A custom rule is the exception: it computes the primal too,
and must run once for each lane, so this module checks that nobody can tell.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import permutations

from xdsl.dialects.builtin import StringAttr
from xdsl.ir import Operation, SSAValue

from xad.analysis.effects import has_side_effects, is_only_written
from xad.dialects.ad.requests import OPS, Activity, AugmentOp, LaneLayout, RequestOp
from xad.dialects.build import Builder, erase
from xad.dialects.functions import (
    argument_attributes,
    entry,
    is_defined,
    referenced,
    symbol_name,
)
from xad.dialects.layout import size_of
from xad.dialects.locations import describe, error_at
from xad.dialects.names import SHADOW_ROWS, ZERO_SHADOW, demangle
from xad.dialects.ops import CallOp
from xad.dialects.types import POINTER, holds_pointer
from xad.engine.batch.shape_analysis import Unvectorisable, VectorisationUnit
from xad.engine.batch.wrappers import Entry, vectorise
from xad.engine.batches import wide_signature
from xad.engine.custom import CustomRule
from xad.engine.rehearsals import rehearsal
from xad.ir.symbols import Symbols
from xad.rules.allocation import AllocationRule, ReleaseRule
from xad.rules.blas.derivatives import RoutineRule
from xad.rules.elementary import ElementaryRule
from xad.rules.registry import CONSUMERS, EXPANSIONS, RULES
from xad.rules.sweeps import DiffContext, Rule

_ONE_BY_ONE = "make one request for each lane"


def is_known_routine(symbols: Symbols, call: Operation) -> bool:
    """Returns whether the rules know a call to do only maths or memory management."""
    if EXPANSIONS.find(call, symbols):
        return not CONSUMERS.find(call, symbols)
    rule = RULES.find(call, symbols)
    return isinstance(rule, (AllocationRule, ReleaseRule, ElementaryRule, RoutineRule))


def _obstacles(op: Operation, rule: CustomRule, context: DiffContext) -> Iterator[str]:
    """Yields the ways in which running a custom rule once for each lane would show."""
    facts = context.facts
    targets = facts.memory.targets
    if any(map(holds_pointer, op.result_types)):
        yield "returns a pointer"
    if has_side_effects(rule.function, context.symbols, partial(is_known_routine, context.symbols)):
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


def _rules(context: DiffContext) -> Iterator[CustomRule]:
    """Yields the custom rules that the derivative uses. Raises an error if one cannot serve several
    lanes."""
    facts = context.facts
    for op in (op for function in facts.differentiated for op in function.ops):
        if isinstance(rule := context.rule(op), CustomRule) and rule.is_needed(op, facts):
            for obstacle in _obstacles(op, rule, context):
                name = demangle(symbol_name(rule.function))
                problem = (
                    f"the rule for '{name}' cannot run once for each lane: '{name}' {obstacle}"
                )
                raise facts.program.error_at(op, problem, _ONE_BY_ONE)
            yield rule


def _can_rehearse(rule: CustomRule) -> bool:
    """Returns whether a dry run can look for overlaps between a rule's inputs and outputs.

    The function must have a body and arrays of both kinds.
    """
    if not is_defined(rule.function):
        return False
    roles = zip(entry(rule.function).args, rule.writes, strict=True)
    return len({bool(writes) for parameter, writes in roles if parameter.type == POINTER}) == 2


def _check_not_in_place(rule: CustomRule, context: DiffContext) -> None:
    """Checks at run time that no input of the rule overlaps its output.

    Two arguments of the request may turn out to be one array. The second lane would then start from
    what the first had written.
    """
    adapter = symbol_name(rule.adapters[0])
    name = demangle(symbol_name(rule.function))
    problem = f"the rule for '{name}' cannot run once for each lane: '{name}' works in place here"
    ops = (op for function in context.generated for op in function.walk())
    outputs = [index for index, writes in enumerate(rule.writes) if writes]
    for call in [op for op in ops if isinstance(op, CallOp) and op.callee_name == adapter]:
        b = Builder.at(call)
        given = zip(call.operands, rule.writes, strict=False)
        message = describe(call, problem, _ONE_BY_ONE, [context.facts.request])
        if _can_rehearse(rule):
            dry_run = rehearsal(rule.function, outputs, message, context)
            b.call(dry_run, call.operands[: len(rule.writes)])
        pointers = [(pointer, writes) for pointer, writes in given if pointer.type == POINTER]
        for (target, writes), (source, also_writes) in permutations(pointers, 2):
            if writes and not also_writes:
                is_given = b.compare("ne", target, b.zero(POINTER))
                is_same = b.arith("andi", is_given, b.compare("eq", target, source))
                b.abort_if(is_same, message)


def _declared_shadows(request: RequestOp, context: DiffContext) -> Iterator[tuple[str, int]]:
    """Yields each shadow that the program declares for a global, and the size of one lane."""
    for variable in (object.site for object in context.facts.shadowed if object.site):
        if name := referenced(variable, "xad_shadow"):
            size = size_of(variable.properties["global_type"])
            room = size_of(context.symbols[name].properties["global_type"])  # 0 if unknown.
            if 0 < room < size * request.lane_count:
                problem = f"'{demangle(name)}' is too small to shadow a global at this width"
                raise error_at(
                    request, problem, f"make it an array of {request.lane_count} shadows"
                )
            yield name, size


def _marked_shadows(
    request: RequestOp, root: Operation, symbols: Symbols, mark: str
) -> dict[SSAValue, int]:
    """Returns the stacked shadows of `root` whose primals have a `mark`, and that mark's number."""
    function = symbols[request.function_name]
    parameters = iter(entry(root).args)
    rows: dict[SSAValue, int] = {}
    for index, activity in enumerate(request.arg_activities):
        next(parameters)
        shadow = next(parameters) if activity.is_dup else None
        size = argument_attributes(function, index).get(mark)
        if shadow and isinstance(size, StringAttr) and activity.layout is LaneLayout.STACKED:
            rows[shadow] = int(size.data)
    return rows


def _sibling(request: RequestOp, name: str) -> RequestOp:
    """Returns the request as the op called `name` would make it."""
    results = request.result_activities
    if name == AugmentOp.name:  # The forward sweep of split mode gives every primal.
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
    return Entry(function, wide_signature(_sibling(request, name), symbols), unit)


def widen(
    context: DiffContext,
    entries: Mapping[str, Operation],
    primal_values: set[SSAValue],
    shadows: Sequence[Operation],
    is_nested: bool,
) -> dict[str, Entry]:
    """Replaces with vector code all that `context` generated, and the globals `shadows`.

    Returns the new entry points.
    """
    symbols = context.symbols
    request = context.facts.request
    rules = {symbol_name(rule.adapters[0]): rule for rule in _rules(context)}
    for rule in rules.values():
        _check_not_in_place(rule, context)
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
        is_final_adjoint=request.REVERSE and not is_nested,
        is_final_tangent=not (request.REVERSE or is_nested),
        keeps_memrefs=is_nested,
    )
    # A copy would not last from one sweep to the next, and is transposed in halves.
    if len(entries) == 1 and not is_nested and request.lane_count.bit_count() == 1:
        unit.rows = _marked_shadows(request, entries[request.name], symbols, SHADOW_ROWS)
        unit.zero_rows = _marked_shadows(request, entries[request.name], symbols, ZERO_SHADOW)
    roots = {f: wide_signature(_sibling(request, name), symbols) for name, f in entries.items()}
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
