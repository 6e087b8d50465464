"""Lowers the requests of a module that has `gpu.launch` ops: the host's first, then the device's.

The kernels are outlined, so that the host's derivatives see each launch as a call. Those leave
requests in new kernels, which are then lowered as device code and put back into launches.
"""

from collections.abc import Callable, Iterator
from typing import cast

from xdsl.dialects.builtin import ModuleOp, StringAttr, SymbolRefAttr, i1
from xdsl.ir import Operation

from xad.analysis.gpu.kernel import Kernel
from xad.dialects.build import Builder, erase
from xad.dialects.functions import callee_name, symbol_name
from xad.dialects.ops import AddressOfOp
from xad.gpu.allocators import expand_allocator
from xad.gpu.outlining import callees, inline_calls, outline_launches, restore_launch
from xad.gpu.tapes import place_tapes
from xad.graphs import reachable
from xad.ir import gpu_calls
from xad.ir.gpu_launches import kernel_of
from xad.ir.symbols import Symbols
from xad.transforms.expand_ad_ops import FAIL

Lowering = Callable[[ModuleOp], None]


def lower_around_launches(module: ModuleOp, for_host: Lowering, for_device: Lowering) -> None:
    """Applies one lowering to the host's code, and then another to the kernels."""
    user_symbols = set(Symbols(module))
    on_device = outline_launches(module)
    for function in on_device:
        function.detach()
    for_host(module)
    module.body.block.add_ops(on_device)
    for_device(module)
    del module.attributes[gpu_calls.ON_DEVICE]

    symbols = Symbols(module)
    launches = {op: kernel for op in module.walk() if (kernel := kernel_of(op, symbols))}
    names = dict.fromkeys(kernel.function for kernel in launches.values())
    _finish_kernels([symbols[name] for name in names], symbols)
    for call in launches:
        restore_launch(call, symbols)
    _remove_unused(module, user_symbols)


def _finish_kernels(kernels: list[Operation], symbols: Symbols) -> None:
    """Makes the kernels self-contained, since the body of a launch has no runtime of xad's."""
    for function in reachable(kernels, lambda function: callees(function, symbols)):
        for op in [op for op in function.walk() if callee_name(op) == FAIL]:
            _fail_to_assert(op, symbols)
    for function in kernels:
        inline_calls(function, symbols)
        if len(function.regions[0].blocks) == 1:
            place_tapes(Kernel(function, symbols), first_chunk=0)
    for op in list(symbols.module.walk()):
        expand_allocator(op, symbols)


def _fail_to_assert(call: Operation, symbols: Symbols) -> None:
    (address,) = call.operands
    text = symbols[cast(AddressOfOp, address.owner).symbol_name]
    message = cast(StringAttr, text.properties["value"]).data.rstrip("\0")
    b = Builder.at(call)
    b.op("cf.assert", [b.constant(0, i1)], msg=StringAttr(message))
    erase(call)


def _remove_unused(module: ModuleOp, user_symbols: set[str]) -> None:
    """Removes the symbols that lowering added, if none of the user's leads to them."""
    symbols = Symbols(module)

    def named_by(op: Operation) -> Iterator[Operation]:
        for inner in op.walk():
            for value in (*inner.properties.values(), *inner.attributes.values()):
                if isinstance(value, SymbolRefAttr) and value.root_reference.data in symbols:
                    yield symbols[value.root_reference.data]

    roots = (
        op
        for op in module.ops
        if "sym_name" not in op.properties or symbol_name(op) in user_symbols
    )
    used = reachable(roots, named_by)
    for op in [op for op in module.ops if op not in used]:
        erase(op)
