"""Brings generic ops into the forms that have a rule.

Such an op has a body of scalar arithmetic that uses nothing from around it. Unless it makes only
integers, it has one output, and either writes each element once or only adds to it. A maximum or a
minimum becomes a sum over its winners, and any other op a nest of loops.
"""

from math import prod
from typing import cast

from xdsl.dialects.builtin import UnitAttr, i32
from xdsl.ir import Operation, Region, SSAValue

from xad.analysis.reductions import additions
from xad.dialects.affine_maps import is_permutation, projection
from xad.dialects.build import Builder, Values, replace
from xad.dialects.marks import Mark
from xad.dialects.names import SHORT_CUT
from xad.dialects.op_info import is_pure, producer
from xad.dialects.ops import BitcastOp, CallOp, GenericOp
from xad.dialects.types import INDEX, bits, is_float, is_integer, is_tensor, is_vector
from xad.ir.arrays import allocate_like, as_index, static
from xad.ir.generics import (
    Generic,
    GenericBuilder,
    Operand,
    assign,
    new_generic,
    root_of,
    whole,
    write,
)
from xad.ir.linalg_to_loops import write_nest
from xad.ir.loops import asks_for_checkpoints, is_inside
from xad.ir.symbols import Symbols
from xad.rules.arith import MAXIMUM, MINIMUM
from xad.rules.elementary import ElementaryRule, SelectPartial
from xad.rules.registry import EXPANSIONS, RULES
from xad.rules.surrogates import surrogate
from xad.rules.terms import Writer


def simplify_generics(region: Region, symbols: Symbols) -> None:
    """Rewrites each generic op in a region into a form that has a rule."""
    for op in [op for op in region.walk(region_first=True) if isinstance(op, GenericOp)]:
        _simplify(op, symbols)


def _simplify(op: Operation, symbols: Symbols) -> None:
    for inner in Generic(op).inner:
        if isinstance(inner, CallOp) or not is_pure(inner):
            continue
        expansion = EXPANSIONS.find(inner, symbols)
        if expansion and (results := expansion(inner, Builder.at(inner), symbols)) is not None:
            replace(inner, results)
    generic, b = Generic(op), Builder.at(op)
    is_scalar = all(_is_arithmetic(inner, symbols) for inner in generic.inner) and all(
        is_float(x.scalar) or is_integer(x.scalar) for x in generic.operands
    )
    if len(op.results) > 1 and not any(x.first_use and is_float(x.type) for x in op.results):
        op.attributes[Mark.CONSTANT_FILL] = UnitAttr()  # An argmax, whose maximum is not used.
    needs_loops = SHORT_CUT in op.attributes or generic.has_recurrence or _changes_state(generic)
    if is_scalar and not needs_loops:
        if _has_rule(generic):
            return _capture_as_inputs(generic)
        if generic.reduced and (choice := _choice(generic, symbols)):
            return replace(op, _Choice(generic, *choice, Writer(b, symbols)).rewrite())
    return replace(op, write_nest(generic, b, range(generic.rank)))


def _has_rule(generic: Generic) -> bool:
    """Returns whether the outputs of an op with a scalar body are as the rules need them."""
    makes_floats = any(is_float(out.scalar) for out in generic.outs)
    if Mark.CONSTANT_FILL in generic.op.attributes or not makes_floats:
        return True
    if len(generic.outs) != 1:
        return False
    # A tensor's other elements would pass through an op that writes only some, such as a diagonal.
    writes_once = is_permutation(generic.outs[0].map) if generic.op.results else not generic.reduced
    return writes_once or bool(additions(generic))


def _changes_state(generic: Generic) -> bool:
    """Returns whether a checkpoint must know what the op overwrites, as for plain stores."""
    loop = generic.op.parent_op()
    while loop and not asks_for_checkpoints(loop):
        loop = loop.parent_op()
    return loop is not None and not all(is_inside(root_of(out.value), loop) for out in generic.outs)


def _is_arithmetic(op: Operation, symbols: Symbols) -> bool:
    """Returns whether an op of a body is pure arithmetic on scalars that has a rule."""
    rule = RULES.find(op, symbols)
    if isinstance(op, CallOp):
        return is_pure(op) and isinstance(rule, ElementaryRule)
    types = *op.operand_types, *op.result_types
    has_numbers = all((is_float(t) or is_integer(t)) and not is_tensor(t) for t in types)
    is_known = is_pure(op) or isinstance(rule, ElementaryRule)
    return bool(rule) and is_known and has_numbers and not isinstance(op, BitcastOp)


def _capture_as_inputs(generic: Generic) -> None:
    """Makes a scalar input of each value that the body takes from around it, bar constants."""
    ins, users = list(generic.ins), list(generic.body.ops)
    for value in dict.fromkeys(
        x for op in users for x in op.operands if not is_inside(x, generic.op)
    ):
        if constant := producer(value, "arith.constant"):
            own = Builder.at_start(generic.body).like(constant, ()).results[0]
        else:
            own = generic.body.insert_arg(value.type, len(ins))
            ins.append(Operand(value, projection(generic.rank, ())))
        value.replace_uses_with_if(own, lambda use: use.operation in users)
    if len(ins) > len(generic.ins):
        new = new_generic(Builder.at(generic.op), ins, generic.outs, generic.op.detach_region(0))
        new.attributes = generic.op.attributes
        replace(generic.op, new.results)


def _choice(generic: Generic, symbols: Symbols) -> tuple[Operation, int] | None:
    """Matches a maximum or a minimum over the reduced loops.

    Returns the op that chooses between the output so far and a rival, and which operand the rival
    is.
    """
    use = generic.olds[0].get_unique_use()
    if (
        use is None
        or list(generic.yielded) != list(use.operation.results)
        or is_vector(generic.olds[0].type)
    ):
        return None
    rule = RULES.find(use.operation, symbols)
    is_choice = isinstance(rule, ElementaryRule) and rule.partials in (MAXIMUM, MINIMUM)
    return (
        (use.operation, 1 - use.index) if is_choice and generic.yielded[0].has_one_use() else None
    )


class _Choice:
    """Rewrites a maximum or a minimum as a search with no derivative, and a sum that has one.

    best, winner = search(rivals)              # An iteration's number, or -1 for the old output.
    out = sum(rival if n == winner else 0)     # This has the derivative of `best`.
    """

    def __init__(self, generic: Generic, choice: Operation, side: int, writer: Writer) -> None:
        self.generic = generic
        self.choice = choice
        self.side = side
        self.b = writer.b
        self.symbols = writer.symbols
        self.rule = cast(ElementaryRule, RULES.find(choice, writer.symbols))
        self.out = generic.outs[0]
        trips = generic.trips(self.b)
        self.trips = [as_index(self.b, size) for size in trips]
        lengths = static(trips[loop] for loop in generic.reduced)
        # The type of an iteration's number. A narrow one keeps the vectors of floats whole.
        self.counting = i32 if min(lengths) >= 0 and prod(lengths) < 2**30 else INDEX
        self.made: list[Operation] = []

    def rewrite(self) -> Values:
        """Builds the new ops, and returns the results, which there are only on tensors."""
        b, out = self.b, self.out
        # A rival that is computed might not come out the same twice.
        is_read = self.generic.op.results and len(self.generic.inner) == 1
        best, winner = self._search_twice() if is_read else self._search()
        for op in self.made:
            op.attributes[Mark.CONSTANT_FILL] = UnitAttr()

        def keep(b: Builder, number: SSAValue, old: SSAValue) -> SSAValue:
            """Starts the sum from the old output if no iteration beat that, and else from zero."""
            return b.select(b.compare("slt", number, 0), old, b.zero(old.type))

        (start,) = self._outputs(write(b, [whole(winner)], whole(out.value), keep))
        total = GenericBuilder(b, out.at(start))
        rival, _, number = self._enter(total, total.olds[0])
        is_winner = total.b.compare("eq", number, total.read(out.at(winner)))
        share = total.b.select(is_winner, rival, total.b.zero(rival.type))
        (model,) = self._finish(total, total.b.arith("addf", total.olds[0], share))
        last = write(b, [whole(best)], whole(model), surrogate)
        for op in self.made:
            _capture_as_inputs(Generic(op))
        if not last.results:
            for memory in (best, winner):
                b.op("memref.dealloc", [memory])
        return last.results

    def _outputs(self, op: Operation) -> Values:
        """Records a new op, and returns the arrays that hold what it has written."""
        self.made.append(op)
        return op.results or [each.value for each in Generic(op).outs]

    def _finish(self, nest: GenericBuilder, *values: SSAValue) -> Values:
        return self._outputs(nest.finish(values, lambda: self.generic.ins))

    def _numbers(self, start: int) -> Operand:
        blank = allocate_like(self.b, self.out.value, self.counting)
        return self.out.at(
            *self._outputs(assign(self.b, self.b.constant(start, self.counting), blank))
        )

    def _enter(self, nest: GenericBuilder, old: SSAValue) -> tuple[SSAValue, SSAValue, SSAValue]:
        """Copies the body. Returns the rival, the one chosen, and the iteration's number."""
        generic, b = self.generic, nest.b
        given = dict[SSAValue, SSAValue](
            zip(generic.body.args, map(nest.read, generic.ins), strict=False)
        )
        (chosen,) = generic.inline(b, given | {generic.olds[0]: old}, nest.counter)
        number = nest.counter(generic.reduced[0])
        for loop in generic.reduced[1:]:
            number = b.arith("addi", b.arith("muli", number, self.trips[loop]), nest.counter(loop))
        return (
            cast(Operation, chosen.owner).operands[self.side],
            chosen,
            b.resize(number, self.counting),
        )

    def _search(self) -> Values:
        """Finds the best value and its winner together."""
        old = self.out.value
        (best,) = self._outputs(assign(self.b, old, allocate_like(self.b, old)))
        nest = GenericBuilder(self.b, self.out.at(best), self._numbers(-1))
        _, chosen, number = self._enter(nest, nest.olds[0])
        values = *cast(Operation, chosen.owner).operands, chosen
        # The rule's own test says who wins, so that ties go as they do for a scalar maximum.
        partial_of_rival = self.rule.partials[self.side]
        assert partial_of_rival
        wins = cast(
            SelectPartial, partial_of_rival(*map(Writer(nest.b, self.symbols).term, values))
        )
        sides = (number, nest.olds[1]) if wins.yes else (nest.olds[1], number)
        return self._finish(nest, chosen, nest.b.select(wins.condition.value, *sides))

    def _search_twice(self) -> Values:
        """Finds the best value, and then who has it. Unlike one search, both can be vectorised."""
        b, out = self.b, self.out
        nest = GenericBuilder(b, out)
        (best,) = self._finish(nest, self._enter(nest, nest.olds[0])[1])
        is_maximum = self.rule.partials == MAXIMUM
        # At a tie, a maximum takes its first operand, and a minimum its second.
        latest_wins = is_maximum == (self.side == 0)
        # If a NaN spreads to the best value, then any rival has that.
        spreads_nan = self.choice.name.endswith(("maximumf", "minimumf"))
        reaches = ("u" if spreads_nan else "o") + ("ge" if is_maximum else "le")
        nobody = -1 if latest_wins else 2 ** (bits(self.counting) - 2)
        nest = GenericBuilder(b, self._numbers(nobody))
        target = nest.read(out.at(best))
        rival, _, number = self._enter(nest, target)
        entry = nest.b.select(
            nest.b.compare(reaches, rival, target), number, nest.b.constant(nobody, self.counting)
        )
        (winner,) = self._finish(
            nest, nest.b.arith("maxsi" if latest_wins else "minsi", nest.olds[0], entry)
        )
        if latest_wins:
            return best, winner

        def or_old(b: Builder, old: SSAValue, best: SSAValue, number: SSAValue) -> SSAValue:
            is_kept = b.arith("ori", b.compare("oeq", old, best), b.compare("eq", number, nobody))
            return b.select(is_kept, b.constant(-1, self.counting), number)

        return best, *self._outputs(
            write(b, [whole(out.value), whole(best)], whole(winner), or_old)
        )
