"""Inline assembly with no instructions, which programs write to hold the optimiser back."""

import re
from typing import cast

from xdsl.dialects.builtin import StringAttr
from xdsl.ir import Operation, SSAValue

from xad.dialects.build import Builder, Values
from xad.dialects.symbols import Symbols
from xad.dialects.types import is_aggregate, is_float
from xad.rules.models import is_inert, plain_value, surrogate
from xad.rules.registry import expands

_BLANK = re.compile(r"(\s|#[^\n]*+|//[^\n]*+|/\*.*?\*/)*+", re.S)


@expands("llvm.inline_asm")
def _barrier(op: Operation, b: Builder, _: Symbols) -> Values | None:
    """Each output is the input that is tied to it."""
    text, constraints = (
        cast(StringAttr, op.properties[name]).data for name in ("asm_string", "constraints")
    )
    if is_inert(op) or not _BLANK.fullmatch(text):
        return None
    codes = [code for code in constraints.split(",") if code and not code.startswith("~")]
    returned = [n for n, code in enumerate(codes) if re.match(r"=(?!&?\*)", code)]
    operands = dict(zip(sorted({*range(len(codes))} - {*returned}), op.operands, strict=True))
    tied: dict[int, SSAValue] = {
        int(found[0]): x for n, x in operands.items() if (found := re.match(r"\d+", codes[n]))
    }
    if not tied.keys() >= {*returned}:
        return None
    results = [tied[n] for n in returned]
    if results and is_aggregate(op.results[0].type):
        results = [b.pack(op.results[0].type, results)]
    if [x.type for x in results] != list(op.result_types):
        return None
    for n in tied.keys() & operands.keys():
        b.store(tied[n], operands[n])
    if len(op.operands) == len(results) == 1 and is_float(results[0].type):
        # This one stays, as it may be there to keep a rounding from being folded away.
        return [surrogate(b, plain_value(op, b), results[0])]
    return results
