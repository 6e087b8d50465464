"""Gives requests private copies of the functions that they reach, so that only those are lowered.

A request that takes tensors moves into a function of its own, which will take memrefs. The user's
function keeps its tensors, and converts them around the call:

    %buffer = bufferization.to_buffer %x read_only
    %made = func.call @f_request(%buffer)
    %dx = bufferization.to_tensor %made
"""

from collections.abc import Collection, Iterable

from xdsl.dialects.builtin import ModuleOp, StringAttr, SymbolRefAttr, UnitAttr, i32
from xdsl.ir import Attribute, Block, Operation, SSAValue

from xad.dialects.ad.requests import RequestOp
from xad.dialects.build import Builder, array
from xad.dialects.functions import is_defined, referenced, symbol_name
from xad.dialects.locations import frames
from xad.dialects.marks import Mark
from xad.dialects.ops import FuncOp
from xad.dialects.types import element, is_tensor
from xad.ir.array_ops import has_arrays, needs_lowering
from xad.ir.arrays import plain_memref
from xad.ir.reachability import reachable_ops
from xad.ir.symbols import Symbols, private_function
from xad.transforms.arrays.buffers import NEW_RESULTS
from xad.transforms.arrays.requests import as_buffer, as_tensor

_TIED_TO_THEIR_NAMES = ("xad_rules", Mark.DERIVATIVE_ID)
"""Rules name other functions, and a tape slot may have only one push, so neither can be copied."""


def isolate_requests(module: ModuleOp) -> Collection[Operation]:
    """Makes the copies, and returns the top-level ops that then need no lowering.

    If requests share something with the rest of the module that must be lowered, such as a global
    of complex numbers, this changes and returns nothing.
    """
    symbols = Symbols(module)
    requests = [op for op in module.walk() if isinstance(op, RequestOp)]
    reached = list(reachable_ops((request.function_name for request in requests), symbols))
    if not all(_can_isolate(op, symbols) for op in (*requests, *reached)):
        return ()
    kept = set(module.ops)
    functions = [op for op in reached if isinstance(op, FuncOp) and _needs_copy(op, symbols)]
    for request in requests:
        if any(map(is_tensor, (*request.operand_types, *request.result_types))):
            _outline(request, symbols)
    names = {symbol_name(function): _copy(function, symbols) for function in functions}
    added = (op for function in module.ops if function not in kept for op in function.walk())
    for op in (*requests, *added):
        if name := names.get(referenced(op, "callee") or ""):
            op.properties["callee"] = SymbolRefAttr(name)
    return kept


def _can_isolate(op: Operation, symbols: Symbols) -> bool:
    if isinstance(op, RequestOp):
        types = (*op.operand_types, *op.result_types)
        return not any(needs_lowering(element(t) if is_tensor(t) else t) for t in types)
    if isinstance(op, FuncOp):
        is_copyable = is_defined(op) and op.attributes.keys().isdisjoint(_TIED_TO_THEIR_NAMES)
        return is_copyable or not _needs_copy(op, symbols)
    if op.name == "memref.get_global":
        return not needs_lowering(op.results[0].type)
    if op.name in ("func.constant", "llvm.func"):
        name = referenced(op, "value") or symbol_name(op)
        return not _needs_copy(symbols[name], symbols)
    return True


def _needs_copy(function: Operation, symbols: Symbols) -> bool:
    reached = reachable_ops([symbol_name(function)], symbols)
    return any(has_arrays(op) for op in reached if op.parent_op() is symbols.module)


def _copy(function: Operation, symbols: Symbols) -> str:
    """Adds a private copy of a function, and returns its name."""
    copy, name = function.clone(), symbol_name(function)
    copy.properties["sym_name"] = StringAttr(symbols.unused(f"{name}_lowered"))
    copy.properties["sym_visibility"] = StringAttr("private")
    copy.attributes.pop("llvm.emit_c_interface", None)
    copy.attributes.setdefault("xad_source", StringAttr(name))
    return symbol_name(symbols.add(copy))


def _outline(request: RequestOp, symbols: Symbols) -> None:
    """Moves a request into a new function, which has memrefs in place of its tensors."""
    outer = Builder.at(request)
    inner = Builder(Block(arg_types=_as_memrefs(request.operand_types)), None, request.location)
    name = symbols.unused(f"{request.function_name}_request")
    function = symbols.add(private_function(name, inner.block, _as_memrefs(request.result_types)))
    function.location = request.location
    function.attributes["xad_source"] = StringAttr(frames(request)[-1].function)
    call = outer.call(
        function, [as_buffer(outer, x, read_only=UnitAttr()) for x in request.operands]
    )
    call.attributes[NEW_RESULTS] = UnitAttr()
    for result, made in zip(request.results, call.results, strict=True):
        result.replace_all_uses_with(_take_over(outer, made, result.type))
    pairs = zip(inner.block.args, request.operand_types, strict=True)
    request.operands = [as_tensor(inner, argument, type) for argument, type in pairs]
    request.detach()
    inner.insert(request)
    inner.op("func.return", [as_buffer(inner, result) for result in request.results])


def _as_memrefs(types: Iterable[Attribute]) -> list[Attribute]:
    return [plain_memref(type) if is_tensor(type) else type for type in types]


def _take_over(b: Builder, made: SSAValue, type: Attribute) -> SSAValue:
    """Builds a tensor from a buffer that the caller must free."""
    if not is_tensor(type):
        return made
    # To MLIR's own bufferisation the first tensor is the buffer itself, which is about to go.
    tensor = as_tensor(b, made, type)
    copy = b.value("bufferization.alloc_tensor", [tensor], operandSegmentSizes=array(i32, 0, 1, 0))
    b.op("memref.dealloc", [made])
    return copy
