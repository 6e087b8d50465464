"""The parser of instructions, through which function bodies are read and edited as text.

A body has one instruction on each line. `parse` gives an object of the class for its opcode:

    store = parse("  store double %x, ptr %p, align 8, !dbg !7")
    store.value, store.address, store.location   # "%x", "%p", "!7"

Bodies can be millions of lines long. So `find` and `rewrite` skip to the opcodes that are asked
for, and an instruction's operands are taken apart only when they are used.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from typing import ClassVar, TypeVar

from xad.llvm.text.syntax import (
    GLOBAL,
    LOCAL,
    STRING,
    Operand,
    closing,
    globals_in,
    locals_in,
    operands,
    outside_strings,
    result_type,
    split,
    split_type,
)

_FLAG = (
    "volatile|atomic|inbounds|inalloca|nusw|nuw|nsw|exact|disjoint|nneg|samesign"
    "|fast|nnan|ninf|nsz|arcp|contract|afn|reassoc"
)
_RESULT = rf"  (?:({LOCAL}) = )?"
_INSTRUCTION = re.compile(rf"{_RESULT}(?:\w*tail )?(\w+)((?: (?:{_FLAG})\b)*) ?(.*)")
_CALL = re.compile(
    rf"^{_RESULT}((?:\w*tail )?call|invoke) ((?:{STRING}|[^\"\n])*? )({GLOBAL}|{LOCAL})(\(.*)", re.M
)
_ORDERING = re.compile(
    rf"(?: syncscope\({STRING}\))? (?:unordered|monotonic|acquire|release|acq_rel|seq_cst)$"
)
_DEBUG_RECORD = re.compile(r"^    #dbg_(\w+)\((.*)\)$\n?", re.M)


@dataclass
class Call:
    """A call or an invoke of a symbol or a local value, which can be changed and printed again.

    Its text is `result = opcode prefix callee(arguments)suffix`. A void call has no result.
    """

    result: str
    opcode: str
    prefix: str
    callee: str
    arguments: list[Operand]
    suffix: str

    @staticmethod
    def from_match(found: re.Match[str]) -> "Call":
        result, opcode, prefix, callee, rest = found.groups("")
        end = closing(rest, 0)
        return Call(result, opcode, prefix, callee, operands(rest[1 : end - 1]), rest[end:])

    @property
    def signature(self) -> tuple[str, ...]:
        """The types of the result and the parameters, where '...' counts as a type."""
        last = split(self.prefix, " ")[-1]
        listed = split(last[1:-1]) if last.startswith("(") else [a.type for a in self.arguments]
        return result_type(self.prefix)[1], *listed

    @property
    def location(self) -> str:
        """The metadata node that gives the call's place in the source, or ""."""
        found = re.search(r", !dbg (!\d+)", self.suffix)
        return found[1] if found else ""

    def __str__(self) -> str:
        assignment = f"{self.result} = " if self.result else ""
        arguments = ", ".join(map(str, self.arguments))
        return f"  {assignment}{self.opcode} {self.prefix}{self.callee}({arguments}){self.suffix}"


class Instruction:
    """One line of a body. A label, a blank line or a debug record has "" for its opcode."""

    OPCODES: ClassVar[tuple[str, ...]] = ()

    def __init__(
        self, line: str, result: str = "", opcode: str = "", flags: str = "", rest: str = ""
    ) -> None:
        self.line = line
        self.result = result
        self.opcode = opcode
        self.flags = flags.split()
        self.rest = rest
        """All that follows the opcode and its flags."""

    @cached_property
    def _parts(self) -> list[str]:
        return split(self.rest)

    @cached_property
    def fields(self) -> list[str]:
        """The pieces of text between its commas, apart from the attached metadata."""
        return [part for part in self._parts if not part.startswith("!")]

    @property
    def attachments(self) -> str:
        """The attached metadata, as text to put at the end of another instruction."""
        return "".join(f", {part}" for part in self._parts if part.startswith("!"))

    def attachment(self, kind: str) -> str:
        """Returns the node that is attached under a name such as "tbaa", or ""."""
        start = f"!{kind} "
        return next((part[len(start) :] for part in self._parts if part.startswith(start)), "")

    @property
    def location(self) -> str:
        return self.attachment("dbg")

    def type_at(self, position: int) -> str:
        return split_type(self.fields[position])[0]

    def value_at(self, position: int) -> str:
        """Returns the value in a field that has the form `type value`."""
        value = split_type(self.fields[position])[1]
        return _ORDERING.sub("", value) if "atomic" in self.flags else value

    @property
    def names_used(self) -> list[str]:
        """The local values, labels, named types and symbols in it, apart from its result."""
        text = self.rest if self.opcode else self.line
        return locals_in(text) + globals_in(text)

    @cached_property
    def call(self) -> Call | None:
        """Its parts, if it calls a symbol or a local value."""
        found = _CALL.match(self.line) if isinstance(self, AnyCall) else None
        return Call.from_match(found) if found else None

    def calls(self, *stems: str) -> bool:
        """Returns whether it calls a symbol whose name starts with one of `stems`."""
        if not any(stem in self.rest for stem in stems):
            return False
        return self.call is not None and self.call.callee.startswith(stems)

    @property
    def is_allocation(self) -> bool:
        """Whether it is a call that returns new memory, as `malloc` does."""
        if "noalias" not in self.rest or self.call is None:
            return False
        return "noalias" in split(self.call.prefix, " ")


class AnyCall(Instruction):
    """A call or an invoke of anything, even of inline assembly or a constant expression."""

    OPCODES = ("call", "invoke")

    @property
    def assembly(self) -> str:
        """The code of inline assembly, in its quotes, or ""."""
        found = outside_strings(rf" asm [a-z ]*({STRING})", self.rest)
        return found[1] if found else ""


class Alloca(Instruction):
    """`alloca type[, i64 count], align n`"""

    OPCODES = ("alloca",)

    @property
    def type(self) -> str:
        return self.fields[0]

    @property
    def count(self) -> str:
        has_count = len(self.fields) > 1 and self.fields[1].startswith("i")
        return self.value_at(1) if has_count else "1"


class Load(Instruction):
    """`load type, ptr address`"""

    OPCODES = ("load",)

    @property
    def type(self) -> str:
        return self.fields[0]

    @property
    def address(self) -> str:
        return self.value_at(1)


class Store(Instruction):
    """`store type value, ptr address`"""

    OPCODES = ("store",)

    @property
    def type(self) -> str:
        return self.type_at(0)

    @property
    def value(self) -> str:
        return self.value_at(0)

    @property
    def address(self) -> str:
        return self.value_at(1)

    def with_value(self, value: str) -> str:
        """Returns the line of a store that differs from this one only in what it stores."""
        return self.line.replace(self.fields[0], f"{self.type} {value}", 1)


class GetElementPtr(Instruction):
    """`getelementptr element_type, ptr base, indices...`"""

    OPCODES = ("getelementptr",)

    @property
    def element_type(self) -> str:
        return self.fields[0]

    @property
    def base(self) -> str:
        return self.value_at(1)

    @property
    def indices(self) -> list[str]:
        return [self.value_at(position) for position in range(2, len(self.fields))]


class Cast(Instruction):
    """`opcode source_type source to type` for an integer or a pointer; or a `freeze`."""

    OPCODES = tuple("sext zext trunc ptrtoint inttoptr bitcast addrspacecast freeze".split())

    @property
    def source_type(self) -> str:
        return self.type_at(0)

    @property
    def source(self) -> str:
        value = self.value_at(0)
        return value if self.opcode == "freeze" else value.rpartition(" to ")[0]


class Bitwise(Instruction):
    """`opcode type lhs, rhs`"""

    OPCODES = ("and", "or", "shl", "lshr")

    @property
    def lhs(self) -> str:
        return self.value_at(0)

    @property
    def rhs(self) -> str:
        return self.fields[1]


class FloatCompare(Instruction):
    """`fcmp predicate type lhs, rhs`"""

    OPCODES = ("fcmp",)

    @property
    def predicate(self) -> str:
        return self.rest.partition(" ")[0]

    @property
    def operands(self) -> tuple[Operand, Operand]:
        type, lhs = split_type(self.fields[0].partition(" ")[2])
        return Operand(type, (), lhs), Operand(type, (), self.fields[1])

    def with_predicate(self, predicate: str) -> str:
        """Returns the line of a comparison of the same operands."""
        start = self.line.removesuffix(self.rest)
        return start + predicate + self.rest.removeprefix(self.predicate)


class Choice(Instruction):
    """A `phi` or a `select`, whose result is one of its alternatives."""

    OPCODES = ("phi", "select")

    @property
    def type(self) -> str:
        return self.type_at(0 if self.opcode == "phi" else 1)

    @property
    def alternatives(self) -> list[str]:
        if self.opcode == "phi":
            edges = self.value_at(0), *self.fields[1:]  # Each is `[ value, label ]`.
            return [split(edge[2:-2])[0] for edge in edges if edge]
        if self.value_at(0) in ("true", "false"):
            return [self.value_at(1 if self.value_at(0) == "true" else 2)]
        return [self.value_at(1), self.value_at(2)]


class InsertValue(Instruction):
    """`insertvalue type aggregate, type value, index`"""

    OPCODES = ("insertvalue",)

    @property
    def aggregate(self) -> str:
        return self.value_at(0)

    @property
    def value(self) -> str:
        return self.value_at(1)

    @property
    def indices(self) -> list[str]:
        return self.fields[2:]


class Return(Instruction):
    """`ret type value`, or `ret void`, whose value is ""."""

    OPCODES = ("ret",)

    @property
    def type(self) -> str:
        return self.type_at(0)

    @property
    def value(self) -> str:
        return self.value_at(0)


class IndirectBranch(Instruction):
    """`indirectbr ptr address, [labels]`"""

    OPCODES = ("indirectbr",)

    @property
    def labels(self) -> list[str]:
        return locals_in(self.fields[1])


Kind = TypeVar("Kind", bound=Instruction)

_CLASSES = {opcode: kind for kind in Instruction.__subclasses__() for opcode in kind.OPCODES}


def parse(line: str) -> Instruction:
    """Returns the instruction on one line of a body."""
    found = _INSTRUCTION.match(line)
    if found is None:
        return Instruction(line)
    return _CLASSES.get(found[2], Instruction)(line, *found.groups(""))


def parse_all(body: str) -> list[Instruction]:
    """Returns an instruction for every line of `body`, so that joining their lines gives it."""
    return [parse(line) for line in body.split("\n")]


@cache
def _lines_of(kind: type[Instruction]) -> re.Pattern[str]:
    return re.compile(rf"^{_RESULT}(?:\w*tail )?(?:{'|'.join(kind.OPCODES)}) .*", re.M)


def find(body: str, kind: type[Kind], containing: str = "") -> Iterator[Kind]:
    """Yields the instructions of one class in `body`, or those whose text is `containing` more."""
    if containing not in body:
        return
    for found in _lines_of(kind).finditer(body):
        if containing in found[0] and isinstance(instruction := parse(found[0]), kind):
            yield instruction


def rewrite(body: str, kind: type[Kind], new_text: Callable[[Kind], str]) -> str:
    """Returns `body` with new text, of any number of lines, for each instruction of one class."""

    def replace(found: re.Match[str]) -> str:
        instruction = parse(found[0])
        return new_text(instruction) if isinstance(instruction, kind) else found[0]

    return _lines_of(kind).sub(replace, body)


def calls_in(body: str, is_wanted: Callable[[str], bool]) -> Iterator[Call]:
    """Yields the calls in `body` whose callee is wanted."""
    return (Call.from_match(found) for found in _CALL.finditer(body) if is_wanted(found[4]))


def rewrite_calls(
    body: str, is_wanted: Callable[[str], bool], new_text: Callable[[Call], str]
) -> str:
    """Returns `body` with new text for each call whose callee is wanted."""

    def replace(found: re.Match[str]) -> str:
        return new_text(Call.from_match(found)) if is_wanted(found[4]) else found[0]

    return _CALL.sub(replace, body)


def located(location: str) -> str:
    """Returns the end of an instruction that is at `location`, which may be ""."""
    return f", !dbg {location}" if location else ""


@dataclass
class DebugRecord:
    """A line such as `#dbg_declare(ptr %x, !12, !DIExpression(), !13)`."""

    kind: str
    operand: Operand
    variable: str
    expression: str


def debug_records(body: str) -> Iterator[DebugRecord]:
    """Yields the records in `body` that tie a source variable to a value or to its address."""
    for found in _DEBUG_RECORD.finditer(body):
        if found[1] in ("declare", "value"):
            operand, variable, expression, *_ = split(found[2])
            type, value = split_type(operand)
            yield DebugRecord(found[1], Operand(type, (), value), variable, expression)


def without_debug_records(body: str) -> str:
    return _DEBUG_RECORD.sub("", body) if "#dbg_" in body else body
