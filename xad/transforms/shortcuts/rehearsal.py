"""Writes copies of code that have no effect, and that neither trap nor run for ever.

Stores go to a buffer in trials.c, and loads come through it. A path fails when it would throw,
fault or loop too long. Nothing jumps out then: the rest of the copy runs on zeros, with no more
loops and calls. An op that cannot be made harmless, such as a call of `printf`, is skipped. That
fails the path too, except in an audit, which goes on with a guess at the op's results.
"""

import re
from functools import partial, reduce
from typing import cast

from xdsl.dialects.builtin import UnitAttr, i8, i32, i64
from xdsl.ir import Attribute, Block, Operation, SSAValue

from xad.dialects.build import Builder, Values
from xad.dialects.functions import entry
from xad.dialects.layout import fields, size_of
from xad.dialects.llvm.attributes import ATOMIC_ADD
from xad.dialects.marks import Mark
from xad.dialects.op_info import canonical_name, constant_of, integer_property, is_pure, producer
from xad.dialects.ops import (
    AllocaOp,
    CallOp,
    CmpFOp,
    ForOp,
    IfOp,
    LLVMAtomicRMWOp,
    LoadOp,
    PoisonOp,
    StoreOp,
    WhileOp,
)
from xad.dialects.types import (
    POINTER,
    bits,
    element,
    is_aggregate,
    is_float,
    is_integer,
    is_memref,
    is_raw_pointer,
    is_vector,
    stored_size,
)
from xad.ir import loops
from xad.ir.descriptors import from_storable, pointer_to, storable, to_storable
from xad.ir.loops import terminator
from xad.ir.memory_intrinsics import as_mem_set, as_mem_transfer
from xad.ir.runtime_calls import call_runtime
from xad.rules.allocation import AllocationRule, ReleaseRule
from xad.rules.blas.routines import PARAMETERS, spellings
from xad.rules.registry import RULES
from xad.rules.surrogates import is_marked_inactive
from xad.rules.trials import is_trial
from xad.transforms.shortcuts.agreement import all_of, is_count, smoothness_tests
from xad.transforms.shortcuts.equalities import ROOTS
from xad.transforms.shortcuts.stage import Stage
from xad.transforms.shortcuts.state import Flag, get_flag, is_sound, set_flag

_MOST_COUNTED_TRIPS = 2**32
_MOST_OPEN_TRIPS = 2**18
_LARGEST_ALLOCA = 2**18
_DEEPEST_CALL = 100

# What trials.c takes in place of the width of a float, for values of other kinds.
_PLAIN, _COUNTER, _ADDRESS, _SCRATCH = 0, -1, -2, -3
# The guesses at the results of a skipped op. trials.c has them too.
_GUESSED_FLOAT = 0.75
_GUESSED_ADDRESS = 1 << 61

_POISON_FLAGS = (
    "noWrapFlags", "overflowFlags", "nonNeg", "isExact", "isDisjoint", "fastmath", "fastmathFlags",
)  # fmt: skip
"""Properties that may be false on a path which the program does not take."""
_IGNORED = (
    "ad.try", "ad.end_try", "ad.checkpoint", "llvm.prefetch", "llvm.sideeffect",
    "llvm.experimental.noalias.scope.decl",
)  # fmt: skip
_STACK = ("llvm.alloca", "memref.alloca", "llvm.stacksave", "llvm.stackrestore")
_DIVISIONS = ("arith.divsi", "arith.divui", "arith.remsi", "arith.remui", "arith.floordivsi")
_BLAS_UPDATES = spellings("axpy|scal|gemv|ger|gemm|syrk")
_WITH_INTEGER_OUTPUT = re.compile(r"(remquo|frexp)[fl]?|lgamma[fl]?_r")
"""Functions of libm that store an `int` through their last argument."""
_LOCKS = re.compile(
    r"(pthread_mutex|pthread_spin|mtx)_(un)?lock|omp_(un)?set_(nest_)?lock"
    r"|__kmpc_(end_)?critical(_with_hint)?"
)


def placeholder(b: Builder, type: Attribute) -> SSAValue:
    """Emits a zero for a place that is not used. Unlike poison, it may be compared."""
    return from_storable(b, b.zero(storable(type)), type) if is_memref(type) else b.zero(type)


def _is_float_intrinsic(op: Operation) -> bool:
    """Returns whether an op is an intrinsic on floats alone, such as `llvm.frexp`."""
    is_intrinsic = op.name.startswith(("llvm.intr.", "llvm.call_intrinsic"))
    return is_intrinsic and bool(op.operands) and all(map(is_float, op.operand_types))


def _is_only_compared(op: Operation) -> bool:
    return all(isinstance(use.operation, CmpFOp) for result in op.results for use in result.uses)


class Rehearsal:
    """Writes the harmless copy of some ops into one function."""

    def __init__(self, stage: Stage, start: Builder, state: SSAValue, depth: SSAValue) -> None:
        self.stage = stage
        self.state = state
        self.depth = depth
        self.entry = start.block
        self.values: dict[SSAValue, SSAValue] = {}
        """The copy of each value that has been written so far."""
        self.uses_memory = False
        """Whether the copy needs trials.c, and so the whole state."""
        self._buffers: dict[Attribute, SSAValue] = {}

    def operands(self, b: Builder, op: Operation) -> list[SSAValue]:
        """Returns the copies of an op's operands."""
        return [self.values[x] for x in op.operands]

    def targets(self, call: CallOp) -> list[str]:
        """Returns the functions into which a call is followed."""
        return self.stage.targets(call)

    def is_scratch_store(self, op: Operation) -> bool:
        """Returns whether the paths need not agree on what a store leaves behind."""
        return False

    def callee(self, name: str) -> Operation:
        """Returns the harmless copy of a function, and writes it on first use."""
        stage = self.stage
        if name not in stage.rehearsals:
            source = cast(Operation, stage.body_of(name))
            # It is registered before it is filled, since it may call itself.
            stage.rehearsals[name], b = stage.begin_copy(source)
            state, depth = b.block.args[:2]
            Rehearsal(stage, b, state, depth).write_function(b, source)
        return stage.rehearsals[name]

    def write_function(self, b: Builder, source: Operation) -> None:
        """Fills a function from `Stage.begin_copy`."""
        self.values |= zip(entry(source).args, b.block.args[2:], strict=True)
        b.op("func.return", self.write_block(b, entry(source)))

    def write_block(self, b: Builder, block: Block) -> list[SSAValue]:
        """Writes a block's ops, and returns the operands of its terminator."""
        for op in list(block.ops)[:-1]:
            self.write(b, op)
        return self.operands(b, terminator(block))

    def write(self, b: Builder, op: Operation) -> None:
        """Writes the harmless copy of one op."""
        if canonical_name(op) not in _IGNORED:
            b.location = op.location
            self.values |= zip(op.results, self._results(b, op), strict=True)

    def _results(self, b: Builder, op: Operation) -> Values:
        # Another trial's verdict is all zeros here, so its short cut stands in this rehearsal.
        if isinstance(op, PoisonOp) or is_trial(op):
            return [placeholder(b, type) for type in op.result_types]
        if canonical_name(op) == "llvm.stackrestore" and not self._has_saved(op.operands[0]):
            return ()  # That place on the stack is the program's, far above the rehearsal's frame.
        if op.name == "ad.leave":
            return self._fail(b, op)
        operands = self.operands(b, op)
        if isinstance(op, IfOp):
            arms = (partial(self.write_block, block=region.block) for region in op.regions)
            return b.branch(operands[0], *arms)
        if isinstance(op, ForOp):
            _, count, _, *initial = operands
            return self.counted_loop(b, op, count, initial)
        if isinstance(op, WhileOp):
            return self.open_loop(b, op, operands)
        if is_pure(op) or _is_float_intrinsic(op) or canonical_name(op) in _STACK:
            return self.compute(b, op, operands)
        if op.name in ("ad.abort_if", "cf.assert"):
            self.require(b, b.negation(operands[0]) if op.name == "ad.abort_if" else operands[0])
            return ()
        if isinstance(op, CallOp) and _LOCKS.fullmatch(op.callee_name or ""):
            self.uses_memory = True
            set_flag(b, self.state, Flag.LOCKED, True)
            return [b.zero(type) for type in op.result_types]  # Zero reports success.
        if isinstance(op, CallOp) and op.callee_name == "xad_is_active":
            return self._fail(b, op)  # This is a library's model, which sees to its own slopes.
        if isinstance(op, CallOp) and (targets := self.targets(op)):
            return self._call(b, op, operands, targets)
        results = self._access(b, op, operands)
        return self._skip(b, op) if results is None else results

    def _has_saved(self, place: SSAValue) -> bool:
        """Returns whether a place on the stack comes from a `stacksave` that is being rehearsed."""
        return place in self.values and producer(place, "llvm.stacksave") is not None

    def require(self, b: Builder, test: SSAValue) -> None:
        """Fails the path unless a test holds."""
        has_failed = b.arith("ori", get_flag(b, self.state, Flag.FAILED), b.negation(test))
        set_flag(b, self.state, Flag.FAILED, has_failed)

    def _fail(self, b: Builder, op: Operation) -> Values:
        set_flag(b, self.state, Flag.FAILED, True)
        return [placeholder(b, type) for type in op.result_types]

    def _skip(self, b: Builder, op: Operation) -> Values:
        """Stands for an op that cannot be rehearsed."""
        if self.stage.is_on_device:  # A device has no trials.c, and so no audit.
            return self._fail(b, op)
        self.uses_memory = True
        set_flag(b, self.state, Flag.SKIPPED, True)
        self.require(b, get_flag(b, self.state, Flag.LENIENT))
        return [self._guess(b, type) for type in op.result_types]

    def _guess(self, b: Builder, type: Attribute) -> SSAValue:
        if is_aggregate(type):
            return b.pack(type, [self._guess(b, member) for _, member in fields(type)])
        if is_float(type):
            return b.constant(_GUESSED_FLOAT, type)
        if type == POINTER:
            return b.value("llvm.inttoptr", [b.constant(_GUESSED_ADDRESS)], POINTER)
        if is_integer(type) and not is_vector(type):
            return b.resize(get_flag(b, self.state, Flag.GUESSES_ONE), type, signed=False)
        return placeholder(b, type)

    def compute(self, b: Builder, op: Operation, operands: list[SSAValue]) -> Values:
        """Writes a pure op, or one that moves the stack."""
        if canonical_name(op) in _DIVISIONS and (constant_of(operands[1]) or 0) <= 0:
            # Dividing by zero traps, and so may dividing by -1.
            is_valid = all_of(b, [b.compare("sgt", operands[1], 0)])
            self.require(b, is_valid)
            operands[1] = b.select(is_valid, operands[1], b.constant(1, operands[1].type))
        elif isinstance(op, AllocaOp) and constant_of(operands[0]) is None:
            is_small = b.compare("ult", operands[0], _LARGEST_ALLOCA)
            self.require(b, is_small)
            operands[0] = b.select(is_small, operands[0], b.zero(operands[0].type))
        copy = b.like(op, operands)
        copy.attributes = {Mark.PURE: UnitAttr()} if Mark.PURE in op.attributes else {}
        copy.properties = {k: v for k, v in op.properties.items() if k not in _POISON_FLAGS}
        # No derivative passes through a value that is only compared, as a residual's norm is.
        if not _is_only_compared(op) and (tests := smoothness_tests(b, copy)):
            is_exempt = b.negation(get_flag(b, self.state, Flag.GENERAL))
            if canonical_name(op) in ROOTS:
                is_exempt = b.arith("ori", is_exempt, get_flag(b, self.state, Flag.TAKES_NORMS))
            self.require(b, b.arith("ori", is_exempt, all_of(b, tests)))
        return copy.results

    def counted_loop(
        self,
        b: Builder,
        loop: Operation,
        count: SSAValue,
        initial: Values,
        start: SSAValue | int = 0,
    ) -> Values:
        """Writes `count` iterations of an `scf.for`, from the iteration `start`."""

        def step(inner: Builder, index: SSAValue, *carried: SSAValue) -> Values:
            arguments = inner.exact("addi", index, start), *carried
            self.values |= zip(loops.body(loop).args, arguments, strict=True)
            return self.write_block(inner, loops.body(loop))

        self.require(b, b.compare("slt", count, _MOST_COUNTED_TRIPS))
        return b.loop(b.select(is_sound(b, self.state), count, b.zero(count.type)), step, initial)

    def open_loop(self, b: Builder, loop: Operation, initial: Values) -> Values:
        """Writes an `scf.while` that starts from these values."""
        inner = b.nested(value.type for value in initial)
        self.values |= zip(loops.body(loop).args, inner.block.args, strict=True)
        again, *nexts = self.write_block(inner, loops.body(loop))
        trips = inner.arith("subi", inner.block.args[0], initial[0])
        self.require(inner, inner.compare("slt", trips, _MOST_OPEN_TRIPS))
        again = inner.arith("andi", again, is_sound(inner, self.state))
        return b.repeat_while(initial, inner.block, again, nexts).results

    def _call(self, b: Builder, call: CallOp, operands: Values, targets: list[str]) -> Values:
        """Writes a call of the rehearsal of whichever of `targets` the program would call."""
        self.uses_memory = True
        is_direct = call.callee_name is not None
        own_arguments = operands if is_direct else operands[1:]
        arguments = [self.state, b.arith("addi", self.depth, 1), *own_arguments]

        def dispatch(b: Builder, names: list[str]) -> Values:
            if not names:
                return self._skip(b, call)

            def call_first(b: Builder) -> Values:
                return b.call(self.callee(names[0]), arguments).results

            if is_direct:
                return call_first(b)
            is_first = b.compare("eq", operands[0], b.address(names[0]))
            return b.branch(is_first, call_first, lambda b: dispatch(b, names[1:]))

        is_shallow = b.compare("slt", self.depth, _DEEPEST_CALL)
        is_allowed = b.arith("andi", is_sound(b, self.state), is_shallow)
        return b.branch(is_allowed, lambda b: dispatch(b, targets), lambda b: self._fail(b, call))

    def runtime(
        self, b: Builder, verb: str, *arguments: SSAValue, result: Attribute | None = None
    ) -> Values:
        """Calls a function of trials.c on the state."""
        self.uses_memory = True
        name = f"xad_trial_{verb}"
        return call_runtime(b, self.stage.symbols, name, (self.state, *arguments), result)

    def _buffer(self, type: Attribute) -> SSAValue:
        """Returns stack memory through which a value goes to trials.c, or comes back."""
        if type not in self._buffers:
            start = Builder.at_start(self.entry)
            self._buffers[type] = start.alloca(start.constant(size_of(type)))
        return self._buffers[type]

    def _transfer(
        self, b: Builder, verb: str, address: Values, type: Attribute, kind: int = _PLAIN
    ) -> None:
        """Loads into the buffer for a type, or stores from it."""
        # The padding of an x87 long double is not part of its value.
        size = 10 if is_float(type) and bits(type) == 80 else stored_size(type)
        width = bits(element(type)) // 8 if is_float(type) and kind == _PLAIN else kind
        numbers = map(b.constant, (size, width))
        self.runtime(b, verb, pointer_to(b, address), self._buffer(type), *numbers)

    def _access(self, b: Builder, op: Operation, operands: Values) -> Values | None:
        """Writes an op that uses memory. Returns None if it cannot be rehearsed."""
        if any(is_raw_pointer(x.type) and x.type != POINTER for x in operands):
            return None  # Another address space, or a vector of addresses.
        if isinstance(op, LoadOp):
            type = storable(op.result.type)
            self._transfer(b, "load", operands, type, _ADDRESS if type == POINTER else _PLAIN)
            return [from_storable(b, b.load(self._buffer(type), type), op.result.type)]
        # A volatile store only keeps a value in memory, but an atomic one signals to a thread.
        if isinstance(op, StoreOp) and not integer_property(op, "ordering"):
            value = to_storable(b, operands[0])
            b.store(value, self._buffer(value.type))
            is_counter = is_count(value.type) and producer(value, "arith.addi", "arith.subi")
            kind = _COUNTER if is_counter else _PLAIN
            kind = _SCRATCH if self.is_scratch_store(op) else kind
            self._transfer(b, "store", operands[1:], value.type, kind)
            return ()
        if as_mem_transfer(op):
            target, source, size = operands[:3]
            return self.runtime(b, "move", target, source, b.resize(size, i64, signed=False))
        if as_mem_set(op):
            target, byte, size = operands[:3]
            byte = b.resize(byte, i32)
            return self.runtime(b, "fill", target, byte, b.resize(size, i64, signed=False))
        if isinstance(op, LLVMAtomicRMWOp) and is_float(op.result.type):
            # Other threads change the value meanwhile, so only adding zero is known to do nothing.
            if integer_property(op, "bin_op") != ATOMIC_ADD or op.result.first_use:
                return None
            address, addend = operands
            self._do_nothing(b, [address], [b.compare("oeq", addend, 0)])
            return [addend]
        return self._library_call(b, op, operands) if isinstance(op, CallOp) else None

    def _do_nothing(self, b: Builder, addresses: Values, tests: Values) -> None:
        """Stands for an op that changes nothing if the tests hold, but needs valid addresses."""
        self.require(b, all_of(b, tests))
        for address in addresses:
            self._transfer(b, "load", [address], i8)

    def _library_call(self, b: Builder, call: CallOp, operands: Values) -> Values | None:
        """Writes a call of BLAS, libm or an allocator. Returns None for any other call."""
        name = call.callee_name or ""
        if found := _BLAS_UPDATES.fullmatch(f"@{name}"):
            return self._blas_update(b, found[3], operands)
        if is_marked_inactive(call) and _WITH_INTEGER_OUTPUT.fullmatch(name):
            results = b.like(call, [*operands[:-1], self._buffer(i32)]).results
            self._transfer(b, "store", operands[-1:], i32)
            return results
        rule = RULES.find(call, self.stage.symbols)
        if isinstance(rule, AllocationRule) and rule.size:
            factors = (b.resize(operands[n], i64, signed=False) for n in rule.size)
            size = reduce(partial(b.arith, "muli"), factors)
            return self.runtime(b, "allocate", size, result=POINTER)
        if isinstance(rule, ReleaseRule) and not call.results:
            return self.runtime(b, "release", operands[rule.pointer])
        return None

    def _blas_update(self, b: Builder, routine: str, operands: Values) -> Values:
        """Writes a BLAS routine, which can be rehearsed only with factors that make it idle."""
        given = dict(zip(PARAMETERS[routine], operands, strict=False))
        neutral = {"alpha": 1 if routine == "scal" else 0, "beta": 1}
        tests = [b.compare("oeq", given[name], neutral[name]) for name in neutral if name in given]
        arrays = [value for name, value in given.items() if name.isupper()]
        self._do_nothing(b, arrays, tests)
        return ()
