"""Reads the partial derivatives of elementary functions out of the engine's rules, as plain data.

Python code that is not compiled still has the derivatives of xad/rules. Each rule is asked to write
its formulas as IR, which is read back as trees. The partial of `math.sqrt` becomes

    ("arith.divf", 0.5, 1)

in which a float is a constant, and an int is the position of an operand or, last, of the result.
The trees are kept on disk, because importing the rules takes most of a second.
"""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from xad.disk_cache.results import cached

if TYPE_CHECKING:
    from xdsl.ir import SSAValue

    from xad.rules.elementary import Slope

Tree = int | float | tuple[Any, ...]
Factors = tuple[Tree, ...]
"""A partial derivative, as the numbers by which a derivative is multiplied in turn."""


def _tree(value: "SSAValue") -> Tree:
    from xdsl.ir import BlockArgument, OpResult

    from xad.dialects.op_info import constant_of
    from xad.dialects.ops import CallOp, CompareOp

    if isinstance(value, BlockArgument):
        return value.index
    if (number := constant_of(value)) is not None:
        return float(number)
    assert isinstance(value, OpResult)
    op = value.op
    name = op.name
    if isinstance(op, CompareOp):
        name = f"{name} {op.predicate_name},"
    elif isinstance(op, CallOp):
        name = f"@{op.callee_name}".removesuffix("f")
    return name, *map(_tree, op.operands)


def _factors(slope: "Slope") -> Factors:
    from xad.rules import elementary
    from xad.rules.terms import Term

    if isinstance(slope, elementary.SelectPartial):
        return (("arith.select", _tree(slope.condition.value), float(slope.yes), float(slope.no)),)
    if isinstance(slope, elementary.Factors):
        return _tree(slope.first.value), _tree(slope.second.value)
    return (_tree(slope.value) if isinstance(slope, Term) else float(slope),)


def _read(keys: Iterable[str]) -> dict[tuple[str, int], list[Factors]]:
    from xdsl.dialects.builtin import ModuleOp, f32, f64
    from xdsl.ir import Block

    from xad.dialects.build import Builder
    from xad.ir.symbols import Symbols
    from xad.rules.elementary import ElementaryRule
    from xad.rules.registry import RULES
    from xad.rules.terms import Writer

    found: dict[tuple[str, int], list[Factors]] = {}
    for key in keys:
        rule = RULES.get(key)
        assert isinstance(rule, ElementaryRule), key
        for size, type in ((4, f32), (8, f64)):
            block = Block(arg_types=[type] * (len(rule.partials) + 1))
            writer = Writer(Builder(block), Symbols(ModuleOp([])))
            terms = list(map(writer.term, block.args))
            found[key, size] = [_factors(each(*terms)) if each else () for each in rule.partials]
    return found


def partials_of(keys: Iterable[str]) -> dict[tuple[str, int], list[Factors]]:
    """Returns the partial by each operand, for each rule's key and each size of float in bytes.

    One with no factors is zero.
    """
    ordered = sorted(keys)
    return cached("partials", ordered, lambda: _read(ordered))
