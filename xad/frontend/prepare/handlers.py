"""Brings each `throw` into the function whose handler may catch it and go on.

`transforms/local_throws.py` turns a throw and a catch in one function into a branch, which has a
derivative. So the calls between the two are marked for LLVM to inline, whether or not the source
says `noinline`. The inliner also brings along the destructors that run on the way.
"""

import re
from collections import defaultdict

from xad.graphs import components, reachable
from xad.ir.std_names import THROWS
from xad.llvm.text.instructions import Call, calls_in, rewrite_calls
from xad.llvm.text.module import Symbol, TextModule
from xad.llvm.text.syntax import LOCAL

_MOST_LINES = 4000
"""A call is left alone if it would grow to more than this. An exception from it is an error."""
_LABEL = re.compile(r'^([-\w.$]+|"[^"]*"):', re.M)
_SUCCESSOR = re.compile(rf"label ({LOCAL})")
_UNWINDS_TO = re.compile(rf"unwind label ({LOCAL})")


def _returning_blocks(function: Symbol) -> set[str]:
    """Returns the labels of the blocks from which a function may return."""
    _, *pieces = _LABEL.split(function.body)
    blocks = {f"%{label}": text for label, text in zip(pieces[::2], pieces[1::2], strict=True)}
    predecessors = defaultdict[str, list[str]](list)
    for label, text in blocks.items():
        for successor in _SUCCESSOR.findall(text):
            predecessors[successor].append(label)
    returns = (label for label, text in blocks.items() if "\n  ret " in text)
    return set(reachable(returns, predecessors.__getitem__))


def _throwing_functions(module: TextModule) -> dict[str, int]:
    """Returns the functions that reach a throw with no recursion, with their sizes once inlined."""
    callees = {
        function.name: [
            call.callee for call in calls_in(function.body, module.symbols.__contains__)
        ]
        for function in module.functions()
    }
    sizes = {name: 1 for name in module.symbols if THROWS.fullmatch(name[1:])}
    for name, *others in reversed(components(callees, lambda name: callees.get(name, ()))):
        if name in callees and not others and name not in callees[name]:
            inlined = [sizes[callee] for callee in callees[name] if callee in sizes]
            if inlined:
                sizes[name] = module.symbols[name].body.count("\n") + sum(inlined)
    return {name: size for name, size in sizes.items() if name in callees and size <= _MOST_LINES}


def inline_throwing_calls(module: TextModule) -> None:
    """Marks `alwaysinline` the calls that lead from a handler's `try` block to a throw."""
    if "@__cxa_begin_catch" not in module.symbols:
        return
    # Most handlers in a library only clean up and throw again.
    catching = dict[str, set[str]]()
    for function in module.functions():
        if "@__cxa_begin_catch" in function.body:
            pads = _returning_blocks(function).intersection(_UNWINDS_TO.findall(function.body))
            if pads:
                catching[function.name] = pads
    throwing = _throwing_functions(module) if catching else {}

    def mark_calls(name: str, pads: set[str] | None = None) -> list[str]:
        """Marks the throwing calls that unwind to `pads`, or all, and returns their callees."""
        callees = list[str]()

        def mark(call: Call) -> str:
            if pads is None or pads.intersection(_UNWINDS_TO.findall(call.suffix)):
                call.suffix = f" alwaysinline{call.suffix}"
                callees.append(call.callee)
            return str(call)

        function = module.symbols[name]
        function.body = rewrite_calls(function.body, throwing.__contains__, mark)
        return callees

    reachable([name for each in catching.items() for name in mark_calls(*each)], mark_calls)
