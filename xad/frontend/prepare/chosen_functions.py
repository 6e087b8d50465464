"""Serves a request whose function is chosen at run time, by a request for each that it may be.

    if (f == cubic) xad_request_1(x); else if (f == growth) xad_request_2(x); else xad_request_3(x);

The last request still has no function. It, and any whose function does not fit the arguments, is
marked as one that may be wrong, and becomes an error that the program reports if it gets there.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from xad.frontend.prepare import enzyme_abi
from xad.llvm.text.instructions import Call, calls_in
from xad.llvm.text.module import Symbol, TextModule
from xad.llvm.text.syntax import Operand, globals_in

MAY_NOT_FIT = '"xad_may_not_fit"'
"""The attribute of a stub whose request may have the wrong function."""


def address_taken(module: TextModule) -> list[str]:
    """Returns the functions with bodies whose addresses the program keeps as data."""
    entry_points = enzyme_abi.entry_points(module)
    uses = Counter[str]()
    for name, symbol in module.symbols.items():
        # No pointer to a plain function comes from a vtable, a registration or LLVM's own lists.
        if name.startswith(("@_ZT", "@llvm.")) or "__enzyme_" in name:
            continue
        uses.update(globals_in(symbol.body))
        for call in (
            calls_in(symbol.body, module.symbols.__contains__) if symbol.is_function else ()
        ):
            uses[call.callee] -= 1
            # A library that is given a function calls it, and a request that names one is settled.
            if call.callee in entry_points or not module.symbols[call.callee].body:
                uses.subtract(argument.value for argument in call.arguments)
    return [function.name for function in module.functions() if uses[function.name] > 0]


def dispatcher(
    module: TextModule, pointer: Operand, calls: Sequence[tuple[str, Call]], otherwise: Call
) -> Call:
    """Adds a function that makes one of some calls of stubs, and returns a call of that.

    Each is made if `pointer` equals the function beside it. They all have the same arguments, and
    `otherwise` has the pointer too.
    """
    parameters = {x.value: x._replace(value=f"%a{n}") for n, x in enumerate(otherwise.arguments)}
    listed = [x._replace(value=f"%a{n}") for n, x in enumerate(otherwise.arguments)]
    kind = otherwise.signature[0]

    def call_and_return(call: Call, number: int) -> str:
        arguments = [x._replace(value=parameters[x.value].value) for x in call.arguments]
        result = "" if kind == "void" else f"%result_{number}"
        inner = Call(result, "call", call.prefix, call.callee, arguments, "")
        return f"{inner}\n  ret {kind} {result}"

    lines = ["entry:"]
    for number, (function, call) in enumerate(calls):
        lines += [
            f"  %is_{number} = icmp eq ptr {parameters[pointer.value].value}, {function}",
            f"  br i1 %is_{number}, label %call_{number}, label %not_{number}",
            f"call_{number}:",
            call_and_return(call, number),
            f"not_{number}:",
        ]
    lines.append(call_and_return(otherwise, len(calls)))
    name, type = module.fresh("xad_choose_request"), ", ".join(map(str, listed))
    module.add(
        Symbol(
            name, "function", "internal", prefix=otherwise.prefix, type=type, body="\n".join(lines)
        )
    )
    return replace(otherwise, callee=name)
