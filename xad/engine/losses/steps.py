"""Builds the graph along which text and bytes move: through library calls, files and plain copies.

A *step* is a call that reads or writes text. A *place* is an object of the memory analysis, all
files at once, or a call: that stands for what the call returns, or for a statement of Fortran.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import NamedTuple, cast

from xdsl.dialects.builtin import i8, i32
from xdsl.ir import Block, Operation, OpResult, SSAValue

from xad.analysis.analysis_manager import Facts
from xad.analysis.memory_model import ConcreteType, MemoryLocation, MemoryObject, ObjectKind
from xad.analysis.points_to import Node
from xad.dialects.functions import callee_name, entry, is_defined, is_variadic, symbol_name
from xad.dialects.ops import (
    CallOp,
    LLVMLoadOp,
    defining_op,
)
from xad.dialects.types import POINTER, is_integer
from xad.engine.losses.flows import copy_source, pointed_at
from xad.engine.recompute import Rules
from xad.graphs import reachable
from xad.ir.addresses import base_of, symbol_at
from xad.ir.reachability import reachable_ops, reachable_symbols
from xad.rules.channels import (
    CHANNELS,
    FORTRAN_BEGINS,
    FORTRAN_ENDS,
    UNKNOWN_CODE,
    Channel,
    File,
    Handle,
)
from xad.rules.opaque import OpaqueRule
from xad.rules.string_conversion import is_made_constant
from xad.rules.strings import LARGEST_STRING

Place = Node
FILES = "every file"
"""Only a run can tell them apart."""


class OpenFile(NamedTuple):
    """A file, with the values that name it."""

    handle: Handle
    operands: Sequence[SSAValue]
    variable: str = ""
    """The global that holds its `FILE *`, if no operand does."""


@dataclass(eq=False)
class Step:
    """A call that moves text or bytes, with the places and the files that it reads and writes."""

    op: Operation
    channel: Channel
    inputs: list[Place] = field(default_factory=list[Place])
    outputs: list[Place] = field(default_factory=list[Place])
    source: OpenFile | None = None
    target: OpenFile | None = None

    def operands(self, indices: Sequence[int]) -> list[SSAValue]:
        """Returns the call's operands at these positions, as they were before `as_constant`."""
        count = len(self.op.operands)
        chosen = (self.op.operands[n] for n in indices[:count] if -count <= n < count)
        return [
            x.op.operands[0] if isinstance(x, OpResult) and _hides_argument(x, self.op) else x
            for x in chosen
        ]

    def pointers(self, indices: Sequence[int]) -> list[SSAValue]:
        return [x for x in self.operands(indices) if x.type == POINTER]


def _hides_argument(value: OpResult, call: Operation) -> bool:
    return is_made_constant(value.op) and value.op.location == call.location


def channel_of(op: Operation, facts: Facts, rules: Rules) -> Channel | None:
    """Returns what a call does with text, or None if its body is analysed."""
    symbols = facts.program.symbols
    callee = symbols.get(callee_name(op) or "") if isinstance(op, CallOp) else None
    if callee is None:
        return None
    if known := CHANNELS.find(op, symbols):
        return known
    if is_variadic(callee) and is_defined(callee):
        return replace(UNKNOWN_CODE, target=_logged_to(callee, facts), parses=False)
    return UNKNOWN_CODE if isinstance(rules(op), OpaqueRule) else None


def _logged_to(logger: Operation, facts: Facts) -> File | None:
    """Returns the file that a program's own variadic logger writes to."""
    symbols, files = facts.program.symbols, set[File]()
    for op in reachable_ops([symbol_name(logger)], symbols):
        channel = CHANNELS.find(op, symbols) if isinstance(op, CallOp) else None
        if not (channel and channel.target):
            continue
        handle, value = channel.target.handle, op.operands[channel.target.operand or 0]
        load = defining_op(value, LLVMLoadOp)
        if handle is Handle.FILE and load and (variable := symbol_at(load.ptr)):
            files.add(File(handle, variable=variable))
        elif handle in (Handle.FILE, Handle.DESCRIPTOR) and value in entry(logger).args:
            files.add(File(handle, entry(logger).args.index(value)))
        else:
            files.add(File(Handle.ANY))
    files = {file for file in files if file.variable not in ("stdout", "stderr")}
    return File(Handle.ANY) if len(files) > 1 else next(iter(files), None)


def reader_of(constant: Operation) -> Operation | None:
    """Returns the call whose expansion wrote this `as_constant`, which comes after it."""
    op: Operation | None = constant
    while op and not isinstance(op, CallOp):
        op = op.prev_op or op.parent_op()
    return op


class TextGraph:
    """The steps of one request, and the plain copies that connect their places."""

    def __init__(self, facts: Facts, channels: dict[Operation, Channel]) -> None:
        self.facts, self.memory = facts, facts.memory
        self._origins = cache(self._find_origins)
        self._own_text = {o.site: o for o in self.memory.objects if o.root is self.memory.text}
        self.steps = {op: self._step(op, channel) for op, channel in channels.items()}
        self._copies = defaultdict[Place, list[Place]](list)
        for op in facts.program.owner:
            self._add_copies(op)
            if callee_name(op) == FORTRAN_ENDS:
                self._add_statement(op)
        self.readers = defaultdict[Place, list[Step]](list)
        for step in self.steps.values():
            for place in step.inputs:
                self.readers[place].append(step)

    def copied_to(self, places: Iterable[Place]) -> Collection[Place]:
        """Returns these places, and those that their contents may reach with no call."""
        return reachable(places, lambda place: self._copies.get(place, ()))

    def behind(self, pointer: SSAValue) -> list[Place]:
        """Returns the places that a pointer leads to. A library's memory goes by what holds its
        address.
        """
        targets = self.memory.targets(pointer)
        places = [object for object in targets if self._can_carry(object)]
        return [*places, *self._origins(pointer)] if self.memory.unknown in targets else [*places]

    def _can_carry(self, object: MemoryObject) -> bool:
        is_fixed = object.origin in (ObjectKind.CONSTANT, ObjectKind.FUNCTION)
        return not is_fixed and object is not self.memory.unknown

    def _find_origins(self, pointer: SSAValue) -> list[Place]:
        """Returns the objects that a pointer was kept in, and the calls that returned it."""

        def earlier(node: Node) -> Iterator[Node]:
            if isinstance(node, SSAValue):
                yield base_of(node)
            yield from filter(self.memory.targets, self.facts.predecessors.get(node, ()))

        nodes = reachable([pointer], earlier)
        holders = (node.object for node in nodes if isinstance(node, MemoryLocation))
        calls = (n.op for n in nodes if isinstance(n, OpResult) and isinstance(n.op, CallOp))
        return [*dict.fromkeys(filter(self._can_carry, holders)), *calls]

    def _places(self, pointer: SSAValue, is_deep: bool) -> list[Place]:
        """Returns the places behind a pointer, with the characters of a string that is there."""
        targets = self.memory.targets(pointer)
        if is_deep:
            inner = pointed_at(self.memory, targets)
        else:
            cells = (c for o, at in targets.items() for c in o.near(at, LARGEST_STRING))
            held = (object for cell in cells for object in self.memory.targets(cell))
            inner = [object for object in held if object.root is self.memory.text]
        return [*self.behind(pointer), *filter(self._can_carry, inner)]

    def _step(self, op: Operation, channel: Channel) -> Step:
        """Returns the step for one call, with the places behind its operands."""

        def opened(file: File | None) -> OpenFile | None:
            if file is None or file.operand is None:
                return file and OpenFile(file.handle, (), file.variable)
            is_there = file.operand < len(op.operands)
            return OpenFile(file.handle, op.operands[file.operand :]) if is_there else None

        step = Step(op, channel, [], [op], opened(channel.source), opened(channel.target))
        for pointer in step.pointers(channel.reads):
            step.inputs += self._places(pointer, channel.is_deep)
        if op in self._own_text:  # What it writes to a string, it writes there.
            step.outputs.append(self._own_text[op])
        else:
            for pointer in step.pointers(channel.writes):
                step.outputs += self._places(pointer, channel.is_deep)
        callee = self.facts.program.symbols[callee_name(op) or ""]
        if is_variadic(callee) and is_defined(callee):
            names = reachable_symbols([symbol_name(callee)], self.facts.program.symbols)
            step.outputs += (
                object
                for object in self.memory.objects
                if object.origin is ObjectKind.GLOBAL
                and symbol_name(cast(Operation, object.site)) in names
            )
        if step.source:
            step.inputs.append(FILES)
        if step.target:
            step.outputs.append(FILES)
        return step

    def _add_copies(self, op: Operation) -> None:
        """Adds the edges along which an op moves characters, by `memcpy` or as integers."""

        def connect(sources: Iterable[Place], targets: Iterable[Place]) -> None:
            targets = list(targets)
            for source in sources:
                self._copies[source] += targets

        if op in self._own_text and is_made_constant(op) and (reader := reader_of(op)):
            connect([reader], [self._own_text[op]])
        for access in self.memory.accesses.get(op, ()):
            value = access.value
            if source := access.writes and copy_source(self.memory, access):
                connect(self.behind(source.pointer), self.behind(access.pointer))
            elif isinstance(value, SSAValue) and access.scalar is ConcreteType.BITS:
                ends = [value], self.behind(access.pointer)
                connect(*(ends if access.writes else ends[::-1]))
        if op in self.steps:
            target = self.steps[op].target
            if target and target.handle is Handle.MEMORY:  # Later writes fill the buffer.
                connect([FILES], self.steps[op].outputs)
            connect([op], (x for x in op.results if is_integer(x.type)))
            if self.steps[op].channel.is_verbatim:
                self.steps[op].inputs += (x for x in op.operands if x.type in (i8, i32))
        for value in (*op.results, *(x for r in op.regions for b in r.blocks for x in b.args)):
            self._add_moves(value)
        if op is self.facts.program.owner[op].body.first_op:
            for parameter in self.facts.program.owner[op].body.args:
                self._add_moves(parameter)

    def _add_moves(self, value: SSAValue) -> None:
        if is_integer(value.type):
            onward = self.memory.successors.get(value, ())
            self._copies[value] += (x for x in onward if isinstance(x, SSAValue))

    def _add_statement(self, end: Operation) -> None:
        """Connects the items of a Fortran statement, through its first call, to its unit."""
        calls = (x.op for x in self.facts.before(end.operands) if isinstance(x, OpResult))
        for begin in calls:
            if not (found := FORTRAN_BEGINS.fullmatch(callee_name(begin) or "")):
                continue
            is_internal, is_input = bool(found[1]), found[2] == "Input"
            users = (
                use.operation
                for cookie in self.facts.after(begin.results)
                if isinstance(cookie, SSAValue) and cookie.type == POINTER
                for use in cookie.uses
            )
            for item in filter(None, map(self.steps.get, users)):
                if item.op is not end:
                    (item.inputs if is_input else item.outputs).append(begin)
            places: list[Place] = [FILES]
            unit = None
            if is_internal:
                places = self._places(begin.operands[0], "Array" in found[0])
            elif cast(Block, begin.parent).is_ancestor(end) or is_input:
                unit = OpenFile(Handle.UNIT, [x for x in begin.operands if x.type == i32])
            if is_input:
                self.steps[begin] = Step(begin, Channel(), places, [begin], source=unit)
            else:
                self.steps[end] = Step(end, Channel(), [begin], places, target=unit)
