"""Whether each `int` that a request passes through `...` is signed.

A request converts an argument to its parameter's type, as a call would. LLVM's integers have no
sign, so where one may have to be widened, clang's syntax tree is asked. The answer is written on
the argument as `signext` or `zeroext`.
"""

from collections.abc import Sequence

from xad.frontend.prepare import enzyme_abi
from xad.frontend.prepare.markers import MarkedValues
from xad.frontend.syntax_trees import Node, type_name
from xad.llvm.text.instructions import Call
from xad.llvm.text.module import TextModule
from xad.llvm.text.syntax import Operand, globals_in

_EXTENSIONS = {"int": "signext", "unsigned int": "zeroext"}
_WIDE = ("i64", "i128")


def is_int(argument: Operand) -> bool:
    """A piece of a struct may be an `i32` too, but it lacks `noundef`."""
    return argument.type == "i32" and "noundef" in argument.attributes


def may_widen(module: TextModule, request: Call, values: MarkedValues) -> bool:
    """Whether it passes an `int` that may have its top bit set, and for a wider parameter."""
    given = [x for x in request.arguments if not values.marker(x.value)]
    if all(x.value.isdigit() for x in given if is_int(x)):
        return False
    named = globals_in(given[enzyme_abi.function_position(given)].value)
    if not (named and module.symbols[named[0]].is_function):
        return True
    wanted = [x for x in module.symbols[named[0]].parameters if x.type in _WIDE]
    is_plain = all("noundef" in x.attributes for x in given if x.type in _WIDE)
    markers = {values.marker(x.value) for x in request.arguments}
    is_plain &= markers <= {"", "enzyme_const", "enzyme_dup", "enzyme_out", "enzyme_dupnoneed"}
    return len(wanted) > is_plain * sum(x.type in _WIDE for x in given)


def mark_signs(request: Call, sources: Sequence[Sequence[Node]]) -> None:
    """Writes the signs that all the requests in the source that it may be agree on."""
    positions = [n for n, argument in enumerate(request.arguments) if is_int(argument)]
    listed = (
        [_EXTENSIONS[x] for x in map(type_name, each) if x in _EXTENSIONS] for each in sources
    )
    found = [extensions for extensions in listed if len(extensions) == len(positions)]
    for index, extensions in zip(positions, zip(*found, strict=True), strict=False):
        argument = request.arguments[index]
        if len(set(extensions)) == 1 and argument.attributes == ("noundef",):
            request.arguments[index] = argument._replace(attributes=("noundef", extensions[0]))
