"""Reads the blocks of a function, and the branches between them. Phis become block arguments.

Blocks are read in reverse post-order, so that a value is made before its uses. Blocks that cannot
be reached are left out.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Any

from xdsl.dialects.builtin import (
    DenseIntOrFPElementsAttr,
    IntegerType,
    LocationAttr,
    VectorType,
    i1,
    i32,
)
from xdsl.ir import Attribute, Block, Operation, Region, SSAValue

from xad.dialects.llvm.attributes import ICMP_PREDICATES
from xad.llvm.importer.calls import CALLS, read_callee
from xad.llvm.importer.expressions import EXPRESSIONS
from xad.llvm.importer.flags import FAST_MATH, UNIT, Properties, numbered, sizes
from xad.llvm.importer.memory import MEMORY
from xad.llvm.importer.scope import Scope
from xad.llvm.importer.state import ImportState, unreadable
from xad.llvm.importer.tokens import Unreadable
from xad.llvm.text.module import Symbol
from xad.llvm.text.syntax import ATTACHMENT, LOCAL, STRING

_LABEL = re.compile(rf"({STRING}|[-\w$.]+):")
_TARGET = re.compile(rf"label ({LOCAL})|{STRING}")
_ATTACHED = re.compile(f"(?:, {ATTACHMENT})+$")
_PHI = re.compile(rf"  {LOCAL} = phi ")


@dataclass
class _Node:
    """A block, as text and as IR."""

    lines: list[str] = field(default_factory=list[str])
    block: Block = field(default_factory=Block)
    incoming: dict[str, list[tuple[str, Attribute]]] = field(default_factory=dict[str, list])
    """For each predecessor, the text and the type of the value that it gives to each phi."""


def _nodes(function: Symbol) -> dict[str, _Node]:
    """Returns the blocks that can be reached, by label, in reverse post-order."""
    # An entry block with no label is numbered after the unnamed parameters.
    unnamed = [each for each in function.parameters if each.value[1:].isdigit()]
    label = f"%{len(unnamed)}"
    nodes: dict[str, _Node] = {}
    for line in function.body.split("\n"):
        if line.startswith("  ") and line[2] != " ":  # A debug record is indented further.
            if label not in nodes:
                nodes[label] = _Node()
            nodes[label].lines.append(line)
        elif found := _LABEL.match(line):
            label = f"%{found[1]}"

    def successors(label: str) -> list[str]:
        return [target for target in _TARGET.findall(nodes[label].lines[-1]) if target]

    entry = next(iter(nodes))
    order: list[str] = []
    seen = {entry}
    stack = [(entry, successors(entry))]
    while stack:
        label, pending = stack[-1]
        if not pending:
            order.append(stack.pop()[0])
        elif (target := pending.pop()) not in seen:
            seen.add(target)
            stack.append((target, successors(target)))
    return {label: nodes[label] for label in reversed(order)}


class _Body(Scope):
    """A reader for the body of one function."""

    def __init__(self, state: ImportState, function: Symbol, location: LocationAttr) -> None:
        super().__init__(state, location)
        self.nodes = _nodes(function)
        self.region = Region()
        self.label = self.result = ""
        entry = next(iter(self.nodes.values())).block
        types = state.function_type(function).inputs
        for parameter, type in zip(function.parameters, types, strict=False):
            self.values[parameter.value] = entry.insert_arg(type, len(entry.args))

    def _begin(self, line: str) -> str:
        """Starts to read an instruction: notes its metadata and result, and returns its opcode."""
        self.metadata = {}
        if found := ", !" in line and _ATTACHED.search(line):
            line = line[: found.start()]
            words = found[0].replace(",", "").split()
            self.metadata = dict(zip(words[::2], words[1::2], strict=True))
        reference = self.metadata.get("!dbg")
        self.location = self.state.locations.of_instruction(reference) if reference else self._home
        self.start(line)
        self.result = ""
        if self.tokens[1] == "=":
            self.result = self.take()
            self.expect("=")
        return self.take()

    def _phis(self, node: _Node) -> None:
        """Turns a block's phis into arguments.

        Their incoming values are kept as text, because those may be defined in blocks not yet read.
        """
        phis = list(takewhile(_PHI.match, node.lines))
        for line in phis:
            self._begin(line)
            self.words(FAST_MATH)
            type = self.type()
            incoming: dict[str, str] = {}
            self.values[self.result] = node.block.insert_arg(type, len(node.block.args))
            while self.peek() == "[":
                start = self.position
                self.skip_brackets()
                *value, _, label = self.tokens[start + 1 : self.position - 1]
                incoming[label] = " ".join(value)
                self.accept(",")
            for label, text in incoming.items():
                node.incoming.setdefault(label, []).append((text, type))
        node.lines = node.lines[len(phis) :]

    def read(self) -> Region:
        """Reads the whole body. Its constants go at the start of the entry block."""
        for node in self.nodes.values():
            self._phis(node)
        for label, node in self.nodes.items():
            self.label = label
            self.region.add_block(node.block)
            for line in node.lines:
                opcode = self._begin(line)
                if opcode not in _READERS:
                    raise Unreadable(f"the instruction '{opcode}'")
                if (op := _READERS[opcode](self, opcode)) is not None:
                    node.block.add_op(op)
                    if self.result:
                        self.values[self.result] = op.results[0]
        entry = self.region.first_block
        assert entry is not None and entry.first_op is not None
        entry.insert_ops_before(self.constants, entry.first_op)
        return self.region

    def target(self) -> _Node:
        """Reads `label %name`."""
        self.expect("label")
        return self.nodes[self.take()]

    def passed(self, target: _Node) -> list[SSAValue]:
        """Returns the arguments that the current block passes to `target`."""
        return [self.parsed(text, type) for text, type in target.incoming.get(self.label, ())]

    def jump(self, target: _Node) -> Operation:
        return self.make("br", self.passed(target), successors=[target.block])


def _leave(body: _Body, opcode: str) -> Operation:
    operands = [] if body.peek() in ("", "void") else [body.typed()]
    return body.make("return" if opcode == "ret" else opcode, operands)


def _branch(body: _Body, opcode: str) -> Operation:
    if body.peek() == "label":
        return body.jump(body.target())
    condition = body.typed()
    body.expect(",")
    targets = body.until("", body.target)
    taken, other = map(body.passed, targets)
    return body.make(
        "cond_br",
        [condition, *taken, *other],
        properties={"operandSegmentSizes": sizes(1, len(taken), len(other))},
        successors=[target.block for target in targets],
    )


def _case_number(body: _Body, value: SSAValue, numbers: list[int]) -> SSAValue:
    """Builds the position of `value` among `numbers`, from 1, or 0 if it is not there.

    A switch on more than 64 bits switches on this instead, as xDSL cannot list such integers.
    """
    found = body.parsed("0", i32)
    equality = {"predicate": numbered(ICMP_PREDICATES, "eq")}
    for index, number in enumerate(numbers, 1):
        test = body.make("icmp", [value, body.parsed(str(number), value.type)], i1, equality)
        choice = body.make("select", [*test.results, body.parsed(str(index), i32), found], i32)
        body.nodes[body.label].block.add_ops([test, choice])
        found = choice.results[0]
    return found


def _switch(body: _Body, opcode: str) -> Operation:
    value = body.typed()
    body.expect(",")
    targets = [body.target()]
    numbers: list[int] = []
    body.expect("[")
    while not body.accept("]"):
        body.type()
        number = body.take()
        body.expect(",")
        numbers.append(int({"true": -1, "false": 0}.get(number, number)))
        targets.append(body.target())
    assert isinstance(value.type, IntegerType)
    if value.type.bitwidth > 64:
        value = _case_number(body, value, numbers)
        numbers = list(range(1, len(targets)))
    default, *cases = map(body.passed, targets)
    operands = [value, *default, *(argument for case in cases for argument in case)]
    properties: Properties = {
        "operandSegmentSizes": sizes(1, len(default), len(operands) - 1 - len(default)),
        "case_operand_segments": sizes(*map(len, cases)),
    }
    if numbers:
        shape: Any = VectorType(value.type, [len(numbers)])
        properties["case_values"] = DenseIntOrFPElementsAttr.from_list(shape, numbers)
    return body.make(opcode, operands, properties=properties, successors=[t.block for t in targets])


def _invoke(body: _Body, opcode: str) -> Operation:
    callee = read_callee(body)
    if callee is None or callee.kind != "call":
        raise Unreadable("an invoke of an intrinsic or of inline assembly")
    body.expect("to")
    normal = body.target()
    body.expect("unwind")
    unwind = body.target()
    # The result may be one of the arguments of the normal edge, so those are passed a step later.
    onward = Block() if normal.block.args else normal.block
    passed = body.passed(unwind)
    callee.properties.pop("fastmathFlags", None)
    segments = {"operandSegmentSizes": sizes(len(callee.operands), 0, len(passed), 0)}
    properties = callee.properties | segments
    successors = [onward, unwind.block]
    op = body.make(opcode, callee.operands + passed, callee.result, properties, successors)
    if onward is not normal.block:
        body.values.update(zip([body.result], op.results, strict=False))
        onward.add_op(body.jump(normal))
        body.region.add_block(onward)
    return op


def _landing_pad(body: _Body, opcode: str) -> Operation:
    type = body.type()
    clauses: list[SSAValue] = []
    properties = {"cleanup": UNIT} if body.accept("cleanup") else {}
    while body.take():  # The operand's type says whether this was `catch` or `filter`.
        clauses.append(body.typed())
    return body.make(opcode, clauses, type, properties)


_READERS: dict[str, Callable[[_Body, str], Operation | None]] = {
    **EXPRESSIONS,
    **MEMORY,
    **CALLS,
    **dict.fromkeys(("ret", "resume", "unreachable"), _leave),
    "br": _branch,
    "switch": _switch,
    "invoke": _invoke,
    "landingpad": _landing_pad,
}


def read_body(state: ImportState, function: Symbol, location: LocationAttr) -> Region:
    """Returns the body of `function`. `location` serves for code that has none of its own."""
    body = _Body(state, function, location)
    try:
        return body.read()
    except Unreadable as error:
        raise unreadable(error, body.location, function) from None
