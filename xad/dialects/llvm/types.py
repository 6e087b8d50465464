"""Types of the llvm dialect.

Pointers, arrays and void are xDSL's. Structs and function types are xad's own, because xDSL's
structs cannot be packed or opaque, and its function types can only be parsed with its structs.
"""

from collections.abc import Iterable, Sequence
from types import EllipsisType
from typing import Any

from xdsl.dialects.builtin import ArrayAttr, IntAttr, NoneAttr, StringAttr, UnitAttr
from xdsl.dialects.llvm import LLVMArrayType, LLVMPointerType, LLVMVoidType
from xdsl.ir import Attribute, ParametrizedAttribute, TypeAttribute
from xdsl.irdl import irdl_attr_definition
from xdsl.parser import AttrParser
from xdsl.printer import Printer


@irdl_attr_definition
class LLVMStructType(ParametrizedAttribute, TypeAttribute):
    """A struct type, which is a literal one if its name is empty."""

    name = "llvm.struct"

    struct_name: StringAttr
    types: ArrayAttr[Attribute]
    keyword: StringAttr
    """Empty, "packed" or "opaque"."""

    @staticmethod
    def of(types: Iterable[Attribute], packed: bool = False, name: str = "") -> "LLVMStructType":
        keyword = StringAttr("packed" if packed else "")
        return LLVMStructType.new((StringAttr(name), ArrayAttr(types), keyword))

    @property
    def packed(self) -> bool:
        return self.keyword.data == "packed"

    @property
    def opaque(self) -> bool:
        return self.keyword.data == "opaque"

    def print_parameters(self, printer: Printer) -> None:
        with printer.in_angle_brackets():
            if self.struct_name.data:
                printer.print_attribute(self.struct_name)
                printer.print_string(", ")
            printer.print_string("packed " if self.packed else self.keyword.data)
            if not self.opaque:
                with printer.in_parens():
                    printer.print_list(self.types, printer.print_attribute)

    @classmethod
    def parse_parameters(cls, parser: AttrParser) -> Sequence[Attribute]:
        with parser.in_angle_brackets():
            name = parser.parse_optional_str_literal()
            if name is not None:
                parser.parse_punctuation(",")
            keyword = parser.parse_optional_keyword_in(("packed", "opaque")) or ""
            types: list[Attribute] = []
            if keyword != "opaque":
                types = parser.parse_comma_separated_list(
                    parser.Delimiter.PAREN, lambda: _parse_member(parser)
                )
        return StringAttr(name or ""), ArrayAttr(types), StringAttr(keyword)


class _ArraySyntax(ParametrizedAttribute, TypeAttribute):
    """A stand-in that the parser turns into xDSL's array type, with this module's structs."""

    name = LLVMArrayType.name

    @classmethod
    def new(cls, params: Sequence[Attribute]) -> Any:  # noqa: ANN401
        return LLVMArrayType.new(params)

    @classmethod
    def parse_parameters(cls, parser: AttrParser) -> tuple[IntAttr, Attribute]:
        with parser.in_angle_brackets():
            size = IntAttr(parser.parse_shape_dimension(allow_dynamic=False))
            parser.parse_shape_delimiter()
            return size, _parse_member(parser)


def parameter_list(parameters: Iterable[str], is_variadic: bool) -> str:
    """Joins `parameters` with commas, and adds `...` for a variadic function."""
    return ", ".join([*parameters, "..."] if is_variadic else parameters)


@irdl_attr_definition(init=False)
class LLVMFunctionType(ParametrizedAttribute, TypeAttribute):
    """The type of a function, whose one result may be void."""

    name = "llvm.func"

    inputs: ArrayAttr[Attribute]
    output: Attribute
    variadic: UnitAttr | NoneAttr

    def __init__(
        self,
        inputs: Iterable[Attribute],
        output: Attribute | None = None,
        is_variadic: bool = False,
    ) -> None:
        variadic = UnitAttr() if is_variadic else NoneAttr()
        super().__init__(ArrayAttr(inputs), LLVMVoidType() if output is None else output, variadic)

    @property
    def is_variadic(self) -> bool:
        return isinstance(self.variadic, UnitAttr)

    def print_parameters(self, printer: Printer) -> None:
        output = "void" if self.output == LLVMVoidType() else self.output
        inputs = parameter_list(map(str, self.inputs), self.is_variadic)
        printer.print_string(f"<{output} ({inputs})>")

    @classmethod
    def parse_parameters(cls, parser: AttrParser) -> list[Attribute]:
        def parameter() -> Attribute | EllipsisType:
            return ... if parser.parse_optional_punctuation("...") else _parse_member(parser)

        with parser.in_angle_brackets():
            output = _parse_member(parser)
            inputs = parser.parse_comma_separated_list(parser.Delimiter.PAREN, parameter)
            if ... in inputs[:-1]:
                parser.raise_error("'...' must be the last parameter")
        fixed = ArrayAttr(t for t in inputs if isinstance(t, Attribute))
        return [fixed, output, UnitAttr() if ... in inputs else NoneAttr()]


TYPES = (LLVMPointerType, LLVMStructType, LLVMVoidType, _ArraySyntax, LLVMFunctionType)
_BY_KEYWORD = {kind.name.removeprefix("llvm."): kind for kind in TYPES}


def _parse_member(parser: AttrParser) -> Attribute:
    """Reads a type inside an llvm type, where the prefix `!llvm.` may be left out."""
    if keyword := parser.parse_optional_keyword_in(_BY_KEYWORD):
        kind = _BY_KEYWORD[keyword]
        return kind.new(kind.parse_parameters(parser))
    return parser.parse_type()
