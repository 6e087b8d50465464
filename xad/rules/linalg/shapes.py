"""Brings generic ops into the forms that have a rule.

Such an op has a body of scalar arithmetic that uses nothing from around it. Unless it makes only
integers, it has one output, and either writes each element once or only adds to it. A maximum or a
minimum becomes a sum over its winners, and any other op a nest of loops.
"""

from functools import reduce
from typing import cast

from xdsl.dialects.builtin import UnitAttr
from xdsl.ir import Operation, Region, SSAValue

from xad.analysis.reductions import additions
from xad.dialects.affine_maps import projection
from xad.dialects.build import Builder, erase, replace
from xad.dialects.functions import CALLS
from xad.dialects.op_info import canonical_name, is_pure, producer
from xad.dialects.types import INDEX, is_float, is_integer, is_vector
from xad.ir.arrays import allocate_like, as_index
from xad.ir.generics import (
    CONSTANT,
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
    for op in [op for op in region.walk(region_first=True) if op.name == "linalg.generic"]:
        _simplify(op, symbols)


def _simplify(op: Operation, symbols: Symbols) -> None:
    for inner in Generic(op).inner:
        expansion = inner.name not in CALLS and is_pure(inner) and EXPANSIONS.find(inner, symbols)
        if expansion and (results := expansion(inner, Builder.at(inner), symbols)) is not None:
            replace(inner, results)
    g, b = Generic(op), Builder.at(op)
    is_scalar = all(_is_arithmetic(inner, symbols) for inner in g.inner) and all(
        is_float(x.scalar) or is_integer(x.scalar) for x in g.operands
    )
    is_constant = CONSTANT in op.attributes or not any(is_float(x.scalar) for x in g.outs)
    if is_scalar and not (g.has_recurrence or _changes_state(g)):
        if is_constant or (len(g.outs) == 1 and (additions(g) or not g.reduced)):
            return _close(g)
        if choice := _choice(g, symbols):
            _sum_winners(g, *choice, Writer(b, symbols))
            return erase(op)
    write_nest(g, b, range(g.rank))
    return erase(op)


def _changes_state(g: Generic) -> bool:
    """Whether a checkpoint must know what it overwrites, as it does for plain stores."""
    loop = g.op.parent_op()
    while loop and not asks_for_checkpoints(loop):
        loop = loop.parent_op()
    return loop is not None and not all(is_inside(root_of(out.value), loop) for out in g.outs)


def _is_arithmetic(op: Operation, symbols: Symbols) -> bool:
    rule = RULES.find(op, symbols)
    if op.name in CALLS:
        return is_pure(op) and isinstance(rule, ElementaryRule)
    has_numbers = all(is_float(t) or is_integer(t) for t in (*op.operand_types, *op.result_types))
    is_known = is_pure(op) or isinstance(rule, ElementaryRule) or op.name == "linalg.index"
    return bool(rule) and is_known and has_numbers and canonical_name(op) != "arith.bitcast"


def _close(g: Generic) -> None:
    """What the body uses from around it becomes a scalar input, and constants move inside."""
    ins, users = list(g.ins), list(g.body.ops)
    for value in dict.fromkeys(x for op in users for x in op.operands if not is_inside(x, g.op)):
        if constant := producer(value, "arith.constant"):
            own = Builder.at_start(g.body).like(constant, ()).results[0]
        else:
            own = g.body.insert_arg(value.type, len(ins))
            ins.append(Operand(value, projection(g.rank, ())))
        value.replace_uses_with_if(own, lambda use: use.operation in users)
    if len(ins) > len(g.ins):
        new = new_generic(Builder.at(g.op), ins, g.outs, g.op.detach_region(0))
        new.attributes = g.op.attributes
        erase(g.op)


def _choice(g: Generic, symbols: Symbols) -> tuple[Operation, int] | None:
    """The op that chooses between the one output and a rival, and which operand that rival is."""
    use = g.olds[0].get_unique_use()
    if use is None or list(g.yielded) != list(use.operation.results) or is_vector(g.olds[0].type):
        return None
    rule = RULES.find(use.operation, symbols)
    is_choice = isinstance(rule, ElementaryRule) and rule.partials in (MAXIMUM, MINIMUM)
    return (use.operation, 1 - use.index) if is_choice and g.yielded[0].has_one_use() else None


def _sum_winners(g: Generic, choice: Operation, side: int, writer: Writer) -> None:
    b, (out,) = writer.b, g.outs
    trips = [as_index(b, size) for size in g.trips(b)]
    best, winner = allocate_like(b, out.value), allocate_like(b, out.value, INDEX)

    def enter(sketch: GenericBuilder) -> tuple[SSAValue, SSAValue, SSAValue]:
        """The rival, the one that is chosen, and the number of the iteration."""
        inner = sketch.b
        given = {x: sketch.read(operand) for x, operand in zip(g.body.args, g.ins, strict=False)}
        given = dict[SSAValue, SSAValue](given.items()) | {g.olds[0]: sketch.olds[0]}
        (chosen,) = g.inline(inner, given, sketch.counter)
        number = reduce(
            lambda n, loop: inner.arith(
                "addi", inner.arith("muli", n, trips[loop]), sketch.counter(loop)
            ),
            g.reduced[1:],
            sketch.counter(g.reduced[0]),
        )
        return cast(Operation, chosen.owner).operands[side], chosen, number

    search = GenericBuilder(b, out.at(best), out.at(winner))
    _, chosen, number = enter(search)
    terms = map(
        Writer(search.b, writer.symbols).term, [*cast(Operation, chosen.owner).operands, chosen]
    )
    partial_of_rival = cast(ElementaryRule, RULES.find(choice, writer.symbols)).partials[side]
    assert partial_of_rival
    wins = cast(SelectPartial, partial_of_rival(*terms))
    sides = (number, search.olds[1]) if wins.yes else (search.olds[1], number)
    made = [assign(b, out.value, best), assign(b, b.constant(-1, INDEX), winner)]
    made.append(
        search.finish([chosen, search.b.select(wins.condition.value, *sides)], lambda: g.ins)
    )
    for op in made:
        op.attributes[CONSTANT] = UnitAttr()

    def keep(b: Builder, number: SSAValue, old: SSAValue) -> SSAValue:
        return b.select(b.compare("slt", number, 0), old, b.zero(old.type))

    made.append(write(b, [whole(winner)], whole(out.value), keep))
    total = GenericBuilder(b, out)
    rival, _, number = enter(total)
    is_winner = total.b.compare("eq", number, total.read(out.at(winner)))
    share = total.b.select(is_winner, rival, total.b.zero(rival.type))
    made.append(total.finish([total.b.arith("addf", total.olds[0], share)], lambda: g.ins))
    write(b, [whole(best)], whole(out.value), surrogate)
    for op in made:
        _close(Generic(op))
    for memory in (best, winner):
        b.op("memref.dealloc", [memory])
