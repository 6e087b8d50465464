"""Reads the signatures of an MLIR file's functions, and compiles their derivatives."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import starmap
from typing import Any, cast

import numpy as np
from llvmlite.binding import Linkage, ModuleRef
from xdsl.dialects import builtin
from xdsl.dialects.func import FuncOp
from xdsl.ir import Attribute, Operation, SSAValue

from xad.api.compiling.mlir_requests import as_mlir
from xad.api.signatures.prototypes import with_declaration
from xad.api.signatures.requests import Entry
from xad.api.signatures.signature import DType, Memref, Parameter, Pointer, Scalar, Signature
from xad.dialects.functions import referenced
from xad.driver import mlir
from xad.errors import XadError
from xad.frontend.languages import Settings
from xad.frontend.mlir import decode_mlir, parse_mlir
from xad.graphs import reachable
from xad.transforms.arrays.shape_constraints import Agreement, Extents
from xad.transforms.arrays.tensor_abi import KEEPS_MEMREFS

_READERS = (
    "memref.load memref.dim memref.rank affine.load affine.vector_load vector.load "
    "vector.transfer_read vector.maskedload vector.gather bufferization.to_tensor"
).split()
_VIEWS = [
    f"memref.{name}"
    for name in "cast subview collapse_shape expand_shape transpose reinterpret_cast".split()
]
_RUN_AT_LOAD = ("llvm.mlir.global_ctors", "llvm.mlir.global_dtors")


def _symbol(op: Operation) -> str | None:
    name = op.get_attr_or_prop("sym_name")
    return name.data if isinstance(name, builtin.StringAttr) else None


def _only_reads(op: Operation, index: int) -> bool:
    """Returns whether `op` leaves the memory of this operand as it is."""
    if op.dialect_name() == "linalg" and (sizes := op.get_attr_or_prop("operandSegmentSizes")):
        return index < cast(Any, sizes).get_values()[0]
    return op.name in _READERS or (op.name == "memref.copy" and index == 0)


def _dtype(element: Attribute, name: str) -> DType:
    spelled = {"index": "i64"}.get(str(element), str(element))
    if spelled == "i1":
        return np.dtype(np.bool_)
    if not re.fullmatch(r"f(16|32|64)|u?i(8|16|32|64)", spelled):
        raise XadError(
            f"'{name}' cannot be called from Python: it passes a value of type {element}\n"
            "  help: wrap it in a function that passes only numbers, and ranked arrays of them"
        )
    return np.dtype(f"{spelled[0]}{int(spelled.lstrip('fui')) // 8}")


def _kind(its_type: Attribute, name: str, writable: bool = True) -> Scalar | Memref:
    if not isinstance(its_type, builtin.MemRefType | builtin.TensorType):
        return Scalar(_dtype(its_type, name))
    dtype = _dtype(its_type.element_type, name)
    shape = tuple(None if size < 0 else size for size in its_type.get_shape())
    if isinstance(its_type, builtin.TensorType):
        return Memref(dtype, False, shape, is_tensor=True)
    if isinstance(layout := its_type.layout, builtin.StridedLayoutAttr):
        return Memref(dtype, writable, shape, tuple(layout.get_strides()), layout.get_offset())
    return Memref(dtype, writable, shape)


def _with_shared_sizes(parameters: Sequence[Parameter], extents: Extents) -> tuple[Parameter, ...]:
    """Names the sizes that the function's ops tie together, so that a call checks them."""
    pairs = list(zip(parameters, extents, strict=False))
    counts = Counter(extent for _, shape in pairs for extent in shape)

    def sized(parameter: Parameter, shape: Sequence[int | str]) -> Parameter:
        if not isinstance(parameter.kind, Memref):
            return parameter
        known = tuple(n if isinstance(n, int) or counts[n] > 1 else None for n in shape)
        return replace(parameter, kind=replace(parameter.kind, shape=known))

    return tuple(starmap(sized, pairs))


def _keep_for(module: builtin.ModuleOp, exported: Sequence[str]) -> None:
    """Drops the functions that `exported` do not reach, and passes tensors as memrefs."""
    functions = {
        _symbol(op): op for op in module.ops if isinstance(op, FuncOp) and not op.is_declaration
    }

    def used(op: Operation) -> Iterator[Operation]:
        values = (x for inner in op.walk() for x in (inner.properties | inner.attributes).values())
        names = (x.root_reference.data for x in values if isinstance(x, builtin.SymbolRefAttr))
        return (functions[name] for name in names if name in functions)

    starts = [op for op in module.ops if _symbol(op) in exported or _symbol(op) not in functions]
    needed = reachable(starts, used)
    for function in functions.values():
        function.attributes[KEEPS_MEMREFS] = builtin.UnitAttr()
        if function not in needed:
            module.body.block.erase_op(function)


class MlirFunctions:
    """The functions of one MLIR file. Its module is kept as it was read."""

    def __init__(self, path: str, data: bytes, settings: Settings) -> None:
        self._path, self._settings = path, settings
        self._module = parse_mlir(decode_mlir(data, path), path)
        self._symbols = {name: op for op in self._module.ops if (name := _symbol(op))}
        self._functions = {
            name: op
            for name, op in self._symbols.items()
            if isinstance(op, FuncOp) and not op.is_declaration
        }

    def names(self) -> list[str]:
        return list(self._functions)

    def _may_write(self, memory: SSAValue, seen: set[SSAValue]) -> bool:
        """Returns whether `memory` may be written, through any view of it or in any callee."""
        if memory in seen:
            return False
        seen.add(memory)
        for use in memory.uses:
            op = use.operation
            callee = use.operation.properties.get("callee")
            if _only_reads(op, use.index):
                continue
            if op.name in _VIEWS:
                alias = op.results[0]
            elif (
                op.name == "func.call"
                and isinstance(callee, builtin.SymbolRefAttr)
                and (function := self._functions.get(callee.string_value()))
            ):
                alias = function.args[use.index]
            else:
                return True
            if self._may_write(alias, seen):
                return True
        return False

    def _globals(self, name: str) -> Iterator[tuple[str, bool]]:
        """Yields each use of a `memref.global` that a function reaches, and if it may write."""

        def callees(caller: str) -> Iterator[str]:
            named = (referenced(op, "callee") for op in self._functions[caller].walk())
            return (callee for callee in named if callee and callee in self._functions)

        for function in reachable([name], callees):
            for op in self._functions[function].walk():
                if op.name == "memref.get_global":
                    yield referenced(op, "name") or "", self._may_write(op.results[0], set())

    def signature(self, name: str, declared: Signature | None = None) -> Signature:
        """Returns the signature of a function, merged with any that the user has `declared`."""
        function = self._functions[name]
        parameters = tuple(
            Parameter(
                value.name_hint or f"arg{value.index}",
                Pointer(None, True)
                if str(value.type) == "!llvm.ptr"
                else _kind(value.type, name, self._may_write(value, set())),
            )
            for value in function.args
        )
        parameters = _with_shared_sizes(parameters, Agreement(self._functions).of(name))
        results = tuple(_kind(result, name) for result in function.function_type.outputs)
        uses = list(self._globals(name))
        found = Signature(
            name,
            name,
            parameters,
            results,
            globals=tuple(sorted({variable for variable, _ in uses})),
            written_globals=tuple(sorted({variable for variable, writes in uses if writes})),
        )
        return with_declaration(found, declared, is_described=True) if declared else found

    def program(self, is_final: bool = True) -> ModuleRef:
        """Returns the file as LLVM IR, in which even its private symbols keep their names.

        Unless it `is_final`, that IR can be differentiated.
        """
        module = mlir.to_llvm(self._module.clone(), self._path, self._settings, is_final=is_final)
        for value in (*module.functions, *module.global_variables):
            if value.name in self._symbols and not value.is_declaration:
                value.linkage = Linkage.external
        return module

    def module(self, entry: Entry) -> ModuleRef:
        """Compiles `entry` to a module that exports only its native functions.

        The module uses the variables of the loaded program, and has no copies of them.
        """
        types = self._functions[entry.function.symbol].function_type
        text = as_mlir(entry, list(map(str, (*types.inputs, *types.outputs))))
        exported = [signature.symbol for signature in entry.native_signatures()]
        module = self._module.clone()
        # The program's constructors have run already, when it was loaded.
        for op in [op for op in module.ops if op.name in _RUN_AT_LOAD]:
            module.body.block.erase_op(op)
        _declaration, *requests = parse_mlir(text, "<xad>").ops
        for op in requests:
            op.detach()
            module.body.block.add_op(op)
        _keep_for(module, exported)
        # Copies of functions and constants are there to be inlined and folded.
        shared = [
            name
            for name, op in self._symbols.items()
            if name not in self._functions and "constant" not in op.properties
        ]
        compiled = mlir.to_llvm(module, self._path, self._settings, declare_only=shared)
        for value in (*compiled.functions, *compiled.global_variables):
            if value.linkage == Linkage.external and not value.is_declaration:
                value.linkage = Linkage.external if value.name in exported else Linkage.internal
        return compiled
