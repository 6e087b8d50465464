"""Copies of code that have no effect, and that neither trap nor run for ever.

Stores go to a buffer in trials.c, and loads come through it. Whatever cannot be made harmless,
such as printing or throwing, makes the trial fail when it is reached. Nothing jumps out then:
the rest of the copy runs on zeros, with no more loops and calls.
"""

import re
from collections.abc import Collection, Mapping
from enum import IntEnum
from functools import cache, partial, reduce

from xdsl.dialects.builtin import UnitAttr, i8, i32, i64
from xdsl.ir import Attribute, Block, Operation, SSAValue

from xad.dialects.build import Builder, Values
from xad.dialects.functions import (
    CALLS,
    add_llvm_attributes,
    call_arguments,
    callee_name,
    entry,
    signature,
    symbol_name,
)
from xad.dialects.layout import size_of
from xad.dialects.llvm.attributes import ATOMIC_ADD
from xad.dialects.marks import Mark
from xad.dialects.op_info import (
    LOADS,
    canonical_name,
    constant_of,
    integer_property,
    is_plain_store,
    is_pure,
    producer,
)
from xad.dialects.types import (
    POINTER,
    bits,
    element,
    is_float,
    is_memref,
    is_raw_pointer,
    stored_size,
)
from xad.graphs import reachable
from xad.ir import loops
from xad.ir.descriptors import from_storable, pointer_to, storable, to_storable
from xad.ir.loops import terminator
from xad.ir.registrations import has_own_derivative
from xad.ir.runtime_calls import call_runtime
from xad.ir.symbols import Symbols, inherit_tuning, private_function
from xad.ir.walk import operations
from xad.rules.allocation import AllocationRule, ReleaseRule
from xad.rules.blas.routines import PARAMETERS, spellings
from xad.rules.registry import RULES
from xad.rules.surrogates import is_marked_inactive
from xad.rules.trials import is_trial
from xad.transforms.shortcuts.agreement import all_of, is_count, smoothness_tests

_MOST_TRIPS = {"scf.for": 2**32, "scf.while": 2**18}
_DEEPEST_CALL = 100
_COUNTER = -1
"""What trials.c takes in place of the width of a float, for the store of a counter."""
_PROMISES = (
    "noWrapFlags", "overflowFlags", "nonNeg", "isExact", "isDisjoint", "fastmath", "fastmathFlags",
)  # fmt: skip
"""Properties that may be false on a path which the program does not take."""
_IGNORED = (
    "ad.try", "ad.end_try", "ad.checkpoint", "llvm.prefetch", "llvm.sideeffect",
    "llvm.experimental.noalias.scope.decl",
)  # fmt: skip
_STACK = ("llvm.alloca", "memref.alloca", "llvm.stacksave", "llvm.stackrestore")
_DIVISIONS = ("arith.divsi", "arith.divui", "arith.remsi", "arith.remui", "arith.floordivsi")
_UPDATES = spellings("axpy|scal|gemv|ger|gemm|syrk")
_WITH_INTEGER_OUTPUT = re.compile(r"(remquo|frexp)[fl]?|lgamma[fl]?_r")
"""Functions of libm that store an `int` through their last argument."""


class Flag(IntEnum):
    """The first bytes of a trial's state."""

    FAILED = 0
    USED = 1
    """The path has used a value that the guard tests."""
    GENERAL = 2
    """The path is the general one, which fails where it has no derivative."""
    MIRRORED = 3
    """The square roots by which the path divides have the other sign."""


class Count(IntEnum):
    """Where a trial's state has numbers about the loop that the short cut leaves."""

    TRIPS = 8
    """How often it has gone round, at the end of the path."""
    LEAST_TRIPS = 16
    """Before it has gone round this often, the general path takes no equality to hold."""


class Loads(IntEnum):
    """What trials.c does to the floats that a path loads."""

    EXACT = 0
    ZEROS_LIFTED = 1
    NUDGED = 2


def set_flag(b: Builder, state: SSAValue, flag: Flag, value: int) -> None:
    b.store(b.constant(value, i8), b.offset(state, int(flag)))


def get_flag(b: Builder, state: SSAValue, flag: Flag) -> SSAValue:
    return b.compare("ne", b.load(b.offset(state, int(flag)), i8), 0)


def blank(b: Builder, type: Attribute) -> SSAValue:
    """A value for a place that is not used, which unlike poison may be compared."""
    return from_storable(b, b.zero(storable(type)), type) if is_memref(type) else b.zero(type)


def _is_arithmetic(op: Operation) -> bool:
    """Whether it is an intrinsic on floats, such as `llvm.frexp`, that nothing marked as pure."""
    is_intrinsic = op.name.startswith(("llvm.intr.", "llvm.call_intrinsic"))
    return is_intrinsic and bool(op.operands) and all(map(is_float, op.operand_types))


class Stage:
    """The functions that are written for the trials of one request."""

    def __init__(
        self,
        symbols: Symbols,
        functions: Mapping[str, Operation],
        is_reverse: bool,
        is_on_device: bool,
    ) -> None:
        """`functions` has the working copy of each function that the request reaches."""
        self.symbols, self.functions, self.is_reverse = symbols, functions, is_reverse
        self.is_on_device = is_on_device
        self._rehearsed: dict[str, Operation] = {}
        self._callees = cache(self._find_callees)

    def define(
        self,
        stem: str,
        block: Block,
        outputs: list[Attribute],
        like: Operation,
        is_inlined: bool = False,
    ) -> Operation:
        """Adds a function. Unless it is inlined, its stack lies below its caller's."""
        function = private_function(self.symbols.unused(stem), block, outputs)
        function.location = like.location
        inherit_tuning(like, function)
        add_llvm_attributes(function, "alwaysinline" if is_inlined else "noinline")
        return self.symbols.add(function)

    def targets(self, call: Operation) -> list[str]:
        """The functions with a working copy that a call may go to."""
        name = callee_name(call)
        if Mark.FORK_CALL in call.attributes or call.name == "func.call_indirect":
            return []
        if name and has_own_derivative(self.symbols[name], self.is_reverse):
            return []
        types = tuple(x.type for x in call_arguments(call)), tuple(call.result_types)
        taken = (n for n in self.functions if "xad_address_taken" in self.symbols[n].attributes)
        names = [name] if name else taken
        return [n for n in names if n in self.functions and signature(self.symbols[n]) == types]

    def reach(self, name: str) -> Collection[str]:
        """A function, and those that it calls, directly or not."""
        return reachable([name], self._callees)

    def _find_callees(self, name: str) -> list[str]:
        calls = (op for op in operations(entry(self.functions[name])) if op.name in CALLS)
        return [target for call in calls for target in self.targets(call)]

    def rehearsed(self, name: str) -> Operation:
        """The harmless copy of a function. It takes the state and the depth of calls first."""
        if name not in self._rehearsed:
            source = self.functions[name]
            self._rehearsed[name], b = self.begin_copy(source)
            Rehearsal(self, b, *b.block.args[:2]).write_function(b, source)
        return self._rehearsed[name]

    def begin_copy(self, source: Operation) -> tuple[Operation, Builder]:
        """A function that is to be the harmless copy of `source`, and a builder for its body."""
        inputs, outputs = signature(source)
        b = Builder(Block(arg_types=[POINTER, i64, *inputs]), None, source.location)
        return self.define(f"{symbol_name(source)}_rehearsal", b.block, [*outputs], source), b


class Rehearsal:
    """Writes the harmless copy of some ops into one function."""

    def __init__(self, stage: Stage, start: Builder, state: SSAValue, depth: SSAValue) -> None:
        self.stage, self.state, self.depth = stage, state, depth
        self.entry = start.block
        self.values: dict[SSAValue, SSAValue] = {}
        self.uses_memory = False
        self._buffers: dict[Attribute, SSAValue] = {}

    def operands(self, b: Builder, op: Operation) -> list[SSAValue]:
        return [self.values[x] for x in op.operands]

    def targets(self, call: Operation) -> list[str]:
        return self.stage.targets(call)

    def callee(self, name: str) -> Operation:
        return self.stage.rehearsed(name)

    def write_function(self, b: Builder, source: Operation) -> None:
        self.values |= zip(entry(source).args, b.block.args[2:], strict=True)
        b.op("func.return", self.write_block(b, entry(source)))

    def write_block(self, b: Builder, block: Block) -> list[SSAValue]:
        """Gives the operands of its terminator."""
        for op in list(block.ops)[:-1]:
            self.write(b, op)
        return self.operands(b, terminator(block))

    def write(self, b: Builder, op: Operation) -> None:
        if canonical_name(op) not in _IGNORED:
            b.location = op.location
            self.values |= zip(op.results, self._results(b, op), strict=True)

    def _results(self, b: Builder, op: Operation) -> Values:
        if canonical_name(op) == "ub.poison" or is_trial(op):
            return [blank(b, type) for type in op.result_types]
        if op.name == "ad.leave":
            return self._give_up(b, op)
        operands = self.operands(b, op)
        if op.name == "scf.if":
            arms = (partial(self.write_block, block=region.block) for region in op.regions)
            return b.branch(operands[0], *arms)
        if op.name == "scf.for":
            return self.counted_loop(b, op, operands[1], operands[3:])
        if op.name == "scf.while":
            return self.open_loop(b, op, operands)
        if is_pure(op) or _is_arithmetic(op) or canonical_name(op) in _STACK:
            return self.compute(b, op, operands)
        if op.name in ("ad.abort_if", "cf.assert"):
            self.require(b, b.negation(operands[0]) if op.name == "ad.abort_if" else operands[0])
            return ()
        if op.name in CALLS and (targets := self.targets(op)):
            return self._call(b, op, operands, targets)
        results = None if "volatile_" in op.properties else self._access(b, op, operands)
        return self._give_up(b, op) if results is None else results

    def require(self, b: Builder, test: SSAValue) -> None:
        has_failed = b.arith("ori", get_flag(b, self.state, Flag.FAILED), b.negation(test))
        b.store(b.resize(has_failed, i8, signed=False), self.state)

    def _is_sound(self, b: Builder) -> SSAValue:
        return b.negation(get_flag(b, self.state, Flag.FAILED))

    def _give_up(self, b: Builder, op: Operation) -> Values:
        set_flag(b, self.state, Flag.FAILED, 1)
        return [blank(b, type) for type in op.result_types]

    def compute(self, b: Builder, op: Operation, operands: list[SSAValue]) -> Values:
        """Writes a pure op, or one that moves the stack."""
        if canonical_name(op) in _DIVISIONS and (constant_of(operands[1]) or 0) <= 0:
            is_valid = all_of(b, [b.compare("sgt", operands[1], 0)])
            self.require(b, is_valid)
            operands[1] = b.select(is_valid, operands[1], b.constant(1, operands[1].type))
        elif op.name == "llvm.alloca" and constant_of(operands[0]) is None:
            is_small = b.compare("ult", operands[0], 2**18)
            self.require(b, is_small)
            operands[0] = b.select(is_small, operands[0], b.zero(operands[0].type))
        copy = b.like(op, operands)
        copy.attributes = {Mark.PURE: UnitAttr()} if Mark.PURE in op.attributes else {}
        copy.properties = {k: v for k, v in op.properties.items() if k not in _PROMISES}
        # No derivative passes through a value that is only compared, as a residual's norm is.
        uses = (use for result in op.results for use in result.uses)
        is_only_compared = all(canonical_name(use.operation) == "arith.cmpf" for use in uses)
        if not is_only_compared and (tests := smoothness_tests(b, copy)):
            is_short_cut = b.negation(get_flag(b, self.state, Flag.GENERAL))
            self.require(b, b.arith("ori", is_short_cut, all_of(b, tests)))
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

        self.require(b, b.compare("slt", count, _MOST_TRIPS[loop.name]))
        return b.loop(b.select(self._is_sound(b), count, b.zero(count.type)), step, initial)

    def open_loop(self, b: Builder, loop: Operation, initial: Values) -> Values:
        """Writes an `scf.while` that starts from these values."""
        inner = b.nested(value.type for value in initial)
        self.values |= zip(loops.body(loop).args, inner.block.args, strict=True)
        again, *nexts = self.write_block(inner, loops.body(loop))
        trips = inner.arith("subi", inner.block.args[0], initial[0])
        self.require(inner, inner.compare("slt", trips, _MOST_TRIPS[loop.name]))
        again = inner.arith("andi", again, self._is_sound(inner))
        return b.repeat_while(initial, inner.block, again, nexts).results

    def _call(self, b: Builder, op: Operation, operands: Values, targets: list[str]) -> Values:
        self.uses_memory = True
        is_direct = callee_name(op) is not None
        arguments = [self.state, b.arith("addi", self.depth, 1), *operands[not is_direct :]]
        is_allowed = b.arith("andi", self._is_sound(b), b.compare("slt", self.depth, _DEEPEST_CALL))

        def dispatch(b: Builder, names: list[str]) -> Values:
            if not names:
                return self._give_up(b, op)
            test = is_allowed
            if not is_direct:
                test = b.arith("andi", test, b.compare("eq", operands[0], b.address(names[0])))
            return b.branch(
                test,
                lambda b: b.call(self.callee(names[0]), arguments).results,
                lambda b: dispatch(b, names[1:]),
            )

        return dispatch(b, targets)

    def runtime(
        self, b: Builder, verb: str, *arguments: SSAValue, result: Attribute | None = None
    ) -> Values:
        """Calls a function of trials.c on the state."""
        self.uses_memory = True
        name = f"xad_trial_{verb}"
        return call_runtime(b, self.stage.symbols, name, (self.state, *arguments), result)

    def _buffer(self, type: Attribute) -> SSAValue:
        """Memory through which a value goes to trials.c, or comes back."""
        if type not in self._buffers:
            start = Builder.at_start(self.entry)
            self._buffers[type] = start.alloca(start.constant(size_of(type)))
        return self._buffers[type]

    def _transfer(
        self, b: Builder, verb: str, address: Values, type: Attribute, is_counter: bool = False
    ) -> None:
        """Loads into the buffer for a type, or stores from it."""
        size = 10 if is_float(type) and bits(type) == 80 else stored_size(type)
        width = bits(element(type)) // 8 if is_float(type) else _COUNTER * is_counter
        numbers = map(b.constant, (size, width))
        self.runtime(b, verb, pointer_to(b, address), self._buffer(type), *numbers)

    def _access(self, b: Builder, op: Operation, operands: Values) -> Values | None:
        """Writes an op that uses memory. None if it is of no kind that can be rehearsed."""
        name = canonical_name(op)
        if any(is_raw_pointer(x.type) and x.type != POINTER for x in operands):
            return None  # Another address space, or a vector of addresses.
        if name in LOADS:
            type = op.results[0].type
            self._transfer(b, "load", operands, storable(type))
            return [from_storable(b, b.load(self._buffer(storable(type)), storable(type)), type)]
        if is_plain_store(op):
            value = to_storable(b, operands[0])
            b.store(value, self._buffer(value.type))
            is_counter = is_count(value.type) and bool(producer(value, "arith.addi", "arith.subi"))
            self._transfer(b, "store", operands[1:], value.type, is_counter)
            return ()
        if name in ("llvm.memcpy", "llvm.memmove", "llvm.memset"):
            target, source, size = operands[:3]
            verb = "fill" if name == "llvm.memset" else "move"
            source = b.resize(source, i32) if verb == "fill" else source
            return self.runtime(b, verb, target, source, b.resize(size, i64, signed=False))
        if op.name == "llvm.atomicrmw" and is_float(op.results[0].type):
            # Other threads change the value meanwhile, so only adding zero is known to do nothing.
            if integer_property(op, "bin_op") != ATOMIC_ADD or op.results[0].first_use:
                return None
            self._skip(b, operands[:1], [b.compare("oeq", operands[1], 0)])
            return [operands[1]]
        if op.name not in CALLS:
            return None
        if found := _UPDATES.fullmatch(f"@{callee_name(op)}"):
            return self._update(b, found[3], operands)
        if is_marked_inactive(op) and _WITH_INTEGER_OUTPUT.fullmatch(callee_name(op) or ""):
            results = b.like(op, [*operands[:-1], self._buffer(i32)]).results
            self._transfer(b, "store", operands[-1:], i32)
            return results
        return self._manage_heap(b, op, operands)

    def _skip(self, b: Builder, addresses: Values, tests: Values) -> None:
        """Stands for an op that changes nothing if the tests hold, but that needs its addresses."""
        self.require(b, all_of(b, tests))
        for address in addresses:
            self._transfer(b, "load", [address], i8)

    def _update(self, b: Builder, routine: str, operands: Values) -> Values:
        """A routine of BLAS, which can be rehearsed only with factors that make it do nothing."""
        given = dict(zip(PARAMETERS[routine], operands, strict=False))
        neutral = {"alpha": int(routine == "scal"), "beta": 1}
        tests = [b.compare("oeq", given[name], neutral[name]) for name in neutral if name in given]
        self._skip(b, [value for name, value in given.items() if name.isupper()], tests)
        return ()

    def _manage_heap(self, b: Builder, op: Operation, operands: Values) -> Values | None:
        rule = RULES.find(op, self.stage.symbols)
        if isinstance(rule, AllocationRule) and rule.size:
            factors = (b.resize(operands[n], i64, signed=False) for n in rule.size)
            size = reduce(partial(b.arith, "muli"), factors)
            return self.runtime(b, "allocate", size, result=POINTER)
        if isinstance(rule, ReleaseRule) and not op.results:
            return self.runtime(b, "release", operands[rule.pointer])
        return None
