"""Extends xDSL's parser to all that MLIR 22 prints, and gives every op a location.

LLVM's debug information and optimisation hints mean nothing to xad, and are dropped as they are
read. Only the access type of a TBAA tag is kept, as the attribute `xad_tbaa`.
"""

import re
import struct
from bisect import bisect_right
from collections.abc import Callable
from functools import cached_property
from typing import Any, Self, TypeVar, cast

from xdsl.context import Context
from xdsl.dialects.builtin import (
    ArrayAttr,
    BytesAttr,
    DenseIntOrFPElementsAttr,
    FileLineColLoc,
    FloatAttr,
    FusedLoc,
    IntAttr,
    LocationAttr,
    NoneAttr,
    StringAttr,
    UnknownLoc,
)
from xdsl.ir import Attribute, Block, Operation, SSAValue
from xdsl.ir.affine import AffineMap, AffineSet
from xdsl.irdl import traits_def
from xdsl.parser import Parser, ParserState, UnresolvedOperand
from xdsl.utils.exceptions import DiagnosticException
from xdsl.utils.lexer import Input, Span
from xdsl.utils.mlir_lexer import MLIRLexer, StringLiteral
from xdsl.utils.mlir_lexer import MLIRTokenKind as Kind

from xad.dialects.affine_maps import SemiAffineParser
from xad.dialects.floats import FORMATS, float_from_bits, float_from_decimal
from xad.dialects.locations import frames
from xad.dialects.table.opaque import TextAttr

_T = TypeVar("_T")

_HINT = re.compile(r"llvm\.(di_|loop_|tbaa_|alias_scope|access_group|mmra_tag)")
_DEBUG_OP = re.compile(r"llvm\.intr\.(dbg\.\w+|experimental\.noalias\.scope\.decl)")
_ALIAS_DEFINITION = re.compile(r"^[ \t]*(#[\w$.-]+)\s*=", re.MULTILINE)
_FLOAT = re.compile(r"(-?\d+\.\d*(?:[eE][-+]?\d+)?|0x[0-9a-fA-F]+)\s*:\s*(\w+)")
_TBAA_PARENT = re.compile(r"(?:access_type = |members = \{<)(#[\w$.-]+)")
_TBAA_NAME = re.compile(r'id = "([^"\\]*)"')

# What xDSL raises when it builds an attribute or an op from text that makes no sense.
_MALFORMED_INPUT_ERRORS = (
    ArithmeticError,
    AssertionError,
    AttributeError,
    DiagnosticException,
    LookupError,
    NotImplementedError,
    TypeError,
    ValueError,
    struct.error,
)


class _Lexer(MLIRLexer):
    # xDSL's pattern backtracks, and takes exponential time over a string that is never closed.
    _unescaped_characters_regex = re.compile(r'"(?:[^"\\\n\v\f]++|\\(?:["nt\\]|[0-9A-Fa-f]{2}))*+"')


class _Hint(TextAttr):
    """Debug information or an optimisation hint, which is dropped once its op has been read."""

    name = "llvm.hint"


def _is_hint(value: Attribute) -> bool:
    if isinstance(value, ArrayAttr):
        return isinstance(next(iter(value), None), _Hint)
    return isinstance(value, _Hint)


class _DebugOp(Operation):
    """A placeholder for a debug intrinsic, which is never added to its block."""

    name = "llvm.intr.dbg"
    traits = traits_def()

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        while parser._current_token.kind == Kind.HASH_IDENT:
            parser.parse_attribute()
        if parser.parse_optional_punctuation("="):
            parser.parse_unresolved_operand()
            parser.parse_punctuation(":")
            parser.parse_type()
        parser.parse_optional_attr_dict()
        return cls.create()


class MLIRParser(Parser):
    """A parser for one file of MLIR text."""

    class _TensorLiteralElement(Parser._TensorLiteralElement):
        """An element of a dense constant. A float may be given by its bits, in hexadecimal."""

        def to_type(self, parser: Any, type: Any) -> Any:  # noqa: ANN401
            if type.name in ("f80", "f128"):
                parser.raise_error(f"dense constants of {type} are not supported", self.span)
            if type.name in FORMATS and isinstance(self.value, int) and "x" in self.span.text:
                return float_from_bits(self.value, type).value.data
            return super().to_type(parser, type)

    def __init__(self, context: Context, text: str, filename: str) -> None:
        self._text = text
        self._filename = StringAttr(filename)
        self._line_starts = [0, *(match.end() for match in re.finditer("\n", text))]
        self._first_uses: dict[str, Span] = {}
        self._hints_seen = False
        self._later_aliases: dict[str, LocationAttr | None] = {}
        """The locations that were used before their definition. None marks one being read."""
        super().__init__(context, "", filename)
        self._parser_state = ParserState(_Lexer(Input(text, filename)))

    def position(self, offset: int) -> FileLineColLoc:
        """Returns the location of the character at `offset` in the text."""
        line = bisect_right(self._line_starts, offset)
        column = offset - self._line_starts[line - 1] + 1
        return FileLineColLoc(self._filename, IntAttr(line), IntAttr(column))

    def parse_file(self) -> list[Operation]:
        """Reads the whole file, and returns its top-level ops."""
        ops = list[Operation]()
        while (kind := self._current_token.kind) != Kind.EOF:
            if kind in (Kind.HASH_IDENT, Kind.EXCLAMATION_IDENT):
                self._located(self._parse_alias_def)
            elif kind == Kind.FILE_METADATA_BEGIN:
                self._located(self._parse_file_metadata_dictionary)
            else:
                ops.append(self.expect(self.parse_optional_operation, "expected an op"))
        for name in self.forward_ssa_references:
            self.raise_error(f"%{name} is not defined here", self._first_uses[name])
        return ops

    def _located(self, parse: Callable[[], _T]) -> _T:
        """Calls `parse`, and turns what xDSL raises into an error at the current token."""
        start = self._current_token.span
        try:
            return parse()
        except _MALFORMED_INPUT_ERRORS as error:
            self.raise_error(str(error) or "this is malformed or not supported", start)

    # Ops

    def parse_operation(self) -> Operation:
        start = self.pos
        op = self._located(super().parse_operation)
        if isinstance(op.location, UnknownLoc) or not frames(op)[0].position:
            op.location = self.position(start)
        if self._hints_seen:
            self._drop_hints(op)
        # A terminator that the text left out takes the location of its parent.
        for region in op.regions:
            last = region.last_block and region.last_block.last_op
            if last is not None and isinstance(last.location, UnknownLoc):
                last.location = op.location
        return op

    def _get_op_by_name(self, name: str) -> type[Operation]:
        return _DebugOp if _DEBUG_OP.fullmatch(name) else super()._get_op_by_name(name)

    def parse_optional_successor(self) -> Block | None:
        """Reads a successor. Unlike xDSL's, this and `_parse_block` allow names such as `^1`."""
        token = self._parse_optional_token(Kind.CARET_IDENT)
        return token and self._get_block_from_name(token.span)

    def _parse_block(self) -> Block:
        label = self._parse_token(Kind.CARET_IDENT, "expected an op, a block label or '}'").span
        block = self._get_block_from_name(label)
        if self.forward_block_references.pop(label.text[1:], None) is None:
            self.raise_error(f"{label.text} is defined twice", label)
        self._parse_optional_block_arg_list(block)
        self.parse_punctuation(":")
        self._parse_block_body(block)
        return block

    def _parse_block_body(self, block: Block) -> None:
        while (op := self.parse_optional_operation()) is not None:
            if isinstance(op, _DebugOp):
                op.erase()
            else:
                block.add_op(op)

    def resolve_operand(self, operand: UnresolvedOperand, type: Any) -> SSAValue[Any]:  # noqa: ANN401
        name = operand.operand_name
        if name not in self.ssa_values and name not in self.forward_ssa_references:
            self._first_uses[name] = operand.span
        return super().resolve_operand(operand, type)

    def _drop_hints(self, op: Operation) -> None:
        """Removes the hints from `op`, after turning an access's TBAA tag into `xad_tbaa`."""
        tags = op.get_attr_or_prop("tbaa") if op.name in ("llvm.load", "llvm.store") else None
        if isinstance(tags, ArrayAttr) and len(tags) == 1 and (chain := self._tbaa_chain(*tags)):
            op.attributes["xad_tbaa"] = ArrayAttr(map(StringAttr, chain))
        for entries in (op.properties, op.attributes):
            for name in [name for name, value in entries.items() if _is_hint(value)]:
                del entries[name]

    def _tbaa_chain(self, node: Attribute | None) -> list[str]:
        """Returns the names from the root down to a tag's access type, or none if unreadable."""
        names = list[str]()
        while isinstance(node, _Hint) and (parent := _TBAA_PARENT.search(node.data)):
            node = self.attribute_aliases.get(parent[1])
            name = _TBAA_NAME.match(node.data) if isinstance(node, _Hint) else None
            if name is None or len(names) > len(self.attribute_aliases):
                return []
            names.append(name[1])
        return names[::-1]

    # Attributes

    def _parse_extended_type_or_attribute(self, attr_or_dialect_name: str, is_type: bool) -> Any:  # noqa: ANN401
        if not is_type and _HINT.match(attr_or_dialect_name):
            self._hints_seen = True
            return _Hint(_Hint.parse_parameter(self))
        return super()._parse_extended_type_or_attribute(attr_or_dialect_name, is_type)  # pyright: ignore

    def _parse_builtin_dense_resource_attr(self) -> Any:  # noqa: ANN401
        """Reads a `dense_resource` as a plain dense constant.

        Its bytes are at the end of the file, after four bytes that give their alignment.
        """
        start = self.pos
        with self.in_angle_brackets():
            name = self.parse_identifier_or_str_literal()
        self.parse_punctuation(":")
        type = cast(Any, self.parse_type())
        resources = self._text[self._text.rfind("{-#") :]
        found = re.search(rf'[\s{{,]"?{re.escape(name)}"?\s*:\s*"0x\w{{8}}(\w*)"', resources)
        data = bytes.fromhex(found[1]) if found else b""
        if not found or len(data) != type.element_count() * type.element_type.compile_time_size:
            self.raise_error(f"this file has no resource '{name}' that holds a {type}", start)
        return DenseIntOrFPElementsAttr(type, BytesAttr(data))

    def parse_affine_map(self) -> AffineMap:
        return SemiAffineParser(self._parser_state).parse_affine_map()

    def parse_affine_set(self) -> AffineSet:
        return SemiAffineParser(self._parser_state).parse_affine_set()

    def parse_optional_str_literal(self) -> str | None:
        """Reads a string, even one with escapes beyond ASCII, which xDSL takes for bytes."""
        if self._current_token.kind != Kind.BYTES_LIT:
            return super().parse_optional_str_literal()
        try:
            text = StringLiteral.from_span(self._current_token.span).string_contents
        except UnicodeDecodeError:
            return None
        self._consume_token()
        return text

    def parse_optional_builtin_int_or_float_attr(self) -> Any:  # noqa: ANN401
        """Reads a number, keeping every bit of a float that is in hexadecimal or very wide."""
        match = _FLOAT.match(self._text, self.pos)
        if match and "." in match[1] and re.fullmatch(r"[su]?i\d+|index", match[2]):
            self.raise_error(f"{match[1]} is not a value of the integer type {match[2]}")
        if match is None or match[2] not in FORMATS:
            return super().parse_optional_builtin_int_or_float_attr()
        numeral, type = match[1], self._builtin_float_types[match[2]]
        if "x" in numeral and int(numeral, 16).bit_length() > type.bitwidth:
            self.raise_error(f"the constant has too many bits for {type}")
        self._resume_from(match.end())
        if "x" in numeral:
            return float_from_bits(int(numeral, 16), type)
        return (
            float_from_decimal(numeral, type)
            if type.bitwidth > 64
            else FloatAttr(float(numeral), type)
        )

    # Locations

    @cached_property
    def _alias_offsets(self) -> dict[str, int]:
        return {match[1]: match.end() for match in _ALIAS_DEFINITION.finditer(self._text)}

    def _parse_location(self) -> LocationAttr:
        token = self._current_token
        if token.kind == Kind.HASH_IDENT and token.text not in self.attribute_aliases:
            return self._parse_later_alias()
        if self.parse_optional_keyword("fused"):
            if self._current_token.kind == Kind.LESS:
                self._parse_dialect_symbol_body()
            parts = self.parse_comma_separated_list(self.Delimiter.SQUARE, self._parse_location)
            return parts[0] if len(parts) == 1 else FusedLoc(tuple(parts), NoneAttr())
        if token.kind in (Kind.STRING_LIT, Kind.BYTES_LIT) and self._text.startswith(
            ":", token.span.end
        ):
            return self._parse_range()
        return super()._parse_location()

    def _parse_range(self) -> LocationAttr:
        """Reads `"file":line[:column [to [line]:column]]`, and keeps only the start."""
        filename = StringAttr(self.parse_str_literal())
        self.parse_punctuation(":")
        line = self.parse_integer()
        column = self.parse_integer() if self.parse_optional_punctuation(":") else 0
        if self.parse_optional_keyword("to"):
            self.parse_optional_integer()
            self.parse_punctuation(":")
            self.parse_integer()
        return FileLineColLoc(filename, IntAttr(line), IntAttr(column))

    def _parse_later_alias(self) -> LocationAttr:
        """Reads a location alias that is defined further on, where MLIR prints them."""
        token = self._consume_token()
        name = token.text
        if name not in self._later_aliases and name in self._alias_offsets:
            self._later_aliases[name] = None  # This stops an alias that refers to itself.
            resume = self.pos
            self._resume_from(self._alias_offsets[name])
            self._later_aliases[name] = self.parse_optional_location()
            self._resume_from(resume)
        if (location := self._later_aliases.get(name)) is None:
            self.raise_error(f"{name} is not a location", token.span)
        return location
