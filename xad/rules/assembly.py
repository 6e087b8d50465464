"""The rules for inline assembly.

Two kinds are understood: an empty statement that only holds the optimiser back, and one simple SSE
or AVX instruction. Any other is an error if a derivative goes through it.
"""

import re
from typing import cast

from xdsl.dialects.builtin import StringAttr, f32, f64
from xdsl.ir import Operation, OpResult, SSAValue

from xad.analysis.points_to import Memory
from xad.dialects.build import Builder, Values
from xad.dialects.op_info import canonical_name, integer_property, is_pure
from xad.dialects.ops import LLVMLoadOp, defining_op
from xad.dialects.types import (
    bits,
    element,
    is_aggregate,
    is_float,
    is_pointer,
    is_scalar,
    is_vector,
)
from xad.graphs import reachable
from xad.ir.addresses import arms
from xad.ir.symbols import Symbols
from xad.rules.opaque import OpaqueRule
from xad.rules.registry import RULES, expands
from xad.rules.surrogates import is_marked_inactive, plain_value, surrogate
from xad.rules.x86 import MODELS

_BLANK = re.compile(r"(?>(?:\s|#[^\n]*+|//[^\n]*+|/\*.*?\*/)*)", re.S)
_INSTRUCTION = re.compile(
    r"\s*v?(min|max|add|sub|mul|div|sqrt|fmadd231)([ps])([sd])((?:[\s,]+\$\d+){2,3})[\s;]*"
)
_COPY = re.compile(r"\s*v?mov(?:[dq]|s[sd]|[au]p[sd])\s+\$(\d+)\s*,\s*\$0[\s;]*")
_MOVES = ("arith.bitcast", "llvm.extractvalue", "llvm.extractelement", "llvm.freeze")

Operands = dict[int, SSAValue]
"""Values, by the numbers that the assembly's text and constraints have for them."""


@expands("llvm.inline_asm")
def _assembly(op: Operation, b: Builder, _: Symbols) -> Values | None:
    """Rewrites the assembly that is understood as ordinary ops."""
    if is_marked_inactive(op):
        return None
    text = cast(StringAttr, op.properties["asm_string"]).data
    constraints = cast(StringAttr, op.properties["constraints"]).data
    codes = [code for code in constraints.split(",") if code and not code.startswith("~")]
    # An output is a result, unless it is indirect ("=*m"), in which case its address is given.
    returned = [n for n, code in enumerate(codes) if re.match(r"=(?!&?\*)", code)]
    given = dict(zip((n for n in range(len(codes)) if n not in returned), op.operands, strict=True))
    # An input whose constraint is a number shares that output's place.
    tied = {int(found[0]): x for n, x in given.items() if (found := re.match(r"\d+", codes[n]))}
    if _BLANK.fullmatch(text):
        return _barrier(op, b, returned, given, tied)
    is_intel_syntax = integer_property(op, "asm_dialect")
    if returned != [0] or is_intel_syntax:
        return None
    if found := _INSTRUCTION.fullmatch(text):
        return _instruction(op, b, found, given | tied)
    copy = _COPY.fullmatch(text)
    source = given.get(int(copy[1])) if copy else None
    if source is None:
        return None
    types = source.type, op.results[0].type
    are_numbers = all(is_scalar(type) and not is_pointer(type) for type in types)
    if are_numbers and bits(types[0]) == bits(types[1]):
        return [b.bitcast(source, types[1])]
    return None


def _is_computed_float(value: SSAValue) -> bool:
    """Returns whether a value comes from arithmetic. A double only moved may be a pointer."""
    origins = (x for x in reachable([value], arms) if not arms(x))
    return is_float(value.type) and all(
        isinstance(x, OpResult) and is_pure(x.op) and canonical_name(x.op) not in _MOVES
        for x in origins
    )


def _barrier(
    op: Operation, b: Builder, returned: list[int], given: Operands, tied: Operands
) -> Values | None:
    """Rewrites an empty statement, each of whose outputs is the input that is tied to it."""
    if not tied.keys() >= {*returned}:
        return None
    results = [tied[n] for n in returned]
    if len(results) > 1 and is_aggregate(op.results[0].type):
        results = [b.pack(op.results[0].type, results)]
    if [x.type for x in results] != list(op.result_types):
        return None
    for n in tied.keys() & given.keys():
        b.store(tied[n], given[n])
    if len(op.operands) == len(results) == 1 and _is_computed_float(results[0]):
        # This one stays, as it may be there to keep a rounding from being folded away.
        return [surrogate(b, plain_value(op, b), results[0])]
    return results


def _instruction(op: Operation, b: Builder, found: re.Match[str], given: Operands) -> Values | None:
    """Rewrites one instruction as its model, if its operands have the types that its name says."""
    name, packing, precision, listed = found.groups()
    # In AT&T's order, the target comes last, and the first source last but one.
    *sources, target = map(int, re.findall(r"\d+", listed))
    if name == "sqrt":
        sources = sources[:1]
    elif name == "fmadd231":
        name, sources = "vfmadd", [*sources, target]
    else:
        sources = [*sources, target][:2][::-1]
    type = op.results[0].type
    if target or any(n not in given or given[n].type != type for n in sources):
        return None
    if element(type) != {"s": f32, "d": f64}[precision] or is_vector(type) != (packing == "p"):
        return None
    return [MODELS[name](b, *(given[n] for n in sources))]


class AssemblyRule(OpaqueRule):
    """The rule for any other assembly, which no derivative, or pointer to one, may go through."""

    def describe(self, op: Operation, memory: Memory) -> None:
        super().describe(op, memory)
        # A union that holds a pointer may be passed as its double.
        doubles = (x for x in op.operands if x.type == f64)
        for value in reachable(doubles, arms):
            if load := defining_op(value, LLVMLoadOp):
                for read in memory.accesses.get(load, ()):
                    memory.carry_address(read)
            for result in op.results:
                memory.derive(value, result)


RULES.add(AssemblyRule(), "llvm.inline_asm")
