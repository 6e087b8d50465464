"""Finds which dynamic sizes of a function's arrays must be equal, so a caller can check first.

It follows the ops that every call runs, and what those call. Each op says that some sizes are
equal, and the connected sizes get one name. All other sizes are checked as the code runs.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping

from xdsl.ir import Block, Operation, SSAValue

from xad.dialects.affine_maps import plain_axes
from xad.dialects.functions import entry, is_defined
from xad.dialects.op_info import integer_of
from xad.dialects.ops import DimOp, FuncCallOp, ReturnOp, SelectOp
from xad.dialects.types import is_array, shape
from xad.graphs import reachable
from xad.ir.arrays import mixed
from xad.ir.generics import Generic
from xad.ir.loops import terminator

Extents = list[tuple[int | str, ...]]
"""For each argument and then each result, its sizes: numbers, or names that equal sizes share."""

# The prefixes of the names of the ops whose arrays all have one shape.
_ALIKE = ("arith.", "math.", "bufferization.to_", "bufferization.mat", "linalg.softmax")
_ALIKE += ("tensor.cast", "tensor.bitcast", "memref.cast", "memref.copy")


def _axes(value: SSAValue) -> list[Hashable]:
    """Returns a node for each size of an array: its number, or else the value and the axis."""
    ranked = is_array(value.type) and hasattr(value.type, "shape")
    return [
        n if n >= 0 else (value, axis) for axis, n in enumerate(shape(value.type) if ranked else ())
    ]


class Agreement:
    """The sizes that must agree in each of a module's functions."""

    def __init__(self, functions: Mapping[str, Operation]) -> None:
        self._functions = functions
        self._known: dict[str, Extents] = {}

    def of(self, name: str) -> Extents:
        """Returns the sizes of a function's arguments and results, or nothing if it has no body."""
        if name not in self._known:
            self._known[name] = []  # A recursive call adds no constraint.
            if name in self._functions and is_defined(self._functions[name]):
                self._known[name] = self._solve(entry(self._functions[name]))
        return self._known[name]

    def _solve(self, body: Block) -> Extents:
        equal: dict[Hashable, list[Hashable]] = defaultdict(list)
        for op in body.ops:
            for one, other in self._pairs(op):
                equal[one].append(other)
                equal[other].append(one)
        names: dict[Hashable, int | str] = {}

        def extent(node: Hashable) -> int | str:
            if isinstance(node, int):
                return node
            if node not in names:
                same = reachable([node], lambda x: () if isinstance(x, int) else equal[x])
                number = next((x for x in same if isinstance(x, int)), None)
                names.update(dict.fromkeys(same, f"_{len(names)}" if number is None else number))
            return names[node]

        last = terminator(body)
        values = [*body.args, *(last.operands if isinstance(last, ReturnOp) else ())]
        return [tuple(map(extent, _axes(value))) for value in values]

    def _pairs(self, op: Operation) -> Iterator[tuple[Hashable, Hashable]]:
        """Yields the pairs of sizes that `op` needs to be equal. `(op, key)` is a new node."""
        values = [*op.operands, *op.results]
        if op.dialect_name() == "linalg" and op.regions:
            generic = Generic(op)
            results = (
                out.at(result) for out, result in zip(generic.outs, op.results, strict=False)
            )
            for value, map in (*generic.operands, *results):
                pairs = zip(_axes(value), plain_axes(map), strict=True)
                yield from ((size, (op, loop)) for size, loop in pairs if loop is not None)
        elif isinstance(op, SelectOp) and not _axes(op.condition):
            return  # It chooses between whole arrays, whose sizes may differ.
        elif op.name.startswith(_ALIKE):
            for value in values:
                yield from ((size, (op, axis)) for axis, size in enumerate(_axes(value)))
        elif op.name in ("tensor.insert", "tensor.insert_slice"):
            yield from zip(_axes(op.operands[1]), _axes(op.results[0]), strict=True)
        elif op.name in ("tensor.empty", "memref.alloc", "memref.alloca"):
            (result,) = op.results
            yield from zip(_axes(result), mixed(shape(result.type), op.operands), strict=True)
        elif isinstance(op, DimOp):
            axis = integer_of(op.index)
            sizes = _axes(op.source)
            if axis is not None and 0 <= axis < len(sizes):
                yield op.result, sizes[axis]
        elif isinstance(op, FuncCallOp):
            for value, extents in zip(values, self.of(op.callee_name or ""), strict=False):
                for size, extent in zip(_axes(value), extents, strict=True):
                    yield size, extent if isinstance(extent, int) else (op, extent)
