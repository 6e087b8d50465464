"""Turns a throw that its own function may catch into a branch, so that the handler is plain code.

Only the C++ runtime can match an exception with a handler. So the throw still happens, but inside
a helper that catches everything, and returns what a landing pad would have been given:

    invoke @__cxa_throw(%e, ...) unwind ^pad   ->   %caught = call @xad_catch(%e, ...)
    ^pad: %caught = landingpad ...                  br ^copy_of_pad(%caught)

The blocks after the pad are copied, because other calls may still unwind to it. LLVM's numbers for
types hold only within one function, so the copy has numbers of its own. Where no handler matches,
it raises the exception again. `frontend/prepare/handlers.py` inlines the throws of callees.
"""

from collections.abc import Collection
from functools import partial

from xdsl.dialects.builtin import i32
from xdsl.ir import Block, Operation, Region, SSAValue

from xad.dialects.build import Builder, Values, array, erase, rewrite_uses
from xad.dialects.functions import callee_name, entry
from xad.dialects.op_info import canonical_name, producer
from xad.dialects.ops import InvokeOp, LLVMCallOp, ReturnOp
from xad.dialects.types import POINTER
from xad.graphs import reachable
from xad.ir.addresses import symbol_at
from xad.ir.loops import terminator
from xad.ir.runtime_calls import call_runtime
from xad.ir.std_names import THROWS
from xad.ir.symbols import Symbols, private_function
from xad.rules.opaque import mark_inactive
from xad.transforms.unify_exits import clone_blocks, invoke_operands, returning_blocks

_TYPE_ID = "llvm.eh.typeid.for"
_MOST_NESTED = 4
"""How many times an exception may be thrown on from one handler to another."""


def branch_to_handlers(function: Operation, symbols: Symbols) -> None:
    """Rewrites the throws of a working copy after which it may still return."""
    if "__cxa_begin_catch" in symbols and "personality" in function.attributes:
        rewriter = _Rewriter(function, symbols)
        rewriter.rewrite(list(reachable([entry(function)], _successors_without_unwinding)), 1)


def _successors_without_unwinding(block: Block) -> list[Block]:
    last = terminator(block)
    return list(last.successors)[:1] if isinstance(last, InvokeOp) else list(last.successors)


def _only_after_unwinding(pad_block: Block, normal: Collection[Block]) -> list[Block]:
    """Returns the blocks from a landing pad up to the `normal` ones, which need no unwinding.

    A handler that tries again goes back to the loop around the throw. That loop must not be copied
    with it, since the handler uses the values of the iteration that threw.
    """

    def successors(block: Block) -> list[Block]:
        return [each for each in terminator(block).successors if each not in normal]

    return list(reachable([pad_block], successors))


def _landing_pad(block: Block) -> Operation | None:
    return next((op for op in block.ops if op.name == "llvm.landingpad"), None)


def _asks_for_text(op: Operation) -> bool:
    """Returns whether an op is like `error.what()`, whose callee is usually in the library."""
    if not isinstance(op, (LLVMCallOp, InvokeOp)) or callee_name(op) or len(op.operands) != 2:
        return False
    source = op.operands[1].owner
    is_caught = isinstance(source, Operation) and callee_name(source) == "__cxa_begin_catch"
    return is_caught and op.result_types == (POINTER,)


class _Rewriter:
    """Rewrites one function."""

    def __init__(self, function: Operation, symbols: Symbols) -> None:
        self.function = function
        self.symbols = symbols
        self.live = returning_blocks(entry(function))
        self.numbers = dict[str, int]()
        """The number that stands for each type. "" is the type of `catch (...)`."""
        self.handlers = dict[Block, Block]()
        """For a landing pad, its copy that takes the exception as a last argument."""

    def rewrite(self, blocks: Collection[Block], depth: int) -> None:
        """Rewrites the throws that end these blocks, and those in the handlers that they go to."""
        for throw in map(terminator, blocks):
            if not (isinstance(throw, InvokeOp) and THROWS.fullmatch(callee_name(throw) or "")):
                continue
            pad_block = throw.successors[1]
            pad = _landing_pad(pad_block)
            after = reachable([pad_block], self._successors)
            may_return = any(block in self.live or self._returns(block) for block in after)
            if not (pad and may_return and all(x.type == POINTER for x in pad.operands)):
                continue
            copies = list[Block]()
            if pad_block not in self.handlers:
                normal = reachable([entry(self.function)], _successors_without_unwinding)
                if throw.parent not in normal:
                    continue
                copies = self._copy_handler(_only_after_unwinding(pad_block, normal))
                self.handlers[pad_block] = copies[0]
            arguments, _, passed = invoke_operands(throw)
            b = Builder.at(throw)
            (caught,) = mark_inactive(b.call(self._helper(throw, pad), arguments)).results
            b.op("cf.br", [*passed, caught], successors=[self.handlers[pad_block]])
            erase(throw)
            if depth < _MOST_NESTED:
                self.rewrite(copies, depth + 1)

    def _successors(self, block: Block) -> Collection[Block]:
        return () if block in self.live else terminator(block).successors

    @staticmethod
    def _returns(block: Block) -> bool:
        return isinstance(terminator(block), ReturnOp)

    def _number(self, type_info: SSAValue) -> int:
        return self.numbers.setdefault(symbol_at(type_info), len(self.numbers) + 1)

    def _renumbered(self, b: Builder, pad: Operation) -> SSAValue:
        """Returns what a landing pad gives, with the type's number as the copies know it."""
        (caught,) = pad.results
        selector, number = b.extract(caught, 1), b.constant(0, i32)
        for type_info in filter(symbol_at, pad.operands):
            own = b.value("llvm.intr.eh.typeid.for", [b.address(symbol_at(type_info))], i32)
            matches = b.compare("eq", selector, own)
            number = b.select(matches, b.constant(self._number(type_info), i32), number)
        return b.pack(caught.type, [b.extract(caught, 0), number])

    def _helper(self, throw: InvokeOp, pad: Operation) -> Operation:
        """Returns a new function that throws as `throw` does, and catches as `pad` does."""
        b = Builder(
            Block(arg_types=[x.type for x in invoke_operands(throw)[0]]), None, throw.location
        )
        never, landing = b.nested(), b.nested()
        clauses = [b.address(name) for name in map(symbol_at, pad.operands) if name]
        clauses.append(b.zero(POINTER))
        sizes = array(i32, len(b.block.args), 0, 0, 0)
        properties = throw.properties | {"operandSegmentSizes": sizes}
        b.op(throw.name, b.block.args, (), (), [never.block, landing.block], **properties)
        never.op("llvm.unreachable")
        own_pad = landing.op(pad.name, clauses, pad.result_types)
        landing.op("func.return", [self._renumbered(landing, own_pad)])
        body = Region([b.block, never.block, landing.block])
        helper = private_function(self.symbols.unused("xad_catch"), body, pad.result_types)
        helper.attributes["personality"] = self.function.attributes["personality"]
        return self.symbols.add(helper)

    def _copy_handler(self, blocks: list[Block]) -> list[Block]:
        """Adds copies of the blocks that follow a landing pad, which is in the first of them."""
        copies = clone_blocks(blocks)
        self.function.regions[0].add_block(copies)
        ops = [op for block in copies for op in block.ops]
        for op in ops:
            op.operands = self._with_numbers(op)
        for op in ops:
            if op.name == "llvm.landingpad" and op.parent is copies[0]:
                (caught,) = op.results
                caught.replace_all_uses_with(copies[0].insert_arg(caught.type, len(copies[0].args)))
                erase(op)
            elif op.name == "llvm.landingpad":
                rewrite_uses(op.results[0], partial(self._renumbered, pad=op))
            elif op.name == "llvm.resume":
                self._raise_again(op)
            elif canonical_name(op) == _TYPE_ID:
                erase(op)
            elif _asks_for_text(op):
                mark_inactive(op)
        return copies

    def _with_numbers(self, op: Operation) -> Values:
        """Returns an op's operands, with the copies' numbers for types in place of LLVM's."""
        operands = list(op.operands)
        for index, operand in enumerate(operands):
            if type_id := producer(operand, _TYPE_ID):
                operands[index] = Builder.at(op).constant(self._number(type_id.operands[0]), i32)
        return operands

    def _raise_again(self, resume: Operation) -> None:
        """Replaces a `resume`, since the unwinding that the helper stopped cannot be resumed."""
        b = Builder.at(resume)
        exception = b.extract(resume.operands[0], 0)
        b.call(self.symbols.declare("_Unwind_Resume_or_Rethrow", [POINTER], i32), [exception])
        # That returns only if there is no handler. `std::terminate` reports the current exception.
        call_runtime(b, self.symbols, "__cxa_begin_catch", [exception], POINTER)
        call_runtime(b, self.symbols, "_ZSt9terminatev", ())
        b.op("llvm.unreachable")
        erase(resume)
