"""Finds caches: memory from before the request, in which an active value is looked up.

A *lookup* compares an active value with a *key* that the request's code also stores from active
values. It belongs to a cache if it decides between computing a value and using a remembered one.
A constant table has no such stores, and a model's state is compared for order, not for equality.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import NamedTuple, cast

from xdsl.ir import Block, Operation, OpResult, SSAValue

from xad.analysis.analysis_manager import Facts
from xad.analysis.memory_model import Access, ConcreteType, MemoryLocation, MemoryObject, ObjectKind
from xad.analysis.points_to import Node
from xad.dialects.functions import callee_name
from xad.dialects.op_info import (
    LOADS,
    canonical_name,
    constant_of,
    integer_of,
    producer,
)
from xad.dialects.ops import (
    CmpFOp,
    CmpIOp,
    IfOp,
)
from xad.dialects.types import bits, is_float, is_integer, is_vector
from xad.engine.losses.flows import (
    blocks_around,
    copy_source,
    decided_by,
    holds_varied,
    writes_varied,
)
from xad.graphs import reachable
from xad.ir.addresses import arms

COMPARES_MEMORY = ("memcmp", "bcmp")
PLAIN_WRITES = ("llvm.store", "memref.store", "llvm.memcpy", "llvm.memmove", "llvm.memset")
GAPS = ("arith.subf", "arith.divf")
LARGEST_TOLERANCE = 1e-5
"""A wider band round a remembered value is taken to be part of the model."""
_CONVERSIONS = ("arith.extf", "arith.truncf")
_ROUNDINGS = ("arith.fptosi", "arith.fptoui", "llvm.fptosi.sat", "llvm.fptoui.sat")
_MAGNITUDES = ("llvm.fabs", "math.absf")
_SCALINGS = (*_CONVERSIONS, "arith.mulf", "arith.divf")
_SUMS = ("arith.addf", "llvm.fmuladd", "arith.select")


class Lookup(NamedTuple):
    """A comparison, a difference or a ratio that is compared, or a call of `memcmp`."""

    op: Operation
    key: SSAValue
    wanted: SSAValue
    reads: Collection[Access]
    """The reads from which the key comes."""
    writes: Collection[Access]
    """The writes that may have stored it."""


@dataclass
class Cache:
    """One cache, with its lookups and the decisions that follow from them."""

    fills: Collection[Access]
    """The writes of the values that it remembers."""
    lookups: list[Lookup] = field(default_factory=list[Lookup])
    hits: dict[Operation, bool] = field(default_factory=dict[Operation, bool])
    """The branches and selections that a lookup decides, each with its condition on a hit."""


def _writers(cells: Iterable[MemoryLocation]) -> dict[Access, None]:
    """Returns the writes that may reach these reads."""
    written = dict.fromkeys(write for cell in cells for write in cell.opposite)
    return dict.fromkeys(access for cell in written for access in cell.accesses)


def is_scalar(value: SSAValue) -> bool:
    """Returns whether a value could be a key: one float, or an integer of 32 to 64 bits."""
    type = value.type
    return not is_vector(type) and (is_float(type) or (is_integer(type) and 32 <= bits(type) <= 64))


class Lookups:
    """The search for the caches of one request."""

    def __init__(self, facts: Facts) -> None:
        self.facts, self.memory = facts, facts.memory
        self.origins = cache(self._find_origins)
        self._fills_behind = cache(self._find_fills_behind)

    @cached_property
    def _rounded(self) -> Collection[Node]:
        """The integers that are made from varied floats."""
        ops = (
            op
            for op in self.facts.program.owner
            if canonical_name(op) in _ROUNDINGS
            or "lround" in (callee_name(op) or canonical_name(op))
        )
        return self.facts.after(op.results[0] for op in ops if op.operands[0] in self.facts.varied)

    def _is_older(self, object: MemoryObject) -> bool:
        """Returns whether an object is the program's own, predates the request and can change."""
        if self.memory.is_blurred(object):  # Every comparison would pass for a lookup in it.
            return False
        is_fixed = object.origin in (ObjectKind.CONSTANT, ObjectKind.FUNCTION)
        is_theirs = object.root in (self.memory.unknown, self.memory.text)
        return not (object.is_allocated or is_fixed or is_theirs)

    def _may_hold_key(self, cell: MemoryLocation) -> bool:
        """Returns whether a location may hold an old key. An array with a shadow is an input."""
        object = cell.object
        is_array = object.origin is ObjectKind.DUP and bool(cell.place.stride or object.depth)
        return self._is_older(object) and not is_array

    @cached_property
    def _possible_keys(self) -> Collection[Node]:
        """The nodes that may have the bits of an old key."""

        def later(node: Node) -> Iterator[Node]:
            return (x for x in self.memory.successors.get(node, ()) if self._keeps_bits(node, x))

        cells = (c for object in self.memory.objects for c in object.cells.values() if not c.writes)
        return reachable(filter(self._may_hold_key, cells), later)

    def stores_active_key(self, write: Access) -> bool:
        return writes_varied(self.facts, write) or write.value in self._rounded

    def _is_active_key(self, value: SSAValue) -> bool:
        """Returns whether a value is a varied float, its bits, or an integer rounded from one."""
        if is_float(value.type):
            return value in self.facts.varied
        is_bits = value in self.facts.varied and self.facts.types.float_unit(value, value.type)
        return bool(is_bits) or value in self._rounded

    def _keeps_bits(self, source: Node, target: Node) -> bool:
        """Returns whether an edge moves a value unchanged, to a register or to the stack."""
        if isinstance(target, MemoryLocation):
            object = target.object
            return object.origin is ObjectKind.STACK and not self.memory.is_blurred(object)
        if isinstance(target, SSAValue) and producer(target, *_CONVERSIONS, *LOADS):
            return True
        return source in self.memory.same_bits.get(target, ())

    def _find_origins(self, value: Node) -> Collection[Node]:
        """Returns the nodes that a value's bits come from, through registers and the stack."""

        def earlier(node: Node) -> Iterator[Node]:
            return (x for x in self.facts.predecessors.get(node, ()) if self._keeps_bits(x, node))

        return reachable([value], earlier)

    def cells_of(self, value: Node) -> list[MemoryLocation]:
        """Returns the reads, other than of the stack, whose bits a value may have."""
        cells = (node for node in self.origins(value) if isinstance(node, MemoryLocation))
        return [cell for cell in cells if cell.object.origin is not ObjectKind.STACK]

    # Lookups

    def _candidates(self) -> Iterator[Lookup]:
        """Yields each op that compares an active value with a possible key."""
        orderings = defaultdict[frozenset[Access], list[tuple[Lookup, bool]]](list)
        for op, function in self.facts.program.owner.items():
            name = canonical_name(op)
            if function.is_inactive:
                continue
            if callee_name(op) in COMPARES_MEMORY and len(op.operands) == 3:
                yield from self._in_memory(op)
            elif name in GAPS:
                if op.results[0] in self.facts.varied and _tests_of(op):
                    yield from filter(self._stores_what_it_wants, self._sides(op))
            elif isinstance(op, CmpFOp):
                predicate = op.predicate_name[1:]
                for lookup in self._sides(op):
                    if predicate in ("eq", "ne"):
                        yield lookup
                    elif predicate in ("lt", "le", "gt", "ge") and _is_in_table(lookup):
                        is_key_first = lookup.key is op.lhs
                        asks_if_below = (predicate in ("lt", "ge")) == is_key_first
                        orderings[frozenset(lookup.writes)].append((lookup, asks_if_below))
            elif name in ("llvm.ucmp", "llvm.scmp") or (
                isinstance(op, CmpIOp) and op.predicate_name in ("eq", "ne")
            ):
                yield from self._sides(op)
        for found in orderings.values():  # A tree finds a key to be neither below nor above.
            if len({asks_if_below for _, asks_if_below in found}) == 2:
                yield from (lookup for lookup, _ in found)

    def _sides(self, op: Operation) -> Iterator[Lookup]:
        """Yields a lookup for each operand of a comparison that may be the key."""
        if not all(is_scalar(x) and constant_of(x) is None for x in op.operands):
            return
        for key, wanted in (op.operands, op.operands[::-1]):
            if key not in self._possible_keys or not self._is_active_key(wanted):
                continue
            # A loop may carry the key in a register, and put what was wanted in its place.
            others = set(self.cells_of(wanted))
            cells = [
                cell
                for cell in self.cells_of(key)
                if cell not in others and (cell.object.is_allocated or self._may_hold_key(cell))
            ]
            if not any(map(self._may_hold_key, cells)):
                continue
            writes = _writers(cells)
            is_apart = writes.keys().isdisjoint(_writers(others))
            if is_apart and any(map(self.stores_active_key, writes)):
                yield Lookup(op, key, wanted, self._reads_of(key, cells), writes)

    def _reads_of(self, key: SSAValue, cells: Iterable[MemoryLocation]) -> list[Access]:
        """Returns the loads, and the copies to the stack, that take a key out of these cells."""
        loads = {x.op for x in self.origins(key) if isinstance(x, OpResult)}
        reads = dict.fromkeys(read for cell in cells for read in cell.accesses)
        return [read for read in reads if read.op in loads or read.value is None]

    def _in_memory(self, op: Operation) -> Iterator[Lookup]:
        """Yields a lookup for each operand of `memcmp` that may point at the key."""
        size = integer_of(op.operands[2])
        objects = (object for side in op.operands[:2] for object in self.memory.targets(side))
        if any(o.root is self.memory.text or o.origin is ObjectKind.CONSTANT for o in objects):
            return  # It compares strings.
        for key, wanted in (op.operands[:2], op.operands[1::-1]):
            near = [c for o, at in self.memory.targets(key).items() for c in o.near(at, size)]
            writes = dict.fromkeys(a for cell in near if cell.writes for a in cell.accesses)
            if (
                any(
                    self._is_older(o) and o.origin is not ObjectKind.DUP
                    for o in self.memory.targets(key)
                )
                and any(map(self.stores_active_key, writes))
                and holds_varied(self.facts, self.memory.targets(wanted))
            ):
                yield Lookup(op, key, wanted, (), writes)

    def _stores_what_it_wants(self, lookup: Lookup) -> bool:
        """Returns whether the value that is looked up is also what is stored as a key."""

        def sources(write: Access) -> Iterable[Node]:
            source = copy_source(self.memory, write)
            return source.cells if source else self.origins(write.value)

        def name(node: Node) -> Node:
            return node.object if isinstance(node, MemoryLocation) else node

        wanted = set(map(name, self.origins(lookup.wanted)))
        return any(name(node) in wanted for write in lookup.writes for node in sources(write))

    # Caches

    def _is_remembered(self, read: Access) -> bool:
        """Returns whether an access reads older memory, and an output depends on what it reads."""
        if read.writes:
            return False
        cells = [cell for cell in read.cells if self._is_older(cell.object)]
        nodes = cells if read.value is None else [read.value]
        return bool(cells) and any(node in self.facts.useful_as_floats for node in nodes)

    def _fills_of(self, ops: Iterable[Operation]) -> list[Access]:
        """Returns the varied writes of the remembered values that these ops may read."""
        accesses = (access for op in ops for access in self.memory.accesses.get(op, ()))
        cells = dict.fromkeys(
            c for read in filter(self._is_remembered, accesses) for c in read.cells
        )
        return [write for write in _writers(cells) if writes_varied(self.facts, write)]

    @cached_property
    def _fills_within(self) -> dict[Block, set[Access]]:
        """For each block, the writes of remembered values that it may run, also through calls."""
        found = defaultdict[Block, set[Access]](set)
        for fill in self._fills_of(self.memory.accesses):
            for block in blocks_around(self.facts, [fill.op]):
                found[block].add(fill)
        return found

    def _find_fills_behind(self, value: SSAValue) -> set[Access]:
        """Returns the writes of the remembered values that `value` may be."""
        return set(self._fills_of(x.op for x in self.origins(value) if isinstance(x, OpResult)))

    def _cache_of(self, lookup: Lookup) -> Cache:
        """Returns the cache of one lookup. It has no hits if the lookup belongs to none.

        A hit is the side of a branch that stores no remembered value where the other side does, or
        the side of a choice that gives a remembered value where the other does not.
        """
        starts = _tests_of(lookup.op) if canonical_name(lookup.op) in GAPS else lookup.op.results
        decided = decided_by(self.facts, starts)
        keys = set[Access]()
        if not _is_exact(lookup.op):  # Then a key is not interchangeable with what is wanted.
            keys = {write for write in lookup.writes if write.value is not None}
        fills, hits = set[Access](), dict[Operation, bool]()
        for branch in (op for op in decided if isinstance(op, IfOp)):
            yes, no = (self._fills_within[arm.block] - keys for arm in branch.regions)
            if bool(yes) != bool(no):
                fills |= yes | no
                hits[branch] = not yes
        conditions = (x for x in decided if isinstance(x, SSAValue))
        for choice in dict.fromkeys(use.operation for x in conditions for use in x.uses):
            is_choice = (
                canonical_name(choice) in ("scf.if", "arith.select")
                and choice.operands[0] in decided
            )
            for result in choice.results if is_choice and choice not in hits else ():
                if is_scalar(result) and result in self.facts.useful_as_floats:
                    yes, no = (
                        self._fills_behind(arm).difference(lookup.writes) for arm in arms(result)
                    )
                    if bool(yes) != bool(no):
                        fills.update(yes, no)
                        hits[choice] = bool(yes)
        return Cache(fills, [lookup], hits)

    def caches(self) -> Collection[Cache]:
        """Returns the caches. Lookups that guard the same writes belong to one."""
        found: dict[frozenset[Access], Cache] = {}
        for lookup in filter(_is_plain, self._candidates()):
            new = self._cache_of(lookup)
            if not new.hits:
                continue
            known = found.setdefault(frozenset(new.fills), new)
            if known is not new:
                known.lookups.append(lookup)
                known.hits |= new.hits
        return found.values()


def _is_in_table(lookup: Lookup) -> bool:
    """Returns whether the key is an element of an array or of a linked structure."""
    cells = (cell for read in lookup.reads for cell in read.cells)
    return any(cell.place.stride or cell.object.depth for cell in cells)


def _is_plain(lookup: Lookup) -> bool:
    """Returns whether probes can follow the keys, which they cannot if a library writes them."""
    whole = (ConcreteType.INTEGER, ConcreteType.POINTER)
    return all(
        canonical_name(write.op) in PLAIN_WRITES or write.scalar in whole for write in lookup.writes
    )


def _is_exact(lookup: Operation) -> bool:
    """Returns whether a lookup tests for equality, and not for order or nearness."""
    if isinstance(lookup, CmpFOp):
        return lookup.predicate_name[1:] in ("eq", "ne")
    return canonical_name(lookup) not in GAPS


def _users(value: SSAValue) -> list[Operation]:
    return [use.operation for use in value.uses]


def _is_magnitude(op: Operation) -> bool:
    """Returns whether an op takes an absolute value or a square."""
    is_product = canonical_name(op) in ("arith.mulf", "llvm.fmuladd")
    return canonical_name(op) in _MAGNITUDES or (is_product and op.operands[0] is op.operands[1])


def _scaled(value: SSAValue) -> Iterator[SSAValue]:
    return (
        op.results[0]
        for op in _users(value)
        if canonical_name(op) in _SCALINGS and not _is_magnitude(op)
    )


def _gathered(value: SSAValue) -> Iterator[SSAValue]:
    """Yields the next steps from one magnitude towards a norm."""
    for use in value.uses:
        user, name = use.operation, canonical_name(use.operation)
        if name in (*_SCALINGS, *_SUMS) or "sqrt" in name or "maxnum" in name:
            yield from user.results
        elif name in ("scf.yield", "scf.condition"):
            # The first operand of a condition is no result of the loop.
            index = use.index - 1 if name == "scf.condition" else use.index
            yield from cast(Operation, user.parent_op()).results[index : index + 1]


def _tests_of(gap: Operation) -> list[SSAValue]:
    """Returns the tests of whether a difference is zero or tiny, or a ratio nearly one."""
    starts = list(gap.results)
    if canonical_name(gap) == "arith.divf":
        sums = (
            op for op in _users(starts[0]) if canonical_name(op) in ("arith.addf", "arith.subf")
        )
        starts = [op.results[0] for op in sums if {1, -1} & set(map(constant_of, op.operands))]
    users = [op for value in reachable(starts, _scaled) for op in _users(value)]
    norms = reachable((op.results[0] for op in users if _is_magnitude(op)), _gathered)
    tests = [
        use.operation
        for norm in norms
        for use in norm.uses
        if isinstance(use.operation, CmpFOp)
        if (constant_of(use.operation.operands[1 - use.index]) or 0) <= LARGEST_TOLERANCE
    ]
    tests += (
        op
        for op in users
        if isinstance(op, CmpFOp) and _is_exact(op) and 0 in map(constant_of, op.operands)
    )
    return [test.results[0] for test in tests]
