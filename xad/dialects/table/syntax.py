"""Derives an op's parser and printer from one template, as MLIR's `assemblyFormat` does.

| In a template | Stands for |
|---|---|
| `%0` | The operands of the signature's first term. |
| `!0`, `!r`, `!F` | Their types; the result types; the type that the letter F is bound to. |
| `!fn` | All operand and result types, as `(...) -> ...`. |
| `$name` | A property, written as its kind says. |
| `{}`, `{attributes}` | Attributes and the remaining properties; the second with its keyword. |
| `^0:1` | The first successor, with the operands of the second term. |
| Text in backquotes | An optional group, present if its last `%`, `!`, `$` or `&` part is. |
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
    """The parts of an op that have been read so far. Operands and types are keyed by term."""

    operands: dict[int, list[UnresolvedOperand]] = field(default_factory=lambda: defaultdict(list))
    types: dict[int, list[Attribute]] = field(default_factory=lambda: defaultdict(list))
    all_types: Sequence[Attribute] | None = None
    results: Sequence[Attribute] | None = None
    bindings: Bindings = field(default_factory=dict)
    attributes: dict[str, Attribute] = field(default_factory=dict)
    """Attributes and properties alike. They are told apart when the op is created."""
    successors: list[Block] = field(default_factory=list)
    regions: list[Region] = field(default_factory=list)
    arguments: list[Parser.Argument] = field(default_factory=list)
    """The arguments of the next region, whose names come before it in the text."""


class PrintState(NamedTuple):
    """An op that is being printed, with its operands grouped by term."""

    op: Operation
    groups: list[Sequence[SSAValue]]


class Directive(NamedTuple):
    """One part of a syntax, with the functions that parse and print it.

    If the part can open an optional group, `read` returns whether it was there. `write` is called
    only when `present` gives a true value.
    """

    read: Callable[[Parser, ParseState], bool | None]
    write: Callable[[Printer, PrintState], object]
    present: Callable[[PrintState], object] = lambda state: True
    covers: tuple[str, ...] = ()
    """The properties that it writes, which the attribute dictionary therefore leaves out."""


def inferred(infer: Callable[[Parser, ParseState], None]) -> Directive:
    """Returns a directive with no text, which calls `infer` on what has been read so far."""
    return Directive(infer, lambda printer, state: None)


def read_operands(parser: Parser) -> list[UnresolvedOperand]:
    """Reads any number of operands, with commas between them."""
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
    """Writes `%a, %b : t, u`, or nothing if there are no values."""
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
        lambda printer, state: printer.print_list(state.groups[index], printer.print_ssa_value),
        lambda state: state.groups[index],
    )


def _types(key: str, signature: Signature) -> Directive:
    """Returns the directive for `!key`."""

    def read(parser: Parser, parsed: ParseState) -> None:
        if key == "r":
            parsed.results = read_types(parser)
        elif key.isdigit():
            many = signature.operands[int(key)].repeat
            parsed.types[int(key)] = read_types(parser) if many else [parser.parse_type()]
        else:
            parsed.bindings[key] = parser.parse_type()

    def types(state: PrintState) -> Sequence[Attribute]:
        if key == "r":
            return state.op.result_types
        if key.isdigit():
            return [value.type for value in state.groups[int(key)]]
        return [signature.type_of(key, state.op, state.groups)]

    def write(printer: Printer, state: PrintState) -> None:
        printer.print_list(types(state), printer.print_attribute)

    return Directive(read, write, types)


def _read_function_type(parser: Parser, parsed: ParseState) -> None:
    type = parser.parse_function_type()
    parsed.all_types, parsed.results = type.inputs.data, type.outputs.data


_FUNCTION_TYPE = Directive(
    _read_function_type,
    lambda printer, state: printer.print_function_type(
        state.op.operand_types, state.op.result_types
    ),
)


def _edge(successor: int, term: int) -> Directive:
    """Returns the directive for `^successor:term`."""

    def read(parser: Parser, parsed: ParseState) -> None:
        read_edge(parser, parsed, term)

    def write(printer: Printer, state: PrintState) -> None:
        write_edge(printer, state.op.successors[successor], state.groups[term])

    return Directive(read, write)


def _property(name: str, kind: Property) -> Directive:
    """Returns the directive for `$name`."""

    def read(parser: Parser, parsed: ParseState) -> bool:
        if (value := kind.read(parser)) is not None:
            parsed.attributes[name] = value
        elif kind.needed and kind.default is None:
            parser.raise_error(f"expected the '{name}' of this op")
        return value is not None

    def value(state: PrintState) -> Attribute | None:
        return state.op.get_attr_or_prop(name)

    return Directive(
        read,
        lambda printer, state: kind.write(printer, value(state)),
        lambda state: value(state) not in (None, kind.default),
        (name,),
    )


# Matches the blanks before one part of a template, and then the part.
_PART = re.compile(r"(\s*)(`.*?`|\{\w*\}|[%!$&]\w+|\^\d:\d|->|\w+|\S)")
_Parts = list[tuple[str, Directive]]


def _write(parts: _Parts, printer: Printer, state: PrintState) -> None:
    for blank, directive in parts:
        if directive.present(state):
            printer.print_string(blank)
            directive.write(printer, state)


@dataclass
class Syntax:
    """The parser and the printer for one template. It is compiled when it is first used."""

    template: str
    signature: Signature
    properties: Mapping[str, Property]
    directives: Mapping[str, Directive]

    @cached_property
    def _parts(self) -> _Parts:
        return self._compile(self.template)

    @cached_property
    def _covered(self) -> set[str]:
        return {SEGMENTS}.union(*(directive.covers for _, directive in self._parts))

    def _compile(self, template: str) -> _Parts:
        return [(blank, self._directive(text)) for blank, text in _PART.findall(template)]

    def _directive(self, text: str) -> Directive:
        rest = text[1:]
        match text[0]:
            case "%":
                return _operands(int(rest), self.signature.operands[int(rest)])
            case "!":
                return _FUNCTION_TYPE if rest == "fn" else _types(rest, self.signature)
            case "$":
                return _property(rest, self.properties[rest])
            case "&":
                return self.directives[rest]
            case "^":
                return _edge(int(text[1]), int(text[3]))
            case "{" if rest:
                return self._dictionary(text[1:-1])
            case "`":
                return self._optional(text[1:-1])
            case _:
                return _literal(text)

    def _optional(self, template: str) -> Directive:
        """Returns the directive for an optional group, which its first part introduces."""
        parts = self._compile(template)
        directives = [directive for _, directive in parts]
        texts = [text for _, text in _PART.findall(template)]
        anchor = max(index for index, text in enumerate(texts) if text[0] in "%!$&")

        def read(parser: Parser, parsed: ParseState) -> bool:
            if texts[0][0] in "%$&":
                found = directives[0].read(parser, parsed)
            else:
                found = parser.parse_optional_characters(texts[0])
            if not found:
                return False
            for directive in directives[1:]:
                directive.read(parser, parsed)
            return True

        return Directive(
            read,
            lambda printer, state: _write(parts, printer, state),
            directives[anchor].present,
            tuple(name for directive in directives for name in directive.covers),
        )

    def _dictionary(self, keyword: str) -> Directive:
        """Returns the directive for the attribute dictionary, which may follow a `keyword`."""

        def read(parser: Parser, parsed: ParseState) -> None:
            if not keyword or parser.parse_optional_keyword(keyword):
                parsed.attributes |= parser.parse_optional_attr_dict()

        def entries(state: PrintState) -> dict[str, Attribute]:
            return {
                name: value
                for name, value in (state.op.properties | state.op.attributes).items()
                if name not in self._covered
                and not (name in self.properties and value == self.properties[name].default)
            }

        def write(printer: Printer, state: PrintState) -> None:
            if keyword:
                printer.print_string(f"{keyword} ")
            printer.print_attr_dict(entries(state))

        return Directive(read, write, entries)

    def print(self, op: Operation, printer: Printer) -> None:
        _write(self._parts, printer, PrintState(op, self.signature.groups(op)))

    def parse(self, kind: type[Operation], parser: Parser) -> Operation:
        """Reads an op of the class `kind`, and infers the types that its text leaves out."""
        start = parser.pos
        parsed = ParseState()
        for _, directive in self._parts:
            directive.read(parser, parsed)

        def infer(term: Term) -> Attribute:
            if (type := term.infer(parsed.bindings)) is None:
                parser.raise_error(f"the types of this '{kind.name}' are incomplete", start)
            return type

        groups = [parsed.operands[index] for index in range(len(self.signature.operands))]
        types = list(parsed.all_types or ())
        if not types:
            for index, term in enumerate(self.signature.operands):
                types += parsed.types[index] or [infer(term) for _ in groups[index]]
        if parsed.results is None:
            parsed.results = [infer(term) for term in self.signature.results if not term.repeat]
        attributes = parsed.attributes
        if self.signature.segmented:
            attributes[SEGMENTS] = DenseArrayBase.from_list(i32, [len(group) for group in groups])
        properties = {name: value for name, value in attributes.items() if name in self.properties}
        operands = [operand for group in groups for operand in group]
        return kind.create(
            operands=parser.resolve_operands(operands, types, start),
            result_types=parsed.results,
            properties=properties,
            attributes={
                name: value for name, value in attributes.items() if name not in properties
            },
            successors=parsed.successors,
            regions=parsed.regions,
        )
