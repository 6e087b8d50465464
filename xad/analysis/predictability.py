"""Decides which values of a request can be computed on entry, without running the request.

A value is *predictable* if nothing in its backward slice depends on a float that the function is
given, on an unknown call, or on an array that the request changes. Each function counts as inlined,
unless it is recursive.

A branch on floats does not stand in the way of the values in its arms, since both can be run. But a
load under it might not be valid, so it serves only for a bound, and its address must be probed.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache
from itertools import permutations
from math import inf
from typing import NamedTuple, cast

from xdsl.dialects.builtin import i1
from xdsl.ir import Attribute, Block, BlockArgument, Operation, OpResult, SSAValue

from xad.analysis.analysis_manager import Facts
from xad.analysis.memory_model import Access, MemoryObject, ObjectKind, StridedOffset
from xad.analysis.reductions import ADDENDS, MULTIPLY_ADDS
from xad.analysis.trip_bounds import trip_bound
from xad.dialects.flags import allows
from xad.dialects.op_info import (
    canonical_name,
    integer_of,
    is_pure,
    never_wraps,
    producer,
)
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
    StoreOp,
    ZeroOp,
    defining_op,
)
from xad.dialects.types import (
    POINTER,
    holds_float,
    holds_pointer,
    is_float,
    is_integer,
    is_vector,
    stored_size,
)
from xad.graphs import reachable
from xad.ir import loops
from xad.ir.data_flow import branch_results, forwarded_from, forwarded_to
from xad.ir.memory_intrinsics import as_mem_set, as_mem_transfer

_MOST_COPIES = 24
_LEAVES_UNSET = ("malloc", "_Znwm", "_Znam")
"""The allocators whose memory holds nothing that a program may read."""


class Variable(NamedTuple):
    """An integer or a pointer in memory, whose stores the slice follows as it would a value's."""

    object: MemoryObject
    offset: int
    type: Attribute


Node = SSAValue | Block | Variable
"""A block stands for knowing that it runs."""


class Predictability:
    """Answers for one request."""

    def __init__(
        self, facts: Facts, distrusted: Collection[Operation] = (), overshoots: bool = False
    ) -> None:
        """The `distrusted` loads may read something other than what is there on entry.

        If it `overshoots`, a bound will do for what cannot be computed. A loop that floats may end
        early is then taken to run to its bound.
        """
        self.bound = cache(trip_bound) if overshoots else lambda _: None
        self.facts, self.memory, self.view = facts, facts.memory, facts.view
        self.distrusted, self.overshoots = distrusted, overshoots
        self._exact = Predictability(facts, distrusted) if overshoots else None
        self.speculated: dict[Operation, None] = {}
        """The loads that may be made only after a test that their memory is there."""
        self.variable = cache(self._find_variable)
        self.root = cache(self._find_root)
        self._copies = cache(self._find_copies)
        self._counting: set[Block] = set()
        self._inputs: dict[Node, Sequence[Node] | None] = {}
        self._users = defaultdict[Node, list[Node]](list)
        self._unknown: set[Node] = set()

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
        if is_vector(node.type) or (holds_float(node.type) and not _is_exact_arithmetic(node)):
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
        if not self._is_as_on_entry(read):
            return None
        if self.is_field(load.ptr):
            return [load.ptr]
        block = cast(Block, load.parent)
        if self._exact and self.view.loops_around(load) and not self._exact.can_compute(block):
            self.speculated[load] = None
            return [load.ptr]
        return [load.ptr, block]

    def _is_as_on_entry(self, read: Access) -> bool:
        is_given = all(_is_there_on_entry(cell.object) for cell in read.cells)
        return bool(read.cells) and is_given and not self._earlier_writes(read)

    def _earlier_writes(self, read: Access) -> list[Access]:
        return [write for write in read.opposite if self.facts.order.may_follow(read.op, write.op)]

    def is_field(self, pointer: SSAValue) -> bool:
        """Returns whether it is a member of an argument or a global, and so is always there."""
        root = self.root(pointer)
        is_named = root.owner is self.memory.program.root.body or defining_op(root, AddressOfOp)
        offset = self.facts.evolution[pointer] - self.facts.evolution[root]
        return bool(is_named) and offset.constant is not None

    def is_fixed_field(self, pointer: SSAValue) -> bool:
        """Returns whether a pointer is loaded from a member of an argument that never changes."""
        load = defining_op(pointer, LLVMLoadOp)
        if load is None or self.variable(load) or not self.is_field(load.ptr):
            return False
        steps = reachable([load.ptr], self.inputs)
        return all(
            isinstance(x, SSAValue)
            and (
                x.owner is self.memory.program.root.body
                or not self.inputs(x)
                or bool(defining_op(x, GEPOp))
            )
            for x in steps
        )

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

    def sources(self, index: SSAValue) -> list[tuple[SSAValue, Operation]] | None:
        """Returns predictable values among which an integer always lies, each with the op that
        passes it on. It may be a pivot, the result of a binary search, or from a local array."""
        found, seen, pending = list[tuple[SSAValue, Operation]](), {index}, [index]
        while pending:
            steps = self._handed_to(current := pending.pop())
            if not steps or not all(self._is_inlined(op) for _, op in steps):
                return None
            for value, op in steps:
                if value.type == POINTER and current.type != index.type:
                    return None  # The elements of a copy are read with the type of the index.
                if self.can_compute(value):
                    found.append((value, op))
                elif value not in seen:
                    seen.add(value)
                    pending.append(value)
        return found

    def _handed_to(self, value: SSAValue) -> list[tuple[SSAValue, Operation]]:
        """Returns the values that one copies or lies between, each with the op that uses it."""
        if resizing := producer(value, "arith.extsi", "arith.extui", "arith.trunci"):
            # Only a negative value would not survive `extui`, and no range may have one.
            is_lossless = never_wraps(resizing, "nsw") or canonical_name(resizing) != "arith.trunci"
            source = resizing.operands[0]
            return [(source, resizing)] if is_lossless and source.type != i1 else []
        if ends := ends_of_midpoint(value):
            return [(end, cast(OpResult, value).op) for end in ends]
        if load := defining_op(value, LLVMLoadOp):
            return self._stored_for(load)
        uses = (use for source in forwarded_from(value) for use in source.uses)
        passing = (use for use in uses if value in forwarded_to(use))
        return [(use.operation.operands[use.index], use.operation) for use in passing]

    def _stored_for(self, load: LLVMLoadOp) -> list[tuple[SSAValue, Operation]]:
        """Returns all that is ever stored where a load reads, if that is a local array.

        For a copy into the array, it gives the pointer that is copied from.
        """
        read, *_ = self.memory.accesses[load]
        size, found = stored_size(load.result.type), list[tuple[SSAValue, Operation]]()
        for cell in (*read.cells, *(other for each in read.cells for other in each.opposite)):
            site = cell.object.site
            is_unset = isinstance(site, CallOp) and site.callee_name in _LEAVES_UNSET
            if cell.object.leaks or not (is_unset or cell.object.origin is ObjectKind.STACK):
                return []
            for op in (access.op for access in cell.accesses if access.writes):
                fill = as_mem_set(op)
                if fill and integer_of(fill.value) == 0:
                    found.append((fill.value, op))
                elif isinstance(op, StoreOp) and op.value.type == load.result.type:
                    found.append((op.value, op))
                elif (copy := as_mem_transfer(op)) and self._can_read_ahead(op, copy.length):
                    found.append((copy.source, op))
                else:
                    return []
            is_fill = cell.writes and all(as_mem_set(access.op) for access in cell.accesses)
            if not is_fill and (cell.place.offset % size or cell.place.stride % size):
                return []
        return found if load.is_plain else []

    def _can_read_ahead(self, copy: Operation, length: SSAValue) -> bool:
        """Returns whether all that a copy reads can be read on entry."""
        (read,) = (access for access in self.memory.accesses[copy] if not access.writes)
        needs = (read.pointer, length, cast(Block, copy.parent))
        is_trusted = copy not in self.distrusted and self._is_as_on_entry(read)
        return is_trusted and all(map(self.can_compute, needs))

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


def _stripped(pointer: SSAValue, slice: Predictability) -> SSAValue:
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


def ends_of_midpoint(value: SSAValue) -> Sequence[SSAValue]:
    """Returns `a` and `b`, for the `(a + b) / 2` or `a + (b - a) / 2` of a binary search."""

    def halved(half: SSAValue, name: str) -> Sequence[SSAValue]:
        shift = producer(half, "arith.shrui", "arith.shrsi")
        op = shift or producer(half, "arith.divsi", "arith.divui")
        is_half = op and integer_of(op.operands[1]) == (1 if shift else 2)
        whole = producer(op.operands[0], name) if op and is_half else None
        return whole.operands if whole else ()

    total = producer(value, "arith.addi")
    for start, half in permutations(total.operands) if total else ():
        if (ends := halved(half, "arith.subi")) and ends[1] is start:
            return ends
    return halved(value, "arith.addi")


def _is_exact_arithmetic(value: SSAValue) -> bool:
    """Returns whether a float is the same wherever it is computed, as in `(int)sqrt(n)`."""
    if not (is_float(value.type) and isinstance(value, OpResult) and is_pure(value.op)):
        return False
    op, name = value.op, canonical_name(value.op)
    may_fuse = name in MULTIPLY_ADDS or (name in ADDENDS and allows(op, "contract"))
    return not (may_fuse or any(allows(op, flag) for flag in ("reassoc", "afn", "arcp")))
