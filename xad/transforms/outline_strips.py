"""Makes a function of each loop over taped strips, so that the runtime can run a strip again.

    record = xad_strips_begin(..., null);       // record = xad_strips_begin(..., thunk);
    do { ... x ... y ... } while (...);         // strips(record, x, y);
                                                // if (record->is_over) record->closure = {x, y};

`engine/budget.py` wrote the loop. It is moved this late so that the passes before see it in place.
"""

from typing import cast

from xdsl.dialects.builtin import ModuleOp, i8
from xdsl.ir import Block, Operation, OpResult, SSAValue

from xad.dialects.build import Builder
from xad.dialects.functions import callee_name, enclosing_function, symbol_name
from xad.dialects.op_info import is_pure
from xad.dialects.ops import AllocaOp
from xad.dialects.types import POINTER
from xad.ir import loops, strips
from xad.ir.frames import WORD, add_thunk, frame_size, store_frame
from xad.ir.runtime_calls import call_runtime
from xad.ir.symbols import Symbols, private_function


def outline_strips(module: ModuleOp) -> None:
    """Outlines every such loop of the module."""
    symbols = Symbols(module)
    if strips.TAPED not in symbols:
        return
    for loop in [op for op in module.walk() if strips.ending_of(op)]:
        record = cast(Operation, strips.ending_of(loop)).operands[0]
        begin = record.owner
        # Without a function to call, the runtime tapes the whole loop.
        is_unused = not any(result.first_use for result in loop.results)
        if isinstance(begin, Operation) and callee_name(begin) == strips.BEGIN and is_unused:
            _outline(loop, begin, symbols)


def _outline(loop: Operation, begin: Operation, symbols: Symbols) -> None:
    caller = enclosing_function(loop)
    after = Builder.after(loop)
    b = Builder(Block(), None, loop.location)
    loop.detach()
    b.insert(loop)
    arguments = _close_over(b.block)
    b.op("func.return")
    function = private_function(symbols.unused(f"{symbol_name(caller)}_strips"), b.block, ())
    function.attributes = dict(caller.attributes)
    function.location = caller.location
    after.call(symbols.add(function), arguments)

    types = [argument.type for argument in arguments]
    thunk = add_thunk(Builder(Block(arg_types=[POINTER])), function, (), types, symbols)
    begin.operands = [*begin.operands[:-1], Builder.at(begin).address(thunk)]
    tape, record = begin.operands[0], begin.results[0]

    def pack(b: Builder) -> None:
        size = b.constant(frame_size(arguments))
        (closure,) = call_runtime(b, symbols, "xad_tape_borrow", (tape, size), POINTER)
        store_frame(b, closure, arguments)
        b.store(closure, b.offset(record, strips.CLOSURE), WORD)

    is_over = after.compare("ne", after.load(after.offset(record, strips.IS_OVER), i8), 0)
    after.when(after.rarely(is_over), pack)


def _close_over(block: Block) -> list[SSAValue]:
    """Gives a block an argument for each value that it uses from outside, and returns the values.

    Constants are copied in instead. So is stack memory that only the block uses, as the frame that
    it is in may be gone when the strip runs again.
    """
    (loop,) = block.ops
    b = Builder.at(loop)
    inner = list(loop.walk())
    arguments = list[SSAValue]()
    inside = dict[SSAValue, SSAValue]()

    def is_copied(value: OpResult) -> bool:
        if isinstance(value.op, AllocaOp):
            return all(loop.is_ancestor(use.operation) for use in value.uses)
        return is_pure(value.op) and not value.op.operands

    def bring_in(value: SSAValue) -> SSAValue:
        if value not in inside and isinstance(value, OpResult) and is_copied(value):
            inside[value] = b.like(value.op, [*map(bring_in, value.op.operands)]).results[0]
        elif value not in inside:
            inside[value] = block.insert_arg(value.type, len(arguments))
            arguments.append(value)
        return inside[value]

    for op in inner:
        for index, operand in enumerate(op.operands):
            if not loops.is_inside(operand, loop):
                op.operands[index] = bring_in(operand)
    return arguments
