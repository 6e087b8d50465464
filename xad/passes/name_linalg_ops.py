"""Gives generic ops their usual names again. See `transforms/arrays/specialise.py`."""

from dataclasses import dataclass

from xdsl.context import Context
from xdsl.dialects.builtin import ModuleOp

from xad.ir.tape import derivatives
from xad.passes.base import XadPass
from xad.transforms.arrays.rewriting import rewrite
from xad.transforms.arrays.specialise import named


@dataclass(frozen=True)
class NameLinalgOpsPass(XadPass):
    """Write a derivative's `linalg.generic` as the matmul, contraction, copy or fill that it is."""

    name = "name-linalg-ops"

    def transform(self, ctx: Context, op: ModuleOp) -> None:
        for function in derivatives(op):
            rewrite(function, {"linalg.generic": named})
