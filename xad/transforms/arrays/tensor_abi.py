"""The ABI of static tensors between separately compiled files: each is one flat vector.

Inside a module every tensor is a memref. `note_interfaces` marks the external functions while they
still have their tensors, and `wrap_interfaces` adapts them for native code.
"""

from collections.abc import Iterable
from math import prod

import numpy as np
from xdsl.dialects.builtin import FunctionType, StringAttr, SymbolRefAttr, VectorType
from xdsl.ir import Attribute, Block, Operation, Region, SSAValue

from xad.dialects.build import Builder, Values, replace
from xad.dialects.functions import is_defined, is_private, referenced, signature, symbol_name
from xad.dialects.ops import FuncOp
from xad.dialects.types import (
    bits,
    element,
    is_complex,
    is_float,
    is_integer,
    is_memref,
    is_tensor,
    shape,
)
from xad.ir.array_ops import TENSOR_SIGNATURE
from xad.ir.arrays import allocate, load, plain_memref, store
from xad.ir.descriptors import data_of
from xad.ir.symbols import Symbols, private_function
from xad.transforms.arrays.flatten_vectors import assemble, flat, lane
from xad.transforms.arrays.rewriting import set_type, values_in

MOST_ELEMENTS = 2048
"""The most elements that one signature passes as vectors, as long vectors compile slowly.

It is enough for a tangent in and a tangent out, at the greatest width.
"""

KEEPS_MEMREFS = "xad_keeps_memrefs"
"""An attribute of a function whose callers pass descriptors, whatever its tensors are."""

_C_INTERFACE = "llvm.emit_c_interface"
_SYMBOL_ATTRIBUTES = (_C_INTERFACE, "llvm.linkage")


def _types(type: FunctionType) -> tuple[Attribute, ...]:
    return *type.inputs, *type.outputs


def _is_static(type: Attribute) -> bool:
    """Returns whether `type` is a function type with tensors, all of which could be vectors."""
    if not isinstance(type, FunctionType) or any(map(is_complex, _types(type))):
        return False
    tensors = list(filter(is_tensor, _types(type)))
    return bool(tensors) and all(
        min(shape(t), default=1) > 0 and (is_float(t) or is_integer(t)) for t in tensors
    )


def _is_small(type: FunctionType) -> bool:
    return sum(prod(shape(t)) for t in _types(type) if is_tensor(t)) <= MOST_ELEMENTS


def _vector(type: Attribute) -> Attribute:
    return VectorType(element(type), [prod(shape(type))]) if is_tensor(type) else type


def _is_external(function: Operation) -> bool:
    """Returns whether `function` may be called from another file, or is defined in one."""
    if not isinstance(function, FuncOp) or KEEPS_MEMREFS in function.attributes:
        return False
    return not (is_private(function) and is_defined(function)) or (
        _C_INTERFACE in function.attributes
    )


def note_interfaces(symbols: Symbols) -> None:
    """Records the types of the external functions that have static tensors."""
    passes_functions = False
    for function in filter(_is_external, symbols.values()):
        if _is_static(type := function.properties["function_type"]):
            function.attributes[TENSOR_SIGNATURE] = type
        passes_functions |= any(_is_static(t) for side in signature(function) for t in side)
    if passes_functions:
        _flatten_function_values(symbols)


def _elements(b: Builder, whole: SSAValue) -> Iterable[SSAValue]:
    return (load(b, whole, at) for at in np.ndindex(*shape(whole.type)))


def _converted(b: Builder, values: Values, types: Iterable[Attribute]) -> Values:
    """Converts the tensors among `values` to vectors, and the vectors to tensors, by `types`."""

    def one(value: SSAValue, type: Attribute) -> SSAValue:
        if is_tensor(value.type):
            return assemble(b, type, _elements(b, value))
        if not is_tensor(type):
            return value
        lanes = [lane(b, value, n) for n in range(prod(shape(type)))]
        return b.value("tensor.from_elements", lanes, type)

    return [one(*pair) for pair in zip(values, types, strict=True)]


def _flatten_function_values(symbols: Symbols) -> None:
    """Makes every function value take vectors, since any may come from or go to another file."""

    def flattened(type: Attribute) -> Attribute:
        if not (_is_static(type) and isinstance(type, FunctionType) and _is_small(type)):
            return type
        return FunctionType.from_lists(*([*map(_vector, x)] for x in (type.inputs, type.outputs)))

    def inside(type: Attribute) -> Attribute:
        if not isinstance(type, FunctionType):
            return type
        return FunctionType.from_lists(*([*map(flattened, x)] for x in (type.inputs, type.outputs)))

    for op in list(symbols.module.walk()):
        if op.name == "func.constant" and flattened(type := op.results[0].type) != type:
            function = symbols[referenced(op, "value") or ""]
            inputs, outputs = signature(function)
            b = Builder(Block(arg_types=map(_vector, inputs)), None, op.location)
            call = b.call(function, _converted(b, b.block.args, inputs))
            vectors = [*map(_vector, outputs)]
            b.op("func.return", _converted(b, call.results, vectors))
            name = symbols.unused(f"{symbol_name(function)}_on_vectors")
            symbols.add(private_function(name, b.block, vectors))
            op.properties["value"] = SymbolRefAttr(name)
        elif op.name == "func.call_indirect" and flattened(type := op.operands[0].type) != type:
            b = Builder.at(op)
            callee, *given = op.operands
            given = _converted(b, given, [_vector(x.type) for x in given])
            call = b.op(op.name, [callee, *given], [*map(_vector, op.result_types)])
            replace(op, _converted(b, call.results, op.result_types))
    for value in values_in(symbols.module):
        set_type(value, flattened(value.type))
    for function in (op for op in symbols.values() if isinstance(op, FuncOp)):
        function.properties["function_type"] = inside(function.properties["function_type"])


def _is_packed_alike(type: Attribute) -> bool:
    """Returns whether a vector of these elements lies in memory as an array of them does."""
    return bits(type) in (8, 16, 32, 64)


def _to_vector(b: Builder, memref: SSAValue, tensor: Attribute) -> SSAValue:
    if _is_packed_alike(tensor):
        return b.load(data_of(b, memref), flat(_vector(tensor)))
    return assemble(b, _vector(tensor), _elements(b, memref))


def _to_memref(b: Builder, vector: SSAValue, tensor: Attribute) -> SSAValue:
    memref = allocate(b, plain_memref(tensor), shape(tensor))
    if _is_packed_alike(tensor):
        b.store(vector, data_of(b, memref))
    else:
        for number, at in enumerate(np.ndindex(*shape(tensor))):
            store(b, lane(b, vector, number), memref, at)
    return memref


def _forwarding(callee: Operation, inputs: Iterable[Attribute], tensors: FunctionType) -> Block:
    """Returns a body that calls `callee`, converting between vectors and memrefs both ways."""
    b = Builder(Block(arg_types=inputs), None, callee.location)

    def crossed(values: Values, types: Iterable[Attribute]) -> Values:
        return [
            (_to_vector if is_memref(x.type) else _to_memref)(b, x, t) if is_tensor(t) else x
            for x, t in zip(values, types, strict=True)
        ]

    call = b.call(callee, crossed(b.block.args, tensors.inputs))
    results = crossed(call.results, tensors.outputs)
    for value, type in zip((*call.operands, *call.results), _types(tensors), strict=True):
        if is_tensor(type) and is_memref(value.type):
            b.op("memref.dealloc", [value])
    b.op("func.return", results)
    return b.block


def _wrap(function: Operation, tensors: FunctionType, name: str) -> Operation:
    """Gives `function` the vector ABI, and returns a private version on memrefs called `name`."""
    memrefs = signature(function)
    inputs, outputs = (
        [flat(_vector(t)) if is_tensor(t) else now for t, now in zip(side, types, strict=True)]
        for side, types in zip((tensors.inputs, tensors.outputs), memrefs, strict=True)
    )
    function.properties["function_type"] = FunctionType.from_lists(inputs, outputs)
    if is_defined(function):
        inner = private_function(name, function.detach_region(0), memrefs.outputs)
        function.add_region(Region(_forwarding(inner, inputs, tensors)))
        inner.attributes = {
            k: v for k, v in function.attributes.items() if k not in _SYMBOL_ATTRIBUTES
        }
    else:
        body = _forwarding(function, memrefs.inputs, tensors)
        inner = private_function(name, body, memrefs.outputs)
    inner.location = function.location
    return inner


def wrap_interfaces(symbols: Symbols) -> None:
    """Gives the marked functions their ABI, and points the module's calls at memref versions.

    A function with too many elements is renamed instead, so that no caller links to it in error.
    """
    users = list(symbols.module.walk())  # The wrappers that are added below keep their callees.
    renamed: dict[str | None, str] = {}
    for name, function in list(symbols.items()):
        tensors = function.attributes.pop(TENSOR_SIGNATURE, None)
        if not (isinstance(tensors, FunctionType) and _is_external(function)):
            continue
        renamed[name] = symbols.unused(f"{name}_on_memrefs")
        if _is_small(tensors):
            symbols.add(_wrap(function, tensors, renamed[name]))
        else:
            function.properties["sym_name"] = StringAttr(renamed[name])
            symbols[renamed[name]] = symbols.pop(name)
    for op in users:
        for key in ("callee", "value"):
            if new := renamed.get(referenced(op, key)):
                op.properties[key] = SymbolRefAttr(new)
