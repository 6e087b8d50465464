"""The state that all the functions and variables of one import share."""

import re

from xdsl.dialects.builtin import ArrayAttr, IntegerAttr, LocationAttr, StringAttr, SymbolRefAttr
from xdsl.ir import Attribute

from xad.dialects.llvm import LLVMFunctionType, LLVMPointerType
from xad.dialects.locations import error_at
from xad.dialects.registry import op_class
from xad.errors import XadError
from xad.llvm.importer.debug_locations import Locations
from xad.llvm.importer.tokens import Tokens, Types, Unreadable
from xad.llvm.text.module import Symbol, TextModule
from xad.llvm.text.syntax import plain, split_type


def unreadable(error: Unreadable, location: LocationAttr, symbol: Symbol) -> XadError:
    """Returns the error to show the user for something at `location`, in `symbol`."""
    name = {"sym_name": StringAttr(plain(symbol.name))}
    return error_at(
        op_class("llvm.unreachable").create(attributes=name, location=location),
        f"xad cannot read {error}",
        "write this another way, or move it out of the code that is differentiated",
    )


def reference(name: str) -> SymbolRefAttr:
    return SymbolRefAttr(plain(name))


class ImportState:
    """The text of the module being imported, with caches of its types and locations."""

    def __init__(self, source: TextModule) -> None:
        self.source = source
        self.types = Types(source.named_types())
        self.locations = Locations(source)
        self._function_types: dict[str, LLVMFunctionType] = {}
        self._alias_types: dict[str, dict[str, Attribute]] = {}

    def function_type(self, function: Symbol) -> LLVMFunctionType:
        if function.name not in self._function_types:
            result, *parameters = function.signature
            tokens = Tokens(self.types, f"{result} ({', '.join(parameters)})")
            self._function_types[function.name] = tokens.function_type(tokens.type())
        return self._function_types[function.name]

    def address_type(self, symbol: Symbol) -> LLVMPointerType:
        """Returns the type of a pointer to `symbol`, in its address space."""
        is_alias = symbol.kind == "alias"
        text = split_type(symbol.body)[0] if is_alias else symbol.prefix
        space = re.search(r"addrspace\(\d+\)", text) if not symbol.is_function else None
        found = self.types.parse(f"ptr {space[0] if space else ''}")
        assert isinstance(found, LLVMPointerType)
        return found

    def alias_type(self, tag: str) -> dict[str, Attribute]:
        """Returns the attributes for a load or a store that has this TBAA tag."""
        if tag not in self._alias_types:
            chain = self.source.metadata.alias_chain(tag)
            # flang's and Julia's tags tell variables apart, and only within one call.
            chain = chain if chain and chain[0].startswith("Simple C") else []
            self._alias_types[tag] = (
                {"xad_tbaa": ArrayAttr(map(StringAttr, chain))} if chain else {}
            )
        return self._alias_types[tag]

    def copied_fields(self, node: str) -> ArrayAttr[Attribute]:
        """Returns the offset, the size and the type of each field in a `!tbaa.struct`."""
        items = self.source.metadata.items(node)
        fields: list[Attribute] = []
        for offset, size, tag in zip(items[::3], items[1::3], items[2::3], strict=False):
            found = re.fullmatch(r"i\d+ (\d{1,18}) i\d+ (\d{1,18})", f"{offset} {size}")
            if found and (chain := self.source.metadata.alias_chain(tag)):
                numbers = (IntegerAttr(int(number), 64) for number in found.groups())
                fields.append(ArrayAttr([*numbers, StringAttr(chain[-1])]))
        return ArrayAttr(fields)
