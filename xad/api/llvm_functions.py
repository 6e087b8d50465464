"""The signatures of the functions in an LLVM module: from declarations, debug information or IR."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from llvmlite.binding import ModuleRef, ValueRef

from xad.api.calls import llvm_type
from xad.api.debug_info import DebugInfo, SourceType
from xad.api.signature import DType, Parameter, Pointer, Scalar, Signature
from xad.errors import XadError

_NUMBERS = {"double": "f8", "float": "f4", "half": "f2", "i1": "?"} | {
    f"i{8 * size}": f"i{size}" for size in (1, 2, 4, 8)
}
_IN_MEMORY = (b"sret", b"byval", b"inalloca")


class _Definition(NamedTuple):
    """A function, and the line that begins it in the module's text."""

    function: ValueRef
    header: str

    @property
    def subprogram(self) -> str:
        return "".join(re.findall(r" !dbg (!\d+)", self.header))

    @property
    def result(self) -> str:
        return str(self.function.global_value_type.get_function_return())


def _uncallable(name: str, problem: str) -> XadError:
    return XadError(
        f"'{name}' cannot be called from Python: {problem}\n"
        "  help: wrap it in a function that takes and returns only numbers and pointers"
    )


def _number(llvm: str, name: str, unsigned: bool = False) -> DType:
    if llvm not in _NUMBERS:
        raise _uncallable(name, f"it passes a value of type {llvm}")
    return np.dtype(_NUMBERS[llvm].replace("i", "u") if unsigned else _NUMBERS[llvm])


def _kind(argument: ValueRef, source: SourceType | None, name: str) -> Scalar | Pointer:
    attributes, llvm = list(argument.attributes), str(argument.type)
    if any(a.startswith(_IN_MEMORY) for a in attributes) or (source and source.is_aggregate):
        raise _uncallable(name, "it passes a struct, or an array descriptor, by value")
    if llvm != "ptr":
        dtype = _number(llvm, name, b"zeroext" in attributes)
        if source is None or source.dtype is None:
            return Scalar(dtype)
        if source.dtype.kind == "c":
            raise _uncallable(name, "it passes a complex number by value")
        return Scalar(source.dtype if llvm_type(Scalar(source.dtype)) == llvm else dtype)
    writable = b"readonly" not in attributes and b"readnone" not in attributes
    if source is None:
        return Pointer(None, writable)
    return Pointer(source.dtype, writable and not source.is_const)


class LlvmFunctions:
    """The functions that a module defines."""

    def __init__(self, module: ModuleRef) -> None:
        text = str(module)
        self._module, self._debug = module, DebugInfo(text)
        defined = (function for function in module.functions if not function.is_declaration)
        headers = re.findall(r"^define .*", text, re.M)
        self._by_symbol = {
            function.name: _Definition(function, header)
            for function, header in zip(defined, headers, strict=True)
        }

    def _source_names(self) -> Iterator[tuple[str, str]]:
        for symbol, definition in self._by_symbol.items():
            if definition.function.linkage.name != "available_externally":
                yield self._debug.name(definition.subprogram) or symbol, symbol

    def _own(self, symbols: list[str]) -> list[str]:
        """Those that are not inline functions and templates, which come mostly from headers."""
        return [s for s in symbols if " comdat" not in self._by_symbol[s].header]

    def names(self) -> list[str]:
        own = set(self._own(list(self._by_symbol)))
        return [name for name, symbol in self._source_names() if symbol in own]

    def _symbol(self, name: str) -> str | None:
        if name in self._by_symbol:
            return name
        symbols = [symbol for its, symbol in self._source_names() if its == name]
        symbols = self._own(symbols) or symbols
        if len(symbols) > 1:
            raise XadError(
                f"several functions are named '{name}': {', '.join(symbols)}\n"
                f"  help: pick one by its symbol, as in module['{symbols[0]}']"
            )
        return symbols[0] if symbols else None

    def signature(self, name: str, declared: Signature | None = None) -> Signature | None:
        """That of the function with this symbol or source name, if there is one."""
        if (symbol := self._symbol(name)) is None:
            return None
        definition = self._by_symbol[symbol]
        if definition.function.global_value_type.is_function_vararg:
            raise _uncallable(name, "it takes a variable number of arguments")
        if re.search(r"^define [^@]*\b(\w+cc|cc \d+) ", definition.header):
            raise _uncallable(name, "it does not have C's calling convention")
        return _checked(declared, definition) if declared else self._found(name, definition)

    def _found(self, name: str, definition: _Definition) -> Signature:
        arguments = list(definition.function.arguments)
        source = self._debug.function(definition.subprogram)
        described = source.parameters if source else [("", None)] * len(arguments)
        returned = source.result if source else None
        if len(described) != len(arguments) or (returned and returned.is_aggregate):
            raise _uncallable(name, "it passes a struct, a slice or a string by value")
        parameters = tuple(
            Parameter(given or argument.name or f"arg{index}", _kind(argument, its_type, name))
            for index, (argument, (given, its_type)) in enumerate(
                zip(arguments, described, strict=True)
            )
        )
        results: tuple[Scalar, ...] = ()
        if definition.result == "ptr":
            results = (Scalar(np.dtype(np.uintp)),)
        elif definition.result != "void":
            unsigned = bool(returned and returned.dtype is not None and returned.dtype.kind == "u")
            results = (Scalar(_number(definition.result, name, unsigned)),)
        return Signature(name, definition.function.name, parameters, results)


def _checked(declared: Signature, definition: _Definition) -> Signature:
    """`declared`, for the function of `definition`, whose IR types must bear it out."""
    kinds = [parameter.kind for parameter in declared.parameters]
    says = [*map(llvm_type, kinds), "".join(map(llvm_type, declared.results)) or "void"]
    has = [str(argument.type) for argument in definition.function.arguments]
    if says != [*has, definition.result.replace("ptr", "i64")]:
        raise XadError(
            f"the signature declared for '{declared.name}' does not match its code\n"
            f"  help: in LLVM's types it is {definition.result} ({', '.join(has)})"
        )
    return Signature(declared.name, definition.function.name, declared.parameters, declared.results)
