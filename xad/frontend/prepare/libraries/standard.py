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


_ASKS_FOR_TARGET = re.compile(r'@"?_ZNK?St8functionI.*(6targetI|11target_typeEv)')
_FIRST_EDIT = 2
"""A manager's operations are: give the closure's type, give its address, copy it, destroy it."""


def _manage_closure(editor: Editor, function: Symbol, _: re.Match[str]) -> None:
    """Removes the queries from the manager of a `std::function`, if the program makes none.

    They store their answers where a closure is otherwise kept, which would blur its captures.
    """
    if any(map(_ASKS_FOR_TARGET.match, editor.module.symbols)):
        return
    editor.module.declare("@llvm.assume", "void", "i1")
    assumption = (
        f"  %xad.edits = icmp uge i32 {function.parameters[-1].value}, {_FIRST_EDIT}\n"
        "  call void @llvm.assume(i1 %xad.edits)\n"
    )
    if assumption not in function.body:
        function.body = re.sub(r"^(?=  )", assumption, function.body, count=1, flags=re.M)


RULES: Rules = {
    r"@(_ZSt|_ZNSt3__1)4lerp(B\w+?)?(ddd|fff)$": _lerp,
    r'@"?_ZNSt17_Function_handlerI.*10_M_managerERSt9_Any_data': _manage_closure,
}
