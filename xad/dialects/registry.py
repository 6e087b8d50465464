"""The registry of the dialects that xad reads and writes. Each is imported on first use."""

from functools import cache, partial
from importlib import import_module

from xdsl.context import Context
from xdsl.ir import Dialect, Operation

_DIALECTS = {
    "ad": ("xad.dialects.ad", "AD"),
    "affine": ("xad.dialects.upstream.affine", "AFFINE"),
    "arith": ("xad.dialects.upstream.arith", "ARITH"),
    "bufferization": ("xad.dialects.upstream.bufferization", "BUFFERIZATION"),
    "builtin": ("xdsl.dialects.builtin", "Builtin"),
    "cf": ("xad.dialects.upstream.cf", "CF"),
    "chlo": ("xad.dialects.upstream.stablehlo", "CHLO"),
    "complex": ("xad.dialects.upstream.complex", "COMPLEX"),
    "dlti": ("xad.dialects.upstream.dlti", "DLTI"),
    "enzyme": ("xad.dialects.enzyme", "ENZYME"),
    "func": ("xad.dialects.upstream.func", "FUNC"),
    "gpu": ("xad.dialects.upstream.gpu", "GPU"),
    "index": ("xad.dialects.upstream.index", "INDEX"),
    "linalg": ("xad.dialects.linalg.ops", "LINALG"),
    "llvm": ("xad.dialects.llvm", "LLVM"),
    "math": ("xad.dialects.upstream.math", "MATH"),
    "memref": ("xad.dialects.upstream.memref", "MEMREF"),
    "omp": ("xad.dialects.upstream.omp", "OMP"),
    "scf": ("xad.dialects.upstream.scf", "SCF"),
    "stablehlo": ("xad.dialects.upstream.stablehlo", "STABLEHLO"),
    "tensor": ("xad.dialects.upstream.tensor", "TENSOR"),
    "ub": ("xad.dialects.upstream.ub", "UB"),
    "vector": ("xad.dialects.upstream.vector", "VECTOR"),
}


def _load(module: str, name: str) -> Dialect:
    return getattr(import_module(module), name)


def make_context(allow_unregistered: bool = False) -> Context:
    """Returns a new context that knows all of xad's dialects."""
    context = Context(allow_unregistered)
    for name, source in _DIALECTS.items():
        context.register_dialect(name, partial(_load, *source))
    return context


_CONTEXT = make_context()


@cache
def op_class(name: str) -> type[Operation]:
    """Returns the class of the op called `name`, such as "llvm.load"."""
    return _CONTEXT.get_op(name)


def optional_op_class(name: str) -> type[Operation] | None:
    """Returns the class of the op called `name`, or None if xad's dialects have no such op."""
    return _CONTEXT.get_optional_op(name)
