"""Finds the part of a request that decides its addresses, so that it can be run ahead by itself.

That part is the backward slice of the addresses: integer and pointer arithmetic, the branches and
loops around it, and the loads of sizes, indices and pointers. Each function counts as
inlined, unless it is recursive. An access is *measurable* if nothing in its slice depends on a
float, on an unknown call, or on an array that the request changes.

A branch on floats does not stand in the way, since both its arms can be measured. But a load under
it might not be valid, and so is not made. `engine/overlaps/inspector.py` writes the slice out.
"""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from enum import Enum, auto
from functools import cache
from math import inf
from typing import NamedTuple, cast

from xdsl.dialects.builtin import i1
from xdsl.ir import Attribute, Block, BlockArgument, Operation, OpResult, SSAValue

from xad.analysis.analysis_manager import Facts
from xad.analysis.dependences import references
from xad.analysis.memory_model import Access, MemoryObject, ObjectKind, StridedOffset
from xad.analysis.polynomials import Polynomial
from xad.analysis.program_view import Choices
from xad.analysis.scalar_evolution import ScalarEvolution
from xad.analysis.trip_bounds import trip_bound
from xad.dialects.ad.internal import LeaveOp
from xad.dialects.op_info import SIGNED_EXTREMA, canonical_name, is_pure, producer
from xad.dialects.ops import (
    AddressOfOp,
    BinaryOp,
    CallOp,
    CastOp,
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
    defining_op,
)
from xad.dialects.types import (
    POINTER,
    holds_float,
    holds_pointer,
    is_integer,
    is_memref,
    is_vector,
    stored_size,
)
from xad.graphs import reachable
from xad.ir import loops
from xad.ir.data_flow import branch_results, forwarded_from
from xad.ir.slices import slice_operands

_MOST_CHOICES, _MOST_COPIES = 12, 24


class Variable(NamedTuple):
    """An integer or a pointer in memory, whose stores the slice follows as it would a value's."""

    object: MemoryObject
    offset: int
    type: Attribute


Node = SSAValue | Block | Variable
"""A block stands for knowing that it runs."""


class Site(NamedTuple):
    """Neighbouring accesses in one block, from `pointer + low` to `pointer + high + size`."""

    op: Operation
    pointer: SSAValue
    size: SSAValue | None
    low: int
    high: int
    choices: tuple[tuple[SSAValue, SSAValue | bool], ...] = ()
    """Values in the address that cannot be computed, each with what it is taken to be."""


class Iterations(Enum):
    """Those of a loop that must be run to find the ends of what it touches."""

    FIRST = auto()
    ENDS = auto()
    ALL = auto()


class AddressSlice:
    """The slice for the accesses to some of the caller's objects."""

    def __init__(
        self,
        facts: Facts,
        objects: Collection[MemoryObject],
        distrusted: Collection[Operation] = (),
        overshoots: bool = False,
    ) -> None:
        """The `distrusted` loads may read something other than what is there on entry.

        If it `overshoots`, a loop that floats may end early is taken to run to its bound.
        """
        self.bound = cache(trip_bound) if overshoots else lambda _: None
        self.facts, self.memory, self.view = facts, facts.memory, facts.view
        self._objects, self.distrusted = objects, distrusted
        self.variable = cache(self._find_variable)
        self.root = cache(self._find_root)
        self._evolution = cache(self._new_evolution)
        self._copies = cache(self._find_copies)
        self._counting: set[Block] = set()
        self.iterations = cache(self._find_iterations)
        self._inputs: dict[Node, Sequence[Node] | None] = {}
        self._users = defaultdict[Node, list[Node]](list)
        self._unknown: set[Node] = set()
        self.needed: dict[Node | Operation, None] = {}
        """The values and variables of the slice, and the ops that give, store or enclose them."""
        self.sites = defaultdict[Block, list[Site]](list)
        self.unmeasured: list[Access] = []
        self.guards: set[IfOp] = set()
        """Early exits, past which the slice must make no load."""
        self._searched: set[Block] = set()
        self._add_accesses()

    def _add_accesses(self) -> None:
        merged = dict[Hashable, tuple[Site, int]]()
        accesses = {access: None for object in self._objects for access in object.accesses}
        for access in accesses:
            sites = self._sites(access)
            self.unmeasured += [] if sites else [access]
            for site in sites:
                address = self._evolution(site.choices)[site.pointer]
                key = site.op.parent, self.root(site.pointer), address - address.offset, site.size
                key += (site.choices,)
                first, offset = merged.setdefault(key, (site, address.offset))
                shift = address.offset - offset
                low, high = min(first.low, shift), max(first.high, site.high + shift)
                merged[key] = first._replace(low=low, high=high), offset
        for site, _ in merged.values():
            self.sites[cast(Block, site.op.parent)].append(site)
            self._need(self._parts_of(site), site.op)

    def _sites(self, access: Access) -> list[Site]:
        """Returns sites that together cover an access, or none if it cannot be measured."""
        op, size = access.op, access.size
        if access.pointer.type != POINTER or access.stride or not self._is_inlined(op):
            return []
        if size is None:
            known = (each.size for each in references(op) or () if each.pointer is access.pointer)
            size = next(known, None)
        if isinstance(size, int):
            site = Site(op, access.pointer, None, 0, size)
        elif size is not None and self.can_compute(size):
            site = Site(op, access.pointer, size, 0, 0)
        else:
            return []
        return self._with_choices(site) if self.can_compute(self.root(site.pointer)) else []

    def _with_choices(self, site: Site) -> list[Site]:
        """Tries each arm of what floats choose, such as the upwind neighbour of a cell."""
        done, pending = list[Site](), [site]
        while pending and len(done) + len(pending) <= _MOST_CHOICES:
            site = pending.pop()
            unknown = next((x for x in self._parts_of(site) if not self.can_compute(x)), None)
            if unknown is None:
                done.append(site)
            elif arms := self._outcomes(unknown, site):
                pending += (site._replace(choices=(*site.choices, (unknown, x))) for x in arms)
            else:
                return []
        return [] if pending else done

    def _outcomes(self, value: SSAValue, site: Site) -> Sequence[SSAValue | bool]:
        """Returns what a value may be, or bounds on it if the address is linear in it."""
        if value.type == i1:
            return True, False
        evolution = self._evolution(site.choices)
        atom = min(evolution[value].atoms, default=-1)
        if not (slope := evolution[site.pointer].slope(atom)) or not slope.terms:
            return ()
        # An index that is clamped to a table.
        outer = producer(value, *SIGNED_EXTREMA)
        for inner in outer.operands if outer else ():
            other = producer(inner, *SIGNED_EXTREMA)
            if (
                outer
                and other
                and SIGNED_EXTREMA[canonical_name(outer)] != SIGNED_EXTREMA[canonical_name(other)]
            ):
                bounds = [x for x in (*outer.operands, *other.operands) if self.can_compute(x)]
                return bounds if len(bounds) == 2 else ()
        return ()

    def recomputed_from(self, value: SSAValue, chosen: Choices) -> Sequence[SSAValue]:
        """Returns the inputs of a value that each site computes for itself, from its choices."""
        if value in chosen:
            outcome = chosen[value]
            return [] if isinstance(outcome, bool) else [outcome]
        if not isinstance(value, OpResult) or self.can_compute(value):
            return ()
        op = value.op
        if isinstance(op, IfOp):  # The arms of any other are not there after it.
            return () if self.can_compute(op.condition) else slice_operands(value)
        is_arithmetic = isinstance(op, (GEPOp, CastOp, BinaryOp, SelectOp))
        return op.operands if is_arithmetic and not any(map(holds_float, op.operand_types)) else ()

    def _parts_of(self, site: Site) -> list[SSAValue]:
        """Returns the values that a site's address and size are computed from."""
        chosen = dict(site.choices)
        starts = [site.pointer, *filter(None, [site.size])]
        values = reachable(starts, lambda value: self.recomputed_from(value, chosen))
        return [x for x in values if x not in chosen and not self.recomputed_from(x, chosen)]

    def _new_evolution(
        self, choices: Iterable[tuple[SSAValue, SSAValue | bool]]
    ) -> ScalarEvolution:
        chosen = dict(choices)
        return ScalarEvolution(self.view.assuming(chosen)) if chosen else self.facts.evolution

    def _find_copies(self, body: Block) -> float:
        """Returns how often a function's slice is written, once for each chain of calls to it."""
        if body is self.memory.program.root.body:
            return 1 if len(self.memory.program.root.sites) == 1 else inf
        if body in self._counting:  # It is recursive.
            return inf
        self._counting.add(body)
        calls = self.calls(body)
        is_direct = all(isinstance(x, CallOp) and len(x.arguments) == len(body.args) for x in calls)
        return sum(self._copies_of(call) for call in calls) if is_direct else inf

    def _copies_of(self, op: Operation) -> float:
        function = self.facts.program.owner.get(op)
        around = op.parent_op()
        while isinstance(around, (IfOp, LoopOp)):
            around = around.parent_op()
        return self._copies(function.body) if function and around is function.op else inf

    def _is_inlined(self, op: Operation) -> bool:
        return self._copies_of(op) <= _MOST_COPIES

    def is_inlined(self, body: Block) -> bool:
        return self._copies(body) <= _MOST_COPIES

    def calls(self, body: Block) -> list[Operation]:
        """Returns the calls of the function with this body. The root has none."""
        function = self.facts.program.owner[loops.terminator(body)]
        return [site for site in function.sites if site in self.facts.program.owner]

    # What can be computed

    def can_compute(self, node: Node) -> bool:
        """Returns whether the slice of a node ends only in constants and arguments."""
        failed = list[Node]()

        def explore(each: Node) -> Sequence[Node]:
            if each in self._inputs:
                failed.extend([each] if each in self._unknown else [])
                return ()
            inputs = self._inputs[each] = self._find_inputs(each)
            failed.extend([each] if inputs is None else [])
            for other in inputs or ():
                self._users[other].append(each)
            return inputs or ()

        reachable([node], explore)
        self._unknown.update(
            reachable(failed, lambda x: (y for y in self._users[x] if y not in self._unknown))
        )
        return node not in self._unknown

    def _find_inputs(self, node: Node) -> Sequence[Node] | None:
        """Returns what a node is computed from, or None if it cannot be."""
        if isinstance(node, Variable):
            return list(self._variable_inputs(node))
        if isinstance(node, Block):
            owner = cast(Operation, node.parent_op())
            if isinstance(owner, (IfOp, LoopOp)):
                control = loops.control(owner) if isinstance(owner, (IfOp, ForOp)) else ()
                return [cast(Block, owner.parent), *control]
            is_inlined = self.is_inlined(node)
            return [cast(Block, call.parent) for call in self.calls(node)] if is_inlined else None
        if holds_float(node.type) or is_vector(node.type):
            return None
        if isinstance(node, BlockArgument):
            return self._argument_inputs(node)
        return self._result_inputs(cast(OpResult, node))

    def _variable_inputs(self, variable: Variable) -> Iterator[Node]:
        site = variable.object.site if variable.object.is_allocated else None
        renewing = self.view.loops_around(site) if site else ()
        for store in self.stores(variable):
            yield store.value
            yield cast(Block, store.parent)
            # It carries a value from one iteration to the next.
            around = (loop for loop in self.view.loops_around(store) if loop not in renewing)
            yield from map(loops.induction_variable, around)

    def _argument_inputs(self, value: BlockArgument) -> Sequence[Node] | None:
        owner = value.block.parent_op()
        if not (value.type == POINTER or is_integer(value.type)):
            return None
        if not isinstance(owner, LoopOp):
            if not self.is_inlined(value.block):
                return None
            return [cast(CallOp, call).arguments[value.index] for call in self.calls(value.block)]
        if value is not loops.induction_variable(owner):
            return [loops.induction_variable(owner), *forwarded_from(value)]
        if isinstance(owner, ForOp):
            return [owner.ub]
        if bound := self.bound(owner):
            return list(bound.atoms.values())
        # A `while` loop that the program would not have entered might never end.
        return [*loops.control(owner), *forwarded_from(value), value.block]

    def passed(self, parameter: BlockArgument) -> SSAValue | None:
        """Returns the argument for a parameter of a function that has one call."""
        call = self.view.caller(parameter.block)
        if not isinstance(call, CallOp) or len(call.arguments) != len(parameter.block.args):
            return None
        return call.arguments[parameter.index]

    def callee(self, call: Operation) -> Block | None:
        """Returns the body of the function that a call surely goes to, if that is inlined."""
        functions = list(self.memory.program.callees.get(call, {}).values())
        is_direct = isinstance(call, CallOp) and len(functions) == 1
        return functions[0].body if is_direct and self.is_inlined(functions[0].body) else None

    def _result_inputs(self, value: OpResult) -> Sequence[Node] | None:
        op = value.op
        is_plain = value.type == POINTER or not holds_pointer(value.type)
        if not is_plain:
            return None
        if isinstance(op, IfOp):
            return [op.condition, *branch_results(value)]
        if isinstance(op, LoopOp):
            return None if self.bound(op) else [loops.iter_args(op)[value.index].current]
        if isinstance(op, LLVMLoadOp):
            return self._load_inputs(op)
        if op in self.memory.allocated or isinstance(op, (PoisonOp, ZeroOp)):
            return ()
        if isinstance(op, CallOp):
            body = self.callee(op)
            return [loops.terminator(body).operands[value.index]] if body else None
        if isinstance(op, AddressOfOp):
            return None if self.memory.symbol(op.symbol_name).is_thread_local else ()
        if isinstance(op, ExtractValueOp) and op.container.owner is self.memory.program.root.body:
            return None if holds_float(op.container.type) else ()
        if value.type == POINTER:
            return op.operands if isinstance(op, (GEPOp, SelectOp)) else None
        if any(holds_pointer(x.type) for x in op.operands) and not self._ignores_placement(op):
            return None
        return op.operands if is_pure(op) else None

    def _ignores_placement(self, op: Operation) -> bool:
        """Returns whether an op on pointers gives the same wherever the request's own memory is."""
        if not isinstance(op, (CmpIOp, PtrToIntOp)) or op.operands[0].type != POINTER:
            return False
        targets = {object for x in op.operands for object in self.memory.targets(x)}
        if not any(object.is_allocated for object in targets):
            return True
        if isinstance(op, CmpIOp):
            return op.predicate_name in ("eq", "ne") or len(targets) == 1
        return all(canonical_name(use.operation) == "arith.subi" for use in op.result.uses)

    def _load_inputs(self, load: LLVMLoadOp) -> Sequence[Node] | None:
        if not load.is_plain or load in self.distrusted or len(self.memory.accesses[load]) != 1:
            return None
        if variable := self.variable(load):
            return [variable]
        (read,) = self.memory.accesses[load]
        is_given = all(_is_there_on_entry(cell.object) for cell in read.cells)
        if not (read.cells and is_given) or self._earlier_writes(read):
            return None
        return [load.ptr] if self.is_field(load.ptr) else [load.ptr, cast(Block, load.parent)]

    def _earlier_writes(self, read: Access) -> list[Access]:
        return [write for write in read.opposite if self.facts.order.may_follow(read.op, write.op)]

    def is_field(self, pointer: SSAValue) -> bool:
        """Returns whether it is a member of an argument or a global, and so is always there."""
        root = self.root(pointer)
        is_named = root.owner is self.memory.program.root.body or defining_op(root, AddressOfOp)
        offset = self.facts.evolution[pointer] - self.facts.evolution[root]
        return bool(is_named) and offset.constant is not None

    def _find_variable(self, access: LLVMLoadOp | LLVMStoreOp) -> Variable | None:
        """Returns the variable that an access is to, if only plain stores ever change it."""
        targets = list(self.memory.targets(access.ptr).items())
        if len(targets) != 1 or targets[0][1].stride:
            return None
        ((object, place),) = targets
        type = access.result.type if isinstance(access, LLVMLoadOp) else access.value.type
        variable = Variable(object, place.offset, type)
        is_own = object.is_allocated and self._has_one_instance(object)
        if object.leaks or not (
            is_own or (object.label is not None and _is_there_on_entry(object))
        ):
            return None
        writes = self._writes(variable)
        for write in writes:
            store = write.op
            if not (isinstance(store, LLVMStoreOp) and store.is_plain and store.value.type == type):
                return None
            if self.memory.targets(store.ptr) != {object: place} or self._copies_of(store) != 1:
                return None
            if self.view.is_forked(store) and not (
                object.site and self.view.is_forked(object.site)
            ):
                return None
        return variable if writes else None

    def _has_one_instance(self, object: MemoryObject) -> bool:
        if (site := object.site) is None:
            return False
        is_local = object.origin is ObjectKind.STACK and self.view.is_forked(site)
        return self._copies_of(site) == 1 and (is_local or self.facts.overwrites.is_single(object))

    def _writes(self, variable: Variable) -> list[Access]:
        cells = variable.object.near(StridedOffset(variable.offset), stored_size(variable.type))
        writes = {access: None for cell in cells if cell.writes for access in cell.accesses}
        # One thread that is left the whole range touches all that the team does.
        return [write for write in writes if write.op not in self.memory.work_sharing]

    def stores(self, variable: Variable) -> list[LLVMStoreOp]:
        return [cast(LLVMStoreOp, write.op) for write in self._writes(variable)]

    def is_known_on_entry(self, value: SSAValue) -> bool:
        """Returns whether a value can be computed with no regard to branches and loops."""

        def is_free(node: Node) -> bool:
            if load := defining_op(node, LLVMLoadOp) if isinstance(node, SSAValue) else None:
                return self.view.reads_constant_memory(load)
            if isinstance(node, OpResult):
                return not node.op.regions and not isinstance(node.op, CallOp)
            if isinstance(node, Variable):
                return False
            block = node if isinstance(node, Block) else loops.block_of(node)
            return not isinstance(block.parent_op(), (IfOp, LoopOp)) and self._copies(block) == 1

        return (
            is_integer(value.type)
            and self.can_compute(value)
            and all(map(is_free, reachable([value], self.inputs)))
        )

    def inputs(self, node: Node) -> Sequence[Node]:
        """Returns what a node is computed from in one step, given that it can be."""
        self.can_compute(node)
        return self._inputs[node] or ()

    @property
    def overshot(self) -> list[SSAValue]:
        """The induction variables that go on past the point where their loops may have ended."""
        whiles = (op for op in self.needed if isinstance(op, LoopOp) and self.bound(op))
        return [index for index in map(loops.induction_variable, whiles) if index in self.needed]

    def following(self, starts: Iterable[Node]) -> Collection[Node]:
        """Returns the nodes of the slice that depend on some others."""
        return reachable(starts, lambda x: (y for y in self._users[x] if y in self.needed))

    @property
    def variables(self) -> list[Variable]:
        return [node for node in self.needed if isinstance(node, Variable)]

    # What must be run

    def _need(self, nodes: Iterable[Node], user: Operation) -> None:
        """Adds nodes that can be computed to the slice, with the branches and loops around them."""
        pending: list[Node | Operation] = [*nodes, user]
        while pending:
            item = pending.pop()
            if item not in self.needed:
                self.needed[item] = None
                pending += (
                    self._enclosing(item) if isinstance(item, Operation) else self._parts(item)
                )

    def _parts(self, node: Node) -> Iterator[Node | Operation]:
        yield from self._inputs[node] or ()
        if isinstance(node, Variable):
            yield from self.stores(node)
        elif isinstance(node, OpResult):
            yield node.op
            if any(isinstance(each, Block) for each in self._inputs[node] or ()):
                yield from self._early_exits(cast(Block, node.op.parent))
        elif isinstance(node, BlockArgument):
            owner = node.block.parent_op()
            yield from [owner] if isinstance(owner, LoopOp) else self.calls(node.block)

    def _enclosing(self, op: Operation) -> Iterator[Node | Operation]:
        if isinstance(op, (IfOp, ForOp)) and all(map(self.can_compute, loops.control(op))):
            yield from loops.control(op)
        block = cast(Block, op.parent)
        owner = block.parent_op()
        yield from [owner] if isinstance(owner, (IfOp, LoopOp)) else self.calls(block)

    def _early_exits(self, innermost: Block) -> Iterator[Operation]:
        for block in self.view.blocks_around(innermost):
            if block not in self._searched:
                self._searched.add(block)
                for op in block.ops:
                    if isinstance(op, IfOp) and leaving_arm(op) and self.can_compute(op.condition):
                        self.guards.add(op)
                        yield op

    def carried(self, loop: Operation) -> list[loops.IterArg]:
        """Returns what a loop carries in the slice. One that has a bound needs no count."""
        args = loops.iter_args(loop)[1:] if self.bound(loop) else loops.iter_args(loop)
        return [arg for arg in args if arg.current in self.needed]

    def _find_iterations(self, loop: Operation) -> Iterations:
        index = loops.induction_variable(loop)
        if self.carried(loop):
            return Iterations.ALL
        if index not in self.needed:
            return Iterations.FIRST
        changing = self.following([index])
        for node in changing:
            if not isinstance(node, SSAValue) or defining_op(node, LLVMLoadOp):
                return Iterations.ALL
            users = (use.operation for use in node.uses if use.operation in self.needed)
            if any(isinstance(op, (IfOp, LoopOp)) for op in users):
                return Iterations.ALL
        sites = (site for each in self.sites.values() for site in each)
        moving = (x for x in sites if any(part in changing for part in self._parts_of(x)))
        is_linear = (self._is_linear(site, loop, changing) for site in moving)
        return Iterations.ENDS if all(is_linear) else Iterations.ALL

    def _is_linear(self, site: Site, loop: Operation, changing: Collection[Node]) -> bool:
        """Returns whether an address has its extremes in the first and the last iteration."""
        evolution = self._evolution(site.choices)
        address = evolution[site.pointer]
        own = evolution.induction_atom(loop)
        others = (atom for atom in address.atoms if atom != own)
        index = loops.induction_variable(loop)
        is_fixed = not any(
            evolution.definitions[atom] in changing
            or (not self.can_compute(evolution.definitions[atom]))
            or index in evolution.sources(Polynomial.atom(atom))
            for atom in others
        )
        return is_fixed and site.size not in changing and address.slope(own) is not None

    def _find_root(self, pointer: SSAValue) -> SSAValue:
        """Returns the outermost pointer that this one is surely an offset from."""
        seen, roots = set[SSAValue](), set[SSAValue]()
        pending = [pointer := _stripped(pointer, self)]
        while pending:
            value = pending.pop()
            if value not in seen:
                seen.add(value)
                sources = forwarded_from(value) if value.type == POINTER else ()
                pending += (_stripped(source, self) for source in sources)
                roots.update(() if sources or defining_op(value, PoisonOp) else [value])
        # A root that a loop or a branch defines is not there after it.
        if len(roots) == 1 and loops.block_of(root := roots.pop()) in set(
            self.view.blocks_around(loops.block_of(pointer))
        ):
            return root if not _is_inside_any(root, seen) else pointer
        return pointer


def _is_inside_any(root: SSAValue, values: Iterable[SSAValue]) -> bool:
    """Returns whether a loop that carries one of these values also defines `root` anew."""
    owners = (loops.block_of(x).parent_op() for x in values if isinstance(x, BlockArgument))
    return any(isinstance(op, LoopOp) and loops.is_inside(root, op) for op in owners)


def _stripped(pointer: SSAValue, slice: AddressSlice) -> SSAValue:
    """Returns a pointer less its offsets, as the outermost caller has it."""
    while True:
        if gep := defining_op(pointer, GEPOp):
            pointer = gep.ptr
        elif isinstance(pointer, BlockArgument) and (passed := slice.passed(pointer)):
            pointer = passed
        else:
            return pointer


def _is_there_on_entry(object: MemoryObject) -> bool:
    """Returns whether it is the caller's memory or a constant, and not a library's own."""
    is_callers = object.root is not None and object.root.label is not None
    return (is_callers or object.origin is ObjectKind.CONSTANT) and not object.is_thread_local


def has_whole_extent(object: MemoryObject, facts: Facts) -> bool:
    """Returns whether its type says how long it is, as for a global or a memref."""
    if isinstance(object.label, int):
        return is_memref(facts.program.root.body.args[object.label].type)
    return object.origin is ObjectKind.GLOBAL and not object.is_thread_local


def leaving_arm(branch: IfOp) -> Block | None:
    """Returns the arm of a branch that is an early exit."""
    arms = (region.block for region in branch.regions)
    return next((arm for arm in arms if any(isinstance(op, LeaveOp) for op in arm.ops)), None)
