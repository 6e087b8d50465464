"""Takes the body of each `gpu.launch` out into a function, and puts it back.

In between, the launch is a call (see `ir/gpu_launches`) and its body an ordinary function, so that
both can be differentiated like any others.
"""

from collections.abc import Iterator
from typing import Any, cast

from xdsl.dialects.builtin import (
    FunctionType,
    IntegerAttr,
    MemRefType,
    ModuleOp,
    NoneAttr,
    StringAttr,
    SymbolRefAttr,
    i32,
)
from xdsl.ir import Attribute, Block, Operation, OpResult, Region, SSAValue
from xdsl.rewriter import Rewriter

from xad.dialects.build import Builder, Values, array, erase, move_ops, replace
from xad.dialects.functions import (
    callee_name,
    entry,
    is_defined,
    llvm_attributes,
    signature,
    symbol_name,
)
from xad.dialects.locations import error_at
from xad.dialects.op_info import CONSTANTS, VIEWS, canonical_name
from xad.dialects.ops import AddressOfOp, CallOp, FuncCallOp, FuncOp, GetGlobalOp
from xad.dialects.types import INDEX, contents, is_memref, shape
from xad.dialects.upstream import gpu
from xad.graphs import reachable
from xad.ir.gpu_launches import SIZES, Kernel, kernel_of
from xad.ir.loops import is_inside
from xad.ir.symbols import Symbols, private_function

_READS = ("memref.load", "memref.dim", "memref.rank", "affine.load", "vector.load")
_INDEX_ARGUMENTS = 12
"""A launch's body first takes the block's and the thread's index and the two sizes, in 3-D."""


def _in_space(type: Attribute, space: Attribute | None) -> Attribute:
    """Returns a memref type in another memory space."""
    layout = cast(Any, type).layout
    return MemRefType(contents(type), shape(type), layout, space or NoneAttr())


def _is_placed(type: Attribute) -> bool:
    """Returns whether a type is a memref in one of a GPU's memory spaces."""
    space = cast(Any, type).memory_space if isinstance(type, MemRefType) else None
    return isinstance(space, gpu.SPACE | IntegerAttr)


def _forget_spaces(function: Operation) -> None:
    """Drops the memory spaces in a function, as a GPU can address any memref without one."""
    for op in list(function.walk()):
        blocks = (block for region in op.regions for block in region.blocks)
        for value in (*op.results, *(x for block in blocks for x in block.args)):
            if _is_placed(value.type):
                Rewriter.replace_value_with_new_type(value, _in_space(value.type, None))
        if op.name == "memref.memory_space_cast":
            replace(op, op.operands)
    types = (
        entry(function).arg_types,
        [_in_space(t, None) if _is_placed(t) else t for t in signature(function).outputs],
    )
    function.properties["function_type"] = FunctionType.from_lists(*types)


def _may_write(value: SSAValue) -> bool:
    """Returns whether anything may be written through a value. All but plain reads count."""

    def writes(op: Operation) -> bool:
        return any(map(_may_write, op.results)) if op.name in VIEWS else op.name not in _READS

    return is_memref(value.type) and any(writes(use.operation) for use in value.uses)


def _take_body(launch: Operation) -> tuple[Region, list[SSAValue]]:
    """Detaches a launch's body and makes it a function's. Returns it, and the values to pass it."""
    used = (x for op in launch.regions[0].walk() for x in op.operands if not is_inside(x, launch))
    outer = list(dict.fromkeys(used))
    shared = gpu.workgroup_count(launch)
    fixed = [
        x
        for x in outer
        if isinstance(x, OpResult) and canonical_name(x.op) in CONSTANTS and not is_memref(x.type)
    ]
    given = [x for x in outer if x not in fixed]
    region = launch.detach_region(0)
    block = region.blocks[0]
    old = block.args
    b = Builder.at_start(block)
    b.location = launch.location
    for n, argument in enumerate(old[:_INDEX_ARGUMENTS]):
        argument.replace_all_uses_with(gpu.query(b, gpu.LAUNCH_ARGUMENTS[n // 3], n % 3))
        block.erase_arg(argument)
    for private in old[_INDEX_ARGUMENTS + shared :]:
        buffer = b.value("memref.alloca", (), private.type, operandSegmentSizes=array(i32, 0, 0))
        private.replace_all_uses_with(buffer)
        block.erase_arg(private)
    inner = {x: b.like(cast(OpResult, x).op, ()).results[0] for x in fixed}
    inner |= {x: block.insert_arg(x.type, n) for n, x in enumerate(given)}
    for op in list(region.walk()):
        op.operands = [inner.get(x, x) for x in op.operands]
        if op.name == "gpu.terminator":
            Builder.at(op).op("func.return")
            erase(op)
    return region, given


def _outline(launch: Operation, symbols: Symbols) -> Operation:
    """Replaces a launch with a call, and returns its kernel."""
    region, given = _take_body(launch)
    function = symbols.add(private_function(symbols.unused("xad_kernel"), region, ()))
    function.location = launch.location
    _forget_spaces(function)
    parameters = entry(function).args
    writes = [_may_write(x) for x in parameters[: len(given)]]
    ops = [op for f in reachable([function], lambda f: callees(f, symbols)) for op in f.walk()]
    for op in ops:
        if op.name == "gpu.launch" or _names_variable(op, symbols):
            problem = "a launch cannot hold another launch, or name a global variable"
            raise error_at(op, problem, "move this out of the launch")
    types = [x.type for x in parameters[len(given) :]]
    kernel = Kernel(
        symbol_name(function), writes, types, all(_is_repeatable(op, symbols) for op in ops)
    )
    kernel.launch(Builder.at(launch), symbols, [*launch.operands, *given])
    erase(launch)
    return function


def _names_variable(op: Operation, symbols: Symbols) -> bool:
    is_address = isinstance(op, (GetGlobalOp, AddressOfOp))
    return is_address and "constant" not in symbols[op.symbol_name].properties


def _is_repeatable(op: Operation, symbols: Symbols) -> bool:
    """Returns whether an op would do the same if its kernel ran again."""
    if isinstance(op, CallOp):
        name = op.callee_name
        return name is not None and (is_defined(symbols[name]) or bool(op.results))
    # What an atomic gives depends on the order of the threads.
    return "atomic" not in op.name or not any(result.first_use for result in op.results)


def callees(function: Operation, symbols: Symbols) -> Iterator[Operation]:
    """Yields the functions with bodies that a function calls, or asks for a derivative of."""
    names = filter(None, map(callee_name, function.walk()))
    return (symbols[name] for name in names if name in symbols and is_defined(symbols[name]))


def outline_launches(module: ModuleOp) -> list[Operation]:
    """Outlines all launches, and returns the device's functions: kernels, and copies of callees."""
    symbols = Symbols(module)
    launches = [op for op in module.walk() if op.name == "gpu.launch"]
    kernels = [_outline(launch, symbols) for launch in launches]
    copies: dict[str, Operation] = {}
    for function in reachable(kernels, lambda f: callees(f, symbols)):
        if function not in kernels:
            copy = copies[symbol_name(function)] = function.clone()
            copy.attributes.setdefault("xad_source", StringAttr(symbol_name(function)))
            copy.properties["sym_name"] = StringAttr(
                symbols.unused(f"{symbol_name(function)}_on_device")
            )
            if isinstance(copy, FuncOp):
                copy.properties["sym_visibility"] = StringAttr("private")
                _forget_spaces(copy)
            symbols.add(copy)
    functions = [*kernels, *copies.values()]
    for op in (op for function in functions for op in function.walk()):
        if copy := copies.get(callee_name(op) or ""):
            op.properties["callee"] = SymbolRefAttr(symbol_name(copy))
    return functions


def inline_calls(function: Operation, symbols: Symbols, around: tuple[Operation, ...] = ()) -> None:
    """Inlines the calls to functions of one block, unless they recurse or are `noinline`."""
    for call in [op for op in function.walk() if isinstance(op, FuncCallOp)]:
        callee = symbols[callee_name(call) or ""]
        if (
            len(callee.regions[0].blocks) == 1
            and callee not in (function, *around)
            and "noinline" not in llvm_attributes(callee)
        ):
            inline_calls(callee, symbols, (function, *around))
            replace(call, _inline(callee, call.operands, Builder.at(call)))


def _inline(function: Operation, arguments: Values, b: Builder) -> Values:
    """Writes a copy of a function's body if that is one block, or else a call."""
    body = function.regions[0].clone()
    if len(body.blocks) > 1:
        return b.call(function, arguments).results
    for parameter, argument in zip(body.block.args, arguments, strict=True):
        parameter.replace_all_uses_with(argument)
    return move_ops(body.block, b)


def restore_launch(call: Operation, symbols: Symbols) -> None:
    """Turns a call that `outline_launches` made, or a derivative of one, into a `gpu.launch`."""
    kernel = cast(Kernel, kernel_of(call, symbols))
    placed = [_in_space(type, gpu.SPACE("workgroup")) for type in kernel.shared]
    b = Builder(Block(arg_types=[*[INDEX] * _INDEX_ARGUMENTS, *placed]), None, call.location)
    pairs = zip(b.block.args[_INDEX_ARGUMENTS:], kernel.shared, strict=True)
    buffers = [b.value("memref.memory_space_cast", (x,), type) for x, type in pairs]
    _inline(symbols[kernel.function], [*call.operands[SIZES:], *buffers], b)
    b.op("gpu.terminator")
    gpu.launch(Builder.at(call), call.operands[:SIZES], Region(b.block), len(placed))
    erase(call)
