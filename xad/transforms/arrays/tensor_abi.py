"""Names the external functions whose tensors are all static. Natively, every tensor is a memref.

Objects exist in which such a function passes each tensor as a flat vector, under its plain name.
So the symbol here has a suffix, and a caller of one kind fails to link with a callee of the other.
`note_interfaces` marks the functions while they still have their tensors, and `rename_interfaces`
renames them last, for native code.
"""

from xdsl.dialects.builtin import FunctionType, StringAttr, SymbolRefAttr
from xdsl.ir import Attribute, Operation

from xad.dialects.functions import is_defined, is_private, referenced, signature
from xad.dialects.names import ON_MEMREFS
from xad.dialects.ops import FuncOp
from xad.dialects.types import is_complex, is_float, is_integer, is_tensor, shape
from xad.ir.array_ops import TENSOR_SIGNATURE
from xad.ir.symbols import Symbols

KEEPS_MEMREFS = "xad_keeps_memrefs"
"""An attribute of a function whose callers are known to pass memrefs, and which keeps its name."""


def _is_static(type: Attribute) -> bool:
    """Returns whether `type` is a function type with tensors, all of which could be vectors."""
    if not isinstance(type, FunctionType):
        return False
    types = *type.inputs, *type.outputs
    tensors = list(filter(is_tensor, types))
    if not tensors or any(map(is_complex, types)):
        return False
    return all(min(shape(t), default=1) > 0 and (is_float(t) or is_integer(t)) for t in tensors)


def _is_external(function: Operation) -> bool:
    """Returns whether `function` may be called from another file, or is defined in one."""
    if not isinstance(function, FuncOp) or KEEPS_MEMREFS in function.attributes:
        return False
    is_local = is_private(function) and is_defined(function)
    return not is_local or "llvm.emit_c_interface" in function.attributes


def note_interfaces(root: Operation) -> None:
    """Marks the external functions that pass static tensors, or pass functions that do."""
    for function in filter(_is_external, root.walk()):
        type = function.properties["function_type"]
        inputs, outputs = signature(function)
        if any(map(_is_static, (type, *inputs, *outputs))):
            function.attributes[TENSOR_SIGNATURE] = type


def rename_interfaces(symbols: Symbols) -> None:
    """Gives the marked functions their native names."""
    renamed: dict[str | None, str] = {}
    for name, function in symbols.items():
        if function.attributes.pop(TENSOR_SIGNATURE, None) and _is_external(function):
            renamed[name] = symbols.unused(name + ON_MEMREFS)
            function.properties["sym_name"] = StringAttr(renamed[name])
    for op in symbols.module.walk() if renamed else ():
        for key in ("callee", "value"):
            if new := renamed.get(referenced(op, key)):
                op.properties[key] = SymbolRefAttr(new)
