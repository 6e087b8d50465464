"""Puts each tensor into a memref. In a function's signature that has the identity layout."""

from collections.abc import Iterable, Sequence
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

from xad.dialects.affine_maps import is_permutation
from xad.dialects.build import Builder, erase
from xad.dialects.functions import entry, is_function
from xad.dialects.locations import error_at
from xad.dialects.op_info import producer
from xad.dialects.registry import op_class
from xad.dialects.types import contents, is_tensor, shape
from xad.ir import loops
from xad.ir.arrays import allocate, cast_to, load, mixed, plain_memref, store, window_of
from xad.ir.generics import Generic, assign
from xad.ir.loops import terminator
from xad.ir.symbols import Symbols
from xad.transforms.arrays.buffers import escapes, has_shape_of, require_same_count, subview
from xad.transforms.arrays.generalise import require_same_shape
from xad.transforms.arrays.ownership import Buffers, Owner
from xad.transforms.arrays.rewriting import converted, set_type, values_in

_HANDING_ON = ("func.return", "scf.yield", "scf.condition", "scf.for", "scf.while")
_RUN_ONCE = ("scf.if", "scf.index_switch", "scf.execute_region")
_READING = ("bufferization.to_tensor", "memref.load", "memref.dim")


def _as_memref(type: Attribute) -> Attribute:
    return plain_memref(type) if is_tensor(type) else type


def bufferise(module: Operation, symbols: Symbols) -> None:
    for function in [op for op in module.walk() if is_function(op)]:
        _Function(function, symbols).run()


class _Function:
    def __init__(self, function: Operation, symbols: Symbols) -> None:
        self.function, self.symbols, self.buffers = function, symbols, Buffers()
        self.tensors = {x for x in values_in(function) if is_tensor(x.type)}
        self.replaced: list[Operation] = []

    def run(self) -> None:
        function = self.function
        for type in (x.type for x in values_in(function)):
            is_encoded = isinstance(type, TensorType) and type != TensorType(
                type.element_type, type.shape
            )
            if is_encoded or isinstance(type, UnrankedTensorType):
                raise error_at(function, f"{type} is not supported", "use dense, ranked tensors")
        if function.name == "func.func":
            type = function.properties["function_type"]
            function.properties["function_type"] = converted(type, _as_memref)
        for value in values_in(function):
            if value not in self.tensors:
                set_type(value, converted(value.type, _as_memref))
        if self.tensors:
            self._region(function.regions[0], (), owns_arguments=False)
        for op in self.replaced:
            erase(op)

    def _adopt(self, values: Iterable[SSAValue]) -> list[SSAValue]:
        """Turns the tensors among the values of an op that stays into their own buffers."""
        tensors = [x for x in values if x in self.tensors]
        for tensor in tensors:
            set_type(tensor, plain_memref(tensor.type))
            self.buffers[tensor] = tensor
        return tensors

    def _region(self, region: Region, given: Sequence[SSAValue], owns_arguments: bool) -> None:
        for block in region.blocks:
            arguments = self._adopt(block.args)
            self._block(block, [*given, *(arguments if owns_arguments else ())])

    def _block(self, block: Block, given: Sequence[SSAValue]) -> None:
        owner = Owner(block, self.tensors, self.buffers, given)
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
        name = op.name.rpartition(".")[2]
        if op.dialect_name() in ("tensor", "bufferization") or op.name == "arith.constant":
            getattr(self, f"_{name}", self._reshaped)(op, b, owner)
            self.replaced.append(op)
        elif op.name == "linalg.generic":
            self._generic(op, b, owner)
        elif op.name in _RUN_ONCE:
            self._branch(op, owner)
        elif op.name in _HANDING_ON or op.name.startswith("func.call"):
            fetch = owner.take if op.name in _HANDING_ON else owner.borrow
            op.operands = [fetch(b, x, op) if x in self.tensors else x for x in op.operands]
            for region in op.regions:
                self._region(region, (), owns_arguments=not _keeps_state(op))
            owner.owned.update(self._adopt(op.results))
            for carried in loops.iter_args(op) if op.name == "scf.for" else ():
                if carried.final in self.tensors:
                    self._settle(op, carried)
                if carried.final in self.tensors and _keeps_state(op):  # Nothing may overwrite it.
                    owner.owned.remove(carried.final)
                    owner.lent.append(self.buffers[carried.final])
        else:
            self._foreign(op, b, owner)

    def _settle(self, loop: Operation, carried: loops.IterArg) -> None:
        """A loop need not carry a buffer that stays the same."""
        initial, current, following, final = carried
        if _keeps_state(loop):
            b = Builder.at(terminator(loops.body(loop)))
            if not has_shape_of(following, (initial, current)):
                b.op("memref.dealloc", [current])
                return
            b.op("memref.copy", [following, current])
            b.op("memref.dealloc", [following])
            terminator(loops.body(loop)).operands[cast(Any, final).index] = following = current
        if following is current:
            current.replace_all_uses_with(initial)
            self.buffers[final] = initial

    def _branch(self, op: Operation, owner: Owner) -> None:
        """Each arm takes over what is not used afterwards."""
        given = [x for x in owner.uses[op] if owner.dies(x, op)]
        owner.owned.difference_update(given)
        for region in op.regions:
            if region.first_block is None:
                region.add_block(Block())
                Builder(region.block).op("scf.yield")
            self._region(region, given, owns_arguments=False)
        for result in self._adopt(op.results):
            arms = {terminator(r.block).operands[cast(Any, result).index] for r in op.regions}
            first = arms.pop()
            owner.own(result, result if arms or loops.is_inside(first, op) else first)

    def _generic(self, op: Operation, b: Builder, owner: Owner) -> None:
        g, outs = Generic(op), list[SSAValue]()
        for (out, map), old in zip(g.outs, g.olds, strict=True) if op.results else ():
            # To write over a value would only make the reverse sweep save it.
            is_new = is_permutation(map) and not old.first_use and not producer(out, "tensor.empty")
            outs.append(owner.fresh(b, out) if is_new else owner.take(b, out, op))
        self._region(op.regions[0], (), owns_arguments=False)
        if op.results:
            operands = [*(self.buffers.get(x.value, x.value) for x in g.ins), *outs]
            new = b.op(op.name, operands, (), [op.detach_region(0)], (), **op.properties)
            new.attributes = op.attributes
            self.replaced.append(op)
        for result, buffer in zip(op.results, outs, strict=True):
            owner.own(result, buffer)

    def _foreign(self, op: Operation, b: Builder, owner: Owner) -> None:
        """An op of another dialect keeps its tensors."""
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
            after, type = Builder.after(op), plain_memref(result.type)
            self.buffers[result] = after.value("bufferization.to_buffer", [result], type)

    # The ops of tensor and bufferization, by their names

    def _constant(self, op: Operation, b: Builder, _: Owner) -> None:
        name, type = self.symbols.unused("xad_tensor"), plain_memref(op.results[0].type)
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
        owner.own(op.results[0], buffer := owner.take(b, op.operands[1], op))
        store(b, op.operands[0], buffer, op.operands[2:])

    def _extract_slice(self, op: Operation, b: Builder, owner: Owner) -> None:
        source, (result,) = op.operands[0], op.results
        self.buffers[result] = subview(b, self.buffers[source], window_of(op), result.type)
        if source in owner.owned:
            owner.own(result, owner.take(b, result, op))

    def _insert_slice(self, op: Operation, b: Builder, owner: Owner) -> None:
        part, buffer = op.operands[0], owner.take(b, op.operands[1], op)
        owner.own(op.results[0], buffer)
        self._copy(op, b, self.buffers[part], subview(b, buffer, window_of(op), part.type))

    def _copy(self, op: Operation, b: Builder, source: SSAValue, target: SSAValue) -> None:
        require_same_shape(b, op, [source, target])
        assign(b, source, target)

    def _reshaped(self, op: Operation, b: Builder, owner: Owner) -> None:
        """A cast, or another shape for the same elements."""
        (source, *rest), (result,) = op.operands, op.results
        type, is_owned = plain_memref(result.type), source in owner.owned
        buffer = (owner.take if is_owned else owner.borrow)(b, source, op)
        if op.name == "tensor.reshape":
            rest = [owner.borrow(b, rest[0], op)]
        view = b.value(op.name.replace("tensor", "memref"), [buffer, *rest], type, **op.properties)
        require_same_count(b, op, buffer, view)
        self.buffers[result] = view
        owner.owned.update([result] * is_owned)

    def _to_tensor(self, op: Operation, b: Builder, owner: Owner) -> None:
        """It takes over memory that is freed at once, and borrows an argument that is only read."""
        (memref,), (result,), following = op.operands, op.results, cast(Operation, op.next_op)
        is_exact = memref.type == plain_memref(result.type)
        is_read_only = all(use.operation.name in _READING for use in memref.uses)
        self.buffers[result] = memref
        if is_exact and following.name == "memref.dealloc" and following.operands[0] is memref:
            erase(following)
            owner.own(result, memref)
        elif not (
            is_read_only and "restrict" in op.properties and memref.owner is entry(self.function)
        ):
            owner.own(result, owner.take(b, result, op))

    def _to_buffer(self, op: Operation, b: Builder, owner: Owner) -> None:
        (tensor,), (result,) = op.operands, op.results
        if "read_only" in op.properties and not (tensor in owner.owned or escapes(result)):
            buffer = owner.borrow(b, tensor, op)
        else:
            buffer = owner.take(b, tensor, op)
            owner.lent += [] if escapes(result) else [buffer]
        result.replace_all_uses_with(cast_to(b, buffer, result.type))

    def _materialize_in_destination(self, op: Operation, b: Builder, _: Owner) -> None:
        self._copy(op, b, self.buffers[op.operands[0]], op.operands[1])


def _keeps_state(loop: Operation) -> bool:
    """A checkpoint can restore only memory that lasts through the loop."""
    return loop.name == "scf.for" and loops.asks_for_checkpoints(loop)
