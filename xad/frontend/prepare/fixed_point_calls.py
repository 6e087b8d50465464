"""Lowers `__enzyme_fixed_point` to a call that has a rule.

The step's number and its arguments go into a struct, and two new functions take that: one runs the
loop, and the other takes one more step. Outside a derivative, the new call just runs the first.

    __enzyme_fixed_point(step, enzyme_fp_state, z, bytes, arguments...)
      ->  xad_fixed_point_of(solve, take_step, &struct, reduction, limit, control, z, bytes)
"""

from xad.frontend.prepare.call_sites import CallSite, conversion, replace_calls
from xad.frontend.prepare.checkpoint_calls import step_arguments
from xad.frontend.prepare.markers import MarkedValues, markers_of
from xad.llvm.text.module import TextModule
from xad.llvm.text.syntax import Operand

_FORM = "step, {enzyme_fp_state, pointer, bytes}, any options, and then the step's arguments"
_VALUES = {
    "enzyme_fp_state": ("ptr", "i64"),
    "enzyme_fp_reduction": ("double",),
    "enzyme_fp_max_iters": ("i64",),
    "enzyme_fp_control": ("ptr",),
    "enzyme_checkpoint_region": ("ptr", "i64"),  # These are dropped, since the step is taped.
}
"""The types of the values that follow each marker."""
_DEFAULTS = {
    "enzyme_fp_reduction": "double 1.0e-12",
    "enzyme_fp_max_iters": "i64 1000",
    "enzyme_fp_control": "ptr null",
}
_SIGNATURE = "ptr, ptr, ptr, double, i64, ptr, ..."


def lower_fixed_point_calls(module: TextModule) -> None:
    replace_calls(module, "__enzyme_fixed_point", _lower)


def _lower(site: CallSite) -> str:
    values = MarkedValues(site.holder, markers_of(site.module))
    markers = [values.marker(each.value) for each in site.call.arguments]
    given = site.parameters()
    lines, states, options = list[str](), list[str](), dict(_DEFAULTS)
    position = 1
    while position < len(given) and (marker := markers[position]) in _VALUES:
        types = _VALUES[marker]
        typed = list(zip(given[position + 1 :], types, strict=False))
        conversions = [conversion(*pair) for pair in typed]
        if len(typed) < len(types) or None in conversions:
            raise site.error(f"{marker} is not followed by its values", f"pass {_FORM}")
        lines += (f"{x.value}.as = {how}" for (x, _), how in zip(typed, conversions, strict=True))
        converted = ", ".join(f"{type} {x.value}.as" for x, type in typed)
        if marker == "enzyme_fp_state":
            states.append(converted)
        elif marker in options:
            options[marker] = converted
        position += 1 + len(types)
    if not states or any(markers[position:]):
        raise site.error("the arguments of this fixed point are out of order", f"pass {_FORM}")

    fields = [Operand("i64", (), "0"), given[0], *given[position:]]
    struct = "{ " + ", ".join(field.type for field in fields) + " }"
    lines.append(f"%data = alloca {struct}")
    for index, field in enumerate(fields):
        lines += _address(struct, index), f"store {field.type} {field.value}, ptr %at{index}"
    solve, take_step = _define_functions(site, struct, fields)
    site.module.declare("@xad_fixed_point_of", "void", _SIGNATURE)
    arguments = ", ".join([f"ptr {solve}, ptr {take_step}, ptr %data", *options.values(), *states])
    lines += f"call void ({_SIGNATURE}) @xad_fixed_point_of({arguments})", "ret void"
    site.drop_markers(markers)
    return site.redirected("xad_fixed_point_call", lines)


def _address(struct: str, index: int) -> str:
    return f"%at{index} = getelementptr inbounds {struct}, ptr %data, i32 0, i32 {index}"


def _define_functions(site: CallSite, struct: str, fields: list[Operand]) -> tuple[str, str]:
    """Defines the function that runs the loop and the one that takes a step. Returns the names."""
    step = site.function_at(0)
    result = step.signature[0] if step else "i32"
    if not result.startswith("i"):
        raise site.error("the step returns no integer", "return 0 from the last step, and else 1")
    setup = [_address(struct, 0)]
    for index, field in enumerate(fields[1:], 1):
        setup += _address(struct, index), f"{field.value} = load {field.type}, ptr %at{index}"
    conversions, arguments = step_arguments(site, fields[2:], _FORM)
    setup += conversions
    call = f"call {result} {step.name if step else '%a0'}({', '.join(['i64 %i', *arguments])})"
    loop = [
        "br label %body",
        "body:",
        "%i = phi i64 [ 0, %entry ], [ %next, %body ]",
        "%next = add nsw i64 %i, 1",
        f"%answer = {call}",
        f"%again = icmp ne {result} %answer, 0",
        "br i1 %again, label %body, label %done",
        "done:",
        "store i64 %next, ptr %at0",
    ]
    names = list[str]()
    for stem, body in ("solve", loop), ("step", ["%i = load i64, ptr %at0", f"%answer = {call}"]):
        names.append(site.module.fresh(f"xad_fixed_point_{stem}"))
        site.module.define(names[-1], "void", "ptr %data", [*setup, *body, "ret void"])
    return names[0], names[1]
