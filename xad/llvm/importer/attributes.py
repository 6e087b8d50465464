"""Reads LLVM's attributes of functions, parameters and results into MLIR's spelling."""

import re
from collections.abc import Sequence

from xdsl.dialects.builtin import ArrayAttr, DictionaryAttr, StringAttr
from xdsl.ir import Attribute

from xad.dialects.llvm import CallingConventionAttr
from xad.dialects.llvm.attributes import FLAG_PROPERTIES
from xad.llvm.export.attributes import is_keyword
from xad.llvm.importer.flags import UNIT, Properties, integer
from xad.llvm.importer.tokens import Tokens, Unreadable
from xad.llvm.text.syntax import STRING, unquote

_FLAGS = """allocalign allocptr dead_on_return dead_on_unwind immarg inreg nest noalias nofree
nonnull noundef readnone readonly returned signext writable writeonly zeroext""".split()
_TYPED = ("byref", "byval", "elementtype", "inalloca", "preallocated", "sret")
_COUNTED = ("align", "alignstack", "dereferenceable", "dereferenceable_or_null")
# Facts that MLIR has no place for. Without them a program means the same.
_HINTS = ("captures", "initializes", "nofpclass", "range", "noext")
_CONVENTIONAL = ("swiftasync", "swifterror", "swiftself")
_PARAMETER = frozenset((*_FLAGS, *_TYPED, *_COUNTED, *_HINTS, *_CONVENTIONAL))

_CONVENTION = re.compile(r"\w*cc\d*|(?:ptx|spir|amdgpu|intel)_\w+")
_CALL_PROPERTIES = {word: name for name, word in FLAG_PROPERTIES.items()}
# A function keeps `nounwind` in `passthrough`, which a call does not have.
_PROPERTIES = {word: name for word, name in _CALL_PROPERTIES.items() if word != "nounwind"}
_FUNCTION = re.compile(rf"({STRING}|\w+)(?:=(.*)|\((.*)\))?")


def convention(tokens: Tokens) -> Properties:
    """Reads a calling convention, if one is next, as the property `CConv`."""
    if not _CONVENTION.fullmatch(tokens.peek()):
        return {}
    word = tokens.take()
    if tokens.peek() == "(":
        raise Unreadable(f"the calling convention '{word}'")
    word = re.sub(r"^cc(?=\d)", "cc_", word) if "cc" in word else f"{word}cc"
    return {"CConv": CallingConventionAttr(word)}


def parameter_attributes(tokens: Tokens) -> Properties:
    """Reads the attributes of a parameter, an argument or a result."""
    found: Properties = {}
    while (word := tokens.peek()) in _PARAMETER or word.startswith('"'):
        tokens.take()
        if word in _CONVENTIONAL:
            raise Unreadable(f"a parameter that is passed as '{word}'")
        if word.startswith('"'):
            # Of the string attributes, only xad's own mean anything to it.
            value = tokens.take() if tokens.accept("=") else ""
            if value and word.startswith('"xad'):
                found[unquote(word)] = StringAttr(unquote(value))
        elif word in _TYPED or word in _COUNTED:
            is_bracketed = tokens.accept("(")
            found[f"llvm.{word}"] = tokens.type() if word in _TYPED else integer(int(tokens.take()))
            if is_bracketed:
                tokens.take()
        elif tokens.peek() == "(":
            if word == "captures" and tokens.tokens[tokens.position + 1 :][:2] == ["none", ")"]:
                found["llvm.nocapture"] = UNIT
            tokens.skip_brackets()
        elif word not in _HINTS:
            found[f"llvm.{word}"] = UNIT
    return found


def signature_attributes(arguments: Sequence[Properties], result: Properties) -> Properties:
    """Returns the properties `arg_attrs` and `res_attrs`, leaving out any that is empty."""
    lists = {"arg_attrs": arguments, "res_attrs": [result]}
    return {key: ArrayAttr(map(DictionaryAttr, each)) for key, each in lists.items() if any(each)}


def call_attributes(words: list[str]) -> Properties:
    return {_CALL_PROPERTIES[word]: UNIT for word in words if word in _CALL_PROPERTIES}


def symbol_attributes(words: list[str]) -> tuple[Properties, Properties]:
    """Converts a symbol's attributes. Returns its properties, and xad's own attributes."""
    properties: Properties = {}
    own: Properties = {}
    passthrough: list[Attribute] = []
    for found in filter(None, map(_FUNCTION.fullmatch, words)):
        name = unquote(found[1])
        value = unquote(found[2]) if found[2] else found[3]
        if name.startswith("xad_"):
            own[name] = UNIT if value is None else StringAttr(value)
        elif found[1] in _PROPERTIES:
            properties[_PROPERTIES[name]] = UNIT
        elif found[1].startswith('"') and is_keyword(name):
            continue  # It means nothing in quotes, and would come back without them.
        elif name != "alloc-variant-zeroed":  # It names a function that may not be imported.
            key = StringAttr(name)
            passthrough.append(key if value is None else ArrayAttr([key, StringAttr(value)]))
    if passthrough:
        properties["passthrough"] = ArrayAttr(passthrough)
    return properties, own
