"""Lowers all the StableHLO in a module, and its control flow in particular.

JAX writes `scan` and `fori_loop` as a `stablehlo.while` that counts. Such a loop becomes an
`scf.for`, so that its tape can be a tensor.
"""

from typing import Any, cast

from xdsl.dialects.builtin import IntegerType, ModuleOp, Signedness, UnitAttr
from xdsl.ir import Attribute, Block, Operation, Region, SSAValue
from xdsl.utils.exceptions import VerifyException

from xad.dialects.build import Builder, Values, erase, move_ops, replace
from xad.dialects.locations import error_at
from xad.dialects.op_info import integer_of, producer
from xad.dialects.ops import CmpIOp, defining_op
from xad.dialects.types import (
    INDEX,
    element,
    is_complex,
    is_tensor,
    rank_of,
    shape,
    with_element,
)
from xad.dialects.verify import verify
from xad.ir.generics import whole, write
from xad.ir.loops import block_of
from xad.transforms.arrays.rewriting import Lowering, retype
from xad.transforms.stablehlo import indexing, reductions, shapes
from xad.transforms.stablehlo.scalars import (
    UNSIGNED_OPERAND,
    UNSIGNED_RESULT,
    attribute,
    is_elementwise,
    number_in,
    on_elements,
    spread,
)

DIALECTS = ("stablehlo.", "chlo.")


def lower_stablehlo(module: ModuleOp) -> None:
    """Replaces every op of StableHLO and CHLO, and makes all integer types signless."""
    for op in module.walk():
        for mark, types in (
            (UNSIGNED_OPERAND, op.operand_types),
            (UNSIGNED_RESULT, op.result_types),
        ):
            if op.name.startswith(DIALECTS) and types and _is_unsigned(types[0]):
                op.attributes[mark] = UnitAttr()
    retype(module, _signless)
    _lower_within(module)
    verify(module)  # This stands in for a verifier of StableHLO's own.


def _is_unsigned(type: Attribute) -> bool:
    scalar = element(type)
    return isinstance(scalar, IntegerType) and scalar.signedness.data is Signedness.UNSIGNED


def _signless(type: Attribute) -> Attribute:
    if not _is_unsigned(type):
        return type
    return with_element(type, IntegerType(cast(Any, element(type)).bitwidth))


def _lower_within(root: Operation) -> None:
    for block in [block for region in root.regions for block in region.blocks]:
        _lower_block(block)


def _lower_block(block: Block) -> None:
    """Lowers ops from first to last, so that each sees the numbers behind its operands."""
    for op in list(block.ops):
        if not op.name.startswith(DIALECTS):
            _lower_within(op)
        elif op.name != "stablehlo.return":
            replace(op, _lowered(op))


def _lowered(op: Operation) -> Values:
    for type in (*op.operand_types, *op.result_types):
        if not is_tensor(type) or min(shape(type), default=0) < 0 or is_complex(element(type)):
            remedy = "export the function for fixed shapes, and with real numbers only"
            raise error_at(op, f"'{op.name}' on a {type} is not supported", remedy)
    try:
        lowering = _elementwise if is_elementwise(op) else _LOWERINGS[op.name]
        results = lowering(op, Builder.at(op)) or ()
        if tuple(x.type for x in results) != op.result_types:
            raise ValueError("its results have the wrong types")
    except (ValueError, LookupError, TypeError, AttributeError, VerifyException) as error:
        remedy = f"correct the operands, types or attributes of this '{op.name}'"
        # Python's own words, as for a list that is too short, would mean nothing to the user.
        is_worded = isinstance(error, (ValueError, VerifyException)) and "zip()" not in str(error)
        problem = error if is_worded else "its attributes do not fit its operands and results"
        raise error_at(op, f"invalid '{op.name}': {problem}", remedy) from None
    return results


def _elementwise(op: Operation, b: Builder) -> Values:
    type = op.results[0].type
    if not rank_of(type):
        return [spread(b, on_elements(op, b, [number_in(b, x) for x in op.operands]), type)]
    inputs = [whole(x if rank_of(x.type) else number_in(b, x), rank_of(type)) for x in op.operands]
    out = whole(shapes.blank(b, type))
    return write(b, inputs, out, lambda b, *given: on_elements(op, b, given[:-1])).results


def _composite(op: Operation, b: Builder) -> Values:
    callee = attribute(op, "decomposition")
    return b.op("func.call", op.operands, op.result_types, callee=callee).results


def _custom_call(op: Operation, _: Builder) -> Values:
    problem = f"{attribute(op, 'call_target_name')} is a custom call, whose code is inside XLA"
    raise error_at(op, problem, "write it with ordinary array operations before exporting")


def _unboxed(b: Builder, tensors: Values) -> list[SSAValue]:
    return [x if rank_of(x.type) else number_in(b, x) for x in tensors]


def _boxed(b: Builder, values: Values, like: Values) -> Values:
    return [
        x if is_tensor(x.type) else spread(b, x, y.type) for x, y in zip(values, like, strict=True)
    ]


def _inline(region: Region, b: Builder, arguments: Values) -> list[SSAValue]:
    """Lowers a region into `b`, and returns what it gives. Rank 0 goes in and out as numbers."""
    block = region.block
    for parameter, tensor in zip(block.args, _boxed(b, arguments, block.args), strict=True):
        parameter.replace_all_uses_with(tensor)
    _lower_block(block)
    return _unboxed(b, move_ops(block, b))


def _case(op: Operation, b: Builder) -> Values:
    """Builds a chain of branches. An index that is out of range takes the last one."""
    index = number_in(b, op.operands[0])

    def choose(b: Builder, case: int) -> Values:
        if case == len(op.regions) - 1:
            return _inline(op.regions[case], b, ())
        # The first region of a `stablehlo.if` is for true.
        matches = index if op.name == "stablehlo.if" else b.compare("eq", index, case)
        return b.branch(
            matches, lambda b: _inline(op.regions[case], b, ()), lambda b: choose(b, case + 1)
        )

    return _boxed(b, choose(b, 0), op.results)


def _while(op: Operation, b: Builder) -> Values:
    initial = _unboxed(b, op.operands)
    types = [x.type for x in initial]
    before, after = b.nested(types), b.nested(types)
    (condition,) = _inline(op.regions[0], before, before.block.args)
    nexts = _inline(op.regions[1], after, after.block.args)
    if counted := _counter(condition, before.block, after.block, nexts, initial):
        position, bound = counted
        known = integer_of(bound)
        last = b.resize(bound, INDEX) if known is None else b.constant(known, INDEX)
        bounds = b.resize(initial[position], INDEX), last, b.constant(1, INDEX)
        counter = after.block.args[position]
        body = after.finish(nexts)
        index = after.block.insert_arg(INDEX, 0)
        counter.replace_all_uses_with(Builder.at_start(after.block).resize(index, counter.type))
        for unused in reversed(list(before.block.ops)):
            erase(unused)
        loop = b.op("scf.for", [*bounds, *initial], types, [body])
    else:
        before.op("scf.condition", [condition, *before.block.args])
        loop = b.op("scf.while", initial, types, [Region(before.block), after.finish(nexts)])
    return _boxed(b, loop.results, op.results)


def _counter(
    condition: SSAValue, before: Block, after: Block, nexts: Values, initial: Values
) -> tuple[int, SSAValue] | None:
    """Returns the position of a value that a loop counts up by one, if any, and its bound."""
    test = defining_op(condition, CmpIOp)
    if test is None or test.predicate_name != "slt" or test.lhs not in before.args:
        return None
    position = before.args.index(test.lhs)
    step = producer(nexts[position], "arith.addi")
    if (
        not step
        or step.operands[0] is not after.args[position]
        or integer_of(step.operands[1]) != 1
    ):
        return None
    if test.rhs in before.args:
        place = before.args.index(test.rhs)
        return (position, initial[place]) if nexts[place] is after.args[place] else None
    is_fixed = integer_of(test.rhs) is not None or block_of(test.rhs) is not before
    return (position, test.rhs) if is_fixed else None


_LOWERINGS: dict[str, Lowering] = {
    **shapes.LOWERINGS,
    **reductions.LOWERINGS,
    **indexing.LOWERINGS,
    "stablehlo.composite": _composite,
    "stablehlo.custom_call": _custom_call,
    "stablehlo.case": _case,
    "stablehlo.if": _case,
    "stablehlo.while": _while,
}
