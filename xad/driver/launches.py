"""Runs MLIR's `gpu.launch` on the simulator: its body becomes portable device code."""

from itertools import accumulate
from math import prod
from typing import cast

from llvmlite.binding import ModuleRef
from xdsl.dialects.builtin import ModuleOp, i32, i64
from xdsl.ir import Block, Operation, SSAValue

from xad.dialects.build import Builder, Values, erase, replace
from xad.dialects.functions import is_defined, is_function, symbol_name
from xad.dialects.layout import size_of
from xad.dialects.llvm import LinkageAttr, LLVMArrayType
from xad.dialects.locations import error_at
from xad.dialects.types import INDEX, POINTER, bits, contents, is_float, is_vector, shape
from xad.dialects.upstream import gpu
from xad.frontend.languages import Settings
from xad.frontend.prepare.device import PORTABLE, retarget
from xad.gpu.outlining import outline_launches
from xad.gpu.targets import common, simulation
from xad.ir import gpu_calls
from xad.ir.descriptors import from_storable, memref_at, sizes_of, storable, to_storable
from xad.ir.gpu_launches import SIZES, Kernel, kernel_of
from xad.ir.runtime_calls import call_runtime, scratch
from xad.ir.symbols import Symbols, internal_llvm_function, text_global, zeroed_global
from xad.llvm import native
from xad.llvm.export import export_module
from xad.llvm.native import Target
from xad.llvm.text.module import TextModule
from xad.llvm.text.syntax import spell

_WARP = 32


def _index(b: Builder, symbols: Symbols, name: str, axis: int) -> SSAValue:
    """Emits the query for a thread's or a block's index or size, which `name` is the op for."""
    which = b.constant(3 * gpu.INDICES.index(name) + axis, i32)
    return b.resize(call_runtime(b, symbols, gpu_calls.INDEX, [which], i32)[0], INDEX)


def _shuffle(op: Operation, b: Builder, symbols: Symbols) -> Values:
    """Emits the portable form of a `gpu.shuffle`, in which the first `width` lanes take part."""
    value, offset, width = op.operands
    mode = cast(gpu.ShuffleOp, op).mode.data
    allowed_bits = (32, 64) if is_float(value.type) else (32,)
    if is_vector(value.type) or bits(value.type) not in allowed_bits:
        raise error_at(op, f"cannot run a shuffle of {value.type}", "shuffle i32, f32 or f64")
    (lane,) = call_runtime(b, symbols, gpu_calls.LANE, (), i32)
    step = {"up": "subi", "down": "addi", "xor": "xori"}.get(mode.value)
    source = b.arith(step, lane, offset) if step else offset
    is_valid = b.compare("ult", source, width)
    lanes = b.resize(b.arith("minui", width, _WARP), i64)
    mask = b.arith("subi", b.arith("shli", b.constant(1), lanes), 1)
    operands = (
        mask,
        value,
        b.constant(0, i32),
        b.select(is_valid, source, lane),
        b.constant(_WARP, i32),
    )
    name = f"{gpu_calls.SHUFFLE}{'f' if is_float(value.type) else 'i'}{bits(value.type)}"
    return [*call_runtime(b, symbols, name, operands, value.type), is_valid]


def _portable(op: Operation, b: Builder, symbols: Symbols) -> Values:
    """Emits the portable form of an op of the `gpu` dialect, and returns its results."""
    match op.name:
        case "gpu.barrier":
            return call_runtime(b, symbols, gpu_calls.BLOCK_BARRIERS[0], ())
        case "gpu.shuffle":
            return _shuffle(op, b, symbols)
        case "gpu.lane_id":
            return [b.resize(call_runtime(b, symbols, gpu_calls.LANE, (), i32)[0], INDEX)]
        case "gpu.global_id":
            thread, block, size = (
                _index(b, symbols, name, gpu.axis_of(op)) for name in gpu.INDICES[:3]
            )
            return [b.arith("addi", b.arith("muli", block, size), thread)]
        case _:
            return [_index(b, symbols, op.name, gpu.axis_of(op))]


def _offsets(call: Operation) -> list[int]:
    """Returns where a launch's sizes and arguments lie in one block of memory, and then its end."""
    sizes = (size_of(storable(type)) for type in call.operand_types)
    return list(accumulate((-(-size // 8) * 8 for size in sizes), initial=0))


def _entry(call: Operation, kernel: Kernel, symbols: Symbols) -> list[Operation]:
    """Returns the function that each thread starts in, followed by its shared variables."""
    b = Builder(Block(arg_types=[POINTER]))
    variables: list[Operation] = []
    arguments = [
        from_storable(b, b.load(b.offset(b.block.args[0], offset), storable(type), 8), type)
        for type, offset in list(zip(call.operand_types, _offsets(call), strict=False))[SIZES:]
    ]
    for type in kernel.shared:
        name = symbols.unused(f"{gpu_calls.SHARED}workgroup")
        variables.append(
            symbols.add(
                zeroed_global(name, LLVMArrayType(prod(shape(type)), storable(contents(type))))
            )
        )
        arguments.append(memref_at(b, b.address(name), type, sizes_of(b, type, ())))
    b.call(symbols[kernel.function], arguments)
    b.op("llvm.return")
    function = internal_llvm_function(symbols.unused(f"{kernel.function}_entry"), b.block)
    function.properties["linkage"] = LinkageAttr("external")
    return [symbols.add(function), *variables]


def _start(call: Operation, name: str, symbols: Symbols) -> None:
    """Replaces a launch by a call of the simulator, which finds the kernel by its `name`."""
    b = Builder.at(call)
    offsets = _offsets(call)
    block = scratch(b, offsets[-1])
    for value, offset in zip(call.operands, offsets, strict=False):
        b.store(to_storable(b, value), b.offset(block, offset), 8)
    label = symbols.add(text_global(symbols.unused("xad_kernel_name"), name))
    call_runtime(b, symbols, "xad_gpu_launch", (b.address(symbol_name(label)), block))
    erase(call)


def take_out_kernels(module: ModuleOp, name: str, settings: Settings) -> ModuleRef:
    """Replaces the launches in `module` by calls, and returns the module that those need."""
    on_device = outline_launches(module)
    symbols = Symbols(module)
    for op in [
        op for function in on_device for op in function.walk() if op.dialect_name() == "gpu"
    ]:
        replace(op, _portable(op, Builder.at(op), symbols))
    entries: list[str] = []
    for call in list(module.walk()):
        if kernel := kernel_of(call, symbols):
            made = _entry(call, kernel, symbols)
            on_device += made
            entries.append(symbol_name(made[0]))
            _start(call, entries[-1], symbols)
    device = module.clone()
    for op in list(device.ops):
        is_hosts = is_function(op) and is_defined(op) and symbols[symbol_name(op)] not in on_device
        if is_hosts:
            erase(op)
    for op in [*on_device, *(op for op in module.ops if is_function(op) and _uses_gpu(op))]:
        erase(op)
    text_module = TextModule(str(native.parse(export_module(device), name)))
    for each in entries:
        text_module.symbols[spell(each)].prefix = "ptx_kernel void "
    text_module.keep(text_module.reach(map(spell, entries)))
    retarget(text_module, PORTABLE)
    return simulation.standalone(
        common.with_runtime(text_module, settings.gpu.arena), Target.generic()
    )


def _uses_gpu(function: Operation) -> bool:
    """Returns whether `function` has `gpu` ops. It can then only run in a launch's copy of it."""
    return any(op.dialect_name() == "gpu" for op in function.walk())
