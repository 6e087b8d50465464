"""The interface of a derivative rule, and the sweeps that a rule writes its code into.

A sweep is one pass over the primal function that builds new code, by asking each op's rule for its
part. Forward mode is a single `Forward` sweep. Reverse mode is an `Augment` sweep (the forward
sweep, which runs the primal and works out shadow addresses but no tangents) and then a `Reverse`
sweep. For `y = x * x` they write:

    Forward:  y = x * x;  dy = dx * x + dx * x
    Augment:  y = x * x;  push x
    Reverse:  pop x;      dx += dy * x + dy * x

The "shadow" of a float is its tangent, and that of a pointer is the address of the memory that
holds the derivatives of what it points at. An inactive value has no entry in a sweep's tables, so
zeros stay symbolic and cost nothing.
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
from xad.dialects.marks import Mark
from xad.dialects.op_info import CONSTANTS, canonical_name
from xad.dialects.types import (
    POINTER,
    element,
    is_aggregate,
    is_float,
    is_pointer,
    is_raw_pointer,
    is_tensor,
    is_vector,
    with_element,
)
from xad.ir.addresses import base_of
from xad.ir.arrays import Size, sizes_of
from xad.ir.generics import filled, zeros_like
from xad.ir.loops import block_of
from xad.ir.symbols import Symbols
from xad.ir.tape import Slot
from xad.pipeline_options import PipelineOptions
from xad.rules.add_adjoints import add, add_as, add_tensors, add_untyped
from xad.rules.request_values import RequestValues
from xad.rules.shadow_map import SHADOW_MAP, ShadowMap

T = TypeVar("T")
Bracket = Callable[["Sweep"], AbstractContextManager[None]]
"""Writes code before and after whatever a sweep writes inside the `with` block."""
Probes = Mapping[Operation, Collection[Bracket]]
"""The brackets to put around each of some primal ops."""


def _suggest_name(value: SSAValue | None, name: str) -> None:
    if value is not None and value.name_hint is None:
        value.name_hint = name


class Rule:
    """Says how to differentiate one kind of op.

    The engine calls `describe` and `check` while it analyses a request. It then calls `tangent` in
    forward mode, or `augment` and `adjoint` in reverse mode. This base class is itself the rule for
    an op that no derivative enters: it copies the op and does nothing else.
    """

    is_thread_safe = False
    """Whether the adjoint is right even while other threads add to the same shadows."""

    def bracket(self) -> "Bracket | None":
        """Returns the code, if any, that a request with such an op needs around each sweep."""
        return None

    def describe(self, op: Operation, memory: Memory) -> None:
        """Tells the points-to analysis how values and addresses flow through the op."""

    def can_rerun(self, op: Operation) -> bool:
        """Returns whether a checkpointed loop should repeat the op despite its side effects."""
        return False

    def check(self, op: Operation, facts: Facts) -> None:
        """Raises an error if a derivative would be lost in the op."""

    def tangent(self, op: Operation, s: "Forward") -> None:
        """Writes the op, and the shadows of its results."""
        s.copy(op)

    def augment(self, op: Operation, s: "Augment") -> None:
        """Writes the op's part of the forward sweep of reverse mode."""
        self.tangent(op, s)

    def adjoint(self, op: Operation, s: "Reverse") -> None:
        """Passes the adjoints of the op's outputs back to its inputs."""


@dataclass
class DiffContext:
    """The state that all the sweeps of one request share."""

    facts: Facts
    symbols: Symbols
    rule: Callable[[Operation], Rule]
    """Looks up the rule for a primal op."""
    new_tape_id: Callable[[], int]
    tape_id: int
    """The number that tells this request's tape slots from those of other requests."""
    options: PipelineOptions
    numbers: Iterator[int] = field(default_factory=count)
    """A source of fresh numbers for tape slots and call sites."""
    generated: list[Operation] = field(default_factory=list)
    """The functions that have been written for the request."""
    made: dict[Hashable, Any] = field(default_factory=dict)
    """A cache of whatever is built once for the request. See `once`."""
    request_values: RequestValues = field(default_factory=RequestValues)
    redirected: set[SSAValue] = field(default_factory=set)
    """The pointers whose shadows, for the op that is being written, the shadow map has chosen."""
    primals: list[dict[SSAValue, SSAValue]] = field(default_factory=list)
    """For each forward sweep, its map from primal values to their copies."""
    marks: Mapping[Operation, Mapping[str, Attribute]] = field(default_factory=dict)
    """Attributes for the copies of some primal ops."""
    on_entry: Callable[["Forward"], None] = lambda _: None
    """Writes what the request does first, once its parameters have their shadows."""
    probes: Probes = field(default_factory=dict)
    """The run-time checks that forward sweeps put around some primal ops, outermost first."""
    shadows_temporaries: bool = True
    """Whether memory that is allocated needs a shadow, in a sweep that is never reversed."""

    def once(self, key: Hashable, make: Callable[[], T]) -> T:
        """Returns what `make` gave the first time that this request asked for `key`."""
        if key not in self.made:
            self.made[key] = make()
        return self.made[key]

    def shadow_map(self, b: Builder) -> ShadowMap:
        """Returns a builder of calls to the request's run-time map from addresses to shadows."""
        return ShadowMap(b, self.symbols, self.request_values.use(b, SHADOW_MAP))


class Sweep:
    """What the three sweeps have in common: a builder, and a way to reach primals and shadows."""

    def __init__(self, context: DiffContext, b: Builder) -> None:
        self.context = context
        self.facts = context.facts
        self.b = b

    def value(self, primal: SSAValue) -> SSAValue:
        """Returns the value that stands for `primal` at the builder's position."""
        raise NotImplementedError

    def shadow(self, primal: SSAValue) -> SSAValue:
        """Returns the tangent or the shadow address of `primal`.

        If it has neither, a pointer is its own shadow and anything else has zero.
        """
        raise NotImplementedError

    def values(self, primals: Values) -> list[SSAValue]:
        return [self.value(primal) for primal in primals]

    @contextmanager
    def into(self, b: Builder) -> Iterator[None]:
        """Makes the sweep write with another builder, for the length of a `with` block."""
        outer, self.b = self.b, b
        yield
        self.b = outer

    def has_memory(self, pointer: SSAValue) -> SSAValue | None:
        """Writes a run-time test that `pointer` has shadow memory, or returns None if it always
        has.

        A pointer that may be either active or const is its own shadow when it is const.
        """
        if not self.facts.may_lack_shadow(pointer) or pointer in self.context.redirected:
            return None
        base = base_of(pointer)
        return self.b.compare("ne", self.shadow(base), self.value(base))

    def tag(self, access: Operation, pointer: SSAValue, is_shadow: bool) -> None:
        """Gives an access its alias scope, so that LLVM knows which others it cannot touch.

        For a copy or a fill, the scope is that of the target alone.
        """
        is_transfer = canonical_name(access).startswith("llvm.mem")
        attribute = Mark.TARGET_SCOPE if is_transfer else "xad_alias_scope"
        scope = self.facts.alias_classes.scope(pointer, is_shadow)
        if scope is None or not self.context.options.uses("alias"):
            access.attributes.pop(attribute, None)
            return
        names = f"xad{self.context.tape_id}", scope
        access.attributes[attribute] = self.context.once(
            names, lambda: ArrayAttr(map(StringAttr, names))
        )


class Forward(Sweep):
    """The sweep of forward mode, which writes each primal op and then its tangents."""

    def __init__(self, context: DiffContext, b: Builder) -> None:
        super().__init__(context, b)
        self.primals: dict[SSAValue, SSAValue] = {}
        """The copy of each primal value."""
        self.shadows: dict[SSAValue, SSAValue] = {}
        """The tangent or shadow address of each primal value that has one."""
        self._cleanups: list[Callable[[Builder], None]] = []
        context.primals.append(self.primals)

    def has_shadow(self, primal: Node) -> bool:
        """Returns whether this sweep must work out a shadow for `primal`."""
        return primal in self.facts.active or self.facts.has_shadow_address(primal)

    def value(self, primal: SSAValue) -> SSAValue:
        return self.primals[primal]

    @property
    def ambiguous(self) -> Collection[SSAValue]:
        """The pointers that may really hold the bits of an active float, as a union's member may.

        The shadow of such a value may be a tangent, so "no shadow" is kept as it is in memory, as
        null, which is also a zero tangent.
        """
        return self.facts.ambiguous

    def shadow(self, primal: SSAValue) -> SSAValue:
        if primal not in self.shadows:
            return self._missing_shadow(primal)
        shadow = self.shadows[primal]
        return self._or_primal(primal, shadow) if primal in self.ambiguous else shadow

    def _missing_shadow(self, primal: SSAValue) -> SSAValue:
        if is_tensor(primal.type):
            return zeros_like(self.b, self.primals[primal])
        return self.primals[primal] if is_pointer(primal.type) else self.b.zero(primal.type)

    def shadow_to_move(self, primal: SSAValue) -> SSAValue:
        """Returns the shadow in the form to store or pass on, rather than to use as an address."""
        if primal in self.ambiguous and primal in self.shadows:
            return self.shadows[primal]
        shadow = self.shadow(primal)
        if not (self.ambiguous and is_raw_pointer(primal.type)):
            return shadow
        # Whoever reads this may take it for a tangent, so "no shadow" has to be zero bits.
        is_own = self.b.compare("eq", shadow, self.value(primal))
        return self.b.select(is_own, self.b.zero(shadow.type), shadow)

    def set_shadow(self, primal: SSAValue, shadow: SSAValue, may_be_null: bool = False) -> None:
        """Records the shadow of a value.

        Pass `may_be_null` if it came out of memory or an integer, where null means "no shadow".
        """
        may_be_missing = self.facts.may_lack_shadow(primal) or self.facts.may_be_mapped(primal)
        needs_null_test = bool(self.ambiguous) or (may_be_null and may_be_missing)
        if needs_null_test and is_raw_pointer(primal.type) and primal not in self.ambiguous:
            shadow = self._or_primal(primal, shadow)
        self.shadows[primal] = shadow

    def _or_primal(self, primal: SSAValue, shadow: SSAValue) -> SSAValue:
        """Replaces a null shadow by the shadow map's answer, or else by the pointer itself."""
        if self.facts.may_be_mapped(primal) and primal.type == POINTER:
            targets = self.facts.memory.targets(primal)
            may_be_bound = self.facts.tracks_owners and any(map(is_undeclared, targets))
            return self.context.shadow_map(self.b).find(self.value(primal), shadow, may_be_bound)
        is_null = self.b.compare("eq", shadow, self.b.zero(shadow.type))
        return self.b.select(is_null, self.value(primal), shadow)

    def copy(self, op: Operation) -> Operation:
        """Writes a copy of the primal op, and records its results."""
        if op.regions:
            return self.b.insert(op.clone(self.primals))
        new = self.b.like(op, self.values(op.operands))
        new.attributes |= self.context.marks.get(op, {})
        self.primals |= zip(op.results, new.results, strict=True)
        return new

    def write(self, block: Block) -> None:
        """Applies the rule of each op of a primal block, except its terminator."""
        outer, self._cleanups = self._cleanups, []
        self._name_copies(block.args)
        for op in list(block.ops)[:-1]:
            self.b.location = op.location
            with ExitStack() as stack:
                for probe in self.context.probes.get(op, ()):
                    stack.enter_context(probe(self))
                self.apply(self.context.rule(op), op)
            self._name_copies(op.results)
        for cleanup in self._cleanups:
            cleanup(self.b)
        self._cleanups = outer

    def _name_copies(self, primals: Values) -> None:
        """Calls the copy of a value `%x` by that name, and its shadow `%dx`."""
        for primal in primals:
            if name := primal.name_hint:
                _suggest_name(self.primals.get(primal), name)
                _suggest_name(self.shadows.get(primal), f"d{name}")

    def at_end_of_block(self, cleanup: Callable[[Builder], None]) -> None:
        """Schedules code for the end of the primal block that is being written."""
        self._cleanups.append(cleanup)

    def apply(self, rule: Rule, op: Operation) -> None:
        """Calls the method of `rule` that belongs to this kind of sweep."""
        rule.tangent(op, self)


class Augment(Forward):
    """The forward sweep of reverse mode, which writes the primal and its shadow addresses.

    Rules do not push values here. `Reverse.lookup` adds a push afterwards for each one that is
    needed.
    """

    def __init__(
        self, context: DiffContext, b: Builder, tape: SSAValue, is_outermost: bool
    ) -> None:
        super().__init__(context, b)
        self.tape = tape
        self.lasting_block = b.block if is_outermost else None
        """The block, if any, whose values are still in scope in the reverse sweep."""
        self._entry = self.lasting_block
        self.given: Collection[SSAValue] = ()
        """The values that are defined outside both sweeps, and so need no tape."""
        self.blocks: dict[Block, Block] = {}
        """The copy of each primal block."""
        self.notes: dict[Hashable, Any] = {}
        """Whatever a rule wants to hand to its own adjoint."""

    def has_shadow(self, primal: Node) -> bool:
        return self.facts.has_shadow_address(primal)

    @property
    def has_lasting_stack(self) -> bool:
        """Whether stack memory that is allocated here is still there in the reverse sweep."""
        return self.b.block is self._entry

    @property
    def ambiguous(self) -> Collection[SSAValue]:
        return ()  # This sweep has no tangents, so every shadow is an address.

    def write(self, block: Block) -> None:
        self.blocks[block] = self.b.block
        super().write(block)

    def apply(self, rule: Rule, op: Operation) -> None:
        rule.augment(op, self)


class Reverse(Sweep):
    """The reverse sweep, which visits the primal ops last to first and propagates adjoints.

    It is naive: whatever it needs from the forward sweep, it takes from the tape. The tape planner
    later decides what to recompute instead.
    """

    def __init__(self, first: Augment, b: Builder, tape: SSAValue) -> None:
        super().__init__(first.context, b)
        self.first = first
        """The forward sweep that this one reverses."""
        self.tape = tape
        self.entry = self.frame = b.block
        """The first block of the sweep, and that of its function."""
        self.adjoints: dict[SSAValue, SSAValue] = {}
        """The sum so far of the adjoint of each primal value."""
        self._reverse_blocks: dict[Block, Block] = {}
        self._popped: dict[SSAValue, SSAValue] = {}

    def lookup(self, saved: SSAValue) -> SSAValue:
        """Makes a value of the forward sweep available here, through the tape if need be."""
        block = block_of(saved)
        if block is self.first.lasting_block or saved in self.first.given:
            return saved
        if isinstance(saved, OpResult) and canonical_name(saved.op) in CONSTANTS:
            return self.b.like(saved.op, ()).results[saved.index]
        if saved not in self._popped:
            slot = Slot(self.context.tape_id, next(self.context.numbers))
            slot.push(Builder.after_value(saved), self.first.tape, saved)
            # The pop goes in the block that reverses the value's own block, wherever it is used,
            # so that it runs exactly as often as the push.
            start = Builder.at_start(self._reverse_blocks[block])
            self._popped[saved] = slot.pop(start, self.tape, saved.type)
        return self._popped[saved]

    def value(self, primal: SSAValue) -> SSAValue:
        return self.lookup(self.first.value(primal))

    def shadow(self, primal: SSAValue) -> SSAValue:
        return self.lookup(self.first.shadows.get(primal) or self.first.value(primal))

    def take_adjoint(self, primal: SSAValue) -> SSAValue | None:
        """Removes and returns the finished adjoint of a value, or None if it is zero."""
        adjoint = self.adjoints.pop(primal, None)
        if name := primal.name_hint:
            _suggest_name(adjoint, f"d{name}")
        return adjoint

    def take_or_zero(self, primal: SSAValue) -> SSAValue:
        """Removes and returns the finished adjoint of a value, as a constant if it is zero."""
        return self.take_adjoint(primal) or self.zero(primal)

    def zero(self, primal: SSAValue) -> SSAValue:
        """Returns a zero adjoint for a value."""
        if not is_tensor(primal.type):
            return self.b.zero(primal.type)
        return filled(self.b, self.b.zero(element(primal.type)), primal.type, self.sizes(primal))

    def sizes(self, tensor: SSAValue) -> list[Size]:
        """Returns the sizes that a primal tensor had, without saving its elements."""
        saved = self.first.value(tensor)

        def is_taped(value: SSAValue) -> bool:
            return block_of(value) in self._reverse_blocks

        sizes = sizes_of(Builder.after_value(saved) if is_taped(saved) else self.b, saved)
        return [self.lookup(n) if isinstance(n, SSAValue) and is_taped(n) else n for n in sizes]

    def add_adjoint(self, primal: SSAValue, adjoint: SSAValue) -> None:
        """Adds to the adjoint of a value, if it is active."""
        if primal in self.facts.active:
            known = self.adjoints.get(primal)
            self.adjoints[primal] = self.sum(primal, known, adjoint) if known else adjoint

    def sum(
        self, primal: SSAValue, x: SSAValue, y: SSAValue, *, member: int | None = None
    ) -> SSAValue:
        """Adds two adjoints of `primal`, or of one member of it.

        They need not have a float type, since compilers move floats about as integers and pointers.
        """
        b, type = self.b, x.type
        # An ABI may pass a pair of floats, such as a `float complex`, in one double.
        if type == f64 and self.facts.packed.holds_two_floats(primal, member):
            return add_as(b, f32, x, y)
        if is_float(type) and is_vector(type) and type == primal.type:
            lane_type = self.facts.packed.real_lane_type(primal)
            if lane_type != element(type):
                return add_as(b, lane_type, x, y)
        if is_tensor(type):
            return add_tensors(b, x, y)
        if is_float(type):
            return add(b, x, y)
        if is_aggregate(type):
            sums = list[SSAValue]()
            for index in range(len(fields(type))):
                outermost = index if member is None else member
                parts = b.extract(x, index), b.extract(y, index)
                sums.append(self.sum(primal, *parts, member=outermost))
            return b.pack(type, sums)
        if is_pointer(type):
            numbers = (
                b.value("llvm.ptrtoint", (side,), with_element(type, i64)) for side in (x, y)
            )
            return b.value("llvm.inttoptr", (self.sum(primal, *numbers),), type)
        if unit := self.facts.types.float_unit(primal, type):
            return add_as(b, FLOAT_TYPES[unit], x, y)
        owner = primal.owner
        site = owner if isinstance(owner, Operation) else cast(Operation, owner.parent_op())
        return add_untyped(b, x, y, self.facts.program, site)

    def accumulate(
        self, adjoint: SSAValue, address: Values, pointer: SSAValue, is_packed: bool
    ) -> None:
        """Adds floats at a shadow of `pointer`, which other threads may be adding to as well.

        `is_packed` says that the address may be less aligned than its floats.
        """
        new = self.b.op("ad.accumulate", (adjoint, *address))
        self.tag(new, pointer, is_shadow=True)
        if self.facts.program.is_concurrent:
            new.attributes["atomic"] = UnitAttr()
        if is_packed:
            new.attributes["packed"] = UnitAttr()

    def begin(self, block: Block) -> None:
        """Makes the current block the one that reverses this primal block."""
        self._reverse_blocks[self.first.blocks[block]] = self.b.block

    def write(self, block: Block) -> None:
        """Applies the adjoint rules of a primal block's ops but its terminator, last to first."""
        self.begin(block)
        for op in reversed(list(block.ops)[:-1]):
            self.b.location = op.location
            self.context.rule(op).adjoint(op, self)

    @contextmanager
    def scope(self, b: Builder) -> Iterator[dict[SSAValue, SSAValue]]:
        """Writes into a nested block, and yields a separate table of the adjoints that arise there.

        The caller must pass those out as results of the nested block, since they are not in scope
        after it.
        """
        outer, self.adjoints = self.adjoints, {}
        with self.into(b):
            yield self.adjoints
        self.adjoints = outer
