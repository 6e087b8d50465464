"""Records how small structs are passed in registers, before optimisation loses the evidence.

The ABI gives a struct or a complex number of up to 16 bytes one or two parameters, its pieces.
For `double f(struct { double a, b; } s)`, clang writes:

    define double @f(double %0, double %1) {
      %second = getelementptr { double, double }, ptr %s, i32 0, i32 1
      store double %1, ptr %second

A function's attribute "xad_continued" lists the parameters that are such a second half, and
"xad_mixed" the integers, "result" among them, that hold a struct with a float in it. On an
argument of a request, "xad.piece" is "first" or "second". Each is written only where the
compiler's output shows it.
"""

import re
from collections.abc import Sequence
from functools import cached_property, partial
from itertools import pairwise

from xad.frontend.prepare import enzyme_abi
from xad.llvm.text.definitions import Definitions
from xad.llvm.text.instructions import (
    Alloca,
    Call,
    Cast,
    GetElementPtr,
    InsertValue,
    Load,
    Return,
    Store,
    calls_in,
    debug_records,
    find,
    rewrite_calls,
)
from xad.llvm.text.module import Symbol, TextModule
from xad.llvm.text.syntax import GLOBAL, LOCAL, Operand, locals_in

_UNCALLED_SYMBOL = re.compile(rf"({GLOBAL})[,)\]\s]")
_ATTRIBUTES_OF_WHOLE_VALUES = ("noundef", "zeroext", "signext", "sret", "byval")
_PIECE = '"xad.piece"'
_SECOND_WORD = "!DIExpression(DW_OP_LLVM_fragment, 64,"
_MENTIONS_OF_COMPLEX_TEMPORARY = 5
"""clang passes a complex number through a temporary that is made, stored twice and loaded twice."""


def is_piece(operand: Operand) -> bool:
    """Returns whether `operand` is part of a struct. clang gives `noundef` to all others."""
    return not any(word.startswith(_ATTRIBUTES_OF_WHOLE_VALUES) for word in operand.attributes)


class Frame:
    """Where a function from clang keeps its parameters, its arguments and its result.

    `types` are the module's named types.
    """

    def __init__(self, function: Symbol, types: dict[str, str]) -> None:
        self._function = function
        self._body = function.body
        self._types = types
        self.values = Definitions(function)

    @cached_property
    def _first_stores(self) -> dict[str, str]:
        """For each local value that is stored, the address to which it first is."""
        addresses: dict[str, str] = {}
        unseen = {parameter.value for parameter in self._function.parameters}
        for store in find(self._body, Store):
            if not unseen:
                break
            if store.value in unseen and store.address.startswith("%"):
                addresses[store.value] = store.address
                unseen.remove(store.value)
        return addresses

    @cached_property
    def _copies(self) -> dict[str, str]:
        """For the source of each `memcpy`, its destination."""
        copies = calls_in(self._body, lambda name: name.startswith("@llvm.memcpy"))
        return {copy.arguments[1].value: copy.arguments[0].value for copy in copies}

    def home(self, parameter: Operand) -> str:
        """Returns the address to which a parameter is first stored, or ""."""
        return self._first_stores.get(parameter.value, "")

    def is_unoptimised(self) -> bool:
        """Returns whether the function still begins by storing its parameters in variables."""

        def is_spilled(parameter: Operand) -> bool:
            match self.values[self.home(parameter)]:
                case Alloca() | Cast(opcode="bitcast"):
                    return True
                case GetElementPtr(element_type=type):
                    return type.startswith(("{", "<{", "%"))
                case _:
                    return False

        parameters = self._function.parameters
        return (
            enzyme_abi.OPTIMISED not in self._function.suffix
            and any(map(is_spilled, parameters))
            and all(is_spilled(each) for each in parameters if each.value and is_piece(each))
        )

    def _pair_of(self, address: str) -> str:
        """Returns the address of the pair whose second half is at `address`, or ""."""
        step = self.values[address]
        if not (isinstance(step, GetElementPtr) and step.element_type.startswith("{")):
            return ""
        is_second = step.fields[2:] == ["i32 0", "i32 1"]
        return step.base if is_second and step.base.startswith("%") else ""

    def second_halves(self) -> list[int]:
        """Returns the indices of the parameters that are the second half of a struct."""
        parameters = enumerate(self._function.parameters)
        return [index for index, each in parameters if index and self._pair_of(self.home(each))]

    def passes_second_half(self, argument: Operand) -> bool:
        """Returns whether an argument of a call is the second half of a struct."""
        load = self.values[argument.value]
        pair = self._pair_of(load.address) if isinstance(load, Load) else ""
        if not pair:
            return False
        mentions = locals_in(self._body).count(pair)
        return is_piece(argument) or mentions == _MENTIONS_OF_COMPLEX_TEMPORARY

    def has_float(self, value: str) -> bool:
        """Returns whether `value` is in, or is loaded from, a struct that has a `float`."""
        seen: set[str] = set()
        while value not in seen:
            seen.add(value)
            match self.values[value]:
                case Alloca(type=type) if type.startswith("%"):
                    return self._holds_float(type)
                case Alloca():  # A temporary, which is copied to the variable.
                    value = self._copies.get(value, "")
                case Load(address=source) | GetElementPtr(base=source):
                    value = source
                case Cast(opcode="bitcast", source=source):
                    value = source
                case _:
                    break
        return False

    def _holds_float(self, type: str) -> bool:
        if re.search(r"\bfloat\b", re.sub(LOCAL, "", type)):
            return True
        return any(self._holds_float(self._types.get(name, "")) for name in locals_in(type))


def _record(module: TextModule, function: Symbol, name: str, items: Sequence[int | str]) -> None:
    module.add_attribute(function, f'"{name}"="{" ".join(map(str, items)) or "none"}"')


def _record_mixed(module: TextModule, function: Symbol, frame: Frame) -> None:
    """Records the integer parameters and results that hold a struct with a float in it."""
    mixed: list[int | str] = []
    for index, each in enumerate(function.parameters):
        if is_piece(each) and each.type.startswith("i") and frame.has_float(frame.home(each)):
            mixed.append(index)
    returns_integer = function.signature[0].startswith("i")
    if returns_integer and any(frame.has_float(each.value) for each in find(function.body, Return)):
        mixed.append("result")
    if mixed:
        _record(module, function, "xad_mixed", mixed)


def _record_optimised(module: TextModule, function: Symbol) -> None:
    """Records the second halves in optimised IR, if names or debug information show them."""
    names = [parameter.value for parameter in function.parameters]
    halves = {name for name in names if name.endswith(".coerce1")}
    for record in debug_records(function.body):
        if record.kind == "value" and record.expression.startswith(_SECOND_WORD):
            variable = module.metadata.node(record.variable)
            if "arg" in variable and variable["scope"] == module.subprogram(function):
                halves.add(record.operand.value)
    continued = [index for index, name in enumerate(names) if name in halves]
    if not continued:
        if any(name.endswith(".coerce") for name in names):
            _record(module, function, "xad_continued", [])
        return
    # Without names the list may be incomplete, unless it accounts for every piece.
    has_names = not any(name[1:].isdigit() for name in names)
    pieces = (index for index, each in enumerate(function.parameters) if is_piece(each))
    if has_names or all(index in continued or index + 1 in continued for index in pieces):
        _record(module, function, "xad_continued", continued)


def _record_fortran(module: TextModule, function: Symbol) -> None:
    """Records the halves of `value` arguments, which flang joins with two `insertvalue`s."""
    pairs = {
        (first.value, second.value)
        for first, second in pairwise(find(function.body, InsertValue))
        if first.aggregate in ("undef", "poison") and second.aggregate == first.result
        if (first.indices, second.indices) == (["0"], ["1"])
    }
    names = [parameter.value for parameter in function.parameters]
    continued = [index for index, pair in enumerate(pairwise(names), 1) if pair in pairs]
    _record(module, function, "xad_continued", continued)
    module.add_attribute(function, '"xad_from_flang"')


def _record_function(module: TextModule, function: Symbol, types: dict[str, str]) -> None:
    match enzyme_abi.compiler_of(module, function):
        case "flang":
            _record_fortran(module, function)
        case "rustc":  # It passes a C struct whole.
            _record(module, function, "xad_continued", [])
        case "clang":
            frame = Frame(function, types)
            if frame.is_unoptimised():
                _record(module, function, "xad_continued", frame.second_halves())
            else:
                _record_optimised(module, function)
            _record_mixed(module, function, frame)


def _with_marked_pieces(frame: Frame, request: Call) -> str:
    """Returns `request` with marks on the arguments that clang has plainly loaded from a struct."""
    arguments = request.arguments
    is_second = [n > 0 and frame.passes_second_half(each) for n, each in enumerate(arguments)]
    for index, (argument, next_is_second) in enumerate(
        zip(list(arguments), [*is_second[1:], False], strict=False)
    ):
        is_loaded_piece = isinstance(frame.values[argument.value], Load) and is_piece(argument)
        if is_second[index]:
            arguments[index] = argument.with_attribute(f'{_PIECE}="second"')
        elif next_is_second or is_loaded_piece:
            arguments[index] = argument.with_attribute(f'{_PIECE}="first"')
    return str(request)


def record_structs(module: TextModule) -> None:
    """Records the pieces of requests, and of each function that a request or a rule may name."""
    types = module.named_types()
    entry_points = enzyme_abi.entry_points(module)
    named: set[str] = set()
    for symbol in module.symbols.values():
        named.update(_UNCALLED_SYMBOL.findall(f"{symbol.body} "))
    is_optimised = any(enzyme_abi.OPTIMISED in module.symbols[name].suffix for name in entry_points)
    for function in module.functions():
        # IR that has been through xad-opt has its records already.
        if function.name in named and module.attribute(function, "xad_continued") is None:
            _record_function(module, function, types)
        has_request = "__enzyme_" in function.body and _PIECE not in function.body
        if has_request and not is_optimised and enzyme_abi.compiler_of(module, function) == "clang":
            mark = partial(_with_marked_pieces, Frame(function, types))
            function.body = rewrite_calls(function.body, entry_points.__contains__, mark)
