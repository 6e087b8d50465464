"""Lowers Enzyme's calls for checkpointing to `xad_checkpoint`, xad's own marker.

`__enzyme_set_checkpointing(schedule, budget)` stands at the top of a loop's body, as the marker
does. `__enzyme_checkpoint_for` and `__enzyme_checkpoint_while` are loops written as calls, and each
becomes a function with a real loop. The regions that they list are dropped, because xad finds a
loop's state itself.
"""

from xad.frontend.prepare.call_sites import CallSite, conversion, replace_calls
from xad.frontend.prepare.markers import MarkedValues, markers_of
from xad.llvm.text.module import TextModule
from xad.llvm.text.syntax import Operand

_MARKER = "@_Z14xad_checkpointl"
"""`xad_checkpoint(long)`, which cannot clash with the program's declaration from xad.h."""
_NONE, _PERIODIC, _REVOLVE, _STORE_ALL, _BINOMIAL = range(5)
_FORM = "step, [start, count,] [enzyme_scheme, &scheme, &config,] the regions, the step's arguments"


def lower_checkpoint_calls(module: TextModule) -> None:
    replace_calls(module, "__enzyme_set_checkpointing", _set_checkpointing)
    replace_calls(module, "__enzyme_checkpoint_(for|while)", _loop)


def _marker(module: TextModule, stem: str) -> list[str]:
    """Returns instructions that mark a loop, given the values `stem.schedule` and `stem.budget`.

    For any but a binomial schedule with a budget, 0 asks for xad's periodic one.
    """
    module.declare(_MARKER, "void", "i64")
    return [
        f"{stem}.is_revolve = icmp eq i64 {stem}.schedule, {_REVOLVE}",
        f"{stem}.is_binomial = icmp eq i64 {stem}.schedule, {_BINOMIAL}",
        f"{stem}.is_either = or i1 {stem}.is_revolve, {stem}.is_binomial",
        f"{stem}.has_budget = icmp sgt i64 {stem}.budget, 0",
        f"{stem}.is_limited = and i1 {stem}.is_either, {stem}.has_budget",
        f"{stem}.snapshots = select i1 {stem}.is_limited, i64 {stem}.budget, i64 0",
        f"call void {_MARKER}(i64 {stem}.snapshots)",
    ]


def _set_checkpointing(site: CallSite) -> str:
    numbers = [conversion(each, "i64") for each in site.call.arguments]
    schedule = site.integer_at(0)
    if len(numbers) != 2 or None in numbers or schedule not in (None, *range(_BINOMIAL + 1)):
        raise site.error(
            "__enzyme_set_checkpointing takes a schedule from 0 to 4, and a budget",
            "declare it as void __enzyme_set_checkpointing(int64_t schedule, int64_t budget)",
        )
    if schedule in (_NONE, _STORE_ALL):
        return site.replaced_by()
    # The marker must be in the loop's own function, so this cannot be a helper's body.
    stem = site.new_local()
    given = f"{stem}.schedule = {numbers[0]}", f"{stem}.budget = {numbers[1]}"
    return site.replaced_by(*given, *_marker(site.module, stem))


def _loop(site: CallSite) -> str:
    """Returns a call of a new function, which calls the step in a marked loop."""
    is_counted = "__enzyme_checkpoint_for" in site.call.callee
    values = MarkedValues(site.holder, markers_of(site.module))
    markers = [values.marker(each.value) for each in site.call.arguments]
    given = site.parameters()
    position = 3 if is_counted else 1
    bounds = [conversion(each, "i64") for each in given[1:position]]
    settings = [f"%loop.schedule = add i64 0, {_PERIODIC}", "%loop.budget = add i64 0, 0"]
    # Each of these markers has two values.
    while markers[position : position + 1] in (["enzyme_scheme"], ["enzyme_checkpoint_region"]):
        if markers[position] == "enzyme_scheme":
            settings = _read_scheme(site, position + 1)
        position += 3
    if position > len(given) or None in bounds or any(markers[position:]):
        raise site.error("the arguments of this loop are out of order", f"pass {_FORM}")
    setup, arguments = step_arguments(site, given[position:], _FORM)
    step = site.function_at(0)
    result = step.signature[0] if step else "i32"
    call = f"call {result} {step.name if step else '%a0'}({', '.join(['i64 %i', *arguments])})"
    if is_counted:
        setup += f"%first = {bounds[0]}", f"%count = {bounds[1]}", "%end = add i64 %first, %count"
        setup += "%runs = icmp sgt i64 %count, 0", "br i1 %runs, label %body, label %done"
        body = [call, "%again = icmp slt i64 %next, %end"]
    elif result.startswith("i"):
        setup += "%first = add i64 0, 0", "br label %body"
        body = [f"%answer = {call}", f"%again = icmp ne {result} %answer, 0"]
    else:
        raise site.error("the step returns no integer", "return 0 from the last step, and else 1")
    lines = [
        *settings,
        *setup,
        "body:",
        "%i = phi i64 [ %first, %entry ], [ %next, %body ]",
        *_marker(site.module, "%loop"),
        "%next = add nsw i64 %i, 1",
        *body,
        "br i1 %again, label %body, label %done",
        "done:",
        "ret void",
    ]
    site.drop_markers(markers)
    return site.redirected("xad_checkpointed_loop", lines)


def _read_scheme(site: CallSite, position: int) -> list[str]:
    """Returns instructions that load the first members of a scheme and of its configuration."""
    pair = site.call.arguments[position : position + 2]
    if [each.type for each in pair] != ["ptr", "ptr"]:
        raise site.error("enzyme_scheme is not followed by two pointers", f"pass {_FORM}")
    return [
        f"%loop.schedule = load i64, ptr %a{position}",
        f"%loop.budget = load i64, ptr %a{position + 1}",
    ]


def step_arguments(site: CallSite, given: list[Operand], form: str) -> tuple[list[str], list[str]]:
    """Returns instructions that undo the promotions of `...`, and the arguments that they give."""
    step = site.function_at(0)
    types = step.signature[1:] if step else ("i64", *(each.type for each in given))
    conversions = [conversion(*pair) for pair in zip(given, types[1:], strict=False)]
    if types[:1] != ("i64",) or len(types) != 1 + len(given) or None in conversions:
        raise site.error(
            "the step does not take an int64_t and then the arguments that are given",
            f"pass {form}",
        )
    setup = [f"%given{n} = {each}" for n, each in enumerate(conversions)]
    wanted = step.parameters[1:] if step else given
    return setup, [str(each._replace(value=f"%given{n}")) for n, each in enumerate(wanted)]
