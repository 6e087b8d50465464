"""Reads the top level of a module: functions, variables, aliases, comdats and constructors."""

import re

from xdsl.dialects.builtin import ArrayAttr, ModuleOp, StringAttr, SymbolRefAttr
from xdsl.ir import Attribute, Block, Operation, Region

from xad.dialects.floats import ExactFloatAttr
from xad.dialects.llvm import LinkageAttr
from xad.dialects.llvm.attributes import COMDAT_KINDS, OPAQUE, UNNAMED_ADDRESSES, VISIBILITIES
from xad.dialects.registry import op_class
from xad.llvm.importer.attributes import (
    convention,
    parameter_attributes,
    signature_attributes,
    symbol_attributes,
)
from xad.llvm.importer.bodies import read_body
from xad.llvm.importer.calls import IGNORED_INTRINSICS
from xad.llvm.importer.flags import UNIT, Properties, integer, numbered
from xad.llvm.importer.literals import literal
from xad.llvm.importer.scope import Scope
from xad.llvm.importer.state import ImportState, reference, unreadable
from xad.llvm.importer.tokens import POINTER, Tokens, Unreadable
from xad.llvm.text.module import Symbol
from xad.llvm.text.syntax import GLOBAL, STRING, outside_strings, plain, split, unquote

_COMDATS = "__llvm_global_comdat"
_LISTS = {"@llvm.global_ctors": "ctors", "@llvm.global_dtors": "dtors"}
_UNITS = {"thread_local": "thread_local_", "dso_local": "dso_local"}
_UNITS["externally_initialized"] = "externally_initialized"


def _linked(symbol: Symbol) -> Properties:
    """Returns the properties that say how `symbol` is named, linked and placed."""
    properties: Properties = {
        "sym_name": StringAttr(plain(symbol.name)),
        "linkage": LinkageAttr(symbol.linkage),
    }
    before = symbol.scope if symbol.is_function else symbol.scope + symbol.prefix
    words = re.findall(rf"[@$]?{STRING}|[!@]?[-\w$.\\]+", f"{before} {symbol.suffix}")
    for word, following in zip(words, [*words[1:], ""], strict=False):
        if word in _UNITS:
            properties[_UNITS[word]] = UNIT
        elif word in VISIBILITIES.values():
            properties["visibility_"] = numbered(VISIBILITIES, word)
        elif word in UNNAMED_ADDRESSES.values():
            properties["unnamed_addr"] = numbered(UNNAMED_ADDRESSES, word)
        elif word == "align":
            properties["alignment"] = integer(int(following))
        elif word == "section":
            properties["section"] = StringAttr(unquote(following))
        elif word == "personality":
            if not (found := outside_strings(f"personality ptr ({GLOBAL})", symbol.suffix)):
                raise Unreadable("a personality that is not a function")
            properties["personality"] = reference(found[1])
        elif word == "addrspace" and symbol.is_function:
            raise Unreadable("a function in another address space")
        elif word in ("prefix", "prologue", "gc"):
            raise Unreadable(f"a function that has '{word}' data")
    if symbol.comdat:
        properties["comdat"] = SymbolRefAttr(_COMDATS, [plain(symbol.comdat)])
    return properties


def _function(state: ImportState, symbol: Symbol) -> Operation:
    source = state.source
    properties, attributes = symbol_attributes(source.attributes(symbol.suffix))
    prefix = Tokens(state.types, symbol.prefix)
    properties |= _linked(symbol) | convention(prefix)
    parameters = [Tokens(state.types, text) for text in split(symbol.type) if text != "..."]
    for parameter in parameters:
        parameter.type()
    listed = [parameter_attributes(parameter) for parameter in parameters]
    properties |= signature_attributes(listed, parameter_attributes(prefix))
    properties["function_type"] = state.function_type(symbol)
    if (name := source.source_name(symbol)) != plain(symbol.name):
        attributes.setdefault("xad_source", StringAttr(name))
    location = state.locations.of_function(source.subprogram(symbol))
    region = read_body(state, symbol, location) if symbol.body else Region()
    return op_class("llvm.func").create(
        properties=properties, attributes=attributes, regions=[region], location=location
    )


def _computed(scope: Scope, text: str, type: Attribute) -> Region:
    """Returns a region that computes the constant `text`, and returns it."""
    value = scope.parsed(text, type)
    return Region(Block([*scope.constants, scope.make("return", [value])]))


def _variable(state: ImportState, symbol: Symbol) -> Operation:
    scope = Scope(state, state.locations.whole_file)
    type = state.types.parse(symbol.type)
    space = re.search(r"addrspace\((\d+)\)", symbol.prefix)
    properties = _linked(symbol) | {"global_type": type}
    properties["addr_space"] = integer(int(space[1]) if space else 0, 32)
    _, attributes = symbol_attributes(state.source.attributes(symbol.suffix))
    if symbol.kind == "constant":
        properties["constant"] = UNIT
    if symbol.is_local:
        attributes["xad_local"] = UNIT
    scope.start(symbol.body)
    value = literal(scope, type)
    region = Region()
    if value is not None and not isinstance(value, ExactFloatAttr):
        properties["value"] = value
    elif symbol.body:
        region = _computed(scope, symbol.body, type)
    return op_class("llvm.mlir.global").create(
        properties=properties, attributes=attributes, regions=[region], location=scope.location
    )


def _alias(state: ImportState, symbol: Symbol) -> Operation:
    """Reads an alias or an ifunc."""
    scope = Scope(state, state.locations.whole_file)
    scope.start(symbol.type)
    type = scope.type()
    type = scope.function_type(type) if scope.peek() else type
    target = symbol.target
    properties = _linked(symbol)
    regions: list[Region] = []
    if symbol.kind == "ifunc":
        properties |= {"i_func_type": type, "resolver_type": POINTER, "resolver": reference(target)}
    else:
        pointer = state.address_type(symbol)
        properties["alias_type"] = type
        regions.append(_computed(scope, target, pointer))
    return op_class(f"llvm.mlir.{symbol.kind}").create(
        properties=properties, regions=regions, location=scope.location
    )


def _constructors(state: ImportState, symbol: Symbol) -> Operation:
    """Reads `@llvm.global_ctors` or `@llvm.global_dtors`."""
    entries = re.findall(rf"i32 (-?\d+), ptr ({GLOBAL}), ptr ({GLOBAL})?", symbol.body)
    kind = _LISTS[symbol.name]
    aliasee = state.source.aliasee
    properties = {
        "priorities": ArrayAttr(integer(int(priority), 32) for priority, _, _ in entries),
        kind: ArrayAttr(reference(aliasee(function)) for _, function, _ in entries),
        "data": ArrayAttr(
            reference(data) if data else OPAQUE["zero"]("") for _, _, data in entries
        ),
    }
    return op_class(f"llvm.mlir.global_{kind}").create(
        properties=properties, location=state.locations.whole_file
    )


def _comdats(state: ImportState) -> list[Operation]:
    """Returns an op that holds the comdats in use, if there are any."""
    used = {symbol.comdat for symbol in state.source.symbols.values()}
    selectors: list[Operation] = []
    for name, _, kind in (line.rpartition(" = comdat ") for line in state.source.preamble):
        if name and name in used:
            properties = {
                "sym_name": StringAttr(plain(name)),
                "comdat": numbered(COMDAT_KINDS, kind),
            }
            selectors.append(op_class("llvm.comdat_selector").create(properties=properties))
    if not selectors:
        return []
    name = {"sym_name": StringAttr(_COMDATS)}
    body = Region(Block(selectors))
    return [op_class("llvm.comdat").create(properties=name, regions=[body])]


def _symbol(state: ImportState, symbol: Symbol) -> Operation:
    readers = {"function": _function, "alias": _alias, "ifunc": _alias}
    read = _constructors if symbol.name in _LISTS else readers.get(symbol.kind, _variable)
    try:
        return read(state, symbol)
    except Unreadable as error:
        location = state.locations.of_function(
            state.source.subprogram(symbol) if symbol.is_function else ""
        )
        raise unreadable(error, location, symbol) from None


def module_op(state: ImportState) -> ModuleOp:
    """Returns the whole module, with its symbols in the order of the text."""
    source = state.source
    # Bodies come first, so that a type that cannot be read is reported where it is used.
    symbols = [
        each for each in source.symbols.values() if not each.name.startswith(IGNORED_INTRINSICS)
    ]
    made = {
        each.name: _symbol(state, each) for each in sorted(symbols, key=lambda each: not each.body)
    }
    module = ModuleOp([*_comdats(state), *(made[symbol.name] for symbol in symbols)])
    module.location = state.locations.whole_file
    for key, setting in (("target_triple", "target triple"), ("data_layout", "target datalayout")):
        if value := source.setting(setting):
            module.attributes[f"llvm.{key}"] = StringAttr(value)
    lines = (line.partition("module asm ")[2] for line in source.preamble if line[0] == "m")
    if assembly := [StringAttr(unquote(line)) for line in lines]:
        module.attributes["llvm.module_asm"] = ArrayAttr(assembly)
    return module
