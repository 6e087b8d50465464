"""Builds calls from generated code to C functions, and stack memory to pass to them."""

from typing import cast

from xdsl.ir import Attribute, Operation, SSAValue

from xad.dialects.build import Builder, Values
from xad.dialects.functions import enclosing_function, entry
from xad.ir.symbols import Symbols


def call_runtime(
    b: Builder, symbols: Symbols, name: str, arguments: Values, result: Attribute | None = None
) -> Values:
    """Builds a call to a C function that cannot throw, and declares it if need be."""
    function = symbols.declare(name, [x.type for x in arguments], result, ["nounwind"])
    return b.call(function, arguments).results


def scratch(b: Builder, size: int, alignment: int = 16) -> SSAValue:
    """Returns stack memory that is allocated once, in the entry block, even inside a loop."""
    start = Builder.at_start(entry(enclosing_function(cast(Operation, b.block.parent_op()))))
    return start.alloca(start.constant(size), alignment)
