"""Reads the signatures that users declare: C prototypes whose arrays may have lengths and roles.

An example is `void wave(const double x[n], out double y[n], int n)`.
"""

import re
from dataclasses import replace

import numpy as np

from xad.api.signatures.lengths import names_in
from xad.api.signatures.llvm_text import llvm_type
from xad.api.signatures.signature import (
    ADDRESS,
    HIDDEN,
    DType,
    Extent,
    Kind,
    Memref,
    Parameter,
    Pointer,
    Role,
    Scalar,
    Signature,
    declared_shape,
)
from xad.errors import XadError

_TYPES = {
    "double": "f8",
    "float": "f4",
    "bool": "?",
    "char": "i1",
    "short": "i2",
    "int": "i4",
    "long": "i8",
    "long long": "i8",
    "size_t": "u8",
    "unsigned": "u4",
    **{f"int{8 * size}_t": f"i{size}" for size in (1, 2, 4, 8)},
    **{f"uint{8 * size}_t": f"u{size}" for size in (1, 2, 4, 8)},
}
_PROTOTYPE = re.compile(r"\s*([\w\s:]+?[\s*]+)([\w$.]+)\s*\((.*)\)\s*;?\s*", re.S)
_PARAMETER = re.compile(
    r"\s*(?:(out|inout|scratch)\s+)?([\w\s:]+?[\s*&]+(?:\w*restrict\w*\s+)?)(\w+)\s*"
    r"((?:\[[^][]*\]\s*)*)"
)
_UNKNOWN = np.dtype(np.void)
"""Stands for a type that only the debug information can explain."""


def _unreadable(prototype: str, problem: str) -> XadError:
    return XadError(
        f"cannot read the signature '{prototype}': {problem}\n"
        "  help: write it as in 'double loss(const double x[n], int n)'"
    )


def _element(declared: str) -> tuple[DType | None, str]:
    """Returns the dtype under the qualifiers and one `*`, or else the name of an unknown type."""
    words = re.sub(r"\b(const|\w*restrict\w*)\b|[*&]", " ", declared).split()
    if words == ["void"] or declared.count("*") > 1:
        return None, ""
    is_unsigned = len(words) > 1 and words[0] == "unsigned"
    code = _TYPES.get(" ".join(words[1:] if is_unsigned else words))
    if code is None:
        return None, " ".join(words)
    return np.dtype(code.replace("i", "u") if is_unsigned else code), ""


def _extent(text: str, prototype: str) -> Extent:
    if not (text := text.strip()) or text.isdecimal():
        return int(text) if text else None
    if names_in(text) is None:
        raise _unreadable(
            prototype, f"the length '{text}' is not made of names, numbers and + - * /"
        )
    return text


def _parameter(text: str, prototype: str) -> Parameter:
    """Parses one parameter, such as `out double y[2 * n]`."""
    found = _PARAMETER.fullmatch(text)
    if found is None:
        raise _unreadable(prototype, f"'{text.strip()}' is not a type and a name")
    role, declared, name, brackets = found.groups("")
    dtype, alias = _element(declared)
    kind: Kind = Scalar(_UNKNOWN if dtype is None else dtype, alias)
    if brackets or "*" in declared or "&" in declared:
        shape = tuple(_extent(text, prototype) for text in re.findall(r"\[(.*?)\]", brackets))
        dtype = None if brackets and "*" in declared else dtype
        writable = "const" not in declared.partition("*")[0].split()
        kind = Pointer(dtype, writable, None if shape in ((), (None,)) else shape, alias=alias)
    elif dtype is None and not alias:
        raise _unreadable(prototype, f"'{name}' is neither a number nor a pointer")
    if role and not (isinstance(kind, Pointer) and kind.writable):
        raise _unreadable(
            prototype, f"'{name}' is {role}, so it must point at memory that is not const"
        )
    return Parameter(name, kind, Role(role))


def _check_lengths(parameters: tuple[Parameter, ...], prototype: str) -> None:
    """Checks that each name in a length is an integer parameter, or a whole length of an array."""
    extents = [e for p in parameters for e in declared_shape(p.kind)]
    floats = {p.name for p in parameters if p.kind.dtype is not None and p.kind.dtype.kind == "f"}
    known = {*extents, *(parameter.name for parameter in parameters)} - floats
    for extent in extents:
        if isinstance(extent, str) and (unknown := sorted({*(names_in(extent) or ())} - known)):
            raise _unreadable(prototype, f"'{unknown[0]}' is not an integer parameter")


def parse_prototype(prototype: str) -> Signature:
    """Parses a prototype. The result has to be merged with the code's by `with_declaration`."""
    found = _PROTOTYPE.fullmatch(prototype)
    if found is None:
        raise _unreadable(prototype, "it is not a C prototype")
    returned, name, listed = found.groups()
    texts = [] if listed.strip() in ("", "void") else listed.split(",")
    parameters = tuple(_parameter(text, prototype) for text in texts)
    _check_lengths(parameters, prototype)
    dtype, alias = (ADDRESS, "") if "*" in returned else _element(returned)
    results = (Scalar(_UNKNOWN if dtype is None else dtype, alias),)
    return Signature(name, name, parameters, results if alias or dtype is not None else ())


def _merged(found: Kind, declared: Kind) -> Kind | None:
    """Returns one kind from the code's and the declared one, or None if they disagree."""
    if isinstance(declared, Scalar) and declared.dtype == _UNKNOWN:
        return found
    if isinstance(declared, Scalar):
        fits = llvm_type(found) == llvm_type(declared)
        return replace(declared, alias=getattr(found, "alias", "")) if fits else None
    if isinstance(found, Scalar):
        return None
    if isinstance(found, Memref):
        shape = declared.shape or found.shape
        if len(shape) != len(found.shape) or declared.dtype != found.dtype:
            return None
        shape = tuple(own or given for own, given in zip(found.shape, shape, strict=True))
        return replace(found, shape=shape)
    if found.has_descriptor:  # It has sizes of its own.
        fits = declared.dtype == found.dtype and declared.shape is None
        return replace(found, writable=declared.writable) if fits else None
    if declared.dtype is None:
        return replace(found, writable=declared.writable, shape=declared.shape)
    return declared


def with_declaration(found: Signature, declared: Signature, is_described: bool) -> Signature:
    """Returns the signature that was `found` in the code, with what the user has `declared`.

    Names of types can be resolved only if the code `is_described` by debug information or by MLIR.
    """
    for kind in (*(parameter.kind for parameter in declared.parameters), *declared.results):
        alias = getattr(kind, "alias", "")
        is_any_pointer = isinstance(kind, Pointer) and alias.startswith("struct ")
        if alias and not (is_described or is_any_pointer):
            raise _unreadable(str(declared), f"'{alias}' is not one of {', '.join(_TYPES)}")
    given = [parameter for parameter in found.parameters if parameter.role not in HIDDEN]
    hidden = found.parameters[len(given) :]
    returned_structs = [parameter for parameter in hidden if parameter.role is Role.RESULT]
    pairs = list(zip(given, declared.parameters, strict=False))
    kinds = [_merged(own.kind, other.kind) for own, other in pairs]
    results = [_merged(*pair) for pair in zip(found.results, declared.results, strict=False)]
    if (
        None in (*kinds, *results)
        or len(given) != len(declared.parameters)
        or len(found.results) + len(returned_structs) != len(declared.results)
    ):
        returns = ", ".join(map(llvm_type, found.results)) or "void"
        takes = ", ".join(llvm_type(parameter.kind) for parameter in given)
        raise XadError(
            f"the signature declared for '{declared.name}' does not match its code\n"
            f"  help: in LLVM's types it is {returns} ({takes})"
        )
    parameters = (
        replace(own, name=other.name, kind=kind, role=other.role)
        for (own, other), kind in zip(pairs, kinds, strict=True)
    )
    return replace(found, parameters=(*parameters, *hidden), results=tuple(results))
