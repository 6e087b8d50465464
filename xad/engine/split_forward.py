"""Tangents from the tape of an earlier forward sweep.

That sweep logs every value that cannot be worked out again: what is loaded, allocated, decided or
returned by a library. The tangent sweep is forward mode with the log in place of all those ops, so
it neither reads nor changes anything but shadows.
"""

from collections.abc import Callable, Iterator
from zlib import crc32

from xdsl.dialects.builtin import FunctionType, i64
from xdsl.ir import Attribute, Block, Operation, SSAValue

from xad.analysis.analysis_manager import Facts
from xad.dialects.build import Builder, integer
from xad.dialects.functions import callee_name, entry, signature, symbol_name
from xad.dialects.layout import size_of
from xad.dialects.locations import describe
from xad.dialects.names import demangle
from xad.dialects.op_info import canonical_name, is_pure
from xad.dialects.types import POINTER, holds_float
from xad.engine.calls import CALL
from xad.engine.tape.runtime import Tape
from xad.ir.registrations import registered
from xad.ir.symbols import Symbols, private_function
from xad.ir.walk import operations
from xad.rules.accesses import LoadRule, StoreRule
from xad.rules.allocation import AllocationRule, ReleaseRule
from xad.rules.copies import MemTransferRule
from xad.rules.opaque import InactiveRule, mark_inactive
from xad.rules.sweeps import Augment, DiffContext, Forward, Rule

REPLAYED = "xad_replayed"
"""Marks a function that some `ad.fwdsplit` names."""

_READ, _WRITE = "xad_log_read", "xad_log_write"
_USE_ONLY_SHADOWS = (
    LoadRule,
    StoreRule,
    MemTransferRule,
    AllocationRule,
    ReleaseRule,
    InactiveRule,
    type(CALL),
)
"""The rules for impure ops whose tangents are known to leave primal memory alone."""


def is_replayed(facts: Facts) -> bool:
    """Whether the request is a sweep in split mode of a function that `ad.fwdsplit` names."""
    function = facts.program.symbols[facts.program.root.name]
    is_split = facts.request.name not in ("ad.autodiff", "ad.fwddiff")
    return is_split and REPLAYED in function.attributes


def _runs_again(op: Operation) -> bool:
    """A float compared a second time might round the other way, and the log would not fit."""
    decides = any(map(holds_float, op.operand_types)) and not any(map(holds_float, op.result_types))
    return (is_pure(op) and not decides) or canonical_name(op) in (
        "llvm.stacksave",
        "llvm.stackrestore",
    )


def _accessor(symbols: Symbols, verb: str, type: Attribute) -> Operation:
    """The function that appends a value to a tape's log, or that reads the next one."""
    name = f"{verb}_{crc32(str(type).encode()):x}"
    if name in symbols:
        return symbols[name]
    b = Builder(Block(arg_types=[POINTER, type][: 1 + (verb == _WRITE)]))
    tape, *given = b.block.args
    cursor = b.offset(tape, int(Tape.LOG_CURSOR))
    link = b.load(cursor, POINTER)
    if given:
        size = b.constant(8 + size_of(type))
        record = b.value("ad.tape_alloc", (tape, size), POINTER, alignment=integer(16))
        b.store(record, link)
        b.store(given[0], b.offset(record, 8))
    else:
        record = b.load(link, POINTER)
    b.store(record, cursor)
    results = [] if given else [b.load(b.offset(record, 8), type)]
    b.op("func.return", results)
    return symbols.add(private_function(name, b.block, [value.type for value in results]))


def _is_root(s: Forward) -> bool:
    return s.context.once("the sweep that starts the log", lambda: s) is s


def _mark(context: DiffContext) -> int:
    """Tells whose log it is."""
    return crc32(context.facts.program.root.name.encode())


class Recorder(Augment):
    def _log(self, value: SSAValue) -> None:
        mark_inactive(
            self.b.call(_accessor(self.context.symbols, _WRITE, value.type), (self.tape, value))
        )

    def write(self, block: Block) -> None:
        if block is self.facts.program.root.body and not self.blocks and _is_root(self):
            for value in (self.b.constant(_mark(self.context)), *self.values(block.args)):
                self._log(value)
        super().write(block)

    def copy(self, op: Operation) -> Operation:
        new = super().copy(op)
        for result in new.results if self.context.rule(op) is CALL else ():
            self._log(result)
        return new

    def apply(self, rule: Rule, op: Operation) -> None:
        super().apply(rule, op)
        if not (rule is CALL or op.name.startswith("scf.") or _runs_again(op)):
            for result in op.results:
                self._log(self.value(result))


class Replay(Forward):
    """Its functions get the tape afterwards, from `pass_tape`."""

    def _read(self, type: Attribute) -> Operation:
        return self.b.call(_accessor(self.context.symbols, _READ, type), ())

    def start(self, tape: SSAValue) -> None:
        b, facts = self.b, self.facts
        message = describe(
            facts.request,
            f"this tape was not made for '{demangle(facts.program.root.name)}'",
            "pass what __enzyme_augmentfwd returned for the same function",
        )
        first = b.offset(tape, int(Tape.LOG))
        b.abort_if(b.compare("eq", b.load(first, POINTER), b.zero(POINTER)), message)
        b.store(first, b.offset(tape, int(Tape.LOG_CURSOR)))
        b.abort_if(b.compare("ne", self._read(i64).results[0], _mark(self.context)), message)
        for parameter in facts.program.root.body.args:
            self.primals[parameter] = self._read(parameter.type).results[0]

    def copy(self, op: Operation) -> Operation:
        if _runs_again(op):
            return super().copy(op)
        for result in op.results:
            self.primals[result] = self._read(result.type).results[0]
        return self.b.op("ub.poison", (), [i64])


def pass_tape(context: DiffContext) -> None:
    """Gives the tape, which is the last parameter of the first function, to all that read it."""
    names = set(map(symbol_name, context.generated))
    for function in context.generated:
        block = entry(function)
        if function is not context.generated[0]:
            block.insert_arg(POINTER, len(block.args))
            type = FunctionType.from_lists(block.arg_types, signature(function).outputs)
            function.properties["function_type"] = type
        for op in operations(block):
            if (name := callee_name(op) or "") in names or name.startswith(_READ):
                op.operands = (*op.operands, block.args[-1])


def _obstacles(op: Operation, rule: Rule, facts: Facts) -> Iterator[str]:
    memory, symbols = facts.memory, facts.program.symbols
    for name in (callee_name(op), *facts.program.callees.get(op, ())):
        if name and not registered(symbols[name]).keys().isdisjoint(("forward", "reverse")):
            yield f"'{demangle(name)}', which has a registered rule"
    if op.name.startswith(("ad.tape", "ad.push")):
        yield "a request in reverse mode"
    if op in facts.sharing.launches:
        yield "threads"
    if _runs_again(op) or op.name.startswith(("scf.", "func.return")):
        return
    has_tangent = type(rule).tangent is not Rule.tangent
    reads_primal = has_tangent and not isinstance(rule, _USE_ONLY_SHADOWS)
    if reads_primal and any(map(facts.has_shadow_address, op.operands)):
        yield f"'{demangle(callee_name(op) or canonical_name(op))}' on active memory"
    if op in memory.allocated:
        if memory.allocated[op].has_visible_shadow:
            yield "an allocation that the caller comes to own"
        if memory.allocated[op] in memory.measured:
            yield "memory that is reallocated"
    for pointer in filter(facts.has_shadow_address, op.operands):
        is_own = [object.is_allocated for object in memory.targets(pointer)]
        if isinstance(rule, ReleaseRule) and not all(is_own):
            yield "the release of the caller's memory"
        # A pointer with no shadow equals it, but a new shadow may be where a primal once was.
        if any(is_own) and facts.may_lack_shadow(pointer):
            yield "a pointer that may be to the function's own memory or to the caller's"


def check_replay(facts: Facts, rule: Callable[[Operation], Rule]) -> None:
    for op in facts.program.owner:
        for obstacle in _obstacles(op, rule(op), facts):
            problem = f"__enzyme_fwdsplit cannot replay {obstacle}"
            raise facts.program.error_at(op, problem, "use __enzyme_fwddiff")
