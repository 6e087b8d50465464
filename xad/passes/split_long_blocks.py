"""Keeps the build time of long straight-line code in proportion to its length.

LLVM's vectoriser and register allocator are quadratic in it. So a long block is cut into pieces,
each a function of its own, and the values that cross a cut pass through one frame on the stack.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, cast

from xdsl.context import Context
from xdsl.dialects.builtin import ArrayAttr, ModuleOp, StringAttr
from xdsl.ir import Block, Operation, OpResult, SSAValue
from xdsl.passes import ModulePass

from xad.dialects.build import Builder
from xad.dialects.descriptors import from_storable, storable, to_storable
from xad.dialects.functions import entry, symbol_name
from xad.dialects.layout import size_of
from xad.dialects.meaning import CONSTANTS, kind
from xad.dialects.symbols import Symbols, private_function
from xad.dialects.tape import derivatives
from xad.dialects.types import POINTER
from xad.normalise.prune import operations

_LONG, _PIECE = 1500, 300
_STAYS = frozenset({"llvm.alloca", "memref.alloca", "llvm.stacksave", "llvm.stackrestore"})


def _pieces(block: Block) -> Iterator[list[Operation]]:
    """Runs of ops that can be moved into another function."""
    piece, is_protected = list[Operation](), False
    for op in list(block.ops)[:-1]:
        is_protected |= op.name == "ad.try"
        stays = is_protected or any(kind(inner) in _STAYS for inner in op.walk())
        is_protected &= op.name != "ad.end_try"
        if stays or len(piece) == _PIECE:
            yield piece
            piece = []
        if not stays and kind(op) not in CONSTANTS:
            piece.append(op)
    yield piece


class _Splitter:
    def __init__(self, function: Operation, block: Block, symbols: Symbols) -> None:
        self.function, self.symbols = function, symbols
        self.pieces = [piece for piece in _pieces(block) if len(piece) > _PIECE // 10]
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
        if isinstance(value, OpResult) and kind(value.op) in CONSTANTS:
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
                        is_constant = isinstance(value, OpResult) and kind(value.op) in CONSTANTS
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
        tuning = cast(Any, self.function.attributes.get("passthrough", ()))
        function.attributes = self.function.attributes | {
            "passthrough": ArrayAttr([*tuning, StringAttr("noinline")])
        }
        return self.symbols.add(function)


@dataclass(frozen=True)
class SplitLongBlocksPass(ModulePass):
    """Cut very long blocks of a derivative into functions that LLVM compiles quickly."""

    name = "split-long-blocks"

    def apply(self, ctx: Context, op: ModuleOp) -> None:
        symbols = Symbols(op)
        for function in derivatives(op):
            inner = (
                r.block
                for each in operations(entry(function))
                if each.name.startswith("scf.")
                for r in each.regions
            )
            for block in reversed([entry(function), *inner]):
                if sum(kind(each) not in CONSTANTS for each in block.ops) > _LONG:
                    _Splitter(function, block, symbols).run()
