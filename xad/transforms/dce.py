"""Dead code elimination for structured functions.

It removes what `analysis/liveness.py` finds dead: ops, the results of branches, the values that
loops carry, and the parameters and results of internal functions. So a value that only a dead pop
wanted leaves the tape, and primal work whose result nobody asked for goes too.
"""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple, TypeVar, cast

from xdsl.dialects.builtin import ArrayAttr, FunctionType
from xdsl.ir import Attribute, Block, Operation, SSAValue

from xad.analysis.liveness import Liveness, follows_tape
from xad.dialects.ad.internal import TryOp
from xad.dialects.build import Builder, erase
from xad.dialects.functions import entry
from xad.dialects.marks import Mark
from xad.dialects.ops import ForOp, IfOp, StructuredOp, WhileOp
from xad.ir.loops import terminator

T = TypeVar("T")


def prune(functions: Sequence[Operation]) -> None:
    """Removes the dead code from functions, which must hold every call to the internal ones."""
    _Pruner(functions).run()


class _Signature(NamedTuple):
    """Whether an internal function keeps each of its parameters and results."""

    parameters: list[bool]
    results: list[bool]


class _Pruner:
    """The removal from some functions of the ops, parameters and results that are dead."""

    def __init__(self, functions: Sequence[Operation]) -> None:
        self.functions = functions
        self.liveness = Liveness(functions)
        self.live = self.liveness.live
        self.signatures = {
            function: self._live_signature(function) for function in self.liveness.internal.values()
        }

    def _live_signature(self, function: Operation) -> _Signature:
        if calls := self.liveness.calls[function]:
            results = self._are_live(calls[0].results)
        else:
            results = [False] * len(terminator(entry(function)).operands)
        return _Signature(self._are_live(entry(function).args), results)

    def _are_live(self, values: Iterable[SSAValue]) -> list[bool]:
        return [value in self.live for value in values]

    def run(self) -> None:
        for function in self.functions:
            self._prune_block(entry(function))
        for function, (parameters, results) in self.signatures.items():
            body = entry(function)
            _narrow(body, parameters, results)
            type = FunctionType.from_lists(body.arg_types, terminator(body).operand_types)
            function.properties["function_type"] = type
            if lists := cast(ArrayAttr[Attribute] | None, function.properties.get("arg_attrs")):
                function.properties["arg_attrs"] = ArrayAttr(_kept(lists.data, parameters))

    def _prune_block(self, block: Block) -> None:
        # Backwards, so that the users of a value go before it does.
        for op in islice(reversed(block.ops), 1, None):
            if op.attributes:  # These marks hold for one pruning only.
                op.attributes.pop(Mark.WRITES_SCRATCH, None)
                op.attributes.pop(Mark.READS_SCRATCH, None)
            if follows_tape(op) and op.operands[0] in self.live:
                continue
            if op not in self.live:
                erase(op)
            elif isinstance(op, StructuredOp):
                self._prune_structured(op)
            elif isinstance(op, TryOp):
                for inner in [inner for inner in op.walk() if follows_tape(inner)]:
                    if inner.operands[0] not in self.live:
                        erase(inner)
            elif callee := self.liveness.internal_callee(op):
                parameters, results = self.signatures[callee]
                self._rebuild(op, _kept(op.operands, parameters), results)

    def _prune_structured(self, op: StructuredOp) -> None:
        kept = self._are_live(op.results)
        for region in op.regions:
            self._prune_block(region.block)
        if all(kept):
            return
        if isinstance(op, IfOp):
            operands = op.operands
            for region in op.regions:
                _narrow(region.block, [], kept)
        elif isinstance(op, ForOp):
            operands = [op.lb, op.ub, op.step, *_kept(op.iter_args, kept)]
            _narrow(op.body.block, [True, *kept], kept)  # The induction variable stays.
        else:
            assert isinstance(op, WhileOp)
            operands = _kept(op.operands, kept)
            _narrow(op.before_region.block, kept, [True, *kept])  # The condition stays.
            _narrow(op.after_region.block, kept, kept)
        self._rebuild(op, operands, kept)

    def _rebuild(self, op: Operation, operands: Sequence[SSAValue], kept: list[bool]) -> None:
        """Gives an op other operands, and only the results that are `kept`."""
        if all(kept):
            op.operands = operands
            return
        results = _kept(op.results, kept)
        regions = [op.detach_region(region) for region in op.regions]
        types = [result.type for result in results]
        new = Builder.at(op).op(op.name, operands, types, regions, (), **op.properties)
        new.attributes = op.attributes
        for old, result in zip(results, new.results, strict=True):
            old.replace_all_uses_with(result)
            self.live.add(result)
        erase(op)


def _narrow(block: Block, arguments: list[bool], yielded: list[bool]) -> None:
    """Keeps only some of a block's arguments, and some of its terminator's operands."""
    last = terminator(block)
    last.operands = _kept(last.operands, yielded)
    for argument, is_kept in reversed(list(zip(block.args, arguments, strict=True))):
        if not is_kept:
            block.erase_arg(argument, safe_erase=False)


def _kept(items: Iterable[T], mask: Iterable[bool]) -> list[T]:
    return [item for item, is_kept in zip(items, mask, strict=True) if is_kept]
