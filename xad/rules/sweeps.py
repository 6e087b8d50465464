"""What a rule is, and what it can ask of the sweep that it writes into.

Forward mode is a `Forward` sweep. Reverse mode is an `Augment` sweep, which is forward mode for
addresses alone, and then a `Reverse` sweep. Inactive values have no entry in any of their tables,
so zeros stay symbolic.
"""

from collections.abc import Callable, Collection, Hashable, Iterator, Mapping
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import dataclass, field
from itertools import count
from typing import Any, TypeVar, cast

from xdsl.dialects.builtin import ArrayAttr, StringAttr, UnitAttr, f32, f64, i64
from xdsl.ir import Attribute, Block, Operation, OpResult, SSAValue

from xad.analysis.aliasing import is_undeclared
from xad.analysis.analysis_manager import Facts
from xad.analysis.memory_model import FLOAT_TYPES
from xad.analysis.points_to import Memory, Node
from xad.dialects.build import Builder, Values
from xad.dialects.layout import fields
from xad.dialects.op_info import CONSTANTS, canonical_name
from xad.dialects.types import (
    POINTER,
    is_aggregate,
    is_float,
    is_pointer,
    is_raw_pointer,
    with_element,
)
from xad.ir.addresses import base_of
from xad.ir.loops import block_of
from xad.ir.symbols import Symbols
from xad.ir.tape import Slot
from xad.pipeline_options import PipelineOptions
from xad.rules.add_adjoints import add, add_as, add_untyped
from xad.rules.request_values import RequestValues
from xad.rules.shadow_map import SHADOW_MAP, ShadowMap

T = TypeVar("T")
Bracket = Callable[["Sweep"], AbstractContextManager[None]]
Probes = Mapping[Operation, Collection[Bracket]]


class Rule:
    """How to differentiate one kind of op. This base does for one that no derivative enters."""

    is_thread_safe = False
    """Whether its adjoint takes care when other threads add to the same shadows."""

    def bracket(self) -> "Bracket | None":
        """What a request that has such an op needs around the whole of each of its sweeps."""
        return None

    def describe(self, op: Operation, memory: Memory) -> None:
        """Says how data flows through the op."""

    def can_rerun(self, op: Operation) -> bool:
        """Whether a checkpointed loop should do it again, though it is more than arithmetic."""
        return False

    def check(self, op: Operation, facts: Facts) -> None:
        """Raises an error if a derivative would be lost in the op."""

    def tangent(self, op: Operation, s: "Forward") -> None:
        """Writes the op, and the shadows of its results."""
        s.copy(op)

    def augment(self, op: Operation, s: "Augment") -> None:
        """Writes the op's part of reverse mode's first sweep."""
        self.tangent(op, s)

    def adjoint(self, op: Operation, s: "Reverse") -> None:
        """Passes the adjoints of what the op gave back to what it took."""


@dataclass
class DiffContext:
    """What the sweeps of one request share."""

    facts: Facts
    symbols: Symbols
    rule: Callable[[Operation], Rule]
    new_tape_id: Callable[[], int]
    tape_id: int
    """Names this request's tape slots."""
    options: PipelineOptions
    numbers: Iterator[int] = field(default_factory=count)
    generated: list[Operation] = field(default_factory=list)
    made: dict[Hashable, Any] = field(default_factory=dict)
    request_values: RequestValues = field(default_factory=RequestValues)
    redirected: set[SSAValue] = field(default_factory=set)
    """The pointers whose shadows, for the op that is being written, the shadow map has chosen."""
    primals: list[dict[SSAValue, SSAValue]] = field(default_factory=list)
    """Those of each forward sweep."""
    marks: Mapping[Operation, Mapping[str, Attribute]] = field(default_factory=dict)
    """Attributes for the copies of some primal ops."""
    on_entry: Callable[["Forward"], None] = lambda _: None
    """Writes what the request does first, once its parameters have their shadows."""
    probes: Probes = field(default_factory=dict)
    """The run-time checks that forward sweeps put around some primal ops, outermost first."""
    shadows_temporaries: bool = True
    """Whether memory that is allocated needs a shadow, in a sweep that is never reversed."""

    def once(self, key: Hashable, make: Callable[[], T]) -> T:
        if key not in self.made:
            self.made[key] = make()
        return self.made[key]

    def shadow_map(self, b: Builder) -> ShadowMap:
        return ShadowMap(b, self.symbols, self.request_values.use(b, SHADOW_MAP))


class Sweep:
    def __init__(self, context: DiffContext, b: Builder) -> None:
        self.context, self.facts, self.b = context, context.facts, b

    def value(self, primal: SSAValue) -> SSAValue:
        """The primal value, here."""
        raise NotImplementedError

    def shadow(self, primal: SSAValue) -> SSAValue:
        """Its tangent or its shadow address. With neither, an address is its own, all else 0."""
        raise NotImplementedError

    def values(self, primals: Values) -> list[SSAValue]:
        return [self.value(primal) for primal in primals]

    @contextmanager
    def into(self, b: Builder) -> Iterator[None]:
        outer, self.b = self.b, b
        yield
        self.b = outer

    def has_memory(self, pointer: SSAValue) -> SSAValue | None:
        """A test that a mirrored pointer does have a shadow, or None if it always has."""
        if not self.facts.may_lack_shadow(pointer) or pointer in self.context.redirected:
            return None
        base = base_of(pointer)
        return self.b.compare("ne", self.shadow(base), self.value(base))

    def tag(self, access: Operation, pointer: SSAValue, is_shadow: bool) -> None:
        """Says which other loads and stores this one, or the target of a copy, cannot touch."""
        name = "xad_writes" if canonical_name(access).startswith("llvm.mem") else "xad_alias_scope"
        number = self.facts.alias_class(pointer)
        if number is None or not self.context.options.uses("alias"):
            access.attributes.pop(name, None)
            return
        if is_shadow and number in self.facts.visible_classes:
            number = "outside"
        names = f"xad{self.context.tape_id}", f"{'shadow' if is_shadow else 'primal'} {number}"
        region = self.context.once(names, lambda: ArrayAttr(map(StringAttr, names)))
        access.attributes[name] = region


class Forward(Sweep):
    def __init__(self, context: DiffContext, b: Builder) -> None:
        super().__init__(context, b)
        self.primals: dict[SSAValue, SSAValue] = {}
        self.shadows: dict[SSAValue, SSAValue] = {}
        self._cleanups: list[Callable[[Builder], None]] = []
        context.primals.append(self.primals)

    def has_shadow(self, primal: Node) -> bool:
        return primal in self.facts.active or self.facts.has_shadow_address(primal)

    def value(self, primal: SSAValue) -> SSAValue:
        return self.primals[primal]

    @property
    def ambiguous(self) -> Collection[SSAValue]:
        """Pointers whose shadow may be a tangent. Theirs is kept as in memory: null for none."""
        return self.facts.ambiguous

    def shadow(self, primal: SSAValue) -> SSAValue:
        if primal not in self.shadows:
            return self.primals[primal] if is_pointer(primal.type) else self.b.zero(primal.type)
        shadow = self.shadows[primal]
        return self._or_primal(primal, shadow) if primal in self.ambiguous else shadow

    def shadow_to_move(self, primal: SSAValue) -> SSAValue:
        """The shadow, to be stored or handed on rather than used as an address."""
        if primal in self.ambiguous and primal in self.shadows:
            return self.shadows[primal]
        shadow = self.shadow(primal)
        if not (self.ambiguous and is_raw_pointer(primal.type)):
            return shadow
        is_own = self.b.compare("eq", shadow, self.value(primal))
        return self.b.select(is_own, self.b.zero(shadow.type), shadow)

    def set_shadow(self, primal: SSAValue, shadow: SSAValue, may_be_null: bool = False) -> None:
        """In memory and in integers, a pointer with no shadow may have null for one."""
        is_unsure = self.facts.may_lack_shadow(primal) or self.facts.may_be_mapped(primal)
        is_open = bool(self.ambiguous) or (may_be_null and is_unsure)
        if is_open and is_raw_pointer(primal.type) and primal not in self.ambiguous:
            shadow = self._or_primal(primal, shadow)
        self.shadows[primal] = shadow

    def _or_primal(self, primal: SSAValue, shadow: SSAValue) -> SSAValue:
        if self.facts.may_be_mapped(primal) and primal.type == POINTER:
            names = self.facts.memory.targets(primal)
            may_be_bound = self.facts.tracks_owners and any(map(is_undeclared, names))
            return self.context.shadow_map(self.b).find(self.value(primal), shadow, may_be_bound)
        is_null = self.b.compare("eq", shadow, self.b.zero(shadow.type))
        return self.b.select(is_null, self.value(primal), shadow)

    def copy(self, op: Operation) -> Operation:
        """Writes the primal op."""
        if op.regions:
            return self.b.insert(op.clone(self.primals))
        new = self.b.like(op, self.values(op.operands))
        new.attributes |= self.context.marks.get(op, {})
        self.primals |= zip(op.results, new.results, strict=True)
        return new

    def write(self, block: Block) -> None:
        """Writes all of a primal block but its terminator."""
        outer, self._cleanups = self._cleanups, []
        for op in list(block.ops)[:-1]:
            self.b.location = op.location
            with ExitStack() as stack:
                for probe in self.context.probes.get(op, ()):
                    stack.enter_context(probe(self))
                self.apply(self.context.rule(op), op)
        for cleanup in self._cleanups:
            cleanup(self.b)
        self._cleanups = outer

    def at_end_of_block(self, cleanup: Callable[[Builder], None]) -> None:
        self._cleanups.append(cleanup)

    def apply(self, rule: Rule, op: Operation) -> None:
        rule.tangent(op, self)


class Augment(Forward):
    def __init__(
        self, context: DiffContext, b: Builder, tape: SSAValue, is_outermost: bool
    ) -> None:
        super().__init__(context, b)
        self.tape = tape
        self.lasting_block = b.block if is_outermost else None
        """The block, if any, whose values last through the reverse sweep."""
        self._entry = self.lasting_block
        self.given: Collection[SSAValue] = ()
        """Values from around both sweeps."""
        self.blocks: dict[Block, Block] = {}
        """The copy of each primal block."""
        self.notes: dict[Hashable, Any] = {}
        """Whatever a rule wants to hand to its own adjoint."""

    def has_shadow(self, primal: Node) -> bool:
        return self.facts.has_shadow_address(primal)

    @property
    def has_lasting_stack(self) -> bool:
        return self.b.block is self._entry

    @property
    def ambiguous(self) -> Collection[SSAValue]:
        return ()

    def write(self, block: Block) -> None:
        self.blocks[block] = self.b.block
        super().write(block)

    def apply(self, rule: Rule, op: Operation) -> None:
        rule.augment(op, self)


class Reverse(Sweep):
    """The naive reverse sweep: whatever it needs of the first sweep, it takes from the tape."""

    def __init__(self, first: Augment, b: Builder, tape: SSAValue) -> None:
        super().__init__(first.context, b)
        self.first, self.tape, self.entry = first, tape, b.block
        self.adjoints: dict[SSAValue, SSAValue] = {}
        self._mirrors: dict[Block, Block] = {}
        self._recalled: dict[SSAValue, SSAValue] = {}

    def lookup(self, saved: SSAValue) -> SSAValue:
        """A value of the first sweep. It is popped in the mirror image of its own block."""
        block = block_of(saved)
        if block is self.first.lasting_block or saved in self.first.given:
            return saved
        if isinstance(saved, OpResult) and canonical_name(saved.op) in CONSTANTS:
            return self.b.like(saved.op, ()).results[saved.index]
        if saved not in self._recalled:
            slot = Slot(self.context.tape_id, next(self.context.numbers))
            at = Builder.after(saved.op) if isinstance(saved, OpResult) else Builder.at_start(block)
            slot.push(at, self.first.tape, saved)
            mirror = Builder.at_start(self._mirrors[block])
            self._recalled[saved] = slot.pop(mirror, self.tape, saved.type)
        return self._recalled[saved]

    def value(self, primal: SSAValue) -> SSAValue:
        return self.lookup(self.first.value(primal))

    def shadow(self, primal: SSAValue) -> SSAValue:
        return self.lookup(self.first.shadows.get(primal) or self.first.value(primal))

    def take_adjoint(self, primal: SSAValue) -> SSAValue | None:
        """The finished adjoint of a value, or None for zero."""
        return self.adjoints.pop(primal, None)

    def take_or_zero(self, primal: SSAValue) -> SSAValue:
        return self.take_adjoint(primal) or self.b.zero(primal.type)

    def add_adjoint(self, primal: SSAValue, adjoint: SSAValue) -> None:
        """Adds to the adjoint of a value, if it is active."""
        if primal in self.facts.active:
            known = self.adjoints.get(primal)
            self.adjoints[primal] = self.sum(primal, known, adjoint) if known else adjoint

    def sum(
        self, primal: SSAValue, x: SSAValue, y: SSAValue, *, member: int | None = None
    ) -> SSAValue:
        """Adds two adjoints of `primal`, or of one member of it."""
        b, type = self.b, x.type
        if type == f64 and self.facts.packed.holds_two_floats(primal, member):
            return add_as(b, f32, x, y)
        if is_float(type):
            return add(b, x, y)
        if is_aggregate(type):
            sums = list[SSAValue]()
            for n in range(len(fields(type))):
                outermost = n if member is None else member
                sums.append(self.sum(primal, b.extract(x, n), b.extract(y, n), member=outermost))
            return b.pack(type, sums)
        if is_pointer(type):
            numbers = (
                b.value("llvm.ptrtoint", (side,), with_element(type, i64)) for side in (x, y)
            )
            return b.value("llvm.inttoptr", (self.sum(primal, *numbers),), type)
        if unit := self.facts.scalars.float_unit(primal, type):
            return add_as(b, FLOAT_TYPES[unit], x, y)
        owner = primal.owner
        site = owner if isinstance(owner, Operation) else cast(Operation, owner.parent_op())
        return add_untyped(b, x, y, self.facts.program, site)

    def accumulate(
        self, adjoint: SSAValue, address: Values, pointer: SSAValue, is_packed: bool
    ) -> None:
        """Adds floats at a shadow of `pointer`, which other threads may be adding to as well."""
        new = self.b.op("ad.accumulate", (adjoint, *address))
        self.tag(new, pointer, is_shadow=True)
        if self.facts.program.is_concurrent:
            new.attributes["atomic"] = UnitAttr()
        if is_packed:
            new.attributes["packed"] = UnitAttr()

    def begin(self, block: Block) -> None:
        """Makes the current block the one that reverses this primal block."""
        self._mirrors[self.first.blocks[block]] = self.b.block

    def write(self, block: Block) -> None:
        self.begin(block)
        for op in list(block.ops)[-2::-1]:
            self.b.location = op.location
            self.context.rule(op).adjoint(op, self)

    @contextmanager
    def scope(self, b: Builder) -> Iterator[dict[SSAValue, SSAValue]]:
        """Writes into a nested block, and collects apart what that adds to adjoints."""
        outer, self.adjoints = self.adjoints, {}
        with self.into(b):
            yield self.adjoints
        self.adjoints = outer
