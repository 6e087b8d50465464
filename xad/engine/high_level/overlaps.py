"""Checks at run time that the memrefs of a high-level request do not overlap.

Native code has a second version of the derivative for that case, which needs the run-time code.
Here the program stops instead. Two arguments may still overlap if their shadows do so alike.
"""

from collections.abc import Sequence
from functools import partial, reduce
from typing import cast

from xdsl.dialects.builtin import StringAttr
from xdsl.ir import Block, SSAValue

from xad.analysis.aliasing import Pair, unsettled
from xad.analysis.provenance import Argument, arguments_of, provenances
from xad.dialects.ad.requests import RequestOp
from xad.dialects.build import Builder
from xad.dialects.layout import size_of
from xad.dialects.locations import describe
from xad.dialects.types import INDEX, contents, is_memref
from xad.ir.arrays import as_index, multiply, sizes_of
from xad.ir.symbols import Symbols, private_function
from xad.transforms.simplify import simplify

_REMEDY = "pass arrays that are apart, or use --lower-autodiff=native=true, which allows for this"


def check_overlaps(request: RequestOp, aliases: Sequence[Pair], symbols: Symbols) -> None:
    """Calls, ahead of a request, a new function that checks those `aliases` that may overlap."""
    pairs = list(unsettled(aliases, provenances(request, symbols)))
    if not pairs:
        return
    memrefs = list(dict.fromkeys(x for x in request.operands if is_memref(x.type)))
    b = Builder(Block(arg_types=[x.type for x in memrefs]), None, request.location)
    own = dict[SSAValue | None, SSAValue](zip(memrefs, b.block.args, strict=True))
    for memref in memrefs:
        own[memref].name_hint = memref.name_hint
    arguments = list(arguments_of(request, symbols))
    for pair in pairs:
        first, second = (cast(int, each.label) for each in pair)
        given = (
            Argument(own[x.primal], own.get(x.shadow))
            for x in (arguments[first], arguments[second])
        )
        problem = f"arguments {first + 1} and {second + 1} overlap, with different shadows"
        message = StringAttr(describe(request, problem, _REMEDY))
        b.op("cf.assert", [_are_compatible(b, *given)], msg=message)
    b.op("func.return")
    name = symbols.unused(f"{request.function_name}_check_overlap")
    function = symbols.add(private_function(name, b.block, ()))
    simplify(function)
    Builder.at(request).call(function, memrefs)


def _start(b: Builder, memref: SSAValue) -> SSAValue:
    return b.value("memref.extract_aligned_pointer_as_index", [memref], INDEX)


def _end(b: Builder, memref: SSAValue) -> SSAValue:
    length = reduce(partial(multiply, b), sizes_of(b, memref), size_of(contents(memref.type)))
    return b.arith("addi", _start(b, memref), as_index(b, length))


def _are_compatible(b: Builder, one: Argument, other: Argument) -> SSAValue:
    """Builds a test that two arguments are apart, or else as far apart as their shadows."""
    tests = [
        b.compare("ule", _end(b, one.primal), _start(b, other.primal)),
        b.compare("ule", _end(b, other.primal), _start(b, one.primal)),
    ]
    if one.shadow and other.shadow:
        gap = b.arith("subi", _start(b, one.primal), _start(b, other.primal))
        gap_of_shadows = b.arith("subi", _start(b, one.shadow), _start(b, other.shadow))
        tests.append(b.compare("eq", gap, gap_of_shadows))
    return reduce(partial(b.arith, "ori"), tests)
