"""Keeps the build time of long derivatives in proportion to their length.

LLVM's passes are quadratic in the size of a function, with all that they inline into it. So a long
block is cut into pieces, each a function of its own that is never inlined, and the values that
cross a cut pass through one frame on the stack. Deep chains of calls are cut by `noinline` alone.
"""

from collections.abc import Iterator, Mapping
from typing import NamedTuple, cast

from xdsl.dialects.builtin import ModuleOp
from xdsl.ir import Block, Operation, OpResult, SSAValue

from xad.dialects.ad.internal import EndTryOp, TryOp
from xad.dialects.build import Builder, redirect
from xad.dialects.functions import (
    add_llvm_attributes,
    callee_name,
    entry,
    llvm_attributes,
    symbol_name,
)
from xad.dialects.marks import Mark
from xad.dialects.op_info import CONSTANTS, canonical_name
from xad.dialects.ops import LoopOp, StructuredOp
from xad.dialects.types import POINTER, is_vector
from xad.graphs import components
from xad.ir.descriptors import from_storable, storable, to_storable
from xad.ir.frames import WORD, slot_size
from xad.ir.symbols import Symbols, private_function
from xad.ir.tape import derivatives
from xad.ir.walk import operations

# A length counts the ops of a block itself. A weight counts ops at any depth, with those of the
# functions that LLVM may inline.
_LONGEST_BLOCK = 1500
_LONGEST_PIECE = 300
_HEAVIEST_BLOCK = 8000
_HEAVIEST_PIECE = 2000
_LIGHT_PIECE = 30
"""A piece that weighs no more than this is not worth a call."""
_MOST_LEVELS = 12
"""Of calls inlined into each other. LLVM optimises the innermost code again for each."""
_MOST_LOOPS = 10
"""In one nest. LLVM analyses the innermost again for each loop around it."""
_CACHE_LINE = 64

_STACK_OPS = frozenset({"llvm.alloca", "memref.alloca", "llvm.stacksave", "llvm.stackrestore"})


def split_long_blocks(module: ModuleOp) -> None:
    """Splits the blocks of the module's derivatives that are too long, heavy or deep."""
    _Weigher(module).run()


class _Size(NamedTuple):
    """The weight of a block, and the depth of its deepest nest of loops."""

    weight: int
    loops: int


class _Weigher:
    """Weighs and splits functions, each after those that it calls."""

    def __init__(self, module: ModuleOp) -> None:
        self.symbols = Symbols(module)
        self.callees = {
            symbol_name(function): [*filter(None, map(callee_name, operations(entry(function))))]
            for function in derivatives(module)
        }
        # Both are only for the functions that LLVM may still inline.
        self.weights: dict[str | None, int] = {}
        self.levels: dict[str, int] = {}

    def run(self) -> None:
        def own_callees(name: str) -> list[str]:
            return [callee for callee in self.callees[name] if callee in self.callees]

        for cycle in reversed(components(self.callees, own_callees)):
            for name in cycle:
                function = self.symbols[name]
                weight, _ = self._weigh(function, entry(function))
                levels = (self.levels.get(callee, 0) for callee in self.callees[name])
                level = 1 + max(levels, default=0)
                if level == _MOST_LEVELS:
                    _forbid_inlining(function)
                else:
                    self.weights[name] = weight
                    self.levels[name] = level

    def _weigh(self, function: Operation, block: Block) -> _Size:
        """Splits a block and those inside it where that is due, and returns what is left."""
        weights = dict[Operation, int]()
        loops = 0
        for op, is_in_try in _with_try_state(block):
            # Not into an `scf.parallel`, whose threads could not share the frame.
            if isinstance(op, StructuredOp) and not is_in_try:
                sizes = [self._weigh(function, region.block) for region in op.regions]
                weights[op] = 1 + sum(size.weight for size in sizes)
                depth = max(size.loops for size in sizes)
                loops = max(loops, depth + 1 if isinstance(op, LoopOp) else depth)
            elif not _is_constant(op):
                weights[op] = 1 + self.weights.get(callee_name(op), 0)
        weight = sum(weights.values())
        if len(weights) <= _LONGEST_BLOCK and weight <= _HEAVIEST_BLOCK and loops != _MOST_LOOPS:
            return _Size(weight, loops)
        _Outliner(function, _pieces(block, weights), self.symbols).run()
        return _Size(sum(weights.get(op, 1) for op in block.ops if not _is_constant(op)), 0)


def _is_constant(op: Operation | Block) -> bool:
    return isinstance(op, Operation) and canonical_name(op) in CONSTANTS


def _with_try_state(block: Block) -> Iterator[tuple[Operation, bool]]:
    """Yields each op but the terminator, and whether it is from an `ad.try` to its end."""
    is_in_try = False
    for op in list(block.ops)[:-1]:
        if isinstance(op, TryOp):
            is_in_try = True
        yield op, is_in_try
        if isinstance(op, EndTryOp):
            is_in_try = False


def _needs_its_function(op: Operation) -> bool:
    """Returns whether the op uses its function's stack or landing pads."""
    return (
        canonical_name(op) in _STACK_OPS or isinstance(op, TryOp) or Mark.FORK_PAIR in op.attributes
    )


def _pieces(block: Block, weights: Mapping[Operation, int]) -> list[list[Operation]]:
    """Returns the runs of ops that can be moved into other functions, and are worth it."""
    pieces = [list[Operation]()]
    totals = [0]
    for op, is_in_try in _with_try_state(block):
        stays = is_in_try or any(map(_needs_its_function, op.walk()))
        if stays or len(pieces[-1]) == _LONGEST_PIECE or totals[-1] >= _HEAVIEST_PIECE:
            pieces.append([])
            totals.append(0)
        if not stays and not _is_constant(op):  # Each piece gets its own copies of constants.
            pieces[-1].append(op)
            totals[-1] += weights.get(op, 1)
    return [piece for piece, total in zip(pieces, totals, strict=True) if total > _LIGHT_PIECE]


def _forbid_inlining(function: Operation) -> None:
    if "alwaysinline" not in llvm_attributes(function):
        add_llvm_attributes(function, "noinline")


class _Outliner:
    """Moves pieces of one block into functions, which take the address of a shared frame."""

    def __init__(
        self, function: Operation, pieces: list[list[Operation]], symbols: Symbols
    ) -> None:
        self.function = function
        self.pieces = pieces
        self.symbols = symbols
        self.piece_of: dict[Operation | None, int] = {}
        for number, piece in enumerate(pieces):
            for op in piece:
                self.piece_of |= dict.fromkeys(op.walk(), number)
        self.offsets: dict[SSAValue, int] = {}
        self.frame_size = 0

    def run(self) -> None:
        b = Builder.at_start(entry(self.function))
        # The frame's size is known only at the end.
        frame = cast(OpResult, b.alloca(b.constant(0), _CACHE_LINE))
        for number, piece in enumerate(self.pieces):
            self._outline(number, piece, frame)
        frame.op.operands = [Builder.at(frame.op).constant(self.frame_size)]

    def _outline(self, number: int, piece: list[Operation], frame: SSAValue) -> None:
        caller = Builder.after(piece[-1])
        b = Builder(Block(arg_types=[POINTER]))
        (own_frame,) = b.block.args
        loaded = dict[SSAValue, SSAValue]()
        for op in piece:
            for inner in op.walk():
                for value in inner.operands:
                    source = self._defining_piece(value)
                    if source == number or value in loaded:
                        continue
                    # A value from an earlier piece is in the frame already.
                    if source is None and not _is_constant(value.owner):
                        self._store(caller, frame, value)
                    loaded[value] = self._load(b, own_frame, value)
                inner.operands = [loaded.get(value, value) for value in inner.operands]
            op.detach()
            b.insert(op)
            for result in op.results:
                if any(self.piece_of.get(use.operation) != number for use in result.uses):
                    self._store(b, own_frame, result)
        b.op("func.return")
        caller.call(self._add_function(b.block), [frame])
        for op in piece:
            for result in op.results:
                self._reload_for_caller(result, b.block, caller, frame)

    def _reload_for_caller(
        self, result: SSAValue, body: Block, caller: Builder, frame: SSAValue
    ) -> None:
        """Has the users of a piece's result that stay in the function take it from the frame."""
        uses = [
            use
            for use in result.uses
            if use.operation not in self.piece_of and not body.is_ancestor(use.operation)
        ]
        if uses:
            reloaded = self._load(caller, frame, result)
            redirect(uses, reloaded)

    def _defining_piece(self, value: SSAValue) -> int | None:
        owner = value.owner
        return self.piece_of.get(owner if isinstance(owner, Operation) else owner.parent_op())

    def _address(self, b: Builder, frame: SSAValue, value: SSAValue) -> SSAValue:
        if value not in self.offsets:
            if is_vector(value.type):  # It should not straddle two lines of the cache.
                self.frame_size += -self.frame_size % min(slot_size(value.type), _CACHE_LINE)
            self.offsets[value] = self.frame_size
            self.frame_size += slot_size(value.type)
        return b.offset(frame, self.offsets[value])

    def _store(self, b: Builder, frame: SSAValue, value: SSAValue) -> None:
        b.store(to_storable(b, value), self._address(b, frame, value), WORD)

    def _load(self, b: Builder, frame: SSAValue, value: SSAValue) -> SSAValue:
        if isinstance(value, OpResult) and _is_constant(value.op):
            return b.like(value.op, ()).results[0]
        stored = b.load(self._address(b, frame, value), storable(value.type), WORD)
        return from_storable(b, stored, value.type)

    def _add_function(self, body: Block) -> Operation:
        name = self.symbols.unused(f"{symbol_name(self.function)}_piece")
        function = private_function(name, body, ())
        function.attributes = dict(self.function.attributes)
        _forbid_inlining(function)
        return self.symbols.add(function)
