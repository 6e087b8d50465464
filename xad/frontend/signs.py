"""Records whether each `int` that a request passes through `...` is signed.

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
    """Returns whether `argument` is an `int`. A struct's piece may be `i32`, but not `noundef`."""
    return argument.type == "i32" and "noundef" in argument.attributes


def may_widen(module: TextModule, request: Call, values: MarkedValues) -> bool:
    """Returns whether `request` may pass an `int` with its top bit set to a wider parameter."""
    given = [each for each in request.arguments if not values.marker(each.value)]
    if all(each.value.isdigit() for each in given if is_int(each)):
        return False
    named = globals_in(given[enzyme_abi.function_position(given)].value)
    if not (named and module.symbols[named[0]].is_function):
        return True
    wanted = [each for each in module.symbols[named[0]].parameters if each.type in _WIDE]
    is_plain = all("noundef" in each.attributes for each in given if each.type in _WIDE)
    markers = {values.marker(each.value) for each in request.arguments}
    is_plain &= markers <= {"", "enzyme_const", "enzyme_dup", "enzyme_out", "enzyme_dupnoneed"}
    # In a plain request, each wide argument certainly goes to one of the wide parameters.
    supplied = [each for each in given if each.type in _WIDE] if is_plain else []
    return len(wanted) > len(supplied)


def mark_signs(request: Call, sources: Sequence[Sequence[Node]]) -> None:
    """Writes the signs on which `sources`, the requests that `request` may be, all agree."""
    positions = [n for n, argument in enumerate(request.arguments) if is_int(argument)]
    listed = (
        [_EXTENSIONS[name] for name in map(type_name, source) if name in _EXTENSIONS]
        for source in sources
    )
    found = [extensions for extensions in listed if len(extensions) == len(positions)]
    for index, extensions in zip(positions, zip(*found, strict=True), strict=False):
        argument = request.arguments[index]
        if len(set(extensions)) == 1 and argument.attributes == ("noundef",):
            request.arguments[index] = argument._replace(attributes=("noundef", extensions[0]))
