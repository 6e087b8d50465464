"""Splits a loop in two, so that LLVM can vectorise its primal across iterations.

What lanes share never depends on what they do not. So for each strip of iterations a first loop
does the shared work and writes down the partials, and a second does the work of the lanes. With
nothing to write down there are no strips.
"""

from typing import cast

from xdsl.dialects.builtin import i1, i8, i64
from xdsl.ir import Block, Operation, OpResult, SSAValue

from xad.analysis.affine import Affines
from xad.analysis.iterations import summing_ops
from xad.dialects.build import Builder, Values, replace
from xad.dialects.functions import enclosing_function, entry
from xad.dialects.layout import size_of
from xad.dialects.op_info import (
    canonical_name,
    is_plain_load,
    is_plain_store,
    is_pure,
    is_transcendental,
)
from xad.dialects.types import INDEX, is_float, is_scalar
from xad.engine.batch.factor_products import drop_guards, merge_multiples
from xad.engine.batch.interleaving import accessed
from xad.engine.batch.shape_analysis import Forms
from xad.ir import loops
from xad.ir.loops import is_inside, terminator
from xad.ir.walk import operations

_STRIP, _MOST_NOTES = 64, 96
_SLOW = ("arith.divf", "math.sqrt", "llvm.sqrt")


def run_primal_ahead(forms: Forms) -> None:
    unit = forms.unit
    for loop in [op for op in unit.ops if op.name == "scf.for" and _can_split(op, forms)]:
        if is_slow := _has_slow_primal(loop, forms):
            drop_guards(loop, forms)
            merge_multiples(loops.body(loop), forms)
        elif not _has_primal_sum(loop, forms):
            continue
        splitter = _Splitter(loop, forms)
        most = _MOST_NOTES if is_slow else 0
        if len(splitter.notes) <= most and all(map(_can_be_noted, splitter.notes)):
            splitter.run()
    del unit.ops


def _varies(op: Operation, forms: Forms) -> bool:
    return any(forms[x] for x in (*op.operands, *op.results))


def _can_split(loop: Operation, forms: Forms) -> bool:
    if forms[loops.body(loop)] or "xad_reverse" in loop.attributes:
        return False
    ops = [op for op in operations(loops.body(loop)) if op.name != "scf.yield"]
    return (
        all(
            is_pure(op) or accessed(op) or (op.name == "scf.if" and not forms.diverges(op))
            for op in ops
        )
        and all(forms[c.current] or summing_ops(c) for c in loops.iter_args(loop))
        and any(_varies(op, forms) for op in ops)
    )


def _has_slow_primal(loop: Operation, forms: Forms) -> bool:
    shared = (op for op in operations(loops.body(loop)) if not _varies(op, forms))
    return any(is_transcendental(op) or canonical_name(op) in _SLOW for op in shared)


def _has_primal_sum(loop: Operation, forms: Forms) -> bool:
    """Each of its additions would wait for the last. That pays for a split that needs no notes."""
    return any(is_float(c.next.type) and not forms[c.current] for c in loops.iter_args(loop))


def _can_be_noted(value: SSAValue) -> bool:
    return is_scalar(value.type) and value.type != INDEX


class _Splitter:
    def __init__(self, loop: Operation, forms: Forms) -> None:
        self.loop, self.forms, self.affines = loop, forms, Affines(loop)
        self.stores = any(map(is_plain_store, operations(loops.body(loop))))
        self.notes = dict.fromkeys(
            x
            for op in operations(loops.body(loop))
            for x in self._lane_inputs(op)
            if not (forms[x] or self._is_at_hand(x))
        )
        """The shared values that the lanes need, each with the array that holds them."""
        self.values: dict[SSAValue, SSAValue] = {}
        self.index, self.is_second = loops.induction_variable(loop), False

    def _lane_inputs(self, op: Operation) -> Values:
        if op.name == "scf.yield":
            results = cast(Operation, op.parent_op()).results
            return [x for x, result in zip(op.operands, results, strict=True) if self.forms[result]]
        return op.operands if op.name == "scf.if" or _varies(op, self.forms) else ()

    def _is_at_hand(self, value: SSAValue) -> bool:
        """Whether it is from outside the loop, or as cheap to work out again as to note."""
        if value is loops.induction_variable(self.loop) or not is_inside(value, self.loop):
            return True
        if isinstance(value, OpResult) and is_plain_load(value.op) and not self.stores:
            return all(map(self.affines.is_regular, value.op.operands))
        is_cheap = not is_float(value.type) or (
            isinstance(value, OpResult) and not value.op.operands
        )
        return is_cheap and self.affines.is_regular(value)

    def _place(self, b: Builder, value: SSAValue) -> SSAValue:
        type = i8 if value.type == i1 else value.type
        return b.offset(cast(SSAValue, self.notes[value]), self.index, type)

    def _note(self, b: Builder, values: Values) -> None:
        for value in (x for x in values if x in self.notes):
            new = self.values[value]
            b.store(
                b.resize(new, i8, signed=False) if new.type == i1 else new, self._place(b, value)
            )

    def _get(self, b: Builder, value: SSAValue) -> SSAValue:
        if value in self.values or not is_inside(value, self.loop):
            return self.values.get(value, value)
        if value in self.notes:
            type = i8 if value.type == i1 else value.type
            self.values[value] = b.resize(b.load(self._place(b, value), type), value.type)
        else:
            self._copy(b, cast(OpResult, value).op)
        return self.values[value]

    def _copy(self, b: Builder, op: Operation) -> None:
        new = b.like(op, [self._get(b, x) for x in op.operands])
        self.values |= zip(op.results, new.results, strict=True)

    def _half(self, values: Values, like: Values) -> list[SSAValue]:
        """Those that belong to the loop being written."""
        return [
            x for x, y in zip(values, like, strict=True) if bool(self.forms[y]) == self.is_second
        ]

    def _write(self, b: Builder, block: Block) -> Values:
        outer, self.values = self.values, dict(self.values)
        for op in list(block.ops)[:-1]:
            if op.name == "scf.if":
                arms = (lambda b, arm=r.block: self._write(b, arm) for r in op.regions)
                results = b.branch(self._get(b, op.operands[0]), *arms)
                self.values |= zip(self._half(op.results, op.results), results, strict=True)
            elif _varies(op, self.forms) == self.is_second:
                self._copy(b, op)
            self._note(b, () if self.is_second else op.results)
        results = cast(Operation, block.parent_op()).results
        yielded = [self._get(b, x) for x in self._half(terminator(block).operands, results)]
        self.values = outer
        return yielded

    def _strip(self, b: Builder, number: SSAValue, *carried: SSAValue) -> Values:
        start = b.exact("muli", number, _STRIP)
        length = b.arith("minsi", b.exact("subi", loops.trip_count(self.loop), start), _STRIP)
        return self._both(b, start, length, carried)

    def _both(self, b: Builder, start: SSAValue, length: SSAValue, carried: Values) -> Values:
        loop, block = self.loop, loops.body(self.loop)

        def iterate(b: Builder, index: SSAValue, *given: SSAValue) -> Values:
            self.index = b.resize(index, i64)
            self.values = {block.args[0]: b.exact("addi", start, index)}
            self.values |= zip(self._half(block.args[1:], loop.results), given, strict=True)
            self._note(b, () if self.is_second else block.args[1:])
            return self._write(b, block)

        finals: dict[SSAValue, SSAValue] = {}
        for self.is_second in (False, True):
            results = b.loop(length, iterate, self._half(carried, loop.results))
            finals |= zip(self._half(loop.results, loop.results), results, strict=True)
        return [finals[result] for result in loop.results]

    def run(self) -> None:
        b, unit = Builder.at(self.loop), self.forms.unit
        if not self.notes:
            first, trips, _, *carried = self.loop.operands
            return replace(self.loop, self._both(b, first, trips, carried))
        start = Builder.at_start(entry(enclosing_function(self.loop)))
        for value in self.notes:
            array = self.notes[value] = start.alloca(
                start.constant(_STRIP * size_of(value.type)), 64
            )
            cast(set[SSAValue], unit.shared).add(array)
        trips = b.arith("maxsi", loops.trip_count(self.loop), 0)
        strips = b.arith("divui", b.arith("addi", trips, _STRIP - 1), _STRIP)
        inner = b.nested(loops.body(self.loop).arg_types)
        outer = b.repeat(
            strips, self.loop.operands[3:], inner.finish(self._strip(inner, *inner.block.args))
        )
        unit.strips.add(outer)
        replace(self.loop, outer.results)
