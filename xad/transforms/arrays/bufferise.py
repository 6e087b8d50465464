"""Bufferisation: puts each tensor into a memref.

Blocks are rewritten from first op to last. `ownership` decides when an op may write a tensor's
buffer in place, and when the buffer is freed. A tensor in a function's signature, or passed into or
out of a region, is a memref with the identity layout.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, cast

from xdsl.dialects.builtin import (
    DenseIntOrFPElementsAttr,
    StringAttr,
    SymbolRefAttr,
    TensorType,
    UnitAttr,
    UnrankedTensorType,
)
from xdsl.ir import Attribute, Block, Operation, Region, SSAValue

from xad.dialects.ad.internal import FourierOp
from xad.dialects.affine_maps import is_permutation
from xad.dialects.build import Builder, erase
from xad.dialects.functions import entry, is_function
from xad.dialects.locations import error_at
from xad.dialects.op_info import producer
from xad.dialects.ops import DeallocOp, ForOp, FuncOp, GenericOp
from xad.dialects.registry import op_class
from xad.dialects.types import contents, is_tensor, shape
from xad.ir import loops
from xad.ir.arrays import allocate, cast_to, load, mixed, plain_memref, store, window_of
from xad.ir.generics import Generic, assign
from xad.ir.loops import terminator
from xad.ir.symbols import Symbols
from xad.ir.tensor_sizes import keeps_sizes
from xad.transforms.arrays.buffers import escapes, require_same_count, subview
from xad.transforms.arrays.generalise import require_same_shape
from xad.transforms.arrays.ownership import Buffers, Owner
from xad.transforms.arrays.rewriting import converted, set_type, values_in
from xad.transforms.arrays.views import is_stable_until, write_back

_TAKING_OWNERSHIP = ("func.return", "scf.yield", "scf.condition", "scf.for", "scf.while")
_RUN_ONCE = ("scf.if", "scf.index_switch", "scf.execute_region")
_READING = ("bufferization.to_tensor", "memref.load", "memref.dim")


def _as_memref(type: Attribute) -> Attribute:
    return plain_memref(type) if is_tensor(type) else type


def bufferise(module: Operation, symbols: Symbols, is_last: bool) -> None:
    """Replaces the tensors in every function of `module` by memrefs.

    If `is_last`, the code will not be differentiated any more.
    """
    for function in [op for op in module.walk() if is_function(op)]:
        _Function(function, symbols, is_last).run()


class _Function:
    """The bufferisation of one function."""

    def __init__(self, function: Operation, symbols: Symbols, is_last: bool) -> None:
        self.function = function
        self.symbols = symbols
        self.buffers = Buffers()
        self.fills = Buffers()
        self.is_last = is_last
        self.in_place: set[SSAValue] = set()
        """The slices that are updated where they lie, each before and after its update."""
        self.tensors = {x for x in values_in(function) if is_tensor(x.type)}
        checkpointed = filter(_keeps_state, function.walk())
        carried = (arg for loop in checkpointed for arg in loops.iter_args(loop))
        self.steady = {
            arg.final for arg in carried if arg.final in self.tensors and keeps_sizes(arg)
        }
        """The results of checkpointed loops whose sizes are the same in every iteration."""
        self.replaced: list[Operation] = []
        """The ops to erase at the end. Until then their results stand for their tensors."""

    def run(self) -> None:
        function = self.function
        for type in (x.type for x in values_in(function)):
            is_encoded = isinstance(type, TensorType) and type != TensorType(
                type.element_type, type.shape
            )
            if is_encoded or isinstance(type, UnrankedTensorType):
                raise error_at(function, f"{type} is not supported", "use dense, ranked tensors")
        if isinstance(function, FuncOp):
            type = function.properties["function_type"]
            function.properties["function_type"] = converted(type, _as_memref)
        for value in values_in(function):
            if value not in self.tensors:
                set_type(value, converted(value.type, _as_memref))
        if self.tensors:
            self._region(function.regions[0], (), owns_arguments=False)
        for op in self.replaced:
            erase(op)

    def _retype(self, values: Iterable[SSAValue]) -> list[SSAValue]:
        """Makes each tensor among `values` its own buffer, and returns those tensors.

        This serves the block arguments, and the results of the ops that are kept.
        """
        tensors = [x for x in values if x in self.tensors]
        for tensor in tensors:
            set_type(tensor, plain_memref(tensor.type))
            self.buffers[tensor] = tensor
        return tensors

    def _region(self, region: Region, given: Sequence[SSAValue], owns_arguments: bool) -> None:
        """Rewrites a region, which takes over the buffers of the tensors `given`."""
        for block in region.blocks:
            arguments = self._retype(block.args)
            self._block(block, [*given, *(arguments if owns_arguments else ())])

    def _block(self, block: Block, given: Sequence[SSAValue]) -> None:
        owner = Owner(block, self.tensors, self.buffers, self.fills, given)
        owner.release(Builder.at_start(block), given, None)
        for op, used in owner.uses.items():
            if op.parent is None:
                continue
            b = Builder.at(op)
            if used or op.name == "tensor.dim" or not self.tensors.isdisjoint(values_in(op)):
                self._op(op, b, owner)
            owner.release(b if op.next_op is None else Builder.after(op), [*used, *op.results], op)
        for memref in owner.lent:
            Builder.at(terminator(block)).op("memref.dealloc", [memref])

    def _op(self, op: Operation, b: Builder, owner: Owner) -> None:
        if op.dialect_name() in ("tensor", "bufferization") or op.name == "arith.constant":
            # An op with no method of its name is a cast or a reshape.
            name = op.name.rpartition(".")[2]
            getattr(self, f"_{name}", self._reshaped)(op, b, owner)
            self.replaced.append(op)
        elif isinstance(op, GenericOp):
            self._generic(op, b, owner)
        elif isinstance(op, FourierOp):
            self._fourier(op, b, owner)
        elif op.name in _RUN_ONCE:
            self._branch(op, owner)
        elif op.name in _TAKING_OWNERSHIP:
            self._pass_on(op, b, owner, owner.take)
        elif op.name.startswith("func.call"):
            self._pass_on(op, b, owner, owner.borrow)
        else:
            self._foreign(op, b, owner)

    def _pass_on(
        self,
        op: Operation,
        b: Builder,
        owner: Owner,
        fetch: Callable[[Builder, SSAValue, Operation], SSAValue],
    ) -> None:
        """Gives a call, a loop or a terminator the buffers that `fetch` gets for its tensors."""
        op.operands = [fetch(b, x, op) if x in self.tensors else x for x in op.operands]
        for region in op.regions:
            self._region(region, (), owns_arguments=not _keeps_state(op))
        owner.owned.update(self._retype(op.results))
        if not isinstance(op, ForOp):
            return
        for arg in loops.iter_args(op):
            if arg.final not in self.tensors:
                continue
            self._settle(op, arg)
            if _keeps_state(op):  # A checkpoint restores this buffer, so nothing may overwrite it.
                owner.owned.remove(arg.final)
                owner.lent.append(self.buffers[arg.final])

    def _settle(self, loop: Operation, carried: loops.IterArg) -> None:
        """Uses the initial buffer in place of an iter arg that never changes.

        In a checkpointed loop, each iteration first copies its result back into that buffer, if the
        shapes are the same.
        """
        initial, current, following, final = carried
        if _keeps_state(loop):
            b = Builder.at(terminator(loops.body(loop)))
            if final not in self.steady:
                b.op("memref.dealloc", [current])
                return
            b.op("memref.copy", [following, current])
            b.op("memref.dealloc", [following])
            terminator(loops.body(loop)).operands[cast(Any, final).index] = following = current
        if following is current:
            current.replace_all_uses_with(initial)
            self.buffers[final] = initial

    def _branch(self, op: Operation, owner: Owner) -> None:
        """Rewrites a branch. Each arm takes over the tensors that are not used afterwards."""
        given = [x for x in owner.uses[op] if owner.dies(x, op)]
        owner.owned.difference_update(given)
        for region in op.regions:
            if region.first_block is None:
                region.add_block(Block())
                Builder(region.block).op("scf.yield")
            self._region(region, given, owns_arguments=False)
        for result in self._retype(op.results):
            arms = {terminator(r.block).operands[cast(Any, result).index] for r in op.regions}
            # If every arm yields one buffer from outside, that buffer is the result.
            first = arms.pop()
            owner.own(result, result if arms or loops.is_inside(first, op) else first)

    def _generic(self, op: Operation, b: Builder, owner: Owner) -> None:
        generic = Generic(op)
        outs: list[SSAValue] = []
        for (out, map), old in zip(generic.outs, generic.olds, strict=True) if op.results else ():
            is_new = is_permutation(map) and not old.first_use
            # To write over a value would only make a reverse sweep save it.
            spent = _spent_input(generic, owner) if is_new and self.is_last else None
            if out in self.in_place:
                outs.append(self.buffers[out])
            elif is_new and not (spent or producer(out, "tensor.empty")):
                outs.append(owner.fresh(b, out))
            else:
                outs.append(owner.take(b, spent or out, op))
        if op.results and not op.attributes and (number := generic.fill_value):
            self.fills[op.results[0]] = number
        self._region(op.regions[0], (), owns_arguments=False)
        if op.results:
            operands = [*(self.buffers.get(x.value, x.value) for x in generic.ins), *outs]
            new = b.op(op.name, operands, (), [op.detach_region(0)], (), **op.properties)
            new.attributes = op.attributes
            self.replaced.append(op)
        for result, buffer in zip(op.results, outs, strict=True):
            owner.own(result, buffer)
        owner.owned.difference_update(self.in_place.intersection(op.results))

    def _fourier(self, op: FourierOp, b: Builder, owner: Owner) -> None:
        source, target = owner.borrow(b, op.source, op), owner.take(b, op.target, op)
        b.op(op.name, [source, target], (), (), (), **op.properties)
        owner.own(op.results[0], target)
        self.replaced.append(op)

    def _foreign(self, op: Operation, b: Builder, owner: Owner) -> None:
        """Converts to and from tensors around an op of another dialect, which keeps them."""
        for index, operand in enumerate(op.operands):
            if operand in self.tensors:
                type = TensorType(contents(operand.type), shape(operand.type))
                given = [self.buffers[operand]]
                op.operands[index] = b.value(
                    "bufferization.to_tensor", given, type, restrict=UnitAttr()
                )
        for region in op.regions:
            if any(x in self.tensors for block in region.blocks for x in block.args):
                raise error_at(
                    op, f"'{op.name}' passes tensors into a region", "lower it to scf first"
                )
            self._region(region, (), owns_arguments=False)
        for result in (x for x in op.results if x in self.tensors):
            type = plain_memref(result.type)
            self.buffers[result] = Builder.after(op).value(
                "bufferization.to_buffer", [result], type
            )

    # The ops of tensor and bufferization, by their names

    def _constant(self, op: Operation, b: Builder, _: Owner) -> None:
        name = self.symbols.unused("xad_tensor")
        type = plain_memref(op.results[0].type)
        if not isinstance(op.properties["value"], DenseIntOrFPElementsAttr):
            raise error_at(op, "this kind of constant is not supported", "write it as dense<...>")
        properties = {"sym_name": StringAttr(name), "sym_visibility": StringAttr("private")}
        properties |= {
            "type": type,
            "initial_value": op.properties["value"],
            "constant": UnitAttr(),
        }
        self.symbols.add(op_class("memref.global").create(properties=properties))
        self.buffers[op.results[0]] = b.value(
            "memref.get_global", (), type, name=SymbolRefAttr(name)
        )

    def _empty(self, op: Operation, b: Builder, owner: Owner) -> None:
        type = plain_memref(op.results[0].type)
        owner.own(op.results[0], allocate(b, type, mixed(shape(type), op.operands)))

    def _dim(self, op: Operation, b: Builder, _: Owner) -> None:
        operands = self.buffers[op.operands[0]], op.operands[1]
        op.results[0].replace_all_uses_with(b.value("memref.dim", operands, op.results[0].type))

    def _extract(self, op: Operation, b: Builder, _: Owner) -> None:
        op.results[0].replace_all_uses_with(load(b, self.buffers[op.operands[0]], op.operands[1:]))

    def _insert(self, op: Operation, b: Builder, owner: Owner) -> None:
        scalar, destination, *indices = op.operands
        buffer = owner.take(b, destination, op)
        owner.own(op.results[0], buffer)
        store(b, scalar, buffer, indices)

    def _extract_slice(self, op: Operation, b: Builder, owner: Owner) -> None:
        source, (result,) = op.operands[0], op.results
        self.buffers[result] = subview(b, self.buffers[source], window_of(op), result.type)
        if source not in owner.owned:
            return
        # A derivative would have to save what a view sees, if that is overwritten later.
        insertion = write_back(op) if self.is_last else None
        last = owner.last_use(result) if self.is_last else None
        if insertion and owner.can_take(source, insertion):
            self.in_place.update([result, insertion.operands[0]])
        elif last and is_stable_until(op, last):
            owner.keep_until(source, op, last)
        else:  # The source may be overwritten or freed, so the slice is copied.
            owner.own(result, owner.take(b, result, op))

    def _insert_slice(self, op: Operation, b: Builder, owner: Owner) -> None:
        part, destination = op.operands[:2]
        buffer = owner.take(b, destination, op)
        owner.own(op.results[0], buffer)
        if part not in self.in_place:
            self._copy(op, b, self.buffers[part], subview(b, buffer, window_of(op), part.type))

    def _copy(self, op: Operation, b: Builder, source: SSAValue, target: SSAValue) -> None:
        require_same_shape(b, op, [source, target])
        assign(b, source, target)

    def _reshaped(self, op: Operation, b: Builder, owner: Owner) -> None:
        """Rewrites a cast or a reshape as the memref op of the same name."""
        (source, *rest), (result,) = op.operands, op.results
        type = plain_memref(result.type)
        is_owned = source in owner.owned
        buffer = (owner.take if is_owned else owner.borrow)(b, source, op)
        if op.name == "tensor.reshape":
            rest = [owner.borrow(b, rest[0], op)]
        view = b.value(op.name.replace("tensor", "memref"), [buffer, *rest], type, **op.properties)
        require_same_count(b, op, buffer, view)
        self.buffers[result] = view
        if is_owned:
            owner.owned.add(result)

    def _to_tensor(self, op: Operation, b: Builder, owner: Owner) -> None:
        """Copies the memref, unless it is freed at once or is a `restrict` read-only argument."""
        (memref,), (result,) = op.operands, op.results
        following = op.next_op
        is_exact = memref.type == plain_memref(result.type)
        is_read_only = all(use.operation.name in _READING for use in memref.uses)
        is_argument = memref.owner is entry(self.function)
        self.buffers[result] = memref
        if is_exact and isinstance(following, DeallocOp) and following.memref is memref:
            erase(following)
            owner.own(result, memref)
        elif not (is_read_only and is_argument and "restrict" in op.properties):
            owner.own(result, owner.take(b, result, op))

    def _to_buffer(self, op: Operation, b: Builder, owner: Owner) -> None:
        (tensor,), (result,) = op.operands, op.results
        if "read_only" in op.properties and not (tensor in owner.owned or escapes(result)):
            buffer = owner.borrow(b, tensor, op)
        else:
            buffer = owner.take(b, tensor, op)
            if not escapes(result):
                owner.lent.append(buffer)
        result.replace_all_uses_with(cast_to(b, buffer, result.type))

    def _materialize_in_destination(self, op: Operation, b: Builder, _: Owner) -> None:
        self._copy(op, b, self.buffers[op.operands[0]], op.operands[1])


def _spent_input(generic: Generic, owner: Owner) -> SSAValue | None:
    """Returns an input whose buffer can hold the op's one result, since it is last read there."""
    out, *others = generic.outs
    for value, map in () if others else generic.ins:
        is_alike = map == out.map and value.type == generic.op.results[0].type
        if is_alike and owner.can_take(value, generic.op):
            return value
    return None


def _keeps_state(loop: Operation) -> bool:
    """Returns whether the loop is checkpointed, so that its buffers must last through it."""
    return isinstance(loop, ForOp) and loops.asks_for_checkpoints(loop)
