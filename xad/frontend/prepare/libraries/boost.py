"""Rules for the incomplete gamma and beta functions of Boost.Math, and for some distributions.

At a whole number their series end early, because every further term is zero. The derivatives of
those terms are not. Each keeps Boost's value, and has the derivatives of a model in
runtime/bodies/distributions.c.
"""

import re
from functools import partial

from xad.frontend.prepare.libraries.editor import NARROWINGS, WIDENINGS, Editor, Rules, numbered
from xad.llvm.text.module import Symbol
from xad.llvm.text.syntax import Operand

_DETAIL = "@_ZN5boost4math6detail"
_STUDENT = "23students_t_distribution"


def _argument(role: str, parameter: Operand, real: str) -> tuple[list[str], list[str]]:
    """Returns the instructions that make a model's arguments of a parameter, and the arguments."""
    name = parameter.value
    lines: list[str] = []
    if role == "b":
        return [f"{name}.flag = zext {parameter.type} {name} to i32"], [f"i32 {name}.flag"]
    places = [name] if role == "r" else []
    if role == "d":
        places = [name, f"{name}.1"]
        lines.append(f"{name}.1 = getelementptr {real}, ptr {name}, i64 1")
    if role == "c":
        places = [f"{name}.0", f"{name}.1"]
        lines += (
            f"{name}.0 = load ptr, ptr {name}",
            f"{name}.at = getelementptr ptr, ptr {name}, i64 1",
        )
        lines.append(f"{name}.1 = load ptr, ptr {name}.at")
    lines += (f"{place}.value = load {real}, ptr {place}" for place in places)
    numbers = [f"{place}.value" for place in places]
    if role == "f":
        numbers.append(name)
    lines += (f"{x}.double = {WIDENINGS[real]} {real} {x} to double" for x in numbers)
    return lines, [f"double {x}.double" for x in numbers]


def _model(name: str, roles: str, editor: Editor, function: Symbol, _: re.Match[str]) -> None:
    """Gives `function` the derivatives of the model `name`.

    `roles` has a letter for each parameter.

    f  A number.
    b  A flag.
    r  A reference to a number.
    d  A distribution that has two parameters.
    c  The pair of references that `complement` makes.
    -  A policy.
    y  An optional output for one minus the result.
    o  Another optional output. A call that asks for it has no model.
    """
    real, *types = function.signature
    expected = [{"f": real, "b": "i1"}.get(role, "ptr") for role in roles]
    if real not in WIDENINGS or types != expected:
        return
    parameters = numbered(function.parameters)
    lines: list[str] = []
    arguments: list[str] = []
    if "o" in roles:
        lines += (
            f"%wants = icmp ne {parameters[roles.index('o')]}, null",
            "br i1 %wants, label %as_is, label %modelled",
        )
        lines += (
            "as_is:",
            editor.forward(function, parameters, "%own"),
            f"ret {real} %own",
            "modelled:",
        )
    lines.append(editor.forward(editor.inactive(function), parameters, "%value"))
    for role, parameter in zip(
        roles + "f", [*parameters, Operand(real, (), "%value")], strict=True
    ):
        steps, given = _argument(role, parameter, real)
        lines += steps
        arguments += given
    model = editor.runtime("double", f"@xad_boost_{name}", ", ".join([*arguments, editor.steps]))
    lines += f"%model = {model}", f"%term = {NARROWINGS[real]} double %model to {real}"
    lines.append(f"%result = fadd {real} %value, %term")
    if "y" in roles:
        place = parameters[roles.index("y")]
        lines += f"%has_rest = icmp ne {place}, null", "br i1 %has_rest, label %rest, label %done"
        lines += "rest:", f"%old = load {real}, {place}", f"%new = fsub {real} %old, %term"
        lines += f"store {real} %new, {place}", "br label %done", "done:"
    editor.redirect(function, editor.define(real, parameters, *lines))


RULES: Rules = {
    rf"{_DETAIL}7cdf_impI\w+?19cauchy_distribution": partial(_model, "cauchy", "drb"),
    f"{_DETAIL}20gamma_incomplete_impI": partial(_model, "gamma", "ffbb-o"),
    f"{_DETAIL}15gamma_p_inv_impI": partial(_model, "gamma_p_inverse", "ff-"),
    f"{_DETAIL}15gamma_q_inv_impI": partial(_model, "gamma_q_inverse", "ff-"),
    f"{_DETAIL}9ibeta_impI": partial(_model, "beta", "fff-bbo"),
    f"{_DETAIL}13ibeta_inv_impI": partial(_model, "beta_inverse", "ffff-y"),
    rf"@_ZN5boost4math3cdfI\w+?RKNS0_{_STUDENT}": partial(_model, "student", "rr"),
    rf"@_ZN5boost4math3cdfI\w+?complemented2_typeINS0_{_STUDENT}": partial(
        _model, "student_tail", "c"
    ),
    rf"@_ZN5boost4math8quantileI\w+?RKNS0_{_STUDENT}": partial(_model, "student_inverse", "rr"),
}
