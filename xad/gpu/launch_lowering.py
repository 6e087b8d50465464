"""How `--lower-autodiff` treats a module with `gpu.launch`: the host first, and then the device.

The host's derivatives see each launch as a call. They leave requests in the kernels, which are
then lowered as device code and put back into launches.
"""

from collections.abc import Callable
from typing import cast

from xdsl.dialects.builtin import ModuleOp, StringAttr, SymbolRefAttr, i1
from xdsl.ir import Operation, OpResult

from xad.analysis.gpu.kernel import Kernel
from xad.dialects.build import Builder, erase
from xad.dialects.functions import callee_name, referenced, symbol_name
from xad.gpu.allocators import expand_allocator
from xad.gpu.outlining import callees, inline_calls, outline_launches, restore_launch
from xad.gpu.tapes import place_tapes
from xad.graphs import reachable
from xad.ir import gpu_calls
from xad.ir.gpu_launches import kernel_of
from xad.ir.symbols import Symbols

Lowering = Callable[[ModuleOp], None]


def has_launches(module: ModuleOp) -> bool:
    return any(op.name == "gpu.launch" for op in module.walk())


def _assert_instead(call: Operation, symbols: Symbols) -> None:
    text = symbols[referenced(cast(OpResult, call.operands[0]).op, "global_name") or ""]
    message = cast(StringAttr, text.properties["value"]).data.rstrip("\0")
    b = Builder.at(call)
    b.op("cf.assert", [b.constant(0, i1)], msg=StringAttr(message))
    erase(call)


def _finish_kernels(kernels: list[Operation], symbols: Symbols) -> None:
    for function in reachable(kernels, lambda f: callees(f, symbols)):
        for op in [op for op in function.walk() if callee_name(op) == "xad_fail"]:
            _assert_instead(op, symbols)
    for function in kernels:
        inline_calls(function, symbols)
        if len(function.regions[0].blocks) == 1:
            place_tapes(Kernel(function, symbols), first_chunk=0)
    for op in list(symbols.module.walk()):
        expand_allocator(op, symbols)


def _remove_unused(module: ModuleOp, own: set[str]) -> None:
    """Of the symbols that are not the user's `own`."""
    symbols = Symbols(module)

    def named(op: Operation) -> list[Operation]:
        values = (
            v
            for inner in op.walk()
            for v in (*inner.properties.values(), *inner.attributes.values())
        )
        names = (v.root_reference.data for v in values if isinstance(v, SymbolRefAttr))
        return [symbols[name] for name in names if name in symbols]

    used = reachable(
        (op for op in module.ops if "sym_name" not in op.properties or symbol_name(op) in own),
        named,
    )
    for op in [op for op in module.ops if op not in used]:
        erase(op)


def lower_around_launches(module: ModuleOp, for_host: Lowering, for_device: Lowering) -> None:
    own = set(Symbols(module))
    on_device = outline_launches(module)
    for function in on_device:
        function.detach()
    for_host(module)
    module.body.block.add_ops(on_device)
    for_device(module)
    del module.attributes[gpu_calls.ON_DEVICE]
    symbols = Symbols(module)
    launches = {op: kernel for op in module.walk() if (kernel := kernel_of(op, symbols))}
    _finish_kernels(
        [symbols[name] for name in {k.function: None for k in launches.values()}], symbols
    )
    for call in launches:
        restore_launch(call, symbols)
    _remove_unused(module, own)
