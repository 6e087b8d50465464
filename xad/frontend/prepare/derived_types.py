"""Writes code for each derived type of a Fortran program, in place of flang's interpreter.

flang's runtime walks a type's table of components to initialise, copy or destroy an object. Here
the walk is unrolled into calls to runtime/bodies/fortran_types.c, which LLVM then specialises, so
that the analyses see which component each access is to.
"""

import re

from xad.llvm.text.module import Symbol, TextModule
from xad.llvm.text.syntax import plain, spell

STEPS = ("@xad_fortran_initialise", "@xad_fortran_own", "@xad_fortran_destroy")
"""Each takes an object, an integer mode and a type, and dispatches on the type."""

_PARAMETERS = "ptr %object, i32 %mode"
# Tables are known by flang's names for them, since their types' names do not survive xad-opt.
_TYPE = re.compile(r"@_Q\w*EXdtX")
_COMPONENTS = re.compile(r"@_Q\w*EXcX")
_UNKNOWN = "@xad_fortran_unknown_type"


def _components(program: TextModule, type: Symbol) -> list[str]:
    """Returns the address of each entry in the type's table of components."""
    for table in (program.symbols[name] for name in type.references()):
        if _COMPONENTS.match(table.name) and (shape := re.match(r"\[(\d+) x ", table.type)):
            entries = range(int(shape[1]))
            return [
                f"getelementptr ({table.type}, ptr {table.name}, i64 0, i64 {n})" for n in entries
            ]
    return []


def _define(
    program: TextModule, name: str, parameters: str, lines: list[str], *attributes: str
) -> None:
    suffix = program.group(["nounwind", *attributes])
    body = "\n".join(lines)
    program.add(Symbol(name, "function", "linkonce_odr", "", "void ", parameters, suffix, body))


def _for_type(program: TextModule, step: str, type: Symbol) -> str:
    """Defines the step for one type. The parent is the first component, and so comes last."""
    name = spell(f"{plain(step)}.{plain(type.name)}")
    calls = [("object", type.name), *(("component", c) for c in _components(program, type)[::-1])]
    lines = [f"  call void {step}_{part}({_PARAMETERS}, ptr {table})" for part, table in calls]
    _define(program, name, _PARAMETERS, [*lines, "  ret void"])
    return name


def define_step(program: TextModule, step: str) -> None:
    """Gives one of `STEPS` its body."""
    types = [
        symbol
        for symbol in program.symbols.values()
        if symbol.body and not symbol.is_function and _TYPE.match(symbol.name)
    ]
    lines: list[str] = []
    for n, type in enumerate(types):
        lines += (
            f"  %is{n} = icmp eq ptr %type, {type.name}",
            f"  br i1 %is{n}, label %yes{n}, label %no{n}",
            f"yes{n}:",
            f"  call void {_for_type(program, step, type)}({_PARAMETERS})",
            "  ret void",
            f"no{n}:",
        )
    lines += f"  call void {_UNKNOWN}()", "  unreachable"
    _define(program, step, f"{_PARAMETERS}, ptr %type", lines, "alwaysinline")
    program.declare(_UNKNOWN, "void", "")
    for part in ("object", "component"):
        program.declare(f"{step}_{part}", "void", "ptr, i32, ptr")
