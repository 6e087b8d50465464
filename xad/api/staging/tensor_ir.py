"""Writes a graph as an MLIR function on tensors, in upstream dialects but for `ad.fourier`.

Each stored node (see fusion.py) is one op, most often a `linalg.generic` whose body computes the
nodes that are not stored. A tensor has no axes of size 1, and an array of one element is a number.

A function that makes foreign calls is differentiated as LLVM IR, where arrays are memory. So it
takes memrefs, and writes its outputs to more of them. It returns only a first output that is one
float, since the engine can leave out a result that nobody asks for.
"""

from collections.abc import Callable, Sequence
from itertools import count
from math import prod
from typing import NamedTuple, TypeVar

import numpy as np

from xad.api.signatures.requests import quoted
from xad.api.signatures.signature import Shape
from xad.api.staging.foreign_calls import ForeignCall, long_sizes
from xad.api.staging.fusion import is_arithmetic, is_view, stored_nodes
from xad.api.staging.graph import Input, Literal, Node, Written
from xad.api.staging.mlir_text import (
    REORDERABLE,
    Block,
    Name,
    Nest,
    listed,
    scalar_type,
    typed,
    window,
)
from xad.api.traced import operations
from xad.api.traced.elementwise import SPELLINGS, Elementwise, Extreme, Where
from xad.api.traced.indexing import CheckedIndices

T = TypeVar("T")


class _Index(NamedTuple):
    """An index along one axis, which is `start + step * i` for the counter `i` of a `loop`."""

    start: int = 0
    step: int = 0
    loop: int | None = None


Place = tuple[_Index, ...]


def _loops(shape: Shape) -> Place:
    """Returns the place that has a loop for each long axis of `shape`."""
    numbers = count()
    return tuple(_Index() if size == 1 else _Index(0, 1, next(numbers)) for size in shape)


def _long(shape: Shape, items: Sequence[T]) -> list[T]:
    """Returns the items that go with the axes of `shape` which a tensor keeps."""
    return [item for item, size in zip(items, shape, strict=True) if size != 1]


def _through(view: Node, at: Place) -> Place:
    """Returns the place in the operand of a view that is the place `at` in the view."""
    op, shape = view.op, view.operands[0].shape
    if isinstance(op, operations.Transpose):
        axes = op.axes(len(at))
        return tuple(at[axes.index(axis)] for axis in range(len(at)))
    if isinstance(op, operations.Slice):
        pairs = zip(op.ranges_in(shape), at, strict=True)
        return tuple(_Index(r.start + r.step * i.start, r.step * i.step, i.loop) for r, i in pairs)
    if isinstance(op, operations.Broadcast):
        return tuple(_Index() if size == 1 else i for size, i in zip(shape, at, strict=True))
    rest = iter(_long(view.shape, at))
    return tuple(_Index() if size == 1 else next(rest) for size in shape)


class FunctionWriter:
    """Writes the function that computes `outputs`, in the graph of `nodes`."""

    def __init__(self, nodes: Sequence[Node], outputs: Sequence[Node]) -> None:
        self._plan = stored_nodes(nodes, outputs)
        self.uses_memrefs = any(isinstance(node.op, ForeignCall) for node in self._plan)
        self.returned = outputs
        if self.uses_memrefs:
            self.returned = [x for x in outputs[:1] if not x.shape and x.dtype.kind == "f"]
        self.written = outputs[len(self.returned) :]
        self._top = Block(count(), {})
        self._stored: dict[Node, Name] = {}
        self._elements: dict[tuple[Node, Place, Nest | None], Name] = {}
        self._slices: dict[tuple[Name, str], Name] = {}
        self._written: dict[tuple[Node, int], Name] = {}
        self.calls: dict[str, Node] = {}
        """The node of each foreign call, by the name of the adaptor that the function calls."""

    # Elements

    def _element(self, node: Node, at: Place, nest: Nest | None) -> Name:
        """Returns one element of `node`, in the body of `nest` or else outside all loops."""
        key = node, at, nest
        if key not in self._elements:
            block = nest.body if nest else self._top
            if isinstance(node.op, Literal):  # In a body, the rules can see that it is constant.
                found = self._literal(node, block)
            elif is_view(node) and node not in self._stored:
                found = self._element(node.operands[0], _through(node, at), nest)
            elif nest and all(index.loop is None for index in at):
                found = nest.read(self._element(node, at, None))
            elif node in self._stored:
                found = self._read(self._stored[node], _long(node.shape, at), nest)
            else:
                found = self._compute(node, at, nest)
            self._elements[key] = found
        return self._elements[key]

    def _literal(self, node: Node, block: Block) -> Name:
        return block.constant(np.frombuffer(node.op.data, node.dtype)[0], node.dtype)

    def _read(self, tensor: Name, at: Sequence[_Index], nest: Nest | None) -> Name:
        if tensor.shape is None:
            return tensor
        if nest is None:
            return self._top.extract(tensor, self._top.indices([index.start for index in at]))
        loops = [index.loop for index in at if index.loop is not None]
        ranges = [
            range(start, start + 1)
            if loop is None
            else range(start, start + step * nest.sizes[loop], step)
            for start, step, loop in at
        ]
        if ranges != list(map(range, tensor.shape)):
            key = tensor, window(ranges)
            if key not in self._slices:
                self._slices[key] = self._top.value(
                    f"tensor.extract_slice {tensor}{window(ranges)} : {tensor.type} to",
                    tensor.dtype,
                    tuple(nest.sizes[loop] for loop in loops),
                )
            tensor = self._slices[key]
        return nest.read(tensor, loops)

    def _compute(self, node: Node, at: Place, nest: Nest | None) -> Name:
        """Writes the arithmetic for one element of `node`."""
        block = nest.body if nest else self._top
        if isinstance(node.op, operations.Take):
            table, indices = node.operands
            if table.size == 1:
                return self._element(table, (_Index(),), nest)
            index = block.op(f"arith.index_cast {self._element(indices, at, nest)} : i64 to index")
            return block.extract(self._stored[table], f"[{index}]")
        operands = [self._element(operand, at, nest) for operand in node.operands]
        if isinstance(node.op, Elementwise):
            return block.apply(node.op.spelling, operands)
        if isinstance(node.op, Where):
            return block.select(*operands)
        return block.cast(operands[0], node.dtype)

    # Stored nodes

    def _map(self, node: Node) -> Name:
        """Writes a view or arithmetic."""
        sizes, at = long_sizes(node.shape), _loops(node.shape)
        nest = Nest(self._top, sizes) if sizes else None
        value = self._element(node, at, nest)
        if nest is None:
            return value
        loops = tuple(range(len(sizes)))
        for (operand, used), argument in nest.inputs.items():
            if argument == value and used == loops:  # It only reads a slice.
                return operand
        return nest.finish(value, self._top.empty(node.dtype, sizes), loops)

    def _reduction(
        self,
        node: Node,
        sizes: Shape,
        kept: Sequence[_Index],
        term: Callable[[Nest | None], Name],
        ufunc: np.ufunc = np.add,
    ) -> Name:
        """Writes the reduction of `term` over loops of `sizes`. `kept` is the result's place."""
        if not sizes:
            return term(None)
        nest = Nest(self._top, sizes)
        value = term(nest)
        shape = long_sizes(node.shape)
        loops = [index.loop for index in kept if index.loop is not None]
        if len(loops) == len(sizes):
            return nest.finish(value, self._top.empty(node.dtype, shape), loops)
        old = Name(nest.body.fresh(), node.dtype)
        flags = REORDERABLE if ufunc is np.add else ""
        value = nest.body.apply(SPELLINGS[ufunc.__name__], [old, value], flags)
        start = self._top.splat(self._top.constant(_identity(ufunc, node), node.dtype), shape)
        result = nest.finish(value, start, loops, old.text)
        return result if shape else self._top.extract(result, "[]")

    def _reduce(self, node: Node) -> Name:
        (x,) = node.operands
        at = _loops(x.shape)
        ufunc = node.op.function if isinstance(node.op, Extreme) else np.add
        kept = _long(node.shape, at)
        return self._reduction(
            node, long_sizes(x.shape), kept, lambda nest: self._element(x, at, nest), ufunc
        )

    def _contract(self, node: Node) -> Name:
        op, (a, b) = node.op, node.operands
        sizes = op.sizes(a.shape, b.shape)
        letters = list(dict.fromkeys(op.out + op.left))
        shape = tuple(sizes[letter] for letter in letters)
        index = dict(zip(letters, _loops(shape), strict=True))

        def product(nest: Nest | None) -> Name:
            factors = [
                self._element(x, tuple(index[letter] for letter in own), nest)
                for x, own in ((a, op.left), (b, op.right))
            ]
            block = nest.body if nest else self._top
            return block.apply(SPELLINGS["multiply"], factors, REORDERABLE)

        return self._reduction(node, long_sizes(shape), [index[x] for x in op.out], product)

    def _inserted(self, part: Node, whole: Name, ranges: Sequence[range]) -> Name:
        """Writes `whole` with `part` at `ranges`, which has a range for each axis of the tensor."""
        value = self._stored[part]
        if whole.shape is None:
            return value
        if value.shape is None:
            return self._top.insert(value, whole, self._top.indices([r.start for r in ranges]))
        text = f"tensor.insert_slice {value} into {whole}{window(ranges)} : {value.type} into"
        return self._top.value(text, whole.dtype, whole.shape)

    def _update(self, node: Node) -> Name:
        whole, part = node.operands
        ranges = _long(node.shape, node.op.ranges_in(node.shape))
        return (
            self._inserted(part, self._stored[whole], ranges) if part.size else self._stored[whole]
        )

    def _concatenate(self, node: Node) -> Name:
        if len(node.operands) == 1:
            return self._stored[node.operands[0]]
        whole = self._top.empty(node.dtype, long_sizes(node.shape))
        ranges = list(map(range, node.shape))
        start = 0
        for part in node.operands:
            ranges[node.op.axis] = range(start, start + part.shape[node.op.axis])
            start += part.shape[node.op.axis]
            whole = self._inserted(part, whole, _long(node.shape, ranges))
        return whole

    def _tensor(self, node: Node, shape: Shape) -> Name:
        """Returns a stored node as a tensor of this shape, even if it has one element."""
        value = self._stored[node]
        return self._top.reshaped(value, shape) if value.shape else self._top.splat(value, shape)

    def _result(self, tensor: Name, node: Node) -> Name:
        """Does the opposite of `_tensor`."""
        if sizes := long_sizes(node.shape):
            return self._top.reshaped(tensor, sizes)
        return self._top.extract(tensor, self._top.indices([0] * len(tensor.shape or ())))

    def _loop(
        self,
        block: Block,
        size: int,
        starts: Sequence[Name],
        body: Callable[..., Sequence[Name]],
    ) -> list[Name]:
        """Writes an `scf.for`. `body` takes its block, its counter, and the values it carries."""
        low, high, step = (block.op(f"arith.constant {n} : index") for n in (0, size, 1))
        inner, counter, name = block.nested(), block.fresh(), block.fresh()
        carried = [start._replace(text=block.fresh()) for start in starts]
        ends = body(inner, counter, *carried)
        pairs = ", ".join(f"{x} = {start}" for x, start in zip(carried, starts, strict=True))
        types = ", ".join(start.type for start in starts)
        block.lines += (
            f"{name}:{len(starts)} = scf.for {counter} = {low} to {high} step {step}"
            f" iter_args({pairs}) -> ({types}) {{",
            *inner.lines,
            f"scf.yield {', '.join(map(str, ends))} : {types}",
            "}",
        )
        return [start._replace(text=f"{name}#{n}") for n, start in enumerate(starts)]

    def _cumsum(self, node: Node) -> Name:
        shape = node.size // node.shape[-1], node.shape[-1]
        terms = self._tensor(node.operands[0], shape)

        def row(block: Block, i: str, sums: Name) -> Sequence[Name]:
            def step(block: Block, j: str, sums: Name, total: Name) -> Sequence[Name]:
                total = block.apply(SPELLINGS["add"], [total, block.extract(terms, f"[{i}, {j}]")])
                return block.insert(total, sums, f"[{i}, {j}]"), total

            return self._loop(block, shape[1], [sums, block.constant(0, node.dtype)], step)[:1]

        (sums,) = self._loop(self._top, shape[0], [self._top.empty(node.dtype, shape)], row)
        return self._result(sums, node)

    def _scatter_add(self, node: Node) -> Name:
        size = node.operands[0].size
        zeros = self._top.splat(self._top.constant(0, node.dtype), node.shape)
        if not size:
            return self._result(zeros, node)
        terms, indices = (self._tensor(operand, (size,)) for operand in node.operands)

        def step(block: Block, i: str, sums: Name) -> Sequence[Name]:
            index = block.extract(indices, f"[{i}]")
            at = listed([block.op(f"arith.index_cast {index} : i64 to index")])
            addends = [block.extract(sums, at), block.extract(terms, f"[{i}]")]
            return [block.insert(block.apply(SPELLINGS["add"], addends), sums, at)]

        return self._result(self._loop(self._top, size, [zeros], step)[0], node)

    def _fourier(self, node: Node) -> Name:
        top, (x,) = self._top, node.operands
        rows = prod(node.shape[:-3])
        source = self._tensor(x, (rows, *x.shape[-3:]))
        shape = rows, *node.shape[-3:]
        zeros = top.splat(top.constant(0, node.dtype), shape)
        flag = " {transposed}" if node.op.is_transposed else ""
        text = f"ad.fourier {source}, {zeros}{flag} : ({source.type}, {zeros.type}) ->"
        return self._result(top.value(text, node.dtype, shape), node)

    def _check_indices(self, node: Node) -> Name:
        indices, faults = (self._stored[operand] for operand in node.operands)
        holds = self._top.apply(SPELLINGS["equal"], [faults, self._top.constant(0, faults.dtype)])
        self._top.lines.append(f"cf.assert {holds}, {quoted(node.op.message)[1:]}")
        return indices

    # Memory

    def _load(self, memory: str, node: Node, shape: Shape, promise: str = "") -> Name:
        """Returns the contents of a memref of this shape, which has the elements of `node`."""
        whole = Name("", node.dtype, shape)
        type = whole.type_as("memref")
        if node.size == 1:
            indices = self._top.indices([0] * len(shape))
            return Name(self._top.op(f"memref.load {memory}{indices} : {type}"), node.dtype)
        text = f"bufferization.to_tensor {memory}{promise} : {type} to"
        return self._top.reshaped(self._top.value(text, node.dtype, shape), long_sizes(node.shape))

    def _store(self, node: Node, memory: str, shape: Shape) -> None:
        type = Name("", node.dtype, shape).type_as("memref")
        if node.size == 1:
            indices = self._top.indices([0] * len(shape))
            self._top.lines.append(f"memref.store {self._stored[node]}, {memory}{indices} : {type}")
        elif node.size:
            value = self._top.reshaped(self._stored[node], shape)
            self._top.lines.append(
                f"bufferization.materialize_in_destination {value} in writable {memory}"
                f" : ({value.type}, {type}) -> ()"
            )

    def _call(self, node: Node) -> Name:
        top, call = self._top, node.op
        symbol = f"xad_call_{len(self.calls)}"
        self.calls[symbol] = node
        types = [Name("", x.dtype, long_sizes(x.shape)).type_as("memref") for x in node.operands]
        memories: list[str] = []
        allocated: list[int] = []
        for position, (x, type) in enumerate(zip(node.operands, types, strict=True)):
            if x.size > 1 and not call.needs_copy(position):
                value = self._stored[x]
                text = f"bufferization.to_buffer {value} read_only : {value.type} to {type}"
                memories.append(top.op(text))
                continue
            memories.append(top.op(f"memref.{'alloc' if x.size > 1 else 'alloca'}() : {type}"))
            self._store(x, memories[-1], long_sizes(x.shape))
            allocated += [position] if x.size > 1 else []
        top.declarations[f"func.func private @{symbol}({', '.join(types)})"] = None
        top.lines.append(f"func.call @{symbol}({', '.join(memories)}) : ({', '.join(types)}) -> ()")
        for position, x in enumerate(node.operands):
            if x.size and call.is_written(position):
                self._written[node, position] = self._load(
                    memories[position], x, long_sizes(x.shape)
                )
        top.lines += (f"memref.dealloc {memories[n]} : {types[n]}" for n in allocated)
        return Name("", node.dtype)

    def _after_call(self, node: Node) -> Name:
        (call,), position = node.operands, node.op.position
        return self._written.get((call, position)) or self._stored[call.operands[position]]

    def _input(self, node: Node) -> Name:
        name = f"%a{node.op.position}"
        if not (node.shape and node.size):
            return Name(name, node.dtype)
        if self.uses_memrefs:
            return self._load(name, node, node.shape, " restrict")
        return self._result(Name(name, node.dtype, node.shape), node)

    def _write(self, node: Node) -> Name:
        if is_view(node) or is_arithmetic(node) or isinstance(node.op, Literal):
            return self._map(node)
        if isinstance(node.op, operations.Reshape):
            return self._top.reshaped(self._stored[node.operands[0]], long_sizes(node.shape))
        writers: dict[type, Callable[[Node], Name]] = {
            Input: self._input,
            operations.Sum: self._reduce,
            Extreme: self._reduce,
            operations.Contract: self._contract,
            operations.Update: self._update,
            operations.Concatenate: self._concatenate,
            operations.Cumsum: self._cumsum,
            operations.ScatterAdd: self._scatter_add,
            operations.Fourier: self._fourier,
            CheckedIndices: self._check_indices,
            ForeignCall: self._call,
            Written: self._after_call,
        }
        return writers[type(node.op)](node)

    def _returned(self, node: Node) -> Name:
        if not node.size:
            return self._top.empty(node.dtype, node.shape)
        return self._tensor(node, node.shape) if node.shape else self._stored[node]

    def module(self, symbol: str, inputs: Sequence[Node]) -> str:
        """Returns the text of the module, which has the one function `symbol`."""
        for node in self._plan:
            self._stored[node] = self._write(node)
        container = "memref" if self.uses_memrefs else "tensor"
        types = [
            Name("", x.dtype, x.shape).type_as(container) if x.shape else scalar_type(x.dtype)
            for x in inputs
        ]
        for node in self.written:
            self._store(node, f"%a{len(types)}", node.shape)
            types.append(Name("", node.dtype, node.shape).type_as("memref"))
        parameters = ", ".join(f"%a{n}: {type}" for n, type in enumerate(types))
        results = list(map(self._returned, self.returned))
        lines = (
            f"func.func @{symbol}({parameters}) -> ({', '.join(x.type for x in results)}) {{",
            *self._top.lines,
            f"return {typed(results)}" if results else "return",
        )
        return "\n".join([*self._top.declarations, "\n  ".join(lines), "}"])


def _identity(ufunc: np.ufunc, like: Node) -> object:
    """Returns the number with which a reduction by `ufunc` starts."""
    if ufunc is np.add:
        return 0
    if like.dtype.kind == "f":
        lowest, highest = -np.inf, np.inf
    elif like.dtype.kind == "b":
        lowest, highest = False, True
    else:
        lowest, highest = np.iinfo(like.dtype).min, np.iinfo(like.dtype).max
    return lowest if ufunc is np.maximum else highest
