"""Defines the ops of dialects that xad only reads, and lowers before any other pass sees them.

Such an op has a hand-written parser for its custom syntax, and prints in the generic form. It has
no verifier: its lowering checks it, and the ops that it becomes are verified.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, ClassVar, Self, cast

from xdsl.ir import Attribute, Operation, Region, SSAValue
from xdsl.irdl import traits_def
from xdsl.parser import Parser, UnresolvedOperand
from xdsl.traits import OpTrait

from xad.dialects.base import Op


@dataclass
class Parts:
    """What has been read of an op. Attributes and properties alike become properties."""

    name: str
    operands: list[SSAValue] = field(default_factory=list[SSAValue])
    types: list[Attribute] = field(default_factory=list[Attribute])
    properties: dict[str, Attribute] = field(default_factory=dict[str, Attribute])
    regions: list[Region] = field(default_factory=list[Region])


Reader = Callable[[Parser, Parts], None]


class _LooseOp(Op):
    reader: ClassVar[Reader]

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        parts = Parts(cls.name.partition(".")[2])
        cls.reader(parser, parts)
        return cls.create(
            operands=parts.operands,
            result_types=parts.types,
            properties=parts.properties,
            regions=parts.regions,
        )


def loose_ops(
    dialect: str, names: str, reader: Reader, traits: Iterable[OpTrait] = ()
) -> list[type[Operation]]:
    """Returns a class for each of the blank-separated `names`."""
    members: dict[str, Any] = {"reader": staticmethod(reader), "traits": traits_def(*traits)}
    classes = (
        type(name, (_LooseOp,), members | {"name": f"{dialect}.{name}"}) for name in names.split()
    )
    return cast(list[type[Operation]], list(classes))


def _resolved(parser: Parser, operand: UnresolvedOperand) -> SSAValue:
    """Returns the value of a name. The text need not give its type, so it must be defined."""
    values = parser.ssa_values.get(operand.operand_name, ())
    if operand.index >= len(values):
        parser.raise_error(f"%{operand.operand_name} is not defined here", operand.span)
    return values[operand.index]


def read_operand(parser: Parser) -> SSAValue:
    return _resolved(parser, parser.parse_unresolved_operand())


def read_operands(parser: Parser) -> list[SSAValue]:
    """Reads values that are separated by commas, and any comma after the last."""
    operands: list[SSAValue] = []
    while (operand := parser.parse_optional_unresolved_operand()) is not None:
        operands.append(_resolved(parser, operand))
        if not parser.parse_optional_punctuation(","):
            break
    return operands


def read_types(parser: Parser) -> list[Attribute]:
    return parser.parse_comma_separated_list(parser.Delimiter.NONE, parser.parse_type)


def skip_brackets(parser: Parser) -> str:
    """Reads from an opening bracket of any kind to its match, and returns all of that text."""
    start = end = parser.pos
    depth = 0
    while depth or end == start:
        token = parser._consume_token()
        if not token.text:
            parser.raise_error("this bracket is never closed", start)
        if token.text in ("(", "[", "{", "<"):
            depth += 1
        elif token.text in (")", "]", "}", ">"):
            depth -= 1
        end = token.span.end
    return parser.lexer.input.content[start:end]
