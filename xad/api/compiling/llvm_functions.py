"""Reads the signatures of an LLVM module's functions from debug information or from the IR."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from llvmlite.binding import ModuleRef, TypeRef, ValueRef, create_target_data

from xad.api.compiling.debug_info import DebugInfo, SourceFunction, SourceType
from xad.api.compiling.dimensions import with_dimensions
from xad.api.compiling.llvm_effects import with_effects
from xad.api.signatures.llvm_text import llvm_type
from xad.api.signatures.prototypes import with_declaration
from xad.api.signatures.signature import (
    ADDRESS,
    AbiPart,
    DType,
    Parameter,
    Pointer,
    Role,
    Scalar,
    Signature,
    Struct,
)
from xad.errors import XadError

_NUMBERS = {"double": "f8", "float": "f4", "half": "f2", "i1": "?"} | {
    f"i{8 * size}": f"i{size}" for size in (1, 2, 4, 8)
}
_LARGEST_IN_REGISTERS = 16
_MODE_RULE = re.compile(r"enzyme_(register_)?(gradient|derivative)")
_CALLEE = re.compile(r"(?:call|invoke) [^@%(]*([@%][^\s(]+)?")
_TRANSCENDENTAL = re.compile(
    r"@(llvm\.)?(a?(sin|cos|tan)h?|atan2|exp|log|pow|erfc?)(2|10|m1|1p)?f?\b"
)
_NOT_PLAIN = (
    "it passes an allocatable or pointer array, a string, or a struct that is not plain data"
)


class _Definition(NamedTuple):
    """A function, and the line that begins it in the module's text."""

    function: ValueRef
    header: str

    @property
    def subprogram(self) -> str:
        return "".join(re.findall(r" !dbg (!\d+)", self.header))

    @property
    def result(self) -> TypeRef:
        return self.function.global_value_type.get_function_return()


def _uncallable(name: str, problem: str) -> XadError:
    return XadError(
        f"'{name}' cannot be called from Python: {problem}\n"
        "  help: wrap it in a function that takes and returns only numbers and pointers"
    )


def _number(llvm: str, name: str, unsigned: bool = False) -> DType:
    if llvm not in _NUMBERS:
        raise _uncallable(name, f"it passes a value of type {llvm}")
    return np.dtype(_NUMBERS[llvm].replace("i", "u") if unsigned else _NUMBERS[llvm])


def _is_transcendental_leaf(function: ValueRef) -> bool:
    """Returns whether a function calls the likes of `exp`, and else only `sqrt` and intrinsics."""
    callees = _CALLEE.findall(str(function))
    others = [name for name in callees if not _TRANSCENDENTAL.match(name)]
    return len(others) < len(callees) and all(x.startswith(("@llvm.", "@sqrt")) for x in others)


def _has(argument: ValueRef, *attributes: bytes) -> bool:
    return any(attribute.startswith(attributes) for attribute in argument.attributes)


def _kind(argument: ValueRef, source: Scalar | Pointer | None, name: str) -> Scalar | Pointer:
    """Returns the kind of an LLVM argument, refined by its `source` type where that is known."""
    if _has(argument, b"sret", b"byval", b"inalloca"):
        raise _uncallable(
            name, "it passes a struct that has no debug information, or a long number"
        )
    if (llvm := str(argument.type)) != "ptr":
        dtype = _number(llvm, name, _has(argument, b"zeroext"))
        if isinstance(source, Scalar) and source.dtype.kind == "c":
            raise _uncallable(name, "it passes a complex number by value")
        return source if isinstance(source, Scalar) and llvm_type(source) == llvm else Scalar(dtype)
    if not isinstance(source, Pointer):
        source = Pointer(source and source.dtype, True)
    if source.has_descriptor:  # The attributes are those of the descriptor.
        return source
    return replace(source, writable=False) if _has(argument, b"readonly", b"readnone") else source


def _with_extents(parameters: Sequence[Parameter]) -> tuple[Parameter, ...]:
    """Adds a parameter for each size of an assumed-shape array, which a call takes from a shape."""
    named: list[Parameter] = []
    extents: list[Parameter] = []
    for position, parameter in enumerate(parameters):
        kind = parameter.kind
        if isinstance(kind, Pointer) and kind.has_descriptor:
            names = tuple(f"_{position}_{axis}" for axis in range(len(kind.shape or ())))
            extents += (Parameter(name, Scalar(np.dtype(np.int64)), Role.EXTENT) for name in names)
            parameter = replace(parameter, kind=replace(kind, shape=names))
        named.append(parameter)
    return *named, *extents


class _Matcher:
    """Matches the parameters that the source has to those of the IR, which splits small structs."""

    def __init__(self, name: str, definition: _Definition, source: SourceFunction | None) -> None:
        self.name = name
        self.definition = definition
        self.source = source
        self.arguments = list(definition.function.arguments)
        self.structs: Sequence[Struct] = source.structs if source else ()
        self.layout = create_target_data(definition.function.module.data_layout)

    def _abi_parts(self, struct: Struct, types: Iterator[TypeRef]) -> tuple[AbiPart, ...]:
        """Returns as many of `types` as it takes to hold `struct`, without its final padding."""
        abi_parts = list[AbiPart]()
        end = 0
        while end < self._end(struct):
            if struct.size > _LARGEST_IN_REGISTERS or (type := next(types, None)) is None:
                raise _uncallable(self.name, _NOT_PLAIN)
            end += -end % self.layout.get_abi_alignment(type)
            abi_parts.append(AbiPart(str(type), end))
            end += self.layout.get_abi_size(type)
        return tuple(abi_parts)

    def _end(self, struct: Struct) -> int:
        """Returns the offset one byte past the start of the struct's last number."""
        _, offset, kind, shape = max(struct.members, key=lambda member: member.offset)
        before = int(np.prod(shape)) - 1
        if isinstance(kind, int):
            return offset + before * self.structs[kind].size + self._end(self.structs[kind])
        return offset + before * (kind.dtype.itemsize if isinstance(kind, Scalar) else 0) + 1

    def _parameter(self, name: str, type: SourceType, position: int) -> Parameter:
        """Returns a source parameter, and uses up the LLVM arguments that pass it."""
        if not self.arguments or (self.source and type is None):
            raise _uncallable(self.name, _NOT_PLAIN)
        name = name or self.arguments[0].name or f"arg{position}"
        first = self.arguments[0]
        if isinstance(type, int) and self.source and self.source.is_fortran:
            type = Pointer(None, True, struct=type)
        if not isinstance(type, int):
            return Parameter(name, _kind(self.arguments.pop(0), type, self.name))
        abi_parts: tuple[AbiPart, ...] = ()
        if not _has(first, b"byval"):
            abi_parts = self._abi_parts(self.structs[type], (each.type for each in self.arguments))
        del self.arguments[: len(abi_parts) or 1]
        return Parameter(name, Pointer(None, False, struct=type), abi_parts=abi_parts)

    def _results(self) -> tuple[list[Parameter], tuple[Scalar, ...]]:
        """Returns a last parameter for a struct that is returned, or else the results."""
        llvm = str(self.definition.result)
        types = self.source.results if self.source else []
        if None in types:
            raise _uncallable(self.name, _NOT_PLAIN)
        if types and isinstance(types[0], int):
            abi_parts = () if llvm == "void" else (AbiPart(llvm, 0),)
            if not abi_parts and not (self.arguments and _has(self.arguments.pop(0), b"sret")):
                raise _uncallable(self.name, _NOT_PLAIN)
            room = Pointer(None, True, struct=types[0])
            return [Parameter("result", room, Role.RESULT, abi_parts)], ()
        if llvm in ("ptr", "void"):
            return [], (Scalar(ADDRESS),) if llvm == "ptr" else ()
        unsigned = any(isinstance(type, Scalar) and type.dtype.kind == "u" for type in types)
        return [], (Scalar(_number(llvm, self.name, unsigned)),)

    def signature(self) -> Signature:
        """Returns the signature. It raises if any of the IR's arguments is left unexplained."""
        returned_structs, results = self._results()
        declared_types = (
            self.source.parameters if self.source else [("", None)] * len(self.arguments)
        )
        parameters = [
            self._parameter(*each, position) for position, each in enumerate(declared_types)
        ]
        if self.arguments:
            raise _uncallable(self.name, _NOT_PLAIN)
        symbol = self.definition.function.name
        parameters = _with_extents([*parameters, *returned_structs])
        return Signature(self.name, symbol, parameters, results, tuple(self.structs))


class LlvmFunctions:
    """The functions that a module defines."""

    def __init__(self, module: ModuleRef) -> None:
        self._text = text = str(module)
        self._module = module
        self._debug = DebugInfo(text)
        defined = (function for function in module.functions if not function.is_declaration)
        headers = re.findall(r"^define .*", text, re.M)
        self._by_symbol = {
            function.name: _Definition(function, header)
            for function, header in zip(defined, headers, strict=True)
        }

    def _source_names(self) -> Iterator[tuple[str, str]]:
        """Yields the source's name and the symbol of each function."""
        for symbol, definition in self._by_symbol.items():
            if definition.function.linkage.name != "available_externally":
                yield self._debug.name(definition.subprogram) or symbol, symbol

    def _own(self, symbols: list[str]) -> list[str]:
        """Leaves out inline functions and templates, which come mostly from headers."""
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
        """Returns the signature of the function with this symbol or source name, if any."""
        if (symbol := self._symbol(name)) is None:
            return None
        definition = self._by_symbol[symbol]
        if definition.function.global_value_type.is_function_vararg:
            raise _uncallable(name, "it takes a variable number of arguments")
        if re.search(r"^define [^@]*\b(\w+cc|cc \d+) ", definition.header):
            raise _uncallable(name, "it does not have C's calling convention")
        signature = replace(
            self._types(name, definition, declared),
            position=self._debug.position(definition.subprogram),
            has_mode_rules=bool(_MODE_RULE.search(self._text)),
            has_costly_primal=_is_transcendental_leaf(definition.function),
        )
        return with_effects(self._module, signature)

    def _types(self, name: str, definition: _Definition, declared: Signature | None) -> Signature:
        """Returns a signature that has only the parameters and the results."""
        source = self._debug.function(definition.subprogram)
        if declared is not None:
            found = None
            with suppress(XadError):  # The declaration may spell out what the source does not.
                found = source and _Matcher(name, definition, source).signature()
            bare = found or _Matcher(name, definition, None).signature()
            return with_declaration(bare, declared, is_described=bool(found))
        signature = _Matcher(name, definition, source).signature()
        if source is None:
            return signature
        start = self._text.index(definition.header)
        body = self._text[start : self._text.index("\n}", start)]
        return with_dimensions(
            signature, self._debug, definition.subprogram, body, source.is_fortran
        )

    def convention(self, symbol: str) -> tuple[str, str]:
        """Returns a function's return type, and the attributes that tune it for a processor."""
        definition = self._by_symbol[symbol]
        attributes = b" ".join(definition.function.attributes).decode()
        tuning = re.findall(r'"(?:target|tune|prefer|min-legal)-[\w-]+"="[^"]*"', attributes)
        return str(definition.result), " ".join(tuning)
