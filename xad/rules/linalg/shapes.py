"""Brings generic ops into the forms that have a rule.

Such an op has a body of scalar arithmetic that uses nothing from around it. Unless it makes only
integers, it has one output, and either writes each element once or only adds to it. A maximum or a
minimum becomes a sum over its winners, and any other op a nest of loops.
"""

from typing import cast

from xdsl.dialects.builtin import UnitAttr
from xdsl.ir import Operation, Region, SSAValue

from xad.analysis.reductions import additions
from xad.dialects.affine_maps import is_permutation, projection
from xad.dialects.build import Builder, Values, replace
from xad.dialects.marks import Mark
from xad.dialects.op_info import is_pure, producer
from xad.dialects.ops import BitcastOp, CallOp, GenericOp
from xad.dialects.types import INDEX, is_float, is_integer, is_tensor, is_vector
from xad.ir.arrays import allocate_like, as_index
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
    if is_scalar and not (generic.has_recurrence or _changes_state(generic)):
        if _has_rule(generic):
            return _capture_as_inputs(generic)
        if choice := _choice(generic, symbols):
            return replace(op, _sum_winners(generic, *choice, Writer(b, symbols)))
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


def _sum_winners(generic: Generic, choice: Operation, side: int, writer: Writer) -> Values:
    """Rewrites a maximum or a minimum as a search with no derivative, and a sum that has one.

    best, winner = search(rivals)              # `winner` is an iteration's number.
    out = sum(rival if n == winner else 0)     # This has the derivative of `best`.

    Returns the op's results, which it has only on tensors.
    """
    b, (out,) = writer.b, generic.outs
    trips = [as_index(b, size) for size in generic.trips(b)]
    best, winner = allocate_like(b, out.value), allocate_like(b, out.value, INDEX)
    made: list[Operation] = []

    def outputs(op: Operation) -> Values:
        """Records a new op, and returns the arrays that hold what it has written."""
        made.append(op)
        return op.results or [each.value for each in Generic(op).outs]

    (best,) = outputs(assign(b, out.value, best))
    (winner,) = outputs(assign(b, b.constant(-1, INDEX), winner))

    def enter(nest: GenericBuilder) -> tuple[SSAValue, SSAValue, SSAValue]:
        """Copies the body. Returns the rival, the one chosen, and the iteration's number."""
        inner = nest.b
        given = {
            x: nest.read(operand)
            for x, operand in zip(generic.body.args, generic.ins, strict=False)
        }
        given = dict[SSAValue, SSAValue](given.items()) | {generic.olds[0]: nest.olds[0]}
        (chosen,) = generic.inline(inner, given, nest.counter)
        number = nest.counter(generic.reduced[0])
        for loop in generic.reduced[1:]:
            number = inner.arith(
                "addi", inner.arith("muli", number, trips[loop]), nest.counter(loop)
            )
        return cast(Operation, chosen.owner).operands[side], chosen, number

    search = GenericBuilder(b, out.at(best), out.at(winner))
    _, chosen, number = enter(search)
    terms = map(
        Writer(search.b, writer.symbols).term, [*cast(Operation, chosen.owner).operands, chosen]
    )
    # The rule's own test says who wins, so that ties go as they do for a scalar maximum.
    partial_of_rival = cast(ElementaryRule, RULES.find(choice, writer.symbols)).partials[side]
    assert partial_of_rival
    wins = cast(SelectPartial, partial_of_rival(*terms))
    sides = (number, search.olds[1]) if wins.yes else (search.olds[1], number)
    place = search.b.select(wins.condition.value, *sides)
    best, winner = outputs(search.finish([chosen, place], lambda: generic.ins))
    for op in made:
        op.attributes[Mark.CONSTANT_FILL] = UnitAttr()

    def keep(b: Builder, number: SSAValue, old: SSAValue) -> SSAValue:
        """Starts the sum from the old output if no iteration beat that, and else from zero."""
        return b.select(b.compare("slt", number, 0), old, b.zero(old.type))

    (start,) = outputs(write(b, [whole(winner)], whole(out.value), keep))
    total = GenericBuilder(b, out.at(start))
    rival, _, number = enter(total)
    is_winner = total.b.compare("eq", number, total.read(out.at(winner)))
    share = total.b.select(is_winner, rival, total.b.zero(rival.type))
    new = total.b.arith("addf", total.olds[0], share)
    (model,) = outputs(total.finish([new], lambda: generic.ins))
    last = write(b, [whole(best)], whole(model), surrogate)
    for op in made:
        _capture_as_inputs(Generic(op))
    if not last.results:
        for memory in (best, winner):
            b.op("memref.dealloc", [memory])
    return last.results
