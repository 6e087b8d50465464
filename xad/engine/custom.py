"""The rules for calls to functions for which the user has registered something.

A function may be declared inactive, be like a library function, allocate or free memory, or have
derivatives of the user's own. `transforms/enzyme/registrations.py` records that on the function,
and `transforms/enzyme/adapters.py` gives the user's derivatives one calling convention.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from xdsl.dialects.builtin import StringAttr
from xdsl.ir import Block, Operation, SSAValue

from xad.analysis.analysis_manager import Facts
from xad.analysis.effects import ModRef, parameter_writes, writes_through
from xad.analysis.memory_model import ANYWHERE, Access, ConcreteType, MemoryObject, ObjectKind
from xad.analysis.points_to import Memory
from xad.dialects.build import Builder, Values
from xad.dialects.functions import (
    callee_name,
    entry,
    symbol_name,
)
from xad.dialects.marks import Mark
from xad.dialects.names import demangle
from xad.dialects.ops import CallOp
from xad.dialects.types import POINTER, holds_float, holds_pointer, is_pointer
from xad.engine.dummy_shadows import free_dummy, is_in_dummy, new_dummy, shared_dummy
from xad.ir.reachability import named_addresses
from xad.ir.registrations import is_overridden, registered
from xad.ir.symbols import Symbols
from xad.rules.accesses import require_shadow_if_read
from xad.rules.allocation import AllocationRule, ReleaseRule
from xad.rules.elementary import ElementaryRule
from xad.rules.opaque import InactiveRule, mark_inactive
from xad.rules.registry import EXPANSIONS, RULES
from xad.rules.sweeps import Augment, Forward, Reverse, Rule, Sweep
from xad.rules.terms import Writer


def _callee(op: Operation, symbols: Symbols) -> Operation | None:
    return symbols.get(op.callee_name or "") if isinstance(op, CallOp) else None


def is_custom(op: Operation, symbols: Symbols, is_reverse: bool) -> bool:
    """Returns whether `op` calls a function for which a registration stands in, in this mode."""
    callee = _callee(op, symbols)
    return callee is not None and is_overridden(callee, is_reverse)


def expand_likeness(op: Operation, b: Builder, symbols: Symbols, is_reverse: bool) -> Values | None:
    """Expands a call to a function that is declared to be like an elementary one.

    The call stays for its value, and the derivative is that of the other function. Returns None
    for any other call.
    """
    rules = registered(symbols[callee_name(op) or ""])
    own_rule = "reverse" if is_reverse else "forward"
    if "like" not in rules or own_rule in rules or Mark.INTEGERS_ONLY in op.attributes:
        return None
    name = rules["like"].data
    if not isinstance(RULES.exact[f"@{name}"], ElementaryRule):
        return None
    model = Writer(b, symbols).libm(name, list(op.operands))
    (value,) = mark_inactive(b.like(op, op.operands)).results
    return [b.value("ad.surrogate", (value, model))]


def custom_rule(op: Operation, symbols: Symbols, is_reverse: bool) -> Rule | None:
    """Returns the rule for a call to a function whose body, if it has one, is not to be used."""
    callee = _callee(op, symbols)
    if callee is None:
        return None
    if "xad_inactive" in callee.attributes:
        return _DeclaredInactiveRule()
    rules = registered(callee)
    roles = ("augmented", "reverse") if is_reverse else ("forward",)
    if roles[0] in rules:
        return CustomRule(callee, [symbols[rules[role].root_reference.data] for role in roles])
    if "size" in rules:
        return _AllocatorRule(ObjectKind.HEAP, [rules["size"].value.data])
    if "freed" in rules:
        return _DeallocatorRule(rules["freed"].value.data)
    if "like" in rules:
        rule = RULES.exact[f"@{rules['like'].data}"]
        return _AllocatorRule(rule.origin, rule.size) if isinstance(rule, AllocationRule) else rule
    if not rules or RULES.find(op, symbols) or EXPANSIONS.find(op, symbols):
        return None
    return CustomRule(callee, [])  # It has a rule for the other mode only, which `check` reports.


def _new_pointer() -> SSAValue:
    """Returns a pointer that no op defines, for accesses that no op spells out."""
    return Block(arg_types=[POINTER]).args[0]


def read_all(op: Operation, pointer: SSAValue, memory: Memory) -> SSAValue:
    """Says that `op` may read all that `pointer` leads to, through any number of other pointers.

    Returns a node that points at all that memory, and depends on all its contents.
    """
    everywhere, contents = _new_pointer(), _new_pointer()
    for source in (pointer, contents):
        memory.derive(source, everywhere, 0, 1)
    memory.access(Access(op, everywhere, None, ConcreteType.OUTSIDE, False, contents))
    memory.compute(contents, everywhere)
    return everywhere


class _DeclaredInactiveRule(InactiveRule):
    """The rule for an inactive function with no body. It is taken to overwrite nothing active."""

    def describe(self, op: Operation, memory: Memory) -> None:
        super().describe(op, memory)
        memory.clobbers.append(op)
        for operand in op.operands:
            if holds_pointer(operand.type):
                memory.overwrite_integers(op, read_all(op, operand, memory))


def _update_allocator(op: Operation, operands: Values, memory: Memory) -> None:
    """Says that a call may change the counters of an arena that it is given."""
    for operand in operands:
        if is_pointer(operand.type):
            memory.overwrite_integers(op, operand)


class _AllocatorRule(AllocationRule):
    """The rule for a user's allocator."""

    def describe(self, op: Operation, memory: Memory) -> None:
        super().describe(op, memory)
        # An arena may hand its memory out again with no call to say so, so none is reloaded.
        memory.wiped.add(memory.allocated[op])
        _update_allocator(op, op.operands, memory)


class _DeallocatorRule(ReleaseRule):
    """The rule for a user's deallocator."""

    def describe(self, op: Operation, memory: Memory) -> None:
        super().describe(op, memory)
        others = [operand for n, operand in enumerate(op.operands) if n != self.pointer]
        _update_allocator(op, others, memory)


@dataclass(eq=False)
class CustomRule(Rule):
    """The rule for one call to a function that has the user's own derivatives.

    All that the call can write depends on all that it can read. The rule is itself the node of the
    memory analysis through which that flows. The user's code sees shadows as a caller does, so
    they are complete: they have the integers and the pointers too.
    """

    function: Operation
    adapters: list[Operation]
    """The one for forward mode or the two for reverse mode. Empty if this mode has no rule."""

    def describe(self, op: Operation, memory: Memory) -> None:
        symbols = memory.program.symbols
        self.writes = [parameter_writes(self.function, n, symbols) for n in range(len(op.operands))]
        """What the function may do to the memory behind each operand."""
        self.made = memory.new_object(ObjectKind.HEAP)
        """Whatever it allocates, and returns or stores the address of."""
        self.reached: list[SSAValue] = []
        """Nodes that point at all the memory that it can reach."""
        self.stores: list[Access] = []
        """Its writes of floats."""
        self.outputs: list[Access] = []
        """The stores that go through an operand, with that operand as their pointer."""
        memory.wiped.add(self.made)
        memory.clobbers.append(op)

        pointers = [result for result in op.results if holds_pointer(result.type)]
        if pointers or any(ModRef.UNKNOWN in writes for writes in self.writes):
            memory.point(self, self.made, ANYWHERE)
            own = _new_pointer()
            memory.derive(self, own)
            self._describe_memory(op, read_all(op, own, memory), ModRef.FLOATS, memory)
        for operand, writes in zip(op.operands, self.writes, strict=True):
            if holds_pointer(operand.type):
                everywhere = read_all(op, operand, memory)
                self._describe_memory(op, everywhere, writes, memory)
                if ModRef.FLOATS in writes and operand.type == POINTER:
                    self.outputs.append(replace(self.stores[-1], pointer=operand))
                for result in pointers:
                    memory.derive(everywhere, result)

        if not memory.program.owner[op].is_inactive:
            for source in (*self.reached, *self._with_floats(op, op.operands)):
                memory.compute(source, self)
        for result in self._with_floats(op, op.results):
            memory.compute(self, result)
        for result in pointers:
            memory.derive(self, result)

    def _with_floats(self, op: Operation, values: Values) -> list[SSAValue]:
        """Returns the values that hold floats, perhaps packed into an integer by the ABI."""
        mixed = self.function.attributes.get("xad_mixed")
        places = mixed.data.split() if isinstance(mixed, StringAttr) else ()
        packed = [op.results[0] if at == "result" else op.operands[int(at)] for at in places]
        return [value for value in values if holds_float(value.type) or value in packed]

    def _describe_memory(
        self, op: Operation, everywhere: SSAValue, writes: ModRef, memory: Memory
    ) -> None:
        """Describes what the call does to the memory that `everywhere` points at."""
        outputs = _new_pointer()

        def on_target(object: MemoryObject, _: object) -> None:
            if not memory.program.owner[op].is_inactive:
                memory.expose(object, with_shadow=True)
            if len(self.adapters) == 2:  # The user's reverse function may read it again.
                memory.retained.add(object)
            if ModRef.UNKNOWN in writes:
                memory.wiped.add(object)
            # Constant memory is taken to stay so, unless the function is seen to store floats.
            if ModRef.FLOATS in writes or (writes and object.origin is not ObjectKind.CONST):
                memory.point(outputs, object, ANYWHERE)

        self.reached.append(everywhere)
        memory.watch(everywhere, on_target)
        if writes:
            memory.overwrite_integers(op, everywhere)
            store = memory.access(Access(op, outputs, None, ConcreteType.OUTSIDE, True, self))
            if ModRef.FLOATS in writes:
                self.stores.append(store)

    def is_needed(self, op: Operation, facts: Facts) -> bool:
        """Returns whether a derivative passes through, or memory is made that needs a shadow."""
        accesses = (access for cell in self.made.cells.values() for access in cell.accesses)
        return not facts.program.owner[op].is_inactive and (
            self in facts.active
            or any(map(facts.has_shadow_address, op.results))
            or any(access.op is not op for access in accesses)
        )

    def check(self, op: Operation, facts: Facts) -> None:
        name = f"'{demangle(symbol_name(self.function))}'"
        if facts.program.owner[op].is_inactive:
            if any(map(facts.hides_active, self.stores)):
                problem = f"an inactive function has {name} overwrite active memory"
                remedy = "give it a local buffer, and copy the result out"
                raise facts.program.error_at(op, problem, remedy)
        elif not self.adapters and self.is_needed(op, facts):
            mode = "reverse" if facts.request.REVERSE else "forward"
            kind = "gradient" if facts.request.REVERSE else "derivative"
            problem = f"{name} has no body, and no rule for {mode} mode"
            raise facts.program.error_at(op, problem, f"register one with __enzyme_register_{kind}")
        elif variable := next(self._active_globals(facts), None):
            raise facts.program.error_at(
                op,
                f"{name} uses the active global '{demangle(variable)}', whose derivative its rule"
                " cannot reach",
                "pass it as an argument, or declare it inactive with __enzyme_inactive_global",
            )

    def _active_globals(self, facts: Facts) -> Iterator[str]:
        """Yields the globals by which a derivative would enter or leave the function unseen."""
        memory, symbols = facts.memory, facts.program.symbols
        given = {object: None for pointer in self.reached for object in memory.targets(pointer)}
        others = {
            object.site: object
            for object in memory.objects
            if object.origin is ObjectKind.GLOBAL and object not in given
        }
        if not others:
            return
        callbacks = [function for object in given for function in object.functions]
        for address in named_addresses([self.function, *callbacks], symbols):
            name = address.symbol_name
            if symbols[name] not in others or "xad_inactive" in symbols[name].attributes:
                continue
            cells = others[symbols[name]].cells.values()
            if (self in facts.useful and any(cell in facts.varied for cell in cells)) or (
                self in facts.varied
                and any(cell in facts.useful and not cell.writes for cell in cells)
                and ModRef.FLOATS in writes_through(address.results[0], symbols)
            ):
                yield name

    def _call_adapter(
        self, op: Operation, s: Sweep, adapter: Operation, extra: Values = ()
    ) -> tuple[Values, Values]:
        """Calls an adapter on the op's arguments, their shadows and `extra`.

        Returns its results, and the dummy shadows. One that turns out not to be needed is null.
        """
        b, symbols = s.b, s.context.symbols
        # What the adapter does not use is passed as zero, so that it need not be on the tape.
        is_used = [parameter.first_use is not None for parameter in entry(adapter).args]
        if s.facts.request.is_wide and isinstance(s, Forward):
            # The check for overlaps does a dry run of the function on these same arguments.
            is_used[: len(op.operands)] = [True] * len(op.operands)
        primals = [
            s.value(operand) if is_used[index] else b.zero(operand.type)
            for index, operand in enumerate(op.operands)
        ]
        shadows, dummies = list[SSAValue](), list[SSAValue]()
        to_free: list[tuple[SSAValue, SSAValue]] = []
        for index, operand in enumerate(op.operands):
            if not is_used[len(primals) + index]:
                shadows.append(b.zero(operand.type))
            elif lacks_shadow := _lacks_shadow(operand, s):
                is_written = bool(self.writes[index])
                dummy = _dummy_if(lacks_shadow, is_written, s)
                dummies.append(dummy)
                shadows.append(b.select(lacks_shadow, dummy, s.shadow(operand)))
                if is_written:
                    to_free.append((lacks_shadow, dummy))
            else:
                shadows.append(s.shadow(operand))
        results = b.call(adapter, [*primals, *shadows, *extra]).results
        for lacks_shadow, dummy in to_free:
            b.when(lacks_shadow, partial(free_dummy, symbols=symbols, dummy=dummy))
        return results, dummies

    def _forward(self, op: Operation, s: Forward) -> Values:
        """Writes the call in a forward sweep, and returns what the user's rule wants taped."""
        if not self.is_needed(op, s.facts):
            s.copy(op)
            return ()
        for output in self.outputs:
            if s.facts.has_shadow_address(output.pointer):
                require_shadow_if_read(output, s)
        results, dummies = self._call_adapter(op, s, self.adapters[0])
        count = len(op.results)
        for result, primal, shadow in zip(op.results, results, results[count:], strict=False):
            s.primals[result] = primal
            if result.type == POINTER:  # A pointer into const memory has no shadow either.
                for dummy in dummies:
                    shadow = s.b.select(is_in_dummy(s.b, shadow, dummy), primal, shadow)
            if s.has_shadow(result):
                s.set_shadow(result, shadow, may_be_null=True)
        return results[2 * count :]

    def tangent(self, op: Operation, s: Forward) -> None:
        self._forward(op, s)

    def augment(self, op: Operation, s: Augment) -> None:
        s.notes[op] = self._forward(op, s)

    def adjoint(self, op: Operation, s: Reverse) -> None:
        if not self.is_needed(op, s.facts):
            return
        seeds = [s.take_or_zero(result) for result in op.results]
        taped = [s.lookup(value) for value in s.first.notes[op]]
        adjoints, _ = self._call_adapter(op, s, self.adapters[1], [*seeds, *taped])
        for operand, adjoint in zip(op.operands, adjoints, strict=True):
            if holds_float(operand.type):
                s.add_adjoint(operand, adjoint)


def _lacks_shadow(operand: SSAValue, s: Sweep) -> SSAValue | None:
    """Returns a test that an operand points at data with no shadow, or None if it never does."""
    facts, b = s.facts, s.b
    if operand.type != POINTER:
        return None
    if {object.origin for object in facts.memory.targets(operand)} == {ObjectKind.FUNCTION}:
        return None
    if facts.has_shadow_address(operand) and not facts.may_lack_shadow(operand):
        return None
    primal = s.value(operand)
    is_own_shadow = b.compare("eq", s.shadow(operand), primal)
    return b.arith("andi", is_own_shadow, b.compare("ne", primal, b.zero(POINTER)))


def _dummy_if(condition: SSAValue, is_written: bool, s: Sweep) -> SSAValue:
    """Returns a dummy shadow if the condition holds, and otherwise null.

    The rule may write and read back the shadow of an output, so that gets a dummy of its own.
    """

    def make(b: Builder) -> Values:
        if is_written:
            return [new_dummy(b, s.context.symbols)]
        return [shared_dummy(b, s.context.symbols, "sink" if isinstance(s, Reverse) else "zeros")]

    (dummy,) = s.b.branch(condition, make, lambda b: [b.zero(POINTER)])
    return dummy
