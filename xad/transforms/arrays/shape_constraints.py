"""Which dynamic sizes of a function's arrays must be equal, so that a caller can check them first.

It follows the ops that every call runs, and what they call. The rest is checked as it runs.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping

from xdsl.ir import Operation, SSAValue

from xad.dialects.affine_maps import plain_axes
from xad.dialects.functions import callee_name, entry, is_defined
from xad.dialects.op_info import integer_of
from xad.dialects.types import is_array, shape
from xad.graphs import reachable
from xad.ir.arrays import mixed
from xad.ir.generics import Generic
from xad.ir.loops import terminator

Extents = list[tuple[int | str, ...]]
"""For each argument and then each result, its sizes: numbers, or names that equal sizes share."""

_ALIKE = ("arith.", "math.", "bufferization.to_", "bufferization.mat", "linalg.softmax")
_ALIKE += ("tensor.cast", "tensor.bitcast", "memref.cast", "memref.copy")


def _axes(value: SSAValue) -> list[Hashable]:
    ranked = is_array(value.type) and hasattr(value.type, "shape")
    return [
        n if n >= 0 else (value, axis) for axis, n in enumerate(shape(value.type) if ranked else ())
    ]


class Agreement:
    def __init__(self, functions: Mapping[str, Operation]) -> None:
        self._functions, self._known = functions, dict[str, Extents]()

    def of(self, name: str) -> Extents:
        if name in self._known or not (
            name in self._functions and is_defined(self._functions[name])
        ):
            return self._known.get(name, [])
        self._known[name], body = [], entry(self._functions[name])  # Recursion says nothing.
        equal: dict[Hashable, list[Hashable]] = defaultdict(list)
        for one, other in (pair for op in body.ops for pair in self._pairs(op)):
            equal[one].append(other)
            equal[other].append(one)
        names: dict[Hashable, int | str] = {}

        def extent(node: Hashable) -> int | str:
            if node not in names and not isinstance(node, int):
                same = reachable([node], lambda x: () if isinstance(x, int) else equal[x])
                number = next((x for x in same if isinstance(x, int)), None)
                names.update(dict.fromkeys(same, f"_{len(names)}" if number is None else number))
            return node if isinstance(node, int) else names[node]

        last = terminator(body)
        values = [*body.args, *(last.operands if last.name == "func.return" else ())]
        self._known[name] = [tuple(map(extent, _axes(value))) for value in values]
        return self._known[name]

    def _pairs(self, op: Operation) -> Iterator[tuple[Hashable, Hashable]]:
        values = [*op.operands, *op.results]
        if op.dialect_name() == "linalg" and op.regions:
            g = Generic(op)
            for value, map in [
                *g.operands,
                *(x.at(y) for x, y in zip(g.outs, op.results, strict=False)),
            ]:
                pairs = zip(_axes(value), plain_axes(map), strict=True)
                yield from ((size, (op, loop)) for size, loop in pairs if loop is not None)
        elif op.name.startswith(_ALIKE) and not (
            op.name == "arith.select" and not _axes(values[0])
        ):
            yield from ((size, (op, n)) for value in values for n, size in enumerate(_axes(value)))
        elif op.name in ("tensor.insert", "tensor.insert_slice"):
            yield from zip(_axes(values[1]), _axes(values[-1]), strict=True)
        elif op.name in ("tensor.empty", "memref.alloc", "memref.alloca"):
            yield from zip(_axes(values[-1]), mixed(shape(values[-1].type), values), strict=True)
        elif op.name in ("tensor.dim", "memref.dim"):
            axis, sizes = integer_of(values[1]), _axes(values[0])
            yield from (
                [(values[2], sizes[axis])] if axis is not None and 0 <= axis < len(sizes) else ()
            )
        elif op.name == "func.call":
            for value, extents in zip(values, self.of(callee_name(op) or ""), strict=False):
                for size, extent in zip(_axes(value), extents, strict=True):
                    yield size, extent if isinstance(extent, int) else (op, extent)
