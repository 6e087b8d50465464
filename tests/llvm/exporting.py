"""Run MLIR through the exporter and the JIT, for the tests of both."""

import ctypes

from xad.dialects.functions import is_function, signature, symbol_name
from xad.frontend.mlir import parse_mlir
from xad.llvm import jit, native
from xad.llvm.export import export_module

C_TYPES = {
    **{f"i{bits}": getattr(ctypes, f"c_int{bits}") for bits in (8, 16, 32, 64)},
    **{"f32": ctypes.c_float, "f64": ctypes.c_double, "f80": ctypes.c_longdouble},
    **{"index": ctypes.c_int64, "!llvm.ptr": ctypes.c_void_p},
}


def export(text, **options):
    return export_module(parse_mlir(text, "input.mlir"), **options)


def load(text, level=0, **options):
    module = native.parse(export(text), "exported.ll")
    native.optimise(module, level, native.Target.host())
    return jit.load(module, **options)


def function(text, name="f", level=0, **options):
    """The function `name` of the module `text`, compiled and ready to call."""
    ops = parse_mlir(text, "input.mlir").ops
    inputs, outputs = signature(next(o for o in ops if is_function(o) and symbol_name(o) == name))
    result = C_TYPES[str(outputs[0])] if outputs else None
    prototype = ctypes.CFUNCTYPE(result, *(C_TYPES[str(type)] for type in inputs))
    return prototype(load(text, level, **options).address(name))
