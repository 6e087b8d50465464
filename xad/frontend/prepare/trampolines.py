"""Sees through the trampolines that stand for Fortran's internal procedures.

An internal procedure takes its host's variables through a hidden `nest` pointer. Where it is passed
as an argument, flang passes a few instructions on the stack, which load that pointer and jump. No
analysis can follow a pointer into machine code, so its two addresses are written and read as data.
"""

from collections import defaultdict
from dataclasses import replace
from itertools import count

from xad.frontend.prepare import enzyme_abi
from xad.frontend.prepare.markers import marker_variable
from xad.llvm.text.instructions import Call, calls_in, rewrite_calls
from xad.llvm.text.module import Symbol, TextModule
from xad.llvm.text.syntax import Operand

_INIT, _ADJUST = "@llvm.init.trampoline", "@llvm.adjust.trampoline"
# On x86-64 the instructions are: movabs $function, %r11; movabs $host, %r10; jmp *%r11.
_FIRST_WORD = 0xBB49
_FUNCTION_OFFSET = 2
_HOST_OFFSET = 12
_CODE = {0: f"i16 {_FIRST_WORD}", 10: f"i16 {0xBA49}", 20: f"i16 {0xFF49}", 22: f"i8 {0xE3}"}


def _has_trampolines(module: TextModule) -> bool:
    return _INIT in module.symbols and module.setting("target triple").startswith("x86_64")


def _visible(procedure: Symbol) -> list[Operand]:
    """Returns the parameters of `procedure`, apart from the hidden one."""
    return [each for each in procedure.parameters if "nest" not in each.attributes]


def _call_of(procedure: Symbol, arguments: list[Operand], host: str, result: str) -> Call:
    """Returns a call of `procedure`, with `host` for its hidden parameter."""
    given = iter(arguments)
    listed = [
        Operand("ptr", ("nest",), host) if "nest" in parameter.attributes else next(given)
        for parameter in procedure.parameters
    ]
    return Call(result, "call", procedure.prefix, procedure.name, listed, "")


def _and_return(call: Call) -> str:
    return f"{call}\n  ret {call.signature[0]} {call.result}"


def _dispatcher(module: TextModule, model: Call, procedures: list[Symbol]) -> Symbol:
    """Returns a function that calls a pointer as `model` does, but `procedures` by their names."""

    def result_named(name: str) -> str:
        return name if model.result else ""

    arguments = [x._replace(value=f"%a{n}") for n, x in enumerate(model.arguments)]
    lines = [
        "  %word = load i16, ptr %callee, align 1",
        f"  %is_like = icmp eq i16 %word, {_FIRST_WORD}",
        "  br i1 %is_like, label %decode, label %plain",
        "decode:",
        f"  %function_at = getelementptr i8, ptr %callee, i64 {_FUNCTION_OFFSET}",
        f"  %host_at = getelementptr i8, ptr %callee, i64 {_HOST_OFFSET}",
        "  %function = load ptr, ptr %function_at, align 1",
        "  %host = load ptr, ptr %host_at, align 1",
    ]
    for n, procedure in enumerate(procedures):
        lines += [
            f"  %is_{n} = icmp eq ptr %function, {procedure.name}",
            f"  br i1 %is_{n}, label %call_{n}, label %not_{n}",
            f"call_{n}:",
            _and_return(_call_of(procedure, arguments, "%host", result_named(f"%result_{n}"))),
            f"not_{n}:",
        ]
    plain = Call(result_named("%result"), "call", model.prefix, "%callee", arguments, "")
    lines += ["  br label %plain", "plain:", _and_return(plain)]
    return Symbol(
        module.fresh("xad_call_procedure"),
        "function",
        "internal",
        prefix=f"{model.signature[0]} ",
        type=", ".join(["ptr %callee", *map(str, arguments)]),
        body="\n".join(lines),
    )


def _name_in_requests(module: TextModule, host: Symbol) -> None:
    """Where a request is for an internal procedure, names it, and passes its host's variables."""
    made = {c.arguments[0].value: c.arguments[1:] for c in calls_in(host.body, _INIT.__eq__)}
    adjusted = {c.result: c.arguments[0].value for c in calls_in(host.body, _ADJUST.__eq__)}

    def rewrite(request: Call) -> str:
        position = enzyme_abi.function_position(request.arguments)
        named = request.arguments[position:][:1]
        if named and (found := made.get(adjusted.get(named[0].value, ""))):
            procedure, variables = found
            marker = Operand("ptr", (), marker_variable(module, "enzyme_xad_host"))
            request.arguments[position : position + 1] = [procedure, marker, variables]
        return str(request)

    host.body = rewrite_calls(host.body, enzyme_abi.entry_points(module).__contains__, rewrite)


def dispatch_trampolines(module: TextModule) -> None:
    """Makes each call through a pointer reach an internal procedure by its name."""
    if not _has_trampolines(module):
        return
    procedures = defaultdict[tuple[str, ...], dict[str, Symbol]](dict)
    functions = module.functions()
    for host in (function for function in functions if _INIT in function.body):
        for call in calls_in(host.body, _INIT.__eq__):
            if procedure := module.symbols.get(call.arguments[1].value):
                types = procedure.signature[0], *(each.type for each in _visible(procedure))
                procedures[types][procedure.name] = procedure
        _name_in_requests(module, host)
    dispatchers: dict[tuple[str, ...], Symbol] = {}

    def rewrite(call: Call) -> str:
        if call.signature not in procedures:
            return str(call)
        key = call.prefix, *(str(argument._replace(value="")) for argument in call.arguments)
        if key not in dispatchers:
            dispatchers[key] = _dispatcher(module, call, [*procedures[call.signature].values()])
            module.add(dispatchers[key])
        arguments = [Operand("ptr", (), call.callee), *call.arguments]
        return str(replace(call, callee=dispatchers[key].name, arguments=arguments))

    for function in functions:
        function.body = rewrite_calls(function.body, lambda name: name[0] == "%", rewrite)


def write_trampolines(module: TextModule) -> None:
    """Spells out the stores that make each trampoline. The program keeps LLVM's own way."""
    if not _has_trampolines(module):
        return

    def rewrite(call: Call) -> str:
        memory = call.arguments[0].value
        if call.callee == _ADJUST:
            return f"  {call.result} = getelementptr i8, ptr {memory}, i64 0"
        addresses = {_FUNCTION_OFFSET: call.arguments[1], _HOST_OFFSET: call.arguments[2]}
        contents = _CODE | {at: f"ptr {address.value}" for at, address in addresses.items()}
        stem = f"%xad.trampoline.{next(numbers)}"
        return "\n".join(
            f"  {stem}.{at} = getelementptr i8, ptr {memory}, i64 {at}\n"
            f"  store {value}, ptr {stem}.{at}, align 1"
            for at, value in contents.items()
        )

    numbers = count()
    for function in module.functions():
        if ".trampoline(" in function.body:
            function.body = rewrite_calls(function.body, (_INIT, _ADJUST).__contains__, rewrite)
