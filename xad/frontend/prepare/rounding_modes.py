"""Rewrites float arithmetic whose result depends on a rounding mode that the program changes.

LLVM's constrained intrinsics become ordinary instructions, which have derivatives. If the mode can
change, each such instruction takes an operand from a volatile variable and leaves its result in
another. Then LLVM cannot move it past the change, and the reverse sweep cannot recompute it
under another mode.
"""

import re
from functools import partial
from itertools import count

from xad.llvm.text.instructions import Call, located, rewrite_calls
from xad.llvm.text.module import Symbol, TextModule
from xad.llvm.text.syntax import result_type
from xad.llvm.text.variables import at_entry

_CONSTRAINED = "@llvm.experimental.constrained."
_SETS_MODE = (
    "@fesetround",
    "@fesetenv",
    "@feupdateenv",
    "@llvm.set.rounding",
    "@llvm.x86.sse.ldmxcsr",
)
_TO_WHOLE = re.compile(r"@(llvm\.)?(nearbyint|l{0,2}rint)[fl]?(\..*)?")
"""Programs change the mode around these even without the pragma that the standard asks for."""
_BINARY = ("fadd", "fsub", "fmul", "fdiv", "frem")
_CASTS = ("fptrunc", "fpext", "fptosi", "fptoui", "sitofp", "uitofp")


def _instruction(call: Call, module: TextModule, operands: list[tuple[str, str]]) -> str:
    """Returns an instruction that does what `call` does in the default rounding mode."""
    name = call.callee.removeprefix(_CONSTRAINED)
    type = result_type(call.prefix)[1]
    opcode = name.partition(".")[0]
    values = ", ".join(value for _, value in operands)
    if opcode in _BINARY:
        return f"{opcode} {type} {values}"
    if opcode in _CASTS:
        return f"{opcode} {operands[0][0]} {values} to {type}"
    if opcode in ("fcmp", "fcmps"):
        predicate = str(call.arguments[2]).split('"')[1]
        return f"fcmp {predicate} {operands[0][0]} {values}"
    callee = call.callee if name == call.callee else f"@llvm.{name}"
    module.declare(callee, type, ", ".join(each for each, _ in operands))
    return f"call {type} {callee}({', '.join(map(' '.join, operands))})"


def _rewrite(function: Symbol, module: TextModule, mode_changes: bool) -> None:
    variables: list[str] = []
    numbers = count()

    def through_memory(type: str, value: str, name: str) -> list[str]:
        """Returns a store of `value` to a new volatile variable, and a load from that."""
        variables.append(f"{name}.at = alloca {type}")
        return [
            f"store volatile {type} {value}, ptr {name}.at",
            f"load volatile {type}, ptr {name}.at",
        ]

    def replace(call: Call) -> str:
        if call.opcode == "invoke" or not call.result:
            return str(call)
        operands = [(x.type, x.value) for x in call.arguments if x.type != "metadata"]
        place = located(call.location)
        is_dynamic = '"round.dynamic"' in str(call) or _TO_WHOLE.fullmatch(call.callee)
        if not (mode_changes and is_dynamic):
            return f"  {call.result} = {_instruction(call, module, operands)}{place}"
        given, made = (f"%xad_rounded{next(numbers)}" for _ in range(2))
        store_given, load_given = through_memory(*operands[0], given)
        store_made, load_made = through_memory(result_type(call.prefix)[1], made, made)
        instruction = _instruction(call, module, [(operands[0][0], given), *operands[1:]])
        lines = store_given, f"{given} = {load_given}", f"{made} = {instruction}", store_made
        return "\n".join(f"  {x}{place}" for x in (*lines, f"{call.result} = {load_made}"))

    function.body = rewrite_calls(function.body, partial(_is_wanted, mode_changes), replace)
    at_entry(function, variables)


def _is_wanted(mode_changes: bool, callee: str) -> bool:
    return callee.startswith(_CONSTRAINED) or (mode_changes and bool(_TO_WHOLE.fullmatch(callee)))


def pin_rounding(module: TextModule) -> None:
    """Replaces the constrained intrinsics, and pins each operation to its rounding mode."""
    mode_changes = any(name in module.symbols for name in _SETS_MODE)
    wanted = [name for name in module.symbols if _is_wanted(mode_changes, name)]
    for function in module.functions():
        if any(name in function.body for name in wanted):
            _rewrite(function, module, mode_changes)
    for name in wanted:
        if name.startswith(_CONSTRAINED):
            del module.symbols[name]
