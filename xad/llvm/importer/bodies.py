"""The blocks of a function, and the branches between them. Phis become block arguments.

Blocks are read in reverse post-order, so a value is made before its uses, and blocks that cannot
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
    """The blocks that can be reached, in reverse post-order."""
    unnamed = sum(parameter.value[1:].isdigit() for parameter in function.parameters)
    nodes: dict[str, _Node] = {}
    label = f"%{unnamed}"
    for line in function.body.split("\n"):
        if line.startswith("  ") and line[2] != " ":
            (nodes.get(label) or nodes.setdefault(label, _Node())).lines.append(line)
        elif found := _LABEL.match(line):
            label = f"%{found[1]}"

    def successors(label: str) -> list[str]:
        return [target for target in _TARGET.findall(nodes[label].lines[-1]) if target]

    entry = next(iter(nodes))
    order, seen, stack = list[str](), {entry}, [(entry, successors(entry))]
    while stack:
        label, pending = stack[-1]
        if not pending:
            order.append(stack.pop()[0])
        elif (target := pending.pop()) not in seen:
            seen.add(target)
            stack.append((target, successors(target)))
    return {label: nodes[label] for label in reversed(order)}


class _Body(Scope):
    def __init__(self, unit: ImportState, function: Symbol, location: LocationAttr) -> None:
        super().__init__(unit, location)
        self.nodes = _nodes(function)
        self.region = Region()
        self.label = self.result = ""
        entry = next(iter(self.nodes.values())).block
        types = unit.function_type(function).inputs
        for parameter, type in zip(function.parameters, types, strict=False):
            self.values[parameter.value] = entry.insert_arg(type, len(entry.args))

    def _begin(self, line: str) -> str:
        """Start on an instruction, and return its opcode."""
        self.metadata = {}
        if found := ", !" in line and _ATTACHED.search(line):
            line, words = line[: found.start()], found[0].replace(",", "").split()
            self.metadata = dict(zip(words[::2], words[1::2], strict=True))
        reference = self.metadata.get("!dbg")
        self.location = self.unit.positions.of_instruction(reference) if reference else self._home
        self.start(line)
        self.result = ""
        if self.tokens[1] == "=":
            self.result, self.position = self.tokens[0], 2
        return self.take()

    def _phis(self, node: _Node) -> None:
        phis = list(takewhile(_PHI.match, node.lines))
        for line in phis:
            self._begin(line)
            self.words(FAST_MATH)
            type, incoming = self.type(), dict[str, str]()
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
        self.expect("label")
        return self.nodes[self.take()]

    def passed(self, target: _Node) -> list[SSAValue]:
        """The arguments that the current block gives to `target`."""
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
    """Which of `numbers` equals `value`, from 1, or 0. xDSL cannot list integers this wide."""
    found, equality = body.parsed("0", i32), {"predicate": numbered(ICMP_PREDICATES, "eq")}
    for index, number in enumerate(numbers, 1):
        test = body.make("icmp", [value, body.parsed(str(number), value.type)], i1, equality)
        choice = body.make("select", [*test.results, body.parsed(str(index), i32), found], i32)
        body.nodes[body.label].block.add_ops([test, choice])
        found = choice.results[0]
    return found


def _switch(body: _Body, opcode: str) -> Operation:
    value = body.typed()
    body.expect(",")
    targets, numbers = [body.target()], list[int]()
    body.expect("[")
    while not body.accept("]"):
        _, number, _ = body.take(), body.take(), body.take()
        numbers.append(int({"true": -1, "false": 0}.get(number, number)))
        targets.append(body.target())
    assert isinstance(value.type, IntegerType)
    if value.type.bitwidth > 64:
        value, numbers = _case_number(body, value, numbers), list(range(1, len(targets)))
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
    onward, passed = Block() if normal.block.args else normal.block, body.passed(unwind)
    callee.properties.pop("fastmathFlags", None)
    segments = {"operandSegmentSizes": sizes(len(callee.operands), 0, len(passed), 0)}
    properties, successors = callee.properties | segments, [onward, unwind.block]
    op = body.make(opcode, callee.operands + passed, callee.result, properties, successors)
    if onward is not normal.block:
        body.values.update(zip([body.result], op.results, strict=False))
        onward.add_op(body.jump(normal))
        body.region.add_block(onward)
    return op


def _landing_pad(body: _Body, opcode: str) -> Operation:
    type, clauses = body.type(), list[SSAValue]()
    properties = {"cleanup": UNIT} if body.accept("cleanup") else {}
    while body.take():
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


def read_body(unit: ImportState, function: Symbol, location: LocationAttr) -> Region:
    body = _Body(unit, function, location)
    try:
        return body.read()
    except Unreadable as error:
        raise unreadable(error, body.location, function) from None
