"""Calls to functions for which the user has registered something.

xad.enzyme.registrations says how that is noted on a function, and xad.enzyme.adapters how the
rules are called.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any, cast

from xdsl.ir import Block, Operation, SSAValue

from xad.analysis.analysis_manager import Facts
from xad.analysis.effects import ModRef, named_addresses, parameter_writes, writes_through
from xad.analysis.memory_model import ANYWHERE, Access, ConcreteType, MemoryObject, ObjectKind
from xad.analysis.points_to import Memory
from xad.dialects.build import Builder, Values
from xad.dialects.functions import (
    CALLS,
    callee_name,
    entry,
    referenced,
    symbol_name,
)
from xad.dialects.names import demangle
from xad.dialects.types import POINTER, holds_float, holds_pointer, is_pointer
from xad.engine.dummy_shadows import free_blank, is_in_blank, new_blank, shared_blank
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
    return symbols.get(callee_name(op) or "") if op.name in CALLS else None


def is_custom(op: Operation, symbols: Symbols, is_reverse: bool) -> bool:
    return (callee := _callee(op, symbols)) is not None and is_overridden(callee, is_reverse)


def expand_likeness(op: Operation, b: Builder, symbols: Symbols, is_reverse: bool) -> Values | None:
    """Keeps the call for its value, and takes the derivative of the function that it is like."""
    rules = registered(symbols[callee_name(op) or ""])
    if "like" not in rules or ("reverse" if is_reverse else "forward") in rules:
        return None
    name = rules["like"].data
    if "xad_integers_only" in op.attributes or not isinstance(
        RULES.exact[f"@{name}"], ElementaryRule
    ):
        return None
    model = Writer(b, symbols).libm(name, list(op.operands))
    return [b.value("ad.surrogate", (*mark_inactive(b.like(op, op.operands)).results, model))]


def custom_rule(op: Operation, symbols: Symbols, is_reverse: bool) -> Rule | None:
    """The rule for a call to a function whose body, if it has one, is not to be used."""
    if (callee := _callee(op, symbols)) is None:
        return None
    if "xad_inactive" in callee.attributes:
        return _Inactive()
    rules = registered(callee)
    roles = ("augmented", "reverse") if is_reverse else ("forward",)
    if roles[0] in rules:
        return Custom(callee, [symbols[rules[role].root_reference.data] for role in roles])
    if "size" in rules:
        return _Allocator(ObjectKind.HEAP, [rules["size"].value.data])
    if "freed" in rules:
        return _Deallocator(rules["freed"].value.data)
    if "like" in rules:
        rule = RULES.exact[f"@{rules['like'].data}"]
        return _Allocator(rule.origin, rule.size) if isinstance(rule, AllocationRule) else rule
    is_known = RULES.find(op, symbols) or EXPANSIONS.find(op, symbols)
    return Custom(callee, []) if rules and not is_known else None


def _any_pointer() -> SSAValue:
    """A pointer that no op makes, for accesses that no op spells out."""
    return Block(arg_types=[POINTER]).args[0]


def _reach(op: Operation, pointer: SSAValue, memory: Memory) -> SSAValue:
    """Stands for all that `op` can read by way of `pointer`, and points at all that memory."""
    everywhere, contents = _any_pointer(), _any_pointer()
    for source in (pointer, contents):
        memory.derive(source, everywhere, 0, 1)
    memory.access(Access(op, everywhere, None, ConcreteType.OUTSIDE, False, contents))
    memory.compute(contents, everywhere)
    return everywhere


class _Inactive(InactiveRule):
    """With no body to look at, it is taken to overwrite nothing that has a derivative."""

    def describe(self, op: Operation, memory: Memory) -> None:
        super().describe(op, memory)
        memory.clobbers.append(op)
        for operand in op.operands:
            if holds_pointer(operand.type):
                memory.overwrite_integers(op, _reach(op, operand, memory))


def _update_allocator(op: Operation, operands: Values, memory: Memory) -> None:
    for operand in operands:
        if is_pointer(operand.type):
            memory.overwrite_integers(op, operand)


class _Allocator(AllocationRule):
    """An arena may hand its memory out again with no call to say so: none is read twice."""

    def describe(self, op: Operation, memory: Memory) -> None:
        super().describe(op, memory)
        memory.wiped.add(memory.allocated[op])
        _update_allocator(op, op.operands, memory)


class _Deallocator(ReleaseRule):
    def describe(self, op: Operation, memory: Memory) -> None:
        super().describe(op, memory)
        _update_allocator(op, [x for n, x in enumerate(op.operands) if n != self.pointer], memory)


@dataclass(eq=False)
class Custom(Rule):
    """One call of a user's rule. All that it can write depends on all that it can read.

    The rule sees shadows as a caller does, so they are whole: integers and pointers are mirrored.
    """

    function: Operation
    adapters: list[Operation]
    """The one for forward mode or the two for reverse mode. None, if this mode has no rule."""

    def describe(self, op: Operation, memory: Memory) -> None:
        symbols, is_inactive = memory.program.symbols, memory.program.owner[op].is_inactive
        self.writes = [parameter_writes(self.function, n, symbols) for n in range(len(op.operands))]
        self.made = memory.new_object(ObjectKind.HEAP)
        """Whatever it allocates, and returns or stores the address of."""
        self.reached: list[SSAValue] = []
        self.stores: list[Access] = []
        self.outputs: list[Access] = []
        """Those of the stores that go through an operand, as if it were their pointer."""
        memory.wiped.add(self.made)
        memory.clobbers.append(op)
        pointers = [result for result in op.results if holds_pointer(result.type)]
        if pointers or any(ModRef.UNKNOWN in writes for writes in self.writes):
            memory.point(self, self.made, ANYWHERE)
            memory.derive(self, own := _any_pointer())
            self._describe_memory(op, _reach(op, own, memory), ModRef.FLOATS, memory)
        for operand, writes in zip(op.operands, self.writes, strict=True):
            if holds_pointer(operand.type):
                everywhere = _reach(op, operand, memory)
                self._describe_memory(op, everywhere, writes, memory)
                if ModRef.FLOATS in writes and operand.type == POINTER:
                    self.outputs.append(replace(self.stores[-1], pointer=operand))
                for result in pointers:
                    memory.derive(everywhere, result)
        for source in () if is_inactive else (*self.reached, *self._numbers(op, op.operands)):
            memory.compute(source, self)
        for result in self._numbers(op, op.results):
            memory.compute(self, result)
        for result in pointers:
            memory.derive(self, result)

    def _numbers(self, op: Operation, values: Values) -> list[SSAValue]:
        """Those that hold floats, perhaps packed into an integer."""
        mixed = cast(Any, self.function.attributes.get("xad_mixed"))
        places = mixed.data.split() if mixed else ()
        packed = [op.results[0] if at == "result" else op.operands[int(at)] for at in places]
        return [value for value in values if holds_float(value.type) or value in packed]

    def _describe_memory(
        self, op: Operation, everywhere: SSAValue, writes: ModRef, memory: Memory
    ) -> None:
        """Constant memory is taken to stay so, unless the function is seen to store floats."""
        outputs = _any_pointer()

        def reach(object: MemoryObject, _: object) -> None:
            if not memory.program.owner[op].is_inactive:
                memory.expose(object, with_shadow=True)
            if len(self.adapters) == 2:
                memory.retained.add(object)
            if ModRef.UNKNOWN in writes:
                memory.wiped.add(object)
            if ModRef.FLOATS in writes or (writes and object.origin is not ObjectKind.CONST):
                memory.point(outputs, object, ANYWHERE)

        self.reached.append(everywhere)
        memory.watch(everywhere, reach)
        if writes:
            memory.overwrite_integers(op, everywhere)
            store = memory.access(Access(op, outputs, None, ConcreteType.OUTSIDE, True, self))
            self.stores += [store] * (ModRef.FLOATS in writes)

    def is_needed(self, op: Operation, facts: Facts) -> bool:
        """Whether a derivative passes through, or memory is made that needs a shadow."""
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
            mode, kind = (
                ("reverse", "gradient") if facts.request.REVERSE else ("forward", "derivative")
            )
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
        memory, symbols = facts.memory, facts.program.symbols
        given = {object: None for pointer in self.reached for object in memory.targets(pointer)}
        callbacks = [o.site for o in given if o.origin is ObjectKind.FUNCTION and o.site]
        others = {
            o.site: o for o in memory.objects if o.origin is ObjectKind.GLOBAL and o not in given
        }
        for address in named_addresses([self.function, *callbacks], symbols) if others else ():
            name = referenced(address, "global_name") or ""
            if symbols[name] not in others or "xad_inactive" in symbols[name].attributes:
                continue
            cells = others[symbols[name]].cells.values()
            if (self in facts.useful and any(cell in facts.varied for cell in cells)) or (
                self in facts.varied
                and any(cell in facts.useful and not cell.writes for cell in cells)
                and ModRef.FLOATS in writes_through(address.results[0], symbols)
            ):
                yield name

    @contextmanager
    def _arguments(
        self, op: Operation, s: Sweep, adapter: Operation
    ) -> Iterator[tuple[list[SSAValue], list[SSAValue]]]:
        """The arguments and shadows for an adapter, and the blanks among those shadows."""
        b, symbols, count = s.b, s.context.symbols, len(op.operands)
        wanted = [parameter.first_use is not None for parameter in entry(adapter).args]
        primals = [s.value(x) if wanted[n] else b.zero(x.type) for n, x in enumerate(op.operands)]
        shadows, blanks = list[SSAValue](), list[SSAValue]()
        borrowed: list[tuple[SSAValue, SSAValue]] = []
        for index, x in enumerate(op.operands):
            if not wanted[count + index]:
                shadows.append(b.zero(x.type))
            elif x.type != POINTER or (lacks := _lacks_shadow(x, s)) is None:
                shadows.append(s.shadow(x))
            else:
                purpose = "sink" if isinstance(s, Reverse) else "zeros"
                blanks += b.branch(
                    lacks,
                    lambda b, n=index, purpose=purpose: [
                        new_blank(b, symbols)
                        if self.writes[n]
                        else shared_blank(b, symbols, purpose)
                    ],
                    lambda b: [b.zero(POINTER)],
                )
                shadows.append(b.select(lacks, blanks[-1], s.shadow(x)))
                borrowed += [(lacks, blanks[-1])] * bool(self.writes[index])
        yield primals + shadows, blanks
        for lacks, blank in borrowed:
            b.when(lacks, lambda b, blank=blank: free_blank(b, symbols, blank))

    def _forward(self, op: Operation, s: Forward) -> Values:
        """Gives what the first adapter returns after the results and their shadows."""
        if not self.is_needed(op, s.facts):
            s.copy(op)
            return ()
        count = len(op.results)
        for output in self.outputs:
            if s.facts.has_shadow_address(output.pointer):
                require_shadow_if_read(output, s)
        with self._arguments(op, s, self.adapters[0]) as (arguments, blanks):
            results = s.b.call(self.adapters[0], arguments).results
        for result, primal, shadow in zip(op.results, results, results[count:], strict=False):
            s.primals[result] = primal
            for blank in blanks if result.type == POINTER else ():
                shadow = s.b.select(is_in_blank(s.b, shadow, blank), primal, shadow)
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
        tape = [s.lookup(value) for value in s.first.notes[op]]
        with self._arguments(op, s, self.adapters[1]) as (arguments, _):
            adjoints = s.b.call(self.adapters[1], [*arguments, *seeds, *tape]).results
        for operand, adjoint in zip(op.operands, adjoints, strict=True):
            if holds_float(operand.type):
                s.add_adjoint(operand, adjoint)


def _lacks_shadow(pointer: SSAValue, s: Sweep) -> SSAValue | None:
    """A test that it points at data that has no shadow, or None if it never does."""
    facts, b = s.facts, s.b
    if {object.origin for object in facts.memory.targets(pointer)} == {ObjectKind.FUNCTION}:
        return None
    if facts.has_shadow_address(pointer) and not facts.may_lack_shadow(pointer):
        return None
    primal = s.value(pointer)
    is_own_shadow = b.compare("eq", s.shadow(pointer), primal)
    return b.arith("andi", is_own_shadow, b.compare("ne", primal, b.zero(POINTER)))
