"""Rules for functions of the C++ standard library."""

import re

from xad.frontend.prepare.libraries.editor import NARROWINGS, WIDENINGS, Editor, Rules, numbered
from xad.llvm.text.module import Symbol


def _lerp(editor: Editor, function: Symbol, _: re.Match[str]) -> None:
    """Models `std::lerp`, whose clamp to `b` would give it the derivative of `b` at `t == 1`."""
    real, parameters = function.signature[0], numbered(function.parameters)
    a, b, t = (parameter.value for parameter in parameters)
    lines = [
        editor.forward(function, parameters, "%value"),
        f"%span = fsub {real} {b}, {a}",
        f"%way = fmul {real} {t}, %span",
        f"%model = fadd {real} {a}, %way",
        f"%wide = {WIDENINGS[real]} {real} %model to double",
        f"%own = {WIDENINGS[real]} {real} %value to double",
        "%both = " + editor.runtime("double", "@xad_surrogate", "double %own, double %wide"),
        f"%result = {NARROWINGS[real]} double %both to {real}",
    ]
    editor.redirect(function, editor.define(real, parameters, *lines))


RULES: Rules = {r"@(_ZSt|_ZNSt3__1)4lerp(B\w+?)?(ddd|fff)$": _lerp}
