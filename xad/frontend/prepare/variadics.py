"""Gives a program's own variadic functions fixed parameters, so that they can be analysed.

Many libraries report errors by a function such as `fail(solver, format, ...)`. Left opaque, it
might do anything to all that `solver` leads to. So each call puts its further arguments in an array
instead, and `va_start` makes a `va_list` that has used up its registers and reads that array:

    fail(s, "%g at %d", t, n);   ->   list[0] = t; list[1] = n; fail(s, "%g at %d", list);

Such a `va_list` also serves `vfprintf` and its like. The layout is that of x86-64.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from itertools import count

from xad.llvm.text.instructions import Call, calls_in, rewrite_calls
from xad.llvm.text.module import Symbol, TextModule
from xad.llvm.text.syntax import Operand, split

_LIST = "%xad_list"
_SLOT = 8
_FITS_SLOT = re.compile(r"i(8|16|32|64)|ptr|float|double|<2 x float>")
_LIST_BYTES = 24
_START = {0: "i32 48", 4: "i32 176", 8: f"ptr {_LIST}", 16: "ptr null"}
"""The fields of a `va_list` by their offsets. Its 6 integer and 8 vector registers are used up."""


def _only_prints(function: Symbol, module: TextModule) -> bool:
    """Returns whether a function looks into no struct, and calls only libraries.

    It is better left as it is, since `engine/losses` then sees which numbers each call prints.
    """
    has_body = {symbol.name for symbol in module.functions()}
    own_calls = calls_in(function.body, lambda name: name in has_body or name.startswith("%"))
    return not (any(own_calls) or re.search(r"getelementptr [\w ]*%", function.body))


def _further(call: Call) -> list[Operand]:
    """Returns the arguments of a call that stand for its `...`."""
    _, *fixed, _ = call.signature
    return call.arguments[len(fixed) :]


def _can_pass_list(call: Call, function: Symbol) -> bool:
    return call.signature == function.signature and all(
        _FITS_SLOT.fullmatch(each.type) and not any("byval" in x for x in each.attributes)
        for each in _further(call)
    )


def _stores(base: str, fields: dict[int, str], names: Iterator[str]) -> list[str]:
    """Returns instructions that store typed values at these offsets from `base`."""
    lines = list[str]()
    for offset, value in fields.items():
        place = next(names)
        lines.append(f"  {place} = getelementptr inbounds i8, ptr {base}, i64 {offset}")
        lines.append(f"  store {value}, ptr {place}")
    return lines


def _rewrite(function: Symbol, fixed: Collection[str]) -> None:
    """Rewrites a function's calls to the `fixed` ones, and its own uses of a `va_list`."""
    names = (f"{_LIST}_{number}" for number in count())
    allocas = list[str]()

    def pass_list(call: Call) -> str:
        further, array = _further(call), next(names)
        allocas.append(f"  {array} = alloca [{len(further) + 1} x i64], align 16")
        values = {_SLOT * n: f"{each.type} {each.value}" for n, each in enumerate(further)}
        del call.arguments[len(call.arguments) - len(further) :]
        call.arguments.append(Operand("ptr", (), array))
        call.prefix = " ".join(split(call.prefix, " ")[:-1]) + " "  # It ends with the old type.
        call.opcode = call.opcode.split()[-1]  # A tail call may not use the caller's stack.
        return "\n".join([*_stores(array, values, names), str(call)])

    def use_list(call: Call) -> str:
        target, *sources = (each.value for each in call.arguments)
        if call.callee.startswith("@llvm.va_copy"):
            arguments = f"ptr {target}, ptr {sources[0]}, i64 {_LIST_BYTES}, i1 false"
            return f"  call void @llvm.memcpy.p0.p0.i64({arguments})"
        if call.callee.startswith("@llvm.va_end"):
            return ""
        return "\n".join(_stores(target, _START, names)) if function.name in fixed else str(call)

    body = rewrite_calls(function.body, fixed.__contains__, pass_list)
    body = rewrite_calls(body, lambda name: name.startswith("@llvm.va_"), use_list)
    lines = body.split("\n")
    start = 0 if lines[0].startswith(" ") else 1  # The entry block may have a label.
    function.body = "\n".join([*lines[:start], *allocas, *lines[start:]])


def fix_parameters(copy: TextModule, kept: Collection[str]) -> None:
    """Gives fixed parameters to the variadic functions of a working copy, other than `kept`."""
    variadic = {
        function.name: function
        for function in copy.functions()
        if function.type.endswith("...") and function.is_local and function.name not in kept
        if not _only_prints(function, copy)
    }
    if not (variadic and copy.setting("target triple").startswith("x86_64")):
        return
    calls = defaultdict[str, list[Call]](list)
    for function in copy.functions():
        for call in calls_in(function.body, variadic.__contains__):
            calls[call.callee].append(call)
    fixed = {n for n, f in variadic.items() if all(_can_pass_list(call, f) for call in calls[n])}
    copy.declare("@llvm.memcpy.p0.p0.i64", "void", "ptr, ptr, i64, i1")
    for function in copy.functions():
        if "@llvm.va_" in function.body or any(name in function.body for name in fixed):
            _rewrite(function, fixed)
    for function in map(variadic.__getitem__, fixed):
        function.type = f"{function.type.removesuffix('...')}ptr {_LIST}"
        # Most report errors, from very many places. It is -O0 that adds `optnone`.
        copy.edit_attributes(
            function,
            lambda old: [*(a for a in old if a not in ("optnone", "alwaysinline")), "noinline"],
        )
