"""Detects array-level MLIR, which has to be lowered before it can be exported."""

from xdsl.dialects.builtin import FunctionType
from xdsl.ir import Attribute, Operation

from xad.dialects.ops import FuncOp
from xad.dialects.types import INDEX, contents, element, is_complex, is_memref, is_vector, shape

TENSOR_SIGNATURE = "xad_tensors"
"""An attribute that keeps the type of an external function, once its tensors are memrefs."""

_DIALECTS = ("affine.", "bufferization.", "complex.", "index.", "linalg.", "omp.", "scf.forall")
_DIALECTS += ("tensor.", "vector.", "ad.fourier")


def needs_lowering(type: Attribute) -> bool:
    """Returns whether `type` is, or mentions, a type that LLVM has no direct form for."""
    if isinstance(type, FunctionType):
        return any(map(needs_lowering, (*type.inputs, *type.outputs)))
    if is_vector(type):
        return len(shape(type)) != 1 or element(type) == INDEX
    if is_memref(type):
        return needs_lowering(contents(type))
    return is_complex(type) or type.name.endswith("tensor")


def has_arrays(module: Operation) -> bool:
    """Returns whether the module has any array-level op or type."""
    return any(
        op.name.startswith(_DIALECTS)
        or TENSOR_SIGNATURE in op.attributes
        or any(needs_lowering(result.type) for result in op.results)
        or (isinstance(op, FuncOp) and needs_lowering(op.properties["function_type"]))
        for op in module.walk()
    )
