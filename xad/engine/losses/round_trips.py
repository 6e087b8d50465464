"""Finds active values that go out as text or as bytes, and come back as constants.

The graph of `steps.py` says which calls may lie between an active value and a number that an output
depends on. Those calls get probes, which note at run time whether active data has reached each and
which files it went to. A parsed number must also equal an active one as it was printed. So a
program that only logs or saves its results is not stopped, whatever else it reads.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from enum import IntEnum
from functools import partial, reduce
from typing import NamedTuple, cast

from xdsl.dialects.builtin import i1, i8, i32, i64
from xdsl.ir import Operation, SSAValue

from xad.analysis.activity import is_float_node
from xad.analysis.analysis_manager import Facts
from xad.analysis.memory_model import Access, ConcreteType, MemoryLocation, MemoryObject, ObjectKind
from xad.analysis.points_to import Node
from xad.dialects.functions import callee_name
from xad.dialects.locations import own_position
from xad.dialects.op_info import canonical_name, integer_of
from xad.dialects.ops import (
    LLVMLoadOp,
    LLVMStoreOp,
)
from xad.dialects.types import is_float, is_integer, is_vector
from xad.engine.losses.flows import (
    accesses_to,
    as_double,
    copy_source,
    diagnostic,
    holds_varied,
    is_read_after,
    pointed_at,
)
from xad.engine.losses.ledger import Ledger
from xad.engine.losses.steps import FILES, OpenFile, Place, Step, TextGraph, channel_of, reader_of
from xad.engine.recompute import Rules
from xad.graphs import reachable
from xad.ir.memory_intrinsics import MemTransfer, as_mem_transfer
from xad.ir.std_names import LIBCXX
from xad.rules.channels import ALL, UNKNOWN_CODE, Channel, Handle
from xad.rules.opaque import OpaqueRule
from xad.rules.string_conversion import is_made_constant, literal
from xad.rules.sweeps import Sweep


class Form(IntEnum):
    """How an active value travels."""

    TEXT = 0
    BYTES = 1
    PRINTED_BITS = 2
    """Its bits, printed as one integer or several."""


_PROBLEMS = {
    Form.TEXT: (
        "this number is parsed from text to which an active value was printed at {}, and text has"
        " no derivative",
        "pass the value itself as well as its text; if it is meant to be a constant, read it in a"
        " function that is declared inactive",
    ),
    Form.BYTES: (
        "these bytes are read back from a file, a stream or a string to which an active value was"
        " written at {}, and that has no shadow",
        "keep the values in memory, such as an array or a std::vector<char>; if they are meant to"
        " be constants, read them in a function that is declared inactive",
    ),
}
_PROBLEMS[Form.PRINTED_BITS] = _PROBLEMS[Form.TEXT]
_CONVERSION = re.compile(r"%[-+ #0']*(\*|\d*)(?:\.(\*|\d*))?[hljztLq]*(.)", re.S)
_DEFAULT_PRECISION = 6
_UNKNOWN_POSITION = -1


class _Sink(NamedTuple):
    """An op that makes a constant, on which an output depends, of what is in some places."""

    op: Operation
    inputs: list[Place]
    number: SSAValue | None = None
    """The number, if it was parsed and can be looked at."""


def check_round_trips(facts: Facts, rules: Rules, ledger: Ledger) -> None:
    """Adds probes wherever an active value may go out as text or bytes and come back."""
    found = ((op, channel_of(op, facts, rules)) for op in facts.program.owner)
    channels = {op: channel for op, channel in found if channel}
    steps = [Step(op, channel) for op, channel in channels.items()]
    is_source = {
        Form.TEXT: _prints_varied,
        Form.BYTES: _copies_varied,
        Form.PRINTED_BITS: _prints_bits,
    }
    sources = {
        form: [step.op for step in steps if step.channel.forks or test(facts, step)]
        for form, test in is_source.items()
    }
    stores = [write for write in _writes_to_strings(facts) if _stores_varied(facts, write)]
    if not (stores or any(sources.values())):
        return
    graph = TextGraph(facts, channels)
    for write in stores:
        graph.steps[write.op] = Step(write.op, Channel(), outputs=graph.behind(write.pointer))
        sources[Form.BYTES].append(write.op)
    for form, ops in sources.items():
        if ops:
            _Trips(graph, rules, ledger, form, [graph.steps[op] for op in ops]).add_probes()


def _printed(facts: Facts, step: Step) -> list[SSAValue]:
    """Returns the varied floats that a step takes as operands."""
    numbers = (x for x in step.operands(ALL) if is_float(x.type) and not is_vector(x.type))
    return [x for x in numbers if x in facts.varied]


def _reads_varied(facts: Facts, step: Step) -> bool:
    objects = [o for x in step.pointers(step.channel.reads) for o in facts.memory.targets(x)]
    return holds_varied(
        facts, pointed_at(facts.memory, objects) if step.channel.is_deep else objects
    )


def _prints_varied(facts: Facts, step: Step) -> bool:
    """Returns whether a step may turn a varied float into text."""
    if facts.program.owner[step.op].is_inactive or step.channel.parses:
        return False
    return bool(_printed(facts, step)) or (
        step.channel.prints_memory and _reads_varied(facts, step)
    )


def _prints_bits(facts: Facts, step: Step) -> bool:
    """Returns whether a step may print an integer that has the bits of a varied float."""

    def earlier(node: Node) -> Iterable[Node]:
        return () if is_float_node(node) else facts.predecessors.get(node, ())

    channel = step.channel
    if facts.program.owner[step.op].is_inactive or channel.parses or channel.is_verbatim:
        return False
    printed = (x for x in step.operands(channel.reads) if is_integer(x.type) and x in facts.varied)
    return any(is_float_node(node) and node in facts.varied for node in reachable(printed, earlier))


def _copies_varied(facts: Facts, step: Step) -> bool:
    """Returns whether a step may pass on the bytes of a varied float as they are."""
    channel = step.channel
    if facts.program.owner[step.op].is_inactive or channel.parses or not channel.is_verbatim:
        return False
    if any(x in facts.varied for x in step.operands(step.channel.reads) if x.type in (i8, i32)):
        return True
    # A string that is changed is read too, but the floats beside it are not.
    others = [
        n for n in step.channel.reads[: len(step.op.operands)] if n not in step.channel.writes
    ]
    return _reads_varied(facts, Step(step.op, replace(step.channel, reads=others)))


def _writes_to_strings(facts: Facts) -> Iterable[Access]:
    """Returns the writes that go only to text. Others just seem to, for lack of precision."""
    texts = dict.fromkeys(o for o in facts.memory.objects if o.root is facts.memory.text)
    writes = dict.fromkeys(access for _, access in accesses_to(texts, writes=True))
    return (w for w in writes if facts.memory.targets(w.pointer).keys() <= texts.keys())


def _stores_varied(facts: Facts, write: Access) -> bool:
    if source := copy_source(facts.memory, write):
        return holds_varied(facts, facts.memory.targets(source.pointer))
    return write.value in facts.varied


class _Trips:
    """The routes from some sources to the sinks, for values that travel in one form."""

    def __init__(
        self, graph: TextGraph, rules: Rules, ledger: Ledger, form: Form, sources: list[Step]
    ) -> None:
        self.graph = graph
        self.facts = graph.facts
        self.rules = rules
        self.ledger = ledger
        self.form = form
        self.sources = sources
        self.fillers = defaultdict[Place, list[Step]](list)
        """For each place, the steps that may put active data there."""
        # The ledger is shared by all forms, so their steps get different numbers.
        self.numbers = {
            step: len(Form) * n + form for n, step in enumerate(reachable(sources, self._spread))
        }

    def _spread(self, step: Step) -> Iterator[Step]:
        """Records the places that a step fills, and yields the steps that may then read them."""
        for place in self.graph.copied_to(step.outputs):
            self.fillers[place].append(step)
            readers = self.graph.readers.get(place, ())
            yield from (r for r in readers if self.facts.order.may_follow(r.op, step.op))

    def _feeders(self, op: Operation, inputs: Iterable[Place]) -> list[Step]:
        """Returns the steps that may have put active data in these places by the end of `op`."""
        steps = dict.fromkeys(step for place in inputs for step in self.fillers.get(place, ()))
        return [s for s in steps if s.op is op or self.facts.order.may_follow(op, s.op)]

    def add_probes(self) -> None:
        """Adds a check at each sink, and a probe at each step on a route to one."""

        def earlier(step: Step) -> list[Step]:
            return self._feeders(step.op, step.inputs)

        sinks = (s for s in self._sinks() if not self.facts.program.owner[s.op].is_inactive)
        needed: dict[Step, None] = {}
        for sink in sinks:
            if feeders := self._feeders(sink.op, sink.inputs):
                way = reachable(feeders, earlier)
                source = next(step for step in self.sources if step in way)
                self.ledger.open()
                self.ledger.after(sink.op, partial(self._stop, sink, feeders, source))
                needed |= way
        for step in needed:  # Later probes are nested in earlier ones, and so finish first.
            self.ledger.around(step.op, partial(self._follow, step))
        if needed and self.form is Form.TEXT:
            self._add_edit_probes(needed)

    def _add_edit_probes(self, steps: Collection[Step]) -> None:
        """Follows a printed number through the program's own changes to its characters."""

        def is_filled(op: Operation, pointer: SSAValue) -> bool:
            return any(step in steps for step in self._feeders(op, self.graph.behind(pointer)))

        for op in self.facts.program.owner:
            if isinstance(op, LLVMStoreOp) and op.value.type == i8 and is_filled(op, op.ptr):
                self.ledger.before(op, partial(self._note_edit, op))
            elif isinstance(op, LLVMLoadOp) and op.result.type == i8:
                if is_filled(op, op.ptr) and self._is_stored_again(op.result):
                    self.ledger.before(op, partial(self._note_load, op))
            elif (move := as_mem_transfer(op)) and is_filled(op, move.source):
                self.ledger.before(op, partial(self._note_copy, move))

    def _is_stored_again(self, character: SSAValue) -> bool:
        """Returns whether a character, or one that is computed from it, is written to memory."""
        return any(isinstance(node, MemoryLocation) for node in self.facts.after([character]))

    # Sinks

    def _sinks(self) -> Iterator[_Sink]:
        """Yields the ops at which data of this form would come back as a constant."""
        facts = self.facts
        for op in filter(is_made_constant, facts.program.owner):
            reader, number = reader_of(op), op.results[0]
            if reader and is_float(number.type) and number in facts.useful:
                may_be_unformatted = callee_name(reader) == "_FortranAioInputDescriptor"
                if self.form is Form.TEXT:
                    yield _Sink(op, [reader], number)
                elif self.form is Form.BYTES and may_be_unformatted:
                    yield _Sink(op, [reader])
        for step in self.numbers:
            channel = step.channel
            gives_value = channel.parses or (channel.is_verbatim and step.source)
            if gives_value and channel.is_verbatim == (self.form is Form.BYTES):
                yield from self._results(step)
        if self.form is Form.BYTES:
            yield from self._loads()
        elif self.form is Form.TEXT:
            yield from self._digits()

    def _digits(self) -> Iterator[_Sink]:
        """Yields the ops at which a program's own parser takes a digit's value, to make a float."""
        for op in self.facts.program.owner:
            name = canonical_name(op)
            if name in ("arith.addi", "arith.subi") and op.operands[0] in self.fillers:
                takes_digit = abs(integer_of(op.operands[1]) or 0) == ord("0")
                integers = (x for x in self.facts.after(op.results) if isinstance(x, SSAValue))
                users = (use.operation for x in integers for use in x.uses)
                floats = (
                    u.results[0]
                    for u in users
                    if canonical_name(u) in ("arith.sitofp", "arith.uitofp")
                )
                if takes_digit and any(x in self.facts.useful for x in floats):
                    yield _Sink(op, [op.operands[0]])

    def _results(self, step: Step) -> Iterator[_Sink]:
        """Yields a sink for what a call returns, or stores with no expansion to show where."""
        facts, op = self.facts, step.op
        for result in op.results:
            if result in facts.useful_as_floats:
                is_number = is_float(result.type) and not is_vector(result.type)
                is_parser = is_number and not isinstance(self.rules(op), OpaqueRule)
                yield _Sink(op, [op], result if is_parser else None)
        objects = (o for x in step.pointers(step.channel.writes) for o in facts.memory.targets(x))
        if step.channel is UNKNOWN_CODE:  # It may only log, and be given the model as well.
            objects = (object for object in objects if object.origin is ObjectKind.STACK)
        is_unexpanded = self.form is not Form.TEXT or isinstance(self.rules(op), OpaqueRule)
        if is_unexpanded and is_read_after(facts, objects, op):
            yield _Sink(op, [op])

    def _loads(self) -> Iterator[_Sink]:
        """Yields the reads of floats from a string, a buffer that was just filled, or a mapped
        file.
        """
        facts, memory = self.facts, self.facts.memory
        theirs = (o for o in memory.objects if o.root in (memory.text, memory.unknown))
        reads = (
            access
            for cell, access in accesses_to(theirs, writes=False)
            if (cell if access.value is None else access.value) in facts.useful_as_floats
            or (
                cell.scalar is ConcreteType.OUTSIDE
                and cell in facts.useful
                and _is_input(cell.object)
            )
        )
        for read in dict.fromkeys(reads):
            places = self.graph.behind(read.pointer)
            yield _Sink(read.op, [p for p in places if not self._is_programs_own(p, read)])

    def _is_programs_own(self, place: Place, read: Access) -> bool:
        """Returns whether a place is ordinary memory, which has a shadow if it needs one."""
        is_target = place in self.facts.memory.targets(read.pointer)
        return is_target and cast(MemoryObject, place).root is not self.facts.memory.text

    # Probes

    def _stop(self, sink: _Sink, feeders: list[Step], source: Step, s: Sweep) -> None:
        """Stops the program if active data has reached a sink, and any parsed number matches."""
        is_lost = self._any_carried(feeders, s)
        if sink.number:
            number = as_double(s.b, s.value(sink.number))
            is_lost = s.b.arith("andi", is_lost, self.ledger.ask(s.b, "has_number", number))
        problem, remedy = _PROBLEMS[self.form]
        problem = problem.format(own_position(source.op))
        s.b.abort_if(is_lost, diagnostic(self.facts, sink.op, problem, remedy))

    def _note_edit(self, store: LLVMStoreOp, s: Sweep) -> None:
        self.ledger.note(s.b, "note_edit", s.value(store.ptr), s.value(store.value))

    def _note_load(self, load: LLVMLoadOp, s: Sweep) -> None:
        self.ledger.note(s.b, "note_taken", s.value(load.ptr), 1)

    def _note_copy(self, move: MemTransfer, s: Sweep) -> None:
        # The source of an empty copy need not be readable. Rust's empty strings point at address 1.
        source, has_bytes = s.value(move.source), s.b.compare("ne", s.value(move.length), 0)
        s.b.when(has_bytes, lambda b: self.ledger.note(b, "note_taken", source, 0))

    def _any_carried(self, steps: Collection[Step], s: Sweep) -> SSAValue:
        answers = (self.ledger.ask(s.b, "has_step", self.numbers[step]) for step in steps)
        return reduce(partial(s.b.arith, "ori"), answers, s.b.constant(0, i1))

    @contextmanager
    def _follow(self, step: Step, s: Sweep) -> Iterator[None]:
        """Notes whether a step passes on active data, and to which file."""
        is_sequential = step.channel.is_sequential
        start = self._position(step, step.target, s) if step.target and is_sequential else 0
        if is_sequential:  # Only afterwards is it known how far it has read.
            yield
        carries = self._carries(step, s)
        self.ledger.note(s.b, "note_step", self.numbers[step], carries)
        if step.target and step.target.handle is Handle.PROCESS:
            self.ledger.note(s.b, "note_process", carries)
        if not is_sequential:
            yield
        if step.target and step.target.handle is Handle.UNIT:
            unit = s.value(step.target.operands[0])
            self.ledger.note(s.b, "note_unit_write", self.form, unit, carries)
        elif step.target and step.target.handle is not Handle.PROCESS:
            file, replaces = _name_file(step, step.target, s), int(step.channel.replaces)
            self.ledger.note(s.b, "note_write", self.form, *file, start, carries, replaces)

    def _carries(self, step: Step, s: Sweep) -> SSAValue:
        """Emits a test that active data reaches a step, from memory or from its file."""
        if step in self.sources:
            if self.form is Form.TEXT:
                self._note_numbers(step, s)
            return s.b.constant(1, i1)
        in_memory = (place for place in step.inputs if place is not FILES)
        carries = self._any_carried(self._feeders(step.op, in_memory), s)
        if step.source:
            return s.b.arith("ori", carries, self._was_written(step, step.source, s))
        return carries

    def _position(self, step: Step, file: OpenFile, s: Sweep) -> SSAValue:
        return self.ledger.measure(s.b, "position", *_name_file(step, file, s)[:2])

    def _was_written(self, step: Step, file: OpenFile, s: Sweep) -> SSAValue:
        if file.handle is Handle.UNIT:
            return self.ledger.ask(s.b, "has_written_unit", self.form, s.value(file.operands[0]))
        end = self._position(step, file, s) if step.channel.is_sequential else _UNKNOWN_POSITION
        return self.ledger.ask(s.b, "has_written", self.form, *_name_file(step, file, s), end)

    def _note_numbers(self, step: Step, s: Sweep) -> None:
        """Notes the active numbers that a step prints, as they would be parsed."""
        if step.channel.prints_memory:
            self.ledger.note(s.b, "note_any_number")
        styles = _styles(step, self.facts)
        for printed in _printed(self.facts, step):
            number = as_double(s.b, s.value(printed))
            if step.target and step.target.handle is Handle.STREAM:
                stream = s.value(step.target.operands[0])
                self.ledger.note(s.b, "note_streamed", number, stream, _is_libcxx(step))
            else:
                for style, precision in styles.get(printed) or [(0, 0)]:
                    self.ledger.note(s.b, "note_number", number, style, precision)


def _is_input(text: MemoryObject) -> bool:
    """Returns whether it stands for the bytes that a call has just read from a file."""
    return text.site is not None and is_made_constant(text.site)


def _is_libcxx(step: Step) -> int:
    return int(LIBCXX in (callee_name(step.op) or ""))


def _name_file(step: Step, file: OpenFile, s: Sweep) -> tuple[int, SSAValue | int, SSAValue | int]:
    """Returns the arguments of `identify` in ledger_files.h."""
    value = s.b.resize(s.value(file.operands[0]), i64) if file.operands else 0
    if file.variable:
        value = s.b.load(s.b.address(file.variable), i64)
    detail = s.value(file.operands[1]) if file.handle is Handle.PATH else _is_libcxx(step)
    return int(file.handle), value, detail


def _styles(step: Step, facts: Facts) -> dict[SSAValue, list[tuple[int, int]]]:
    """Returns the letters and the precisions with which a constant format prints each float."""
    found = defaultdict[SSAValue, list[tuple[int, int]]](list)
    if step.channel.format is None or step.channel.format >= len(step.op.operands):
        return found
    format, *items = step.op.operands[step.channel.format :]
    text, remaining = literal(format, facts.program.symbols) or "", iter(items)
    for match in _CONVERSION.finditer(text if "$" not in text else ""):
        width, precision, letter = match.groups()
        for _ in range((width, precision).count("*")):
            next(remaining, None)
        item = None if letter in "%m" else next(remaining, None)
        if item and letter in "efgEFG" and precision != "*":
            digits = _DEFAULT_PRECISION if precision is None else int(precision or 0)
            found[item].append((ord(letter), digits))
        elif item:
            found[item].append((0, 0))
    return found
