"""Compiles MLIR functions on tensors of f64, with xad or with MLIR's own passes, and calls them."""

import ctypes
import re
from functools import cache

import numpy as np

from tests.support import need, run
from xad.dialects.registry import make_context
from xad.driver import mlir
from xad.driver.options import parse_options
from xad.frontend.mlir import parse_mlir
from xad.llvm import jit, native
from xad.passes import LowerAutodiffPass

# This may write to arguments. `copy-before-write` would stop that, but with it MLIR 22 crashes or
# hangs at a call, on some machines.
_LOWERING = """builtin.module(convert-elementwise-to-linalg, lower-affine,
func.func(lower-vector-mask), one-shot-bufferize{bufferize-function-boundaries
function-boundary-type-conversion=identity-layout-map allow-return-allocs-from-loops},
convert-bufferization-to-memref, convert-linalg-to-loops,
func.func(lower-vector-multi-reduction), convert-vector-to-scf{full-unroll},
memref-expand, expand-strided-metadata, lower-affine, convert-complex-to-standard,
convert-scf-to-cf, convert-vector-to-llvm, arith-expand, convert-math-to-llvm,
convert-math-to-libm, convert-to-llvm, reconcile-unrealized-casts)"""
_RUNNER = "/usr/lib/llvm-22/lib/libmlir_c_runner_utils.so.22.1"
_FREE = ctypes.CDLL(None).free
_FREE.argtypes = [ctypes.c_void_p]


def sizes_in(type):
    """Those of a tensor type, with None for each that is dynamic."""
    return [None if size == "?" else int(size) for size in re.findall(r"([?\d]+)x", type)]


def signature_of(text, name="f"):
    function = next(op for op in parse_mlir(text, "case.mlir").ops if _name(op) == name)
    type = function.properties["function_type"]
    return [str(x) for x in type.inputs], str(type.outputs.data[0])


def _name(op):
    return getattr(op.properties.get("sym_name"), "data", None)


class Compiled:
    def __init__(self, module, is_xads, libraries=()):
        self.address = cache(jit.load(module, libraries=libraries).address)
        self.is_xads = is_xads  # Then the arguments stay as they are, and the results are ours.

    def __call__(self, name, arrays, ranks):
        """`ranks` are those of the results."""
        arrays = [np.array(x, float, order="C") for x in arrays]
        before = [x.copy() for x in arrays]
        given = [
            np.array([x.ctypes.data] * 2 + [0, *x.shape, *(n // 8 for n in x.strides)], np.int64)
            for x in arrays
        ]
        returned = np.zeros(sum(3 + 2 * rank for rank in ranks), np.int64)
        function = ctypes.CFUNCTYPE(None)(self.address(f"_mlir_ciface_{name}"))
        function(*(ctypes.c_void_p(x.ctypes.data) for x in (returned, *given)))
        if self.is_xads:
            assert all(map(np.array_equal, arrays, before)), "an argument was changed"
        results, fields = [], iter(returned.tolist())
        for rank in ranks:
            block, data, offset, *rest = (next(fields) for _ in range(3 + 2 * rank))
            numbers = ctypes.string_at(data + 8 * offset, 8 * int(np.prod(rest[:rank])))
            results.append(np.frombuffer(numbers).reshape(rest[:rank]))
            if self.is_xads:
                _FREE(block)
        return results


class _Usage(ctypes.Structure):
    _fields_ = [("counts", ctypes.c_size_t * 10)]


def leaks(action, times=64):
    """Whether each run leaves some of malloc's memory in use, as the least block of 32 bytes is."""
    usage = ctypes.CDLL(None).mallinfo2
    usage.restype = _Usage

    def growth():
        before = usage().counts
        for _ in range(times):
            action()
        after = usage().counts
        return sum(after[n] - before[n] for n in (4, 7))  # Mapped apart, and in the heap.

    return all(growth() >= 16 * times for _ in range(3))


def by_xad(module):
    settings = parse_options(["-O2"]).settings()
    return Compiled(mlir.to_llvm(module, "case.mlir", settings), is_xads=True)


def by_mlir(text):
    need("mlir-opt-22", "mlir-translate-22")
    pipeline = re.sub(r",\s+", ",", _LOWERING).replace("\n", " ")
    lowered = run("mlir-opt-22", f"--pass-pipeline={pipeline}", stdin=text)
    module = native.parse(run("mlir-translate-22", "--mlir-to-llvmir", stdin=lowered), "case.ll")
    return Compiled(module, is_xads=False, libraries=[_RUNNER])


def differentiated(text, native=False):
    module = parse_mlir(text, "case.mlir")
    LowerAutodiffPass(native=native).apply(make_context(), module)
    return module


def entry(name, inputs, outputs, op):
    """A function for C to call, which is one op. `op` has {} for its operands."""
    names = [f"%x{n}" for n in range(len(inputs))]
    parameters = ", ".join(f"{x}: {type}" for x, type in zip(names, inputs, strict=True))
    results, types = ", ".join(f"%y{n}" for n in range(len(outputs))), ", ".join(outputs)
    return f"""
    func.func @{name}({parameters}) -> ({types})
        attributes {{llvm.emit_c_interface, xad_keeps_memrefs}} {{
      {results} = {op.replace("{}", ", ".join(names))} : ({", ".join(inputs)}) -> ({types})
      return {results} : {types}
    }}"""
