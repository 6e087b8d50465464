"""Prints a module as text that MLIR 22 and xad both read back exactly."""

from io import StringIO

from xdsl.dialects.builtin import AnyFloat, FloatAttr, ModuleOp
from xdsl.printer import Printer

from xad.dialects.floats import FORMATS, float_bits


class _Printer(Printer):
    def print_string_literal(self, string: str) -> None:
        # Names and paths may hold bytes that are not UTF-8.
        self.print_bytes_literal(string.encode(errors="surrogateescape"))

    def print_float(self, value: float, type: AnyFloat) -> None:
        # xDSL's decimals are dependable for f32 and f64 only, and MLIR reads any through a double.
        if type.name in ("f32", "f64") or type.name not in FORMATS:
            super().print_float(value, type)
        elif value.is_integer() and abs(value) < 1e7:
            self.print_string(f"{value:.6e}")
        else:
            self.print_string(f"0x{float_bits(FloatAttr(value, type)):X}")


def print_module(module: ModuleOp, generic: bool = False, debuginfo: bool = False) -> str:
    """Returns the text of `module`, optionally in the generic form or with locations."""
    text = StringIO()
    _Printer(text, print_generic_format=generic, print_debuginfo=debuginfo).print_op(module)
    return text.getvalue() + "\n"
