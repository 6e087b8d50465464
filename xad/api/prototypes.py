"""Reads the signatures that users declare, which are C prototypes whose arrays may have lengths."""

import re

import numpy as np

from xad.api.signature import DType, Extent, Parameter, Pointer, Scalar, Signature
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
_PROTOTYPE = re.compile(r"\s*([\w\s]+?[\s*]+)([\w$.]+)\s*\((.*)\)\s*;?\s*", re.S)
_PARAMETER = re.compile(r"\s*([\w\s]+?[\s*]+(?:\w*restrict\w*\s+)?)(\w+)\s*((?:\[\w*\]\s*)*)")


def _refusal(prototype: str, problem: str) -> XadError:
    return XadError(
        f"cannot read the signature '{prototype}': {problem}\n"
        "  help: write it as in 'double loss(const double x[n], int n)'"
    )


def _element(declared: str, prototype: str) -> DType | None:
    """The type under the qualifiers and the one `*` of `declared`; None for void and structs."""
    words = re.sub(r"\b(const|\w*restrict\w*)\b|\*", " ", declared).split()
    if words == ["void"] or words[:1] == ["struct"] or declared.count("*") > 1:
        return None
    unsigned = len(words) > 1 and words[0] == "unsigned"
    code = _TYPES.get(" ".join(words[unsigned:]))
    if code is None:
        raise _refusal(prototype, f"'{' '.join(words)}' is not one of {', '.join(_TYPES)}")
    return np.dtype(code.replace("i", "u") if unsigned else code)


def _extent(text: str) -> Extent:
    return int(text) if text.isdecimal() else text or None


def _parameter(text: str, prototype: str) -> Parameter:
    found = _PARAMETER.fullmatch(text)
    if found is None:
        raise _refusal(prototype, f"'{text.strip()}' is not a type and a name")
    declared, name, brackets = found.groups()
    dtype = _element(declared, prototype)
    if brackets or "*" in declared:
        shape = tuple(map(_extent, re.findall(r"\[(\w*)\]", brackets)))
        dtype = None if brackets and "*" in declared else dtype
        writable = "const" not in declared.partition("*")[0].split()
        return Parameter(name, Pointer(dtype, writable, None if shape in ((), (None,)) else shape))
    if dtype is None:
        raise _refusal(prototype, f"'{name}' is neither a number nor a pointer")
    return Parameter(name, Scalar(dtype))


def parse_prototype(prototype: str) -> Signature:
    """The signature, whose symbol is just its name."""
    found = _PROTOTYPE.fullmatch(prototype)
    if found is None:
        raise _refusal(prototype, "it is not a C prototype")
    returned, name, listed = found.groups()
    texts = [] if listed.strip() in ("", "void") else listed.split(",")
    result = np.dtype(np.uintp) if "*" in returned else _element(returned, prototype)
    parameters = tuple(_parameter(text, prototype) for text in texts)
    return Signature(name, name, parameters, () if result is None else (Scalar(result),))
