"""Whether a module is array-level MLIR, which has to be lowered before it is exported."""

from xdsl.dialects.builtin import FunctionType
from xdsl.ir import Attribute, Operation

from xad.dialects.types import INDEX, contents, element, is_complex, is_memref, is_vector, shape

TENSOR_SIGNATURE = "xad_tensors"
"""On a function that other files know by its tensors, once it has memrefs: its former type."""

_DIALECTS = ("affine.", "bufferization.", "complex.", "linalg.", "scf.forall", "tensor.", "vector.")


def _is_high(type: Attribute) -> bool:
    if isinstance(type, FunctionType):
        return any(map(_is_high, (*type.inputs, *type.outputs)))
    if is_vector(type):
        return len(shape(type)) != 1 or element(type) == INDEX
    return (
        _is_high(contents(type))
        if is_memref(type)
        else is_complex(type) or type.name.endswith("tensor")
    )


def has_arrays(module: Operation) -> bool:
    return any(
        op.name.startswith(_DIALECTS)
        or TENSOR_SIGNATURE in op.attributes
        or any(_is_high(result.type) for result in op.results)
        or (op.name == "func.func" and _is_high(op.properties["function_type"]))
        for op in module.walk()
    )
