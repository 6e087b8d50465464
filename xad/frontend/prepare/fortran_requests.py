"""Puts what Fortran programs write with Enzyme's module, `use enzyme`, into the forms that C has.

The module's procedures have implicit interfaces, so flang passes every argument by reference. A
width is loaded here, in time to become a constant. An argument that the function takes by `value`
is loaded when the request is matched to its parameters.
"""

import re

from xad.frontend.prepare import enzyme_abi
from xad.frontend.prepare.call_sites import CallSite, replace_calls
from xad.frontend.prepare.markers import marker_variable
from xad.llvm.text.instructions import GetElementPtr, calls_in, find
from xad.llvm.text.module import Symbol, TextModule
from xad.llvm.text.syntax import Operand, globals_in

_LIKENESS = re.compile(r"__enzyme_function_like__(\w+)")
_DESCRIPTOR = "{ ptr, i64, i32, i8, i8, i8, i8"
"""How the type of flang's descriptors starts."""


def lower_fortran_requests(module: TextModule) -> None:
    replace_calls(module, "^@f__enzyme_function_like_$", _function_like)
    replace_calls(module, "^@f__enzyme_(autodiff|fwddiff)_$", _request)
    for registration in enzyme_abi.registrations(module):
        # A procedure pointer holds only the function, so the likeness is in its name.
        if registration.type == "ptr" and (found := _LIKENESS.search(registration.name)):
            name = module.add_string("xad_string", found[1])
            registration.set_pointers([f"ptr {registration.body}", f"ptr {name}"])


def _function_like(site: CallSite) -> str:
    function = site.function_at(0)
    others = [name for each in site.call.arguments[1:] for name in globals_in(each.value)]
    if function is None or len(others) != 1 or not others[0].startswith("@enzyme_math_"):
        raise site.error(
            "enzyme_function_like is not given a function and then a variable",
            'bind the variable to a name such as "enzyme_math_log1p"',
        )
    name = site.module.add_string("xad_string", others[0].removeprefix("@enzyme_math_"))
    enzyme_abi.register(site.module, "function_like", function, f"ptr {name}")
    return site.replaced_by()


def _takes_descriptor(function: Symbol) -> bool:
    """Returns whether unoptimised code reads a descriptor through a parameter."""
    parameters = {each.value for each in function.parameters}
    accesses = list(find(function.body, GetElementPtr, _DESCRIPTOR))
    read = {each.base for each in accesses if each.element_type.startswith(_DESCRIPTOR)}
    # flang often reads a local copy of it.
    copies = calls_in(function.body, lambda name: name.startswith("@llvm.memcpy"))
    read.update([each.arguments[1].value for each in copies if each.arguments[0].value in read])
    return not read.isdisjoint(parameters)


def _request(site: CallSite) -> str:
    function = site.function_at(0)
    if function and _takes_descriptor(function):
        raise site.error(
            f"'{site.module.source_name(function)}' has an assumed-shape, allocatable, pointer or"
            " polymorphic argument, which cannot be passed through an implicit interface",
            "declare an explicit interface whose name contains __enzyme_autodiff or"
            " __enzyme_fwddiff, and call that",
        )
    lines: list[str] = []
    arguments = site.call.arguments
    for index, argument in enumerate(arguments[:-1]):
        if argument.value == "@enzyme_width":
            width = site.new_local()
            lines.append(f"  {width} = load i32, ptr {arguments[index + 1].value}")
            arguments[index + 1] = Operand("i32", (), width)
    arguments.insert(1, Operand("ptr", (), marker_variable(site.module, "enzyme_xad_references")))
    site.call.prefix = f"{site.call.signature[0]} "
    return "\n".join([*lines, str(site.call)])
