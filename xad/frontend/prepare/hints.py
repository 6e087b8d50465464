"""Lowers Enzyme's hints: those of types, of sizes, and of the length of a series.

`__enzyme_double(p, bytes)` and its like say what memory holds. xad finds that out from the accesses
to it, so the call is removed. It only helps a copy between two buffers that nothing else touches,
which is marked as a copy of floats.

`__enzyme_iter(count, extra)` becomes a function that returns `count`, and whose rule adds `extra`.
"""

import re
from collections import defaultdict
from dataclasses import replace

from xad.frontend.prepare.call_sites import CallSite, declarations, replace_calls
from xad.frontend.prepare.pointees import COPIES, with_pointee
from xad.llvm.text.definitions import Definitions
from xad.llvm.text.instructions import Call, Load, calls_in, rewrite_calls
from xad.llvm.text.module import Symbol, TextModule

_TYPE_HINT = re.compile("__enzyme_(double|float|integer|pointer)")


def lower_hints(module: TextModule) -> None:
    """Removes or replaces every call of a hint."""
    if hints := declarations(module, _TYPE_HINT.pattern):
        for function in module.functions():
            if "__enzyme_" in function.body:
                _mark_copies(function, hints)
    replace_calls(module, f"{_TYPE_HINT.pattern}|__enzyme_ptr_size_hint", _removed)
    replace_calls(module, "__enzyme_iter", _iterations)


def _removed(site: CallSite) -> str:
    if not site.call.result:
        return site.replaced_by()
    # A C file that does not declare the hint takes it to return an `int`.
    return site.replaced_by(f"{site.call.result} = freeze {site.call.signature[0]} poison")


def _mark_copies(function: Symbol, hints: set[str]) -> None:
    """Marks the copies in `function` that a hint says are of floats."""
    values = Definitions(function)

    def variable_of(pointer: str) -> str:
        """Unoptimised code loads a pointer from its variable anew for each use."""
        load = values[pointer]
        return f"*{load.address}" if isinstance(load, Load) else pointer

    said = defaultdict[str, list[Call]](list)
    for hint in calls_in(function.body, hints.__contains__):
        if hint.arguments:
            said[variable_of(values.base(hint.arguments[0].value))].append(hint)

    def mark(copy: Call) -> str:
        target, source, length = (each.value for each in copy.arguments[:3])
        found = [*said[variable_of(values.base(target))], *said[variable_of(values.base(source))]]
        types = {name for hint in found for name in _TYPE_HINT.findall(hint.callee)}
        if types in ({"double"}, {"float"}) and any(_covers(hint, length) for hint in found):
            copy.arguments[0] = with_pointee(copy.arguments[0], types.pop())
        return str(copy)

    function.body = rewrite_calls(function.body, lambda name: name.startswith(COPIES), mark)


def _covers(hint: Call, length: str) -> bool:
    """Returns whether a hint may speak of a whole copy, and not just of a struct's first member."""
    size = hint.arguments[1].value if hint.arguments[1:] else ""
    return not (size.isdigit() and length.isdigit()) or int(size) >= int(length)


def _iterations(site: CallSite) -> str:
    types = {site.call.signature[0], *(each.type for each in site.call.arguments)}
    type = types.pop()
    if types or len(site.call.arguments) != 2 or not re.fullmatch(r"i\d+", type):
        raise site.error(
            "__enzyme_iter takes two integers and returns one, all of the same type",
            "declare it as size_t __enzyme_iter(size_t count, size_t extra)",
        )
    name = f"@xad_iterations_{type}"
    site.module.define(name, type, f"{type} %count, {type} %extra", [f"ret {type} %count"])
    return str(replace(site.call, prefix=f"{type} ", callee=name))
