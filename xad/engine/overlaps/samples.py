"""Works out, on entry to a request, the addresses that it will use in chosen iterations."""

from collections.abc import Iterator, Mapping
from enum import Enum, auto
from functools import cache
from itertools import islice
from typing import cast

from xdsl.dialects.builtin import i1, i64
from xdsl.ir import Attribute, Block, BlockArgument, Operation, OpResult, SSAValue

from xad.analysis.memory_model import DEEPEST_POINTEE, Access, MemoryObject
from xad.analysis.provenance import Argument
from xad.dialects.functions import call_arguments
from xad.dialects.op_info import (
    canonical_name,
    integer_of,
    is_plain_load,
    is_plain_store,
    is_pure,
    producer,
)
from xad.dialects.types import POINTER, is_integer, is_vector
from xad.engine.overlaps.entry_writer import FIRST_PAGE, Address, EntryWriter, Number, Slot
from xad.ir import loops
from xad.ir.addresses import arms, displacement, symbol_at

_MOST_CHOICES, _DEEPEST = 4, 100
_FLAGS = ("overflowFlags", "isExact", "isDisjoint", "nonNeg")
_DIVISIONS = ("arith.divsi", "arith.divui", "arith.remsi", "arith.remui")


class Iteration(Enum):
    FIRST = auto()
    MIDDLE = auto()
    LAST = auto()


class Sample:
    """The function's integers and pointers, with every loop in the same kind of iteration.

    A function with several callers is taken to be called from where it is given `name`.
    """

    def __init__(self, out: EntryWriter, name: MemoryObject, iteration: Iteration) -> None:
        self.out, self.facts, self.name, self.iteration = out, out.facts, name, iteration
        self._numbers: dict[SSAValue, Number | None] = {}
        self._addresses: dict[SSAValue, list[Address]] = {}
        self._depth = 0
        self.reached = cache(self._reached)

    def number(self, value: SSAValue) -> Number | None:
        if value not in self._numbers and self._depth < _DEEPEST:
            self._numbers[value] = None  # What depends on itself is unknown.
            self._depth += 1
            self._numbers[value] = self._number(value)
            self._depth -= 1
        return self._numbers.get(value)

    def addresses(self, pointer: SSAValue) -> list[Address]:
        """The addresses among which a pointer into the caller's memory may be."""
        if pointer not in self._addresses and self._depth < _DEEPEST and pointer.type == POINTER:
            self._addresses[pointer] = []
            self._depth += 1
            self._addresses[pointer] = list(islice(self._pointer(pointer), _MOST_CHOICES))
            self._depth -= 1
        return self._addresses.get(pointer, [])

    def addresses_of(self, access: Access) -> list[Address]:
        if access.pointer.owner.parent is not None:
            return self.addresses(access.pointer)
        # A user's rule may touch any part of what it is given.
        given = (address for x in access.op.operands for address in self.addresses(x))
        return [address._replace(offset=None) for address in given]

    def _reached(self, block: Block) -> Number:
        """Whether the block runs. A condition that cannot be had counts as true, but not exact."""
        out, owner = self.out, cast(Operation, block.parent_op())
        if owner.name == "func.func":
            site = self._site(block)
            return self.reached(cast(Block, site.parent)) if site else Number(out.constant(1, i1))
        outer = self.reached(cast(Block, owner.parent))
        if owner.name not in ("scf.if", "scf.for"):
            return outer
        known = self.number(
            owner.operands[0] if owner.name == "scf.if" else loops.trip_count(owner)
        )
        if known is None:
            return Number(outer.value, is_exact=False)
        if owner.name == "scf.for":
            holds = out.compare("sgt", known.value, 0)
        else:
            holds = out.compare("ne" if block is loops.body(owner) else "eq", known.value, 0)
        return Number(out.both(outer.value, holds), outer.is_exact and known.is_exact)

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

    def _number(self, value: SSAValue) -> Number | None:
        if value.type == POINTER:
            return self._number_of_pointer(value)
        if not is_integer(value.type) or is_vector(value.type):
            return None
        if isinstance(value, BlockArgument):
            return self._number_of_argument(value)
        op = cast(OpResult, value).op
        if (known := integer_of(value)) is not None:
            return Number(self.out.constant(known, value.type))
        if op.name == "llvm.ptrtoint":
            return self.number(op.operands[0]) if value.type == i64 else None
        if op.name == "llvm.load":
            return self._loaded_number(op)
        if op.name == "scf.if":
            arms = (loops.terminator(r.block).operands[op.results.index(value)] for r in op.regions)
            return self._apply("arith.select", [op.operands[0], *arms], value.type, {})
        if is_pure(op) and not op.name.endswith("call") and len(op.results) == 1:
            name = "arith.cmpi" if op.name == "llvm.icmp" else op.name
            return self._apply(
                name, list(op.operands), value.type, op.properties, canonical_name(op)
            )
        return None

    def _apply(
        self,
        name: str,
        operands: list[SSAValue],
        type: Attribute,
        properties: Mapping[str, Attribute],
        meaning: str = "",
    ) -> Number | None:
        """An op on integers, made safe to run on whatever they turn out to be."""
        out, known = self.out, list[Number]()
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
        return Number(result, all(number.is_exact for number in known))

    def _number_of_pointer(self, pointer: SSAValue) -> Number | None:
        if integer_of(pointer) == 0:
            return Number(self.out.constant(0))
        match self.addresses(pointer):
            case [Address(base=base, offset=Number(offset, is_exact))]:
                return Number(self.out.arith("addi", base, offset), is_exact)
        return None

    def _number_of_argument(self, value: BlockArgument) -> Number | None:
        out, owner = self.out, cast(Operation, value.block.parent_op())
        if owner.name == "func.func":
            passed = self._passed(value)
            return self.number(passed) if passed else Number(out.arguments[value].primal)
        if owner.name not in loops.LOOPS:
            return None
        iteration = self._iteration(owner)
        if value is loops.induction_variable(owner):
            return iteration
        carried = next((c for c in loops.iter_args(owner) if c.current is value), None)
        if carried is None:
            return None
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
        return Number(total, start.is_exact and step.is_exact and iteration.is_exact)

    def _iteration(self, loop: Operation) -> Number | None:
        """The number of the iteration. A loop whose length is not known stays in its first."""
        out = self.out
        is_counted = self.iteration is not Iteration.FIRST and loop.name == "scf.for"
        count = self.number(loops.trip_count(loop)) if is_counted else None
        if count is None:
            return Number(out.constant(0, loops.induction_variable(loop).type))
        if self.iteration is Iteration.MIDDLE:
            return Number(out.arith("shrsi", count.value, 1), count.is_exact)
        return Number(out.arith("addi", count.value, -1), count.is_exact)

    def _pointer(self, pointer: SSAValue) -> Iterator[Address]:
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
            start = loops.iter_args(op)[op.results.index(pointer)].initial
            yield from map(_inexact, self.addresses(start))
        else:
            yield from (
                _inexact(address) for arm in arms(pointer) for address in self.addresses(arm)
            )

    def _pointer_of_argument(self, pointer: BlockArgument) -> Iterator[Address]:
        owner = cast(Operation, pointer.block.parent_op())
        if owner.name == "func.func":
            if passed := self._passed(pointer):
                yield from self.addresses(passed)
            else:
                names = (o for o in self.facts.memory.targets(pointer) if o.label == pointer.index)
                yield from (start for name in names for start in self.out.start(name))
            return
        if owner.name not in loops.LOOPS:
            return
        carried = next((c for c in loops.iter_args(owner) if c.current is pointer), None)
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
                yield self._moved(start, Number(moved, iteration.is_exact))
            else:  # Buffers that trade places are used alike, so this one will do for either.
                yield _inexact(start)

    def _displacement(self, gep: Operation) -> Number | None:
        out, (constant, terms) = self.out, displacement(gep)
        total = Number(out.constant(constant))
        for index, scale in terms:
            if (known := self.number(index)) is None:
                return None
            term = out.arith("muli", out.word(known.value), scale)
            total = Number(out.arith("addi", term, total.value), total.is_exact and known.is_exact)
        return total

    def _moved(self, address: Address, step: Number | None) -> Address:
        if address.offset is None or step is None:
            return address._replace(offset=None)
        offset = self.out.arith("addi", step.value, address.offset.value)
        return address._replace(offset=Number(offset, address.offset.is_exact and step.is_exact))

    def _earlier_writes(self, load: Operation) -> list[Access]:
        cells = (cell for read in self.facts.memory.accesses[load] for cell in read.cells)
        writes = {write: None for c in cells for cell in c.opposite for write in cell.accesses}
        return [write for write in writes if self.facts.order.may_follow(load, write.op)]

    def _source(self, load: Operation) -> Address | None:
        """The address of a load from the caller's memory."""
        if not is_plain_load(load) or len(addresses := self.addresses(load.operands[0])) != 1:
            return None
        return addresses[0] if addresses[0].offset else None

    def _is_certain(self, load: Operation, address: Address) -> bool:
        """Whether the memory at `address` is there whenever the load seems to be reached."""
        offset = cast(Number, address.offset)
        # A field of an argument or a global is there whether or not the function gets to read it.
        is_field = address.name.label is not None and integer_of(offset.value) is not None
        return offset.is_exact and (is_field or self.reached(cast(Block, load.parent)).is_exact)

    def _loaded_number(self, load: Operation) -> Number | None:
        out, writes = self.out, self._earlier_writes(load)
        if stored := self._stored_in_own_memory(load, writes):
            return self.number(stored[0]) if len(writes) == 1 else None
        if writes or (address := self._source(load)) is None or not self._is_certain(load, address):
            return None
        is_there = out.compare("uge", address.base, FIRST_PAGE)
        condition = out.both(self.reached(cast(Block, load.parent)).value, is_there)
        place = out.arith("addi", address.base, cast(Number, address.offset).value)
        return Number(out.load(place, load.results[0].type, condition))

    def _loaded_pointer(self, load: Operation) -> Iterator[Address]:
        out, writes = self.out, self._earlier_writes(load)
        if stored := self._stored_in_own_memory(load, writes):
            addresses = (address for value in stored for address in self.addresses(value))
            yield from addresses if len(writes) == 1 else map(_inexact, addresses)
        elif holder := self._source(load):
            condition = self.reached(cast(Block, load.parent)).value
            if not (is_certain := self._is_certain(load, holder)):
                condition = out.both(condition, out.is_readable(holder))
            depth = min(holder.name.depth + 1, DEEPEST_POINTEE)
            for name in self.facts.memory.targets(load.results[0]):
                if name.root is holder.name.root and name.depth == depth:
                    address = out.pointee(name, holder, condition)
                    if is_certain:
                        address = address._replace(slot=Slot(load, holder, condition))
                    # A pointer that the function replaces may dangle until then.
                    yield address if is_certain and not writes else _inexact(address)

    def _stored_in_own_memory(self, load: Operation, writes: list[Access]) -> list[SSAValue]:
        """The values that a load may take from a field of a struct that the function made."""
        targets = self.facts.memory.targets(load.operands[0])
        if not all(o.is_allocated and not place.stride for o, place in targets.items()):
            return []
        stores = (write.op for write in writes if is_plain_store(write.op))
        return [op.operands[0] for op in stores if op.operands[0].type == load.results[0].type]


def _inexact(address: Address) -> Address:
    return address._replace(offset=address.offset and address.offset._replace(is_exact=False))
