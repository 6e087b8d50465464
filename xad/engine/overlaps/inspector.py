"""Writes the inspector: code that finds, on entry to a request, which bytes it is going to touch.

The inspector is the request's address slice (`analysis/address_slice.py`), with most loops cut down
to their first and last iterations. It notes each block of the caller's memory in a table of
`runtime/bodies/footprints.c`. In it a pointer is three integers, as in `entry.py`.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple, cast

from xdsl.dialects.builtin import i1, i64
from xdsl.ir import Attribute, Block, BlockArgument, Operation, OpResult, SSAValue

from xad.analysis.address_slice import (
    AddressSlice,
    Extreme,
    Iterations,
    Outcome,
    Site,
    has_whole_extent,
    leaving_arm,
)
from xad.analysis.memory_model import MemoryObject, StridedOffset
from xad.analysis.predictability import Variable
from xad.analysis.provenance import Argument
from xad.analysis.range_checks import Limit
from xad.analysis.trip_bounds import TripBound
from xad.dialects.build import Builder, Values
from xad.dialects.layout import size_of
from xad.dialects.op_info import canonical_name
from xad.dialects.ops import (
    AddressOfOp,
    CallOp,
    CmpIOp,
    ExtractValueOp,
    ForOp,
    GEPOp,
    IfOp,
    LLVMLoadOp,
    LLVMStoreOp,
    LoopOp,
    PoisonOp,
    PtrToIntOp,
    SelectOp,
    ZeroOp,
)
from xad.dialects.types import POINTER, is_float
from xad.engine.overlaps.entry import FIRST_PAGE, Address, Entry, Extent
from xad.ir import loops
from xad.ir.addresses import base_of, displacement
from xad.ir.runtime_calls import call_runtime
from xad.ir.slices import DIVISIONS, SliceCloner
from xad.transforms.loop_versioning import ConditionWriter

NEEDS_SHADOW = 4
"""The flag of a block that the fast version takes to have a shadow."""
_OWN_MEMORY = 1 << 60
"""The request's own allocations are given addresses from here on, where nothing is mapped."""
_LONGEST_OVERSHOOT = 1 << 20
"""In iterations that must all be run. A higher bound is probably never meant to be reached."""
_NO_BYTES = (-1, 0)
"""The lowest and the highest address of an empty extent."""
_LARGEST_INDEX = (1 << 63) - 1
_TABLE_BYTES = 2048
"""At least the size of `Footprints` in footprints.c."""


class Footprint(NamedTuple):
    """A block's extent, and the last arguments of `xad_footprints_note` for it."""

    extent: Extent
    names: int
    rivals: int
    flags: int


Describe = Callable[[Sequence[MemoryObject], bool], Sequence[int]]
"""Returns the last arguments of `xad_footprints_note`, for a block that is one of some objects. The
flag says that it has accesses which could not be measured."""


class Inspector(Entry):
    """A writer of one slice."""

    def __init__(
        self, slice: AddressSlice, b: Builder, arguments: Mapping[SSAValue, Argument]
    ) -> None:
        super().__init__(slice.facts, b, arguments)
        self.slice = slice
        self._entry = Builder.at_start(b.block)
        self._values: dict[SSAValue, Values] = {}
        self._cells: dict[object, list[SSAValue]] = {}
        self._roots = defaultdict[Block, dict[SSAValue, None]](dict)
        self._has_left = self._new_cell(b.constant(0, i1)) if slice.guards else None
        self._is_complete = self._new_cell(b.constant(1, i1))
        self.table = self._entry.alloca(self._entry.constant(_TABLE_BYTES))
        self._describe: Describe = lambda *_: ()
        self._top, self._body = b.block, slice.facts.program.root.body
        self.waiting = list[Footprint]()
        """The blocks that are found outside all loops and branches. See `note_waiting`."""
        self.has_used_table = False
        self._finds_ranges = False

    def call(self, name: str, arguments: Values = (), result: Attribute | None = None) -> Values:
        """Calls a function of footprints.c on the table."""
        symbols = self.facts.program.symbols
        return call_runtime(
            self.b, symbols, f"xad_footprints_{name}", [self.table, *arguments], result
        )

    def measure(self, objects: Sequence[MemoryObject], describe: Describe) -> None:
        """Finds the blocks of these objects."""
        self._describe = describe
        self.call("open")
        for object in objects:
            if has_whole_extent(object, self.facts):
                self._note(self.whole(object), [object], is_partial=False)
        targets = self.facts.memory.targets
        partial = {o for access in self.slice.unmeasured for o in targets(access.pointer)}
        for object in objects:
            if object in partial and not has_whole_extent(object, self.facts):
                self._note_starts(object)
        for site in (site for sites in self.slice.sites.values() for site in sites):
            root = self.slice.root(site.pointer)
            if root not in self._cells:
                # A member that is loaded in each iteration is still noted only once.
                is_fixed = self.slice.is_fixed_field(root)
                self._roots[self._body if is_fixed else loops.block_of(root)][root] = None
                self._cells[root] = [self._new_cell(self.b.constant(n)) for n in _NO_BYTES]
        for index in self.slice.ranges:
            for end, start in (
                (Extreme.LOWEST, _LARGEST_INDEX),
                (Extreme.HIGHEST, -_LARGEST_INDEX),
            ):
                self._cells[index, end] = [self._new_cell(self.b.constant(start))]
        if self.slice.ranges:
            self._run(finds_ranges=True)
        for index in self.slice.ranges:  # If it is read as unsigned, its ends are others.
            lowest = self.b.load(self._cells[index, Extreme.LOWEST][0], i64)
            self._require(self.b.compare("sge", lowest, 0))
        self._run(finds_ranges=False)

    def _require(self, condition: SSAValue) -> None:
        """Gives up on measuring, unless a condition holds."""
        b = self.b
        b.store(b.arith("andi", b.load(self._is_complete, i1), condition), self._is_complete)

    def _run(self, finds_ranges: bool) -> None:
        """Writes one run of the slice, which finds the ranges of indices or else the blocks."""
        self._finds_ranges = finds_ranges
        for variable in self.slice.variables:
            self._cells[variable] = list(map(self._new_cell, self._initial_value(variable)))
        body = self.facts.program.root.body
        for parameter in filter(self.slice.needed.__contains__, body.args):
            self._parameter(parameter)
        self._block(body)

    def on_entry(self, value: SSAValue) -> SSAValue:
        """Returns, as an i64, a value that `is_known_on_entry`."""
        return self.b.resize(self._speculate(value)[0], i64)

    def _speculate(self, value: SSAValue) -> Values:
        for other in self.slice.inputs(value):
            if isinstance(other, SSAValue):
                self._speculate(other)
        if isinstance(value, BlockArgument):
            self._parameter(value)
        else:
            self._compute(cast(OpResult, value).op)
        return self._values[value]

    # The table

    def _note(self, extent: Extent, objects: Sequence[MemoryObject], is_partial: bool) -> None:
        self._add(Footprint(extent, *self._describe(objects, is_partial)))

    def _add(self, footprint: Footprint) -> None:
        if self.b.block is self._top:
            self.waiting.append(footprint)
        else:
            self._write(footprint)

    def _write(self, footprint: Footprint) -> None:
        (base, low, high), *words = footprint
        self.call("note", [*base, low, high, *map(self.b.constant, words)])
        self.has_used_table = True

    def note_waiting(self) -> None:
        """Completes the table. Until then, a caller may find that it can do without."""
        for footprint in self.waiting:
            self._write(footprint)

    def note_argument(self, object: MemoryObject, words: Sequence[int]) -> None:
        """Notes the first byte of an object that is an argument, since the function might touch it
        only through a global. The `words` are as `Describe` returns them."""
        if isinstance(object.label, int) and (base := self.start(object)):
            end = self.b.arith("addi", base.value, 1)
            self._add(Footprint(Extent(base, base.value, end), *words))

    def _note_starts(self, object: MemoryObject) -> None:
        """Notes where an object starts, since how far it reaches is not known."""
        holder, place = object.holder or (object, StridedOffset())
        is_table = place.stride > 0 and place.stride % 8 == 0
        if not (is_table and holder.site and has_whole_extent(holder, self.facts)):
            if base := self.start(object):
                self._note(Extent(base, base.value, base.value), [object], is_partial=True)
            return
        # The function may search a global table of pointers, and find any of them.
        table = self.whole(holder)
        count = self.b.arith("divui", self.b.arith("subi", table.high, table.low), place.stride)
        first = self.field(table.base, place.offset)

        def row(index: SSAValue) -> Values:
            slot = self.field(first, self.b.arith("muli", index, place.stride))
            base = self.pointee(slot, None)
            self._note(Extent(base, base.value, base.value), [object], is_partial=True)
            return ()

        self.b.loop(count, self._inside(row))

    def _cover(self, site: Site) -> None:
        """Extends the extent of a site's root over the bytes that the site touches."""
        lowest, highest = self._cells[self.slice.root(site.pointer)]
        low, high, is_touched = self._bytes_of(site)
        self._update(lowest, "minui", low, is_touched)
        self._update(highest, "maxui", high, is_touched)

    def _take_candidates(self, site: Site) -> None:
        """Extends the range of an index over one value, or over an array that is copied."""
        b, index, (value, *_) = self.b, cast(SSAValue, site.bounded), self._values[site.pointer]

        def take(candidate: SSAValue) -> Values:
            for end, extremum in ((Extreme.LOWEST, "minsi"), (Extreme.HIGHEST, "maxsi")):
                self._update(
                    self._cells[index, end][0], extremum, self.b.resize(candidate, i64), None
                )
            return ()

        def take_element(number: SSAValue) -> Values:
            address = self.b.arith("addi", value, self.b.arith("muli", number, size_of(index.type)))
            return take(self.read(address, index.type, None, value))

        if site.size is None:
            take(value)
            return
        length = b.resize(self._values[site.size][0], i64, signed=False)
        count = b.arith("divui", length, size_of(index.type))
        if self._has_left:
            count = b.select(b.load(self._has_left, i1), b.constant(0), count)
        b.loop(count, self._inside(take_element))

    def _bytes_of(self, site: Site) -> tuple[SSAValue, SSAValue, SSAValue | None]:
        """Writes where a site starts and ends, and if its size varies the test that it has one."""
        b, (address, *_) = self.b, self._with_choices(site.pointer, dict(site.choices))
        low, high = (b.arith("addi", address, n) if n else address for n in (site.low, site.high))
        if not site.size:
            return low, high, None
        size = b.resize(self._values[site.size][0], i64, signed=False)
        return low, b.arith("addi", high, size), b.compare("ne", size, 0)

    def _update(self, cell: SSAValue, name: str, value: SSAValue, only_if: SSAValue | None) -> None:
        """Combines a cell with a value, by the `arith` op of this name."""
        b = self.b
        old = b.load(cell, i64)
        new = b.arith(name, old, value)
        b.store(b.select(only_if, new, old) if only_if else new, cell)

    def _with_choices(self, value: SSAValue, chosen: Mapping[SSAValue, Outcome]) -> Values:
        inputs = [self._with_choices(x, chosen) for x in self.slice.recomputed_from(value, chosen)]
        if isinstance(outcome := chosen.get(value), bool):
            self._values[value] = [self.b.constant(int(outcome), i1)]
        elif isinstance(outcome, Extreme):
            end = self.b.load(self._cells[value, outcome][0], i64)
            self._values[value] = [self.b.resize(end, value.type)]
        elif isinstance(outcome, Limit):
            base = inputs[0][0] if inputs else self.b.constant(0, value.type)
            limit = self.b.arith("addi", base, outcome.offset)
            # If a negative limit is read as unsigned, the range has other ends.
            self._require(self.b.compare("sge", limit, 0))
            self._values[value] = [limit]
        elif outcome:
            self._values[value] = inputs[0]
        elif inputs and isinstance(value.owner, IfOp):
            (condition,), *arms = inputs
            self._values[value] = [self.b.select(condition, *x) for x in zip(*arms, strict=True)]
        elif inputs:
            self._compute(cast(OpResult, value).op)
        return self._values[value]

    def _flush(self, root: SSAValue) -> None:
        """Notes what was touched through a pointer, at the end of the block that defines it."""
        b, cells = self.b, self._cells[root]
        parts = self._speculate(root) if self.slice.is_fixed_field(root) else self._values[root]
        extent = Extent(Address(*parts), *(b.load(cell, i64) for cell in cells))
        self._add(Footprint(extent, *self._words_of(root)))
        for cell, start in zip(cells, _NO_BYTES, strict=True):
            b.store(b.constant(start), cell)

    def _words_of(self, root: SSAValue) -> Sequence[int]:
        """Returns the names, the rivals and the flags of the block that a root points into."""
        objects = list(self.facts.memory.targets(root))
        names, rivals, flags = self._describe(objects, False)
        # A choice between a struct's field and an array of indices, say, may well have no shadow.
        # The derivative tests such a pointer itself.
        is_choice = len(objects) > 1 and not any(each.holds_only_addresses for each in objects)
        if is_choice and self.facts.may_lack_shadow(root):
            flags &= ~NEEDS_SHADOW
        return names, rivals, flags

    # Variables

    def _new_cell(self, initial: SSAValue) -> SSAValue:
        cell = self._entry.alloca(self._entry.constant(size_of(initial.type)))
        self.b.store(initial, cell)
        return cell

    def _initial_value(self, variable: Variable) -> Values:
        start = None if variable.object.is_allocated else self.start(variable.object)
        if start is None:
            return self._zero(variable.type)
        address = self.field(start, variable.offset)
        return self.load(address, variable.type, self._has_field(start, address))

    def _has_field(self, holder: Address, field: Address) -> SSAValue:
        """Tests that a field can be read, though the function may read it on no path that it takes.

        The holder may then be null, or an array that is too short to have this element.
        """
        b = self.b
        is_on_other_page = b.compare("uge", b.arith("xori", holder.value, field.value), FIRST_PAGE)
        (is_valid,) = b.branch(
            b.arith("andi", is_on_other_page, self.is_memory(holder)),
            self._inside(lambda: [self._is_mapped(field)]),
            self._inside(lambda: [self.is_memory(holder)]),
        )
        return is_valid

    def _zero(self, type: Attribute) -> Values:
        return [self.b.zero(each) for each in _part_types(type)]

    # Control flow

    def _inside(self, write: Callable[..., Values]) -> Callable[..., Values]:
        """Returns the body of a region, in which this writer's builder is the region's."""

        def body(b: Builder, *arguments: SSAValue) -> Values:
            outer, self.b = self.b, b
            results = write(*arguments)
            self.b = outer
            return results

        return body

    def _block(self, block: Block) -> None:
        needed = self.slice.needed
        for op in filter(needed.__contains__, block.ops):
            if isinstance(op, IfOp):
                self._branch(op)
            elif isinstance(op, LoopOp):
                self._loop(op)
            elif isinstance(op, CallOp) and op in self.facts.program.callees:
                self._inline(op)
            elif isinstance(op, LLVMStoreOp):
                cells = self._cells.get(self.slice.variable(op), ())
                for part, cell in zip(self._values[op.value] if cells else (), cells, strict=True):
                    self.b.store(part, cell)
            elif any(result in needed for result in op.results):
                self._compute(op)
        if self._finds_ranges:
            for site in self.slice.candidates.get(block, ()):
                self._take_candidates(site)
            return
        for site in self.slice.sites.get(block, ()):
            self._cover(site)
        for root in self._roots.get(block, ()):
            self._flush(root)

    def _parameter(self, value: BlockArgument) -> None:
        if passed := self.slice.passed(value):
            self._values[value] = self._values[passed]
        elif value.type == POINTER:
            self._values[value] = self.given(self.arguments[value], value.index)
        else:
            self._values[value] = [self.arguments[value].primal]

    def _inline(self, call: CallOp) -> None:
        for function in self.facts.program.callees[call].values():
            if self.slice.is_inlined(function.body):
                for parameter, argument in zip(function.body.args, call.arguments, strict=True):
                    if parameter in self.slice.needed:
                        self._values[parameter] = self._values[argument]
                self._block(function.body)
                for result, value in zip(call.results, function.returned, strict=False):
                    if result in self.slice.needed:
                        self._values[result] = self._values[value]

    def _send(self, values: Sequence[SSAValue]) -> list[SSAValue]:
        return [part for value in values for part in self._values[value]]

    def _receive(self, values: Sequence[SSAValue], parts: Values) -> None:
        rest: Iterator[SSAValue] = iter(parts)
        for value in values:
            self._values[value] = list(islice(rest, len(_part_types(value.type))))

    def _branch(self, op: IfOp) -> None:
        if op.condition not in self.slice.needed:  # Either arm may run.
            for region in op.regions:
                self._block(region.block)
            return
        results = [result for result in op.results if result in self.slice.needed]

        def arm(block: Block) -> Values:
            self._block(block)
            if self._has_left and op in self.slice.guards and block is leaving_arm(op):
                self.b.store(self.b.constant(1, i1), self._has_left)
            return self._send([loops.terminator(block).operands[x.index] for x in results])

        arms = (self._inside(lambda block=region.block: arm(block)) for region in op.regions)
        self._receive(results, self.b.branch(self._values[op.condition][0], *arms))

    def _loop(self, op: LoopOp) -> None:
        b, body, needed = self.b, loops.body(op), self.slice.needed
        index, iterations = loops.induction_variable(op), self.slice.iterations(op)
        bound = self.slice.bound(op) if index in needed else None
        is_known = all(x in needed for x in loops.control(op))
        if not (bound or (is_known and (isinstance(op, ForOp) or index in needed))):
            self._block(body)  # Its iterations are all alike, and there may be some.
            return
        carried = self.slice.carried(op)
        initial = self._send([arg.initial for arg in carried])

        def iterate(*parts: SSAValue) -> Values:
            self._receive([arg.current for arg in carried], parts)
            self._block(body)
            return self._send([arg.next for arg in carried])

        if not (bound or isinstance(op, ForOp)):
            inner = b.nested(part.type for part in initial)
            nexts = self._inside(iterate)(inner, *inner.block.args)
            again = self._values[loops.control(op)[0]][0]
            finals = b.repeat_while(initial, inner.block, again, nexts).results
        else:
            if bound:
                count = self._bounded_count(bound, iterations)
            else:
                (count,) = self._values[loops.trip_count(op)]
            last = b.arith("subi", count, 1)
            if iterations is not Iterations.ALL:
                count = b.arith("minsi", count, 2 if iterations is Iterations.ENDS else 1)

            def counted(number: SSAValue, *parts: SSAValue) -> Values:
                is_all = iterations is Iterations.ALL
                self._values[index] = [number if is_all else self.b.arith("muli", number, last)]
                return iterate(*parts)

            finals = b.loop(count, self._inside(counted), initial)
        self._receive([arg.final for arg in carried], finals)

    def _bounded_count(self, bound: TripBound, iterations: Iterations) -> SSAValue:
        """Writes the most trips of a loop, or else gives up on measuring it."""
        b = self.b
        writer = ConditionWriter(b, lambda atom: b.resize(self._values[bound.atoms[atom]][0], i64))
        last = writer.polynomial(bound.last)
        limit = _LONGEST_OVERSHOOT if iterations is Iterations.ALL else 1 << 31
        is_usable = b.compare("ult", last, limit)
        self._require(is_usable)
        return b.select(is_usable, b.arith("addi", last, 1), b.constant(0))

    def has_measured_all(self) -> SSAValue:
        """Writes the test that a slice which overshoots has still seen every access."""
        b, is_complete = self.b, self.b.load(self._is_complete, i1)
        if self._has_left:  # It may have taken an early exit that the program will not reach.
            return b.arith("andi", is_complete, b.negation(b.load(self._has_left, i1)))
        return is_complete

    # Values

    def _compute(self, op: Operation) -> None:
        b, (result, *_) = self.b, op.results
        if isinstance(op, LLVMLoadOp):
            self._values[result] = self._loaded(op)
        elif op in self.facts.memory.allocated:
            number = self.facts.memory.objects.index(self.facts.memory.allocated[op])
            self._values[result] = [b.constant(n) for n in (_OWN_MEMORY + (number << 44), 0, 0)]
        elif isinstance(op, (PoisonOp, ZeroOp)):
            self._values[result] = self._zero(result.type)
        elif isinstance(op, AddressOfOp):
            self._values[result] = self.variable(op.symbol_name)
        elif isinstance(op, ExtractValueOp) and (whole := self.arguments.get(op.container)):
            primal, shadow = (x and b.like(op, [x]).results[0] for x in whole)
            assert primal
            # The members of one argument are blocks of their own.
            number = 256 * (1 + op.path[-1]) + cast(BlockArgument, op.container).index
            is_pointer = result.type == POINTER
            self._values[result] = (
                self.given(Argument(primal, shadow), number) if is_pointer else [primal]
            )
        elif isinstance(op, GEPOp):
            base, (constant, terms) = Address(*self._values[op.ptr]), displacement(op)
            address = b.arith("addi", base.value, constant) if constant else base.value
            for index, scale in terms:
                step = b.arith("muli", b.resize(self._values[index][0], i64), scale)
                address = b.arith("addi", address, step)
            self._values[result] = base._replace(value=address)
        elif isinstance(op, SelectOp):
            (condition,), sides = (
                self._values[op.condition],
                map(self._values.__getitem__, op.operands[1:]),
            )
            self._values[result] = [b.select(condition, *pair) for pair in zip(*sides, strict=True)]
        elif isinstance(op, PtrToIntOp):
            self._values[result] = [b.resize(self._values[op.input][0], result.type)]
        elif isinstance(op, CmpIOp):
            lhs, rhs = self._values[op.lhs][0], self._values[op.rhs][0]
            self._values[result] = [b.compare(op.predicate_name, lhs, rhs)]
        else:
            self._clone(op)

    def _clone(self, op: Operation) -> None:
        """Clones integer arithmetic, which may run where the program would not have run it."""
        b, operands = self.b, {x: self._values[x][0] for x in op.operands}
        if canonical_name(op).endswith(DIVISIONS):
            divisor = operands[op.operands[1]]
            traps = b.compare("ule", b.arith("addi", divisor, 1), 1)  # It is 0 or -1.
            operands[op.operands[1]] = b.select(traps, b.constant(1, divisor.type), divisor)
        cloner = SliceCloner(b, lambda _, value: operands.get(value))
        for result in op.results:
            is_rounded = any(map(is_float, op.operand_types))  # It may be out of range.
            clone = cloner(result)
            self._values[result] = [b.value("llvm.freeze", [clone]) if is_rounded else clone]

    def _loaded(self, load: LLVMLoadOp) -> Values:
        b, type = self.b, load.result.type
        if variable := self.slice.variable(load):
            cells = zip(self._cells[variable], _part_types(type), strict=True)
            return [b.load(cell, part) for cell, part in cells]
        address, is_valid = Address(*self._values[load.ptr]), None
        if self.slice.is_field(load.ptr):
            is_valid = self._has_field(Address(*self._values[self.slice.root(load.ptr)]), address)
        elif self._has_left:
            is_valid = b.negation(b.load(self._has_left, i1))
        if load in self.slice.speculated:
            is_valid = self._probe(address, has_shadow=type == POINTER)
        array = Address(*self._values[base_of(load.ptr)])
        return self.load(address, type, is_valid, array.value)

    def _probe(self, address: Address, has_shadow: bool) -> SSAValue:
        """Writes the test that a word can be read. If it cannot, nothing has been measured."""
        b, tests = self.b, list[SSAValue]()
        shadow = [b.arith("addi", address.value, address.distance)] if has_shadow else []
        for place in (address.value, *shadow):
            window = self._entry.alloca(self._entry.constant(16))
            self._entry.clear(window, self._entry.constant(16))
            symbols = self.facts.program.symbols
            tests += call_runtime(b, symbols, "xad_footprints_can_read", [window, place], i1)
        is_there = b.arith("andi", tests[0], tests[-1])
        self._require(is_there)
        return is_there


def _part_types(type: Attribute) -> list[Attribute]:
    return [i64] * len(Address._fields) if type == POINTER else [type]
