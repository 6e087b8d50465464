"""Split forward mode: computes tangents from the tape of an earlier forward sweep.

That sweep, a `Recorder`, logs every value that cannot be recomputed: what is loaded, allocated,
decided or returned by a library. The tangent sweep, a `Replay`, is forward mode with the log in
place of all those ops, so it neither reads nor changes anything but shadows.

The log is a linked list on the tape. A record is a pointer to the next, and then a value.
"""

from collections.abc import Callable, Iterator
from zlib import crc32

from xdsl.dialects.builtin import FunctionType, i64
from xdsl.ir import Attribute, Block, Operation, SSAValue

from xad.analysis.analysis_manager import Facts
from xad.dialects.ad.internal import PushOp
from xad.dialects.ad.requests import AutodiffOp, FwddiffOp
from xad.dialects.build import Builder, integer
from xad.dialects.functions import callee_name, entry, signature, symbol_name
from xad.dialects.layout import size_of
from xad.dialects.locations import describe
from xad.dialects.marks import Mark
from xad.dialects.names import demangle
from xad.dialects.op_info import canonical_name, is_pure
from xad.dialects.ops import ReturnOp
from xad.dialects.types import POINTER, holds_float
from xad.engine.calls import CALL, CallRule
from xad.engine.tape.runtime import Tape
from xad.ir.registrations import registered
from xad.ir.symbols import Symbols, private_function
from xad.ir.walk import operations
from xad.rules.accesses import LoadRule, StoreRule
from xad.rules.allocation import AllocationRule, ReleaseRule
from xad.rules.copies import MemTransferRule
from xad.rules.opaque import InactiveRule, mark_inactive
from xad.rules.sweeps import Augment, DiffContext, Forward, Rule

_READ = "xad_log_read"
_WRITE = "xad_log_write"
_VALUE_OFFSET = 8

_USE_ONLY_SHADOWS = (
    LoadRule,
    StoreRule,
    MemTransferRule,
    AllocationRule,
    ReleaseRule,
    InactiveRule,
    CallRule,
)
"""The rules for impure ops whose tangents are known to leave primal memory alone."""


def is_replayed(facts: Facts) -> bool:
    """Returns whether the request is in split mode, for a function that `ad.fwdsplit` names."""
    if isinstance(facts.request, (AutodiffOp, FwddiffOp)):
        return False
    return Mark.REPLAYED in facts.program.symbols[facts.program.root.name].attributes


def _is_recomputed(op: Operation) -> bool:
    """Returns whether the replay runs the op again, rather than reading its results."""
    if canonical_name(op) in ("llvm.stacksave", "llvm.stackrestore"):
        return True
    # A float compared a second time might round the other way, and the log would not fit.
    decides = any(map(holds_float, op.operand_types)) and not any(map(holds_float, op.result_types))
    return is_pure(op) and not decides


def _accessor_name(stem: str, type: Attribute) -> str:
    return f"{stem}_{crc32(str(type).encode()):x}"


def _writer(symbols: Symbols, type: Attribute) -> Operation:
    """Returns the function that appends a value of this type to a tape's log."""
    name = _accessor_name(_WRITE, type)
    if name not in symbols:
        b = Builder(Block(arg_types=[POINTER, type]))
        tape, value = b.block.args
        cursor = b.offset(tape, int(Tape.LOG_CURSOR))
        link = b.load(cursor, POINTER)
        size = b.constant(_VALUE_OFFSET + size_of(type))
        record = b.value("ad.tape_alloc", (tape, size), POINTER, alignment=integer(16))
        b.store(record, link)
        b.store(value, b.offset(record, _VALUE_OFFSET))
        b.store(record, cursor)
        b.op("func.return")
        symbols.add(private_function(name, b.block, []))
    return symbols[name]


def _reader(symbols: Symbols, type: Attribute) -> Operation:
    """Returns the function that reads the next value, of this type, from a tape's log."""
    name = _accessor_name(_READ, type)
    if name not in symbols:
        b = Builder(Block(arg_types=[POINTER]))
        (tape,) = b.block.args
        cursor = b.offset(tape, int(Tape.LOG_CURSOR))
        record = b.load(b.load(cursor, POINTER), POINTER)
        b.store(record, cursor)
        b.op("func.return", [b.load(b.offset(record, _VALUE_OFFSET), type)])
        symbols.add(private_function(name, b.block, [type]))
    return symbols[name]


def _checksum(context: DiffContext) -> int:
    """Returns the number that starts a log, and tells which function it is for."""
    return crc32(context.facts.program.root.name.encode())


class Recorder(Augment):
    """A forward sweep of split mode that also writes the log."""

    def _log(self, value: SSAValue) -> None:
        mark_inactive(self.b.call(_writer(self.context.symbols, value.type), (self.tape, value)))

    def _is_outermost(self) -> bool:
        """Returns whether this is the request's own sweep, and not that of a recursive call."""
        return self.context.once("the sweep that starts the log", lambda: self) is self

    def write(self, block: Block) -> None:
        if block is self.facts.program.root.body and not self.blocks and self._is_outermost():
            for value in (self.b.constant(_checksum(self.context)), *self.values(block.args)):
                self._log(value)
        super().write(block)

    def copy(self, op: Operation) -> Operation:
        new = super().copy(op)
        if self.context.rule(op) is CALL:  # A call that is copied goes to code that logs nothing.
            for result in new.results:
                self._log(result)
        return new

    def apply(self, rule: Rule, op: Operation) -> None:
        super().apply(rule, op)
        if not (rule is CALL or op.dialect_name() == "scf" or _is_recomputed(op)):
            for result in op.results:
                self._log(self.value(result))


class Replay(Forward):
    """A forward-mode sweep that reads the log. `pass_tape` gives its reads the tape afterwards."""

    def _read(self, type: Attribute) -> SSAValue:
        (value,) = self.b.call(_reader(self.context.symbols, type), ()).results
        return value

    def start(self, tape: SSAValue) -> None:
        """Checks that the tape is for this function, and reads the arguments from it."""
        b, root = self.b, self.facts.program.root
        message = describe(
            self.facts.request,
            f"this tape was not made for '{demangle(root.name)}'",
            "pass what __enzyme_augmentfwd returned for the same function",
        )
        head = b.offset(tape, int(Tape.LOG))
        b.abort_if(b.compare("eq", b.load(head, POINTER), b.zero(POINTER)), message)
        b.store(head, b.offset(tape, int(Tape.LOG_CURSOR)))
        b.abort_if(b.compare("ne", self._read(i64), _checksum(self.context)), message)
        for parameter in root.body.args:
            self.primals[parameter] = self._read(parameter.type)

    def copy(self, op: Operation) -> Operation:
        if _is_recomputed(op):
            return super().copy(op)
        for result in op.results:
            self.primals[result] = self._read(result.type)
        return self.b.op("ub.poison", (), [i64])  # Rules expect an op that they may annotate.


def pass_tape(context: DiffContext) -> None:
    """Passes the tape, the last parameter of the first function, down to every read of the log."""
    names = set(map(symbol_name, context.generated))
    for function in context.generated:
        block = entry(function)
        if function is not context.generated[0]:
            block.insert_arg(POINTER, len(block.args))
            type = FunctionType.from_lists(block.arg_types, signature(function).outputs)
            function.properties["function_type"] = type
        for op in operations(block):
            name = callee_name(op) or ""
            if name in names or name.startswith(_READ):
                op.operands = (*op.operands, block.args[-1])


def check_replay(facts: Facts, rule: Callable[[Operation], Rule]) -> None:
    """Raises an error for the first op whose tangent needs more than the log."""
    for op in facts.program.owner:
        for obstacle in _obstacles(op, rule(op), facts):
            problem = f"__enzyme_fwdsplit cannot replay {obstacle}"
            raise facts.program.error_at(op, problem, "use __enzyme_fwddiff")


def _obstacles(op: Operation, rule: Rule, facts: Facts) -> Iterator[str]:
    symbols = facts.program.symbols
    for name in (callee_name(op), *facts.program.callees.get(op, ())):
        if name and not registered(symbols[name]).keys().isdisjoint(("forward", "reverse")):
            yield f"'{demangle(name)}', which has a registered rule"
    if isinstance(op, PushOp) or op.name.startswith("ad.tape"):
        yield "a request in reverse mode"
    if op in facts.sharing.forks:
        yield "threads"
    if not (_is_recomputed(op) or op.dialect_name() == "scf" or isinstance(op, ReturnOp)):
        yield from _memory_obstacles(op, rule, facts)


def _memory_obstacles(op: Operation, rule: Rule, facts: Facts) -> Iterator[str]:
    memory = facts.memory
    pointers = [operand for operand in op.operands if facts.has_shadow_address(operand)]
    has_tangent = type(rule).tangent is not Rule.tangent
    if pointers and has_tangent and not isinstance(rule, _USE_ONLY_SHADOWS):
        yield f"'{demangle(callee_name(op) or canonical_name(op))}' on active memory"
    if op in memory.allocated:
        if memory.allocated[op].has_visible_shadow:
            yield "an allocation that the caller comes to own"
        if memory.allocated[op] in memory.measured:
            yield "memory that is reallocated"
    for pointer in pointers:
        is_own = [object.is_allocated for object in memory.targets(pointer)]
        if isinstance(rule, ReleaseRule) and not all(is_own):
            yield "the release of the caller's memory"
        # A pointer with no shadow equals it, but a new shadow may be where a primal once was.
        if any(is_own) and facts.may_lack_shadow(pointer):
            yield "a pointer that may be to the function's own memory or to the caller's"
