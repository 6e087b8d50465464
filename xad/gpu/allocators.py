"""The allocators of a thread's tape, for a launch in MLIR, which can carry no C++ with it.

A bounded one moves a pointer through local memory. Any other takes each piece from `malloc`.
"""

from enum import IntEnum

from xdsl.dialects.builtin import StringAttr
from xdsl.ir import Operation, SSAValue

from xad.analysis.gpu.kernel import callee
from xad.dialects.build import Builder, Values, replace
from xad.dialects.types import POINTER
from xad.engine.tape.runtime import Runtime
from xad.ir import gpu_calls
from xad.ir.symbols import Symbols


class _Link(IntEnum):
    """Offsets in an allocator, and in the header of each piece."""

    UNREAD = 0
    """The list of the pieces that the reverse sweep has yet to pop."""
    ANY = 8
    """The list of all pieces, which are freed at the end."""
    SIZE = 16


class _Allocators(Runtime):
    """A writer of the allocators' operations. The verbs are start, reserve, pop and end."""

    def bounded(self, verb: str, state: SSAValue, *more: SSAValue) -> Values:
        if verb == "start":
            self.set(state, 0, *more)
        if verb not in ("reserve", "pop"):
            return []
        b = self.b
        top = self.get(state, 0)
        step = more[0] if verb == "reserve" else b.arith("subi", b.constant(0), more[0])
        moved = b.offset(top, step)
        self.set(state, 0, moved)
        return [top if verb == "reserve" else moved]

    def bump(self, verb: str, state: SSAValue, *more: SSAValue) -> Values:
        b = self.b
        links = _Link.UNREAD, _Link.ANY
        if verb == "reserve":
            (piece,) = self.call_c("malloc", [b.arith("addi", more[0], int(_Link.SIZE))], POINTER)
            message = StringAttr("the device's heap is exhausted by the tape of a derivative")
            b.op("cf.assert", [b.negation(self._is_null(piece))], msg=message)
            for link in links:
                self.set(piece, link, self.get(state, link))
                self.set(state, link, piece)
        elif verb == "pop":
            piece = self.get(state, _Link.UNREAD)
            self.set(state, _Link.UNREAD, self.get(piece, _Link.UNREAD))
        elif verb == "end":
            self._for_list(
                self.get(state, _Link.ANY), _Link.ANY, lambda r, x: r.call_c("free", [x])
            )
            return []
        else:
            for link in links:
                self.set(state, link, b.zero(POINTER))
            return []
        return [b.offset(piece, int(_Link.SIZE))]


def expand_allocator(op: Operation, symbols: Symbols) -> None:
    """Replaces the op with inline code, if it is a call to one of the allocators."""
    name = callee(op)
    writers = {gpu_calls.BOUNDED: _Allocators.bounded, gpu_calls.BUMP: _Allocators.bump}
    for prefix, write in writers.items():
        if name.startswith(prefix):
            allocators = _Allocators(symbols, Builder.at(op))
            replace(op, write(allocators, name.removeprefix(prefix), *op.operands))
            return
