"""Keeps what counted loops save in tensors or memrefs, so that a derivative needs no run-time code.

A slot gets one array, with a dimension for each loop around its push, and then those of the value:

    %saved = tensor.empty(%n) : tensor<?x4xf32>
    scf.for %i = 0 to %n iter_args(%so_far = %saved) { tensor.insert_slice %x into %so_far[%i, 0] }
    scf.for %i = 0 to %n { %x = tensor.extract_slice %filled[%n - 1 - %i, 0] }

That takes sizes which are known ahead of the outermost loop. Any other slot stays on the run-time
tape, which cannot hold a tensor itself, and so holds a copy of it in a memref.
"""

from typing import cast

from xdsl.dialects.builtin import MemRefType, TensorType, UnitAttr
from xdsl.ir import Operation, SSAValue

from xad.dialects.ad.internal import PopOp, PushOp, TapeAllocOp, TapeDeferOp
from xad.dialects.build import Builder, add_results, erase, replace
from xad.dialects.functions import entry
from xad.dialects.op_info import integer_of
from xad.dialects.ops import ForOp, IfOp, WhileOp
from xad.dialects.types import (
    INDEX,
    element,
    is_float,
    is_integer,
    is_memref,
    is_tensor,
    is_vector,
    shape,
)
from xad.ir import loops
from xad.ir.arrays import (
    Size,
    allocate,
    load,
    mixed,
    open_sizes,
    plain_memref,
    sizes_of,
    slicing,
    static,
    store,
)
from xad.ir.loops import terminator
from xad.ir.slices import SliceCloner, Slicer
from xad.ir.symbols import Symbols
from xad.ir.tape import lend, pairs, slot_of
from xad.ir.walk import operations
from xad.transforms.inline import inline


def tape_into_arrays(function: Operation, symbols: Symbols, on_tensors: bool) -> None:
    """Rewrites the tape of a function that holds both sweeps, and makes and frees that tape."""
    for push, pop in pairs(operations(entry(function))).values():
        assert isinstance(push, PushOp) and isinstance(pop, PopOp)
        if not _Slot(push, pop).move_to_array(on_tensors) and is_tensor(push.value.type):
            _save_as_memref(push, pop)
    _own_top_level_memory(function, symbols)


class _Slot:
    """A push and its pop, with the branches and loops that are around only one of the two."""

    def __init__(self, push: PushOp, pop: PopOp) -> None:
        self.push = push
        self.pop = pop
        # Each list goes from the outside in, and the second holds the mirrors of the first.
        self.forward: list[Operation] = []
        self.reverse: list[Operation] = []
        first: Operation = push
        second: Operation = pop
        while first.parent is not second.parent:
            first, second = cast(Operation, first.parent_op()), cast(Operation, second.parent_op())
            self.forward.insert(0, first)
            self.reverse.insert(0, second)

    def move_to_array(self, on_tensors: bool) -> bool:
        """Replaces the push and the pop with accesses to an array, and returns whether it could."""
        value = self.push.value
        if not (self.forward and loops.is_inside(value, self.forward[0])):
            replace(self.pop, [value])
            erase(self.push)
            return True
        if (sizes := self._sizes()) is None:
            return False
        kind = TensorType if on_tensors else MemRefType
        saved = allocate(
            Builder.at(self.forward[0]), kind(element(value.type), static(sizes)), sizes
        )
        saved.name_hint = f"{value.name_hint}_tape" if value.name_hint else "tape"
        if on_tensors:
            filled = self._carry(saved, sizes, self.forward)
        else:
            filled = saved
            store(Builder.at(self.push), value, saved, self._forward_indices())
            Builder.after(self.reverse[0]).op("memref.dealloc", [saved])
        b = Builder.at(self.pop)
        at = self._reverse_indices(b)
        if is_tensor(value.type):
            again = slicing(b, "tensor.extract_slice", [filled], _window(at, sizes), value.type)
        else:
            again = load(b, filled, at)
        again.name_hint = value.name_hint
        replace(self.pop, [again])
        erase(self.push)
        return True

    def _sizes(self) -> list[Size] | None:
        """Builds the array's sizes ahead of the outermost loop. Returns None if that cannot be."""
        value, outermost = self.push.value, self.forward[0]
        is_number = (is_float(value.type) or is_integer(value.type)) and not is_vector(value.type)
        if not is_number or any(isinstance(op, WhileOp) for op in self.forward):
            return None
        counts = [op.ub for op in self.forward if isinstance(op, ForOp)]
        own = sizes_of(Builder.at(self.push), value) if is_tensor(value.type) else []
        needed = [n for n in (*counts, *own) if isinstance(n, SSAValue)]
        if not all(map(Slicer.out_of(outermost).can_compute, needed)):
            return None
        b = Builder.at(outermost)
        ahead = SliceCloner.out_of(outermost, b)
        sizes: list[Size] = []
        for count in counts:  # A loop with a negative count does not run.
            known = integer_of(count)
            if known is None:
                sizes.append(b.arith("maxsi", b.resize(ahead(count), INDEX), 0))
            else:
                sizes.append(max(known, 0))
        return sizes + [n if isinstance(n, int) else ahead(n) for n in own]

    def _forward_indices(self) -> list[SSAValue]:
        b = Builder.at(self.push)
        counted = (op for op in self.forward if isinstance(op, ForOp))
        return [b.resize(loops.induction_variable(loop), INDEX) for loop in counted]

    def _reverse_indices(self, b: Builder) -> list[SSAValue]:
        counted = (op for op in self.reverse if isinstance(op, ForOp))
        return [
            b.resize(b.exact("subi", b.exact("subi", x.ub, 1), loops.induction_variable(x)), INDEX)
            for x in counted
        ]

    def _carry(self, saved: SSAValue, sizes: list[Size], around: list[Operation]) -> SSAValue:
        """Passes a tensor through the ops `around` the push, and returns it with the value in."""
        if not around:
            b, value, at = Builder.at(self.push), self.push.value, self._forward_indices()
            if not is_tensor(value.type):
                return store(b, value, saved, at)[0]
            return slicing(b, "tensor.insert_slice", [value, saved], _window(at, sizes), saved.type)
        op, *inner = around
        if isinstance(op, IfOp):
            for arm in op.regions:
                ending = terminator(arm.block)
                yielded = self._carry(saved, sizes, inner) if arm.is_ancestor(self.push) else saved
                ending.operands = [*ending.operands, yielded]
            return add_results(op, [saved.type])[0]
        (arg,) = loops.add_iter_args(op, [saved])
        arg.current.name_hint = arg.final.name_hint = saved.name_hint
        ending = terminator(loops.body(op))
        ending.operands = [*ending.operands[:-1], self._carry(arg.current, sizes, inner)]
        return arg.final


def _window(indices: list[SSAValue], sizes: list[Size]) -> list[list[Size]]:
    """Returns the offsets and the sizes of one saved tensor, in an array that has `sizes`."""
    own = sizes[len(indices) :]
    return [[*indices, *[0] * len(own)], [*[1] * len(indices), *own]]


def _save_as_memref(push: PushOp, pop: PopOp) -> None:
    b, tensor, slot = Builder.at(push), push.value, slot_of(push)
    type = plain_memref(tensor.type)
    copy = lend(b, push.tape, open_sizes(b, type, sizes_of(b, tensor)), "a tensor", type)
    b.op("bufferization.materialize_in_destination", [tensor, copy], writable=UnitAttr())
    slot.push(b, push.tape, copy)
    erase(push)
    b = Builder.at(pop)
    memref = slot.pop(b, pop.tape, type)
    replace(pop, [b.value("bufferization.to_tensor", [memref], tensor.type, restrict=UnitAttr())])


def _own_top_level_memory(function: Operation, symbols: Symbols) -> None:
    """Has the function itself free, as it ends, what it would leave to the tape outside loops."""
    body = entry(function)
    end = Builder.at(terminator(body))
    releases = _releases_in(function)
    for op in list(body.ops):
        if isinstance(op, TapeAllocOp) and is_memref(type := op.memory.type):
            memory = allocate(Builder.at(op), type, mixed(shape(type), op.sizes))
            replace(op, [memory])
            end.op("memref.dealloc", [memory])
        elif isinstance(op, TapeDeferOp):
            release = symbols[op.release.root_reference.data]
            inline(end.call(release, op.arguments), release.regions[0].clone(), op.arguments)
            erase(op)
    for name in releases - _releases_in(function):
        erase(symbols.pop(name))


def _releases_in(function: Operation) -> set[str]:
    deferred = (op for op in function.walk() if isinstance(op, TapeDeferOp))
    return {op.release.root_reference.data for op in deferred}
