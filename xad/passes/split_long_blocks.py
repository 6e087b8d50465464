"""Keeps the build time of long code in proportion to its length.

LLVM's passes are quadratic in the size of a function, with all that they inline into it. So a long
block is cut into pieces, each a function of its own, and the values that cross a cut pass through
one frame on the stack.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import cast

from xdsl.context import Context
from xdsl.dialects.builtin import ModuleOp
from xdsl.ir import Block, Operation, OpResult, SSAValue

from xad.dialects.build import Builder
from xad.dialects.functions import (
    add_llvm_attributes,
    callee_name,
    entry,
    llvm_attributes,
    symbol_name,
)
from xad.dialects.layout import size_of
from xad.dialects.op_info import CONSTANTS, canonical_name
from xad.dialects.types import POINTER
from xad.graphs import components
from xad.ir.descriptors import from_storable, storable, to_storable
from xad.ir.fork_calls import TWIN
from xad.ir.symbols import Symbols, private_function
from xad.ir.tape import derivatives
from xad.ir.walk import operations
from xad.passes.base import XadPass

_LONG, _PIECE = 1500, 300
"""In ops of the block itself."""
_HEAVY, _HEAVY_PIECE = 8000, 2000
"""In ops at any depth, with those of the functions that LLVM may inline."""
_MOST_LEVELS = 12
"""Of calls inlined into each other. LLVM optimises the innermost code again for each."""
_MOST_LOOPS = 10
"""In one nest. LLVM analyses the innermost again for each loop around it."""
_STAYS = frozenset({"llvm.alloca", "memref.alloca", "llvm.stacksave", "llvm.stackrestore"})
_SEQUENTIAL = ("scf.if", "scf.for", "scf.while")
"""Threads cannot share the frame."""


def _unprotected(block: Block) -> Iterator[tuple[Operation, bool]]:
    """Each op but the last, and whether it is outside every `ad.try`."""
    is_protected = False
    for op in list(block.ops)[:-1]:
        is_protected |= op.name == "ad.try"
        yield op, not is_protected
        is_protected &= op.name != "ad.end_try"


def _needs_its_function(op: Operation) -> bool:
    return canonical_name(op) in _STAYS or op.name == "ad.try" or TWIN in op.attributes


def _pieces(block: Block, weights: Mapping[Operation, int]) -> Iterator[list[Operation]]:
    """Runs of ops that can be moved into another function, and are worth it."""
    pieces, loads = [list[Operation]()], [0]
    for op, is_free in _unprotected(block):
        stays = not is_free or any(map(_needs_its_function, op.walk()))
        if stays or len(pieces[-1]) == _PIECE or loads[-1] >= _HEAVY_PIECE:
            pieces.append([])
            loads.append(0)
        if not stays and canonical_name(op) not in CONSTANTS:
            pieces[-1].append(op)
            loads[-1] += weights.get(op, 1)
    return (piece for piece, load in zip(pieces, loads, strict=True) if load > _PIECE // 10)


def _keep_out_of_line(function: Operation) -> None:
    if "alwaysinline" not in llvm_attributes(function):
        add_llvm_attributes(function, "noinline")


class _Splitter:
    def __init__(
        self, function: Operation, pieces: list[list[Operation]], symbols: Symbols
    ) -> None:
        self.function, self.pieces, self.symbols = function, pieces, symbols
        self.home = {
            inner: n for n, piece in enumerate(self.pieces) for op in piece for inner in op.walk()
        }
        self.offsets: dict[SSAValue, int] = {}
        self.size = 0

    def place(self, b: Builder, frame: SSAValue, value: SSAValue) -> SSAValue:
        if value not in self.offsets:
            self.offsets[value] = self.size
            self.size += -(-size_of(storable(value.type)) // 8) * 8
        return b.offset(frame, self.offsets[value])

    def save(self, b: Builder, frame: SSAValue, value: SSAValue) -> None:
        b.store(to_storable(b, value), self.place(b, frame, value), 8)

    def fetch(self, b: Builder, frame: SSAValue, value: SSAValue) -> SSAValue:
        if isinstance(value, OpResult) and canonical_name(value.op) in CONSTANTS:
            return b.like(value.op, ()).results[0]
        return from_storable(
            b, b.load(self.place(b, frame, value), storable(value.type), 8), value.type
        )

    def home_of(self, value: SSAValue) -> int | None:
        owner = value.owner
        return self.home.get(
            owner if isinstance(owner, Operation) else cast(Operation, owner.parent_op())
        )

    def run(self) -> None:
        start = Builder.at_start(entry(self.function))
        frame = cast(OpResult, start.alloca(start.constant(0)))
        for number, piece in enumerate(self.pieces):
            self.outline(number, piece, frame)
        frame.op.operands = [Builder.at(frame.op).constant(self.size)]

    def outline(self, number: int, piece: list[Operation], frame: SSAValue) -> None:
        outer, b = Builder.after(piece[-1]), Builder(Block(arg_types=[POINTER]))
        own, fetched = b.block.args[0], dict[SSAValue, SSAValue]()
        for op in piece:
            for inner in op.walk():
                for value in inner.operands:
                    if self.home_of(value) != number and value not in fetched:
                        is_constant = (
                            isinstance(value, OpResult) and canonical_name(value.op) in CONSTANTS
                        )
                        if self.home_of(value) is None and not is_constant:
                            self.save(outer, frame, value)
                        fetched[value] = self.fetch(b, own, value)
                inner.operands = [fetched.get(value, value) for value in inner.operands]
            op.detach()
            b.insert(op)
            for result in op.results:
                if any(self.home.get(use.operation) != number for use in result.uses):
                    self.save(b, own, result)
        b.op("func.return")
        outer.call(self.declare(b.block), [frame])
        for result in (result for op in piece for result in op.results):
            if uses := [
                u
                for u in result.uses
                if u.operation not in self.home and not b.block.is_ancestor(u.operation)
            ]:
                again = self.fetch(outer, frame, result)
                for use in uses:
                    use.operation.operands[use.index] = again

    def declare(self, body: Block) -> Operation:
        function = private_function(
            self.symbols.unused(f"{symbol_name(self.function)}_piece"), body, ()
        )
        function.attributes = dict(self.function.attributes)
        _keep_out_of_line(function)
        return self.symbols.add(function)


class _Weigher:
    """Splits functions, each after those that it calls."""

    def __init__(self, module: ModuleOp) -> None:
        self.symbols = Symbols(module)
        self.inlined: dict[str | None, int] = {}
        self.levels: dict[str, int] = {}
        self.callees = {
            symbol_name(function): [*filter(None, map(callee_name, operations(entry(function))))]
            for function in derivatives(module)
        }

    def own_callees(self, name: str) -> list[str]:
        return [callee for callee in self.callees[name] if callee in self.callees]

    def run(self) -> None:
        for cycle in reversed(components(self.callees, self.own_callees)):
            for name in cycle:
                function = self.symbols[name]
                weight, _ = self.weigh(function, entry(function))
                level = 1 + max((self.levels.get(c, 0) for c in self.callees[name]), default=0)
                if level == _MOST_LEVELS:
                    _keep_out_of_line(function)
                else:
                    self.inlined[name], self.levels[name] = weight, level

    def weigh(self, function: Operation, block: Block) -> tuple[int, int]:
        """The block's weight and its deepest nest of loops, once it and those inside are split."""
        weights, loops = dict[Operation, int](), 0
        for op, is_free in _unprotected(block):
            if is_free and op.name in _SEQUENTIAL:
                inside = [self.weigh(function, region.block) for region in op.regions]
                weights[op] = 1 + sum(weight for weight, _ in inside)
                loops = max(loops, *(nest + (op.name != "scf.if") for _, nest in inside))
            elif canonical_name(op) not in CONSTANTS:
                weights[op] = 1 + self.inlined.get(callee_name(op), 0)
        if len(weights) > _LONG or sum(weights.values()) > _HEAVY or loops == _MOST_LOOPS:
            _Splitter(function, list(_pieces(block, weights)), self.symbols).run()
            return sum(
                weights.get(op, 1) for op in block.ops if canonical_name(op) not in CONSTANTS
            ), 0
        return sum(weights.values()), loops


@dataclass(frozen=True)
class SplitLongBlocksPass(XadPass):
    """Cut very long blocks of a derivative into functions that LLVM compiles quickly."""

    name = "split-long-blocks"

    def transform(self, ctx: Context, op: ModuleOp) -> None:
        _Weigher(op).run()
