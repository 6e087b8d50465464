"""What stands at the top of a module: functions, variables, aliases, comdats and constructors."""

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
    """The properties that say how `symbol` is named, linked and placed."""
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


def _function(unit: ImportState, symbol: Symbol) -> Operation:
    listing = unit.listing
    properties, attributes = symbol_attributes(listing.attributes(symbol.suffix))
    prefix = Tokens(unit.types, symbol.prefix)
    properties |= _linked(symbol) | convention(prefix)
    parameters = [Tokens(unit.types, text) for text in split(symbol.type) if text != "..."]
    for parameter in parameters:
        parameter.type()
    listed = [parameter_attributes(parameter) for parameter in parameters]
    properties |= signature_attributes(listed, parameter_attributes(prefix))
    properties["function_type"] = unit.function_type(symbol)
    if (name := listing.source_name(symbol)) != plain(symbol.name):
        attributes.setdefault("xad_source", StringAttr(name))
    location = unit.positions.of_function(listing.subprogram(symbol))
    region = read_body(unit, symbol, location) if symbol.body else Region()
    return op_class("llvm.func").create(
        properties=properties, attributes=attributes, regions=[region], location=location
    )


def _computed(scope: Scope, text: str, type: Attribute) -> Region:
    """A region that returns the constant `text`."""
    value = scope.parsed(text, type)
    return Region(Block([*scope.constants, scope.make("return", [value])]))


def _variable(unit: ImportState, symbol: Symbol) -> Operation:
    scope, type = Scope(unit, unit.positions.whole_file), unit.types.parse(symbol.type)
    space = re.search(r"addrspace\((\d+)\)", symbol.prefix)
    properties = _linked(symbol) | {"global_type": type}
    properties["addr_space"] = integer(int(space[1]) if space else 0, 32)
    _, attributes = symbol_attributes(unit.listing.attributes(symbol.suffix))
    if symbol.kind == "constant":
        properties["constant"] = UNIT
    if symbol.is_local:
        attributes["xad_local"] = UNIT
    scope.start(symbol.body)
    value, region = literal(scope, type), Region()
    if value is not None and not isinstance(value, ExactFloatAttr):
        properties["value"] = value
    elif symbol.body:
        region = _computed(scope, symbol.body, type)
    return op_class("llvm.mlir.global").create(
        properties=properties, attributes=attributes, regions=[region], location=scope.location
    )


def _alias(unit: ImportState, symbol: Symbol) -> Operation:
    scope = Scope(unit, unit.positions.whole_file)
    scope.start(symbol.type)
    type = scope.type()
    type = scope.function_type(type) if scope.peek() else type
    target, properties, regions = symbol.target, _linked(symbol), []
    if symbol.kind == "ifunc":
        properties |= {"i_func_type": type, "resolver_type": POINTER, "resolver": reference(target)}
    else:
        pointer = unit.address_type(symbol)
        properties["alias_type"], regions = type, [_computed(scope, target, pointer)]
    return op_class(f"llvm.mlir.{symbol.kind}").create(
        properties=properties, regions=regions, location=scope.location
    )


def _constructors(unit: ImportState, symbol: Symbol) -> Operation:
    entries = re.findall(rf"i32 (-?\d+), ptr ({GLOBAL}), ptr ({GLOBAL})?", symbol.body)
    kind, aliasee = _LISTS[symbol.name], unit.listing.aliasee
    properties = {
        "priorities": ArrayAttr(integer(int(priority), 32) for priority, _, _ in entries),
        kind: ArrayAttr(reference(aliasee(function)) for _, function, _ in entries),
        "data": ArrayAttr(
            reference(data) if data else OPAQUE["zero"]("") for _, _, data in entries
        ),
    }
    return op_class(f"llvm.mlir.global_{kind}").create(
        properties=properties, location=unit.positions.whole_file
    )


def _comdats(unit: ImportState) -> list[Operation]:
    used, selectors = {s.comdat for s in unit.listing.symbols.values()}, list[Operation]()
    for name, _, kind in (line.rpartition(" = comdat ") for line in unit.listing.preamble):
        if name and name in used:
            properties = {
                "sym_name": StringAttr(plain(name)),
                "comdat": numbered(COMDAT_KINDS, kind),
            }
            selectors.append(op_class("llvm.comdat_selector").create(properties=properties))
    if not selectors:
        return []
    name, body = {"sym_name": StringAttr(_COMDATS)}, Region(Block(selectors))
    return [op_class("llvm.comdat").create(properties=name, regions=[body])]


def _symbol(unit: ImportState, symbol: Symbol) -> Operation:
    readers = {"function": _function, "alias": _alias, "ifunc": _alias}
    read = _constructors if symbol.name in _LISTS else readers.get(symbol.kind, _variable)
    try:
        return read(unit, symbol)
    except Unreadable as error:
        location = unit.positions.of_function(unit.listing.subprogram(symbol) * symbol.is_function)
        raise unreadable(error, location, symbol) from None


def module_op(unit: ImportState) -> ModuleOp:
    listing = unit.listing
    # Bodies come first, so that a type that cannot be read is reported where it is used.
    symbols = [s for s in listing.symbols.values() if not s.name.startswith(IGNORED_INTRINSICS)]
    made = {s.name: _symbol(unit, s) for s in sorted(symbols, key=lambda s: not s.body)}
    module = ModuleOp([*_comdats(unit), *(made[symbol.name] for symbol in symbols)])
    module.location = unit.positions.whole_file
    for key, setting in (("target_triple", "target triple"), ("data_layout", "target datalayout")):
        if value := listing.setting(setting):
            module.attributes[f"llvm.{key}"] = StringAttr(value)
    lines = (line.partition("module asm ")[2] for line in listing.preamble if line[0] == "m")
    if assembly := [StringAttr(unquote(line)) for line in lines]:
        module.attributes["llvm.module_asm"] = ArrayAttr(assembly)
    return module
