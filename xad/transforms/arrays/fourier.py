"""Lowers `ad.fourier` on memrefs to a call of runtime/bodies/fourier.c."""

from xdsl.dialects.builtin import f64

from xad.dialects.ad.internal import FourierOp
from xad.dialects.build import Builder, erase
from xad.dialects.layout import size_of
from xad.dialects.types import contents, shape
from xad.ir.descriptors import pointer_to
from xad.ir.runtime_calls import call_runtime
from xad.ir.symbols import Symbols


def lower_transforms(symbols: Symbols) -> None:
    """Replaces every Fourier transform of a module."""
    for op in [op for op in symbols.module.walk() if isinstance(op, FourierOp)]:
        b = Builder.at(op)
        rows, parts, n, inner = shape(op.signal.type)
        # The lanes of a derivative that has a width are just more signals side by side.
        lanes = size_of(contents(op.signal.type)) // size_of(f64)
        numbers = rows, n, inner * lanes, 1 if parts == 1 else 0, 1 if op.transposed else 0
        pointers = (pointer_to(b, [memref]) for memref in op.operands)
        call_runtime(b, symbols, "xad_fourier", [*pointers, *map(b.constant, numbers)])
        erase(op)
