"""Custom syntax from one template, which serves both the parser and the printer.

| In a template | Stands for |
|---|---|
| `%0` | The operands of the signature's first term. |
| `!0`, `!r`, `!F` | Their types; the result types; the type that the letter F is bound to. |
| `!fn` | All operand and result types, as `(...) -> ...`. |
| `$name` | A property, written as its kind says. |
| `{}`, `{attributes}` | Attributes and the remaining properties; the second with its keyword. |
| `^0:1` | The first successor, with the operands of the second term. |
| Text in backquotes | Left out when its last operand, type, property or piece is. |
| `&name` | A hand-written `Directive`. |

Other text stands for itself. Blanks before a part are printed only if the part is.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from xdsl.dialects.builtin import DenseArrayBase, i32
from xdsl.ir import Attribute, Block, Operation, Region, SSAValue
from xdsl.parser import Parser, UnresolvedOperand
from xdsl.printer import Printer

from xad.dialects.table.properties import Property
from xad.dialects.table.signature import SEGMENTS, Bindings, Signature, Term


@dataclass
class ParseState:
    """The parts of an op that have been read so far. Operands and types are by term."""

    operands: dict[int, list[UnresolvedOperand]] = field(default_factory=lambda: defaultdict(list))
    types: dict[int, list[Attribute]] = field(default_factory=lambda: defaultdict(list))
    all_types: Sequence[Attribute] | None = None
    results: Sequence[Attribute] | None = None
    bindings: Bindings = field(default_factory=dict)
    attributes: dict[str, Attribute] = field(default_factory=dict)
    """Properties too."""
    successors: list[Block] = field(default_factory=list)
    regions: list[Region] = field(default_factory=list)
    arguments: list[Parser.Argument] = field(default_factory=list)
    """Of a region that is still to come."""


class PrintState(NamedTuple):
    """An op being printed, with its operands by term."""

    op: Operation
    groups: list[Sequence[SSAValue]]


class Directive(NamedTuple):
    """A part of a syntax. `read` returns False if the part may be absent, and is."""

    read: Callable[[Parser, ParseState], bool | None]
    write: Callable[[Printer, PrintState], object]
    present: Callable[[PrintState], object] = lambda shown: True
    covers: tuple[str, ...] = ()
    """The properties that it writes."""


def inferred(infer: Callable[[Parser, ParseState], None]) -> Directive:
    """A piece with no text, which works out something from what has been read."""
    return Directive(infer, lambda printer, shown: None)


def read_operands(parser: Parser) -> list[UnresolvedOperand]:
    found = parser.parse_optional_undelimited_comma_separated_list(
        parser.parse_optional_unresolved_operand, parser.parse_unresolved_operand
    )
    return found or []


def read_types(parser: Parser) -> list[Attribute]:
    return list(parser.parse_comma_separated_list(parser.Delimiter.NONE, parser.parse_type))


def read_typed(parser: Parser, parsed: ParseState, term: int) -> int:
    """Reads `%a, %b : t, u`, or nothing, into `term`. Returns the number of operands."""
    if operands := read_operands(parser):
        parser.parse_punctuation(":")
        parsed.operands[term] += operands
        parsed.types[term] += read_types(parser)
    return len(operands)


def write_typed(printer: Printer, values: Sequence[SSAValue]) -> None:
    if values:
        printer.print_list(values, printer.print_ssa_value)
        printer.print_string(" : ")
        printer.print_list((value.type for value in values), printer.print_attribute)


def read_edge(parser: Parser, parsed: ParseState, term: int) -> int:
    """Reads a successor and its arguments into `term`. Returns the number of arguments."""
    parsed.successors.append(parser.parse_successor())
    if not parser.parse_optional_punctuation("("):
        return 0
    count = read_typed(parser, parsed, term)
    parser.parse_punctuation(")")
    return count


def write_edge(printer: Printer, block: Block, values: Sequence[SSAValue]) -> None:
    printer.print_block_name(block)
    if values:
        with printer.in_parens():
            write_typed(printer, values)


def _literal(text: str) -> Directive:
    return Directive(
        lambda parser, _: bool(parser.parse_characters(text)),
        lambda printer, _: printer.print_string(text),
    )


def _operands(index: int, term: Term) -> Directive:
    def read(parser: Parser, parsed: ParseState) -> bool:
        found = read_operands(parser) if term.repeat else [parser.parse_unresolved_operand()]
        parsed.operands[index] = found
        return bool(found)

    return Directive(
        read,
        lambda printer, shown: printer.print_list(shown.groups[index], printer.print_ssa_value),
        lambda shown: shown.groups[index],
    )


def _types(key: str, signature: Signature) -> Directive:
    def read(parser: Parser, parsed: ParseState) -> None:
        if key == "r":
            parsed.results = read_types(parser)
        elif key.isdigit():
            many = signature.operands[int(key)].repeat
            parsed.types[int(key)] = read_types(parser) if many else [parser.parse_type()]
        else:
            parsed.bindings[key] = parser.parse_type()

    def types(shown: PrintState) -> Sequence[Attribute]:
        if key == "r":
            return shown.op.result_types
        if key.isdigit():
            return [value.type for value in shown.groups[int(key)]]
        return [signature.type_of(key, shown.op, shown.groups)]

    return Directive(read, lambda p, shown: p.print_list(types(shown), p.print_attribute), types)


def _read_function_type(parser: Parser, parsed: ParseState) -> None:
    type = parser.parse_function_type()
    parsed.all_types, parsed.results = type.inputs.data, type.outputs.data


_FUNCTION_TYPE = Directive(
    _read_function_type,
    lambda printer, shown: printer.print_function_type(
        shown.op.operand_types, shown.op.result_types
    ),
)


def _edge(successor: int, term: int) -> Directive:
    return Directive(
        lambda parser, parsed: read_edge(parser, parsed, term) >= 0,
        lambda p, shown: write_edge(p, shown.op.successors[successor], shown.groups[term]),
    )


def _property(name: str, kind: Property) -> Directive:
    def read(parser: Parser, parsed: ParseState) -> bool:
        if (value := kind.read(parser)) is not None:
            parsed.attributes[name] = value
        elif kind.needed and kind.default is None:
            parser.raise_error(f"expected the '{name}' of this op")
        return value is not None

    def value(shown: PrintState) -> Attribute | None:
        return shown.op.get_attr_or_prop(name)

    return Directive(
        read,
        lambda printer, shown: kind.write(printer, value(shown)),
        lambda shown: value(shown) not in (None, kind.default),
        (name,),
    )


_PART = re.compile(r"(\s*)(`.*?`|\{\w*\}|[%!$&]\w+|\^\d:\d|->|\w+|\S)")
_Parts = list[tuple[str, Directive]]


def _write(parts: _Parts, printer: Printer, shown: PrintState) -> None:
    for blank, piece in parts:
        if piece.present(shown):
            printer.print_string(blank)
            piece.write(printer, shown)


@dataclass
class Syntax:
    template: str
    signature: Signature
    properties: Mapping[str, Property]
    pieces: Mapping[str, Directive]

    @cached_property
    def _parts(self) -> _Parts:
        return self._compile(self.template)

    @cached_property
    def _covered(self) -> set[str]:
        return {SEGMENTS}.union(*(piece.covers for _, piece in self._parts))

    def _compile(self, template: str) -> _Parts:
        return [(blank, self._piece(text)) for blank, text in _PART.findall(template)]

    def _piece(self, text: str) -> Directive:
        rest = text[1:]
        match text[0]:
            case "%":
                return _operands(int(rest), self.signature.operands[int(rest)])
            case "!":
                return _FUNCTION_TYPE if rest == "fn" else _types(rest, self.signature)
            case "$":
                return _property(rest, self.properties[rest])
            case "&":
                return self.pieces[rest]
            case "^":
                return _edge(int(text[1]), int(text[3]))
            case "{" if rest:
                return self._dictionary(text[1:-1])
            case "`":
                return self._optional(text[1:-1])
            case _:
                return _literal(text)

    def _optional(self, template: str) -> Directive:
        parts = self._compile(template)
        texts = [text for _, text in _PART.findall(template)]
        first = texts[0]
        anchor = [p for (_, p), text in zip(parts, texts, strict=True) if text[0] in "%!$&"][-1]

        def read(parser: Parser, parsed: ParseState) -> bool:
            if first[0] in "%$&":
                found = bool(parts[0][1].read(parser, parsed))
            else:
                found = bool(parser.parse_optional_characters(first))
            for _, piece in parts[1:] if found else ():
                piece.read(parser, parsed)
            return found

        return Directive(
            read,
            lambda printer, shown: _write(parts, printer, shown),
            anchor.present,
            tuple(name for _, piece in parts for name in piece.covers),
        )

    def _dictionary(self, keyword: str) -> Directive:
        def read(parser: Parser, parsed: ParseState) -> None:
            if not keyword or parser.parse_optional_keyword(keyword):
                parsed.attributes |= parser.parse_optional_attr_dict()

        def entries(shown: PrintState) -> dict[str, Attribute]:
            return {
                name: value
                for name, value in (shown.op.properties | shown.op.attributes).items()
                if name not in self._covered
                and not (name in self.properties and value == self.properties[name].default)
            }

        def write(printer: Printer, shown: PrintState) -> None:
            printer.print_string(keyword and f"{keyword} ")
            printer.print_attr_dict(entries(shown))

        return Directive(read, write, entries)

    def print(self, op: Operation, printer: Printer) -> None:
        _write(self._parts, printer, PrintState(op, self.signature.groups(op)))

    def parse(self, kind: type[Operation], parser: Parser) -> Operation:
        start, parsed = parser.pos, ParseState()
        for _, piece in self._parts:
            piece.read(parser, parsed)

        def infer(term: Term) -> Attribute:
            if (type := term.infer(parsed.bindings)) is None:
                parser.raise_error(f"the types of this '{kind.name}' are incomplete", start)
            return type

        groups = [parsed.operands[i] for i in range(len(self.signature.operands))]
        types = parsed.all_types or [
            type
            for i, term in enumerate(self.signature.operands)
            for type in parsed.types[i] or [infer(term) for _ in groups[i]]
        ]
        if parsed.results is None:
            parsed.results = [infer(term) for term in self.signature.results if not term.repeat]
        attributes = parsed.attributes
        if self.signature.segmented:
            attributes[SEGMENTS] = DenseArrayBase.from_list(i32, [len(group) for group in groups])
        return kind.create(
            operands=parser.resolve_operands([o for group in groups for o in group], types, start),
            result_types=parsed.results,
            properties={n: v for n, v in attributes.items() if n in self.properties},
            attributes={n: v for n, v in attributes.items() if n not in self.properties},
            successors=parsed.successors,
            regions=parsed.regions,
        )
