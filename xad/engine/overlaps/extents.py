"""Code that estimates, on entry to a request, which bytes it will use under each name.

It works out the addresses of accesses in the first iteration of every loop, and in the last. Those
are the ends of nearly all arrays. An estimate covers only bytes that the function really uses, so
that arrays which merely adjoin are never taken to overlap.
"""

from collections.abc import Callable, Hashable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import islice
from typing import NamedTuple, cast

from xdsl.dialects.builtin import SymbolRefAttr, i1, i64
from xdsl.ir import Attribute, Block, BlockArgument, Operation, OpResult, SSAValue

from xad.analysis.cells import DEEPEST_POINTEE, Access, Object, Origin
from xad.analysis.facts import Facts
from xad.analysis.provenance import Argument
from xad.dialects import loops
from xad.dialects.addresses import arms, displacement, symbol_at
from xad.dialects.arrays import dimensions
from xad.dialects.build import Builder
from xad.dialects.descriptors import pointer_to
from xad.dialects.functions import call_arguments, symbol_name
from xad.dialects.layout import size_of
from xad.dialects.meaning import integer_of, is_plain_load, is_plain_store, is_pure, kind, producer
from xad.dialects.types import POINTER, contents, is_integer, is_memref, is_vector

_FIRST_PAGE = 4096
_UNMEASURED = 32
"""The bytes counted for an access whose address cannot be had: the least that malloc spaces by."""
_MOST_ACCESSES, _MOST_CHOICES, _DEEPEST = 100, 4, 100
_FLAGS = ("overflowFlags", "isExact", "isDisjoint", "nonNeg")
_DIVISIONS = ("arith.divsi", "arith.divui", "arith.remsi", "arith.remui")


@dataclass
class Extent:
    """One block of memory, in integers. A name may stand for several, such as a matrix's rows."""

    name: Object
    base: SSAValue
    """The pointer that the function is given, or loads."""
    distance: SSAValue
    """From the block to the shadow that the caller gave it, or 0."""
    low: SSAValue
    high: SSAValue


class _Number(NamedTuple):
    value: SSAValue
    is_exact: bool = True
    """Whether the function has this very value. If not, it must not lead to a load."""


class _Address(NamedTuple):
    name: Object
    base: SSAValue
    distance: SSAValue
    offset: _Number | None
    """From `base`, if it is known."""


class Extents:
    def __init__(self, facts: Facts, b: Builder, arguments: Mapping[SSAValue, Argument]) -> None:
        """`arguments` has the values, where `b` writes, of the parameters of the root."""
        self.facts, self.b, self.arguments = facts, b, arguments
        self._written: dict[Hashable, SSAValue] = {}

    def once(self, key: Hashable, write: Callable[[], SSAValue]) -> SSAValue:
        """Equal computations share one value, which also shows two pointers to be the same."""
        if key not in self._written:
            self._written[key] = write()
        return self._written[key]

    def constant(self, number: int, type: Attribute = i64) -> SSAValue:
        return self.once((number, type), lambda: self.b.constant(number, type))

    def arith(self, name: str, lhs: SSAValue, rhs: SSAValue | int) -> SSAValue:
        rhs = self.constant(rhs, lhs.type) if isinstance(rhs, int) else rhs
        if integer_of(rhs) == {"addi": 0, "muli": 1}.get(name, "none"):
            return lhs
        return self.once((name, lhs, rhs), lambda: self.b.arith(name, lhs, rhs))

    def compare(self, predicate: str, lhs: SSAValue, rhs: int) -> SSAValue:
        return self.once((predicate, lhs, rhs), lambda: self.b.compare(predicate, lhs, rhs))

    def select(self, condition: SSAValue, yes: SSAValue, no: SSAValue) -> SSAValue:
        if integer_of(condition):
            return yes
        return self.once((condition, yes, no), lambda: self.b.select(condition, yes, no))

    def both(self, first: SSAValue, second: SSAValue) -> SSAValue:
        """`second` may be poison where `first` does not hold."""
        return self.select(first, second, self.constant(0, i1))

    def word(self, value: SSAValue) -> SSAValue:
        return self.once(("word", value), lambda: self.b.resize(value, i64))

    def load(self, address: SSAValue, type: Attribute, condition: SSAValue) -> SSAValue:
        """The value at `address` if `condition` holds and it is not near null, or else 0."""

        def read(b: Builder) -> list[SSAValue]:
            return [b.load(b.value("llvm.inttoptr", [address], POINTER), type)]

        is_safe = self.both(condition, self.compare("uge", address, _FIRST_PAGE))
        return self.once(
            ("load", address, type, is_safe),
            lambda: self.b.branch(is_safe, read, lambda b: [b.zero(type)])[0],
        )

    def distance(self, address: SSAValue, shadow: SSAValue) -> SSAValue:
        gap = self.arith("subi", shadow, address)
        return self.select(self.compare("ne", shadow, 0), gap, self.constant(0))

    def of(self, name: Object, among: int) -> list[Extent]:
        """The blocks that go by this name. `among` names share the effort that is spent."""
        if whole := self._whole(name):
            return [whole]
        found = {start.base: self._empty(start) for start in self.start(name)}
        accesses = {a.pointer: a for cell in name.cells.values() for a in cell.accesses}
        chosen = _spread(list(accesses.values()), max(2, _MOST_ACCESSES // among))
        for corner in (_Corner(self, name, is_last) for is_last in (False, True)):
            for access in chosen:
                for address in corner.addresses(access.pointer):
                    if address.name is name:
                        extent = found.setdefault(address.base, self._empty(address))
                        self._cover(extent, address, access, corner)
        return list(found.values())

    def _empty(self, address: _Address) -> Extent:
        low, high = self.constant(-1), self.constant(0)
        return Extent(address.name, address.base, address.distance, low, high)

    def _cover(self, extent: Extent, address: _Address, access: Access, corner: "_Corner") -> None:
        size = _Number(self.constant(access.size)) if access.size else None
        if size is None and kind(access.op).startswith("llvm.mem"):
            size = corner.number(access.op.operands[2])
        start = self.arith("addi", address.base, address.offset.value if address.offset else 0)
        is_measured = size is not None and address.offset is not None
        length = self.word(size.value) if size and is_measured else self.constant(_UNMEASURED)
        is_used = corner.reached(cast(Block, access.op.parent)).value
        low = self.select(is_used, start, self.constant(-1))
        high = self.select(is_used, self.arith("addi", start, length), self.constant(0))
        extent.low = self.arith("minui", extent.low, low)
        extent.high = self.arith("maxui", extent.high, high)

    def start(self, name: Object) -> list[_Address]:
        """The address of an argument or a global."""
        if isinstance(name.label, str):
            variable = name.label
            base = self.once(variable, lambda: self.word(self.b.address(variable)))
            return [_Address(name, base, self.constant(0), _Number(self.constant(0)))]
        if name.label is None:
            return []
        argument = self.arguments[self.facts.program.root.body.args[name.label]]
        return [self.given(name, argument)] if argument.primal.type == POINTER else []

    def given(self, name: Object, argument: Argument) -> _Address:
        base, zero = self.word(argument.primal), self.constant(0)
        distance = self.distance(base, self.word(argument.shadow)) if argument.shadow else zero
        return _Address(name, base, distance, _Number(zero))

    def _whole(self, name: Object) -> Extent | None:
        """The extent of a global or a memref, whose type gives it."""
        b = self.b
        if name.origin is Origin.GLOBAL and name.site and name.site.name != "memref.global":
            (start,) = self.start(name)
            end = self.arith("addi", start.base, size_of(name.site.properties["global_type"]))
            return Extent(name, start.base, start.distance, start.base, end)
        if name.origin is Origin.GLOBAL and name.site:
            symbol = name.site.properties["type"], SymbolRefAttr(symbol_name(name.site))
            argument = Argument(b.value("memref.get_global", (), symbol[0], name=symbol[1]), None)
        elif isinstance(name.label, int):
            argument = self.arguments[self.facts.program.root.body.args[name.label]]
        else:
            return None
        memref, shadow = argument
        if not is_memref(memref.type):
            return None
        lasts = [b.arith("subi", size, 1) for size in dimensions(b, memref)]
        firsts = [b.constant(0)] * len(lasts)
        first, last = (self.word(pointer_to(b, [memref, *at])) for at in (firsts, lasts))
        end = self.arith("addi", self.arith("maxui", first, last), size_of(contents(memref.type)))
        distance = self.constant(0)
        if shadow:
            origin = [b.constant(0)] * len(dimensions(b, shadow))
            distance = self.distance(first, self.word(pointer_to(b, [shadow, *origin])))
        return Extent(name, first, distance, self.arith("minui", first, last), end)


def _spread(accesses: list[Access], most: int) -> list[Access]:
    """At most so many of them, from all over the function."""
    return accesses[:: -(-len(accesses) // most) or 1]


class _Corner:
    """The function's integers and pointers when each loop is in its first iteration, or its last.

    A function with several callers is taken to be called from where it is given `name`.
    """

    def __init__(self, extents: Extents, name: Object, is_last: bool) -> None:
        self.out, self.facts, self.name, self.is_last = extents, extents.facts, name, is_last
        self._numbers: dict[SSAValue, _Number | None] = {}
        self._addresses: dict[SSAValue, list[_Address]] = {}
        self._depth = 0
        self.reached = cache(self._reached)

    def number(self, value: SSAValue) -> _Number | None:
        if value not in self._numbers and self._depth < _DEEPEST:
            self._numbers[value] = None  # What depends on itself is unknown.
            self._depth += 1
            self._numbers[value] = self._number(value)
            self._depth -= 1
        return self._numbers.get(value)

    def addresses(self, pointer: SSAValue) -> list[_Address]:
        """The addresses among which a pointer into the caller's memory may be."""
        if pointer not in self._addresses and self._depth < _DEEPEST and pointer.type == POINTER:
            self._addresses[pointer] = []
            self._depth += 1
            self._addresses[pointer] = list(islice(self._pointer(pointer), _MOST_CHOICES))
            self._depth -= 1
        return self._addresses.get(pointer, [])

    def _reached(self, block: Block) -> _Number:
        """Whether the block runs. A condition that cannot be had counts as true, but not exact."""
        out, owner = self.out, cast(Operation, block.parent_op())
        if owner.name == "func.func":
            site = self._site(block)
            return self.reached(cast(Block, site.parent)) if site else _Number(out.constant(1, i1))
        outer = self.reached(cast(Block, owner.parent))
        if owner.name not in ("scf.if", "scf.for"):
            return outer
        known = self.number(
            owner.operands[0] if owner.name == "scf.if" else loops.trip_count(owner)
        )
        if known is None:
            return _Number(outer.value, is_exact=False)
        if owner.name == "scf.for":
            holds = out.compare("sgt", known.value, 0)
        else:
            holds = out.compare("ne" if block is loops.body(owner) else "eq", known.value, 0)
        return _Number(out.both(outer.value, holds), outer.is_exact and known.is_exact)

    def _site(self, body: Block) -> Operation | None:
        """The call of the function with this body, or None for the root."""
        program, memory = self.facts.program, self.facts.memory
        function = program.owner[cast(Operation, body.first_op)]
        if function is program.root:
            return None
        # A call that comes later in the program might lead back here, by recursion.
        earlier = program.functions[: program.functions.index(function)]
        sites = [site for site in function.sites if program.owner[site] in earlier]
        given = (s for s in sites if any(self.name in memory.targets(x) for x in s.operands))
        return next(given, sites[0])

    def _passed(self, parameter: BlockArgument) -> SSAValue | None:
        site = self._site(parameter.block)
        return call_arguments(site)[parameter.index] if site else None

    def _number(self, value: SSAValue) -> _Number | None:
        if value.type == POINTER:
            return self._number_of_pointer(value)
        if not is_integer(value.type) or is_vector(value.type):
            return None
        if isinstance(value, BlockArgument):
            return self._number_of_argument(value)
        op = cast(OpResult, value).op
        if (known := integer_of(value)) is not None:
            return _Number(self.out.constant(known, value.type))
        if op.name == "llvm.ptrtoint":
            return self.number(op.operands[0]) if value.type == i64 else None
        if op.name == "llvm.load":
            return self._loaded_number(op)
        if op.name == "scf.if":
            arms = (loops.terminator(r.block).operands[op.results.index(value)] for r in op.regions)
            return self._apply("arith.select", [op.operands[0], *arms], value.type, {})
        if is_pure(op) and not op.name.endswith("call") and len(op.results) == 1:
            name = "arith.cmpi" if op.name == "llvm.icmp" else op.name
            return self._apply(name, list(op.operands), value.type, op.properties, kind(op))
        return None

    def _apply(
        self,
        name: str,
        operands: list[SSAValue],
        type: Attribute,
        properties: Mapping[str, Attribute],
        meaning: str = "",
    ) -> _Number | None:
        """An op on integers, made safe to run on whatever they turn out to be."""
        out, known = self.out, list[_Number]()
        for operand in operands:
            if (number := self.number(operand)) is None:
                return None
            known.append(number)
        values = [number.value for number in known]
        if meaning in _DIVISIONS:
            values[1] = out.arith("maxsi", values[1], 1)
        kept = {key: attribute for key, attribute in properties.items() if key not in _FLAGS}
        result = out.once(
            (name, *values, type, *kept.values()), lambda: out.b.value(name, values, type, **kept)
        )
        return _Number(result, all(number.is_exact for number in known))

    def _number_of_pointer(self, pointer: SSAValue) -> _Number | None:
        if integer_of(pointer) == 0:
            return _Number(self.out.constant(0))
        match self.addresses(pointer):
            case [_Address(_, base, _, _Number(offset, is_exact))]:
                return _Number(self.out.arith("addi", base, offset), is_exact)
        return None

    def _number_of_argument(self, value: BlockArgument) -> _Number | None:
        out, owner = self.out, cast(Operation, value.block.parent_op())
        if owner.name == "func.func":
            passed = self._passed(value)
            return self.number(passed) if passed else _Number(out.arguments[value].primal)
        if owner.name not in loops.LOOPS:
            return None
        iteration = self._iteration(owner)
        if value is loops.counter(owner):
            return iteration
        carried = next(c for c in loops.carried(owner) if c.current is value)
        start = self.number(carried.initial)
        if iteration and integer_of(iteration.value) == 0:
            return start
        add = producer(carried.next, "arith.addi")
        if not (start and iteration and add and add.operands[0] is value):
            return None
        if loops.is_inside(add.operands[1], owner) and integer_of(add.operands[1]) is None:
            return None
        if (step := self.number(add.operands[1])) is None:
            return None
        steps = out.once((iteration, value.type), lambda: out.b.resize(iteration.value, value.type))
        total = out.arith("addi", start.value, out.arith("muli", steps, step.value))
        return _Number(total, start.is_exact and step.is_exact and iteration.is_exact)

    def _iteration(self, loop: Operation) -> _Number | None:
        """The number of the iteration. A loop whose length is not known stays in its first."""
        is_counted = self.is_last and loop.name == "scf.for"
        if count := self.number(loops.trip_count(loop)) if is_counted else None:
            return _Number(self.out.arith("addi", count.value, -1), count.is_exact)
        return _Number(self.out.constant(0, loops.counter(loop).type))

    def _pointer(self, pointer: SSAValue) -> Iterator[_Address]:
        out, memory = self.out, self.facts.memory
        if isinstance(pointer, BlockArgument):
            yield from self._pointer_of_argument(pointer)
            return
        op = cast(OpResult, pointer).op
        if variable := symbol_at(pointer):
            if (name := memory.symbol(variable)).label is not None and not name.is_thread_local:
                yield from out.start(name)
        elif op.name == "llvm.getelementptr":
            for address in self.addresses(op.operands[0]):
                yield self._moved(address, self._displacement(op))
        elif op.name == "llvm.load":
            yield from self._loaded_pointer(op)
        elif op.name == "llvm.extractvalue" and (whole := out.arguments.get(op.operands[0])):
            parts = (x and out.b.like(op, [x]).results[0] for x in whole)
            for name in memory.targets(op.operands[0]):
                yield out.given(name, Argument(cast(SSAValue, next(parts)), next(parts)))
        elif op.name in loops.LOOPS:
            start = loops.carried(op)[op.results.index(pointer)].initial
            yield from (address._replace(offset=None) for address in self.addresses(start))
        else:
            yield from (
                _inexact(address) for arm in arms(pointer) for address in self.addresses(arm)
            )

    def _pointer_of_argument(self, pointer: BlockArgument) -> Iterator[_Address]:
        owner = cast(Operation, pointer.block.parent_op())
        if owner.name == "func.func":
            if passed := self._passed(pointer):
                yield from self.addresses(passed)
            else:
                names = (o for o in self.facts.memory.targets(pointer) if o.label == pointer.index)
                yield from (start for name in names for start in self.out.start(name))
            return
        carried = next((c for c in loops.carried(owner) if c.current is pointer), None)
        iteration = self._iteration(owner)
        for start in self.addresses(carried.initial) if carried and iteration else ():
            assert carried and iteration
            step = producer(carried.next, "llvm.getelementptr")
            if integer_of(iteration.value) == 0:
                yield start
            elif step and step.operands[0] is pointer and not displacement(step)[1]:
                moved = self.out.arith(
                    "muli", self.out.word(iteration.value), displacement(step)[0]
                )
                yield self._moved(start, _Number(moved, iteration.is_exact))
            else:  # Buffers that trade places are used alike, so this one will do for either.
                yield _inexact(start)

    def _displacement(self, gep: Operation) -> _Number | None:
        out, (constant, terms) = self.out, displacement(gep)
        total = _Number(out.constant(constant))
        for index, scale in terms:
            if (known := self.number(index)) is None:
                return None
            term = out.arith("muli", out.word(known.value), scale)
            total = _Number(out.arith("addi", term, total.value), total.is_exact and known.is_exact)
        return total

    def _moved(self, address: _Address, step: _Number | None) -> _Address:
        if address.offset is None or step is None:
            return address._replace(offset=None)
        offset = self.out.arith("addi", step.value, address.offset.value)
        return address._replace(offset=_Number(offset, address.offset.is_exact and step.is_exact))

    def _earlier_writes(self, load: Operation) -> list[Access]:
        (read,) = self.facts.memory.accesses[load]
        writes = {write: None for c in read.cells for cell in c.opposite for write in cell.accesses}
        return [write for write in writes if self.facts.order.may_follow(load, write.op)]

    def _source(self, load: Operation) -> tuple[_Address, SSAValue] | None:
        """The address of a load from the caller's memory, if it is safe to make, and when."""
        if not is_plain_load(load) or len(addresses := self.addresses(load.operands[0])) != 1:
            return None
        (address,), reached = addresses, self.reached(cast(Block, load.parent))
        if address.offset is None or not address.offset.is_exact:
            return None
        # A field of an argument or a global is there whether or not the function gets to read it.
        is_field = address.name.label is not None and integer_of(address.offset.value) is not None
        is_there = self.out.compare("uge", address.base, _FIRST_PAGE)
        if reached.is_exact or is_field:
            return address, self.out.both(reached.value, is_there)
        return None

    def _loaded_number(self, load: Operation) -> _Number | None:
        out, writes = self.out, self._earlier_writes(load)
        if stored := self._stored_in_own_memory(load, writes):
            return self.number(stored[0]) if len(writes) == 1 else None
        if writes or (source := self._source(load)) is None:
            return None
        (_, base, _, offset), condition = source
        place = out.arith("addi", base, cast(_Number, offset).value)
        return _Number(out.load(place, load.results[0].type, condition))

    def _loaded_pointer(self, load: Operation) -> Iterator[_Address]:
        out, writes = self.out, self._earlier_writes(load)
        if stored := self._stored_in_own_memory(load, writes):
            addresses = (address for value in stored for address in self.addresses(value))
            yield from addresses if len(writes) == 1 else map(_inexact, addresses)
        elif source := self._source(load):
            (holder, base, distance, offset), condition = source
            place = out.arith("addi", base, cast(_Number, offset).value)
            pointer = out.load(place, i64, condition)
            if integer_of(distance) != 0:
                has_shadow = out.both(condition, out.compare("ne", distance, 0))
                shadow = out.load(out.arith("addi", place, distance), i64, has_shadow)
                distance = out.distance(pointer, shadow)
            depth = min(holder.depth + 1, DEEPEST_POINTEE)
            for name in self.facts.memory.targets(load.results[0]):
                if name.root is holder.root and name.depth == depth:
                    # A pointer that the function replaces may dangle until then.
                    yield _Address(name, pointer, distance, _Number(out.constant(0), not writes))

    def _stored_in_own_memory(self, load: Operation, writes: list[Access]) -> list[SSAValue]:
        """The values that a load may take from a field of a struct that the function made."""
        targets = self.facts.memory.targets(load.operands[0])
        if not all(o.is_allocated and not place.stride for o, place in targets.items()):
            return []
        stores = (write.op for write in writes if is_plain_store(write.op))
        return [op.operands[0] for op in stores if op.operands[0].type == load.results[0].type]


def _inexact(address: _Address) -> _Address:
    return address._replace(offset=address.offset and address.offset._replace(is_exact=False))
